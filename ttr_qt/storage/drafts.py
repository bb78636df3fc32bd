"""Replacing a save or a journal with one wait for the disk, where `write_file` has two.

The second wait makes a rename last. It can come later if the draft's own name is already on the disk, since a
power cut that undoes the rename then leaves the whole draft beside the old file. A draft is named after the
checksum of the file that it follows, so it is never taken for the sequel to another.
"""

import contextlib
import glob
import os
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ttr_qt.errors import BadInput
from ttr_qt.record.envelope import FILE_LIMIT, is_whole
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.system.drives import flush, flush_folder, patiently

_MARK_SIZE = 8


def _draft_after(path: Path, content: bytes) -> Path:
    return path.parent / f".{path.name}.{content[-_MARK_SIZE:].hex()}.draft"


def read_latest(path: Path) -> bytes:
    """The file, or the draft that was about to take its place."""
    content = read_file(path, FILE_LIMIT)
    with contextlib.suppress(BadInput):
        if is_whole(draft := read_file(_draft_after(path.resolve(), content), FILE_LIMIT)):
            return draft
    return content


def remove_drafts(path: Path) -> None:
    pattern = f".{glob.escape(path.name)}.{'[0-9a-f]' * 2 * _MARK_SIZE}.draft"
    with contextlib.suppress(OSError):
        for draft in path.parent.glob(pattern):
            draft.unlink()


class Drafts:
    """Writes one private file again and again. Whenever no draft is ready, it does so the slow way."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._ready: BinaryIO | None = None
        self._next: Path | None = None
        """The draft for `prepare` to make."""

    def write(self, content: bytes) -> None:
        """On return, `read_latest` gives this content whenever the power fails. Raises CannotSave."""
        if not self._wrote_draft(content):
            write_file(self._path, content, private=True)
            remove_drafts(self._path)
        self._next = _draft_after(self._path, content)

    def _wrote_draft(self, content: bytes) -> bool:
        draft, self._ready = self._ready, None
        if draft is None:
            return False
        with contextlib.suppress(OSError):
            with draft:
                draft.write(content)
                draft.flush()
                flush(draft.fileno())
                # A sync program may have put a file of its own under that name.
                ours = os.path.samestat(os.fstat(draft.fileno()), os.lstat(draft.name))
            if ours:
                patiently(lambda: Path(draft.name).replace(self._path))
                return True
        _discard(draft)
        return False

    def prepare(self) -> None:
        """Make the last write's rename last, and with the same flush the name of the next draft."""
        name, self._next = self._next, None
        if name:
            with contextlib.suppress(OSError):
                self._ready = open(name, "xb", opener=partial(os.open, mode=0o600))  # noqa: SIM115
            flush_folder(self._path.parent)

    def close(self) -> None:
        """Leaves the file to stand alone. It may be written again."""
        if self._next:
            flush_folder(self._path.parent)
        if self._ready:
            _discard(self._ready)
        self._ready = self._next = None


def _discard(draft: BinaryIO) -> None:
    with contextlib.suppress(OSError):
        draft.close()
        Path(draft.name).unlink()
