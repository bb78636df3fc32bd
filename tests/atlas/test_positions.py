import json
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from msgspec import structs

from tests.atlas.samples import tiny
from ttr_qt.cli import main
from ttr_qt.engine import Card, Rules
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.positions import read_position, write_position

# Their results come from a separate brute-force scorer.
SCORED = json.loads(Path(__file__).with_name("scored_positions.json").read_text())
DOUBLE = ["budapest", "wien"]
LONG_ROUTES = [
    *pairwise(["stockholm", "petrograd", "riga", "wilno"]),
    *pairwise(["budapest", "kyiv", "kharkov", "moskva"]),
    *pairwise(["smyrna", "palermo", "roma", "marseille", "zurich"]),
]


def position(*players, **keys):
    names = ["Red", "Blue", "Green", "Yellow", "Black", "Guest"]
    return {
        "players": [{"name": name, **player} for name, player in zip(names, players, strict=False)],
        **keys,
    }


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "position.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return save


@pytest.mark.parametrize("case", SCORED)
def test_score_prints_the_exact_result(case, saved, capsys):
    assert main(["score", str(saved(case["position"])), "--json"]) == 0
    players = [player | {"globetrotter": 0} for player in case["result"]["players"]]
    assert json.loads(capsys.readouterr().out) == case["result"] | {"players": players}


def test_the_example_in_the_manual_prints_what_the_manual_says(saved, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "scoring.md").read_text(encoding="utf-8")
    example, printed = re.findall(r"```(?:json|text)\n(.*?)```", manual, re.DOTALL)[:2]
    assert main(["score", str(saved(example.encode()))]) == 0
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (position({"stations": ["Wein"]}, {}), 'Red: unknown city "Wein". Did you mean "Wien"?'),
        (position({"routes": [["paris", "wien"]]}, {}), "no route Paris – Wien. From Paris, routes lead to"),
        (position({"routes": [[*DOUBLE, "green"]]}, {}), "no green route Budapest – Wien"),
        (position({"routes": ["paris"]}, {}), "not a pair of cities"),
        (position({"tickets": [["paris", "dieppe"]]}, {}), "no ticket Paris – Dieppe"),
        (position({"tickets": [["berlin", "wien"]]}, {}, ticket_set="base"), "not in this set. It is in: "),
        (position({}, {}, ticket_set="maga"), 'unknown ticket_set "maga". Did you mean "mega"?'),
        (position({}, {}, ticket_set=1910, map="aegean"), "Use one of: base"),
        (position({}, {}, rules={"globetrotter_points": -1}), "a whole number from 0 to 200"),
        (position({"routes": [[*DOUBLE, 4]]}, {}), "no track of Budapest – Wien is like that"),
        (position({"tickets": [["lisboa", "paris"]]}, {}, rules="rulebook"), "an extra one"),
        (position({"station": ["wien"]}, {}), 'unknown key "station". Did you mean "stations"?'),
        (position({}, {}, rule="rulebook"), 'Did you mean "rules"?'),
        (position({}, {}, rules="rulbook"), 'Did you mean "rulebook"?'),
        (position({}, {}, map="narnia"), 'no map "narnia"'),
        (position({}, {}, format=3), "Update ttr-qt"),
        (
            position(*[{"routes": [["paris", "dieppe"]]}] * 2),
            "Dieppe – Paris is owned twice: by Red and Blue",
        ),
        (position({"routes": [["paris", "dieppe"]] * 2}, {}), "owned twice: by Red."),
        (position(*[{"routes": [DOUBLE]}] * 3, {}), "Budapest – Wien is owned twice"),
        (position(*[{"routes": [DOUBLE]}] * 2, {}), "takes 4 or more players"),
        (position({"routes": [DOUBLE] * 2}, {}, {}, {}), "Red owns both tracks"),
        (position(*[{"tickets": [["paris", "wien"]]}] * 2), "Paris – Wien is held twice"),
        (position({}, {"name": "RED"}), "The name Red is used twice"),
        (position({"routes": LONG_ROUTES}, {}), "too many cars on the board: 46 of 45"),
        (position({"stations": ["wien", "roma", "riga", "sofia"]}, {}), "too many stations: 4"),
        (position({"stations": ["denver"]}, {}, map="usa"), "each player has none"),
        (position({"stations": ["wien", "Wien"]}, {}), "more than one station in Wien"),
        (position(*[{"stations": ["wien"]}] * 2, rules="rulebook"), "one station in a city"),
        (position({}), "2 to 5 players, not 1"),
        (position(*[{}] * 6), "6 players. The limit is 5"),
        ([], "not a table of keys"),
        (b'{"players": [], "players": []}', '"players" is given twice'),
        (b'{"players": [],\n}', "comma"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_the_reason(content, words, saved, capsys):
    assert main(["score", str(saved(content))]) == 2
    printed = capsys.readouterr()
    assert words in printed.err
    assert not printed.out


def test_every_reason_is_given_at_once(saved):
    with pytest.raises(BadInput, match=r"(?s)2 faults.*Wein.*used twice"):
        read_position(saved(position({"stations": ["Wein"]}, {"name": "Red"})))


def test_the_standard_rules_let_players_share_a_city_and_hold_any_tickets(saved):
    tickets = [["brest", "petrograd"], ["athina", "edinburgh"], ["lisboa", "paris"]]
    red, blue = read_position(
        saved(position({"stations": ["wien"], "tickets": tickets}, {"stations": ["wien"]}))
    ).holdings
    assert red.stations == blue.stations != ()
    assert len(red.tickets) == 3


def test_whoever_names_a_track_of_a_double_route_gets_it(saved):
    read = read_position(saved(position({"routes": [DOUBLE]}, {"routes": [[*DOUBLE, "red"]]}, {}, {})))
    colors = [read.map.board.routes[holding.routes[0]].color for holding in read.holdings[:2]]
    assert colors == [Card.WHITE, Card.RED]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_position_means_the_same_however_it_was_saved(encoding, saved):
    plain = {"routes": [["munchen", "zurich"]], "stations": ["kobenhavn"], "tickets": [["paris", "zagrab"]]}
    typed = {
        "Routes": [["ZÜRICH", " München "]],
        "stations ": ["København"],
        "TICKETS": [["Zágráb", "Paris"]],
    }
    text = json.dumps(position(typed, {}, Map=" Europe", Rules="STANDARD"), ensure_ascii=False, indent=1)
    resaved = read_position(saved(text.replace("\n", "\r\n").encode(encoding)))
    assert resaved == read_position(saved(position(plain, {})))


@pytest.mark.parametrize("case", SCORED)
def test_a_written_position_reads_back_the_same_with_house_rules_too(case, saved, tmp_path):
    first = read_position(saved(case["position"]))
    for each in first, replace(first, rules=Rules(keep_long_ticket=False, cars=50)):
        write_position(tmp_path / "copy.json", each)
        assert read_position(tmp_path / "copy.json") == each


def test_a_map_beside_the_position_is_found_and_stays_found_when_the_position_is_saved_elsewhere(
    saved, tmp_path
):
    (tmp_path / "tiny.toml").write_bytes(tiny())
    first = read_position(saved(position({"routes": [["El Paso", "Wien"]]}, {}, map="tiny.toml")))
    write_position(tmp_path / "elsewhere" / "copy.json", first)
    assert read_position(tmp_path / "elsewhere" / "copy.json").map.title == "Tiny"


def totals(path, capsys):
    assert main(["score", str(path), "--json"]) == 0
    return [player["total"] for player in json.loads(capsys.readouterr().out)["players"]]


def test_a_position_that_names_no_set_may_hold_any_printed_ticket(saved, capsys):
    red = {"routes": [["Berlin", "Vienna"]], "tickets": [["Berlin", "Wien"]]}
    path = saved(position(red, {"routes": [["Paris", "Dieppe"]]}, rules="rulebook"))
    assert totals(path, capsys) == [29, 13]


@pytest.mark.parametrize("name", ["europe", "usa"])
def test_every_ticket_of_every_set_has_its_own_value_there_and_the_base_value_elsewhere(name, saved):
    board = load_map(name).board
    base = {(ticket.a, ticket.b): ticket.points for ticket in board.tickets}
    for each in board.sets.values():
        held = {"tickets": [[board.cities[t.a].id, board.cities[t.b].id] for t in each.tickets]}
        for keys, points in (
            ({"ticket_set": each.name}, [t.points for t in each.tickets]),
            ({}, [base.get((t.a, t.b), t.points) for t in each.tickets]),
        ):
            path = saved(position(held, {}, map=name, **keys))
            read = read_position(path)
            assert [read.map.board.tickets[t].points for t in read.holdings[0].tickets] == points
            assert read.map.board.terms == (each.terms if keys else board.terms)
            write_position(path, read)
            again = read_position(path)
            assert (again.rules, again.holdings) == (read.rules, read.holdings)


@pytest.mark.parametrize("name", ["purple", "grey"])
def test_a_set_may_be_named_by_a_word_that_elsewhere_stands_for_another(name, saved, tmp_path):
    tickets = ", ".join(f'{{ between = ["Wien", "{city}"], points = 9 }}' for city in ("Zürich", "El Paso"))
    own_set = f'[[ticket_sets]]\nname = "{name}"\ntickets = [{tickets}]\n'
    (tmp_path / "own.toml").write_bytes(tiny() + own_set.encode())
    assert read_position(saved(position({}, {}, map="own", ticket_set=name))).rules.ticket_set == name


@pytest.mark.parametrize(
    ("keys", "bonuses"),
    [
        ({}, ["+10  longest path: 6 cars"]),
        ({"ticket_set": 1910}, ["      Globetrotter: 0 tickets completed"]),
        ({"ticket_set": "Big Cities"}, []),
        ({"ticket_set": "mega game"}, ["+10  longest path: 6 cars", "Globetrotter: 0 tickets completed"]),
        ({"rules": {"express_points": 0}}, []),
    ],
)
def test_the_report_has_a_line_for_each_bonus_that_the_game_has(keys, bonuses, saved, capsys):
    red = {"routes": [["elpaso", "Houston"]]}
    assert main(["score", str(saved(position(red, {}, map="usa", **keys)))]) == 0
    lines = capsys.readouterr().out.split("\n\n")[0].splitlines()[2:-1]
    assert len(lines) == len(bonuses)
    assert all(map(str.endswith, lines, bonuses))


def test_a_house_bonus_is_scored(saved, capsys):
    red = {"routes": [["Berlin", "Wien"]], "tickets": [["Berlin", "Wien"]]}
    assert main(["score", str(saved(position(red, {}, rules={"globetrotter_points": 7})))]) == 0
    assert "+7  Globetrotter: 1 ticket completed\n    36  in all" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "version"),
    [
        (position({"tickets": [["paris", "wien"]]}, {}, ticket_set="base", rules={"cars": 20}), 1),
        (position({"tickets": [["berlin", "wien"]]}, {}), 2),
        (position({}, {}, ticket_set="mega"), 2),
        (position({}, {}, rules={"express_points": 0}), 2),
    ],
)
def test_only_a_position_that_needs_the_second_format_is_written_in_it(content, version, saved):
    path = saved(content)
    write_position(path, read_position(path))
    written = json.loads(path.read_text())
    assert written["format"] == version
    if version == 1:
        assert list(written) == ["format", "map", "rules", "players"]
        assert list(written["rules"]) == ["extra_tickets", "keep_long_ticket", "shared_stations", "cars"]


@pytest.fixture
def parallel(saved, tmp_path):
    """Reads positions on Europe with more tracks between Cádiz and Lisboa, which has a blue one of 2 cars."""
    europe = load_map("europe").blueprint
    board = europe.board
    first = board.routes[board.between(board.city("cadiz"), board.city("lisboa"))[0]]
    more = [{"length": 3}, {"length": 3, "locomotives": 1}, {"color": Card.RED}]
    routes = (*board.routes, *(structs.replace(first, **traits) for traits in more))
    sketch = replace(europe.sketch, bends=(*europe.sketch.bends, *[0.0] * len(more)))
    wide = replace(europe, board=replace(board, routes=routes), sketch=sketch)
    (tmp_path / "wide.toml").write_bytes(wide.toml())

    def write(*details):
        players = ({"routes": [["cadiz", "lisboa", *one] for one in each]} for each in details)
        return saved(position(*players, map="wide.toml"))

    return write


def test_a_track_is_told_from_those_beside_it_and_written_so(parallel):
    path = parallel([[]], [["blue"]], [[{"locomotives": 1}]], [[3]])
    read = read_position(path)
    tracks = [read.map.board.routes[holding.routes[0]] for holding in read.holdings]
    assert [(each.color, each.length, each.locomotives) for each in tracks] == [
        (Card.RED, 2, 0),
        (Card.BLUE, 2, 0),
        (Card.BLUE, 3, 1),
        (Card.BLUE, 3, 0),
    ]
    write_position(path, read)
    assert read_position(path).holdings == read.holdings


@pytest.mark.parametrize(
    ("details", "words"),
    [
        (([["blue"]], []), r'differ in length \(2, 3\). Say which, like \["Cádiz", "Lisboa", 2\]'),
        (([["red"], [3]], [], [], []), "Red owns more than one track of the route Cádiz – Lisboa"),
        (([["red"]], [[3]], []), "Several tracks of the route Cádiz – Lisboa are owned"),
    ],
)
def test_tracks_side_by_side_are_neither_guessed_at_nor_shared_against_the_rules(details, words, parallel):
    with pytest.raises(BadInput, match=words):
        read_position(parallel(*details))
