import pytest
from PySide6.QtCore import QObject, Qt, Signal

from tests.ui.game.staged import StagedTable
from ttr_qt.engine import Rules
from ttr_qt.play.hosting import HostSession
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.table.troubles import Notice
from ttr_qt.ui.game import GameScreen


class Ears:
    """Stands where the loudspeaker does."""

    def __init__(self):
        self.heard = []

    def play(self, name):
        self.heard.append(name)


class LiveTable(QObject):
    """A real session, joined to a screen as the window joins them."""

    _reported = Signal(object)

    def __init__(self, begin, preferences, sounds, **options):
        super().__init__()
        self.notices = []
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.session = begin(self._reported.emit)
        self.screen = GameScreen(self.session, preferences, sounds, **options)
        self.finishes = []
        self.screen.finished.connect(lambda: self.finishes.append(self.screen.presenter.director.picture))
        self.screen.resize(1280, 720)
        self.screen.show()
        self.open = True

    def _deliver(self, report):
        if not self.open:
            return
        if isinstance(report, Notice):
            self.notices.append(report)
            self.screen.show_notice(report)
        else:
            self.screen.show_state(report)


@pytest.fixture
def ears():
    return Ears()


@pytest.fixture
def live(qtbot, preferences, ears):
    """Opens a screen on the session that `begin` makes from a listener."""
    tables = []

    def open_table(begin, **options):
        tables.append(table := LiveTable(begin, preferences, ears, **options))
        qtbot.addWidget(table.screen)
        qtbot.waitUntil(lambda: table.screen.presenter is not None, timeout=20_000)
        return table

    yield open_table
    for table in tables:
        table.open = False
        table.session.close()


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

        return live(begin)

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
        table.desk.board.setUpdatesEnabled(False)
        return table

    return stage
