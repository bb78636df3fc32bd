"""What is wrong with a file, gathered so that its writer can mend everything in one go."""

from collections.abc import Sequence
from typing import NamedTuple

from ttr_qt.errors import BadInput
from ttr_qt.phrases import NOTHING, Phrase, joined

MOST_FAULTS = 200
_MOST_IN_A_MESSAGE = 10

KeyPath = tuple[str | int, ...]
"""The folded keys and the list indexes that lead to a value."""


class Location(NamedTuple):
    title: str = ""
    """A name from the file, or a `Phrase`."""
    address: KeyPath = ()


class Fault(NamedTuple):
    place: Location
    problem: Phrase
    suggestion: Phrase = NOTHING
    line: int | None = None

    @property
    def phrase(self) -> Phrase:
        where = joined(", ", [self.line and Phrase("line {number}", number=self.line), self.place.title])
        sentence = Phrase("{where}: {problem}.", where=where) if where else Phrase("{problem}.")
        return joined(" ", [sentence.given(problem=self.problem), self.suggestion])

    def __str__(self) -> str:
        return str(self.phrase)


class GiveUp(Exception):
    """Reading on would be slow or senseless. The last fault says why."""


class Faults(list[Fault]):
    def add(self, place: Location, problem: Phrase, suggestion: Phrase = NOTHING) -> None:
        if len(self) == MOST_FAULTS:
            raise self.fatal(
                Location(), Phrase("there are more faults than these"), Phrase("Mend them and check again.")
            )
        self.append(Fault(place, problem, suggestion))

    def fatal(self, place: Location, problem: Phrase, suggestion: Phrase = NOTHING) -> GiveUp:
        self.append(Fault(place, problem, suggestion))
        return GiveUp()


def limit_is(most: float) -> Phrase:
    return Phrase("The limit is {most:,}.", most=most)


def unusable(origin: str, faults: Sequence[Fault | Phrase]) -> BadInput:
    if len(faults) == 1:
        return BadInput(Phrase("Cannot use {path}: {fault}", path=origin, fault=faults[0]))
    head = Phrase("Cannot use {path}, which has %n [fault|faults]:", path=origin, n=len(faults))
    lines = [head, *faults[:_MOST_IN_A_MESSAGE]]
    if len(faults) > _MOST_IN_A_MESSAGE:
        lines.append(Phrase("and %n more.", n=len(faults) - _MOST_IN_A_MESSAGE))
    return BadInput(joined("\n  ", lines))
