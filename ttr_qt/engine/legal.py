"""What a seat may do, and why not. Everything here is a function of that seat's view."""

from collections.abc import Iterator
from itertools import combinations, product

from msgspec import Struct

from ttr_qt.engine.board import RouteSet, members
from ttr_qt.engine.cards import COLORS, LOCOMOTIVE, Card, Cards, Payment
from ttr_qt.engine.moves import (
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    KeepTickets,
    Move,
    Pass,
    PayTunnel,
    check_form,
)
from ttr_qt.engine.refusals import Reason, Refusal
from ttr_qt.engine.rules import DISPLAY_SIZE
from ttr_qt.engine.view import Phase, Tunnel, View

_DRAW_BLIND = DrawBlind()
_DRAW_FACE_UP = tuple(DrawFaceUp(slot) for slot in range(DISPLAY_SIZE))


class _Price(Struct, frozen=True):
    """`size` cards of one of `colors`, of which at least `locomotives` are locomotives."""

    size: int
    colors: tuple[Card, ...] = COLORS
    locomotives: int = 0

    def payments(self, hand: Cards) -> list[Payment]:
        """Thriftiest first: the fewest locomotives, then the colour that leaves the least behind."""
        size, wild = self.size, hand[LOCOMOTIVE]
        colors = sorted(self.colors, key=hand.__getitem__)
        ways = [
            Payment(color, size - used, used)
            for used in range(self.locomotives, min(wild, size - 1) + 1)
            for color in colors
            if hand[color] >= size - used
        ]
        return [*ways, Payment(None, 0, size)] if wild >= size else ways

    def shortfall(self, hand: Cards) -> Refusal | None:
        wild = hand[LOCOMOTIVE]
        if wild < self.locomotives:
            return Refusal(Reason.FERRY_SHORT, self.locomotives, wild)
        have = wild + max(map(hand.__getitem__, self.colors))
        if have >= self.size:
            return None
        if len(self.colors) == 1:
            return Refusal(Reason.COLOR_SHORT, self.size, have, self.colors[0])
        return Refusal(Reason.ANY_COLOR_SHORT, self.size, have)

    def objection(self, payment: Payment, hand: Cards) -> Refusal | None:
        color, wild = payment.color, hand[LOCOMOTIVE]
        if wild < self.locomotives:
            return Refusal(Reason.FERRY_SHORT, self.locomotives, wild)
        if payment.size != self.size:
            return Refusal(Reason.WRONG_COUNT, self.size, payment.size)
        if color is not None and color not in self.colors:
            if not self.colors:
                return Refusal(Reason.ONLY_LOCOMOTIVES)
            return Refusal(Reason.WRONG_COLOR, color=self.colors[0])
        if payment.locomotives < self.locomotives:
            return Refusal(Reason.FERRY_UNPAID, self.locomotives, payment.locomotives)
        if color is not None and hand[color] < payment.cards:
            return Refusal(Reason.CARDS_NOT_HELD, payment.cards, hand[color], color)
        if wild < payment.locomotives:
            return Refusal(Reason.CARDS_NOT_HELD, payment.locomotives, wild, LOCOMOTIVE)
        return None


def _route_price(view: View, route: int) -> _Price:
    track = view.board.routes[route]
    return _Price(track.length, COLORS if track.color is None else (track.color,), track.locomotives)


def _station_price(view: View) -> _Price:
    return _Price(len(view.me.stations) + 1)


def _surcharge_price(tunnel: Tunnel) -> _Price:
    return _Price(tunnel.due, () if tunnel.laid.color is None else (tunnel.laid.color,))


def card_draws(view: View) -> list[Move]:
    """The train cards that can be drawn, were it this seat's move."""
    barred = LOCOMOTIVE if view.phase is Phase.SECOND_CARD else None
    draws: list[Move] = [
        _DRAW_FACE_UP[slot] for slot, card in enumerate(view.display) if card is not None and card != barred
    ]
    if view.deck or any(view.discards):
        draws.append(_DRAW_BLIND)
    return draws


def affordable_set(view: View) -> RouteSet:
    return view.open_routes & view.board.payable(view.hand, view.me.cars)


def affordable_routes(view: View) -> list[int]:
    """The routes that this seat could claim with its present hand, were it its turn."""
    return list(members(affordable_set(view)))


def route_payments(view: View, route: int) -> list[Payment]:
    """Every way for this hand to pay for a route, thriftiest first."""
    return _route_price(view, route).payments(view.hand)


def station_payments(view: View) -> list[Payment]:
    """Every way to pay for the next station, thriftiest first. Empty if all are built."""
    if len(view.me.stations) >= view.board.terms.stations:
        return []
    return _station_price(view).payments(view.hand)


def surcharge_payments(view: View) -> list[Payment]:
    """Every way to pay what the tunnel asks, thriftiest first."""
    if view.phase is not Phase.TUNNEL or view.tunnel is None:
        return []
    return _surcharge_price(view.tunnel).payments(view.hand)


def station_cities(view: View) -> list[int]:
    """The cities that have room for this seat's station."""
    rivals = (view.me,) if view.rules.shared_stations else view.players
    full = {city for player in rivals for city in player.stations}
    return [city for city in range(len(view.board.cities)) if city not in full]


def ticket_choices(view: View) -> list[KeepTickets]:
    """Every choice that can be made from the tickets on offer, smallest first."""
    if not view.my_move or view.phase not in _PHASES[KeepTickets]:
        return []
    return [
        KeepTickets(kept)
        for count in range(len(view.offer) + 1)
        for kept in combinations(view.offer, count)
        if _keep_refusal(view, kept) is None
    ]


def legal_moves(view: View) -> list[Move]:
    """Every move that this seat can make now, with every way to pay for it."""
    if not view.my_move:
        return []
    if view.phase is Phase.SECOND_CARD:
        return card_draws(view)
    if view.phase is Phase.TUNNEL:
        return [*map(PayTunnel, surcharge_payments(view)), DeclineTunnel()]
    if view.phase is Phase.TURN:
        return list(_actions(view)) or [Pass()]
    return list(ticket_choices(view))


def _actions(view: View) -> Iterator[Move]:
    yield from card_draws(view)
    if view.ticket_pile:
        yield DrawTickets()
    for route in affordable_routes(view):
        for payment in route_payments(view, route):
            yield ClaimRoute(route, payment)
    if payments := station_payments(view):
        for payment, city in product(payments, station_cities(view)):
            yield BuildStation(city, payment)


def route_refusal(view: View, route: int) -> Refusal | None:
    """Why no payment would claim this route, were it this seat's turn."""
    return _track_refusal(view, route) or _route_price(view, route).shortfall(view.hand)


def station_refusal(view: View, city: int) -> Refusal | None:
    """Why no payment would build a station here, were it this seat's turn."""
    return _city_refusal(view, city) or _station_price(view).shortfall(view.hand)


def refusal(view: View, move: Move) -> Refusal | None:
    """Why this seat cannot make this move now, or None if it can."""
    check_form(move)
    if view.seat not in view.waiting_for:
        return Refusal(Reason.GAME_OVER if view.phase is Phase.OVER else Reason.NOT_YOUR_TURN)
    if view.phase not in _PHASES[type(move)]:
        nothing_to_answer = Reason.NO_OFFER if isinstance(move, KeepTickets) else Reason.NO_TUNNEL
        return Refusal(_UNFINISHED.get(view.phase, nothing_to_answer))
    match move:
        case DrawFaceUp(slot):
            if not 0 <= slot < DISPLAY_SIZE or view.display[slot] is None:
                return Refusal(Reason.SLOT_EMPTY)
            if view.phase is Phase.SECOND_CARD and view.display[slot] is LOCOMOTIVE:
                return Refusal(Reason.LOCOMOTIVE_SECOND)
        case DrawBlind() if not view.deck and not any(view.discards):
            return Refusal(Reason.DECK_EMPTY)
        case ClaimRoute(route, payment):
            return _track_refusal(view, route) or _route_price(view, route).objection(payment, view.hand)
        case PayTunnel(payment) if view.tunnel:
            return _surcharge_price(view.tunnel).objection(payment, view.hand)
        case DrawTickets() if not view.ticket_pile:
            return Refusal(Reason.NO_TICKETS_LEFT)
        case KeepTickets(tickets):
            return _keep_refusal(view, tickets)
        case BuildStation(city, payment):
            return _city_refusal(view, city) or _station_price(view).objection(payment, view.hand)
        case Pass() if next(_actions(view), None):
            return Refusal(Reason.CANNOT_PASS)
    return None


_PHASES: dict[type, tuple[Phase, ...]] = {
    DrawBlind: (Phase.TURN, Phase.SECOND_CARD),
    DrawFaceUp: (Phase.TURN, Phase.SECOND_CARD),
    ClaimRoute: (Phase.TURN,),
    PayTunnel: (Phase.TUNNEL,),
    DeclineTunnel: (Phase.TUNNEL,),
    DrawTickets: (Phase.TURN,),
    KeepTickets: (Phase.OPENING, Phase.TICKETS),
    BuildStation: (Phase.TURN,),
    Pass: (Phase.TURN,),
}
_UNFINISHED = {
    Phase.OPENING: Reason.CHOOSE_TICKETS,
    Phase.TICKETS: Reason.CHOOSE_TICKETS,
    Phase.SECOND_CARD: Reason.FINISH_DRAWING,
    Phase.TUNNEL: Reason.ANSWER_TUNNEL,
}


def _track_refusal(view: View, route: int) -> Refusal | None:
    if not 0 <= route < len(view.board.routes):
        return Refusal(Reason.NO_SUCH_ROUTE)
    if not view.open_routes >> route & 1:
        if view.owner(route) is not None:
            return Refusal(Reason.ROUTE_TAKEN)
        return Refusal(Reason.OWN_TWIN if view.board.twins[route] in view.me.routes else Reason.TWIN_CLOSED)
    length = view.board.routes[route].length
    return Refusal(Reason.TOO_FEW_CARS, length, view.me.cars) if view.me.cars < length else None


def _city_refusal(view: View, city: int) -> Refusal | None:
    if not 0 <= city < len(view.board.cities):
        return Refusal(Reason.NO_SUCH_CITY)
    if len(view.me.stations) >= view.board.terms.stations:
        return Refusal(Reason.NO_STATIONS_LEFT)
    if city in view.me.stations:
        return Refusal(Reason.OWN_STATION)
    if not view.rules.shared_stations and any(city in player.stations for player in view.players):
        return Refusal(Reason.CITY_TAKEN)
    return None


def compulsory_tickets(view: View) -> tuple[int, ...]:
    """The tickets on offer that cannot be refused."""
    if view.phase is not Phase.OPENING or not view.rules.keep_long_ticket:
        return ()
    return tuple(ticket for ticket in view.offer if view.board.tickets[ticket].kind == "long")


def _keep_refusal(view: View, tickets: tuple[int, ...]) -> Refusal | None:
    kept = set(tickets)
    if len(kept) < len(tickets) or not kept.issubset(view.offer):
        return Refusal(Reason.NOT_OFFERED)
    compulsory = compulsory_tickets(view)
    if not kept.issuperset(compulsory):
        return Refusal(Reason.KEEP_LONG)
    terms = view.board.terms
    least = terms.opening_keep if view.phase is Phase.OPENING else terms.draw_keep
    least = min(least, len(view.offer) - len(compulsory))
    if len(kept) - len(compulsory) < least:
        return Refusal(Reason.KEEP_MORE_REGULAR if compulsory else Reason.KEEP_MORE, least)
    return None
