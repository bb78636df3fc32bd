"""Moving the scenery with the cities."""

from dataclasses import replace

import numpy as np
from scipy.interpolate import RBFInterpolator

from ttr_qt.atlas.geometry import Line, Point, line_length
from ttr_qt.atlas.layout.varying import Array
from ttr_qt.atlas.limits import MAX_COAST_LENGTH, MAX_SIDE, MIN_SIDE
from ttr_qt.atlas.overlaps import outlines
from ttr_qt.atlas.sketch import BLEED, Sketch, draw
from ttr_qt.engine import Board

_MARGIN = 1.0
_WELL_FILLED = 0.55
_RIM = np.array([(x, y) for x in np.linspace(0, 1, 5) for y in np.linspace(0, 1, 5) if {x, y} & {0, 1}])


def carry_seas(given: Sketch, solved: Sketch) -> Sketch:
    """`solved`, with the seas that `given` has on its board among the same cities."""
    seas = [spot.at for _, spot in given.seas if spot.at]
    if not (given.size and solved.size and seas):
        return solved
    pairs = [(old.at, new.at) for old, new in zip(given.cities, solved.cities, strict=True) if old.at]
    start = np.array([*(old for old, _ in pairs), *_rim(given.size)])
    end = np.array([*(new for _, new in pairs), *_rim(solved.size)])
    moved = RBFInterpolator(start, end, smoothing=0.01)(seas)
    places = iter(np.clip(moved, 0, solved.size).round(2).tolist())
    return replace(
        solved,
        seas=tuple((name, spot._replace(at=spot.at and tuple(next(places)))) for name, spot in given.seas),
    )


def cropped(board: Board, sketch: Sketch) -> Sketch:
    """A board that is mostly empty is cut down round its railway, and loses its title's place."""
    drawn = draw(board, replace(sketch, cartouche=None))
    corners = np.concatenate([*(outline for _, outline in outlines(drawn)), *drawn.tracks])
    low = np.maximum(corners.min(axis=0) - _MARGIN, 0).round(2)
    size = np.maximum(np.minimum(corners.max(axis=0) + _MARGIN, drawn.size) - low, MIN_SIDE).round(2)
    if size.prod() > _WELL_FILLED * np.prod(drawn.size):
        return sketch
    cities = (s._replace(at=s.at and tuple((s.at - low).round(2).tolist())) for s in sketch.cities)
    return replace(sketch, size=tuple(size.tolist()), cities=tuple(cities), cartouche=None)


def zoom_limits(sketch: Sketch) -> tuple[float, float]:
    """Between these, a zoomed sketch is one that a file can hold."""
    assert sketch.size
    farthest = max((abs(value) for shore in sketch.shores for point in shore for value in point), default=1)
    coast = sum(line_length((*shore, shore[0])) for shore in sketch.shores)
    most = min(MAX_SIDE / max(*sketch.size, farthest / 2), 0.99 * MAX_COAST_LENGTH / (coast + 1))
    return MIN_SIDE / min(sketch.size), max(most, 1)


def zoomed(sketch: Sketch, zoom: float) -> Sketch:
    """The board and all that has a place on it, enlarged evenly. Cars and lettering keep their size."""
    assert sketch.size
    if zoom == 1:
        return sketch
    size = sketch.size

    def moved(point: Point) -> Point:
        return round(point[0] * zoom, 2), round(point[1] * zoom, 2)

    def shore(line: Line) -> Line:
        # Land that ran to the edge of the sheet still does.
        (low, high), (new_low, new_high), old = _sheet(size), _sheet(moved(size)), np.array(line)
        new = np.where(old < low + 0.01, np.minimum(old * zoom, new_low), old * zoom)
        new = np.where(old > high - 0.01, np.maximum(new, new_high), new)
        return tuple(map(tuple, new.tolist()))

    return sketch.moved(moved(size), moved, shore)


def _rim(size: Point) -> Array:
    low, high = _sheet(size)
    rim: Array = low + _RIM * (high - low)
    return rim


def _sheet(size: Point) -> tuple[Array, Array]:
    return -np.array(BLEED), np.add(size, BLEED)
