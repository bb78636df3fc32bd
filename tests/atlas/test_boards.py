"""The boards that ship with the game. Overlaps are judged by Shapely, apart from the game's own check."""

import math
from collections import Counter
from itertools import pairwise

import pytest
import shapely
from PySide6.QtGui import QFontMetricsF
from shapely import affinity

from tests.atlas.samples import generated, tiny
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_WIDTH, CITY_RADIUS, LABEL_EM
from ttr_qt.atlas.map import check_map
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.engine import STANDARD, Terms
from ttr_qt.engine.journeys import path_along
from ttr_qt.play.simulate import Contest, play_game
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.kit import theme


@pytest.fixture(scope="module", params=["europe", "usa", "aegean"])
def game_map(request):
    return load_map(request.param)


def collisions(geometry):
    car = shapely.box(-CAR_LENGTH / 2, -CAR_WIDTH / 2, CAR_LENGTH / 2, CAR_WIDTH / 2)
    things = [
        (("cars", route), affinity.translate(affinity.rotate(car, angle), x, y))
        for route, cars in enumerate(geometry.spaces)
        for x, y, angle in cars
    ]
    things += [
        (("city", i), shapely.Point(at).buffer(CITY_RADIUS, 3)) for i, at in enumerate(geometry.cities)
    ]
    things += [
        (("label", i), shapely.box(x, y, x + w, y + h)) for i, (x, y, w, h) in enumerate(geometry.labels)
    ]
    shapes = [shape for _, shape in things]
    pairs = shapely.STRtree(shapes).query(shapes, "intersects").T
    return {frozenset((things[i][0], things[j][0])) for i, j in pairs if i != j}


def on_land(geometry, x, y):
    return sum(shapely.contains_xy(shapely.Polygon(shore), x, y) for shore in geometry.land) % 2 == 1


def test_no_car_city_or_label_overlaps_another(game_map):
    assert collisions(game_map.geometry) == set()
    assert check_map(game_map.source) == []


def test_the_check_finds_the_same_overlaps_as_shapely():
    geometry = parse_map(load_map("europe").source.replace(b"bend = -", b"bend = ")).geometry
    found = {frozenset(overlap) for overlap in overlaps(geometry) if overlap.second}
    assert {pair for pair in found if ("cartouche", 0) not in pair} == collisions(geometry) != set()


def test_cars_are_evenly_spaced_from_one_city_to_the_other(game_map):
    geometry = game_map.geometry
    for route, cars in zip(game_map.board.routes, geometry.spaces, strict=True):
        assert len(cars) == route.length
        assert all(0.88 < math.dist(one[:2], other[:2]) < 1.15 for one, other in pairwise(cars))
        assert math.dist(cars[0][:2], geometry.cities[route.a]) < 1.4
        assert math.dist(cars[-1][:2], geometry.cities[route.b]) < 1.4


def test_each_name_fits_its_label_in_the_bundled_font(game_map, qapp):
    metrics = QFontMetricsF(theme.font("label", 100))
    for city, label in zip(game_map.board.cities, game_map.geometry.labels, strict=True):
        assert 0.85 * label.w < metrics.horizontalAdvance(city.name) * LABEL_EM / 100 <= label.w


def test_each_name_is_nearer_to_its_own_city_than_to_any_other(game_map):
    cities = shapely.points(game_map.geometry.cities)
    for city, (x, y, w, h) in enumerate(game_map.geometry.labels):
        assert shapely.distance(shapely.box(x, y, x + w, y + h), cities).argmin() == city


def test_cities_are_on_land_or_its_shore_and_seas_are_on_water(game_map):
    geometry = game_map.geometry
    shores = shapely.MultiLineString(geometry.land)
    for city in geometry.cities:
        assert on_land(geometry, *city) or shores.distance(shapely.Point(city)) < CITY_RADIUS
    assert len(geometry.seas) == len(game_map.sketch.seas) > 0
    assert not any(on_land(geometry, x, y) for _, x, y in geometry.seas)


def test_five_bots_finish_a_game(game_map):
    result = play_game(Contest(game_map, STANDARD, ("easy",) * 5, seed=1), 0).result
    assert any(score.completed for score in result.scores)


def test_europe_is_the_printed_board_with_six_extra_tickets():
    board = load_map("europe").board
    assert (len(board.cities), len(board.routes), sum(route.length for route in board.routes)) == (
        47,
        101,
        300,
    )
    assert sum(len(tracks) > 1 for tracks in board.parallels) == 2 * 11
    assert sum(route.tunnel for route in board.routes) == 18
    assert sum(route.locomotives > 0 for route in board.routes) == 13
    assert Counter(ticket.kind for ticket in board.tickets) == {"regular": 40, "long": 6, "extra": 6}
    assert board.terms == Terms()


def test_usa_has_no_stations_tunnels_ferries_or_long_tickets():
    board = load_map("usa").board
    assert (len(board.cities), len(board.routes)) == (36, 100)
    assert Counter(ticket.kind for ticket in board.tickets) == {"regular": 30}
    assert not any(route.tunnel or route.locomotives for route in board.routes)
    terms = board.terms
    assert (terms.stations, terms.opening_long, terms.opening_regular, terms.opening_keep) == (0, 0, 3, 2)
    assert terms.opening_refused_return


def test_each_aegean_ticket_is_worth_its_shortest_way():
    board = load_map("aegean").board
    for index, ticket in enumerate(board.tickets):
        way = path_along(board, range(len(board.routes)), index)
        assert ticket.points == sum(board.routes[route].length for route in way)


def test_a_positive_bend_bows_to_the_left_as_seen_from_the_first_city_in_the_alphabet():
    # From København westward to Zürich, left is down the board.
    assert parse_map(tiny()).geometry.spaces[0][1].y > 2.2


def test_a_map_ten_times_the_size_of_europe_has_no_faults_and_plays():
    source = generated(470)
    assert check_map(source) == []
    assert play_game(Contest(parse_map(source), STANDARD, ("easy", "random"), seed=1), 0).result
