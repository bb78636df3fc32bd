"""A large arrow on the thing to click."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF, QRegion, QTransform
from PySide6.QtWidgets import QAbstractButton, QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import around, grown, plate
from ttr_qt.ui.kit.scale import scale_of

_GREEN = QColor("#4dff88")
_CORNERS = ((0, 0), (32, -25), (32, -10), (66, -10), (66, 10), (32, 10), (32, 25))
_OUTLINE = QPolygonF([QPointF(*corner) for corner in _CORNERS])
"""In points, with its tip at the origin and its tail to the right."""
_SWEPT_CORNERS = ((-6, 0), (32, -30), (46, -30), (46, -14), (80, -14), (80, 14), (46, 14), (46, 30), (32, 30))
_SWEEP = QPolygonF([QPointF(*corner) for corner in _SWEPT_CORNERS])
"""All that it covers as it nods, with its rim."""
_SHAFT = ((12, 14), (28, 40), (44, 22), (60, 22))
"""Squares that roughly cover it: how far from the tip, and how wide."""
_TAILS = (180, 270, 90, 0, 225, 315, 135, 45)
"""Where its tail may lie, in degrees clockwise from the right. The first that hides least is taken."""
_FRAME_MS, _NODS, _NOD_MS, _NOD = 33, 6, 800, 10
_TUCKED_SIZE, _TUCKED_DEPTH = 0.6, 14


class _Stance(NamedTuple):
    tail: int
    tucked: bool = False
    """Smaller, with its tip on the button itself, for one that is hemmed in by others."""


@dataclass(frozen=True)
class Target:
    area: QRectF
    """In the pixels of the arrow's parent."""
    button: QAbstractButton | None = None
    """If it is one. It gets a ring as well."""

    @classmethod
    def of(cls, button: QAbstractButton, parent: QWidget) -> "Target":
        return cls(QRectF(QRect(button.mapTo(parent, QPoint()), button.size())), button)


class Arrow(QWidget):
    """It stands beside its target, on the side where it hides least. A click on it does nothing."""

    turned = Signal()
    """It has another target, or none."""

    def __init__(
        self, parent: QWidget, *, nods: bool, scenery: Callable[[], Iterable[QRectF]] = tuple
    ) -> None:
        """`scenery` gives what it should not hide, besides buttons."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self.nods = nods
        self.target: Target | None = None
        self.outline = QPolygonF()
        """In its parent's pixels."""
        self._parent, self._scenery = parent, scenery
        self._find: Callable[[], Target | None] | None = None
        self._stance = _Stance(0)
        # This widget spans the target too and lets clicks through, so another takes those on the arrow.
        self._shield = QWidget(parent)
        self._shield.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._shield.hide()
        self._since = QElapsedTimer()
        # Targets move with every zoom, resize and popup. Looking is cheaper than being told by each.
        self._watch = QTimer(self, interval=_FRAME_MS)
        self._watch.timeout.connect(self.look)

    def follow(self, find: Callable[[], Target | None] | None) -> None:
        """`find` is asked again and again. With None, the arrow goes."""
        self._find = find
        if find is None:
            self._watch.stop()
        else:
            self._watch.start()
            self._since.start()
        self.look()

    def look(self) -> None:
        before, self.target = self.target, self._find() if self._find else None
        target = self.target
        if target is None:
            self.hide()
            self._shield.hide()
        else:
            if target != before:
                self._stance = self._freest_stance(target)
                self._place_shield(target)
                self._since.start()
                self.raise_()
                self.update()
            self._stand(target)
        if target != before:
            self.turned.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = scale_of(self).unit
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.pos())
            if self.target and self.target.button:
                for color, line in ((theme.INK, 6), (_GREEN, 3.5)):
                    plate(painter, self.target.area, None, color, radius=8 * unit, line=line * unit)
            for color, line in ((theme.PAPER_LIGHT, 7), (theme.INK, 3)):
                painter.setPen(QPen(color, line * unit, j=Qt.PenJoinStyle.RoundJoin))
                painter.setBrush(_GREEN)
                painter.drawPolygon(self.outline)

    def _stand(self, target: Target) -> None:
        unit, nods = scale_of(self).unit, self._since.elapsed() / _NOD_MS
        back = _NOD * sin(pi * nods) ** 2 if self.nods and nods < _NODS else 0
        placing = self._placing(target, self._stance).translate(back, 0)
        outline = placing.map(_OUTLINE)
        if outline != self.outline:
            self.outline = outline
            self.update()
        self.setGeometry(grown(outline.boundingRect() | target.area, 5 * unit).toAlignedRect())
        self.show()

    def _place_shield(self, target: Target) -> None:
        swept = QRegion(self._placing(target, self._stance).map(_SWEEP).toPolygon())
        covered = swept - QRegion(target.area.toRect())
        self._shield.setGeometry(covered.boundingRect())
        self._shield.setMask(covered.translated(-self._shield.pos()))
        self._shield.raise_()
        self._shield.show()

    def _placing(self, target: Target, stance: _Stance) -> QTransform:
        """From its own points to its parent's pixels, with its tip at the target's edge."""
        area, unit, tail = target.area, scale_of(self).unit, stance.tail
        across, down = cos(tail * pi / 180), sin(tail * pi / 180)
        reach = min(area.width() / 2 / max(abs(across), 0.01), area.height() / 2 / max(abs(down), 0.01))
        if stance.tucked:
            reach -= min(_TUCKED_DEPTH * unit, reach / 2)
            unit *= _TUCKED_SIZE
        tip = area.center() + QPointF(across, down) * reach
        return QTransform.fromTranslate(tip.x(), tip.y()).rotate(tail).scale(unit, unit)

    def _freest_stance(self, target: Target) -> _Stance:
        parent, scenery = self._parent, list(self._scenery())
        buttons = (each for each in parent.findChildren(QAbstractButton) if each.isVisible())
        others = [Target.of(each, parent).area for each in buttons if each is not target.button]

        def badness(stance: _Stance) -> tuple[bool, bool, float, bool, float]:
            placing = self._placing(target, stance)
            size = scale_of(self).unit * (_TUCKED_SIZE if stance.tucked else 1)
            body = [around(placing.map(QPointF(far, 0)), wide * size, wide * size) for far, wide in _SHAFT]
            whole = placing.mapRect(_OUTLINE.boundingRect().adjusted(0, 0, _NOD, 0))
            cut_off = not QRectF(parent.rect()).contains(whole)
            # A slanting arrow at a button's corner could mean its neighbour.
            slanting = bool(target.button and stance.tail % 90)
            return cut_off, slanting, _hidden(body, others), stance.tucked, _hidden(body, scenery)

        tuckings = (False, True) if target.button else (False,)
        return min((_Stance(tail, tucked) for tucked in tuckings for tail in _TAILS), key=badness)


def _hidden(body: Sequence[QRectF], others: Sequence[QRectF]) -> float:
    overlaps = (part & other for part in body for other in others if part.intersects(other))
    return sum(each.width() * each.height() for each in overlaps)
