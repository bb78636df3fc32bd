"""What an audit finds."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from ttr_qt.engine import Result
from ttr_qt.phrases import NOTHING, Phrase


class Audit(StrEnum):
    VERIFIED = "verified"
    GAPS = "gaps"
    FAILED = "failed"
    UNVERIFIED = "unverified"


class GapKind(StrEnum):
    SHARE_MISSING = "share-missing"
    SHARE_FALSE = "share-false"
    AWAY = "away"
    STAND_IN = "stand-in"
    TIMER = "timer"
    HOT_SEAT = "hot-seat"
    NEW_COMPUTER = "new-computer"
    WOUND_BACK = "wound-back"
    REDRAWN = "redrawn"
    NEW_HOST = "new-host"
    UNSIGNED = "unsigned"
    UNCHECKED = "unchecked"


_WORDS = {
    GapKind.SHARE_MISSING: Phrase("{name}'s computer did not answer in time, so the draw went on without it"),
    GapKind.SHARE_FALSE: Phrase("{name}'s computer sent a false share, the host says, so it was left out"),
    GapKind.AWAY: Phrase("{name} was away, and had no part in the draws"),
    GapKind.STAND_IN: Phrase("A bot moved for {name}"),
    GapKind.TIMER: Phrase("{name}'s time ran out, and a bot moved"),
    GapKind.HOT_SEAT: Phrase("{name}'s seat was played at the host's computer"),
    GapKind.NEW_COMPUTER: Phrase("{name}'s seat was handed to a new computer"),
    GapKind.WOUND_BACK: Phrase("An older save was resumed, so these moves were played again"),
    GapKind.REDRAWN: Phrase("The host called off a draw that it had announced, and drew again"),
    GapKind.NEW_HOST: Phrase("The game went on from another computer"),
    GapKind.UNSIGNED: Phrase("{name}'s computer has not signed the finished game"),
    GapKind.UNCHECKED: Phrase("This computer has no note of its part in these draws, as after a backup"),
}


class Gap(Struct, frozen=True):
    """Something that an honest game can hold but the audit cannot vouch for. Move 0 is the deal."""

    kind: GapKind
    seat: int | None
    first_move: int
    last_move: int

    def naming(self, names: Sequence[str]) -> Phrase:
        return _WORDS[self.kind].given(name="" if self.seat is None else names[self.seat])

    def describe(self, names: Sequence[str]) -> str:
        first, last = self.first_move, self.last_move
        when = f"move {first}" if first == last else f"moves {first}–{last}"
        return f"{self.naming(names)} ({when})"


class HostChange(Struct, frozen=True):
    move: int
    seats: tuple[int, ...]
    """Those of the people at the new host's computer."""


class DrawCount(Struct, frozen=True):
    """How many draws a game had, and what was lacking in them."""

    total: int = 0
    away: tuple[int, ...] = ()
    """For each seat, those in which its guest had no part."""
    missed: tuple[int, ...] = ()
    """For each seat, those for which its share was asked and did not come, or was false."""
    incomplete: int = 0
    """Those that lack a share that was asked for."""
    redrawn: int = 0
    unshared: int = 0
    """Those without any guest's share, at a table that had guests."""


class Practice(Struct, frozen=True):
    """What makes a game a practice game, which counts nowhere. It is false for any other."""

    take_backs: int = 0
    played_on: bool = False
    """It began at a turn of a finished game."""

    def __bool__(self) -> bool:
        return self.played_on or self.take_backs > 0


class Verdict(Struct, frozen=True):
    audit: Audit
    reason: Phrase = NOTHING
    """Why it failed, or is unverified."""
    move: int | None = None
    """Where it failed."""
    gaps: tuple[Gap, ...] = ()
    signed: tuple[int, ...] = ()
    """The seats that signed the finished record. The host signs for those played at its computer."""
    fingerprint: str = ""
    """Equal for everyone who was shown the same game, and short enough to read aloud."""
    result: Result | None = None
    draws: DrawCount = DrawCount()
    hosts: tuple[HostChange, ...] = ()
    keyholders: tuple[int, ...] = ()
    """The seats whose computers could have worked out every hand."""
    practice: Practice = Practice()
