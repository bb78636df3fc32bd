"""Lets ordinary widgets and layouts, whose sizes are in pixels, grow with the window."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QMargins, QObject, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QBoxLayout,
    QComboBox,
    QGridLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from ttr_qt.ui import theme

_FIELDS = (QLineEdit, QComboBox, QAbstractSpinBox)
_LETTERED = (*_FIELDS, QLabel, QAbstractButton, QPlainTextEdit)
_UNLIMITED = 2**24 - 1
_STEPS = 8
"""Growing by eighths spares a window that is being dragged a new style sheet at every pixel."""


class Magnifier(QObject):
    """Enlarges all that is in `root`, now or later. Its parts are built as if for a 1280x720 window."""

    def __init__(self, root: QWidget) -> None:
        super().__init__(root)
        self.unit = 1.0
        self._root = root
        root.setProperty("magnified", True)

    def follow_window(self) -> None:
        window = self._root.window()
        unit = max(1.0, math.floor(min(window.width() / 1280, window.height() / 720) * _STEPS) / _STEPS)
        if unit != self.unit:
            self.unit = unit
            self._root.setStyleSheet(theme.style_sheet(unit))
            self._enlarge(self._root)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and isinstance(watched, QWidget):
            self._enlarge(watched)
        return False

    def _enlarge(self, widget: QWidget) -> None:
        self._enlarge_limits(widget)
        if isinstance(widget, _LETTERED):
            self._scale(widget, "type", widget.font().pixelSize(), partial(_set_type_size, widget))
            if isinstance(widget, QComboBox):
                self._scale_size(widget, "icon", widget.iconSize(), widget.setIconSize)
            return
        widget.installEventFilter(self)
        for child in widget.children():
            if isinstance(child, QLayout):
                self._enlarge_gaps(child)
            elif isinstance(child, QWidget) and not child.isWindow() and not child.property("magnified"):
                self._enlarge(child)

    def _enlarge_limits(self, widget: QWidget) -> None:
        least, most = widget.minimumSize(), widget.maximumSize()
        self._scale(widget, "widest", most.width(), widget.setMaximumWidth)
        self._scale(widget, "tallest", most.height(), widget.setMaximumHeight)
        self._scale(widget, "narrowest", least.width(), widget.setMinimumWidth)
        # The style sheet sets a field's least height.
        if not isinstance(widget, _FIELDS):
            self._scale(widget, "lowest", least.height(), widget.setMinimumHeight)

    def _enlarge_gaps(self, layout: QLayout) -> None:
        now = layout.contentsMargins()
        for side, size in enumerate((now.left(), now.top(), now.right(), now.bottom())):
            self._scale(layout, f"margin{side}", size, partial(_set_margin, layout, side))
        if isinstance(layout, QBoxLayout):
            self._scale(layout, "spacing", layout.spacing(), layout.setSpacing)
        elif isinstance(layout, QGridLayout):
            self._scale(layout, "across", layout.horizontalSpacing(), layout.setHorizontalSpacing)
            self._scale(layout, "down", layout.verticalSpacing(), layout.setVerticalSpacing)
            self._scale(
                layout, "captions", layout.columnMinimumWidth(0), partial(layout.setColumnMinimumWidth, 0)
            )
        for child in layout.children():
            if isinstance(child, QLayout):
                self._enlarge_gaps(child)

    def _scale_size(self, part: QObject, name: str, size: QSize, put: Callable[[QSize], None]) -> None:
        designed = part.property(name + "-designed") or size
        part.setProperty(name + "-designed", designed)
        if size != designed * self.unit:
            put(designed * self.unit)

    def _scale(self, part: QObject, name: str, size: int, put: Callable[[int], None]) -> None:
        """A size other than the one that was put here last is the part's own doing, so it is a new design."""
        if not 0 < size < _UNLIMITED:
            return
        designed, last = part.property(f"magnified-{name}") or (size, size)
        designed = designed if size == last else size
        wanted = round(designed * self.unit)
        part.setProperty(f"magnified-{name}", [designed, wanted])
        if wanted != size:
            put(wanted)


def _set_type_size(widget: QWidget, pixels: int) -> None:
    font = widget.font()
    font.setPixelSize(pixels)
    # Under a style sheet, a spin box does not pass its font on.
    for each in (widget, *widget.findChildren(QLineEdit)):
        each.setFont(font)


def _set_margin(layout: QLayout, side: int, pixels: int) -> None:
    margins = layout.contentsMargins()
    (QMargins.setLeft, QMargins.setTop, QMargins.setRight, QMargins.setBottom)[side](margins, pixels)
    layout.setContentsMargins(margins)
