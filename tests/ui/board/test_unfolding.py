import threading

import pytest

from tests.ui.board.positions import late_game
from tests.ui.board.sight import difference, levels, picture
from ttr_qt.engine import Player
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.board.render import render_map
from ttr_qt.ui.board.terrain import Terrain
from ttr_qt.ui.lobby.maps import MapPreview
from ttr_qt.ui.rulebook.diagrams import Diagram, DiagramView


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
    qtbot.waitUntil(lambda: view.unfolded)
    fresh = show(small, 640, 420)
    fresh.set_pieces(["red"], [Player(cars=40, routes=(0,), points=7)])
    assert difference(view.grab().toImage(), picture(fresh)) == 0


def test_a_board_that_was_hidden_unfolds_again(qtbot, view):
    before = picture(view)
    view.hide()
    assert not view.unfolded
    view.show()
    qtbot.waitUntil(lambda: view.unfolded)
    assert difference(view.grab().toImage(), before) == 0


def test_a_change_too_great_for_one_frame_follows_in_steps(qtbot, show, small, monkeypatch):
    view, fresh = show(small, 600, 450), show(small, 600, 450)
    picture(view)
    monkeypatch.setattr("ttr_qt.ui.board.tiles.BURST_SECONDS", -1)
    for each in (view, fresh):
        each.set_pieces(*late_game(small.board))
    wanted = picture(fresh)
    assert difference(view.grab().toImage(), wanted) > 0
    qtbot.waitUntil(lambda: difference(view.grab().toImage(), wanted) == 0)


def test_the_lobbys_preview_unfolds_as_a_board_does(qtbot, small, terrain_may_come):
    qtbot.addWidget(preview := MapPreview())
    preview.show_map(small)
    terrain_may_come.set()
    whole = render_map(small, 600)
    terrain_may_come.clear()
    preview.resize(whole.size())
    preview.show()
    qtbot.wait(20)
    assert difference(preview.grab().toImage(), whole) > 200_000
    terrain_may_come.set()
    # The two differ by a part of a pixel, and by the preview's border.
    qtbot.waitUntil(lambda: difference(preview.grab().toImage(), whole) < 25_000)


def test_the_rulebooks_corner_of_the_board_unfolds_too(qtbot, terrain_may_come):
    def lightness():
        return levels(view.grab().toImage(), gray=True)[:, :400].mean()

    qtbot.addWidget(view := DiagramView(load_map("europe")))
    view.show_diagram(Diagram(("paris", "brest"), ()))
    view.resize(800, 250)
    view.show()
    qtbot.wait(20)
    assert lightness() < 60
    terrain_may_come.set()
    qtbot.waitUntil(lambda: lightness() > 150)
