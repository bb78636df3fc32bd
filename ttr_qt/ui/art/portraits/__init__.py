"""The opponents' portraits: travellers of about 1910, each in a brass medallion."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from ttr_qt.ui.art.portraits import rivals, trippers
from ttr_qt.ui.art.sketch import OUTLINE, Sketch
from ttr_qt.ui.kit import theme

_SITTERS = {
    "gentle": trippers.pipkin,
    "easy": trippers.barnaby,
    "casual": trippers.odile,
    "collector": trippers.zenobia,
    "builder": rivals.isambard,
    "blocker": rivals.grimaud,
    "normal": rivals.casimir,
    "hard": rivals.ottoline,
    "champion": rivals.aurelia,
}


def paint_portrait(painter: QPainter, rect: QRectF | QRect, level: str) -> None:
    """As large as fits, centred. A bot that is not of the cast is shown as an automaton."""
    to_device = painter.deviceTransform()
    area = to_device.mapRect(QRectF(rect))
    if (side := round(min(area.width(), area.height()))) <= 0:
        return
    # On whole pixels, it is copied and not resampled.
    corner = (area.center() - QPointF(side, side) / 2).toPoint()
    target = to_device.inverted()[0].mapRect(QRectF(corner, QSizeF(side, side)))
    painter.drawPixmap(target, portrait_picture(level, side), QRectF(0, 0, side, side))


def portrait_picture(level: str, pixels: int) -> QPixmap:
    """Drawn once for each size."""
    key, picture = f"portrait {level} {pixels}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _drawn(level, pixels)
        QPixmapCache.insert(key, picture)
    return picture


def _drawn(level: str, pixels: int) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / 100, pixels / 100)
        s = Sketch(painter)
        s.disc(0, 0, 48, theme.PAPER, None)
        # This keeps the picture within the disc, without the rough edge of a clip.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        _SITTERS.get(level, trippers.automaton)(s)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        s.disc(0, 0, 48, None, OUTLINE, 4)
        s.disc(0, 0, 48, None, theme.BRASS, 2.8)
        s.disc(0, 0, 48.3, None, theme.BRASS_LIGHT, 0.9)
    return picture
