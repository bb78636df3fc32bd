"""What a guest keeps on its own disk: its key, the shares that it has spent, and what it was shown."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from ttr_qt.fair.certificates import table_id
from ttr_qt.fair.hashing import digest
from ttr_qt.fair.keys import Key, signed_by
from ttr_qt.phrases import Phrase, recalled
from ttr_qt.record.custody import Custody
from ttr_qt.record.entries import Seat, Tally
from ttr_qt.record.envelope import Envelope
from ttr_qt.record.formats import read_setup
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import Count, Hash, Signature, Strict, pack
from ttr_qt.record.record import last_seats
from ttr_qt.record.save import Port, Summary
from ttr_qt.record.shapes import Event, Sight
from ttr_qt.record.verdict import Gap

# A mark is compared only with our own replay, where a shorter hash is plenty.
_MARK_SIZE = HEAD_MARK = 16

# The first release also laid these faults on honest hosts, so a journal that holds one is checked again.
STRANGE_COMMITMENT = Phrase("The host made up a commitment for your seat")
STRANGE_SHARE = Phrase("A draw holds a share that you did not send for it")
OTHER_SETUP = Phrase("The host changed the game's setup after it began")


class Receipt(Strict, frozen=True):
    """The host's signature on the furthest history that a guest has seen."""

    length: Count
    head: Hash
    epoch: Count
    moves: Count
    signature: Signature


class Seen(Struct, frozen=True, array_like=True):
    """Marks of one entry: the head after it, its events, and the view if one came with it."""

    head: bytes
    events: bytes
    sight: bytes | None


class Beside(Strict, frozen=True):
    """One guest's word that another plays at its computer."""

    key: Hash
    signature: Signature

    @classmethod
    def vouched(cls, first: Key, second: bytes) -> Self:
        return cls(first.public, first.sign("beside", second))

    def is_for(self, second: bytes) -> bool:
        return self.key != second and signed_by(self.key, self.signature, "beside", second)


class GameNotes(Struct, forbid_unknown_fields=True, omit_defaults=True):
    setup: bytes
    share_key: Hash
    spent: list[Hash] = field(default_factory=list)
    """Share n was bound to the announcement `spent[n]`, and is never sent for another."""
    seen: list[Seen] = field(default_factory=list)
    receipt: Receipt | None = None
    own_gaps: list[Gap] = field(default_factory=list, name="rewinds")
    """Each wind-back that was accepted; and as `away`, the moves for which this journal was out of date."""
    fault: tuple[str, Count] | None = None
    """Why and at which move the host was caught out. It outlasts a restart."""
    summary: Summary | None = None
    finished: bool = False
    custody: Custody | None = None
    """None in a game that cannot outlive its host."""

    def __post_init__(self) -> None:
        read_setup(self.setup)

    @property
    def game_id(self) -> bytes:
        return read_setup(self.setup).game_id

    @property
    def seats(self) -> list[Seat]:
        return last_seats(read_setup(self.setup), self.custody.entries if self.custody else ())

    def accusation(self) -> Inconsistent:
        assert self.fault
        reason, move = self.fault
        return Inconsistent(reason if isinstance(reason, Phrase) else recalled(reason), move)

    @property
    def condemned(self) -> bool:
        """Whether the host was caught out beyond doubt."""
        return self.fault is not None and self.fault[0] not in (
            STRANGE_COMMITMENT,
            STRANGE_SHARE,
            OTHER_SETUP,
        )


class Journal(Struct, forbid_unknown_fields=True, omit_defaults=True):
    key: Hash
    certificate: Hash
    """The hash of the table's certificate, pinned at the first visit and again at each new host."""
    name: str
    spectator: bool = False
    code: str | None = None
    addresses: list[tuple[str, Port]] = field(default_factory=list)
    game: GameNotes | None = None
    beside: Beside | None = None

    @property
    def custody(self) -> Custody | None:
        return self.game.custody if self.game else None

    @property
    def party(self) -> bytes:
        """The same for all who play behind one window."""
        return self.beside.key if self.beside else Key(self.key).public

    @property
    def tables(self) -> set[str]:
        """The ids under which its table may be advertised."""
        return {table_id(self.certificate), *([self.custody.charter.family] if self.custody else [])}

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.finished and not self.game.condemned

    @property
    def player(self) -> str:
        """The seat's name in the game, which the host may have numbered."""
        seats, key = self.game.seats if self.game else (), Key(self.key).public
        return next((seat.name for seat in seats if seat.key == key), self.name)

    def belongs_to(self, name: str) -> bool:
        return name.casefold() in (self.name.casefold(), self.player.casefold())


JOURNAL_FILE = Envelope(
    Journal,
    Phrase("{path} is not a ttr-qt seat journal"),
    b"TTRQS\r\n\x1a",
    version=2,
    version_of=lambda journal: 2 if journal.custody or journal.beside else 1,
)


def mark_events(events: Sequence[Event]) -> bytes:
    return digest("events", pack(events))[:_MARK_SIZE] if events else b""


def mark_sight(sight: Sight) -> bytes:
    tally = sight.result and Tally.of(sight.result)
    return digest("sight", pack((replace(sight, result=None), tally)))[:_MARK_SIZE]
