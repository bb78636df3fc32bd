"""The player's name: asked for once, and changed in the settings."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.record.games import FIXTURES
from tests.ui import driving as d


def welcomed(window):
    """The icon is drawn at the moment when the name would be asked for."""
    d.until(lambda: not window.windowIcon().isNull())
    return "Welcome aboard!" in d.words(window)


def test_the_name_is_asked_for_once_and_used_at_the_table(windows):
    window = windows("")
    assert welcomed(window)
    d.enter(window, "Your name", " Ada ")
    assert d.stored_settings().name == "Ada"
    d.host_a_table(window)
    assert d.state(window).room.places[0].name == "Ada"
    assert not welcomed(windows("Ada"))


@pytest.mark.parametrize(
    ("button", "screen"), [("Host a table", "LobbyScreen"), ("Join a table", "JoinScreen")]
)
@pytest.mark.parametrize("name", ["Ada", ""])
def test_a_name_that_was_skipped_is_asked_for_before_meeting_others(windows, button, screen, name):
    window = windows("")
    d.click(window, "Skip")
    d.click(window, button)
    assert "What is your name?" in d.words(window)
    d.write(window, "Your name", name)
    d.click(window, "That’s me" if name else "Skip")
    d.until(lambda: d.showing(window) == screen)
    assert d.stored_settings().name == name


def test_the_name_that_a_game_against_bots_made_up_does_not_count(windows):
    window = windows("Player")
    d.click(window, "Host a table")
    assert "What is your name?" in d.words(window)
    QTest.keyClick(d.sheet(window), Qt.Key.Key_Escape)
    assert (d.sheet(window), d.showing(window)) == (None, "HomeScreen")


@pytest.mark.parametrize("already_asking", [False, True])
def test_the_question_does_not_hide_a_file_that_is_opened(windows, already_asking):
    window = windows("")
    assert not already_asking or welcomed(window)
    window.open_file(FIXTURES / "missed-end-blue.ttr")
    d.until(lambda: d.showing(window) == "ReplayScreen")
    assert not welcomed(window) and d.sheet(window) is None


def test_settings_changes_the_name_without_enter(window):
    d.click(window, "Settings")
    QTest.keyClick(d.write(window, "Your name", "Grace"), Qt.Key.Key_Escape)
    assert (d.sheet(window), d.stored_settings().name) == (None, "Grace")
