"""The settings, live: a change is announced at once, and stored as an errand.

They are loaded when first asked for, which is after the first screen has shown.
"""

import logging
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ttr_qt.errors import Failure
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import worded

if TYPE_CHECKING:
    from ttr_qt.storage.settings import Settings

_log = logging.getLogger(__name__)


class Preferences(QObject):
    changed = Signal()
    not_saved = Signal(str)
    """Why a change will last only until the window closes."""

    @cached_property
    def settings(self) -> "Settings":
        from ttr_qt.storage.settings import read_settings

        return read_settings()

    def change(self, **changes: object) -> None:
        """Takes the fields of `Settings`."""
        from msgspec.structs import replace

        from ttr_qt.storage.settings import change_settings

        settings = replace(self.settings, **changes)
        if settings == self.settings:
            return
        self.settings = settings
        when_answered(errand(lambda: change_settings(**changes)), self, failed=self._not_saved)
        self.changed.emit()

    def _not_saved(self, failure: Failure) -> None:
        _log.warning("%s", failure)
        self.not_saved.emit(worded(failure))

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
