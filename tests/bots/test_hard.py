"""Positions with one clearly right move."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.bots.tables import europe, position, route, ticket
from tests.engine.positions import BLACK, BLUE, GREEN, LOCO, PINK, RED, WHITE, YELLOW
from ttr_qt.bots import Why, hint
from ttr_qt.bots.chart import chart_of, trail_length
from ttr_qt.bots.prospects import expected_gain
from ttr_qt.bots.rivals import Outlook, turns_left
from ttr_qt.engine import BuildStation, ClaimRoute, DrawFaceUp, KeepTickets, Phase
from ttr_qt.engine.longest import longest_path

TO_WIEN = ("frankfurt-paris", "frankfurt-munchen", "munchen-wien")


def test_the_last_turn_goes_to_a_ticket_before_a_longer_route():
    view = position([PINK] * 2 + [RED] * 4, tickets=["paris-wien"], mine=TO_WIEN[::2], last_turn=True)
    assert hint(view, []).move.route == route("frankfurt-munchen")


def test_the_last_turn_saves_a_ticket_with_a_station():
    view = position([RED] * 2, tickets=["paris-wien"], mine=TO_WIEN[::2], theirs=TO_WIEN[1:2], last_turn=True)
    advice = hint(view, [])
    assert isinstance(advice.move, BuildStation)
    assert view.board.cities[advice.move.city].name in ("Frankfurt", "München")


def test_a_gap_in_a_ticket_is_closed_when_the_end_is_near():
    view = position([PINK] * 2, tickets=["paris-wien"], mine=TO_WIEN[::2], rival_cars=3, other=[RED] * 4)
    assert hint(view, []).move.route == route("frankfurt-munchen")


def test_a_cut_line_is_laid_another_way():
    mine, theirs = ["amsterdam-frankfurt", "berlin-wien"], ["berlin-frankfurt"]
    view = position(
        [GREEN] * 2 + [BLUE] * 2,
        tickets=["london-wien"],
        mine=[*mine, "amsterdam-london"],
        theirs=theirs,
        cars=4,
    )
    assert hint(view, []).move.route in (route("essen-frankfurt"), route("berlin-essen"))


def test_the_one_card_lacking_is_taken_face_up():
    display = (RED, WHITE, PINK, YELLOW, BLACK)
    view = position([PINK], tickets=["paris-wien"], mine=TO_WIEN[::2], cars=2, display=display)
    advice = hint(view, [])
    assert advice.move == DrawFaceUp(2)
    assert str(advice) == "8 points hang on Frankfurt – München: you need 1 more pink"


def test_of_three_tickets_the_one_already_joined_is_kept():
    offer = tuple(map(ticket, ["angora-kharkov", "paris-wien", "kyiv-sochi"]))
    view = replace(position([], mine=TO_WIEN, cars=5), phase=Phase.TICKETS, offer=offer)
    assert hint(view, []).move == KeepTickets(offer[1:2])


SPLIT_LINE = (
    "cadiz-madrid",
    "madrid-pamplona",
    "pamplona-paris",
    "frankfurt-paris",
    "essen-kobenhavn",
    "kobenhavn-stockholm",
    "petrograd-stockholm",
)


def test_the_gap_in_a_rivals_line_is_the_route_it_wants_most():
    view = position([], theirs=SPLIT_LINE)
    wanted = Outlook(chart_of(view.board), view, watchful=True).wanted
    assert wanted.index(max(wanted)) == route("essen-frankfurt")


def test_a_rivals_ticket_is_inferred_from_its_routes():
    view = position(
        [],
        theirs=(
            "cadiz-madrid",
            "madrid-pamplona",
            "pamplona-paris",
            "frankfurt-paris",
            "essen-frankfurt",
            "essen-kobenhavn",
        ),
    )
    seen, unseen = (Outlook(chart_of(view.board), view, watchful=each).wanted for each in (True, False))
    assert seen[route("kobenhavn-stockholm")] > 0.5 > unseen[route("kobenhavn-stockholm")]


def test_a_rival_is_blocked_when_it_costs_little_and_harms_much():
    theirs = ("frankfurt-paris", "essen-frankfurt", "essen-kobenhavn", "petrograd-stockholm")
    view = position([WHITE] * 3, theirs=theirs, cars=10, rival_cars=5, other=[RED] * 6)
    advice = hint(view, [])
    assert isinstance(advice.move, ClaimRoute)
    assert (advice.move.route, advice.why) == (route("kobenhavn-stockholm"), Why.CLAIM_TO_BLOCK)


def test_a_rival_with_cards_in_hand_is_nearer_the_end():
    assert turns_left(position([], other=[LOCO] * 10 + [RED] * 10)) < turns_left(position([])) - 8


def test_a_draw_of_bad_tickets_costs_the_least_bad():
    assert expected_gain(position([]), [-5, -7, -9]) == pytest.approx(-5)
    assert expected_gain(position([]), [4, 6, -9]) == pytest.approx(10)


def test_the_quick_longest_path_agrees_with_the_exact_one():
    board, rng = europe().board, Random(0)
    chart = chart_of(board)
    for _ in range(200):
        routes = rng.sample(range(len(board.routes)), 16)
        assert trail_length(chart, chart.links(routes)) == chart.cars(longest_path(board, routes))
