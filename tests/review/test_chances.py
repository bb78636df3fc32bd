from dataclasses import replace as replace_field
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from tests.fair.tables import without_coast
from tests.record.games import offline_game
from ttr_qt.bots import make_bot
from ttr_qt.engine import STANDARD, Phase, Rules
from ttr_qt.play.offline import record_game
from ttr_qt.record.replay import Replay
from ttr_qt.review.chances import chances_by_turn, fitted_model
from ttr_qt.review.legs import itinerary
from ttr_qt.review.situation import Situation, full_score, situations


def game(then, labels=("easy",) * 3):
    """The same 60 moves, and `then` another bot's."""
    first, second = make_bot("easy", Random(0)), make_bot(then, Random(1))

    def choose(view, history):
        return (first if view.moves < 60 else second).choose(view, history)

    return Replay(record_game(without_coast("europe"), Rules(cars=25), "ABC", labels, choose, 0, 5000))


def test_a_chance_knows_nothing_of_what_came_later():
    one, other = game("easy"), game("random")
    parting = next(
        n for n, (a, b) in enumerate(zip(one.steps, other.steps, strict=False)) if a.move != b.move
    )
    assert parting >= 60 and one.result != other.result
    curves = [list(chances_by_turn(each.steps)) for each in (one, other)]
    shared = [each for each in curves[0] if each.move < parting]
    assert len({each.seats for each in shared}) > 20
    assert curves[1][: len(shared)] == shared == list(chances_by_turn(one.steps[:parting]))
    assert curves[0][len(shared) :][:5] != curves[1][len(shared) :][:5]


def test_the_bots_levels_are_not_told():
    relabelled = game("easy", ("hard", "random", "normal"))
    assert list(chances_by_turn(relabelled.steps)) == list(chances_by_turn(game("easy").steps))


@pytest.mark.parametrize(("name", "players"), [("europe", 5), ("usa", 2), ("aegean", 3)])
def test_there_is_one_for_the_deal_and_each_turn_and_the_last_is_the_result(name, players):
    replay = Replay(offline_game(name, players, "easy", 0, STANDARD))
    *curve, last = chances_by_turn(replay.steps)
    turns = [move for move, step in enumerate(replay.steps) if step.views[None].phase is Phase.TURN]
    assert [each.move for each in curve] == [0, *turns] and last.move == len(replay.steps) - 1
    assert all(sum(each.seats) == pytest.approx(1) and min(each.seats) > 0 for each in curve)
    assert curve[0].seats == pytest.approx([1 / players] * players, abs=0.1)
    assert tuple(seat for seat, chance in enumerate(last.seats) if chance) == replay.result.winners


def test_those_who_share_a_win_share_the_last_chance():
    *steps, end = Replay(offline_game("aegean")).steps
    table = replace(end.views[None], result=replace(end.views[None].result, winners=(0, 2)))
    *_, last = chances_by_turn([*steps, replace_field(end, views={**end.views, None: table})])
    assert last.seats == (0.5, 0, 0.5)


@pytest.mark.parametrize("name", ["europe", "usa"])
def test_a_player_is_soon_seen_to_beat_one_who_moves_at_random(name):
    bots = [make_bot(level, Random(0)) for level in ("random", "easy")]

    def choose(view, history):
        return bots[view.seat].choose(view, history)

    record = record_game(without_coast(name), STANDARD, "AB", ["easy"] * 2, choose, 0, 5000)
    curve = list(chances_by_turn(Replay(record).steps))
    assert curve[len(curve) // 2].seats[1] > 0.85


def test_the_line_is_steadier_than_the_network_and_never_far_from_it():
    steps = Replay(offline_game("aegean", 2, "easy", 0, STANDARD)).steps
    fresh = [fitted_model().chances(seats)[0] for _, seats in situations(steps)]
    shown = [each.seats[0] for each in chances_by_turn(steps)][:-1]
    assert sum(abs(b - a) for a, b in pairwise(shown)) < sum(abs(b - a) for a, b in pairwise(fresh))
    assert shown == pytest.approx(fresh, abs=0.04) and shown[-1] == fresh[-1]


def test_a_point_more_never_hurts():
    model, step = fitted_model(), 0.01
    for _, (first, *others) in list(situations(Replay(offline_game()).steps))[::5]:
        better = first._replace(standing=first.standing + step)
        assert model.chances([better, *others])[0] >= model.chances([first, *others])[0] - 1e-6


@pytest.mark.parametrize("bonus", [0, 15])
def test_at_the_end_the_standings_hold_the_globetrotter(bonus):
    rules = Rules(ticket_set="1910", globetrotter_points=bonus)
    steps = Replay(offline_game("usa", 3, "easy", 1, rules)).steps
    end, (_, seats) = steps[-1].views[None], list(situations(steps))[-1]
    assert max(score.globetrotter for score in end.result.scores) == bonus
    for situation, score in zip(seats, end.result.scores, strict=True):
        assert situation.path_lead == 0
        if not situation.in_play:
            assert situation.standing * full_score(end.board, 45) == pytest.approx(score.total, abs=3)


def test_inputs_far_beyond_any_game_still_give_chances():
    seats = [Situation(*[size] * len(Situation._fields)) for size in (1e6, -1e6, 1e5)]
    assert sum(fitted_model().chances(seats)) == pytest.approx(1)


def test_an_itinerary_accounts_for_every_ticket_within_its_cars_and_effort():
    for step in Replay(offline_game()).steps[5::9]:
        view = step.views[0]
        board, plan = view.board, itinerary(view, 5000)
        points = plan.done + plan.lost + sum(leg.points for leg in plan.legs)
        assert points == sum(board.tickets[each].points for each in view.tickets)
        assert all(view.open_routes >> route & 1 for route in plan.routes)
        assert sum(board.routes[route].length for route in plan.routes) <= view.me.cars
        assert itinerary(view, 20).effort <= 20
