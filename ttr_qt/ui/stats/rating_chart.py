"""A chart of one person's rating, game by game."""

import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from ttr_qt.stats.careers import Appearance, Career
from ttr_qt.stats.ratings import FIRST_RATING
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import RIGHT, around, plate, write
from ttr_qt.ui.kit.language import date_words, tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.results.chart_lines import round_step
from ttr_qt.ui.words import figure

_MOST_POINTS = 250
"""More would not show, and a long line is slow to paint."""
_MOST_DOTS = 60


class RatingChart(Painted):
    def __init__(self) -> None:
        super().__init__()
        self._games: list[Appearance] = []
        self.setAccessibleName(tr("Chart of the rating"))

    def show_career(self, career: Career) -> None:
        self._games = career.appearances
        values = [round(game.rating.value) for game in career.appearances]
        story = tr("Lowest {low}, highest {high}, now {now}")
        self.setAccessibleDescription(story.format(low=min(values), high=max(values), now=values[-1]))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (played := self._games):
            return
        plot = rect.adjusted(50, 10, -10, -26)
        values = [FIRST_RATING.value, *(game.rating.value for game in played)]
        gap = round_step(max(max(values) - min(values), 80) / 4)
        low, high = gap * math.floor(min(values) / gap - 0.1), gap * math.ceil(max(values) / gap + 0.1)

        def level(value: float) -> float:
            return plot.bottom() - plot.height() * (value - low) / (high - low)

        for value in range(low, high + 1, gap):
            painter.setPen(QPen(theme.faded(theme.INK, 0.5 if value == FIRST_RATING.value else 0.14), 1))
            painter.drawLine(QPointF(plot.left(), level(value)), QPointF(plot.right(), level(value)))
            write(
                painter, QRectF(0, level(value) - 9, 44, 18), figure(value), "body", 12, theme.INK_SOFT, RIGHT
            )
        games = [*range(0, len(played), math.ceil(len(played) / _MOST_POINTS)), len(played)]
        line = [QPointF(plot.left() + plot.width() * n / len(played), level(values[n])) for n in games]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(theme.BRASS, 0.2))
        painter.drawPolygon([plot.bottomLeft(), *line, plot.bottomRight()])
        painter.setPen(QPen(theme.PANEL_LIGHT, 2.2, c=Qt.PenCapStyle.RoundCap))
        for start, end in pairwise(line):
            painter.drawLine(start, end)
        if len(played) <= _MOST_DOTS:
            for point, game in zip(line[1:], played, strict=True):
                size, fill = (10, theme.BRASS) if game.finisher.place == 1 else (6, theme.PAPER_LIGHT)
                plate(painter, around(point, size, size), fill, theme.PANEL, radius=size / 2, line=1.4)
        dates = QRectF(plot.left(), plot.bottom() + 5, plot.width(), 20)
        first, last = date_words(played[0].when), date_words(played[-1].when)
        write(painter, dates, "" if first == last else first, "body", 12, theme.INK_SOFT)
        write(painter, dates, last, "body", 12, theme.INK_SOFT, RIGHT)
