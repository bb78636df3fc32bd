"""Cards in the air."""

from collections.abc import Callable
from functools import cache
from math import pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import Card
from ttr_qt.table.room import Color
from ttr_qt.ui.art.cards import CARD_RATIO, TICKET_RATIO, paint_ticket, paint_train_card
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit.drawing import around, fitted


def card_picture(card: Card | None, width: int, density: float) -> QPixmap:
    return _picture_of(
        lambda painter, rect: paint_train_card(painter, rect, card), width, CARD_RATIO, density
    )


def ticket_picture(game_map: Map, ticket: int | None, width: int, density: float) -> QPixmap:
    return _picture_of(
        lambda painter, rect: paint_ticket(painter, rect, game_map, ticket), width, TICKET_RATIO, density
    )


@cache
def badge_picture(color: Color) -> QImage:
    return _picture_of(lambda painter, rect: paint_badge(painter, rect, color), 48, 1, 1).toImage()


def _picture_of(
    paint: Callable[[QPainter, QRectF], None], width: int, ratio: float, density: float
) -> QPixmap:
    pixmap = QPixmap(max(1, round(width * density)), max(1, round(width * density / ratio)))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(QPointF(), pixmap.deviceIndependentSize()))
    return pixmap


class Flight(QWidget):
    """A picture that swells as it flies from one place to another, then is gone. Clicks pass through it."""

    def __init__(self, parent: QWidget, picture: QPixmap, start: QRectF, end: QRectF, duration: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._picture = picture
        self._ratio = picture.width() / picture.height()
        self._start, self._end = fitted(start, self._ratio), fitted(end, self._ratio)
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.setDuration(duration)
        self._motion.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._motion.valueChanged.connect(self._fly)
        self._motion.finished.connect(self.land)
        self._fly(0.0)
        self.show()
        self._motion.start()

    def land(self) -> None:
        self._motion.stop()
        self.hide()
        self.deleteLater()

    def _fly(self, part: float) -> None:
        start, end, lift = self._start, self._end, sin(pi * part)
        width = (start.width() + (end.width() - start.width()) * part) * (1 + 0.35 * lift)
        way = end.center() - start.center()
        middle = start.center() + way * part - QPointF(0, min(abs(way.x()) * 0.08, width * 0.4) * lift)
        self.setGeometry(around(middle, width, width / self._ratio).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(self.rect(), self._picture)
