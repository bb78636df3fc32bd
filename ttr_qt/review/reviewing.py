"""Puts a review together."""

from collections.abc import Callable

from ttr_qt.record.luck import luck
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.review.chances import chances_by_turn
from ttr_qt.review.findings import findings
from ttr_qt.review.report import Review
from ttr_qt.review.sentences import luck_text

# Roughly how much of the work is done after each part.
_CHANCES, _FINDINGS = 0.5, 0.8


def review(record: Record, replay: Replay, progress: Callable[[float], None]) -> Review:
    """`progress` is told often how much is done, from 0 to 1. To leave, raise from it."""
    steps, names = replay.steps, [seat.name for seat in replay.seats]
    progress(0)
    chances = []
    for after_turn in chances_by_turn(steps):
        chances.append(after_turn)
        progress(_CHANCES * after_turn.move / len(steps))
    found = findings(steps, names, lambda done: progress(_CHANCES + (_FINDINGS - _CHANCES) * done))
    lucks = luck(record, lambda done: progress(_FINDINGS + (1 - _FINDINGS) * done))
    progress(1)
    return Review(tuple(chances), tuple(found), tuple(map(luck_text, names, lucks)))
