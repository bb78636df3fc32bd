"""The list of games: every save and seat that this computer knows of. It reads files, so it is slow."""

import contextlib
import glob
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from ttr_qt.errors import BadInput, Failure
from ttr_qt.fair.hashing import digest
from ttr_qt.fair.keys import Key
from ttr_qt.phrases import NOTHING, Phrase, capitalized, phrase_of
from ttr_qt.record.entries import Color, Seat, Setup
from ttr_qt.record.formats import read_setup
from ttr_qt.record.packing import Malformed, pack
from ttr_qt.record.save import Save, Summary, with_set_title
from ttr_qt.record.verdict import Practice
from ttr_qt.storage.drafts import remove_drafts
from ttr_qt.storage.extras import change_extras, extras_path, read_extras
from ttr_qt.storage.files import CannotSave, delete_file
from ttr_qt.storage.home import home
from ttr_qt.storage.journals import map_beside, read_journal
from ttr_qt.storage.locks import HeldFile, InUse
from ttr_qt.storage.saves import forget, known_saves, read_save, remembered
from ttr_qt.storage.slow import Inquiry
from ttr_qt.text import plain

GAME_NAME_LIMIT = 60


@dataclass(frozen=True)
class RecentGame:
    path: Path
    guest: bool
    """Whether `path` is the journal of a seat at someone else's table."""
    saved: datetime
    names: tuple[str, ...] = ()
    colors: tuple[Color, ...] = ()
    guests: tuple[str, ...] = ()
    """Those of `names` who play it at other computers than the host's."""
    map_title: str = ""
    turn: int | None = None
    moves: int = 0
    practice: Practice = field(default_factory=Practice)
    undone: int = 0
    """The moves that were taken back."""
    finished: bool = False
    game_id: bytes = b""
    host_key: bytes = b""
    """Guided games all have one id, since the deal follows from it. This tells them apart."""
    name: str = ""
    """What the player calls this game."""
    winners: tuple[int, ...] = ()
    hosting: bool = False
    """Whether a table can be opened from it. A finished game's can until every guest has seen the end."""
    seated_as: tuple[str, ...] = ()
    """Whose seat a journal is, and who shares its window."""
    keys: frozenset[bytes] = frozenset()
    """Those of the seats that are played from this file."""
    party: bytes = b""
    taken_over: bool = False
    """This computer has hosted the game since the journal was last used."""
    seat_moved: bool = False
    history: bytes = b""
    """A hash that identical copies of a save share."""
    copies: tuple[Path, ...] = ()
    """Unlisted files that it stands for: identical or outgrown saves, and spent or fellow journals."""
    ours: tuple[Path, ...] = ()
    """Those of its files that lie in our own folders, which removing it deletes."""
    one_of_several: bool = False
    """Another save of this game is listed too."""
    forked: bool = False
    """It was played on after the furthest save was written, so it is no mere older copy of that one."""
    unreadable: Phrase = NOTHING
    """Why the file cannot be read. If so, nothing is known of its game."""

    @property
    def progress(self) -> tuple[bool, int, int]:
        """Taking a turn back is a step onward, or an older copy would pass for the furthest save."""
        return self.finished, self.moves + self.undone, self.practice.take_backs

    @property
    def files(self) -> tuple[Path, ...]:
        return self.path, *self.copies

    @property
    def kept(self) -> tuple[Path, ...]:
        """The files that the player put elsewhere. Removing the game only takes them off the list."""
        return tuple(path for path in self.files if path not in self.ours)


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
            for game in _worth_listing(files, is_ours)
        )
    listed = [replace(game, ours=tuple(filter(is_ours, game.files))) for game in listed]
    return sorted(listed, key=lambda game: game.saved, reverse=True)


def late_files() -> list[Future[Any]]:
    """Each ends when a file answers that the list has gone without."""
    return [*_elsewhere.late(), *_forks.late()]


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
        games, this = recent_games(), _of_save(path, save)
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


def _worth_listing(files: Sequence[RecentGame], is_ours: Callable[[Path], bool]) -> list[RecentGame]:
    """Of one game's files: the furthest save, any written since, each ending, and seats in play."""
    files = _in_latest_role(files)
    seats = [file for file in files if file.guest]
    alike: dict[bytes, list[RecentGame]] = defaultdict(list)
    for file in files:
        if not file.guest:
            alike[file.history].append(file)
    saves = []
    for copies in alike.values():
        best = max(copies, key=lambda copy: (copy.hosting, is_ours(copy.path), copy.saved))
        saves.append(_standing_for(best, [copy for copy in copies if copy is not best]))
    if not saves:
        return seats
    furthest, *others = sorted(saves, key=lambda save: (save.progress, save.saved), reverse=True)
    outgrown = [save for save in others if not save.finished and save.saved <= furthest.saved]
    others = [save for save in others if save not in outgrown]
    # Each spell as host leaves a save in our folder, which would come to light once the game was removed.
    furthest = _standing_for(furthest, (save for save in outgrown if is_ours(save.path)))
    forks = _forks.answers((save.path, furthest.path) for save in others if not save.finished)
    others = [replace(save, forked=forks.get((save.path, furthest.path), False)) for save in others]
    if furthest.finished:
        # A journal written since is that of a game that was wound back from its end.
        ended = max(save.saved for save in (furthest, *others) if save.finished)
        spent = [seat for seat in seats if seat.saved <= ended]
        seats = [seat for seat in seats if seat.saved > ended]
        furthest = _standing_for(furthest, spent)
    return [
        *(
            replace(save, one_of_several=bool(others or (seats and not is_ours(save.path))))
            for save in (furthest, *others)
        ),
        *seats,
    ]


def _standing_for(game: RecentGame, others: Iterable[RecentGame]) -> RecentGame:
    return replace(game, copies=(*game.copies, *(path for other in others for path in other.files)))


def _in_latest_role(files: Sequence[RecentGame]) -> list[RecentGame]:
    """One entry for all who share a window. If they have both hosted and joined, it is the later role."""
    saves = [file for file in files if not file.guest]
    parties: dict[bytes, list[RecentGame]] = defaultdict(list)
    for file in sorted((file for file in files if file.guest), key=lambda file: file.party not in file.keys):
        parties[file.party].append(file)
    listed = []
    for party in parties.values():
        # The journal of a seat that has moved stands still.
        latest = max(party, key=lambda each: each.saved)
        seat = replace(
            _standing_for(party[0], party[1:]),
            saved=latest.saved,
            moves=latest.moves,
            turn=latest.turn,
            taken_over=any(each.taken_over for each in party),
            seated_as=tuple(name for each in party for name in each.seated_as),
            keys=frozenset(key for each in party for key in each.keys),
        )
        own = [save for save in saves if save.keys & seat.keys and not save.finished]
        save = max(own, key=lambda save: save.saved, default=None)
        # One that was about to host may have died before its first save, and have only an earlier one.
        hosted = save and seat.taken_over and save.moves >= seat.moves
        if save and (hosted or (save.saved > seat.saved and save.moves > seat.moves)):
            saves[saves.index(save)] = _standing_for(save, [seat])
        else:
            saves = [save for save in saves if save not in own]
            listed.append(_standing_for(seat, own))
    return [*saves, *listed]


def _has_left(path: Path, other: Path) -> bool:
    """Whether the one's history is more than the beginning of the other's."""
    with contextlib.suppress(Failure):
        entries = read_save(path).record.entries
        return read_save(other).record.entries[: len(entries)] != entries
    return False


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
        return _examine(path if guest else _real(path), guest)
    return None


_elsewhere = Inquiry(_if_there)
_forks = Inquiry[tuple[Path, Path], bool](lambda paths: _has_left(*paths))


def _examine(path: Path, guest: bool) -> RecentGame | None:
    status = path.stat()
    try:
        return _read(path, guest, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    except BadInput as error:
        cause = phrase_of(error)
    except Malformed as error:
        cause = Phrase("{path} is damaged or has been altered: {error}", error=error)
    return RecentGame(path, guest, _written(path), unreadable=capitalized(cause.given(path=Phrase("it"))))


@lru_cache(maxsize=4096)
def _read(path: Path, guest: bool, stamp: tuple[int, ...]) -> RecentGame | None:
    """A file is read again only when its `stamp` has changed."""
    if not guest:
        return _of_save(path, read_save(path))
    journal = read_journal(path)
    if not journal.game or not journal.in_play or journal.spectator:
        return None
    notes = journal.game
    return replace(
        _describe(path, read_setup(notes.setup), notes.seats, notes.summary),
        guest=True,
        seated_as=(journal.player,),
        keys=frozenset([Key(journal.key).public]),
        party=journal.party,
        taken_over=bool(notes.custody and notes.custody.hosted_in),
    )


def _of_save(path: Path, save: Save) -> RecentGame:
    setup, reveal = save.record.read_setup(), save.record.reveal()
    winners = reveal.tally.winners if reveal else ()
    seats, own = save.record.seats(), save.hosting.secrets.seats if save.hosting else ()
    game, keys = _describe(path, setup, seats, save.summary), frozenset(Key(each.key).public for each in own)
    take_back = save.record.last_take_back()
    return replace(
        game,
        practice=Practice(take_back.number if take_back else 0, save.record.is_played_on()),
        undone=take_back.undone if take_back else 0,
        keys=keys,
        guests=tuple(seat.name for seat in seats if seat.key and seat.key not in keys)
        if keys
        else game.guests,
        finished=reveal is not None,
        winners=tuple(seat for seat in range(len(setup.seats)) if seat in winners),
        hosting=save.hosting is not None,
        history=digest("history", pack((save.record.setup, save.record.entries))),
    )


def _describe(path: Path, setup: Setup, seats: Sequence[Seat], summary: Summary | None) -> RecentGame:
    summary = summary or Summary("", 0, None)
    return RecentGame(
        path=path,
        guest=False,
        saved=_written(path),
        names=tuple(seat.name for seat in seats),
        colors=tuple(seat.color for seat in setup.seats),
        guests=tuple(seat.name for n, seat in enumerate(seats) if not seat.bot and n not in setup.host_seats),
        map_title=with_set_title(summary.map_title, summary.set_title),
        turn=summary.turn if summary.turn in range(len(setup.seats)) else None,
        moves=summary.moves,
        game_id=setup.game_id,
        host_key=setup.host_key,
    )


def _written(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)
