"""Loading the rest of the program a piece at a time, so that the window answers in between.

Each list is in the order of loading, and cut so that no piece is slow. A module that it lacks is only late.
"""

from collections.abc import Callable, Sequence
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from ttr_qt.threads import apart
from ttr_qt.ui.kit.errands import when_answered

FOR_SAVES = (
    "msgspec",
    "ttr_qt.atlas",
    "ttr_qt.record.save",
    "filelock",
    "ttr_qt.storage.settings",
    "ttr_qt.storage.games",
    "ttr_qt.ui.home.game_list",
)
FOR_A_TABLE = (
    *FOR_SAVES,
    "asyncio",
    "ttr_qt.net.tls",
    "ttr_qt.net.admission",
    "ifaddr",
    "ttr_qt.net.discovery",
    "ttr_qt.play.hosting",
    "ttr_qt.ui.visit",
    "ttr_qt.ui.board",
    "ttr_qt.ui.table.view",
    "ttr_qt.ui.game.screen",
    "ttr_qt.ui.at_table.screen",
)
_APART = "ifaddr"
"""It asks Windows for its version, which can take over a second."""


def load(modules: Sequence[str], owner: QObject, then: Callable[[], object]) -> None:
    """Stops if `owner` goes. A thread is the exception, as compiled code is not safe to abandon at exit."""

    def go_on(_: object) -> None:
        load(modules[1:], owner, then)

    def step() -> None:
        if modules[0] == _APART:
            when_answered(apart(lambda: import_module(_APART)), owner, go_on)
        else:
            go_on(import_module(modules[0]))

    QTimer.singleShot(0, owner, step if modules else then)
