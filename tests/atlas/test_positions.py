import json
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from tests.atlas.samples import tiny
from ttr_qt.cli import main
from ttr_qt.engine import Card, Rules
from ttr_qt.errors import BadInput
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
    manual = (Path(__file__).parents[2] / "docs" / "scoring.md").read_text(encoding="utf-8")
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
        (position({"tickets": [["paris", "roma"]]}, {}), "no ticket Paris – Roma"),
        (position({"tickets": [["lisboa", "paris"]]}, {}, rules="rulebook"), "an extra one"),
        (position({"station": ["wien"]}, {}), 'unknown key "station". Did you mean "stations"?'),
        (position({}, {}, rule="rulebook"), 'Did you mean "rules"?'),
        (position({}, {}, rules="rulbook"), 'Did you mean "rulebook"?'),
        (position({}, {}, map="narnia"), 'no map "narnia"'),
        (position({}, {}, format=2), "Update ttr-qt"),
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
