"""From clicks and keys to moves. Every question of what is legal goes to the engine."""

from collections.abc import Callable, Sequence
from functools import partial

from ttr_qt.engine import (
    BuildStation,
    Card,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    Move,
    Payment,
    PayTunnel,
    Phase,
    Reason,
    Refusal,
    View,
    refusal,
    route_payments,
    route_refusal,
    station_cities,
    station_payments,
    station_refusal,
    surcharge_payments,
)
from ttr_qt.engine.board import members
from ttr_qt.engine.odds import surcharge_odds
from ttr_qt.errors import Failure
from ttr_qt.play.session import Session
from ttr_qt.ui.game.offer import Offer
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.popups import Popup
from ttr_qt.ui.kit.search import Entry, Finder
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.playback import Playback
from ttr_qt.ui.table.tunnel import TunnelPopup
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import cars_words, points_words, refusal_words, tickets_words, track_words

_ANY_PAYMENT = Payment(None, 0, 1)
_NOT_NOW = {
    Reason.GAME_OVER,
    Reason.NOT_YOUR_TURN,
    Reason.FINISH_DRAWING,
    Reason.ANSWER_TUNNEL,
    Reason.CHOOSE_TICKETS,
}


def untimely(view: View) -> Refusal | None:
    """Why this is not the moment to begin one of a turn's actions."""
    why = refusal(view, ClaimRoute(0, _ANY_PAYMENT))
    return why if why and why.reason in _NOT_NOW else None


class Controls:
    def __init__(self, desk: TableView, playback: Playback, session: Session, sounds: Sounds) -> None:
        self._desk = desk
        self._playback = playback
        self._session = session
        self._sounds = sounds
        self.barred: tuple[str, str] | None = None
        """Why no move may be made, whatever the view says: a title and a few words."""
        self._answered: View | None = None
        """The view that a move was sent for, until the table has dealt with it."""
        self._next_draw: tuple[DrawBlind | DrawFaceUp, Card | None] | None = None
        self._proposal: Popup | Finder | None = None
        self._proposed_in: View | None = None
        self._objection: Refusal | None = None

    @property
    def waiting(self) -> bool:
        return self._answered is not None

    @property
    def _view(self) -> View:
        return self._playback.target.view

    def follow(self) -> None:
        """Drop the questions and objections that the game has moved past."""
        view, desk = self._view, self._desk
        if self._proposed_in is not None and (self._proposed_in != view or self.barred):
            self.cancel()
        if (offer := desk.page(Offer)) and (offer.view.seat, offer.view.offer) != (view.seat, view.offer):
            desk.remove(offer)
            offer.put_out(desk.board)
        if self._objection and self._objection.reason in _NOT_NOW and untimely(view) is None:
            if desk.toast.title == refusal_words(self._objection):
                desk.toast.dismiss()
            self._objection = None
        if self._answered is not None and self._answered != view and view.phase is not Phase.CHANCE:
            self._answered = None
            held, self._next_draw = self._next_draw, None
            if held and view.my_move and view.phase is Phase.SECOND_CARD:
                self._draw(*held)

    def ask(self) -> None:
        """Put the questions that the game is waiting on, once the picture has caught up with it."""
        view, desk = self._view, self._desk
        if view.my_move and view.offer and desk.page(Offer) is None:
            offer = desk.lay(Offer(desk.ruler, desk.map, view, desk))
            offer.chosen.connect(self.play)
            offer.refused.connect(self.refuse)
            offer.changed.connect(partial(offer.light, desk.board))
            offer.light(desk.board)
        tunnel = desk.page(TunnelPopup)
        if tunnel and view.my_move and view.phase is Phase.TUNNEL and not tunnel.asking:
            tunnel.ask(surcharge_payments(view))
            tunnel.accepted.connect(self._pay_tunnel)
            tunnel.rejected.connect(partial(self.play, DeclineTunnel()))
            desk.offer_focus(tunnel)

    def forget_move(self) -> None:
        """The move that was sent has been refused or lost, so another may be."""
        self._answered = self._next_draw = None

    def cancel(self) -> bool:
        """Close whatever the player opened. False if there was nothing."""
        proposal, self._proposal, self._proposed_in = self._proposal, None, None
        if proposal is not None:
            board = self._desk.board
            self._desk.remove(proposal)
            self._desk.hand.propose(None)
            board.clear_highlight("proposal")
            board.mark_cities(())
            board.set_cursor()
        return proposal is not None

    def refuse(self, why: str, title: str = "", beside: Sequence[int] = ()) -> None:
        self._sounds.play("refuse")
        self._desk.announce(title or why, why if title else "", "alert", beside=beside)

    def play(self, move: Move) -> None:
        view = self._view
        self.cancel()
        if self._is_barred() or self.waiting:
            return
        if why := refusal(view, move):
            self._object(why)
        elif view.seat is not None:
            self._answered = view
            self._desk.toast.dismiss()
            when_answered(
                self._session.play(view.seat, move, view.moves), self._desk, failed=self._not_played
            )

    def _not_played(self, why: Failure) -> None:
        self.forget_move()
        self.refuse(worded(why))

    def draw(self, move: DrawBlind | DrawFaceUp) -> None:
        shown = self._playback.shown.display[move.slot] if isinstance(move, DrawFaceUp) else None
        if self._is_barred():
            return
        if self.waiting:
            # A quick second click waits for the first card to be dealt.
            self._next_draw = move, shown
        else:
            self._draw(move, shown)

    def propose_route(self, route: int, card: Card | None = None) -> None:
        """With a `card`, which was dropped on the route, prefer to pay with that."""
        view, board = self._view, self._desk.map.board
        title = board.title(board.routes[route])
        if not self._begin():
            return
        tracks = [
            each for each in (route, board.twins[route]) if each is not None and not route_refusal(view, each)
        ]
        if why := None if tracks else route_refusal(view, route):
            self.refuse(refusal_words(why), title, (board.routes[route].a, board.routes[route].b))
            return
        ways = [(track, payment) for track in tracks for payment in route_payments(view, track)]
        route, best = next((way for way in ways if card in tuple(way[1])), ways[0])
        payments = [best, *(payment for track, payment in ways if track == route and payment != best)]
        track = board.routes[route]
        text = f"{cars_words(track.length)} · {points_words(board.points(route))}"
        odds = None
        if track.tunnel:
            text = tr("Tunnel · {worth}\nThree cards turn; each match costs one more").format(worth=text)
            odds = {
                payment: surcharge_odds(view, self._playback.target.history, payment) for payment in payments
            }
        elif track.locomotives:
            text = tr("Ferry · {worth}").format(worth=text)
        action = tr("Try the tunnel") if track.tunnel else tr("Claim it")
        popup = PaymentPopup(self._desk.ruler, self._desk, title, text, action, payments, odds)
        self._propose_payment(popup, partial(ClaimRoute, route), [route], (track.a, track.b))

    def propose_station(self, city: int) -> None:
        view, desk, board = self._view, self._desk, self._desk.map.board
        title = tr("A station in {city}").format(city=board.cities[city].name)
        if not self._begin():
            return
        if why := station_refusal(view, city):
            self.refuse(refusal_words(why), title, (city,))
        else:
            text = tr(
                "It lends you one route of another player from here, for your tickets. "
                "Unbuilt, it is worth {points}."
            ).format(points=points_words(board.terms.station_points))
            popup = PaymentPopup(desk.ruler, desk, title, text, tr("Build it"), station_payments(view))
            self._propose_payment(popup, partial(BuildStation, city), [], (city,))

    def propose_tickets(self) -> None:
        view, desk, terms = self._view, self._desk, self._desk.map.board.terms
        if not self._begin():
            return
        if why := refusal(view, DrawTickets()):
            self._object(why)
            return
        drawn = min(terms.draw_tickets, view.ticket_pile)
        text = tr(
            "You take {tickets} and must keep at least {least}. "
            "Any that you do not finish cost you their points."
        ).format(tickets=tickets_words(drawn), least=min(drawn, terms.draw_keep))
        popup = Popup(desk.ruler, desk, tr("Draw tickets?"), text, tr("Draw tickets"), tr("Cancel"))
        popup.accepted.connect(partial(self.play, DrawTickets()))
        self._open(popup, view)

    def list_routes(self) -> None:
        view, board = self._view, self._desk.map.board
        if not self._begin():
            return
        entries = [
            Entry(
                route,
                board.title(board.routes[route]),
                track_words(board, route),
                not route_refusal(view, route),
            )
            for route in members(view.open_routes)
        ]
        finder = self._list(tr("Claim a route"), entries, view, self.propose_route)
        finder.pointed_at.connect(
            lambda route: self._desk.board.set_cursor(route=route if route >= 0 else None)
        )
        finder.search()

    def list_stations(self) -> None:
        view, cities = self._view, self._desk.map.board.cities
        if not self._begin():
            return
        free = station_cities(view)
        if why := station_refusal(view, free[0] if free else 0):
            self.refuse(refusal_words(why), tr("Your next station"))
            return
        entries = [Entry(city, cities[city].name) for city in free]
        self._list_cities(tr("Build a station"), entries, view, self.propose_station)
        self._desk.board.mark_cities(free)
        self._desk.announce(tr("Click the city where you want your station"), mood="plain")

    def find_city(self) -> None:
        entries = [Entry(index, city.name) for index, city in enumerate(self._desk.map.board.cities)]
        self._list_cities(tr("Find a city"), entries, None, self._found)

    def explain(self, popup: Popup) -> None:
        popup.accepted.connect(self.cancel)
        self._open(popup, None)

    def _begin(self) -> bool:
        """Someone who may act is not kept waiting for the show; anyone else goes on watching it."""
        self.cancel()
        if self._is_barred():
            return False
        if why := untimely(self._view):
            self._object(why)
            return False
        self._playback.catch_up()
        return True

    def _is_barred(self) -> bool:
        """If so, the player is told why."""
        if self.barred:
            title, why = self.barred
            self.refuse(why, title)
        return self.barred is not None

    def _object(self, why: Refusal) -> None:
        self._objection = why
        self.refuse(refusal_words(why))

    def _draw(self, move: DrawBlind | DrawFaceUp, shown: Card | None) -> None:
        view = self._view
        if view.my_move and view.phase is Phase.TURN:
            self._playback.catch_up()
        if view.my_move and isinstance(move, DrawFaceUp) and view.display[move.slot] != shown:
            # The card that was clicked is gone. Show what lies there now, but do not take it unseen.
            self._playback.catch_up()
        else:
            self.play(move)

    def _open(self, page: Popup | Finder, view: View | None) -> None:
        self.cancel()
        self._proposal, self._proposed_in = page, view
        (page.rejected if isinstance(page, Popup) else page.cancelled).connect(self.cancel)
        self._desk.lay(page)
        page.setFocus()

    def _propose_payment(
        self,
        popup: PaymentPopup,
        move: Callable[[Payment], Move],
        routes: Sequence[int],
        cities: tuple[int, ...],
    ) -> None:
        popup.beside = cities
        popup.accepted.connect(lambda: self.play(move(popup.payment)) if popup.payment else None)
        popup.payment_changed.connect(lambda: self._desk.hand.propose(popup.payment))
        self._desk.toast.dismiss()
        self._open(popup, self._view)
        self._desk.hand.propose(popup.payment)
        self._desk.board.highlight("proposal", routes=routes, cities=cities)

    def _pay_tunnel(self) -> None:
        if tunnel := self._desk.page(TunnelPopup):
            self.play(PayTunnel(tunnel.payment) if tunnel.payment else DeclineTunnel())

    def _list(
        self, title: str, entries: Sequence[Entry], view: View | None, then: Callable[[int], None]
    ) -> Finder:
        finder = Finder(self._desk.ruler, self._desk, title, entries)
        finder.picked.connect(lambda index: then(index))
        self._open(finder, view)
        return finder

    def _list_cities(
        self, title: str, entries: Sequence[Entry], view: View | None, then: Callable[[int], None]
    ) -> None:
        finder = self._list(title, entries, view, then)
        finder.pointed_at.connect(lambda city: self._desk.board.set_cursor(city=city if city >= 0 else None))
        finder.search()

    def _found(self, city: int) -> None:
        self.cancel()
        self._desk.board.highlight("found", cities=[city])
        self._desk.board.reveal([city])
