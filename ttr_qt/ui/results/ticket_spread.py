"""A player's tickets, laid out side by side."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from ttr_qt.atlas import Map
from ttr_qt.ui.art.cards import TICKET_RATIO, paint_ticket
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import around, grown, paint_tick, plate
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.kit.scale import scale_of

_SPACE = 5
_WIDEST = 160


class TicketSpread(Painted):
    pointed = Signal(object)
    """The ticket under the pointer, or None."""

    def __init__(self, game_map: Map) -> None:
        super().__init__()
        self._map = game_map
        self._tickets: Sequence[int] = ()
        self._done: Collection[int] | None = None
        self.setMouseTracking(True)

    def show_tickets(
        self, game_map: Map, tickets: Sequence[int], done: Collection[int] | None = None
    ) -> None:
        """Given those that are `done`, each is punched with a tick or a cross."""
        self._map, self._tickets, self._done, board = game_map, tickets, done, game_map.board
        titles = (
            (tr("{ticket}, completed") if each in (done or ()) else "{ticket}").format(
                ticket=worded(board.title(board.tickets[each]))
            )
            for each in tickets
        )
        self.setAccessibleName(tr("Tickets: {tickets}").format(tickets="; ".join(titles)))
        self.pointed.emit(None)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for ticket, place in self._places():
            paint_ticket(painter, place, self._map, ticket)
            if self._done is not None:
                _paint_punch(painter, place, done=ticket in self._done)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position() / scale_of(self).unit
        self.pointed.emit(next((ticket for ticket, place in self._places() if place.contains(point)), None))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def _places(self) -> list[tuple[int, QRectF]]:
        places = _arranged(scale_of(self).measure(self.rect()).adjusted(14, 0, -12, -8), len(self._tickets))
        return list(zip(self._tickets, places, strict=True))


def _arranged(room: QRectF, count: int) -> list[QRectF]:
    """As large as they can be, in rows from the top left."""

    def width(across: int) -> float:
        down = math.ceil(count / across)
        tallest = (room.height() + _SPACE) / down - _SPACE
        return min(_WIDEST, (room.width() + _SPACE) / across - _SPACE, tallest * TICKET_RATIO)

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


def _paint_punch(painter: QPainter, ticket: QRectF, *, done: bool) -> None:
    """On the corner of the little map, which holds neither a name nor the points."""
    size = min(22.0, ticket.height() * 0.3)
    spot = around(ticket.bottomLeft() + QPointF(size, -size) * 0.5, size, size)
    plate(painter, spot, theme.GOOD if done else theme.ALERT, theme.PAPER_LIGHT, radius=size / 2, line=1.3)
    paint_mark(painter, spot, done=done)


def paint_mark(painter: QPainter, rect: QRectF, *, done: bool) -> None:
    """A tick or a cross, for a dark ground."""
    if done:
        paint_tick(painter, rect, theme.PAPER_LIGHT)
        return
    cross = grown(rect, -rect.width() * 0.31)
    painter.setPen(QPen(theme.PAPER_LIGHT, rect.width() * 0.15, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(cross.topLeft(), cross.bottomRight())
    painter.drawLine(cross.topRight(), cross.bottomLeft())
