"""Maps as someone draws them in the editor, and a measure of what layout did to them."""

import math
import random
from dataclasses import replace

import numpy as np
import shapely

from tests.atlas.invented import invented
from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.layout.coast import land_within
from ttr_qt.atlas.sketch import Spot
from ttr_qt.workshop import edits, land

_TOWNS = {
    "Supercalifragilisticexpialidocious Banan": (2.39, 2.51),
    "Wibbly Wobbly Jelly Mountain": (1.8, 7.61),
    "Burp City": (7.3, 6.43),
    "Unicorn Rainbow Sparkle City!!!": (5.34, 9.96),
    "Fart Harbour": (6.71, 3.69),
    "Dragon Tail & Fish and Chips": (12.4, 3.1),
    "Llanfairpwllgwyngyllgogerychwyrndrobwll": (16.32, 2.51),
    "Mia's Castle": (16.52, 6.63),
    "Cheese On Toast By The Sea": (14.36, 9.77),
    "Snot": (12.2, 6.82),
}
_ROUTES = "01 04 24 13 23 12 56 67 78 45 38 59 29 79 89"


def loop(x, y, across, down):
    turns = (math.tau * step / 12 for step in range(12))
    return tuple((x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns)


def two_islands():
    """With a lake, and ten cities. Its only faults are those of a long name."""
    drawing = edits.blank("Islands")
    for island in loop(4.7, 6, 4.3, 5.4), loop(14.4, 5.8, 3.5, 5.4):
        drawing = land.add_land(drawing, island)
    drawing = land.add_water(drawing, loop(4.7, 5.4, 1, 0.9))
    for name, at in _TOWNS.items():
        drawing = edits.add_city(drawing, name, at)
    for a, b in _ROUTES.split():
        drawing = edits.add_route(drawing, int(a), int(b))
    return drawing


def invented_island(cities, seed, *, careless=False, crossings=0):
    """An invented map on an island. Lengths are as the editor suggests, or if `careless`, up to two off."""
    board, sketch = invented(cities, seed, crossings=crossings)
    places, rng = np.array([spot.at for spot in sketch.cities]), random.Random(seed)
    places = (places - places.min(axis=0) + 2.5).round(2)
    spots = tuple(Spot(tuple(place), None) for place in places.tolist())
    size = tuple(np.ceil(places.max(axis=0) + 2.5).tolist())
    drawing = Blueprint(board, replace(sketch, size=size, cities=spots))
    for index, route in enumerate(board.routes):
        length = edits.suggested_length(places[route.a], places[route.b]) + careless * rng.randint(-2, 2)
        drawing = edits.alter_route(drawing, index, length=max(length, 1))
    ways = shapely.MultiLineString([places[[route.a, route.b]] for route in board.routes])
    return land.add_land(drawing, tuple(ways.convex_hull.buffer(1.4, 2).exterior.coords[:-1]))


def change(before, after):
    """The zoom, and beyond it and in the units of `before`, the farthest that a city and a shore moved."""
    zoom = after.size[0] / before.size[0]
    cities = max(
        math.dist(old.at, np.divide(new.at, zoom))
        for old, new in zip(before.cities, after.cities, strict=True)
    )
    if not before.shores:
        return zoom, cities, 0
    board = shapely.box(0, 0, *before.size)
    old, new = land_within(before.shores), shapely.transform(land_within(after.shores), lambda xy: xy / zoom)
    return zoom, cities, shapely.hausdorff_distance(old & board, new & board)
