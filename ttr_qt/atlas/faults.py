"""What is wrong with a file, gathered so that its writer can mend everything in one go."""

from collections.abc import Sequence
from typing import NamedTuple

from ttr_qt.errors import BadInput

MOST_FAULTS = 200
_MOST_IN_A_MESSAGE = 10

Address = tuple[str | int, ...]
"""The folded keys and the list indexes that lead to a value."""


class Place(NamedTuple):
    title: str = ""
    address: Address = ()


class Fault(NamedTuple):
    place: Place
    problem: str
    suggestion: str = ""
    line: int | None = None

    def __str__(self) -> str:
        where = ", ".join(filter(None, [f"line {self.line}" if self.line else "", self.place.title]))
        return f"{where}{': ' if where else ''}{self.problem}. {self.suggestion}".rstrip()


class GiveUp(Exception):
    """Reading on would be slow or senseless. The last fault says why."""


class Faults(list[Fault]):
    def add(self, place: Place, problem: str, suggestion: str = "") -> None:
        if len(self) == MOST_FAULTS:
            raise self.fatal(Place(), "there are more faults than these", "Mend them and check again.")
        self.append(Fault(place, problem, suggestion))

    def fatal(self, place: Place, problem: str, suggestion: str = "") -> GiveUp:
        self.append(Fault(place, problem, suggestion))
        return GiveUp()


def refusal(origin: str, faults: Sequence[object]) -> BadInput:
    if len(faults) == 1:
        return BadInput(f"Cannot use {origin}: {faults[0]}")
    lines = [f"Cannot use {origin}, which has {len(faults)} faults:", *faults[:_MOST_IN_A_MESSAGE]]
    if len(faults) > _MOST_IN_A_MESSAGE:
        lines.append(f"and {len(faults) - _MOST_IN_A_MESSAGE} more.")
    return BadInput("\n  ".join(map(str, lines)))
