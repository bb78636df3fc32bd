"""What surrounds the map: the score track, the table under it, and the cartouche."""

import math
from functools import cache

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ttr_qt.ui import theme
from ttr_qt.ui.art.figure import (
    Figure,
    Fill,
    box,
    disc,
    lettering,
    line,
    mixed,
    placed,
    polygon,
    shaded,
    stroke,
    together,
)
from ttr_qt.ui.board.grid import Grid, around, padded
from ttr_qt.ui.board.ornaments import RUST, SEPIA
from ttr_qt.ui.theme import faded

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
        least = padded(board, border).size()
        wanted = window.scaled(least, Qt.AspectRatioMode.KeepAspectRatioByExpanding) - least
        across, down = wanted.width() / 2, wanted.height() / 2
        self.opening = board.adjusted(-across, -down, across, down).intersected(extent)
        self.sheet = padded(self.opening, border)

        run = padded(self.opening, self.band / 2)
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
            (around(cell.x(), cell.y(), 4 * self.band), points) for points, cell in enumerate(self._cells)
        )

    def place(self, points: float) -> QPointF:
        """Where a marker stands, between two cells while it moves."""
        whole = math.floor(points)
        here, following = self._cells[whole % LAP], self._cells[(whole + 1) % LAP]
        return here + (following - here) * (points - whole)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if padded(self.opening, -0.3 * self.weight).contains(area):
            return
        weight = self.weight
        for depth in (0.06, 0.13, 0.22):
            _fill_between(painter, self.opening, padded(self.opening, -depth * weight), faded(SEPIA, 0.07))
        _fill_between(painter, padded(area.united(self.sheet), 1), self.opening, theme.PANEL_DARK)
        for depth in (0.06, 0.14, 0.24, 0.36):
            _fill_between(painter, padded(self.sheet, depth * weight), self.sheet, QColor(0, 0, 0, 34))
        track = padded(self.opening, self.band)
        _fill_between(painter, padded(self.sheet, -0.03 * weight), track, theme.BRASS)
        _fill_between(painter, track, self.opening, theme.PAPER)
        for points in self._numbers.within(area):
            self._paint_cell(painter, points)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for rect, width in (
            (track, 0.022),
            (self.opening, 0.04),
            (padded(self.opening, -0.07 * weight), 0.012),
        ):
            painter.setPen(QPen(theme.INK, width * weight, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(rect)

    def _paint_cell(self, painter: QPainter, points: int) -> None:
        cell = self._cells[points]
        square = around(0, 0, self.band / 2)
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


def cartouche(title: str, shape: float) -> Figure:
    """The map's title on a plaque 400 wide. `shape` is the width that there is room for, over the height."""
    half = min(max(200 / shape, 75), 105)

    def plaque(inset: float) -> QPainterPath:
        whole = box(-194 + inset, -half + 6 + inset, 194 - inset, half - 6 - inset)
        bites = together(disc(x, y, 17 + inset) for x in (-194, 194) for y in (6 - half, half - 6))
        return whole.subtracted(bites)

    def words(text: str, role: theme.Role, y: float, em: float, spacing: float) -> QPainterPath:
        path = lettering(text, theme.font(role), spacing)
        return placed(path, 0, y, min(em / 100, 310 / max(path.boundingRect().width(), 1)))

    name = words(title.upper(), "display", 0, half * 0.66, 5)
    rule_y = half * 0.38
    rules = together(line([(side * 16, rule_y), (side * 130, rule_y)]) for side in (-1, 1))
    heading = QCoreApplication.translate("Board", "A NEW RAILWAY MAP")
    footing = QCoreApplication.translate("Board", "showing the principal lines")
    fills: list[Fill] = [
        (plaque(0).translated(4, 5), faded(theme.INK, 0.22)),
        (plaque(0), theme.PANEL),
        (plaque(3), theme.BRASS),
        (plaque(5), theme.PANEL),
        (plaque(10), shaded(-half, half, theme.PAPER_LIGHT, mixed(theme.PAPER, theme.PAPER_DARK, 0.5))),
        (stroke(plaque(15), 1.2), theme.BRASS_DARK),
        (words(heading, "heading", -half * 0.5, half * 0.19, 16), theme.PANEL_LIGHT),
        (name.translated(1.8, 1.8), theme.BRASS),
        (name, RUST.darker(125)),
        (stroke(rules, 1.4), theme.BRASS_DARK),
        (polygon((-10, rule_y), (0, rule_y - 4.5), (10, rule_y), (0, rule_y + 4.5)), theme.BRASS_DARK),
        (words(footing, "body", half * 0.57, half * 0.19, 3), theme.INK_SOFT),
    ]
    return Figure(QRectF(-200, -half, 400, 2 * half), tuple(fills))
