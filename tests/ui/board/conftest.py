import pytest

from tests.ui.board.positions import lattice, side_by_side
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.board import BoardView


@pytest.fixture(scope="session")
def europe():
    return load_map("europe")


@pytest.fixture(scope="session", params=["europe", "usa", "aegean", "no coast"])
def any_map(request):
    return lattice(4, 3) if request.param == "no coast" else load_map(request.param)


@pytest.fixture(scope="session")
def small():
    return lattice(4, 3)


@pytest.fixture(scope="session")
def wide():
    return side_by_side()


@pytest.fixture
def show(qtbot, preferences):
    def show(game_map, width=900, height=600):
        view = BoardView(game_map, preferences)
        qtbot.addWidget(view)
        view.resize(width, height)
        view.show()
        qtbot.waitExposed(view)
        return view

    return show


@pytest.fixture
def view(show, small):
    """A board that is quick to draw."""
    return show(small, 600, 450)
