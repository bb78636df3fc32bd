"""The rulebook's diagrams: a corner of the real board, with the cards that go with it."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import Card
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Color
from ttr_qt.ui.art.cards import CARD_RATIO, paint_ticket, paint_train_card
from ttr_qt.ui.board.excerpt import Excerpt
from ttr_qt.ui.board.picture import FINE, Picture
from ttr_qt.ui.board.pieces import Pieces
from ttr_qt.ui.kit import theme

_HEIGHT = 250
_CAPTION = 24


@dataclass(frozen=True)
class Example:
    """A captioned row of train cards (None is face down), or a ticket, or the card of a bonus."""

    caption: str
    cards: tuple[Card | None, ...] = ()
    ticket: tuple[str, str] | None = None
    bonus: Callable[[QPainter, QRectF, Map], None] | None = None


@dataclass(frozen=True)
class Diagram:
    """Cities are ids on the Europe map. A train runs through its cities in turn."""

    cities: tuple[str, ...]
    examples: tuple[Example, ...]
    trains: tuple[tuple[Color, tuple[str, ...]], ...] = ()
    station: tuple[Color, str] | None = None


class DiagramView(QWidget):
    def __init__(self, played: Map) -> None:
        """The cards of the bonuses bear the points of the map that is `played`."""
        super().__init__()
        self._map = load_map("europe")
        self._played = played
        self._diagram = Diagram((), ())
        self._excerpt: Excerpt | None = None
        self.setFixedHeight(_HEIGHT)

    def show_diagram(self, diagram: Diagram) -> None:
        if self._excerpt:
            self._excerpt.discard()
        self._diagram = diagram
        self._excerpt = self._corner(diagram) if diagram.cities else None
        self.setAccessibleName(". ".join(example.caption for example in diagram.examples))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        unit = self.height() / _HEIGHT
        painter.scale(unit, unit)
        whole = QRectF(1, 1, self.width() / unit - 2, _HEIGHT - 2)
        frame = QPainterPath()
        frame.addRoundedRect(whole, 7, 7)
        painter.setRenderHints(FINE)
        painter.fillPath(frame, theme.PANEL)
        split = round(whole.width() * 0.58) if self._diagram.cities else 0
        if self._excerpt:
            painter.save()
            painter.setClipPath(frame)
            self._excerpt.paint_in(painter, QRectF(0, 0, split, _HEIGHT))
            painter.restore()
        height = (_HEIGHT - 12) / max(1, len(self._diagram.examples))
        for index, example in enumerate(self._diagram.examples):
            self._paint_hand(
                painter, QRectF(split + 14, 6 + index * height, whole.width() - split - 28, height), example
            )
        painter.strokePath(frame, QPen(theme.BRASS_DARK, 2))

    def _corner(self, diagram: Diagram) -> Excerpt:
        board, picture = self._map.board, Picture(self._map)
        picture.pieces = Pieces(
            trains={
                board.between(board.city(a), board.city(b))[0]: color
                for color, cities in diagram.trains
                for a, b in pairwise(cities)
            },
            stations={board.city(diagram.station[1]): (diagram.station[0],)} if diagram.station else {},
        )
        places = [QPointF(*self._map.geometry.cities[board.city(city)]) for city in diagram.cities]
        wanted = QPolygonF(places).boundingRect().adjusted(-1.2, -0.7, 1.2, 0.7)
        for city in diagram.cities:
            wanted |= picture.survey.labels[board.city(city)].adjusted(-0.2, -0.2, 0.2, 0.2)
        return Excerpt(picture, wanted, self)

    def _paint_hand(self, painter: QPainter, area: QRectF, example: Example) -> None:
        count = max(1, len(example.cards))
        showing = 0.55 if self._diagram.cities else 1.05
        width = int(
            min((area.height() - _CAPTION - 8) * CARD_RATIO, area.width() / (1 + showing * (count - 1)), 220)
        )
        height = width / CARD_RATIO
        step = min(width + 6, (area.width() - width) / max(1, count - 1))
        top = area.center().y() - (height + _CAPTION) / 2
        painter.setFont(theme.font("label", 14))
        painter.setPen(theme.BRASS_LIGHT)
        painter.drawText(
            QRectF(area.x(), top, area.width(), _CAPTION - 2), Qt.AlignmentFlag.AlignCenter, example.caption
        )
        first = QRectF(
            round(area.center().x() - (width + step * (count - 1)) / 2), round(top + _CAPTION), width, height
        )
        for index, card in enumerate(example.cards):
            paint_train_card(painter, first.translated(round(index * step), 0), card)
        if example.bonus:
            example.bonus(painter, first, self._played)
        if example.ticket is not None:
            board = self._map.board
            ends = set(map(board.city, example.ticket))
            ticket = next(index for index, each in enumerate(board.tickets) if {each.a, each.b} == ends)
            paint_ticket(painter, first, self._map, ticket)
