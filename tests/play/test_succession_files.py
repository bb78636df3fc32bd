"""What a change of host leaves on each disk, and what a failing disk does to it."""

import errno
import os

import pytest

from tests.play.sessions import PATIENCE, at_rest_past, hosting, play_together, refusal, settled, visiting
from ttr_qt.play.joining import GuestSession
from ttr_qt.storage.drafts import Drafts
from ttr_qt.storage.files import CannotSave
from ttr_qt.storage.games import game_to_continue, recent_games, remove_game
from ttr_qt.storage.saves import read_save
from ttr_qt.table.state import Closed, Playing
from ttr_qt.table.succession import handing

pytestmark = pytest.mark.usefixtures("quick_stand_ins")

FULL = os.strerror(errno.ENOSPC)


@pytest.fixture
def full(monkeypatch):
    """The endings of the names of the files that cannot be written."""
    endings, write = set(), Drafts.write

    def write_if_there_is_room(self, content):
        if self._path.suffix in endings:
            raise CannotSave(f"Cannot save to {self._path}: {FULL}")
        write(self, content)

    monkeypatch.setattr(Drafts, "write", write_if_there_is_room)
    return endings


def listed():
    (game,) = recent_games()
    assert game_to_continue([game]) == (None if game.finished else game)
    return game.guest, game.finished


def files_of_games(home):
    return {path for folder in ("saves", "seats") for path in (home / folder).glob("*")}


@pytest.mark.parametrize("to_the_end", [False, True])
def test_the_list_has_one_entry_in_every_role_and_removing_it_leaves_nothing(sessions, run, home, to_the_end):
    red = sessions.host("person,remote", spare_key=True)
    blue = run("blue", "join", red.address, "--bot", "easy", "--code", "482913", "--take-over", 3600)
    red.start().play_until(at_rest_past(4))
    assert listed() == (False, False)
    red.until(lambda state: state.invitation.heirs).session.hand_table(1, leave=True).result(PATIENCE)
    red.session.close()
    assert listed() == (True, False)
    red = sessions.rejoin("Red").until(visiting).play_until(at_rest_past(8))
    assert listed() == (True, False)
    blue.kill()
    red.go_on_without_host().until(hosting).session.stand_in(1, True).result(PATIENCE)
    red.play_until(at_rest_past(12))
    assert listed() == (False, False) and recent_games()[0].path == red.state.save_path
    if to_the_end:
        red.play_until(lambda state: not isinstance(state, Playing))
        assert listed() == (False, True)
    red.session.close()
    remove_game(*recent_games())
    assert not recent_games() and not files_of_games(home)


def test_a_guest_that_took_over_is_listed_as_host_and_its_journal_goes_with_the_end(
    sessions, run, home, tmp_path
):
    table = ("--seats", "remote,easy", "--map", "aegean", "--spare-key", "--save", tmp_path / "game.ttr")
    host = run("host", "host", *table, "--open")
    blue = sessions.join(f"127.0.0.1:{host.expect('listening')['port']}", code=None).play_until(
        at_rest_past(4)
    )
    assert listed() == (True, False)
    host.kill()
    blue.go_on_without_host().until(hosting).play_until(at_rest_past(8)).session.close()
    assert listed() == (False, False)
    path = recent_games()[0].path
    sessions.resume(path).play_until(settled).session.close()
    assert listed() == (False, True) and files_of_games(home) == {path}


@pytest.mark.parametrize("ending", [".seat", ".ttr"])
def test_a_takeover_waits_for_a_full_disk_and_says_so(sessions, full, ending):
    red, blue = sessions.table("person,remote", 6, spare_key=True)
    red.session.close()
    full.add(ending)
    seen = blue.view.moves
    assert FULL in blue.go_on_without_host().until(lambda state: state.save_trouble).state.save_trouble
    assert (blue.state.hosting, blue.view.moves) == (ending == ".ttr", seen)
    blue.session.close()
    full.add(".seat")
    blue = sessions.rejoin("Blue").go_on_without_host()
    assert FULL in blue.until(lambda _: blue.notices).notices[0].text
    full.clear()
    blue.until(hosting).play_until(at_rest_past(seen + 2))
    assert read_save(blue.state.save_path).summary.moves >= seen + 2


def test_a_host_keeps_the_table_if_its_heir_cannot_write(sessions, full, monkeypatch):
    red, blue = sessions.table("person,remote", 6)
    go_to = handing.Handing._go_to

    def fill_the_disk(self, step):
        go_to(self, step)
        if step is handing.HandingStage.GIVEN:
            full.add(".seat")
            monkeypatch.setattr(handing, "PATIENCE", 0.5)

    monkeypatch.setattr(handing.Handing, "_go_to", fill_the_disk)
    red.until(lambda state: state.invitation.heirs)
    assert "did not take the table" in refusal(red.session.hand_table(1)).text
    assert (
        FULL
        in blue.until(
            lambda state: state.save_trouble and state.evening.handing_to is None
        ).state.save_trouble
    )
    monkeypatch.setattr(handing, "PATIENCE", PATIENCE)
    assert "cannot open a table" in refusal(red.session.hand_table(1)).text
    full.clear()
    play_together(red, blue, until=at_rest_past(12))
    assert red.state.hosting and isinstance(blue.session, GuestSession)


def test_a_host_that_cannot_write_its_journal_says_so_and_comes_back_from_its_save(sessions, full):
    red, blue = sessions.table("person,remote", 6, spare_key=True)
    red.session.close()
    path, tickets = red.state.save_path, red.state.perspectives[0].view.tickets
    blue.go_on_without_host().until(hosting)
    full.add(".seat")
    red = sessions.resume(path).reach(Closed)
    assert FULL in red.state.why.text
    red.session.close()
    full.clear()
    assert sessions.resume(path).until(visiting).view.tickets[: len(tickets)] == tickets


def test_a_course_that_was_set_aside_is_removed_with_its_game(sessions, run, home):
    red = sessions.host("person,remote", spare_key=True)
    joining = ("join", red.address, "--bot", "easy", "--code", "482913")
    blue = run("blue", *joining)
    red.start().play_until(at_rest_past(4))
    blue.kill()
    red.session.stand_in(1, True).result(PATIENCE)
    red.play_until(at_rest_past(red.view.moves + 6)).session.close()
    run("blue", *joining, "--take-over", 0, "--pace", 3600).expect("hosting")
    red = sessions.resume(red.state.save_path).until(lambda state: state.rival)
    red.session.choose_course(theirs=True).result(PATIENCE)
    red.until(visiting).session.close()
    assert listed() == (True, False) and list(home.glob("saves/*-set-aside-1.ttr"))
    remove_game(*recent_games())
    assert not files_of_games(home)
