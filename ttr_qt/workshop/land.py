"""Drawing land and water by hand. A board with no shores is all land."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Line
from ttr_qt.atlas.shores import read_shores, write_shores
from ttr_qt.atlas.sketch import BLEED
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.workshop.edits import size_of, with_sketch

_SMALLEST = 0.05
"""The area of the least island or lake."""
_FINEST = 0.01
_LONGEST_STRAIGHT, _ROUGHNESS, _DEEPEST_BAY = 0.5, 0.25, 0.35


def add_land(blueprint: Blueprint, outline: Line) -> Blueprint:
    """Where there is no sea yet, a loop that crosses no water is an island, and all else becomes sea."""
    shores = blueprint.sketch.shores
    if not has_sea(blueprint):
        loop, whole = _area(outline), _ground(blueprint).area - _SMALLEST
        lakes = [lake for lake in map(_area, shores) if lake.area < whole]
        if not any(lake.intersects(loop.boundary) for lake in lakes):
            island = _painted(blueprint, (), outline, land=True).sketch.shores
            dry = _land_within(island) & (_land_within(shores) if shores else _ground(blueprint))
            return _with_shores(blueprint, tuple(_rings(dry)))
    return _painted(blueprint, shores, outline, land=True)


def has_sea(blueprint: Blueprint) -> bool:
    """Water that the land goes all round is only a lake."""
    shores, whole = blueprint.sketch.shores, _ground(blueprint).area - _SMALLEST
    return bool(shores) and all(shapely.Polygon(shore).area < whole for shore in shores)


def over_water(blueprint: Blueprint, lines: Sequence[Line]) -> list[float]:
    """For each line, the share of it that lies on water."""
    if not blueprint.sketch.shores:
        return [0.0] * len(lines)
    land = _land_within(blueprint.sketch.shores)
    return [(line - land).length / line.length for line in map(shapely.LineString, lines)]


def add_water(blueprint: Blueprint, outline: Line) -> Blueprint:
    everywhere = tuple(_rings(_ground(blueprint)))
    return _painted(blueprint, blueprint.sketch.shores or everywhere, outline, land=False)


def erase_shore(blueprint: Blueprint, x: float, y: float) -> Blueprint:
    """The island or lake at a point goes, with all that lies in it."""
    shores = {shapely.Polygon(shore): shore for shore in blueprint.sketch.shores}
    around = [shape for shape in shores if shapely.contains_xy(shape, x, y)]
    if not around:
        raise BadInput(Phrase("There is no island or lake here to rub out."))
    gone = shapely.make_valid(min(around, key=lambda shape: shape.area))
    kept = [
        shape
        for shape in shores
        if shape.area > gone.area + _FINEST or not gone.intersects(shape.representative_point())
    ]
    if len(kept) == 1 and kept[0].area >= _ground(blueprint).area - _SMALLEST:
        kept = []
    return with_sketch(blueprint, shores=tuple(shores[shape] for shape in kept), drawn=True)


def within_the_ground(blueprint: Blueprint) -> Blueprint:
    """Without the land that lies too far off the board ever to show."""
    shores = tuple(_rings(_land_within(blueprint.sketch.shores) & _ground(blueprint)))
    if not shores:
        return with_sketch(blueprint, shores=())
    return _with_shores(blueprint, shores, drawn=blueprint.sketch.drawn)


def _painted(blueprint: Blueprint, shores: tuple[Line, ...], outline: Line, *, land: bool) -> Blueprint:
    drawn = _area(_smoothed(_weathered(outline))).simplify(_FINEST) & _ground(blueprint)
    if len(outline) < 3 or drawn.area < _SMALLEST:
        raise BadInput(Phrase("That is too small to see. Draw a bigger loop."))
    # Shores that lie elsewhere have no say in what is land here.
    near = [shapely.multipoints(shore).envelope.intersects(drawn) for shore in shores]
    before = _land_within(shore for shore, is_near in zip(shores, near, strict=True) if is_near)
    if land and (drawn - before).area < _SMALLEST:
        raise BadInput(Phrase("That is land already. Draw land on the water, or choose the Water pen."))
    if not land and (drawn & before).area < _SMALLEST:
        raise BadInput(Phrase("That is water already. Draw water on the land, or choose the Land pen."))
    far = (shore for shore, is_near in zip(shores, near, strict=True) if not is_near)
    return _with_shores(blueprint, (*far, *_rings(before | drawn if land else before - drawn)))


def _land_within(shores: Iterable[Line]) -> BaseGeometry:
    return reduce(shapely.symmetric_difference, map(_area, shores), shapely.Polygon())


def _with_shores(blueprint: Blueprint, shores: tuple[Line, ...], *, drawn: bool = True) -> Blueprint:
    if not shores:
        raise BadInput(Phrase("That would leave no land at all."))
    try:
        return with_sketch(blueprint, shores=read_shores(write_shores(shores)), drawn=drawn)
    except ValueError as error:
        raise BadInput(Phrase("The map has no room for more shores. Rub some out first.")) from error


def _ground(blueprint: Blueprint) -> BaseGeometry:
    width, height = size_of(blueprint)
    return shapely.box(-BLEED[0], -BLEED[1], width + BLEED[0], height + BLEED[1])


def _area(outline: Line) -> BaseGeometry:
    """A hand's loop often crosses itself."""
    if len(outline) < 3:
        return shapely.Polygon()
    return shapely.MultiPolygon(list(_polygons(shapely.make_valid(shapely.Polygon(outline)))))


def _polygons(shape: BaseGeometry) -> Iterator[shapely.Polygon]:
    for each in shapely.get_parts(shapely.get_parts(shape)):
        if isinstance(each, shapely.Polygon) and not each.is_empty:
            yield each


def _rings(shape: BaseGeometry) -> Iterator[Line]:
    for polygon in _polygons(shape):
        for ring in polygon.exterior, *polygon.interiors:
            yield tuple((x, y) for x, y in ring.coords[:-1])


def _weathered(outline: Line) -> Line:
    """With bays and capes on each long stretch, as a straight shore looks like none."""
    rng = Random(len(outline))

    def stretch(start: complex, end: complex) -> list[complex]:
        if (length := abs(end - start)) < _LONGEST_STRAIGHT:
            return [start]
        aside = (end - start) * 1j / length * min(length * _ROUGHNESS, _DEEPEST_BAY)
        middle = (start + end) / 2 + aside * rng.uniform(-1, 1)
        return stretch(start, middle) + stretch(middle, end)

    corners = [complex(*corner) for corner in outline]
    return tuple(
        (each.real, each.imag) for side in pairwise(corners + corners[:1]) for each in stretch(*side)
    )


def _smoothed(outline: Line) -> Line:
    """Chaikin's cutting of corners."""
    for _ in range(2):
        outline = tuple(
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise((*outline, *outline[:1]))
            for share in (0.25, 0.75)
        )
    return outline
