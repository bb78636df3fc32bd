"""While the first screen is looked at, doing the slow part of opening the game that is likeliest next."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLineEdit, QListWidget

from ttr_qt.atlas import Map
from ttr_qt.engine.cards import NO_CARDS
from ttr_qt.play.resuming import replay_ahead
from ttr_qt.storage.games import game_to_continue, recent_games
from ttr_qt.storage.maps import DEFAULT_MAP, load_map
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.sound import Sounds


def warm_up(owner: QObject, sounds: Sounds) -> None:
    """Every step only fills a cache, so nothing waits for it. It stops if `owner` goes."""
    # PySide makes all its classes when it first meets a widget, or an object, that Qt made by itself.
    steps = [lambda: QListWidget().viewport(), lambda: QLineEdit().children(), sounds.get_ready]
    when_answered(
        errand(_likeliest_map),
        owner,
        lambda found: _take([lambda: Picture(found), *steps], owner),
        lambda _: None,
    )


def _take(steps: Sequence[Callable[[], object]], owner: QObject) -> None:
    if steps:
        steps[0]()
        QTimer.singleShot(0, owner, lambda: _take(steps[1:], owner))


def _likeliest_map() -> Map:
    game = game_to_continue(recent_games())
    # A file elsewhere may be on a dead share, and would hold up the errands behind this one.
    near = game is not None and not game.guest and game.path in game.ours
    game_map = (game and near and replay_ahead(game.path)) or load_map(DEFAULT_MAP)
    _ = game_map.geometry, game_map.board.payable(NO_CARDS, 0)
    return game_map
