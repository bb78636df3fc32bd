"""Ticket sets in the commands, and in real sessions."""

import json

import pytest

from tests.play.sessions import PATIENCE, hosting, past_move, play_together, settled, visiting
from tests.record.games import offline_game
from ttr_qt.cli import main
from ttr_qt.engine import Rules
from ttr_qt.play.playing_on import save_to_play_on
from ttr_qt.record.entries import Seat
from ttr_qt.record.replay import Replay
from ttr_qt.record.save import with_set_title
from ttr_qt.storage.games import recent_games
from ttr_qt.table.room import Options
from ttr_qt.table.state import Finished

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


MEGA = Options(Rules(cars=16, ticket_set="mega", globetrotter_points=15), youngest=0)


def test_a_set_goes_with_the_table_to_its_next_host(sessions):
    red = sessions.host("person,remote", MEGA)
    blue = sessions.join(red, name="Blue")
    red.start().until(lambda state: state.invitation.heirs)
    red.session.hand_table(1).result(PATIENCE)
    for person in (blue.until(hosting), red.until(visiting)):
        assert (person.state.room.options.rules, len(person.state.map.board.tickets)) == (MEGA.rules, 101)
    play_together(red, blue, until=settled)
    assert red.view.result == blue.view.result == red.state.verdict.result
    assert [game.map_title for game in recent_games()][:1] == ["Mega Europe"]


def test_a_guest_goes_on_with_the_set_when_the_host_has_died(sessions):
    red = sessions.host("person,remote", MEGA, spare_key=True)
    blue = sessions.join(red, name="Blue")
    red.start().until(lambda state: state.invitation.heirs)
    play_together(red, blue, until=past_move(4))
    tickets = blue.state.perspectives[1].view.tickets
    red.session.close()
    blue.until(lambda state: getattr(state, "vacancy", None)).session.go_on_without_host().result(PATIENCE)
    blue.until(hosting)
    assert (blue.view.rules, len(blue.state.map.board.tickets)) == (MEGA.rules, 101)
    assert tickets and blue.state.perspectives[1].view.tickets == tickets
    result = blue.play_until(lambda state: isinstance(state, Finished)).state.verdict.result
    done = [len(score.completed) for score in result.scores]
    assert [score.globetrotter for score in result.scores] == [15 * (each == max(done) > 0) for each in done]


@pytest.mark.parametrize(
    ("map_title", "set_title", "both"),
    [("USA", "USA 1910", "USA 1910"), ("USA", "", "USA"), ("USA", "Thousand", "USA (Thousand)")],
)
def test_a_map_is_named_once(map_title, set_title, both):
    assert with_set_title(map_title, set_title) == both


def test_a_set_outlasts_playing_on_and_a_take_back(sessions):
    record = offline_game("europe", 2, rules=MEGA.rules)
    seats = [Seat("Ann", "red"), Seat("Bot", "blue", "easy")]
    ann = sessions.resume(save_to_play_on(record, Replay(record), 2, seats, "Practice"))
    ann.play_until(past_move(6)).until(lambda state: state.to_move)
    ann.session.take_back().result(PATIENCE)
    assert (ann.state.practice.take_backs, ann.view.rules) == (1, MEGA.rules)
    assert len(ann.state.map.board.tickets) == 101
