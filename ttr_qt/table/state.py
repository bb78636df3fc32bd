"""What a table, or a seat at one, shows the people at this computer: one immutable type for each stage."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from ttr_qt.atlas import Map
from ttr_qt.engine import Event, View
from ttr_qt.phrases import Phrase
from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Gap, Verdict
from ttr_qt.system.advice import Obstacle
from ttr_qt.table.evening import Evening
from ttr_qt.table.room import ChatLine, Room
from ttr_qt.table.troubles import Notice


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
    knocked: tuple[str, ...] = ()
    """Those who knew the code and found no seat, latest last."""
    obstacle: Obstacle | None = None
    """While it waits for guests and none has got through."""


class Contact(Enum):
    """How a guest stands with its host. A host's is always UP."""

    UP = auto()
    LOST = auto()
    """It is looking for the host."""
    OTHER_GAME = auto()
    """The table answers, but not with this seat's game. It goes on looking."""
    ENDED = auto()


@dataclass(frozen=True)
class Connecting:
    """A guest that has not yet been shown its table."""

    contact: Contact = Contact.LOST
    hosts: tuple[str, ...] = ()
    """When it returns to a game, the people who played at the host's computer."""


@dataclass(frozen=True, kw_only=True)
class AtTable:
    hosting: bool
    room: Room
    map: Map
    mine: tuple[int, ...]
    """The seats that people at this computer play: none for a spectator, several for hot-seat."""
    chat: tuple[ChatLine, ...] = ()
    evening: Evening = field(default_factory=Evening)
    invitation: Invitation | None = None
    contact: Contact = Contact.UP
    save_trouble: Phrase | None = None
    """Why this computer's last save failed. Play is held until one succeeds."""

    @property
    def online(self) -> bool:
        return self.contact is Contact.UP


@dataclass(frozen=True, kw_only=True)
class InLobby(AtTable):
    pass


@dataclass(frozen=True, kw_only=True)
class InGame(AtTable):
    game_id: bytes
    perspectives: Mapping[int | None, Perspective]
    """One for each of `mine`, and under None the public one, which a seated guest lacks."""
    gaps: tuple[Gap, ...] = ()
    """What the audit will list of the game so far."""
    pins: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """For each of `mine` that has any, its pinned tickets."""
    save_path: Path | None = None


@dataclass(frozen=True, kw_only=True)
class Playing(InGame):
    borrowed: tuple[int, ...] = ()
    """For a host: the guests' seats that are played here, and can be handed back."""
    removed: tuple[int, ...] = ()
    """For a host: the seats whose guests it sent away. Bots mind them, and they too can be handed back."""

    @property
    def halted(self) -> bool:
        return self.evening.halted or not self.online or self.save_trouble is not None

    @property
    def to_move(self) -> tuple[int, ...]:
        """Those of `mine` whose player is asked for a move now."""
        if self.halted:
            return ()
        playing = (seat for seat in self.mine if not self.room.places[seat].stand_in)
        return tuple(seat for seat in playing if self.perspectives[seat].view.my_move)


@dataclass(frozen=True, kw_only=True)
class Finished(InGame):
    verdict: Verdict
    record: Record | None
    """None only while the host keeps its secret."""
    settled: bool = False
    """Every guest has been shown the end."""
    ending: Notice | None = None
    """Why the contact has ENDED."""


@dataclass(frozen=True)
class Rewind:
    """The host resumed an older save. The guest must accept or leave."""

    from_move: int
    to_move: int
    """The same as `from_move` if only that move's cards are drawn again."""


@dataclass(frozen=True)
class Closed:
    """The stay at this table ended before the game did."""

    why: Notice
    verdict: Verdict | None = None
    """If the host was caught out."""
    names: tuple[str, ...] = ()


TableState = Connecting | AtTable | Rewind | Closed
"""An `AtTable` is always `InLobby`, `Playing` or `Finished`."""
