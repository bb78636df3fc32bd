"""What a seat has still to build for its tickets, roughly.

`engine.network` finds a better way, but takes a hundred times as long, and a review asks at every turn.
"""

from collections.abc import Iterable
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from ttr_qt.engine import Holding, Ticket, View, station_cities
from ttr_qt.engine.journeys import lendable_routes
from ttr_qt.engine.scoring import best_loans, networks

# These bound the work. Tickets beyond the dearest count as lost.
_MOST_TICKETS = 12
_MOST_LENT = 12

# Prices are in cars.
_TURN_PRICE = 0.7
_STATION_PRICE = 6


class Leg(NamedTuple):
    """What a ticket needs, once the legs before it are built."""

    points: int
    routes: tuple[int, ...]
    stations: int


class Itinerary(NamedTuple):
    done: int
    """The points of the tickets that are finished."""
    finished: int
    """How many those are."""
    legs: tuple[Leg, ...]
    """The best bargain first."""
    lost: int
    """The points of those that are out of reach."""
    effort: int
    """The cities that the search looked at."""

    @property
    def routes(self) -> list[int]:
        return [route for leg in self.legs for route in leg.routes]


def itinerary(view: View, most_effort: int) -> Itinerary:
    board, me, lendable = view.board, view.me, set(lendable_routes(view)[:_MOST_LENT])
    loans = best_loans(board, Holding(me.routes, me.stations, view.tickets), lendable)
    usable = {*me.routes, *(loan.route for loan in loans)}
    part = networks(board, usable)
    tickets = sorted((board.tickets[each] for each in view.tickets), key=lambda ticket: -ticket.points)
    unfinished = [ticket for ticket in tickets if part[ticket.a] != part[ticket.b]]
    dearest, idle = unfinished[:_MOST_TICKETS], set(me.stations).difference(loan.city for loan in loans)
    surveyor = _Surveyor(view, usable, idle, reach=most_effort // max(1, 2 * len(dearest)))
    dearest.sort(key=lambda ticket: surveyor.way(ticket)[0] / (ticket.points + 1))
    legs = tuple(filter(None, map(surveyor.build, dearest)))
    at_stake = _points(unfinished)
    finished = len(tickets) - len(unfinished)
    return Itinerary(_points(tickets) - at_stake, finished, legs, at_stake - _points(legs), surveyor.effort)


def _points(things: Iterable[Ticket | Leg]) -> int:
    return sum(each.points for each in things)


class _Surveyor:
    """Lays tickets one after another, while the cars and stations last. A search sees `reach` cities."""

    def __init__(self, view: View, usable: set[int], idle_stations: set[int], reach: int) -> None:
        self.effort, self._reach = 0, reach
        self._view, self._usable, self._idle, self._rivals = view, usable, idle_stations, view.rival_routes
        self._cars, self._stations = view.me.cars, view.board.terms.stations - len(view.me.stations)
        self._sites = set(station_cities(view))

    def build(self, ticket: Ticket) -> Leg | None:
        price, way = self.way(ticket)
        tracks, idle, stations = self._view.board.routes, set(self._idle), 0
        new = [route for route in way if route not in self._usable]
        for route in self._rivals.intersection(new):
            if lenders := idle & {tracks[route].a, tracks[route].b}:
                idle.remove(min(lenders))
            else:
                stations += 1
        routes = tuple(route for route in new if route not in self._rivals)
        cars = sum(tracks[route].length for route in routes)
        if price == inf or cars > self._cars or stations > self._stations:
            return None
        self._usable.update(way)
        self._idle, self._cars, self._stations = idle, self._cars - cars, self._stations - stations
        return Leg(ticket.points, routes, stations)

    def way(self, ticket: Ticket) -> tuple[float, tuple[int, ...]]:
        """The cheapest, and its price."""
        board, open_routes = self._view.board, self._view.open_routes
        most = self._cars * (1 + _TURN_PRICE) + self._stations * _STATION_PRICE + len(self._idle)
        queue: list[tuple[float, int, tuple[int, ...]]] = [(0, ticket.a, ())]
        cheapest: dict[int, float] = {ticket.a: 0}
        give_up = self.effort + self._reach
        while queue and queue[0][0] <= most and self.effort < give_up:
            so_far, city, way = heappop(queue)
            if city == ticket.b:
                return so_far, way
            if so_far > cheapest[city]:
                continue
            self.effort += 1
            for route in board.routes_at[city]:
                track = board.routes[route]
                onward = track.far_end(city)
                if route in self._usable:
                    price = so_far
                elif open_routes >> route & 1:
                    price = so_far + track.length + _TURN_PRICE
                else:
                    price = so_far + self._loan_price(route, city, onward)
                if price < cheapest.get(onward, inf):
                    cheapest[onward] = price
                    heappush(queue, (price, onward, (*way, route)))
        return inf, ()

    def _loan_price(self, route: int, a: int, b: int) -> float:
        if route not in self._rivals:
            return inf
        if a in self._idle or b in self._idle:
            return 1
        return _STATION_PRICE if self._stations and (a in self._sites or b in self._sites) else inf
