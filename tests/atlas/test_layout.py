import math
import re

import numpy as np
import pytest
import shapely

from tests.atlas.samples import tiny
from tests.atlas.test_boards import collisions, on_land
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.layout import lay_out
from ttr_qt.atlas.layout.discs import Discs
from ttr_qt.atlas.layout.energy import Energy, Wishes
from ttr_qt.atlas.layout.links import RouteLinks, as_complex
from ttr_qt.atlas.layout.naming import CityNames
from ttr_qt.atlas.layout.varying import Layout
from ttr_qt.atlas.map import check_map
from ttr_qt.storage.home import bundled
from ttr_qt.storage.maps import load_map

WORLD = (bundled("resources") / "geo" / "land.npz.xz").read_bytes()


def laid_out(source):
    return parse_map(lay_out(parse_map(source), WORLD, lambda step, done: None))


def on_the_globe(*places):
    """The tiny map with a (latitude, longitude) in place of each board position."""
    positions = "[2, 2]", "[6, 2]", "[6, 6]", "[2, 6]"
    changes = [
        (f"at = {at}", f"latitude = {latitude}, longitude = {longitude}")
        for at, (latitude, longitude) in zip(positions, places, strict=True)
    ]
    return tiny(("size = [12, 9]\n", ""), *changes)


def test_latitudes_and_longitudes_become_a_finished_board():
    text = load_map("aegean").source.decode().partition("[coast]")[0]
    bare = re.sub(r", (at|label|bend) = (\[.*?\]|-?\d+)|\n(size|cartouche) = .*", "", text).encode()
    assert ["not laid out" in fault.problem for fault in check_map(bare)] == [True]
    solved = laid_out(bare)
    board, geometry = solved.board, solved.geometry
    assert collisions(geometry) == set()
    assert check_map(solved.source) == []
    assert board.routes == load_map("aegean").board.routes
    corfu, bursa, chania = (geometry.cities[board.city(city)] for city in ("corfu", "bursa", "chania"))
    assert corfu[0] < chania[0] < bursa[0]
    assert chania[1] > max(corfu[1], bursa[1])
    assert on_land(geometry, *bursa)
    assert not on_land(geometry, chania[0], chania[1] - 1)
    assert b"# Each ticket is worth" in solved.source


def test_positions_in_any_unit_are_scaled_to_the_cars():
    pixels = re.sub(rb"at = \[(\d), (\d)\]", rb"at = [\g<1>00, \g<2>00]", tiny(("size = [12, 9]\n", "")))
    solved = laid_out(pixels)
    assert check_map(solved.source) == []
    assert math.dist(*solved.geometry.cities[2:]) == pytest.approx(3.7, abs=0.2)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_laying_out_keeps_the_writers_spelling_and_comments(encoding):
    source = tiny(("size", "SIZE"), ("at = [6, 6] },", "At = [6, 4] }, # too near"), ("routes", "Routes"))
    solved = laid_out(source.decode().replace("\n", "\r\n").encode(encoding))
    assert check_map(solved.source) == []
    assert re.search(rb"At = .* # too near", solved.source)


def test_a_new_city_with_only_a_latitude_and_longitude_goes_among_its_neighbours():
    city = b'{ name = "Lyon", latitude = 45.76, longitude = 4.84 },'
    game_map = parse_map(load_map("europe").source.replace(b"cities = [", b"cities = [" + city))
    lyon, paris, marseille = (
        game_map.geometry.cities[game_map.board.city(city)] for city in ("lyon", "paris", "marseille")
    )
    assert all(paris[axis] < lyon[axis] < marseille[axis] for axis in (0, 1))


def test_a_board_may_span_the_date_line():
    geometry = laid_out(on_the_globe((68, 175), (67, -175), (64, -175), (64, 175))).geometry
    (west, _), (east, y) = geometry.cities[:2]
    assert 2 < east - west < 5
    assert all(on_land(geometry, x, y + 0.3) for x in np.linspace(west, east, 8))
    across = shapely.LineString([(west, y + 0.3), (east, y + 0.3)])
    assert not any(across.intersects(shapely.LinearRing(shore)) for shore in geometry.land)


def test_cities_in_a_line_or_on_one_spot_still_get_a_board():
    for places in [(50, 0), (50, 1), (50, 2), (50, 3)], [(0, -30)] * 4:
        assert len(laid_out(on_the_globe(*places)).geometry.cities) == 4


def test_the_gradient_is_the_slope_of_the_energy():
    game_map, rng = load_map("aegean"), np.random.default_rng(0)
    links, cities = RouteLinks(game_map.board), as_complex(game_map.geometry.cities)
    cities -= cities.mean()
    plain = Layout(cities, np.zeros(len(links), complex), np.zeros_like(cities))
    layout = plain.holding(plain.numbers + 0.4 * rng.normal(size=len(plain.numbers)))
    wishes = Wishes(links, cities, np.arange(len(cities)) > 1, plain.bends, cities)
    discs = Discs(links, layout, CityNames(game_map.board, game_map.sketch).spines)
    energy = Energy(links, wishes, discs, 15, np.zeros(len(links)), (14, 12))
    step, before = rng.normal(size=len(layout.numbers)), energy(layout)
    after = energy(layout.holding(layout.numbers + 1e-6 * step))
    assert (after.energy - before.energy) / 1e-6 == pytest.approx(2 * before.slopes()[0] @ step, rel=2e-3)
