"""The signed history of one game."""

from typing import Annotated

from msgspec import Meta

from ttr_qt.fair.hashing import digest
from ttr_qt.record.entries import Entry, Reveal, Setup
from ttr_qt.record.packing import Malformed, Signature, Strict, unpack

MOST_ENTRIES = 30_000
"""A long five-player game has about 1,500."""


def map_hash(source: bytes) -> bytes:
    return digest("map", source)


class Record(Strict, frozen=True):
    """Setup and entries stay the very bytes that were hashed, so no later release need encode them alike."""

    map: bytes
    setup: bytes
    entries: Annotated[tuple[bytes, ...], Meta(max_length=MOST_ENTRIES)]
    signature: Signature
    """The host's, on the extent of the whole chain."""
    endorsements: tuple[Signature | None, ...] = ()
    """For each seat, its signature on the finished chain."""

    def read_setup(self) -> Setup:
        return unpack(self.setup, Setup)

    def reveal(self) -> Reveal | None:
        """The last entry of a finished game."""
        try:
            last: Entry | None = unpack(self.entries[-1], Entry) if self.entries else None
        except Malformed:
            return None
        return last if isinstance(last, Reveal) else None
