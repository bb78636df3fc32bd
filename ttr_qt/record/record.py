"""The signed history of one game."""

import contextlib
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from ttr_qt.fair.hashing import digest
from ttr_qt.record.entries import Draw, Entry, Handover, Reveal, Seat, Setup, TakeBack
from ttr_qt.record.formats import read_setup
from ttr_qt.record.packing import Malformed, Signature, Strict, unpack

MOST_ENTRIES = 30_000
"""A long five-player game has about 1,500."""


def map_hash(source: bytes) -> bytes:
    return digest("map", source)


def last_seats(setup: Setup, entries: Iterable[bytes]) -> list[Seat]:
    """Who sits where after these entries. It checks nothing, and so is quick enough for a list of games."""
    seats = list(setup.seats)
    for raw in entries:
        if b"handover" in raw:
            with contextlib.suppress(Malformed, IndexError):
                if isinstance(entry := unpack(raw, Entry), Handover):
                    seats[entry.seat] = entry.applied_to(seats[entry.seat])
    return seats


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
        return read_setup(self.setup)

    def seats(self) -> list[Seat]:
        return last_seats(self.read_setup(), self.entries)

    def last_take_back(self) -> TakeBack | None:
        """Like `seats`, it checks nothing."""
        for raw in reversed(self.entries):
            if b"takeback" in raw:
                with contextlib.suppress(Malformed):
                    if isinstance(entry := unpack(raw, Entry), TakeBack):
                        return entry
        return None

    def is_played_on(self) -> bool:
        """Like `seats`, it checks nothing."""
        with contextlib.suppress(Malformed):
            for raw in self.entries:
                if isinstance(deal := unpack(raw, Entry), Draw):
                    return deal.seed is not None
        return False

    def is_practice(self) -> bool:
        return self.is_played_on() or self.last_take_back() is not None

    def reveal(self) -> Reveal | None:
        """The last entry of a finished game."""
        try:
            last: Entry | None = unpack(self.entries[-1], Entry) if self.entries else None
        except Malformed:
            return None
        return last if isinstance(last, Reveal) else None
