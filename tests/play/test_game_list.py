"""The list of games, made of real saves and journals."""

import os
import shutil
from contextlib import suppress
from random import Random

import pytest

from tests.play.sessions import PATIENCE, past_move, settled
from tests.record.games import FIXTURES
from ttr_qt.bots import make_bot
from ttr_qt.engine import DrawBlind, legal_moves
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.storage.extras import change_extras, extras_path
from ttr_qt.storage.games import further_save, game_to_continue, name_game, recent_games, remove_game
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.storage.locks import InUse
from ttr_qt.storage.saves import read_save, remember, remembered
from ttr_qt.table.state import Playing


def put(fixture, folder, name=None):
    folder.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(FIXTURES / fixture, folder / (name or fixture))


def written_in_order(*paths):
    for hour, path in enumerate(paths):
        os.utime(path, (1_700_000_000 + 3600 * hour,) * 2)


def listed():
    return [game.path for game in recent_games()]


@pytest.fixture
def early_and_late(sessions, tmp_path):
    """Two saves of one game, at moves 4 and 8."""
    host = sessions.host("person,person").start().play_until(past_move(2))
    # The early one begins a turn. A bot's moves could leave it in a tunnel, with no choice but to give up.
    for moves in (2, 3):
        (seat,) = host.until(lambda state: state.to_move).state.to_move
        host.session.play(seat, DrawBlind(), moves).result(PATIENCE)
        host.until(past_move(moves + 1))
    host.until(lambda state: state.to_move)
    early = shutil.copy(host.state.save_path, tmp_path / "early.ttr")
    remember(early)
    host.play_until(past_move(8)).session.close()
    return early, host.state.save_path


def test_no_game_drops_off_the_list_however_many_follow(sessions, tmp_path):
    paths = set()
    for number in range(44):
        host = sessions.host("person,person", save_path=tmp_path / f"{number}.ttr" if number % 2 else None)
        host.start().session.close()
        paths.add(host.state.save_path)
    assert set(listed()) == paths and len(paths) == 44


def test_identical_endings_are_listed_once_as_the_one_that_can_still_be_hosted(home):
    hosts, blues = (put(name, home / "saves") for name in ("missed-end.ttr", "missed-end-blue.ttr"))
    written_in_order(hosts, blues)
    (game,) = recent_games()
    assert (game.path, game.finished, game.hosting, game.winners) == (hosts, True, True, (1,))
    remove_game(game)
    assert not list((home / "saves").iterdir())


def test_a_journal_says_whose_seat_it_is_until_the_end_is_here(home):
    put("missed-end-green.seat", home / "seats")
    assert [(game.guest, game.seated_as) for game in recent_games()] == [(True, ("Green",))]
    ending = put("missed-end-blue.ttr", home / "saves")
    assert listed() == [ending]


def test_a_seat_goes_by_its_name_in_the_game_on_a_new_computer_too(sessions):
    host = sessions.host("person,remote")
    sessions.join(host, name="")
    host.start().session.hand_over(1)
    code = host.until(lambda state: state.invitation.seat_codes).state.invitation.seat_codes[1]
    sessions.join(host, name="Laptop", code=code).reach(Playing).session.close()
    assert {game.seated_as for game in recent_games() if game.guest} == {("Blue",)}
    assert "Laptop" in {journal.name for _, journal in journals()}


def test_the_name_in_the_setup_wins_and_a_spectator_is_not_listed(home):
    held = HeldJournal.open(put("mid-game-blue.seat", home / "seats"))
    held.journal.name = "What was typed"
    held.write(JOURNAL_FILE.wrap(held.journal))
    assert [game.seated_as for game in recent_games()] == [("Blue",)]
    held.journal.spectator = True
    held.write(JOURNAL_FILE.wrap(held.journal))
    held.release()
    assert listed() == []


def test_continue_passes_over_a_seat_that_is_played_elsewhere(home):
    older, newer = put("mid-tunnel.ttr", home / "saves"), put("mid-game-blue.seat", home / "seats")
    written_in_order(older, newer)
    seat = game_to_continue(recent_games())
    assert seat.path == newer
    change_extras(seat.game_id, seat_moved=True)
    assert [game.seat_moved for game in recent_games()] == [True, False]
    assert game_to_continue(recent_games()).path == older


def test_an_earlier_save_is_listed_only_if_it_was_written_later(early_and_late):
    early, late = early_and_late
    written_in_order(early, late)
    assert [(game.path, game.one_of_several) for game in recent_games()] == [(late, False)]
    written_in_order(late, early)
    assert [(game.moves, game.one_of_several) for game in recent_games()] == [(4, True), (8, True)]
    assert game_to_continue(recent_games()).path == late
    assert further_save(early, read_save(early)).path == late
    assert further_save(late, read_save(late)) is None


def test_a_finished_save_is_further_on_than_any_other(sessions, early_and_late):
    early, late = early_and_late
    sessions.resume(late).play_until(settled).session.close()
    assert listed() == [late]
    assert further_save(early, read_save(early)).finished
    assert game_to_continue(recent_games()) is None


def test_a_game_that_was_wound_back_and_played_on_is_the_one_to_continue(sessions, early_and_late):
    early, late = early_and_late
    host = sessions.resume(early)
    seen = host.state.perspectives[seat := host.state.to_move[0]]
    as_before = make_bot("easy", Random(0)).choose(seen.view, seen.history)
    other = next(move for move in legal_moves(seen.view) if move != as_before)
    host.session.play(seat, other, seen.view.moves).result(PATIENCE)
    host.session.close()
    written_in_order(late, early)
    assert game_to_continue(recent_games()).path == early
    assert further_save(early, read_save(early)) is None
    assert listed() == [early, late]


def test_a_seat_that_was_played_after_the_end_is_listed_beside_it(home):
    ending, seat = put("missed-end-blue.ttr", home / "saves"), put("missed-end-green.seat", home / "seats")
    written_in_order(ending, seat)
    assert listed() == [seat, ending]
    assert game_to_continue(recent_games()).path == seat


def test_a_copy_does_not_take_the_place_of_the_games_own_save(home, tmp_path):
    own, copy = put("mid-game.ttr", home / "saves"), put("mid-game.ttr", tmp_path)
    remember(copy)
    written_in_order(own, copy)
    assert listed() == [own]
    remove_game(*recent_games())
    assert (listed(), own.exists(), copy.exists()) == ([], False, True)


def test_a_name_lasts_until_the_games_last_file_is_removed(home):
    put("mid-game.ttr", home / "saves")
    put("mid-game-blue.seat", home / "seats")
    name_game(recent_games()[0], "  Sunday\nnight ")
    first, second = recent_games()
    remove_game(first)
    assert [game.name for game in recent_games()] == ["Sunday night"]
    remove_game(second)
    assert (listed(), extras_path(first.game_id).exists()) == ([], False)


def test_a_link_in_our_folder_is_removed_and_the_file_that_it_leads_to_is_not(home, tmp_path):
    elsewhere = put("mid-game.ttr", tmp_path)
    (home / "saves").mkdir(parents=True)
    with suppress(OSError):
        (home / "saves" / "link.ttr").symlink_to(elsewhere)
    if not (home / "saves" / "link.ttr").is_symlink():
        pytest.skip("needs symbolic links, which wine lacks and Windows allows to few users")
    (home / "saves" / "loop.ttr").symlink_to("loop.ttr")
    remove_game(*recent_games())
    assert (listed(), elsewhere.exists()) == ([], True)


def test_a_game_that_is_being_played_is_not_removed(sessions, tmp_path):
    host = sessions.host("person,remote", save_path=tmp_path / "game.ttr")
    guest = sessions.join(host)
    host.start().play_until(lambda state: state.perspectives)
    guest.reach(Playing).play_until(past_move(1))
    games = recent_games()
    for game in games:
        with pytest.raises(InUse, match="running copy"):
            remove_game(game)
    assert set(listed()) == {game.path for game in games} and len(games) == 2


@pytest.mark.parametrize(("fixture", "folder"), [("mid-game.ttr", "saves"), ("mid-game-blue.seat", "seats")])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "It is empty"),
        (lambda content: content[:-1], "It is truncated"),
        (lambda content: content[:99] + bytes([content[99] ^ 1]) + content[100:], "It is damaged"),
        (lambda content: content[:8] + b"\0\x63" + content[10:], "It was saved by a newer version"),
    ],
)
def test_a_file_that_cannot_be_read_is_listed_with_the_cause(home, fixture, folder, spoil, cause):
    path = put(fixture, home / folder)
    assert not recent_games()[0].unreadable
    path.write_bytes(spoil(path.read_bytes()))
    written_in_order(path)
    (game,) = recent_games()
    assert (game.path, game.guest) == (path, folder == "seats") and game.unreadable.startswith(cause)
    assert game_to_continue([game]) is None
    remove_game(game)
    assert not path.exists()


def test_a_save_that_is_out_of_reach_is_listed_again_when_it_is_back(tmp_path):
    remember(path := tmp_path / "stick" / "mid-game.ttr")
    assert (listed(), remembered()) == ([], [path])
    put("mid-game.ttr", path.parent)
    assert listed() == [path]


def test_continue_takes_a_guest_back_to_the_seat_and_not_to_a_mailed_copy_that_is_no_further(home, tmp_path):
    seat = put("mid-game-blue.seat", home / "seats")
    os.utime(seat, (0, 0))
    remember(put("mid-game.ttr", tmp_path))
    assert [game.guest for game in recent_games()] == [False, True]
    assert game_to_continue(recent_games()).guest
