"""Keeping the cities' names clear of all else on the board."""

import math
from collections.abc import Collection
from dataclasses import replace

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Geometry
from ttr_qt.atlas.labels import on_two_lines
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.atlas.sketch import draw
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.workshop.edits import place_name, with_sketch

_NO_ROOM = Phrase(
    "There is no free place for this name. Move the city, shorten its name, or lay the map out."
)


def tidy_name(blueprint: Blueprint, city: int) -> Blueprint:
    """At a free place, on one line or on two. Raises `BadInput` if it clashes and there is none."""
    name, sketch = blueprint.board.cities[city].name, blueprint.sketch
    freed = place_name(blueprint, city, None)
    tries = [freed, blueprint]
    if on_two_lines(name) != name:
        tries.append(with_sketch(freed, two_lines=sketch.two_lines ^ {name}))
    for each in tries:
        if not _clashes(each, city):
            return each
    raise BadInput(_NO_ROOM)


def make_way(blueprint: Blueprint, cities: Collection[int] = (), routes: Collection[int] = ()) -> Blueprint:
    """Names that lie on these cities or routes find other places for themselves."""
    labels = blueprint.sketch.labels
    if not any(labels):
        return blueprint
    drawn = draw(blueprint.board, blueprint.sketch)
    covered = {("city", city) for city in cities} | {("cars", route) for route in routes}
    in_the_way = {
        first[1]
        for first, second in overlaps(_with_only(drawn, routes))
        if first[0] == "label" and second in covered
    }
    return with_sketch(
        blueprint, labels=tuple(None if city in in_the_way else label for city, label in enumerate(labels))
    )


def _clashes(blueprint: Blueprint, city: int) -> bool:
    drawn = draw(blueprint.board, blueprint.sketch)
    x, y, width, height = drawn.labels[city]
    middle, reach = (x + width / 2, y + height / 2), width / 2 + height + 1
    near = [
        n for n, cars in enumerate(drawn.spaces) if any(math.dist(car[:2], middle) < reach for car in cars)
    ]
    return any(("label", city) in pair for pair in overlaps(_with_only(drawn, near)))


def _with_only(drawn: Geometry, routes: Collection[int]) -> Geometry:
    """The other cars would be most of the work."""
    return replace(drawn, spaces=tuple(cars if n in routes else () for n, cars in enumerate(drawn.spaces)))
