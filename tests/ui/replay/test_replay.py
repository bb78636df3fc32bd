import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.ui.board.sight import picture
from tests.ui.games import final_state, finished
from tests.ui.hands import button, click, click_at, press, sheet_text, show, tab_to
from ttr_qt.engine import events
from ttr_qt.errors import Failure
from ttr_qt.ui.replay import ReplayScreen
from ttr_qt.ui.replay.frames import frame_of


@pytest.fixture
def screen(qtbot, preferences, sounds):
    return show(qtbot, ReplayScreen(finished()[0], preferences, sounds))


def trains_after(index):
    replay = finished()[1]
    players = replay.steps[index].views[None].players
    return {
        route: seat.color for seat, each in zip(replay.seats, players, strict=True) for route in each.routes
    }


def test_buttons_and_keys_step_through_the_game_and_stop_at_its_ends(screen):
    projector, last = screen.projector, len(finished()[1].steps) - 1
    for name, key, index in (
        ("To the end", Qt.Key.Key_Right, last),
        ("Previous move", Qt.Key.Key_Left, last - 2),
        ("To the deal", Qt.Key.Key_Left, 0),
        ("Next move", Qt.Key.Key_Right, 2),
    ):
        click(button(screen, name))
        press(key)
        assert projector.index == projector.timeline.value() == index
        assert projector.board.pieces.trains == trains_after(index)


def test_scrubbing_during_animations_leaves_the_board_as_that_move_left_it(screen, preferences):
    preferences.speed = 1.0
    projector, timeline = screen.projector, screen.projector.timeline
    for share in (0.9, 0.2, 0.6):
        click_at(timeline, QPoint(round(timeline.width() * share), 20))
        assert projector.index == pytest.approx(timeline.maximum() * share, abs=timeline.maximum() * 0.03)
        assert projector.board.pieces.trains == trains_after(projector.index)
        for _ in range(40):
            if not projector.board.animating:
                press(Qt.Key.Key_Right)


def test_it_plays_until_paused_and_stops_at_the_end(qtbot, screen, preferences):
    preferences.speed = 100.0
    projector = screen.projector
    press(Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: projector.index >= 3, timeout=30_000)
    click(button(screen, "Pause"))
    assert not projector.playing
    projector.go_to(projector.timeline.maximum() - 3)
    click(button(screen, "Play"))
    qtbot.waitUntil(lambda: not projector.playing, timeout=30_000)
    assert projector.index == projector.timeline.maximum()


def test_a_seats_view_shows_its_hand_and_tickets_and_no_others(screen):
    projector, views = screen.projector, finished()[1].steps[100].views
    projector.go_to(100)
    assert [card.hand for card in projector.seats] == [views[seat].hand for seat in range(5)]
    tab_to(button(screen, "Watch as Green"))
    press(Qt.Key.Key_Return)
    assert [card.hand for card in projector.seats] == [None, None, views[2].hand, None, None]
    assert projector.rack.tickets == (views[2].offer or views[2].tickets)
    click(button(screen, "All hands open"))
    assert None not in [card.hand for card in projector.seats]


def test_no_move_tells_a_seat_what_another_drew_blind():
    replay, blind = finished()[1], 0
    for index, step in enumerate(replay.steps):
        frame = frame_of(replay, index, 0)
        assert frame.caption[0]
        assert (set(frame.hands), frame.close_up.seat, frame.table.seat) == ({0}, 0, None)
        if step.seat != 0 and any(isinstance(event, events.CardDrawn) for event in step.events):
            blind += 1
            assert any(line.endswith("took 1 from the deck") for line in frame.caption)
            assert any(line.endswith("(deck)") for line in frame_of(replay, index, None).caption)
    assert blind


def test_pointing_at_a_ticket_lights_it_on_the_board(screen):
    projector = screen.projector
    projector.board.setUpdatesEnabled(True)
    before = picture(projector.board)
    QTest.mouseMove(screen.windowHandle(), projector.rack.mapTo(screen, QPoint(30, 30)))
    assert picture(projector.board) != before


def test_the_verdict_luck_and_scores_are_one_click_away(qtbot, screen):
    screen.projector.go_to(50)
    click(button(screen, "Was it fair?"))
    assert final_state().verdict.fingerprint in sheet_text(screen)
    press(Qt.Key.Key_Escape)
    for name, chart in (("Luck", "fortune"), ("Final scores", "course")):
        click(button(screen, name))
        assert getattr(screen.scores.summary, chart).isVisible()
        click(button(screen, "‹ Back to the replay"))
    click(button(screen, "Luck"))
    press(Qt.Key.Key_Escape)
    assert screen.projector.isVisible()
    assert screen.projector.index == 50
    with qtbot.waitSignal(screen.leave):
        press(Qt.Key.Key_Escape)


def test_a_game_that_was_tampered_with_is_not_replayed(preferences, sounds):
    with pytest.raises(Failure, match="audit"):
        ReplayScreen(replace(finished()[0], signature=bytes(64)), preferences, sounds)
