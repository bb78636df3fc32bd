"""The tickets that you hold, and how each one stands."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import Board, View
from ttr_qt.engine.journeys import (
    TicketStatus,
    cars_needed,
    path_along,
    path_by_stations,
    path_within_cars,
    ticket_status,
    usable_routes,
)
from ttr_qt.engine.plan import Plan
from ttr_qt.ui.art.cards import TICKET_RATIO, paint_ticket
from ttr_qt.ui.art.flags import paint_flag
from ttr_qt.ui.kit import Label, plain_tooltip, theme
from ttr_qt.ui.kit.drawing import (
    CENTER,
    around,
    grown,
    paint_tick,
    plate,
    width_at,
    wrapped_height,
    write,
    write_wrapped,
)
from ttr_qt.ui.kit.language import city_words, tr, worded
from ttr_qt.ui.kit.lists import PointingList
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.table.columns import HEADING, Column
from ttr_qt.ui.words import points_words

_LOWEST, _ROOMY, _WHOLE, _HIGHEST = 26, 44, 68, 84
"""Heights of a row: with more room it gains a line about how it stands, and then the ticket's own picture."""
DONE = (TicketStatus.DONE, TicketStatus.DONE_BY_STATION)
_LONG_PAPER = QColor("#cfdfe8")
_WARNING = QColor("#a8560c")


@dataclass(frozen=True)
class TicketState:
    """`path` is the way that joins the ticket's cities, or the plan's if the cars allow, or the shortest."""

    ticket: int
    status: TicketStatus
    path: tuple[int, ...]
    cars: int
    stations: int = 0
    """How many more it needs."""

    @classmethod
    def of(cls, view: View, ticket: int, plan: Plan | None = None, *, aided: bool = True) -> "TicketState":
        """Unless `aided`, it tells only whether the ticket is done."""
        status = ticket_status(view, ticket)
        if status in DONE:
            routes = view.me.routes if status is TicketStatus.DONE else usable_routes(view)
            return cls(ticket, status, path_along(view.board, routes, ticket) or (), 0)
        if not aided:
            return cls(ticket, TicketStatus.OPEN, (), 0)
        if status is TicketStatus.NEEDS_STATION:
            count, way = path_by_stations(view, ticket) or (1, ())
            return cls(ticket, status, way, 0, count)
        if status is TicketStatus.BLOCKED:
            return cls(ticket, status, (), 0)
        path = path_within_cars(view, ticket, plan.paths.get(ticket) if plan else None) or ()
        return cls(ticket, status, path, cars_needed(view, path))

    @property
    def done(self) -> bool:
        return self.status in DONE

    @property
    def words(self) -> str:
        return {
            TicketStatus.DONE: tr("Done", meaning="a ticket"),
            TicketStatus.DONE_BY_STATION: tr("Done, by station"),
            TicketStatus.OPEN: tr("%n [car|cars] to go", n=self.cars)
            if self.cars
            else tr("Open", meaning="a ticket that can still be done"),
            TicketStatus.NEEDS_STATION: tr("Needs [a|%n] [station|stations]", n=self.stations),
            TicketStatus.BLOCKED: tr("Out of reach"),
        }[self.status]

    @property
    def ink(self) -> QColor:
        troubled = {TicketStatus.NEEDS_STATION: _WARNING, TicketStatus.BLOCKED: theme.ALERT}
        return theme.GOOD if self.done else troubled.get(self.status, theme.INK_SOFT)

    def spelled_out(self, board: Board) -> str:
        ticket = board.tickets[self.ticket]
        return f"{worded(board.title(ticket))}, {points_words(ticket.points)}: {self.words}"


class GlobetrotterLine(Label):
    """A reminder of the bonus. Rivals' tickets are secret, so it cannot say who leads."""

    def __init__(self, board: Board) -> None:
        points = board.terms.globetrotter_points
        brief = tr("Most completed: +{points}").format(points=points)
        super().__init__(brief, "label", 11, tone="accent", elide=True, centered=True)
        full = tr(
            "The Globetrotter: whoever completes the most tickets gets %n more [point|points].", n=points
        )
        self.setToolTip(plain_tooltip(full))
        self.setAccessibleDescription(full)
        self.setFixedHeight(HEADING)


class HeldTickets(Column):
    """Unfinished tickets come first."""

    pointed_at = Signal(object)
    """With a Standing, or None."""
    clicked = Signal(object)

    def __init__(self, game_map: Map, parent: QWidget) -> None:
        self.list = PointingList(tr("Your tickets"))
        bonus = [GlobetrotterLine(game_map.board)] if game_map.board.terms.globetrotter_points else []
        super().__init__(parent, tr("Your tickets"), *bonus, self.list)
        self._above_list = HEADING * (1 + len(bonus))
        self.map = game_map
        self.standings: list[TicketState] = []
        self.flags: Mapping[int, int] = {}
        self._plan: Plan | None = None
        self._aided = True
        self._basis: object = None
        self.list.setItemDelegate(_Stub(self))
        self.list.clicked.connect(lambda index: self.clicked.emit(self.standings[index.row()]))
        self.list.pointed_at.connect(
            lambda row: self.pointed_at.emit(self.standings[row] if row >= 0 else None)
        )

    def go_by(self, plan: Plan | None, flags: Mapping[int, int], *, aided: bool) -> None:
        """From the next `show_tickets` on."""
        self._plan, self.flags, self._aided = plan, flags, aided

    def show_tickets(self, view: View, tickets: tuple[int, ...], title: str) -> None:
        built = [(player.routes, player.stations) for player in view.players]
        basis = title, view.seat, tickets, built, self._plan, self._aided
        if basis == self._basis:
            return
        self._basis = basis
        standings = [TicketState.of(view, ticket, self._plan, aided=self._aided) for ticket in tickets]
        standings.sort(key=lambda each: each.done)
        done = tr("{done} of {all} done").format(
            done=sum(each.done for each in standings), all=len(standings)
        )
        self.heading.say(title, done if standings and tickets == view.tickets else "")
        self.list.setAccessibleName(title)
        if standings == self.standings:
            return
        self.standings = standings
        row = self.list.currentRow()
        self.list.clear()
        for standing in self.standings:
            QListWidgetItem(standing.spelled_out(self.map.board), self.list)
        self.list.setCurrentRow(min(row, len(standings) - 1))
        self._share_height()
        self.pointed_at.emit(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        room = scale_of(self).measure(self.rect()).height() - self._above_list - 1
        height = min(_HIGHEST, max(_LOWEST, room / max(1, len(self.standings))))
        for row, standing in enumerate(self.standings):
            self.list.item(row).setToolTip(plain_tooltip(standing.words) if height < _ROOMY else "")
            self.list.item(row).setSizeHint(QSize(1, int(height * scale_of(self).unit)))


class _Stub(QStyledItemDelegate):
    """A ticket and how it stands; in a crowd, just its cities, and its points on a torn-off end."""

    def __init__(self, held: HeldTickets) -> None:
        super().__init__(held)
        self._held = held

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        held = self._held
        standing = held.standings[index.row()]
        room = scale_of(held).measure(option.rect)
        gap = 2 if room.height() >= _ROOMY else 1
        rect = room.adjusted(3, gap, -3, -gap)
        long = held.map.board.tickets[standing.ticket].kind == "long"
        painter.save()
        scale_of(held).prepare(painter)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            plate(painter, grown(rect, 1.5), theme.BRASS_LIGHT, radius=5)
        plate(painter, rect, _LONG_PAPER if long else theme.PAPER, theme.BRASS_DARK, radius=4)
        if room.height() >= _WHOLE:
            self._paint_whole(painter, rect, standing)
        else:
            self._paint_stub(painter, rect, standing, roomy=room.height() >= _ROOMY)
        painter.restore()

    def _paint_whole(self, painter: QPainter, rect: QRectF, standing: TicketState) -> None:
        words = (word for each in self._held.standings for word in each.words.split(" "))
        longest = max(width_at(word, "label", 10) for word in words)
        width = min(rect.height() * TICKET_RATIO, rect.width() - max(48, longest + 7))
        face = around(QPointF(rect.left() + width / 2, rect.center().y()), width, width / TICKET_RATIO)
        paint_ticket(painter, face, self._held.map, standing.ticket)
        across = rect.right() - face.right() - 6
        height = max(28, wrapped_height(standing.words, theme.font("label", 10), across))
        side = around(QPointF(face.right() + 3 + across / 2, rect.center().y() + 12), across, height)
        self._paint_sign(painter, QPointF(side.center().x(), side.top() - 13), 22, standing)
        write_wrapped(painter, side, standing.words, "label", 10, standing.ink)

    def _paint_stub(self, painter: QPainter, rect: QRectF, standing: TicketState, *, roomy: bool) -> None:
        board = self._held.map.board
        ticket = board.tickets[standing.ticket]
        end = QRectF(rect.right() - 30, rect.top(), 30, rect.height())
        painter.setPen(QPen(theme.faded(theme.INK, 0.45), 1, Qt.PenStyle.DotLine))
        painter.drawLine(end.topLeft() + QPointF(0, 2), end.bottomLeft() - QPointF(0, 2))
        write(
            painter,
            end,
            str(ticket.points),
            "display",
            18,
            theme.GOOD if standing.done else theme.INK,
            CENTER,
        )
        self._paint_sign(painter, QPointF(rect.left() + 14, rect.center().y()), 18, standing)
        lines = 3 if roomy else 2
        pitch = min(15, (rect.height() - 1) / lines)
        line = QRectF(rect.left() + 28, rect.center().y() - pitch * lines / 2, rect.width() - 62, pitch)
        for city in (ticket.a, ticket.b):
            write(
                painter,
                line,
                city_words(board.cities[city].name),
                "label",
                int(min(13, pitch - 0.5)),
                theme.INK,
            )
            line.translate(0, pitch)
        if roomy:
            write(painter, line, standing.words, "body", 11, standing.ink)

    def _paint_sign(self, painter: QPainter, middle: QPointF, size: float, standing: TicketState) -> None:
        """Its flag, while that stands on the board. Any trouble is then shown in little."""
        flag = self._held.flags.get(standing.ticket)
        if flag is None or standing.done:
            _paint_status(painter, around(middle, size, size), standing)
            return
        paint_flag(painter, around(middle, size + 2, size + 2), flag)
        if standing.status is not TicketStatus.OPEN:
            painter.save()
            painter.translate(middle + QPointF(size, size) * 0.38)
            painter.scale(0.62, 0.62)
            _paint_status(painter, around(QPointF(), 18, 18), standing)
            painter.restore()


def _paint_status(painter: QPainter, rect: QRectF, standing: TicketState) -> None:
    """A tick, the cars to go, or a warning: the shapes differ, and not only the colours."""
    if standing.status is TicketStatus.OPEN:
        plate(painter, rect, theme.PAPER_LIGHT, standing.ink, radius=rect.width() / 2)
        write(painter, rect, str(standing.cars or "…"), "label", int(rect.height() * 0.6), theme.INK, CENTER)
    elif standing.done:
        plate(painter, rect, standing.ink, radius=rect.width() / 2)
        paint_tick(painter, rect, theme.PAPER_LIGHT)
    elif standing.status is TicketStatus.NEEDS_STATION:
        corners = ((0, -10), (9, -2), (9, 8), (-9, 8), (-9, -2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(standing.ink)
        painter.drawPolygon([rect.center() + QPointF(x, y) for x, y in corners])
        write(painter, rect, "!", "heading", 12, theme.PAPER_LIGHT, CENTER)
    else:
        plate(painter, rect, standing.ink, radius=3)
        write(painter, rect, "×", "heading", 16, theme.PAPER_LIGHT, CENTER)
