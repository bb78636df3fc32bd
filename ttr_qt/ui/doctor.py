"""What `ttr-qt doctor` asks of Qt. Each function wants a process of its own, since Qt may abort."""

from importlib import import_module

from PySide6.QtCore import QEventLoop, QTimer, QUrl, qInstallMessageHandler, qVersion
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from ttr_qt.errors import Failure
from ttr_qt.storage.home import bundled
from ttr_qt.ui.home.screen import HomeScreen
from ttr_qt.ui.kit import theme

_LONGEST_SOUND_MS = 5000


def draw_first_screen() -> str:
    """Returns Qt's version."""
    theme.install(_application("-platform", "offscreen"))
    if QImage(bundled("resources") / "controls" / "tick.svg").isNull():
        raise Failure("Qt cannot read the game's SVG pictures.")
    if HomeScreen().grab().isNull():
        raise Failure("Qt cannot draw the first screen.")
    return qVersion()


def describe_screen() -> str:
    app = _application()
    size = app.primaryScreen().size()
    return f"{size.width()} × {size.height()} ({app.platformName()})"


def play_silently() -> str | None:
    """Returns the name of the device that played, if there is one."""
    multimedia = import_module("PySide6.QtMultimedia")
    _application("-platform", "offscreen")
    device = multimedia.QMediaDevices.defaultAudioOutput()
    if device.isNull():
        return None
    effect, waiting = multimedia.QSoundEffect(), QEventLoop()
    effect.setVolume(0)
    effect.playingChanged.connect(lambda: None if effect.isPlaying() else waiting.quit())
    effect.setSource(QUrl.fromLocalFile(bundled("resources") / "sounds" / "card.wav"))
    effect.play()
    QTimer.singleShot(_LONGEST_SOUND_MS, waiting, lambda: waiting.exit(1))
    if waiting.exec():
        raise Failure(f"A sound did not play on {device.description()}.")
    return str(device.description())


def _application(*options: str) -> QApplication:
    # Qt's remarks would land in the middle of the report, and often blame the wrong thing.
    qInstallMessageHandler(lambda _kind, _context, _text: None)
    return QApplication(["ttr-qt", *options])
