"""The finished games in this computer's saves, each once, in an order that needs no index."""

import hashlib
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase, phrase_of, recalled
from ttr_qt.stats.finish import Finish
from ttr_qt.stats.index import Altered, Counted, Index, Indexed, stamp
from ttr_qt.storage.drafts import read_latest
from ttr_qt.storage.saves import known_saves
from ttr_qt.storage.slow import Inquiry

ReadSoFar = Callable[[int, int], None]
"""Told how many of the new files have been read, and of how many. It may raise, to stop the reading."""

_KEEP_EVERY = 3.0
"""Seconds of work that a crash can lose."""
_DATED_NAME = re.compile(r"(\d{4})-(\d\d)-(\d\d)-(\d\d)(\d\d)-")


def saved_finishes(progress: ReadSoFar | None = None) -> tuple[list[Finish], list[Phrase]]:
    """Oldest first, and what is wrong with each file that was passed over."""
    here, elsewhere = known_saves()
    answers = {path: _status(path) for path in here} | _far_away.answers(elsewhere)
    files = {path: status for path, status in answers.items() if status}
    # A drive that is unplugged today may be back tomorrow.
    index = Index([*here, *elsewhere])
    entries = {path: entry for path, status in files.items() if (entry := index.get(path, status))}
    new = {path: status for path, status in files.items() if path not in entries}
    faults = _read_new(new, index, entries, progress)
    copies = []
    for path, entry in entries.items():
        if isinstance(found := entry.examined, Altered):
            faults[path] = Phrase(
                "{path} is damaged or has been altered: {error}", path=path, error=recalled(found.reason)
            )
        elif found:
            copies.append((path, files[path], found))
    return _each_once(copies), [faults[path] for path in sorted(faults)]


def _status(path: Path) -> os.stat_result | None:
    with suppress(OSError, ValueError):
        return path.stat()
    return None


_far_away = Inquiry(_status)


def _read_new(
    new: dict[Path, os.stat_result], index: Index, entries: dict[Path, Indexed], progress: ReadSoFar | None
) -> dict[Path, Phrase]:
    """Adds to `entries`, and gives the files that cannot be read."""
    faults, kept = {}, time.monotonic()
    try:
        for done, (path, status) in enumerate(new.items()):
            if progress:
                progress(done, len(new))
            try:
                entries[path] = _entry(path, status, index)
                index.put(path, entries[path])
            except BadInput as error:
                faults[path] = phrase_of(error)
            if time.monotonic() - kept > _KEEP_EVERY:
                index.keep()
                kept = time.monotonic()
    finally:
        index.keep()
    return faults


def _entry(path: Path, status: os.stat_result, index: Index) -> Indexed:
    content = read_latest(path)
    checksum = hashlib.sha256(content).digest()
    if checksum in index.by_checksum:
        return Indexed(stamp(status), checksum, index.by_checksum[checksum])
    # The audit and the bots are slow to load, and most openings find nothing new.
    from ttr_qt.stats.examining import examine

    return Indexed(stamp(status), checksum, examine(content, path))


def _each_once(copies: list[tuple[Path, os.stat_result, Counted]]) -> list[Finish]:
    """Saves hold no date. One in a file's name outlasts copying, so it is preferred to the file's time."""
    best: dict[bytes, tuple[tuple[bool, datetime, str], Finish]] = {}
    for path, status, game in copies:
        when = named = _date_in(path.name)
        # Simulations are written many to a second, and their names tell their order better.
        if when is None and not all(each.bot for each in game.finishers):
            when = _written(status)
        rank = named is None, when or datetime.min, path.name
        if game.game not in best or rank < best[game.game][0]:
            best[game.game] = rank, Finish(when, game.finishers)
    return [best[game][1] for game in sorted(best, key=lambda game: (best[game][0][1:], game))]


def _date_in(name: str) -> datetime | None:
    with suppress(ValueError):
        if match := _DATED_NAME.match(name):
            year, month, day, hour, minute = map(int, match.groups())
            return datetime(year, month, day, hour, minute)
    return None


def _written(status: os.stat_result) -> datetime | None:
    with suppress(OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(int(status.st_mtime))
    return None
