"""While the first screen is looked at, doing the slow part of opening the game that is likeliest next."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from ttr_qt.atlas import Map
from ttr_qt.bots.cast import LADDER
from ttr_qt.engine import STANDARD
from ttr_qt.engine.cards import NO_CARDS
from ttr_qt.errors import Failure
from ttr_qt.play.resuming import replay_ahead
from ttr_qt.record.audit import read_map
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import Malformed
from ttr_qt.record.save import Save
from ttr_qt.storage.maps import DEFAULT_MAP, available_maps, load_map
from ttr_qt.storage.recent_game import RecentGame
from ttr_qt.table.room import PLAYER_COLORS
from ttr_qt.ui.art.tickets import outlines
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.cast.choice import opponent_icon
from ttr_qt.ui.home.screen import HomeScreen
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.lobby.colors import color_icon
from ttr_qt.ui.lobby.seat_list import SeatRow
from ttr_qt.ui.lobby.ticket_words import reach_warning
from ttr_qt.ui.sound import Sounds

_Step = Callable[[], object]

_LESSER_SCREENS = ("ttr_qt.ui.scorer", "ttr_qt.ui.rulebook.sheet", "ttr_qt.ui.home.about")


def warm_up(home: HomeScreen, sounds: Sounds) -> None:
    """Every step only fills a cache, so nothing waits for it. It stops when that screen goes."""

    def prepare(usual: Map) -> None:
        when_answered(errand(partial(_prepare, home.to_continue, usual)), home, partial(finish, usual))

    def finish(usual: Map, likeliest: Map) -> None:
        game: list[_Step] = [partial(Picture, likeliest), partial(outlines, likeliest), sounds.get_ready]
        lobby: list[_Step] = [
            *(partial(color_icon, color) for color in PLAYER_COLORS),
            *(partial(opponent_icon, each.level) for each in LADDER),
            partial(reach_warning, STANDARD, usual.board),
            lambda: SeatRow(0, hosting=True).deleteLater(),  # Qt is slow to make its first fields.
        ]
        imports = (partial(import_module, name) for name in _LESSER_SCREENS)
        _take([*game, *lobby, *imports, partial(errand, available_maps)], home)

    # Errands are answered in order, so the list has been read by then.
    when_answered(errand(partial(load_map, DEFAULT_MAP)), home, prepare, lambda _: None)


def map_of(save: Save) -> Map | None:
    """For an errand: with the sums done that its screen would otherwise do. Opening it tells of any fault."""
    with suppress(Failure, Inconsistent, Malformed):
        return _measured(read_map(save.record))
    return None


def _prepare(game: RecentGame | None, game_map: Map) -> Map:
    # A file elsewhere may be on a dead share, and would hold up the errands behind this one.
    if game is not None and not game.guest and game.path in game.ours:
        game_map = replay_ahead(game.path) or game_map
    return _measured(game_map)


def _measured(game_map: Map) -> Map:
    _ = game_map.geometry, game_map.board.payable(NO_CARDS, 0)
    return game_map


def _take(steps: Sequence[_Step], owner: QObject) -> None:
    if steps:
        steps[0]()
        QTimer.singleShot(1, owner, lambda: _take(steps[1:], owner))
