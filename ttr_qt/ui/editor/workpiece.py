"""The map being edited, and its past."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from ttr_qt.atlas.blueprint import Blueprint


class Workpiece(QObject):
    """Every part of the editor reads `blueprint`, and alters it only by `change`."""

    changed = Signal()

    def __init__(self, blueprint: Blueprint, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.blueprint = blueprint
        self.history = QUndoStack(self)

    def change(self, words: str, blueprint: Blueprint) -> None:
        """One step to undo, which `words` name."""
        self.history.push(_Change(words, self, blueprint))

    def become(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(self, words: str, workpiece: Workpiece, after: Blueprint) -> None:
        super().__init__(words)
        self._workpiece, self._before, self._after = workpiece, workpiece.blueprint, after

    def redo(self) -> None:
        self._workpiece.become(self._after)

    def undo(self) -> None:
        self._workpiece.become(self._before)
