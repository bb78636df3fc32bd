"""Card faces are drawn once for each size on screen, and then copied."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from ttr_qt.ui.art.sketch import Sketch

FACE = QRectF(0, 0, 156, 100)
"""The space that every face is drawn in."""
RATIO = FACE.width() / FACE.height()

_CACHE_KIB = 24 * 1024
_SIZES_PER_DOUBLING = 2
_WIDEST = 2048


def paint_print(
    painter: QPainter, rect: QRectF | QRect, name: str, draw: Callable[[Sketch], None], moving: bool = False
) -> None:
    """`name` must tell this face from every other. In an upright `rect` the card stands on its end."""
    rect = QRectF(rect)
    if rect.isEmpty():
        return
    to_device = painter.deviceTransform()
    upright = rect.height() > rect.width()
    area = to_device.mapRect(rect)
    at_rest = not (moving or to_device.isRotating()) and math.isclose(to_device.m11(), to_device.m22())
    painter.save()
    if at_rest and max(area.width(), area.height()) <= _WIDEST:
        size = QSize(max(1, round(area.width())), max(1, round(area.height())))
        from_device = to_device.inverted()[0]
        target = from_device.mapRect(QRectF(QPointF(area.topLeft().toPoint()), size.toSizeF()))
    else:
        # A card in flight has a new size in every frame, so it borrows the nearest of a few.
        zoom = max(math.hypot(to_device.m11(), to_device.m12()), math.hypot(to_device.m21(), to_device.m22()))
        long_side = min(max(16, max(rect.width(), rect.height()) * zoom), _WIDEST)
        width = round(2 ** (math.ceil(math.log2(long_side) * _SIZES_PER_DOUBLING) / _SIZES_PER_DOUBLING))
        size = QSize(width, round(width / RATIO))
        size, target = size.transposed() if upright else size, rect
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    pixmap = _print(name, size, upright, draw)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
    painter.restore()


def _print(name: str, size: QSize, upright: bool, draw: Callable[[Sketch], None]) -> QPixmap:
    key = f"print {name} {size.width()}x{size.height()} {upright}"
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if upright:
            painter.translate(size.width(), 0)
            painter.rotate(90)
            size = size.transposed()
        painter.scale(size.width() / FACE.width(), size.height() / FACE.height())
        draw(Sketch(painter))
    QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), _CACHE_KIB))
    QPixmapCache.insert(key, pixmap)
    return pixmap
