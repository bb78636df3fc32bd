"""A chart of everyone's points, round by round and then through the final scoring."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, RIGHT, around, plate, width_at, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.results.chart_lines import paint_line, round_step
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.words import figure

_LABEL = 22


class PointsChart(Painted):
    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self._outcome = outcome
        self.columns = outcome.rounds()
        """Everyone's points at each place along the chart."""
        self._rounds = len(self.columns) - 1
        scores, terms = outcome.result.scores, outcome.map.board.terms
        self._stages = []
        # The bonuses share a stage, as another would leave the rounds little room.
        bonuses = sum(map(bool, (terms.express_points, terms.globetrotter_points)))
        for title, counts, gains in (
            (tr("Tickets"), True, [score.tickets for score in scores]),
            (tr("Stations"), terms.stations, [score.stations for score in scores]),
            (
                tr("[Bonus|Bonuses]", n=bonuses),
                bonuses,
                [score.express + score.globetrotter for score in scores],
            ),
        ):
            if counts:
                self._stages.append(title)
                self.columns.append(tuple(map(sum, zip(self.columns[-1], gains, strict=True))))
        self.setAccessibleName(tr("Chart of the game"))
        story = tr("{name}: {routes} after the routes, {total} at the end")
        self.setAccessibleDescription(
            "; ".join(
                story.format(name=name, routes=score.routes, total=score.total)
                for name, score in zip(outcome.names, scores, strict=True)
            )
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        plot = rect.adjusted(38, 14, -104, -28)
        least, most = min(map(min, self.columns)), max(20, *map(max, self.columns))
        step = round_step((most - least) / 7)
        low, high = step * (least // step), step * math.ceil(most / step)

        def level(points: float) -> float:
            return plot.bottom() - plot.height() * (points - low) / (high - low)

        captioned = max(52, *(width_at(title, "body", 12) + 6 for title in self._stages))
        stage = captioned if self._outcome.history else plot.width() / (len(self._stages) + 1)
        play = plot.width() - stage * len(self._stages)
        xs = [plot.left() + play * each / self._rounds for each in range(self._rounds + 1)]
        xs += [xs[-1] + stage * each for each in range(1, len(self._stages) + 1)]
        self._paint_columns(painter, plot, xs)
        for points in range(low, high + 1, step):
            painter.setPen(QPen(theme.faded(theme.INK, 0.16 if points else 0.7), 1))
            painter.drawLine(QPointF(plot.left(), level(points)), QPointF(plot.right(), level(points)))
            mark = QRectF(0, level(points) - 9, 32, 18)
            write(painter, mark, figure(points), "body", 12, theme.INK_SOFT, RIGHT)
        ends = sorted(self._outcome.ranking, key=lambda seat: -self.columns[-1][seat])
        labels = _spread([level(self.columns[-1][seat]) for seat in ends], plot.bottom())
        for seat, y in reversed(list(zip(ends, labels, strict=True))):
            line = [QPointF(x, level(column[seat])) for x, column in zip(xs, self.columns, strict=True)]
            self._paint_line(painter, seat, line, QPointF(plot.right() + 22, y))

    def _paint_columns(self, painter: QPainter, plot: QRectF, xs: Sequence[float]) -> None:
        def caption(x: float, text: str, width: float = 60) -> None:
            box = around(QPointF(x, plot.bottom() + 14), width, 18)
            write(painter, box, text, "body", 12, theme.INK_SOFT, CENTER)

        for index, title in enumerate(self._stages, self._rounds):
            band = QRectF(xs[index], plot.top(), xs[index + 1] - xs[index], plot.height())
            plate(painter, band.adjusted(1, 0, 0, 0), theme.faded(theme.BRASS, 0.17), radius=0)
            caption(band.center().x(), title, band.width())
        if not self._outcome.history:
            caption((xs[0] + xs[1]) / 2, tr("Routes"))
            return
        caption(xs[0] + 4, tr("Round"))
        step = round_step(self._rounds * max(1 / 5, 30 / (xs[self._rounds] - xs[0])))
        for number in range(step, self._rounds + 1, step):
            if xs[0] + 36 < xs[number] < xs[self._rounds] - 8:
                caption(xs[number], str(number))

    def _paint_line(self, painter: QPainter, seat: int, line: list[QPointF], label: QPointF) -> None:
        color = self._outcome.colors[seat]
        painter.setPen(QPen(theme.faded(theme.INK, 0.5), 0.8))
        painter.drawLine(line[-1], label)
        paint_line(painter, line, color)
        plate(painter, around(line[-1], 7, 7), player_color(color), theme.INK, radius=3.5, line=0.8)
        paint_badge(painter, around(label, 20, 20), color)
        box = QRectF(label.x() + 14, label.y() - 10, 66, 20)
        write(painter, box, self._outcome.names[seat], "label", 13, theme.INK)


def _spread(levels: list[float], floor: float) -> list[float]:
    """Moves labels, given from the top down, apart until none covers another."""
    for index in range(1, len(levels)):
        levels[index] = max(levels[index], levels[index - 1] + _LABEL)
    return [min(y, floor - _LABEL * (len(levels) - 1 - index)) for index, y in enumerate(levels)]
