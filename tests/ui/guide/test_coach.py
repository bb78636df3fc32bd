"""The guided game in the window, by real clicks on whatever the arrow points at."""

from itertools import islice

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from tests.ui import driving as d
from tests.ui.fitting import cut_off, shrink
from tests.ui.game.clicker import Clicker
from tests.ui.game.watching import glowing, plan_line, planned
from tests.ui.guide.following import arrow_in, begin, click_where_it_points, follow
from tests.ui.guide.pupils import play
from tests.ui.input.tree import faults
from ttr_qt.bots import LEVELS
from ttr_qt.engine import DrawBlind, DrawFaceUp
from ttr_qt.record.audit import audit
from ttr_qt.record.verdict import Audit
from ttr_qt.storage.maps import available_maps
from ttr_qt.storage.saves import read_save
from ttr_qt.ui.game.arrow import arrow_of, point_at
from ttr_qt.ui.kit.arrow import Arrow


@pytest.fixture
def pupil(window):
    """With the first ticket kept, and the arrow on the first route."""
    window.setUpdatesEnabled(False)
    begin(window)
    click_where_it_points(window)
    arrow_in(window)
    return window


def test_following_the_arrow_wins_though_the_game_is_left_and_continued(window, announced):
    shrink(window)
    settings, titles = window.preferences.settings, []
    begin(window)
    for lesson in follow(window):
        if lesson.title not in titles:
            titles.append(lesson.title)
            assert any(lesson.idea in words for words in announced)
            assert not [*cut_off(window), *faults(window)]
            if lesson.title in ("New tickets", "Stations"):
                d.go_home(window)
                d.paint_again(window)  # The first screen lists the games once it is painted.
                for name in ["Continue"] if lesson.title == "Stations" else ["Guided first game", "Go on"]:
                    d.click(window, name)
                window.setUpdatesEnabled(False)
                d.until(lambda: d.showing(window) == "GameScreen")
    assert {"Your ticket", "Routes", "Train cards", "Ferries", "Tunnels", "Stations", "Last turn"} < set(
        titles
    )
    assert "You won!" in d.words(window)
    assert not list(cut_off(window))
    finished = d.until(lambda: d.state(window).record and d.state(window))
    verdict = audit(read_save(finished.save_path).record)
    assert (verdict.audit, verdict.result.winners) == (Audit.VERIFIED, (0,))
    # The draws are those of a game that was never left.
    assert finished.perspectives[0].view.display == tuple(play()[0].cards.display)

    click_where_it_points(window)
    d.until(lambda: d.showing(window) == "GameScreen")
    real = d.state(window)
    assert (real.map.title, real.room.places[1].bot, window.table.current.coach) == ("Europe", "gentle", None)
    assert "click “Hint”" in window.table.current.toast.accessibleName()
    assert real.game_id != finished.game_id
    assert window.preferences.settings == replace(settings, level="gentle", opponents=1)
    assert finished.room.places[1].bot not in LEVELS
    assert finished.map.title not in [title for _, title, _ in available_maps()]


def test_the_arrow_leads_out_of_a_wrong_click_and_the_coach_goes_on_from_a_wrong_move(pupil):
    screen = pupil.table.current
    assert planned(screen) and not glowing(screen) and not plan_line(screen), "the coach speaks alone"
    Clicker(screen).click_city(screen.map.board.city("rome"))
    assert arrow_in(pupil).target.button.text() == "Cancel"
    click_where_it_points(pupil)
    assert "Bordeaux – Toulouse" in next(follow(pupil)).order
    Clicker(screen).make(DrawBlind())
    assert "two cards" in next(follow(pupil)).idea
    list(islice(follow(pupil), 4))
    assert screen.interaction.view.me.routes


def test_the_arrow_follows_the_board_and_a_hint_brings_back_a_route_that_is_out_of_sight(pupil):
    screen = pupil.table.current
    route = screen.map.board.between(*map(screen.map.board.city, ("bordeaux", "toulouse")))[0]

    def on_route():
        return screen.coach.arrow.target.area.center().toPoint() == screen.on_board(
            screen.board.route_point(route)
        )

    for change in (lambda: pupil.resize(1500, 800), lambda: screen.board.zoom_by(1.2)):
        before = arrow_in(pupil).pos()
        change()
        d.until(lambda before=before: screen.coach.arrow.pos() != before and on_route(), 10)
    screen.board.zoom_by(2)
    screen.board.pan_by(2000, 0)
    assert arrow_in(pupil).target.button.text() == "Hint"
    click_where_it_points(pupil)
    assert on_route()


def test_the_coach_can_be_sent_away_and_a_hint_brings_it_back(pupil):
    screen = pupil.table.current
    height, lesson = screen.board.height(), screen.coach.lesson
    d.click(pupil, "Hide the coach")
    assert not d.shown(pupil, Arrow)
    assert screen.board.height() > height
    d.click(pupil, "Hint")
    assert screen.coach.isVisible()
    assert (screen.coach.lesson, arrow_in(pupil)) == (lesson, screen.coach.arrow)


def test_the_arrow_leaves_a_cards_neighbours_in_sight_and_takes_the_clicks_that_fall_on_it(pupil):
    shrink(pupil)
    screen = pupil.table.current
    moves = [DrawBlind(), *map(DrawFaceUp, range(5))]
    buttons = [d.find(pupil, "Hide the coach"), *map(screen.market.pile_for, moves)]
    pressed, over_another = [], 0
    for button in buttons:
        button.pressed.connect(lambda button=button: pressed.append(button))
    for move in moves:
        point_at(screen, "coach", move)
        arrow = arrow_in(pupil)
        others = [screen.place_of(each) for each in buttons if each is not arrow.target.button]
        assert not any(arrow.outline.boundingRect().contains(each.center()) for each in others)
        for corner in [QPointF(each) for each in arrow.outline if not arrow.target.area.contains(each)]:
            over_another += any(each.contains(corner) for each in others)
            point = screen.mapTo(pupil, corner.toPoint())
            QTest.mouseClick(pupil.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert over_another and not pressed and not screen.popups
    shield = screen.childAt(corner.toPoint())
    point_at(screen, "coach", None)
    assert screen.childAt(corner.toPoint()) is not shield


def test_the_arrow_alone_plays_any_move_of_a_game_on_europe(staged):
    table = staged()
    screen = table.screen
    for _ in range(12):
        move = table.bots[0].choose(table.game.view(0), ())
        point_at(screen, "hint", move)
        while not table.played:
            click_where_it_points(screen)
        assert str(table.played[0]).split()[:2] == str(move).split()[:2]
        point_at(screen, "hint", None)
        assert arrow_of(screen, "hint").isHidden()
        table.run_until(lambda game: 0 in game.waiting_for)
        table.show()
    assert table.game.players[0].routes


@pytest.mark.parametrize(("level", "offered"), [("easy", ("gentle", 1)), ("hard", ("hard", 2))])
def test_a_learner_is_next_offered_the_gentlest_alone_unless_they_have_chosen(window, level, offered):
    window.preferences.change(level=level)
    d.click(window, "Guided first game")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert (d.stored_settings().level, d.stored_settings().opponents) == offered
