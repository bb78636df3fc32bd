import pytest

from tests.ui.game.staged import StagedTable
from ttr_qt.engine import Rules
from ttr_qt.play.hosting import HostSession
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.ui.at_table.screen import AtTableScreen
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.visit import Visit


class Ears:
    """Stands where the loudspeaker does."""

    def __init__(self):
        self.heard = []

    def play(self, name):
        self.heard.append(name)


@pytest.fixture
def ears():
    return Ears()


@pytest.fixture
def live(qtbot, preferences, ears):
    """The table's screen for a visit, once it shows the game."""
    tables = []

    def open_table(visit):
        visit.ready.connect(lambda: tables.append(AtTableScreen(visit, preferences, ears)))
        qtbot.waitUntil(lambda: bool(tables) and isinstance(tables[-1].current, GameScreen), timeout=20_000)
        qtbot.addWidget(table := tables[-1])
        table.resize(1280, 720)
        with qtbot.waitActive(table):
            table.show()
            table.activateWindow()
        table.setFocus()
        return table

    yield open_table
    finish_errands()


@pytest.fixture
def hosted(live):
    """A short real game. Each seat is a bot's level, or None for a person at this computer."""

    def host(*seats, cars=10, seed=3):
        def begin(listener):
            places = [
                Place(color.capitalize(), color, bot)
                for color, bot in zip(PLAYER_COLORS, seats, strict=False)
            ]
            options = Options(Rules(cars=cars, keep_long_ticket=False))
            session = HostSession.create(listener, load_map("europe"), places, options, seed=seed)
            session.start()
            return session

        return live(Visit(begin))

    return host


@pytest.fixture
def staged(qtbot, preferences, ears):
    """A staged table at the first turn of seat 0, which holds the cards given."""

    def stage(table=None, **hand):
        table = table or StagedTable().run_to_turn()
        if hand:
            table.give_hand(**hand)
        qtbot.addWidget(table.open(preferences, ears))
        # Painting the board takes most of the time; the whole games and the scenes see to that.
        table.screen.board.setUpdatesEnabled(False)
        return table

    return stage
