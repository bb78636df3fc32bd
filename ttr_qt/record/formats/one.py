"""Format 1: the host alone has the secrets, a new one for each epoch. Its shapes never change."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, field
from msgspec.structs import replace

from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.fair.hashing import SECRET_SIZE, Entropy
from ttr_qt.phrases import Phrase
from ttr_qt.record import entries, shapes
from ttr_qt.record.entries import Color, Entry, Mover, MoveText, Sealed, SeatNumber, Share
from ttr_qt.record.formats.format import Format, HistorySoFar
from ttr_qt.record.holders import Holders
from ttr_qt.record.packing import Count, Hash, Signature, Strict, pack, unpack
from ttr_qt.record.shapes import recast


class Seat(Strict, frozen=True):
    name: str
    color: Color
    bot: str | None = None
    key: Hash | None = None


class Setup(Strict, frozen=True, kw_only=True):
    game_id: Hash
    map_hash: Hash
    written_rules: shapes.Rules = field(name="rules")
    rules_version: Count
    seats: Annotated[tuple[Seat, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    youngest: SeatNumber | None
    host_key: Hash


class _Entry(Strict, frozen=True, tag=str.lower, tag_field="entry"):
    pass


class Epoch(_Entry, frozen=True):
    number: Count
    commitment: Hash
    cause: Literal["start", "new-host", "wound-back"]
    from_move: Count = 0
    to_move: Count = 0


class Moved(_Entry, frozen=True):
    seat: SeatNumber
    move: MoveText
    by: Mover = "seat"
    signature: Signature | None = None


class Announce(_Entry, frozen=True):
    round: Count
    contributors: tuple[tuple[SeatNumber, Hash], ...]


class Draw(_Entry, frozen=True):
    shares: tuple[Share, ...]
    false: tuple[SeatNumber, ...] = ()


class Handover(_Entry, frozen=True):
    seat: SeatNumber
    key: Hash | None


_Written = Epoch | Moved | Announce | Draw | Handover | entries.Resumed | entries.Commit | entries.Reveal
_SHAPES = {getattr(entries, shape.__name__): shape for shape in get_args(_Written)}
_KINDS = {shape: kind for kind, shape in _SHAPES.items()}


class FormatOne(Format):
    version = 1
    outlives_host = False
    takes_back = False

    def read_setup(self, raw: bytes) -> entries.Setup:
        setup = recast(unpack(raw, Setup), entries.Setup)
        people = tuple(n for n, seat in enumerate(setup.seats) if not seat.key and not seat.bot)
        return replace(setup, host_seats=people)

    def write_setup(self, setup: entries.Setup, secret: bytes) -> bytes:
        if setup.rules.vary_the_board:
            raise ValueError("format 1 has no place for a ticket set or a table's own terms")
        seats = (
            Seat(seat.name, seat.color, seat.bot, None if n in setup.host_seats else seat.key)
            for n, seat in enumerate(setup.seats)
        )
        return pack(replace(recast(setup, Setup), seats=tuple(seats)))

    def read_entry(self, raw: bytes) -> Entry:
        written = unpack(raw, _Written)
        entry: Entry = recast(written, _KINDS[type(written)])
        return entry

    def write_entry(self, entry: Entry) -> bytes:
        if isinstance(entry, entries.Handover) and entry.here:
            return pack(Handover(entry.seat, None))
        return pack(recast(entry, _SHAPES[type(entry)]))

    def objection(self, entry: Entry, so_far: HistorySoFar) -> Phrase | None:
        if isinstance(entry, entries.Epoch) and so_far.open_round and entry.cause != "wound-back":
            return Phrase("The host changed its secret in the middle of a draw")
        return None

    def may_change_hands(self, setup: entries.Setup, seat: int) -> bool:
        return setup.seats[seat].key is not None

    def fits(self, setup: entries.Setup, secret: bytes) -> bool:
        return True

    def opens(self, entry: entries.Moved, sealed: Sealed, secret: bytes) -> bool:
        return sealed.seal == entry.move

    def next_secret(self, secrets: Sequence[bytes], entropy: Entropy) -> bytes:
        return entropy(SECRET_SIZE)

    def lock(self, sealed: Sealed, secret: bytes, entropy: Entropy) -> None:
        return None

    def wants_host_share(self, holders: Holders) -> bool:
        return False
