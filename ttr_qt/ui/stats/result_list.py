"""The cardboard results that have been added, so that one can be changed or removed."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.stats.cardboard import RESULTS, Cardboard
from ttr_qt.ui.kit import Sheet, theme
from ttr_qt.ui.kit.drawing import write
from ttr_qt.ui.kit.language import date_words, tr
from ttr_qt.ui.stats.adding import scores_words
from ttr_qt.ui.stats.merging import Writing
from ttr_qt.ui.stats.result_form import ResultForm
from ttr_qt.ui.stats.rows import Rows, halves


class _Results(Rows):
    def __init__(self) -> None:
        super().__init__(tr("Cardboard results"), 52)
        self.results: list[tuple[str, Cardboard]] = []

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        _, result = self.results[row]
        scores, date = halves(rect)
        write(painter, scores, scores_words(result), "label", 16, theme.INK)
        write(painter, date, date_words(result.when), "body", 13, theme.INK_SOFT)


class ResultList(Sheet):
    def __init__(
        self, screen: QWidget, results: Mapping[str, Cardboard], known_names: Sequence[str], change: Writing
    ) -> None:
        super().__init__(screen, tr("Cardboard results"), width=760)
        self._screen, self._known_names, self._change = screen, known_names, change
        self._rows = _Results()
        self._rows.setFixedHeight(316)
        self.body.addWidget(self._rows)
        self._rows.itemDoubleClicked.connect(self._correct)
        self.add_button(tr("Change…"), self._correct, closes=False)
        self.add_button(tr("Remove…"), self._ask_to_remove, "quiet", closes=False)
        self.add_button(tr("Close"), kind="primary")
        self.show_results(results)
        self.open(self._rows)

    def show_results(self, results: Mapping[str, Cardboard]) -> None:
        """The latest first."""
        if not results:
            self.dismiss()
            return
        rows, current = self._rows, self._rows.currentRow()
        rows.results = sorted(results.items(), key=lambda each: each[1].when, reverse=True)
        rows.fill([f"{scores_words(result)} · {date_words(result.when)}" for _, result in rows.results])
        rows.setCurrentRow(min(max(current, 0), len(results) - 1))

    def _correct(self) -> None:
        label, old = self._rows.results[self._rows.currentRow()]
        change = self._change
        ResultForm(self._screen, self._known_names, lambda new: change(partial(RESULTS.put, new, label)), old)

    def _ask_to_remove(self) -> None:
        label, _ = self._rows.results[self._rows.currentRow()]
        Sheet.confirm(
            self._screen,
            tr("Remove this result?"),
            self._rows.currentItem().text(),
            tr("Remove"),
            partial(self._change, partial(RESULTS.remove, label)),
            danger=True,
        )
