"""Starting the application."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ttr_qt import __version__
from ttr_qt.storage.running import running_copies
from ttr_qt.system import on_macos
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.languages import speak, stored_language
from ttr_qt.ui.mishaps import Mishaps
from ttr_qt.ui.placement import bring_up
from ttr_qt.ui.poster.keeping import read_poster_ahead
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.window import MainWindow

_UNSCALED_4K = QSize(3200, 1800)
_AFTER_FIRST_SCREEN = 250
_THREADS_TURN = 0.0002
"""Seconds. Each call from Qt into Python waits so long for a busy thread, and a painting makes hundreds."""


class Application(QApplication):
    file_opened = Signal(Path)
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self) -> None:
        # macOS sends each argument as such an event too. Qt drops those that it finds among its own.
        super().__init__(sys.argv if on_macos() else sys.argv[:1])
        self.setApplicationName("ttr-qt")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("ttr-qt")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(path: Path | None, *, new_window: bool = False) -> int:
    sys.setswitchinterval(_THREADS_TURN)
    read_poster_ahead()
    app = _application()
    if path is not None and not new_window and _handed_over(path):
        return 0
    speak(stored_language())
    theme.install(app)
    mishaps = Mishaps()
    mishaps.install()
    window = MainWindow(Preferences())
    mishaps.happened.connect(window.report_mishap)
    app.file_opened.connect(window.open_file)
    bring_up(window)
    if path is not None:
        window.open_file(path)
    QTimer.singleShot(_AFTER_FIRST_SCREEN, window, lambda: _take_files(app, window))
    # Python would hear Ctrl+C only at the next event. Every move is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.freeze()
    gc.enable()
    status = app.exec()
    finish_errands()
    return status


def _handed_over(path: Path) -> bool:
    if not running_copies():
        return False
    try:
        from ttr_qt.ui.letterbox import hand_over
    except ImportError:
        return False  # Qt's sockets need system libraries that the window can do without.
    return hand_over(path)


def _take_files(app: Application, window: MainWindow) -> None:
    try:
        from ttr_qt.ui.letterbox import Letterbox
    except ImportError:
        return
    letterbox = Letterbox(window)
    letterbox.delivered.connect(window.open_file)
    app.aboutToQuit.connect(letterbox.close)


def wants_doubling(screen: QSize) -> bool:
    """A screen on its side is as tall as a 4K one, but would then be too narrow for the game."""
    return screen.width() >= _UNSCALED_4K.width() and screen.height() >= _UNSCALED_4K.height()


def _application() -> Application:
    app = Application()
    unscaled = (screen for screen in app.screens() if screen.devicePixelRatio() == 1)
    doubled = [f"{screen.name()}=2" for screen in unscaled if wants_doubling(screen.size())]
    if doubled and not any(map(os.environ.get, ("QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS"))):
        # All would be tiny on these screens, and on them alone. Qt reads the factors only as it starts.
        app.shutdown()
        os.environ["QT_SCREEN_SCALE_FACTORS"] = ";".join(doubled)
        return Application()
    return app
