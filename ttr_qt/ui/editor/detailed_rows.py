"""Rows of a list on a dark ground that have a detail, which a long title cannot push out of sight."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ttr_qt.ui.kit import plain_tooltip, theme

_DETAIL = Qt.ItemDataRole.UserRole
_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_Index = QModelIndex | QPersistentModelIndex


class DetailedRows(QStyledItemDelegate):
    """The detail is at the right of the title, or `below` it."""

    def __init__(self, rows: QListWidget, *, below: bool = False) -> None:
        super().__init__(rows)
        self._below = below
        rows.setItemDelegate(self)
        rows.setFont(theme.font("body", 13))
        rows.setSelectionMode(QListWidget.SelectionMode.SingleSelection)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, round(option.fontMetrics.height() * (2.4 if self._below else 1.25)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        ground, metrics, detail = QStyleOptionViewItem(option), option.fontMetrics, index.data(_DETAIL)
        self.initStyleOption(ground, index)
        ground.text = ""
        ground.widget.style().drawControl(
            QStyle.ControlElement.CE_ItemViewItem, ground, painter, ground.widget
        )
        area = option.rect.adjusted(5, 2, -5, -2)
        if self._below:
            half = area.height() // 2
            first, second, soft = (
                area.adjusted(0, 0, 0, -half),
                area.adjusted(0, half, 0, 0),
                theme.ON_PANEL_SOFT,
            )
        else:
            room = area.width() - metrics.horizontalAdvance(detail) - 1
            first, second = area.adjusted(0, 0, room - area.width() - 8, 0), area.adjusted(room, 0, 0, 0)
            soft = theme.BRASS_LIGHT
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.setFont(option.font)
        for text, rect, color, cut in (
            (index.data(), first, theme.ON_PANEL, Qt.TextElideMode.ElideMiddle),
            (detail, second, soft, Qt.TextElideMode.ElideRight),
        ):
            painter.setPen((theme.INK if rect is first else theme.INK_SOFT) if chosen else color)
            painter.drawText(rect, _MIDDLE, metrics.elidedText(text, cut, rect.width() + 1))


def add_row(rows: QListWidget, title: str, detail: str) -> QListWidgetItem:
    item = QListWidgetItem(title, rows)
    item.setData(_DETAIL, detail)
    item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{title}, {detail}")
    item.setToolTip(plain_tooltip(f"{title}\n{detail}"))
    return item
