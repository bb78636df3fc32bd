import random

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt, QTimer

from tests.ui.board.positions import late_game
from tests.ui.board.sight import difference, picture
from ttr_qt.engine import Player
from ttr_qt.ui.board.motion import itinerary
from ttr_qt.ui.board.survey import Survey

COLORS = ("red", "blue")
NOBODY = [Player(45), Player(45)]
LATER = [Player(42, points=4, routes=(2,)), Player(45, stations=(5,))]


def at_rest(view):
    running = QAbstractAnimation.State.Running
    return (
        view.unfolded
        and not any(timer.isActive() for timer in view.findChildren(QTimer))
        and not any(animation.state() == running for animation in view.findChildren(QAbstractAnimation))
    )


@pytest.mark.parametrize("pieces_first", [True, False])
def test_animation_ends_in_the_same_picture_as_none_and_then_nothing_runs(
    qtbot, show, small, preferences, pieces_first
):
    still, moving = show(small, 600, 450), show(small, 600, 450)
    still.set_pieces(COLORS, LATER)
    moving.set_pieces(COLORS, NOBODY)
    preferences.speed = 4
    if pieces_first:
        moving.set_pieces(COLORS, LATER)
    times = moving.roll_train(2, "red"), moving.raise_station(5, "blue"), moving.run_journey([2], "red")
    moving.set_pieces(COLORS, LATER)
    assert all(times)
    assert moving.animating
    assert difference(picture(moving), picture(still)) > 100
    qtbot.waitUntil(lambda: at_rest(moving))
    assert difference(moving.grab().toImage(), picture(still)) == 0


def test_with_animation_off_pieces_arrive_at_once(view):
    assert view.roll_train(2, "red") == view.raise_station(5, "blue") == view.run_journey([2], "red") == 0
    assert not view.animating
    assert (view.pieces.trains, view.pieces.stations) == ({2: "red"}, {5: ("blue",)})


def test_turning_animation_off_ends_what_is_playing(view, preferences):
    preferences.speed = 1
    slow = view.roll_train(2, "red")
    preferences.speed = 2
    assert view.roll_train(2, "red") == pytest.approx(slow / 2, abs=1)
    preferences.speed = 0
    assert not view.animating


def test_pieces_that_disagree_cancel_the_animation(view, preferences):
    view.set_pieces(COLORS, NOBODY)
    before = picture(view)
    preferences.speed = 1
    view.roll_train(2, "red")
    view.raise_station(5, "blue")
    view.run_journey([2], "red")
    view.set_pieces(COLORS, NOBODY)
    assert not view.animating
    assert difference(picture(view), before) == 0


def test_a_click_during_an_animation_is_heard(qtbot, view, preferences):
    preferences.speed = 1
    view.roll_train(2, "red")
    with qtbot.waitSignal(view.route_clicked, check_params_cb=lambda route: route == 2):
        qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.route_point(2))
    assert view.animating


def test_whatever_happens_meanwhile_the_picture_ends_true(qtbot, show, small, preferences):
    view, fresh = show(small, 600, 450), show(small, 600, 450)
    preferences.speed = 4
    rng = random.Random(3)
    routes, cities = range(len(small.board.routes)), range(len(small.board.cities))
    acts = [
        lambda: view.set_pieces(*late_game(small.board, rng.randint(2, 5), 9, rng.random())),
        lambda: view.roll_train(rng.choice(routes), rng.choice(COLORS)),
        lambda: view.raise_station(rng.choice(cities), rng.choice(COLORS)),
        lambda: view.run_journey(rng.sample(routes, 3), "red"),
        lambda: view.glow(rng.sample(routes, 5)),
        lambda: view.highlight("ticket", routes=rng.sample(routes, 2), cities=rng.sample(cities, 2)),
        lambda: view.set_cursor(city=rng.choice(cities)),
        lambda: view.zoom_by(rng.uniform(0.5, 2.5)),
        lambda: view.pan_by(rng.uniform(-200, 200), rng.uniform(-200, 200)),
        lambda: view.resize(rng.randint(200, 700), rng.randint(200, 500)),
        lambda: (view.hide(), view.show()),
    ]
    for _ in range(150):
        rng.choice(acts)()
        qtbot.wait(4)
    view.resize(600, 450)
    view.fit()
    view.set_cursor()
    view.clear_highlight("ticket")
    for each in (view, fresh):
        each.glow([1, 4])
        each.set_pieces(*late_game(small.board, 3, 9))
    qtbot.waitUntil(lambda: at_rest(view) and at_rest(fresh))
    assert difference(view.grab().toImage(), picture(fresh)) == 0


def test_a_journey_runs_from_end_to_end_however_its_routes_are_listed(small):
    board = small.board
    path = [board.between(a, b)[0] for a, b in ((5, 1), (0, 1), (5, 4))]
    stops = [
        (board.routes[route].a, board.routes[route].b)[:: -1 if backward else 1]
        for route, backward in itinerary(Survey(small), path)
    ]
    assert stops in ([(0, 1), (1, 5), (5, 4)], [(4, 5), (5, 1), (1, 0)])
