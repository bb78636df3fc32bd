"""Train cards and tickets."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from ttr_qt.atlas import Map
from ttr_qt.engine import COLORS, LOCOMOTIVE, Card
from ttr_qt.ui.art import tickets
from ttr_qt.ui.art.colors import card_color
from ttr_qt.ui.art.easel import GILT, IVORY, OUTLINE, Easel
from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.art.prints import RATIO, paint_print
from ttr_qt.ui.art.stock import PICTURE, blank, clipped, frame, winged_wheel
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.art.wagons import ROLLING_STOCK
from ttr_qt.ui.kit import theme

CARD_RATIO = TICKET_RATIO = RATIO
"""Width over height."""

_RAIL = 85
_RAINBOW = (Card.PINK, Card.RED, Card.ORANGE, Card.YELLOW, Card.GREEN, Card.BLUE)


def paint_train_card(
    painter: QPainter, rect: QRectF | QRect, card: Card | None, *, moving: bool = False
) -> None:
    """None is the back. Say `moving` while its size changes from frame to frame."""
    paint_print(painter, rect, f"card {card}", _back if card is None else partial(_face, card), moving)


def paint_ticket(painter: QPainter, rect: QRectF | QRect, game_map: Map, ticket: int | None) -> None:
    """None is the back."""
    if ticket is None:
        paint_print(painter, rect, "ticket back", tickets.back)
    else:
        # One index stands for different tickets in a map's different sets.
        name = f"ticket {hash(game_map.source)} {game_map.board.tickets[ticket]}"
        paint_print(painter, rect, name, partial(tickets.face, game_map, ticket))


def _face(card: Card, e: Easel) -> None:
    color = card_color(card)
    blank(e, IVORY)
    with clipped(e, PICTURE):
        if card is LOCOMOTIVE:
            bands = [mixed(card_color(each), IVORY, 0.12) for each in _RAINBOW]
            e.rays(78, _RAIL, 120, bands * 3)
            e.disc(78, _RAIL, 52, theme.faded(IVORY, 0.5), None)
            e.disc(78, _RAIL, 44, theme.faded(IVORY, 0.6), None)
        else:
            _sky(e, color, QColor("#c9c4b8") if card is Card.WHITE else IVORY)
        _line(e, mixed(color, OUTLINE, 0.1 if card is Card.WHITE else 0.3))
        e.painter.translate(15, _RAIL - 63)
        e.painter.scale(1.05, 1.05)
        ROLLING_STOCK[card](e)
    frame(e, mixed(color, OUTLINE, 0.55))
    _roundel(e, card, color)


def _sky(e: Easel, color: QColor, light: QColor) -> None:
    e.box(0, 0, 156, 100, color, edge=None)
    e.rays(78, _RAIL, 120, [None, theme.faded(light, 0.17)] * 12 + [None])
    for radius in (70, 63):
        e.disc(78, _RAIL, radius, theme.faded(light, 0.2), None)
    hills = "M 0 68 Q 12 56 26 66 Q 60 80 100 70 Q 126 66 140 58 Q 149 54 156 62 L 156 100 0 100 Z"
    e.shape(hills, theme.faded(OUTLINE, 0.12), None)


def _line(e: Easel, ballast: QColor) -> None:
    e.box(0, _RAIL, 156, 20, ballast, edge=None)
    for x in range(3, 156, 9):
        e.box(x, _RAIL + 1.5, 5, 2.6, theme.faded(OUTLINE, 0.6), 0.5, None)
    e.box(-1, _RAIL, 158, 1.7, QColor("#d8d3c4"), weight=0.5)


def _roundel(e: Easel, card: Card, color: QColor) -> None:
    dark = mixed(color, OUTLINE, 0.8 if card in (Card.WHITE, Card.YELLOW, LOCOMOTIVE) else 0.45)
    e.disc(19, 19, 16, IVORY, dark, 1)
    e.disc(19, 19, 14, None, theme.BRASS, 0.6)
    half = 9.5 if card in COLORS else 11.5
    paint_symbol(e.painter, QRectF(19 - half, 19 - half, 2 * half, 2 * half), card, dark)


def _back(e: Easel) -> None:
    blank(e, IVORY)
    with clipped(e, PICTURE):
        e.box(0, 0, 156, 100, theme.PANEL, edge=None)
        # Qt strokes lines that cross far more slowly than each way on its own.
        for top, foot in ((0, 100), (100, 0)):
            lines = "".join(f"M {x + top} 0 L {x + foot} 100 " for x in range(-104, 160, 12))
            e.stroke(lines, theme.faded(theme.BRASS, 0.32), 0.6)
    e.box(10, 10, 136, 80, None, 3, theme.BRASS, 1.2)
    for x in (10, 146):
        for y in (10, 90):
            e.disc(x, y, 3, GILT, theme.PANEL, 1)
    lozenge = "M 14 50 Q 50 16 78 15 Q 106 16 142 50 Q 106 84 78 85 Q 50 84 14 50 Z"
    e.shape(lozenge, theme.PANEL_DARK, GILT, 1.2)
    winged_wheel(e, QPointF(78, 54), 1, GILT, theme.PANEL_DARK)
    frame(e, theme.PANEL_DARK)
