import os
import shutil
from functools import partial
from types import SimpleNamespace

import pytest

from tests.ui.driving import host_a_table, join, load_screens, open_window, shut, start
from tests.ui.game.staged import StagedTable
from ttr_qt.ui.kit import text_size, theme
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.languages import name_cities, speak
from ttr_qt.ui.preferences import Preferences


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    speak("en")
    theme.install(qapp)
    load_screens()


@pytest.fixture(autouse=True)
def errands_done(home, monkeypatch):
    """One that outlived its test would write to another test's home, or to the real one."""
    monkeypatch.setattr("ttr_qt.ui.kit.errands.PATIENCE", 600)
    yield
    finish_errands()
    # Boards are heavy, and pytest keeps the folders of its last runs.
    shutil.rmtree(home / "cache", ignore_errors=True)


@pytest.fixture
def qtbot(qtbot, monkeypatch):
    """Holds its widgets until they are closed, or the collector could delete one in the midst of its work."""
    held, add = [], qtbot.addWidget

    def hold(widget, **options):
        held.append(widget)
        add(widget, **options)

    monkeypatch.setattr(qtbot, "addWidget", hold)
    # Its own five seconds are too few on a busy computer.
    for wait in "waitUntil", "waitSignal", "waitExposed", "waitActive":
        monkeypatch.setattr(qtbot, wait, partial(getattr(qtbot, wait), timeout=60_000))
    yield qtbot
    held.clear()


@pytest.fixture(autouse=True)
def normal_text():
    """The text size is the whole program's, and so would outlive a test."""
    yield
    text_size.set_growth(1)


@pytest.fixture(autouse=True)
def english():
    """So are the language and the names of the cities. A test calls `speak` for another."""
    yield
    if tr("Your turn") != "Your turn":
        speak("en")
    name_cities(in_language=False)


@pytest.fixture(autouse=True)
def quick_hands(monkeypatch):
    monkeypatch.setattr("ttr_qt.ui.game.hand_over.HAND_OVER_MS", 0)


@pytest.fixture
def preferences(home):
    """Silent, with animations off. A test of animations sets `speed`."""
    preferences = Preferences()
    preferences.change(speed=0.0, muted=True)
    return preferences


@pytest.fixture
def sounds(preferences):
    from ttr_qt.ui.sound import Sounds

    return Sounds(preferences)


def pytest_itemcollected(item):
    # The offscreen platform warns of whatever only a real window system can do.
    harmless = ["^This plugin does not support"]
    # Each drop-down list sizes itself on a short timer. Windows has 16 precise ones, and the rest do as well.
    harmless.append("Failed to create a precise timer")
    item.add_marker(pytest.mark.qt_log_ignore(*harmless, extend=True))


@pytest.fixture(autouse=True)
def own_tables(monkeypatch):
    """Tests run side by side on one loopback, and would each list the others' tables under the same name."""
    monkeypatch.setattr("ttr_qt.net.discovery.SERVICE", f"_ttr-{os.getpid()}._tcp.local.")


@pytest.fixture
def announced(monkeypatch):
    """What a screen reader is asked to say. Any other kind of event has no message, and fails the test."""
    words = []
    reader = SimpleNamespace(updateAccessibility=lambda event: words.append(event.message()))
    monkeypatch.setattr("ttr_qt.ui.kit.labels.QAccessible", reader)
    return words


@pytest.fixture
def windows(home):
    opened = []

    def another(name):
        opened.append(open_window(name))
        return opened[-1]

    yield another
    for window in reversed(opened):
        shut(window)


@pytest.fixture
def window(windows):
    return windows("Host")


@pytest.fixture
def lobby(window, windows):
    """A host's window and a guest's, at one table."""
    guest = windows("Guest")
    join(guest, host_a_table(window))
    return window, guest


@pytest.fixture
def game(lobby):
    for window in lobby:
        # Painting two boards at every move would double the time that these tests take.
        window.setUpdatesEnabled(False)
    start(*lobby)
    return lobby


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
