"""The signed history of one game."""

from msgspec import Struct


class Record(Struct, frozen=True):
    """Setup and entries stay the very bytes that were hashed, so no later release need encode them alike."""

    map: bytes
    setup: bytes
    entries: tuple[bytes, ...]
    signature: bytes
    """The host's, on the hash of the whole chain."""
    endorsements: tuple[bytes | None, ...] = ()
    """For each seat, its signature on the finished chain."""
