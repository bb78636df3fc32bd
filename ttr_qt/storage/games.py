"""The list of games: every save and seat that this computer knows of. It reads files, so it is slow."""

import contextlib
import glob
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import Any

from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.record.packing import Malformed
from ttr_qt.record.save import Save
from ttr_qt.storage.drafts import remove_drafts
from ttr_qt.storage.extras import change_extras, extras_path, read_extras
from ttr_qt.storage.files import CannotSave, delete_file
from ttr_qt.storage.home import home
from ttr_qt.storage.journals import map_beside
from ttr_qt.storage.locks import HeldFile, InUse
from ttr_qt.storage.recent_game import RecentGame, game_in_file, game_in_save
from ttr_qt.storage.saves import forget, known_saves, remembered
from ttr_qt.storage.sifting import forks, worth_listing
from ttr_qt.storage.slow import Inquiry
from ttr_qt.text import plain

GAME_NAME_LIMIT = 60


def recent_games() -> list[RecentGame]:
    """Newest first. Files that have gone or do not answer are left out. Unreadable ones say why."""
    listed: list[RecentGame] = []
    is_ours = _ownership()
    by_game: dict[tuple[bytes, bytes], list[RecentGame]] = defaultdict(list)
    for found in _files():
        (listed if found.unreadable else by_game[found.game_id, found.host_key]).append(found)
    for (game_id, _), files in by_game.items():
        extras = read_extras(game_id)
        name = plain(extras.name, GAME_NAME_LIMIT)
        listed += (
            replace(game, name=name, seat_moved=game.guest and extras.seat_moved)
            for game in worth_listing(files, is_ours)
        )
    listed = [replace(game, ours=tuple(filter(is_ours, game.files))) for game in listed]
    return sorted(listed, key=lambda game: game.saved, reverse=True)


def late_files() -> list[Future[Any]]:
    """Each ends when a file answers that the list has gone without."""
    return [*_elsewhere.late(), *forks.late()]


def game_to_continue(games: Sequence[RecentGame]) -> RecentGame | None:
    """The last one played that can go on here, from its furthest save."""
    playable = [game for game in games if not (game.finished or game.unreadable)]
    # A seat that has moved may since have been handed back.
    last = min(playable, key=lambda game: game.seat_moved, default=None)
    if last is None or last.guest:
        return last
    save = _further(last, playable) or last
    # A guest who has only looked at a mailed copy would otherwise split the table by hosting it.
    seats = (game for game in playable if game.guest and game.host_key == save.host_key and not save.ours)
    return next((seat for seat in seats if seat.moves >= save.moves), save)


def unfinished_table(games: Sequence[RecentGame]) -> RecentGame | None:
    """The last game hosted here for guests, if they may be waiting to go on with it or to see its end."""
    hosted = [game for game in games if game.guests and not game.guest and game.ours]
    last = hosted and (_further(hosted[0], hosted) or hosted[0])
    return last if last and last.hosting else None


def further_save(path: Path, save: Save) -> RecentGame | None:
    """The furthest listed save of the same game, if it has got further than this one."""
    with contextlib.suppress(Malformed, OSError):
        games, this = recent_games(), game_in_save(path, save)
        listed = (game for game in games if _real(path) in game.files and game.history == this.history)
        return _further(next(listed, this), games)
    return None


def name_game(game: RecentGame, name: str) -> None:
    """An empty name takes the name away. Raises CannotSave."""
    change_extras(game.game_id, name=plain(name, GAME_NAME_LIMIT))


def remove_game(game: RecentGame) -> None:
    """Raises InUse, before anything is removed, if a running copy holds one of its files."""
    with contextlib.ExitStack() as held:
        for path in filter(os.path.exists, game.files):
            try:
                held.callback(HeldFile(path).release)
            except InUse as error:
                raise InUse(
                    Phrase(
                        "{path} is open in a running copy of ttr-qt. Leave the game there first", path=path
                    )
                ) from error
            except CannotSave:
                continue  # No running copy can hold a file in a folder that cannot be written.
        doomed = {*game.files, *(path for path, save in _saves().items() if save.path in game.files)}
        # The courses that it gave up go with it, unless one was opened and is listed in its own right.
        for path in game.ours:
            doomed |= set(path.parent.glob(f"{glob.escape(path.stem)}-set-aside-*.ttr")) - set(remembered())
        forget([path for path in remembered() if path in doomed])
        # A link in our folder goes, and not the file elsewhere that it leads to.
        for path in (*_in_folder("saves", "*.ttr"), *game.ours):
            if path in doomed:
                delete_file(path)
                remove_drafts(path)
                if path.suffix == ".seat":
                    delete_file(map_beside(path))
    if game.game_id and all(other.game_id != game.game_id for other in _files()):
        with contextlib.suppress(Failure):
            delete_file(extras_path(game.game_id))


def _ownership() -> Callable[[Path], bool]:
    """Tells the files in our own folders, which it looks up once."""
    folders = _folder("saves"), _folder("seats")
    return lambda path: path.parent in folders


def _further(game: RecentGame, games: Iterable[RecentGame]) -> RecentGame | None:
    saves = (other for other in games if other.host_key == game.host_key and not other.guest)
    furthest = max(saves, key=lambda other: other.progress, default=game)
    return furthest if furthest.progress > game.progress and not game.forked else None


def _real(path: Path) -> Path:
    """Unlike `resolve`, it bears a loop of links and a name that no file can have."""
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        return path


def _folder(name: str) -> Path:
    return _real(home() / name)


def _in_folder(name: str, pattern: str) -> list[Path]:
    try:
        return sorted(_folder(name).glob(pattern))
    except OSError:
        return []


def _files() -> Iterator[RecentGame]:
    yield from {save.path: save for save in _saves().values()}.values()
    yield from filter(None, (_if_there(path, guest=True) for path in _in_folder("seats", "*.seat")))


def _saves() -> dict[Path, RecentGame]:
    """By each name that leads to them."""
    here, elsewhere = known_saves()
    found = {path: _if_there(path) for path in here} | _elsewhere.answers(elsewhere)
    return {path: save for path, save in found.items() if save}


def _if_there(path: Path, *, guest: bool = False) -> RecentGame | None:
    # The file has gone, or is on a drive that is not plugged in.
    with contextlib.suppress(OSError, ValueError):
        return game_in_file(path if guest else _real(path), guest)
    return None


_elsewhere = Inquiry(_if_there)
