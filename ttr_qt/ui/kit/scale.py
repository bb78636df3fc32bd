"""The one way to scale. All is designed in the pixels of a 1280x720 window, called points here."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from operator import mul
from typing import Any, cast

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.text_size import GROWTHS, PICTURES, enlarged, growth, set_growth

DESIGNED = QSize(1280, 720)
_LOWEST = 660
"""A low window gives up these last points of height before its type gets smaller."""
_UNLIMITED = 2**24 - 1

# Kinds go by name, since PySide is slow to load a class and the first screen needs none of these.
_FIELDS = ("QLineEdit", "QComboBox", "QAbstractSpinBox")
_SCROLLING = ("QAbstractItemView", "QTextEdit", "QPlainTextEdit")
_CONTROLS = (*_FIELDS, "QCheckBox", *_SCROLLING)
_TIP_SIZE = 14


def unit_for(size: QSize) -> float:
    """Pixels to the point, in steps, so that a window that is being dragged is not set anew at each pixel."""
    down = max(size.height() / DESIGNED.height(), min(1, size.height() / _LOWEST))
    return max(0.3, math.floor(64 * min(size.width() / DESIGNED.width(), down)) / 64)


def scale_of(widget: QWidget | None) -> "Scale":
    while widget is not None:
        if (scale := widget.property("scale")) is not None:
            return cast(Scale, scale)
        widget = widget.parentWidget()
    raise LookupError("This widget lies in nothing that has a scale.")


def set_text_size(window: QWidget, name: str) -> None:
    """All that is in the window is laid out and painted anew, as if it had been resized."""
    if GROWTHS[name] == growth():
        return
    set_growth(GROWTHS[name])
    for scale in window.findChildren(Scale):
        scale.fit()
    for part in (window, *window.findChildren(QWidget)):
        if part.property("scale") is not None:
            QCoreApplication.sendEvent(part, QResizeEvent(part.size(), part.size()))
        QWidget.update(part)  # In PySide 6.8, a list's own `update` hides this one.


def let_type_grow(part: QWidget, share: float = 1) -> None:
    """For a part that makes room for larger words: its labels and controls take this share of the growth."""
    part.setProperty("growth", share)


class Scale(QObject):
    """Fits all that is in `root`, now or later, to its window; with `own_size`, to `root` itself.

    Ordinary widgets and layouts are built in points, and follow by themselves. Painted ones ask `scale_of`.
    """

    def __init__(self, root: QWidget, *, own_size: bool = False) -> None:
        super().__init__(root)
        self.unit = 1.0
        self._root = root
        self._own_size = own_size
        self._growth = 1.0
        self._has_scaled = False
        root.setProperty("scale", self)
        root.installEventFilter(self)

    def pixels(self, points: float) -> int:
        return round(points * self.unit)

    def measure(self, rect: QRect) -> QRectF:
        return QRectF(*(each / self.unit for each in (rect.x(), rect.y(), rect.width(), rect.height())))

    def place(self, widget: QWidget, x: float, y: float, width: float, height: float) -> None:
        left, top = self.pixels(x), self.pixels(y)
        widget.setGeometry(left, top, self.pixels(x + width) - left, self.pixels(y + height) - top)

    @contextmanager
    def painting(self, widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
        """A painter that works in points, and the widget's rectangle."""
        with QPainter(widget) as painter:
            self.prepare(painter)
            yield painter, self.measure(widget.rect())

    def prepare(self, painter: QPainter) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(self.unit, self.unit)

    def fit(self) -> None:
        unit = unit_for((self._root if self._own_size else self._root.window()).size())
        if (unit, growth()) != (self.unit, self._growth):
            self.unit, self._growth, self._has_scaled = unit, growth(), True
            self.apply(self._root)

    def apply(self, widget: QWidget) -> None:
        """Scales a new part at once, for someone who must measure it before the event loop comes round."""
        if not self._has_scaled or widget.inherits("QGraphicsView"):
            return
        widget.setProperty("scaled", True)
        control = any(map(widget.inherits, _CONTROLS))
        if control or widget.inherits("QScrollArea"):
            style = _style_sheet(self.unit, enlarged(_TIP_SIZE))
            if self._root.styleSheet() != style:
                self._root.setStyleSheet(style)
        share = share_of_growth(widget) if self._growth > 1 else 0
        self._scale_limits(widget, *_more_room(widget, share))
        if control or widget.inherits("QLabel") or widget.inherits("QAbstractButton"):
            size, put = widget.font().pixelSize(), partial(_set_type_size, widget)
            self._scale(widget, "type", size, put, partial(enlarged, share=share))
        if control:
            self._scale_icons(widget)
            return
        if (layout := widget.layout()) is not None:
            widget.installEventFilter(self)
            self._scale_gaps(layout)
        for child in _parts(widget):
            self.apply(child)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self._root:
            self.fit()
        elif event.type() == QEvent.Type.LayoutRequest and self._has_scaled and isinstance(watched, QWidget):
            newcomers = (each for each in _parts(watched) if not each.property("scaled"))
            for widget in newcomers if watched.layout() is None else [watched]:
                self.apply(widget)
        return False

    def _scale_limits(self, widget: QWidget, wider: float, taller: float) -> None:
        least, most = widget.minimumSize(), widget.maximumSize()
        across, down = partial(mul, wider), partial(mul, taller)
        self._scale(widget, "widest", most.width(), widget.setMaximumWidth, across)
        self._scale(widget, "tallest", most.height(), widget.setMaximumHeight, down)
        self._scale(widget, "narrowest", least.width(), widget.setMinimumWidth, across)
        # The style sheet sets a field's least height.
        if not any(map(widget.inherits, _FIELDS)):
            self._scale(widget, "lowest", least.height(), widget.setMinimumHeight, down)

    def _scale_icons(self, control: QWidget) -> None:
        if (designed := control.property("designed-icon") or control.property("iconSize")) is not None:
            control.setProperty("designed-icon", designed)
            control.setProperty("iconSize", designed * self.unit)

    def _scale_gaps(self, layout: QLayout) -> None:
        now = layout.contentsMargins()
        for side, size in enumerate((now.left(), now.top(), now.right(), now.bottom())):
            self._scale(layout, f"margin{side}", size, partial(_set_margin, layout, side))
        if isinstance(layout, QBoxLayout):
            self._scale(layout, "spacing", layout.spacing(), layout.setSpacing)
        elif layout.inherits("QGridLayout"):
            grid = cast(Any, layout)
            self._scale(grid, "across", grid.horizontalSpacing(), grid.setHorizontalSpacing)
            self._scale(grid, "down", grid.verticalSpacing(), grid.setVerticalSpacing)
            self._scale(grid, "captions", grid.columnMinimumWidth(0), partial(grid.setColumnMinimumWidth, 0))
        for child in layout.children():
            if isinstance(child, QLayout):
                self._scale_gaps(child)

    def _scale(
        self,
        part: QObject,
        name: str,
        size: int,
        put: Callable[[int], None],
        grow: Callable[[int], float] = float,
    ) -> None:
        """A size other than the one that was put here last is the part's own doing, so it is a new design."""
        if not 0 < size < _UNLIMITED:
            return
        designed, last = part.property(f"scaled-{name}") or (size, size)
        designed = designed if size == last else size
        wanted = max(1, self.pixels(grow(designed)))
        part.setProperty(f"scaled-{name}", [designed, wanted])
        if wanted != size:
            put(wanted)


def share_of_growth(widget: QWidget) -> float:
    """Running text that can scroll has room for all of it. Other type has what `let_type_grow` gave it."""
    if any(map(widget.inherits, _SCROLLING)):
        return 1
    running = bool(widget.property("wordWrap"))
    part: QWidget | None = widget
    while part is not None and not (running and part.inherits("QScrollArea")):
        if (share := part.property("growth")) is not None:
            return float(share)
        part = part.parentWidget()
    return 0 if part is None else 1


def _more_room(widget: QWidget, share: float) -> tuple[float, float]:
    """How many times wider and taller a set size becomes: with the words in it, or else as a picture."""
    if not share or widget.inherits("QAbstractScrollArea"):
        return 1, 1
    if widget.property("text") or any(map(widget.inherits, _FIELDS)):
        return growth(share), 1
    return growth(share * PICTURES), growth(share * PICTURES)


def _parts(widget: QWidget) -> Iterator[QWidget]:
    # Not `children`: to wrap a control's private parts, PySide loads every class that it has.
    children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return (each for each in children if not each.isWindow() and each.property("scale") is None)


@cache
def _style_sheet(unit: float, tip_size: int) -> str:
    """In coarser steps, as Qt is slow to take a new one. Rounded, so that a hairline stays one."""
    step = math.floor(unit * 8) / 8
    scaled = re.sub(r"(?<=[ -])\d+(?=px\b)", lambda px: str(round(int(px[0]) * step)), theme.style_sheet())
    tips = "" if tip_size == _TIP_SIZE else f"QToolTip {{ font-size: {round(tip_size * step)}px; }}"
    return tips if step == 1 else scaled + tips


def _set_type_size(widget: QWidget, pixels: int) -> None:
    font = widget.font()
    font.setPixelSize(pixels)
    widget.setFont(font)
    # Under a style sheet, a spin box does not pass its font on, nor a text box to its placeholder.
    for inner in _parts(widget) if any(map(widget.inherits, _CONTROLS)) else ():
        inner.setFont(font)


def _set_margin(layout: QLayout, side: int, pixels: int) -> None:
    margins = layout.contentsMargins()
    (QMargins.setLeft, QMargins.setTop, QMargins.setRight, QMargins.setBottom)[side](margins, pixels)
    layout.setContentsMargins(margins)
