"""How each event is shown and heard."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPixmap

from ttr_qt.engine import Card, Event, Phase, Tunnel
from ttr_qt.engine import events as ev
from ttr_qt.engine.journeys import ticket_status
from ttr_qt.ui.kit import read_out
from ttr_qt.ui.kit.drawing import around
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.flights import Flight, card_picture, ticket_picture
from ttr_qt.ui.table.log_lines import Line, describe
from ttr_qt.ui.table.playback import LANDED, Act, Playback
from ttr_qt.ui.table.scene import Scene
from ttr_qt.ui.table.tabletop import Tabletop
from ttr_qt.ui.table.tickets import DONE, TicketState
from ttr_qt.ui.table.tunnel import TunnelPopup
from ttr_qt.ui.words import points_words

_FLIGHT, _SHORT_FLIGHT, _STAGGER, _TURNING, _READING = 520, 260, 60, 420, 1000
_NOTELESS = ev.CardDrawn | ev.CardTaken | ev.TicketsKept | ev.Reshuffled


class Effects:
    def __init__(
        self,
        table: Tabletop,
        playback: Playback,
        scene: Callable[[], Scene],
        preferences: Preferences,
        sounds: Sounds,
    ) -> None:
        self._table, self._playback, self._scene = table, playback, scene
        self._preferences, self._sounds = preferences, sounds

    def perform(self, event: Event) -> Act:
        table, deck = self._table, self._table.place_of(self._table.market.deck)
        if isinstance(event, _NOTELESS) and (line := self._line(event)):
            # The eye has the flying cards for these, and no note.
            read_out(table.log, line.text)
        match event:
            case ev.CardDealt(seat, card):
                self._fly(card, deck, self._hand(seat, card), _SHORT_FLIGHT)
                yield self._time(_STAGGER)
            case ev.CardDrawn(seat, card):
                self._sounds.play("card")
                yield self._fly(card, deck, self._hand(seat, card), _FLIGHT)
            case ev.CardTaken(seat, slot, card):
                self._sounds.play("card")
                start = table.place_of(table.market.slots[slot])
                yield self._fly(card, start, self._hand(seat, card), _FLIGHT)
            case ev.CardLaid(slot, card):
                yield self._fly(card, deck, table.place_of(table.market.slots[slot]), _SHORT_FLIGHT)
            case ev.DisplayCleared(cards):
                self._tell(event)
                for card, place in zip(cards, table.market.slots, strict=False):
                    self._fly(card, table.place_of(place), deck, _FLIGHT)
                yield self._time(_FLIGHT)
            case ev.TicketsDrawn(seat, count) if self._preferences.speed:
                self._sounds.play("ticket")
                back = ticket_picture(table.map, None, table.scale.pixels(110), table.devicePixelRatioF())
                for _ in range(count):
                    self._fly(back, table.place_of(table.market.tickets), self._hand(seat, None), _FLIGHT)
                    yield self._time(_STAGGER)
                yield self._time(_SHORT_FLIGHT)
            case ev.TicketsDrawn():
                self._sounds.play("ticket")
            case ev.TunnelEntered(seat, route, laid):
                self._sounds.play("tunnel")
                yield from self._spend(seat, list(laid), table.board.route_point(route))
                self._open_tunnel(Tunnel(route, laid), seat)
                yield self._time(_SHORT_FLIGHT)
            case ev.TunnelFlipped():
                yield from self._turn_cards(event)
            case ev.TunnelDeclined(seat, route, laid):
                self._close_tunnel()
                self._tell(event)
                for card in laid:
                    start = self._spot(table.board.route_point(route))
                    self._fly(card, start, self._hand(seat, card), _FLIGHT)
                    yield self._time(_STAGGER)
                yield self._time(_FLIGHT)
            case ev.RouteClaimed() | ev.StationBuilt():
                yield from self._build(event)
                return
            case ev.Passed():
                self._tell(event)
                yield self._time(_FLIGHT)
            case ev.LastRound() | ev.GameEnded():
                yield LANDED
                yield self._time(2 * _READING if isinstance(event, ev.LastRound) else _READING)
                return
        yield LANDED

    def rest(self) -> None:
        """A tunnel's cards stay on show for as long as its digger thinks."""
        view = self._playback.shown
        if view.tunnel is None:
            self._close_tunnel()
        elif view.phase is Phase.TUNNEL:
            self._open_tunnel(view.tunnel, view.turn).show_all(view.tunnel)

    def lay_tunnel(self, popup: TunnelPopup, tunnel: Tunnel, seat: int) -> TunnelPopup:
        """In place of any other."""
        self._close_tunnel()
        board, track = self._table.board, self._table.map.board.routes[tunnel.route]
        board.highlight("tunnel", routes=[tunnel.route], color=self._scene().places[seat].color)
        popup.closed.connect(lambda: board.clear_highlight("tunnel"))
        return self._table.lay(popup, (track.a, track.b))

    def _close_tunnel(self) -> None:
        if popup := self._table.popup(TunnelPopup):
            popup.dismiss()

    def _open_tunnel(self, tunnel: Tunnel, seat: int) -> TunnelPopup:
        table, name = self._table, self._scene().places[seat].name
        return table.popup(TunnelPopup) or self.lay_tunnel(
            TunnelPopup(table, table.map.board, tunnel, name), tunnel, seat
        )

    def abandon(self) -> None:
        for flight in self._table.findChildren(Flight):
            flight.land()
        self._table.board.finish_animations()
        self._close_tunnel()

    def _turn_cards(self, event: ev.TunnelFlipped) -> Act:
        if (tunnel := self._playback.shown.tunnel) is None:
            return
        popup = self._open_tunnel(tunnel, event.seat)
        for card in event.cards if self._preferences.speed else ():
            self._sounds.play("card")
            popup.cards.turn(card, self._time(_TURNING))
            yield self._time(_TURNING + 180)
        popup.show_all(Tunnel(tunnel.route, tunnel.laid, event.cards))
        if not event.due or event.seat != self._playback.shown.seat:
            yield self._time(_READING)

    def _build(self, event: ev.RouteClaimed | ev.StationBuilt) -> Act:
        board, color = self._table.board, self._scene().places[event.seat].color
        before = self._done_tickets()
        self._close_tunnel()
        self._tell(event)
        if isinstance(event, ev.RouteClaimed):
            tunnel = self._table.map.board.routes[event.route].tunnel
            cards = list(event.surcharge or () if tunnel else event.payment)
            yield from self._spend(event.seat, cards, board.route_point(event.route))
            self._sounds.play("claim")
            milliseconds = board.roll_train(event.route, color)
        else:
            yield from self._spend(event.seat, list(event.payment), board.city_point(event.city))
            self._sounds.play("station")
            milliseconds = board.raise_station(event.city, color)
        yield round(milliseconds / self._playback.haste)
        yield self._time(_STAGGER)
        yield LANDED
        yield self._time(_STAGGER)
        # Another's route can finish one of the onlooker's tickets, through a station.
        for ticket in self._done_tickets():
            if ticket not in before:
                yield from self._journey(TicketState.of(self._playback.shown, ticket))

    def _done_tickets(self) -> list[int]:
        view = self._playback.shown
        return [ticket for ticket in view.tickets if ticket_status(view, ticket) in DONE]

    def _journey(self, standing: TicketState) -> Act:
        seat, board = self._playback.shown.seat, self._table.map.board
        if seat is None:
            return
        ticket = board.tickets[standing.ticket]
        self._sounds.play("journey")
        self._table.announce(
            tr("Ticket completed!"),
            f"{worded(board.title(ticket))} · {points_words(ticket.points)}",
            "secret",
            beside=(ticket.a, ticket.b),
        )
        yield round(
            self._table.board.run_journey(standing.path, self._scene().places[seat].color)
            / self._playback.haste
        )

    def _spend(self, seat: int, cards: Sequence[Card], point: QPoint) -> Act:
        for card in cards:
            self._fly(card, self._hand(seat, card), self._spot(point), _FLIGHT)
            yield self._time(_STAGGER)
        if cards:
            yield self._time(_FLIGHT - 2 * _STAGGER)

    def _tell(self, event: Event) -> None:
        """Say what someone else has done, where the eye already is."""
        table, line, seat = self._table, self._line(event), self._playback.shown.seat
        if line is None or (line.seat is not None and line.seat == seat):
            return
        if (
            isinstance(event, ev.RouteClaimed | ev.StationBuilt)
            and seat is not None
            and table.board.zoom <= 1
        ):
            # A player has the new piece in sight, tagged, and a note would only hide the board.
            read_out(table.log, line.text)
        else:
            table.announce(line.text, beside=line.cities)

    def _line(self, event: Event) -> Line | None:
        """None in a replay, whose caption says it all."""
        if self._scene().replayed:
            return None
        return describe(event, self._table.map.board, [place.name for place in self._scene().places])

    def _time(self, milliseconds: float) -> int:
        return self._preferences.duration(milliseconds / self._playback.haste)

    def _fly(self, card: Card | QPixmap | None, start: QRectF, end: QRectF, milliseconds: int) -> int:
        table = self._table
        if duration := self._time(milliseconds):
            if not isinstance(card, QPixmap):
                card = card_picture(card, table.scale.pixels(110), table.devicePixelRatioF())
            Flight(table, card, start, end, duration)
        return duration

    def _hand(self, seat: int, card: Card | None) -> QRectF:
        table = self._table
        if seat == self._playback.shown.seat and card is not None and table.hand.isVisible():
            return table.place_of(table.hand.stacks[card])
        return around(
            table.place_of(table.players[seat]).center(), table.scale.pixels(60), table.scale.pixels(40)
        )

    def _spot(self, point: QPoint) -> QRectF:
        size = self._table.scale.pixels(26)
        return around(self._table.on_board(point).toPointF(), size, size)
