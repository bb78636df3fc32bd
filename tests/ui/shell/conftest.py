import pytest

from tests.ui.shell.driving import host_a_table, join, open_window, shut, start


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
