"""Where cities lie before a map is laid out."""

import math
from dataclasses import replace

import pytest

from tests.atlas.test_boards import on_land
from tests.atlas.test_layout import WORLD
from ttr_qt.atlas.layout import solve_picture, true_coast
from ttr_qt.atlas.sketch import Sketch, Spot, draw, rough_places, track_length
from ttr_qt.engine import Board, City
from ttr_qt.storage.maps import load_map

NOWHERE = Spot(None, None)


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("count", [0, 1, 3])
@pytest.mark.parametrize("spot", [NOWHERE, Spot((2, 2), None), Spot(None, (10, 50))])
def test_a_map_that_is_only_begun_can_be_drawn_and_laid_out(count, spot):
    board = Board("New", tuple(City(f"c{index}", f"Town {index}") for index in range(count)), (), ())
    sketch = Sketch(None, (spot,) * count, (None,) * count, (), (), None, ())
    assert len(draw(board, sketch).labels) == count
    assert solve_picture(board, sketch, WORLD, lambda *_: None).placed


def test_a_city_with_no_place_goes_where_its_routes_lead():
    europe = load_map("europe")
    lost = [europe.board.city(city) for city in ("lisboa", "wien", "moskva")]
    spots = tuple(NOWHERE if city in lost else spot for city, spot in enumerate(europe.sketch.cities))
    _, places = rough_places(europe.board, replace(europe.sketch, cities=spots))
    assert all(math.dist(places[city], europe.geometry.cities[city]) < 2 for city in lost)


def test_routes_alone_place_all_the_cities():
    usa = load_map("usa")
    board = usa.board
    _, places = rough_places(board, replace(usa.sketch, size=None, cities=(NOWHERE,) * len(board.cities)))
    assert all(0.5 < math.dist(places[r.a], places[r.b]) / track_length(board, r) < 1.6 for r in board.routes)


def test_the_true_coast_moves_no_city():
    aegean = load_map("aegean")
    sketch = true_coast(replace(aegean.sketch, shores=()), WORLD)
    geometry = draw(aegean.board, sketch)
    assert geometry.cities == aegean.geometry.cities
    assert on_land(geometry, *geometry.cities[aegean.board.city("bursa")])
    assert not any(on_land(geometry, x, y) for _, x, y in geometry.seas)
