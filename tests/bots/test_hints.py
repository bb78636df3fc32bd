"""A hint keeps to the player's plan, and its reason is true."""

from itertools import islice

import pytest
from msgspec.structs import replace

from tests.bots.tables import decisions, europe, position, route, ticket
from tests.engine.positions import BLACK, BLUE, GREEN, LOCO, ORANGE, PINK, RED, WHITE, YELLOW, pay
from ttr_qt.bots import Why, hint
from ttr_qt.bots.reasons import Reasons
from ttr_qt.engine import (
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    PayTunnel,
    Phase,
    Tunnel,
    legal_moves,
)
from ttr_qt.engine.needs import colors_lacking, helpful_cards
from ttr_qt.engine.paying import cost_to_plan
from ttr_qt.engine.plan import Jottings, make_plan

TO_WIEN = ("frankfurt-paris", "frankfurt-munchen", "munchen-wien")
GAP = route("frankfurt-munchen")
NO_PINK = (RED, WHITE, GREEN, YELLOW, BLACK)


def nearly_there(hand, mine=TO_WIEN[::2], **more):
    return replace(position(hand, tickets=["paris-wien"], mine=mine, **more), ticket_pile=0)


def told(view, jottings=Jottings()):  # noqa: B008
    advice = hint(view, [], jottings)
    assert advice.move in legal_moves(view)
    assert "{" not in str(advice)
    return advice.move, str(advice)


def test_a_card_is_taken_for_the_points_that_hang_on_a_route():
    view = nearly_there([], mine=TO_WIEN[:2], display=(RED, WHITE, ORANGE, YELLOW, BLACK))
    assert told(view) == (DrawFaceUp(2), "8 points hang on München – Wien: you need 3 more orange")


def test_a_planned_route_that_is_in_no_danger_waits_and_the_hint_says_so():
    start = {"mine": TO_WIEN[:1], "display": (*NO_PINK[1:], ORANGE), "cars": 45, "rival_cars": 25}
    move, reason = told(nearly_there([PINK] * 2, **start))
    assert move == DrawFaceUp(4)
    assert reason.endswith("You could claim Frankfurt – München now, but it is probably safe for a while")


def test_a_claim_names_the_ticket_that_it_finishes_and_warns_of_the_last_round():
    reason = "It finishes Paris – Wien, for 8 points. This move starts the last round"
    assert told(nearly_there([PINK] * 2, cars=3, rival_cars=3)) == (ClaimRoute(GAP, pay(PINK, PINK)), reason)


@pytest.mark.parametrize(
    ("phase", "why_not"),
    [(Phase.TURN, "would be your only card this turn"), (Phase.SECOND_CARD, "cannot be your second card")],
)
def test_a_draw_from_the_deck_says_why_not_the_locomotive_that_lies_face_up(phase, why_not):
    view = nearly_there([], mine=TO_WIEN[:1], display=(LOCO, *NO_PINK[1:2] * 4), cars=45, rival_cars=45)
    move, reason = told(replace(view, phase=phase))
    assert move == DrawBlind()
    assert reason.endswith(f"%. The face-up locomotive {why_not}")


def test_a_draw_from_the_deck_gives_the_chance_of_what_is_lacking():
    # Of the 104 cards unseen, 11 are pink and 14 are locomotives.
    reason = "No colour that you lack lies face up. The chance of drawing a card that you need is 24%"
    assert told(nearly_there([PINK], display=NO_PINK, cars=2)) == (DrawBlind(), reason)


def test_a_draw_from_the_deck_never_denies_the_cards_that_are_marked_as_needed():
    reasons = set()
    for _, view, history in islice(decisions(europe().board, ["easy", "easy"], seed=3), 60):
        plan = make_plan(view, Jottings())
        if marked := helpful_cards(view, plan) - {LOCO}:
            reasons.add(why := hint(view, history).why)
            named = any(colors_lacking(view, plan.routes)[card] for card in marked)
            assert why is not Why.DRAW_FOR_NEEDS and not (named and why is Why.DRAW_OVER_GRAY)
    assert Why.DRAW_OVER_GRAY in reasons


def test_a_route_that_is_struck_out_is_left_alone_and_one_that_is_added_is_claimed():
    view = nearly_there([PINK] * 2 + [BLUE] * 2, rival_cars=3, other=[RED] * 4)
    assert told(view)[0] == ClaimRoute(GAP, pay(PINK, PINK))
    assert getattr(told(view, Jottings(struck=(GAP,)))[0], "route", None) != GAP
    added = route("cadiz-lisboa")
    view = position([BLUE] * 2, display=NO_PINK, rival_cars=3, other=[RED] * 4)
    assert told(replace(view, ticket_pile=0), Jottings(added=(added,))) == (
        ClaimRoute(added, pay(BLUE, BLUE)),
        "You added it to your plan, and it scores 2 points",
    )


def test_a_route_that_is_struck_out_is_still_the_hint_if_it_is_the_only_move():
    view = position([RED], display=(), deck=[], cars=5)
    view = replace(view, ticket_pile=0, players=(replace(view.me, stations=(0, 1, 2)), view.players[1]))
    only = {move.route for move in legal_moves(view)}
    assert told(view, Jottings(struck=tuple(only)))[0].route in only


def test_a_plan_is_left_only_with_the_cause():
    view = position([], tickets=["paris-wien", "kyiv-sochi"], cars=9, rival_cars=45)
    assert told(view)[1].endswith(". Your routes take 16 cars and you have only 9, so some may have to go")
    view = position([], tickets=["paris-wien"], rival_cars=3, other=[RED] * 4)
    assert told(view)[1].split(". ")[-1].startswith("Your routes take about ")


def test_a_claim_that_finishes_a_ticket_by_another_way_costs_its_planned_routes_nothing():
    view = nearly_there([PINK] * 2, cars=20)
    jottings = Jottings(struck=(GAP,))
    plan, claim = make_plan(view, jottings), ClaimRoute(GAP, pay(PINK, PINK))
    assert cost_to_plan(view, plan, claim)
    assert Reasons(view, [], jottings, plan, None, following=True).remarks(claim) == []
    jottings = Jottings(added=(route("cadiz-lisboa"),))
    view = nearly_there([BLUE] * 2, cars=20)
    reasons = Reasons(view, [], jottings, make_plan(view, jottings), None, following=True)
    elsewhere = ClaimRoute(route("danzig-warszawa"), pay(BLUE, BLUE))
    assert reasons.remarks(elsewhere) == ["This uses 2 cards that the rest of your plan needs"]


def test_a_station_names_the_route_and_the_ticket():
    view = nearly_there([RED], theirs=TO_WIEN[1:2], last_turn=True)
    assert told(view)[1] == "It lends you Frankfurt – München, which finishes Paris – Wien, for 8 points"


def test_a_tunnel_is_paid_for_or_the_cards_lacking_are_counted():
    tunnel = Tunnel(route("venezia-zurich"), pay(GREEN, GREEN), (GREEN, LOCO, RED))
    rich, poor = (replace(position([GREEN] * n), phase=Phase.TUNNEL, tunnel=tunnel) for n in (2, 1))
    assert told(rich) == (PayTunnel(pay(GREEN, GREEN)), "It scores 2 points, and turning back loses the turn")
    assert told(poor) == (DeclineTunnel(), "You are 1 card short. The cards that you laid come back")


def test_a_ticket_that_is_already_joined_is_kept_for_no_more_cars():
    offer = tuple(map(ticket, ["angora-kharkov", "paris-wien", "kyiv-sochi"]))
    view = replace(position([], mine=TO_WIEN, cars=5), phase=Phase.TICKETS, offer=offer)
    assert told(view)[1] == "That is 8 more points for no more cars"


def test_a_planned_route_in_the_gap_of_a_rivals_line_is_claimed_at_once():
    theirs = ["amsterdam-frankfurt", "amsterdam-london", "munchen-venezia", "roma-venezia"]
    view = nearly_there([PINK] * 2, mine=TO_WIEN[:1], theirs=theirs, cars=40, rival_cars=35)
    assert told(view) == (
        ClaimRoute(GAP, pay(PINK, PINK)),
        "8 points hang on it, and a rival may take it first",
    )
