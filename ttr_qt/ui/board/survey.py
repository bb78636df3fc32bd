"""A map's geometry as the painters and the pointer need it, in board units."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from ttr_qt.atlas import Map
from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_WIDTH, CITY_RADIUS, Point
from ttr_qt.atlas.tracks import lane
from ttr_qt.engine import Board
from ttr_qt.ui.art.figure import line
from ttr_qt.ui.board.grid import Grid, bounds_of, square_at
from ttr_qt.ui.board.inscriptions import Names, lettered, printed_names
from ttr_qt.ui.kit.drawing import grown

FIGURE = 0.01
"""Figures are drawn in hundredths of a unit."""
ROUTE_REACH = 0.55
"""How far from its track anything that belongs to a route is painted."""
CITY_REACH = 1.3
TWIN_ELBOW = 0.055
"""Trains are taller than spaces, so those of parallel tracks stand a little further apart."""


class Spot(NamedTuple):
    """Something that can be pointed at."""

    kind: Literal["route", "city"]
    which: int


class Rail:
    """A line that is measured along its length."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [points[0], *(end for start, end in pairwise(points) if end != start)]
        if len(self.points) == 1:
            # A map that is not laid out yet may have two cities in one place.
            self.points.append((points[0][0] + FIGURE, points[0][1]))
        self.marks = [0.0, *accumulate(math.dist(*step) for step in pairwise(self.points))]
        self.length = self.marks[-1]

    def at(self, distance: float) -> Point:
        """Beyond its ends the line goes straight on."""
        index = min(max(bisect(self.marks, distance), 1), len(self.points) - 1)
        part = (distance - self.marks[index - 1]) / (self.marks[index] - self.marks[index - 1])
        (x0, y0), (x1, y1) = self.points[index - 1], self.points[index]
        return x0 + (x1 - x0) * part, y0 + (y1 - y0) * part

    def pose(self, distance: float) -> tuple[float, float, float]:
        """The middle and the heading in degrees of a car that rests here on its two bogies."""
        (x0, y0), (x1, y1) = self.at(distance - CAR_LENGTH / 4), self.at(distance + CAR_LENGTH / 4)
        return (x0 + x1) / 2, (y0 + y1) / 2, math.degrees(math.atan2(y1 - y0, x1 - x0))

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """How far a point is from the line, and how far along it."""
        found = []
        for ((x0, y0), (x1, y1)), (start, end) in zip(
            pairwise(self.points), pairwise(self.marks), strict=True
        ):
            part = min(max(((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / (end - start) ** 2, 0), 1)
            gap = math.hypot(x0 + (x1 - x0) * part - x, y0 + (y1 - y0) * part - y)
            found.append((gap, start + (end - start) * part))
        return min(found)

    def part(self, start: float, end: float) -> QPainterPath:
        return line(self._between(start, end))

    def _between(self, start: float, end: float) -> list[Point]:
        return [
            self.at(start),
            *self.points[bisect(self.marks, start) : bisect(self.marks, end)],
            self.at(end),
        ]


class Track(Rail):
    """A route's line, from its city `a` to its city `b`. A kept board needs little of it, so much waits."""

    def __init__(self, points: Sequence[Point], spaces: Sequence[Point], aside: float) -> None:
        super().__init__(points)
        self._spaces, self.aside = spaces, aside
        self.bounds = grown(bounds_of(points), ROUTE_REACH)
        self.westward = points[-1][0] < points[0][0]

    @cached_property
    def path(self) -> QPainterPath:
        return line(self.points)

    @cached_property
    def stops(self) -> list[float]:
        return [self.nearest(*space)[1] for space in self._spaces]

    @property
    def start(self) -> float:
        return self.stops[0] - CAR_LENGTH / 2

    @property
    def end(self) -> float:
        return self.stops[-1] + CAR_LENGTH / 2

    @cached_property
    def parked(self) -> list[QTransform]:
        return [self.car(stop) for stop in self.stops]

    @cached_property
    def stretches(self) -> list[QRectF]:
        """Bounds for each length of a car or so, which together are far tighter than `bounds`."""
        steps = math.ceil(self.length)
        ends = (self.length * step / steps for step in range(steps + 1))
        return [grown(bounds_of(self._between(*stretch)), ROUTE_REACH) for stretch in pairwise(ends)]

    def car(self, distance: float, *, backward: bool = False) -> QTransform:
        """Stands a piece on the track, with its wheels toward the foot of the map."""
        x, y, heading = self.pose(distance)
        place = QTransform().translate(x, y).rotate(heading).translate(0, self.aside)
        return place.scale(-FIGURE if backward else FIGURE, -FIGURE if self.westward else FIGURE)


class Survey:
    def __init__(self, game_map: Map, names: Names | None = None) -> None:
        """With the printed names, unless others are given."""
        names = names or printed_names(game_map)
        self.board, self.names = game_map.board, names
        self.geometry = geometry = lettered(game_map, names)
        self.rect = QRectF(0, 0, *geometry.size)
        middles = [[(space.x, space.y) for space in spaces] for spaces in geometry.spaces]
        self.tracks = [
            Track(points, middles[route], _aside(self.board, route))
            for route, points in enumerate(geometry.tracks)
        ]
        self.labels = [QRectF(*label) for label in geometry.labels]
        self.city_bounds = [
            square_at(*city, CITY_REACH).united(grown(label, 0.15))
            for city, label in zip(geometry.cities, self.labels, strict=True)
        ]
        self._index()

    def _index(self) -> None:
        # From the top down, so that a nearer train stands in front of a farther one.
        order = sorted(range(len(self.tracks)), key=lambda route: self.middle(route).y())
        self._routes = Grid((area, route) for route in order for area in self.tracks[route].stretches)
        self.cities = Grid((bounds, city) for city, bounds in enumerate(self.city_bounds))

    def routes_in(self, area: QRectF) -> list[int]:
        return list(dict.fromkeys(self._routes.within(area)))

    def middle(self, route: int) -> QPointF:
        """The middle of the route's middle space."""
        spaces = self.geometry.spaces[route]
        space = spaces[len(spaces) // 2]
        return QPointF(space.x, space.y)

    def city(self, city: int) -> QPointF:
        return QPointF(*self.geometry.cities[city])

    def bounds(self, spot: Spot) -> QRectF:
        return self.tracks[spot.which].bounds if spot.kind == "route" else self.city_bounds[spot.which]

    def spot_at(self, point: QPointF, slack: float, *, cities: bool = True) -> Spot | None:
        """The nearest route or city within `slack` of its edge. A city's name counts as the city."""
        x, y = point.x(), point.y()
        near = square_at(x, y, slack)
        gaps = []
        for route in self.routes_in(near):
            track = self.tracks[route]
            off, along = track.nearest(x, y)
            beyond = max(track.start - along, along - track.end, 0)
            gap = math.hypot(max(off - CAR_WIDTH / 2, 0), beyond)
            gaps.append((gap, off, Spot("route", route)))
        for city in self.cities.within(near) if cities else ():
            off = math.dist((x, y), self.geometry.cities[city])
            gap = max(off - CITY_RADIUS - 0.08, 0)
            gaps.append(
                (min(gap, 0.02) if self.labels[city].contains(point) else gap, off, Spot("city", city))
            )
        return min(gaps)[2] if gaps and min(gaps)[0] <= slack else None


def _aside(board: Board, route: int) -> float:
    """How far to the right of its track a train stands. However many there are, each stays on its rails."""
    return -2 * TWIN_ELBOW * lane(board, route) / max((len(board.parallels[route]) - 1) / 2, 1)
