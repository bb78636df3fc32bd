"""Regulars type nothing new."""

import socket

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from tests.ui import driving as d
from ttr_qt.engine import Rules
from ttr_qt.storage.settings_file import settings_path
from ttr_qt.table.room import Options


def seats(window):
    return [(place.name, place.color, place.bot) for place in d.state(window).room.places]


def share(window):
    d.click(window, "Share this computer")
    d.until(lambda: d.showing(window) == "LobbyScreen")


def test_the_next_run_lays_the_same_table_and_a_quick_game_disturbs_neither(window, windows):
    window.setUpdatesEnabled(False)
    door = d.host_a_table(window)
    d.click(window, "+ Bot")
    d.click(window, "Seat 1: youngest")
    d.click(window, "Rules: Rulebook (2005)")
    d.enter(window, "Seat 3: name", "Thomas")
    d.find(window, "Cars each", QSpinBox).setValue(20)
    d.choose(window, "Hints", "Not allowed")
    d.choose(window, "If someone is away", "A bot plays for them")
    d.choose(window, "Turn timer", "2 minutes")
    d.until(lambda: d.stored_settings().hosted.turn_seconds)
    d.go_home(window)
    share(window)
    d.enter(window, "Seat 2: name", "Ada")
    d.start(window)
    d.go_home(window)
    d.click(window, "Play against bots")
    d.choose(window, "Your colour", "Black")
    d.click(window, "More choices…")
    d.click(window, "Stations may share a city")
    d.start(window)
    d.go_home(window)

    again = windows("Host")
    invitation = d.host_a_table(again)
    assert (invitation.port, invitation.code) == (door.port, door.code)
    assert seats(again) == [("Host", "red", None), ("", "blue", None), ("Thomas", "green", "normal")]
    rules = Rules(extra_tickets=False, keep_long_ticket=False, shared_stations=False, cars=20)
    assert d.state(again).room.options == Options(rules, 0, False, 120, "bot")
    d.go_home(again)
    share(again)
    assert seats(again) == [("Host", "red", None), ("Ada", "blue", None)]
    assert (d.state(again).room.options, d.state(again).invitation) == (Options(), None)


def test_cars_go_with_the_map_that_they_were_set_for(window):
    share(window)
    d.find(window, "Cars each", QSpinBox).setValue(20)
    d.until(lambda: d.stored_settings().shared.cars)
    maps = d.find(window, "Map", QComboBox)
    d.until(lambda: maps.count() > 1)
    d.choose(window, "Map", maps.itemText(maps.findData("aegean")))
    d.until(lambda: d.stored_settings().shared.map == "aegean")
    d.go_home(window)
    share(window)
    assert d.state(window).room.options.rules.cars is None
    d.choose(window, "Map", "Europe")
    d.until(lambda: d.state(window).map.title == "Europe")
    assert d.state(window).room.options.rules.cars == 20


def test_a_table_edited_into_nonsense_is_laid_with_defaults(windows, home):
    home.mkdir()
    settings_path().write_text(
        '[hosted]\nmap = "gone"\nport = 1\ncars = {europe = 999}\nrules = {flying = true}\n'
        'seats = [{player = "some.module:Bot"}, {player = "easy", name = "Host"}, {player = "network"}]'
    )
    window = windows("Host")
    d.host_a_table(window)
    assert seats(window) == [("Host", "red", None), ("Host 2", "blue", "easy"), ("", "green", None)]
    assert (d.state(window).map.title, d.state(window).room.options) == ("Europe", Options())


def test_an_open_table_stays_open_and_a_taken_port_is_given_up(window):
    port = d.host_a_table(window).port
    d.click(window, "Open table: no code")
    d.until(lambda: d.state(window).invitation.code is None)
    d.go_home(window)
    with socket.create_server(("127.0.0.1", port)):
        invitation = d.host_a_table(window)
    assert invitation.code is None and invitation.port != port


def test_a_guest_types_the_code_once_and_again_only_when_it_has_changed(lobby):
    host, guest = lobby
    old = d.state(host).invitation.code
    for window in (guest, host):
        d.go_home(window)
    d.host_a_table(host)
    d.click(guest, "Join a table")
    d.click(guest, "Join: Host’s table")
    d.until(lambda: d.showing(guest) == "LobbyScreen")
    d.go_home(guest)
    d.click(host, "New code")
    d.until(lambda: d.state(host).invitation.code != old)
    d.go_home(host)
    invitation = d.host_a_table(host)
    assert invitation.code != old
    d.knock(guest, invitation)
    d.until(lambda: "The code has changed" in d.words(guest))
    d.enter(guest, "Code", invitation.code)
    d.until(lambda: d.showing(guest) == "LobbyScreen")
    assert d.stored_settings().codes["Host’s table"] == invitation.code


def test_a_code_changed_by_a_removal_in_a_resumed_game_is_remembered(game):
    host, _ = game
    path, old = d.state(host).save_path, d.state(host).invitation.code
    d.go_home(host)
    host.open_file(path)
    d.until(lambda: d.showing(host) == "GameScreen")
    host.table.visit.host.remove(1)
    d.until(lambda: d.state(host).invitation.code != old)
    assert d.stored_settings().hosted.code == d.state(host).invitation.code


@pytest.mark.long
def test_regulars_are_awaited_by_name_and_get_their_own_places_in_any_order(lobby, windows):
    host, first = lobby
    second = windows("Second")
    d.join(second, d.state(host).invitation)
    d.click(host, "Seat 3: youngest")
    d.until(lambda: d.stored_settings().hosted.seats[-1].youngest)
    before = seats(host)
    for window in (first, second, host):
        d.go_home(window)
    invitation = d.host_a_table(host)
    assert "Waiting for Guest and Second" in d.words(host)
    assert d.find(host, "Seat 3: name", QLineEdit).placeholderText() == "Waiting for Second…"
    d.join(second, invitation)
    d.until(lambda: "Not here yet: Guest" in d.words(host))
    d.join(first, invitation)
    d.until(lambda: seats(host) == before)
    assert d.state(host).room.options.youngest == 2
