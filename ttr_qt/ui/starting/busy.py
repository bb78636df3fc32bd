"""Keeping the player from the screen while something loads or is read, and saying so."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.loading import FOR_THE_SCREENS, load, missing

T = TypeVar("T")

_UNNOTICED = 0.1
"""Seconds. A sheet for a shorter wait would only flash, and a shorter gap does not part two waits."""


class BusySheet(Sheet):
    """Takes every click and changes the pointer at once, but is seen only after `unseen` seconds."""

    def __init__(self, parent: QWidget, title: str, unseen: float) -> None:
        super().__init__(parent, title, width=420)
        self._cancel = self.add_button(tr("Cancel"), kind="quiet")
        self.setCursor(Qt.CursorShape.BusyCursor)
        self._card.hide()
        self.setUpdatesEnabled(False)
        QTimer.singleShot(round(1000 * unseen), self, self._appear)
        self.open(self)

    def _appear(self) -> None:
        self.setUpdatesEnabled(True)
        self._card.show()
        self._place()
        if self.hasFocus():
            self._cancel.setFocus()


class Busy(QObject):
    """One wait at a time. It is given up when its sheet closes, and then nothing follows from it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._sheet: BusySheet | None = None
        self._seen_from = self._ended = -math.inf

    def load(self, then: Callable[[], object], title: str = "") -> None:
        """For the program's screens, if they have yet to load."""
        if not missing(FOR_THE_SCREENS):
            then()
            return
        sheet = self.begin(title or tr("One moment…"), long=True)
        load(FOR_THE_SCREENS, sheet, lambda: self.end(sheet) and then())

    def read(
        self, work: Callable[[], T], then: Callable[[T], object], failed: Callable[[Failure], object]
    ) -> None:
        sheet = self.begin(tr("Opening the game…"))
        when_answered(
            errand(work),
            sheet,
            lambda found: self.end(sheet) and then(found),
            lambda failure: self.end(sheet) and failed(failure),
        )

    def begin(self, title: str, *, long: bool = False) -> BusySheet:
        self.give_up()
        now = time.monotonic()
        if long or now > self._ended + _UNNOTICED:
            self._seen_from = now if long else now + _UNNOTICED
        self._sheet = BusySheet(self._window, title, max(0, self._seen_from - now))
        self._sheet.closed.connect(self.give_up)
        return self._sheet

    def end(self, sheet: BusySheet) -> bool:
        """Whether this wait still stood."""
        if stood := sheet is self._sheet:
            self.give_up()
            self._ended = time.monotonic()
        return stood

    def give_up(self) -> None:
        sheet, self._sheet = self._sheet, None
        if sheet is not None:
            sheet.dismiss()
