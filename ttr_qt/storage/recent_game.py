"""What the list of games knows of one save or journal."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from ttr_qt.errors import BadInput
from ttr_qt.fair.hashing import digest
from ttr_qt.fair.keys import Key
from ttr_qt.phrases import NOTHING, Phrase, capitalized, phrase_of
from ttr_qt.record.entries import Color, Seat, Setup
from ttr_qt.record.formats import read_setup
from ttr_qt.record.packing import Malformed, pack
from ttr_qt.record.save import Save, Summary, with_set_title
from ttr_qt.record.verdict import Practice
from ttr_qt.storage.journals import read_journal
from ttr_qt.storage.saves import read_save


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


def game_in_file(path: Path, guest: bool) -> RecentGame | None:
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
        return game_in_save(path, read_save(path))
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


def game_in_save(path: Path, save: Save) -> RecentGame:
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
