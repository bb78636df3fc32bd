"""The moves so far."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ttr_qt.engine import Board, Event
from ttr_qt.engine import events as ev
from ttr_qt.table.room import Place
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.lists import PointingList
from ttr_qt.ui.table.columns import Column
from ttr_qt.ui.table.flights import badge_picture
from ttr_qt.ui.table.log_lines import Draw, Line, describe, describe_draws
from ttr_qt.ui.table.remarks import MoveCount, Remark


class Log:
    """A history as `lines`. It words only what is new, unless it has to start again."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._start_again(())

    def _start_again(self, remarks: tuple[Remark, ...]) -> None:
        self.lines: list[Line] = []
        self._told: tuple[Event, ...] = ()
        self._first_draw: Draw | None = None
        self._count = MoveCount()
        self._remarks, self._unsaid = remarks, list(remarks)

    def follow(self, history: tuple[Event, ...], names: Sequence[str], remarks: tuple[Remark, ...]) -> None:
        if history[: len(self._told)] != self._told or remarks != self._remarks:
            self._start_again(remarks)
        for event in history[len(self._told) :]:
            before = self._count.moves
            self._count.hear(event)
            if self._count.moves > before or isinstance(event, ev.TurnStarted | ev.GameEnded):
                self._remark(before)
            if isinstance(event, Draw) and self._first_draw:
                self.lines.pop()
                line: Line | None = describe_draws([self._first_draw, event], names)
            else:
                line = describe(event, self._board, names)
            if line is not None or isinstance(event, ev.TurnStarted):
                self._first_draw = event if isinstance(event, Draw) else None
            if line is not None:
                self.lines.append(line)
        self._told = history

    def _remark(self, moves: int) -> None:
        while self._unsaid and self._unsaid[0].after <= moves:
            self._first_draw = None
            self.lines.append(Line(None, self._unsaid.pop(0).text))


class LogColumn(Column):
    """Follows the newest line, unless the reader has scrolled back."""

    pointed_at = Signal(object)
    """A Line, or None."""
    clicked = Signal(Line)

    def __init__(self, parent: QWidget) -> None:
        self.list = PointingList(tr("Moves"))
        super().__init__(parent, tr("Moves"), self.list)
        self._lines: list[Line] = []
        self._following = True
        self.list.setFont(theme.font("body", 11))
        self.list.setIconSize(QSize(14, 14))
        self.list.setWordWrap(True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerItem)
        self.list.verticalScrollBar().rangeChanged.connect(self._follow)
        self.list.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.list.pointed_at.connect(lambda row: self.pointed_at.emit(self._lines[row] if row >= 0 else None))
        self.list.clicked.connect(lambda index: self.clicked.emit(self._lines[index.row()]))

    def show_lines(self, lines: Sequence[Line], places: Sequence[Place]) -> None:
        while self._lines != lines[: len(self._lines)]:
            self.list.takeItem(len(self._lines) - 1)
            self._lines.pop()
        for line in lines[len(self._lines) :]:
            item = QListWidgetItem(line.text)
            if line.seat is None:
                item.setForeground(theme.BRASS_LIGHT)
            else:
                item.setIcon(QIcon(QPixmap(badge_picture(places[line.seat].color))))
            self._lines.append(line)
            self.list.addItem(item)

    def browse(self) -> None:
        self.list.setCurrentRow(self.list.count() - 1)
        self.list.setFocus()

    def _follow(self, _: int, end: int) -> None:
        if self._following:
            self.list.verticalScrollBar().setValue(end)

    def _scrolled(self, position: int) -> None:
        self._following = position == self.list.verticalScrollBar().maximum()
