"""Finding what is cut off in the smallest window, which a 1024x560 work area holds with any frame."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStyleOptionFrame,
    QWidget,
)

from tests.ui import driving as d
from ttr_qt.ui.kit import Button
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.placement import SMALLEST


def place_in(ancestor, widget):
    return QRect(widget.mapTo(ancestor, QPoint()), widget.size())


def is_clipped(widget):
    """By anything that it lies in. What scrolls up and down need only fit across."""
    inner = widget
    while (outer := inner.parentWidget()) is not None:
        if isinstance(scroller := outer.parentWidget(), QScrollArea) and outer is scroller.viewport():
            return place_in(outer, widget).right() >= outer.width() or is_clipped(scroller)
        # Points are rounded to pixels at each level.
        if not outer.rect().adjusted(0, 0, 1, 1).contains(place_in(outer, widget)):
            return True
        inner = outer
    return False


def _room_in(field):
    field.initStyleOption(option := QStyleOptionFrame())
    return field.style().subElementRect(QStyle.SubElement.SE_LineEditContents, option, field).width() - 4


def words_fit(widget):
    across = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QComboBox) and not widget.isEditable():
        widget.initStyleOption(option := QStyleOptionComboBox())
        control, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(control, option, part, widget).width()
        icon = widget.iconSize().width() + 4
        return all(
            across(widget.itemText(row)) + icon * (not widget.itemIcon(row).isNull()) <= room
            for row in range(widget.count())
        )
    if isinstance(widget, QLineEdit):
        return across(widget.placeholderText()) <= _room_in(widget)
    if isinstance(widget, QLabel) and widget.wordWrap():
        return not widget.text() or widget.heightForWidth(widget.width()) <= widget.height()
    if isinstance(widget, QLabel | QCheckBox):
        wide, tall = widget.minimumSizeHint().width(), widget.font().pixelSize()
        return not widget.text() or (wide <= widget.width() and tall <= widget.height())
    return not isinstance(widget, Button) or across(widget.text()) <= widget.width() - 5


def shrink(window):
    window.setUpdatesEnabled(False)
    window.resize(SMALLEST)
    window.show()
    # One layout's change asks for the next.
    for _ in range(3):
        d.settle()
    assert window.size() == SMALLEST


def cut_off(window):
    def name(widget):
        text = isinstance(widget, QLabel | QAbstractButton) and widget.text()
        return widget.accessibleName() or text or type(widget).__name__

    parts = [
        each
        for each in d.shown(window, QWidget)
        if isinstance(each, QLabel | QAbstractButton) or each.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    assert parts
    yield from (f"{name(each)} is clipped" for each in parts if is_clipped(each))
    yield from (f"{name(each)} is too small for its words" for each in parts if not words_fit(each))
    # A painted part, such as the verdict's strip, may carry a button.
    usual = [
        each
        for each in parts
        if isinstance(each, Button | QLabel | QComboBox | QLineEdit) and not isinstance(each, Painted)
    ]
    for one, other in combinations([*usual, *d.shown(window, QScrollArea)], 2):
        if one.parent() is other.parent() and one.geometry().intersects(other.geometry()):
            yield f"{name(one)} overlaps {name(other)}"
