"""What a guest's computer keeps on disk: each seat's journal, and a copy of each finished game."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.play.calling import Caller
from ttr_qt.play.disk import Disk
from ttr_qt.play.saving import SaveFile
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.save import Save
from ttr_qt.storage.saves import automatic_path
from ttr_qt.table.guest import Guest
from ttr_qt.table.troubles import Trouble, impossible

_TURNED_AWAY = (
    Trouble.REMOVED,
    Trouble.SEAT_MOVED,
    Trouble.DAMAGED_JOURNAL,
    Trouble.TABLE_CLOSED,
    Trouble.TABLE_FULL,
    Trouble.ALREADY_STARTED,
)


@dataclass
class Copy:
    """This computer's own file of a finished game."""

    file: SaveFile
    latest: Save
    on_disk: Save | None = None


class GuestFiles:
    def __init__(self, disk: Disk, callers: Sequence[Caller], first_copy: SaveFile) -> None:
        self._disk, self._callers, self._next_file = disk, callers, first_copy
        self.copies: dict[bytes, Copy] = {}
        self.needs_drafts = False
        self.was_host = False
        """If so, the `first_copy` holds the game as it was hosted here."""

    @property
    def written(self) -> bool:
        return not self._disk.busy(self) and not any(each.guest.unsaved for each in self._callers)

    @property
    def trouble(self) -> Phrase | None:
        return self._disk.trouble(self)

    def path_for_hosting(self) -> Path:
        """A file that is named for the finished game is not used, or a restart would find it occupied."""
        return (self._next_file.path if self.was_host else None) or automatic_path()

    def note_finished_game(self, guest: Guest) -> None:
        game, save = guest.game, guest.save()
        if game and save and game.game_id in self.copies:
            self.copies[game.game_id].latest = save
        elif game and save:
            self.copies[game.game_id], self._next_file = Copy(self._next_file, save), SaveFile()

    def save_latest(self, path: Path, how: Callable[[SaveFile, Path, Save], None]) -> Callable[[], bool]:
        if not self.copies:
            raise impossible(
                Phrase("The host saves this game as it goes. You get your own copy when it ends.")
            )
        copy = list(self.copies.values())[-1]
        self._disk.hurry()
        return self._disk.once(partial(how, copy.file, path, copy.latest))

    def write(self) -> bool:
        """Whether a write was begun."""
        guests = [each.guest for each in self._callers if each.guest.unsaved]

        def then(worked: bool) -> None:
            self.needs_drafts = True
            for guest in guests:
                guest.unsaved |= not worked

        if begun := self._disk.ready(self) and bool(guests or self._unwritten()):
            self.prepare_drafts()
            self._disk.write(self, self._writing(), then)
        return begun

    def prepare_drafts(self) -> None:
        """For the next write. It takes a sync, so it is best done while nothing waits."""
        if self.needs_drafts:
            self.needs_drafts = False
            for held in filter(None, (each.held for each in self._callers)):
                self._disk.later(held.prepare)

    def _unwritten(self) -> list[Copy]:
        return [copy for copy in self.copies.values() if copy.on_disk != copy.latest]

    def _writing(self) -> Callable[[], None]:
        """A job for the disk's thread, with all that it needs taken now."""
        copies, journals = [(copy, copy.latest) for copy in self._unwritten()], []
        for held, guest in ((each.held, each.guest) for each in self._callers if each.guest.unsaved):
            guest.unsaved = False
            if held:
                game_map = guest.surroundings.map
                source = game_map.source if game_map and guest.journal.custody else None
                journals.append((held, source, JOURNAL_FILE.wrap(held.journal)))

        def write() -> None:
            # The journal may forget a finished game, so the copy comes first.
            for copy, save in copies:
                copy.file.write(save)
                copy.on_disk = save
            for held, source, content in journals:
                if source:
                    held.keep_map(source)
                held.write(content)

        return write

    def let_go(self, caller: Caller) -> None:
        """For the disk's thread."""
        if caller.held:
            caller.held.release(forget=not self._unwritten() and _has_no_more_use(caller.guest))

    def release_copies(self) -> None:
        for file in (self._next_file, *(copy.file for copy in self.copies.values())):
            file.release()

    def close(self) -> None:
        with contextlib.suppress(Failure):
            self._writing()()
        for caller in self._callers:
            self.let_go(caller)
        self.release_copies()


def _has_no_more_use(guest: Guest) -> bool:
    """Of its journal. A seat that has moved may be handed back, so its key is kept."""
    if guest.journal.spectator or (guest.game and guest.game.record and guest.game.acknowledged):
        return True
    # Out of touch, a guest cannot know that the host has not started the game with this key.
    sent_away = guest.ending is not None and guest.ending.trouble in _TURNED_AWAY
    return not guest.journal.in_play and (sent_away or guest.in_lobby)
