"""The ways to begin a visit to a table."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ttr_qt.errors import Failure
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Listener
from ttr_qt.storage.maps import DEFAULT_MAP
from ttr_qt.storage.settings import Settings
from ttr_qt.table.room import Place
from ttr_qt.ui.guide.beginning import start_guided_game
from ttr_qt.ui.lobby.memory import (
    CodeMemory,
    TableKind,
    TableMemory,
    table_against_bots,
    usual_map,
    usual_options,
)
from ttr_qt.ui.lobby.places import own_name, own_place, table_name, with_seat
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.visit import Visit


def quick_game(settings: Settings, places: Sequence[Place], *, start: bool) -> Visit:
    name = table_name(places, settings)

    def begin(listener: Listener) -> HostSession:
        map_name, game_map = usual_map(settings.map)
        options = usual_options(table_against_bots(settings), map_name, game_map.board)
        if start and (objection := options.rules.objection(game_map.board, len(places))):
            raise Failure(objection)
        session = HostSession.create(listener, game_map, places, options, name=name, grows=True)
        if start:
            session.start()
        return session

    visit = Visit(begin)
    visit.starting = start
    return visit


def usual_table(preferences: Preferences, kind: TableKind) -> Visit:
    memory = TableMemory(preferences, kind)
    table, places = memory.table, memory.places()
    name = table_name(places, preferences.settings)

    def begin(listener: Listener) -> HostSession:
        map_name, game_map = usual_map(table.map)
        return HostSession.create(
            listener,
            game_map,
            places,
            usual_options(table, map_name, game_map.board),
            name=name,
            port=table.port,
            any_port=True,
            code=table.code or None,
            open=table.open,
            grows=True,
            listen=kind == "hosted",
        )

    visit = Visit(begin)
    visit.memory = memory
    visit.changed.connect(memory.follow)
    return visit


def guided_game(preferences: Preferences) -> Visit:
    settings, fresh = preferences.settings, Settings()
    if (settings.level, settings.opponents) == (fresh.level, fresh.opponents):
        # A learner who comes back another day is offered what follows the lesson.
        preferences.change(level="gentle", opponents=1)
    visit = Visit(lambda listener: start_guided_game(listener, own_name(settings)))
    visit.starting = True
    return visit


def first_real_game(settings: Settings) -> Visit:
    """What follows the guided game, whatever was last played here."""
    plainest = replace(settings, map=DEFAULT_MAP, rules={}, ticket_sets={}, terms={})
    visit = quick_game(plainest, with_seat((own_place(settings),), "gentle"), start=True)
    visit.after_lesson = True
    return visit


def resume_game(preferences: Preferences, path: Path, player: int | None = None) -> Visit:
    visit, memory = (
        Visit(lambda listener: HostSession.resume(listener, path, player=player)),
        CodeMemory(preferences),
    )
    # Qt would not keep the owner of a bound method alive.
    visit.changed.connect(lambda state: memory.follow(state))
    return visit


def rejoin_game(journal: Path) -> Visit:
    return Visit(lambda listener: GuestSession.rejoin(listener, journal))
