"""The page that a game ends on: the winner, the table, the charts and the verdict."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Verdict
from ttr_qt.ui.kit import Button, Label, Panel, Segments, column, row
from ttr_qt.ui.kit.actions import Deed
from ttr_qt.ui.kit.buttons import Kind
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.results.fairness import VerdictStrip, open_details
from ttr_qt.ui.results.laurels import Laurels
from ttr_qt.ui.results.luck_report import LuckReport
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.points_chart import PointsChart
from ttr_qt.ui.results.score_table import ScoreTable, width_wanted

_POINTS, _LUCK = range(2)


class Summary(Screen):
    """A game with a history has a verdict and a luck report too."""

    retell = Signal(object)
    """From a seat's tickets, or with None from the start."""

    def __init__(self, outcome: Outcome, leave_text: str, leave: Deed) -> None:
        super().__init__(tr("Result"))
        self._outcome = outcome
        self.laurels = Laurels(outcome)
        self.series = Label("", "label", 17, tone="accent", centered=True, elide=True)
        self.series.hide()
        table = ScoreTable(outcome)
        table.chosen.connect(self.retell)
        middle = row(spacing=10)
        middle.addWidget(table, share := width_wanted(outcome))
        middle.addWidget(self._charts(), 100 - share)
        self.strip = VerdictStrip(outcome.names)
        self.strip.details_wanted.connect(self._show_details)
        self.note = Label(tone="soft", centered=True, elide=True)
        self._buttons = row(spacing=4)
        self.leave_button = self.add_action(leave_text, leave, "quiet")
        self.add_action(tr("Scoring, step by step"), lambda: self.retell.emit(None), "quiet")
        self._buttons.addWidget(self.note, 1)
        foot = QWidget()
        foot.setLayout(self._buttons)
        self.controls = self._head, self.strip, foot
        self.above_all = column()
        page = column(
            self.above_all, self.laurels, self.series, middle, self.strip, foot, spacing=9, margin=10
        )
        page.setStretchFactor(middle, 1)
        self.setLayout(page)
        self.strip.setVisible(bool(outcome.history))
        self.show_audit(None, None)
        self.show_points()

    def add_action(self, text: str, then: Deed, kind: Kind = "normal") -> Button:
        self._buttons.addWidget(button := Button(text, kind, pixels=16, then=then))
        return button

    def offer_review(self, mine: Collection[int], then: Deed) -> Button:
        """Beside the charts, which it goes on from."""
        self._beside_tabs.addWidget(button := Button(self._outcome.review_title(mine), pixels=16, then=then))
        return button

    def show_audit(self, verdict: Verdict | None, record: Record | None, *, witnessed: bool = True) -> None:
        self._verdict, self._record, self._witnessed = verdict, record, witnessed
        self.strip.show_verdict(verdict, witnessed=witnessed)
        if self._tabs.current == _LUCK:
            self.show_luck()

    def show_points(self) -> None:
        self._show_chart(_POINTS)

    def show_luck(self) -> None:
        self._show_chart(_LUCK)

    def _charts(self) -> Panel:
        self.points_chart, self.luck_report = PointsChart(self._outcome), LuckReport(self._outcome)
        self._tabs = Segments(tr("Chart"), [tr("How the game went"), tr("Luck")], pixels=15)
        self._tabs.chosen.connect(self._show_chart)
        heading = Label(tr("How the points added up"), "heading", 17, tone="accent", centered=True)
        heading.setMinimumHeight(38)
        self._head, self._beside_tabs = QWidget(), row(self._tabs, None)
        self._head.setLayout(self._beside_tabs)
        charts = column(heading, self._head, spacing=2, margin=11)
        for chart in (self.points_chart, self.luck_report):
            charts.addWidget(chart, 1)
        (heading if self._outcome.history else self._head).hide()
        panel = Panel(paper=True)
        panel.setLayout(charts)
        return panel

    def _show_chart(self, which: int) -> None:
        self._tabs.select(which)
        self.points_chart.setVisible(which == _POINTS)
        self.luck_report.setVisible(which == _LUCK)
        if which == _LUCK:
            self.luck_report.measure(self._verdict, self._record)

    def _show_details(self) -> None:
        if self._verdict is not None:
            open_details(self, self._outcome, self._verdict, witnessed=self._witnessed)
