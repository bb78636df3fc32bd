"""Reading and writing whole files safely."""

import contextlib
import os
import stat
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ttr_qt.errors import BadInput, Failure

T = TypeVar("T")

_PAUSES = (0.005, 0.02, 0.05, 0.1, 0.3, 0.5) if os.name == "nt" else ()


class CannotSave(Failure):
    """Nothing was written, and the last good file is unharmed."""


def read_file(path: Path, limit: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInput(f"{path} is not a file")
        with _patiently(lambda: path.open("rb")) as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}") from error
    if len(content) > limit:
        raise BadInput(f"{path} is too large: the limit is {limit // 1024:,} KiB")
    return content


def write_file(path: Path, content: bytes, *, private: bool = False) -> None:
    """Leave the old file or the new one, whenever the power fails. A `private` one is the user's alone."""
    draft = path.parent / f".{path.name}.draft"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        mode = 0o600 if private else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: draft.replace(path))
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise CannotSave(f"Cannot save to {path}: {error.strerror}") from error
    _sync_folder(path.parent)


def _patiently(action: Callable[[], T]) -> T:
    """Windows cannot replace a file while anything reads it, as virus scanners do, nor open one meanwhile."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _sync_folder(folder: Path) -> None:
    # Makes the rename last. Windows and some file systems cannot sync a folder, and need not.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
