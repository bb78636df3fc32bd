"""How each event is shown and heard."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPixmap

from ttr_qt.engine import Card, Event, Tunnel
from ttr_qt.engine import events as ev
from ttr_qt.table.room import Place
from ttr_qt.ui.kit import read_out
from ttr_qt.ui.kit.drawing import around
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.flights import Flight, card_picture, ticket_picture
from ttr_qt.ui.table.log_lines import Line, describe
from ttr_qt.ui.table.playback import LANDED, Act, Playback
from ttr_qt.ui.table.tickets import Standing
from ttr_qt.ui.table.tunnel import TunnelPopup
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import points_words

_FLIGHT, _SHORT_FLIGHT, _STAGGER, _TURNING, _READING = 520, 260, 60, 420, 1000


class Effects:
    def __init__(self, desk: TableView, playback: Playback, preferences: Preferences, sounds: Sounds) -> None:
        self._desk = desk
        self._playback = playback
        self._preferences = preferences
        self._sounds = sounds
        self.places: Sequence[Place] = ()

    def perform(self, event: Event) -> Act:
        desk, deck = self._desk, self._desk.place_of(self._desk.market.deck)
        if isinstance(event, ev.CardDrawn | ev.CardTaken | ev.TicketsKept) and (line := self._line(event)):
            # The eye has the flying cards for these, and no note.
            read_out(desk.log, line.text)
        match event:
            case ev.CardDealt(seat, card):
                self._fly(self._card(card), deck, self._hand(seat, card), _SHORT_FLIGHT)
                yield self._time(_STAGGER)
            case ev.CardDrawn(seat, card):
                self._sounds.play("card")
                yield self._fly(self._card(card), deck, self._hand(seat, card), _FLIGHT)
            case ev.CardTaken(seat, slot, card):
                self._sounds.play("card")
                start = desk.place_of(desk.market.slots[slot])
                yield self._fly(self._card(card), start, self._hand(seat, card), _FLIGHT)
            case ev.CardLaid(slot, card):
                yield self._fly(self._card(card), deck, desk.place_of(desk.market.slots[slot]), _SHORT_FLIGHT)
            case ev.DisplayCleared(cards):
                self._tell(event)
                for card, place in zip(cards, desk.market.slots, strict=False):
                    self._fly(self._card(card), desk.place_of(place), deck, _FLIGHT)
                yield self._time(_FLIGHT)
            case ev.TicketsDrawn(seat, count) if self._preferences.speed:
                self._sounds.play("ticket")
                back = ticket_picture(desk.map, None, desk.ruler.pixels(110), desk.devicePixelRatioF())
                for _ in range(count):
                    self._fly(back, desk.place_of(desk.market.tickets), self._hand(seat, None), _FLIGHT)
                    yield self._time(_STAGGER)
                yield self._time(_SHORT_FLIGHT)
            case ev.TicketsDrawn():
                self._sounds.play("ticket")
            case ev.TunnelEntered(seat, route, laid):
                self._sounds.play("tunnel")
                yield from self._spend(seat, list(laid), desk.board.route_point(route))
                self.open_tunnel(Tunnel(route, laid), seat)
                yield self._time(_SHORT_FLIGHT)
            case ev.TunnelFlipped():
                yield from self._turn_cards(event)
            case ev.TunnelDeclined(seat, route, laid):
                self.close_tunnel()
                self._tell(event)
                for card in laid:
                    start = self._spot(desk.board.route_point(route))
                    self._fly(self._card(card), start, self._hand(seat, card), _FLIGHT)
                    yield self._time(_STAGGER)
                yield self._time(_FLIGHT)
            case ev.RouteClaimed() | ev.StationBuilt():
                yield from self._build(event)
                return
            case ev.Passed() | ev.Reshuffled():
                self._tell(event)
                yield self._time(_FLIGHT)
            case ev.LastRound() | ev.GameEnded():
                yield LANDED
                yield self._time(2 * _READING if isinstance(event, ev.LastRound) else _READING)
                return
        yield LANDED

    def open_tunnel(self, tunnel: Tunnel, seat: int) -> TunnelPopup:
        desk = self._desk
        if (popup := desk.page(TunnelPopup)) is None:
            popup = TunnelPopup(desk.ruler, desk, desk.map.board, tunnel, self.places[seat].name)
            desk.lay(popup, focus=False)
            desk.board.highlight("tunnel", routes=[tunnel.route], color=self.places[seat].color)
        return popup

    def close_tunnel(self) -> None:
        self._desk.remove(self._desk.page(TunnelPopup))
        self._desk.board.clear_highlight("tunnel")

    def abandon(self) -> None:
        for flight in self._desk.findChildren(Flight):
            flight.land()
        self._desk.board.finish_animations()
        self.close_tunnel()

    def _turn_cards(self, event: ev.TunnelFlipped) -> Act:
        if (tunnel := self._playback.shown.tunnel) is None:
            return
        popup = self.open_tunnel(tunnel, event.seat)
        for card in event.cards if self._preferences.speed else ():
            self._sounds.play("card")
            popup.turn_card(card, self._time(_TURNING))
            yield self._time(_TURNING + 180)
        popup.show_all(Tunnel(tunnel.route, tunnel.laid, event.cards))
        if not event.due or event.seat != self._playback.shown.seat:
            yield self._time(_READING)

    def _build(self, event: ev.RouteClaimed | ev.StationBuilt) -> Act:
        board, color = self._desk.board, self.places[event.seat].color
        before = {each.ticket for each in self._desk.tickets.standings if each.done}
        self.close_tunnel()
        self._tell(event)
        if isinstance(event, ev.RouteClaimed):
            tunnel = self._desk.map.board.routes[event.route].tunnel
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
        # Only the onlooker's own tickets are on the desk. Another's route can finish one, through a station.
        for standing in self._desk.tickets.standings:
            if standing.done and standing.ticket not in before:
                yield from self._journey(standing)

    def _journey(self, standing: Standing) -> Act:
        seat, board = self._playback.shown.seat, self._desk.map.board
        if seat is None:
            return
        ticket = board.tickets[standing.ticket]
        self._sounds.play("journey")
        self._desk.announce(
            tr("Ticket completed!"), f"{board.title(ticket)} · {points_words(ticket.points)}", "good"
        )
        yield round(
            self._desk.board.run_journey(standing.path, self.places[seat].color) / self._playback.haste
        )

    def _spend(self, seat: int, cards: Sequence[Card], point: QPoint) -> Act:
        for card in cards:
            self._fly(self._card(card), self._hand(seat, card), self._spot(point), _FLIGHT)
            yield self._time(_STAGGER)
        if cards:
            yield self._time(_FLIGHT - 2 * _STAGGER)

    def _tell(self, event: Event) -> None:
        """Say what someone else has done, where the eye already is."""
        line = self._line(event)
        if line and (line.seat is None or line.seat != self._playback.shown.seat):
            self._desk.announce(line.text, beside=line.cities)

    def _line(self, event: Event) -> Line | None:
        return describe(event, self._desk.map.board, [place.name for place in self.places])

    def _time(self, milliseconds: float) -> int:
        return self._preferences.duration(milliseconds / self._playback.haste)

    def _fly(self, picture: QPixmap, start: QRectF, end: QRectF, milliseconds: int) -> int:
        if duration := self._time(milliseconds):
            Flight(self._desk, picture, start, end, duration)
        return duration

    def _card(self, card: Card | None) -> QPixmap:
        return card_picture(card, self._desk.ruler.pixels(110), self._desk.devicePixelRatioF())

    def _hand(self, seat: int, card: Card | None) -> QRectF:
        desk = self._desk
        if seat == self._playback.shown.seat and card is not None:
            return desk.place_of(desk.hand.stacks[card])
        return around(
            desk.place_of(desk.players[seat]).center(), desk.ruler.pixels(60), desk.ruler.pixels(40)
        )

    def _spot(self, point: QPoint) -> QRectF:
        size = self._desk.ruler.pixels(26)
        return around(self._desk.on_board(point).toPointF(), size, size)
