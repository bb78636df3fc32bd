"""What a host's computer keeps on disk: each game's save, and the journals of its seats."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import structs

from ttr_qt.phrases import Phrase
from ttr_qt.play.disk import Disk
from ttr_qt.play.saving import SaveFile
from ttr_qt.play.seats import hold_as_guests
from ttr_qt.record.custody import Charter
from ttr_qt.record.journal import Journal
from ttr_qt.storage.journals import HeldJournal
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host
from ttr_qt.table.state import Finished, Rewind


class HostFiles:
    def __init__(self, disk: Disk, host: Host, tell_of_loss: Callable[[Path, Rewind], None]) -> None:
        """`tell_of_loss` is told where a course that was given up is kept."""
        self._disk, self._host, self._tell_of_loss = disk, host, tell_of_loss
        self.saves: dict[GameStage, SaveFile] = {}
        self.next_save = SaveFile()
        self.journals: list[HeldJournal] = []
        """Of the seats here, from when they were guests. They are held, so that no other copy takes them."""

    @property
    def trouble(self) -> Phrase | None:
        return next(filter(None, map(self._disk.trouble, self._host.games)), None)

    def begin(self, game: GameStage) -> None:
        self.saves[game], self.next_save = self.next_save, SaveFile()

    def write(self) -> None:
        for game in list(self.saves):
            if game not in self._host.games:
                self._disk.once(self.saves.pop(game).release)
            elif game.unsaved and self._disk.ready(game):
                self._write(game)

    def _write(self, game: GameStage) -> None:
        file, save, given_up = self.saves[game], game.save(), list(game.set_aside)
        kept: list[tuple[Path, Rewind]] = []

        def write() -> None:
            kept.extend((file.set_aside(old), lost) for old, lost in given_up)
            file.write(save)

        def then(worked: bool) -> None:
            del game.set_aside[: len(kept)]
            for path, lost in kept:
                self._tell_of_loss(path, lost)
            if worked:
                game.saved(save)
            else:
                game.not_saved()

        self._disk.write(game, write, then)
        self._disk.later(file.prepare)

    def copy_to(self, path: Path) -> Callable[[], bool]:
        save, file = self._host.game.save(), self.saves[self._host.game]
        # The keys of a finished game stay in its own file, to serve the end to a guest who missed it.
        copy = structs.replace(save, hosting=None) if save.finished else save
        return self._disk.once(partial(file.copy_to, path, copy))

    def move_to(self, path: Path) -> Callable[[], bool]:
        game = next(filter(self._disk.trouble, self._host.games), None) or self._host.game
        moved = self._disk.once(partial(self.saves[game].move_to, path, game.save()))
        self._disk.hurry()
        return moved

    async def set_aside(self, game: GameStage, lost: Rewind) -> None:
        self._tell_of_loss(await self._disk.run(partial(self.saves[game].set_aside, game.save())), lost)

    def write_journals(
        self, game: GameStage, charter: Charter, certificate: bytes, address: tuple[str, int]
    ) -> Sequence[HeldJournal | Journal]:
        """Those with which the people here go on as guests at that address. It waits for the disk."""
        return hold_as_guests(game.match.scribe, charter, certificate, [address], self.journals)

    def part_with(self, game: GameStage, guests: Sequence[HeldJournal | Journal]) -> SaveFile:
        """A guest's session holds these journals from now on, and the game's file."""
        self.journals = [each for each in self.journals if each not in guests]
        return self.saves.pop(game)

    def close(self) -> None:
        for file in (self.next_save, *self.saves.values()):
            file.release()
        unfinished = {game.game_id for game in self._host.games if not isinstance(game.state(), Finished)}
        for held in self.journals:
            held.release(forget=not held.journal.game or held.journal.game.game_id not in unfinished)
