"""Keeping the player from the screen while something loads or is read, and saying so."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from ttr_qt.errors import Failure
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.long_work import ProgressBar
from ttr_qt.ui.loading import FOR_THE_SCREENS, load, missing

T = TypeVar("T")

_UNNOTICED_MS = 100
"""A sheet for a shorter wait would only flash."""


class BusySheet(Sheet):
    """Takes every click and changes the pointer at once, but is seen only after `unseen_ms`."""

    def __init__(self, parent: QWidget, title: str, unseen_ms: int) -> None:
        super().__init__(parent, title, width=420)
        self._cancel = self.add_button(tr("Cancel"), kind="quiet")
        self.setCursor(Qt.CursorShape.BusyCursor)
        self._card.hide()
        self.setUpdatesEnabled(False)
        QTimer.singleShot(unseen_ms, self, self._appear)
        self.open(self)

    def _appear(self) -> None:
        self.body.addWidget(ProgressBar())
        self.setUpdatesEnabled(True)
        self._card.show()
        self._place()
        if self.hasFocus():
            self._cancel.setFocus()


class Busy(QObject):
    """One wait at a time. It is given up when its sheet closes, and then nothing follows from it.

    What follows a wait may begin another, which takes over its sheet. To ask a question it must first `stop`.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._sheet: BusySheet | None = None
        self._between = False

    def load(self, title: str, then: Callable[[], object]) -> None:
        """For the program's screens, if they have yet to load. That is never quick, so it shows at once."""
        if missing(FOR_THE_SCREENS):
            sheet = self.begin(title, unseen_ms=0)
            load(FOR_THE_SCREENS, sheet, lambda: self._go_on(sheet, then))
        else:
            then()

    def read(
        self, work: Callable[[], T], then: Callable[[T], object], failed: Callable[[Failure], object]
    ) -> None:
        sheet = self.begin(tr("Opening the game…"))
        when_answered(
            errand(work),
            sheet,
            lambda found: self._go_on(sheet, lambda: then(found)),
            lambda failure: self._go_on(sheet, lambda: failed(failure)),
        )

    def begin(self, title: str, unseen_ms: int = _UNNOTICED_MS) -> BusySheet:
        if self._sheet is None or not self._between:
            self.stop()
            self._sheet = BusySheet(self._window, title, unseen_ms)
            self._sheet.closed.connect(self.stop)
        self._between = False
        return self._sheet

    def stop(self) -> None:
        sheet, self._sheet, self._between = self._sheet, None, False
        if sheet is not None:
            sheet.dismiss()

    def _go_on(self, sheet: BusySheet, then: Callable[[], object]) -> None:
        if sheet is self._sheet:
            self._between = True
            try:
                then()
            finally:
                if self._between:
                    self.stop()
