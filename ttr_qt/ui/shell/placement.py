"""The window's place and size between runs, in Qt's own encoding, which carries its version.

They are kept apart from the settings, which take long to load and which the first screen does not need.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import home
from ttr_qt.ui.widgets.drawing import DESIGNED

_FRAME = QSize(24, 50)
"""The most that a desktop's title bar and borders take. Their true size is known only once they show."""
_PANELS = QSize(80, 64)
"""Wayland does not say how much of the screen its panels take."""
_SIZE_LIMIT = 4096

SMALLEST = QSize(1024, 560) - _FRAME


def place(window: QWidget) -> None:
    restored = _restore_placement(window)
    room = _work_area(window).size()
    inside = room - _FRAME
    window.setMinimumSize(SMALLEST.boundedTo(window.screen().availableSize() - _FRAME))
    if not restored:
        window.resize((room * 0.88).expandedTo(DESIGNED).boundedTo(inside))
        window.setProperty("cramped", DESIGNED.boundedTo(inside) != DESIGNED)


def bring_up(window: QWidget) -> None:
    """Shows a window that has been placed, with its frame inside the work area."""
    if window.property("cramped"):
        # Every pixel counts here, and the desktop knows best how many there are.
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.installEventFilter(_Fitter(window))
    window.show()


class _Fitter(QObject):
    """Brings the window into the work area, once, when it first shows as neither maximised nor full."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and isinstance(watched, QWidget) and _is_loose(watched):
            watched.removeEventFilter(self)
            QTimer.singleShot(0, watched, lambda: _fit(watched))
        return False


def _is_loose(window: QWidget) -> bool:
    return window.windowState() == Qt.WindowState.WindowNoState


def _fit(window: QWidget) -> None:
    room, frame = _work_area(window), window.frameGeometry()
    if not _is_loose(window) or room.contains(frame):
        return
    edges = frame.size() - window.size()
    window.resize(frame.size().boundedTo(room.size()) - edges)
    frame.setSize(window.size() + edges)
    # If it cannot all be in sight, the title bar is.
    window.move(
        max(room.left(), min(frame.left(), room.right() + 1 - frame.width())),
        max(room.top(), min(frame.top(), room.bottom() + 1 - frame.height())),
    )


def _work_area(window: QWidget) -> QRect:
    area = window.screen().availableGeometry()
    if QGuiApplication.platformName().startswith("wayland"):
        area.setSize(area.size() - _PANELS)
    return area


def _restore_placement(window: QWidget) -> bool:
    try:
        return window.restoreGeometry(QByteArray(read_file(_path(), _SIZE_LIMIT)))
    except Failure:
        return False


def remember_placement(window: QWidget) -> None:
    # Not worth stopping someone who is closing the window.
    with suppress(Failure):
        write_file(_path(), bytes(window.saveGeometry().data()))


def _path() -> Path:
    return home() / "window.geometry"
