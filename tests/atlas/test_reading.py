import json
import math
import random
import re
import tomllib
import unicodedata

import pytest
import tomlkit

from tests.atlas.samples import TINY, generated, tiny
from ttr_qt.atlas import limits, parse_map
from ttr_qt.atlas.faults import MOST_FAULTS
from ttr_qt.atlas.map import check_map
from ttr_qt.engine import Card, Route
from ttr_qt.errors import BadInput


def meaning(source):
    game_map = parse_map(source)
    board = game_map.board
    return board.name, board.cities, board.routes, board.tickets, board.terms, game_map.geometry.spaces


def as_sections(source):
    """The same map with a [[section]] for each city, route and ticket."""
    return tomlkit.dumps(json.loads(json.dumps(tomllib.loads(source.decode())))).encode()


def test_a_map_is_read_once_under_whatever_name():
    assert parse_map(tiny(), "a file") is parse_map(tiny(), "the game's map")


def test_the_order_in_the_file_gives_the_indexes():
    board = parse_map(tiny()).board
    assert [city.id for city in board.cities] == ["zurich", "kobenhavn", "paso", "wien"]
    assert board.routes[:3] == (
        Route(1, 0, 3, Card.PINK),
        Route(1, 2, 3, tunnel=True),
        Route(2, 3, 3, locomotives=1),
    )
    assert [ticket.points for ticket in board.tickets] == [3, 6, 4, 2, 7]
    assert (board.terms.cars, board.terms.stations, board.terms.opening_long) == (8, 3, 0)


RESAVINGS = {
    "byte-order mark": TINY.encode("utf-8-sig"),
    "UTF-16": TINY.encode("utf-16"),
    "UTF-16 without a mark": TINY.encode("utf-16-be"),
    "Windows-1252": TINY.encode("cp1252"),
    "Windows line ends": TINY.replace("\n", "\r\n").encode(),
    "separate accents": unicodedata.normalize("NFD", TINY).encode(),
    "non-breaking spaces": TINY.replace(" = ", "\u00a0=\u00a0").encode(),
    "letter case": tiny(("cities", "Cities"), ("length", "LENGTH"), ("pink", "Pink"), ("true", "True")),
    "stray spaces": tiny(
        ('"El Paso", at', '" El  Paso ", at'), ('"red"', '" red "'), ('["Wien"', '["Wien "')
    ),
    "pair order": tiny(('"Zürich", "København"], length', '"København", "Zürich"], length')),
    "no accents": tiny(('["Zürich", "København"]', '["zurich", "KOBENHAVN"]')),
    "id for name": tiny(('["El Paso", "Wien"]', '["paso", "wien"]')),
    "other words": tiny(("gray", "grey"), ("pink", "purple"), ("color", "colour")),
    "numbers in quotes": tiny(("length = 3", 'length = "3"'), ("points = 6", "points = 6.0")),
    "no format": tiny(("format = 1\n", "")),
    "sections": as_sections(tiny()),
}


@pytest.mark.parametrize("way", RESAVINGS)
def test_a_map_means_the_same_however_it_was_saved(way):
    assert meaning(RESAVINGS[way]) == meaning(tiny())


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('["El Paso", "Wien"]', '["El Paso", "Wein"]', 13, 'unknown city "Wein". Did you mean "Wien"?'),
        ('"Wien", at = [2, 6] },', '"Wien", at = [2, 6] }, { name = "ZURICH" },', 8, "city is doubled"),
        ('"red"', '"reed"', 14, 'unknown color "reed". Did you mean "red"?'),
        ("locomotives = 1", "locomotives = 4", 13, "more locomotives (4) than spaces (3)"),
        ("cars = 8", "route_points = { 2 = 2 }", 11, "a length of 3 has no score"),
        ("cars = 8", "route_points = { -3 = 2 }", 26, "not a whole number above 0"),
        ("opening_regular = 1", "opening_regular = 3", 17, "too few regular tickets"),
        ("opening_keep = 1", "opening_keep = 2", 28, "opening_keep is 2"),
        ("tunnel = true", "tunel = true", 12, 'unknown key "tunel". Did you mean "tunnel"?'),
        ("tunnel = true", "tunnel = 2", 12, "Give true or false"),
        ("cars = 8", "car = 8", 25, 'Did you mean "cars"?'),
        ('color = "red"', 'color = "red", colour = "blue"', 14, '"color" is given twice'),
        ('["El Paso", "Wien"]', '["El Paso", "paso"]', 13, "both ends"),
        ('["Zürich", "Wien"], points', '["paso", "Zürich"], points', 20, "ticket is doubled"),
        ("at = [2, 6]", "at = [2, 60]", 8, "off the board"),
        ("at = [2, 6]", "at = [2, nan]", 8, "at is not a list of 2 numbers"),
        ("length = 3", "length = 2.5", 11, "whole number"),
        ("length = 3", "length = true", 11, "whole number"),
        ("length = 3", "length = 13", 11, "from 1 to 12"),
        ("cars = 8", "cars = 61", 26, "from 8 to 60"),
        ("cars = 8", "stations = 5", 26, "from 0 to 4"),
        ("cars = 8", "draw_tickets = 40", 26, "from 1 to 5"),
        ('"Tiny"', f'"{"x" * 41}"', 2, "1 to 40 characters"),
        ("format = 1", 'format = 3\nnovelty = "x"', 1, "Update ttr-qt"),
        ("format = 1", 'picture = "/etc/passwd"', None, 'unknown key "picture"'),
        ("[terms]", "[coast]\nshores = '0 0 5 5 x 1'\n[terms]", 26, "other than whole numbers"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_a_suggestion(old, new, line, words):
    source = tiny((old, new))
    fault = next(fault for fault in check_map(source) if words in str(fault))
    assert fault.line == line
    assert fault.suggestion
    with pytest.raises(BadInput, match=re.escape(words)):
        parse_map(source)


def test_a_ticket_to_a_city_without_routes_is_unreachable():
    source = tiny(
        ("]\nroutes", '{ name = "Oslo", at = [10, 7] }]\nroutes'), ('"Wien"], points', '"Oslo"], points')
    )
    (fault,) = check_map(source)
    assert str(fault).startswith("line 20, ticket Oslo – Zürich: unreachable")
    assert "links Oslo" in fault.suggestion


def test_faults_of_the_board_and_of_its_picture_are_listed_together():
    faults = check_map(tiny(('"red"', '"reed"'), ("points = 7", "pionts = 7"), ("[6, 6]", "[6, 5.2]")))
    assert [(fault.line, fault.problem) for fault in faults] == [
        (12, "its cars overlap each other"),
        (14, 'unknown color "reed"'),
        (22, 'unknown key "pionts"'),
    ]


def test_lines_are_found_in_sections_and_past_brackets_in_comments():
    text = "# [[routes]] { '\n" + as_sections(tiny(("locomotives = 1", "locomotives = 4"))).decode()
    (fault,) = check_map(text.encode())
    assert text.split("\n")[fault.line - 1 : fault.line + 1] == [
        "[[routes]]",
        'between = ["El Paso", "Wien"]',
    ]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\x81\x8d", "not a text file"),
        (tiny() + b"# \xfc", "not a text file"),
        (tiny(('"Tiny"', "“Tiny”")), "line 2.*straight quotes"),
        (tiny(("bend = 20", "bend = 20,5")), "line 11.*decimals with a point"),
        (b"#" * (limits.MAX_FILE_BYTES + 1), "too large"),
        (b"a = " + b"[" * 100_000, "nested too deeply"),
        (b"a." * 400_000 + b"a = 1", "too many dots"),
        (b'"""\\' * 200_000, "as TOML"),
        (b"a = " + b"9" * 100_000, "as TOML"),
        (tiny(("cars = 8", "cars = 0x" + "f" * 9000)), "a huge number"),
        (generated(limits.MAX_CITIES + 1), "601 cities. The limit is 600"),
        (tiny(("routes = [", "routes = [" + "{}," * limits.MAX_ROUTES)), "1,505 routes"),
        (tiny(("tickets = [", "tickets = [" + "{}," * limits.MAX_TICKETS)), "1,005 tickets"),
        (generated(400).replace(b"length = 3", b"length = 6"), "5,160 car spaces"),
        (tiny() + b"[coast]\nshores = '" + b"0 " * 120_002 + b"'", "more than 60,000 points"),
        (tiny() + b"[coast]\nshores = '" + b"9000 0 -9000 0 " * 200 + b"'", "units long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_the_limits_or_past_reading_is_refused_with_the_cause(source, words):
    with pytest.raises(BadInput, match=words):
        parse_map(source)


def test_only_so_many_tracks_meet_in_a_city():
    def star(spokes):
        routes = "".join(f'{{ between = ["Town 0", "Town {20 + n}"], length = 1 }},' for n in range(spokes))
        return generated(70).replace(b"routes = [", f"routes = [{routes}".encode())

    free = limits.MAX_TRACKS_AT_CITY - len(parse_map(star(0)).board.routes_at[0])
    assert len(parse_map(star(free)).board.routes_at[0]) == 32
    with pytest.raises(BadInput, match="Town 0: 33 tracks meet here"):
        parse_map(star(free + 1))


def test_the_list_of_faults_has_an_end():
    faults = check_map("".join(f"key{n} = 1\n" for n in range(5000)).encode())
    assert len(faults) == MOST_FAULTS + 1
    assert "more faults" in faults[-1].problem


def test_names_and_messages_hold_nothing_that_a_terminal_would_obey():
    assert parse_map(tiny(('"Tiny"', r'"Ti\u001b\n\u202eny"'))).title == "Ti ny"
    with pytest.raises(BadInput) as refusal:
        parse_map(tiny(('"red"', r'"\u001b[2J"'), ("cars", r'"\u001b[2J"')))
    assert "\x1b" not in str(refusal.value)


@pytest.mark.long
def test_a_map_spoilt_at_random_is_refused_or_can_be_drawn():
    rng, drawn = random.Random(1), 0
    values = ["nan", "-inf", "0", "-1", "2", "6", "100", "1e308", "1e-320", "0x" + "f" * 400, "1979-05-27"]
    values += ["true", '""', '"?"', '"Wien"', "[]", "{}", "[[]]", "[2, 2]", "[{}, 1]"]
    whole = tiny(
        ("size", "cartouche = [7, 1, 4, 2]\nseas = [{ name = 'Sea', at = [9, 7] }]\nsize"),
        ("at = [6, 6]", "at = [6, 6], label = [1, 1], latitude = 40, longitude = 9"),
        ("[terms]", "[coast]\nshores = '0 0 900 0 0 900'\n[terms]\nroute_points = { 3 = 4 }"),
    ).decode()
    parts = r'"[^"]*"', r"'[^']*'", r"\b\d+\b", r"\[[^][\n]*\]", r"\{[^{}]*\}", r"size.*"
    spots = [spot for part in parts for spot in re.finditer(part, whole)]
    for _ in range(400):
        spot = rng.choice(spots)
        source = (whole[: spot.start()] + rng.choice([*values, ""]) + whole[spot.end() :]).encode()
        try:
            check_map(source)
            geometry = parse_map(source).geometry
        except BadInput:
            continue
        drawn += 1
        assert all(math.isfinite(number) for cars in geometry.spaces for car in cars for number in car)
    assert drawn > 20


@pytest.mark.parametrize("size", [b"size = [4, 4]", b""])
def test_cities_all_on_one_spot_can_be_drawn_and_checked(size):
    source = re.sub(rb"size = .*", size, re.sub(rb"at = \[.*?\]", b"at = [1, 1]", generated(100)))
    assert len(parse_map(source).geometry.labels) == 100
    assert check_map(source)


def test_tracks_that_criss_cross_a_huge_board_are_refused_as_too_much_to_draw():
    rng = random.Random(1)
    huge = re.sub(rb"size = .*", b"size = [200, 200]", generated(200))
    source = re.sub(rb"at = \[.*?\]", lambda _: b"at = [%d, 9]" % rng.randrange(200), huge)
    with pytest.raises(BadInput, match="The limit is 15,000"):
        parse_map(source)
