import pytest

from ttr_qt.engine import Rules
from ttr_qt.play.hosting import HostSession
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.ui.at_table.screen import AtTableScreen
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.visit import Visit


@pytest.fixture
def live(qtbot, preferences, ears):
    """The table's screen for a visit, once it shows the game."""
    tables = []

    def open_table(visit):
        visit.ready.connect(lambda: tables.append(AtTableScreen(visit, preferences, ears)))
        qtbot.waitUntil(lambda: bool(tables) and isinstance(tables[-1].current, GameScreen))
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
