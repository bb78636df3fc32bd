"""A turn at a glance, as the log and the players' panels show it."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ttr_qt.engine import Card
from ttr_qt.table.room import Color
from ttr_qt.ui.art.cards import CARD_RATIO, paint_train_card
from ttr_qt.ui.art.colors import card_color
from ttr_qt.ui.art.pieces import paint_station
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import RIGHT, around, plate, text_width, write

_TYPE, _SIGN = 11, 13


@dataclass(frozen=True)
class Gist:
    """Only what everyone saw."""

    kind: Literal["cards", "route", "tunnel", "turned back", "station", "tickets", "other"]
    words: str = ""
    cards: tuple[Card | None, ...] = ()
    """None is one from the deck."""
    points: int = 0


def paint_gist(painter: QPainter, line: QRectF, gist: Gist, color: Color, ink: QColor) -> None:
    line = QRectF(line)
    for card in gist.cards:
        face = QRectF(line.left(), line.top(), line.height() * CARD_RATIO, line.height())
        _paint_card(painter, face, card)
        line.setLeft(face.right() + 3)
    sign = QRectF(line.left(), line.top(), _SIGN, line.height())
    if gist.kind == "station":
        paint_station(painter, sign, color)
    elif gist.kind == "tickets":
        paint_stub(painter, sign, ink)
    elif gist.kind in ("tunnel", "turned back"):
        _paint_tunnel(painter, sign, ink, barred=gist.kind == "turned back")
    if gist.kind not in ("cards", "route", "other"):
        line.setLeft(sign.right() + 3)
    if gist.points:
        points = f"+{gist.points}"
        write(painter, line, points, "label", _TYPE, ink, RIGHT)
        line.setRight(line.right() - text_width(points, "label", _TYPE) - 3)
    write(painter, line, gist.words, "body", _TYPE, ink)
    if gist.kind == "turned back":
        struck = min(line.width(), text_width(gist.words, "body", _TYPE))
        painter.fillRect(QRectF(line.left(), line.center().y() + 0.5, struck, 0.8), ink)


def paint_stub(painter: QPainter, rect: QRectF, ink: QColor) -> None:
    """The sign for tickets."""
    stub = around(rect.center(), 12, 8.5)
    plate(painter, stub, None, ink, radius=1.5, line=1.1)
    painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
    painter.drawLine(stub.topRight() - QPointF(4, 0), stub.bottomRight() - QPointF(4, 0))


def _paint_card(painter: QPainter, face: QRectF, card: Card | None) -> None:
    """A card's picture cannot be made out at this size, so it bears only its symbol."""
    if card is None:
        paint_train_card(painter, face, None)
        return
    color, side = card_color(card), face.height() * 0.72
    plate(painter, face, color, theme.faded(theme.PAPER_LIGHT, 0.8), radius=2, line=0.8)
    paint_symbol(painter, around(face.center(), side, side), card, theme.ink_on(color))


def _paint_tunnel(painter: QPainter, rect: QRectF, ink: QColor, *, barred: bool) -> None:
    mouth = around(rect.center(), 12, 11)
    path = QPainterPath(mouth.bottomLeft())
    path.arcTo(mouth, 180, -180)
    path.lineTo(mouth.bottomRight())
    if barred:
        cross = around(mouth.center() + QPointF(0, 1.7), 5, 5)
        for start, end in ((cross.topLeft(), cross.bottomRight()), (cross.topRight(), cross.bottomLeft())):
            path.moveTo(start)
            path.lineTo(end)
    painter.strokePath(path, QPen(ink, 1.3, c=Qt.PenCapStyle.RoundCap))
