"""The settings, live: a change is stored and announced at once."""

import logging

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ttr_qt.storage.files import CannotSave
from ttr_qt.storage.settings import change_settings, read_settings

_log = logging.getLogger(__name__)


class Preferences(QObject):
    changed = Signal()
    not_saved = Signal(str)
    """Why a change will last only until the window closes."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = read_settings()

    def change(self, **changes: object) -> None:
        """Takes the fields of `Settings`."""
        settings = replace(self.settings, **changes)
        if settings == self.settings:
            return
        self.settings = settings
        try:
            change_settings(**changes)
        except CannotSave as failure:
            _log.warning("%s", failure)
            self.not_saved.emit(str(failure))
        self.changed.emit()

    @property
    def speed(self) -> float:
        return self.settings.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self.change(speed=speed)

    @property
    def muted(self) -> bool:
        return self.settings.muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self.change(muted=muted)

    def duration(self, milliseconds: float) -> int:
        """How long an animation lasts at the chosen speed: 0 when they are off."""
        return round(milliseconds / self.speed) if self.speed else 0
