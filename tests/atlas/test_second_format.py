"""What a map may hold that the first release refused."""

import pytest

from tests.atlas.samples import TINY, tiny
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.map import check_map, is_in_first_format
from ttr_qt.engine import STANDARD

BLUE = '  { between = ["Wien", "Zürich"], length = 3, color = "blue" },\n'
ONE, TWO = 'between = ["Wien", "Zürich"], points = 3', 'between = ["Wien", "El Paso"], points = 4'
# Each has a line for the name, the terms and either ticket.
SETS = {
    "rows": TINY
    + '[[ticket_sets]]\nname = "mega"\nterms = { draw_tickets = 4 }\n'
    + f"tickets = [\n{{ {ONE} }},\n{{ {TWO} }},\n]",
    "sections": TINY
    + '[[ticket_sets]]\nname = "mega"\n[ticket_sets.terms]\ndraw_tickets = 4\n'
    + "".join(f"[[ticket_sets.tickets]]\n{each.replace('], ', ']' + chr(10))}\n" for each in (ONE, TWO)),
    "inline": f'ticket_sets = [\n{{ name = "mega", terms.draw_tickets = 4, tickets = [\n{{ {ONE} }},\n'
    + f"{{ {TWO} }},\n] }},\n]\n"
    + TINY,
}


def test_the_tracks_between_two_cities_may_be_of_any_lengths_and_up_to_five():
    board = parse_map(tiny((BLUE, BLUE.replace("3", "4") + BLUE * 3))).board
    assert [board.routes[track].length for track in board.parallels[3]] == [3, 4, 3, 3, 3]
    assert any("too many tracks join" in fault.problem for fault in check_map(tiny((BLUE, BLUE * 5))))


def test_a_map_serves_as_many_players_as_it_has_tickets_for():
    last = '  { between = ["København", "Wien"], points = 7 },\n'
    board = parse_map(tiny((last, ""))).board
    assert STANDARD.most_players(board) == 4
    assert STANDARD.objection(board, 5)


@pytest.mark.parametrize(("length", "points"), [(7, 18), (9, 27), (10, 30), (11, 33), (12, 36)])
def test_every_length_has_a_score_unless_the_map_gives_its_own(length, points):
    longer = ("length = 3", f"length = {length}")
    assert parse_map(tiny(longer)).board.points(0) == points
    own = ("cars = 8", "route_points = { 3 = 4 }")
    assert any("has no score" in fault.problem for fault in check_map(tiny(longer, own)))


@pytest.mark.parametrize("style", SETS)
def test_a_ticket_set_has_its_own_tickets_and_the_terms_that_it_does_not_change(style):
    mega = parse_map(SETS[style].encode()).board.sets["mega"]
    assert [ticket.points for ticket in mega.tickets] == [3, 4]
    assert (mega.title, mega.terms.draw_tickets, mega.terms.opening_regular) == ("mega", 4, 1)


@pytest.mark.parametrize("style", SETS)
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"mega"', '"Base"', "a name of its own"),
        ('"mega"', "0x" + "f" * 4000, "name cannot be a huge number"),
        ("draw_tickets = 4", "draw_tickets = 6", "ticket set mega: draw_tickets cannot be 6"),
        ("draw_tickets = 4", "opening_keep = 2", "opening_keep is 2, but opening_regular is only 1"),
        ("points = 4", "points = 0", "points cannot be 0"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_in_a_ticket_set_has_its_line(style, old, new, words):
    text = SETS[style].replace(TINY, "@").replace(old, new)
    before = text[: text.index(new)].replace("@", TINY)
    (fault,) = check_map(text.replace("@", TINY).encode())
    assert words in str(fault)
    assert fault.line == before.count("\n") + 1


def test_two_sets_may_not_share_a_name_nor_a_set_change_the_cars():
    second = SETS["rows"].removeprefix(TINY).replace("mega", "MEGA").replace("draw_tickets", "cars")
    faults = check_map(f"{SETS['rows']}\n{second}".encode())
    assert [(fault.line, fault.problem) for fault in faults] == [
        (37, 'name cannot be "MEGA"'),
        (38, 'unknown key "cars"'),
    ]


@pytest.mark.parametrize("also", ["3", '["Vienna", 3]', '["?"]', f'"{"x" * 41}"', str(["V"] * 13)])
def test_a_fault_in_other_names_has_its_line(also):
    (fault,) = check_map(tiny(('name = "Wien"', f'name = "Wien", also = {also}')))
    assert (fault.line, fault.place.address[-1]) == (8, "also")


def test_another_name_stands_for_its_city_unless_two_share_it():
    vienna = ('name = "Wien"', 'name = "Wien", also = ["Vienna", "Zürich"]')
    used = ('["El Paso", "Wien"]', '["El Paso", "vienna"]')
    assert parse_map(tiny(vienna, used)).board.routes == parse_map(tiny()).board.routes
    (fault,) = check_map(tiny(vienna, used, ('name = "Zürich"', 'name = "Zürich", also = "Vienna"')))
    assert fault.problem == 'unknown city "vienna"'


def test_a_map_that_mixes_board_positions_with_coordinates_is_not_for_the_first_release():
    assert parse_map(tiny()).blueprint.format == 1
    assert parse_map(tiny(("at = [2, 2]", "lat = 47, lon = 8"))).blueprint.format == 2


@pytest.mark.parametrize(
    ("change", "readable"),
    [
        (("format = 1", ""), True),
        (("cars = 8", "route_points = { 3 = 4, 7 = 9 }"), True),
        (("format = 1", "format = 2"), False),
        (("length = 3", "length = 7"), False),
        (("cars = 8", "globetrotter_points = 0"), False),
        (('name = "Wien"', 'name = "Wien", also = []'), False),
    ],
)
def test_a_file_is_in_the_first_format_only_if_it_needs_nothing_later(change, readable):
    assert is_in_first_format(parse_map(tiny(change))) == readable
