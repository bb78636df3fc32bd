"""Card faces are drawn once for each size on screen, and then copied.

A table full of new ones would hold up the window, so a few are drawn in each frame and the rest stood in for.
"""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QThread, QTimer
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.art.easel import IVORY, Easel

FACE = QRectF(0, 0, 156, 100)
"""The space that every face is drawn in."""
RATIO = FACE.width() / FACE.height()

_CACHE_KIB = 24 * 1024
_SIZES_PER_DOUBLING = 2
_WIDEST = 2048
FRAME_SECONDS = 0.012
"""No new face is begun in a frame that has spent this long on them."""

_spent: list[float] = []
"""The seconds that each new face has taken in this frame."""
_latest: dict[str, str] = {}
"""For each face, the key of the size that was drawn last."""


def paint_print(
    painter: QPainter, rect: QRectF | QRect, name: str, draw: Callable[[Easel], None], moving: bool = False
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
    pixmap = _print(f"{name} {upright}", size, upright, draw, painter)
    if pixmap.size() != size:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
    painter.restore()


def _print(name: str, size: QSize, upright: bool, draw: Callable[[Easel], None], onto: QPainter) -> QPixmap:
    key = f"print {name} {size.width()}x{size.height()}"
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    device = onto.device()
    # Only a widget is painted again, and only while an event loop runs.
    if isinstance(device, QWidget) and QThread.currentThread().loopLevel():
        if not _spent:
            QTimer.singleShot(0, _spent.clear)
        elif sum(_spent) >= FRAME_SECONDS:
            QTimer.singleShot(0, device, device.update)
            found = QPixmapCache.find(_latest.get(name, ""), pixmap)
            return pixmap if found else _drawn(size, upright, _blank)
        start = time.perf_counter()
        pixmap = _drawn(size, upright, draw)
        _spent.append(time.perf_counter() - start)
    else:
        pixmap = _drawn(size, upright, draw)
    QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), round(_CACHE_KIB * device.devicePixelRatioF())))
    QPixmapCache.insert(key, pixmap)
    _latest[name] = key
    return pixmap


def _blank(e: Easel) -> None:
    e.box(0.6, 0.6, FACE.width() - 1.2, FACE.height() - 1.2, IVORY, 8)


def _drawn(size: QSize, upright: bool, draw: Callable[[Easel], None]) -> QPixmap:
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if upright:
            painter.translate(size.width(), 0)
            painter.rotate(90)
            size = size.transposed()
        painter.scale(size.width() / FACE.width(), size.height() / FACE.height())
        draw(Easel(painter))
    return pixmap
