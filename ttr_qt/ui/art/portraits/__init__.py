"""The opponents' portraits: travellers of about 1910, each in a brass medallion."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from ttr_qt.table.room import Color, Place
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.easel import IVORY, OUTLINE, Easel
from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.art.portraits import backdrops, features, rivals, trippers
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import around, grown

_SITTERS = {
    "gentle": (backdrops.summer_sky, trippers.pipkin),
    "easy": (backdrops.lawn, trippers.barnaby),
    "casual": (backdrops.seaside, trippers.odile),
    "collector": (backdrops.route_map, trippers.zenobia),
    "builder": (backdrops.bridge, rivals.isambard),
    "blocker": (backdrops.night_signal, rivals.grimaud),
    "normal": (backdrops.club_room, rivals.casimir),
    "hard": (backdrops.salon, rivals.ottoline),
    "champion": (backdrops.glory, rivals.aurelia),
}


def paint_portrait(painter: QPainter, rect: QRectF | QRect, level: str, color: Color | None = None) -> None:
    """A player's `color` takes the backdrop's place. A bot that is not of the cast is an automaton."""
    to_device = painter.deviceTransform()
    area = to_device.mapRect(QRectF(rect))
    if (side := round(min(area.width(), area.height()))) <= 0:
        return
    # On whole pixels, it is copied and not resampled.
    corner = (area.center() - QPointF(side, side) / 2).toPoint()
    target = to_device.inverted()[0].mapRect(QRectF(corner, QSizeF(side, side)))
    painter.drawPixmap(target, portrait_picture(level, side, color), QRectF(0, 0, side, side))


def paint_player(painter: QPainter, rect: QRectF, place: Place) -> None:
    """A person's badge. A bot has its portrait, on its colour and with the badge pinned to it."""
    if not place.bot:
        paint_badge(painter, rect, place.color)
        return
    side = min(rect.width(), rect.height())
    paint_portrait(painter, grown(rect, side * 0.07), place.bot, place.color)
    paint_badge(
        painter, around(rect.center() + QPointF(side, side) * 0.42, side * 0.45, side * 0.45), place.color
    )


def portrait_picture(level: str, pixels: int, color: Color | None = None) -> QPixmap:
    """Drawn once for each size."""
    key, picture = f"portrait {level} {pixels} {color}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _drawn(level, pixels, color)
        QPixmapCache.insert(key, picture)
    return picture


def _drawn(level: str, pixels: int, color: Color | None) -> QPixmap:
    backdrop, sitter = _SITTERS.get(level, (backdrops.workshop, trippers.automaton))
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / 100, pixels / 100)
        e = Easel(painter)
        e.disc(0, 0, 48, theme.PAPER, None)
        # This keeps the picture within the disc, without the rough edge of a clip.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        if color is None:
            backdrop(e)
        else:
            # A black hat must show against it.
            features.ground(e, mixed(player_color(color), IVORY, 0.2 if color == "black" else 0))
        sitter(e)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        e.disc(0, 0, 48, None, OUTLINE, 4)
        e.disc(0, 0, 48, None, theme.BRASS, 2.8)
        e.disc(0, 0, 48.3, None, theme.BRASS_LIGHT, 0.9)
    return picture
