"""Undo and Redo, which take a shore's corners one by one while it is drawn, and else the map's changes."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QUndoStack

from ttr_qt.ui.editor.drawing_board import DrawingBoard
from ttr_qt.ui.kit import Button, plain_tooltip
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.buttons import action_button
from ttr_qt.ui.kit.language import tr


class Undoing(QObject):
    def __init__(self, history: QUndoStack, board: DrawingBoard) -> None:
        super().__init__(board)
        self._history, self._board, self._pen = history, board, board.tools.pen
        self.undo = action_button(Action.UNDO, self._undo, pixels=16)
        self.redo = action_button(Action.REDO, self._redo, pixels=16)
        # Queued, as the stack signals even while it is being destroyed.
        history.indexChanged.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self._pen.changed.connect(self._follow)
        self._follow()

    def _undo(self) -> None:
        if self._board.dragging:
            self._board.back_out()
        else:
            (self._pen if self._pen.corners else self._history).undo()

    def _redo(self) -> None:
        (self._pen if self._pen.undone else self._history).redo()

    def _follow(self) -> None:
        pen, history, corner = self._pen, self._history, tr("Add a corner")
        last = corner if pen.corners else history.undoText()
        following = corner if pen.undone else "" if pen.corners else history.redoText()
        self._offer(self.undo, Action.UNDO, last and tr("Undo: {change}").format(change=last))
        self._offer(self.redo, Action.REDO, following and tr("Redo: {change}").format(change=following))

    def _offer(self, button: Button, action: Action, words: str) -> None:
        if button.hasFocus() and not words:
            self._board.setFocus()
        button.setEnabled(bool(words))
        button.setToolTip(plain_tooltip(action.tip(words)))
