"""The window's place and size between runs, in Qt's own encoding, which carries its version.

They are kept apart from the settings, which take long to load and which the first screen does not need.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import home

# Leaves room for a title bar and a task bar on a 1280 x 720 screen.
SMALLEST = QSize(1200, 640)

_SIZE_LIMIT = 4096


def place(window: QWidget) -> None:
    room = window.screen().availableSize()
    window.setMinimumSize(SMALLEST.boundedTo(room))
    if not _restore_placement(window):
        window.resize((room * 0.88).expandedTo(QSize(1280, 720).boundedTo(room)))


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
