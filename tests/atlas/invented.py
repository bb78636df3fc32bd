"""Seeded maps that are not laid out yet, with long names and no crossings."""

import math
import random
from itertools import combinations

import shapely

from ttr_qt.atlas.sketch import Sketch, Spot
from ttr_qt.engine import COLORS, Board, City, Route

_FIRST = ("", "", "", "Upper ", "Little ", "Saint ", "Port ", "Castle ", "Nether ")
_STEMS = ("Mill", "Winter", "Ash", "Marl", "Hawks", "Wolver", "Amble", "Cum", "Bram", "Whit", "Oak", "Stone")
_ENDS = ("brook", "hampton", "by", "borough", "mouth", "worth", "ham", "minster", "ford")
_LAST = ("", "", "", " Junction", "-on-the-Marsh", " Harbour", " Cross", " under Wychwood")


def invented(cities, seed, *, careless=False, crossings=0):
    """A board and its sketch. Lengths go roughly by distance, unless they are `careless`."""
    rng = random.Random(f"{cities} {seed}")
    names = {}
    while len(names) < cities:
        names["".join(map(rng.choice, (_FIRST, _STEMS, _ENDS, _LAST)))] = None
    height, places = 2.9 * math.sqrt(cities), []
    while len(places) < cities:
        place = rng.uniform(0, 1.5 * height), rng.uniform(0, height)
        if all(math.dist(place, other) > 1.8 for other in places):
            places.append(place)
    routes = []
    for a, b in sorted(_links(places, round(1.9 * cities), crossings, rng)):
        length = (
            rng.randint(1, 6) if careless else round(math.dist(places[a], places[b]) + rng.uniform(-1.6, 0))
        )
        tracks = rng.choices([1, 2, 3], [80, 18, 2])[0]
        routes += [Route(a, b, min(max(length, 1), 6), color) for color in rng.sample(COLORS, tracks)]
    towns = tuple(City(f"c{index:03}", name) for index, name in enumerate(names))
    spots = tuple(Spot(place, None) for place in places)
    sketch = Sketch(None, spots, (None,) * cities, (None,) * len(routes), (), None, ())
    return Board("Invented", towns, tuple(routes), ()), sketch


def _links(places, count, crossings, rng):
    """A tree, and then mostly short links, of which only so many cross another."""
    links, lines, group = [], [], list(range(len(places)))
    pairs = sorted(
        combinations(range(len(places)), 2),
        key=lambda pair: math.dist(*(places[end] for end in pair)) * rng.uniform(1, 1.5),
    )
    for tree in True, False:
        for a, b in pairs[: 6 * len(places)] if not tree else pairs:
            if (a, b) in links or (group[a] == group[b] if tree else len(links) >= count):
                continue
            line = shapely.LineString([places[a], places[b]])
            crossed = sum(line.crosses(other) for other in lines)
            if crossed <= crossings:
                crossings -= crossed
                links.append((a, b))
                lines.append(line)
                group = [group[a] if each == group[b] else each for each in group]
    return links


def crossed(board, geometry):
    """The pairs of tracks that cross, but for those of a double route as they run into their own city."""
    lines = [shapely.LineString(track) for track in geometry.tracks]

    def cross(one, other):
        first, second = board.routes[one], board.routes[other]
        shared = [geometry.cities[city] for city in {first.a, first.b} & {second.a, second.b}]
        return not (lines[one] & lines[other]).difference(shapely.MultiPoint(shared).buffer(0.6)).is_empty

    pairs = shapely.STRtree(lines).query(lines, "intersects").T.tolist()
    return [(one, other) for one, other in pairs if one < other and cross(one, other)]
