"""Rows of a narrow list that show all of their text, however long its words."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from ttr_qt.ui.kit import theme

_GAP = 3


class Wrapping(QStyledItemDelegate):
    """Qt's own rows break only between words, and cut off the rest."""

    def __init__(self, rows: QListWidget) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, round(self._lay_out(index).boundingRect().height()) + _GAP)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        corner, badge = option.rect.topLeft(), self._rows.item(index.row()).icon()
        badge.paint(painter, QRect(corner + QPoint(_GAP, 1), self._rows.iconSize()))
        painter.save()
        painter.setPen(theme.BRASS_LIGHT if badge.isNull() else theme.ON_PANEL)
        self._lay_out(index).draw(painter, QPointF(corner.x() + self._indent, corner.y()))
        painter.restore()

    @property
    def _indent(self) -> int:
        return self._rows.iconSize().width() + 3 * _GAP

    def _lay_out(self, index: QModelIndex | QPersistentModelIndex) -> QTextLayout:
        rows, option = self._rows, QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = QTextLayout(index.data(Qt.ItemDataRole.DisplayRole), rows.font())
        layout.setTextOption(option)
        # Room is always left for the scroll bar, so that its coming changes no row's height.
        width, top = rows.width() - rows.verticalScrollBar().sizeHint().width() - self._indent, 0.0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(max(width, self._indent))
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout
