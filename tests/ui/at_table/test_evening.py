"""What goes on around a game, by clicks in two or three windows."""

import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from tests.ui import driving as d
from tests.ui.game import watching
from tests.ui.game.clicker import Clicker, click, press
from tests.ui.game.watching import button, glowing, planned, prompt, right_click, struck, tags, toast, who
from ttr_qt.engine import Phase
from ttr_qt.engine.board import members
from ttr_qt.storage.saves import read_save
from ttr_qt.table.state import InLobby, Rewind
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.home.game_stub import GameStub
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.lobby.invitation import spaced
from ttr_qt.ui.sound import Sounds

TITLE = "Ticket to Ride: Europe · ttr-qt"


def banner(window):
    return window.table.troubles.banner.label.text()


def news(window):
    return window.table.troubles.news.label.text()


def screen(window):
    return window.table.current


def view(window):
    state = d.state(window)
    return state.perspectives[state.mine[0]].view


def log(window):
    return watching.log(screen(window))


def from_menu(window, action):
    d.click(window, "Menu")
    d.click(window, action)


def listed_seat(window, name=None):
    def seats():
        stubs = (each for each in d.shown(window, GameStub) if each.game.guest)
        return (each for each in stubs if name in (None, *each.game.seated_as))

    # The first screen lists its games once it has been painted.
    d.paint_again(window)
    stub = d.until(lambda: next(seats(), None))
    window.setUpdatesEnabled(False)
    return stub


def come_back(window, name=None):
    d.press(window, listed_seat(window, name))


def invites_a_move(window):
    """Each of the ways in which the window can say so."""
    table = screen(window)
    return {
        window.windowTitle().startswith("Your turn"),
        prompt(table).startswith("Your turn"),
        table.market.deck.offered,
        any(each.endswith("you, to move") for each in who(table)),
    }


def begin(host, *guests, first=1, cars=None):
    for window in (host, *guests):
        window.setUpdatesEnabled(False)
    d.click(host, f"Seat {first}: youngest")
    if cars:
        d.find(host, "Cars each", QSpinBox).setValue(cars)
    d.start(host, *guests)


@pytest.fixture
def guests_turn(lobby):
    begin(*lobby, first=2)
    d.play_on(lobby, moves=2)
    d.until(lambda: invites_a_move(lobby[1]) == {True})
    return lobby


@pytest.fixture
def heard(monkeypatch):
    """Which window's loudspeaker played what."""
    played = []
    monkeypatch.setattr(Sounds, "play", lambda sounds, name: played.append((sounds, name)))
    return played


def finish(host, guest):
    """With a short game, in which a bot plays for the guest to save time."""
    d.until(lambda: d.showing(guest) == "GameScreen")
    from_menu(guest, "Let a bot mind my seat")
    d.play_on([host])
    d.until(lambda: d.showing(host) == d.showing(guest) == "ResultsScreen")


def test_a_guests_pause_stills_every_window_until_the_host_ends_it(guests_turn, heard):
    host, guest = guests_turn
    host.table.visit.host.set_options(replace(d.state(host).room.options, turn_seconds=600))
    d.until(lambda: tags(screen(guest)))
    from_menu(guest, "Pause the game")
    d.until(lambda: banner(host) == banner(guest) == "Guest paused the game.")
    assert invites_a_move(guest) == {False}
    assert (glowing(screen(guest)), tags(screen(guest)), heard) == (set(), "", [])
    click(screen(guest).market.deck)
    assert toast(screen(guest)).startswith("Paused. ")
    d.click(host, "End the pause")
    d.until(lambda: invites_a_move(guest) == {True} and tags(screen(guest)))
    assert not screen(guest).toast.isVisible()
    click(screen(guest).market.deck)
    d.until(lambda: view(guest).phase is Phase.SECOND_CARD)


def test_tickets_ticked_before_a_pause_are_kept_after_it(game):
    host, guest = game
    offer = d.until(lambda: screen(guest).popup(OfferPopup))
    for ticket in offer.tickets:
        click(ticket)
    from_menu(host, "Pause the game")
    d.until(lambda: "Host paused" in banner(guest))
    click(offer.yes)
    assert toast(screen(guest)).startswith("Paused. ")
    d.click(guest, "End the pause")
    d.until(lambda: not banner(guest))
    click(offer.yes)
    d.until(lambda: view(host).waiting_for == (0,))


def test_three_stop_for_today_and_gather_again_with_their_plans_and_chat(lobby, windows):
    host, blue = lobby
    green = windows("Green")
    d.join(green, d.state(host).invitation)
    begin(host, blue, green)
    d.play_on([host, blue, green], moves=3)
    right_click(screen(host), min(members(view(host).open_routes)))
    plan = planned(screen(host)), struck(screen(host))
    press(host, "c", "Until Friday", Qt.Key.Key_Return)
    path, port = d.state(host).save_path, d.state(host).invitation.port
    d.until(lambda: d.state(green).chat)
    from_menu(host, "Stop for today…")
    d.click(host, "Stop for today")
    d.until(lambda: not d.state(blue).online and not d.state(green).online)
    assert all(words in banner(green) for words in ("stopped for today", "is saved", "Continue"))
    assert who(screen(green)) == ["Host, Red", "Guest, Blue", "Green, you"]
    assert host.windowTitle() == TITLE
    assert green.close()

    host.open_file(path)
    d.until(lambda: host.table and "Already here: Guest." in banner(host))
    assert banner(host).startswith("The game waits for Green.")
    d.until(lambda: banner(blue).startswith("The game waits for Green."))
    assert invites_a_move(host) == {False}
    assert (planned(screen(host)), struck(screen(host))) == plan
    assert screen(blue).chat.lines.toPlainText().endswith(" Host: Until Friday")
    d.click(host, "Code and address…")
    assert "Not back yet" in d.words(host)
    assert str(port) in d.words(host)
    d.click(host, "Close")
    d.click(host, "Go on without them")
    d.until(lambda: invites_a_move(host) == {True} and not banner(blue))


@pytest.mark.long
def test_bots_can_play_for_those_who_are_not_back(guests_turn):
    host, guest = guests_turn
    path = d.state(host).save_path
    d.go_home(guest)
    d.go_home(host)
    host.open_file(path)
    d.click(host, "Go on without them")
    d.until(lambda: invites_a_move(host) == {True})
    told = log(host)
    assert told[told.index("A bot moved for Guest") + 1].startswith("Guest ")
    d.play_on([host], moves=12)
    come_back(guest)
    d.until(lambda: d.showing(guest) == "GameScreen" and d.state(guest).online)
    d.until(lambda: log(guest).index("A bot moved for Guest") == log(host).index("A bot moved for Guest"))


def test_a_guest_plays_on_once_the_host_can_save_again(guests_turn, home):
    host, guest = guests_turn
    (home / "saves").rename(home / "moved")
    (home / "saves").write_text("a file where the folder should be")
    click(screen(guest).market.deck)
    d.until(lambda: "cannot save" in banner(guest))
    assert invites_a_move(guest) == {False}
    click(screen(guest).market.deck)
    (home / "saves").unlink()
    (home / "moved").rename(home / "saves")
    d.until(lambda: view(guest).phase is Phase.SECOND_CARD and invites_a_move(guest) == {True})
    click(screen(guest).market.deck)
    d.until(lambda: invites_a_move(host) == {True})


def test_a_guest_has_a_bot_mind_the_seat_and_takes_it_back(guests_turn):
    host, guest = guests_turn
    from_menu(guest, "Let a bot mind my seat")
    d.until(lambda: invites_a_move(host) == {True})
    assert banner(guest) == "A bot is minding your seat."
    d.click(host, "Table")
    assert "Connected · a bot is minding the seat" in d.words(host)
    d.click(host, "Close")
    d.click(guest, "Take my seat back")
    d.until(lambda: not d.state(host).room.places[1].stand_in)
    player = Clicker(host.table.current)
    d.until(lambda: not player.step() and invites_a_move(guest) == {True})
    assert banner(guest) == ""


def test_a_nudge_brings_words_a_chime_and_a_flash_to_the_slow_player_alone(guests_turn, heard, monkeypatch):
    host, guest = guests_turn
    flashed = []
    monkeypatch.setattr(QApplication, "alert", flashed.append)
    assert (host.windowTitle(), guest.windowTitle()) == (TITLE, f"Your turn · {TITLE}")
    assert not button(screen(guest), "Nudge")
    d.click(host, "Nudge")
    d.until(lambda: toast(screen(guest)).startswith("Host gives you a nudge"))
    assert (flashed, heard) == ([guest], [(guest.sounds, "turn")])
    d.until(lambda: toast(screen(host)) == "You nudged Guest")
    d.go_home(guest)
    assert guest.windowTitle() == TITLE
    d.until(lambda: prompt(screen(host)).endswith(". Away from the table"))
    assert not button(screen(host), "Nudge")


def test_the_host_is_told_who_knocked_during_the_game(game, windows):
    host, _ = game
    late, invitation = windows("Late"), d.state(host).invitation
    d.knock(late, invitation)
    d.enter(late, "Code", invitation.code)
    # The windows share their settings, so Late may have knocked once already, with the remembered code.
    d.until(lambda: "The game has begun" in d.words(late) and news(host).startswith("Late knocked"))
    d.click(host, "OK")
    d.until(lambda: not news(host) and not d.state(host).invitation.knocked)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("taking", ["Play it here", "Remove"])
def test_a_seat_that_was_taken_is_handed_back(guests_turn, taking):
    host, guest = guests_turn
    d.click(host, "Table")
    d.click(host, f"Guest: {taking}")
    d.click(host, taking)
    d.until(lambda: "Hand it back" in d.words(guest))
    assert invites_a_move(guest) == {False}
    d.click(guest, "Back to the first screen")
    d.click(host, "Guest: Hand it back")
    d.until(lambda: "No code is needed" in d.words(host))
    come_back(guest)
    d.until(lambda: d.showing(guest) == "GameScreen" and d.state(host).room.places[1].connected)
    assert (d.state(host).mine, d.state(guest).mine) == ((0,), (1,))


def test_a_lost_host_can_be_looked_for_by_address_and_no_line_of_chat_is_lost(guests_turn):
    host, guest = guests_turn
    path, port = d.state(host).save_path, d.state(host).invitation.port
    d.vanish(host)
    d.until(lambda: "out of reach" in banner(guest))
    assert invites_a_move(guest) == {False}
    d.enter(guest, "Say something", "Hello?")
    d.until(lambda: "cannot be reached" in toast(screen(guest)))
    assert screen(guest).chat.entry.text() == "Hello?"
    d.click(guest, "Type the host’s address…")
    d.enter(guest, "Address", f"127.0.0.1:{port}")
    d.click(guest, "Type the host’s address…")
    host.open_file(path)
    d.until(lambda: invites_a_move(guest) == {True} and d.sheet(guest) is None)
    assert not screen(guest).toast.isVisible()


@pytest.mark.long
def test_a_guest_waiting_at_a_table_with_another_game_is_told_so(lobby, tmp_path):
    host, guest = lobby
    begin(host, guest, cars=8)
    d.play_on(lobby, moves=2)
    first = shutil.copy(d.state(host).save_path, tmp_path / "first.ttr")
    finish(host, guest)
    d.click(host, "Play Again")
    d.click(guest, "On to the next game")
    d.start(host, guest)
    d.go_home(host)
    host.open_file(first)
    d.click(host, f"Go back to move {read_save(first).summary.moves}")
    d.until(lambda: "has opened another game" in banner(guest))


@pytest.mark.long
def test_a_guest_left_at_a_stopped_game_is_led_to_the_hosts_new_table(game):
    host, guest = game
    d.go_home(host)
    d.until(lambda: not d.state(guest).online)
    invitation = d.host_a_table(host)
    d.until(lambda: "has opened another game" in banner(guest))
    d.join(guest, invitation)
    assert (d.showing(guest), d.state(guest).mine) == ("LobbyScreen", (1,))


@pytest.mark.long
def test_a_guest_whose_lobby_closed_is_led_to_the_next(lobby):
    host, guest = lobby
    d.go_home(host)
    d.until(lambda: "The table has closed" in d.words(guest))
    d.join(guest, d.host_a_table(host))
    assert (d.showing(guest), d.state(guest).mine) == ("LobbyScreen", (1,))


def test_a_player_who_knocks_without_her_key_is_offered_her_seat(guests_turn, home):
    host, guest = guests_turn
    invitation = d.state(host).invitation
    d.go_home(guest)
    d.until(lambda: "check this computer’s network" in banner(host))
    finish_errands()
    shutil.rmtree(home / "seats")
    d.knock(guest, invitation)
    d.click(host, "Make a code for Guest")
    code = d.until(lambda: d.state(host).invitation.seat_codes.get(1))
    d.until(lambda: spaced(code) in d.words(host) and "The game has begun" in d.words(guest))
    d.enter(guest, "Code", code)
    d.until(lambda: d.showing(guest) == "GameScreen" and d.state(guest).mine == (1,) and not news(host))


def test_two_at_one_computer_are_named_in_the_title_and_the_chat(lobby):
    host, guest = lobby
    begin(host, guest, first=2)
    d.play_on(lobby, moves=2)
    host.table.visit.host.take_seat(1)
    d.until(lambda: host.windowTitle() == f"Guest’s turn · {TITLE}")
    d.click(host, "I am here: show my cards")
    host.activateWindow()
    d.until(host.isActiveWindow)
    press(host, "c", "Mine", Qt.Key.Key_Return, "d")
    d.until(lambda: d.state(host).perspectives[1].view.phase is Phase.SECOND_CARD)
    assert [(line.name, line.text) for line in d.state(host).chat] == [("Guest", "Mine")]


def test_a_copy_of_an_unfinished_game_is_warned_of_and_leaves_the_save_alone(guests_turn, tmp_path):
    host, _ = guests_turn
    own = d.state(host).save_path
    host.activateWindow()
    d.until(host.isActiveWindow)
    QTest.keyClick(host.windowHandle(), Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    d.until(lambda: "every player’s cards" in d.words(host))
    d.click(host, "Save a copy…")
    d.pick_file(host, tmp_path / "mailed.ttr")
    d.until(lambda: toast(screen(host)) == "A copy is saved as mailed.ttr")
    assert read_save(tmp_path / "mailed.ttr").record == read_save(own).record
    assert d.state(host).save_path == own


@pytest.mark.long
def test_a_guest_finishes_the_scoring_while_the_next_game_waits(lobby, tmp_path):
    host, guest = lobby
    begin(host, guest, cars=8)
    finish(host, guest)
    first = d.state(guest)
    d.click(guest, "Scoring, step by step")
    d.click(host, "Play Again")
    d.click(host, "Start the game")
    d.until(lambda: "Guest is still at the last game’s results" in banner(host))
    assert banner(host).count("Guest") == 1
    d.until(lambda: "waits for you" in banner(guest))
    d.enter(host, "Say something", "Hurry up")
    d.until(lambda: "Host: Hurry up" in guest.table.chat.lines.toPlainText())
    d.enter(guest, "Say something", "Coming")
    d.until(lambda: "Coming" in [line.text for line in d.state(host).chat])
    d.click(guest, "Skip to the result")
    d.click(guest, "Watch replay")
    d.click(guest, "Leave the replay")
    d.click(guest, "Save a copy…")
    d.pick_file(guest, tmp_path / "ours.ttr")
    d.until(lambda: "ours.ttr" in news(guest))
    assert read_save(tmp_path / "ours.ttr").record.entries == first.record.entries
    assert d.state(host).halted
    d.click(guest, "On to the next game")
    d.until(lambda: d.showing(guest) == "GameScreen" and not d.state(host).halted)
    finish(host, guest)
    for window in lobby:
        assert window.table.current.summary.series.text().startswith("The series: ")
        assert all(str(abs(each.points)) in d.words(window) for each in d.state(host).evening.series)


@pytest.mark.long
def test_a_guest_who_asked_for_a_rematch_goes_straight_to_its_lobby(lobby):
    host, guest = lobby
    begin(host, guest, cars=8)
    d.write(host, "Say something", "Well pla")
    finish(host, guest)
    assert host.table.chat.entry.text() == "Well pla"
    d.click(guest, "Ask for a rematch")
    d.until(lambda: all("Guest wants a rematch" in d.words(window) for window in lobby))
    d.click(host, "Play Again")
    d.until(lambda: d.showing(guest) == "LobbyScreen" and not d.state(host).evening.lingering)


@pytest.mark.long
def test_a_guest_who_missed_the_end_sees_it_from_the_rematchs_lobby_even_if_that_closes(lobby):
    host, guest = lobby
    begin(host, guest, cars=8)
    d.play_on(lobby, moves=2)
    d.go_home(guest)
    # These windows share a folder, in which the host's finished save would hide the seat.
    seat = listed_seat(guest)
    d.until(lambda: not d.state(host).room.places[1].connected)
    host.table.visit.host.stand_in(1, True)
    d.play_on([host])
    verdict = d.state(host).verdict
    assert banner(host).startswith("The end has not reached Guest.")
    d.click(host, "Play Again")
    d.press(guest, seat)
    d.until(lambda: isinstance(d.state(guest), InLobby) and "another game" in banner(guest))
    assert verdict.fingerprint in guest.table.current.summary.strip.accessibleDescription()
    d.go_home(host)
    d.until(lambda: "The table has closed" in d.words(guest))
    assert (d.showing(guest), d.sheet(guest)) == ("ResultsScreen", None)


@pytest.mark.long
def test_a_guest_deciding_on_a_wind_back_is_not_called_away(game, tmp_path):
    host, guest = game
    d.play_on(game, moves=4)
    older = shutil.copy(d.state(host).save_path, tmp_path / "older.ttr")
    d.play_on(game, moves=10)
    d.go_home(host)
    host.open_file(older)
    d.click(host, f"Go back to move {read_save(older).summary.moves}")
    d.until(lambda: host.table and "Guest is deciding whether to play on" in banner(host))
    d.click(guest, "Accept and play on")
    d.until(lambda: not banner(host) and not banner(guest))


@pytest.mark.long
def test_a_wind_back_of_one_draw_says_that_no_move_is_lost(guests_turn, home, tmp_path):
    host, guest = guests_turn
    # A guest that cannot write its journal holds its share back, so the host's save stops in mid-draw.
    journals = home / "seats"
    journals.rename(home / "moved")
    journals.write_text("a file where the folder should be")
    click(screen(guest).market.deck)
    d.until(lambda: d.state(guest).save_trouble and view(host).moves == 3)
    older = shutil.copy(d.state(host).save_path, tmp_path / "older.ttr")
    journals.unlink()
    (home / "moved").rename(journals)
    d.until(lambda: view(guest).phase is Phase.SECOND_CARD)
    d.go_home(host)
    host.open_file(older)
    d.until(lambda: isinstance(d.state(guest), Rewind))
    assert "No move is taken back" in d.words(guest)
