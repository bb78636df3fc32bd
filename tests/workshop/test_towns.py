import math
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import median

import pytest
import shapely

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.sketch import Spot
from ttr_qt.engine import City
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import load_map
from ttr_qt.workshop import edits, land, placing, slow_edits
from ttr_qt.workshop.placing import with_town
from ttr_qt.workshop.spacing import gaps
from ttr_qt.workshop.towns import find_towns, kilometres

BLANK = edits.blank("Ours")
COUNTY = "Truro england", "Falmouth england", "Penzance", "Newquay england", "Bodmin", "Bude england"
CONTINENT = "London", "Paris", "Madrid", "Roma", "Berlin", "Wien", "Bratislava", "Oslo", "Harpenden"


def town(typed):
    return find_towns(typed)[0]


def with_towns(blueprint, *names):
    for name in names:
        blueprint = with_town(blueprint, town(name))
    return blueprint


def places(blueprint):
    pairs = zip(blueprint.board.cities, blueprint.sketch.cities, strict=True)
    return {city.name: spot.at for city, spot in pairs}


def bearing(a, b):
    return math.atan2(b[1] - a[1], b[0] - a[0])


def on_land(blueprint, point):
    return sum(shapely.contains_xy(shapely.Polygon(shore), *point) for shore in blueprint.sketch.shores) % 2


@pytest.fixture
def no_coast(monkeypatch):
    monkeypatch.setattr(placing, "_with_coast", lambda sketch: sketch)


@pytest.mark.parametrize(
    ("typed", "name", "country"),
    [
        ("München", "München", "Germany"),
        ("munich", "Munich", "Germany"),
        ("Koeln", "Köln", "Germany"),
        ("cologne", "Cologne", "Germany"),
        ("st albans", "St Albans", "United Kingdom"),
        ("Saint-Albans", "St Albans", "United Kingdom"),
        ("lodz", "Łódź", "Poland"),
        ("genève", "Genève", "Switzerland"),
        ("roma", "Roma", "Italy"),
        ("Москва", "Москва", "Russia"),
        ("wheathamp", "Wheathampstead", "United Kingdom"),
        ("Paris, Texas", "Paris", "United States"),
        ("london ontario", "London", "Canada"),
    ],
)
def test_a_town_is_found_by_the_name_that_was_typed(typed, name, country):
    assert (town(typed).name, town(typed).country) == (name, country)


@pytest.mark.parametrize(
    ("language", "typed", "country"),
    [
        ("es", "Córdoba, España", "España"),
        ("es", "cordoba spain", "España"),
        ("es", "Paris, Estados Unidos", "Estados Unidos"),
        ("fr", "Boston, Royaume-Uni", "Royaume-Uni"),
        ("fr", "boston royaume uni", "Royaume-Uni"),
        ("de", "Linz, Osterreich", "Österreich"),
        ("pl", "Roma, Włochy", "Włochy"),
        ("cy", "Roma, Italy", "Italy"),
    ],
)
def test_a_country_is_shown_in_the_language_and_found_in_that_or_english(language, typed, country):
    first = find_towns(typed, language=language)[0]
    assert (first.country, first.guessed) == (country, False)


@pytest.mark.parametrize("typed", ["", " , ", "xqzw", "xqzw, France", "|", "\t"])
def test_nothing_is_found_for_what_is_no_town(typed):
    assert find_towns(typed) == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Liskerd", "Liskeard"),
        ("Falmoth", "Falmouth"),
        ("Bodmn", "Bodmin"),
        ("Pensance", "Penzance"),
        ("Turro", "Truro"),
        ("St Ivves", "St Ives"),
        ("Bude Cornwall", "Bude"),
        ("Liskerd, Cornwall", "Liskeard"),
    ],
)
def test_a_slip_or_an_unknown_county_brings_a_guess_near_the_map(typed, name):
    first = find_towns(typed, [(-5.07, 50.42), (-4.94, 50.54), (-4.45, 50.36)])[0]
    assert (first.name, first.region, first.guessed) == (name, "England", True)


def test_only_what_fits_nothing_is_guessed_at_and_known_whereabouts_still_count():
    assert not any(each.guessed for each in find_towns("Bude"))
    assert town("Bude, Franklin County, Mississippi").region == town("Budde Mississippi").region != "England"


def test_namesakes_are_told_apart_and_the_near_one_comes_first():
    assert town("Boston").region == "Massachusetts"
    assert find_towns("Boston", [town("Lincoln england").globe])[0].region == "England"
    wight = [town(f"{name} england").globe for name in ("Cowes", "Ryde", "Ventnor")]
    assert town("Newport").region == "Wales" and find_towns("Newport", wight)[0].region == "England"
    springfields = [(each.region, each.near) for each in find_towns("Springfield")]
    assert len(set(springfields)) == len(springfields) == 8


@pytest.mark.parametrize("names", [COUNTY, CONTINENT, (*COUNTY, "Tokyo")])
def test_neighbours_are_a_few_cars_apart_in_whatever_order_they_are_typed(names, no_coast):
    towns = [town(name) for name in names]
    boards = []
    for seed in range(3):
        blueprint = BLANK
        for each in Random(seed).sample(towns, len(towns)):
            blueprint = with_town(blueprint, each)
        boards.append(places(blueprint))
    assert boards[0] == boards[1] == boards[2]
    points, (width, height) = boards[0].values(), blueprint.sketch.size
    nearest = gaps([complex(*point) for point in points])
    assert min(nearest) > 1.8 and 2 < median(nearest) < 5 and max(nearest) < 14
    assert all(1 < x < width - 1 and 1 < y < height - 1 for x, y in points)
    for a, b in combinations(towns, 2):
        if abs(north := a.globe[1] - b.globe[1]) > 2 and kilometres(a.globe, b.globe) < 5000:
            assert (boards[0][a.name][1] < boards[0][b.name][1]) == (north > 0)


def test_the_true_coast_follows_and_is_credited():
    blueprint = with_towns(BLANK, "Bodmin", "Truro england", "Launceston england")
    x, y = places(blueprint)["Bodmin"]
    assert on_land(blueprint, (x, y)) and not on_land(blueprint, (x + 1, y + 4))
    assert blueprint.credits == "Places: GeoNames, CC BY 4.0. Coast: Natural Earth."


def test_a_town_lands_among_the_cities_of_europe_which_stay(no_coast):
    europe = load_map("europe").blueprint
    before, after = places(europe), places(with_towns(europe, "Praha"))
    x, y = after.pop("Praha")
    assert after == before
    assert before["Frankfurt"][0] < x < before["Wien"][0] and before["Berlin"][1] < y < before["Wien"][1]


def test_the_board_grows_round_a_town_beyond_its_edge(no_coast):
    europe = load_map("europe").blueprint
    grown = with_towns(europe, "Reykjavik")
    before, after = places(europe), places(grown)
    assert min(after["Reykjavík"]) > 0 and after["Reykjavík"] < after["Edinburgh"]
    assert math.dist(after["Paris"], after["Roma"]) == pytest.approx(
        math.dist(before["Paris"], before["Roma"]), abs=0.01
    )


def test_a_city_that_was_moved_stays_and_its_new_neighbour_goes_with_it(no_coast):
    blueprint = with_towns(BLANK, "London", "Paris", "Berlin", "Madrid")
    *others, madrid = blueprint.sketch.cities
    moved = madrid._replace(at=(madrid.at[0] + 4, madrid.at[1]))
    edited = replace(blueprint, sketch=replace(blueprint.sketch, cities=(*others, moved)))
    after = places(with_towns(edited, "Toledo spain"))
    assert bearing(after["London"], after["Madrid"]) == pytest.approx(
        bearing(others[0].at, moved.at), abs=0.01
    )
    assert 1.5 < math.dist(after["Madrid"], after["Toledo"]) < 2.5


def test_shores_drawn_by_hand_are_kept():
    shores = (((1.0, 1.0), (20.0, 1.0), (10.0, 14.0)),)
    sketch = replace(
        BLANK.sketch, cities=(Spot((11.0, 7.5), None),), labels=(None,), shores=shores, drawn=True
    )
    narnia = Blueprint(replace(BLANK.board, cities=(City("narnia", "Narnia"),)), sketch)
    after = with_towns(narnia, "Oxford", "Cambridge")
    assert after.sketch.shores == shores and places(after)["Narnia"] == (11, 7.5)
    assert min(math.dist(*pair) for pair in combinations(places(after).values(), 2)) > 1.8


def test_a_lake_drawn_among_real_towns_outlasts_the_next_town():
    midlands = with_towns(BLANK, "Oxford england", "Leicester england", "Worcester england")
    x, y = (sum(axis) / 3 for axis in zip(*places(midlands).values(), strict=True))
    lake = tuple((x + math.cos(turn / 5), y + math.sin(turn / 5)) for turn in range(31))
    drawn = land.add_water(midlands, lake)
    after = with_towns(drawn, "Northampton england").sketch
    # The board has grown, and all has moved with it.
    assert after.has_drawn_land and list(map(len, after.shores)) == list(map(len, drawn.sketch.shores))


def test_the_coast_that_a_far_town_left_behind_is_cut_anew():
    county = edits.add_route(with_towns(BLANK, *COUNTY), 0, 1)
    stretched = edits.remove_city(with_towns(county, "Aberdeen scotland"), len(COUNTY))
    assert slow_edits.laid_out(stretched, lambda *_: None).sketch.shores != stretched.sketch.shores
    assert not stretched.sketch.has_drawn_land


def test_a_town_is_not_added_twice_but_its_namesake_is(no_coast):
    with pytest.raises(BadInput, match="Wien is on the map already"):
        with_towns(load_map("europe").blueprint, "Vienna")
    both = with_towns(BLANK, "Portland oregon", "Portland maine")
    assert list(places(both)) == ["Portland", "Portland (Maine)"]
