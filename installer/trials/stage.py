"""Where the long trials play: a LAN of two computers that nothing leaves, and a game left half done."""

import os
import queue
import shutil
import sys
from contextlib import closing
from pathlib import Path
from random import Random

from installer.project import emptied, require, run
from ttr_qt.bots import make_bot
from ttr_qt.errors import Failure
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.session import Report
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.table.state import Playing

ON_THE_OTHER_COMPUTER = ("ip", "netns", "exec", "other")

_CABLING = """
    mkdir -p /run/netns && mount -t tmpfs tmpfs /run/netns
    ip netns add other
    ip link add eth0 type veth peer name eth0 netns other
    ip address add 192.0.2.1/24 dev eth0
    ip -n other address add 192.0.2.2/24 dev eth0
    for link in lo eth0; do ip link set $link up && ip -n other link set $link up; done
"""
_INSIDE = "TTR_QT_TRIAL_LAN"
_MOVES_PLAYED = 110


def require_root() -> None:
    if sys.platform != "linux" or os.geteuid():
        raise Failure("This trial makes namespaces and mounts, so it needs root on Linux.")
    require(unshare="util-linux", ip="iproute2")


def move_to_private_lan() -> None:
    """Start this program again in namespaces of its own. Its processes and mounts all end with it."""
    if not os.environ.pop(_INSIDE, None):
        apart = ("unshare", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc")
        # The shell stays as the first process, to reap orphans.
        again = ("sh", "-c", '"$@"; exit', "sh", sys.executable, *sys.orig_argv[1:])
        os.execvpe(apart[0], [*apart, *again], os.environ | {_INSIDE: "1"})
    run("sh", "-ec", _CABLING)


def save_half_a_game(path: Path, home: Path, seed: int = 1) -> None:
    """A person against two bots, left when it is the turn of one that thinks in another process.

    It passes for a game of the copy whose data folder is `home`, which would otherwise ask who is playing.
    """
    elsewhere = emptied(path.parent / "elsewhere")
    shutil.copy(home / "computer-id", elsewhere)
    os.environ["TTR_QT_HOME"] = str(elsewhere)
    bots = (None, "hard", "easy")
    places = [Place(color.title(), color, bot) for color, bot in zip(PLAYER_COLORS, bots, strict=False)]
    news: queue.SimpleQueue[Report] = queue.SimpleQueue()
    person, answered = make_bot("easy", Random(1)), -1
    table = HostSession.create(news.put, load_map("europe"), places, Options(), save_path=path, seed=seed)
    with closing(table):
        table.start()
        while True:
            state = news.get(timeout=60)
            if not isinstance(state, Playing):
                continue
            mine = state.perspectives[0]
            if mine.view.my_move and mine.view.moves > answered:
                if (answered := mine.view.moves) >= _MOVES_PLAYED:
                    table.set_pace(3600)
                table.play(0, person.choose(mine.view, mine.history), answered)
            elif answered >= _MOVES_PLAYED and not mine.view.my_move:
                break
    del os.environ["TTR_QT_HOME"]


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
