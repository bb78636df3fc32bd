"""A symbol for each card, so that no one need tell colours apart."""

import math
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ttr_qt.engine import Card
from ttr_qt.ui.art.figure import Figure, box, disc, polygon, union


def paint_symbol(painter: QPainter, rect: QRectF, card: Card, color: QColor) -> None:
    """Paints the card's symbol in `color`, as large as fits in `rect`."""
    path = symbol(card)
    Figure(path.boundingRect().united(QRectF(-50, -50, 100, 100)), ((path, color),)).paint_in(
        painter, QRectF(rect)
    )


@cache
def symbol(card: Card) -> QPainterPath:
    """The shape, centred on the origin and about 100 high. Only the locomotive is wider than that."""
    match card:
        case Card.PINK:
            return _heart()
        case Card.WHITE:
            return disc(0, 0, 46).subtracted(disc(0, 0, 25))
        case Card.BLUE:
            return _drop()
        case Card.YELLOW:
            return _star()
        case Card.ORANGE:
            return polygon((0, -46), (50, 42), (-50, 42))
        case Card.BLACK:
            return box(-38, -38, 38, 38, 5)
        case Card.RED:
            return polygon((0, -52), (40, 0), (0, 52), (-40, 0))
        case Card.GREEN:
            return union(
                disc(0, -26, 23), disc(-26, 9, 23), disc(26, 9, 23), polygon((0, -20), (15, 50), (-15, 50))
            )
        case Card.LOCOMOTIVE:
            return _locomotive()


def _heart() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(0, 46)
    path.cubicTo(-22, 26, -49, 8, -49, -17)
    path.cubicTo(-49, -48, -10, -53, 0, -23)
    path.cubicTo(10, -53, 49, -48, 49, -17)
    path.cubicTo(49, 8, 22, 26, 0, 46)
    return path


def _drop() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(0, -50)
    path.cubicTo(12, -26, 35, -8, 35, 15)
    path.arcTo(QRectF(-35, -20, 70, 70), 0, -180)
    path.cubicTo(-35, -8, -12, -26, 0, -50)
    return path


def _star() -> QPainterPath:
    corners = ((52 if step % 2 == 0 else 23, step * math.pi / 5) for step in range(10))
    return polygon(*((radius * math.sin(turn), 4 - radius * math.cos(turn)) for radius, turn in corners))


def _locomotive() -> QPainterPath:
    body = union(
        box(-74, -44, -18, -34, 3),
        box(-68, -38, -25, 20),
        box(-30, -18, 62, 20, 10),
        polygon((33, -14), (26, -48), (56, -48), (49, -14)),
        disc(4, -19, 11),
        polygon((52, 14), (60, 14), (76, 44), (54, 44)),
        disc(-44, 26, 23),
        disc(2, 32, 17),
        disc(36, 35, 14),
    )
    return body.subtracted(box(-57, -28, -36, -8, 3))
