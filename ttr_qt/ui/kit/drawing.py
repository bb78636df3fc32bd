"""Painting at any size. The screen is designed in the pixels of a 1280x720 window, called points here."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter

DESIGNED = QSize(1280, 720)
_LOWEST = 660
_LEGIBLE = 0.85

_font = cache(theme.font)


def unit_for(size: QSize) -> float:
    """Pixels to the point. A low window gives up some points of height before its type gets too small."""
    across = size.width() / DESIGNED.width()
    down = max(size.height() / DESIGNED.height(), min(size.height() / _LOWEST, _LEGIBLE))
    return max(0.3, min(across, down))


class Ruler:
    """Turns points into pixels. One is shared by all the parts of a screen."""

    def __init__(self) -> None:
        self.unit = 1.0

    def pixels(self, points: float) -> int:
        return round(points * self.unit)

    def font(self, role: theme.Role, points: float) -> QFont:
        return theme.font(role, points * self.unit)

    def measure(self, rect: QRect) -> QRectF:
        return QRectF(*(each / self.unit for each in (rect.x(), rect.y(), rect.width(), rect.height())))

    def place(self, widget: QWidget, x: float, y: float, width: float, height: float) -> None:
        if widget.inherits("QLineEdit") and not widget.styleSheet():
            # The theme's least height is in pixels, and too much for a small window.
            widget.setStyleSheet("QLineEdit { min-height: 0; padding-top: 0; padding-bottom: 0; }")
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


@lru_cache(maxsize=2048)
def text_width(text: str, role: theme.Role, size: int) -> float:
    return QFontMetricsF(_font(role, size)).horizontalAdvance(text)


def text_height(text: str, role: theme.Role, size: int, width: float) -> float:
    return wrapped_height(text, _font(role, size), width) if text else 0


def wrapping(align: Qt.AlignmentFlag) -> QTextOption:
    """Between words, and within one that is too wide for a line, as a path or a name may be."""
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


def wrapped_height(text: str, font: QFont, width: float) -> float:
    """As `QPainter.drawText` stacks the lines. Font metrics cannot measure with `wrapping`."""
    layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), font)
    layout.setTextOption(wrapping(LEFT))
    leading = QFontMetricsF(font).leading()
    height = -leading
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        height = math.ceil(height + leading) + line.ascent() + line.descent()
    layout.endLayout()
    return height


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    role: theme.Role,
    size: int,
    ink: QColor,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, which gives way to fit: first by a little smaller type, then by an ellipsis."""
    size, text = _fit(text, role, size, round(rect.width()))
    painter.setFont(_font(role, size))
    painter.setPen(ink)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)


@lru_cache(maxsize=2048)
def _fit(text: str, role: theme.Role, size: int, width: int) -> tuple[int, str]:
    smallest = max(9, size - 3)
    while size > smallest and text_width(text, role, size) > width + 1:
        size -= 1
    return size, QFontMetricsF(_font(role, size)).elidedText(text, Qt.TextElideMode.ElideRight, width + 2)


def write_wrapped(
    painter: QPainter,
    rect: QRectF,
    text: str,
    role: theme.Role,
    size: int,
    ink: QColor,
    align: Qt.AlignmentFlag = CENTER,
) -> None:
    painter.setFont(_font(role, size))
    painter.setPen(ink)
    painter.drawText(rect, text, wrapping(align))


def plate(
    painter: QPainter,
    rect: QRectF,
    fill: QColor | None,
    edge: QColor | None = None,
    *,
    radius: float = 5,
    line: float = 1,
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, line))
    painter.drawRoundedRect(rect, radius, radius)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def around(center: QPointF, width: float, height: float) -> QRectF:
    return QRectF(center.x() - width / 2, center.y() - height / 2, width, height)


def fitted(room: QRectF, ratio: float) -> QRectF:
    """The largest rectangle of this shape in the middle of `room`."""
    width = min(room.width(), room.height() * ratio)
    return around(room.center(), width, width / ratio)


def paint_count(painter: QPainter, center: QPointF, count: int, size: int = 13) -> None:
    """A number on a small brass-rimmed counter."""
    height = size * 1.55
    counter = around(center, max(height, text_width(str(count), "heading", size) + size * 0.7), height)
    plate(painter, counter, theme.PAPER_LIGHT, theme.BRASS_DARK, radius=height / 2, line=1.3)
    write(painter, counter, str(count), "heading", size, theme.INK, CENTER)


def paint_heading(painter: QPainter, rect: QRectF, title: str, note: str = "") -> None:
    """A column's small title, a rule, and a note at the far end."""
    title = title.upper()
    write(painter, rect, title, "label", 10, theme.BRASS_LIGHT)
    write(painter, rect, note, "body", 10, theme.ON_PANEL_SOFT, RIGHT)
    start = rect.left() + text_width(title, "label", 10) + 6
    end = rect.right() - (text_width(note, "body", 10) + 6 if note else 0)
    if start < end:
        painter.setPen(QPen(theme.faded(theme.BRASS, 0.45), 1))
        painter.drawLine(QPointF(start, rect.center().y()), QPointF(end, rect.center().y()))


def paint_tick(painter: QPainter, rect: QRectF, ink: QColor) -> None:
    pen = QPen(ink, rect.width() * 0.15, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    corners = ((0.26, 0.53), (0.44, 0.7), (0.75, 0.33))
    painter.drawPolyline([rect.topLeft() + QPointF(x * rect.width(), y * rect.height()) for x, y in corners])


def paint_page(painter: QPainter, rect: QRectF) -> None:
    """A printed card that lies on top of the board, with its shadow just outside `rect`."""
    for spread in (5, 3, 1.5):
        plate(painter, grown(rect, spread).translated(0, 1), theme.faded(theme.INK, 0.14), radius=8 + spread)
    plate(painter, rect, theme.PAPER_LIGHT, theme.BRASS_DARK, radius=8, line=1.5)
    plate(painter, grown(rect, -4), None, theme.faded(theme.BRASS, 0.7))
