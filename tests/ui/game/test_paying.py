"""Choosing a colour and locomotives, and what the popups say of a tunnel or a station."""

from itertools import zip_longest

import pytest
from PySide6.QtWidgets import QLabel

from tests.ui.game.clicker import Clicker, Key, Typist, click, press
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import button, lit, toast
from ttr_qt.engine import (
    LOCOMOTIVE,
    Card,
    ClaimRoute,
    DrawBlind,
    Payment,
    PayTunnel,
    route_payments,
    station_payments,
)
from ttr_qt.ui.game.payment import PaymentPopup, SurchargePopup


def said(popup):
    return "\n".join(each.text() for each in popup.findChildren(QLabel) if each.isVisible())


def bound_for_wien(mine, theirs=()):
    """Seat 0 holds Paris – Wien and is to move, and nobody has any routes but these."""
    table = StagedTable(2).run_to_turn()
    table.give_tickets([table.ticket("paris", "wien")])
    for turn in zip_longest(mine, theirs):
        for seat, name in enumerate(turn):
            if name is None:
                table.play(seat, DrawBlind())
                table.play(seat, DrawBlind())
            else:
                route = table.routes(*name.split("-"))[0]
                table.give_hand(seat, locomotive=(length := table.board.routes[route].length))
                table.play(seat, ClaimRoute(route, Payment(None, 0, length)))
    return table.run_to_turn()


@pytest.mark.parametrize(
    ("player", "place"),
    [
        (Typist, ("wien", "zagrab")),
        (Clicker, ("berlin", "wien")),
        (Typist, ("athina", "smyrna")),
        (Clicker, "wien"),
    ],
)
def test_every_legal_payment_can_be_reached_from_the_last(staged, player, place):
    table = staged(red=2, blue=1, green=3, locomotive=3)
    screen, view = table.screen, table.game.view(0)
    if place == "wien":
        Clicker(screen).click_city(table.board.city(place))
        payments = station_payments(view)
    else:
        Clicker(screen).click_route(route := table.routes(*place)[0])
        payments = route_payments(view, route)
    assert len(payments) > 3
    for payment in reversed(payments):
        player(screen).choose_payment(screen.popup(PaymentPopup).ways, payment)
        assert [card for stack in screen.hand.stacks for card in [stack.card] * stack.spending] == [*payment]
    assert table.played == []


def test_the_hand_picks_the_colour_and_its_locomotives_go_round(staged):
    table = staged(red=2, blue=3, locomotive=2)
    screen, (route,) = table.screen, table.routes("wien", "zagrab")
    Clicker(screen).click_route(route)
    ways, chosen = screen.popup(PaymentPopup).ways, []
    for card in (Card.BLUE, LOCOMOTIVE, LOCOMOTIVE, LOCOMOTIVE, Card.PINK):
        click(screen.hand.stacks[card])
        chosen.append(str(ways.chosen.payment))
    assert chosen == ["blue 2 0", "blue 1 1", "none 0 2", "blue 2 0", "blue 2 0"]
    assert toast(screen) == "You cannot pay for this with those cards"
    click(next(each for each in ways.swatches if each.color is Card.RED))
    click(ways.more)
    press(screen, Key.Key_Return)
    assert table.played == [ClaimRoute(route, Payment(Card.RED, 1, 1))]


def test_with_one_way_to_pay_there_is_nothing_to_choose(staged):
    table = staged(green=3, red=4)
    Clicker(table.screen).click_route(*table.routes("berlin", "wien"))
    assert not table.screen.popup(PaymentPopup).ways.isVisible()


@pytest.mark.parametrize("aids", [True, False])
def test_the_payment_offered_spares_the_plan_and_another_is_remarked_on(staged, preferences, aids):
    preferences.change(aids=aids)
    table = staged(bound_for_wien(["frankfurt-paris", "munchen-wien"]), pink=2, blue=3)
    Clicker(table.screen).click_route(*table.routes("wien", "zagrab"))
    popup = table.screen.popup(PaymentPopup)
    assert popup.ways.chosen.payment.color is (Card.BLUE if aids else Card.PINK)
    assert "plan" not in said(popup)
    before = popup.yes.geometry()
    click(table.screen.hand.stacks[Card.PINK])
    assert ("Your plan needs 2 of these elsewhere" in said(popup)) == aids
    assert popup.yes.geometry() == before


def test_the_colour_chooses_the_track_of_a_double_route(staged):
    table = staged(red=2, yellow=2)
    screen, tracks = table.screen, table.routes("bruxelles", "paris")
    Clicker(screen).click_route(tracks[0])
    for track in tracks:
        click(screen.hand.stacks[table.board.routes[track].color])
        assert lit(screen) == {track}
    press(screen, Key.Key_Return)
    assert table.played[0].route == tracks[-1]


def test_a_tunnels_chance_follows_the_payment_and_its_surcharge_is_paid_from_the_hand(staged):
    table = staged(red=4, blue=2, locomotive=1)
    screen, chances = table.screen, []
    Clicker(screen).click_route(*table.routes("angora", "constantinople"))
    for card in (Card.BLUE, Card.RED):
        click(screen.hand.stacks[card])
        chances.append(int(said(screen.popup(PaymentPopup)).split("% chance of getting")[0].split()[-1]))
    assert 50 < chances[0] < chances[1] == 100
    table.stack_deck(red=1, white=2)
    press(screen, Key.Key_Return)
    table.show()
    assert screen.hand.stacks[screen.popup(SurchargePopup).ways.chosen.payment.color].spending == 1
    click(screen.hand.stacks[LOCOMOTIVE])
    press(screen, Key.Key_Return)
    assert table.played[-1] == PayTunnel(Payment(None, 0, 1))


@pytest.mark.parametrize(
    ("mine", "gain"),
    [
        (["frankfurt-paris", "munchen-wien"], "That finishes Paris – Wien, for 8 points."),
        (["frankfurt-paris"], "You would need 3 cars fewer, and Paris – Wien would be nearer."),
    ],
)
def test_a_station_names_and_lights_the_route_that_it_would_lend_and_does_not_cover_it(staged, mine, gain):
    table = staged(bound_for_wien(mine, ["frankfurt-munchen"]), red=1)
    screen, (lent,) = table.screen, table.routes("frankfurt", "munchen")
    Clicker(screen).click_city(table.board.city("frankfurt"))
    popup = screen.popup(PaymentPopup)
    assert f"It would lend you Frankfurt – München.\n{gain}" in said(popup)
    assert lit(screen) == {lent}
    ends = (screen.board.city_point(table.board.city(each)) for each in ("frankfurt", "munchen"))
    assert not any(popup.geometry().contains(screen.on_board(each)) for each in ends)
    assert not popup.geometry().intersects(screen.hand.geometry())


def test_a_station_that_would_not_help_is_warned_of(staged):
    table = staged(bound_for_wien([], ["brest-dieppe"]), red=1)
    Clicker(table.screen).click_city(table.board.city("brest"))
    assert "It would help none of your tickets" in said(table.screen.popup(PaymentPopup))
    assert button(table.screen, "Build anyway")
    assert lit(table.screen) == set()
