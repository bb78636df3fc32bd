"""How strong and how quick the bots are. Run as `python -m tests.benchmarks.bots`."""

import argparse
import os

from tests.benchmarks.released import RELEASED_HARD
from ttr_qt.engine import STANDARD
from ttr_qt.play.simulate import Contest, simulate
from ttr_qt.play.standings import standings
from ttr_qt.storage.maps import load_map

SEED = 900_001
"""Never tune on this seed."""

SPARRING = "tests.benchmarks.sparring:"
# The table, then the least win rate and mean score asked of its first bot.
PAIRINGS = [
    (("normal", "easy"), 0.80, None),
    (("hard", "normal"), 0.70, 125),
    (("hard", SPARRING + "Planner"), 0.60, None),
    (("hard", SPARRING + "Rusher"), 0.60, None),
    (("hard", SPARRING + "Blocker"), 0.60, None),
    (("hard", "normal", "normal", "normal"), 0.45, 120),
    # Over 400 games, an equal's interval reaches down to 45%.
    (("hard", RELEASED_HARD), 0.45, None),
    (("champion", RELEASED_HARD), 0.55, None),
    (("champion", "hard"), 0.55, None),
    (("champion", "hard", "hard"), 1 / 3, None),
    (("champion", "hard", "hard", "hard", "hard"), 1 / 5, None),
]


def shortfalls(first, others, win_rate, mean_score):
    checks = {
        f"wins {win_rate:.0%}": first.win_rate >= win_rate,
        f"scores {mean_score}": mean_score is None or first.mean_score >= mean_score,
        # An opponent that faults is played by `easy`, and beating it shows nothing.
        "no faults": not any(each.faults for each in (first, *others)),
    }
    if first.bot == "hard":
        checks["fails under 10% of tickets"] = first.tickets_failed < 0.10
    if first.bot in ("hard", "champion"):
        checks["under 50 ms a decision"] = first.mean_decision < 0.05
        checks["never over 1 s"] = first.slowest_decision <= 1
    return [aim for aim, met in checks.items() if not met]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--rows", type=int, nargs="+", default=range(len(PAIRINGS)), help="counting from 0")
    options = parser.parse_args()
    europe, missed = load_map("europe"), []
    for number in options.rows:
        bots, win_rate, mean_score = PAIRINGS[number]
        outcomes = list(simulate(Contest(europe, STANDARD, bots, SEED + number), options.games, options.jobs))
        first, *others = standings(bots, outcomes)
        short = shortfalls(first, others, win_rate, mean_score)
        missed += short
        print(
            " v ".join(bot.rpartition(":")[2] for bot in bots) + f", {len(outcomes)} games:",
            "wins {:.1%} ({:.1%} to {:.1%}),".format(first.win_rate, *first.win_rate_interval),
            "scores {:.1f} ({:.1f} to {:.1f})".format(first.mean_score, *first.mean_score_interval),
            f"to {sum(other.mean_score for other in others) / len(others):.1f},",
            f"fails {first.tickets_failed:.1%} of tickets,",
            f"decides in {first.mean_decision * 1000:.1f} ms (at most {first.slowest_decision * 1000:.0f}),",
            f"{sum(outcome.result is None for outcome in outcomes)} capped,",
            f"{sum(other.faults for other in others)} faults by the others.",
            f"Short of: {', '.join(short)}" if short else "",
            flush=True,
        )
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
