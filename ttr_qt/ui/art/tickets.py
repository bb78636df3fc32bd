"""The two sides of a destination ticket."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QPolygonF, QTransform

from ttr_qt.atlas import Map
from ttr_qt.ui.art.easel import GILT, IVORY, OUTLINE, Easel
from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.art.stock import PICTURE, blank, clipped, frame, winged_wheel
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.language import city_words, tr

_CHART = QRectF(5, 38, 108, 57)
_MARGIN = 3
_BUFF, LONG_BLUE, CLARET = QColor("#ecd5a0"), QColor("#27528c"), QColor("#7c2a24")
_SEA, _LAND, _COAST, _RAILWAY = QColor("#a7c6c4"), QColor("#f8eed2"), QColor("#6b6a55"), QColor("#d2bd8e")


def face(game_map: Map, index: int, e: Easel) -> None:
    board = game_map.board
    ticket = board.tickets[index]
    long = ticket.kind == "long"
    stock, ink, trim = (LONG_BLUE, IVORY, GILT) if long else (_BUFF, theme.INK, CLARET)
    blank(e, stock)
    for city, top in ((ticket.a, 6.5), (ticket.b, 22)):
        e.letter(city_words(board.cities[city].name), theme.font("label", 64), QRectF(8, top, 140, 11), ink)
    with clipped(e, _CHART):
        _chart(e, game_map, ticket.a, ticket.b)
    frame(e, mixed(stock, OUTLINE, 0.65), _CHART)
    for hole in range(40, 96, 6):
        e.disc(117, hole, 0.9, mixed(stock, OUTLINE, 0.5), None)
    e.disc(136, 66.5, 15.5, IVORY if long else CLARET, trim, 1.2)
    points_ink = LONG_BLUE.darker(140) if long else IVORY
    e.letter(str(ticket.points), theme.font("heading", 64), QRectF(124.5, 58.5, 23, 16), points_ink)
    for y in (43.5, 89.5):
        if long:
            # The stars tell a long ticket from the others without its colour.
            for x in (126, 136, 146):
                e.shape(f"M {x} {y - 5} Q {x} {y} {x + 5} {y} Q {x} {y} {x} {y + 5} "
                        f"Q {x} {y} {x - 5} {y} Q {x} {y} {x} {y - 5}", trim, None)  # fmt: skip
        else:
            e.stroke(f"M 124 {y} L 148 {y}", trim, 0.7)
            e.shape(f"M 132 {y} L 136 {y - 2.4} 140 {y} 136 {y + 2.4} Z", trim, None)


def back(e: Easel) -> None:
    blank(e, _BUFF)
    with clipped(e, PICTURE):
        e.box(0, 0, 156, 100, CLARET, edge=None)
        for radius in range(8, 96, 7):
            e.disc(78, 42, radius, None, theme.faded(GILT, 0.22), 0.6)
    e.box(10, 10, 136, 80, None, 3, GILT, 1)
    e.disc(78, 42, 22, CLARET.darker(135), GILT, 1.2)
    e.painter.save()
    e.painter.translate(78, 42)
    for reach, turn in ((18, 45), (28, 0)):
        e.painter.save()
        e.painter.rotate(turn)
        for _ in range(4):
            e.shape(f"M 0 0 L -4.5 -4.5 0 {-reach} Z", IVORY, weight=0.4)
            e.shape(f"M 0 0 L 4.5 -4.5 0 {-reach} Z", theme.BRASS, weight=0.4)
            e.painter.rotate(90)
        e.painter.restore()
    e.painter.restore()
    for x in (32, 124):
        winged_wheel(e, QPointF(x, 44), 0.34, GILT, CLARET)
    word = tr("Tickets").upper()
    e.letter(word, theme.font("heading", 64), QRectF(24, 73.5, 108, 11), IVORY)
    frame(e, CLARET.darker(170))


def _chart(e: Easel, game_map: Map, a: int, b: int) -> None:
    geometry = game_map.geometry
    start, end = QPointF(*geometry.cities[a]), QPointF(*geometry.cities[b])
    to_chart = _framing(QRectF(start, end).normalized(), *geometry.size)
    land, railways = outlines(game_map)
    e.box(0, 0, 156, 100, _SEA, edge=None)
    # Hairlines, since stroking a whole coast with any wider pen takes ten times as long.
    depth = min(1.0, 0.5 * math.hypot(e.painter.transform().m11(), e.painter.transform().m12()))
    for path, fill, ink in ((land, QBrush(_LAND), _COAST), (railways, QBrush(), _RAILWAY)):
        e.painter.setBrush(fill)
        e.painter.setPen(QPen(theme.faded(ink, depth), 0))
        e.painter.drawPath(to_chart.map(path))
    start, end = to_chart.map(start), to_chart.map(end)
    bow = QPointF((end - start).y(), -(end - start).x()) * (0.14 if end.x() > start.x() else -0.14)
    journey = QPainterPath(start)
    journey.quadTo((start + end) / 2 + bow, end)
    e.shape(journey, None, IVORY, 4)
    e.shape(journey, None, theme.INK, 2)
    for city in (start, end):
        e.disc(city.x(), city.y(), 5, IVORY, theme.INK, 0.9)
        e.disc(city.x(), city.y(), 3.3, theme.ALERT, None)


def _framing(journey: QRectF, width: float, height: float) -> QTransform:
    """Shows both cities, and enough of the board around them to know where they are."""
    scale = min(
        _CHART.width() / (0.62 * width),
        (_CHART.width() - 18) / max(journey.width(), 0.1),
        (_CHART.height() - 16) / max(journey.height(), 0.1),
    )
    # The coast ends a little past the board, so a tall journey's map is widened to fill the frame.
    across = min(max(scale, _CHART.width() / (width + 2 * _MARGIN)), 1.4 * scale)

    def middle(wanted: float, seen: float, whole: float) -> float:
        overhang = min(6 / scale, _MARGIN)
        low, high = seen / 2 - overhang, whole - seen / 2 + overhang
        return whole / 2 if low > high else min(max(wanted, low), high)

    x = middle(journey.center().x(), _CHART.width() / across, width)
    y = middle(journey.center().y(), _CHART.height() / scale, height)
    centre = _CHART.center()
    return QTransform().translate(centre.x(), centre.y()).scale(across, scale).translate(-x, -y)


@lru_cache(maxsize=2)
def outlines(game_map: Map) -> tuple[QPainterPath, QPainterPath]:
    land, railways = QPainterPath(), QPainterPath()
    land.setFillRule(Qt.FillRule.OddEvenFill)
    for shore in game_map.geometry.land:
        land.addPolygon(QPolygonF([QPointF(*point) for point in shore]))
        land.closeSubpath()
    for track in game_map.geometry.tracks:
        railways.addPolygon(QPolygonF([QPointF(*point) for point in track]))
    return land, railways
