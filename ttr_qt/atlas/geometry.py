"""Where everything lies on a board. One unit is one car space, and y points down."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

CAR_LENGTH = 0.86
CAR_WIDTH = 0.29
CAR_PITCH = 0.95
"""From the middle of one car to the next, on a track of the right length."""
CITY_RADIUS = 0.2
LABEL_HEIGHT = 0.44
LINE_STEP = 0.4
"""From the first line of a name to its second."""
LABEL_EM = 0.4
"""The size of the font that fills a label."""
TWIN_SPACING = 0.34

Point = tuple[float, float]
Line = tuple[Point, ...]
Bend = tuple[float, float]
"""The degrees by which a track bows to the left of the straight line, at its start and at its end."""


class Space(NamedTuple):
    """The middle of a car, and its heading in degrees clockwise from the right."""

    x: float
    y: float
    angle: float


class Box(NamedTuple):
    """`x` and `y` are the top left corner."""

    x: float
    y: float
    w: float
    h: float


Label = Box


class Sea(NamedTuple):
    """`x` and `y` are the middle of the name."""

    name: str
    x: float
    y: float


@dataclass(frozen=True, eq=False)
class Geometry:
    size: Point
    cities: Line
    labels: tuple[Label, ...]
    spaces: tuple[tuple[Space, ...], ...]
    """For each route, its cars from `a` to `b`."""
    tracks: tuple[Line, ...]
    """For each route, the line under its cars from `a` to `b`."""
    land: tuple[Line, ...]
    """Polygons to fill even-odd. A map without a coast has one that covers the board."""
    cartouche: Box | None
    seas: tuple[Sea, ...]


def curve(start: Point, end: Point, bend: Bend, steps: int) -> Line:
    """A cubic Bézier curve, which is all but an arc of a circle when both angles are the same."""
    a, b = complex(*start), complex(*end)

    def handle(degrees: float) -> complex:
        angle = math.radians(degrees)
        return (b - a) * complex(math.cos(angle), math.sin(angle)) / (3 * math.cos(angle / 2) ** 2)

    near, far = a + handle(-bend[0]), b - handle(bend[1])
    points = (
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * near + 3 * (1 - t) * t**2 * far + t**3 * b
        for t in (step / steps for step in range(steps + 1))
    )
    return tuple((point.real, point.imag) for point in points)


def beside(line: Line, distances: Sequence[float]) -> Line:
    """The line whose points are each this far to the left."""
    moved = []
    for index, ((x, y), distance) in enumerate(zip(line, distances, strict=True)):
        (x0, y0), (x1, y1) = line[max(index - 1, 0)], line[min(index + 1, len(line) - 1)]
        heading = math.atan2(y1 - y0, x1 - x0)
        moved.append((x + distance * math.sin(heading), y - distance * math.cos(heading)))
    return tuple(moved)


def line_length(line: Sequence[Point]) -> float:
    return sum(math.dist(*step) for step in pairwise(line))


def city_room(tracks: int) -> float:
    """How far from a city the cars begin: the more tracks meet, the more room they need to fan out."""
    return max(0.42, 0.14 + 0.06 * tracks)


def spaces_along(line: Line, stops: Iterable[float], offset: float) -> tuple[Space, ...]:
    """Cars at these distances along a line, and `offset` to its left."""
    reached = [0.0, *accumulate(math.dist(*step) for step in pairwise(line))]

    def at(distance: float) -> Point:
        index = min(max(bisect(reached, distance), 1), len(line) - 1)
        part = (distance - reached[index - 1]) / (reached[index] - reached[index - 1] or 1)
        (x0, y0), (x1, y1) = line[index - 1], line[index]
        return x0 + (x1 - x0) * part, y0 + (y1 - y0) * part

    spaces = []
    for middle in stops:
        # A car rests on its two bogies, and so cuts the corner a little.
        (x0, y0), (x1, y1) = at(middle - CAR_LENGTH / 4), at(middle + CAR_LENGTH / 4)
        heading = math.atan2(y1 - y0, x1 - x0)
        x, y = (x0 + x1) / 2 + offset * math.sin(heading), (y0 + y1) / 2 - offset * math.cos(heading)
        spaces.append(Space(x, y, math.degrees(heading)))
    return tuple(spaces)
