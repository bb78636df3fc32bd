"""Keeping the cities' names clear of all else on the board."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Box, Geometry
from ttr_qt.atlas.labels import on_two_lines
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.atlas.sketch import draw
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.workshop.edits import place_name, with_sketch

_NUDGES = sorted((complex(x, y) * 0.15 for x in range(-4, 5) for y in range(-4, 5)), key=abs)
_REACH = 1.2
"""Nothing farther from a name can meet it, even after a nudge."""
_NO_ROOM = Phrase(
    "There is no free place for this name. Move the city, shorten its name, or lay the map out."
)


def tidy_name(blueprint: Blueprint, city: int) -> Blueprint:
    """At a free place, on one line or on two. Raises `BadInput` if it clashes and there is none."""
    name, sketch = blueprint.board.cities[city].name, blueprint.sketch
    freed = place_name(blueprint, city, None)
    letterings = [freed]
    if on_two_lines(name) != name:
        letterings.append(with_sketch(freed, two_lines=sketch.two_lines ^ {name}))
    for each in chain([freed, blueprint], letterings[1:]):
        if _room_for(draw(each.board, each.sketch), city, [0]):
            return each
    # A name that places itself puts up with a slight clash, which a nudge may end.
    for each in letterings:
        if box := _room_for(draw(each.board, each.sketch), city, _NUDGES):
            return place_name(each, city, (box.x + box.w / 2, box.y + box.h / 2))
    raise BadInput(_NO_ROOM)


def make_way(blueprint: Blueprint, cities: Collection[int] = (), routes: Collection[int] = ()) -> Blueprint:
    """Names that lie on these cities or routes find other places for themselves."""
    labels = blueprint.sketch.labels
    if not any(labels):
        return blueprint
    drawn = draw(blueprint.board, blueprint.sketch)
    spaces = tuple(cars if route in routes else () for route, cars in enumerate(drawn.spaces))
    covered = {("city", city) for city in cities} | {("cars", route) for route in routes}
    in_the_way = {
        first[1]
        for first, second in overlaps(replace(drawn, spaces=spaces))
        if first[0] == "label" and second in covered
    }
    return with_sketch(
        blueprint, labels=tuple(None if city in in_the_way else label for city, label in enumerate(labels))
    )


def _room_for(drawn: Geometry, city: int, nudges: Iterable[complex]) -> Box | None:
    """The city's name after the first of these nudges that leaves it clear."""
    x, y, width, height = drawn.labels[city]

    def near(left: float, top: float, across: float = 0, down: float = 0) -> bool:
        return -across - _REACH < left - x < width + _REACH and -down - _REACH < top - y < height + _REACH

    others = tuple(box for other, box in enumerate(drawn.labels) if other != city and near(*box))
    around = replace(
        drawn,
        cities=tuple(at for at in drawn.cities if near(*at)),
        spaces=(tuple(car for car in chain(*drawn.spaces) if near(car.x, car.y)),),
    )
    for nudge in nudges:
        box = Box(x + nudge.real, y + nudge.imag, width, height)
        if not any(("label", 0) in pair for pair in overlaps(replace(around, labels=(box, *others)))):
            return box
    return None
