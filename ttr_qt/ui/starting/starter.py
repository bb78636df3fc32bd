"""From asking for a game to a seat at it, or to its replay, with what is read or asked on the way."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.errors import Failure
from ttr_qt.play.resuming import WhoAreYou
from ttr_qt.record.record import Record
from ttr_qt.record.save import Save
from ttr_qt.storage.games import further_save, game_to_continue, recent_games, unfinished_table
from ttr_qt.storage.maps import guided_map
from ttr_qt.storage.recent_game import RecentGame
from ttr_qt.storage.saves import read_save
from ttr_qt.table.room import Place
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.home.name_question import NameQuestion
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.memory import TableKind
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay import Replayed
from ttr_qt.ui.starting import ways
from ttr_qt.ui.starting.busy import Busy
from ttr_qt.ui.starting.questions import (
    PlayerQuestion,
    ask_table_or_replay,
    ask_which_lesson,
    ask_which_save,
    ask_which_table,
)
from ttr_qt.ui.starting.quick_game import QuickGame, against_bots
from ttr_qt.ui.starting.warming_up import map_of
from ttr_qt.ui.visit import Visit


def _seat_since(path: Path) -> RecentGame | None:
    """The seat at which this save's player has gone on, as another host's guest."""
    real = Path(os.path.realpath(path))
    return next((game for game in recent_games() if game.guest and real in game.copies), None)


class Starter:
    def __init__(
        self,
        window: QWidget,
        preferences: Preferences,
        busy: Busy,
        *,
        sit: Callable[[Visit], object],
        replay: Callable[[Replayed], object],
    ) -> None:
        self._window, self._preferences, self._busy = window, preferences, busy
        self._sit, self._show_replay = sit, replay

    def play_against_bots(self) -> None:
        QuickGame(self._uncovered(), self._preferences, self._await_seat).open()

    def challenge(self, player: Place, level: str) -> None:
        duel = against_bots(self._preferences, name=player.name, color=player.color, level=level, opponents=1)
        self._await_seat(duel)

    def guide(self) -> None:
        def begun() -> RecentGame | None:
            title = guided_map().title
            games = (game for game in recent_games() if game.map_title == title and game.moves)
            return game_to_continue([game for game in games if not game.practice.played_on])

        def new() -> None:
            self._await_seat(ways.guided_game(self._preferences))

        def choose(game: RecentGame | None) -> None:
            if game is None:
                new()
            else:
                ask_which_lesson(self._uncovered(), go_on=partial(self.resume, game), new=new)

        self._busy.read(begun, choose, self._cannot_open)

    def play_first_real_game(self) -> None:
        self._await_seat(ways.first_real_game(self._preferences.settings))

    def lay_table(self, kind: TableKind) -> None:
        self._await_seat(ways.usual_table(self._preferences, kind))

    def host(self) -> None:
        def choose(game: RecentGame | None) -> None:
            new = partial(self.lay_table, "hosted")
            if game is None:
                new()
            else:
                ask_which_table(self._uncovered(), game, go_on=partial(self._host_again, game.path), new=new)

        self._busy.read(lambda: unfinished_table(recent_games()), choose, self._cannot_open)

    def resume(self, game: RecentGame | None) -> None:
        """With None, whichever game Continue stands for once the list has been read."""

        def go_on(last: RecentGame | None) -> None:
            if last is None:
                Sheet.tell(self._uncovered(), tr("Nothing to continue"), tr("No unfinished game was found."))
            else:
                self.resume(last)

        if game is None:
            self._busy.read(lambda: game_to_continue(recent_games()), go_on, self._cannot_open)
        elif game.guest:
            self._await_seat(ways.rejoin_game(game.path))
        else:
            self.open_file(game.path)

    def open_file(self, path: Path) -> None:
        """A finished game is replayed, and any other goes on."""

        def read() -> tuple[Save, Map | None, RecentGame | None]:
            save = read_save(path)
            return (
                save,
                map_of(save),
                None if save.finished else _seat_since(path) or further_save(path, save),
            )

        for kind in (NameQuestion, PlayerQuestion):
            for question in self._window.findChildren(kind):
                question.dismiss()
        self._busy.read(read, lambda found: self._open_save(path, *found), self._cannot_open)

    def begin_from(self, write_save: Callable[[], Path]) -> None:
        self._busy.read(write_save, self._host_again, self._cannot_begin)

    def _open_save(self, path: Path, save: Save, game_map: Map | None, further: RecentGame | None) -> None:
        if game_map is not None:
            Picture(game_map)  # Its lasting parts are made now, so that the screen's own step is shorter.
        host, replay = partial(self._host_again, path), partial(self._replay, save.record)
        if further is not None and further.guest:
            self.resume(further)
        elif further is not None:
            ask_which_save(
                self._uncovered(), save, further, this=host, that=partial(self.open_file, further.path)
            )
        elif not save.finished:
            host()
        elif save.hosting is None:
            replay()
        else:
            ask_table_or_replay(self._uncovered(), table=host, replay=replay)

    def _replay(self, record: Record) -> None:
        self._busy.read(partial(Replayed, record), self._show_replay, self._cannot_open)

    def _host_again(self, path: Path, player: int | None = None) -> None:
        def failed(failure: Failure) -> None:
            if isinstance(failure, WhoAreYou):
                self._busy.read(recent_games, partial(self._ask_who, path, failure), self._cannot_open)
            else:
                self._cannot_open(failure)

        self._await_seat(ways.resume_game(self._preferences, path, player), failed)

    def _ask_who(self, path: Path, question: WhoAreYou, games: list[RecentGame]) -> None:
        seats = [
            game for game in games if game.guest and game.game_id == question.game_id and not game.seat_moved
        ]
        PlayerQuestion(
            self._uncovered(), question, seats, host_as=partial(self._host_again, path), return_to=self.resume
        )

    def _await_seat(self, visit: Visit, failed: Callable[[Failure], object] | None = None) -> None:
        def ready() -> None:
            sheet.closed.disconnect(visit.close)
            self._sit(visit)

        def fail(failure: Failure) -> None:
            self._busy.stop()
            (failed or self._cannot_begin)(failure)

        sheet = self._busy.begin(tr("Opening the game…"))
        sheet.closed.connect(visit.close)
        visit.setParent(sheet)
        visit.ready.connect(ready)
        visit.failed.connect(fail)

    def _uncovered(self) -> QWidget:
        self._busy.stop()
        return self._window

    def _cannot_begin(self, failure: Failure) -> None:
        Sheet.tell(self._uncovered(), tr("The game cannot begin"), worded(failure))

    def _cannot_open(self, failure: Failure) -> None:
        Sheet.tell(self._uncovered(), tr("This file cannot be opened"), worded(failure))
