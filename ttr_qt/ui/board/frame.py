"""What surrounds the map: the score track, and the table under it."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ttr_qt.ui.art.figure import (
    lettering,
    placed,
)
from ttr_qt.ui.board.grid import Grid, square_at
from ttr_qt.ui.board.ornaments import SEPIA
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.theme import faded

LAP = 100
"""The points in one round of the score track."""
BAND = 0.46
EDGE = 0.1
USUAL_HEIGHT = 20


class Frame:
    """The border of a sheet that shows the board, and as much more ground as suits the window's shape."""

    def __init__(self, board: QRectF, extent: QRectF, window: QSizeF) -> None:
        self.weight = max(board.height(), board.width() / 1.6) / USUAL_HEIGHT
        """A large map is seen from further away, so its frame is drawn larger by this much."""
        self.band = BAND * self.weight
        border = self.band + EDGE * self.weight
        least = grown(board, border).size()
        wanted = window.scaled(least, Qt.AspectRatioMode.KeepAspectRatioByExpanding) - least
        across, down = wanted.width() / 2, wanted.height() / 2
        self.opening = board.adjusted(-across, -down, across, down).intersected(extent)
        self.sheet = grown(self.opening, border)

        run = grown(self.opening, self.band / 2)
        corners = [run.topLeft(), run.topRight(), run.bottomRight(), run.bottomLeft()]
        # The corners fall on fives.
        along = min(max(5 * round(LAP / 10 * run.width() / (run.width() + run.height())), 5), LAP // 2 - 5)
        self._cells = [
            start + (end - start) * (step / steps)
            for start, end, steps in zip(
                corners, corners[1:] + corners[:1], [along, LAP // 2 - along] * 2, strict=True
            )
            for step in range(steps)
        ]
        self._numbers = Grid(
            (square_at(cell.x(), cell.y(), 4 * self.band), points) for points, cell in enumerate(self._cells)
        )

    def place(self, points: float) -> QPointF:
        """Where a marker stands, between two cells while it moves."""
        whole = math.floor(points)
        here, following = self._cells[whole % LAP], self._cells[(whole + 1) % LAP]
        return here + (following - here) * (points - whole)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if grown(self.opening, -0.3 * self.weight).contains(area):
            return
        weight = self.weight
        for depth in (0.06, 0.13, 0.22):
            _fill_between(painter, self.opening, grown(self.opening, -depth * weight), faded(SEPIA, 0.07))
        _fill_between(painter, grown(area.united(self.sheet), 1), self.opening, theme.PANEL_DARK)
        for depth in (0.06, 0.14, 0.24, 0.36):
            _fill_between(painter, grown(self.sheet, depth * weight), self.sheet, QColor(0, 0, 0, 34))
        track = grown(self.opening, self.band)
        _fill_between(painter, grown(self.sheet, -0.03 * weight), track, theme.BRASS)
        _fill_between(painter, track, self.opening, theme.PAPER)
        for points in self._numbers.within(area):
            self._paint_cell(painter, points)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for rect, width in (
            (track, 0.022),
            (self.opening, 0.04),
            (grown(self.opening, -0.07 * weight), 0.012),
        ):
            painter.setPen(QPen(theme.INK, width * weight, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(rect)

    def _paint_cell(self, painter: QPainter, points: int) -> None:
        cell = self._cells[points]
        square = square_at(0, 0, self.band / 2)
        before, after = (square.translated(self.place(points + side)) for side in (-0.5, 0.5))
        fifth = points % 5 == 0
        for edge in (before, after):
            # In two halves, each reaching halfway to a neighbour, so that a cell can turn a corner.
            step = edge.center() - cell
            reach = 1 - self.band / 2 / step.manhattanLength()
            half = square.translated(cell).united(square.translated(cell + step * reach))
            if fifth or points % 2:
                painter.fillRect(half, theme.PANEL_LIGHT if fifth else theme.PAPER_DARK)
        number = placed(_numeral(points), cell.x(), cell.y(), self.band * (0.0064 if fifth else 0.0054))
        painter.fillPath(number, theme.BRASS_LIGHT if fifth else theme.INK_SOFT)


@cache
def _numeral(points: int) -> QPainterPath:
    return lettering(str(points), theme.font("label"))


def _fill_between(painter: QPainter, outer: QRectF, inner: QRectF, color: QColor) -> None:
    ring = QPainterPath()
    ring.addRect(outer)
    ring.addRect(inner)
    painter.fillPath(ring, color)
