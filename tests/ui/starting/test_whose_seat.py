"""Nobody is shown a hand without being asked whose it is."""

import shutil

import pytest

from tests.ui import driving as d
from tests.ui.game.watching import handing_over
from ttr_qt.storage.games import recent_games
from ttr_qt.ui.home.game_stub import GameStub


@pytest.fixture
def left(game):
    """A game under way, whose guest has gone back to the first screen."""
    d.go_home(game[1])
    return game


@pytest.fixture
def mailed(left, tmp_path, monkeypatch):
    """Its save on another computer, and the guest's journal, which is not there."""
    host, _ = left
    path = d.state(host).save_path
    d.go_home(host)
    (journal,) = [game.path for game in recent_games() if game.guest]
    monkeypatch.setenv("TTR_QT_HOME", str(tmp_path / "elsewhere"))
    return shutil.copy(path, tmp_path / "mailed.ttr"), journal


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("name", "mine"), [("Guest", (0, 1)), ("Host", (0,))])
def test_a_mailed_save_asks_who_you_are_before_any_hand_is_shown(mailed, windows, name, mine):
    path, _ = mailed
    window, before = windows("Guest"), path.read_bytes()
    window.open_file(path)
    d.until(lambda: "Who are you?" in d.words(window))
    assert "Host plays here too, behind the hand-over screen" in d.words(window)
    assert "still holds" not in d.words(window)
    d.click(window, "Cancel")
    assert (d.showing(window), path.read_bytes()) == ("HomeScreen", before)
    window.open_file(path)
    d.click(window, f"I am {name}")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert d.state(window).mine == mine
    assert bool(handing_over(window)) == (len(mine) > 1)


def test_a_guest_who_opens_the_hosts_save_is_first_offered_its_own_seat(mailed, windows, tmp_path):
    path, journal = mailed
    shutil.copytree(journal.parent, tmp_path / "elsewhere" / "seats")
    window = windows("Guest")
    window.open_file(path)
    d.click(window, "Return to Guest’s seat")
    d.until(lambda: "Waiting for Host…" in d.words(window))


def test_the_list_leads_back_to_your_seat_without_a_code(left):
    _, guest = left
    guest.preferences.change(codes={})
    d.click(guest, "Join a table")
    d.click(guest, "Return to your seat: Host’s table")
    d.until(lambda: d.showing(guest) == "GameScreen")
    assert d.state(guest).mine == (1,)


def test_someone_else_at_that_computer_is_asked_before_getting_the_seat(left):
    host, guest = left
    guest.preferences.change(name="Other")
    d.knock(guest, d.state(host).invitation)
    d.until(lambda: "Are you Guest?" in d.words(guest))
    d.click(guest, "No, I am someone else")
    d.click(guest, "Watch instead")
    d.until(lambda: d.showing(guest) == "GameScreen")
    assert d.state(guest).mine == ()
    d.go_home(guest)
    d.knock(guest, d.state(host).invitation)
    d.click(guest, "Yes, that’s me")
    d.until(lambda: d.showing(guest) == "GameScreen")
    assert d.state(guest).mine == (1,)


def test_a_damaged_journal_is_named_and_a_one_time_code_gives_the_seat_back(left, home):
    host, guest = left
    (journal,) = home.glob("seats/*.seat")
    journal.write_bytes(journal.read_bytes()[:40])
    d.click(guest, "Join a table")
    d.click(guest, "Join: Host’s table")
    d.until(lambda: "its file is damaged" in d.words(guest))
    host.table.visit.host.hand_over(1)
    d.enter(guest, "Code", d.until(lambda: d.state(host).invitation.seat_codes)[1])
    d.until(lambda: d.showing(guest) == "GameScreen")
    assert d.state(guest).mine == (1,)
    assert guest.preferences.settings.codes["Host’s table"] == d.state(host).invitation.code


@pytest.mark.long
def test_a_host_who_lays_a_table_is_reminded_of_the_game_that_her_guest_waits_for(left):
    host, guest = left
    d.paint_again(guest)
    d.go_home(host)
    d.press(
        guest, d.until(lambda: next((each for each in d.shown(guest, GameStub) if each.game.guest), None))
    )
    d.host_a_table(host)
    d.until(lambda: "Your game is not at that table" in d.words(guest))
    d.go_home(host)
    d.click(host, "Host a table")
    d.until(lambda: "Your game with Guest is not finished" in d.words(host))
    d.click(host, "Continue that game")
    d.until(lambda: d.showing(guest) == "GameScreen")
