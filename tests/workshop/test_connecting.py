from collections import Counter
from itertools import combinations
from random import Random

import pytest
import shapely

from ttr_qt.atlas.sketch import draw
from ttr_qt.engine.scoring import networks
from ttr_qt.errors import BadInput
from ttr_qt.workshop import edits, land
from ttr_qt.workshop.connecting import connected


def with_cities(*places):
    blueprint = edits.with_sketch(edits.blank("Ours"), size=(60.0, 40.0))
    for number, place in enumerate(places):
        blueprint = edits.add_city(blueprint, f"C{number}", place)
    return blueprint


def scattered(rng, count):
    places = []
    while len(places) < count:
        place = complex(rng.uniform(2, 2 + 4 * count**0.5), rng.uniform(2, 2 + 3 * count**0.5))
        if all(abs(place - other) > 2 for other in places):
            places.append(place)
    return with_cities(*((place.real, place.imag) for place in places))


def in_one_piece(board):
    return len(set(networks(board, range(len(board.routes))))) == 1


@pytest.mark.parametrize("seed", range(12))
def test_cities_get_a_few_routes_that_cross_nothing_and_the_old_ones_stay(seed):
    rng = Random(seed)
    before = scattered(rng, rng.randint(10, 30))
    if seed % 2:
        before = edits.with_sketch(edits.add_route(before, 0, 1), bends=((25, 25),))
    after = connected(before)
    board, old = after.board, len(before.board.routes)
    assert board.routes[:old] == before.board.routes and after.sketch.bends[:old] == before.sketch.bends
    assert in_one_piece(board) and 2.7 <= 2 * len(board.routes) / len(board.cities) <= 4.2
    drawn = draw(board, after.sketch)
    lines = [shapely.LineString(track) for track in drawn.tracks]
    inner = [shapely.LineString(track[1:-1]) for track in drawn.tracks]
    assert not any(one.intersects(other) for one, other in combinations(inner, 2))
    for route, line in list(zip(board.routes, lines, strict=True))[old:]:
        assert route.length == edits.suggested_length(drawn.cities[route.a], drawn.cities[route.b])
        others = (at for city, at in enumerate(drawn.cities) if city not in (route.a, route.b))
        assert min(line.distance(shapely.Point(at)) for at in others) > 0.6
    spaces = Counter(route.color for route in board.routes for _ in range(route.length))
    assert spaces.pop(None) and len(spaces) == 8 and max(spaces.values()) - min(spaces.values()) <= 4
    with pytest.raises(BadInput, match="No more neighbours"):
        connected(after)


def test_cities_in_a_row_or_far_apart_are_joined_in_one_piece():
    board = connected(with_cities((2, 5), (5, 5), (8, 5), (50, 5))).board
    assert sorted((route.a, route.b) for route in board.routes) == [(0, 1), (1, 2), (2, 3)]


def test_no_city_is_left_as_the_only_way_between_two_halves():
    west = (9.3, 14), (9.2, 15.9), (2.8, 16.1), (3.4, 14.4), (6.4, 16.6)
    east = (8.9, 11), (10.9, 9), (14.8, 12.5), (13.5, 10.1), (17.6, 12.1), (12.9, 13.9)
    blueprint = connected(with_cities(*west, *east))
    assert all(in_one_piece(edits.remove_city(blueprint, city).board) for city in range(11))


def test_a_late_city_is_joined_in():
    before = edits.add_city(connected(with_cities((2, 2), (6, 2), (4, 5))), "Late", (8, 5))
    assert len(connected(before).board.routes_at[3]) == 2


@pytest.mark.parametrize("places", [(), ((3, 3),), ((3, 3), (3, 3))])
def test_there_may_be_nothing_to_join(places):
    with pytest.raises(BadInput):
        connected(with_cities(*places))


def test_a_route_over_water_is_a_ferry():
    blueprint = with_cities((10, 10), (14, 10), (21, 10))
    for left, right in (8, 15), (20, 23):
        blueprint = land.add_land(blueprint, ((left, 7), (right, 7), (right, 13), (left, 13)))
    routes = connected(blueprint).board.routes
    assert [(route.a, route.b, route.locomotives) for route in routes] == [(0, 1, 0), (1, 2, 1)]
    assert routes[1].color is None
