"""The journals of the seats that this computer holds at other people's tables."""

import contextlib
import os
from collections.abc import Iterator, Set
from pathlib import Path

from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.errors import Failure
from ttr_qt.record.journal import JOURNAL_FILE, Journal
from ttr_qt.storage.drafts import read_latest
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import home
from ttr_qt.storage.locks import HeldFile


def read_journal(path: Path) -> Journal:
    return JOURNAL_FILE.unwrap(read_latest(path), str(path))


def journals() -> Iterator[tuple[Path, Journal]]:
    """Those that can be read."""
    for path in sorted((home() / "seats").glob("*.seat")):
        with contextlib.suppress(Failure):
            yield path, read_journal(path)


def map_beside(journal: Path) -> Path:
    """The map stays out of the journal, which is written again before each share."""
    return journal.with_suffix(".map")


def _prefix(certificate: bytes) -> str:
    return f"{certificate.hex()[:12]}-"


def journals_at(tables: Set[str], name: str) -> list[tuple[Path, Journal]]:
    """Those for these tables, likeliest first: under this name, with a game to finish, lately written."""

    def unlikelihood(found: tuple[Path, Journal]) -> tuple[bool, bool, bool, float]:
        path, journal = found
        written = 0.0
        with contextlib.suppress(OSError):
            written = path.stat().st_mtime
        return not journal.belongs_to(name), not journal.in_play, not journal.game, -written

    found = ((path.resolve(), journal) for path, journal in journals() if journal.tables & tables)
    return sorted(found, key=unlikelihood)


def has_damaged_journal(certificate: bytes) -> bool:
    named = set((home() / "seats").glob(f"{_prefix(certificate)}*.seat"))
    return bool(named - {path for path, _ in journals()})


class HeldJournal:
    def __init__(self, file: HeldFile, journal: Journal) -> None:
        self._file, self.path = file, file.path
        self.journal = journal
        self._map: bytes | None = None

    @classmethod
    def create(cls, journal: Journal) -> "HeldJournal":
        name = f"{_prefix(journal.certificate)}{os.urandom(6).hex()}.seat"
        held = cls(HeldFile(home() / "seats" / name), journal)
        try:
            held.write(JOURNAL_FILE.wrap(journal))
        except Failure:
            held.release()
            raise
        return held

    @classmethod
    def open(cls, path: Path) -> "HeldJournal":
        file = HeldFile(path)
        try:
            return cls(file, read_journal(path))
        except Failure:
            file.release()
            raise

    @classmethod
    def open_if_free(cls, path: Path) -> "HeldJournal | None":
        with contextlib.suppress(Failure):
            return cls.open(path)
        return None

    def write(self, content: bytes) -> None:
        """Takes the journal already wrapped, since another thread may be changing it."""
        self._file.drafts.write(content)

    def read_map(self) -> bytes:
        return read_file(map_beside(self.path), MAX_FILE_BYTES)

    def keep_map(self, source: bytes) -> None:
        if self._map is None:
            with contextlib.suppress(Failure):
                self._map = self.read_map()
        if source is not self._map and source != self._map:
            write_file(map_beside(self.path), source)
        self._map = source

    def prepare(self) -> None:
        self._file.drafts.prepare()

    def release(self, *, forget: bool = False) -> None:
        if forget:
            with contextlib.suppress(OSError):
                map_beside(self.path).unlink()
        self._file.release(remove=forget)
