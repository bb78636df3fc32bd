"""Each rung of the ladder against the one below, and how the levels differ in their habits.

Run as `python -m tests.benchmarks.ladder`.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from random import Random
from statistics import fmean

from tests.bots.habits import watch
from tests.bots.tables import europe
from ttr_qt.bots.cast import LADDER
from ttr_qt.engine import STANDARD
from ttr_qt.play.simulate import Contest, simulate
from ttr_qt.play.standings import rate_interval, standings

SEED = 700_001
"""Never tune on this seed."""

RUNGS = [each.level for each in LADDER]
BUILDING = RUNGS[: RUNGS.index("hard")]
"""The levels that build as they go."""
STEP = 0.55, 0.82

FIGURES = {
    "First claim": lambda seat: seat.first_claim or seat.turns,
    "Largest hand": lambda seat: seat.largest_hand,
    "Ticket draws": lambda seat: seat.ticket_draws,
    "Tickets kept": lambda seat: seat.tickets,
    "Tickets failed": lambda seat: len(seat.score.failed),
    "Long routes": lambda seat: seat.long_routes,
    "Loose claims": lambda seat: seat.loose_claims,
    "Longest path": lambda seat: seat.score.longest_path,
    "Blocks": lambda seat: seat.blocks,
    "Face up, %": lambda seat: 100 * seat.face_up / max(1, seat.face_up + seat.blind),
    "Score": lambda seat: seat.score.total,
}


def steps(options):
    """Prints a row for each, and returns the aims missed."""
    missed = []
    print("| Level | Against | Wins, % | Mean scores |\n| --- | --- | --- | --- |")
    for number, (lower, upper) in enumerate(pairwise([*BUILDING, "hard"])):
        contest = Contest(europe(), STANDARD, (upper, lower), options.seed + number)
        first, second = standings(contest.bots, list(simulate(contest, options.games, options.jobs)))
        wins, scores = (
            share(first.win_rate, options.games),
            f"{first.mean_score:.0f} to {second.mean_score:.0f}",
        )
        print(row(upper, lower, wins, scores), flush=True)
        if not STEP[0] <= first.win_rate <= STEP[1] or first.faults or second.faults:
            missed.append(f"{upper} against {lower}")
    contest = Contest(europe(), STANDARD, ("tests.benchmarks.child:Child", "gentle"), options.seed - 1)
    child, gentle = standings(contest.bots, list(simulate(contest, options.games, options.jobs)))
    scores = f"{child.mean_score:.0f} to {gentle.mean_score:.0f}"
    print(row("a scripted child", "gentle", share(child.win_rate, options.games), scores))
    return missed


def habits(options):
    """Prints what is seen at mixed tables and against `hard`, and returns the aims missed."""
    rng, each = Random(options.seed), options.seats
    tables = {
        f"{size} players": [rng.sample(BUILDING, size) for _ in range(each * len(BUILDING) // size)]
        for size in (2, 3, 5)
    }
    tables["against hard"] = [rng.sample([level, "hard"], 2) for level in BUILDING for _ in range(each // 3)]
    seen = {}
    with ProcessPoolExecutor(options.jobs) as pool:
        for name, games in tables.items():
            seeds = [rng.getrandbits(32) for _ in games]
            seen[name] = [seat for seats in pool.map(watched, games, seeds) for seat in seats]
    print("", row("Level", *FIGURES), row(*["---"] * (1 + len(FIGURES))), sep="\n")
    for level in [*BUILDING, "hard"]:
        seats = [seat for seats in seen.values() for seat in seats if seat.level == level]
        print(row(level, *(f"{fmean(map(figure, seats)):.1f}" for figure in FIGURES.values())))
    return [
        *shares("Claims by turn 8 and never holds over 26 cards, %", seen, BUILDING, builds_as_it_goes, 0.9),
        *shares("Draws tickets in mid-game, %", seen, ["collector"], lambda seat: seat.ticket_draws > 0, 0.8),
    ]


def watched(levels, seed):
    return watch(europe().board, levels, seed)


def builds_as_it_goes(seat):
    return seat.first_claim is not None and seat.first_claim <= 8 and seat.largest_hand <= 26


def shares(title, seen, levels, does, aim):
    missed = []
    print("", row(title, *seen), row(*["---"] * (1 + len(seen))), sep="\n")
    for level in levels:
        found = {name: [does(seat) for seat in seats if seat.level == level] for name, seats in seen.items()}
        print(row(level, *(share(fmean(games), len(games)) for games in found.values())))
        missed += [f"{level}, {name}: {title}" for name, games in found.items() if fmean(games) < aim]
    return missed


def share(rate, games):
    low, high = rate_interval(rate * games, games)
    return f"{100 * rate:.1f} ({100 * low:.1f} to {100 * high:.1f})"


def row(*cells):
    return f"| {' | '.join(cells)} |"


def main():
    parts = {"steps": steps, "habits": habits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=400, help="for each step")
    parser.add_argument("--seats", type=int, default=90, help="for each level, at each size of table")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    missed = [aim for name, part in parts.items() if options.only in (None, name) for aim in part(options)]
    for aim in missed:
        print(f"Missed: {aim}")
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
