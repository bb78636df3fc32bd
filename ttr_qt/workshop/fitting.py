"""Cutting a board down to what is on it."""

from collections.abc import Iterator
from dataclasses import replace

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.limits import MIN_SIDE
from ttr_qt.atlas.overlaps import outlines
from ttr_qt.atlas.sketch import draw
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase, Progress
from ttr_qt.workshop.edits import rounded, size_of
from ttr_qt.workshop.slow_edits import with_true_coast

_MARGIN = 1.5
_LEAST_CUT = 0.5


def fitted(blueprint: Blueprint, progress: Progress) -> Blueprint:
    """A true coast is cut anew, as a far town that has gone may have stretched it."""
    from ttr_qt.workshop.land import within_the_ground

    sketch, size = blueprint.sketch, size_of(blueprint)
    points = list(_kept_in_sight(blueprint)) or [(0, 0), size]
    (left, width), (top, height) = (_span([point[axis] for point in points], size[axis]) for axis in (0, 1))
    if max(size[0] - width, size[1] - height) < _LEAST_CUT:
        raise BadInput(Phrase("The board has no spare ground to cut off."))

    def moved(point: Point) -> Point:
        return rounded((point[0] - left, point[1] - top))

    shifted = sketch.moved(rounded((width, height)), moved)
    seas = ((name, spot) for name, spot in shifted.seas if not spot.at or _on_board(spot.at, (width, height)))
    cut = within_the_ground(replace(blueprint, sketch=replace(shifted, seas=tuple(seas))))
    return with_true_coast(cut, progress) if sketch.shores and not sketch.has_drawn_land else cut


def _kept_in_sight(blueprint: Blueprint) -> Iterator[Point]:
    for _, outline in outlines(draw(blueprint.board, blueprint.sketch)):
        yield from outline
    if blueprint.sketch.has_drawn_land:
        for shore in blueprint.sketch.shores:
            yield from (point for point in shore if _on_board(point, size_of(blueprint)))


def _span(values: list[float], side: float) -> tuple[float, float]:
    """Where it begins, and how long it is."""
    start = round(max(min(min(values) - _MARGIN, side - MIN_SIDE), 0), 1)
    return start, max(min(max(values) + _MARGIN, side) - start, MIN_SIDE)


def _on_board(point: Point, size: Point) -> bool:
    return 0 <= point[0] <= size[0] and 0 <= point[1] <= size[1]
