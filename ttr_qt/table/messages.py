"""What an admitted guest and its host say to each other. docs/protocol.md specifies each message."""

from typing import Annotated

from msgspec import Meta

from ttr_qt.engine import Event, Refusal, Sight
from ttr_qt.record.entries import Color, MoveText, Sealed, SeatNumber
from ttr_qt.record.journal import Receipt
from ttr_qt.record.packing import Count, Hash, Signature, Strict
from ttr_qt.record.record import MOST_ENTRIES
from ttr_qt.table.room import CHAT_KEPT, CHAT_LIMIT, NAME_LIMIT, ChatLine, Room
from ttr_qt.table.state import Trouble

PROTOCOL_VERSION = 1
REASON_LIMIT = 200

_Name = Annotated[str, Meta(max_length=NAME_LIMIT)]


class Message(Strict, frozen=True, tag=str.lower):
    pass


class Enter(Message, frozen=True):
    """A guest's first message. It holds `length` entries ending in `head`, and once saw up to `receipt`."""

    name: _Name
    spectator: bool = False
    length: Count = 0
    head: Hash | None = None
    receipt: Receipt | None = None


class Choose(Message, frozen=True):
    name: _Name
    color: Color


class Play(Message, frozen=True):
    answers: Count
    move: MoveText
    signature: Signature
    sealed: Sealed | None = None


class Pledge(Message, frozen=True):
    """Asks to be a contributor."""

    commitment: Hash


class Contribute(Message, frozen=True):
    announcement: Hash
    share: Hash
    next_commitment: Hash


class Endorse(Message, frozen=True):
    """Acknowledges the end; with no signature if the audit failed or the history hides a rewind."""

    signature: Signature | None


class Say(Message, frozen=True):
    text: Annotated[str, Meta(max_length=CHAT_LIMIT)]


class Leave(Message, frozen=True):
    pass


class Seating(Message, frozen=True):
    room: Room
    seat: SeatNumber | None
    started: bool


class MapSource(Message, frozen=True):
    source: bytes


class Update(Message, frozen=True):
    """Entries from number `start` on, what each made happen, and the view after the last."""

    start: Count
    entries: Annotated[tuple[bytes, ...], Meta(max_length=MOST_ENTRIES)]
    events: Annotated[tuple[tuple[Event, ...], ...], Meta(max_length=MOST_ENTRIES)]
    sight: Sight
    signature: Signature
    setup: bytes | None = None
    """Sent when `start` is 0."""


class Endorsements(Message, frozen=True):
    signatures: tuple[Signature | None, ...]
    settled: bool


class Chat(Message, frozen=True):
    lines: Annotated[tuple[ChatLine, ...], Meta(max_length=CHAT_KEPT)]
    catching_up: bool = False


class Decline(Message, frozen=True):
    """The guest's request changed nothing."""

    trouble: Trouble
    refusal: Refusal | None = None
    reason: Annotated[str, Meta(max_length=REASON_LIMIT)] = ""
    """Why it was `NOT_POSSIBLE`, in words."""


class Goodbye(Message, frozen=True):
    """The host is hanging up, and the guest should not call again."""

    trouble: Trouble


class Heartbeat(Message, frozen=True):
    pass


GuestMessage = Enter | Choose | Play | Pledge | Contribute | Endorse | Say | Leave | Heartbeat
HostMessage = Seating | MapSource | Update | Endorsements | Chat | Decline | Goodbye | Heartbeat
