"""A player's tickets, laid out side by side."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from ttr_qt.atlas import Map
from ttr_qt.ui.art.cards import TICKET_RATIO, paint_ticket
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import around, plate, write_wrapped
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.results.stage import paint_mark

_SPACE = 5


def ticket_places(room: QRectF, count: int, widest: float) -> list[QRectF]:
    """As large as they can be, in rows from the top left."""

    def width(across: int) -> float:
        down = math.ceil(count / across)
        tallest = (room.height() + _SPACE) / down - _SPACE
        return min(widest, (room.width() + _SPACE) / across - _SPACE, tallest * TICKET_RATIO)

    if not count:
        return []
    # One full row looks tidier than two ragged ones, and is worth a little size.
    best = max(map(width, range(1, count + 1)))
    across = next(across for across in range(count, 0, -1) if width(across) >= 0.8 * best)
    w, h = width(across), width(across) / TICKET_RATIO
    return [
        QRectF(room.left() + index % across * (w + _SPACE), room.top() + index // across * (h + _SPACE), w, h)
        for index in range(count)
    ]


def paint_punch(painter: QPainter, ticket: QRectF, *, done: bool) -> None:
    """On the corner of the little map, which holds neither a name nor the points."""
    size = min(22.0, ticket.height() * 0.3)
    spot = around(ticket.bottomLeft() + QPointF(size, -size) * 0.5, size, size)
    plate(painter, spot, theme.GOOD if done else theme.ALERT, theme.PAPER_LIGHT, radius=size / 2, line=1.3)
    paint_mark(painter, spot, done=done)


class Rack(Painted):
    pointed = Signal(object)
    """The ticket under the pointer, or None."""

    def __init__(self, page: Screen) -> None:
        super().__init__(page)
        self.tickets: Sequence[int] = ()
        self._done: Collection[int] = ()
        self._map: Map | None = None
        self._empty = ""
        self.setMouseTracking(True)

    def show_tickets(self, game_map: Map, tickets: Sequence[int], done: Collection[int], empty: str) -> None:
        """`empty` is what to say when there are none."""
        self._map, self.tickets, self._done, self._empty = game_map, tickets, done, empty
        board = game_map.board
        titles = [
            (tr("{ticket}, completed") if each in done else "{ticket}").format(
                ticket=board.title(board.tickets[each])
            )
            for each in tickets
        ]
        self.setAccessibleName(tr("Tickets: {tickets}").format(tickets="; ".join(titles) or empty))
        self.pointed.emit(None)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._map is None or not self.tickets:
            write_wrapped(painter, rect, self._empty, "body", 14, theme.ON_PANEL_SOFT)
            return
        for ticket, place in self._places():
            paint_ticket(painter, place, self._map, ticket)
            if ticket in self._done:
                paint_punch(painter, place, done=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position() / scale_of(self).unit
        self.pointed.emit(next((ticket for ticket, place in self._places() if place.contains(point)), None))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def _places(self) -> list[tuple[int, QRectF]]:
        places = ticket_places(scale_of(self).measure(self.rect()), len(self.tickets), 170)
        return list(zip(self.tickets, places, strict=True))
