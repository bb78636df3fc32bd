"""One cheapest network for all of a seat's tickets.

This is the Steiner forest problem, with stations besides, and exact methods take too long at six tickets. So
the search tears up a part of its network and lays it again, some hundreds of times, and keeps the best.
"""

import random
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from ttr_qt.engine.board import members
from ttr_qt.engine.scoring import Loan, networks
from ttr_qt.engine.view import View

_STEPS_A_TICKET = 1500
_STEPS_TO_BEGIN_A_PATH = 8
_MOST_TICKETS_COUNTED = 6
_MOST_PLANNED = 40_000
"""Open tickets times routes. Beyond this, which takes a huge map, only the dearest tickets are planned."""
_MOST_TORN_UP = 9
_MARKUPS = (0.3, 0.5, 0.7, 1.2) * 4
_SLACK_CARS = 1
_LIKED_PRICE = 0.01

_Path = tuple[int, ...]


class Network(NamedTuple):
    routes: tuple[int, ...]
    """Those still to claim."""
    loans: tuple[Loan, ...]
    """What it asks of the stations that are built."""


class _Link(NamedTuple):
    """A route that could join two parts of the seat's railway. A part may be a lone city."""

    a: int
    b: int
    route: int
    cars: int
    lender: int = 0
    """The station that would lend it, as a bit."""


class _Draft(NamedTuple):
    """The least is the best."""

    points_lost: int
    cars: int
    turns: int
    links: frozenset[int]
    paths: Mapping[int, _Path | None]
    """By ticket. One has none if the station that it needs lends to another."""

    @property
    def price(self) -> tuple[int, int, int]:
        return self.points_lost, self.cars, self.turns


def cheapest_network(view: View) -> tuple[int, ...]:
    """The routes still to claim, with the fewest cars, for this seat's tickets that can be finished."""
    return () if view.seat is None else find_network(view).routes


def find_network(view: View, liked: AbstractSet[int] = frozenset()) -> Network:
    """It begins from the `liked` routes, and leaves them only for a better network."""
    return _Search(view, liked).run()


class _Search:
    def __init__(self, view: View, liked: AbstractSet[int]) -> None:
        board, part = view.board, networks(view.board, view.me.routes)
        self._view, self._rng, self._steps = view, random.Random(0), 0
        self._liked, self._links = liked, _links(view, part, liked)
        self._loans = {index for index, link in enumerate(self._links) if link.lender}
        self._exits: list[list[tuple[int, int, int]]] = [[] for _ in part]
        for index, link in enumerate(self._links):
            self._exits[link.a].append((link.b, index, link.lender))
            self._exits[link.b].append((link.a, index, link.lender))
        ends = {t: (part[board.tickets[t].a], part[board.tickets[t].b]) for t in sorted(view.tickets)}
        apart = sorted((t for t, (a, b) in ends.items() if a != b), key=lambda t: -board.tickets[t].points)
        for ticket in apart[_MOST_PLANNED // max(1, len(self._links)) :]:
            del ends[ticket]
        self._ends = ends

    def run(self) -> Network:
        true_prices, rng = [link.cars for link in self._links], self._rng
        tickets = [ticket for ticket in self._ends if self._can_be_finished(ticket, true_prices)]
        at_first = [link.cars * (_LIKED_PRICE if link.route in self._liked else 1) for link in self._links]
        best = draft = self._lay({}, tickets, set(), at_first)
        # Paths go astray at false prices, and so come upon forks that no cheapest path passes.
        prices = [[cars * (1 + rng.random() * most) for cars in true_prices] for most in _MARKUPS]
        # Work is counted and not time, so that a view always gives the same network.
        while self._steps < _STEPS_A_TICKET * min(len(tickets), _MOST_TICKETS_COUNTED) and draft.links:
            broken, standing = self._tear_up(draft)
            other = self._lay(draft.paths, broken, standing, rng.choice(prices))
            if (other.points_lost, other.cars) <= (best.points_lost, best.cars + _SLACK_CARS):
                draft = other
                best = min(best, draft, key=lambda each: each.price)
        links = sorted((self._links[link] for link in best.links), key=lambda link: link.route)
        stations = self._view.me.stations
        return Network(
            tuple(link.route for link in links if not link.lender),
            tuple(Loan(stations[link.lender.bit_length() - 1], link.route) for link in links if link.lender),
        )

    def _can_be_finished(self, ticket: int, prices: Sequence[int]) -> bool:
        path = self._path(ticket, prices, set())
        return path is not None and sum(prices[link] for link in path) <= self._view.me.cars

    def _tear_up(self, draft: _Draft) -> tuple[list[int], set[int]]:
        """Gives the tickets to lay again, in order, and the links that still stand."""
        rng, paths = self._rng, draft.paths
        if rng.random() < 0.3:
            broken = rng.sample(list(paths), min(len(paths), rng.randint(1, 3)))
            standing = _all_links(path for ticket, path in paths.items() if ticket not in broken)
        else:
            stretch = self._stretch_of(draft.links)
            broken = [ticket for ticket, path in paths.items() if path and not stretch.isdisjoint(path)]
            standing = set(draft.links - stretch)
        broken += [ticket for ticket, path in paths.items() if path is None and ticket not in broken]
        rng.shuffle(broken)
        return broken, standing

    def _stretch_of(self, links: AbstractSet[int]) -> set[int]:
        """Some of these that hang together."""
        first, size = self._rng.choice(sorted(links)), self._rng.randint(2, _MOST_TORN_UP)
        stretch, parts = {first}, [self._links[first].a, self._links[first].b]
        for part in parts:
            for onward, link, _ in self._exits[part]:
                if link in links and link not in stretch and len(stretch) < size:
                    stretch.add(link)
                    parts.append(onward)
        return stretch

    def _lay(
        self,
        before: Mapping[int, _Path | None],
        tickets: Iterable[int],
        standing: set[int],
        prices: Sequence[float],
    ) -> _Draft:
        paths = dict(before)
        for ticket in tickets:
            paths[ticket] = self._path(ticket, prices, standing)
            standing.update(paths[ticket] or ())
        links = frozenset(_all_links(paths.values()))
        cars = [self._links[link].cars for link in links]
        lost = sum(self._view.board.tickets[ticket].points for ticket, path in paths.items() if path is None)
        return _Draft(lost, sum(cars), sum(map(bool, cars)), links, paths)

    def _path(self, ticket: int, prices: Sequence[float], standing: AbstractSet[int]) -> _Path | None:
        """The cheapest, if what is `standing` is free, and each station lends one route."""
        (start, goal), exits = self._ends[ticket], self._exits
        lending = sum(self._links[link].lender for link in self._loans.intersection(standing))
        # A dearer way to a part is still worth following if it leaves other stations free.
        thriftiest = [inf] * len(exits)
        by_busy_stations = {lending: thriftiest}
        queue: list[tuple[float, int, int, _Path]] = [(0, lending, start, ())]
        thriftiest[start] = 0
        self._steps += _STEPS_TO_BEGIN_A_PATH
        while queue:
            self._steps += 1
            so_far, busy, part, path = heappop(queue)
            if part == goal:
                return path
            cheapest = by_busy_stations[busy]
            for onward, link, lender in exits[part] if so_far == cheapest[part] else ():
                price = so_far if link in standing else so_far + prices[link]
                if price >= thriftiest[onward] or price >= cheapest[onward]:
                    continue
                if not lender or link in standing:
                    cheapest[onward] = price
                    heappush(queue, (price, busy, onward, (*path, link)))
                elif not lender & busy:
                    with_loan = by_busy_stations.setdefault(busy | lender, [inf] * len(exits))
                    if price < with_loan[onward]:
                        with_loan[onward] = price
                        heappush(queue, (price, busy | lender, onward, (*path, link)))
        return None


def _links(view: View, part: Sequence[int], liked: AbstractSet[int]) -> list[_Link]:
    board, others = view.board, view.rival_routes

    def link(route: int, cars: int, lender: int = 0) -> _Link:
        a, b = sorted((part[board.routes[route].a], part[board.routes[route].b]))
        return _Link(a, b, route, cars, lender)

    links = [link(route, board.routes[route].length) for route in members(view.open_routes)]
    for station, city in enumerate(view.me.stations):
        links += [link(route, 0, 1 << station) for route in board.routes_at[city] if route in others]
    # Of several that do the same job, the shortest is enough.
    shortest: dict[tuple[int, int, int], _Link] = {}
    for each in sorted(links, key=lambda each: (each.cars, each.route not in liked)):
        shortest.setdefault((each.a, each.b, each.lender), each)
    return [each for each in shortest.values() if each.a != each.b]


def _all_links(paths: Iterable[_Path | None]) -> set[int]:
    return {link for path in paths for link in path or ()}
