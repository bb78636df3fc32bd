"""Small things that painted parts share. All sizes are in points."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPen,
    QTextLayout,
    QTextOption,
)

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.text_size import enlarged, growth

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter

_font = cache(theme.font)


_LINE = 1.1
"""The least height of a line, to the size of its type."""
_WITHIN_RIM = 0.75


def text_width(text: str, role: theme.Role, size: int) -> float:
    """Here and elsewhere, `size` is that of normal text. It grows with the player's text size."""
    return width_at(text, role, enlarged(size))


@lru_cache(maxsize=2048)
def width_at(text: str, role: theme.Role, size: int) -> float:
    """In type of just this size, whatever the player's."""
    return QFontMetricsF(_font(role, size)).horizontalAdvance(text)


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
    """One line, which gives way to fit: first by smaller type, then by an ellipsis."""
    largest = min(enlarged(size), int(rect.height() / _LINE))
    # Centred words mostly lie on a counter or a tag, and must keep clear of its rim.
    while align == CENTER and largest > size and width_at(text, role, largest) > _WITHIN_RIM * rect.width():
        largest -= 1
    # Enlarged neighbours may have taken some of its room.
    smallest = max(9, size - round(3 * growth()))
    size, text = _fit(text, role, max(size, largest), smallest, round(rect.width()))
    painter.setFont(_font(role, size))
    painter.setPen(ink)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)


@lru_cache(maxsize=2048)
def _fit(text: str, role: theme.Role, size: int, smallest: int, width: int) -> tuple[int, str]:
    while size > smallest and width_at(text, role, size) > width + 1:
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
    def holds(larger: int) -> bool:
        whole_words = all(width_at(word, role, larger) <= rect.width() for word in text.split())
        return whole_words and wrapped_height(text, _font(role, larger), rect.width()) <= rect.height()

    painter.setFont(_font(role, next(filter(holds, range(enlarged(size), size, -1)), size)))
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
    counter = around(center, max(height, width_at(str(count), "heading", size) + size * 0.7), height)
    plate(painter, counter, theme.PAPER_LIGHT, theme.BRASS_DARK, radius=height / 2, line=1.3)
    write(painter, counter, str(count), "heading", size, theme.INK, CENTER)


def paint_heading(painter: QPainter, rect: QRectF, title: str, note: str = "") -> None:
    """A column's small title, a rule, and a note at the far end."""
    title = title.upper()

    def holds(size: int) -> bool:
        return width_at(title, "label", size) + width_at(note, "body", size) + 6 <= rect.width()

    size = next(filter(holds, range(enlarged(10), 10, -1)), 10)
    end = rect.right() - (width_at(note, "body", size) + 6 if note else 0)
    start = min(end, rect.left() + width_at(title, "label", size)) + 6
    write(painter, rect.adjusted(0, 0, start - 6 - rect.right(), 0), title, "label", 10, theme.BRASS_LIGHT)
    write(
        painter, rect.adjusted(end + 6 - rect.left(), 0, 0, 0), note, "body", 10, theme.ON_PANEL_SOFT, RIGHT
    )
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


def within(room: QRect, rect: QRect) -> QRect:
    fitted = QRect(rect.topLeft(), rect.size().boundedTo(room.size()))
    fitted.moveRight(min(fitted.right(), room.right()))
    fitted.moveBottom(min(fitted.bottom(), room.bottom()))
    fitted.moveTo(max(fitted.left(), room.left()), max(fitted.top(), room.top()))
    return fitted
