"""`--tickets`, on `simulate` and `host`."""

import json

import pytest

from ttr_qt.cli import main

SIMULATE = ["simulate", "--bots", "easy,easy", "--games", "1", "--seed", "3", "--map", "usa", "--json"]


def test_a_simulated_set_is_saved_as_it_was_played(tmp_path, capsys):
    assert main([*SIMULATE, "--tickets", "usa 1910", "--save-dir", str(folder := tmp_path / "games")]) == 0
    scores = [bot["mean_score"] for bot in json.loads(capsys.readouterr().out)["bots"]]
    assert main(["export", str(next(folder.iterdir()))]) == 0
    game = json.loads(capsys.readouterr().out)
    players = game["result"]["players"]
    assert (game["audit"], game["rules"]["ticket_set"], len(game["map"]["tickets"])) == (
        "verified",
        "1910",
        35,
    )
    assert [player["total"] for player in players] == scores
    assert 15 in [player["globetrotter"] for player in players]


@pytest.mark.parametrize("command", [SIMULATE, ["host", "--seats", "remote,easy", "--map", "usa"]])
@pytest.mark.parametrize("written", ["1912", ""])
def test_a_wrong_set_lists_the_right_ones(command, written, capsys):
    assert main([*command, "--tickets", written]) == 2
    assert "It has: base, 1910, mega, big-cities" in capsys.readouterr().err
