import csv
import io
import random
import re
from itertools import combinations

import pytest

from tests.workshop.sheets import SHEETS, save_sheets
from ttr_qt.atlas import parse_map
from ttr_qt.engine import RULEBOOK, Card, Route, Ticket
from ttr_qt.errors import BadInput
from ttr_qt.workshop.spreadsheets import read_folder, read_spreadsheets


def blueprint_in(path):
    return read_folder(path)[0]


@pytest.fixture
def folder(tmp_path):
    return save_sheets(tmp_path / "Alps")


def resaved(cell=str, row=list, **dialect):
    def change(text):
        out = io.StringIO()
        csv.writer(out, **dialect).writerows(row(list(map(cell, r))) for r in csv.reader(io.StringIO(text)))
        return out.getvalue()

    return change


def said(faults):
    return "\n".join(map(str, faults))


def test_the_rows_become_a_map_with_the_name_of_their_folder(folder):
    game_map = parse_map(blueprint_in(folder / "routes.csv").toml())
    board = game_map.board
    assert board.name == "Alps"
    assert [city.name for city in board.cities] == ["Zürich", "Nantes, Loire", "Wien", "Lyon", "Italia"]
    assert [spot.globe for spot in game_map.sketch.cities][1::3] == [(-1.55, 47.22), None]
    assert board.routes[:2] == (Route(3, 1, 4, None, False, 1), Route(2, 0, 5, Card.RED, True))
    assert board.tickets[0] == Ticket(1, 0, 7)
    assert read_spreadsheets(folder).notes == []


WAYS = {
    "semicolons and decimal commas": {"change": resaved(lambda cell: cell.replace(".", ","), delimiter=";")},
    "quoted decimal commas": {"change": resaved(lambda cell: cell.replace(".", ","))},
    "tabs in UTF-16": {"change": resaved(delimiter="\t"), "encoding": "utf-16"},
    "bars, all quoted": {"change": resaved(delimiter="|", quoting=csv.QUOTE_ALL), "encoding": "utf-8-sig"},
    "Windows-1252": {"encoding": "cp1252"},
    "a sep line": {"change": lambda text: "sep=;\r" + resaved(delimiter=";", lineterminator="\r")(text)},
    "a title": {"change": lambda text: "Name,The Alps; a map\n\n" + text},
    "empty rows": {"change": lambda text: text.replace("\n", "\n,,,\n \n")},
    "capitals": {"change": lambda text: text.title()},
    "columns in another order": {"change": resaved(row=reversed)},
    "empty columns": {"change": resaved(row=lambda cells: ["", *cells, ""])},
    "whole numbers with a point": {"change": resaved(lambda cell: f"{cell}.000" if cell.isdigit() else cell)},
    "other headings": {"routes": ("a,b,length,color", "From,To,Length (cars),Colour")},
    "a German spreadsheet's truth": {
        "routes": ("red,1,0\nwien,zurich,5,blue,0,0", "red,WAHR\nwien,zurich,5,blue,FALSCH")
    },
    "cells left empty": {"routes": ("gray,0", ",-"), "tickets": ("7,regular", "7")},
    "cities by name": {"routes": ("wien,zurich", "WIEN,Zürich")},
    "three decimals": {"cities": ("47.37", "47.370")},
    "compass points": {"cities": ("47.22,-1.55", "47.22° N,1°33'W")},
    "a true minus": {"cities": ("-1.55", "−1.55")},
    "a header for each page": {"tickets": ("lyon,wien", "a,b,points,kind\nlyon,wien")},
}


@pytest.mark.parametrize("way", WAYS)
def test_a_map_means_the_same_however_its_sheets_were_saved(folder, way):
    expected = blueprint_in(folder).toml()
    assert blueprint_in(save_sheets(folder, **WAYS[way])).toml() == expected


def test_files_are_found_in_any_case_and_after_the_name_of_their_workbook(folder):
    expected = blueprint_in(folder).toml()
    for name in SHEETS:
        (folder / name).rename(folder / f"My map - {name.upper()}")
    assert blueprint_in(folder).toml() == expected


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (
            {"routes": ("lyon,zurich", "lion,zurich")},
            'routes.csv, row 7: unknown city "lion". Did you mean "Lyon"',
        ),
        ({"routes": ("3,white", "3.5,white")}, "routes.csv, row 7: length cannot be 3.5"),
        ({"routes": ("3,white", "NaN,white")}, 'routes.csv, row 7: the cell under "length" is empty'),
        ({"routes": ("white", "#N/A")}, 'routes.csv, row 7: unknown color "#N/A"'),
        ({"routes": ("lyon,zurich,3,white,0,0", "lyon;zurich;3")}, 'row 7: the cell under "b" is empty'),
        ({"routes": ("tunnel", "tunel")}, 'routes.csv, row 3: unknown column "tunel". Did you mean "tunnel"'),
        ({"routes": ("tunnel", "colour")}, 'routes.csv, row 3: two columns hold "color"'),
        ({"routes": ("white", '"white')}, "routes.csv, row 7: a cell's opening quote is never closed"),
        ({"tickets": ("points", "xyz")}, 'tickets.csv, row 3: no column is headed "points"'),
        ({"tickets": ("lyon,wien", "wien,zurich")}, "tickets.csv, row 7: this ticket is doubled"),
        ({"cities": ("47.37,8.54", "47,37,8,54")}, "cities.csv, row 4: it has more cells than the header"),
        (
            {"cities": ("longitude\nzurich,Zürich,47.37", "longitude,,\nzurich,Zürich,47,37")},
            "row 4: it has more",
        ),
        ({"cities": ("48.21", "4821")}, "cities.csv, row 6: latitude cannot be 4821"),
        ({"cities": ("48.21", "-48.21 S")}, 'cities.csv, row 6: latitude cannot be "-48.21 S"'),
        ({"cities": ("48.21", "48.21 E")}, 'cities.csv, row 6: latitude cannot be "48.21 E"'),
        ({"cities": ("wien,Wien", "wien,Zurich")}, "cities.csv, row 6: this city is doubled: Zürich"),
        (
            {"cities": ("Italia,,", "Italia,,\nBy,Ann")},
            "cities.csv, row 9: it has neither coordinates nor a route",
        ),
    ],
)
def test_a_fault_names_its_file_row_and_cause(folder, edit, words):
    save_sheets(folder, lambda text: "The Alps\n\n" + text, **edit)
    with pytest.raises(BadInput, match=re.escape(words)):
        blueprint_in(folder)


def test_whatever_is_passed_over_is_told(folder):
    expected = blueprint_in(folder).toml()
    save_sheets(
        folder,
        cities=("longitude\n", "longitude,people\n,,°N,°E\n"),
        routes=("locomotives\nnantes,lyon,4,gray,0,1", "locomotives,\nnantes,lyon,4,gray,0,1,the Loire"),
        tickets=("italia,wien,8,regular", "italia,wien,8,regular\nTotal,,34\nMade by Ann"),
    )
    (folder / "ideas.csv").touch()
    found = read_spreadsheets(folder)
    assert found.blueprint.toml() == expected
    assert [str(note).partition(" passed over")[0] for note in found.notes] == [
        "This file is",
        'cities.csv, row 1: the column "people" is',
        "cities.csv, row 2: this row is taken for a remark or a total, and",
        "routes.csv, row 2: a column that has no heading is",
        "tickets.csv, row 7: this row is taken for a remark or a total, and",
        "tickets.csv, row 8: this row is taken for a remark or a total, and",
    ]


def test_a_sheet_that_is_not_unicode_shows_a_name_as_it_was_read(folder):
    save_sheets(folder, encoding="cp1250", cities=("Lyon", "Łódź"))
    assert re.match(r'cities.csv: .*not Unicode.*"£ódŸ".*UTF-8', said(read_spreadsheets(folder).notes))


def test_further_ticket_files_are_sets_whose_notes_and_faults_name_them(folder):
    file = folder / "tickets-big-cities.csv"
    file.write_text("a,b,points\nwien,lyon,8\nwien,zurich,50\n")
    found = read_spreadsheets(folder)
    assert [len(each.tickets) for each in found.blueprint.board.sets.values()] == [5, 2]
    assert found.blueprint.board.sets["big-cities"].title == "Big cities"
    assert re.search(r"tickets-big-cities.csv, row 3, .*Wien – Zürich: it is worth 50", said(found.notes))
    file.write_text("a,b,points\nwien,lyon,8\n")
    assert said(read_spreadsheets(folder).faults).startswith("tickets-big-cities.csv: too few regular")


def test_the_editor_may_have_a_map_that_lacks_only_tickets(folder):
    (folder / "tickets.csv").unlink()
    assert len(blueprint_in(folder).board.routes) == 5
    assert said(read_spreadsheets(folder).faults).startswith("tickets.csv: too few regular tickets")
    (folder / "cities.csv").unlink()
    with pytest.raises(BadInput, match=r"it has no cities\.csv"):
        blueprint_in(folder)


@pytest.mark.parametrize(
    ("cities", "regular", "long", "terms"),
    [(6, 6, 2, (8, 0, 1)), (20, 11, 5, (25, 1, 2)), (40, 40, 6, (45, 1, 3)), (40, 55, 34, (45, 2, 3))],
)
def test_the_terms_suit_the_size_of_the_map_and_serve_five(folder, cities, regular, long, terms):
    kinds = ["regular"] * regular + ["long"] * long
    rows = {
        "cities": ["name,x,y", *(f"T{n},{n},0" for n in range(cities))],
        "routes": ["a,b,length", *(f"T{n},T{n + 1},6" for n in range(cities - 1))],
        "tickets": ["a,b,points,kind"]
        + [
            f"T{a},T{b},9,{kind}" for kind, (a, b) in zip(kinds, combinations(range(cities), 2), strict=False)
        ],
    }
    for sheet, lines in rows.items():
        (folder / f"{sheet}.csv").write_text("\n".join(lines))
    board = parse_map(blueprint_in(folder).toml()).board
    assert (board.terms.cars, board.terms.opening_long, board.terms.opening_regular) == terms
    assert RULEBOOK.most_players(board) == 5


def test_sheets_spoilt_at_random_are_refused_or_make_a_map_that_reads_back(folder):
    rng, refused = random.Random(1), 0
    scraps = ["", ",", ";", '"', "\n", "\0", "-", "9", "e99", "°", "\ufffe", "é", "x" * 140_000]

    def spoil(text):
        start = rng.randrange(len(text))
        spoilt = text[:start] + rng.choice(scraps) + text[start + rng.choice([0, 1, 5, 500]) :]
        return spoilt if rng.random() < 0.4 else text

    for _ in range(150):
        try:
            found = read_spreadsheets(save_sheets(folder, spoil))
        except BadInput:
            continue
        refused += bool(found.faults)
        assert found.faults or parse_map(found.blueprint.toml()).board.routes == found.blueprint.board.routes
    assert 30 < refused < 130
