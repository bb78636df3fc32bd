"""What passes from one run of the program to another: a file to open, or marks left by a crash."""

import os
import signal
import stat
from pathlib import Path

import pytest
from PySide6.QtCore import QDir
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from tests.ui import driving as d
from tests.ui.at_table.telltale import Copy
from tests.ui.games import finished
from ttr_qt.record.save import Save
from ttr_qt.storage.running import running_copies
from ttr_qt.storage.saves import write_save
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.letterbox import Letterbox

POSIX = os.name == "posix"


@pytest.fixture
def start(home):
    started, sockets = [], set()

    def another(*arguments, listening=False, **options):
        before = set(running_copies())
        started.append(Copy(*arguments, **options))
        if listening:
            sockets.update(d.until(lambda: set(running_copies()) - before))
        return started[-1]

    yield another
    for copy in started:
        copy.kill()
    for name in {*sockets, *running_copies()}:
        QLocalServer.removeServer(name)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "Zürich – a game.ttr"
    write_save(path, Save(finished(2, "aegean")[0]))
    return path


def test_the_running_copy_comes_forward_and_opens_the_file(start, saved):
    first = start(listening=True)
    first.do("minimize")
    first.shows(minimized=True)
    second = start(saved.name, folder=saved.parent)
    assert second.process.wait(60) == 0
    assert not second.sights
    first.shows(screen="ReplayScreen", minimized=False)
    assert start(saved.with_name("gone.ttr")).process.wait(60) == 0
    first.says("gone.ttr")


@pytest.mark.long
def test_a_second_copy_starts_on_purpose_and_the_first_takes_files_once_it_has_closed(start, saved):
    first = start(listening=True)
    bare = start(listening=True)
    bare.shows(screen="HomeScreen")
    flagged = start("--new-window", saved, listening=True)
    flagged.shows(screen="ReplayScreen")
    for copy in bare, flagged:
        copy.do("close")
        assert copy.process.wait(60) == 0
    assert len(running_copies()) == 1
    assert {sight["screen"] for sight in first.sights} == {"HomeScreen"}
    assert start(saved).process.wait(60) == 0
    first.shows(screen="ReplayScreen")


@pytest.mark.long
def test_a_copy_on_another_data_folder_is_left_alone(start, saved, tmp_path, monkeypatch):
    first = start(listening=True)
    monkeypatch.setenv("TTR_QT_HOME", str(tmp_path / "other"))
    start(saved, listening=True).shows(screen="ReplayScreen")
    assert first.shows(screen="HomeScreen")


def test_what_a_killed_copy_left_is_cleared_away(start, saved):
    start(listening=True).kill()
    (stale,) = running_copies()
    start(saved, listening=True).shows(screen="ReplayScreen")
    assert stale not in running_copies()
    assert not Path(QDir.tempPath(), stale).exists()


@pytest.mark.long
@pytest.mark.skipif(not POSIX, reason="needs POSIX signals")
def test_a_hung_copy_is_passed_over_and_does_not_open_the_file_on_waking(start, saved):
    first = start(listening=True)
    os.kill(first.process.pid, signal.SIGSTOP)
    start(saved, listening=True).shows(screen="ReplayScreen")
    os.kill(first.process.pid, signal.SIGCONT)
    first.do("Score a cardboard game")
    first.shows(screen="ScorerScreen")
    assert "ReplayScreen" not in {sight["screen"] for sight in first.sights}


def test_the_socket_is_this_users_alone_and_takes_only_a_whole_path(window):
    letterbox, delivered = Letterbox(window), []
    letterbox.delivered.connect(delivered.append)
    (name,) = d.until(running_copies)
    if POSIX:
        assert not stat.S_IMODE(Path(QDir.tempPath(), name).stat().st_mode) & 0o077
    # A file's name need not be valid Unicode.
    odd = "\udcff.ttr"
    for pieces in [b"x" * 200_000], [b"/half/", os.fsencode(odd) + b"\0"]:
        socket = QLocalSocket()
        socket.connectToServer(name)
        for piece in pieces:
            socket.write(piece)
            d.settle()
        d.until(lambda socket=socket: socket.state() == QLocalSocket.LocalSocketState.UnconnectedState)
    assert delivered == [Path("/half", odd)]
    letterbox.close()
    finish_errands()
    assert not running_copies()


def test_marks_outlive_a_kill(start, home):
    first = start(listening=True)
    first.do("Score a cardboard game")
    first.do("find roma palermo")
    first.says("Red owns the route")
    d.until(lambda: list(home.glob("scorer/*.json")))
    first.kill()
    second = start(listening=True)
    second.do("Score a cardboard game")
    second.says("the unsaved position that you were marking")
    second.do("find roma palermo")
    second.says("Taken away from Red")
    assert d.until(lambda: not list(home.glob("scorer/*.json")))
