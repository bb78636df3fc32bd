"""The final scoring of games with both bonuses, one, or none."""

import pytest

from tests.ui.games import NAMES, final_state
from tests.ui.hands import named, show
from ttr_qt.engine import Holding, Rules, score
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.stats.examining import examine
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.steps import Topic, points_after, scoring_steps


@pytest.mark.parametrize(
    ("tickets", "express", "globetrotter"),
    [("mega", True, True), ("1910", False, True), ("big-cities", False, False)],
)
def test_the_story_table_chart_and_statistics_have_just_the_games_bonuses(
    qtbot, preferences, sounds, tmp_path, tickets, express, globetrotter
):
    state = final_state(2, "usa", NAMES, Rules(ticket_set=tickets, cars=25))
    scores = state.perspectives[0].view.result.scores
    totals = [each.total for each in scores]
    assert any(each.globetrotter for each in scores) == globetrotter
    screen = show(qtbot, ResultsScreen(state, preferences, sounds))
    topics = {step.topic for step in screen.walkthrough.steps}
    assert (Topic.EXPRESS in topics, Topic.GLOBETROTTER in topics) == (express, globetrotter)
    line = named(screen, "1. ").accessibleName()
    assert ("Longest path" in line, "Globetrotter +15" in line or "Globetrotter –" in line) == (
        express,
        globetrotter,
    )
    screen.walkthrough.show_step(len(screen.walkthrough.steps) - 1)
    assert (
        list(screen.walkthrough.standings.points) == list(screen.summary.points_chart.columns[-1]) == totals
    )
    counted = examine(SAVE_FILE.wrap(Save(state.record)), tmp_path)
    assert [each.score for each in counted.finishers] == totals


@pytest.mark.parametrize(
    ("joined", "gains", "text"),
    [
        (0, {}, "Nobody completed a ticket, so nobody gets the bonus."),
        (1, {0: 9}, "Ann completed 1 ticket, the most of anyone."),
        (2, {0: 9, 1: 9}, "Ann and Bo tie with 1 ticket completed, and each gets the bonus."),
    ],
)
def test_the_globetrotter_goes_to_one_to_all_who_tie_or_to_nobody(joined, gains, text):
    game_map = load_map("europe").under(Rules(ticket_set="mega", globetrotter_points=9))
    board = game_map.board
    direct = [
        (i, tracks[:1]) for i, each in enumerate(board.tickets) if (tracks := board.between(each.a, each.b))
    ]
    holdings = [Holding(direct[seat][1] * (seat < joined), (), (direct[seat][0],)) for seat in range(2)]
    outcome = Outcome(game_map, ["Ann", "Bo"], ["red", "blue"], holdings, score(board, holdings))
    steps = scoring_steps(outcome)
    assert (steps[-1].topic, steps[-1].gains, steps[-1].text) == (Topic.GLOBETROTTER, gains, text)
    assert set(steps[-1].routes) == {route for holding in holdings for route in holding.routes}
    assert points_after(steps, outcome) == [each.total for each in outcome.result.scores]
