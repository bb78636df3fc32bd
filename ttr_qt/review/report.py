"""What a review finds. A move is counted as in `Replay.steps`: 0 is the deal."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from ttr_qt.phrases import Phrase


@dataclass(frozen=True)
class Chances:
    """Each seat's chance of winning after this move. They add up to 1."""

    move: int
    seats: tuple[float, ...]


class Kind(StrEnum):
    MISSING_ROUTE = "missing-route"
    STATION = "station"
    LAST_TURN = "last-turn"
    CUT_OFF = "cut-off"
    IDLE_STATION = "idle-station"


@dataclass(frozen=True)
class Finding:
    """Something that certainly cost `seat` these points."""

    seat: int
    move: int
    """The move that it is about. To play otherwise, go on from the turn that holds it."""
    kind: Kind
    points: int
    text: Phrase
    """It names the seat's player, as anyone may be reading."""
    routes: tuple[int, ...] = ()
    """To show on the map: the route that was missing, taken, lent or better."""
    station: int | None = None
    """The city that should have had one, or need not have."""
    tickets: tuple[int, ...] = ()
    """Those that it would have finished."""
    instead_of: int | None = None
    """The seat's own route that would have had to go, for its cars."""


@dataclass(frozen=True)
class Review:
    chances: tuple[Chances, ...]
    """In order: the deal, the end of every turn, and so the last move."""
    findings: tuple[Finding, ...]
    """The dearest first."""
    luck: tuple[Phrase, ...]
    """A sentence for each seat."""

    def steepest_fall(self, seat: int) -> tuple[Chances, Chances]:
        """Before and after the turn, whoever's it was, in which this seat's chance fell most."""
        return max(pairwise(self.chances), key=lambda pair: pair[0].seats[seat] - pair[1].seats[seat])
