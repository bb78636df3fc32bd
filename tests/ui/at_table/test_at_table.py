import shutil
import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from tests.ui import driving as d
from ttr_qt.engine import DrawBlind
from ttr_qt.storage.saves import read_save
from ttr_qt.table.state import Invitation
from ttr_qt.ui.home.game_stub import GameStub
from ttr_qt.ui.kit import Scroller


def banner(window):
    return window.table.troubles.banner.label.text()


def test_a_listed_table_is_joined_after_a_wrong_code_is_explained(window, windows):
    guest = windows("Guest")
    invitation = d.host_a_table(window)
    assert f"{invitation.code[:3]} {invitation.code[3:]}" in d.words(window)
    d.click(guest, "Join a table")
    d.click(guest, "Join: Host’s table")
    d.enter(guest, "Code", "1")
    d.until(lambda: "That is not the code" in d.words(guest))
    assert "Wrong code" in d.sheet(guest).accessibleDescription()
    d.enter(guest, "Code", window.table.current.invitation.code.text())
    d.until(lambda: d.showing(guest) == "LobbyScreen")
    assert d.state(guest).mine == (1,)
    guest.activateWindow()
    d.until(guest.isActiveWindow)
    assert QApplication.focusWidget().accessibleName() == "Say something"


@pytest.mark.long
def test_a_full_open_table_offers_to_let_you_watch(lobby, windows):
    host, _ = lobby
    for _ in range(3):
        d.click(host, "+ Bot")
    d.click(host, "Open table: no code")
    d.until(lambda: d.state(host).invitation.code is None)
    visitor = windows("Visitor")
    d.knock(visitor, d.state(host).invitation)
    d.until(lambda: "The table is full" in d.words(visitor))
    d.click(visitor, "Watch instead")
    d.click(host, "1 watching")
    d.click(host, "Visitor: Remove")
    d.until(lambda: "removed you" in d.words(visitor))


def test_an_address_where_nothing_answers_says_what_to_try(window):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        d.knock(window, Invitation(unanswered.getsockname()[1], None))
        d.until(lambda: "Nothing answers" in d.words(window))
    assert "firewall" in d.words(window)
    d.click(window, "Cancel")
    assert d.showing(window) == "JoinScreen"


@pytest.mark.long
def test_closing_the_hosts_window_asks_first_and_guests_return_when_it_continues(game):
    host, guest = game
    d.play_on(game, moves=6)
    assert not host.close()
    assert "play stops for Guest" in d.words(host)
    d.click(host, "Cancel")
    path = d.state(host).save_path
    host.close()
    d.click(host, "Stop for today")
    assert not host.isVisible()
    d.until(lambda: "stopped for today" in banner(guest))
    host.show()
    host.open_file(path)
    d.until(lambda: d.state(guest).online and d.showing(host) == "GameScreen")
    d.play_on(game, moves=10)
    assert banner(guest) == ""


def test_a_draw_waits_for_an_absent_guest_until_the_host_goes_on(window, windows):
    guest = windows("Guest")
    d.join(guest, d.host_a_table(window))
    d.click(window, "Seat 1: youngest")
    d.start(window, guest)
    d.play_on([window, guest], moves=2)
    guest.show_home()
    d.until(lambda: not d.state(window).room.places[1].connected)
    window.table.visit.session.play(0, DrawBlind(), 2)
    d.until(lambda: "cards wait for Guest" in banner(window))
    d.click(window, "Go on without them")
    d.until(lambda: sum(d.state(window).perspectives[0].view.hand) == 5 and not banner(window))


@pytest.mark.parametrize("closing", ["by a key", pytest.param("by a click", marks=pytest.mark.long)])
def test_a_bot_minds_the_seat_of_an_absent_guest_who_later_continues(game, closing):
    host, guest = game
    d.paint_again(guest)
    guest.show_home()
    d.until(lambda: "Guest is away" in banner(host))
    d.click(host, "Let a bot play")
    d.play_on([host], moves=10)
    d.press(
        guest, d.until(lambda: next((each for each in d.shown(guest, GameStub) if each.game.guest), None))
    )
    d.until(lambda: d.showing(guest) == "GameScreen" and not d.state(host).room.places[1].stand_in)
    assert d.state(guest).mine == (1,)
    screen = guest.table.current
    d.until(lambda: screen.toast.accessibleName().startswith("A bot moved for Guest"))
    its_turns = [line for line in screen.log_lines if line.seat == 1 and line.gist]
    built = [line for line in its_turns if line.cities]
    assert screen.toast.accessibleName().endswith((built or its_turns)[-1].text)
    if closing == "by a key":
        QTest.keyClick(screen, Qt.Key.Key_Escape)
    else:
        d.press(guest, screen.toast)
    assert not screen.toast.isVisible() and d.sheet(guest) is None
    d.play_on(game, moves=16)
    guest.show_home()
    d.press(
        guest, d.until(lambda: next((each for each in d.shown(guest, GameStub) if each.game.guest), None))
    )
    d.until(lambda: d.showing(guest) == "GameScreen" and d.state(guest).online)
    assert "A bot moved" not in guest.table.current.toast.accessibleName()


def test_two_players_need_no_scrolling_in_larger_text(game):
    host, _ = game
    host.preferences.change(text_size="larger")
    d.click(host, "Table")
    d.settle()
    assert d.sheet(host).findChild(Scroller).verticalScrollBar().maximum() == 0


@pytest.mark.long
def test_a_guest_who_missed_the_end_is_shown_it_when_the_host_opens_the_table_again(lobby):
    host, guest = lobby
    d.find(host, "Cars each", QSpinBox).setValue(8)
    d.start(host, guest)
    d.play_on(lobby, moves=4)
    guest.show_home()
    d.until(lambda: not d.state(host).room.places[1].connected)
    host.table.visit.host.stand_in(1, True)
    d.play_on([host])
    path = d.state(host).save_path
    d.click(host, "Leave the table")
    assert "has not reached Guest" in d.words(host)
    d.click(host, "Leave")
    host.open_file(path)
    d.click(host, "Watch replay")
    d.until(lambda: d.showing(host) == "ReplayScreen")
    host.open_file(path)
    d.click(host, "Open the table")
    d.until(lambda: host.table)
    # The windows share their list of games, so Continue might mean the host's save.
    d.press(
        guest, d.until(lambda: next((each for each in d.shown(guest, GameStub) if each.game.guest), None))
    )
    d.until(lambda: all(d.showing(window) == "ResultsScreen" for window in lobby) and d.state(host).settled)
    assert d.until(lambda: d.state(guest).verdict).fingerprint == d.state(host).verdict.fingerprint
    host.open_file(path)
    d.until(lambda: d.showing(host) == "ReplayScreen")


@pytest.mark.long
def test_a_seat_is_handed_to_a_new_computer_and_then_taken_hot_seat(game, windows):
    host, guest = game
    d.open_menu(host)
    d.click(host, "Who is here")
    d.click(host, "Guest: New computer")
    code = d.until(lambda: d.state(host).invitation.seat_codes.get(1))
    assert code in d.words(host)
    laptop = windows("Laptop")
    d.join(laptop, Invitation(d.state(host).invitation.port, code))
    d.until(lambda: d.showing(laptop) == "GameScreen" and "Your seat has moved" in d.words(guest))
    d.click(host, "Guest: Play it here")
    d.click(host, "Play it here")
    d.until(lambda: d.state(host).mine == (0, 1))


def test_a_guest_is_asked_before_the_game_is_wound_back(game, tmp_path):
    host, guest = game
    d.play_on(game, moves=4)
    older = shutil.copy(d.state(host).save_path, tmp_path / "older.ttr")
    d.play_on(game, moves=12)
    host.show_home()
    host.open_file(older)
    d.click(host, f"Go back to move {read_save(older).summary.moves}")
    d.until(lambda: "wound back" in d.words(guest))
    d.click(guest, "Accept and play on")
    d.until(lambda: d.sheet(guest) is None and d.state(guest).perspectives[1].view.moves < 12)


def test_a_window_that_is_behind_calls_its_player_when_the_turn_comes(game, monkeypatch):
    host, guest = game
    called = []
    monkeypatch.setattr(QApplication, "alert", called.append)
    host.activateWindow()
    d.until(host.isActiveWindow)
    d.play_on(game, moves=10)
    assert set(called) == {guest}
