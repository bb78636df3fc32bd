"""Turns that are taken back, in real sessions with their bots and files."""

import os

from tests.play.sessions import PATIENCE, at_rest_past, past_move
from ttr_qt.engine import DrawBlind, Phase
from ttr_qt.storage.games import further_save, game_to_continue, recent_games
from ttr_qt.storage.saves import read_save, remember


def at_my_turn(past):
    return lambda state: (
        at_rest_past(past)(state) and state.to_move and state.perspectives[0].view.phase is Phase.TURN
    )


def draw(host):
    host.session.play(0, DrawBlind(), host.view.moves).result(PATIENCE)


def test_a_bot_that_was_thinking_makes_no_move_in_the_turn_that_is_played_instead(sessions):
    host = sessions.host("person,easy").start().play_until(at_my_turn(2))
    before = host.state.perspectives
    host.session.set_pace(600)
    draw(host)
    draw(host)
    assert host.view.turn == 1
    host.session.take_back().result(PATIENCE)
    assert host.state.perspectives == before

    # If the old thought were still awaited, the bot would not be asked again for ten minutes.
    host.session.set_pace(0)
    draw(host)
    draw(host)
    host.until(past_move(5))


def test_a_move_that_is_taken_back_before_it_was_shown_is_still_answered(sessions):
    host = sessions.host("person,easy").start().play_until(at_my_turn(2))
    before = host.state.perspectives
    for answer in host.session.play(0, DrawBlind(), host.view.moves), host.session.take_back():
        answer.result(PATIENCE)
    assert (host.state.perspectives, host.state.practice.take_backs) == (before, 1)


def test_the_list_goes_on_from_the_take_back_and_not_from_a_copy_with_more_moves(sessions, tmp_path):
    host = sessions.host("person,easy").start().play_until(at_my_turn(2))
    host.session.save_copy(early := tmp_path / "early.ttr").result(PATIENCE)
    host.play_until(at_my_turn(6))
    host.session.save_copy(copy := tmp_path / "copy.ttr").result(PATIENCE)
    remember(copy)
    os.utime(copy, (1e9, 1e9))
    host.session.take_back().result(PATIENCE)
    path, shown = host.state.save_path, host.state.perspectives
    host.session.close()

    (listed,) = recent_games()
    assert (listed.path, listed.practice.take_backs) == (path, 1)
    assert further_save(copy, read_save(copy)) == listed == game_to_continue([listed])
    again = sessions.resume(path).until(at_my_turn(0))
    assert again.state.perspectives == shown
    again.session.close()

    # An early copy with more take-backs does not hide the game that went further.
    other = sessions.resume(early)
    for _ in range(2):
        other.until(at_my_turn(0))
        draw(other)
        other.session.take_back().result(PATIENCE)
    other.session.close()
    assert {game.path for game in recent_games()} == {path, early}
