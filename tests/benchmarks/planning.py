"""How near `cheapest_network` comes to the best network, and its CPU time. Fails beyond 5% or 20 ms."""

import argparse
import sys
from statistics import median
from time import process_time

from tests.atlas.samples import generated
from tests.engine.networks import best_by_table, outcome, random_position, small_position
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.limits import MAX_CITIES
from ttr_qt.engine import cheapest_network
from ttr_qt.engine.plan import make_plan
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.table.tickets import TicketState


def as_the_window_does(view):
    plan = make_plan(view)
    return [TicketState.of(view, ticket, plan) for ticket in view.tickets]


def milliseconds(view, work):
    start = process_time()
    work(view)
    return 1000 * (process_time() - start)


def times(views, work=cheapest_network):
    taken = [milliseconds(view, work) for view in views]
    return max(taken), f"median {median(taken):.1f} ms, slowest {max(taken):.1f} ms"


def report(name, views, tolerance):
    excess = []
    for view in views:
        (points, cars), (most, fewest) = outcome(view, cheapest_network(view)), best_by_table(view)
        excess.append(float("inf") if points < most else (cars - fewest) / max(fewest, 1))
    slowest, words = times(views)
    beyond = sum(each > tolerance for each in excess)
    print(
        f"{name}: {excess.count(0)} of {len(views)} best, {beyond} beyond {tolerance:.0%}, "
        f"worst {max(excess):.1%} over; {words}",
        flush=True,
    )
    return bool(beyond) or slowest >= 20


def main(positions):
    europe, seeds = load_map("europe").board, range(positions)
    failed = report("Small boards", list(map(small_position, seeds)), 0)
    for tickets in range(1, 7):
        views = [random_position(europe, seed, tickets) for seed in seeds]
        failed |= report(f"Europe, {tickets} tickets", views, 0.05)
    largest = parse_map(generated(MAX_CITIES)).board
    for tickets in (6, 30):
        views = [random_position(largest, seed, tickets) for seed in range(20)]
        print(f"{MAX_CITIES} cities, {tickets} tickets: {times(views)[1]}")
        print(f"  with how each ticket stands, as the window asks: {times(views, as_the_window_does)[1]}")
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    sys.exit(main(**vars(parser.parse_args())))
