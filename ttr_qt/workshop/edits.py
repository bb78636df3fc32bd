"""Changes to a map's cities and routes. Each gives a new blueprint, on which every city has its place."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from msgspec import structs

from ttr_qt.atlas import limits
from ttr_qt.atlas.blueprint import Blueprint, city_id
from ttr_qt.atlas.geometry import CAR_LENGTH, Bend, Box, Line, Point, city_room
from ttr_qt.atlas.sketch import BLEED, Sketch, Spot, rough_places
from ttr_qt.atlas.spelling import tidy
from ttr_qt.engine import COLORS, Board, City, Route, Terms, Ticket
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.text import fold
from ttr_qt.workshop.upkeep import usual_terms

T = TypeVar("T")
_Joining = TypeVar("_Joining", Route, Ticket)

BLANK_SIZE = (18.0, 12.0)
LONGEST_SUGGESTED = 6
_LEAST_MARGIN, _MARGIN = 0.5, 2
"""A city nearer than the first to an edge makes the board grow, to leave it the second."""
_FARTHEST_NAME = 4
_STRAIGHT = 4
"""Degrees of bend that count as none, as no hand can drag a track quite straight."""


def blank(title: str) -> Blueprint:
    board = Board(title, (), (), (), Terms(opening_long=0))
    return Blueprint(replace(board, terms=usual_terms(board)), Sketch(BLANK_SIZE, (), (), (), (), None, ()))


def pinned(blueprint: Blueprint) -> Blueprint:
    """With a size, and each city where a game would show it."""
    if (sketch := blueprint.sketch).placed:
        return blueprint
    size, places = rough_places(blueprint.board, sketch)
    cities = tuple(Spot(at, spot.globe) for at, spot in zip(places, sketch.cities, strict=True))
    if sketch.size is None:
        sketch = replace(sketch, shores=(), cartouche=None)
    return replace(blueprint, sketch=replace(sketch, size=size, cities=cities))


def size_of(blueprint: Blueprint) -> Point:
    return blueprint.sketch.size or BLANK_SIZE


def place_of(blueprint: Blueprint, city: int) -> Point:
    at = blueprint.sketch.cities[city].at
    assert at is not None
    return at


def with_board(blueprint: Blueprint, **fields: Any) -> Blueprint:
    return replace(blueprint, board=replace(blueprint.board, **fields))


def with_sketch(blueprint: Blueprint, **fields: Any) -> Blueprint:
    return replace(blueprint, sketch=replace(blueprint.sketch, **fields))


def add_city(blueprint: Blueprint, name: str, at: Point) -> Blueprint:
    """Like every change that can be refused, it raises `BadInput` with words for the player."""
    board, sketch = blueprint.board, blueprint.sketch
    if len(board.cities) >= limits.MAX_CITIES:
        raise BadInput(Phrase("A map can have %n [city|cities] at most.", n=limits.MAX_CITIES))
    name = _free_name(board.cities, name)
    added = with_board(blueprint, cities=(*board.cities, City(city_id(name), name)))
    added = with_sketch(added, cities=(*sketch.cities, Spot(at, None)), labels=(*sketch.labels, None))
    return make_room(move_city(added, len(board.cities), at), len(board.cities))


def rename_city(blueprint: Blueprint, index: int, name: str) -> Blueprint:
    """An id of its own stays, and one that only spelt the name goes with that."""
    cities, sketch = blueprint.board.cities, blueprint.sketch
    city, name = cities[index], _free_name(cities[:index] + cities[index + 1 :], name)
    if name == city.name:
        return blueprint
    city_now = structs.replace(
        city, name=name, id=city_id(name) if city.id == city_id(city.name) else city.id
    )
    renamed = with_board(blueprint, cities=_put(cities, index, city_now))
    return with_sketch(
        renamed, labels=_put(sketch.labels, index, None), two_lines=sketch.two_lines - {city.name}
    )


def move_city(blueprint: Blueprint, city: int, to: Point) -> Blueprint:
    """Even off the board, until `make_room`."""
    spots = blueprint.sketch.cities
    return with_sketch(blueprint, cities=_put(spots, city, spots[city]._replace(at=rounded(to))))


def place_name(blueprint: Blueprint, city: int, middle: Point | None) -> Blueprint:
    """With None, the name finds a free place for itself."""
    label = None
    if middle is not None:
        x, y = place_of(blueprint, city)
        label = rounded((_within(middle[0] - x, _FARTHEST_NAME), _within(middle[1] - y, _FARTHEST_NAME)))
    return with_sketch(blueprint, labels=_put(blueprint.sketch.labels, city, label))


def remove_city(blueprint: Blueprint, city: int) -> Blueprint:
    """Its routes go with it, and so do its tickets, from every set."""
    board = blueprint.board
    return part(blueprint, set(range(len(board.cities))) - {city}, range(len(board.routes)))


def part(blueprint: Blueprint, cities: Collection[int], routes: Iterable[int]) -> Blueprint:
    """These cities in their old order, with those of the routes and tickets that lie between them."""
    board, sketch, kept = blueprint.board, blueprint.sketch, sorted(cities)
    number = {old: new for new, old in enumerate(kept)}
    tracks = [each for each in routes if board.routes[each].a in number and board.routes[each].b in number]

    def renumbered(links: Iterable[_Joining]) -> tuple[_Joining, ...]:
        staying = (link for link in links if link.a in number and link.b in number)
        return tuple(structs.replace(link, a=number[link.a], b=number[link.b]) for link in staying)

    smaller = with_board(
        blueprint,
        cities=tuple(board.cities[city] for city in kept),
        routes=renumbered(board.routes[track] for track in tracks),
        tickets=renumbered(board.tickets),
        ticket_sets=tuple(replace(each, tickets=renumbered(each.tickets)) for each in board.ticket_sets),
    )
    return with_sketch(
        smaller,
        cities=tuple(sketch.cities[city] for city in kept),
        labels=tuple(sketch.labels[city] for city in kept),
        bends=tuple(sketch.bends[track] for track in tracks),
        two_lines=sketch.two_lines & {city.name for city in smaller.board.cities},
    )


def suggested_length(start: Point, end: Point) -> int:
    """As many cars as fit between two cities."""
    room = math.dist(start, end) - 2 * city_room(1)
    return min(max(int(room / (CAR_LENGTH + 0.04)), 1), LONGEST_SUGGESTED)


def add_route(blueprint: Blueprint, a: int, b: int) -> Blueprint:
    """The last route of the result. Where the two are joined already, it is a twin of that track."""
    board, sketch = blueprint.board, blueprint.sketch
    beside = board.between(a, b)
    if len(beside) >= limits.MAX_TRACKS_BETWEEN:
        raise BadInput(Phrase("Two cities can have %n [track|tracks] between them at most.", n=len(beside)))
    for city in a, b:
        if (tracks := len(board.routes_at[city])) >= limits.MAX_TRACKS_AT_CITY:
            full = Phrase("{city} has %n [track|tracks], and no city can have more.", n=tracks)
            raise BadInput(full.given(city=board.cities[city].name))
    near = {board.routes[track].color for city in (a, b) for track in board.routes_at[city]}
    spaces = Counter(route.color for route in board.routes for _ in range(route.length))
    color = min(COLORS, key=lambda color: (color in near, spaces[color]))
    if not beside:
        return alter_route(with_plain_route(blueprint, a, b), len(board.routes), color=color)
    first = board.routes[beside[0]]
    twin = first if first.color is None else structs.replace(first, color=color)
    return _with_track(blueprint, twin, sketch.bends[beside[0]])


def with_plain_route(blueprint: Blueprint, a: int, b: int) -> Blueprint:
    """Straight, gray and of the suggested length, whether or not the map can take another."""
    return _with_track(
        blueprint, Route(a, b, suggested_length(place_of(blueprint, a), place_of(blueprint, b))), None
    )


def _with_track(blueprint: Blueprint, route: Route, bend: Bend | None) -> Blueprint:
    added = with_board(blueprint, routes=(*blueprint.board.routes, route))
    return with_sketch(added, bends=(*blueprint.sketch.bends, bend))


def alter_route(blueprint: Blueprint, index: int, **fields: Any) -> Blueprint:
    """Twins that were of one length stay so."""
    board = blueprint.board
    routes, before = list(board.routes), board.routes[index]
    routes[index] = structs.replace(before, **fields)
    for track in board.parallels[index]:
        if track == index or routes[track].length == before.length:
            length = routes[index].length
            locomotives = min(routes[track].locomotives, length)
            routes[track] = structs.replace(routes[track], length=length, locomotives=locomotives)
    return with_board(blueprint, routes=tuple(routes))


def remove_route(blueprint: Blueprint, index: int) -> Blueprint:
    board = blueprint.board
    return part(blueprint, range(len(board.cities)), (n for n in range(len(board.routes)) if n != index))


def bend_route(blueprint: Blueprint, index: int, through: Point | None) -> Blueprint:
    """Into the arc that passes a point, or straight."""
    board, degrees = blueprint.board, 0
    route = board.routes[index]
    if through is not None:
        a, b, point = (
            complex(*at) for at in (*(place_of(blueprint, end) for end in (route.a, route.b)), through)
        )
        # An arc leaves its chord by the angle through which two chords that meet on it turn.
        turn = (b - point) * (point - a).conjugate()
        degrees = round(_within(math.degrees(math.atan2(turn.imag, turn.real)), limits.MAX_BEND))
    bends = list(blueprint.sketch.bends)
    for track in board.parallels[index]:
        seen = degrees if board.routes[track].a == route.a else -degrees
        bends[track] = (seen, seen) if abs(degrees) > _STRAIGHT else None
    return with_sketch(blueprint, bends=tuple(bends))


def make_room(blueprint: Blueprint, city: int) -> Blueprint:
    """Grows the board round a city that is at its edge or beyond. On the largest, the city gives way."""
    at, size = place_of(blueprint, city), size_of(blueprint)

    def wanted(axis: int, room: float) -> float:
        return 0 if room >= _LEAST_MARGIN else min(math.ceil(_MARGIN - room), limits.MAX_SIDE - size[axis])

    before = wanted(0, at[0]), wanted(1, at[1])
    grown = grow(blueprint, before, (wanted(0, size[0] - at[0]), wanted(1, size[1] - at[1])))
    (x, y), (width, height) = place_of(grown, city), size_of(grown)
    return move_city(grown, city, (min(max(x, 0), width), min(max(y, 0), height)))


def grow(blueprint: Blueprint, before: Point, after: Point) -> Blueprint:
    """Adds ground at the left and top, and at the right and bottom. Land that ran off the map still does."""
    sketch, size = blueprint.sketch, size_of(blueprint)
    width, height = (size[axis] + before[axis] + after[axis] for axis in (0, 1))
    if (width, height) == size:
        return blueprint
    if max(width, height) > limits.MAX_SIDE:
        raise BadInput(Phrase("The board is as large as it can be."))

    def shifted(point: Point) -> Point:
        return rounded((point[0] + before[0], point[1] + before[1]))

    def stretched(value: float, axis: int) -> float:
        reach = BLEED[axis] - 0.1
        if value <= -reach:
            return value
        return value + before[axis] + (after[axis] if value >= size[axis] + reach else 0)

    def shore(line: Line) -> Line:
        return tuple((stretched(x, 0), stretched(y, 1)) for x, y in line)

    box = sketch.cartouche
    title = box and box._replace(x=box.x + before[0], y=box.y + before[1])
    return replace(blueprint, sketch=replace(sketch.moved((width, height), shifted, shore), cartouche=title))


def move_title(blueprint: Blueprint, middle: Point) -> Blueprint:
    """Its plaque stays on the board."""
    box, (width, height) = blueprint.sketch.cartouche, size_of(blueprint)
    assert box is not None
    x, y = min(middle[0] - box.w / 2, width - box.w), min(middle[1] - box.h / 2, height - box.h)
    return with_sketch(blueprint, cartouche=Box(*rounded((max(x, 0), max(y, 0))), box.w, box.h))


def rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


def _free_name(others: Iterable[City], typed: str) -> str:
    name = tidy(typed, limits.MAX_NAME)
    if not fold(name):
        raise BadInput(Phrase("A city’s name needs a letter or a digit."))
    for other in others:
        if fold(name) in (fold(other.name), fold(other.id)):
            raise BadInput(Phrase("{city} is on the map already. Choose another name.", city=other.name))
    return name


def _put(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    return (*things[:index], thing, *things[index + 1 :])


def _within(value: float, reach: float) -> float:
    return min(max(value, -reach), reach)
