"""What a seat may do, and why not. Everything here is a function of that seat's view."""

from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import Any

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


class _Price(Struct, frozen=True, gc=False):
    """`size` cards of one of `colors`, of which at least `locomotives` are locomotives."""

    size: int
    colors: tuple[Card, ...] = COLORS
    locomotives: int = 0

    def payments(self, hand: Cards) -> list[Payment]:
        """Thriftiest first: the fewest locomotives, then the colour that leaves the least behind."""
        size, wild = self.size, hand[LOCOMOTIVE]
        colors = sorted(self.colors, key=hand.__getitem__) if len(self.colors) > 1 else self.colors
        ways = []
        for used in range(self.locomotives, wild + 1 if wild < size else size):
            for color in colors:
                if hand[color] >= size - used:
                    ways.append(Payment(color, size - used, used))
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
    display = view.display
    draws: list[Move] = list(_DRAW_FACE_UP)
    if None in display or LOCOMOTIVE in display:
        barred = (None, LOCOMOTIVE) if view.phase is Phase.SECOND_CARD else (None,)
        draws = [draw for draw in _DRAW_FACE_UP if display[draw.slot] not in barred]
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
    if not view.my_move or view.phase not in _CHOOSING:
        return []
    compulsory = compulsory_tickets(view)
    return [
        KeepTickets(kept)
        for count in range(len(compulsory) + _least_to_keep(view, compulsory), len(view.offer) + 1)
        for kept in combinations(view.offer, count)
        if (not compulsory or set(kept).issuperset(compulsory)) and not _against_long_kept(view, kept)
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
    phases, objection = _MOVES[type(move)]
    if view.phase not in phases:
        nothing_to_answer = Reason.NO_OFFER if isinstance(move, KeepTickets) else Reason.NO_TUNNEL
        return Refusal(_UNFINISHED.get(view.phase, nothing_to_answer))
    return objection(view, move)


def _against_face_up(view: View, move: DrawFaceUp) -> Refusal | None:
    card = view.display[move.slot] if 0 <= move.slot < DISPLAY_SIZE else None
    if card is None:
        return Refusal(Reason.SLOT_EMPTY)
    if card is LOCOMOTIVE and view.phase is Phase.SECOND_CARD:
        return Refusal(Reason.LOCOMOTIVE_SECOND)
    return None


def _against_blind(view: View, move: DrawBlind) -> Refusal | None:
    return None if view.deck or any(view.discards) else Refusal(Reason.DECK_EMPTY)


def _against_claim(view: View, move: ClaimRoute) -> Refusal | None:
    route = move.route
    return _track_refusal(view, route) or _route_price(view, route).objection(move.payment, view.hand)


def _against_surcharge(view: View, move: PayTunnel) -> Refusal | None:
    assert view.tunnel
    return _surcharge_price(view.tunnel).objection(move.payment, view.hand)


def _against_tickets(view: View, move: DrawTickets) -> Refusal | None:
    return None if view.ticket_pile else Refusal(Reason.NO_TICKETS_LEFT)


def _against_keeping(view: View, move: KeepTickets) -> Refusal | None:
    kept, compulsory = set(move.tickets), compulsory_tickets(view)
    if len(kept) < len(move.tickets) or not kept.issubset(view.offer):
        return Refusal(Reason.NOT_OFFERED)
    if not kept.issuperset(compulsory):
        return Refusal(Reason.KEEP_LONG)
    if why := _against_long_kept(view, move.tickets):
        return why
    least = _least_to_keep(view, compulsory)
    if len(kept) - len(compulsory) < least:
        return Refusal(Reason.KEEP_MORE_REGULAR if compulsory else Reason.KEEP_MORE, least)
    return None


def _against_long_kept(view: View, kept: tuple[int, ...]) -> Refusal | None:
    if not chooses_a_long_ticket(view):
        return None
    long = sum(view.board.tickets[ticket].kind == "long" for ticket in kept)
    if long > 1:
        return Refusal(Reason.ONE_LONG_AT_MOST)
    return Refusal(Reason.KEEP_ONE_LONG) if not long and view.rules.keep_long_ticket else None


def _against_station(view: View, move: BuildStation) -> Refusal | None:
    return _city_refusal(view, move.city) or _station_price(view).objection(move.payment, view.hand)


def _against_passing(view: View, move: Pass) -> Refusal | None:
    return Refusal(Reason.CANNOT_PASS) if next(_actions(view), None) else None


_CHOOSING = (Phase.OPENING, Phase.TICKETS)
_MOVES: dict[type, tuple[tuple[Phase, ...], Callable[[View, Any], Refusal | None]]] = {
    DrawFaceUp: ((Phase.TURN, Phase.SECOND_CARD), _against_face_up),
    DrawBlind: ((Phase.TURN, Phase.SECOND_CARD), _against_blind),
    ClaimRoute: ((Phase.TURN,), _against_claim),
    PayTunnel: ((Phase.TUNNEL,), _against_surcharge),
    DeclineTunnel: ((Phase.TUNNEL,), lambda view, move: None),
    DrawTickets: ((Phase.TURN,), _against_tickets),
    KeepTickets: (_CHOOSING, _against_keeping),
    BuildStation: ((Phase.TURN,), _against_station),
    Pass: ((Phase.TURN,), _against_passing),
}
"""When each kind of move can be made, and what may then be wrong with it."""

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
        tracks = view.board.parallels[route]
        own = any(track in view.me.routes for track in tracks)
        if len(tracks) > 2:
            return Refusal(Reason.OWN_PARALLEL if own else Reason.PARALLELS_CLOSED)
        return Refusal(Reason.OWN_TWIN if own else Reason.TWIN_CLOSED)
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


def chooses_a_long_ticket(view: View) -> bool:
    """Whether long tickets are on offer, of which only one may be kept."""
    board = view.board
    limited = board.terms.opening_one_long and view.phase is Phase.OPENING
    return limited and any(board.tickets[ticket].kind == "long" for ticket in view.offer)


def compulsory_tickets(view: View) -> tuple[int, ...]:
    """The tickets on offer that cannot be refused."""
    if (
        view.phase is not Phase.OPENING
        or not view.rules.keep_long_ticket
        or view.board.terms.opening_one_long
    ):
        return ()
    return tuple(ticket for ticket in view.offer if view.board.tickets[ticket].kind == "long")


def _least_to_keep(view: View, compulsory: tuple[int, ...]) -> int:
    """How many tickets must be kept besides the compulsory ones."""
    terms = view.board.terms
    least = terms.opening_keep if view.phase is Phase.OPENING else terms.draw_keep
    return min(least, len(view.offer) - len(compulsory))
