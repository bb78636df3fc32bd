"""Asking for a hint, and taking it."""

from concurrent.futures import Future

import pytest
from msgspec.structs import replace

from tests.ui import driving as d
from tests.ui.fitting import cut_off, is_clipped, shrink
from tests.ui.game.clicker import Clicker, Key, click, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import button
from tests.ui.scenes.game import late_game, on_a_lan
from ttr_qt.engine import LOCOMOTIVE, Card, ClaimRoute, DrawBlind, Payment, PayTunnel
from ttr_qt.engine.plan import Jottings
from ttr_qt.ui.game.adviser import HintPopup
from ttr_qt.ui.game.offer import OfferPopup


def ask(table):
    """Gives the hint that is then on show."""
    press(table.screen, "h")
    d.until(lambda: table.screen.popup(HintPopup))
    return table.hint(0, Jottings()).result()


def in_a_tunnel(staged):
    table = staged(green=3, locomotive=1)
    table.stack_deck(green=1, red=2)
    table.play(0, ClaimRoute(*table.routes("venezia", "zurich"), Payment(Card.GREEN, 2)))
    table.show()
    return table


def test_a_hint_is_shown_but_not_played_and_can_be_switched_off(staged):
    table = staged()
    click(button(table.screen, "Hint"))
    d.until(lambda: table.screen.popup(HintPopup))
    assert table.screen.popup(HintPopup).text.text() == str(table.hint(0, Jottings()).result())
    press(table.screen, Key.Key_Escape, Key.Key_Return)
    table.change_room(options=replace(table.base.room.options, hints=False))
    table.show()
    press(table.screen, "h")
    d.settle()
    assert not button(table.screen, "Hint")
    assert (table.played, table.screen.popups, table.screen.toast.isVisible()) == ([], [], False)


@pytest.mark.parametrize("by_key", [True, False])
def test_enter_or_a_click_takes_a_hint_once(staged, by_key):
    table = staged()
    advice = ask(table)
    if by_key:
        press(table.screen, Key.Key_Return)
    else:
        click(table.screen.popup(HintPopup).yes)
    table.show()
    press(table.screen, Key.Key_Return)
    assert (table.played, table.screen.popup(HintPopup)) == ([advice.move], None)


def test_enter_ticks_the_tickets_of_a_hint_and_then_keeps_them(staged):
    table = staged(StagedTable(5))
    advice = ask(table)
    shrink(table.screen)
    assert not list(cut_off(table.screen))
    press(table.screen, Key.Key_Return)
    assert (table.played, table.screen.popup(OfferPopup).choice) == ([], advice.move)
    press(table.screen, Key.Key_Return)
    assert table.played == [advice.move]


def test_enter_answers_a_tunnel_as_hinted(staged):
    table = in_a_tunnel(staged)
    press(table.screen, Key.Key_Up)
    assert ask(table).move == PayTunnel(Payment(Card.GREEN, 1))
    press(table.screen, Key.Key_Return)
    assert table.played[-1] == PayTunnel(Payment(Card.GREEN, 1))


@pytest.mark.parametrize("by_key", [True, False])
def test_a_surcharge_chosen_after_the_hint_is_the_one_that_enter_pays(staged, by_key):
    table = in_a_tunnel(staged)
    ask(table)
    if by_key:
        press(table.screen, Key.Key_Up)
    else:
        click(table.screen.hand.stacks[LOCOMOTIVE])
    press(table.screen, Key.Key_Return)
    assert table.played[-1] == PayTunnel(Payment(None, 0, 1))


@pytest.mark.parametrize("hint_first", [True, False])
def test_an_open_popup_keeps_its_own_enter(staged, hint_first):
    table = staged(blue=2)
    (route,) = table.routes("cadiz", "lisboa")
    steps = [lambda: ask(table), lambda: Clicker(table.screen).click_route(route)]
    for step in steps if hint_first else reversed(steps):
        step()
    assert table.screen.popup(HintPopup).yes.text() == "Do it"
    press(table.screen, Key.Key_Return)
    assert table.played == [ClaimRoute(route, Payment(Card.BLUE, 2))]


def test_the_button_names_enter_while_enter_takes_the_hint(staged, qtbot):
    table = staged()
    with qtbot.waitActive(table.screen):
        table.screen.activateWindow()
    ask(table)
    assert button(table.screen, "Do it (Enter)")
    press(table.screen, "f")
    assert button(table.screen, "Do it")


def test_enter_does_not_take_a_hint_that_has_yet_to_come(staged, monkeypatch):
    table, slow = staged(), Future()
    advice = table.hint(0, Jottings()).result()
    monkeypatch.setattr(table, "hint", lambda seat, jottings: slow)
    press(table.screen, "h", Key.Key_Return)
    slow.set_result(advice)
    d.until(lambda: table.screen.popup(HintPopup))
    assert table.played == []


@pytest.mark.parametrize("answered", [True, False])
def test_enter_does_not_take_a_hint_once_another_move_is_made(staged, answered):
    table = staged(pink=1)
    ask(table)
    press(table.screen, "d")
    if answered:
        table.show()
    press(table.screen, Key.Key_Return)
    table.show()
    assert (table.played, table.screen.popup(HintPopup)) == ([DrawBlind()], None)


def test_the_chat_crosses_over_when_a_hint_leaves_it_no_room(staged):
    table = staged(late_game(cars=9))
    on_a_lan(table)
    shrink(screen := table.screen)
    assert screen.chat.x() < screen.board.x()
    ask(table)
    shrink(screen)
    assert screen.chat.x() > screen.board.x()
    assert not is_clipped(screen.chat.entry)
