"""How far up the ladder of opponents a person is."""

from ttr_qt.bots.cast import LADDER, Opponent
from ttr_qt.stats.careers import Career
from ttr_qt.stats.gathering import gather


def beaten(career: Career) -> list[Opponent]:
    """Weakest first."""
    return [each for each in LADDER if each.level in career.levels_beaten]


def levels_beaten(name: str) -> frozenset[str]:
    """The ladder's levels that sat in a counted game which this person won. It reads files, so it is slow."""
    career = gather().person(name)
    return frozenset(each.level for each in beaten(career)) if career else frozenset()
