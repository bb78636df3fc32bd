"""Saved games on disk, and the list of recent ones."""

import contextlib
import json
import os
import platform
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from ttr_qt.errors import BadInput, Failure
from ttr_qt.record.entries import Color, Setup
from ttr_qt.record.envelope import FILE_LIMIT
from ttr_qt.record.packing import Malformed, unpack
from ttr_qt.record.save import SAVE_FILE, Save, Summary
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import home
from ttr_qt.storage.journals import journals
from ttr_qt.storage.locks import HeldFile

_MOST_RECENT = 20
_LIST_VERSION = 1


def read_save(path: Path) -> Save:
    return SAVE_FILE.unwrap(read_file(path, FILE_LIMIT), str(path))


def write_save(path: Path, save: Save) -> None:
    """Write a file that no running game has open."""
    file = HeldFile(path)
    try:
        store(file, save)
    finally:
        file.release()


def store(file: HeldFile, save: Save) -> None:
    file.write(SAVE_FILE.wrap(save), private=save.hosting is not None)


def check_replaceable(path: Path) -> None:
    """A new game may take the place of an empty file or a finished game, and of nothing else."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    try:
        finished = read_save(path).finished
    except BadInput as error:
        raise BadInput(f"{error}. It was left untouched: save under another name") from error
    if not finished:
        raise BadInput(f"{path} holds an unfinished game. Resume it, or save under another name")


def automatic_path() -> Path:
    """Where a game goes unless the player says otherwise."""
    return home() / "saves" / f"{datetime.now():%Y-%m-%d-%H%M}-{os.urandom(3).hex()}.ttr"


def is_automatic(path: Path) -> bool:
    named_by_us = re.fullmatch(r"[0-9-]{16}[0-9a-f]{6}", path.stem)
    return bool(named_by_us) and path.parent == (home() / "saves").resolve()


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


@dataclass(frozen=True)
class RecentGame:
    path: Path
    guest: bool
    """Whether `path` is the journal of a seat at someone else's table."""
    names: tuple[str, ...]
    colors: tuple[Color, ...]
    map_title: str
    saved: datetime
    turn: int | None
    moves: int
    finished: bool


def remember(path: Path, instead_of: Path | None = None) -> None:
    """Put a save at the head of the recent games. The list is a convenience, so failing is no error."""
    paths = [path, *(other for other in _remembered() if other not in (path, instead_of))]
    content = {"format": _LIST_VERSION, "saves": [str(each) for each in paths[:_MOST_RECENT]]}
    with contextlib.suppress(Failure):
        write_file(home() / "recent.json", json.dumps(content, indent=1).encode())


def _remembered() -> list[Path]:
    try:
        return [Path(each) for each in json.loads(read_file(home() / "recent.json", 1 << 20))["saves"]]
    except (Failure, ValueError, LookupError, TypeError, RecursionError):
        return []


def recent_games() -> list[RecentGame]:
    """Newest first. Files that have gone or cannot be read are left out."""
    games = []
    automatic = sorted((home() / "saves").glob("*.ttr"))[-_MOST_RECENT:]
    for path in dict.fromkeys([*_remembered(), *(each.resolve() for each in automatic)]):
        with contextlib.suppress(Failure, Malformed, OSError, ValueError):
            save = read_save(path)
            games.append(_describe(path, save.record.setup, save.summary, False, save.finished))
    for path, journal in journals():
        if journal.game and journal.in_play:
            with contextlib.suppress(Malformed, OSError):
                games.append(_describe(path, journal.game.setup, journal.game.summary, True, False))
    return sorted(games, key=lambda game: game.saved, reverse=True)[:_MOST_RECENT]


def _describe(
    path: Path, raw_setup: bytes, summary: Summary | None, guest: bool, finished: bool
) -> RecentGame:
    seats = unpack(raw_setup, Setup).seats
    summary = summary or Summary("", 0, None)
    return RecentGame(
        path=path,
        guest=guest,
        names=tuple(seat.name for seat in seats),
        colors=tuple(seat.color for seat in seats),
        map_title=summary.map_title,
        saved=datetime.fromtimestamp(path.stat().st_mtime),
        turn=summary.turn if summary.turn in range(len(seats)) else None,
        moves=summary.moves,
        finished=finished,
    )
