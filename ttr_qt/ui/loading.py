"""Loading the rest of the program a piece at a time, so that the window answers in between.

Each list is in the order of loading, and cut so that no piece is slow. A module that it lacks is only late.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cache
from importlib import import_module
from types import ModuleType

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, QTimer

from ttr_qt.threads import apart
from ttr_qt.ui.kit.errands import when_answered

_WIDGETS = "Qt's widgets"
"""No module: PySide makes all its classes of widget when it first meets one that Qt has made."""
_done: set[str] = set()

FOR_THE_LIST = (
    "msgspec",
    "ttr_qt.atlas",
    "ttr_qt.record.save",
    "filelock",
    "ttr_qt.storage.settings",
    "ttr_qt.storage.games",
    "ttr_qt.ui.home.game_list",
)
FOR_THE_SCREENS = (
    *FOR_THE_LIST,
    "tomlkit",
    "ssl",
    "asyncio",
    "cryptography.x509",
    "ttr_qt.net.tls",
    "ttr_qt.net.admission",
    "ifaddr",
    "ttr_qt.net.discovery",
    "ttr_qt.table.host",
    "multiprocessing",
    "ttr_qt.play.session",
    "ttr_qt.play.hosting",
    "ttr_qt.ui.visit",
    "ttr_qt.ui.board",
    "ttr_qt.ui.table.tabletop",
    "ttr_qt.ui.table.view",
    "ttr_qt.ui.game.screen",
    "ttr_qt.ui.results",
    "ttr_qt.review.reviewing",
    "ttr_qt.ui.review.screen",
    "ttr_qt.ui.starting.ways",
    "ttr_qt.ui.replay",
    "ttr_qt.stats.gathering",
    "ttr_qt.workshop.importing",
    "ttr_qt.ui.lobby.screen",
    "ttr_qt.ui.at_table.screen",
    "ttr_qt.ui.starting.starter",
    _WIDGETS,
)
_APART = "ifaddr"
"""It asks Windows for its version, which can take over a second."""


def missing(modules: Sequence[str]) -> list[str]:
    def is_there(name: str) -> bool:
        # One that another thread has only begun to load is already listed.
        return name in _done or (name in sys.modules and (name != _APART or _apart().done()))

    return [name for name in modules if not is_there(name)]


def load(modules: Sequence[str], owner: QObject, then: Callable[[], object]) -> None:
    """Goes on at once if none is missing, and stops if `owner` goes."""

    def step() -> None:
        if missing([name := rest[0]]):
            _ = QtWidgets.QScrollArea().viewport() if name == _WIDGETS else import_module(name)
            _done.add(name)
            # Modules last for good, and searching them would cost each collection 0.1 s. No board has been
            # made yet, whose memory would have to go back.
            gc.freeze()
        load(rest[1:], owner, then)

    if not (rest := missing(modules)):
        then()
    elif rest[0] == _APART:
        when_answered(_apart(), owner, lambda _: load(rest[1:], owner, then))
    else:
        # With no delay at all, Qt may take two steps before it looks at anything else.
        QTimer.singleShot(1, owner, step)


@cache
def _apart() -> Future[ModuleType]:
    """A thread is the exception, as compiled code is not safe to abandon at exit."""
    return apart(lambda: import_module(_APART))
