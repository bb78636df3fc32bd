"""What a seat may do, and why not. Everything here is a function of that seat's view."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from ttr_qt.engine.board import RouteSet, members
from ttr_qt.engine.cards import LOCOMOTIVE, Payment
from ttr_qt.engine.keeping import CHOOSING, against_keeping, ticket_choices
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
from ttr_qt.engine.prices import route_price, station_price, surcharge_price
from ttr_qt.engine.refusals import Reason, Refusal
from ttr_qt.engine.rules import DISPLAY_SIZE
from ttr_qt.engine.view import Phase, View

_DRAW_BLIND = DrawBlind()
_DRAW_FACE_UP = tuple(DrawFaceUp(slot) for slot in range(DISPLAY_SIZE))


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
    return route_price(view, route).payments(view.hand)


def station_payments(view: View) -> list[Payment]:
    """Every way to pay for the next station, thriftiest first. Empty if all are built."""
    if len(view.me.stations) >= view.board.terms.stations:
        return []
    return station_price(view).payments(view.hand)


def surcharge_payments(view: View) -> list[Payment]:
    """Every way to pay what the tunnel asks, thriftiest first."""
    if view.phase is not Phase.TUNNEL or view.tunnel is None:
        return []
    return surcharge_price(view.tunnel).payments(view.hand)


def station_cities(view: View) -> list[int]:
    """The cities that have room for this seat's station."""
    rivals = (view.me,) if view.rules.shared_stations else view.players
    full = {city for player in rivals for city in player.stations}
    return [city for city in range(len(view.board.cities)) if city not in full]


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
    return _track_refusal(view, route) or route_price(view, route).shortfall(view.hand)


def station_refusal(view: View, city: int) -> Refusal | None:
    """Why no payment would build a station here, were it this seat's turn."""
    return _city_refusal(view, city) or station_price(view).shortfall(view.hand)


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
    return _track_refusal(view, route) or route_price(view, route).objection(move.payment, view.hand)


def _against_surcharge(view: View, move: PayTunnel) -> Refusal | None:
    assert view.tunnel
    return surcharge_price(view.tunnel).objection(move.payment, view.hand)


def _against_tickets(view: View, move: DrawTickets) -> Refusal | None:
    return None if view.ticket_pile else Refusal(Reason.NO_TICKETS_LEFT)


def _against_station(view: View, move: BuildStation) -> Refusal | None:
    return _city_refusal(view, move.city) or station_price(view).objection(move.payment, view.hand)


def _against_passing(view: View, move: Pass) -> Refusal | None:
    return Refusal(Reason.CANNOT_PASS) if next(_actions(view), None) else None


_MOVES: dict[type, tuple[tuple[Phase, ...], Callable[[View, Any], Refusal | None]]] = {
    DrawFaceUp: ((Phase.TURN, Phase.SECOND_CARD), _against_face_up),
    DrawBlind: ((Phase.TURN, Phase.SECOND_CARD), _against_blind),
    ClaimRoute: ((Phase.TURN,), _against_claim),
    PayTunnel: ((Phase.TUNNEL,), _against_surcharge),
    DeclineTunnel: ((Phase.TUNNEL,), lambda view, move: None),
    DrawTickets: ((Phase.TURN,), _against_tickets),
    KeepTickets: (CHOOSING, against_keeping),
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
