"""The log, beside the board."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ttr_qt.table.room import Place
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, around, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.lists import PointingList
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.table.columns import Column
from ttr_qt.ui.table.gist import paint_gist
from ttr_qt.ui.table.log_lines import Line

_Index = QModelIndex | QPersistentModelIndex
_ROW = 18


class LogColumn(Column):
    """Follows the newest line, unless the reader has scrolled back."""

    pointed_at = Signal(object)
    """A Line, or None."""
    clicked = Signal(Line)

    def __init__(self, parent: QWidget) -> None:
        self.list = PointingList(tr("Moves"))
        super().__init__(parent, tr("Moves"), self.list)
        self.lines: list[Line] = []
        self.places: Sequence[Place] = ()
        self._following = True
        self.list.setFont(theme.font("body", 11))
        self.list.setItemDelegate(_Rows(self))
        self.list.setWordWrap(True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerItem)
        self.list.verticalScrollBar().rangeChanged.connect(self._follow)
        self.list.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.list.pointed_at.connect(lambda row: self.pointed_at.emit(self.lines[row] if row >= 0 else None))
        self.list.clicked.connect(lambda index: self.clicked.emit(self.lines[index.row()]))

    def show_lines(self, lines: Sequence[Line], places: Sequence[Place]) -> None:
        self.places = places
        while self.lines != lines[: len(self.lines)]:
            self.list.takeItem(len(self.lines) - 1)
            self.lines.pop()
        for line in lines[len(self.lines) :]:
            # A screen reader gets the whole sentence, whatever is painted.
            item = QListWidgetItem(line.text)
            item.setForeground(theme.BRASS_LIGHT)
            self.lines.append(line)
            self.list.addItem(item)

    def browse(self) -> None:
        """From the latest line that is no heading."""
        rows = (row for row, line in enumerate(self.lines) if not line.heading)
        self.list.setCurrentRow(max(rows, default=-1))
        self.list.setFocus()

    def _follow(self, _: int, end: int) -> None:
        if self._following:
            self.list.verticalScrollBar().setValue(end)

    def _scrolled(self, position: int) -> None:
        self._following = position == self.list.verticalScrollBar().maximum()


class _Rows(QStyledItemDelegate):
    """Paints turns and headings, one row each. Remarks are left to Qt, which wraps them."""

    def __init__(self, log: LogColumn) -> None:
        super().__init__(log)
        self._log = log

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        line = self._log.lines[index.row()]
        if line.gist or line.heading:
            return QSize(1, scale_of(self._log).pixels(_ROW))
        return super().sizeHint(option, index)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, scale = self._log.lines[index.row()], scale_of(self._log)
        if not (line.gist or line.heading):
            super().paint(painter, option, index)
            return
        painter.save()
        scale.prepare(painter)
        row = scale.measure(option.rect)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            plate(painter, row, theme.PANEL_LIGHT, radius=4)
        if line.gist and line.seat is not None:
            color = self._log.places[line.seat].color
            paint_badge(painter, around(QPointF(row.left() + 9, row.center().y()), 14, 14), color)
            paint_gist(painter, row.adjusted(21, 2, -3, -2), line.gist, color, theme.ON_PANEL)
        else:
            _paint_round(painter, row, line.heading)
        painter.restore()


def _paint_round(painter: QPainter, row: QRectF, title: str) -> None:
    write(painter, row.adjusted(0, 2, 0, 0), title, "body", 10, theme.ON_PANEL_SOFT, CENTER)
