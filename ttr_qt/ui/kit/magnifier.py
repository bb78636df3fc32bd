"""Lets ordinary widgets and layouts, whose sizes are in pixels, grow and shrink with the window."""

import math
import re
from collections.abc import Callable
from functools import cache, partial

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

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import DESIGNED

_FIELDS = (QLineEdit, QComboBox, QAbstractSpinBox)
_LETTERED = (*_FIELDS, QLabel, QAbstractButton, QPlainTextEdit)
_UNLIMITED = 2**24 - 1
_STEPS = 8
"""Growing by eighths spares a window that is being dragged a new style sheet at every pixel."""
_SNUG = QSize(1200, 640)
"""Every page and sheet fits in this at its full size."""


class Magnifier(QObject):
    """Scales all that is in `root`, now or later. Its parts are built as if for a 1280x720 window."""

    def __init__(self, root: QWidget) -> None:
        super().__init__(root)
        self.unit = 1.0
        self._root = root
        root.setProperty("magnified", True)

    def follow_window(self) -> None:
        size = self._root.window().size()
        shrunk = max(0.625, min(1.0, _times(_SNUG, size, 4 * _STEPS)))
        unit = max(shrunk, _times(DESIGNED, size, _STEPS))
        if unit != self.unit:
            self.unit = unit
            self._root.setStyleSheet(_style_sheet(unit))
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


def _times(part: QSize, whole: QSize, steps: int) -> float:
    return math.floor(min(whole.width() / part.width(), whole.height() / part.height()) * steps) / steps


@cache
def _style_sheet(unit: float) -> str:
    """Rounded, so that a hairline stays one in a small window."""
    return re.sub(r"(?<=[ -])\d+(?=px\b)", lambda size: str(round(int(size[0]) * unit)), theme.style_sheet())


def _set_type_size(widget: QWidget, pixels: int) -> None:
    font = widget.font()
    font.setPixelSize(pixels)
    # Under a style sheet, a spin box does not pass its font on, nor a text box to its placeholder.
    inner = [widget.viewport()] if isinstance(widget, QPlainTextEdit) else widget.findChildren(QLineEdit)
    for each in (widget, *inner):
        each.setFont(font)


def _set_margin(layout: QLayout, side: int, pixels: int) -> None:
    margins = layout.contentsMargins()
    (QMargins.setLeft, QMargins.setTop, QMargins.setRight, QMargins.setBottom)[side](margins, pixels)
    layout.setContentsMargins(margins)
