"""The file that a session keeps its game in."""

import contextlib
import itertools
from pathlib import Path

from ttr_qt.phrases import Phrase
from ttr_qt.record.save import Save
from ttr_qt.storage.files import CannotSave
from ttr_qt.storage.locks import HeldFile
from ttr_qt.storage.saves import automatic_path, check_replaceable, remember, store, write_save


class SaveFile:
    """Unless the player names one, a file is chosen at the first save. Its methods wait for the disk."""

    def __init__(self, held: HeldFile | None = None, *, wanted: Path | None = None) -> None:
        self._held, self._wanted = held, wanted
        self._remembered = False

    @classmethod
    def for_new_game(cls, path: Path | None) -> "SaveFile":
        if path is None:
            return cls()
        held = HeldFile(path)
        with contextlib.ExitStack() as undo:
            undo.callback(held.release)
            check_replaceable(path)
            undo.pop_all()
        return cls(held)

    @classmethod
    def for_saved_game(cls, path: Path) -> "SaveFile":
        """A game in a read-only folder opens all the same, so that it can be saved elsewhere."""
        try:
            return cls(HeldFile(path))
        except CannotSave:
            return cls(wanted=path.resolve())

    @property
    def path(self) -> Path | None:
        return self._held.path if self._held else self._wanted

    def write(self, save: Save) -> None:
        self._held = self._held or HeldFile(self._wanted or automatic_path())
        store(self._held, save)
        if not self._remembered:
            remember(self._held.path)
            self._remembered = True

    def prepare(self) -> None:
        if self._held:
            self._held.drafts.prepare()

    def copy_to(self, path: Path, save: Save) -> None:
        if path.resolve() == self.path:
            raise CannotSave(
                Phrase(
                    "{path} is this game's own save, and is up to date. Give the copy another name", path=path
                )
            )
        write_save(path, save)

    def set_aside(self, save: Save) -> Path:
        """Keep a course of the game that is given up, beside this file."""
        own = self.path or automatic_path()
        names = (own.with_name(f"{own.stem}-set-aside-{number}.ttr") for number in itertools.count(1))
        write_save(path := next(each for each in names if not each.exists()), save)
        return path

    def move_to(self, path: Path, save: Save) -> None:
        """Go on saving under a new name. If that fails, the old one stays in use."""
        old = self._held
        if old and old.path == path.resolve():
            store(old, save)
            return
        new = HeldFile(path)
        with contextlib.ExitStack() as undo:
            undo.callback(new.release)
            store(new, save)
            undo.pop_all()
        self._held, self._remembered = new, True
        remember(new.path)
        if old:
            old.release()

    def release(self) -> None:
        if self._held:
            self._held.release()
        self._held, self._wanted, self._remembered = None, None, False
