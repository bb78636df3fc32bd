"""Each decision, on a staged table."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QListWidget

from tests.ui.game.clicker import Clicker, Key, click, hover, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import button, lit, prompt, searching, toast
from ttr_qt.engine import (
    Card,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawTickets,
    Pass,
    Payment,
    PayTunnel,
    route_payments,
)
from ttr_qt.engine.journeys import TicketStatus
from ttr_qt.engine.odds import tunnel_chance, unseen_cards
from ttr_qt.ui.board import CARD_MIME
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.table.note import Note
from ttr_qt.ui.table.tunnel import TunnelPopup


def drop(screen, card, route):
    data = QMimeData()
    data.setData(CARD_MIME, QByteArray(b"%d" % card))
    at = screen.board.route_point(route)
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(screen.board.viewport(), QDragEnterEvent(at, *how))
    QApplication.sendEvent(screen.board.viewport(), QDropEvent(at.toPointF(), *how))


def test_a_click_offers_a_payment_and_spends_nothing_until_confirmed(staged):
    table = staged(red=2, blue=3, locomotive=1)
    screen, view, (route,) = table.screen, table.game.view(0), table.routes("wien", "zagrab")
    Clicker(table.screen).click_route(route)
    popup = screen.popup(PaymentPopup)
    assert popup.ways.chosen.payment in route_payments(view, route)
    assert not popup.geometry().contains(screen.on_board(screen.board.route_point(route)))
    click(popup.ways.more)
    assert screen.hand.stacks[Card.LOCOMOTIVE].spending == 1
    click(button(popup, "Cancel"))
    assert (table.played, screen.popups, lit(screen)) == ([], [], set())


def test_a_route_that_cannot_be_paid_for_says_why_when_pointed_at_and_when_clicked(staged, ears):
    table = staged(red=2, locomotive=1)
    screen, (ferry,) = table.screen, table.routes("amsterdam", "london")
    why = "This ferry needs 2 locomotives; you have 1"
    hover(screen.board.viewport(), screen.board.route_point(ferry))
    assert any(why in note.accessibleName() for note in screen.findChildren(Note))
    Clicker(table.screen).click_route(ferry)
    assert (toast(screen), screen.popups, ears.heard[-1]) == (f"Amsterdam – London. {why}", [], "refuse")


def test_the_unaffordable_track_of_a_double_route_offers_its_twin(staged):
    table = staged(red=2)
    red, yellow = sorted(table.routes("bruxelles", "paris"), key=lambda each: -table.board.routes[each].color)
    Clicker(table.screen).click_route(yellow)
    click(table.screen.popup(PaymentPopup).yes)
    assert table.played == [ClaimRoute(red, Payment(Card.RED, 2))]


def test_a_dropped_card_chooses_the_payment(staged):
    table = staged(red=2, blue=3)
    drop(table.screen, Card.BLUE, table.routes("wien", "zagrab")[0])
    assert table.screen.popup(PaymentPopup).ways.chosen.payment == Payment(Card.BLUE, 2)
    assert table.played == []


def test_a_question_closes_when_the_turn_is_played_for_you(staged):
    table = staged(red=2)
    press(table.screen, "t")
    assert table.screen.popup(Popup).accessibleName() == "Draw tickets?"
    assert table.played == []
    table.play(0, DrawBlind())
    table.show()
    assert table.screen.popups == []


@pytest.mark.parametrize("pay", [True, False])
def test_a_tunnel_shows_its_odds_and_then_asks_for_the_surcharge(staged, pay):
    table = staged(green=3)
    screen, (route,), laid = table.screen, table.routes("venezia", "zurich"), Payment(Card.GREEN, 2)
    Clicker(table.screen).click_route(route)
    view = table.game.view(0)
    chance = tunnel_chance(view, unseen_cards(view, table.perspective(0).history), laid)
    told = f"{chance:.0%} chance of getting through"
    assert any(told == each.text() for each in screen.popup(PaymentPopup).findChildren(QLabel))
    table.stack_deck(green=1, red=2)
    press(table.screen, Key.Key_Return)
    table.show()
    press(table.screen, Key.Key_Escape)
    tunnel = screen.popup(TunnelPopup)
    assert sorted(tunnel.cards.accessibleName().split(", ")) == ["green", "red", "red"]
    click(button(tunnel, "Pay and claim" if pay else "Turn back"))
    table.show()
    assert table.played[1:] == [PayTunnel(Payment(Card.GREEN, 1)) if pay else DeclineTunnel()]
    assert (screen.popups, route in screen.board.pieces.trains) == ([], pay)


@pytest.mark.parametrize(("greens", "advice"), [(3, "Pay the tunnel"), (2, "You lack")])
def test_the_banner_asks_for_a_surcharge_only_from_a_hand_that_has_it(staged, greens, advice):
    table = staged(green=greens)
    Clicker(table.screen).click_route(*table.routes("venezia", "zurich"))
    table.stack_deck(green=1, red=2)
    press(table.screen, Key.Key_Return)
    table.show()
    assert prompt(table.screen).startswith(f"Your turn. {advice}")


def test_pass_is_offered_only_when_nothing_else_is(staged):
    table = staged(red=1)
    assert not button(table.screen, "Pass")
    table.give_hand()
    table.stack_deck()
    table.game.cards.display[:] = [None] * 5
    table.game.ticket_pile.draw(len(table.game.ticket_pile), table.rng.randrange)
    table.show()
    click(button(table.screen, "Pass"))
    assert table.played == [Pass()]


def test_a_completed_ticket_is_celebrated_for_its_owner_alone(staged, ears):
    for mine in ((1,), (0,)):
        table = StagedTable(mine=mine).run_to_turn()
        table.give_tickets([table.ticket("budapest", "sofia")])
        routes = [*table.routes("budapest", "sarajevo"), *table.routes("sarajevo", "sofia")]
        table.game.players[0] = replace(table.game.players[0], routes=(routes[1],))
        staged(table, pink=3)
        table.play(0, ClaimRoute(routes[0], Payment(Card.PINK, 3)))
        table.show()
        assert (
            ("journey" in ears.heard) == toast(table.screen).startswith("Ticket completed!") == (mine == (0,))
        )
    assert table.screen.tickets.standings[0].status is TicketStatus.DONE


def test_a_city_is_found_without_its_accents(staged):
    table = staged()
    press(table.screen, "f", "kobe")
    assert [entry.text for entry in searching(table.screen).found] == ["København"]
    press(table.screen, Key.Key_Return)
    assert lit(table.screen, "city") == {table.board.city("kobenhavn")}


def test_a_line_of_the_log_points_at_the_board(staged):
    table = staged(red=2)
    (route,) = table.routes("wien", "zagrab")
    table.play(0, ClaimRoute(route, Payment(Card.RED, 2)))
    table.show()
    press(table.screen, "l")
    assert "Red claimed Wien" in table.screen.log.list.currentItem().text()
    assert lit(table.screen) == {route}


def test_typing_in_the_chat_makes_no_move(staged):
    table = staged(red=2)
    table.say("<b>hello</b>")
    Clicker(table.screen).click_route(table.routes("wien", "zagrab")[0])
    press(table.screen, "c", "1 d t", Key.Key_Return)
    assert [line[2:] for line in table.screen.chat.lines.toPlainText().splitlines()] == [
        "Red: <b>hello</b>",
        "Red: 1 d t",
    ]
    assert table.played == []


def test_a_spectator_sees_the_table_but_no_hand_and_cannot_move(staged):
    table = staged(StagedTable(mine=()).run_to_turn())
    screen = table.screen
    assert not any(each.isVisible() for each in (*screen.hand.stacks, screen.tickets))
    assert not button(screen, "Hint")
    press(table.screen, "d1trsph")
    Clicker(table.screen).click_city(0)
    assert (table.played, screen.popups, prompt(screen)) == ([], [], "Red’s turn. Thinking…")


def test_every_control_has_a_name_for_screen_readers(staged):
    table = staged(red=3, blue=3)
    press(table.screen, "r", Key.Key_Return)
    table.play(0, DrawTickets())
    table.show()
    for kind in (QAbstractButton, QLineEdit, QListWidget):
        for control in table.screen.findChildren(kind):
            assert (
                control.accessibleName() or control.isHidden() or (kind is QAbstractButton and control.text())
            )
    assert table.screen.turn_bar.accessibleName() == "Your turn. Choose which tickets to keep"
    assert "Cars left: 45" in table.screen.players[1].accessibleName()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
def test_the_opening_tickets_have_the_whole_column_in_a_window_of_any_size(staged, size):
    screen = staged(StagedTable()).screen
    screen.resize(*size)
    QApplication.processEvents()
    assert screen.popup(OfferPopup).geometry().contains(screen.players[0].geometry().center())
