"""How a seat's tickets stand, and the shortest ways to finish them."""

import heapq
from collections.abc import Iterable, Mapping
from enum import StrEnum

from ttr_qt.engine.board import Board, members
from ttr_qt.engine.legal import station_cities
from ttr_qt.engine.scoring import Holding, best_loans, networks
from ttr_qt.engine.view import View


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
    """The way that needs the fewest new cars, over this seat's usable routes and the open ones."""
    costs = {route: view.board.routes[route].length for route in members(view.open_routes)}
    return _cheapest(view.board, costs | dict.fromkeys(usable_routes(view), 0), ticket)


def cars_needed(view: View, path: Iterable[int]) -> int:
    """The cars that this seat must still lay along a path."""
    return sum(view.board.routes[route].length for route in path if view.open_routes >> route & 1)


def usable_routes(view: View) -> list[int]:
    """This seat's routes, and those that its stations would lend it if the game ended now."""
    holding = Holding(view.me.routes, view.me.stations, view.tickets)
    return [*holding.routes, *(loan.route for loan in best_loans(view.board, holding, view.rival_routes))]


def ticket_status(view: View, ticket: int) -> TicketStatus:
    board, me = view.board, view.me
    a, b = board.tickets[ticket].a, board.tickets[ticket].b
    own = networks(board, me.routes)
    if own[a] == own[b]:
        return TicketStatus.DONE
    with_loans = networks(board, usable_routes(view))
    if with_loans[a] == with_loans[b]:
        return TicketStatus.DONE_BY_STATION
    if _within_reach(view, a, b, new_stations=0):
        return TicketStatus.OPEN
    if _within_reach(view, a, b, new_stations=board.terms.stations - len(me.stations)):
        return TicketStatus.NEEDS_STATION
    return TicketStatus.BLOCKED


def _within_reach(view: View, start: int, goal: int, new_stations: int) -> bool:
    """Whether the cars left could join two cities, if each station lent one route to this journey alone."""
    board, me, others = view.board, view.me, view.rival_routes
    room = set(station_cities(view))
    # The cars laid, the city reached, the stations still to build, and the built ones that have yet to lend.
    queue = [(0, start, new_stations, frozenset(me.stations))]
    seen = set()
    while queue:
        cars, city, spare, idle = heapq.heappop(queue)
        if cars > me.cars or city == goal:
            return cars <= me.cars
        if (city, spare, idle) in seen:
            continue
        seen.add((city, spare, idle))
        for route in board.routes_at[city]:
            onward = board.routes[route].far_end(city)
            if route in me.routes:
                heapq.heappush(queue, (cars, onward, spare, idle))
            elif view.open_routes >> route & 1:
                heapq.heappush(queue, (cars + board.routes[route].length, onward, spare, idle))
            elif route in others:
                for lender in idle & {city, onward}:
                    heapq.heappush(queue, (cars, onward, spare, idle - {lender}))
                if spare and room & {city, onward}:
                    heapq.heappush(queue, (cars, onward, spare - 1, idle))
    return False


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
