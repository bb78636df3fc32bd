"""The map being edited, and its past."""

from dataclasses import fields, replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.ui.kit.language import worded
from ttr_qt.workshop.losses import losses
from ttr_qt.workshop.upkeep import kept_up


class Workpiece(QObject):
    """Every part of the editor reads `blueprint`, and alters it only by `change`."""

    changed = Signal()
    told = Signal(str)
    """What the change that was just made took away."""

    def __init__(self, blueprint: Blueprint, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.blueprint = blueprint
        self.history = QUndoStack(self)

    def change(self, words: str, blueprint: Blueprint, news: str = "") -> None:
        """One step to undo, which `words` name. Terms that nobody has set follow the map's size."""
        board = kept_up(self.blueprint.board, blueprint.board)
        if board is not blueprint.board:
            blueprint = replace(blueprint, board=board)
        if not same_content(blueprint, self.blueprint):
            lost = losses(self.blueprint.board, board)
            self.history.push(_Change(words, self, blueprint))
            if news := news or (worded(lost) if lost else ""):
                self.told.emit(news)

    def become(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.changed.emit()


def same_content(one: Blueprint, other: Blueprint) -> bool:
    """A board is equal only to itself, so it is compared part by part."""
    boards = all(
        getattr(one.board, part.name) == getattr(other.board, part.name) for part in fields(one.board)
    )
    return boards and (one.sketch, one.credits) == (other.sketch, other.credits)


class _Change(QUndoCommand):
    def __init__(self, words: str, workpiece: Workpiece, after: Blueprint) -> None:
        super().__init__(words)
        self._workpiece, self._before, self._after = workpiece, workpiece.blueprint, after

    def redo(self) -> None:
        self._workpiece.become(self._after)

    def undo(self) -> None:
        self._workpiece.become(self._before)
