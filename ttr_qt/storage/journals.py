"""The journals of the seats that this computer holds at other people's tables."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from ttr_qt.errors import Failure
from ttr_qt.fair.keys import Key
from ttr_qt.record.envelope import FILE_LIMIT
from ttr_qt.record.journal import JOURNAL_FILE, Journal
from ttr_qt.storage.files import read_file
from ttr_qt.storage.home import home
from ttr_qt.storage.locks import HeldFile


def read_journal(path: Path) -> Journal:
    return JOURNAL_FILE.unwrap(read_file(path, FILE_LIMIT), str(path))


def journals() -> Iterator[tuple[Path, Journal]]:
    """Those that can be read."""
    for path in sorted((home() / "seats").glob("*.seat")):
        with contextlib.suppress(Failure):
            yield path, read_journal(path)


class HeldJournal:
    def __init__(self, file: HeldFile, journal: Journal) -> None:
        self._file = file
        self.journal = journal

    @classmethod
    def create(cls, journal: Journal) -> "HeldJournal":
        name = f"{journal.certificate.hex()[:12]}-{Key(journal.key).public.hex()[:12]}.seat"
        held = cls(HeldFile(home() / "seats" / name), journal)
        try:
            held.write()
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
    def reclaim(cls, certificate: bytes, name: str) -> "HeldJournal | None":
        """A seat at this table that no running copy holds, under this name if there is one."""
        seats = [
            (journal.name != name, not journal.game, path)
            for path, journal in journals()
            if journal.certificate == certificate
        ]
        for *_, path in sorted(seats):
            with contextlib.suppress(Failure):
                return cls.open(path)
        return None

    def write(self) -> None:
        self._file.write(JOURNAL_FILE.wrap(self.journal), private=True)

    def release(self, *, forget: bool = False) -> None:
        self._file.release(remove=forget)
