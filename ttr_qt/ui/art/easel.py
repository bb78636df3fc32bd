"""A draughtsman's shorthand over QPainter: flat fills with an ink outline."""

import math
import re
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QGradient, QLinearGradient, QPainter, QPainterPath, QPen

from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.kit.theme import faded

Fill = QColor | QGradient | None

OUTLINE = QColor("#1f1712")
IRON = QColor("#3b3733")
STEEL = QColor("#a9a69d")
GILT = QColor("#e9bd55")
IVORY = QColor("#fbf3dc")
LAMPLIGHT = QColor("#ffe9a6")


def rounded(color: QColor, top: float, bottom: float) -> QLinearGradient:
    """The shading of a barrel or boiler that lies on its side."""
    shading = QLinearGradient(0, top, 0, bottom)
    shading.setColorAt(0, color)
    shading.setColorAt(0.22, mixed(color, IVORY, 0.42))
    shading.setColorAt(0.5, color)
    shading.setColorAt(1, mixed(color, OUTLINE, 0.5))
    return shading


def outline(steps: str) -> QPainterPath:
    """A path from the absolute M, L, Q, C and Z steps of SVG."""
    path = QPainterPath()
    for step, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", steps):
        values = [float(number) for number in numbers.split()]
        points = [QPointF(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        match step:
            case "M":
                path.moveTo(points[0])
            case "L":
                for point in points:
                    path.lineTo(point)
            case "Q":
                path.quadTo(points[0], points[1])
            case "C":
                path.cubicTo(points[0], points[1], points[2])
            case "Z":
                path.closeSubpath()
    return path


class Easel:
    def __init__(self, painter: QPainter, weight: float = 0.7) -> None:
        self.painter = painter
        self.weight = weight

    def _take(self, fill: Fill, edge: QColor | None, weight: float | None) -> None:
        self.painter.setBrush(QBrush() if fill is None else QBrush(fill))
        if edge is None:
            self.painter.setPen(Qt.PenStyle.NoPen)
        else:
            pen = QPen(edge, weight or self.weight)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            self.painter.setPen(pen)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Fill,
        radius: float = 0,
        edge: QColor | None = OUTLINE,
        weight: float | None = None,
    ) -> None:
        self._take(fill, edge, weight)
        self.painter.drawRoundedRect(QRectF(x, y, width, height), radius, radius)

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Fill,
        edge: QColor | None = OUTLINE,
        weight: float | None = None,
    ) -> None:
        self._take(fill, edge, weight)
        self.painter.drawEllipse(QPointF(x, y), radius, radius)

    def shape(
        self, path: str | QPainterPath, fill: Fill, edge: QColor | None = OUTLINE, weight: float | None = None
    ) -> None:
        self._take(fill, edge, weight)
        self.painter.drawPath(outline(path) if isinstance(path, str) else path)

    def stroke(self, path: str, color: QColor = OUTLINE, weight: float | None = None) -> None:
        self.shape(path, None, color, weight)

    def rod(self, path: str, color: QColor, weight: float) -> None:
        """A stroke with an outline of its own."""
        self.stroke(path, OUTLINE, weight + self.weight * 1.5)
        self.stroke(path, color, weight)

    def uprights(self, xs: Iterable[float], top: float, bottom: float, color: QColor, weight: float) -> None:
        self.stroke("".join(f"M {x} {top} L {x} {bottom} " for x in xs), color, weight)

    def rays(self, x: float, y: float, reach: float, colors: Iterable[QColor | None]) -> None:
        """A poster's sunburst over the upper half of a circle."""
        wedges = list(colors)
        for index, color in enumerate(wedges):
            ends = (math.pi * (1 + turn / len(wedges)) for turn in (index, index + 1.02))
            rim = " ".join(f"{x + reach * math.cos(end)} {y + reach * math.sin(end)}" for end in ends)
            self.shape(f"M {x} {y} L {rim} Z", color, None)

    def wheel(self, x: float, y: float, radius: float, color: QColor, spokes: int = 8) -> None:
        self.disc(x, y, radius, faded(OUTLINE, 0.82))
        for spoke in range(spokes):
            angle = math.tau * (spoke + 0.5) / spokes
            end = f"{x + radius * 0.85 * math.cos(angle)} {y + radius * 0.85 * math.sin(angle)}"
            self.stroke(f"M {x} {y} L {end}", color, 0.85)
        self.disc(x, y, radius - 1.3, None, color, 1.0)
        self.disc(x, y, radius - 0.55, None, STEEL, 0.6)
        self.disc(x, y, radius * 0.22, GILT, weight=0.4)

    def letter(self, text: str, font: QFont, box: QRectF, color: QColor) -> None:
        """One line, centred in the box with capitals as tall as it, and narrowed or shrunk until it fits."""
        capital, line = QPainterPath(), QPainterPath()
        capital.addText(0, 0, font, "H")
        line.addText(0, 0, font, text)
        bounds, height = line.boundingRect(), capital.boundingRect().height()
        if not bounds.width() or not height:
            return
        across = min(box.height() / height, box.width() / bounds.width())
        down = min(box.height() / height, across * 1.3)
        self.painter.save()
        self.painter.translate(box.center())
        self.painter.scale(across, down)
        self.painter.translate(-bounds.center().x(), height / 2)
        self.painter.fillPath(line, color)
        self.painter.restore()
