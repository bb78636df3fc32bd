"""The winner's banner."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QShowEvent

from ttr_qt.engine import COLORS
from ttr_qt.ui.art.colors import card_color
from ttr_qt.ui.art.easel import GILT, Easel
from ttr_qt.ui.art.pieces import paint_engine, paint_wagon
from ttr_qt.ui.kit import paint_panel, read_out, theme
from ttr_qt.ui.kit.drawing import CENTER, around, grown, plate, text_width, write
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.results.eased import Eased
from ttr_qt.ui.results.outcome import Outcome

_CONFETTI = 90
_WIDEST = 700


class Laurels(Eased):
    """Two trains in the winner's livery draw up beside the name, under bunting and confetti."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(QEasingCurve.Type.Linear)
        self.setFixedHeight(128)
        self._colors = [outcome.colors[seat] for seat in outcome.result.winners]
        self._headline, self._margin = outcome.headline(), outcome.margin()
        self._size = 46
        while self._size > 22 and text_width(self._headline, "display", self._size) > _WIDEST:
            self._size -= 2
        self._half = min(_WIDEST, text_width(self._headline, "display", self._size)) / 2
        self._stop = max(self._half + 78, min(text_width(self._margin, "body", 17), 900) / 2 + 16)
        """How far from the middle the trains come to rest."""
        self._backdrop = QPixmap()
        self.setAccessibleName(f"{self._headline} {self._margin}")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            read_out(self)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._backdrop.isNull():
            # The rest of the page is enough for one frame.
            paint_panel(painter, rect, paper=True)
            QTimer.singleShot(1, self, self._print_backdrop)
            return
        if self._backdrop.size() != self.size() * self.devicePixelRatioF():
            self._print_backdrop()
        painter.drawPixmap(rect, self._backdrop, QRectF(self._backdrop.rect()))
        painter.setClipRect(grown(rect, -5))
        middle = rect.center().x()
        front = -self._stop - middle * (1 - min(1, self.progress * 2)) ** 3
        for side, color in ((1, self._colors[0]), (-1, self._colors[-1])):
            with _from_middle(painter, middle, side):
                paint_engine(painter, QRectF(front - 100, 49, 100, 63), color)
                for wagon in range(1, math.ceil((middle + front) / 88)):
                    paint_wagon(painter, QRectF(front - 101 - wagon * 88, 66, 90, 47), color)
        if self.progress < 1:
            self._paint_confetti(painter, rect)

    def _print_backdrop(self) -> None:
        scale = scale_of(self)
        self._backdrop = QPixmap(self.size() * self.devicePixelRatioF())
        self._backdrop.setDevicePixelRatio(self.devicePixelRatioF())
        self._backdrop.fill(Qt.GlobalColor.transparent)
        with QPainter(self._backdrop) as painter:
            scale.prepare(painter)
            self._paint_backdrop(painter, scale.measure(self.rect()))
        self.update()

    def _paint_backdrop(self, painter: QPainter, rect: QRectF) -> None:
        paint_panel(painter, rect, paper=True)
        painter.setClipRect(grown(rect, -5))
        e, middle = Easel(painter), rect.center().x()
        e.rays(middle, rect.bottom() + 40, rect.width(), [None, theme.faded(theme.BRASS, 0.16)] * 22 + [None])
        for side in (1, -1):
            with _from_middle(painter, middle, side):
                _paint_laurel(e, -self._half - 18, 84)
                _paint_bunting(e, -middle, -self._half - 70)
                plate(painter, QRectF(-middle, 110, middle - self._stop + 6, 2.5), theme.INK, radius=1)
        headline = around(QPointF(middle, 50), _WIDEST + 4, 70)
        write(painter, headline, self._headline, "display", self._size, theme.PANEL, CENTER)
        write(painter, around(QPointF(middle, 102), 900, 26), self._margin, "body", 17, theme.INK, CENTER)

    def _paint_confetti(self, painter: QPainter, rect: QRectF) -> None:
        chance = Random(0)
        for piece in range(_CONFETTI):
            x, delay, spin = chance.uniform(0, rect.width()), chance.uniform(0, 0.55), chance.uniform(5, 14)
            fallen = (self.progress - delay) / 0.45
            painter.save()
            painter.translate(x + 12 * math.sin(fallen * spin), fallen * (rect.height() + 20) - 10)
            painter.rotate(fallen * spin * 50)
            painter.fillRect(QRectF(-5, -2.5, 10, 5), card_color(COLORS[piece % len(COLORS)]))
            painter.restore()


@contextmanager
def _from_middle(painter: QPainter, middle: float, side: int) -> Iterator[None]:
    """The right half of the banner mirrors the left."""
    painter.save()
    painter.translate(middle, 0)
    painter.scale(side, 1)
    yield
    painter.restore()


def _paint_laurel(e: Easel, x: float, foot: float) -> None:
    e.painter.save()
    e.painter.translate(x + 8, foot)
    e.painter.rotate(-72)
    for _ in range(6):
        e.stroke("M 0 0 L 0 -12", theme.BRASS_DARK, 1.6)
        e.painter.translate(0, -12)
        for side in (-1, 1):
            leaf = f"M 0 2 Q {side * 11} -1 {side * 10} -14 Q {side * 1} -10 0 2"
            e.shape(leaf, GILT, theme.BRASS_DARK, 0.8)
        e.painter.rotate(21)
    e.painter.restore()


def _paint_bunting(e: Easel, left: float, right: float) -> None:
    swags = max(1, round((right - left) / 170))
    span, flags = (right - left) / swags, 7
    for swag in range(swags):
        start = left + swag * span
        e.stroke(f"M {start} 4 Q {start + span / 2} 28 {start + span} 4", theme.INK_SOFT, 0.9)
        for flag in range(flags):
            ends = ((flag + 0.1) / flags, (flag + 0.9) / flags)
            (x0, y0), (x1, y1) = ((start + span * share, 4 + 48 * share * (1 - share)) for share in ends)
            color = (theme.ALERT, GILT, theme.PANEL_LIGHT)[(swag * flags + flag) % 3]
            e.shape(f"M {x0} {y0} L {x1} {y1} {(x0 + x1) / 2} {(y0 + y1) / 2 + 18} Z", color, None)
