"""How a seat's tickets stand, and the shortest ways to finish them."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from math import inf, prod

from msgspec.structs import replace

from ttr_qt.engine.board import Board
from ttr_qt.engine.legal import station_cities
from ttr_qt.engine.scoring import Holding, Loan, best_loans, networks
from ttr_qt.engine.view import View

_Path = tuple[int, ...]


class TicketStatus(StrEnum):
    DONE = "done"
    DONE_BY_STATION = "done-by-station"
    OPEN = "open"
    NEEDS_STATION = "needs-station"
    """No open routes join its cities within the cars left, but new stations could still do it."""
    BLOCKED = "blocked"


def path_along(board: Board, routes: Iterable[int], ticket: int) -> tuple[int, ...] | None:
    """The shortest way from the ticket's first city to its second over these routes alone."""
    return _cheapest(board, {route: board.routes[route].length for route in routes}, ticket)


def open_path(view: View, ticket: int) -> tuple[int, ...] | None:
    """The way that needs the fewest new cars. A station that finishes no ticket yet may lend to it."""
    loans = loans_of(view)
    idle = set(view.me.stations).difference(loan.city for loan in loans)
    return _way(view, ticket, {*view.me.routes, *(loan.route for loan in loans)}, idle, 0)


def path_within_cars(view: View, ticket: int, planned: _Path | None) -> _Path | None:
    """The planned way, unless it takes more cars than are left. Then the shortest, by stations if need be."""
    me = view.me
    if planned and cars_needed(view, planned) <= me.cars:
        return planned
    if (path := open_path(view, ticket)) and cars_needed(view, path) <= me.cars:
        return path
    return _way(view, ticket, set(me.routes), set(me.stations), 0, me.cars)


def cars_needed(view: View, path: Iterable[int]) -> int:
    """The cars that this seat must still lay along a path."""
    return sum(view.board.routes[route].length for route in path if view.open_routes >> route & 1)


def usable_routes(view: View) -> list[int]:
    """This seat's routes, and those that its stations would lend it if the game ended now."""
    return [*view.me.routes, *(loan.route for loan in loans_of(view))]


def lendable_routes(view: View) -> list[int]:
    """The rivals' routes that touch this seat's stations."""
    rivals = view.rival_routes
    return [route for city in view.me.stations for route in view.board.routes_at[city] if route in rivals]


def ticket_status(view: View, ticket: int) -> TicketStatus:
    board, me = view.board, view.me
    a, b = board.tickets[ticket].a, board.tickets[ticket].b
    own = networks(board, me.routes)
    if own[a] == own[b]:
        return TicketStatus.DONE
    with_loans = networks(board, usable_routes(view))
    if with_loans[a] == with_loans[b]:
        return TicketStatus.DONE_BY_STATION
    # Each station doubles the search, and most tickets need none.
    tries = {(stations, 0): TicketStatus.OPEN for stations in ((), me.stations)}
    tries.setdefault((me.stations, board.terms.stations - len(me.stations)), TicketStatus.NEEDS_STATION)
    for (stations, new_stations), status in tries.items():
        if _way(view, ticket, set(me.routes), set(stations), new_stations, me.cars) is not None:
            return status
    return TicketStatus.BLOCKED


def path_by_stations(view: View, ticket: int) -> tuple[int, tuple[int, ...]] | None:
    """The fewest new stations, from one, with which the cars left could finish it; and the way."""
    me = view.me
    counts = range(1, view.board.terms.stations - len(me.stations) + 1)
    ways = (_way(view, ticket, set(me.routes), set(me.stations), count, me.cars) for count in counts)
    return next(((count, way) for count, way in zip(counts, ways, strict=True) if way is not None), None)


def supposing(view: View, **holdings: tuple[int, ...]) -> View:
    """As if the seat had these `routes` or `stations`."""
    me = replace(view.me, **holdings)
    return replace(
        view, players=tuple(me if seat == view.seat else each for seat, each in enumerate(view.players))
    )


def finished_tickets(view: View) -> tuple[int, ...]:
    """Those that would count if the game ended now."""
    return joined_by(view.board, networks(view.board, usable_routes(view)), view.tickets)


def joined_by(board: Board, network: Sequence[int], tickets: Iterable[int]) -> tuple[int, ...]:
    """Those of these tickets that lie within one of the `networks`."""
    return tuple(t for t in tickets if network[board.tickets[t].a] == network[board.tickets[t].b])


def points_apart(view: View, network: Sequence[int]) -> Counter[frozenset[int]]:
    """For each two of the `networks`, the points of the seat's tickets that would be won by joining them."""
    apart: Counter[frozenset[int]] = Counter()
    for ticket in (view.board.tickets[each] for each in view.tickets):
        if network[ticket.a] != network[ticket.b]:
            apart[frozenset((network[ticket.a], network[ticket.b]))] += ticket.points
    return apart


def ways_to_lend(view: View, stations: Iterable[int]) -> int:
    """In how many ways these could lend the rivals' routes, which is a measure of finding the best."""
    others = view.rival_routes
    return prod(1 + len(others.intersection(view.board.routes_at[city])) for city in stations)


def points_of(board: Board, tickets: tuple[int, ...]) -> int:
    return sum(board.tickets[ticket].points for ticket in tickets)


def loans_of(view: View) -> tuple[Loan, ...]:
    """What the seat's stations would lend it if the game ended now."""
    holding = Holding(view.me.routes, view.me.stations, view.tickets)
    return remembered_loans(view.board, holding, frozenset(view.rival_routes))


@lru_cache(maxsize=4)
def remembered_loans(board: Board, holding: Holding, others: frozenset[int]) -> tuple[Loan, ...]:
    """Each of a seat's tickets asks for them."""
    return best_loans(board, holding, set(others))


def _way(
    view: View, ticket: int, usable: set[int], stations: set[int], new_stations: int, most: float = inf
) -> _Path | None:
    """With the fewest new cars, if each of these stations lent one route to this journey alone."""
    board, others, room = view.board, view.rival_routes, set(station_cities(view) if new_stations else ())
    start, goal = board.tickets[ticket].a, board.tickets[ticket].b
    # The cars laid, the routes passed, the city reached, the way there, and the stations to spare.
    queue: list[tuple[int, int, int, _Path, int, frozenset[int]]] = [
        (0, 0, start, (), new_stations, frozenset(stations))
    ]
    seen: dict[tuple[int, frozenset[int]], set[int]] = defaultdict(set)
    while queue and queue[0][0] <= most:
        cars, steps, city, path, spare, idle = heapq.heappop(queue)
        if city == goal:
            return path
        if city in (passed := seen[spare, idle]):
            continue
        passed.add(city)
        for route in board.routes_at[city]:
            if (onward := board.routes[route].far_end(city)) in passed:
                continue
            step = steps + 1, onward, (*path, route)
            if route in usable:
                heapq.heappush(queue, (cars, *step, spare, idle))
            elif view.open_routes >> route & 1:
                heapq.heappush(queue, (cars + board.routes[route].length, *step, spare, idle))
            elif route in others:
                for lender in idle & {city, onward}:
                    heapq.heappush(queue, (cars, *step, spare, idle - {lender}))
                if spare and room & {city, onward}:
                    heapq.heappush(queue, (cars, *step, spare - 1, idle))
    return None


def _cheapest(board: Board, costs: Mapping[int, int], ticket: int) -> tuple[int, ...] | None:
    start, goal = board.tickets[ticket].a, board.tickets[ticket].b
    queue: list[tuple[int, int, int, tuple[int, ...]]] = [(0, 0, start, ())]
    reached = set()
    while queue:
        cost, steps, city, path = heapq.heappop(queue)
        if city == goal:
            return path
        if city not in reached:
            reached.add(city)
            for route in board.routes_at[city]:
                if route in costs:
                    onward = board.routes[route].far_end(city)
                    heapq.heappush(queue, (cost + costs[route], steps + 1, onward, (*path, route)))
    return None
