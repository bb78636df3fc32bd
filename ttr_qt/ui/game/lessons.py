"""What the coach of the guided game says. It reads the game as it stands, so the pupil may stray."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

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
    Move,
    Phase,
    Route,
    View,
    card_draws,
    route_payments,
    route_refusal,
    station_cities,
    station_payments,
)
from ttr_qt.engine import events as ev
from ttr_qt.engine.board import members
from ttr_qt.engine.journeys import TicketStatus, open_path
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.table.tickets import Standing

LESSONS = 8


@dataclass(frozen=True)
class Lesson:
    """`move` is what the coach points at, and `route` what the pupil is saving up for."""

    number: int
    title: str
    text: str
    move: Move | None = None
    route: int | None = None


def lesson(view: View, history: Sequence[Event]) -> Lesson | None:
    """What to say to a pupil whose move it is; None once all has been taught."""
    done = [event for event in history if getattr(event, "seat", None) == view.seat]
    claimed = [view.board.routes[route] for route in view.me.routes]
    tunnels = sum(isinstance(event, ev.TunnelEntered) for event in done)
    if view.phase is Phase.OPENING:
        text = tr(
            "A ticket names two cities. Join them with your trains and you win its points; "
            "fail, and you lose them.\n\nOn the left, click the two tickets that need the fewest cars, "
            "then press Keep."
        )
        return Lesson(1, tr("Tickets"), text)
    if view.phase is Phase.TUNNEL:
        text = tr(
            "Three cards were turned over. Each locomotive, and each of your colour, costs one more. "
            "Pay if you can. If you turn back you keep your cards, but your turn is over."
        )
        return Lesson(5, tr("Tunnels"), text) if tunnels == 1 else None
    if view.phase is Phase.TICKETS:
        text = tr(
            "Keep at least one. Point at each to see its way on the map, and take one that needs few cars."
        )
        return Lesson(8, tr("More tickets"), text)
    drawn = sum(isinstance(event, ev.CardTaken | ev.CardDrawn) for event in done)
    if drawn == 0 or (drawn == 1 and view.phase is Phase.SECOND_CARD):
        return _drawing(view)
    steps = (
        None if claimed else _claiming(view),
        None if any(route.locomotives for route in claimed) else _ferry(view),
        None if tunnels else _tunnel(view),
        None if view.me.stations else _station(view),
        _finishing(view),
        None if sum(isinstance(event, ev.TicketsDrawn) for event in done) > 1 else _more_tickets(view),
    )
    return next((step for step in steps if step), None)


def _drawing(view: View) -> Lesson:
    text = tr(
        "You pay for routes with train cards. Each turn you do one thing; this turn, take two cards.\n\n"
        "Click the card with the green arrow, on the right."
    )
    if view.phase is Phase.SECOND_CARD:
        text = tr(
            "It went to your hand, below. Now take a second, face up or from the deck. "
            "Locomotives count as any colour, so a face-up one is a whole turn by itself."
        )
    route = _nearest(view, lambda route: not route.tunnel and not route.locomotives)
    return Lesson(2, tr("Train cards"), text, _draw_for(view, route, wild=False))


def _claiming(view: View) -> Lesson | None:
    text = tr("A route costs one card for each space, in its colour. Gray takes any one colour.")
    return _build(
        view, Lesson(3, tr("Claim a route"), text), lambda route: not route.tunnel and not route.locomotives
    )


def _ferry(view: View) -> Lesson | None:
    text = tr("Routes over the sea are ferries. Each space with a locomotive on it takes a locomotive card.")
    return _build(view, Lesson(4, tr("Ferries"), text), lambda route: route.locomotives > 0)


def _tunnel(view: View) -> Lesson | None:
    text = tr(
        "Routes through the mountains are tunnels. They may cost up to three cards more than they show."
    )
    return _build(view, Lesson(5, tr("Tunnels"), text), lambda route: route.tunnel)


def _station(view: View) -> Lesson | None:
    cities = station_cities(view)
    if not cities or not view.board.terms.stations:
        return None
    text = tr(
        "When another player has a route that you need, build a station at one end of it, "
        "and it counts for your tickets. Each station that you do not build is worth {points} points."
    ).format(points=view.board.terms.station_points)
    payments = station_payments(view)
    if view.phase is not Phase.TURN or not payments:
        order = tr("Take cards for it first.")
        return Lesson(6, tr("Stations"), f"{text}\n\n{order}", _draw_for(view, None))
    theirs = _ends(view, view.rival_routes)
    mine = _ends(view, _wanted(view))
    city = max(cities, key=lambda city: (city in theirs, city in mine))
    order = tr("Just for practice, click {city}.").format(city=view.board.cities[city].name)
    return Lesson(6, tr("Stations"), f"{text}\n\n{order}", BuildStation(city, payments[0]))


def _finishing(view: View) -> Lesson | None:
    """A pupil should see one ticket pay before being sent for more."""
    standings = [Standing.of(view, ticket) for ticket in view.tickets]
    within_reach = [each for each in standings if each.status is TicketStatus.OPEN and each.path]
    if not within_reach or any(each.done for each in standings):
        return None
    nearest = min(within_reach, key=lambda each: each.cars)
    text = tr("Now join the cities of your ticket {ticket}. Point at it, on the right, to see the way.")
    text = text.format(ticket=view.board.title(view.board.tickets[nearest.ticket]))
    way = [view.board.routes[route] for route in nearest.path]
    return _build(view, Lesson(7, tr("Finish a ticket"), text), way.__contains__, spare=1)


def _more_tickets(view: View) -> Lesson | None:
    if not view.ticket_pile:
        return None
    if view.phase is not Phase.TURN:
        return Lesson(8, tr("More tickets"), tr("Take your second card first."), _draw_for(view, None))
    text = tr("You can also spend a turn on new tickets, to win more points.\n\nClick the pile on the right.")
    return Lesson(8, tr("More tickets"), text, DrawTickets())


def _build(view: View, about: Lesson, suits: Callable[[Route], bool], *, spare: int = 0) -> Lesson | None:
    """`spare` is how many extra cards to gather before trying a tunnel."""
    if (route := _nearest(view, suits)) is None:
        return None
    track = view.board.routes[route]
    title = view.board.title(track)
    held = view.hand[_color_for(view, track)] + view.hand[LOCOMOTIVE]
    move: Move | None
    if route_refusal(view, route) or (track.tunnel and held < track.length + spare):
        order, move = tr("Save up for {route}: take the card with the green arrow."), _draw_for(view, route)
    elif view.phase is Phase.SECOND_CARD:
        order, move = tr("You can pay for {route} next turn. Take your second card."), _draw_for(view, route)
    else:
        order, move = (
            tr("You can pay for {route}. Click it on the map."),
            ClaimRoute(route, route_payments(view, route)[0]),
        )
    return replace(about, text=f"{about.text}\n\n{order.format(route=title)}", move=move, route=route)


def _wanted(view: View) -> set[int]:
    return {route for ticket in view.tickets for route in open_path(view, ticket) or ()}


def _ends(view: View, routes: Sequence[int] | set[int]) -> set[int]:
    return {city for route in routes for city in (view.board.routes[route].a, view.board.routes[route].b)}


def _nearest(view: View, suits: Callable[[Route], bool]) -> int | None:
    """The route of this kind that the pupil is closest to paying for, preferably one for a ticket."""
    wanted, routes = _wanted(view), view.board.routes

    def distance(index: int) -> tuple[int, int]:
        route, wild = routes[index], view.hand[LOCOMOTIVE]
        missing = max(route.length - wild - view.hand[_color_for(view, route)], route.locomotives - wild, 0)
        return missing + (0 if index in wanted else 3), route.length

    possible = [
        each
        for each in members(view.open_routes)
        if suits(routes[each]) and routes[each].length <= view.me.cars
    ]
    return min(possible, key=distance, default=None)


def _color_for(view: View, route: Route) -> Card:
    return max(COLORS, key=view.hand.__getitem__) if route.color is None else route.color


def _draw_for(view: View, route: int | None, *, wild: bool = True) -> Move | None:
    """A face-up card of the route's colour; else, if `wild`, a locomotive; else one from the deck."""
    draws = card_draws(view)
    if route is not None:
        track = view.board.routes[route]
        card = LOCOMOTIVE if track.locomotives > view.hand[LOCOMOTIVE] else _color_for(view, track)
        for useful in (card, LOCOMOTIVE) if wild and route_refusal(view, route) else (card,):
            for draw in draws:
                if isinstance(draw, DrawFaceUp) and view.display[draw.slot] is useful:
                    return draw
    return DrawBlind() if DrawBlind() in draws else next(iter(draws), None)
