"""What a new station would do for a seat's tickets."""

from dataclasses import dataclass

from msgspec.structs import replace

from ttr_qt.engine.journeys import (
    cars_needed,
    finished_tickets,
    loans_of,
    path_by_stations,
    points_of,
    supposing,
)
from ttr_qt.engine.legal import station_cities
from ttr_qt.engine.plan import BLANK, Jottings, make_plan
from ttr_qt.engine.view import View


@dataclass(frozen=True)
class Lending:
    """The rival's route that it would lend, and the tickets that gain. At least one does."""

    route: int
    finishes: tuple[int, ...] = ()
    rescues: tuple[int, ...] = ()
    """These are out of reach without it, and still need routes with it."""
    shortens: tuple[int, ...] = ()
    cars_saved: int = 0
    """For the tickets that it shortens, taken together."""


def lending_at(view: View, city: int, jottings: Jottings | None = BLANK) -> Lending | None:
    """None if it would add nothing to the stations that are built. With no `jottings`, nothing is planned."""
    if view.rival_routes.isdisjoint(view.board.routes_at[city]):
        return None
    built = supposing(view, stations=(*view.me.stations, city))
    now = _at_once(view, built, city)
    if view.final_turns is not None or jottings is None:
        return now
    later = _in_time(view, built, city, jottings)
    if now is None or later is None:
        return now or later
    more = points_of(view.board, later.finishes + later.rescues) > points_of(view.board, now.finishes)
    return later if more or (later.route, later.finishes) == (now.route, now.finishes) else now


def station_sites(view: View) -> dict[int, int]:
    """The cities where a new station gives a ticket its shortest way, each with the richest such ticket."""
    board, built, free = view.board, set(view.me.stations), set(station_cities(view))
    sites: dict[int, int] = {}
    done, rivals = finished_tickets(view), view.rival_routes
    for ticket in sorted(set(view.tickets).difference(done), key=lambda each: board.tickets[each].points):
        _, way = path_by_stations(view, ticket) or (0, ())
        for route in rivals.intersection(way):
            ends = {board.routes[route].a, board.routes[route].b}
            if built.isdisjoint(ends):
                sites |= dict.fromkeys(ends & free, ticket)
    return sites


def _at_once(view: View, built: View, city: int) -> Lending | None:
    """As the final scoring would have it."""
    before, after = finished_tickets(view), finished_tickets(built)
    if points_of(view.board, after) <= points_of(view.board, before):
        return None
    route = next(loan.route for loan in loans_of(built) if loan.city == city)
    return Lending(route, tuple(ticket for ticket in after if ticket not in before))


def _in_time(view: View, built: View, city: int, jottings: Jottings) -> Lending | None:
    """As the plan would have it."""
    before = make_plan(view, jottings)
    after = make_plan(built, replace(jottings, routes=before.routes))
    route = next((loan.route for loan in after.loans if loan.city == city), None)
    regained = points_of(view.board, before.left_out) - points_of(view.board, after.left_out)
    saved = before.cars - after.cars
    if route is None or (regained, saved) <= (0, 0):
        return None
    done = finished_tickets(view)
    # A ticket may also gain from a built station that this one sets free.
    lent = {loan.route for loan in after.loans if loan not in before.loans}
    gainers = [
        ticket for ticket, path in after.paths.items() if ticket not in done and lent.intersection(path)
    ]
    finishes = tuple(each for each in gainers if not cars_needed(view, after.paths[each]))
    rescues = tuple(each for each in gainers if each in before.left_out and each not in finishes)
    shortens = tuple(each for each in gainers if saved > 0 and each not in finishes + rescues)
    if not (finishes or rescues or shortens):
        return None
    return Lending(route, finishes, rescues, shortens, saved if shortens else 0)
