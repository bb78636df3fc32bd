"""What a public history is made of in the newest format, as docs/reference/file-format.md specifies."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from ttr_qt.engine import BASE_SET, Result, Rules
from ttr_qt.engine.rules import MAX_PLAYERS, MAX_POINTS, MAX_TICKET_DEAL, MIN_PLAYERS
from ttr_qt.fair.hashing import digest
from ttr_qt.fair.locks import LOCK_SIZE, LONGEST_TEXT
from ttr_qt.record import shapes
from ttr_qt.record.packing import Count, Hash, Signature, Strict
from ttr_qt.text import plain

Color = Literal["red", "blue", "green", "yellow", "black"]
PLAYER_COLORS: tuple[Color, ...] = get_args(Color)
NAME_LIMIT = 40
BOT_NAME_LIMIT = 200

SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Seats = Annotated[tuple[SeatNumber, ...], Meta(max_length=MAX_PLAYERS)]
MoveText = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Lock = Annotated[bytes, Meta(min_length=LOCK_SIZE, max_length=LOCK_SIZE)]
Mover = Literal["seat", "stand-in", "timer", "hot-seat"]
KeyholderCause = Literal["spare-key", "hand-over", "piece"]
_Dealt = Annotated[int, Meta(ge=1, le=MAX_TICKET_DEAL)]
_Bonus = Annotated[int, Meta(ge=0, le=MAX_POINTS)]


def _require_plain(name: str | None, limit: int) -> None:
    if name is not None and (not name or name != plain(name, limit)):
        raise ValueError("a name must be one short line of plain text")


class Seat(Strict, frozen=True, omit_defaults=True):
    name: str
    color: Color
    bot: str | None = None
    key: Hash | None = None
    beside: SeatNumber | None = None
    """The seat whose guest's computer this one shares."""

    def __post_init__(self) -> None:
        _require_plain(self.name, NAME_LIMIT)
        _require_plain(self.bot, BOT_NAME_LIMIT)


class Variant(Strict, frozen=True, omit_defaults=True):
    """The rules that `shapes.Rules` has no place for: the ticket set, and the table's own terms."""

    ticket_set: Annotated[str, Meta(max_length=NAME_LIMIT)] = BASE_SET
    opening_regular: _Dealt | None = None
    opening_keep: _Dealt | None = None
    draw_tickets: _Dealt | None = None
    draw_keep: _Dealt | None = None
    express_points: _Bonus | None = None
    globetrotter_points: _Bonus | None = None

    def added_to(self, written: shapes.Rules) -> Rules:
        return Rules(**asdict(written), **asdict(self))


class Setup(Strict, frozen=True, kw_only=True):
    game_id: Hash
    map_hash: Hash
    written_rules: shapes.Rules = field(name="rules")
    rules_version: Count
    seats: Annotated[tuple[Seat, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    youngest: SeatNumber | None
    host_key: Hash
    format: int = 1
    host_seats: Seats = ()
    secret_key: Hash | None = None
    variant: Variant = Variant()

    def __post_init__(self) -> None:
        if self.youngest is not None and self.youngest >= len(self.seats):
            raise ValueError("the youngest has no seat")
        keys = [seat.key for seat in self.seats if seat.key]
        if len(set(keys)) < len(keys):
            raise ValueError("one key has two seats")

    @property
    def rules(self) -> Rules:
        return self.variant.added_to(self.written_rules)


class _Entry(Strict, frozen=True, tag=str.lower, tag_field="entry", omit_defaults=True):
    pass


class NewHost(Strict, frozen=True):
    key: Hash
    seats: Seats
    signatures: Annotated[tuple[Signature, ...], Meta(max_length=MAX_PLAYERS)]
    """By each of those seats."""
    proof: Signature
    """By the secret's key."""
    receipt: Signature
    """The last host's, on the history so far."""


def claim(head: bytes, epoch: int, key: bytes, seats: Iterable[int]) -> tuple[str, bytes, int, bytes, bytes]:
    """What a new host's seats sign, and the secret's key too."""
    return "new-host", head, epoch, key, bytes(seats)


class Epoch(_Entry, frozen=True):
    """The host commits to a secret, and every contributor must commit anew."""

    number: Count
    commitment: Hash
    cause: Literal["start", "new-host", "wound-back"]
    from_move: Count = 0
    to_move: Count = 0
    host: NewHost | None = None


class Resumed(_Entry, frozen=True):
    """The host started from a save. If that was an old one, this is where the two histories part."""

    nonce: Hash


class Commit(_Entry, frozen=True):
    seat: SeatNumber
    commitment: Hash


class Moved(_Entry, frozen=True):
    seat: SeatNumber
    move: MoveText
    by: Mover = "seat"
    signature: Signature | None = None
    lock: Lock | None = None


class Announce(_Entry, frozen=True):
    round: Count
    contributors: tuple[tuple[SeatNumber, Hash], ...]
    commitment: Hash | None = None
    """To the host's own share."""


class Share(Strict, frozen=True):
    seat: SeatNumber
    share: Hash
    next_commitment: Hash


class Draw(_Entry, frozen=True):
    """A contributor with no share here was silent, or is listed as `false`."""

    shares: tuple[Share, ...]
    false: tuple[SeatNumber, ...] = ()
    share: Hash | None = None
    """The host's."""
    seed: Hash | None = None
    """Given outright, to repeat a draw of the game that this one is played on from."""


class Handover(_Entry, frozen=True):
    """A seat gets a new key, at a guest's computer or `here` at the host's. With none, the host has it."""

    seat: SeatNumber
    key: Hash | None
    here: bool = False
    name: str | None = None
    """Of the person who takes a bot's place."""
    beside: SeatNumber | None = None

    def __post_init__(self) -> None:
        _require_plain(self.name, NAME_LIMIT)

    def applied_to(self, seat: Seat) -> Seat:
        seat = replace(seat, name=self.name, bot=None) if self.name else seat
        return replace(seat, key=self.key, beside=self.beside)


class Keyholder(_Entry, frozen=True):
    """This guest was given the secret, or another's piece of it."""

    seat: SeatNumber
    cause: KeyholderCause


class TakeBack(_Entry, frozen=True):
    """The moves that once followed were cut off. An earlier such entry may have gone with them."""

    number: Count
    """How often that has happened in this game."""
    undone: Count
    """The moves that were cut off, all those times together."""
    nonce: Hash
    """Goes into every later draw."""


class Sealed(Strict, frozen=True):
    """A move that holds a secret. The history has only its `seal` until the end."""

    move: MoveText
    salt: Hash

    @property
    def seal(self) -> str:
        return f"sealed {digest('seal', self.salt, self.move).hex()}"


class Tally(Strict, frozen=True):
    """The part of a result that the rules fix. Which of two equal paths was found is no part of it.

    Nor is the Globetrotter, which follows from the tickets completed.
    """

    scores: tuple[tuple[int, int, int, int, int, int], ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, result: Result | shapes.Result) -> Self:
        scores = tuple(
            (each.routes, each.tickets, len(each.completed), each.stations, each.longest_path, each.express)
            for each in result.scores
        )
        return cls(scores, result.winners)


class Reveal(_Entry, frozen=True):
    secrets: tuple[Hash, ...]
    sealed: tuple[Sealed, ...]
    tally: Tally


Entry = Epoch | Resumed | Commit | Moved | Announce | Draw | Handover | Keyholder | TakeBack | Reveal
