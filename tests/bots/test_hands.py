"""What the watchful bots make of the cards that their rivals take face up."""

from random import Random

import pytest

from tests.bots.tables import decisions, europe, position, route
from tests.engine.positions import BLUE, LOCO, RED, WHITE
from ttr_qt.bots.chart import chart_of
from ttr_qt.bots.hands import KnownHand, rival_hands
from ttr_qt.bots.rivals import Outlook
from ttr_qt.engine import CARDS, Phase, events


def taken(*cards):
    return [events.CardTaken(1, 0, card) for card in cards]


def outlook(view, history):
    return Outlook(chart_of(view.board), view, history, watchful=True)


def test_cards_taken_face_up_tell_what_a_rival_can_pay_for():
    cards = [BLUE] * 3 + [LOCO]
    view = position([], other=cards)
    hand = rival_hands(view, taken(*cards))[1]
    names = ("petrograd-wilno", "palermo-roma", "riga-wilno", "erzurum-sevastopol")
    assert [hand.can_pay(view.board.routes[route(name)]) for name in names] == [1, 1, 0, 0]


def test_a_rival_wants_routes_of_the_colour_that_it_collects():
    view = position([], other=[BLUE] * 4)
    seen, unseen = outlook(view, taken(*[BLUE] * 4)).wanted, outlook(view, []).wanted
    assert seen[route("petrograd-wilno")] > 1.5 * unseen[route("petrograd-wilno")]
    assert seen[route("riga-wilno")] <= unseen[route("riga-wilno")]


def test_the_end_is_nearer_if_a_rival_holds_the_cards_for_its_last_route():
    def turns_left(*cards):
        return outlook(position([], other=cards, rival_cars=6), taken(*cards)).turns_left

    assert turns_left(BLUE, BLUE, BLUE, BLUE) < turns_left(BLUE, BLUE, RED, WHITE) - 0.5


def test_what_is_read_as_certain_is_true_in_play():
    board, certain = europe().board, []
    for game, view, history in decisions(board, ["easy"] * 3, seed=1):
        if view.phase is Phase.TURN and view.moves % 4 == 0:
            for seat, hand in rival_hands(view, history).items():
                payable = board.payable(tuple(game.hands[seat]), 45)
                chances = enumerate(round(hand.can_pay(each), 9) for each in board.routes)
                certain += [(chance, payable >> index & 1) for index, chance in chances if chance in (0, 1)]
    assert set(certain) == {(0, 0), (1, 1)}


def test_the_chances_of_paying_agree_with_dealing_the_hidden_cards():
    board, rng = europe().board, Random(0)
    hand = KnownHand(shown=(2, 0, 1, 0, 0, 0, 0, 0, 0), hidden=12, pool=(8, 9, 4, 10, 7, 12, 3, 9, 8))
    deals = [rng.sample(CARDS, hand.hidden, counts=hand.pool) for _ in range(1500)]
    payable = [board.payable(tuple(hand.shown[c] + deal.count(c) for c in CARDS), 45) for deal in deals]
    for index, each in enumerate(board.routes):
        share = sum(routes >> index & 1 for routes in payable) / len(deals)
        assert hand.can_pay(each) == pytest.approx(share, abs=0.1)
