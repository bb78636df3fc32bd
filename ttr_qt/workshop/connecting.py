"""Joining a map's cities to their neighbours, for whoever would rather not drag every route."""

import cmath
import math
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random
from statistics import median

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import CITY_RADIUS, curve
from ttr_qt.atlas.limits import MAX_TRACKS_AT_CITY
from ttr_qt.engine.scoring import networks
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase, Progress
from ttr_qt.workshop import edits
from ttr_qt.workshop.colors import balanced
from ttr_qt.workshop.names import make_way
from ttr_qt.workshop.spacing import gaps

_CLEAR_OF_CITIES = 0.7
_WIDE, _NARROW = math.radians(32), math.radians(18)
"""The least angle between two routes at a city, and the least for a city that is short of routes."""
_MOST_NEIGHBOURS = 5
_ROUNDS = (4, 4, _WIDE), (3, _MOST_NEIGHBOURS, _WIDE), (2, _MOST_NEIGHBOURS + 1, _NARROW)
"""A route is added if one end has fewer neighbours than the first number, and both fewer than the second."""
_LONGEST_TRACK = 8.0
_STEPS_IN_A_BEND = 12
_FERRY_WATER = 0.4
"""The share of a route that must lie on water to make it a ferry."""
_DOING = Phrase("Looking for neighbours…")


def connected(blueprint: Blueprint, progress: Progress = lambda _doing, _done: None) -> Blueprint:
    """With straight routes that cross no other and pass no city, until most cities have three or four.

    Those that it has stay as they are. Raises `BadInput` if none can be added.
    """
    from ttr_qt.workshop.land import over_water

    blueprint = edits.pinned(blueprint)
    if len(blueprint.board.cities) < 2:
        raise BadInput(Phrase("Put some cities on the map first."))
    plan = _Plan(blueprint)
    pairs = sorted(combinations(range(len(plan.places)), 2), key=lambda pair: plan.distance(*pair))
    for clearance in _CLEAR_OF_CITIES, CITY_RADIUS:
        for done, (a, b) in enumerate(pairs):
            if plan.network[a] != plan.network[b]:
                progress(_DOING, done / len(pairs))
                plan.try_adding(a, b, clearance, 0)
    longest = max(_LONGEST_TRACK, 2.5 * median(gaps(plan.places)))
    near = [pair for pair in pairs if plan.distance(*pair) <= longest]
    for wanted, most, angle in _ROUNDS:
        for a, b in near:
            fewer, more = sorted(len(plan.neighbours[end]) for end in (a, b))
            if fewer < wanted and more < most:
                plan.try_adding(a, b, _CLEAR_OF_CITIES, angle)
    for a, b in near:
        if plan.bottleneck_between(a, b):
            plan.try_adding(a, b, _CLEAR_OF_CITIES, _NARROW)
    if not plan.added:
        raise BadInput(Phrase("No more neighbours can be joined. Drag any other route that you want."))

    new = range(len(blueprint.board.routes), len(blueprint.board.routes) + len(plan.added))
    lines = [(edits.place_of(blueprint, a), edits.place_of(blueprint, b)) for a, b in plan.added]
    for route, (a, b), wet in zip(new, plan.added, over_water(blueprint, lines), strict=True):
        blueprint = edits.with_plain_route(blueprint, a, b)
        if wet > _FERRY_WATER:
            blueprint = edits.alter_route(blueprint, route, locomotives=1)
    return make_way(replace(blueprint, board=balanced(blueprint.board, Random(0), only=new)), routes=new)


class _Plan:
    def __init__(self, blueprint: Blueprint) -> None:
        board = self._board = blueprint.board
        self.places = [complex(*edits.place_of(blueprint, city)) for city in range(len(board.cities))]
        self.network = list(networks(board, range(len(board.routes))))
        self.neighbours: list[dict[int, complex]] = [{} for _ in board.cities]
        """Each with the direction in which the track to it sets out."""
        self.added: list[tuple[int, int]] = []
        self._rails: list[tuple[complex, complex]] = []
        for index, (route, bend) in enumerate(zip(board.routes, blueprint.sketch.bends, strict=True)):
            if index == board.parallels[index][0]:
                ends = edits.place_of(blueprint, route.a), edits.place_of(blueprint, route.b)
                line = curve(*ends, bend, _STEPS_IN_A_BEND) if bend else ends
                self._lay(route.a, route.b, [complex(*point) for point in line])

    def distance(self, a: int, b: int) -> float:
        return abs(self.places[a] - self.places[b])

    def bottleneck_between(self, a: int, b: int) -> bool:
        """Whether every way between them leads through one neighbour of both."""
        shared = self.neighbours[a].keys() & self.neighbours[b].keys()
        if len(shared) != 1:
            return False
        seen, edge = {a, *shared}, {a}
        while edge and b not in seen:
            edge = {city for each in edge for city in self.neighbours[each]} - seen
            seen |= edge
        return b not in seen

    def try_adding(self, a: int, b: int, clearance: float, angle: float) -> None:
        start, end = self.places[a], self.places[b]
        others = (place for city, place in enumerate(self.places) if city not in (a, b))
        if (
            start != end
            and b not in self.neighbours[a]
            and self._has_room(a, end - start, angle)
            and self._has_room(b, start - end, angle)
            and all(_distance_from(start, end, place) >= clearance for place in others)
            and not any(_parts(start, end, *rail) and _parts(*rail, start, end) for rail in self._rails)
        ):
            self._lay(a, b, [start, end])
            self.added.append((a, b))
            kept, merged = self.network[a], self.network[b]
            self.network = [kept if each == merged else each for each in self.network]

    def _has_room(self, city: int, way: complex, angle: float) -> bool:
        tracks = len(self._board.routes_at[city]) + sum(city in pair for pair in self.added)
        ways = self.neighbours[city].values()
        return tracks < MAX_TRACKS_AT_CITY and all(abs(cmath.phase(other / way)) >= angle for other in ways)

    def _lay(self, a: int, b: int, line: list[complex]) -> None:
        self.neighbours[a][b], self.neighbours[b][a] = line[1] - line[0], line[-2] - line[-1]
        self._rails += pairwise(line)


def _distance_from(start: complex, end: complex, point: complex) -> float:
    along = min(max(((point - start) / (end - start)).real, 0), 1)
    return abs(start + along * (end - start) - point)


def _parts(start: complex, end: complex, one: complex, other: complex) -> bool:
    """Whether the line through the first two points has one of the last two on each side."""
    across = (end - start).conjugate()
    return ((one - start) * across).imag * ((other - start) * across).imag < 0
