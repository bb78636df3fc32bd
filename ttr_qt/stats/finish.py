"""How a game ended: all that the statistics need of it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Struct

from ttr_qt.engine import Result


class Finisher(Struct, frozen=True, array_like=True):
    """Whoever held a seat at the end."""

    name: str
    bot: str | None
    score: int
    place: int
    """Every winner has 1."""
    tickets: int | None
    """Those completed, if that is known."""


class Finish(NamedTuple):
    when: datetime | None
    """In local time. A game between bots may have none."""
    finishers: tuple[Finisher, ...]


def places(merits: Sequence[Any]) -> list[int]:
    """The greatest is first, and equals share a place."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def places_in(result: Result) -> list[int]:
    """The rules break ties for the win alone."""
    return places([(seat in result.winners, score.total) for seat, score in enumerate(result.scores)])
