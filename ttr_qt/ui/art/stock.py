"""What all the cards share: the pasteboard, the picture's frame and the company's emblem."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath

from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.art.prints import FACE
from ttr_qt.ui.art.sketch import OUTLINE, Sketch

PICTURE = FACE.adjusted(5, 5, -5, -5)
_CORNER = 4


def blank(s: Sketch, color: QColor) -> None:
    s.box(0.6, 0.6, FACE.width() - 1.2, FACE.height() - 1.2, color, 8, mixed(color, OUTLINE, 0.6), 1.1)


@contextmanager
def clipped(s: Sketch, window: QRectF) -> Iterator[None]:
    """Clips the drawing. A clip has rough edges, so `frame` the window afterwards."""
    clip = QPainterPath()
    clip.addRoundedRect(window, _CORNER, _CORNER)
    s.painter.save()
    s.painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
    yield
    s.painter.restore()


def frame(s: Sketch, color: QColor, window: QRectF = PICTURE) -> None:
    s.box(window.x(), window.y(), window.width(), window.height(), None, _CORNER, color, 1.3)


def winged_wheel(s: Sketch, hub: QPointF, scale: float, metal: QColor, ground: QColor) -> None:
    """The old sign of the railways, about 100 across."""
    for side in (-1, 1):
        s.painter.save()
        s.painter.translate(hub)
        s.painter.scale(side * scale, scale)
        for reach, lift in ((27, -6), (35, 1), (43, 8), (50, 16)):
            feather = (
                f"M 8 {6 - lift * 0.4} Q 14 {-lift - 6} {reach} {-lift - 3} "
                f"Q {reach - 3} {-lift + 6} {reach * 0.55} {-lift + 7} "
                f"Q 14 {10 - lift * 0.5} 8 {12 - lift * 0.4} Z"
            )
            s.shape(feather, metal, ground, 0.9)
        s.painter.restore()
    s.painter.save()
    s.painter.translate(hub)
    s.painter.scale(scale, scale)
    s.disc(0, 0, 19, ground, None)
    s.disc(0, 0, 16, None, metal, 3.2)
    for _ in range(6):
        s.stroke("M -15 0 L 15 0", metal, 1.5)
        s.painter.rotate(30)
    s.disc(0, 0, 4.6, metal, ground, 0.9)
    s.painter.restore()
