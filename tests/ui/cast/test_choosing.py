"""Choosing opponents: on the quick game's sheet, on the ladder and in the lobby."""

from threading import Event, current_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.stats.games import keep, won_by
from tests.ui import driving as d
from ttr_qt.bots.cast import LADDER
from ttr_qt.stats import examining
from ttr_qt.storage.settings_file import settings_path
from ttr_qt.ui.cast.choice import OpponentChoice


@pytest.fixture
def window(window):
    window.setUpdatesEnabled(False)
    return window


def bots_once_seated(window, screen="GameScreen"):
    d.until(lambda: d.showing(window) == screen)
    return [(place.name, place.bot) for place in d.state(window).room.places if place.bot]


def key(window, pressed):
    QTest.keyClick(window.focusWidget(), pressed)
    d.settle()


def test_a_child_meets_those_who_were_shown_and_enter_seats_them_again(window):
    d.click(window, "Play against bots")
    d.write(window, "Your name", "pipkin")
    d.click(window, "Pipkin")
    d.click(window, "Opponents: 3")
    expected = [("Pipkin II", "gentle"), ("Pipkin III", "gentle"), ("Pipkin IV", "gentle")]
    assert {name for name, _ in expected} <= set(d.words(window).splitlines())
    d.click(window, "All aboard!")
    assert bots_once_seated(window) == expected
    d.go_home(window)
    d.click(window, "Play against bots")
    d.find(window, "All aboard!")
    key(window, Qt.Key.Key_Return)
    assert bots_once_seated(window) == expected


def test_the_arrows_choose_an_opponent_and_enter_starts(window):
    d.click(window, "Play against bots")
    d.click(window, "Opponents: 1")
    d.find(window, "Barnaby").setFocus()
    for pressed in (Qt.Key.Key_Left, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        key(window, pressed)
    assert bots_once_seated(window) == [(LADDER[2].name, LADDER[2].level)]


def test_the_ladder_shows_the_wins_of_whoever_is_named_and_leads_to_the_next(window):
    keep(won_by(0, "Ada", "Rocket:easy"), "won")
    d.click(window, "Play against bots")
    d.write(window, "Your name", "Ada")
    d.until(lambda: "Beaten" in d.find(window, "Barnaby").accessibleDescription())
    d.click(window, "The ladder…")
    standings = [d.find(window, f"Play {each.name}").accessibleDescription() for each in LADDER[:4]]
    assert standings == ["", "Beaten", "Next to beat", ""]
    assert f"Ada has beaten 1 of {len(LADDER)}." in d.words(window)
    key(window, Qt.Key.Key_Return)
    assert bots_once_seated(window) == [(LADDER[2].name, LADDER[2].level)]
    assert d.state(window).room.places[0].name == "Ada" and d.sheet(window) is None


def test_a_game_starts_while_the_saves_are_being_read_and_that_stops_the_reading(window, monkeypatch):
    def examine_slowly(*_):
        readers.append(current_thread())
        may_end.wait()

    for winner in (0, 1):
        keep(won_by(winner, "Ada", "Rocket:easy"), f"game-{winner}")
    readers, may_end = [], Event()
    monkeypatch.setattr(examining, "examine", examine_slowly)
    try:
        d.click(window, "Play against bots")
        d.until(lambda: len(readers))
        d.click(window, "The ladder…")
        assert "Looking through your games…" in d.words(window)
        d.click(window, "Play Pipkin")
        assert bots_once_seated(window) == [("Pipkin", "gentle")]
    finally:
        may_end.set()
    readers[0].join()
    assert len(readers) == 1


def test_a_lobby_seat_takes_the_name_and_line_of_its_opponent(window):
    d.click(window, "Share this computer")
    d.enter(window, "Seat 1: name", "Ottoline")
    d.choose(window, "Seat 2: played by", "Pipkin · Gentle")
    d.click(window, "+ Bot")
    d.click(window, "+ Bot")
    d.choose(window, "Seat 2: played by", "Ottoline · Hard")
    expected = [("Ottoline II", "hard"), ("Pipkin II", "gentle"), ("Pipkin III", "gentle")]
    d.until(lambda: bots_once_seated(window, "LobbyScreen") == expected)
    assert "Hoards cards" in d.words(window)
    assert d.find(window, "Seat 2: played by", QComboBox).findData("random") < 0


def test_the_first_releases_settings_seat_the_cast(home, windows):
    home.mkdir(exist_ok=True)
    settings_path().write_text(
        """format = 1
        level = "random"
        [shared]
        seats = [
            {player = "person", color = "red"},
            {player = "random", name = "Rocket", color = "blue"},
            {player = "easy", name = "Thomas", color = "green"},
        ]"""
    )
    window = windows("Host")
    d.click(window, "Play against bots")
    assert d.find(window, "Pipkin").isChecked()
    d.click(window, "Cancel")
    d.click(window, "Share this computer")
    assert bots_once_seated(window, "LobbyScreen") == [("Pipkin", "gentle"), ("Thomas", "easy")]


def test_a_bot_that_is_not_of_the_cast_is_listed_only_while_it_is_chosen(qtbot):
    qtbot.addWidget(choice := OpponentChoice())
    for level, text in (("random", "Random bot"), ("mine:Bot", "mine:Bot bot"), ("easy", "Barnaby · Easy")):
        choice.select(level)
        assert (choice.currentData(), choice.currentText()) == (level, text)
    assert choice.count() == len(LADDER)
