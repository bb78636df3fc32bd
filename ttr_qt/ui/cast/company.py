"""Whom a player meets: at a table of several, and next on the ladder."""

from collections.abc import Collection
from itertools import cycle, islice

from ttr_qt.bots.cast import LADDER, Opponent

_LEVELS = [each.level for each in LADDER]
_STEPS = (0, -1, 1, -2, -3)
"""From the chosen rung. Nobody is more than one above it."""


def offered_level(stored: str) -> str:
    """For a level from the settings, which may be one that the window does not offer."""
    return stored if stored in _LEVELS else "gentle" if stored == "random" else "easy"


def near(level: str) -> list[str]:
    """This level, and then its neighbours. The gentlest is for a child, so nobody stronger joins it."""
    if level == _LEVELS[0]:
        return [level]
    rungs = (_LEVELS.index(level) + step for step in _STEPS)
    return [_LEVELS[rung] for rung in rungs if 0 <= rung < len(_LEVELS)]


def company(level: str, count: int) -> list[str]:
    """A level comes twice only when there are too few near it."""
    return list(islice(cycle(near(level)), count))


def next_to_beat(beaten: Collection[str]) -> Opponent | None:
    """The one above the strongest of these. From the top, the strongest that was passed over."""
    highest = max((rung for rung, level in enumerate(_LEVELS) if level in beaten), default=-1)
    return next((each for each in (*LADDER[highest + 1 :], *LADDER[::-1]) if each.level not in beaten), None)
