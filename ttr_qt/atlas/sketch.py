"""What a map file says about its picture, and the geometry that follows from it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean, median
from typing import NamedTuple

from ttr_qt.atlas.geometry import CAR_LENGTH, Bend, Box, Geometry, Line, Point, Sea, Space, spaces_along
from ttr_qt.atlas.labels import on_two_lines, place_labels
from ttr_qt.atlas.limits import MAX_SIDE, MIN_SIDE
from ttr_qt.atlas.tracks import lay_tracks, track_length
from ttr_qt.atlas.unplaced import place_by_routes
from ttr_qt.engine import Board

BLEED = (5.0, 3.0)
"""How far the land goes on past the sides, and past the top and bottom, to fill a window of another shape."""
_MARGIN = 1.0
_USUAL_TRACK = 3.5


class Spot(NamedTuple):
    """Where something is on the board, and on the globe as (longitude, latitude), as far as is known."""

    at: Point | None
    globe: Point | None


@dataclass(frozen=True)
class Sketch:
    size: Point | None
    cities: tuple[Spot, ...]
    labels: tuple[Point | None, ...]
    """From each city to the middle of its name."""
    bends: tuple[Bend | None, ...]
    """For each route. Parallel tracks follow the first of them."""
    seas: tuple[tuple[str, Spot], ...]
    cartouche: Box | None
    shores: tuple[Line, ...]
    two_lines: frozenset[str] = frozenset()
    """The names of cities that are lettered on two lines."""
    drawn: bool = False
    """Whether someone drew the shores, or some of them."""

    @property
    def has_drawn_land(self) -> bool:
        """Such as the true coast must not replace."""
        return self.drawn and bool(self.size and self.shores)

    @property
    def placed(self) -> bool:
        return self.size is not None and all(city.at for city in self.cities)

    def lettering(self, name: str) -> str:
        """A city's name as the board has it, with a line break if it takes two lines."""
        return on_two_lines(name) if name in self.two_lines else name

    def moved(
        self, size: Point | None, move: Callable[[Point], Point], shore: Callable[[Line], Line] | None = None
    ) -> "Sketch":
        """On a board of that size, with every place where `move` puts it. A `shore` may go its own way."""

        def carried(spot: Spot) -> Spot:
            return spot._replace(at=spot.at and move(spot.at))

        box = self.cartouche
        return replace(
            self,
            size=size,
            cities=tuple(map(carried, self.cities)),
            seas=tuple((name, carried(spot)) for name, spot in self.seas),
            cartouche=box and Box(*move((box.x, box.y)), box.w, box.h),
            shores=tuple(shore(line) if shore else tuple(map(move, line)) for line in self.shores),
        )


class Projection:
    """Flattens the part of the globe round some places: one unit is a degree of latitude, y points down."""

    def __init__(self, places: Sequence[Point]) -> None:
        # A mean of directions is right on both sides of the date line.
        angles = [math.radians(longitude) for longitude, _ in places]
        self.meridian = math.degrees(math.atan2(sum(map(math.sin, angles)), sum(map(math.cos, angles))))
        self.squeeze = max(math.cos(math.radians(fmean(latitude for _, latitude in places))), 0.1)

    def __call__(self, place: Point) -> Point:
        return ((place[0] - self.meridian + 180) % 360 - 180) * self.squeeze, -place[1]


def rough_places(board: Board, sketch: Sketch) -> tuple[Point, Line]:
    """The size of the board and a place on it for every city, however little the file says."""
    if not sketch.cities:
        return sketch.size or (MIN_SIDE, MIN_SIDE), ()
    known = _in_one_frame(board, sketch.cities)
    on_board = sketch.size and any(sketch.cities[city].at for city in known)
    scale = 1 if on_board else _scale(board, known)
    places = list(known.values())
    if len(known) < len(sketch.cities):
        lengths = [track_length(board, route) for route in board.routes]
        scaled = {city: place * scale for city, place in known.items()}
        guesses = place_by_routes(board, lengths, scaled)
        places = [known.get(city, guess / scale) for city, guess in enumerate(guesses)]
    points = [(place.real, place.imag) for place in places]
    if sketch.size and on_board:
        width, height = sketch.size
        return sketch.size, tuple((min(max(x, 0), width), min(max(y, 0), height)) for x, y in points)
    xs, ys = zip(*points, strict=True)
    extent = max(max(xs) - min(xs), 1e-6), max(max(ys) - min(ys), 1e-6)
    room = sketch.size or (MAX_SIDE, MAX_SIDE)
    scale = min(scale, *((room[axis] - 2 * _MARGIN) / extent[axis] for axis in (0, 1)))
    width, height = sketch.size or [max(side * scale + 2 * _MARGIN, MIN_SIDE) for side in extent]
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return (width, height), tuple(
        (width / 2 + (x - middle[0]) * scale, height / 2 + (y - middle[1]) * scale) for x, y in points
    )


def _scale(board: Board, places: Mapping[int, complex]) -> float:
    """What these places must be multiplied by for their routes to have about the right lengths."""
    routes = [route for route in board.routes if route.a in places and route.b in places]
    if routes:
        return median(track_length(board, r) / max(abs(places[r.a] - places[r.b]), 1e-6) for r in routes)
    extent = max((abs(place - next(iter(places.values()))) for place in places.values()), default=0)
    return _USUAL_TRACK * math.sqrt(len(board.cities)) / extent if extent else 1


def _in_one_frame(board: Board, cities: Sequence[Spot]) -> dict[int, complex]:
    """The cities' board positions. One that has none goes where the globe puts it among its neighbours."""
    placed = {index: complex(*city.at) for index, city in enumerate(cities) if city.at}
    globe = {index: city.globe for index, city in enumerate(cities) if city.globe}
    if globe.keys() <= placed.keys():
        return placed
    project = Projection(list(globe.values()))
    flat = {index: complex(*project(place)) for index, place in globe.items()}
    ties = [(flat[index], placed[index]) for index in flat if index in placed]
    if not ties:
        # Nothing says how the two kinds of place lie to each other, so routes must place the fewer.
        return max(flat, placed, key=len)
    spreads = [sum(abs(pair[frame] - ties[0][frame]) for pair in ties) for frame in (0, 1)]
    scale = spreads[1] / spreads[0] if min(spreads) > 1e-6 else _scale(board, flat) / _scale(board, placed)

    def estimate(place: complex) -> complex:
        weighed = [(1 / (abs(place - near) ** 4 + 1e-9), at + (place - near) * scale) for near, at in ties]
        return sum(w * guess for w, guess in weighed) / sum(w for w, _ in weighed)

    return {i: placed[i] if i in placed else estimate(flat[i]) for i in sorted(placed.keys() | flat.keys())}


def draw(board: Board, sketch: Sketch) -> Geometry:
    size, cities = rough_places(board, sketch)
    tracks, spaces = lay_tracks(board, cities, sketch.bends)
    names = [sketch.lettering(city.name) for city in board.cities]
    labels = place_labels(size, cities, names, sketch.labels, chain(*spaces, bare_rails(tracks, spaces)))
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


def bare_rails(tracks: Sequence[Line], spaces: Sequence[Sequence[Space]]) -> Iterator[Space]:
    """The rails between each city and its first cars, as if they were cars too."""
    for track, cars in zip(tracks, spaces, strict=True):
        for line, first in (track, cars[0]), (track[::-1], cars[-1]):
            (x, y), (toward_x, toward_y) = line[:2]
            heading, reach = math.atan2(toward_y - y, toward_x - x), CAR_LENGTH / 2
            yield Space(x + reach * math.cos(heading), y + reach * math.sin(heading), math.degrees(heading))
            more = int(math.dist(line[0], first[:2]) / CAR_LENGTH - 1)
            yield from spaces_along(line, [(step + 1.5) * CAR_LENGTH for step in range(more)], 0)
