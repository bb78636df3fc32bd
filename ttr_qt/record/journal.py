"""What a guest keeps on its own disk: its key, the shares that it has spent, and what it was shown."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from ttr_qt.engine import Event, Sight
from ttr_qt.fair.hashing import digest
from ttr_qt.record.entries import Tally
from ttr_qt.record.envelope import Envelope
from ttr_qt.record.packing import Count, Hash, Signature, Strict, pack
from ttr_qt.record.save import Port, Summary
from ttr_qt.record.verdict import Gap

# A mark is compared only with our own replay, where a shorter hash is plenty.
_MARK_SIZE = 16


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


class GameNotes(Struct, forbid_unknown_fields=True):
    setup: bytes
    share_key: Hash
    spent: list[Hash] = field(default_factory=list)
    """Share n was bound to the announcement `spent[n]`, and is never sent for another."""
    seen: list[Seen] = field(default_factory=list)
    receipt: Receipt | None = None
    rewinds: list[Gap] = field(default_factory=list)
    fault: tuple[str, Count] | None = None
    """Why and at which move the host was caught out. It outlasts a restart."""
    summary: Summary | None = None
    finished: bool = False


class Journal(Struct, forbid_unknown_fields=True):
    key: Hash
    certificate: Hash
    """The hash of the table's certificate, pinned at the first visit."""
    name: str
    spectator: bool = False
    code: str | None = None
    addresses: list[tuple[str, Port]] = field(default_factory=list)
    game: GameNotes | None = None

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.finished and not self.game.fault


JOURNAL_FILE = Envelope(Journal, "seat journal", b"TTRQS\r\n\x1a", version=1)


def mark_events(events: Sequence[Event]) -> bytes:
    return digest("events", pack(events))[:_MARK_SIZE] if events else b""


def mark_sight(sight: Sight) -> bytes:
    tally = sight.result and Tally.of(sight.result)
    return digest("sight", pack((replace(sight, result=None), tally)))[:_MARK_SIZE]
