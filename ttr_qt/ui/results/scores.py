"""The scoring on the map, and then the result."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.summary import Summary
from ttr_qt.ui.results.telling import Telling
from ttr_qt.ui.sound import Sounds

_CELEBRATION_MS = 3600


class Pages(QStackedWidget):
    """A screen whose keyboard focus follows the page on show."""

    leave = Signal()

    def turn_to(self, page: QWidget) -> None:
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        self.setFocusProxy(page)
        self.setAccessibleName(page.accessibleName())
        page.setFocus()


class FinalScores(Pages):
    def __init__(self, outcome: Outcome, preferences: Preferences, sounds: Sounds, leave_text: str) -> None:
        super().__init__()
        self._preferences, self._sounds = preferences, sounds
        self._celebrated = False
        self.telling = Telling(outcome, preferences, sounds)
        self.summary = Summary(outcome, leave_text, self.leave.emit)
        self.telling.finished.connect(self.show_result)
        self.summary.retell.connect(self.tell)
        self.addWidget(self.telling)
        self.turn_to(self.summary)

    def begin(self) -> None:
        """Someone who has turned animations off gets the result at once."""
        if self._preferences.speed:
            self.tell()
        else:
            self.show_result()

    def tell(self, seat: int | None = None) -> None:
        self.turn_to(self.telling)
        self.telling.begin(seat)

    def show_result(self) -> None:
        self.turn_to(self.summary)
        if not self._celebrated:
            self._celebrated = True
            self._sounds.play("win")
            self.summary.laurels.run(self._preferences.duration(_CELEBRATION_MS))
