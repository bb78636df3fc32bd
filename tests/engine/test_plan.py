import pytest
from msgspec.structs import replace

from tests.engine.graphs import board_of
from tests.engine.networks import cars_of, position, random_position
from ttr_qt.engine import CARDS, Card, Loan, Payment, Phase, cheapest_network, route_payments
from ttr_qt.engine.needs import helpful_cards, needs_of, worth_claiming
from ttr_qt.engine.paying import cost_to_plan, ways_to_claim
from ttr_qt.engine.plan import Jottings, Setback, make_plan, setback, toggled
from ttr_qt.storage.maps import load_map

# From city 0 to city 2: over city 1 in 3 cars, or over city 3 in 7. City 4 is a dead end.
BOARD = board_of([(0, 1, 1), (1, 2, 2), (0, 3, 3), (3, 2, 4), (2, 4, 2)], [(0, 2, 5), (0, 4, 9)])
EUROPE = load_map("europe").board


def route(a, b, color=None):
    tracks = EUROPE.between(EUROPE.city(a), EUROPE.city(b))
    return next(each for each in tracks if color in (None, EUROPE.routes[each].color))


def holding(view=None, **counts):
    return replace(view or position(EUROPE, []), hand=tuple(counts.get(str(card), 0) for card in CARDS))


def short(needs):
    return {str(card): count for card, count in zip(CARDS, needs.short, strict=True) if count}


def test_a_plan_left_alone_is_the_cheapest_network():
    for view in (random_position(EUROPE, seed, 3) for seed in range(10)):
        assert make_plan(view).routes == cheapest_network(view)


def test_it_knows_which_tickets_hang_on_each_route():
    plan = make_plan(position(BOARD, [0]), offered=[1])
    assert (plan.routes, plan.cars, plan.points_on(1), plan.points_on(4)) == ((0, 1, 4), 5, 14, 9)


def test_it_goes_round_a_struck_route_and_makes_use_of_an_added_one():
    view = position(BOARD, [0])
    assert make_plan(view, Jottings(struck=(1,))).routes == (2, 3)
    assert make_plan(view, Jottings(added=(4,))).routes == (0, 1, 4)
    assert make_plan(view, Jottings(added=(2, 3))).routes == (2, 3)
    assert make_plan(view, Jottings(struck=(1, 3))).left_out == (0,)


@pytest.mark.parametrize("clicked", [1, 4])
def test_a_second_click_undoes_the_first(clicked):
    view = position(BOARD, [0])
    once = toggled(Jottings(), plan := make_plan(view), clicked)
    changed = make_plan(view, once)
    assert changed.includes(clicked) != plan.includes(clicked)
    assert make_plan(view, toggled(once, changed, clicked)) == plan


def test_striking_one_track_of_a_double_route_strikes_both():
    view = position(board_of([(0, 1), (0, 1)], [(0, 1, 5)]), [0])
    assert make_plan(view, Jottings(struck=(1,))).routes == ()


def test_it_leaves_the_plan_last_seen_only_for_a_cheaper_one():
    square = position(board_of([(0, 1), (1, 2), (0, 3), (3, 2)], [(0, 2, 5)]), [0])
    for routes in (0, 1), (2, 3):
        assert make_plan(square, Jottings(routes=routes)).routes == routes
    assert make_plan(position(BOARD, [0]), Jottings(routes=(2, 3))).routes == (0, 1)


def test_it_names_what_its_stations_lend():
    plan = make_plan(position(BOARD, [0], rival=[1], stations=[2]))
    assert (plan.routes, plan.loans, plan.paths) == ((0,), (Loan(2, 1),), {0: (0, 1)})


@pytest.mark.parametrize(
    ("claimed", "news"),
    [
        ({"rival": [4]}, None),
        ({"mine": [1]}, None),
        ({"rival": [1]}, Setback((1,), 4)),
        ({"rival": [1], "mine": [0]}, Setback((1,), 5)),
        ({"rival": [1, 3]}, Setback((1,), -3, (0,))),
    ],
)
def test_a_setback_is_a_rivals_claim_on_the_plan(claimed, news):
    view = position(BOARD, [0], **claimed)
    assert setback(view, (0, 1), make_plan(view)) == news


def test_jottings_from_a_damaged_file_name_only_routes_that_exist():
    assert Jottings((1, 99), (-1,), (4, 5)).on(BOARD) == Jottings((1,), (), (4,))


def test_needs_count_colours_and_the_locomotives_of_ferries():
    routes = route("berlin", "wien"), route("amsterdam", "london")
    assert short(needs := needs_of(holding(locomotive=1), routes)) == {"green": 3, "locomotive": 1}
    assert needs.cards == 4
    assert needs_of(holding(green=2, locomotive=3), routes).cards == 0


def test_a_gray_route_takes_spare_cards_and_not_those_that_another_needs():
    routes = route("berlin", "wien"), route("paris", "marseille")
    assert short(needs_of(holding(green=3, red=3), routes)) == {"red": 1}
    needs = needs_of(holding(green=3, red=1), routes)
    assert (short(needs), needs.sets) == ({}, (3,))


@pytest.mark.parametrize("color", [Card.WHITE, Card.ORANGE])
def test_of_a_double_route_the_track_that_suits_the_hand_is_needed(color):
    needs = needs_of(holding(**{str(color): 2}), [route("paris", "frankfurt")])
    assert (short(needs), needs.tracks) == ({str(color): 1}, (route("paris", "frankfurt", color),))


def test_one_route_needs_nothing_exactly_when_it_can_be_paid_for():
    for counts in {"red": 2, "blue": 4}, {"green": 3, "locomotive": 1}, {"white": 1, "locomotive": 2}:
        view = holding(**counts)
        for each, tracks in enumerate(EUROPE.parallels):
            payable = any(route_payments(view, track) for track in tracks)
            assert (needs_of(view, [each]).cards == 0) == payable


def test_a_route_is_not_worth_claiming_with_cards_that_the_plan_needs_elsewhere():
    green, gray, ferry = route("berlin", "wien"), route("wien", "zagrab"), route("amsterdam", "london")
    for hand, worth in [
        ({"green": 3}, [green]),
        ({"green": 3, "red": 2}, [green, gray]),
        ({"green": 2, "locomotive": 2}, [ferry]),
    ]:
        view = holding(**hand)
        assert set(worth_claiming(view, make_plan(view, Jottings(added=(green, gray, ferry))))) == set(worth)


def test_a_gray_tunnel_is_paid_in_a_colour_that_no_other_route_insists_on():
    tunnel, view = route("sarajevo", "sofia"), holding(black=4, yellow=2, locomotive=2)
    plan = make_plan(
        view, Jottings(added=(route("edinburgh", "london"), tunnel, route("danzig", "warszawa")))
    )
    costs = {way.payment: cost_to_plan(view, plan, way) for way in ways_to_claim(view, plan, tunnel)}
    assert next(iter(costs.items())) == (Payment(Card.YELLOW, 2), 0) and costs[Payment(Card.BLACK, 2)] == 2


def test_cards_for_a_gray_route_are_marked_only_when_no_named_colour_lies_face_up():
    view = holding(yellow=1)
    plan = make_plan(view, Jottings(added=(route("berlin", "wien"), route("paris", "marseille"))))
    for shown, helpful in (Card.GREEN, Card.GREEN), (Card.LOCOMOTIVE, Card.YELLOW):
        assert helpful_cards(replace(view, display=(shown, Card.YELLOW, Card.RED)), plan) == {helpful}


def test_a_locomotive_is_marked_beside_cards_for_a_gray_route_but_never_as_a_second_card():
    view = replace(holding(yellow=1), display=(Card.LOCOMOTIVE, Card.YELLOW, Card.RED))
    plan = make_plan(view, Jottings(added=(route("palermo", "roma"),)))
    assert helpful_cards(view, plan) == {Card.LOCOMOTIVE, Card.YELLOW}
    assert helpful_cards(replace(view, phase=Phase.SECOND_CARD), plan) == {Card.YELLOW}


def test_on_a_last_turn_a_ticket_to_finish_outweighs_a_longer_route():
    view = replace(holding(position(BOARD, [0], mine=[0]), locomotive=4), final_turns=2)
    assert worth_claiming(view, make_plan(view)) == [1]
    aside = replace(holding(position(BOARD, [0], mine=[2]), locomotive=4), final_turns=2)
    assert (make_plan(aside).routes, worth_claiming(aside, make_plan(aside))) == ((0, 1), [3])
    done = holding(position(BOARD, [0], mine=[0, 1]), locomotive=4)
    assert cars_of(BOARD, worth_claiming(done, make_plan(done))) == 4
