"""Whole reviews, and `ttr-qt review`."""

import json
import re
from dataclasses import replace as replace_field

import pytest
from msgspec.structs import replace

from tests.record.games import FIXTURES, offline_game, saved
from tests.record.test_taking_back import table, take_back, to_turn
from tests.review.rescoring import check
from ttr_qt.cli import main
from ttr_qt.record.luck import Luck
from ttr_qt.record.replay import Replay
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.review.reviewing import review
from ttr_qt.review.sentences import luck_text

RELEASED = FIXTURES / "finished.ttr"


@pytest.fixture
def run(tmp_path, capsys):
    def command(name, content, *flags):
        (path := tmp_path / "game.ttr").write_bytes(content)
        return main([name, str(path), *flags]), *capsys.readouterr()

    return command


def with_a_take_back():
    bench = to_turn(table(), past=9)
    take_back(bench)
    return bench.play_out()


@pytest.mark.parametrize("content", [RELEASED.read_bytes, lambda: with_a_take_back().disk])
def test_the_json_counts_moves_as_the_export_does(run, content):
    content = content()
    status, output, errors = run("review", content, "--json")
    report, game = json.loads(output), json.loads(run("export", content)[1])
    assert (status, errors, list(report)) == (0, "", ["chances", "findings"])
    ends = {"turn_started", "game_ended"}
    turns = [move["number"] for move in game["moves"] if ends & {each["type"] for each in move["events"]}]
    assert [each["move"] for each in report["chances"]] == [0, *turns]
    won = [player["name"] in game["result"]["winners"] for player in game["players"]]
    assert report["chances"][-1] == {"move": len(game["moves"]), "seats": [each / sum(won) for each in won]}


def test_a_finding_has_five_fields_and_names_a_move_of_the_export(run):
    content = SAVE_FILE.wrap(Save(offline_game("aegean", 4, "random")))
    found, moves = (
        json.loads(run("review", content, "--json")[1])["findings"],
        json.loads(run("export", content)[1])["moves"],
    )
    assert found
    for finding in found:
        assert list(finding) == ["seat", "move", "kind", "points", "text"]
        assert (moves[finding["move"] - 1]["seat"] == finding["seat"]) == (finding["kind"] != "cut-off")


def test_findings_hold_in_a_game_with_a_take_back():
    record = saved(with_a_take_back()).record
    replay = Replay(record)
    report = review(record, replay, lambda _: None)
    check(replay.steps, [seat.name for seat in replay.seats], report.findings)
    assert len(report.luck) == 2 and replay.taken_back_to


def test_the_text_tells_the_chances_and_each_players_findings(run):
    content = RELEASED.read_bytes()
    status, output, errors = run("review", content)
    words, found = " ".join(output.split()), json.loads(run("review", content, "--json")[1])["findings"]
    assert (status, errors) == (0, "") and found
    assert words.startswith("Chance of winning After move Red Blue Green the deal")
    assert "Green won, with a score of 52." in words and words.count("Luck") == 3
    assert all(f"Move {each['move']} {each['text']}" in words for each in found)
    assert not re.search(r" $", output, re.MULTILINE)


def test_a_terminal_is_shown_progress_apart_from_the_json(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, output, errors = run("review", RELEASED.read_bytes(), "--json")
    assert "Reviewing" in errors and json.loads(output)["chances"]


def altered():
    record = offline_game("aegean")
    entries = [raw.replace(b"take 0", b"take 1") for raw in record.entries]
    return SAVE_FILE.wrap(Save(replace(record, entries=tuple(entries))))


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        ((FIXTURES / "mid-game.ttr").read_bytes, 1, "not finished"),
        (altered, 1, "fails its audit"),
        (lambda: RELEASED.read_bytes()[:-9], 2, "truncated"),
    ],
)
def test_it_refuses_what_the_export_refuses(run, content, status, cause):
    refusal = run("review", content(), "--json")
    assert refusal == run("export", content()) and refusal[:2] == (status, "") and cause in refusal[2]


def test_progress_rises_to_one_and_a_review_can_be_left_at_any_point():
    record, told = offline_game("aegean", 4, "random"), []
    replay = Replay(record)
    whole = review(record, replay, told.append)
    assert told == sorted(told) and (told[0], told[-1]) == (0, 1) and len(told) > len(whole.chances)
    for last in 0.2, 0.5, 0.9:

        def leave(done, last=last):
            if done > last:
                raise InterruptedError

        with pytest.raises(InterruptedError):
            review(record, replay, leave)
    assert review(record, replay, lambda _: None) == whole


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"locomotives": 9}, "Ann had ordinary luck with locomotives and tunnels."),
        ({"locomotives": 10}, "Ann was lucky to draw 10 locomotives blind: about 5 is usual."),
        ({"locomotives": 0}, "Ann was unlucky to draw 0 locomotives blind: about 5 is usual."),
        ({"surcharge": 3}, "Ann had ordinary luck with locomotives and tunnels."),
        ({"surcharge": 4}, "Ann was unlucky in tunnels, with 4 extra cards due: about 1 is usual."),
        ({"tunnels": 0}, "Ann had ordinary luck with locomotives."),
        ({"tunnels": 0, "blind_draws": 0}, "Ann drew no card blind and entered no tunnel."),
    ],
)
def test_only_what_is_unusual_is_called_luck(changes, said):
    assert luck_text("Ann", replace_field(Luck(40, 5, 5.0, 2.1, 2, 1, 1.0, 0.8), **changes)) == said
