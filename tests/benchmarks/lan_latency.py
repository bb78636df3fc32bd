"""How quick a table is on private test hosts: moves, coming back, and the list of tables."""

import contextlib
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.lan.network import Lan
from tests.lan.processes import Command

OPENING_MOVES = 5
GAMES = 3


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def in_ms(values):
    marks = (percentile(values, share) * 1000 for share in (0.5, 0.99, 1))
    return "median {:.1f} ms, p99 {:.1f} ms, worst {:.1f} ms".format(*marks)


def sync_times(folder):
    times = []
    for _ in range(300):
        with (folder / "probe").open("wb") as file:
            file.write(bytes(160_000))
            file.flush()
            started = time.monotonic()
            os.fsync(file.fileno())
            times.append(time.monotonic() - started)
    return times


def move_times(seats):
    """For each move of their game, from the click until the last of them was shown the result."""
    times = [seat.expect("times") for seat in seats]
    for seat in seats:
        seat.wait()
    clicks = {int(move): at for each in times for move, at in each["clicks"].items()}
    played = [move for move in sorted(clicks) if move > OPENING_MOVES]
    return [max(each["shown"][str(move)] for each in times) - clicks[move] for move in played]


def moves(run, computers):
    games = []
    for _ in range(GAMES):
        seats = [run(computers[0], module="tests.benchmarks.seat")]
        seats += [run(each, computers[0].address, module="tests.benchmarks.seat") for each in computers[1:]]
        games.append(move_times(seats))
    every = [each for game in games for each in game]
    first = statistics.median(each for game in games for each in game[:40])
    last = statistics.median(each for game in games for each in game[-40:])
    print(f"Click to all five seats, {len(every)} moves: {in_ms(every)}")
    print(f"  the last 40 moves of a game take {last / first:.2f} times the first 40")


def coming_back(run, computers):
    host, guest = computers[:2]
    running = [
        run(host, module="tests.benchmarks.seat"),
        run(guest, host.address, module="tests.benchmarks.seat"),
    ]
    running += [run(each, host.address, module="tests.benchmarks.seat") for each in computers[2:]]
    seat, delays = running[1], []
    seat.expect("online", online=True)
    time.sleep(3)
    for cut in (4.5, 5, 6, 7.5, 10, "guest moves", "host moves"):
        seen = len(seat.events)
        guest.drop("")
        time.sleep(6 if isinstance(cut, str) else cut)
        if isinstance(cut, str):
            moved = guest if cut == "guest moves" else host
            moved.move_to(f"10.77.0.{moved.number + 100}")
        guest.drop(None)
        back = time.monotonic()
        while not (again := [each for each in seat.events[seen:] if each.get("online")]):
            assert time.monotonic() - back < 60, "the guest never came back"
            time.sleep(0.02)
        delays.append(f"{cut}: {again[0]['at'] - back:.2f} s")
        time.sleep(1)
    print(f"Back in the game, after a cut of so many seconds or a new address: {', '.join(delays)}")
    for each in running:
        each.kill()


def listing(run, computers):
    listed, gone = [], []
    for _ in range(5):
        host = run(computers[0], "host", "--seats", "remote,easy", "--json")
        host.expect("listening")
        time.sleep(3)
        finder = run(computers[1], "list", module="tests.benchmarks.lan_latency")
        listed.append(finder.expect("tables", count=1)["at"] - finder.expect("opened")["at"])
        killed = time.monotonic()
        host.kill()
        gone.append(finder.expect("tables", count=0)["at"] - killed)
        finder.kill()
    print(f"A table is listed in at most {max(listed):.2f} s, and a killed one gone in {max(gone):.2f} s")


def keep_a_list():
    def tell(event, **fields):
        print(json.dumps({"event": event, "at": time.monotonic(), **fields}), flush=True)

    tell("opened")
    from ttr_qt.play.finder import Finder  # Opening the list pays for this import too.

    with contextlib.closing(Finder(lambda tables: tell("tables", count=len(tables)))):
        time.sleep(60)


def main():
    for measure in (moves, coming_back, listing):
        with tempfile.TemporaryDirectory() as name, Lan(5) as computers, contextlib.ExitStack() as cleanup:

            def run(computer, *arguments, module="ttr_qt", name=name, cleanup=cleanup):
                home = Path(name) / str(computer.number)
                cleanup.callback(
                    (command := Command(computer.where, home, *arguments, module=module, flags=())).kill
                )
                return command

            measure(run, computers)
            if measure is moves:
                print(f"  the disk's own sync of a save's size: {in_ms(sync_times(Path(name)))}")


if __name__ == "__main__":
    keep_a_list() if sys.argv[1:] == ["list"] else main()
