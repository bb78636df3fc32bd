"""Stretching the world's coast so that every city lies where it does on the globe."""

import io
import lzma
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from typing import Any, Self

import numpy as np
import shapely
from scipy.interpolate import RBFInterpolator
from scipy.optimize import root

from ttr_qt.atlas.geometry import Line, Point
from ttr_qt.atlas.layout.varying import Array
from ttr_qt.atlas.limits import MAX_COAST_LENGTH
from ttr_qt.atlas.sketch import BLEED, Projection, Sketch

_STEPS_PER_DEGREE = 400
_MOST_POINTS = 15_000
_FINEST = 0.006
_SMALLEST_ISLAND = 0.004


class Warp:
    """The thin-plate spline that takes (longitude, latitude) to the board."""

    @classmethod
    def of(cls, sketch: Sketch) -> Self | None:
        """None unless two or more cities tie the board to the globe."""
        ties = {city.globe: city.at for city in sketch.cities if city.globe and city.at}
        return cls(ties, sketch.size) if sketch.size and len(set(ties.values())) > 1 else None

    def __init__(self, ties: dict[Point, Point], size: Point) -> None:
        self.size = size
        self._project = Projection(list(ties))
        flat, board = np.array([self._project(place) for place in ties]), np.array(list(ties.values()))
        self.scale = np.hypot(*board.std(axis=0)) / (np.hypot(*flat.std(axis=0)) + 1e-6)
        self._shift = board.mean(axis=0) - flat.mean(axis=0) * self.scale
        # Pins far away keep the spline tame beyond the outermost cities.
        turns = np.linspace(0, 2 * np.pi, 8, endpoint=False)
        pins = np.array(size) / 2 + 3 * max(size) * np.column_stack([np.cos(turns), np.sin(turns)])
        self._spline = RBFInterpolator(
            np.vstack([flat * self.scale + self._shift, pins]), np.vstack([board, pins]), smoothing=0.01
        )

    def __call__(self, places: Array) -> Array:
        """Longitudes count on past 180 where the board spans the date line."""
        flat = (places - [self._project.meridian, 0]) * [self._project.squeeze, -1]
        moved: Array = self._spline(flat * self.scale + self._shift)
        return moved

    def point(self, place: Point) -> Point:
        x, y = self._spline([np.array(self._project(place)) * self.scale + self._shift])[0]
        return x, y

    def place(self, point: Point) -> Point | None:
        """The longitude and latitude that it takes to this point of the board, if it finds any."""
        x, y = (np.array(point) - self._shift) / self.scale
        found = root(
            lambda place: self(place[None])[0] - point,
            (self._project.meridian + x / self._project.squeeze, -y),
        )
        return (float(found.x[0]), float(found.x[1])) if found.success else None

    def window(self) -> tuple[float, float, float, float]:
        """West, south, east and north of a part of the globe that amply covers the board."""
        spare = np.array(BLEED) + 0.4 * max(self.size)
        (left, top), (right, bottom) = (np.array([-spare, self.size + spare]) - self._shift) / self.scale
        west, east = (self._project.meridian + x / self._project.squeeze for x in (left, right))
        return west, -bottom, east, -top


def fit_coast(world: bytes, warp: Warp, tick: Callable[[], None]) -> tuple[Line, ...]:
    west, south, east, north = warp.window()
    everywhere = _land(world)
    tick()
    # The two sides of the date line overlap a little, or a crack might open there.
    whole_turn = 360 - min(2 * _FINEST / warp.scale, 1)
    near = [
        shapely.transform(
            shapely.clip_by_rect(everywhere, west - turn, south, east - turn, north),
            lambda places, turn=turn: np.add(places, [turn, 0]),
        )
        for turn in (-whole_turn, 0, whole_turn)
    ]
    near = [part for part in near if not part.is_empty]
    if not near:
        return ()
    # The straight edges of the cut must bend with the rest.
    parts = shapely.segmentize(_visible(shapely.get_parts(near), warp.scale), (east - west) / 100)
    tick()
    parts = shapely.transform(parts, warp)
    tick()
    sheet = shapely.box(-BLEED[0], -BLEED[1], *np.add(warp.size, BLEED))
    parts = _mended(parts[shapely.intersects(shapely.envelope(parts), sheet)])
    tick()
    parts = shapely.intersection(parts, sheet)
    tick()
    # Where the stretch folds the globe, one land may lie on another.
    land = shapely.union_all(parts[shapely.area(parts) > _SMALLEST_ISLAND])
    tick()
    return _simplified(land)


def land_within(shores: Iterable[Line]) -> Any:
    shapes = (shapely.make_valid(shapely.Polygon(shore), method="structure") for shore in shores)
    return reduce(shapely.symmetric_difference, sorted(shapes, key=shapely.area), shapely.Polygon())


def _simplified(land: Any) -> tuple[Line, ...]:
    """Its shores, in as much detail as a map may hold."""
    tolerance = _FINEST
    while True:
        rings = [
            ring
            for ring in shapely.get_rings(shapely.get_parts(shapely.simplify(land, tolerance)))
            if shapely.Polygon(ring).area > _SMALLEST_ISLAND * (tolerance / _FINEST) ** 2
        ]
        points, length = sum(len(ring.coords) for ring in rings), sum(ring.length for ring in rings)
        if points <= _MOST_POINTS and length <= 0.9 * MAX_COAST_LENGTH:
            return tuple(tuple(ring.coords[:-1]) for ring in rings)
        tolerance *= 1.15


def _visible(parts: Any, scale: float) -> Any:
    """Without the detail that the board is too small for, which would take minutes on a map of the world."""
    parts = parts[shapely.area(parts) * scale**2 > _SMALLEST_ISLAND / 4]
    parts = shapely.simplify(parts, _FINEST / scale, preserve_topology=False)
    return parts[~shapely.is_empty(parts)]


def _mended(shapes: Any) -> Any:
    return shapely.make_valid(shapes, method="structure", keep_collapsed=False)


@lru_cache(maxsize=1)  # The editor asks again for each town that is added.
def _land(world: bytes) -> Any:
    """See resources/geo/README.md for the file."""
    with np.load(io.BytesIO(lzma.decompress(world))) as arrays:
        places = np.cumsum(arrays["steps"], axis=0) / _STEPS_PER_DEGREE
        offsets = arrays["rings"], arrays["polygons"]
    return shapely.multipolygons(shapely.from_ragged_array(shapely.GeometryType.POLYGON, places, offsets))
