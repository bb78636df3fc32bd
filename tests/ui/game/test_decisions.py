"""Each decision, on a staged table."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QMimeData, QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QListWidget

from tests.ui.game.clicker import Clicker, Key, click, hover, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import glowing, lit
from ttr_qt.engine import (
    Card,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawTickets,
    KeepTickets,
    Pass,
    Payment,
    PayTunnel,
    affordable_routes,
    route_payments,
)
from ttr_qt.engine.journeys import TicketStatus, open_path
from ttr_qt.engine.odds import surcharge_odds
from ttr_qt.ui.board import CARD_MIME
from ttr_qt.ui.game.offer import Offer
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit.popups import Popup
from ttr_qt.ui.kit.search import Finder
from ttr_qt.ui.table.tunnel import TunnelPopup


def drop(desk, card, route):
    data = QMimeData()
    data.setData(CARD_MIME, QByteArray(b"%d" % card))
    at = desk.board.route_point(route)
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(desk.board.viewport(), QDragEnterEvent(at, *how))
    QApplication.sendEvent(desk.board.viewport(), QDropEvent(at.toPointF(), *how))


def test_a_click_offers_every_payment_best_first_and_spends_nothing_until_confirmed(staged):
    table = staged(red=2, blue=3, locomotive=1)
    desk, view, (route,) = table.desk, table.game.view(0), table.routes("wien", "zagrab")
    assert glowing(desk) == set(affordable_routes(view))
    Clicker(table.screen).click_route(route)
    popup = desk.page(PaymentPopup)
    assert [chip.payment for chip in popup.chips] == route_payments(view, route)
    assert popup.payment == Payment(Card.RED, 2)
    assert not popup.geometry().contains(desk.on_board(desk.board.route_point(route)))
    click(popup.chips[-1])
    assert desk.hand.stacks[Card.LOCOMOTIVE].spending == 1
    click(popup.no)
    assert (table.played, desk.pages, lit(desk)) == ([], [], set())


def test_a_route_that_cannot_be_paid_for_says_why_when_pointed_at_and_when_clicked(staged, ears):
    table = staged(red=2, locomotive=1)
    desk, (ferry,) = table.desk, table.routes("amsterdam", "london")
    why = "This ferry needs 2 locomotives; you have 1"
    hover(desk.board.viewport(), desk.board.route_point(ferry))
    assert why in desk.tip.text
    Clicker(table.screen).click_route(ferry)
    assert (desk.toast.text, desk.pages, ears.heard[-1]) == (why, [], "refuse")


def test_the_unaffordable_track_of_a_double_route_offers_its_twin(staged):
    table = staged(red=2)
    red, yellow = sorted(table.routes("bruxelles", "paris"), key=lambda each: -table.board.routes[each].color)
    Clicker(table.screen).click_route(yellow)
    click(table.desk.page(PaymentPopup).yes)
    assert table.played == [ClaimRoute(red, Payment(Card.RED, 2))]


def test_a_dropped_card_chooses_the_payment(staged):
    table = staged(red=2, blue=3)
    drop(table.desk, Card.BLUE, table.routes("wien", "zagrab")[0])
    assert table.desk.page(PaymentPopup).payment == Payment(Card.BLUE, 2)
    assert table.played == []


def test_a_question_closes_when_the_turn_is_played_for_you(staged):
    table = staged(red=2)
    press(table.screen, "t")
    assert table.desk.page(Popup).title == "Draw tickets?"
    assert table.played == []
    table.play(0, DrawBlind())
    table.show()
    assert table.desk.pages == []


@pytest.mark.parametrize("pay", [True, False])
def test_a_tunnel_shows_its_odds_and_then_asks_for_the_surcharge(staged, pay):
    table = staged(green=3)
    desk, (route,), laid = table.desk, table.routes("venezia", "zurich"), Payment(Card.GREEN, 2)
    Clicker(table.screen).click_route(route)
    assert desk.page(PaymentPopup).odds[laid] == surcharge_odds(
        table.game.view(0), table.perspective(0).history, laid
    )
    table.stack_deck(green=1, red=2)
    press(table.screen, Key.Key_Return)
    table.show()
    press(table.screen, Key.Key_Escape)
    tunnel = desk.page(TunnelPopup)
    assert sorted(tunnel.tunnel.flipped) == [Card.RED, Card.RED, Card.GREEN]
    click(tunnel.yes if pay else tunnel.no)
    table.show()
    assert table.played[1:] == [PayTunnel(Payment(Card.GREEN, 1)) if pay else DeclineTunnel()]
    assert (desk.pages, route in desk.board.pieces.trains) == ([], pay)


@pytest.mark.parametrize(("greens", "advice"), [(3, "Pay the tunnel"), (2, "You lack")])
def test_the_banner_asks_for_a_surcharge_only_from_a_hand_that_has_it(staged, greens, advice):
    table = staged(green=greens)
    Clicker(table.screen).click_route(*table.routes("venezia", "zurich"))
    table.stack_deck(green=1, red=2)
    press(table.screen, Key.Key_Return)
    table.show()
    assert table.desk.turn_bar.what.startswith(advice)


def test_choosing_tickets_leaves_the_board_clear_and_shows_each_way(staged):
    table = staged(StagedTable(5))
    desk, view = table.desk, table.game.view(0)
    offer = desk.page(Offer)
    long, first, second, _ = offer.tickets
    assert not offer.geometry().intersects(desk.board.geometry())
    assert lit(desk, "city") == {
        city for each in view.offer for city in (view.board.tickets[each].a, view.board.tickets[each].b)
    }
    hover(second)
    assert lit(desk) == {*open_path(view, view.offer[0]), *open_path(view, view.offer[2])}
    for each in (long, first, offer.keep):
        click(each)
    assert desk.toast.title == "You must keep at least 2 tickets besides the long one"
    table.play(1, KeepTickets(table.game.view(1).offer))
    table.show()
    for each in (second, offer.keep):
        click(each)
    table.show()
    assert table.played[-1] == KeepTickets(view.offer[:3])
    assert (desk.pages, lit(desk), lit(desk, "city")) == ([], set(), set())


def test_pass_is_offered_only_when_nothing_else_is(staged):
    table = staged(red=1)
    assert not table.desk.turn_bar.pass_turn.isVisible()
    table.give_hand()
    table.stack_deck()
    table.game.cards.display[:] = [None] * 5
    table.game.ticket_pile.draw(len(table.game.ticket_pile), table.rng.randrange)
    table.show()
    click(table.desk.turn_bar.pass_turn)
    assert table.played == [Pass()]


def test_a_held_ticket_lights_up_when_pointed_at_and_stays_lit_when_pinned(staged):
    table = staged()
    desk, rows = table.desk, table.desk.tickets.list.viewport()
    path = set(desk.tickets.standings[0].path)
    hover(desk.turn_bar)
    hover(rows, QPoint(30, 20))
    assert lit(desk) == path
    hover(desk.turn_bar)
    assert lit(desk) == set()
    press(desk, "y", Key.Key_Home, Key.Key_Space, Key.Key_Escape)
    assert lit(desk) == path


def test_a_completed_ticket_is_celebrated_for_its_owner_alone(staged, ears):
    for mine in ((1,), (0,)):
        table = StagedTable(mine=mine).run_to_turn()
        table.give_tickets([table.ticket("budapest", "sofia")])
        routes = [*table.routes("budapest", "sarajevo"), *table.routes("sarajevo", "sofia")]
        table.game.players[0] = replace(table.game.players[0], routes=(routes[1],))
        staged(table, pink=3)
        table.play(0, ClaimRoute(routes[0], Payment(Card.PINK, 3)))
        table.show()
        assert ("journey" in ears.heard) == (table.desk.toast.title == "Ticket completed!") == (mine == (0,))
    assert table.desk.tickets.standings[0].status is TicketStatus.DONE


def test_a_city_is_found_without_its_accents(staged):
    table = staged()
    press(table.screen, "f", "kobe")
    assert [entry.text for entry in table.desk.page(Finder).found] == ["København"]
    press(table.screen, Key.Key_Return)
    assert lit(table.desk, "city") == {table.board.city("kobenhavn")}


def test_a_line_of_the_log_points_at_the_board(staged):
    table = staged(red=2)
    (route,) = table.routes("wien", "zagrab")
    table.play(0, ClaimRoute(route, Payment(Card.RED, 2)))
    table.show()
    press(table.screen, "l")
    assert "Red claimed Wien" in table.desk.log.list.currentItem().text()
    assert lit(table.desk) == {route}


def test_a_hint_is_shown_but_not_played_and_can_be_switched_off(staged, qtbot):
    table = staged()
    click(table.desk.turn_bar.hint)
    qtbot.waitUntil(lambda: table.desk.toast.title.startswith("Hint: "))
    assert table.desk.toast.text == str(table.hint(0).result())
    assert table.played == []
    press(table.screen, Key.Key_Escape)
    table.change_room(options=replace(table.base.room.options, hints=False))
    table.show()
    press(table.screen, "h")
    assert not table.desk.turn_bar.hint.isVisible()
    assert not table.desk.toast.isVisible()


def test_typing_in_the_chat_makes_no_move(staged):
    table = staged(red=2)
    table.say("<b>hello</b>")
    Clicker(table.screen).click_route(table.routes("wien", "zagrab")[0])
    press(table.screen, "c", "1 d t", Key.Key_Return)
    assert [table.desk.chat.list.item(row).text() for row in range(2)] == ["Red: <b>hello</b>", "Red: 1 d t"]
    assert table.played == []


def test_a_spectator_sees_the_table_but_no_hand_and_cannot_move(staged):
    table = staged(StagedTable(mine=()).run_to_turn())
    desk = table.desk
    assert not any(each.isVisible() for each in (*desk.hand.stacks, desk.tickets, desk.turn_bar.hint))
    press(table.screen, "d1trsph")
    Clicker(table.screen).click_city(0)
    assert (table.played, desk.pages, desk.turn_bar.whose) == ([], [], "Red’s turn")


def test_every_control_has_a_name_for_screen_readers(staged):
    table = staged(red=3, blue=3)
    press(table.screen, "r", Key.Key_Return)
    table.play(0, DrawTickets())
    table.show()
    for kind in (QAbstractButton, QLineEdit, QListWidget):
        for control in table.desk.findChildren(kind):
            assert (
                control.accessibleName() or control.isHidden() or (kind is QAbstractButton and control.text())
            )
    assert table.desk.turn_bar.accessibleName() == "Your turn. Choose which tickets to keep"
    assert "Cars left: 45" in table.desk.players[1].accessibleName()
