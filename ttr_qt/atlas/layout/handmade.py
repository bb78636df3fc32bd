"""Telling what someone drew from what the globe gave."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from ttr_qt.atlas.geometry import Line
from ttr_qt.atlas.layout.coast import Warp, fit_coast
from ttr_qt.atlas.layout.links import as_complex
from ttr_qt.atlas.layout.varying import Array
from ttr_qt.atlas.sketch import Sketch

_ON_THE_COAST = 0.08
_STROKE = 1.5
"""The length of the shortest drawn shore that is noticed."""
_MOVED = 1.5
_SMOOTH = np.radians(22)
"""The usual turn from one step of a drawn shore to the next is less, and that of a true coast is more."""
_UNLIKE = 0.3
"""The share of the board on which land and sea may have changed places, merely because towns were moved."""


def placed_by_hand(sketch: Sketch) -> bool:
    """Whether most cities were put on this very board, and are not real towns."""
    by_hand = sum(bool(city.at and not city.globe) for city in sketch.cities)
    return bool(sketch.size) and 2 * by_hand > len(sketch.cities)


def laid_out_before(sketch: Sketch) -> bool:
    """Whether most names have their places, so that whatever has moved since was moved on purpose."""
    return sketch.placed and 2 * sketch.labels.count(None) < len(sketch.labels)


def has_drawn_land(sketch: Sketch, world: bytes, tick: Callable[[], None]) -> bool:
    """Whether its shores are not just the world's own, as they were cut before some towns moved."""
    if not (sketch.size and sketch.shores):
        return False
    if 2 * sum(city.globe is not None for city in sketch.cities) <= len(sketch.cities):
        return True
    if not (warp := Warp.of(sketch)):
        return False
    true, board = fit_coast(world, warp, tick), shapely.box(0, 0, *sketch.size)
    samples = np.meshgrid(*(np.linspace(0, side, 30) for side in sketch.size))
    if np.mean(_on_land(true, samples) != _on_land(sketch.shores, samples)) > _UNLIKE:
        return True
    strays = _strays(sketch.shores, true, board)
    strokes = [each for each in strays if each.length > _STROKE and each.usual_turn < _SMOOTH]
    tick()
    # A smooth stretch of the true coast that moved with a town has left its like behind.
    left = list(_strays(true, sketch.shores, board)) if strokes else []
    return any(not any(map(stroke.is_like, left)) for stroke in strokes)


class _Stray(NamedTuple):
    """The part of one shore that lies off another coast."""

    points: Any
    length: float
    usual_turn: float

    def is_like(self, other: "_Stray") -> bool:
        alike = other.usual_turn < 1.5 * _SMOOTH and 0.4 < other.length / self.length < 2.5
        return alike and bool(shapely.dwithin(self.points, other.points, _MOVED))


def _strays(shores: Sequence[Line], others: Sequence[Line], board: Any) -> Iterator[_Stray]:
    coast = shapely.MultiLineString([(*shore, shore[0]) for shore in others])
    shapely.prepare(coast)
    for shore in shores:
        points, corners = shapely.points(shore), as_complex(shore)
        off = shapely.contains(board, points) & ~shapely.dwithin(coast, points, _ON_THE_COAST)
        if off.any():
            steps = np.roll(corners, -1) - corners
            turns = abs(np.angle(steps * np.roll(steps, 1).conj()))
            yield _Stray(shapely.multipoints(points[off]), abs(steps[off]).sum(), np.median(turns[off]))


def _on_land(shores: Sequence[Line], samples: Sequence[Array]) -> Array:
    within = (shapely.contains_xy(shapely.Polygon(shore), *samples) for shore in shores)
    return np.asarray(sum(within) % 2 == 1)
