"""All that is known of one person."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.bots.cast import LADDER
from ttr_qt.stats.careers import Career
from ttr_qt.stats.gathering import Stats
from ttr_qt.ui.kit import Button, Label, column, row
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.stats.figures import Figures, LadderLine
from ttr_qt.ui.stats.people import Rivals
from ttr_qt.ui.stats.rating_chart import RatingChart


class PersonPage(QWidget):
    merging_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._name = Label("", "display", 28, tone="accent", elide=True)
        self._also, self._rungs = _note(), _note()
        self._figures, self._chart, self._climb = Figures(), RatingChart(), LadderLine()
        merging = Button(tr("Merge names…"), "quiet", then=self.merging_wanted.emit)
        self._rivals = Rivals()
        top, history, rivals, ladder = Section(), Section(spacing=2), Section(spacing=2), Section(spacing=2)
        top.add(row(self._name, 6, self._also, None, merging), self._figures)
        meaning = _note(tr("It rises most for finishing ahead of strong players"))
        history.add(row(heading(tr("Rating")), None, meaning), self._chart)
        self._chart.setSizePolicy(self._rivals.sizePolicy())
        rivals.add(row(heading(tr("Head to head")), None, _note(tr("ahead – level – behind"))), self._rivals)
        ladder.add(row(heading(tr("The ladder")), None, self._rungs), self._climb)
        middle = row(spacing=8)
        middle.addWidget(history, 58)
        middle.addWidget(rivals, 42)
        page = column(top, middle, ladder)
        page.setStretchFactor(middle, 1)
        self.setLayout(page)

    def show_career(self, career: Career, stats: Stats) -> None:
        self._name.setText(career.name)
        self._also.setText(tr("also {names}").format(names=listed(career.merged)) if career.merged else "")
        beaten = tr("%n of {all} opponents beaten", n=len(career.beaten))
        self._rungs.setText(beaten.format(all=len(LADDER)))
        for part in (self._figures, self._chart, self._climb):
            part.show_career(career)
        self._rivals.show_rivals(career, stats)
        self.update()


def _note(text: str = "") -> Label:
    return Label(text, pixels=14, tone="soft", elide=True)
