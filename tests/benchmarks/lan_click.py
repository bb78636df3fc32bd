"""From a real click in one window to the result painted in another, with animations off. Needs Xvfb.

    python -m tests.benchmarks.lan_click [--moves N] [--sync-ms N]

Two test hosts each run the app at 1920x1080, in software, on an X server of their own. The clock starts as
the mouse event that makes the move enters one window. It stops when the other has painted and flushed the
last frame that the result causes: for a move that draws, the cards are in it. The opening choices of tickets,
which both players make at once, are not timed.
"""

import argparse
import contextlib
import itertools
import statistics
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.lan_latency import in_ms
from tests.lan.network import Lan
from tests.lan.processes import Command

NAMES = ("Host", "Guest")
# The random bot makes the moves that the easy one hardly ever does, and the easy one ends the game.
BOTS = (("easy", "random"), ("random", "easy"))


class Timed(NamedTuple):
    mover: str
    kind: str
    syncs: int
    to_state: float
    """Until the other window is handed the result."""
    to_paint: float


@contextlib.contextmanager
def display(computer):
    """Gives the start of a command line. The server's only socket is one that belongs to that test host."""
    options = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-nolisten", "unix"]
    with subprocess.Popen(
        [*computer.where, "Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield [*computer.where, "env", f"DISPLAY=:{number}", "QT_QPA_PLATFORM=xcb"]
        finally:
            server.terminate()


def play_a_game(bots, moves, sync_ms):
    """What each window noted."""
    with tempfile.TemporaryDirectory() as folder, Lan(2) as computers, contextlib.ExitStack() as cleanup:
        windows = {}
        for computer, name, bot in zip(computers, NAMES, bots, strict=True):
            where, home = cleanup.enter_context(display(computer)), Path(folder) / name
            arguments = name, folder, bot, moves, sync_ms
            windows[name] = Command(where, home, *arguments, module="tests.benchmarks.timed_window", flags=())
            cleanup.callback(windows[name].kill)
        return {name: window.expect("notes") for name, window in windows.items()}


def syncs_in_series(notes, clicked, shown):
    """The host's until the result is shown, and the guest's before the last of those: all are waited for."""
    host = [write for write in notes["Host"]["writes"] if clicked < write["began"] and write["ended"] < shown]
    guest = [
        write
        for write in notes["Guest"]["writes"]
        if clicked < write["began"] and write["ended"] < host[-1]["began"]
    ]
    return sum(write["syncs"] for write in host + guest)


def timed_moves(notes):
    clicks = sorted((click["at"], name, click) for name in NAMES for click in notes[name]["clicks"])
    for at, mover, click in clicks:
        (other,) = set(NAMES) - {mover}
        result = notes[other]["results"][str(click["move"])]
        kind = click["kind"] + (", drawing" if result["drew"] else "")
        syncs = syncs_in_series(notes, at, result["shown"])
        yield Timed(mover, kind, syncs, result["shown"] - at, result["painted"] - at)


def main(moves, sync_ms):
    timed, bots = [], itertools.cycle(BOTS)
    while len(timed) < moves:
        # Half each way round, however few are asked for.
        most = min(moves - len(timed), (moves + 1) // 2)
        timed += timed_moves(play_a_game(next(bots), most, sync_ms))
    print(f"Click to paint, each sync {sync_ms:g} ms longer, {len(timed)} moves: ", end="")
    print(in_ms([each.to_paint for each in timed]))
    print(f"  until the other window is handed the result: {in_ms([each.to_state for each in timed])}")
    print(f"  from then until it is painted: {in_ms([each.to_paint - each.to_state for each in timed])}")
    groups = defaultdict(list)
    for each in timed:
        groups[f"by the {each.mover.lower()}"].append(each)
        groups[each.kind].append(each)
    for name, group in sorted(groups.items()):
        syncs = [each.syncs for each in group]
        print(
            f"  {name:24}{len(group):4} moves: {in_ms([each.to_paint for each in group])}; "
            f"syncs in series: {statistics.mode(syncs)}, at most {max(syncs)}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--moves", type=int, default=600)
    parser.add_argument("--sync-ms", type=float, default=0, help="added to every sync of both processes")
    main(**vars(parser.parse_args()))
