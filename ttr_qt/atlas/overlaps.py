"""Finding what lies on top of what."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_WIDTH, CITY_RADIUS, Box, Geometry, Line, Point

Thing = tuple[Literal["cars", "city", "label", "cartouche"], int]
"""A kind of thing, and the index of its route or city."""


class Overlap(NamedTuple):
    first: Thing
    second: Thing | None
    """None when the first is off the board."""


def overlaps(geometry: Geometry) -> Iterator[Overlap]:
    """Each pair of things that overlap, once. The cars of one route may overlap each other."""
    width, height = geometry.size
    squares: dict[tuple[int, int], list[tuple[Thing, Line]]] = defaultdict(list)
    found: set[Overlap] = set()
    for thing, outline in outlines(geometry):
        xs, ys = zip(*outline, strict=True)
        covered = list(product(_span(xs, width), _span(ys, height)))
        near = dict.fromkeys(other for square in covered for other in squares[square])
        hits = [Overlap(thing, other) for other, shape in near if _meet(outline, shape)]
        if min(xs) < 0 or min(ys) < 0 or max(xs) > width or max(ys) > height:
            hits.append(Overlap(thing, None))
        for hit in hits:
            if hit not in found:
                found.add(hit)
                yield hit
        for square in covered:
            squares[square].append((thing, outline))


def outlines(geometry: Geometry) -> Iterator[tuple[Thing, Line]]:
    """Everything on the board, as convex polygons."""
    rim = [(math.cos(step * math.tau / 12), math.sin(step * math.tau / 12)) for step in range(12)]
    for city, (x, y) in enumerate(geometry.cities):
        yield ("city", city), tuple((x + dx * CITY_RADIUS, y + dy * CITY_RADIUS) for dx, dy in rim)
    corners = [complex(x * CAR_LENGTH, y * CAR_WIDTH) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    for route, cars in enumerate(geometry.spaces):
        for x, y, angle in cars:
            turn = complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
            yield ("cars", route), tuple((x + (c * turn).real, y + (c * turn).imag) for c in corners)
    for city, label in enumerate(geometry.labels):
        yield ("label", city), _corners(label)
    if geometry.cartouche:
        yield ("cartouche", 0), _corners(geometry.cartouche)


def _corners(box: Box) -> Line:
    x, y, w, h = box
    return (x, y), (x + w, y), (x + w, y + h), (x, y + h)


def _span(values: tuple[float, ...], side: float) -> range:
    return range(int(max(min(values), 0)), int(min(max(values), side)) + 1)


def _meet(one: Line, other: Line) -> bool:
    return not _parted(one, other) and not _parted(other, one)


def _parted(one: Line, other: Line) -> bool:
    """Whether `other` lies wholly outside some edge of `one`, whose corners go clockwise."""

    def outside(start: Point, end: Point) -> bool:
        dx, dy = end[0] - start[0], end[1] - start[1]
        return all(dx * (y - start[1]) <= dy * (x - start[0]) for x, y in other)

    return any(outside(one[index - 1], corner) for index, corner in enumerate(one))
