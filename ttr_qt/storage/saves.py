"""Saved games on disk, and where this computer has put them."""

import contextlib
import json
import os
import platform
from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from ttr_qt.errors import BadInput, Failure
from ttr_qt.phrases import Phrase
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.storage.drafts import read_latest
from ttr_qt.storage.files import cannot_save, read_file, write_file
from ttr_qt.storage.home import home
from ttr_qt.storage.locks import HeldFile

_LIST_VERSION = 1
_LIST_LIMIT = 16 << 20


def read_save(path: Path) -> Save:
    return SAVE_FILE.unwrap(read_latest(path), str(path))


def write_save(path: Path, save: Save) -> None:
    """Write a file that no running game has open."""
    file = HeldFile(path)
    try:
        store(file, save)
    finally:
        file.release()


def store(file: HeldFile, save: Save) -> None:
    if save.hosting:
        file.drafts.write(SAVE_FILE.wrap(save))
    else:
        file.write(SAVE_FILE.wrap(save), private=False)


def check_replaceable(path: Path) -> None:
    """A new game may take the place of an empty file or a finished game, and of nothing else."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    try:
        finished = read_save(path).finished
    except BadInput as error:
        raise BadInput(
            Phrase("{error}. It was left untouched: save under another name", error=error)
        ) from error
    if not finished:
        raise BadInput(
            Phrase("{path} holds an unfinished game. Resume it, or save under another name", path=path)
        )


def automatic_path() -> Path:
    """Where a game goes unless the player says otherwise."""
    return home() / "saves" / f"{datetime.now():%Y-%m-%d-%H%M}-{os.urandom(3).hex()}.ttr"


def computer_id() -> bytes:
    """Tells a save that it has been carried to another computer."""
    path = home() / "computer-id"
    try:
        if not path.exists():
            # Two copies that start together must agree on it.
            with FileLock(home() / ".computer-id.lock", timeout=5):
                if not path.exists():
                    write_file(path, b"1 " + os.urandom(16).hex().encode())
        return read_file(path, 1024)
    except (Failure, OSError):
        return platform.node().encode()


def remember(path: Path) -> None:
    """Put a save in the list of games. The game itself is safe, so failing is no error."""
    with contextlib.suppress(Failure):
        _change_remembered([path], without=())


def forget(paths: Collection[Path]) -> None:
    """Raises CannotSave."""
    _change_remembered([], without=paths)


def remembered() -> list[Path]:
    try:
        return [Path(each) for each in json.loads(read_file(home() / "recent.json", _LIST_LIMIT))["saves"]]
    except (Failure, ValueError, LookupError, TypeError, RecursionError):
        return []


def known_saves() -> tuple[list[Path], list[Path]]:
    """Those in the saves folder; and those that lie or lead elsewhere, which may be gone or never answer."""
    folder, kept = Path(os.path.realpath(home() / "saves")), []
    with contextlib.suppress(OSError):
        # A course that was given up is known only once its player has opened it.
        kept = [path for path in sorted(folder.glob("*.ttr")) if "-set-aside-" not in path.name]
    here: list[Path] = []
    elsewhere: list[Path] = []
    for path in dict.fromkeys((*remembered(), *kept)):
        (here if path.parent == folder and not os.path.islink(path) else elsewhere).append(path)  # noqa: PTH114
    return here, elsewhere


def _change_remembered(first: list[Path], without: Collection[Path]) -> None:
    file = home() / "recent.json"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        # Two running copies must not drop each other's games.
        with FileLock(home() / ".recent.lock", timeout=5):
            before = remembered()
            after = [*first, *(path for path in before if path not in first and path not in without)]
            if after != before:
                content = {"format": _LIST_VERSION, "saves": [str(path) for path in after]}
                write_file(file, json.dumps(content, indent=1).encode())
    except OSError as error:
        raise cannot_save(file, error) from error
