"""The scoring on the map, and then the result."""

from functools import cached_property

from ttr_qt.ui.kit.screen import Pages
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.summary import Summary
from ttr_qt.ui.results.walkthrough import Walkthrough
from ttr_qt.ui.sound import Sounds

_CELEBRATION_MS = 3600


class FinalScores(Pages):
    def __init__(self, outcome: Outcome, preferences: Preferences, sounds: Sounds, leave_text: str) -> None:
        super().__init__()
        self._outcome, self._preferences, self._sounds = outcome, preferences, sounds
        self._celebrated = False
        self.summary = Summary(outcome, leave_text, self.leave.emit)
        self.summary.retell.connect(self.tell)
        self.turn_to(self.summary)

    @cached_property
    def walkthrough(self) -> Walkthrough:
        walkthrough = Walkthrough(self._outcome, self._preferences, self._sounds)
        walkthrough.finished.connect(self.show_result)
        return walkthrough

    def begin(self) -> None:
        """Someone who has turned animations off gets the result at once."""
        if self._preferences.speed:
            self.tell()
        else:
            self.show_result()

    def tell(self, seat: int | None = None) -> None:
        self.turn_to(self.walkthrough)
        self.walkthrough.begin(seat)

    def show_result(self) -> None:
        self.turn_to(self.summary)
        if not self._celebrated:
            self._celebrated = True
            self._sounds.play("win")
            self.summary.laurels.run(self._preferences.duration(_CELEBRATION_MS))
