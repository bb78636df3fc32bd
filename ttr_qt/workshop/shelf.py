"""The user's maps, each once, whether it is saved, being made, or both."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.errors import BadInput
from ttr_qt.storage.files import read_file
from ttr_qt.storage.maps import own_maps
from ttr_qt.storage.unfinished import Origin, Unfinished, unfinished_maps
from ttr_qt.workshop.problems import obstacles


class Shelved(NamedTuple):
    title: str
    name: str | None
    """Of the saved map."""
    changes: Unfinished | None
    playable: bool = False
    """Whether a map that was never saved could be, as it is."""


def shelf() -> list[Shelved]:
    """Those with changes first. Changes to an earlier version of a saved map stand apart from that."""
    own = own_maps()
    titles = [title for _, title, _ in own]
    saved = {
        _as_it_is(name, path): Shelved(title if titles.count(title) == 1 else f"{title} ({name})", name, None)
        for name, title, path in own
    }
    changed = []
    for each in unfinished_maps():
        if (work := each.work) is None:
            changed.append(Shelved(each.path.name, None, each))
        else:
            name = saved.pop(work.origin).name if work.origin and work.origin in saved else None
            playable = work.origin is None and not obstacles(work.blueprint)
            changed.append(Shelved(work.blueprint.board.name, name, each, playable))
    return [*changed, *saved.values()]


def changes_to(name: str) -> Unfinished | None:
    """The latest to this saved map as it now is."""
    saved = [_as_it_is(name, path) for own, _, path in own_maps() if own == name]
    return next((each for each in unfinished_maps() if each.work and each.work.origin in saved), None)


def _as_it_is(name: str, path: Path) -> Origin:
    with suppress(BadInput):
        return Origin(name, read_file(path, MAX_FILE_BYTES))
    return Origin(name, b"")
