"""What the charts of a game share."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from ttr_qt.table.room import Color
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.kit import theme

# Lines differ in their dashes too, so that they can be followed without colour.
_DASHES: dict[Color, list[float]] = {
    "red": [1, 0],
    "blue": [4, 1.6],
    "green": [1, 1.2],
    "yellow": [1, 0],
    "black": [5, 1.4, 1, 1.4],
}


def paint_line(painter: QPainter, line: Sequence[QPointF], color: Color, width: float = 2.7) -> None:
    if color == "yellow":
        painter.setPen(QPen(theme.INK_SOFT, width + 1.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(line)
    pen = QPen(player_color(color), width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
    if all(_DASHES[color]):
        pen.setDashPattern(_DASHES[color])
    painter.setPen(pen)
    painter.drawPolyline(line)


def round_step(least: float) -> int:
    """Between the marks of an axis."""
    size: int = 10 ** max(0, math.floor(math.log10(max(least, 1))))
    return next(size * factor for factor in (1, 2, 5, 10) if size * factor >= least)
