import threading

import pytest

from tests.ui.board.sight import difference, picture
from ttr_qt.engine import Player
from ttr_qt.ui.board.terrain import Terrain


@pytest.fixture
def terrain_may_come(monkeypatch):
    gate, step = threading.Event(), Terrain.step
    monkeypatch.setattr(Terrain, "step", lambda terrain: not gate.is_set() or step(terrain))
    yield gate
    gate.set()


def test_the_window_answers_while_the_map_unfolds_and_no_move_is_missed(qtbot, show, small, terrain_may_come):
    view = show(small, 600, 450)
    waiting = view.grab().toImage()
    view.set_pieces(["red"], [Player(cars=40, routes=(0,), points=7)])
    view.resize(640, 420)
    qtbot.wait(20)
    assert not view.unfolded
    assert len({waiting.pixel(x, 225) for x in range(600)}) > 1, "it says nothing"
    terrain_may_come.set()
    qtbot.waitUntil(lambda: view.unfolded, timeout=60_000)
    fresh = show(small, 640, 420)
    fresh.set_pieces(["red"], [Player(cars=40, routes=(0,), points=7)])
    assert difference(view.grab().toImage(), picture(fresh)) == 0


def test_a_board_that_was_hidden_unfolds_again(qtbot, view):
    before = picture(view)
    view.hide()
    assert not view.unfolded
    view.show()
    qtbot.waitUntil(lambda: view.unfolded, timeout=60_000)
    assert difference(view.grab().toImage(), before) == 0
