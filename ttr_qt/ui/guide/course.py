"""What the pupil should do next. It is worked out from the game as it stands, so the pupil may stray."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ttr_qt.engine import (
    COLORS,
    LOCOMOTIVE,
    BuildStation,
    Card,
    ClaimRoute,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    Event,
    Holding,
    KeepTickets,
    Move,
    Phase,
    View,
    affordable_routes,
    card_draws,
    legal_moves,
    route_payments,
    route_refusal,
    score,
    station_cities,
    station_payments,
    ticket_choices,
)
from ttr_qt.engine import events as ev
from ttr_qt.engine.board import members
from ttr_qt.engine.journeys import supposing
from ttr_qt.engine.needs import needs_of
from ttr_qt.engine.plan import Plan, make_plan

_CARS_FOR_MORE_TICKETS = 8


@dataclass(frozen=True)
class NextStep:
    """A move, and what it is for."""

    move: Move
    route: int | None = None
    """That is being claimed or saved up for."""
    station: int | None = None
    """The city, likewise."""
    ticket: int | None = None
    """That the route or the station serves. With none, the route is only for its points."""
    later: int | None = None
    """A route further on, if the card to take is for that one."""


def next_step(view: View, history: Sequence[Event], shown: Plan | None = None) -> NextStep:
    """For a pupil whose move it is. It leads along the plan, one ticket and one route at a time."""
    if view.offer:
        return NextStep(max(ticket_choices(view), key=lambda keep: _worth(view, keep)))
    if view.tunnel:
        return NextStep(legal_moves(view)[0], view.tunnel.route)
    if view.final_turns is not None:
        return _last_turn(view)
    plan = shown or make_plan(view)
    return (
        _station(view, plan)
        or _nearest_ticket(view, plan)
        or _more_tickets(view, history)
        or _spare_cars(view, plan)
    )


def reached(view: View) -> set[int]:
    """The cities on the pupil's own routes."""
    return _ends(view, view.me.routes)


def _worth(view: View, keep: KeepTickets) -> tuple[int, int]:
    """The points of these tickets if all can be finished, and else what they put at risk."""
    plan = make_plan(view, offered=keep.tickets)
    points = sum(view.board.tickets[ticket].points for ticket in keep.tickets)
    fits = plan.cars <= view.me.cars and set(keep.tickets).isdisjoint(plan.left_out)
    return points if fits else -points, -plan.cars


def _last_turn(view: View) -> NextStep:
    def total(step: NextStep) -> int:
        routes = view.me.routes if step.route is None else (*view.me.routes, step.route)
        stations = view.me.stations if step.station is None else (*view.me.stations, step.station)
        rivals = (Holding(each.routes) for seat, each in enumerate(view.players) if seat != view.seat)
        return score(view.board, [Holding(routes, stations, view.tickets), *rivals]).scores[0].total

    steps = [NextStep(_any_card(view))]
    if view.phase is Phase.TURN:
        steps += [NextStep(_claim(view, route), route) for route in affordable_routes(view)]
        for payment in station_payments(view)[:1]:
            steps += [NextStep(BuildStation(city, payment), station=city) for city in station_cities(view)]
    return max(steps, key=total)


def _station(view: View, plan: Plan) -> NextStep | None:
    """Only where it saves a ticket that has no other way."""
    if not plan.left_out or len(view.me.stations) >= view.board.terms.stations:
        return None
    rescues = []
    for city in _ends(view, view.rival_routes).intersection(station_cities(view)):
        then = make_plan(supposing(view, stations=(*view.me.stations, city)))
        if then.cars <= view.me.cars and set(then.left_out) < set(plan.left_out):
            saved = min(set(plan.left_out) - set(then.left_out))
            rescues.append((len(then.left_out), then.cars, city not in reached(view), city, saved))
    if not rescues:
        return None
    *_, city, ticket = min(rescues)
    payments = station_payments(view) if view.phase is Phase.TURN else []
    return NextStep(
        BuildStation(city, payments[0]) if payments else _any_card(view), station=city, ticket=ticket
    )


def _nearest_ticket(view: View, plan: Plan) -> NextStep | None:
    """Its routes are taken outward from the pupil's railway."""
    ways = {ticket: [each for each in path if each in plan.routes] for ticket, path in plan.paths.items()}
    cars = {ticket: sum(view.board.routes[each].length for each in way) for ticket, way in ways.items()}
    within_reach = [ticket for ticket in ways if 0 < cars[ticket] <= view.me.cars]
    if not within_reach:
        return None
    ticket = min(within_reach, key=cars.__getitem__)
    return _toward(view, plan, min(ways[ticket], key=lambda route: _is_apart(view, route)), ticket)


def _more_tickets(view: View, history: Sequence[Event]) -> NextStep | None:
    offers = sum(isinstance(event, ev.TicketsDrawn) and event.seat == view.seat for event in history)
    if offers > 1 or not view.ticket_pile or view.me.cars < _CARS_FOR_MORE_TICKETS:
        return None
    return NextStep(DrawTickets() if view.phase is Phase.TURN else _any_card(view))


def _spare_cars(view: View, plan: Plan) -> NextStep:
    """They earn points and bring the end, soonest on a route that the hand nearly pays for."""

    def trouble(route: int) -> tuple[int, int]:
        track = view.board.routes[route]
        return needs_of(view, [route]).cards + 2 * track.tunnel + _is_apart(view, route), -track.length

    routes = [each for each in members(view.open_routes) if view.board.routes[each].length <= view.me.cars]
    return _toward(view, plan, min(routes, key=trouble), None) if routes else NextStep(_any_card(view))


def _toward(view: View, plan: Plan, route: int, ticket: int | None) -> NextStep:
    """Claims the route, or else takes the card that helps most."""
    track, draws, turn = view.board.routes[route], card_draws(view), view.phase is Phase.TURN
    others = plan.without(route)
    color = _color_for(view, route, others)
    # A tunnel is tried with a card to spare.
    missing = track.length + track.tunnel - view.hand[color] - view.hand[LOCOMOTIVE]
    if turn and not route_refusal(view, route) and not (track.tunnel and missing > 0 and draws):
        return NextStep(_claim(view, route), route, ticket=ticket)
    if not draws and (affordable := affordable_routes(view)):
        return NextStep(_claim(view, affordable[0]), affordable[0])
    for_ferry = max(0, track.locomotives - view.hand[LOCOMOTIVE])
    wanted = ((LOCOMOTIVE, for_ferry), (color, missing > for_ferry), (LOCOMOTIVE, missing == 1))
    for card, helps in wanted:
        if helps and (draw := _face_up(view, card)):
            return NextStep(draw, route, ticket=ticket)
    # A gray route would swallow what was meant for later.
    for later in others if track.color is not None else ():
        its = view.board.routes[later].color
        if its is not None and needs_of(view, [later]).short[its] and (draw := _face_up(view, its)):
            return NextStep(draw, route, ticket=ticket, later=later)
    return NextStep(_any_card(view), route, ticket=ticket)


def _color_for(view: View, route: int, others: Sequence[int]) -> Card:
    """For a gray route, the one with most cards in hand and face up, and if possible no other route's."""
    if (color := view.board.routes[route].color) is not None:
        return color

    wanted_later = {view.board.routes[each].color for each in others}

    def promise(color: Card) -> tuple[int, int]:
        return view.hand[color] + view.display.count(color) - (color in wanted_later), view.hand[color]

    return max(COLORS, key=promise)


def _claim(view: View, route: int) -> ClaimRoute:
    return ClaimRoute(route, route_payments(view, route)[0])


def _face_up(view: View, card: Card) -> Move | None:
    draws = (draw for draw in card_draws(view) if isinstance(draw, DrawFaceUp))
    return next((draw for draw in draws if view.display[draw.slot] is card), None)


def _any_card(view: View) -> Move:
    """If none is left, whatever can be done."""
    return DrawBlind() if DrawBlind() in card_draws(view) else legal_moves(view)[0]


def _ends(view: View, routes: Iterable[int]) -> set[int]:
    return {city for route in routes for city in (view.board.routes[route].a, view.board.routes[route].b)}


def _is_apart(view: View, route: int) -> bool:
    return reached(view).isdisjoint(_ends(view, [route]))
