"""What a game's public history is made of. docs/file-format.md specifies each field."""

from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, field

from ttr_qt.engine import Result, Rules
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.fair.hashing import digest
from ttr_qt.record import shapes
from ttr_qt.record.packing import Count, Hash, Signature, Strict
from ttr_qt.text import plain

Color = Literal["red", "blue", "green", "yellow", "black"]
PLAYER_COLORS: tuple[Color, ...] = get_args(Color)
NAME_LIMIT = 40
BOT_NAME_LIMIT = 200

SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
MoveText = Annotated[str, Meta(max_length=200)]
Mover = Literal["seat", "stand-in", "timer", "hot-seat"]


class Seat(Strict, frozen=True):
    name: str
    color: Color
    bot: str | None = None
    key: Hash | None = None
    """None for a seat played at the host's computer."""

    def __post_init__(self) -> None:
        for text, limit in ((self.name, NAME_LIMIT), (self.bot, BOT_NAME_LIMIT)):
            if text is not None and (not text or text != plain(text, limit)):
                raise ValueError("a name must be one short line of plain text")


class Setup(Strict, frozen=True, kw_only=True):
    game_id: Hash
    map_hash: Hash
    written_rules: shapes.Rules = field(name="rules")
    rules_version: Count
    seats: Annotated[tuple[Seat, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    youngest: SeatNumber | None
    host_key: Hash

    def __post_init__(self) -> None:
        if self.youngest is not None and self.youngest >= len(self.seats):
            raise ValueError("the youngest has no seat")
        keys = [seat.key for seat in self.seats if seat.key]
        if len(set(keys)) < len(keys):
            raise ValueError("one key has two seats")

    @property
    def rules(self) -> Rules:
        return shapes.recast(self.written_rules, Rules)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]


class _Entry(Strict, frozen=True, tag=str.lower, tag_field="entry"):
    pass


class Epoch(_Entry, frozen=True):
    """The host commits to a new secret, and every contributor must commit anew."""

    number: Count
    commitment: Hash
    cause: Literal["start", "new-host", "wound-back"]
    from_move: Count = 0
    to_move: Count = 0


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


class Announce(_Entry, frozen=True):
    round: Count
    contributors: tuple[tuple[SeatNumber, Hash], ...]


class Share(Strict, frozen=True):
    seat: SeatNumber
    share: Hash
    next_commitment: Hash


class Draw(_Entry, frozen=True):
    """A contributor with no share here was silent, or is listed as `false`."""

    shares: tuple[Share, ...]
    false: tuple[SeatNumber, ...] = ()


class Handover(_Entry, frozen=True):
    """The seat goes to a new computer, or with no key to the host's."""

    seat: SeatNumber
    key: Hash | None


class Sealed(Strict, frozen=True):
    """A move that holds a secret. The history has only its `seal` until the end."""

    move: MoveText
    salt: Hash

    @property
    def seal(self) -> str:
        return f"sealed {digest('seal', self.salt, self.move).hex()}"


class Tally(Strict, frozen=True):
    """The part of a result that the rules fix. Which of two equal paths was found is no part of it."""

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


Entry = Epoch | Resumed | Commit | Moved | Announce | Draw | Handover | Reveal
