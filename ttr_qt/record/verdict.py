"""What an audit finds."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from ttr_qt.engine import Result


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
    GapKind.SHARE_MISSING: "{name}'s computer did not answer in time, so the draw went on without it",
    GapKind.SHARE_FALSE: "{name}'s computer sent a false share, the host says, so it was left out",
    GapKind.AWAY: "{name} was away, and had no part in the draws",
    GapKind.STAND_IN: "A bot moved for {name}",
    GapKind.TIMER: "{name}'s time ran out, and a bot moved",
    GapKind.HOT_SEAT: "{name}'s seat was played at the host's computer",
    GapKind.NEW_COMPUTER: "{name}'s seat was handed to a new computer",
    GapKind.WOUND_BACK: "An older save was resumed, so these moves were played again",
    GapKind.REDRAWN: "The host called off a draw that it had announced, and drew again",
    GapKind.NEW_HOST: "The game went on from another computer",
    GapKind.UNSIGNED: "{name}'s computer has not signed the finished game",
    GapKind.UNCHECKED: "This computer has no note of its part in these draws, as after a backup",
}


class Gap(Struct, frozen=True):
    """Something that an honest game can hold but the audit cannot vouch for. Move 0 is the deal."""

    kind: GapKind
    seat: int | None
    first_move: int
    last_move: int

    @property
    def template(self) -> str:
        """The English sentence, with `{name}` still to fill in."""
        return _WORDS[self.kind]

    def describe(self, names: Sequence[str]) -> str:
        first, last = self.first_move, self.last_move
        when = f"move {first}" if first == last else f"moves {first}–{last}"
        return f"{self.template.format(name='' if self.seat is None else names[self.seat])} ({when})"


class Verdict(Struct, frozen=True):
    audit: Audit
    reason: str = ""
    """Why it failed, or is unverified."""
    move: int | None = None
    """Where it failed."""
    gaps: tuple[Gap, ...] = ()
    signed: tuple[int, ...] = ()
    """The seats that signed the finished record. The host signs for those played at its computer."""
    fingerprint: str = ""
    """Equal for everyone who was shown the same game, and short enough to read aloud."""
    result: Result | None = None
