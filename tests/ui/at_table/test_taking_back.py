"""Ctrl+Z, in whole windows on real sessions."""

from contextlib import ExitStack

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.play.sessions import Sessions
from tests.ui import driving as d
from tests.ui.game.clicker import Typist, press
from tests.ui.game.watching import assert_shows, button, handing_over, log, toast
from ttr_qt.engine import DrawTickets, Phase
from ttr_qt.ui.game.interaction import Choosing, HandOver, Offered
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.home.game_stub import GameStub
from ttr_qt.ui.kit.actions import Action

MENU = Action.TAKE_BACK.tip()


def ctrl_z(window):
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


def sit_down(window, way):
    d.click(window, way)
    d.until(lambda: d.showing(window) in ("LobbyScreen", "GameScreen"))
    if d.showing(window) == "LobbyScreen":
        d.start(window)
    window.setUpdatesEnabled(False)
    window.activateWindow()
    d.until(window.isActiveWindow)
    return window.table.current, Typist(window.table.current)


def to_a_turn(player):
    def there():
        if player.ready and player.screen.interaction.state == Choosing() and player.view.phase is Phase.TURN:
            return True
        player.step()
        return False

    d.until(there)
    return player.view


def taken_back(window, player, times):
    d.until(lambda: d.state(window).practice.take_backs == times and player.ready)


def test_the_first_take_back_asks_and_later_ones_do_not_even_in_mid_animation_or_after_continue(windows):
    with ExitStack() as cleanup:
        Sessions(cleanup).host("person,easy").start()
    screen, player = sit_down(window := windows("Host"), "Continue")
    d.until(lambda: player.ready)
    ctrl_z(window)
    assert toast(screen).startswith("There is no turn to take back") and not d.sheet(window)
    before, lines = to_a_turn(player), log(screen)
    player.make(DrawTickets())
    d.until(lambda: screen.popup(OfferPopup))
    ctrl_z(window)
    assert "practice, and count for neither the ladder nor the statistics" in d.words(window)
    d.click(window, "Cancel")
    assert not d.state(window).practice.take_backs and "Practice" not in d.words(window)
    d.open_menu(window)
    d.click(window, MENU)
    d.click(window, "Take it back")
    taken_back(window, player, 1)
    assert_shows(screen, before)
    assert (log(screen), screen.popup(OfferPopup)) == (lines, None)
    assert "Practice" in d.words(window) and button(screen, "A practice game")

    window.preferences.speed = 0.5
    press(screen, "d")
    d.until(lambda: screen.playback.busy or player.view.phase is Phase.SECOND_CARD)
    ctrl_z(window)
    taken_back(window, player, 2)
    assert_shows(screen, before)
    window.preferences.speed = 0.0

    # Before the table has answered either.
    press(screen, "d")
    ctrl_z(window)
    taken_back(window, player, 3)
    assert player.view == before

    d.paint_again(window)
    d.go_home(window)
    (stub,) = d.until(lambda: d.shown(window, GameStub))
    assert "Practice" in stub.accessibleName()
    screen, player = sit_down(window, "Continue")
    assert to_a_turn(player) == before
    ctrl_z(window)
    taken_back(window, player, 4)
    assert isinstance(screen.interaction.state, Offered) and not d.sheet(window)


def test_at_a_shared_computer_it_goes_through_the_hand_over_and_shows_no_secret(window):
    screen, player = sit_down(window, "Share this computer")
    first = to_a_turn(player)
    for _ in range(2):
        moves = player.view.moves
        press(screen, "d")
        d.until(lambda moves=moves: player.view.moves > moves and player.ready)
    second = to_a_turn(player)
    assert second.seat != first.seat

    seen = set()
    screen.playback.changed.connect(lambda: seen.add(screen.playback.shown.seat))
    ctrl_z(window)
    d.click(window, "Take it back")
    taken_back(window, player, 1)
    assert screen.interaction.state == HandOver(first.seat) and handing_over(screen)
    assert_shows(screen, d.state(window).perspectives[None].view)
    assert first.seat not in seen

    # The key works at the hand-over too, and reaches the opening choices one by one.
    for times, seat in (2, 1), (3, 0):
        ctrl_z(window)
        taken_back(window, player, times)
        assert screen.interaction.state == HandOver(seat) and not screen.popup(OfferPopup)
        player.step()
        d.until(lambda: screen.popup(OfferPopup))


def test_with_a_guest_both_windows_say_why_not_and_the_menu_does_not_offer_it(game):
    for window in game:
        window.activateWindow()
        d.until(window.isActiveWindow)
        ctrl_z(window)
        assert "at one computer" in toast(window.table.current) and not d.sheet(window)
        d.open_menu(window)
        assert button(window, "Rules and tips") and not button(window, MENU)
