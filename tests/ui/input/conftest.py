import pytest

from tests.ui import driving as d
from tests.ui.game.staged import StagedTable
from ttr_qt.ui.game.screen import GameScreen


@pytest.fixture
def open_window(qtbot, home):
    """Call it once the system is chosen."""
    opened = []

    def another():
        opened.append(window := d.open_window())
        window.activateWindow()
        d.until(window.isActiveWindow)
        return window

    yield another
    for window in opened:
        d.shut(window)


@pytest.fixture
def sit(open_window, sounds):
    """Puts a staged game in a real window, at the player's first turn unless another table is given."""

    def sit(table=None):
        window, table = open_window(), table or StagedTable().run_to_turn()
        table.screen = GameScreen(table.state, table, window.preferences, sounds)
        window._show(table.screen, poster=False)
        table.show()
        table.screen.board.setUpdatesEnabled(False)
        d.settle()
        return table

    return sit
