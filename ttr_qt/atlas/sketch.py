"""What a map file says about its picture, and the geometry that follows from it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean, median
from typing import NamedTuple

from ttr_qt.atlas.geometry import (
    CAR_LENGTH,
    CAR_PITCH,
    TWIN_SPACING,
    Bend,
    Box,
    Geometry,
    Line,
    Point,
    Sea,
    Space,
    beside,
    city_room,
    curve,
    spaces_along,
)
from ttr_qt.atlas.labels import place_labels
from ttr_qt.atlas.limits import MAX_SIDE, MIN_SIDE
from ttr_qt.engine import Board, Route

BLEED = (5.0, 3.0)
"""How far the land goes on past the sides, and past the top and bottom, to fill a window of another shape."""
_MARGIN = 1.0


class Spot(NamedTuple):
    """Where something is on the board, or on the globe as (longitude, latitude), or both."""

    at: Point | None
    globe: Point | None


@dataclass(frozen=True)
class Sketch:
    size: Point | None
    cities: tuple[Spot, ...]
    labels: tuple[Point | None, ...]
    """From each city to the middle of its name."""
    bends: tuple[Bend | None, ...]
    """For each route. The tracks of a double route have the same."""
    seas: tuple[tuple[str, Spot], ...]
    cartouche: Box | None
    shores: tuple[Line, ...]
    two_lines: frozenset[str] = frozenset()
    """The names of cities that are lettered on two lines."""

    @property
    def placed(self) -> bool:
        return self.size is not None and all(city.at for city in self.cities)


class Projection:
    """Flattens the part of the globe round some places: one unit is a degree of latitude, y points down."""

    def __init__(self, places: Sequence[Point]) -> None:
        # A mean of directions is right on both sides of the date line.
        angles = [math.radians(longitude) for longitude, _ in places]
        self.meridian = math.degrees(math.atan2(sum(map(math.sin, angles)), sum(map(math.cos, angles))))
        self.squeeze = max(math.cos(math.radians(fmean(latitude for _, latitude in places))), 0.1)

    def __call__(self, place: Point) -> Point:
        return ((place[0] - self.meridian + 180) % 360 - 180) * self.squeeze, -place[1]


def track_length(board: Board, route: Route) -> float:
    """How long a route's track should be from city to city."""
    return route.length * CAR_PITCH + sum(city_room(len(board.routes_at[end])) for end in (route.a, route.b))


def rough_places(board: Board, sketch: Sketch) -> tuple[Point, Line]:
    """The size of the board and a place on it for every city, however little the file says."""
    points = _in_one_frame(sketch.cities)
    if sketch.size and any(city.at for city in sketch.cities):
        width, height = sketch.size
        return sketch.size, tuple((min(max(x, 0), width), min(max(y, 0), height)) for x, y in points)
    xs, ys = zip(*points, strict=True)
    extent = max(max(xs) - min(xs), 1e-6), max(max(ys) - min(ys), 1e-6)
    scales = [track_length(board, r) / max(math.dist(points[r.a], points[r.b]), 1e-6) for r in board.routes]
    room = sketch.size or (MAX_SIDE, MAX_SIDE)
    scale = min(median(scales or [1]), *((room[axis] - 2 * _MARGIN) / extent[axis] for axis in (0, 1)))
    width, height = sketch.size or [max(side * scale + 2 * _MARGIN, MIN_SIDE) for side in extent]
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return (width, height), tuple(
        (width / 2 + (x - middle[0]) * scale, height / 2 + (y - middle[1]) * scale) for x, y in points
    )


def _in_one_frame(cities: Sequence[Spot]) -> list[Point]:
    """The cities' board positions. One that has none goes where the globe puts it among its neighbours."""
    if all(city.at for city in cities):
        return [city.at for city in cities if city.at]
    project = Projection([city.globe for city in cities if city.globe])
    known = [(complex(*project(city.globe)), complex(*city.at)) for city in cities if city.at and city.globe]
    spreads = [sum(abs(pair[frame] - known[0][frame]) for pair in known) for frame in (0, 1)]
    scale = spreads[1] / spreads[0] if min(spreads) > 1e-6 else 1

    def estimate(globe: Point) -> Point:
        flat = complex(*project(globe))
        weighed = [(1 / (abs(flat - near) ** 4 + 1e-9), at + (flat - near) * scale) for near, at in known]
        point = sum(w * guess for w, guess in weighed) / sum(w for w, _ in weighed) if known else flat
        return point.real, point.imag

    return [city.at or estimate(city.globe or (0, 0)) for city in cities]


def draw(board: Board, sketch: Sketch) -> Geometry:
    size, cities = rough_places(board, sketch)
    tracks: list[Line] = []
    spaces: list[tuple[Space, ...]] = []
    for index, (route, twin) in enumerate(zip(board.routes, board.twins, strict=True)):
        offset = 0 if twin is None else TWIN_SPACING / (2 if index < twin else -2)
        line = curve(cities[route.a], cities[route.b], sketch.bends[index] or (0, 0), 8 + 4 * route.length)
        rooms = city_room(len(board.routes_at[route.a])), city_room(len(board.routes_at[route.b]))
        spaces.append(spaces_along(line, route.length, rooms, offset))
        tracks.append(beside(line, offset))
    names = [city.name for city in board.cities]
    labels = place_labels(size, cities, names, sketch.labels, chain(*spaces, _approaches(tracks)))
    left, top, right, bottom = -BLEED[0], -BLEED[1], size[0] + BLEED[0], size[1] + BLEED[1]
    # Without a size the cities have been rescaled, and nothing else would be where it belongs.
    scenery = sketch if sketch.size else replace(sketch, shores=(), cartouche=None, seas=())
    return Geometry(
        size=size,
        cities=cities,
        labels=labels,
        spaces=tuple(spaces),
        tracks=tuple(tracks),
        land=scenery.shores or (((left, top), (right, top), (right, bottom), (left, bottom)),),
        cartouche=scenery.cartouche,
        seas=tuple(Sea(name, *spot.at) for name, spot in scenery.seas if spot.at),
    )


def _approaches(tracks: Iterable[Line]) -> Iterator[Space]:
    """The bare rails between each city and its first cars, as if they were cars too."""
    for track in tracks:
        for (x, y), (toward_x, toward_y) in track[:2], track[:-3:-1]:
            heading, reach = math.atan2(toward_y - y, toward_x - x), CAR_LENGTH / 2
            yield Space(x + reach * math.cos(heading), y + reach * math.sin(heading), math.degrees(heading))
