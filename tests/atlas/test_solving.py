"""That layout leaves a tidy board, whatever it is given."""

import math
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from tests.atlas.invented import crossed, invented
from tests.atlas.samples import tiny
from tests.atlas.test_boards import collisions, on_land
from tests.atlas.test_layout import WORLD, laid_out
from ttr_qt.atlas.geometry import LABEL_HEIGHT
from ttr_qt.atlas.labels import on_two_lines
from ttr_qt.atlas.layout import solve_picture
from ttr_qt.atlas.map import check_map
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.atlas.sketch import Sketch, Spot, draw
from ttr_qt.engine import Board, City, Route
from ttr_qt.phrases import Phrase
from ttr_qt.storage.maps import load_map


def tidy(board, sketch):
    """The solved picture, which must have no fault."""
    geometry = draw(board, solve_picture(board, sketch, WORLD, lambda *_: None))
    assert (list(overlaps(geometry)), collisions(geometry)) == ([], set())
    return geometry


def drawn_by_hand(places, routes, **scenery):
    board = Board("Hand", tuple(City(f"c{i}", f"Town {i}") for i in range(len(places))), tuple(routes), ())
    spots = tuple(Spot(place, None) for place in places)
    sketch = Sketch(None, spots, (None,) * len(places), (None,) * len(routes), (), None, ())
    return board, replace(sketch, **scenery)


def ring(x, y, radius):
    turns = (math.tau * step / 24 for step in range(24))
    return tuple((x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns)


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize(("cities", "careless"), [(8, False), (12, False), (20, False), (12, True)])
def test_an_invented_map_gets_no_fault_and_no_crossing(cities, careless):
    board, sketch = invented(cities, 0, careless=careless)
    assert crossed(board, tidy(board, sketch)) == []


def test_a_map_with_no_places_at_all_is_laid_out_by_its_routes():
    board, sketch = invented(10, 1)
    assert crossed(board, tidy(board, replace(sketch, cities=(Spot(None, None),) * 10))) == []


def test_a_country_with_no_place_lies_outside_where_its_routes_lead():
    places = [(0, 0), (4, 0), (8, 0), (4, 4), None]
    pairs = (0, 1), (1, 2), (0, 3), (1, 3), (2, 3), (0, 4), (1, 4), (2, 4)
    board, sketch = drawn_by_hand(places, [Route(a, b, 2 if b == 4 else 3) for a, b in pairs])
    geometry = tidy(board, sketch)
    assert crossed(board, geometry) == []
    assert min(geometry.cities, key=lambda city: city[1]) == geometry.cities[4]


def test_a_crossing_that_can_be_avoided_is_undone():
    routes = [Route(0, 1, 3), Route(1, 2, 3), Route(0, 2, 6), Route(1, 3, 3)]
    board, sketch = drawn_by_hand([(0, 0), (4, 0.5), (8, 0), (4, -3)], routes)
    assert crossed(board, draw(board, sketch)) != []
    assert crossed(board, tidy(board, sketch)) == []


@pytest.mark.long
def test_cars_make_way_where_tracks_must_cross():
    routes = [Route(a, b, 3 if b - a in (1, 4) else 5) for a, b in combinations(range(5), 2)]
    board, sketch = drawn_by_hand(ring(0, 0, 3)[::5], routes)
    assert 1 <= len(crossed(board, tidy(board, sketch))) <= 5


def test_up_to_five_tracks_of_any_lengths_lie_side_by_side():
    routes = [*(Route(0, 1, length) for length in (2, 6, 3, 3)), Route(1, 0, 1), *[Route(1, 2, 1)] * 3]
    geometry = tidy(*drawn_by_hand([(0, 0), (6, 0), (6, 2)], routes))
    for route, cars, track in zip(routes, geometry.spaces, geometry.tracks, strict=True):
        assert len(cars) == route.length
        assert all(math.dist(one[:2], other[:2]) < 1.2 for one, other in pairwise(cars))
        assert math.dist(track[0], geometry.cities[route.a]) < 0.2


@pytest.mark.long
def test_a_board_that_is_too_small_grows_and_one_that_serves_stays():
    board, sketch = invented(8, 2)
    spots = tuple(Spot((x / 3, y / 3), None) for (x, y), _ in sketch.cities)
    assert min(tidy(board, replace(sketch, size=(5, 4), cities=spots)).size) > 5
    assert laid_out(tiny()).geometry.size == (12, 9)


def test_a_long_name_takes_two_lines_and_the_file_says_so():
    solved = laid_out(
        tiny(('name = "El Paso"', 'name = "Upper Millbrook Junction"'), ("size = [12, 9]\n", "")).replace(
            b"El Paso", b"paso"
        )
    )
    assert check_map(solved.source) == []
    assert b"format = 2" in solved.source
    assert solved.sketch.two_lines == {"Upper Millbrook Junction"}
    assert solved.geometry.labels[solved.board.city("paso")].h > 1.5 * LABEL_HEIGHT


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Upper Millbrook Junction", "Upper Millbrook\nJunction"),
        ("La Chaux-de-Fonds", "La Chaux-\nde-Fonds"),
        ("Constantinople", "Constantinople"),
    ],
)
def test_a_name_breaks_where_it_is_left_narrowest(name, lines):
    assert on_two_lines(name) == lines


@pytest.mark.long
def test_drawn_islands_grow_with_their_cities():
    routes = [Route(0, 1, 6), Route(1, 2, 1, locomotives=1), Route(2, 3, 5), Route(0, 3, 6, locomotives=2)]
    shores = ring(4, 5, 2.2), ring(12, 5, 2.2)
    seas = (("The Sound", Spot((8, 5), None)),)
    places = [(4, 3.5), (4, 6.5), (12, 6.5), (12, 3.5)]
    geometry = tidy(*drawn_by_hand(places, routes, size=(16, 10), shores=shores, drawn=True, seas=seas))
    assert min(map(math.dist, places, geometry.cities)) > 1
    assert len(geometry.land) == 2
    assert all(on_land(geometry, *city) for city in geometry.cities)
    afloat = geometry.spaces[1][0], geometry.spaces[3][3], *geometry.seas
    assert not any(on_land(geometry, each.x, each.y) for each in afloat)


def test_a_city_put_by_hand_among_real_towns_stays_on_its_island():
    aegean = load_map("aegean")
    naxos = aegean.board.city("naxos")
    spots = tuple(s._replace(globe=None) if i == naxos else s for i, s in enumerate(aegean.sketch.cities))
    routes = tuple(Route(r.a, r.b, r.length + 2 * (r.a == naxos)) for r in aegean.board.routes)
    geometry = tidy(
        replace(aegean.board, routes=routes),
        replace(aegean.sketch, cities=spots, labels=(None,) * len(spots)),
    )
    assert math.dist(geometry.cities[naxos], aegean.geometry.cities[naxos]) > 0.5
    assert on_land(geometry, *geometry.cities[naxos]) == on_land(
        aegean.geometry, *aegean.geometry.cities[naxos]
    )


def test_progress_is_told_often_in_phrases_and_may_call_it_off():
    told = []

    def progress(doing, done):
        told.append((doing, done))
        if doing == "Placing the names":
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solve_picture(*invented(8, 0), WORLD, progress)
    assert len(told) > 10
    assert all(isinstance(doing, Phrase) for doing, _ in told)
    assert [done for _, done in told] == sorted(done for _, done in told)
