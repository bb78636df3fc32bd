"""Short sounds. Without Qt Multimedia or anything to play them on, the game is simply silent."""

import logging
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, Literal

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, qInstallMessageHandler

from ttr_qt.storage.home import bundled
from ttr_qt.ui.preferences import Preferences

SoundName = Literal[
    "card", "claim", "station", "ticket", "tunnel", "journey", "turn", "refuse", "last-round", "chat", "win"
]

_log = logging.getLogger(__name__)


class Sounds(QObject):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._effects: dict[SoundName, Any] = {}
        preferences.changed.connect(self._hush_if_muted)

    @property
    def available(self) -> bool:
        """Whether this computer can play sound now. The first call loads Qt Multimedia, which is slow."""
        multimedia = _multimedia()
        return multimedia is not None and not multimedia.QMediaDevices.defaultAudioOutput().isNull()

    def get_ready(self) -> None:
        """Better on the first screen than in the middle of the first move."""
        if not self._preferences.muted:
            _multimedia()

    def play(self, name: SoundName) -> None:
        if self._preferences.muted or not self.available or (multimedia := _multimedia()) is None:
            return
        if name not in self._effects:
            self._effects[name] = multimedia.QSoundEffect(self)
            file = bundled("resources") / "sounds" / f"{name}.wav"
            self._effects[name].setSource(QUrl.fromLocalFile(file))
        # An effect that is still loading plays as soon as it can.
        self._effects[name].play()

    def _hush_if_muted(self) -> None:
        if self._preferences.muted:
            for effect in self._effects.values():
                effect.stop()


@cache
def _multimedia() -> ModuleType | None:
    # Qt complains of every sound server that it tries and does not find, in and out of its own category.
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    handler: Any = qInstallMessageHandler(lambda _kind, _context, text: _log.info("%s", text))
    try:
        multimedia = import_module("PySide6.QtMultimedia")
        multimedia.QMediaDevices.defaultAudioOutput()
    except ImportError as error:
        _log.info("No sound: %s", error)
        return None
    finally:
        qInstallMessageHandler(handler)
    return multimedia
