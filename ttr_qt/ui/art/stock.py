"""What all the cards share: the pasteboard, the picture's frame and the company's emblem."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath

from ttr_qt.ui.art.easel import OUTLINE, Easel
from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.art.prints import FACE

PICTURE = FACE.adjusted(5, 5, -5, -5)
_CORNER = 4


def blank(e: Easel, color: QColor) -> None:
    e.box(0.6, 0.6, FACE.width() - 1.2, FACE.height() - 1.2, color, 8, mixed(color, OUTLINE, 0.6), 1.1)


@contextmanager
def clipped(e: Easel, window: QRectF) -> Iterator[None]:
    """Clips the drawing. A clip has rough edges, so `frame` the window afterwards."""
    clip = QPainterPath()
    clip.addRoundedRect(window, _CORNER, _CORNER)
    e.painter.save()
    e.painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
    yield
    e.painter.restore()


def frame(e: Easel, color: QColor, window: QRectF = PICTURE) -> None:
    e.box(window.x(), window.y(), window.width(), window.height(), None, _CORNER, color, 1.3)


def winged_wheel(e: Easel, hub: QPointF, scale: float, metal: QColor, ground: QColor) -> None:
    """The old sign of the railways, about 100 across."""
    for side in (-1, 1):
        e.painter.save()
        e.painter.translate(hub)
        e.painter.scale(side * scale, scale)
        for reach, lift in ((27, -6), (35, 1), (43, 8), (50, 16)):
            feather = (
                f"M 8 {6 - lift * 0.4} Q 14 {-lift - 6} {reach} {-lift - 3} "
                f"Q {reach - 3} {-lift + 6} {reach * 0.55} {-lift + 7} "
                f"Q 14 {10 - lift * 0.5} 8 {12 - lift * 0.4} Z"
            )
            e.shape(feather, metal, ground, 0.9)
        e.painter.restore()
    e.painter.save()
    e.painter.translate(hub)
    e.painter.scale(scale, scale)
    e.disc(0, 0, 19, ground, None)
    e.disc(0, 0, 16, None, metal, 3.2)
    for _ in range(6):
        e.stroke("M -15 0 L 15 0", metal, 1.5)
        e.painter.rotate(30)
    e.disc(0, 0, 4.6, metal, ground, 0.9)
    e.painter.restore()
