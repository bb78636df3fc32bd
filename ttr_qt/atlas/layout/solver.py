"""Moving cities, bends and names until the cars are even and nothing overlaps."""

from dataclasses import replace

from ttr_qt.atlas.layout.arrangement import Solved
from ttr_qt.atlas.layout.attempt import Attempt
from ttr_qt.atlas.sketch import Sketch, rough_places
from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase, Progress

_PUSHES = (4, 15, 15)
"""A gentle push first lets tracks shoulder past each other."""
_ATTEMPTS = 4
_ATTEMPTED_ROUTES = 800
"""A large map has fewer attempts: no more than this many routes in all."""
_MENDINGS = 10
_PATIENCE = 5
"""After this many mendings that did no good, an attempt is given up."""
_POLISHINGS = 3
"""How many are spent on names that overlap nothing, but have strayed."""


def solve(board: Board, sketch: Sketch, progress: Progress) -> Solved:
    """The first picture in which nothing overlaps or crosses, or else the best of a few."""
    if not board.cities:
        return Solved(replace(sketch, size=rough_places(board, sketch)[0]), [], 0, False, set())
    outcomes: list[Solved] = []
    for number in range(min(_ATTEMPTS, 1 + _ATTEMPTED_ROUTES // (len(board.routes) + 1))):
        outcomes.append(_attempt(board, sketch, number, progress))
        best = min(outcomes, key=lambda outcome: outcome.badness)
        # Crossings that two attempts have left are likely the map's own.
        if not best.faults and (number or not best.crossings):
            break
    return best


def _attempt(board: Board, sketch: Sketch, number: int, progress: Progress) -> Solved:
    doing, done = Phrase("Laying the tracks"), 0.0

    def tick() -> None:
        progress(doing, 1 - 0.2**number * (1 - 0.8 * done))

    tick()
    attempt = Attempt(board, sketch, number, tick)
    for push in _PUSHES:
        attempt.lay_tracks(push)
        done += 0.5 / len(_PUSHES)
    doing = Phrase("Placing the names")
    attempt.place_names()
    best = outcome = attempt.outcome()
    bettered = 0
    for mending in range(_MENDINGS):
        if (
            not best.faults and (not best.astray or mending >= _POLISHINGS)
        ) or mending >= bettered + _PATIENCE:
            break
        doing, done = Phrase("Making room"), 1 - 0.2 * 0.75**mending
        attempt.mend(outcome, mending)
        outcome = attempt.outcome()
        if outcome.badness < best.badness:
            best, bettered = outcome, mending + 1
    return best
