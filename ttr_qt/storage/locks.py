"""Keeps two running copies from writing one file."""

import contextlib
from pathlib import Path

from filelock import FileLock, Timeout

from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.storage.drafts import Drafts, remove_drafts
from ttr_qt.storage.files import CannotSave, cannot_save, write_file


class InUse(Failure):
    """Another running copy holds this file."""


class HeldFile:
    """A file that only this object writes. The system lets go of it if the process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.drafts = Drafts(self.path)
        """The quicker way to write a save or a journal that a move is waiting for."""
        self._lock = FileLock(self.path.parent / f".{self.path.name}.lock", thread_local=False)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout as error:
            raise InUse(
                Phrase("{path} is open in another copy of ttr-qt. Close that one first", path=path)
            ) from error
        except OSError as error:
            raise cannot_save(path, error) from error
        except NotImplementedError as error:
            raise CannotSave(
                Phrase("Cannot save to {path}: that drive cannot lock files", path=path)
            ) from error

    def write(self, content: bytes, *, private: bool) -> None:
        self.drafts.close()
        write_file(self.path, content, private=private)

    def release(self, *, remove: bool = False) -> None:
        if self._lock.is_locked:
            self.drafts.close()
            with contextlib.suppress(OSError):
                if remove:
                    self.path.unlink()
                    remove_drafts(self.path)
            # Removed while still held, so that nobody locks a file that is about to vanish.
            with contextlib.suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()
