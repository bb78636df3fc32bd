"""Fits the review's chances to games from `self_play`, and writes the weights that the program ships."""

import argparse
import json
from itertools import chain, pairwise
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from scipy.optimize import minimize

from tests.benchmarks.self_play import read_games
from ttr_qt.review.chances import MODEL_FILE, MODEL_VERSION, Model
from ttr_qt.review.situation import Situation, full_score, situations

HIDDEN = 16
ITERATIONS = 300
USUAL_SHARPNESS = 2
PAIRS_A_GAME = 14
LATE_PAIRS_A_GAME = 3
"""Taken besides from the last three rounds, which are few, and where the chances move most."""
SCORE_WEIGHT = 40
"""Who won says little about a game, so the network is also made to foretell the scores."""
STEADINESS = 1
"""The price of a change from one turn to the next. It grows only in proportion, so real jumps survive it."""
DECAY = 350
"""The pull of the weights toward zero, against the sum of the losses."""


def examples(played, describe=situations):
    """For some pairs of turns in a row, a row for each seat: its share of the win, final score and inputs."""
    steps, rng = list(played.steps()), Random(played.seed)
    end, turns = steps[-1].views[None], [seats for _, seats in describe(steps)]
    full, result = full_score(end.board, end.rules.cars_on(end.board)), end.result
    ends = [
        ((seat in result.winners) / len(result.winners), score.total / full)
        for seat, score in enumerate(result.scores)
    ]
    pairs = list(pairwise(turns))
    late = rng.choices(pairs[-3 * len(ends) :], k=LATE_PAIRS_A_GAME)
    chosen = chain(pairs[0], *rng.choices(pairs, k=PAIRS_A_GAME), *late)
    return np.array([[*ends[seat], *inputs] for seats in chosen for seat, inputs in enumerate(seats)], "f")


class Tables:
    """Rows that come in runs, one for each seat of a table."""

    def __init__(self, players):
        starts = [0]
        while (start := starts[-1] + int(players[starts[-1]])) < len(players):
            starts.append(start)
        self.starts, self.sizes = np.array(starts), players[starts].astype(int)
        self.players = players
        self.second = np.repeat(np.arange(len(starts)) % 2 == 1, self.sizes)
        """Which rows are of the later turn of a pair."""

    def total(self, values):
        return np.repeat(np.add.reduceat(values, self.starts), self.sizes)

    def mean(self, values):
        return self.total(values) / self.players

    def softmax(self, values):
        odds = np.exp(values - np.repeat(np.maximum.reduceat(values, self.starts), self.sizes))
        return odds / self.total(odds)


def fit(rows, names=Situation._fields):
    """The first two inputs are the standing and whether the seat is in play, as `Model` takes them."""
    won, final, raw = rows[:, 0], rows[:, 1], rows[:, 2:]
    standing, in_play = raw[:, 0], raw[:, 1]
    tables = Tables(raw[:, names.index("players")])
    center, spread = raw.mean(0, dtype="d"), raw.std(0, dtype="d").clip(0.01)
    inputs = np.c_[np.ones(len(raw)), (raw - center) / spread].astype("f")
    width, count, rng = inputs.shape[1], len(tables.starts), np.random.default_rng(0)
    decay = DECAY / count
    # Scores are fitted in fifths, so that all the weights are of a size.
    scale = np.array([0.2, 1], "f")

    def unpack(flat):
        return flat[: width * HIDDEN].reshape(width, HIDDEN), flat[width * HIDDEN :].reshape(-1, 2) * scale

    def loss(flat):
        first, second = unpack(flat.astype("f"))
        hidden = np.tanh(inputs @ first)
        gain, sharpness = (inputs @ second[:width] + hidden @ second[width:]).T
        score = standing + in_play * gain
        factor = np.exp(np.clip(tables.mean(sharpness) + USUAL_SHARPNESS, -5, 7))
        lead = score - tables.mean(score)
        chance = tables.softmax(factor * lead)
        # Three prices: for the scores, the winner and the steadiness.
        miss = lead - (final - tables.mean(final))
        weighed = SCORE_WEIGHT * miss / tables.players
        value = np.sum(weighed * miss - won * np.log(chance + 1e-9), dtype="d") / count
        change = chance[tables.second] - chance[~tables.second]
        size, pull = np.hypot(change, 0.02), np.empty_like(chance)
        value += STEADINESS * np.sum(size, dtype="d") / count
        pull[tables.second], pull[~tables.second] = change / size, -change / size
        # And back, for the gradient.
        slope = (chance - won + STEADINESS * chance * (pull - tables.total(chance * pull))) * factor
        back = np.c_[(slope + 2 * weighed) * in_play, tables.mean(slope * lead)].astype("f") / count
        to_first = inputs.T @ ((back @ second[width:].T) * (1 - hidden * hidden))
        to_second = np.r_[inputs.T @ back, hidden.T @ back] * scale
        return value + decay * flat @ flat, np.r_[to_first.ravel(), to_second.ravel()] + 2 * decay * flat

    start = np.r_[rng.normal(0, 0.15, width * HIDDEN), rng.normal(0, 0.02, 2 * (width + HIDDEN))]
    first, second = unpack(
        minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS}).x
    )
    second[0, 1] += USUAL_SHARPNESS

    def for_raw_inputs(weights):
        slopes = weights[1:width] / spread
        return tuple(
            round(float(each), 5) for each in (weights[0] - slopes @ center, *slopes, *weights[width:])
        )

    return Model(MODEL_VERSION, names, tuple(map(for_raw_inputs, first.T)), *map(for_raw_inputs, second.T))


def write(model):
    fields = (f' "{name}": {json.dumps(value)}' for name, value in msgspec.structs.asdict(model).items())
    MODEL_FILE.write_text("{\n" + ",\n".join(fields).replace("], [", "],\n  [") + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    games = read_games(parser.parse_args().files)
    write(fit(np.concatenate([examples(played) for played in games])))
    print(f"Fitted to {len(games):,} games, and written to {MODEL_FILE}")


if __name__ == "__main__":
    main()
