"""Reading and writing whole files safely."""

import contextlib
import os
import stat
from functools import partial
from pathlib import Path

from ttr_qt.errors import BadInput, Failure
from ttr_qt.phrases import Phrase
from ttr_qt.system.drives import flush, flush_folder, patiently


class CannotSave(Failure):
    """Nothing was written, and the last good file is unharmed."""


def cannot_save(path: Path, error: OSError) -> CannotSave:
    return CannotSave(Phrase("Cannot save to {path}: {cause}", path=path, cause=error.strerror or error))


def latest_first(folder: Path, pattern: str) -> list[Path]:
    """A file that goes meanwhile is left out, and a folder that cannot be read is empty."""
    changed = {}
    with contextlib.suppress(OSError):
        for path in folder.glob(pattern):
            with contextlib.suppress(OSError):
                changed[path] = path.stat().st_mtime_ns
    return sorted(changed, key=lambda path: -changed[path])


def read_file(path: Path, limit: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInput(Phrase("{path} is not a file", path=path))
        with patiently(lambda: path.open("rb")) as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInput(Phrase("Cannot read {path}: {cause}", path=path, cause=error.strerror)) from error
    if len(content) > limit:
        raise BadInput(
            Phrase("{path} is too large: the limit is {limit:,} KiB", path=path, limit=limit // 1024)
        )
    return content


def write_file(path: Path, content: bytes, *, private: bool = False) -> None:
    """Leave the old file or the new one, whenever the power fails. A `private` one is the user's alone."""
    draft = path.parent / f".{path.name}.draft"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        patiently(lambda: draft.unlink(missing_ok=True))
        mode = 0o600 if private else 0o666
        with patiently(lambda: open(draft, "xb", opener=partial(os.open, mode=mode))) as file:
            file.write(content)
            file.flush()
            flush(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise cannot_save(path, error) from error
    flush_folder(path.parent)


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Failure(Phrase("Cannot delete {path}: {cause}", path=path, cause=error.strerror)) from error
