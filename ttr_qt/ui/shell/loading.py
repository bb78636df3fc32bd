"""Loading the rest of the program a piece at a time, so that the window answers in between.

Each list is in the order of loading, and cut so that no piece is slow. A module that it lacks is only late.
"""

from collections.abc import Callable, Sequence
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

FOR_SAVES = (
    "msgspec",
    "ttr_qt.atlas",
    "ttr_qt.record.save",
    "filelock",
    "ttr_qt.storage.games",
    "ttr_qt.ui.shell.game_list",
)
FOR_A_TABLE = (
    *FOR_SAVES,
    "asyncio",
    "ttr_qt.net.tls",
    "ttr_qt.net.admission",
    "ttr_qt.net.discovery",
    "ttr_qt.play.hosting",
    "ttr_qt.ui.shell.sitting",
    "ttr_qt.ui.board",
    "ttr_qt.ui.game",
    "ttr_qt.ui.shell.table",
)


def load(modules: Sequence[str], owner: QObject, then: Callable[[], object]) -> None:
    """Stops if `owner` goes. A thread would keep the program from ending in the middle of an import."""

    def step() -> None:
        import_module(modules[0])
        load(modules[1:], owner, then)

    QTimer.singleShot(0, owner, step if modules else then)
