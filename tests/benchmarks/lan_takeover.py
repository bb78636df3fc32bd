"""What it takes for a table of five to change hosts, and what being able to costs each move."""

import argparse
import contextlib
import signal
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.lan_latency import in_ms, move_times, percentile
from tests.benchmarks.seat import HEIR, RESTING
from tests.lan.network import Lan
from tests.lan.processes import Command, wait_until

LATE_MOVE = 200
LAST_SEAT = 4


@contextlib.contextmanager
def table(*flags):
    """The five processes, the host's first."""
    with tempfile.TemporaryDirectory() as name, Lan(5) as computers, contextlib.ExitStack() as cleanup:
        seats = []
        for computer in computers:
            address, home = [computers[0].address] if seats else [], Path(name) / str(computer.number)
            seats.append(Command(computer.where, home, *address, module="tests.benchmarks.seat", flags=flags))
            cleanup.callback(seats[-1].kill)
            seats[-1].expect("online")
        yield seats


def at_rest(seats):
    moves = seats[RESTING].expect("resting")["moves"]
    for number, seat in enumerate(seats):
        assert seat.expect("seat")["seat"] == number
        seat.expect("shown", shown=moves)
    return moves


def click(seat):
    time.sleep(1)  # Or every guest's search would have begun in step with the click.
    seat.process.send_signal(signal.SIGUSR1)
    return seat.expect("click")["at"]


def going_on(*, missing):
    with table("--rest-at", str(LATE_MOVE)) as seats:
        moves, gone = at_rest(seats), [seats[0], *[seats[LAST_SEAT]] * missing]
        for seat in gone:
            seat.kill()
        for seat in (left := [seat for seat in seats if seat not in gone]):
            seat.expect("online", online=False)
        clicked = click(seats[HEIR])
        return max(first_after(seat, clicked, lambda each: each.get("shown", 0) > moves) for seat in left)


def handing_over():
    with table("--rest-at", str(LATE_MOVE)) as seats:
        at_rest(seats)
        clicked = click(seats[0])
        took = max(first_after(seat, clicked, lambda each: each.get("playable")) for seat in seats)
        assert all(seats[guest].find("online", online=False) for guest in range(RESTING, 5)), "it was refused"
        return took


def first_after(seat, start, wanted):
    def times():
        return [each["at"] - start for each in list(seat.events) if each["at"] > start and wanted(each)]

    wait_until(times)
    return times()[0]


def formats(pairs):
    times = {1: [], 2: []}
    # In the order 1, 2, 2, 1, so that a computer that is slowing down favours neither.
    for version in [version for pair in range(pairs) for version in ((2, 1) if pair % 2 else (1, 2))]:
        with table(*["--first-format"] * (version == 1)) as seats:
            times[version] += move_times(seats)
            assert seats[1].expect("times")["outlives_host"] == (version == 2)
    for version, taken in times.items():
        print(f"A move to all five seats in format {version}, {len(taken)} moves: {in_ms(taken)}")
    median, p99 = (percentile(times[2], share) / percentile(times[1], share) for share in (0.5, 0.99))
    print(f"  format 2 takes {median:.2f} times as long at the median (aim: 1.2), and {p99:.2f} at p99")


def main(runs, pairs):
    for title, measure in {
        "From going on without the host to the next move (aim: 5 s)": partial(going_on, missing=False),
        "The same with one guest missing (aim: 5 s)": partial(going_on, missing=True),
        "A hand-over, until all can play (aim: 2 s)": handing_over,
    }.items():
        if times := [measure() for _ in range(runs)]:
            print(f"{title}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s", flush=True)
    if pairs:
        formats(pairs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each change of host")
    parser.add_argument("--pairs", type=int, default=4, help="of games, one in each format")
    main(**vars(parser.parse_args()))
