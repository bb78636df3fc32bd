"""The window's place and size between runs, in Qt's own encoding, which carries its version.

They are kept apart from the settings, which take long to load and which the first screen does not need.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMargins, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import home
from ttr_qt.ui.kit.drawing import within
from ttr_qt.ui.kit.scale import DESIGNED

_FRAME = QMargins(12, 42, 12, 8)
"""The most that a desktop's title bar and borders take. Their true size is known only once they show."""
_PANELS = QSize(80, 64)
"""Wayland does not say how much of the screen its panels take."""
_SIZE_LIMIT = 4096

SMALLEST = QSize(1024, 560).shrunkBy(_FRAME)


def place(window: QWidget) -> None:
    restored = _restore_placement(window)
    room = _work_area(window).size()
    inside = room.shrunkBy(_FRAME)
    window.setMinimumSize(SMALLEST.boundedTo(window.screen().availableSize().shrunkBy(_FRAME)))
    if not restored:
        window.resize((room * 0.88).expandedTo(DESIGNED).boundedTo(inside))
        window.setProperty("cramped", DESIGNED.boundedTo(inside) != DESIGNED)


def bring_up(window: QWidget) -> None:
    """Shows a window that has been placed, with its frame inside the work area."""
    if window.property("cramped"):
        # Every pixel counts here, and the desktop knows best how many there are.
        window.setWindowState(Qt.WindowState.WindowMaximized)
    elif _is_loose(window):
        window.installEventFilter(_Fitter(window))
    else:
        _fit_normal_place(window)
    window.show()


def _is_loose(window: QWidget) -> bool:
    return window.windowState() == Qt.WindowState.WindowNoState


def _fit_normal_place(window: QWidget) -> None:
    """Where a maximised or full window will go back to. Fitting it then would race with the desktop."""
    state, normal = window.windowState(), window.normalGeometry()
    if (fitted := within(_work_area(window).marginsRemoved(_FRAME), normal)) != normal:
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setGeometry(fitted)
        # A hidden widget would tell the system only as it shows, when it is maximised again.
        if handle := window.windowHandle():
            handle.setGeometry(fitted)
        window.setWindowState(state)


class _Fitter(QObject):
    """Fits the window once it has shown, and so has a frame to measure."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and isinstance(watched, QWidget):
            watched.removeEventFilter(self)
            QTimer.singleShot(0, watched, lambda: _fit(watched))
        return False


def _fit(window: QWidget) -> None:
    frame = window.frameGeometry()
    # Some desktops maximise a large window of their own accord.
    if _is_loose(window) and (fitted := within(_work_area(window), frame)) != frame:
        window.resize(window.size() + fitted.size() - frame.size())
        window.move(fitted.topLeft())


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
