import pytest

from tests.bots.tables import position, route
from tests.engine.positions import BLUE, GREEN, LOCO, RED, YELLOW, pay
from ttr_qt.engine import ClaimRoute, route_payments
from ttr_qt.engine.paying import cost_to_plan, ways_to_build, ways_to_claim
from ttr_qt.engine.plan import Jottings, make_plan

GRAY, GRAY_TUNNEL, FERRY = route("wien-zagrab"), route("angora-constantinople"), route("amsterdam-london")
THREE_GREEN, TWO_YELLOW = route("berlin-wien"), route("munchen-zurich")


def planning(hand, *routes):
    view = position(hand)
    return view, make_plan(view, Jottings(added=routes))


def test_without_a_plan_the_ways_are_the_thriftiest_first():
    view = position([GREEN] * 2 + [BLUE] * 3 + [LOCO] * 2)
    assert [way.payment for way in ways_to_claim(view, None, GRAY)] == route_payments(view, GRAY)


@pytest.mark.parametrize(
    ("hand", "planned", "best"),
    [
        ([GREEN] * 2 + [BLUE] * 3, [], pay(GREEN, GREEN)),
        ([GREEN] * 2 + [BLUE] * 3, [THREE_GREEN], pay(BLUE, BLUE)),
        ([GREEN] * 2 + [BLUE] * 3 + [LOCO] * 3, [THREE_GREEN], pay(BLUE, BLUE)),
        ([GREEN] * 5 + [BLUE, LOCO], [THREE_GREEN], pay(GREEN, GREEN)),
        ([GREEN] * 2 + [BLUE, LOCO], [THREE_GREEN], pay(BLUE, LOCO)),
        ([GREEN] * 2 + [BLUE, LOCO, LOCO], [THREE_GREEN, FERRY], pay(BLUE, LOCO)),
        ([GREEN] * 3 + [LOCO] * 2, [THREE_GREEN, FERRY], pay(GREEN, GREEN)),
    ],
)
def test_the_best_way_spares_the_plan_and_then_the_locomotives(hand, planned, best):
    view, plan = planning(hand, *planned)
    ways = ways_to_claim(view, plan, GRAY)
    assert ways[0] == ClaimRoute(GRAY, best)
    assert sorted(map(str, route_payments(view, GRAY))) == sorted(str(way.payment) for way in ways)


def test_a_station_spares_the_plan():
    view, plan = planning([GREEN, BLUE, BLUE], THREE_GREEN)
    assert [way.payment for way in ways_to_build(view, plan, 0)] == [pay(BLUE), pay(GREEN)]


def test_a_card_that_is_named_comes_before_the_plan():
    view, plan = planning([GREEN] * 2 + [BLUE] * 3 + [LOCO], THREE_GREEN)
    assert ways_to_claim(view, plan, GRAY, GREEN)[0].payment == pay(GREEN, GREEN)
    assert ways_to_claim(view, plan, GRAY, LOCO)[0].payment == pay(BLUE, LOCO)


def test_a_tunnel_is_tried_in_the_spare_colour_with_most_behind_it():
    view, plan = planning([RED] * 2 + [BLUE] * 4)
    assert ways_to_claim(view, plan, GRAY_TUNNEL)[0].payment == pay(BLUE, BLUE)


def test_of_a_double_route_the_track_named_is_left_only_to_spare_the_plan():
    hand, double = [RED] * 2 + [YELLOW] * 2, route("bruxelles-paris")
    board = position(hand).board
    tracks = {board.routes[each].color: each for each in board.parallels[double]}
    for named in (RED, YELLOW):
        assert ways_to_claim(*planning(hand), tracks[named])[0].route == tracks[named]
        assert ways_to_claim(*planning(hand, TWO_YELLOW), tracks[named])[0].route == tracks[RED]


def test_a_setback_counts_only_cards_that_are_needed_elsewhere():
    view, plan = planning([GREEN] * 4 + [BLUE] * 2, THREE_GREEN)
    assert [cost_to_plan(view, plan, way) for way in ways_to_claim(view, plan, GRAY)] == [0, 1]
    assert cost_to_plan(view, plan, ClaimRoute(THREE_GREEN, pay(GREEN, GREEN, GREEN))) == 0
