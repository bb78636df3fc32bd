"""A spectator's window, left on a television all evening."""

import contextlib
import threading

import pytest
import wakepy
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QSpinBox

from tests.ui import driving as d
from tests.ui.game.clicker import click, press
from tests.ui.game.watching import button, toast
from ttr_qt.ui.kit import Sheet

WAYS_OUT = (
    lambda tv: press(tv, Qt.Key.Key_Escape),
    lambda tv: press(tv, "v"),
    lambda tv: QTest.mouseDClick(tv.windowHandle(), Qt.MouseButton.LeftButton),
)


@pytest.fixture
def lit(monkeypatch):
    """Whether the system has been asked to keep the screen lit, and then released."""
    asked, dark = threading.Event(), threading.Event()

    @contextlib.contextmanager
    def presenting(on_fail):
        asked.set()
        yield
        dark.set()

    monkeypatch.setattr("ttr_qt.ui.at_table.television.loopback_only", lambda: False)
    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    return asked, dark


@pytest.fixture
def tv(lobby, windows, lit):
    host, guest = lobby
    tv = windows("Television")
    d.join(tv, d.state(host).invitation, "Watch")
    for window in (*lobby, tv):
        window.setUpdatesEnabled(False)
    d.find(host, "Cars each", QSpinBox).setValue(8)
    d.start(host, guest, tv)
    d.click(tv, "TV layout")
    return tv


def is_on_tv(window):
    return window.isFullScreen() and not button(window, "Menu")


def test_only_a_spectator_has_it_and_a_key_or_a_double_click_ends_it(qtbot, lobby, tv, lit):
    assert lit[0].wait(60) and not lit[1].is_set()
    assert is_on_tv(tv) and not button(lobby[1], "TV layout")
    screen = tv.table.current
    screen.toast.withdraw()
    click(screen.board)
    assert is_on_tv(tv) and "ends the TV layout" in toast(screen)
    press(tv, "f?w")
    assert screen.popups == [] and d.sheet(tv) is None
    question = Sheet.confirm(tv.table, "A question", "", "Yes", lambda: None)
    with qtbot.waitSignal(question.closed):
        press(tv, Qt.Key.Key_Return)
    for leave in WAYS_OUT:
        leave(tv)
        assert not tv.isFullScreen() and button(tv, "Menu") and d.sheet(tv) is None
        press(tv, "v")
        assert is_on_tv(tv)
    d.go_home(tv)
    assert not tv.isFullScreen() and lit[1].wait(60)
    press(lobby[1], "v")
    assert not lobby[1].isFullScreen()


@pytest.mark.long
@pytest.mark.parametrize("leave", WAYS_OUT[::2], ids=["escape", "double click"])
def test_the_final_scores_have_nothing_to_click_until_it_is_ended(lobby, tv, leave):
    d.play_on(lobby)
    d.until(lambda: d.showing(tv) == "ResultsScreen" and tv.table.current.isVisible())
    assert not any(each.isVisible() and each.text() for each in tv.findChildren(QAbstractButton))
    leave(tv)
    assert not tv.isFullScreen() and button(tv, "Leave the table") and button(tv, "Send")


@pytest.mark.long
def test_it_follows_the_table_into_the_next_game_untouched(lobby, tv):
    host, guest = lobby
    first = d.state(tv).game_id
    d.play_on(lobby)
    d.until(lambda: all(d.showing(window) == "ResultsScreen" for window in (host, guest, tv)))
    d.click(host, "Play Again")
    d.until(lambda: d.showing(host) == d.showing(tv) == "LobbyScreen")
    d.click(guest, "On to the next game")
    d.start(host, guest, tv)
    assert d.state(tv).game_id != first and is_on_tv(tv)
