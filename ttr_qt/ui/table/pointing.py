"""What lights up, and what is said, as the mouse or the keyboard moves over things."""

from functools import partial

from PySide6.QtGui import QColor

from ttr_qt.engine import route_refusal
from ttr_qt.table.room import Place
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.table.playback import Playback
from ttr_qt.ui.table.players import longest_of
from ttr_qt.ui.table.tickets import Standing
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import refusal_words, route_words

_TICKET_COLORS = {"ticket": QColor("#e0338f"), "pins": QColor("#0aa5c2")}


class Pointers:
    def __init__(self, desk: TableView, playback: Playback) -> None:
        self._desk = desk
        self._playback = playback
        self.places: tuple[Place, ...] = ()
        desk.board.route_hovered.connect(self._route)
        desk.tickets.list.pointed_at.connect(self._ticket)
        desk.tickets.pins_changed.connect(self._pins)
        desk.log.list.pointed_at.connect(self._line)
        desk.log.list.clicked.connect(lambda index: desk.board.reveal(desk.log.lines[index.row()].cities))
        for seat, plate in enumerate(desk.players):
            plate.pointed_at.connect(partial(self._player, seat))

    def _route(self, route: int) -> None:
        view, desk = self._playback.shown, self._desk
        if route < 0 or desk.page(PaymentPopup):
            desk.tip.dismiss()
            return
        track, owner = view.board.routes[route], view.owner(route)
        text = route_words(view.board, route)
        if owner is not None:
            text = tr("Claimed by {name}").format(name=self.places[owner].name)
        elif view.seat is not None and (why := route_refusal(view, route)):
            text += f"\n{refusal_words(why)}"
        desk.point_out((track.a, track.b), view.board.title(track), text)

    def _ticket(self, row: int) -> None:
        self._light("ticket", self._desk.tickets.standings[row : row + 1] if row >= 0 else [])

    def _pins(self) -> None:
        self._ticket(-1)
        self._light("pins", self._desk.tickets.pinned)

    def _light(self, key: str, standings: list[Standing]) -> None:
        tickets = [self._desk.map.board.tickets[each.ticket] for each in standings]
        self._desk.board.highlight(
            key,
            routes=[route for each in standings for route in each.path],
            cities=[city for ticket in tickets for city in (ticket.a, ticket.b)],
            color=_TICKET_COLORS[key],
        )

    def _line(self, row: int) -> None:
        if 0 <= row < len(self._desk.log.lines):
            line = self._desk.log.lines[row]
            self._desk.board.highlight("log", routes=line.routes, cities=line.cities)
        else:
            self._desk.board.clear_highlight("log")

    def _player(self, seat: int, pointed: bool) -> None:
        view = self._playback.shown
        self._desk.board.highlight(
            "player", routes=longest_of(view.board, view.players[seat].routes) if pointed else ()
        )
