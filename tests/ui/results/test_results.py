from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtCore import Qt

from tests.ui.board.sight import picture
from tests.ui.games import final_outcome, final_state
from tests.ui.hands import button, click, click_at, press, sheet_text, show, tab_to
from ttr_qt.engine import Holding, Result, Score, score
from ttr_qt.record.luck import luck
from ttr_qt.record.verdict import Audit, Gap, GapKind, Verdict
from ttr_qt.storage.maps import load_map
from ttr_qt.table.state import Contact
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.results.beats import Topic, beats_of, points_after
from ttr_qt.ui.results.outcome import Outcome


@pytest.fixture
def results(qtbot, preferences, sounds):
    return lambda state: show(qtbot, ResultsScreen(state, preferences, sounds))


def test_the_steps_add_up_to_the_result_and_leave_nothing_out():
    outcome = final_outcome()
    beats = beats_of(outcome)
    assert points_after(beats, outcome) == [each.total for each in outcome.result.scores]
    for seat, each in enumerate(outcome.result.scores):
        told = [beat for beat in beats if beat.seat == seat]
        tickets = {beat.ticket: bool(beat.routes) for beat in told if beat.topic is Topic.TICKET}
        assert tickets == dict.fromkeys(each.completed, True) | dict.fromkeys(each.failed, False)
        loans = [beat.cities + beat.routes for beat in told if beat.topic is Topic.LOAN]
        assert loans == [(loan.city, loan.route) for loan in each.loans]
        assert [beat.routes for beat in told if beat.topic is Topic.PATH] == [each.path]


def test_next_walks_through_every_step_to_the_table(results):
    screen = results(final_state())
    click(button(screen, "Scoring, step by step"))
    telling = screen.telling
    for beat in telling.beats:
        assert beat.text in telling.stage.accessibleName()
        assert telling.board.lit_routes == beat.routes
        click(telling.next_button)
    assert screen.summary.isVisible()
    assert telling.standings.points == [each.total for each in final_outcome().result.scores]


def test_the_map_is_dimmed_except_along_the_step_being_told(results):
    screen = results(final_state())
    telling, board = screen.telling, screen.telling.board
    board.setUpdatesEnabled(True)
    screen.tell()
    bright = picture(board)
    telling.show_beat(next(index for index, beat in enumerate(telling.beats) if beat.topic is Topic.LOAN))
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
    assert screen.telling.isVisible()
    qtbot.waitUntil(screen.summary.isVisible, timeout=60_000)
    assert screen.telling.index == len(screen.telling.beats) - 1


def test_the_keys_step_back_and_forth_and_skip(results, preferences):
    preferences.speed = 0.1
    screen = results(final_state())
    for key, index in ((Qt.Key.Key_Right, 1), (Qt.Key.Key_Return, 2), (Qt.Key.Key_Left, 1)):
        press(key)
        assert screen.telling.index == index
    assert screen.telling.pause_button.text() == "Play"
    press(Qt.Key.Key_Escape)
    assert screen.summary.isVisible()


@pytest.mark.parametrize("name", ["Skip to the result", "Next step"])
def test_a_click_too_many_neither_leaves_nor_starts_another_game(qtbot, results, name):
    screen = results(final_state())
    screen.tell()
    screen.telling.show_beat(len(screen.telling.beats) - 1)
    target = button(screen, name)
    point = target.mapTo(screen, target.rect().center())
    with qtbot.assertNotEmitted(screen.play_again), qtbot.assertNotEmitted(screen.leave):
        for _ in range(2):
            click_at(screen, point)
    assert screen.summary.isVisible()


def test_a_row_of_the_table_leads_to_that_players_tickets(results):
    screen = results(final_state())
    click(screen.summary.ledger.rows[1])
    assert screen.telling.isVisible()
    assert screen.telling.stage.beat.seat == final_outcome().ranking[1]


def test_the_chart_starts_at_nothing_and_ends_on_the_totals(results):
    columns = results(final_state()).summary.course.columns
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
    click(summary.luck_button)
    assert "Not checked yet" in summary.strip.accessibleName()
    assert not any(each.isEnabled() for each in (screen.replay_button, screen.save_button))
    screen.show_state(state)
    assert "A fair game" in summary.strip.accessibleName()
    assert state.verdict.fingerprint in summary.strip.accessibleDescription()
    red = luck(state.record)[0]
    assert f"Red: {red.locomotives} in {red.blind_draws} draws" in summary.fortune.accessibleDescription()
    assert screen.replay_button.isEnabled()


def test_the_details_list_the_gaps_and_who_did_not_sign(results):
    state = final_state()
    gaps = (Gap(GapKind.STAND_IN, 1, 40, 52),)
    verdict = structs.replace(state.verdict, audit=Audit.GAPS, gaps=gaps, signed=(0, 2, 3, 4))
    screen = results(replace(state, verdict=verdict))
    click(screen.summary.details_button)
    for words in ("Moves 40–52: A bot moved for Blue", "Not signed by Blue", "What is not promised"):
        assert words in sheet_text(screen)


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
    click(screen.summary.details_button)
    assert words in sheet_text(screen)


@pytest.mark.parametrize("audit", [Audit.FAILED, Audit.UNVERIFIED])
def test_a_game_that_did_not_pass_is_not_called_fair_or_replayed(results, audit):
    screen = results(replace(final_state(), verdict=Verdict(audit, "The reason", 57)))
    assert "fair" not in screen.summary.strip.accessibleName()
    assert not screen.replay_button.isEnabled()
    click(screen.summary.luck_button)
    assert "only in a game that has passed" in screen.summary.fortune.accessibleDescription()
    click(screen.summary.details_button)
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


def test_a_shared_win_names_everyone_in_it():
    europe, holdings = load_map("europe"), [Holding(), Holding(), Holding(stations=(0,))]
    outcome = Outcome(
        europe, ["Red", "Blue", "Green"], ["red", "blue", "green"], holdings, score(europe.board, holdings)
    )
    assert outcome.headline() == "Red and Blue share the win!"
    assert [outcome.place(seat) for seat in outcome.seats] == [1, 1, 3]
