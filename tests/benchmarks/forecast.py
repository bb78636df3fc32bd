"""How well the champion's forecasts come true in new games, and the weights that would fit those best.

Run as `python -m tests.benchmarks.forecast`. A loss is the mean of minus the logarithm of the chance that was
given to what happened, so less is better. A few hundred games make weights fit for `bots/weights.py`.
"""

import argparse
from collections import defaultdict
from itertools import count
from random import Random

import numpy as np
from scipy.optimize import minimize

from tests.bots.tables import decisions, europe
from ttr_qt.bots import weights
from ttr_qt.bots.chart import chart_of
from ttr_qt.bots.forecast import Forecast
from ttr_qt.bots.rivals import Outlook, Rival
from ttr_qt.engine import Phase

TABLES = (("hard", "hard"), ("hard", "champion"), ("hard", "hard"), ("normal", "normal"))
SAMPLED = 0.15
SOON = 4
"""Two turns of each seat."""


def examples(board, names, seed):
    """From one game: the name of some weights, which guess it belongs to, the clues, and what came true."""
    chart, rng, turns, taken, forecasts = chart_of(board), Random(seed), count(), {}, []
    for game, view, history in decisions(board, names, seed=seed):
        if view.phase is Phase.TURN:
            turn = next(turns)
            for seat, player in enumerate(game.players):
                for route in player.routes:
                    taken.setdefault(chart.first_track[route], (seat, route, turn - 1))
            if view.final_turns is None and rng.random() < SAMPLED:
                myself = Rival(chart, view, view.me, None)
                myself.read()
                forecast = Forecast(Outlook(chart, view, history, watchful=True).rivals[0])
                forecasts.append((turn, view.seat, forecast, myself.harms()))
    for turn, seat, forecast, harms in forecasts:
        for ticket in forecast.tickets:
            kind = "LONG_TICKET" if board.tickets[ticket].kind == "long" else "REGULAR_TICKET"
            yield kind, (seed, turn), forecast.ticket_clues(ticket), ticket in game.tickets[1 - seat]
        for route in (route for route, chance in enumerate(forecast.chances) if chance):
            owner, track, when = taken.get(chart.first_track[route], (None, None, None))
            # What this seat took first says nothing of what the rival would have done.
            if owner != seat:
                yield "ROUTE", None, forecast.route_clues(route), track == route
            if owner != seat or when >= turn + SOON:
                clues = forecast.timing_clues(route, harms.get(route, 0.0))
                yield "TIMING", None, clues, track == route and when < turn + SOON


def loss_of(guesses, clues, truths):
    """The loss as a function of the weights. The tickets of one guess compete, and routes do not."""
    clues, truths, numbers = np.array(clues, float), np.array(truths, float), {}
    groups = np.array([numbers.setdefault(guess, len(numbers)) for guess in guesses])

    def loss(weighing):
        scores = clues @ weighing
        if guesses[0] is None:
            return np.mean(np.logaddexp(0, scores) - truths * scores)
        return truths @ (np.log(np.bincount(groups, np.exp(scores)))[groups] - scores) / truths.sum()

    return loss


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=700_000)
    options, found = parser.parse_args(), defaultdict(list)
    for number in range(options.games):
        for kind, *example in examples(europe().board, TABLES[number % len(TABLES)], options.seed + number):
            found[kind].append(example)
    for kind, rows in found.items():
        loss, present = loss_of(*zip(*rows, strict=True)), getattr(weights, kind)
        start = np.array(list(present.values()))
        base = np.array([name == "base" for name in present])
        blind = minimize(lambda level, loss=loss, base=base: loss(level * base), [0.0]).fun
        best = minimize(loss, start)
        print(f"# Loss {loss(start):.3f}, against {blind:.3f} with no clues and {best.fun:.3f} with these:")
        print(kind, "=", dict(zip(present, best.x.round(2).tolist(), strict=True)))


if __name__ == "__main__":
    main()
