"""How the bots fare with each ticket set. Run as `python -m tests.benchmarks.ticket_sets`.

`failures` fails if `normal` fails 15% of its tickets in any set, with 2 or with 4 players.
`globetrotter` fails if `normal` wins fewer games than a `normal` that has never heard of that bonus.
"""

import argparse
from statistics import fmean, stdev

from msgspec import structs

from tests.engine.sets import SETS
from ttr_qt.bots.strategist import Strategist
from ttr_qt.bots.style import NORMAL
from ttr_qt.engine import STANDARD, View
from ttr_qt.play.simulate import Contest, simulate
from ttr_qt.play.standings import rate_interval, standings
from ttr_qt.storage.maps import load_map

SEED = 1_912_001
"""Never tune on this seed."""
MOST_FAILED = 0.15


class Unaware(Strategist):
    """It is shown the game without its Globetrotter."""

    def __init__(self, rng):
        super().__init__(rng, NORMAL)

    def choose(self, view, history):
        rules = structs.replace(view.rules, globetrotter_points=0)
        return super().choose(View.of(view.sight, view.board, rules), history)


def played(options, map_name, ticket_set, bots):
    rules = structs.replace(STANDARD, ticket_set=ticket_set)
    outcomes = list(
        simulate(Contest(load_map(map_name), rules, bots, options.seed), options.games, options.jobs)
    )
    if any(not each.result or any(effort.faults for effort in each.efforts) for each in outcomes):
        raise SystemExit(f"{map_name} {ticket_set}: a game was capped, or a bot committed a fault")
    return outcomes


def failures(options):
    missed = False
    print("Tickets failed, and tickets kept by a player")
    for size in options.players or (2, 4, 5):
        for map_name, ticket_set in options.sets or SETS:
            outcomes = played(options, map_name, ticket_set, ("normal",) * size)
            scores = [score for each in outcomes for score in each.result.scores]
            failed, done = sum(len(x.failed) for x in scores), sum(len(x.completed) for x in scores)
            share, kept = failed / (failed + done), (failed + done) / len(scores)
            print(f"{size} players  {map_name:7}{ticket_set:11}{share:6.1%}{kept:5.1f}", flush=True)
            missed |= share >= MOST_FAILED and size < 5
    return missed


def globetrotter(options):
    missed = False
    print("`normal` among bots that ignore the Globetrotter: its wins, and its lead over their mean score")
    for size in options.players or (2,):
        for map_name, ticket_set in options.sets or [("usa", "1910"), ("usa", "mega")]:
            bots = ("normal", *["tests.benchmarks.ticket_sets:Unaware"] * (size - 1))
            outcomes = played(options, map_name, ticket_set, bots)
            totals = [[each.result.scores[seat].total for seat in each.seats] for each in outcomes]
            leads = [own - fmean(others) for own, *others in totals]
            wins = standings(bots, outcomes)[0].win_rate
            low, high = rate_interval(wins * len(leads), len(leads))
            print(
                f"{size} players  {map_name:7}{ticket_set:11}{wins:6.1%} ({low:.0%} to {high:.0%})"
                f"{fmean(leads):+6.1f} ±{1.96 * stdev(leads) / len(leads) ** 0.5:.1f}",
                flush=True,
            )
            missed |= wins < 1 / size
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("failures", "globetrotter"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, nargs="+")
    parser.add_argument("--sets", type=lambda text: text.split(":"), nargs="+", metavar="MAP:SET")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    return int({"failures": failures, "globetrotter": globetrotter}[options.measure](options))


if __name__ == "__main__":
    raise SystemExit(main())
