"""A board laid out for quick searching."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import ceil, inf

from ttr_qt.engine import Board

_ORDINARY_LENGTH = 4
_ORDINARY_EXITS = 8
_SURVEY_STEPS = 100_000
"""Tickets times routes. On a larger map a sample of the tickets stands for them all."""


class Chart:
    def __init__(self, board: Board) -> None:
        self.board = board
        routes = board.routes
        self.ends = [(route.a, route.b) for route in routes]
        self.length = [route.length for route in routes]
        self.points = [board.points(index) for index in range(len(routes))]
        self.exits = [
            [(index, routes[index].far_end(city)) for index in here]
            for city, here in enumerate(board.routes_at)
        ]
        """For each city, its routes and where each leads."""
        self.density = ceil(2 * len(routes) / len(board.cities) / _ORDINARY_EXITS)
        """How many times the usual work it takes to go on from a city."""
        self.turns = [1 + each.length / 2 + 0.45 * each.tunnel + 0.2 * each.locomotives for each in routes]
        """Roughly what it takes to collect for a route and claim it."""
        self.toil = [2 + 0.6 * each.length + 0.6 * each.tunnel + 0.4 * each.locomotives for each in routes]
        """Roughly the points given up by laying a route only to get somewhere."""
        ordinary = [route for route, length in enumerate(self.length) if length <= _ORDINARY_LENGTH]
        rate = max((self.points[route] / self.turns[route] for route in ordinary), default=0)
        self.prize = [
            max(0.0, pts - rate * turns) for pts, turns in zip(self.points, self.turns, strict=True)
        ]
        """What a long route earns over the best of the ordinary ones, in the same time."""
        self.beside = [tuple(x for x in tracks if x != route) for route, tracks in enumerate(board.parallels)]
        """For each route, the other tracks between its two cities."""
        self.spans: dict[int, float] = {}
        """For each ticket that was surveyed, the toil of joining its cities on the empty board."""
        self.traffic = [0.0] * len(routes)
        """For each route, the share of tickets whose easiest way takes it or a track beside it."""
        surveyed = list(enumerate(board.tickets))[:: 1 + len(board.tickets) * len(routes) // _SURVEY_STEPS]
        for index, ticket in surveyed:
            reach = Reach(self, [ticket.a], self.toil, (ticket.b,))
            self.spans[index] = reach.cost[ticket.b]
            for route in reach.path(ticket.b):
                self.traffic[route] += 1 / len(surveyed)
                for track in self.beside[route]:
                    self.traffic[track] = self.traffic[route]
        self.first_track = [tracks[0] for tracks in board.parallels]
        """The same for all the tracks between two cities."""
        self._from: dict[int, Reach] = {}

    def reach_from(self, city: int) -> "Reach":
        """By toil, on the empty board."""
        if city not in self._from:
            self._from[city] = Reach(self, [city], self.toil)
        return self._from[city]

    def cars(self, routes: Iterable[int]) -> int:
        return sum(map(self.length.__getitem__, routes))

    def links(self, routes: Iterable[int]) -> "Links":
        links: Links = {}
        for route in routes:
            a, b = self.ends[route]
            links.setdefault(a, []).append((route, b))
            links.setdefault(b, []).append((route, a))
        return links


Links = dict[int, list[tuple[int, int]]]
"""Some routes as a graph: for each city that they touch, the routes there and where each leads."""


@lru_cache(maxsize=4)
def chart_of(board: Board) -> Chart:
    return Chart(board)


class Reach:
    """The cheapest ways out from some cities, by Dijkstra's method, until one of `goals` is `found`."""

    def __init__(
        self, chart: Chart, sources: Iterable[int], costs: Sequence[float], goals: Container[int] = ()
    ) -> None:
        exits, self._density = chart.exits, chart.density
        self.cost = cost = [inf] * len(exits)
        self.found: int | None = None
        self._came: dict[int, tuple[int, int]] = {}
        came, queue = self._came, [(0.0, city) for city in sorted(sources)]
        for _, city in queue:
            cost[city] = 0.0
        while queue:
            so_far, city = heappop(queue)
            if so_far > cost[city]:
                continue
            if city in goals:
                self.found = city
                return
            for route, onward in exits[city]:
                total = so_far + costs[route]
                if total < cost[onward]:
                    cost[onward] = total
                    came[onward] = route, city
                    heappush(queue, (total, onward))

    @property
    def size(self) -> int:
        """The cities that it came to, as a measure of its work: on a dense map each counts several times."""
        return len(self._came) * self._density

    def path(self, city: int) -> list[int]:
        """The routes back from this city to a source. Empty if it was not reached."""
        routes = []
        while city in self._came:
            route, city = self._came[city]
            routes.append(route)
        return routes


class Forest:
    """Which cities some routes join, and by which of them."""

    def __init__(self, links: Links) -> None:
        self.root: dict[int, int] = {}
        self._up: dict[int, tuple[int, int]] = {}
        root, up = self.root, self._up
        for start in links:
            if start not in root:
                root[start] = start
                queue = [start]
                for city in queue:
                    for route, onward in links[city]:
                        if onward not in root:
                            root[onward] = start
                            up[onward] = route, city
                            queue.append(onward)

    def joins(self, a: int, b: int) -> bool:
        return self.root.get(a, a) == self.root.get(b, b)

    def path(self, a: int, b: int) -> set[int]:
        """The routes between two cities that are joined."""
        up, routes = self._up, set[int]()
        while a in up:
            route, a = up[a]
            routes.add(route)
        while b in up:
            route, b = up[b]
            if route in routes:
                routes.remove(route)
            else:
                routes.add(route)
        return routes

    def parts(self) -> list[set[int]]:
        parts: dict[int, set[int]] = {}
        for city, root in self.root.items():
            parts.setdefault(root, set()).add(city)
        return list(parts.values())


_TRAIL_STEPS = 600


def trail_length(chart: Chart, links: Links) -> int:
    """The longest path in cars. The work is bounded, so on a very tangled network it may fall short."""
    length, best, steps = chart.length, 0, _TRAIL_STEPS
    # A path has two ends, so the last odd city would find nothing new. A ring has no odd city at all.
    odd = [city for city, here in links.items() if len(here) & 1][:-1]
    seen = set()
    for place, start in enumerate([*odd, *links]):
        if place >= len(odd) and start in seen:
            continue
        stack = [(start, 0, 0)]
        while stack and steps:
            steps -= 1
            city, used, cars = stack.pop()
            seen.add(city)
            if cars > best:
                best = cars
            for route, onward in links[city]:
                if not used >> route & 1:
                    stack.append((onward, used | 1 << route, cars + length[route]))
    return best
