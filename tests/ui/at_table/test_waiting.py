"""A guest who comes back before its table is found."""

import socket

import pytest

from tests.ui import driving as d
from ttr_qt.net.discovery import Browser
from ttr_qt.play.hosting import HostSession
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.storage.games import recent_games
from ttr_qt.storage.journals import read_journal
from ttr_qt.ui.at_table.waiting import AddressQuestion


@pytest.fixture
def no_adverts(monkeypatch):
    async def hear_nothing(self, failed):
        pass

    monkeypatch.setattr(Browser, "run", hear_nothing)


@pytest.fixture
def moved(no_adverts, game):
    """Closes the host's window, and returns the address at which its game then goes on."""
    host, _ = game
    sessions = []

    def move():
        path, port = d.state(host).save_path, d.state(host).invitation.port
        d.go_home(host)
        with socket.create_server(("127.0.0.1", port)):
            sessions.append(HostSession.resume(lambda _: None, path))
        assert sessions[0].state.invitation.port != port
        return f"127.0.0.1:{sessions[0].state.invitation.port}"

    yield move
    for session in sessions:
        session.close()


def return_to_seat(window):
    (seat,) = [game for game in recent_games() if game.guest]
    window.current.resume.emit(seat)
    d.until(lambda: d.showing(window) == "WaitingPage")


def test_a_returning_guest_is_told_for_whom_it_waits_and_can_type_the_new_address(game, moved):
    _, guest = game
    d.go_home(guest)
    address = moved()
    return_to_seat(guest)
    d.until(lambda: "Waiting for Host…" in d.words(guest))
    d.enter(guest, "Address", "<b>here</b>")
    d.until(lambda: "“<b>here</b>” is not an address" in d.words(guest))
    d.write(guest, "Address", address)
    d.click(guest, "Look there")
    d.until(lambda: d.showing(guest) == "GameScreen")
    assert d.state(guest).mine == (1,)


def test_a_guest_who_lost_its_host_in_play_is_asked_for_the_address(game, moved):
    _, guest = game
    address = moved()
    d.until(lambda: not d.state(guest).online)
    AddressQuestion(guest.table, guest.table.visit).open()
    d.enter(guest, "Address", "localhost:0")
    d.until(lambda: "A port is a number" in d.words(guest))
    d.enter(guest, "Address", address)
    d.until(lambda: d.state(guest).online)
    assert not guest.findChild(AddressQuestion)


def test_a_table_that_does_not_know_the_seat_is_not_said_to_be_away(game):
    _, guest = game
    d.go_home(guest)
    (journal,) = [each.path for each in recent_games() if each.guest]
    strange = read_journal(journal)
    strange.key = bytes(len(strange.key))
    journal.write_bytes(JOURNAL_FILE.wrap(strange))
    return_to_seat(guest)
    d.until(lambda: "Your game is not at that table" in d.words(guest))
    assert "Ask Host to open your game" in d.words(guest)
    d.click(guest, "Back")
    assert d.showing(guest) == "HomeScreen"
