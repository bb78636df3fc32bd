"""The cards of the two bonuses: the Express and the Globetrotter."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from ttr_qt.atlas import Map
from ttr_qt.engine import Card
from ttr_qt.ui.art.easel import GILT, IVORY, OUTLINE, Easel, outline
from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.art.prints import paint_print
from ttr_qt.ui.art.stock import PICTURE, blank, clipped, frame
from ttr_qt.ui.art.tickets import CLARET, LONG_BLUE
from ttr_qt.ui.art.wagons import ROLLING_STOCK, draw_locomotive
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.language import tr

_GLOBE = 62
"""Its radius. The lands below are drawn about its centre."""
_LANDS = (
    "M -66 -36 L -44 -52 -33 -50 -36 -45 -29 -46 -25 -40 -31 -37 -28 -33 -35 -30 -39 -24 -38 -19 -41 -22 "
    "-48 -21 -48 -16 -43 -12 -35 -13 -27 -7 -20 -3 -24 8 -30 20 -42 20 -45 -2 -43 -9 -52 -13 -66 -20 Z",
    "M -24 -57 L -12 -58 -13 -51 -19 -46 -21 -52 Z",
    "M -3 -44 L -1 -48 1 -45 2 -41 -3 -40 -1 -43 Z",
    "M -5 -29 L -5 -35 1 -35 0 -38 7 -42 8 -45 10 -43 16 -44 15 -49 12 -46 7 -48 12 -55 22 -56 44 -52 70 -30 "
    "70 -10 58 -15 55 -6 50 -18 42 -22 37 -24 43 -17 35 -12 28 -24 28 -29 21 -30 27 -33 22 -35 18 -30 "
    "12 -36 15 -30 13 -29 9 -35 4 -34 0 -29 Z",
    "M -3 -27 L 9 -28 14 -24 25 -24 33 -10 39 -10 31 1 31 20 13 20 12 0 9 -5 -4 -4 -11 -11 -10 -20 Z",
)
_STARS = ((14, 31), (24, 44), (37, 29), (11, 56), (121, 30), (134, 42), (145, 29), (146, 55))


def paint_express(painter: QPainter, rect: QRectF | QRect, game_map: Map) -> None:
    """The card for the longest path."""
    points = game_map.board.terms.express_points
    european = game_map.board.name.casefold() == "europe"
    title = tr("European Express") if european else tr("Grand Express")
    paint_print(painter, rect, f"express {title} {points}", partial(_express, title, points))


def paint_globetrotter(painter: QPainter, rect: QRectF | QRect, game_map: Map) -> None:
    """The card for the most tickets completed."""
    title, points = tr("Globetrotter"), game_map.board.terms.globetrotter_points
    paint_print(painter, rect, f"globetrotter {title} {points}", partial(_globetrotter, title, points))


def _express(title: str, points: int, e: Easel) -> None:
    night = QLinearGradient(0, 0, 0, 70)
    night.setColorAt(0, QColor("#1b2a55"))
    night.setColorAt(0.55, QColor("#a2506a"))
    night.setColorAt(1, QColor("#f7c05c"))
    stone, shade = QColor("#d9b77c"), QColor("#33294d")
    blank(e, GILT)
    with clipped(e, PICTURE):
        e.box(0, 0, 156, 100, night, edge=None)
        e.rays(112, 70, 140, [None, theme.faded(IVORY, 0.1)] * 10)
        e.disc(112, 62, 23, QColor("#ffe6a0"), None)
        e.shape("M 0 62 L 16 46 30 58 46 48 70 68 128 70 144 52 156 60 156 100 0 100 Z", shade, None)
        e.box(-1, 73, 158, 30, stone)
        for x in range(3, 156, 22):
            e.shape(f"M {x} 100 L {x} 88 C {x} 76 {x + 17} 76 {x + 17} 88 L {x + 17} 100 Z", shade)
        e.box(-1, 72, 158, 3, mixed(stone, IVORY, 0.5))
        e.painter.translate(-64, 72 - 60 * 0.58)
        e.painter.scale(0.58, 0.58)
        for draw in (ROLLING_STOCK[Card.RED], ROLLING_STOCK[Card.PINK], draw_locomotive):
            draw(e)
            e.painter.translate(120, 0)
    _caption(e, title, points)


def _globetrotter(title: str, points: int, e: Easel) -> None:
    dawn = QLinearGradient(0, 0, 0, 95)
    dawn.setColorAt(0, QColor("#0f2f3d"))
    dawn.setColorAt(0.5, QColor("#27707a"))
    dawn.setColorAt(1, QColor("#f7d078"))
    blank(e, GILT)
    with clipped(e, PICTURE):
        e.box(0, 0, 156, 100, dawn, edge=None)
        e.rays(78, 104, 150, [None, theme.faded(IVORY, 0.1)] * 13 + [None])
        for index, (x, y) in enumerate(_STARS):
            r = 1.6 + index % 2
            star = f"M {x} {y - r} Q {x} {y} {x + r} {y} Q {x} {y} {x} {y + r} Q {x} {y} {x - r} {y}"
            e.shape(f"{star} Q {x} {y} {x} {y - r}", IVORY, None)
        e.painter.translate(78, 110)
        e.disc(0, 0, _GLOBE + 12, theme.faded(QColor("#ffe6a0"), 0.22), None)
        _globe(e)
        _round_the_world(e)
    for turn, stock in ((-24, LONG_BLUE), (-4, CLARET), (16, IVORY)):
        _stub(e, turn, stock)
    _caption(e, title, points)


def _globe(e: Easel) -> None:
    sea = QRadialGradient(QPointF(-18, -44), 85)
    sea.setColorAt(0, QColor("#8fc6cf"))
    sea.setColorAt(1, QColor("#27528c"))
    ball = QPainterPath()
    ball.addEllipse(QPointF(), _GLOBE, _GLOBE)
    e.shape(ball, sea, None)
    for land in _LANDS:
        e.shape(outline(land).intersected(ball), QColor("#ecd5a0"), QColor("#6b5a35"), 0.5)
    lines = QPainterPath()
    for degrees in (12, 36, 60):
        across, up = _GLOBE * math.cos(math.radians(degrees)), _GLOBE * math.sin(math.radians(degrees))
        lines.addEllipse(QPointF(), up, _GLOBE)
        lines.moveTo(-across, -up)
        lines.quadTo(0, -up + across * 0.2, across, -up)
    e.shape(lines, None, theme.faded(OUTLINE, 0.22), 0.4)
    e.disc(0, 0, _GLOBE, None, OUTLINE, 3.2)
    e.disc(0, 0, _GLOBE, None, GILT, 1.8)


def _round_the_world(e: Easel) -> None:
    for place, draw in enumerate((ROLLING_STOCK[Card.RED], ROLLING_STOCK[Card.PINK], draw_locomotive)):
        e.painter.save()
        e.painter.rotate(-35 + place * 32)
        e.painter.translate(0, -_GLOBE - 0.6)
        e.painter.scale(0.31, 0.31)
        e.painter.translate(-60, -60)
        draw(e)
        e.painter.restore()


def _stub(e: Easel, turn: float, stock: QColor) -> None:
    """One of a fan of punched tickets, in the corner."""
    e.painter.save()
    e.painter.translate(11, 86)
    e.painter.rotate(turn - 12)
    e.box(-3, -7, 27, 14, stock, 1.8, weight=0.6)
    e.box(-1, -5, 23, 10, None, 1, CLARET if stock is IVORY else GILT, 0.4)
    if stock is IVORY:
        e.stroke("M 2 -2 L 10 -2 M 2 2 L 8 2", theme.INK_SOFT, 0.9)
        e.stroke("M 13 0 L 15.5 2.6 19.5 -2.8", theme.GOOD, 1.6)
    e.painter.restore()


def _caption(e: Easel, title: str, points: int) -> None:
    e.letter(title.upper(), theme.font("display", 64), QRectF(12, 11, 132, 11), IVORY)
    frame(e, OUTLINE)
    e.disc(137, 81, 15.5, IVORY, theme.BRASS_DARK, 1.4)
    e.letter(f"+{points}", theme.font("heading", 64), QRectF(125, 75.5, 24, 11), theme.INK)
