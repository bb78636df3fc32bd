"""The running totals during the final scoring."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import RIGHT, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.results.eased import Eased
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.steps import ScoringStep
from ttr_qt.ui.words import figure, signed

_ROW = 40


class Standings(Eased):
    """Rows change places as they overtake each other."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self.setFixedHeight(_ROW * len(outcome.names))
        self._outcome = outcome
        self.points: Sequence[int] = [0] * len(outcome.names)
        self._before: Sequence[int] = self.points
        self._step: ScoringStep | None = None

    def show_points(self, points: Sequence[int], step: ScoringStep, milliseconds: int) -> None:
        self._before, self.points, self._step = self.points, points, step
        totals = ", ".join(f"{name} {total}" for name, total in zip(self._outcome.names, points, strict=True))
        self.setAccessibleName(tr("Standings: {totals}").format(totals=totals))
        self.run(milliseconds)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        told = None if self._step is None else self._step.seat
        for seat in sorted(self._outcome.seats, key=lambda seat: seat == told):
            line = self._between(_line(self._before, seat), _line(self.points, seat))
            self._paint_row(
                painter, QRectF(1, line * _ROW + 1, rect.width() - 2, _ROW - 4), seat, seat == told
            )

    def _between(self, before: float, after: float) -> float:
        return before + (after - before) * self.progress

    def _paint_row(self, painter: QPainter, row: QRectF, seat: int, told: bool) -> None:
        edge = theme.BRASS_LIGHT if told else theme.faded(theme.BRASS, 0.35)
        plate(painter, row, theme.PANEL_LIGHT if told else theme.PANEL, edge, radius=7, line=2 if told else 1)
        paint_badge(painter, QRectF(row.left() + 6, row.top() + 4, 28, 28), self._outcome.colors[seat])
        write(painter, row.adjusted(42, 0, -112, 0), self._outcome.names[seat], "label", 16, theme.ON_PANEL)
        total = round(self._between(self._before[seat], self.points[seat]))
        write(painter, row.adjusted(0, 0, -12, 0), figure(total), "heading", 22, theme.BRASS_LIGHT, RIGHT)
        if gain := self._step and self._step.gains.get(seat):
            ink = theme.GOOD_ON_PANEL if gain > 0 else theme.ALERT_ON_PANEL
            write(painter, row.adjusted(0, 0, -70, 0), signed(gain), "label", 16, ink, RIGHT)


def _line(points: Sequence[int], seat: int) -> int:
    return sorted(range(len(points)), key=lambda each: -points[each]).index(seat)
