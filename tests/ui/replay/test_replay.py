import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.ui.game.watching import assert_shows, lit, log
from tests.ui.games import final_state, finished
from tests.ui.hands import button, click, click_at, press, sheet_text, show, tab_to
from ttr_qt.engine import CARDS, events
from ttr_qt.errors import Failure
from ttr_qt.ui.replay import Replayed, ReplayScreen
from ttr_qt.ui.replay.frames import Frames
from ttr_qt.ui.table.flights import Flight
from ttr_qt.ui.words import cards_words


@pytest.fixture
def screen(qtbot, preferences, sounds):
    return show(qtbot, ReplayScreen(Replayed(finished()[0]), preferences, sounds))


def trains_after(index):
    replay = finished()[1]
    players = replay.steps[index].views[None].players
    return {
        route: seat.color for seat, each in zip(replay.seats, players, strict=True) for route in each.routes
    }


def test_buttons_and_keys_step_through_the_game_and_stop_at_its_ends(screen):
    table, last = screen.table, len(finished()[1].steps) - 1
    for name, key, index in (
        ("To the end", Qt.Key.Key_Right, last),
        ("Previous move", Qt.Key.Key_Left, last - 2),
        ("To the deal", Qt.Key.Key_Left, 0),
        ("Next move", Qt.Key.Key_Right, 2),
    ):
        click(button(screen, name))
        press(key)
        assert table.index == table.timeline.value() == index
        assert table.board.pieces.trains == trains_after(index)


def test_scrubbing_during_animations_leaves_the_board_as_that_move_left_it(screen, preferences):
    preferences.speed = 1.0
    table, timeline = screen.table, screen.table.timeline
    for share in (0.9, 0.2, 0.6):
        click_at(timeline, QPoint(round(timeline.width() * share), 20))
        assert table.index == pytest.approx(timeline.maximum() * share, abs=timeline.maximum() * 0.03)
        assert table.board.pieces.trains == trains_after(table.index)
        for _ in range(40):
            if not table.board.animating:
                press(Qt.Key.Key_Right)


def test_it_plays_until_paused_and_stops_at_the_end(qtbot, screen, preferences):
    preferences.speed = 100.0
    table = screen.table
    press(Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: table.index >= 3)
    click(button(screen, "Pause"))
    assert not table.playing
    table.go_to(table.timeline.maximum() - 3)
    click(button(screen, "Play"))
    qtbot.waitUntil(lambda: not table.playing)
    assert table.index == table.timeline.maximum()


def hands(table):
    """What each panel tells of its player's cards."""
    return [
        re.findall(r"\d+ (?:\w+ cards?|locomotives?)\b", panel.accessibleName()) for panel in table.players
    ]


def test_a_seats_view_shows_its_hand_and_tickets_and_no_others(screen):
    table, views = screen.table, finished()[1].steps[100].views
    held = [
        [cards_words(card, views[seat].hand[card]) for card in CARDS if views[seat].hand[card]]
        for seat in range(5)
    ]
    table.go_to(100)
    assert hands(table) == held
    tab_to(button(screen, "Watch as Green"))
    press(Qt.Key.Key_Return)
    assert hands(table) == [[], [], held[2], [], []]
    assert {each.ticket for each in table.tickets.standings} == set(views[2].offer or views[2].tickets)
    assert not any("(deck)" in line and not line.startswith("Green") for line in log(table))
    click(button(screen, "All hands open"))
    assert hands(table) == held
    assert any("(deck)" in line and not line.startswith("Green") for line in log(table))


def test_no_move_tells_a_seat_what_another_drew_blind():
    replay, blind = finished()[1], 0
    frames, all_open = Frames(replay, 0), Frames(replay, None)
    for index, step in enumerate(replay.steps):
        assert frames.caption(index)[0]
        assert (set(frames.scene(index).hands), frames.close_up(index)) == ({0}, 0)
        if step.seat != 0 and any(isinstance(event, events.CardDrawn) for event in step.events):
            blind += 1
            assert any(line.endswith("took 1 from the deck") for line in frames.caption(index))
            assert any(line.endswith("(deck)") for line in all_open.caption(index))
    assert blind


def test_pointing_at_a_ticket_lights_it_on_the_board(screen):
    table = screen.table
    before = lit(table, "city")
    QTest.mouseMove(screen.windowHandle(), table.tickets.list.mapTo(screen, QPoint(30, 30)))
    ticket = table.map.board.tickets[table.tickets.standings[0].ticket]
    assert lit(table, "city") == {ticket.a, ticket.b} != before


def test_a_step_flies_its_cards_and_adds_to_the_log_and_a_step_back_takes_the_line_away(screen, preferences):
    table, steps = screen.table, finished()[1].steps
    claim = max(at for at, step in enumerate(steps) if isinstance(step.events[0], events.RouteClaimed))
    table.go_to(claim - 1)
    before, preferences.speed = log(table), 1.0
    press(Qt.Key.Key_Right)
    assert any(flight.isVisible() for flight in table.findChildren(Flight))
    table.playback.catch_up()
    assert_shows(table, steps[claim].views[steps[claim].seat])
    assert " claimed " in log(table)[len(before)]
    press(Qt.Key.Key_Left)
    assert log(table) == before


def test_the_verdict_luck_and_scores_are_one_click_away(qtbot, screen):
    screen.table.go_to(50)
    click(button(screen, "Was it fair?"))
    assert final_state().verdict.fingerprint in sheet_text(screen)
    press(Qt.Key.Key_Escape)
    for name, chart in (("Luck", "luck_report"), ("Final scores", "points_chart")):
        click(button(screen, name))
        qtbot.waitUntil(getattr(screen.scores.summary, chart).isVisible)
        click(button(screen, "‹ Back to the replay"))
    click(button(screen, "Luck"))
    qtbot.waitUntil(screen.scores.isVisible)
    press(Qt.Key.Key_Escape)
    assert screen.table.isVisible()
    assert screen.table.index == 50
    with qtbot.waitSignal(screen.leave):
        press(Qt.Key.Key_Escape)


def test_a_game_that_was_tampered_with_is_not_replayed():
    with pytest.raises(Failure, match="audit"):
        Replayed(replace(finished()[0], signature=bytes(64)))
