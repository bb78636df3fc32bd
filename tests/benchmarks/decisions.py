"""The slowest decision of each level, in CPU time, on maps at the limits. It must be under a second.

Run as `python -m tests.benchmarks.decisions`. Quick bots play games of five. Each level takes over at
decisions of every kind, with nothing worked out beforehand, which is when it has most to do. A `hint` and
the `plan` that the window shows are timed in the same way.
"""

import argparse
from collections import Counter
from random import Random
from time import process_time

from tests.bots.giants import GIANTS, giant, takeovers
from ttr_qt.bots import LEVELS, decide, make_bot
from ttr_qt.bots.chart import chart_of
from ttr_qt.bots.hinting import hint
from ttr_qt.engine import journeys, refusal
from ttr_qt.engine.needs import helpful_cards, worth_claiming
from ttr_qt.engine.plan import make_plan

LIMIT = 1.0


def think(level, view, history, seed):
    """What was wrong with its answer, if anything."""
    if level == "hint":
        return refusal(view, hint(view, history).move)
    if level == "plan":
        plan = make_plan(view)
        helpful_cards(view, plan)
        worth_claiming(view, plan)
        return None
    return decide(level, make_bot(level, Random(seed)), view, history).fault


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", default=",".join([*LEVELS, "hint", "plan"]))
    parser.add_argument("--maps", default=",".join(GIANTS))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    worst = 0.0
    for name in options.maps.split(","):
        slowest, count = dict.fromkeys(options.levels.split(","), (0.0, "")), Counter()
        for where, view, history in takeovers(giant(name), options.seed):
            for level in slowest:
                chart_of.cache_clear()
                journeys.remembered_loans.cache_clear()
                start = process_time()
                fault = think(level, view, history, options.seed)
                slowest[level] = max(slowest[level], (process_time() - start, where))
                if fault:
                    raise SystemExit(f"{name}, {where}: {fault}")
                count[level] += 1
        for level, (seconds, where) in slowest.items():
            print(
                f"{name:8}{level:10}{1000 * seconds:5.0f} ms, the most of {count[level]}: {where}", flush=True
            )
            worst = max(worst, seconds)
    return 1 if worst >= LIMIT else 0


if __name__ == "__main__":
    raise SystemExit(main())
