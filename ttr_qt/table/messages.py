"""What an admitted guest and its host say to each other. docs/reference/protocol.md specifies it."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from ttr_qt import engine
from ttr_qt.phrases import recalled
from ttr_qt.record import shapes
from ttr_qt.record.custody import Charter, Pieces, Warrant
from ttr_qt.record.entries import Color, MoveText, Sealed, SeatNumber, Seats, Variant
from ttr_qt.record.journal import Beside, Receipt
from ttr_qt.record.packing import Count, Hash, Signature, Strict
from ttr_qt.record.record import MOST_ENTRIES
from ttr_qt.record.save import Away, Leads, Port, TurnSeconds
from ttr_qt.table.evening import Evening
from ttr_qt.table.room import CHAT_KEPT, CHAT_LIMIT, NAME_LIMIT, ChatLine, Place, SecondsLeft
from ttr_qt.table.troubles import Notice, Trouble, notice
from ttr_qt.text import plain

FIRST_PROTOCOL, PROTOCOL = 1, 2
PAGE_SIZE = 8000
REASON_LIMIT = 200
MOST_REWINDS = 32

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


class SentOptions(Struct, frozen=True):
    rules: shapes.Rules = shapes.Rules()
    youngest: int | None = None
    hints: bool = True
    turn_seconds: TurnSeconds | None = None
    away: Away = "wait"


class SentRoom(Struct, frozen=True):
    """A `Room` as version 1 sends it."""

    name: str
    options: SentOptions
    places: tuple[Place, ...]
    spectators: tuple[str, ...] = ()
    held_up_by: tuple[int, ...] = ()
    seconds_left: SecondsLeft | None = None


class Seating(Message, frozen=True):
    room: SentRoom
    seat: SeatNumber | None
    started: bool


class MapSource(Message, frozen=True):
    source: bytes


class Update(Message, frozen=True):
    """Entries from number `start` on, what each made happen, and the view after the last."""

    start: Count
    entries: Annotated[tuple[bytes, ...], Meta(max_length=MOST_ENTRIES)]
    events: Annotated[tuple[tuple[shapes.Event, ...], ...], Meta(max_length=MOST_ENTRIES)]
    sight: shapes.Sight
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
    refusal: shapes.Refusal | None = None
    reason: Annotated[str, Meta(max_length=REASON_LIMIT)] = ""
    """Why it was `NOT_POSSIBLE`, in words."""

    @classmethod
    def of(cls, why: Notice) -> Self:
        reason = why.text if why.trouble is Trouble.NOT_POSSIBLE else ""
        return cls(why.trouble, shapes.recast(why.refusal, shapes.Refusal) if why.refusal else None, reason)

    def read(self) -> Notice:
        refusal = shapes.recast(self.refusal, engine.Refusal) if self.refusal else None
        words = recalled(plain(self.reason, REASON_LIMIT))
        return Notice(self.trouble, words, refusal) if words else notice(self.trouble, refusal=refusal)


class Goodbye(Message, frozen=True):
    """The host is hanging up, and the guest should not call again."""

    trouble: Trouble


class Heartbeat(Message, frozen=True):
    pass


# The rest are of protocol 2.


class Attend(Message, frozen=True):
    """Whether the player has this game, or this lobby, in front of them."""

    on: bool


class Wish(Message, frozen=True):
    what: Literal["pause", "stand-in", "rematch", "seat"]
    on: bool = True


class Prod(Message, frozen=True):
    """Nudges a slow player."""

    seat: SeatNumber


class Rewinds(Message, frozen=True):
    """Before an `Enter` with a receipt: every wind-back that this guest has met, as (from, to)."""

    spans: Annotated[tuple[tuple[Count, Count], ...], Meta(max_length=MOST_REWINDS)]
    given_up: bool = False
    """The host of what this guest saw has stepped down, so that is no course to choose."""


class News(Message, frozen=True):
    """With the options that a `SentRoom` has no place for. It follows each new map, which `variant` fits."""

    evening: Evening
    aids: bool = True
    variant: Variant = Variant()


class Done(Message, frozen=True):
    """The guest's oldest unanswered request was granted."""


class Introduce(Message, frozen=True):
    """Before the first `Enter` of a link."""

    can_host: bool = False
    beside: Beside | None = None


class Bring(Message, frozen=True):
    """A second person at this computer will call with this key, and should need no code."""

    key: Hash


class Entrust(Message, frozen=True):
    """What a guest needs to go on without this host."""

    game_id: Hash
    charter: Charter
    pieces: Pieces = ()
    secret: Hash | None = None


class StandBy(Message, frozen=True):
    """Asks a guest to open its port, since the host means to hand it the table."""

    on: bool


class Ready(Message, frozen=True):
    port: Port | None


class Bequest(Message, frozen=True):
    """The host has stopped writing, and the guest is to host."""

    secret: Hash
    minded: bool
    """Whether bots are to play the host's seats until their people return."""


class Redirect(Message, frozen=True):
    """The game goes on there."""

    leads: Leads


class Gift(Message, frozen=True):
    """To a candidate, before the pages of the giver's history. The piece is that of `seat`."""

    seat: SeatNumber = 0
    piece: Hash | None = None


class Gave(Message, frozen=True):
    """Tells the host of a candidate that was given a piece."""

    warrant: Warrant


class Page(Message, frozen=True):
    """Part of a packed `History`."""

    data: Annotated[bytes, Meta(max_length=PAGE_SIZE)]


class Compare(Message, frozen=True):
    """From another host of this game, which has knocked with the secret's key."""


class History(Message, frozen=True):
    entries: Annotated[tuple[bytes, ...], Meta(max_length=MOST_ENTRIES)]
    signature: Signature
    guests: Seats = ()
    """Those at the table of the host that sends it."""


NEWER = Attend | Wish | Prod | Rewinds | Introduce | Bring | Ready | Gift | Gave | Page | Compare
"""What a guest can send only by protocol 2."""
REQUESTS = Choose | Play | Say | Wish | Prod | Bring
"""What a host answers with `Decline`, or else with `Done`."""

GuestMessage = Enter | Pledge | Contribute | Endorse | Leave | Heartbeat | REQUESTS | NEWER
HostMessage = (
    Seating | MapSource | Update | Endorsements | Chat | Decline | Goodbye | Heartbeat
    | News | Done | Entrust | StandBy | Bequest | Redirect | History
)  # fmt: skip
