"""The levels and the hints under each ticket set, house terms, and tracks that differ."""

from dataclasses import replace as replace_field
from itertools import combinations
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from tests.bots.tables import CHARACTERS, HASTY_LEVELS, decisions, position, route
from tests.engine.positions import BLACK, PINK, RED, dealt, pay
from tests.engine.sets import SETS, printed, table
from ttr_qt.bots import LEVELS, Why, decide, hint, make_bot
from ttr_qt.bots.chart import chart_of
from ttr_qt.bots.forecast import Forecast, can_forecast
from ttr_qt.bots.globetrotter import Globetrotter
from ttr_qt.bots.prospects import expected_gain
from ttr_qt.bots.rivals import Outlook
from ttr_qt.engine import COLORS, RULEBOOK, STANDARD, ClaimRoute, Rules, View, legal_moves
from ttr_qt.engine.plan import make_plan


def under(view, **house_terms):
    return View.of(view.sight, view.board, replace(view.rules, **house_terms))


def choice_of(level, view, history=()):
    if level == "hint":
        return hint(view, history).move
    decision = decide(level, make_bot(level, Random(0)), view, history)
    assert decision.fault is None
    return decision.move


@pytest.mark.parametrize("chosen", SETS, ids=":".join)
def test_a_short_game_of_each_set_is_played_and_hinted_legally(chosen):
    number, levels = SETS.index(chosen), (*HASTY_LEVELS, *CHARACTERS)
    house = {"draw_tickets": 5, "draw_keep": 3, "globetrotter_points": 30} if number % 2 else {}
    setup = table(*chosen, (STANDARD, RULEBOOK)[number // 2 % 2], cars=12, **house)
    for game, view, history in decisions(setup["board"], levels[number : number + 2], setup["rules"]):
        if game.moves == 20 or view.final_turns == 1:
            assert hint(view, history).move in legal_moves(view)
    assert game.result


def test_every_level_chooses_among_megas_seven_tickets():
    view = dealt(**table("europe", "mega")).view(0)
    for level in *LEVELS, "hint":
        assert choice_of(level, view) in legal_moves(view)


def test_in_mega_a_rival_is_taken_to_hold_one_long_ticket_and_even_four_are_forecast():
    setup = table("europe", "mega")
    _, view, history = next(
        each for each in decisions(setup["board"], ["easy"] * 5, setup["rules"]) if each[0].moves > 60
    )
    assert can_forecast(view)
    for rival in Outlook(chart_of(view.board), view, history, watchful=True).rivals:
        chances = Forecast(rival).tickets
        long = sum(chance for each, chance in chances.items() if view.board.tickets[each].kind == "long")
        assert (long, sum(chances.values())) == pytest.approx((1, rival.player.tickets), abs=0.1)


@pytest.mark.parametrize("level", ["normal", "champion", "hint"])
def test_on_the_last_turn_a_small_ticket_beats_a_long_route_if_it_wins_the_globetrotter(level):
    view = position([RED] * 8, tickets=["budapest-sofia"], mine=["bucuresti-budapest"], last_turn=True)
    view = replace(
        view,
        hand=(0, 0, 0, 0, 0, 0, 4, 0, 2),
        ticket_pile=0,
        players=(view.me, replace(view.players[1], tickets=1)),
    )
    assert choice_of(level, under(view, express_points=0)).route == route("palermo-smyrna")
    assert choice_of(level, under(view, express_points=0, globetrotter_points=15)).route == route(
        "bucuresti-sofia"
    )


@pytest.mark.parametrize(("level", "deals"), [("easy", 40), ("normal", 6)])
def test_more_tickets_are_kept_when_there_is_a_globetrotter_to_win(level, deals):
    def kept(points):
        setup = table("usa", "mega", globetrotter_points=points)
        return sum(len(choice_of(level, dealt(seed=seed, **setup).view(0)).tickets) for seed in range(deals))

    assert kept(40) > kept(0)


def test_the_globetrotter_is_worth_most_where_the_race_is_close():
    view = position([], last_turn=True)
    assert Globetrotter(view).worth(5) == 0
    race = Globetrotter(under(view, globetrotter_points=15))
    assert [race.worth(count) for count in (0, 1, 9)] == pytest.approx([0, 0, 30], abs=0.5)
    assert race.of_another(2) > 10 > 1 > race.of_another(6)


def test_without_an_express_a_longer_path_is_no_reason():
    view = replace(position([PINK] * 2 + [BLACK] * 3, mine=["munchen-wien"], last_turn=True), ticket_pile=0)
    view = replace(view, players=(view.me, replace(view.players[1], routes=(route("kyiv-warszawa"),))))
    assert choice_of("hard", view) == ClaimRoute(route("frankfurt-munchen"), pay(PINK, PINK))
    assert view.board.routes[choice_of("hard", under(view, express_points=0)).route].length == 3


def test_a_hint_on_tickets_tells_of_the_globetrotter_only_if_there_is_one():
    told = [str(hint(dealt(**table("usa", name)).view(0), [])) for name in ("1910", "base")]
    assert [each.endswith("the most tickets gets 15 more points") for each in told] == [True, False]


@pytest.mark.parametrize("keep", [1, 2, 3])
def test_the_gain_expected_of_a_draw_is_the_mean_over_all_draws(keep):
    gains = [-9, -7, -7, -2, 0, 3, 8]
    draws = [sorted(draw, reverse=True) for draw in combinations(gains, 3)]
    mean = fmean(sum(draw[:keep]) + sum(max(0, gain) for gain in draw[keep:]) for draw in draws)
    assert expected_gain(under(position([]), draw_keep=keep), gains) == pytest.approx(mean)


@pytest.mark.parametrize("levels", [("casual", "easy"), ("champion", "blocker", "gentle", "collector")])
def test_tracks_of_unequal_length_are_played_and_hinted_legally(levels):
    rng, board = Random(0), printed("aegean")
    more = [
        replace(each, length=rng.randint(1, 4), color=rng.choice(COLORS), locomotives=0)
        for each in board.routes
    ]
    board = replace_field(board, routes=(*more, *board.routes, *more[::2]))
    for game, view, history in decisions(board, levels, Rules(cars=12)):
        if game.moves % 7 == 0:
            advice = hint(view, history)
            assert advice.move in legal_moves(view)
            if advice.why in (Why.CLAIM_PLANNED, Why.CLAIM_CONTESTED, Why.CLAIM_SHORT_WAY):
                assert make_plan(view).includes(advice.move.route)
    assert all(
        len({board.parallels[x] for x in each.routes}) == len(each.routes) > 1 for each in game.players
    )
