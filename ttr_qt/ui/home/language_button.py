"""The way to one's own language, for someone who cannot read the one that is shown."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.languages import spoken_name


class LanguageButton(Button):
    """A globe, and the language's name for itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(spoken_name(), pixels=13, parent=parent)
        self.setAccessibleName(tr("Change the language"))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(round(1.5 * self.font().pixelSize()), 0)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        em = self.font().pixelSize()
        middle, radius = QPointF(face.left() + 1.2 * em, face.center().y()), 0.58 * em
        painter.setPen(QPen(ink, em / 11))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for width in (radius, 0.42 * radius):
            painter.drawEllipse(middle, width, radius)
        for down in (-0.35 * radius, 0.35 * radius):
            painter.drawLine(middle + QPointF(-0.92 * radius, down), middle + QPointF(0.92 * radius, down))
        super().paint_face(painter, face.adjusted(1.6 * em, 0, 0, 0), ink)
