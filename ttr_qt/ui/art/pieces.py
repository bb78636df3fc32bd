"""The players' pieces. Each colour has a livery, a pattern that tells its owner without the colour.

The figures are drawn in hundredths of a board unit, seen from the side and facing right.
"""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath

from ttr_qt.table.room import Color
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.figure import (
    Figure,
    Fill,
    box,
    disc,
    line,
    mixed,
    polygon,
    shaded,
    stroke,
    thickened,
    together,
    union,
)
from ttr_qt.ui.kit import theme

IRON = QColor("#1b1613")
STEEL = QColor("#d9d3c4")
IVORY = QColor("#fff8e3")
GILT = QColor("#f0c45c")
WHITE = QColor("white")


def paint_wagon(painter: QPainter, rect: QRectF, color: Color) -> None:
    wagon(color).paint_in(painter, QRectF(rect))


def paint_engine(painter: QPainter, rect: QRectF, color: Color) -> None:
    engine(color).paint_in(painter, QRectF(rect))


def paint_station(painter: QPainter, rect: QRectF, color: Color) -> None:
    station(color).paint_in(painter, QRectF(rect))


def paint_badge(painter: QPainter, rect: QRectF, color: Color) -> None:
    badge(color).paint_in(painter, QRectF(rect))


@cache
def wagon(color: Color) -> Figure:
    body = box(-42, -17, 42, 9, 2)
    roof = QPainterPath()
    roof.moveTo(-45, -15)
    roof.cubicTo(-43, -21, -38, -21.5, -30, -21.5)
    roof.lineTo(30, -21.5)
    roof.cubicTo(38, -21.5, 43, -21, 45, -15)
    roof.closeSubpath()
    wheels = [(x, 13.5, 6.5) for x in (-31.0, -17.0, 17.0, 31.0)]
    return _piece(
        "wagon",
        [body, roof, box(-49, 6, 49, 9.5), *(disc(*wheel) for wheel in wheels)],
        (body, _enamel(color, -17, 9)),
        (roof, shaded(-22, -15, mixed(player_color(color), WHITE, 0.5), player_color(color))),
        (box(-43, -15.6, 43, -14), theme.faded(IRON, 0.7)),
        (_livery(color, QRectF(-37, -11.5, 74, 18), 3), _trim(color)),
        *_wheels(wheels),
    )


@cache
def engine(color: Color) -> Figure:
    cab = box(-43, -19, -17, 9, 1.5)
    roof = box(-47, -24, -13, -18.5, 2.5)
    boiler = box(-19, -14, 39, 8.5, 6)
    chimney = polygon(
        (25, -11), (24, -19), (20.5, -25), (21.5, -29), (36.5, -29), (37.5, -25), (34, -19), (33, -11)
    )
    dome = box(-2, -21, 10, -8, 5.5)
    plough = polygon((35, 6), (40, 6), (48, 18), (36, 18))
    wheels = [(-29, 10.5, 9.5), (-7, 12, 8), (13, 14, 6), (27, 14, 6)]
    chassis = box(-49, 6, 40, 9.5)
    return _piece(
        "engine",
        [cab, roof, boiler, chimney, dome, plough, chassis, *(disc(*wheel) for wheel in wheels)],
        (together([dome, box(21.5, -27.5, 36.5, -24.5, 1), box(39, -7, 42.5, 0, 1.5)]), GILT),
        (boiler, _enamel(color, -13, 8)),
        (box(-17.5, -19, -15.5, 9), IRON),
        (together([cab, plough]), _enamel(color, -19, 12)),
        (roof, mixed(player_color(color), WHITE, 0.35)),
        (box(-38.5, -16, -21.5, -3.5, 3), IRON),
        (box(-37, -14.5, -23, -5, 2), QColor("#ffe9a8")),
        (_livery(color, QRectF(-13, -11, 48, 16.5), 2), _trim(color)),
        *_wheels(wheels),
        (stroke(line([(-29, 14), (-7, 14), (8, 10.5)]), 2), GILT),
    )


@cache
def station(color: Color) -> Figure:
    hall = box(-27, -2, 27, 22)
    roof = polygon((-32, -1), (-24, -13), (24, -13), (32, -1))
    tower = box(-10, -25, 10, -1)
    spire = polygon((-14, -24), (0, -39), (14, -24))
    steps = box(-31, 21, 31, 26, 1)
    return _piece(
        "station",
        [hall, roof, tower, spire, steps],
        (hall, _enamel(color, -8, 26)),
        (
            together([roof, spire]),
            shaded(-39, 0, mixed(player_color(color), WHITE, 0.4), player_color(color)),
        ),
        (together([box(-11.8, -25.5, 11.8, 0), box(-30, -2, 30, 0.2)]), IRON),
        (box(-10, -23.6, 10, -2), _enamel(color, -25, 6)),
        (disc(0, -13, 8.2), IRON),
        (together([disc(0, -13, 6.8), box(-31, 22.6, 31, 26, 1)]), IVORY),
        (stroke(line([(0, -17.5), (0, -13), (3.4, -11.2)]), 1.6), IRON),
        (_livery(color, QRectF(-23, 4.5, 46, 13), 3), _trim(color)),
    )


@cache
def badge(color: Color) -> Figure:
    face = disc(0, 0, 21)
    emblem = QRectF(-13, -12, 26, 24)
    return Figure(
        QRectF(-27, -27, 54, 54),
        (
            (disc(0, 0, 27), IRON),
            (disc(0, 0, 25.2), shaded(-25, 25, IVORY, GILT, GILT.darker(150))),
            (disc(0, 0, 22), IRON),
            (face, _enamel(color, -21, 21)),
            (_livery(color, emblem, 2 if color == "yellow" else 1), _trim(color)),
        ),
    )


_outlines: dict[str, tuple[QPainterPath, QPainterPath]] = {}
"""By kind of piece. They take nearly all the time, and are the same in every colour."""


def _piece(kind: str, parts: Sequence[QPainterPath], *fills: Fill) -> Figure:
    """A pale rim outside the dark outline lifts a piece off any ground, the black pieces too."""
    if kind not in _outlines:
        whole = union(*parts)
        _outlines[kind] = thickened(whole, 4), thickened(whole, 2.3)
    rim, outline = _outlines[kind]
    return Figure(rim.boundingRect(), ((rim, IVORY), (outline, IRON), *fills))


def _wheels(wheels: Sequence[tuple[float, float, float]]) -> tuple[Fill, ...]:
    return (
        (together(disc(x, y, radius + 1) for x, y, radius in wheels), IRON),
        (together(disc(x, y, radius - 1.4) for x, y, radius in wheels), STEEL),
        (together(disc(x, y, radius - 2.8) for x, y, radius in wheels), IRON),
        (together(disc(x, y, 1.6) for x, y, _ in wheels), GILT),
    )


def _enamel(color: Color, top: float, bottom: float) -> QBrush:
    paint = player_color(color)
    return shaded(top, bottom, mixed(paint, WHITE, 0.2), paint, paint.darker(135))


def _trim(color: Color) -> QColor:
    return {"yellow": IRON, "black": GILT}.get(color, IVORY)


def _livery(color: Color, rect: QRectF, repeats: int) -> QPainterPath:
    """Red has portholes, blue a stripe, green chevrons, yellow bars and black a coach line."""
    y, half = rect.center().y(), rect.height() / 2
    places = [rect.left() + rect.width() * (index + 0.5) / repeats for index in range(repeats)]
    match color:
        case "red":
            return together(disc(x, y, half * 0.85) for x in places)
        case "blue":
            return box(rect.left(), y - half * 0.45, rect.right(), y + half * 0.45, half * 0.3)
        case "green":
            # Fewer and broader than portholes, since red and green are the same gray.
            count = max(repeats - 1, 1)
            width = rect.width() / count
            shape = ((0.1, -1.1), (0.46, -1.1), (0.92, 0), (0.46, 1.1), (0.1, 1.1), (0.54, 0))
            lefts = (rect.left() + width * index for index in range(count))
            return together(polygon(*((x + dx * width, y + dy * half) for dx, dy in shape)) for x in lefts)
        case "yellow":
            return together(box(x - half * 0.42, y - half, x + half * 0.42, y + half, 1) for x in places)
        case "black":
            panel = box(rect.left() + 1.5, y - half + 1.5, rect.right() - 1.5, y + half - 1.5, 1.5)
            return stroke(panel, half * 0.27)
