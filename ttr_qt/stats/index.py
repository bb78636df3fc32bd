"""What was found in each save, so that none is audited twice. Losing it costs nothing but time."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.record.envelope import FILE_LIMIT, Envelope
from ttr_qt.stats.finish import Finisher
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import home

VERSION = 1
"""Raise it when the shape changes, or which games count. An index of any other version is made anew."""


class Counted(Struct, frozen=True, array_like=True, tag=True):
    game: bytes
    """The same in every copy and every ending of one game."""
    finishers: tuple[Finisher, ...]


class Altered(Struct, frozen=True, array_like=True, tag=True):
    reason: str


Examined: TypeAlias = Counted | Altered | None
"""None for a sound game that does not count."""


class Indexed(Struct, frozen=True, array_like=True):
    stamp: str
    """Changes whenever the file does."""
    checksum: bytes
    examined: Examined


class _Stored(Struct, frozen=True):
    version: int
    entries: dict[bytes, Indexed]


_FILE = Envelope(_Stored, Phrase("{path} is not an index"), b"TTRQTIDX", VERSION, lambda each: each.version)


def index_path() -> Path:
    return home() / "cache" / "stats.index"


def stamp(status: os.stat_result) -> str:
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


class Index:
    def __init__(self, paths: list[Path]) -> None:
        """It forgets all files but these."""
        self._path = index_path()
        stored = self._read()
        self.by_checksum = {entry.checksum: entry.examined for entry in stored.values()}
        """A file that was only copied, moved or touched is found here."""
        self._entries = {key: stored[key] for key in map(os.fsencode, paths) if key in stored}
        self._changed = len(self._entries) < len(stored)

    def get(self, path: Path, status: os.stat_result) -> Indexed | None:
        entry = self._entries.get(os.fsencode(path))
        return entry if entry and entry.stamp == stamp(status) else None

    def put(self, path: Path, entry: Indexed) -> None:
        self._entries[os.fsencode(path)], self._changed = entry, True
        self.by_checksum[entry.checksum] = entry.examined

    def keep(self) -> None:
        if self._changed:
            self._changed = False
            with suppress(Failure):
                write_file(self._path, _FILE.wrap(_Stored(VERSION, self._entries)))

    def _read(self) -> dict[bytes, Indexed]:
        with suppress(Failure):
            stored = _FILE.unwrap(read_file(self._path, 4 * FILE_LIMIT), "")
            if stored.version == VERSION:
                return stored.entries
        return {}
