"""Putting a real town on a map, in its true place among the others."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, starmap
from statistics import median_high

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.limits import MAX_CREDITS, MAX_NAME, MAX_SIDE
from ttr_qt.atlas.sketch import Projection, Sketch, Spot, draw
from ttr_qt.engine import Board, City
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.storage.maps import world_land
from ttr_qt.text import fold
from ttr_qt.workshop import edits
from ttr_qt.workshop.names import make_way
from ttr_qt.workshop.spacing import LEAST_GAP, USUAL_GAP, WIDEST_GAP, drawn_in, gaps, spaced_out
from ttr_qt.workshop.towns import Town, kilometres

_PLACES_CREDIT = "GeoNames", Phrase("Places: {source}.", source="GeoNames, CC BY 4.0")
_COAST_CREDIT = "Natural Earth", Phrase("Coast: {source}.", source="Natural Earth")
_SAME_SPOT_KM, _SAME_NAME_KM = 1.0, 15.0
_MARGIN = 2.0
_LEAST_HEIGHT = 10.0
_LEAST_ASPECT = 1.5
_LONE_TOWN_DEGREES = 0.25
"""To a unit, while there is no second town to give a scale."""
_CLEAR_OF_CARS = 0.55
_OUT_OF_SCALE = 1.5


def city_of(blueprint: Blueprint, town: Town) -> City | None:
    """The map's city that is this town already, whatever it is called there."""
    names = {fold(name) for name in (town.name, *town.names)}
    for city, spot in zip(blueprint.board.cities, blueprint.sketch.cities, strict=True):
        if spot.globe is None:
            if fold(city.name) == fold(town.name):
                return city
        elif kilometres(spot.globe, town.globe) < (
            _SAME_NAME_KM if fold(city.name) in names else _SAME_SPOT_KM
        ):
            return city
    return None


def with_town(blueprint: Blueprint, town: Town, worded: Callable[[Phrase], str] = str) -> Blueprint:
    """The town becomes the last city. Cutting the coast is slow. Raises `BadInput` if it cannot be added.

    The sources are added to the credits, `worded` in the language of the map's maker.
    """
    board, sketch = blueprint.board, blueprint.sketch
    if there := city_of(blueprint, town):
        raise BadInput(Phrase("{name} is on the map already.", name=there.name))
    name, by_hand = _free_name(board, town), sketch.has_drawn_land
    if not by_hand and _untouched(board, sketch):
        added, moved = _placed_afresh(blueprint, name, town.globe), True
    else:
        added, moved = _placed_among(blueprint, name, town.globe)
    sketch, credits = added.sketch, _crediting(blueprint.credits, *_PLACES_CREDIT, worded)
    if not by_hand and (moved or not sketch.shores):
        sketch = _with_coast(sketch)
        credits = _crediting(credits, *_COAST_CREDIT, worded) if sketch.shores else credits
    return make_way(Blueprint(added.board, sketch, credits), [len(board.cities)])


def drawn_nearer(blueprint: Blueprint) -> bool:
    """Whether the last city lies much nearer to the others than their scale would put it."""
    *others, last = blueprint.sketch.cities
    real = [(at, globe) for at, globe in others if at and globe]
    if len({at for at, _ in real}) < 2 or not last.at or not last.globe:
        return False

    def to_nearest(at: Point, globe: Point) -> tuple[float, float]:
        """On the board, and in kilometres."""
        return min((math.dist(at, place), kilometres(globe, true)) for place, true in real if place != at)

    gap, far = to_nearest(last.at, last.globe)
    if gap < WIDEST_GAP - LEAST_GAP:
        return False
    scale = median_high(true / shown for shown, true in starmap(to_nearest, real))
    return far > _OUT_OF_SCALE * scale * gap


def _free_name(board: Board, town: Town) -> str:
    """A namesake of a city on the map takes its whereabouts into its name."""
    taken = {fold(word) for city in board.cities for word in (city.id, city.name, *city.other_names)}
    marked = (f"{town.name} ({mark})" for mark in (town.region, town.near, town.country) if mark)
    numbered = (f"{town.name[: MAX_NAME - 6]} ({number})" for number in count(2))
    names = chain([town.name], marked, numbered)
    return next(name for name in names if fold(name) not in taken and len(name) <= MAX_NAME)


def _crediting(credits: str, source: str, credit: Phrase, worded: Callable[[Phrase], str]) -> str:
    if source in credits:
        return credits
    sentence = worded(credit)
    return f"{credits[: MAX_CREDITS - len(sentence) - 1]} {sentence}".strip()


def _untouched(board: Board, sketch: Sketch) -> bool:
    """Whether it holds only towns that lie as they landed, so that nothing is lost by placing all anew."""
    globes = [city.globe for city in sketch.cities if city.globe]
    if board.routes or sketch.seas or len(globes) < len(sketch.cities):
        return False
    if len(globes) < 2:
        return True
    pairs = zip(sketch.cities, _true_places(globes)[1], strict=True)
    return all(city.at is None or math.dist(city.at, place) < 0.02 for city, place in pairs)


def _placed_afresh(blueprint: Blueprint, name: str, globe: Point) -> Blueprint:
    globes = [*(city.globe for city in blueprint.sketch.cities if city.globe), globe]
    size, places = _true_places(globes)
    added = edits.add_city(blueprint, name, places[-1])
    return edits.with_sketch(
        added, size=size, cities=tuple(map(Spot, places, globes)), cartouche=None, shores=()
    )


def _true_places(globes: Sequence[Point]) -> tuple[Point, list[Point]]:
    """A board's size and the places on it, which are the same whatever the order of the towns."""
    ordered = sorted(globes)
    project = Projection(ordered)
    points = spaced_out([complex(*project(globe)) for globe in ordered])
    corner, extent = _bounds(points)
    height = max(extent.imag + 2 * _MARGIN, _LEAST_HEIGHT)
    size = complex(max(extent.real + 2 * _MARGIN, height * _LEAST_ASPECT), height)
    shrink = min(MAX_SIDE / size.real, 1)
    places = {
        globe: _point((point - corner + (size - extent) / 2) * shrink)
        for globe, point in zip(ordered, points, strict=True)
    }
    return _point(size * shrink), [places[globe] for globe in globes]


def _placed_among(given: Blueprint, name: str, globe: Point) -> tuple[Blueprint, bool]:
    """The others keep their arrangement. Also says whether the old coast no longer fits."""
    blueprint = edits.pinned(given)
    board, sketch = blueprint.board, blueprint.sketch
    point = true = _true_place(sketch, globe)
    if points := [complex(*city.at) for city in sketch.cities if city.at]:
        point = drawn_in(true, points)
        # Routes were drawn to this scale, so only real crowding changes it.
        gap = median_high(gaps([*points, point]))
        if gap < (LEAST_GAP if board.routes else (LEAST_GAP + USUAL_GAP) / 2) and len(points) > 1:
            zoom = min(USUAL_GAP / max(gap, 0.01), 2.0, MAX_SIDE / max(edits.size_of(blueprint)))
            sketch, point = _enlarged(sketch, zoom), point * zoom
        point = _clear_place(board, sketch, point)
    box = sketch.cartouche
    if box and -1 < point.real - box.x < box.w + 1 and -1 < point.imag - box.y < box.h + 1:
        sketch = replace(sketch, cartouche=None)
    added = edits.add_city(replace(blueprint, sketch=sketch), name, _point(point))
    *others, new = added.sketch.cities
    moved = blueprint is not given or added.sketch.size != given.sketch.size or abs(point - true) > 0.05
    return edits.with_sketch(added, cities=(*others, new._replace(globe=globe))), moved


def _true_place(sketch: Sketch, globe: Point) -> complex:
    """By the same stretching as the coast. One real town gives only a bearing, and none not even that."""
    from ttr_qt.atlas.layout.coast import Warp

    if warp := Warp.of(sketch):
        return complex(*warp.point(globe))
    for at, other in sketch.cities:
        if at and other:
            project = Projection([other, globe])
            way = complex(*project(globe)) - complex(*project(other))
            return complex(*at) + cmath.rect(USUAL_GAP, cmath.phase(way))
    return complex(*sketch.size or (0, 0)) / 2


def _clear_place(board: Board, sketch: Sketch, true: complex) -> complex:
    """As near as leaves room for a car between it and other cities, and keeps it off the tracks."""
    cities = [complex(*city.at) for city in sketch.cities if city.at]
    cars = [complex(car.x, car.y) for cars in draw(board, sketch).spaces for car in cars]
    cities, cars = (
        [each for each in points if abs(each - true) < 3 * LEAST_GAP] for points in (cities, cars)
    )

    def cost(point: complex) -> float:
        crowding = sum(max(LEAST_GAP - abs(point - city), 0) for city in cities)
        covering = max((_CLEAR_OF_CARS - abs(point - car) for car in cars), default=0)
        return abs(point - true) + 2 * crowding + 4 * max(covering, 0)

    # Among routes, room may be far off, and a town there would be a lie.
    return min(_round_about(true, LEAST_GAP / 2 if board.routes else 2 * LEAST_GAP), key=cost)


def _round_about(point: complex, reach: float) -> Iterator[complex]:
    yield point
    for ring in range(1, 21):
        yield from (point + cmath.rect(ring * reach / 20, turn * math.tau / 24) for turn in range(24))


def _enlarged(sketch: Sketch, zoom: float) -> Sketch:
    def move(point: Point) -> Point:
        return _point(complex(*point) * zoom)

    return sketch.moved(sketch.size and move(sketch.size), move)


def _with_coast(sketch: Sketch) -> Sketch:
    from ttr_qt.atlas.layout import true_coast

    ties = sketch.cities
    if len(ties) == 1 and (at := ties[0].at) and (globe := ties[0].globe):
        ties += (Spot((at[0], at[1] + 1), (globe[0], globe[1] - _LONE_TOWN_DEGREES)),)
    return replace(true_coast(replace(sketch, cities=ties), world_land()), cities=sketch.cities)


def _bounds(points: Sequence[complex]) -> tuple[complex, complex]:
    """The top left corner, and the width and height."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))


def _point(point: complex) -> Point:
    return round(point.real, 3), round(point.imag, 3)
