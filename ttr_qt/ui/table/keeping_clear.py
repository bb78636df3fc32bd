"""Finding the place on the board where a message or a popup hides least."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, combinations
from operator import add
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QPolygon, QTransform

from ttr_qt.atlas import Map
from ttr_qt.atlas.geometry import CAR_PITCH, Space
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.board.grid import square_at
from ttr_qt.ui.board.marks import Emphasis
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.scale import Scale

# What it costs to hide a car's space, a city or a patch of a popup.
_SUBJECT, _POPUP, _LIT, _GLOWING, _CITY, _MARKED, _TRACK = 10**9, 10**7, 10**5, 450, 30, 15, 2
_COSTS = {
    **dict.fromkeys((Emphasis.CURSOR, Emphasis.HIGHLIGHT), _LIT),
    **dict.fromkeys((Emphasis.OFFERED, Emphasis.FLAG), _GLOWING),
    Emphasis.HOVER: 0,
}
_STRAYING, _ROAMING = 3.0, 0.02
"""What each point out of the way costs: from a given place, and for words that are about none."""
_FEW = 12
"""With more spots glowing than this, to avoid them all would take a popup far from its subject."""
_STEP, _PATCH = 10, 60
"""In points: between the places that are tried, and the side of a popup's patches."""
_PIN, _GAP = 1.0, 0.25
"""In board units: how far a lit city's pin may reach, and the room left round a subject."""

_Obstacle = tuple[QRect, int]


@dataclass(frozen=True)
class Siting:
    """Where something would like to lie. With neither of the first two, at the foot of the board."""

    cities: tuple[int, ...] = ()
    """Near these and the routes between them, which it is about."""
    point: QPoint | None = None
    firm: bool = False
    """It gives way only to what must not be hidden."""


class Berth(NamedTuple):
    cost: float
    corner: QPoint
    good: bool
    """Another shape need not be tried."""


class KeepingClear:
    """Works in the pixels of the board's parent. `others` are what already lies over the board."""

    def __init__(self, board: BoardView, game_map: Map, scale: Scale) -> None:
        self._board, self._map, self._scale = board, game_map, scale

    def berth(self, size: QSize, siting: Siting, others: Sequence[QRect]) -> Berth:
        room, step = self._board.geometry(), self._scale.pixels(_STEP)
        ideal, pull = QRect(QPoint(), size), _STRAYING
        bearable = _LIT
        if siting.cities:
            middle = (
                QPolygon([self._board.city_point(city) for city in siting.cities]).boundingRect().center()
            )
            ideal.moveCenter(middle + room.topLeft())
        elif siting.point is not None:
            ideal.moveCenter(siting.point)
        else:
            ideal.moveCenter(QPoint(room.center().x(), room.bottom()))
            pull, bearable = _ROAMING, _TRACK
        xs = _stops(room.x(), room.width() - size.width(), step, ideal.x())
        ys = _stops(room.y(), room.height() - size.height(), step, ideal.y())
        hidden = _hidden_at(xs, ys, size, self._obstacles(siting, others, _LIT if siting.firm else _TRACK))
        pull /= self._scale.unit
        across = [pull * abs(x - ideal.x()) for x in xs]
        down = [pull * abs(y - ideal.y()) for y in ys]
        cost, row = min((min(map(add, costs, across)) + down[row], row) for row, costs in enumerate(hidden))
        column = min(range(len(xs)), key=lambda column: hidden[row][column] + across[column])
        return Berth(cost, QPoint(xs[column], ys[row]), hidden[row][column] < bearable)

    def in_the_way(self, place: QRect, siting: Siting, others: Sequence[QRect]) -> bool:
        obstacles = self._obstacles(siting, others, _LIT if siting.firm else _GLOWING)
        return any(place.intersects(area) for area, _ in obstacles)

    def _obstacles(self, siting: Siting, others: Sequence[QRect], least: int) -> Iterator[_Obstacle]:
        board = self._board
        placing = board.placing * QTransform.fromTranslate(board.x(), board.y())
        between = (self._map.board.between(*pair) for pair in combinations(siting.cities, 2))
        subject = [Spot("route", route) for routes in between for route in routes]
        for spots, cost in (
            ([*subject, *(Spot("city", city) for city in siting.cities)], _SUBJECT),
            *map(self._marked, Emphasis),
            (board.new_pieces.spots, _GLOWING),
            ((spot for spot in self._areas if spot.kind == "city"), _CITY),
            ((spot for spot in self._areas if spot.kind == "route"), _TRACK),
        ):
            for spot in spots if cost >= least else ():
                areas = self._areas[spot]
                if spot.kind == "city" and cost >= _LIT:
                    areas = [*areas, square_at(*self._map.geometry.cities[spot.which], _PIN - _GAP)]
                for area in areas:
                    seen = placing.mapRect(grown(area, _GAP) if cost >= _LIT else area)
                    yield seen.toAlignedRect(), cost
        for other in others:
            yield from ((patch, _POPUP) for patch in _patches(other, self._scale.pixels(_PATCH)))

    def _marked(self, emphasis: Emphasis) -> tuple[set[Spot], int]:
        spots, cost = self._board.marked(emphasis), _COSTS.get(emphasis, _MARKED)
        return spots, _MARKED if cost == _GLOWING and len(spots) > _FEW else cost

    @cached_property
    def _areas(self) -> dict[Spot, list[QRectF]]:
        """In board units. A route goes space by space, since it may be curved."""
        geometry = self._map.geometry
        cities = zip(geometry.cities, geometry.labels, strict=True)
        return {
            **{Spot("route", route): [*map(_bounds, spaces)] for route, spaces in enumerate(geometry.spaces)},
            **{
                Spot("city", city): [square_at(*at, 0.35), QRectF(*name)]
                for city, (at, name) in enumerate(cities)
            },
        }


def _bounds(space: Space) -> QRectF:
    turn = math.radians(space.angle)
    across, down = abs(math.cos(turn)) * CAR_PITCH / 2, abs(math.sin(turn)) * CAR_PITCH / 2
    return grown(QRectF(space.x - across, space.y - down, 2 * across, 2 * down), 0.16)


def _patches(area: QRect, side: int) -> Iterator[QRect]:
    """So that hiding more of it costs more."""
    for x in range(area.left(), area.right() + 1, side):
        for y in range(area.top(), area.bottom() + 1, side):
            yield QRect(x, y, side, side) & area


def _stops(start: int, slack: int, step: int, ideal: int) -> list[int]:
    end = start + max(0, slack)
    return sorted({*range(start, end, step), end, min(max(ideal, start), end)})


def _hidden_at(xs: list[int], ys: list[int], size: QSize, obstacles: Iterable[_Obstacle]) -> list[list[int]]:
    """The cost of each corner, by row and column.

    The corners from which an obstacle is hidden form a block. Only its edges are noted, and then summed up,
    which keeps this quick enough to follow the pointer.
    """
    edges = [[0] * (len(xs) + 1) for _ in range(len(ys) + 1)]
    width, height = size.width(), size.height()
    for area, cost in obstacles:
        left, right = bisect_right(xs, area.left() - width), bisect_left(xs, area.right() + 1)
        top, bottom = bisect_right(ys, area.top() - height), bisect_left(ys, area.bottom() + 1)
        for row, change in ((top, cost), (bottom, -cost)):
            edges[row][left] += change
            edges[row][right] -= change
    rows = (list(accumulate(row[:-1])) for row in edges[:-1])
    return list(accumulate(rows, lambda above, row: list(map(add, above, row))))
