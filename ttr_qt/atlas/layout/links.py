"""The railway as arrays. A link is all the tracks between two cities."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely

from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.tracks import most_cars, room_at, runs_backward, track_length
from ttr_qt.engine import Board

_STEPS = np.linspace(0, 1, 13)
_BEZIER = np.stack([3 * (1 - _STEPS) ** 2 * _STEPS, 3 * (1 - _STEPS) * _STEPS**2, _STEPS**3])

Pairs = set[tuple[int, int]]
"""Of links, the lower first."""


class Links:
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
        self._backward = np.array([runs_backward(board, route) for route in range(len(board.routes))], bool)

    def __len__(self) -> int:
        return len(self.routes)

    def at(self, city: int) -> Array:
        return np.flatnonzero((self.a == city) | (self.b == city))

    def for_routes(self, bends: Array) -> Array:
        """The bend of each route, as seen from its own first city."""
        own = bends[self.of_route]
        return np.where(self._backward, -1j * own.conj(), own)

    def lines(self, layout: Layout) -> Array:
        starts = layout.cities[self.a]
        lines: Array = starts[:, None] + curves(layout.cities[self.b] - starts, layout.bends)
        return lines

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


def lengths_of(lines: Array) -> Array:
    lengths: Array = abs(np.diff(lines)).sum(axis=1)
    return lengths


def shapes(lines: Array) -> Any:
    """They stop just short of their cities, so that those which meet there do not touch."""
    lines = lines.copy()
    lines[:, [0, -1]] += 0.001 * (lines[:, [1, -2]] - lines[:, [0, -1]])
    return shapely.linestrings(np.stack([lines.real, lines.imag], axis=-1))


def as_complex(points: Iterable[Point]) -> Array:
    return np.array([complex(*point) for point in points], complex)


def as_points(numbers: Array, digits: int) -> tuple[Point, ...]:
    return tuple((round(number.real, digits), round(number.imag, digits)) for number in numbers.tolist())
