"""`stats`, as a real process."""

import csv
import io
import json
import os
import subprocess
import sys
from datetime import datetime

from tests.stats.games import add_cardboard, keep, won_by


def run(*words, **environment):
    command = [sys.executable, "-m", "ttr_qt", *words]
    return subprocess.run(command, capture_output=True, check=True, env=os.environ | environment)


def test_json_has_what_simulate_saved_and_stays_clean_beside_a_damaged_file(home):
    options = "--bots", "easy,easy", "--games", "2", "--seed", "1", "--map", "aegean"
    run("simulate", *options, "--save-dir", home / "saves")
    keep(won_by(0, "Red", "Rocket:easy"), "person")
    (home / "saves" / "torn.ttr").write_bytes(b"TTRQT")
    done = run("stats", "--json")
    report = json.loads(done.stdout)
    players = {(each["name"], each["bot"]): each for each in report["players"]}
    assert {who: each["games"] for who, each in players.items()} == {
        ("Red", False): 1,
        ("Red", True): 2,
        ("Blue", True): 2,
        ("Rocket", True): 1,
    }
    red = players["Red", False]
    assert (red["wins"], red["beaten"], red["rating_history"]) == (1, ["easy"], [red["rating"]])
    assert red["head_to_head"] == [
        {"name": "Rocket", "bot": True, "games": 1, "ahead": 1, "tied": 0, "behind": 0}
    ]
    assert b"torn.ttr is truncated" in done.stderr and len(report["passed_over"]) == 1


def test_names_stay_text_in_a_spreadsheet_whatever_the_consoles_encoding():
    risky = ["=1+1", "@x", "-2", "+44", "007", "1/2", "＝1", "TRUE", "Jan 2", "(5)"]
    safe = ["Łucja", "Player 2", 'a;=1,"b"', "May"]
    for name in risky + safe:
        add_cardboard(datetime(2026, 1, 1), {name: -3, "Bo": 2})
    output = run("stats", "--csv", PYTHONIOENCODING="cp1252").stdout
    assert output.startswith(b"\xef\xbb\xbfname,") and b"\r\r" not in output
    rows = list(csv.DictReader(io.StringIO(output.decode("utf-8-sig"), newline="")))
    assert {row["name"] for row in rows} == {"Bo", *safe, *(f"'{name}" for name in risky)}
    assert {row["best_score"] for row in rows} == {"2", "-3"}


def test_the_table_is_for_people():
    assert run("stats").stdout.strip() == b"No finished games yet."
    keep(won_by(0, "[red]Ada", "Rocket:easy"), "game")
    _, _, ada, rocket = run("stats").stdout.decode().splitlines()
    assert ada.split()[:1] + ada.split()[2:4] == ["[red]Ada", "1", "1"] and rocket.startswith("Rocket (bot)")
