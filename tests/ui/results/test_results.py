import threading
from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtCore import Qt

from tests.ui.board.sight import picture
from tests.ui.games import final_outcome, final_state
from tests.ui.hands import (
    button,
    catch_up,
    click,
    click_at,
    leave_the_board_unpainted,
    named,
    press,
    sheet_text,
    show,
    tab_to,
)
from ttr_qt.engine import Holding, Result, Score, score
from ttr_qt.record.luck import luck
from ttr_qt.record.verdict import Audit, DrawCount, Gap, GapKind, HostChange, Verdict
from ttr_qt.storage.maps import load_map
from ttr_qt.table.state import Contact
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.errands import errand
from ttr_qt.ui.kit.painted import Illustration
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.steps import Topic, points_after, scoring_steps


@pytest.fixture
def results(qtbot, preferences, sounds):
    return lambda state: show(qtbot, ResultsScreen(state, preferences, sounds))


def test_the_steps_add_up_to_the_result_and_leave_nothing_out():
    outcome = final_outcome()
    steps = scoring_steps(outcome)
    assert points_after(steps, outcome) == [each.total for each in outcome.result.scores]
    for seat, each in enumerate(outcome.result.scores):
        told = [step for step in steps if step.seat == seat]
        tickets = {step.ticket: bool(step.routes) for step in told if step.topic is Topic.TICKET}
        assert tickets == dict.fromkeys(each.completed, True) | dict.fromkeys(each.failed, False)
        loans = [step.cities + step.routes for step in told if step.topic is Topic.LOAN]
        assert loans == [(loan.city, loan.route) for loan in each.loans]
        assert [step.routes for step in told if step.topic is Topic.PATH] == [each.path]


def test_next_walks_through_every_step_to_the_table(results):
    screen = results(final_state())
    click(button(screen, "Scoring, step by step"))
    leave_the_board_unpainted(screen)
    walkthrough = screen.walkthrough
    for step in walkthrough.steps:
        assert step.text in walkthrough.card.accessibleName()
        assert walkthrough.board.lit_routes == step.routes
        click(button(screen, "Next step"))
    assert screen.summary.isVisible()
    assert walkthrough.standings.points == [each.total for each in final_outcome().result.scores]


def test_the_map_is_dimmed_except_along_the_step_being_told(qtbot, results):
    screen = results(final_state())
    walkthrough, board = screen.walkthrough, screen.walkthrough.board
    screen.tell()
    qtbot.waitUntil(board.updatesEnabled)
    bright = picture(board)
    walkthrough.show_step(
        next(index for index, step in enumerate(walkthrough.steps) if step.topic is Topic.LOAN)
    )
    dimmed = picture(board)

    def light(image, route):
        point = board.route_point(route)
        return sum(image.pixelColor(point.x() + step, point.y()).lightness() for step in range(-4, 5))

    (lent,) = board.lit_routes
    far = max(
        range(60), key=lambda route: (board.route_point(route) - board.route_point(lent)).manhattanLength()
    )
    assert light(dimmed, far) < 0.9 * light(bright, far)
    assert light(dimmed, lent) > 0.9 * light(bright, lent)


def test_the_scoring_tells_itself_and_ends_at_the_table(qtbot, results, preferences):
    preferences.speed = 200.0
    screen = results(final_state())
    assert screen.walkthrough.isVisible()
    qtbot.waitUntil(screen.summary.isVisible)
    assert screen.walkthrough.index == len(screen.walkthrough.steps) - 1


def test_the_keys_step_back_and_forth_and_skip(results, preferences):
    preferences.speed = 0.1
    screen = results(final_state())
    for key, index in ((Qt.Key.Key_Right, 1), (Qt.Key.Key_Return, 2), (Qt.Key.Key_Left, 1)):
        press(key)
        assert screen.walkthrough.index == index
    assert button(screen, "Play").isEnabled()
    press(Qt.Key.Key_Escape)
    assert screen.summary.isVisible()


@pytest.mark.parametrize("name", ["Skip to the result", "Next step"])
def test_a_click_too_many_neither_leaves_nor_starts_another_game(qtbot, results, name):
    screen = results(final_state())
    screen.tell()
    screen.walkthrough.show_step(len(screen.walkthrough.steps) - 1)
    target = button(screen, name)
    point = target.mapTo(screen, target.rect().center())
    with qtbot.assertNotEmitted(screen.play_again), qtbot.assertNotEmitted(screen.leave):
        for _ in range(2):
            click_at(screen, point)
    assert screen.summary.isVisible()


def test_a_row_of_the_table_leads_to_that_players_tickets(results):
    screen = results(final_state())
    click(named(screen, "2. "))
    assert screen.walkthrough.isVisible()
    assert screen.walkthrough.steps[screen.walkthrough.index].seat == final_outcome().ranking[1]


def test_the_chart_starts_at_nothing_and_ends_on_the_totals(results):
    columns = results(final_state()).summary.points_chart.columns
    assert columns[0] == (0,) * 5
    assert columns[-1] == tuple(each.total for each in final_outcome().result.scores)
    assert all(list(points) == sorted(points) for points in zip(*columns[:-3], strict=True))


def test_every_action_can_be_reached_by_keyboard(qtbot, results):
    screen = results(final_state())
    for name, signal in (
        ("Play Again", screen.play_again),
        ("Watch replay", screen.replay),
        ("Save a copy…", screen.save_copy),
        ("Leave the table", screen.leave),
    ):
        tab_to(button(screen, name))
        with qtbot.waitSignal(signal):
            press(Qt.Key.Key_Return)


def test_a_guest_is_told_that_the_host_decides(results):
    screen = results(final_state(hosting=False))
    assert not screen.again_button.isVisible()
    assert "host decides" in screen.summary.note.text()
    screen.show_state(replace(final_state(hosting=False), contact=Contact.LOST))
    assert screen.summary.note.text() == "The host has left"


def test_the_verdict_and_the_luck_may_come_after_the_result(results):
    state = final_state()
    screen = results(replace(state, verdict=Verdict(Audit.UNVERIFIED, "No secret yet"), record=None))
    summary = screen.summary
    click(button(screen, "Luck"))
    assert "Not checked yet" in summary.strip.accessibleName()
    assert not any(each.isEnabled() for each in (screen.replay_button, screen.save_button))
    screen.show_state(state)
    assert "A fair game" in summary.strip.accessibleName()
    assert state.verdict.fingerprint in summary.strip.accessibleDescription()
    red = luck(state.record)[0]
    catch_up()
    assert (
        f"Red: {red.locomotives} in {red.blind_draws} draws"
        in named(screen, "Luck report").accessibleDescription()
    )
    assert screen.replay_button.isEnabled()


def test_the_luck_report_says_that_it_is_working_and_gives_way_to_a_failed_check(results):
    screen = results(final_state())
    report, busy = screen.summary.luck_report, threading.Event()
    errand(busy.wait)
    try:
        click(button(screen, "Luck"))
        assert report.accessibleDescription() == "Going over every draw…"
        screen.show_state(replace(final_state(), verdict=Verdict(Audit.FAILED, "The reason", 57)))
    finally:
        busy.set()
    catch_up()
    assert "only in a game that has passed" in report.accessibleDescription()


def test_no_board_is_built_until_the_scoring_is_told(results):
    screen = results(final_state())
    assert screen.findChild(BoardView) is None
    screen.tell()
    assert screen.findChild(BoardView).isVisible()


def test_the_details_list_the_gaps_and_who_did_not_sign(results):
    state = final_state()
    gaps = (Gap(GapKind.STAND_IN, 1, 40, 52),)
    verdict = structs.replace(state.verdict, audit=Audit.GAPS, gaps=gaps, signed=(0, 2, 3, 4))
    screen = results(replace(state, verdict=verdict))
    click(button(screen, "Details…"))
    for words in ("Moves 40–52: A bot moved for Blue", "Not signed by Blue", "What is not promised"):
        assert words in sheet_text(screen)


@pytest.mark.parametrize(
    ("kind", "draws", "wax", "words"),
    [
        (GapKind.AWAY, DrawCount(165, away=(0, 3)), theme.GOOD, "Blue was away for 3 of 165 draws."),
        (GapKind.AWAY, DrawCount(165, unshared=9), theme.GOOD, "The host shuffled alone for 9 of 165 draws."),
        (GapKind.REDRAWN, DrawCount(165, incomplete=3, redrawn=2), theme.GOOD, "2 draws were made again."),
        (GapKind.REDRAWN, DrawCount(165, incomplete=4, redrawn=2), theme.BRASS_DARK, "2 draws were made"),
        (GapKind.WOUND_BACK, DrawCount(165), theme.BRASS_DARK, "a second table were given up"),
    ],
)
def test_the_seal_is_green_for_everyday_gaps_and_the_cause_is_beside_it(results, kind, draws, wax, words):
    state = final_state()
    facts = {
        "gaps": (Gap(kind, 1, 7, 9),),
        "draws": draws,
        "hosts": (HostChange(40, (1,)),),
        "keyholders": (0, 1),
    }
    screen = results(replace(state, verdict=structs.replace(state.verdict, audit=Audit.GAPS, **facts)))
    strip = screen.summary.strip
    seal = strip.findChild(Illustration).grab().toImage()
    assert seal.pixelColor(seal.width() // 2, seal.height() // 4) == wax
    assert strip.accessibleName().startswith("Everything adds up") == (wax == theme.GOOD)
    assert (
        words in strip.accessibleName() and "Blue took over the table at move 40." in strip.accessibleName()
    )
    click(button(screen, "Details…"))
    assert "The computers of Red and Blue could have seen everyone’s cards." in sheet_text(screen)


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (GapKind.REDRAWN, "Move 7: The host called off a draw that it had announced, and drew again."),
        (GapKind.UNCHECKED, "Move 7: This computer has no note of its part"),
    ],
)
def test_a_gap_that_no_absence_explains_is_not_put_down_to_one(results, kind, words):
    state = final_state()
    verdict = structs.replace(state.verdict, audit=Audit.GAPS, gaps=(Gap(kind, None, 7, 7),))
    screen = results(replace(state, verdict=verdict))
    assert "away" not in screen.summary.strip.accessibleName()
    click(button(screen, "Details…"))
    assert words in sheet_text(screen)


@pytest.mark.parametrize("audit", [Audit.FAILED, Audit.UNVERIFIED])
def test_a_game_that_did_not_pass_is_not_called_fair_or_replayed(results, audit):
    screen = results(replace(final_state(), verdict=Verdict(audit, "The reason", 57)))
    assert "fair" not in screen.summary.strip.accessibleName()
    assert not screen.replay_button.isEnabled()
    click(button(screen, "Luck"))
    assert "only in a game that has passed" in named(screen, "Luck report").accessibleDescription()
    click(button(screen, "Details…"))
    assert "The reason" in sheet_text(screen)
    assert "Signed by" not in sheet_text(screen)


@pytest.mark.parametrize(
    ("points", "tickets", "stations", "path", "words"),
    [
        (47, 2, 1, 9, "50 points, 3 ahead of Blue"),
        (50, 1, 0, 9, "completed more tickets: 2 to 1"),
        (50, 2, 3, 12, "built fewer stations: 1 to 3"),
        (50, 2, 1, 8, "longer path: 9 to 8"),
    ],
)
def test_the_rule_that_decided_the_game_is_named(points, tickets, stations, path, words):
    scores = (
        Score(50, 0, 0, 0, 9, (0, 1), (), (), ()),
        Score(points, 0, 0, 0, path, (2, 3)[:tickets], (), (), ()),
    )
    holdings = [Holding(stations=(0,)), Holding(stations=(1, 2, 3)[:stations])]
    outcome = Outcome(load_map("europe"), ["Red", "Blue"], ["red", "blue"], holdings, Result(scores, (0,)))
    assert words in outcome.margin()


def test_below_the_winner_equal_scores_share_a_place_and_a_lost_tie_is_explained():
    scores = tuple(
        Score(points, 0, 0, 0, 9, (0, 1)[:tickets], (), (), ())
        for points, tickets in ((50, 2), (50, 1), (50, 0), (7, 0), (7, 2))
    )
    colors = ["red", "blue", "green", "yellow", "black"]
    names = [color.capitalize() for color in colors]
    outcome = Outcome(load_map("europe"), names, colors, [Holding()] * 5, Result(scores, (0,)))
    assert [outcome.place(seat) for seat in outcome.seats] == [1, 2, 2, 4, 4]
    assert [outcome.lost_tie(seat)[-15:] for seat in outcome.seats] == [
        "",
        "tickets: 2 to 1",
        "tickets: 2 to 0",
        "",
        "",
    ]


def test_a_shared_win_names_everyone_in_it():
    europe, holdings = load_map("europe"), [Holding(), Holding(), Holding(stations=(0,))]
    outcome = Outcome(
        europe, ["Red", "Blue", "Green"], ["red", "blue", "green"], holdings, score(europe.board, holdings)
    )
    assert outcome.headline() == "Red and Blue share the win!"
    assert [outcome.place(seat) for seat in outcome.seats] == [1, 1, 3]
