"""Each level has the habit that it is known for."""

from dataclasses import replace as replace_field
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from tests.atlas.samples import generated
from tests.bots.habits import watch
from tests.bots.tables import europe, position, route, ticket
from tests.engine.positions import BLACK, BLUE, GREEN, LOCO, PINK, RED, WHITE, YELLOW, counted
from ttr_qt.atlas import parse_map
from ttr_qt.bots import hint, make_bot
from ttr_qt.bots.prospects import coming_tickets
from ttr_qt.engine import ClaimRoute, DrawBlind, DrawFaceUp, Terms, events

STYLES = ("casual", "collector", "builder", "blocker", "normal")


@cache
def seen():
    """For each level, its habits in a few games."""
    tables = [STYLES, STYLES[1:4], STYLES[3:0:-1], ("gentle", "easy"), ("easy", "gentle")]
    seats = [seat for seed, levels in enumerate(tables) for seat in watch(europe().board, levels, seed)]
    return {level: [seat for seat in seats if seat.level == level] for level in ("gentle", "easy", *STYLES)}


def total(level, habit):
    return sum(getattr(seat, habit) for seat in seen()[level])


def move_of(level, view, history=()):
    return make_bot(level, Random(0)).choose(view, history)


def test_the_levels_below_hard_build_as_they_go():
    for seats in seen().values():
        assert all(seat.first_claim <= 8 and seat.largest_hand <= 26 for seat in seats)


def test_the_collector_draws_tickets_in_mid_game_and_the_builder_never():
    assert all(seat.ticket_draws for seat in seen()["collector"])
    assert not total("builder", "ticket_draws")


def test_the_builder_keeps_to_one_line():
    assert 2 * total("builder", "loose_claims") < total("blocker", "loose_claims")


def test_gentle_claims_fewer_long_routes_than_easy():
    assert total("gentle", "long_routes") < total("easy", "long_routes")


GAP = route("essen-frankfurt")
AROUND_THE_GAP = ("pamplona-paris", "frankfurt-paris", "essen-kobenhavn", "kobenhavn-stockholm")


def test_the_blocker_takes_the_gap_in_a_rivals_line_and_the_friendly_levels_leave_it():
    view = position([GREEN] * 2, tickets=["kyiv-sochi"], theirs=AROUND_THE_GAP, cars=40, rival_cars=32)
    taken = {level: getattr(move_of(level, view), "route", None) == GAP for level in ("gentle", *STYLES[:4])}
    assert [level for level in taken if taken[level]] == ["blocker"]


def test_gentle_goes_round_a_gap_that_lies_on_its_own_way():
    mine, theirs = ("frankfurt-paris", "munchen-wien"), ("essen-frankfurt", "munchen-venezia")
    view, gap = (
        position([PINK] * 2, tickets=["paris-wien"], mine=mine, theirs=theirs),
        route("frankfurt-munchen"),
    )
    assert move_of("easy", view).route == gap
    assert getattr(move_of("gentle", view), "route", None) != gap


def test_gentle_takes_its_time_only_while_it_leads():
    view = position([PINK] * 2, tickets=["paris-wien"], mine=("frankfurt-paris", "munchen-wien"))
    assert move_of("gentle", view).route == route("frankfurt-munchen")
    ahead = replace(view, players=(replace(view.me, points=20), view.players[1]))
    assert isinstance(move_of("gentle", ahead), DrawBlind | DrawFaceUp)


def test_gentle_forgets_its_tickets_while_it_is_far_ahead():
    def takes_the_card_that_it_needs(points):
        view = position([], tickets=["paris-wien"], mine=mine, display=(RED, PINK, RED, RED, RED))
        view = replace(view, players=(replace(view.me, points=points), view.players[1]))
        return move_of("gentle", view) == DrawFaceUp(1)

    mine = "frankfurt-paris", "munchen-wien"
    assert takes_the_card_that_it_needs(8) and not takes_the_card_that_it_needs(30)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_tunnel_that_the_known_deck_dooms_is_not_entered(level):
    view = position(
        [GREEN] * 2,
        tickets=["brindisi-zurich"],
        mine=("roma-venezia", "brindisi-roma"),
        theirs=("munchen-zurich", "venezia-zagrab"),
        display=(RED, WHITE, BLUE, YELLOW, BLACK),
        cars=2,
        rival_cars=3,
        deck=[RED] * 6,
    )
    view = replace(view, ticket_pile=0)
    clear, doomed = ([events.Reshuffled(tuple(counted([card] * 6)))] for card in (RED, LOCO))
    assert move_of(level, view, clear).route == route("venezia-zurich")
    assert not isinstance(move_of(level, view, doomed), ClaimRoute)


def test_refused_tickets_are_expected_when_the_pile_comes_round():
    kept, *refused = offer = tuple(map(ticket, ["paris-wien", "angora-kharkov", "kyiv-sochi"]))
    history = [events.TurnStarted(0), events.TicketsDrawn(0, 3, offer), events.TicketsKept(0, 1, (kept,))]
    view = position([], tickets=["paris-wien"])
    assert set(coming_tickets(view, history)).isdisjoint(offer)
    assert coming_tickets(replace(view, ticket_pile=2), history) == refused


@pytest.mark.long
def test_among_many_short_tickets_normal_builds_before_it_draws_more_and_finishes_them():
    terms = Terms(opening_long=0, opening_regular=5, draw_tickets=4)
    board = replace_field(parse_map(generated(24)).board, terms=terms)
    seats = [seat for seed in range(2) for seat in watch(board, ("normal", "normal"), seed)]
    assert all(seat.first_claim <= 8 for seat in seats)
    assert sum(len(seat.score.failed) for seat in seats) < 0.15 * sum(seat.tickets for seat in seats)


def test_a_hint_builds_once_the_hand_is_full_though_the_plan_is_given_up():
    hand = [RED, WHITE, BLUE, YELLOW, BLACK] * 5
    view = position(hand, tickets=["paris-wien", "kyiv-sochi"], cars=12, rival_cars=45)
    assert isinstance(hint(replace(view, ticket_pile=0), []).move, ClaimRoute)
