"""A table that changes hosts and seats that change hands, by clicks in two or three windows."""

from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton

from tests.ui import driving as d
from tests.ui.at_table.test_evening import (
    banner,
    begin,
    come_back,
    from_menu,
    invites_a_move,
    listed_seat,
    news,
    screen,
    view,
)
from tests.ui.game.clicker import click
from ttr_qt.engine import Phase
from ttr_qt.storage.saves import read_save
from ttr_qt.table.state import Contact, Playing
from ttr_qt.ui.game.interaction import HandOver
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.lobby.invitation import spaced


def hosts(window):
    return isinstance(d.state(window), Playing) and d.state(window).hosting


def is_a_guest(window):
    return isinstance(state := d.state(window), Playing) and not state.hosting and state.online


def buttons(window):
    return [each.text() for each in d.shown(window, QAbstractButton)]


def draws_a_card(window):
    d.until(lambda: invites_a_move(window) == {True})
    click(screen(window).market.deck)
    d.until(lambda: view(window).phase is Phase.SECOND_CARD)


def go_on_without(window, name):
    d.click(window, f"Go on without {name}")
    assert "may still be playing" in d.words(window)
    d.click(window, "Go on")


def add_player(window, name):
    d.click(window, "Add a player at this computer")
    d.enter(window, "Their name", name)
    d.until(lambda: len(d.state(window).mine) == 2)


@pytest.fixture
def guests_turn(lobby):
    """The guest has a spare key. No deal can end the game before move 14."""
    lobby[0].preferences.change(spare_key="yes")
    begin(*lobby, first=2, cars=12)
    d.play_on(lobby, moves=2)
    d.until(lambda: invites_a_move(lobby[1]) == {True} and d.state(lobby[1]).keyholders == (0, 1))
    return lobby


@pytest.fixture
def with_a_bot(lobby):
    d.click(lobby[0], "+ Bot")
    d.until(lambda: len(d.state(lobby[0]).room.places) == 3)
    begin(*lobby)
    d.play_on(lobby, moves=3)
    return lobby


def test_a_guest_goes_on_at_the_same_board_and_the_host_returns_by_her_old_save(guests_turn):
    host, guest = guests_turn
    board, path, tickets = screen(guest), d.state(host).save_path, view(host).tickets
    d.write(guest, "Say something", "Where di")
    d.vanish(host)
    go_on_without(guest, "Host")
    d.until(lambda: news(guest) == "This computer hosts the table now.")
    assert screen(guest) is board and board.chat.entry.text() == "Where di"
    draws_a_card(guest)
    host.open_file(path)
    d.click(host, f"Go back to move {read_save(path).summary.moves}")
    d.until(lambda: is_a_guest(host))
    assert (view(host).tickets, news(host)) == (tickets, "Guest hosts the table now.")
    d.go_home(host)
    host.open_file(path)
    d.until(lambda: is_a_guest(host))
    from_menu(host, "Let a bot mind my seat")
    d.play_on([guest])
    for window in guests_turn:
        d.until(lambda window=window: "Everything adds up" in d.words(window))
        assert "Guest took over the table at move 2." in d.words(window)
    d.click(guest, "Play Again")
    d.until(lambda: d.showing(guest) == "LobbyScreen")


def test_a_host_who_returns_is_told_that_a_bot_moved_for_her(guests_turn, monkeypatch):
    host, guest = guests_turn
    path, announced = d.state(host).save_path, []
    monkeypatch.setattr(GameScreen, "announce", lambda _, title, *__, **___: announced.append(title))
    d.vanish(host)
    go_on_without(guest, "Host")
    d.until(lambda: hosts(guest))
    d.play_on([guest], moves=10)
    host.open_file(path)
    d.click(host, f"Go back to move {read_save(path).summary.moves}")
    d.until(lambda: is_a_guest(host) and d.state(host).online and view(host).moves >= 10)
    assert announced.count("A bot moved for Host") == 1


@pytest.mark.long
def test_next_week_two_guests_go_on_from_the_first_screen(lobby, windows):
    host, blue = lobby
    d.join(green := windows("Green"), d.state(host).invitation)
    begin(host, blue, green, first=2)
    d.play_on([host, blue, green], moves=3)
    d.go_home(host)
    d.until(lambda: "stopped for today" in banner(blue) and "Go on without Host" in buttons(blue))
    for window in (blue, green):
        d.go_home(window)
    come_back(blue, "Guest")
    go_on_without(blue, "Host")
    d.until(lambda: "This works while Green has the game open too" in d.words(blue))
    d.click(blue, "Wait for Host after all")
    go_on_without(blue, "Host")
    come_back(green, "Green")
    d.until(lambda: hosts(blue) and is_a_guest(green))
    assert news(green) == "Guest hosts the table now."
    draws_a_card(blue)
    d.go_home(green)
    d.click(green, "Join a table")
    d.find(green, "Return to your seat: Guest’s table")


def test_the_spare_key_is_asked_about_once_and_without_it_a_lone_guest_is_told_why(lobby):
    host, guest = lobby
    host.preferences.change(spare_key="ask")
    d.click(host, "Start the game")
    assert "Give Guest a spare key?" in d.words(host)
    d.click(host, "No spare key")
    d.until(lambda: d.showing(guest) == "GameScreen")
    assert (d.stored_settings().spare_key, d.state(host).keyholders) == ("no", (0,))
    d.vanish(host)
    d.until(lambda: "you would need a spare key" in banner(guest))
    assert "Go on without Host" not in buttons(guest)
    d.click(host, "Settings")
    d.click(host, "Spare key: Give one")
    assert d.stored_settings().spare_key == "yes"


def test_the_host_has_to_go_and_nobody_is_told_that_play_has_stopped(guests_turn):
    host, guest = guests_turn
    said = []
    guest.preferences.change(speed=100.0)
    guest.table.visit.changed.connect(lambda _: said.append(banner(guest)))
    from_menu(host, "I have to go…")
    d.click(host, "Hand the table to Guest")
    d.until(lambda: d.showing(host) == "HomeScreen" and hosts(guest))
    assert d.sheet(host) is None and set(said) == {"", "The table is moving to this computer…"}
    assert d.state(guest).room.places[0].stand_in and guest.table.visit.session._pace == 0.007
    draws_a_card(guest)


def test_closing_the_window_hands_the_table_to_the_chosen_guest(lobby, windows):
    host, blue = lobby
    d.join(green := windows("Green"), d.state(host).invitation)
    begin(host, blue, green)
    d.until(lambda: len(d.state(host).invitation.heirs) == 2)
    assert not host.close()
    d.choose(host, "New host", "Green")
    d.click(host, "A bot minds my seat")
    d.click(host, "Hand the table to Green")
    d.until(lambda: not host.isVisible() and hosts(green) and news(blue) == "Green hosts the table now.")
    assert not d.state(green).room.places[0].stand_in


def test_a_hand_over_that_cannot_be_made_says_why_and_the_host_stays(guests_turn):
    host, guest = guests_turn
    from_menu(host, "I have to go…")
    d.go_home(guest)
    d.until(lambda: not d.state(host).invitation.heirs)
    d.click(host, "Hand the table to Guest")
    d.until(lambda: "cannot take the table just now" in d.words(host))
    assert hosts(host)


def test_a_table_that_was_moving_and_is_not_found_again_is_lost(guests_turn):
    _, guest = guests_turn
    visit, state = guest.table.visit, d.state(guest)
    guest.table.troubles.headlines.findChild(QTimer).setInterval(200)
    visit.state = replace(state, contact=Contact.LOST, evening=structs.replace(state.evening, handing_to=1))
    visit.changed.emit(visit.state)
    assert banner(guest) == "The table is moving to this computer…"
    d.until(lambda: "out of reach" in banner(guest))


@pytest.mark.long
def test_two_behind_a_curtain_are_made_host_and_no_hand_shows_meanwhile(lobby):
    host, both = lobby
    add_player(both, "Kid")
    d.click(both, "Seat 3: remove")
    d.until(lambda: d.state(both).mine == (1,) and len(d.state(host).invitation.lone_guests) == 1)
    add_player(both, "Kid")
    d.enter(both, "Seat 3: name", "Kim")
    d.until(lambda: [place.name for place in d.state(host).room.places] == ["Host", "Guest", "Kim"])
    assert both.preferences.settings.name == "Guest"
    begin(host, both, first=3)
    d.play_on(lobby, moves=3)
    d.until(lambda: screen(both).interaction.state == HandOver(2))
    d.go_home(both)
    assert listed_seat(both).accessibleName().endswith("Return as Guest and Kim")
    come_back(both)
    d.until(lambda: is_a_guest(both) and d.state(host).invitation.heirs)
    boards, shown = [screen(each) for each in lobby], set()
    boards[1].playback.changed.connect(lambda: shown.add(boards[1].playback.shown.seat))
    d.click(host, "Table")
    d.click(host, "Kim: Give a spare key")
    d.click(host, "Give a spare key")
    d.until(
        lambda: "The computers of Host" in d.words(host) and "Kim could see everyone’s cards" in d.words(host)
    )
    d.click(host, "Guest: Make host")
    d.click(host, "Make host")
    d.until(lambda: hosts(both) and is_a_guest(host) and not d.state(both).halted)
    assert (shown, [screen(each) for each in lobby], d.sheet(host)) == ({None}, boards, None)
    from_menu(both, "Let a bot play for Kim")
    draws_a_card(host)
    click(screen(host).market.deck)
    d.click(both, "I am here: show my cards")
    assert screen(both).interaction.seat == 1 and not screen(both).interaction.barred
    d.click(both, "Kim is back")
    d.until(lambda: not banner(both))


def test_two_hosts_are_shown_both_games_and_one_joins_the_other(guests_turn):
    host, guest = guests_turn
    first = d.state(host).save_path
    d.vanish(host)
    go_on_without(guest, "Host")
    d.until(lambda: hosts(guest))
    draws_a_card(guest)
    second = d.state(guest).save_path
    d.go_home(guest)
    host.open_file(first)
    d.click(host, "Go back to move 2")
    d.click(host, "Go on without them")
    d.play_on([host], moves=8)
    guest.open_file(second)
    d.click(guest, "Go back to move 3")
    d.until(lambda: all("went on at two tables" in d.words(window) for window in guests_turn))
    assert "Guest, at move 3" in d.words(guest) and "1 move of ours is lost" in d.words(guest)
    for window in guests_turn:
        d.click(window, "Keep ours")
        d.until(lambda window=window: d.sheet(window) is None)
    d.until(lambda: "also being played at another table" in news(host))
    d.click(guest, "Choose one…")
    d.click(guest, "Go on with theirs")
    d.until(lambda: is_a_guest(guest) and view(guest).moves >= 8 and d.sheet(host) is None)
    assert d.sheet(guest) is None and "“Open a saved game…” opens it" in news(guest)
    d.until(lambda: screen(guest).playback.shown == view(guest))


@pytest.mark.long
@pytest.mark.parametrize("choice", ["Keep ours", "Go on with theirs"])
def test_a_guest_brings_a_longer_game_to_a_host_who_has_played_on_alone(lobby, windows, choice):
    host, blue = lobby
    d.join(green := windows("Green"), d.state(host).invitation)
    begin(host, blue, green)
    d.play_on([host, blue, green], moves=3)
    path = d.state(host).save_path
    d.vanish(host)
    go_on_without(blue, "Host")
    d.until(lambda: hosts(blue) and is_a_guest(green))
    d.play_on([blue, green], moves=14)
    for window in (green, blue):
        d.go_home(window)
    host.open_file(path)
    d.click(host, "Go back to move 3")
    d.click(host, "Go on without them")
    d.play_on([host], moves=5)
    board = screen(host)
    come_back(green, "Green")
    d.until(lambda: "of theirs are lost" in d.words(host) and "The host is choosing" in d.words(green))
    d.click(host, choice)
    if choice == "Keep ours":
        d.until(lambda: "The game went on at another table" in d.words(green))
        d.click(green, "Accept and play on")
    d.until(lambda: is_a_guest(green) and board.playback.shown.moves == view(green).moves)
    assert screen(host) is board and (view(host).moves >= 14) == (choice != "Keep ours")


@pytest.mark.long
def test_the_host_lets_a_bot_mind_her_seat_and_then_moves_it_to_another_computer(with_a_bot, windows):
    host, guest = with_a_bot
    from_menu(host, "Let a bot mind my seat")
    d.until(lambda: invites_a_move(guest) == {True})
    d.click(host, "Table")
    assert "At this computer · a bot" in d.words(host) and "Hand it back" not in buttons(host)
    d.click(host, "Close")
    d.click(host, "Take my seat back")
    d.until(lambda: not banner(host))
    d.click(host, "Table")
    d.click(host, "Host: New computer")
    code = d.until(lambda: d.state(host).invitation.seat_codes.get(0))
    d.come_by_code(other := windows("Other"), d.state(host).invitation, code)
    d.until(lambda: (d.state(host).mine, d.state(other).mine) == ((), (0,)))
    assert screen(host).playback.shown.seat is None


@pytest.mark.long
def test_someone_who_knocks_is_offered_a_bots_seat(with_a_bot, windows):
    host, _ = with_a_bot
    d.knock(late := windows("Late"), d.state(host).invitation)
    d.click(host, "Make a code for Casimir’s seat")
    code = d.until(lambda: d.state(host).invitation.seat_codes.get(2))
    d.until(lambda: spaced(code) in d.words(host) and "The game has begun" in d.words(late))
    d.enter(late, "Code", code)
    d.until(lambda: d.showing(late) == "GameScreen" and screen(host).scene.places[2].name == "Late")


def test_a_spectator_asks_for_a_bots_seat(with_a_bot, windows):
    host, _ = with_a_bot
    d.join(late := windows("Late"), d.state(host).invitation, "Watch by address")
    from_menu(late, "Ask for a bot’s seat")
    d.click(host, "Give them Casimir’s seat")
    d.until(lambda: d.showing(late) == "GameScreen" and screen(late).playback.shown.seat == 2)
    assert view(late).tickets and news(host) == "Late has taken Casimir’s seat."


@pytest.mark.long
def test_someone_at_the_hosts_computer_takes_a_bots_seat(with_a_bot):
    host, guest = with_a_bot
    d.click(host, "Table")
    d.click(host, "Casimir: Play it here")
    d.enter(host, "Their name", "Gran")
    d.until(lambda: d.state(host).mine == (0, 2) and screen(guest).scene.places[2].name == "Gran")
    assert screen(host).playback.shown.seat is None and "Hand it back" not in buttons(host)
    assert "Gran has taken Casimir’s seat." in d.words(guest)


@pytest.mark.long
def test_a_seat_that_leaves_a_shared_window_uncovers_no_hand_and_comes_back_by_itself(lobby):
    host, both = lobby
    add_player(both, "Kim")
    begin(host, both, first=3)
    d.play_on(lobby, moves=3)
    d.click(both, "I am here: show my cards")
    d.until(lambda: screen(both).playback.shown.seat == 2)
    shown = {each: set() for each in lobby}
    for each in lobby:
        playback = screen(each).playback
        playback.changed.connect(lambda each=each, playback=playback: shown[each].add(playback.shown.seat))
    d.click(host, "Table")
    d.click(host, "Kim: Play it here")
    d.click(host, "Play it here")
    d.until(lambda: (d.state(both).mine, d.state(host).mine) == ((1,), (0, 2)) and "For Kim" in d.words(both))
    d.click(both, "OK")
    d.go_home(both)
    come_back(both)
    d.until(lambda: is_a_guest(both) and "For Kim" in d.words(both))
    assert (1 in shown[both], screen(both).playback.shown.seat) == (False, None)
    shown[host].clear()
    d.click(host, "Kim: Hand it back")
    d.until(lambda: (d.state(both).mine, d.state(host).mine) == ((1, 2), (0,)))
    assert (0 in shown[host], screen(host).playback.shown.seat) == (False, None)
    d.until(lambda: "For Kim" not in d.words(both))
