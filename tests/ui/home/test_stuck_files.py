"""A save on a share that has gone holds up neither the list, nor a new game, nor the program's end."""

import os
import signal
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.ui import driving as d
from tests.ui.at_table.telltale import Copy
from tests.ui.games import finished
from ttr_qt.record.save import Save
from ttr_qt.storage.games import late_files, recent_games, remove_game
from ttr_qt.storage.saves import remember, remembered, write_save
from ttr_qt.ui.home.game_stub import GameStub


@pytest.fixture
def near(home):
    write_save(path := home / "saves" / "near.ttr", Save(finished(2)[0]))
    return path.resolve()


@pytest.fixture
def far(tmp_path):
    write_save(path := tmp_path / "share" / "far.ttr", Save(finished(2, "aegean")[0]))
    remember(path)
    return path.resolve()


@pytest.fixture
def share_is_back(far, monkeypatch):
    """Until it is set, whatever asks after a path on the share waits."""
    back = threading.Event()

    def slowed(call):
        def ask(path, *others, **options):
            if isinstance(path, str | Path) and Path(path).name == far.name:
                assert threading.current_thread() is not threading.main_thread()
                back.wait()
            return call(path, *others, **options)

        return ask

    for owner, name in ((Path, "stat"), (os, "stat"), (os, "lstat"), (os.path, "realpath")):
        monkeypatch.setattr(owner, name, slowed(getattr(owner, name)))
    monkeypatch.setattr("ttr_qt.storage.slow.PATIENCE", 0.05)
    yield back
    back.set()
    d.until(lambda: all(file.done() for file in late_files()))


def listed(window):
    return {stub.game.path for stub in d.shown(window, GameStub)}


def test_the_list_goes_without_a_stuck_save_until_it_answers(near, far, windows, share_is_back):
    window = windows("Host")
    d.until(lambda: listed(window) == {near})
    share_is_back.set()
    d.until(lambda: listed(window) == {near, far})


def test_a_stuck_save_is_asked_for_once_and_stays_known_while_another_is_removed(near, far, share_is_back):
    (game,) = recent_games()
    remove_game(game)
    assert not recent_games() and not near.exists()
    assert sum(not file.done() for file in late_files()) == 1
    assert [path.name for path in remembered()] == [far.name]


def test_a_table_is_laid_after_giving_up_on_a_stuck_save(far, windows, share_is_back, monkeypatch):
    monkeypatch.setattr("ttr_qt.ui.kit.errands.PATIENCE", 0.2)
    window = windows("Host")
    window.open_file(far)
    d.click(window, "Cancel")
    assert d.host_a_table(window)
    # Leaving waits for the table to close, however busy the computer.
    monkeypatch.setattr("ttr_qt.ui.kit.errands.PATIENCE", 600)


@contextmanager
def leased(path):
    """The kernel makes whoever opens the file wait. Yields a way to ask whether anyone has tried."""
    import fcntl

    with path.open("rb") as file:
        fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)
        try:
            fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
        except OSError:
            pytest.skip("this file system has no leases")
        yield lambda: fcntl.fcntl(file, fcntl.F_GETLEASE) != fcntl.F_WRLCK


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's leases to make a file block")
def test_the_program_ends_while_a_file_blocks(far):
    with leased(far) as someone_waits:
        copy = Copy(far)
        try:
            copy.says("Opening the game…")
            d.until(someone_waits)
            copy.do("close")
            assert copy.process.wait(40) == 0
            with pytest.raises(BlockingIOError):
                os.open(far, os.O_RDONLY | os.O_NONBLOCK)
        finally:
            copy.kill()
