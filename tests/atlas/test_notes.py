from dataclasses import replace

import pytest

from tests.atlas.samples import TINY, tiny
from ttr_qt.atlas.map import check_map, map_notes
from ttr_qt.atlas.notes import notes
from ttr_qt.storage.maps import load_map

OSLO = '{ name = "Oslo", at = [10, 7] }'
SET = """
[[ticket_sets]]
name = 1912
tickets = [
  { between = ["Wien", "Zürich"], points = 3 },
  { between = ["Wien", "El Paso"], points = 30 },
]
"""


@pytest.mark.parametrize("name", ["europe", "usa", "aegean"])
def test_the_shipped_maps_have_no_notes(name):
    assert notes(load_map(name).blueprint) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("points = 6", "points = 60", 19, "worth 60, but its shortest path takes 6 cars"),
        ("points = 6", "points = 1", 19, "worth 1, but"),
        ("cars = 8", "cars = 45", 26, "45 cars, but two players have only 12 car spaces"),
        ("opening_regular = 1", "opening_regular = 2", 17, "enough for 2 players only"),
        ("]\nroutes", f"{OSLO}]\nroutes", 9, "Oslo: no route leads here"),
        ('3, color = "red"', '9, color = "red"', 14, "it takes 9 cars, but each player has only 8"),
        (
            "]\nroutes = [",
            f'{OSLO}, {{ name = "Bergen" }}]\nroutes = [{{ between = ["Oslo", "Bergen"], length = 1 }},',
            9,
            "Oslo: it and its neighbours are cut off",
        ),
    ],
)
def test_a_note_has_its_line_and_a_suggestion(old, new, line, words):
    (note,) = map_notes(tiny((old, new)))
    assert words in str(note)
    assert note.line == line
    assert note.suggestion


def test_the_tickets_that_few_cars_put_out_of_reach_are_noted():
    blueprint = load_map("europe").blueprint
    board = replace(blueprint.board, terms=replace(blueprint.board.terms, cars=15), ticket_sets=())
    noted = [note.place.address for note in notes(replace(blueprint, board=board))]
    assert noted == [("tickets", index) for index, each in enumerate(board.tickets) if each.kind == "long"]


def test_a_ticket_set_has_notes_of_its_own():
    players, worth = map_notes((TINY + SET).encode())
    assert str(players).startswith("line 32, ticket set 1912: there are tickets enough for 2")
    assert str(worth).startswith("line 34, ticket set 1912, ticket El Paso – Wien: it is worth 30")


@pytest.mark.parametrize("missing", [("routes",), ("tickets",), ("cities", "routes", "tickets")])
def test_an_unfinished_map_is_not_told_what_its_faults_tell(missing):
    blueprint = load_map("aegean").blueprint
    board = replace(blueprint.board, **dict.fromkeys(missing, ()))
    assert {note.place.address[0] for note in notes(replace(blueprint, board=board))} <= {"cities"}


def test_a_file_that_is_not_unicode_shows_a_name_as_it_was_read():
    source = TINY.replace("København", "Łódź").encode("cp1250")
    (note,) = map_notes(source)
    assert all(words in str(note) for words in ("not Unicode", '"£ódŸ"', "UTF-8"))
    assert check_map(source) == []
    assert map_notes(TINY.encode("utf-16")) == []
