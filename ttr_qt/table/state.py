"""What a table, or a seat at one, shows the people at this computer. Every value is immutable."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from ttr_qt.atlas import Map
from ttr_qt.engine import Event, Refusal, View
from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Gap, Verdict
from ttr_qt.table.room import ChatLine, Room


class Stage(StrEnum):
    CONNECTING = "connecting"
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


@dataclass(frozen=True)
class Perspective:
    """A seat's view, and every event so far as that seat saw it."""

    view: View
    history: tuple[Event, ...]


@dataclass(frozen=True)
class Invitation:
    """How others reach this table. Only its host has one."""

    port: int
    code: str | None
    """None for an open table."""
    addresses: tuple[str, ...] = ()
    seat_codes: Mapping[int, str] = field(default_factory=dict)
    """One-time codes that hand these seats to a new computer."""


@dataclass(frozen=True)
class Rewind:
    """The host resumed an older save. The guest must accept or leave."""

    from_move: int
    to_move: int


@dataclass(frozen=True)
class TableState:
    stage: Stage
    hosting: bool
    room: Room | None = None
    """None only until a guest is first admitted, as is `map`."""
    map: Map | None = None
    mine: tuple[int, ...] = ()
    """The seats that people at this computer play: none for a spectator, several for hot-seat."""
    perspectives: Mapping[int | None, Perspective] = field(default_factory=dict)
    """Once play starts: one for each of `mine`, and under None the public one, which a seated guest lacks."""
    game_id: bytes = b""
    """Changes with a rematch."""
    chat: tuple[ChatLine, ...] = ()
    online: bool = True
    """False while a guest is looking for its host again."""
    invitation: Invitation | None = None
    rewind: Rewind | None = None
    save_path: Path | None = None
    save_trouble: str | None = None
    """Why the last save failed. Play is held until a save succeeds."""
    settled: bool = False
    """The game is over, and every guest has been shown its end."""
    gaps: tuple[Gap, ...] = ()
    """What the signed history so far holds that the audit will list."""
    verdict: Verdict | None = None
    record: Record | None = None
    """The finished game, once its secrets are revealed."""


class Trouble(StrEnum):
    """From WRONG_CODE on, the session is over: the stage becomes CLOSED."""

    MOVE_REFUSED = "move-refused"
    STALE_MOVE = "stale-move"
    NOT_POSSIBLE = "not-possible"
    BOT_FAULT = "bot-fault"
    NO_DISCOVERY = "no-discovery"
    TWO_HOSTS = "two-hosts"
    WRONG_CODE = "wrong-code"
    CODE_NEEDED = "code-needed"
    NO_CODE = "no-code"
    THROTTLED = "throttled"
    TABLE_FULL = "table-full"
    ALREADY_STARTED = "already-started"
    OTHER_VERSION = "other-version"
    NO_ANSWER = "no-answer"
    REMOVED = "removed"
    SEAT_MOVED = "seat-moved"
    TABLE_CLOSED = "table-closed"
    FLOOD = "flood"
    BAD_MESSAGE = "bad-message"
    BAD_HOST = "bad-host"
    UNEXPECTED = "unexpected"


@dataclass(frozen=True)
class Notice:
    """Something to tell the player once. `text` says, in plain English, what happened and what to try."""

    trouble: Trouble
    text: str
    refusal: Refusal | None = None
