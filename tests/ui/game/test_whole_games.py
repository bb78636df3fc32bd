"""Whole games on a real table, by real clicks and keys."""

import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.ui.game.clicker import Clicker, Key, Typist, press
from tests.ui.game.watching import assert_shows, flagged, handing_over, lit, planned
from ttr_qt.engine import BuildStation, ClaimRoute, DrawTickets, KeepTickets, legal_moves
from ttr_qt.table.state import Finished
from ttr_qt.ui.game.interaction import Cancel
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.table.note import PRIVATE


def wait_for_turn(qtbot, player):
    """False once the game is over."""
    qtbot.waitUntil(lambda: player.ready or player.over)
    return not player.over


@pytest.mark.parametrize("kind", [Clicker, Typist])
def test_a_whole_game_can_be_played_by_mouse_alone_and_by_keyboard_alone(qtbot, hosted, kind):
    table = hosted(None, "easy")
    player, notices = kind(table.current), []
    table.visit.noticed.connect(notices.append)
    detours = [BuildStation, DrawTickets]
    while wait_for_turn(qtbot, player):
        assert_shows(player.screen, table.visit.state.perspectives[0].view)
        if detours and (ways := [move for move in legal_moves(player.view) if isinstance(move, detours[0])]):
            player.make(ways[-1])
            detours.pop(0)
        else:
            player.step()
    assert isinstance(table.visit.state, Finished)
    assert {BuildStation, DrawTickets, KeepTickets, ClaimRoute} <= set(map(type, player.made))
    assert isinstance(table.current, ResultsScreen)
    assert notices == []


@pytest.mark.long
@pytest.mark.parametrize("speed", [0.0, 40.0])
def test_a_hot_seat_game_shows_secrets_only_to_the_player_who_took_over(
    qtbot, hosted, preferences, speed, monkeypatch
):
    monkeypatch.setattr("ttr_qt.ui.game.screen.READING_MS", 5)
    preferences.speed = speed
    table = hosted(None, None, "easy", cars=8)
    player = Clicker(table.current)
    screen, at_the_screen, leaks = table.current, None, []

    def look():
        picture = screen.playback.shown
        if picture.seat not in (None, at_the_screen):
            leaks.append(picture)

    screen.playback.changed.connect(look)
    hand_overs = 0
    while wait_for_turn(qtbot, player):
        if handing_over(screen):
            assert_shows(screen, table.visit.state.perspectives[None].view)
            assert screen.popup(OfferPopup) is None
            assert lit(screen) == lit(screen, "city") == planned(screen) == flagged(screen) == set()
            assert not screen.toast.isVisible() or screen.toast.topic not in PRIVATE
            at_the_screen, hand_overs = screen.interaction.state.seat, hand_overs + 1
        else:
            assert player.view.seat == at_the_screen
            assert_shows(screen, table.visit.state.perspectives[at_the_screen].view)
        player.step()
    assert leaks == []
    assert hand_overs > 8
    assert any("from the deck" in line.text for line in screen.log_lines)
    assert not any("(deck)" in line.text for line in screen.log_lines)


@pytest.mark.long
def test_random_clicks_and_keys_during_animations_never_put_the_picture_out_of_step(
    qtbot, hosted, preferences
):
    preferences.speed = 4.0
    table = hosted(None, "easy", "easy", cars=8)
    screen, rng = table.current, random.Random(5)
    player, playback = Clicker(screen), screen.playback
    keys = [
        *"12345drstfhyl?+0 ",
        Key.Key_Return,
        Key.Key_Escape,
        Key.Key_Down,
        Key.Key_Tab,
        Key.Key_Backspace,
    ]
    interruptions = 0
    while not player.over:
        for _ in range(6):
            interruptions += playback.busy
            if rng.random() < 0.7:
                at = QPoint(rng.randrange(screen.width()), rng.randrange(screen.height()))
                QTest.mouseClick(table.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
            else:
                press(screen, rng.choice(keys))
            for sheet in table.findChildren(Sheet):
                sheet.dismiss()
            qtbot.wait(2)
            if player.over:
                break
        if not playback.busy and not player.over:
            assert_shows(player.screen, playback.target.view)
        # Chance alone would take for ever to end a game.
        if player.view.my_move:
            playback.catch_up()
            screen.tell(Cancel())
            if popup := screen.popup(Popup):
                popup.dismiss()
                screen.draw()
            player.screen.board.fit()
            player.screen.board.finish_animations()
            player.step()
    assert isinstance(table.current, ResultsScreen)
    assert playback.shown == table.visit.state.perspectives[0].view
    # How many land in mid-animation depends on the machine; enough must, or this has tested nothing.
    assert interruptions > 10
