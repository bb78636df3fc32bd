"""The page that a game ends on: the winner, the table, the charts and the verdict."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from ttr_qt.record.luck import luck
from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Verdict
from ttr_qt.ui.kit import Button, Label, paint_panel
from ttr_qt.ui.kit.buttons import Kind
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.kit.screen import BUTTON_HEIGHT, GAP, Screen
from ttr_qt.ui.results.course import Course
from ttr_qt.ui.results.fairness import DETAILS_ROOM, VerdictStrip, open_details, passed
from ttr_qt.ui.results.fortune import Fortune
from ttr_qt.ui.results.laurels import Laurels
from ttr_qt.ui.results.ledger import Ledger
from ttr_qt.ui.results.outcome import Outcome

_BANNER = 128
_STRIP = 72
_SERIES = 30


class _Paper(Painted):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_panel(painter, rect, paper=True)


class Summary(Screen):
    """A game with a history has a verdict and a luck report too."""

    retell = Signal(object)
    """From a seat's tickets, or with None from the start."""

    def __init__(self, outcome: Outcome, leave_text: str, leave: Callable[[], object]) -> None:
        super().__init__(tr("Result"))
        self._outcome = outcome
        self._verdict: Verdict | None = None
        self._record: Record | None = None
        self._witnessed = True
        self._luck_shown = False
        self.laurels = Laurels(self, outcome)
        self.ledger = Ledger(self, outcome)
        self.ledger.chosen.connect(self.retell)
        self._paper = _Paper(self)
        self.course, self.fortune = Course(self, outcome), Fortune(self, outcome)
        self.course_button = self.button(tr("How the game went"), self.show_course, "quiet", 14)
        self.luck_button = self.button(tr("Luck"), self.show_luck, "quiet", 14)
        for tab in (self.course_button, self.luck_button):
            tab.setCheckable(True)
            tab.setProperty("dark", False)
        self.strip = VerdictStrip(self)
        self.details_button = self.button(tr("Details…"), self.show_details, "quiet", 14)
        self.leave_button = self.button(leave_text, leave, "quiet")
        self.retell_button = self.button(tr("Scoring, step by step"), lambda: self.retell.emit(None), "quiet")
        self.note = self.adopt(Label(tone="soft", centered=True, elide=True))
        self.series = self.adopt(Label(tone="accent", centered=True, elide=True), "label", 17)
        self._actions: list[Button] = []
        self._heading = self.adopt(
            Label(tr("How the points added up"), tone="accent", centered=True), "heading", 17
        )
        self._heading.setProperty("dark", False)
        self._heading.setHidden(bool(outcome.history))
        for part in (self.course_button, self.luck_button, self.strip, self.details_button):
            part.setHidden(not outcome.history)
        self.show_audit(None, None)
        self.show_course()

    def add_action(self, text: str, then: Callable[[], object], kind: Kind = "normal") -> Button:
        self._actions.append(self.button(text, then, kind))
        return self._actions[-1]

    def show_audit(self, verdict: Verdict | None, record: Record | None, *, witnessed: bool = True) -> None:
        self._verdict, self._record, self._witnessed = verdict, record, witnessed
        self.strip.show_verdict(verdict, witnessed=witnessed)
        self.details_button.setEnabled(verdict is not None)
        if self.luck_button.isChecked():
            self._fill_luck()

    def show_course(self) -> None:
        self._choose_chart(lucky=False)

    def show_luck(self) -> None:
        self._choose_chart(lucky=True)
        self._fill_luck()

    def show_details(self) -> None:
        if self._verdict is not None:
            open_details(self, self._outcome, self._verdict, witnessed=self._witnessed)

    def arrange(self, width: float, height: float) -> None:
        place, inner = self.scale.place, width - 2 * GAP
        place(self.laurels, GAP, GAP, inner, _BANNER)
        buttons = height - 8 - BUTTON_HEIGHT
        strip = buttons - 6 - _STRIP
        top = _BANNER + 2 * GAP
        series = _SERIES if self.series.text() else 0
        place(self.series, GAP, top - GAP / 2, inner, series)
        top += series
        tall = (strip - GAP if self._outcome.history else buttons - 6) - top
        left = GAP + inner * 0.56
        wide = width - GAP - left
        place(self.ledger, GAP, top, left - 2 * GAP, tall)
        place(self._paper, left, top, wide, tall)
        self.line_up((self.course_button, self.luck_button), left + 12, top + 10)
        place(self._heading, left, top + 12, wide, 36)
        for chart in (self.course, self.fortune):
            place(chart, left + 12, top + 52, wide - 24, tall - 62)
        place(self.strip, GAP, strip, inner, _STRIP)
        details = width - GAP - DETAILS_ROOM + 8
        place(
            self.details_button,
            details,
            strip + (_STRIP - BUTTON_HEIGHT) / 2,
            DETAILS_ROOM - 22,
            BUTTON_HEIGHT,
        )
        start = self.line_up((self.leave_button, self.retell_button), GAP - 2, buttons)
        actions = [button for button in self._actions if not button.isHidden()]
        end = self.line_up(actions, width - GAP + 2, buttons, leftward=True)
        place(self.note, start, buttons, end - start, BUTTON_HEIGHT)

    def _choose_chart(self, *, lucky: bool) -> None:
        self.course_button.setChecked(not lucky)
        self.luck_button.setChecked(lucky)
        self.course.setHidden(lucky)
        self.fortune.setHidden(not lucky)

    def _fill_luck(self) -> None:
        if self._verdict is not None and not passed(self._verdict):
            self._luck_shown = False
            self.fortune.show_excuse(tr("Luck can be measured only in a game that has passed its check."))
        elif self._verdict is None or self._record is None:
            self.fortune.show_excuse(tr("The luck report follows as soon as the game has been checked."))
        elif not self._luck_shown:
            self._luck_shown = True
            self.fortune.show_luck(luck(self._record))
