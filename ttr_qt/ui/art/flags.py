"""The flags that tie a ticket to its two cities. They are numbered, and differ in both shape and colour."""

import math
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ttr_qt.ui.art.figure import box, disc, polygon, union
from ttr_qt.ui.kit import theme

_COLORS = ("#e0338f", "#00a3c4", "#f57c00", "#7a4fe0", "#8bc21a", "#1f4fd8", "#d62718", "#00876c")
FLAG_SHAPES = len(_COLORS)


def flag_color(flag: int) -> QColor:
    """When the shapes come round again, they do so in other colours."""
    return QColor(_COLORS[(flag + 3 * (flag // FLAG_SHAPES)) % FLAG_SHAPES])


def paint_flag(painter: QPainter, rect: QRectF, flag: int) -> None:
    shape = _shapes()[flag % FLAG_SHAPES]
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() / 100, rect.height() / 100)
    for ink, width in ((theme.PAPER_LIGHT, 30), (theme.INK, 13)):
        painter.strokePath(shape, QPen(ink, width, j=Qt.PenJoinStyle.RoundJoin))
    painter.fillPath(shape, flag_color(flag))
    painter.restore()


@cache
def _shapes() -> tuple[QPainterPath, ...]:
    turns = [math.pi * step / 5 for step in range(10)]
    star = [(r * math.sin(turn), 4 - r * math.cos(turn)) for r, turn in zip((50, 23) * 5, turns, strict=True)]
    return (
        disc(0, 0, 37),
        polygon((0, -44), (44, 34), (-44, 34)),
        box(-33, -33, 33, 33),
        polygon(*star),
        polygon((0, -47), (38, 0), (0, 47), (-38, 0)),
        union(box(-42, -15, 42, 15), box(-15, -42, 15, 42)),
        polygon((-36, -40), (36, -40), (10, 0), (36, 40), (-36, 40), (-10, 0)),
        polygon((0, 44), (44, -34), (-44, -34)),
    )
