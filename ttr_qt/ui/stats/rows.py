"""A list on paper whose rows are painted, in points."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import grown, plate
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.kit.text_size import PICTURES, growth

_Index = QModelIndex | QPersistentModelIndex


class Rows(QListWidget):
    """Each row also has a text, for screen readers and for finding it by its first letters."""

    def __init__(self, name: str, row_height: int, *, choosing: bool = True) -> None:
        super().__init__()
        self.row_height = row_height
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setStyleSheet("QListWidget { background: transparent; }")
        self.setItemDelegate(_Painter(self))
        if not choosing:
            self.setSelectionMode(QListWidget.SelectionMode.NoSelection)

    def fill(self, texts: Sequence[str]) -> None:
        self.clear()
        self.addItems(texts)

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        raise NotImplementedError

    def changeEvent(self, event: QEvent) -> None:
        # Its font follows the scale and the text size, and so must the rows.
        if event.type() == QEvent.Type.FontChange:
            self.scheduleDelayedItemsLayout()
        super().changeEvent(event)


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, scale_of(self._rows).pixels(self._rows.row_height * growth(PICTURES)))

    def paint(self, painter: QPainter, option: Any, index: _Index) -> None:
        scale = scale_of(self._rows)
        rect = grown(scale.measure(option.rect), -2)
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        scale.prepare(painter)
        if chosen:
            plate(painter, rect, theme.BRASS_LIGHT, theme.BRASS_DARK, radius=6)
        else:
            plate(painter, rect, theme.PAPER_LIGHT, theme.PAPER_DARK, radius=6)
        if option.state & QStyle.StateFlag.State_HasFocus:
            plate(painter, rect, None, theme.INK, radius=6, line=1.6)
        self._rows.paint_row(painter, rect.adjusted(8, 3, -8, -3), index.row())
        painter.restore()


def halves(rect: QRectF, upper: float = 0.56) -> tuple[QRectF, QRectF]:
    """For a line and the smaller one beneath it."""
    split = rect.height() * upper
    return rect.adjusted(0, 0, 0, split - rect.height()), rect.adjusted(0, split, 0, 0)
