"""Small vector pictures that are built once and then painted many times."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QTransform,
)

Fill = tuple[QPainterPath, QBrush | QColor]


@dataclass(frozen=True, eq=False)
class Figure:
    """Shapes filled in order. Lines are shapes too, as filling is quicker than stroking."""

    box: QRectF
    fills: tuple[Fill, ...]

    @property
    def silhouette(self) -> QPainterPath:
        return self.fills[0][0]

    def paint(self, painter: QPainter) -> None:
        for path, brush in self.fills:
            painter.fillPath(path, brush)

    def paint_at(self, painter: QPainter, place: QTransform) -> None:
        before = painter.worldTransform()
        painter.setWorldTransform(place, True)
        self.paint(painter)
        painter.setWorldTransform(before)

    def paint_in(self, painter: QPainter, rect: QRectF) -> None:
        """Paints it as large as fits, centred."""
        scale = min(rect.width() / self.box.width(), rect.height() / self.box.height())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-self.box.center())
        self.paint(painter)
        painter.restore()


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(left, top, right - left, bottom - top), radius, radius)
    return path


def disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def line(points: Iterable[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(x, y) for x, y in points])
    return path


def polygon(*points: tuple[float, float]) -> QPainterPath:
    path = line(points)
    path.closeSubpath()
    return path


def together(paths: Iterable[QPainterPath]) -> QPainterPath:
    """One path of shapes that do not overlap."""
    whole = QPainterPath()
    whole.setFillRule(Qt.FillRule.WindingFill)
    for path in paths:
        whole.addPath(path)
    return whole


def union(*paths: QPainterPath) -> QPainterPath:
    """Qt flattens curves here to about a unit, so the shapes should be tens of units across."""
    return reduce(QPainterPath.united, paths)


def stroke(path: QPainterPath, width: float, *, flat: bool = False) -> QPainterPath:
    """The shape that a pen this wide would leave."""
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap if flat else Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(path)


def thickened(path: QPainterPath, margin: float) -> QPainterPath:
    return union(path, stroke(path, 2 * margin))


def shaded(top: float, bottom: float, *colors: QColor) -> QBrush:
    """An even gradient through `colors`, downward."""
    gradient = QLinearGradient(0, top, 0, bottom)
    for index, color in enumerate(colors):
        gradient.setColorAt(index / (len(colors) - 1), color)
    return QBrush(gradient)


def mixed(first: QColor, second: QColor, share: float) -> QColor:
    """`first`, with this share of `second`."""
    return QColor.fromRgbF(
        first.redF() + (second.redF() - first.redF()) * share,
        first.greenF() + (second.greenF() - first.greenF()) * share,
        first.blueF() + (second.blueF() - first.blueF()) * share,
    )


def lettering(text: str, font: QFont, spacing: float = 0) -> QPainterPath:
    """The outline of a line of text with an em of 100, centred on the origin. `spacing` parts the letters."""
    font = QFont(font)
    font.setPixelSize(100)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    metrics = QFontMetricsF(font)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, metrics.capHeight() / 2, font, text)
    return path.translated(-path.boundingRect().center().x(), 0)


def placed(path: QPainterPath, x: float, y: float, scale: float = 1, degrees: float = 0) -> QPainterPath:
    return QTransform().translate(x, y).rotate(degrees).scale(scale, scale).map(path)
