"""Free places for the cartouche and the names of the seas."""

from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from ttr_qt.atlas.geometry import LABEL_HEIGHT, Box, Point
from ttr_qt.atlas.layout.coast import Warp, land_within
from ttr_qt.atlas.layout.varying import Array
from ttr_qt.atlas.overlaps import outlines
from ttr_qt.atlas.sketch import Sketch, Spot, draw
from ttr_qt.engine import Board

_CARTOUCHES = ((4.2, 2.2), (3.6, 1.9), (3.0, 1.6))
_SEA_LETTER = 0.3
_SEA_DRIFT = 2.5
_CLEARANCE = 0.2


def place_lettering(board: Board, sketch: Sketch, warp: Warp | None) -> Sketch:
    """The cartouche stays if it is still free. A sea with no room goes unnamed."""
    geometry = draw(board, replace(sketch, cartouche=None))
    taken = [shapely.Polygon(outline) for _, outline in outlines(geometry)]
    if sketch.has_drawn_land and not sketch.cartouche:
        # A new title hides nothing that someone drew.
        taken += map(shapely.LinearRing, sketch.shores)
    paper = _Paper(
        geometry.size, [*taken, *map(shapely.LineString, geometry.tracks)], land_within(geometry.land)
    )
    cartouche = paper.cartouche(sketch.cartouche)
    seas = tuple(
        (name, Spot(paper.sea(name, warp.point(spot.globe)), spot.globe) if warp and spot.globe else spot)
        for name, spot in sketch.seas
    )
    return replace(sketch, cartouche=cartouche, seas=seas)


class _Paper:
    def __init__(self, size: Point, taken: list[Any], land: Any) -> None:
        self._size, self._taken, self._land = np.array(size), taken, land
        shapely.prepare(land)

    def cartouche(self, wished: Box | None) -> Box | None:
        """At sea rather than on land, and toward a corner."""
        if wished and len(self._free(np.array([wished[:2]]) + np.divide(wished[2:], 2), wished[2:])):
            return self._take(wished)
        for w, h in _CARTOUCHES:
            middles = self._free(_grid((0, 0), self._size, max(self._size) / 150), (w, h))
            if len(middles):
                outward = np.linalg.norm(middles / self._size - 0.5, axis=1)
                x, y = middles[np.argmin(self._dry(middles, (w, h)) - outward)].tolist()
                return self._take(Box(round(x - w / 2, 2), round(y - h / 2, 2), w, h))
        return None

    def sea(self, name: str, wished: Point) -> Point | None:
        w, h = _SEA_LETTER * len(name), LABEL_HEIGHT
        middles = self._free(_grid(np.subtract(wished, _SEA_DRIFT), np.add(wished, _SEA_DRIFT), 0.1), (w, h))
        if not len(middles):
            return None
        costs = 12 * self._dry(middles, (w + 0.2, h + 0.2)) + np.linalg.norm(middles - wished, axis=1)
        if costs.min() > _SEA_DRIFT:
            return None
        x, y = middles[np.argmin(costs)].tolist()
        self._take(Box(x - w / 2, y - h / 2, w, h))
        return round(x, 2), round(y, 2)

    def _take(self, box: Box) -> Box:
        self._taken.append(shapely.box(box.x, box.y, box.x + box.w, box.y + box.h))
        return box

    def _free(self, middles: Array, size: Point) -> Array:
        """Those of the middles at which a box of this size is on the board and clear of everything."""
        half = np.divide(size, 2) + _CLEARANCE
        low, high = middles - half, middles + half
        free = np.all((low >= 0) & (high <= self._size), axis=1)
        free[shapely.STRtree(self._taken).query(shapely.box(*low.T, *high.T), "intersects")[0]] = False
        chosen: Array = middles[free]
        return chosen

    def _dry(self, middles: Array, size: Point) -> Array:
        """The share of each box that is land."""
        samples = middles[:, None] + _grid((-0.5, -0.5), (0.51, 0.51), 1 / 6) * size
        share: Array = shapely.contains_xy(self._land, samples[..., 0], samples[..., 1]).mean(axis=1)
        return share


def _grid(low: Point | Array, high: Point | Array, step: float) -> Array:
    xs, ys = np.meshgrid(np.arange(low[0], high[0], step), np.arange(low[1], high[1], step))
    return np.column_stack([xs.ravel(), ys.ravel()])
