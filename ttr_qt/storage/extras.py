"""What this computer keeps about a game beside its save or journal, under the game's id.

None of it is needed to play or audit, so a file that cannot be read counts as empty.
"""

import logging
from pathlib import Path
from typing import Annotated

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ttr_qt.engine.plan import Jottings
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.record.packing import Count
from ttr_qt.storage.files import CannotSave, cannot_save, read_file, write_file
from ttr_qt.storage.home import home

_SIZE_LIMIT = 1 << 20
_log = logging.getLogger(__name__)


class Extras(Struct, frozen=True):
    format: int = 1
    name: str = ""
    """What the player calls this game in the list."""
    plans: dict[int, Jottings] = field(default_factory=dict)
    """For each seat played here, its plan."""
    chat: tuple[tuple[int | None, str, str], ...] = ()
    """The seat, name and text of each line. Whoever may host keeps these, and the next."""
    series: Annotated[tuple[tuple[str, Count, Count, int], ...], Meta(max_length=20)] = ()
    """Each player's name, games, wins and points in the games that led to this rematch."""
    earlier: tuple[str, ...] = ()
    """The saves of those games whose end some guest has yet to see."""
    notes_in_doubt: bool = False
    """A journal here began its notes in mid-game, so another may not know all of the seat's shares."""
    seat_moved: bool = False
    """The host last said that this computer's seat is played somewhere else."""
    aids: bool = True
    """The host's option, for a game whose save is too old in format to hold it."""
    open_hands: tuple[int, ...] = ()
    """The seats whose players have agreed to hide nothing from each other at this computer."""


def extras_path(game_id: bytes) -> Path:
    return home() / "extras" / f"{game_id.hex()[:32]}.json"


def read_extras(game_id: bytes) -> Extras:
    path = extras_path(game_id)
    try:
        return msgspec.json.decode(read_file(path, _SIZE_LIMIT), type=Extras) if path.exists() else Extras()
    except (BadInput, OSError, ValueError, RecursionError) as error:
        _log.warning("Ignoring %s: %s", path, error)
        return Extras()


def change_extras(game_id: bytes, plans: dict[int, Jottings] | None = None, **changes: object) -> None:
    """Store these and keep all else, other seats' plans too: two running copies may share a game."""
    path = extras_path(game_id)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / ".lock", timeout=5):
            before = read_extras(game_id)
            after = replace(before, plans=before.plans | (plans or {}), **changes)
            if after != before:
                write_file(path, msgspec.json.encode(after), private=True)
    except OSError as error:
        raise cannot_save(path, error) from error
    except UnicodeError as error:
        raise CannotSave(
            Phrase("Cannot save to {path}: a folder's name is not valid Unicode", path=path)
        ) from error
