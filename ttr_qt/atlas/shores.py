"""The coast as a map file holds it: each shore is a first point and then steps, in whole numbers."""

import textwrap
from collections.abc import Iterable
from itertools import accumulate, pairwise

from ttr_qt.atlas.geometry import Line, line_length
from ttr_qt.atlas.limits import MAX_COAST_LENGTH, MAX_COAST_POINTS, MAX_SIDE
from ttr_qt.phrases import Phrase

STEPS_PER_UNIT = 200
_FARTHEST = 2 * MAX_SIDE * STEPS_PER_UNIT


def read_shores(text: str) -> tuple[Line, ...]:
    """Raises `ValueError`, with the problem as its phrase."""
    if len(text.replace(";", " ").split()) > 2 * MAX_COAST_POINTS:
        raise ValueError(Phrase("the coast has more than {n:,} [point|points]", n=MAX_COAST_POINTS))
    shores = tuple(_shore(part.split()) for part in text.split(";") if part.strip())
    if sum(line_length((*shore, shore[0])) for shore in shores) > MAX_COAST_LENGTH:
        raise ValueError(Phrase("the coast is more than {n:,} [unit|units] long", n=MAX_COAST_LENGTH))
    return shores


def _shore(words: list[str]) -> Line:
    try:
        steps = list(map(int, words))
    except ValueError:
        raise ValueError(Phrase("a shore holds something other than whole numbers")) from None
    if len(steps) < 6 or len(steps) % 2:
        raise ValueError(Phrase("a shore is not three or more pairs of numbers"))
    xs, ys = list(accumulate(steps[0::2])), list(accumulate(steps[1::2]))
    if max(map(abs, xs + ys)) > _FARTHEST:
        raise ValueError(Phrase("a shore lies far off the board"))
    return tuple((x / STEPS_PER_UNIT, y / STEPS_PER_UNIT) for x, y in zip(xs, ys, strict=True))


def write_shores(shores: Iterable[Line]) -> str:
    parts = []
    for shore in shores:
        points = [(0, 0), *((round(x * STEPS_PER_UNIT), round(y * STEPS_PER_UNIT)) for x, y in shore)]
        steps = " ".join(f"{x1 - x0} {y1 - y0}" for (x0, y0), (x1, y1) in pairwise(points))
        parts.append(textwrap.fill(f"{steps};", 110, break_on_hyphens=False))
    return "\n".join(parts)
