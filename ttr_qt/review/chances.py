"""Each seat's chance of winning, by a small network that `tests.benchmarks.fit_chances` fits to self-play."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, tanh
from operator import mul
from statistics import fmean

import msgspec

from ttr_qt.record.replay import Step
from ttr_qt.review.report import Chances
from ttr_qt.review.situation import Situation, situations
from ttr_qt.storage.home import bundled

MODEL_FILE = bundled("resources") / "review" / "chances.json"
MODEL_VERSION = 1
_LEAST_ODDS = 1e-4
"""Until the game is over, nothing is certain."""
_LEAST_FOLLOWED = 0.4
_CLEAR_CHANGE = 0.25

_Weights = tuple[float, ...]


class Model(msgspec.Struct, frozen=True):
    """The same for every seat. A row of weights begins with its constant."""

    version: int
    inputs: tuple[str, ...]
    hidden: tuple[_Weights, ...]
    gain: _Weights
    """From the inputs and then the hidden units, to what the seat can expect to add to its standing."""
    sharpness: _Weights
    """From the same, to the logarithm of how much a lead in that score tells."""

    def chances(self, seats: Sequence[Situation]) -> tuple[float, ...]:
        scores, sharpness = [], []
        for situation in seats:
            inputs = 1, *situation
            units = *inputs, *(tanh(sum(map(mul, row, inputs))) for row in self.hidden)
            scores.append(situation.standing + situation.in_play * sum(map(mul, self.gain, units)))
            sharpness.append(sum(map(mul, self.sharpness, units)))
        # A strange map can give inputs far beyond any that were fitted.
        factor, best = exp(min(max(fmean(sharpness), 0), 6)), max(scores)
        odds = [exp(factor * (score - best)) + _LEAST_ODDS for score in scores]
        return tuple(each / sum(odds) for each in odds)


@cache
def fitted_model() -> Model:
    model = msgspec.json.decode(MODEL_FILE.read_bytes(), type=Model)
    if (model.version, model.inputs) != (MODEL_VERSION, Situation._fields):
        raise ValueError(f"{MODEL_FILE} was fitted for another version of the program")
    return model


def chances_by_turn(steps: Sequence[Step]) -> Iterator[Chances]:
    """At the deal and the end of every turn. Those who share a win share the last one."""
    model = fitted_model()
    chances: tuple[float, ...] = ()
    for move, seats in situations(steps):
        fresh = model.chances(seats)
        chances = _steadied(chances, fresh) if chances and not seats[0].last_round else fresh
        yield Chances(move, chances)
    if result := steps[-1].views[None].result:
        shares = ((seat in result.winners) / len(result.winners) for seat in range(len(result.scores)))
        yield Chances(len(steps) - 1, tuple(shares))


def _steadied(before: Sequence[float], fresh: Sequence[float]) -> tuple[float, ...]:
    """A small change is often undone by the next player's turn, and so is followed only part of the way."""
    changes = [new - old for old, new in zip(before, fresh, strict=True)]
    followed = min(1, _LEAST_FOLLOWED + (1 - _LEAST_FOLLOWED) * max(map(abs, changes)) / _CLEAR_CHANGE)
    return tuple(old + followed * change for old, change in zip(before, changes, strict=True))
