"""Unsaved work, kept as JSON while it changes, so that a crash loses none of it."""

import os
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from ttr_qt.storage.locks import HeldFile

T = TypeVar("T", bound=msgspec.Struct)

UNDECODABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
"""What a damaged file raises."""


class _Version(msgspec.Struct):
    format: int


def format_in(content: bytes) -> int:
    """Read before the rest, which a later release may have shaped otherwise."""
    return msgspec.json.decode(content, type=_Version).format


class OwnFile(Generic[T]):
    """One window's own, so that no two share one. For one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: HeldFile | None = None

    def write(self, work: T | None) -> None:
        """None when there is nothing to lose."""
        if work is not None:
            self._held = self._held or HeldFile(self._folder / f"{os.urandom(8).hex()}.json")
            self._held.write(msgspec.json.encode(work), private=False)
        elif self._held is not None:
            self._held.release(remove=True)
            self._held = None

    def release(self) -> None:
        if self._held is not None:
            self._held.release()
            self._held = None
