"""Saving a copy of a table's game, wherever the player chooses."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.table.state import Finished, Playing
from ttr_qt.ui.at_table.ending import Ending
from ttr_qt.ui.file_dialogs import choose_where_to_save_copy
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.visit import Visit


class Copying(QObject):
    saved = Signal(str)
    """With the words that say so."""

    def __init__(self, screen: QWidget, visit: Visit, ending: Ending) -> None:
        super().__init__(screen)
        self._screen, self._visit, self._ending = screen, visit, ending

    @property
    def possible(self) -> bool:
        state, ended = self._visit.state, self._ending.state
        if ended is None:
            return isinstance(state, Playing) and state.hosting
        # A session copies only its latest finished game.
        return ended.record is not None and not (isinstance(state, Finished) and self._ending.left_behind)

    def ask(self) -> None:
        if not self.possible:
            return
        choose = partial(choose_where_to_save_copy, self._screen, self._save)
        if self._ending.state is not None:
            choose()
        else:
            words = tr(
                "This game is not over, so whoever has the file can see every player’s cards and tickets. "
                "The game itself goes on being saved where it is."
            )
            Sheet.confirm(self._screen, tr("A copy holds every hand"), words, tr("Save a copy…"), choose)

    def _save(self, path: Path) -> None:
        words = tr("A copy is saved as {name}").format(name=path.name)
        self._visit.expect(self._visit.session.save_copy(path), lambda: self.saved.emit(words))
