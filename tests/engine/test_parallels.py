"""Three tracks between two cities, of which one is longer."""

from dataclasses import replace

import pytest

from tests.engine.positions import BLUE, BOARD, GREEN, RED, YELLOW, arranged, claim, give, pay, refused
from ttr_qt.engine import ClaimRoute, Route, Ticket
from ttr_qt.engine.needs import needs_of, worth_claiming
from ttr_qt.engine.paying import ways_to_claim
from ttr_qt.engine.plan import BLANK, Jottings, Setback, make_plan, setback, toggled

TRIPLE = replace(
    BOARD,
    routes=(Route(0, 1, 4, GREEN), Route(0, 1, 2, RED), Route(1, 0, 2, BLUE), Route(1, 2, 1, YELLOW)),
    tickets=(Ticket(0, 2, 9), *BOARD.tickets),
)
LONG, SHORT, ALSO_SHORT, ONWARD = range(4)
PRICES = {LONG: [GREEN] * 4, SHORT: [RED] * 2, ALSO_SHORT: [BLUE] * 2}


def after(*tracks, players=4, hand=()):
    """Seat 0 has a ticket along the tracks, and each of these has gone to another seat."""
    game = arranged(board=TRIPLE, players=players)
    game.tickets[0], game.turn, game.waiting_for = (0,), 1, (1,)
    for track in tracks:
        claim(game, track, *PRICES[track])
    give(game, 0, hand)
    game.turn, game.waiting_for = 0, (0,)
    return game


def claiming(track):
    return ClaimRoute(track, pay(*PRICES[track]))


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("track", [LONG, ALSO_SHORT])
def test_at_a_small_table_one_track_closes_the_rest(players, track):
    game = after(SHORT, players=players, hand=PRICES[track])
    assert "only one track between two cities" in refused(game, claiming(track))


def test_at_a_large_table_three_players_may_have_one_each():
    game = after(SHORT, ALSO_SHORT)
    claim(game, LONG, *PRICES[LONG])
    assert [player.routes for player in game.players] == [(LONG,), (SHORT,), (ALSO_SHORT,), ()]


@pytest.mark.parametrize("track", [LONG, SHORT])
def test_nobody_owns_two(track):
    game = after(ALSO_SHORT, hand=PRICES[track])
    give(game, 1, PRICES[track])
    game.turn, game.waiting_for = 1, (1,)
    assert "You own another of the tracks" in refused(game, claiming(track))


def test_the_plan_takes_a_short_track_whatever_the_hand_suits():
    view = after(hand=[*PRICES[LONG], BLUE]).view(0)
    plan = make_plan(view)
    assert plan.cars == 3 and [plan.includes(each) for each in PRICES] == [False, True, True]
    needs = needs_of(view, plan.routes)
    assert (needs.tracks, needs.cards) == ((ALSO_SHORT, ONWARD), 2)
    assert worth_claiming(view, plan) == []
    assert plan.without(LONG) == (ONWARD,)


def test_a_track_is_paid_for_as_itself_or_as_one_as_long():
    view = after(hand=[GREEN] * 4 + [BLUE] * 2).view(0)
    assert ways_to_claim(view, make_plan(view), SHORT) == [claiming(ALSO_SHORT)]
    assert ways_to_claim(view, make_plan(view), LONG) == [claiming(LONG)]


def test_the_long_track_can_be_put_in_the_plan_by_hand_and_taken_out_again():
    view = after(hand=PRICES[LONG]).view(0)
    jottings = toggled(BLANK, make_plan(view), LONG)
    plan = make_plan(view, jottings)
    assert (plan.routes, plan.cars, worth_claiming(view, plan)) == ((LONG, ONWARD), 5, [LONG])
    assert toggled(jottings, plan, LONG) == BLANK


def test_an_added_track_that_is_lost_gives_way_to_the_shortest_that_is_left():
    added = Jottings(added=(SHORT,))
    assert make_plan(after(SHORT).view(0), added).routes == (ALSO_SHORT, ONWARD)
    assert make_plan(after(SHORT, ALSO_SHORT).view(0), added).routes == (LONG, ONWARD)


def test_to_be_left_with_the_long_track_is_a_setback():
    one_gone, both_gone = after(SHORT).view(0), after(SHORT, ALSO_SHORT).view(0)
    assert setback(one_gone, (SHORT, ONWARD), make_plan(one_gone)) is None
    assert setback(both_gone, (SHORT, ONWARD), make_plan(both_gone)) == Setback((SHORT, ALSO_SHORT), 2)
