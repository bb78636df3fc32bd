"""Saves, through real sessions and real files."""

import errno
import os
import shutil
import stat
import struct

import pytest

from tests.play.sessions import PATIENCE, past_move, refusal, settled
from ttr_qt.errors import BadInput, Failure
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Pilot
from ttr_qt.storage.games import recent_games
from ttr_qt.storage.saves import read_save
from ttr_qt.table.state import Closed, InLobby, Playing, Rewind
from ttr_qt.table.troubles import Trouble


@pytest.fixture
def saved(sessions, tmp_path):
    """A game between two people at one computer, left at move 6."""
    host = sessions.host("person,person", save_path=tmp_path / "game.ttr").start().play_until(past_move(6))
    host.session.close()
    return host


def test_a_resumed_game_is_just_as_it_was_left(sessions, saved):
    before, after = saved.state.perspectives, sessions.resume(saved.state.save_path).state.perspectives
    assert [(each.view.sight, each.history) for each in after.values()] == [
        (each.view.sight, each.history) for each in before.values()
    ]


def test_recent_games_show_the_players_and_whose_turn_it_is(saved):
    (game,) = recent_games()
    assert (game.path, game.names, game.moves) == (saved.state.save_path, ("Red", "Blue"), 6)
    assert (game.turn, game.map_title, game.finished) == (saved.view.turn, "Europe", False)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "is empty"),
        (lambda content: content[:5], "is truncated"),
        (lambda content: content[:-1], "is truncated"),
        (lambda content: content[:500] + bytes([content[500] ^ 1]) + content[501:], "altered"),
        (lambda content: content + b"\n", "altered"),
        (lambda content: b"PK\x03\x04" + content, "is not a ttr-qt game"),
        (lambda content: content[:8] + struct.pack(">H", 99) + content[10:], "newer version"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_left_untouched(sessions, saved, spoil, cause):
    path = saved.state.save_path
    path.write_bytes(content := spoil(path.read_bytes()))
    with pytest.raises(BadInput, match=f"game.ttr.*{cause}"):
        sessions.resume(path)
    assert path.read_bytes() == content


def test_a_new_game_replaces_neither_an_unfinished_one_nor_a_foreign_file(sessions, saved, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear all")
    for path in (saved.state.save_path, tmp_path / "letter.txt"):
        content = path.read_bytes()
        with pytest.raises(BadInput, match="another name"):
            sessions.host(save_path=path)
        assert path.read_bytes() == content


def test_two_copies_cannot_write_one_save(sessions, saved):
    first = sessions.resume(saved.state.save_path)
    with pytest.raises(Failure, match="another copy"):
        sessions.resume(saved.state.save_path)
    first.session.close()
    assert isinstance(sessions.resume(saved.state.save_path).state, Playing)


def test_a_copy_can_be_mailed_and_removed_and_the_games_own_save_stays(sessions, tmp_path):
    host = sessions.host("person,easy").start().play_until(past_move(4))
    own, copy = host.state.save_path, tmp_path / "Sunday.ttr"
    host.session.save_copy(copy).result(PATIENCE)
    assert read_save(copy).summary.moves >= 4
    copy.unlink()
    assert "own save" in refusal(host.session.save_copy(own)).text
    assert host.play_until(settled).state.save_path == own
    assert read_save(own).finished and not copy.exists()
    assert [game.path for game in recent_games()] == [own]


def test_a_full_disk_holds_the_game_spares_the_last_save_and_lets_it_go_elsewhere(
    sessions, saved, tmp_path, monkeypatch
):
    path, sync = saved.state.save_path, os.fsync
    # Resuming saves too, so a move is awaited before the disk fills.
    host = sessions.resume(path).play_until(past_move(7))
    good = path.read_bytes()

    def full(handle):
        if any(
            os.path.samestat(os.fstat(handle), draft.stat()) for draft in tmp_path.glob(".game.ttr*.draft")
        ):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        sync(handle)

    monkeypatch.setattr(os, "fsync", full)
    host.play_until(lambda state: state.save_trouble)
    assert "No space left" in host.state.save_trouble
    assert (path.read_bytes(), host.view.moves) == (good, 7)
    host.session.save_elsewhere(tmp_path / "elsewhere.ttr")
    assert host.until(past_move(8)).state.save_trouble is None
    assert read_save(tmp_path / "elsewhere.ttr").summary.moves == 8


def test_a_folder_that_cannot_be_written_is_named_and_the_old_file_stays_in_use(sessions, saved):
    path = saved.state.save_path
    host = sessions.resume(path)
    for command in (host.session.save_copy, host.session.save_elsewhere):
        assert "Cannot save to" in refusal(command(path / "inside a file.ttr")).text
    assert host.play_until(past_move(8)).state.save_path == path


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a user's files private by their folder")
def test_files_with_keys_are_private(sessions, home):
    host = sessions.host("person,remote")
    guest = sessions.join(host)
    host.start()
    guest.reach(Playing).play_until(past_move(1))
    for path in (host.state.save_path, *home.glob("seats/*.seat")):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert [game.guest for game in recent_games()].count(True) == 1


def test_another_day_everyone_gets_their_own_seat_back(sessions):
    host = sessions.host("person,remote,remote")
    guests = [sessions.join(host, name=name, pilot=Pilot("easy")).reach(InLobby) for name in ("One", "Two")]
    host.start().play_until(past_move(12))
    for each in (host, *guests):
        each.session.close()
    again = sessions.resume(host.state.save_path)
    assert again.state.invitation.code == host.state.invitation.code
    two = sessions.join(again, name="Two", code=None, pilot=Pilot("easy")).reach(Playing)
    paths = [game.path for game in recent_games() if game.guest]
    one = None
    for path in paths:
        try:
            one = sessions.watch(lambda hear, path=path: GuestSession.rejoin(hear, path))
        except Failure as held:
            assert "another copy" in str(held)
    assert (one.reach(Playing).state.mine, two.state.mine) == ((1,), (2,))


def test_guests_wait_for_their_host_and_find_it_on_another_port(sessions):
    host = sessions.host("person,remote")
    guest = sessions.join(host, pilot=Pilot("easy"))
    host.start().play_until(past_move(8)).session.close()
    guest.until(lambda state: not state.online)
    sessions.resume(host.state.save_path, port=0).play_until(settled)
    assert guest.until(settled).state.verdict.audit == "verified"
    assert read_save(guest.state.save_path).hosting is None


def test_a_guest_is_asked_before_it_follows_an_older_save(sessions, tmp_path):
    host = sessions.host("easy,remote", save_path=tmp_path / "game.ttr")
    guest = sessions.join(host)
    host.start()
    guest.play_until(past_move(6)).until(lambda _: guest.view.my_move)
    shutil.copy(tmp_path / "game.ttr", tmp_path / "old.ttr")
    guest.play_until(past_move(guest.view.moves + 4))
    host.session.close()
    sessions.resume(tmp_path / "old.ttr")
    rewind = guest.reach(Rewind).state
    assert rewind.to_move == read_save(tmp_path / "old.ttr").summary.moves < rewind.from_move
    guest.session.accept_rewind()
    guest.reach(Playing).play_until(settled)
    assert [gap.kind for gap in guest.state.verdict.gaps] == ["wound-back"]


@pytest.mark.long
def test_guests_warn_of_two_hosts_and_follow_the_later_one(sessions, tmp_path, monkeypatch):
    host = sessions.host("person,remote", save_path=tmp_path / "game.ttr")
    guest = sessions.join(host, pilot=Pilot("easy"))
    host.start().play_until(past_move(6)).until(lambda state: state.perspectives[0].view.my_move)
    shutil.copy(tmp_path / "game.ttr", tmp_path / "copy.ttr")
    monkeypatch.setenv("TTR_QT_HOME", str(tmp_path / "another computer"))
    sessions.resume(tmp_path / "copy.ttr", player=0).play_until(settled)
    assert guest.until(settled).troubles == [Trouble.TWO_HOSTS]
    assert [change.seats for change in guest.state.verdict.hosts] == [(0,)]


def test_a_one_time_code_hands_a_seat_to_a_new_computer(sessions):
    host = sessions.host("person,remote")
    old = sessions.join(host)
    host.start().session.hand_over(1)
    code = host.until(lambda state: state.invitation.seat_codes).state.invitation.seat_codes[1]
    assert sessions.join(host, code=code).reach(Playing).state.mine == (1,)
    assert old.reach(Closed).troubles == [Trouble.SEAT_MOVED]
    assert sessions.join(host, code=code).reach(Closed).troubles == [Trouble.WRONG_CODE]


def test_an_unexpected_error_is_logged_and_told_and_the_game_is_safe(sessions, saved, home, monkeypatch):
    path = saved.state.save_path
    host = sessions.resume(path)
    monkeypatch.setattr("ttr_qt.engine.Game.play", lambda *_: 1 / 0)
    host.play_until(lambda state: isinstance(state, Closed)).session.close()
    log = home / "logs" / "errors.log"
    assert str(log) in host.state.why.text and "ZeroDivisionError" in log.read_text("utf-8")
    assert read_save(path).summary.moves == 6
    log.unlink()
