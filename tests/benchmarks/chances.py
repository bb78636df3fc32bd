"""How well the review's chances hold on games that they were not fitted to. Both come from `self_play`.

Fails unless each fifth of the range is within 7 points at every table size, and the Brier score is lower
than that of the same network fitted to the visible scores.
"""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tests.benchmarks.fit_chances import examples, fit
from tests.benchmarks.self_play import MAPS, read_games
from ttr_qt.engine import events
from ttr_qt.review.chances import chances_by_turn
from ttr_qt.review.situation import full_score

MOST_OFF = 0.07
FIFTHS = 5


class Visible(NamedTuple):
    """The scores, and so that they can be weighed fairly, how far the game has gone."""

    standing: float
    in_play: float
    lead: float
    fewest_cars: float
    final_turns: float
    players: int


def visible_scores(steps):
    table = steps[0].views[None]
    cars = table.rules.cars_on(table.board)
    full = full_score(table.board, cars)
    for move, step in enumerate(steps):
        if move == 0 or any(isinstance(event, events.TurnStarted) for event in step.events):
            table = step.views[None]
            points = [player.points / full for player in table.players]
            fewest = min(player.cars for player in table.players) / cars
            stage = fewest, (table.final_turns or len(points) + 1) / len(points), len(points)
            leads = [own - max(points[:seat] + points[seat + 1 :]) for seat, own in enumerate(points)]
            yield move, [Visible(own, 1, lead, *stage) for own, lead in zip(points, leads, strict=True)]


class Tally:
    """One game. Its last chance, which is the result, is left out."""

    def __init__(self, played, rival):
        steps = list(played.steps())
        *curve, last = chances_by_turn(steps)
        chances, won = np.array([each.seats for each in curve]), np.array(last.seats)
        rivals = np.array([rival.chances(seats) for _, seats in visible_scores(steps)])
        self.played = played
        self.brier = [
            ((each - won) ** 2).sum(1).mean() for each in (chances, rivals, 1 / len(won) + 0 * chances)
        ]
        fifth = np.minimum(chances * FIFTHS, FIFTHS - 1).astype(int).ravel()
        self.counts = np.bincount(fifth, minlength=FIFTHS)
        self.errors = np.bincount(fifth, (chances - won).ravel(), FIFTHS)
        self.changes = np.diff(chances[1:], axis=0)
        self.own_changes = self.changes[
            range(len(self.changes)), [steps[each.move].seat for each in curve[2:]]
        ]


def report(title, tallies):
    """Whether it meets both aims. Turns of one game go together, so the intervals are over games."""
    counts, errors = np.array([each.counts for each in tallies]), np.array([each.errors for each in tallies])
    off = errors.sum(0) / counts.sum(0)
    reach = 1.96 * np.sqrt(((errors - off * counts) ** 2).sum(0)) / counts.sum(0)
    briers = np.array([each.brier for each in tallies])
    ours, rivals, even = briers.mean(0)
    gap = 1.96 * (briers[:, 1] - briers[:, 0]).std() / len(tallies) ** 0.5
    fifths = "".join(f"{100 * each:+7.1f} ±{100 * by:4.1f}" for each, by in zip(off, reach, strict=True))
    print(f"{title:10}{len(tallies):6}{fifths}{ours:8.3f}{rivals:8.3f} ±{gap:.3f}{even:7.3f}")
    return abs(off).max() <= MOST_OFF and ours < rivals


def report_steadiness(tallies):
    changes = np.concatenate([each.changes.ravel() for each in tallies])
    own = np.concatenate([each.own_changes for each in tallies])
    echo = sum((each.changes[1:] * each.changes[:-1]).sum() for each in tallies) / (changes @ changes)
    print(f"A turn moves a chance by {100 * abs(changes).mean():.1f} points,", end=" ")
    print(f"and the mover's by {100 * own.mean():+.2f} on balance.")
    print(f"The correlation of one turn's change with the next is {echo:+.2f}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--fitted-to", type=Path, nargs="+", required=True)
    options = parser.parse_args()
    games, fitted = read_games(options.files), read_games(options.fitted_to)
    if {each.seed for each in games} & {each.seed for each in fitted}:
        parser.error("some of these seeds were used for fitting")
    rival = fit(np.concatenate([examples(played, visible_scores) for played in fitted]), Visible._fields)
    tallies = [Tally(played, rival) for played in games]
    fifths = "".join(f"{f'{20 * each}–{20 * each + 20}%':>13}" for each in range(FIFTHS))
    print(
        f"Chance less share of wins, in points, with 95% intervals; Brier scores\n{'Games':>16}{fifths}",
        end="",
    )
    print(f"{'Review':>8}{'Visible scores':>15}{'Even':>7}")
    met = [report("All", tallies)]
    for size in range(2, 6):
        met.append(report(f"{size} players", [each for each in tallies if len(each.played.bots) == size]))
    for name in MAPS:
        report(name, [each for each in tallies if each.played.map == name])
    report("Equals", [each for each in tallies if len(set(each.played.bots)) == 1])
    report_steadiness(tallies)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
