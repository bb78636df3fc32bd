"""The longest continuous path.

By Euler, some routes form one path exactly when they are connected and at most two cities meet an odd number
of them. So only in a tiny network do we try walks. Across any other we sweep, taking or leaving each route,
and remember only what matters at the sweep's front: which of its cities are odd, and which are joined. The
best that could be had if the routes need not connect is cheap to know, and leads an A* search almost straight
to the answer.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from ttr_qt.engine.board import Board, RouteSet, members

_CitySet = int
"""A set of cities as a bitmask."""

_ENDS = 2
_IMPOSSIBLE = -(10**6)
_TINY_NETWORK = 12
"""Up to this many routes, trying every walk is quicker than preparing a sweep."""
_SMALL_NETWORK = 24
_CHEAP_SWEEP = 2000
"""With fewer fronts than this to tell apart, a better sweep is not worth looking for."""


class _Step(NamedTuple):
    route: int
    length: int
    cities: _CitySet
    passed: _CitySet
    """The cities that no later step touches."""


def longest_path(board: Board, routes: Sequence[int]) -> tuple[int, ...]:
    """The routes of a longest path, in travelling order."""
    lengths = {route: board.routes[route].length for route in routes}
    at = _routes_at(board, routes)
    best = most = 0
    for cars, network in sorted(((_cars(lengths, each), each) for each in _networks(at)), reverse=True):
        if cars <= most:
            break
        path = _longest_in(board, lengths, network)
        most, best = max((most, best), (_cars(lengths, path), path))
    return _in_travelling_order(board, at, best)


def _longest_in(board: Board, lengths: dict[int, int], network: RouteSet) -> RouteSet:
    at = _routes_at(board, members(network))
    if len(_odd_cities(at, network)) <= _ENDS:
        return network
    if network.bit_count() <= _TINY_NETWORK:
        return _walk(board, lengths, at, network)
    dead_end = _dead_end(at, network) if network.bit_count() > _SMALL_NETWORK else None
    if dead_end is None:
        return _search(_narrow_sweep(board, lengths, at, network))
    # Loops beyond a bridge mislead the search most. But a path that crosses never comes back, so all that
    # lies beyond counts as one route, as long as the best way in. A great length forces the bridge into that.
    bridge, beyond = dead_end
    way_in = _longest_in(board, lengths | {bridge: _cars(lengths, network)}, beyond | 1 << bridge)
    path = _longest_in(board, lengths | {bridge: _cars(lengths, way_in)}, network ^ beyond)
    if path >> bridge & 1:
        path |= way_in
    return max(path, _longest_in(board, lengths, beyond), key=partial(_cars, lengths))


def _walk(board: Board, lengths: dict[int, int], at: dict[int, RouteSet], network: RouteSet) -> RouteSet:
    """Tries every walk from an odd city. A path that ends at an even one could go on."""
    most, least_left = 0, network
    walks = [(city, 0, network) for city in _odd_cities(at, network)]
    while walks:
        city, cars, left = walks.pop()
        if cars > most:
            most, least_left = cars, left
        for route in members(at[city] & left):
            walks.append((board.routes[route].far_end(city), cars + lengths[route], left ^ 1 << route))
    return network ^ least_left


def _dead_end(at: dict[int, RouteSet], network: RouteSet) -> tuple[int, RouteSet] | None:
    """A route that alone leads to several others, and those others."""
    for route in members(network):
        sides = _networks({city: here & ~(1 << route) for city, here in at.items()}) - {0}
        if len(sides) > 1 and (beyond := min(sides, key=int.bit_count)).bit_count() > 1:
            return route, beyond
    return None


def _cars(lengths: dict[int, int], routes: RouteSet) -> int:
    return sum(map(lengths.__getitem__, members(routes)))


def _search(steps: list[_Step]) -> RouteSet:
    @cache
    def most_to_come(done: int, odd: _CitySet, ends: int) -> int:
        """The most cars that the remaining steps could add, connected or not."""
        if ends > _ENDS:
            return _IMPOSSIBLE
        if done == len(steps):
            return 0
        _, length, cities, passed = steps[done]
        flipped = odd ^ cities
        return max(
            most_to_come(done + 1, odd & ~passed, ends + (odd & passed).bit_count()),
            most_to_come(done + 1, flipped & ~passed, ends + (flipped & passed).bit_count()) + length,
        )

    # Among equal hopes the newest comes first, so that the search dives. A finished path has no pieces.
    newest = count(0, -1)
    queue: list[tuple[int, int, int, RouteSet, int, _CitySet, int, frozenset[_CitySet] | None]]
    queue = [(0, 0, 0, 0, 0, 0, 0, frozenset())]
    seen = set()
    while True:
        _, _, cars, taken, done, odd, ends, pieces = heapq.heappop(queue)
        if pieces is None:
            return taken
        if done == len(steps) or (done, odd, ends, pieces) in seen:
            continue
        seen.add((done, odd, ends, pieces))
        route, length, cities, passed = steps[done]
        leave = cars, taken, odd, pieces
        take = cars + length, taken | 1 << route, odd ^ cities, _join(pieces, cities)
        for cars, taken, odd, pieces in (leave, take):
            now_ends = ends + (odd & passed).bit_count()
            if now_ends > _ENDS:
                continue
            front = frozenset(piece & ~passed for piece in pieces) if passed else pieces
            if 0 not in front:
                hope = cars + most_to_come(done + 1, odd & ~passed, now_ends)
                heapq.heappush(
                    queue, (-hope, next(newest), cars, taken, done + 1, odd & ~passed, now_ends, front)
                )
            elif len(pieces) == 1:
                # A piece that the sweep has left behind can join no other, so it must be the whole path.
                heapq.heappush(queue, (-cars, next(newest), cars, taken, done + 1, 0, now_ends, None))


def _join(pieces: frozenset[int], link: int) -> frozenset[int]:
    """These disjoint sets, with all that meet `link` merged with it into one."""
    apart = [piece for piece in pieces if not piece & link]
    return frozenset([*apart, link | (sum(pieces) - sum(apart))])


def _narrow_sweep(
    board: Board, lengths: dict[int, int], at: dict[int, RouteSet], network: RouteSet
) -> list[_Step]:
    """The routes in an order that keeps few cities at the front, since each one doubles the work."""
    sweeps = []
    for start in sorted(at, key=lambda city: at[city].bit_count()):
        sweeps.append(_sweep_from(board, at, start))
        if sweeps[-1][0] < _CHEAP_SWEEP:
            break
    steps = []
    for route in min(sweeps)[1]:
        network ^= 1 << route
        a, b = board.routes[route].a, board.routes[route].b
        passed = sum(1 << city for city in (a, b) if not at[city] & network)
        steps.append(_Step(route, lengths[route], 1 << a | 1 << b, passed))
    return steps


def _sweep_from(board: Board, at: dict[int, RouteSet], start: int) -> tuple[int, list[int]]:
    """A greedy order that reaches one city at a time, with a measure of the work that it would take."""
    front, ahead = [start], at[start]
    work = 0
    order: list[int] = []

    def front_with(city: int) -> list[int]:
        return [each for each in (*front, city) if at[each] & (ahead ^ at[city])]

    def merit(city: int) -> tuple[int, int]:
        return len(front_with(city)), (ahead ^ at[city]).bit_count()

    while ahead:
        near = [board.routes[route].far_end(city) for city in front for route in members(at[city] & ahead)]
        city = min(reversed(near), key=merit)
        order += members(ahead & at[city])
        work += (ahead & at[city]).bit_count() << len(front)
        front, ahead = front_with(city), ahead ^ at[city]
    return work, order


def _routes_at(board: Board, routes: Iterable[int]) -> dict[int, RouteSet]:
    at: dict[int, RouteSet] = defaultdict(int)
    for route in routes:
        at[board.routes[route].a] |= 1 << route
        at[board.routes[route].b] |= 1 << route
    return at


def _networks(at: dict[int, RouteSet]) -> frozenset[RouteSet]:
    # Folding `_join` over the cities gives the same, but slows simulations by 2%.
    networks: list[RouteSet] = []
    for here in at.values():
        apart = []
        for network in networks:
            if network & here:
                here |= network
            else:
                apart.append(network)
        networks = [*apart, here]
    return frozenset(networks)


def _odd_cities(at: dict[int, RouteSet], routes: RouteSet) -> list[int]:
    return [city for city, here in at.items() if (here & routes).bit_count() & 1]


def _in_travelling_order(board: Board, at: dict[int, RouteSet], left: RouteSet) -> tuple[int, ...]:
    """By Hierholzer's method."""
    if not left:
        return ()
    start = (_odd_cities(at, left) or [board.routes[next(members(left))].a])[0]
    trail, order = [(start, -1)], []
    while trail:
        city, arrived_by = trail[-1]
        route = next(members(at[city] & left), None)
        if route is None:
            trail.pop()
            order.append(arrived_by)
        else:
            left ^= 1 << route
            trail.append((board.routes[route].far_end(city), route))
    return tuple(order[:-1])
