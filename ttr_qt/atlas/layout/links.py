"""The railway as arrays. A link is all the tracks between two cities."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import shapely

from ttr_qt.atlas.geometry import Bend, Point
from ttr_qt.atlas.layout.varying import Array, Layout, Varying
from ttr_qt.atlas.tracks import most_cars, room_at, runs_backward, track_length
from ttr_qt.engine import Board

_STEPS = np.linspace(0, 1, 13)
_NUDGE = 1e-6
_BEZIER = np.stack([3 * (1 - _STEPS) ** 2 * _STEPS, 3 * (1 - _STEPS) * _STEPS**2, _STEPS**3])

Pairs = set[tuple[int, int]]
"""Of links, the lower first."""


class RouteLinks:
    def __init__(self, board: Board) -> None:
        self.routes = sorted({tracks[0] for tracks in board.parallels})
        """The first track of each."""
        routes = [board.routes[route] for route in self.routes]
        self.a, self.b = np.array([(route.a, route.b) for route in routes], int).reshape(-1, 2).T
        self.cars = np.array([most_cars(board, route) for route in routes], int)
        self.tracks = np.array([len(board.parallels[route]) for route in self.routes], int)
        self.lengths = np.array([track_length(board, route) for route in routes])
        self.rooms = np.array([room_at(board, city) for city in range(len(board.cities))])
        self.of_route = np.searchsorted(self.routes, [tracks[0] for tracks in board.parallels])
        ends = np.append(self.a, self.b)
        self.meetings = np.nonzero(np.triu(ends[:, None] == ends, 1))
        """The pairs of ends at one city. All the ends `a` are numbered first, and then the ends `b`."""
        self._backward = np.array([runs_backward(board, route) for route in range(len(board.routes))], bool)

    def __len__(self) -> int:
        return len(self.routes)

    def at(self, city: int) -> Array:
        return np.flatnonzero((self.a == city) | (self.b == city))

    def bends_in(self, bends: Sequence[Bend | None]) -> Array:
        """The bend of each link, given that of each route. NaN where there is none."""
        return as_complex(bends[route] or (np.nan, np.nan) for route in self.routes) * np.pi / 180

    def for_routes(self, bends: Array) -> Array:
        """The bend of each route, as seen from its own first city."""
        own = bends[self.of_route]
        return np.where(self._backward, -1j * own.conj(), own)

    def lines(self, layout: Layout) -> Array:
        starts = layout.cities[self.a]
        lines: Array = starts[:, None] + curves(layout.cities[self.b] - starts, layout.bends)
        return lines

    def measure(
        self, what: Callable[[Array, Array], Array], of: Array, cities: Varying, bends: Varying
    ) -> Varying:
        """`what` takes every chord and bend. Each value that it gives belongs to the link in `of`."""
        starts, ends = cities[self.a], cities[self.b]
        chords = ends.values - starts.values
        values = what(chords, bends.values)
        # Links do not depend on each other, so one nudge to all of them gives the slope of each.
        nudges = _NUDGE * np.array([(1, 0), (1j, 0), (0, 1), (0, 1j)])
        slopes = np.column_stack(
            [what(chords + chord, bends.values + bend) - values for chord, bend in nudges]
        )
        columns = np.hstack([starts.columns, ends.columns, bends.columns])[of]
        return Varying(values, columns, np.hstack([-slopes[:, :2], slopes]) / _NUDGE)

    def passings(self, layout: Layout, within: float) -> tuple[Array, Array, Array]:
        """The cities that links pass this near to, those links, and how far along them, from 0 to 1."""
        lines, points = shapes(self.lines(layout)), shapely.points(layout.cities.real, layout.cities.imag)
        cities, links = shapely.STRtree(lines).query(points, "dwithin", within)
        others = (self.a[links] != cities) & (self.b[links] != cities)
        cities, links = cities[others], links[others]
        return cities, links, shapely.line_locate_point(lines[links], points[cities], normalized=True)

    def crossings(self, layout: Layout) -> Pairs:
        lines = shapes(self.lines(layout))
        pairs = shapely.STRtree(lines).query(lines, "intersects")
        return set(map(tuple, pairs.T[pairs[0] < pairs[1]].tolist()))


def curves(chords: Array, bends: Array) -> Array:
    """A row of points for each link, as seen from its first city. See `geometry.curve`."""
    near = np.exp(-1j * bends.real) / (3 * np.cos(bends.real / 2) ** 2)
    far = 1 - np.exp(1j * bends.imag) / (3 * np.cos(bends.imag / 2) ** 2)
    lines: Array = chords[:, None] * (near[:, None] * _BEZIER[0] + far[:, None] * _BEZIER[1] + _BEZIER[2])
    return lines


def along(lines: Array, links: Array, distances: Array) -> Array:
    """The points at these distances along these links' lines."""
    if not len(links):
        return np.zeros(0, complex)
    reached = np.cumsum(abs(np.diff(lines, prepend=0)), axis=1)
    lengths = reached[:, -1]
    # With the links laid end to end, one interpolation serves them all.
    starts = np.cumsum(lengths + 2) - lengths
    wanted = np.clip(distances, 0, lengths[links]) + starts[links]
    points: Array = np.interp(wanted, (reached + starts[:, None]).ravel(), lines.ravel())
    return points


def lengths_of(lines: Array) -> Array:
    lengths: Array = abs(np.diff(lines)).sum(axis=1)
    return lengths


def shapes(lines: Array) -> Any:
    """They stop just short of their cities, so that those which meet there do not touch."""
    lines = lines.copy()
    lines[:, [0, -1]] += 1e-7 * (lines[:, [1, -2]] - lines[:, [0, -1]])
    return shapely.linestrings(np.stack([lines.real, lines.imag], axis=-1))


def as_complex(points: Iterable[Point]) -> Array:
    return np.array([complex(*point) for point in points], complex)


def as_points(numbers: Array, digits: int) -> tuple[Point, ...]:
    return tuple((round(number.real, digits), round(number.imag, digits)) for number in numbers.tolist())
