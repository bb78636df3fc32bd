"""Moving a drawn land with its cities, so that they stay on it and its ferries stay on the water."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import shapely
from scipy.interpolate import RBFInterpolator

from ttr_qt.atlas.geometry import Line, Point
from ttr_qt.atlas.layout.coast import simplified
from ttr_qt.atlas.layout.varying import Array
from ttr_qt.atlas.sketch import BLEED, Sketch, draw
from ttr_qt.engine import Board

_STEPS = 8
"""One great stretch could fold the land over itself, but small ones in turn do not."""
_DETAIL = 0.2
_MOST_POINTS = 20_000
_RIM = np.array([(x, y) for x in np.linspace(0, 1, 5) for y in np.linspace(0, 1, 5) if {x, y} & {0, 1}])


def has_drawn_land(sketch: Sketch) -> bool:
    """Shores are taken for the world's own only where most of the cities are real towns."""
    real_towns = sum(city.globe is not None for city in sketch.cities)
    return bool(sketch.size and sketch.shores) and 2 * real_towns <= len(sketch.cities)


def carry_scenery(board: Board, given: Sketch, solved: Sketch, tick: Callable[[], None]) -> Sketch:
    """`solved`, with the shores and the seas that `given` has on its board."""
    seas = [spot.at for _, spot in given.seas if spot.at]
    if not (given.size and solved.size and (given.shores or seas)):
        return solved
    rings = [shapely.LinearRing(shore) for shore in given.shores]
    detail = max(_DETAIL, sum(ring.length for ring in rings) / _MOST_POINTS)
    points, ring_of = shapely.get_coordinates(shapely.segmentize(rings, detail), return_index=True)
    start, end = _ties(board, given), _ties(board, solved)
    moved = np.vstack([points, np.reshape(seas, (-1, 2))])
    for step in range(_STEPS):
        tick()
        ties = start + (end - start) * step / _STEPS
        moved += RBFInterpolator(ties, (end - start) / _STEPS, smoothing=0.01)(moved)
    shores, names = np.split(moved, [len(points)])
    # Land that ran to the edge of the sheet still does.
    low, high = _sheet(given.size)
    shores = np.where(points < low + 0.01, _sheet(solved.size)[0], shores)
    shores = np.where(points > high - 0.01, _sheet(solved.size)[1], shores)
    places = iter(np.clip(names, 0, solved.size).round(2).tolist())
    return replace(
        solved,
        shores=_shores(np.clip(shores, *_sheet(solved.size)), ring_of),
        seas=tuple((name, spot._replace(at=spot.at and tuple(next(places)))) for name, spot in given.seas),
    )


def _shores(points: Array, ring_of: Array) -> tuple[Line, ...]:
    return simplified(shapely.polygons(shapely.linearrings(points, indices=ring_of))) if len(points) else ()


def _ties(board: Board, sketch: Sketch) -> Array:
    """The cities, the middles of the ferries, and the rim of the sheet."""
    geometry = draw(board, sketch)
    ferries = {board.parallels[index][0] for index, route in enumerate(board.routes) if route.locomotives}
    tracks = (geometry.tracks[ferry] for ferry in sorted(ferries))
    low, high = _sheet(geometry.size)
    middles = (track[len(track) // 2] for track in tracks)
    return np.array([*geometry.cities, *middles, *(low + _RIM * (high - low))])


def _sheet(size: Point) -> tuple[Array, Array]:
    return -np.array(BLEED), np.add(size, BLEED)
