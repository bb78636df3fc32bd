"""Buttons of brass and enamel."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Deed
from ttr_qt.ui.kit.labels import plain_tooltip
from ttr_qt.ui.kit.layouts import row
from ttr_qt.ui.kit.panels import on_dark

Kind = Literal["normal", "primary", "quiet", "danger"]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Button(QPushButton):
    """`primary` is brass, as is a checked button; `quiet` is an outline. Enter presses it, like Space."""

    def __init__(
        self,
        text: str = "",
        kind: Kind = "normal",
        *,
        pixels: int = 15,
        parent: QWidget | None = None,
        then: Deed | None = None,
    ) -> None:
        super().__init__(text, parent)
        self._kind = kind
        self._ringed = False
        self.setFont(theme.font("label", pixels))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if then is not None:
            self.clicked.connect(lambda: then())

    def set_kind(self, kind: Kind) -> None:
        self._kind = kind
        self.update()

    def sizeHint(self) -> QSize:
        pixels = self.font().pixelSize()
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 2 * pixels + 2, 2 * pixels + 8)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(self.font().pixelSize(), 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ringed = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, ink = self._colors()
        face = QRectF(self.rect()).adjusted(2.5, 2.5, -2.5, -2.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.8 if self.isChecked() else 0.45)
            wash = QLinearGradient(face.topLeft(), face.bottomLeft())
            wash.setColorAt(0, fill.darker(112) if self.isDown() else fill.lighter(114))
            wash.setColorAt(1, fill.darker(106))
            painter.setBrush(wash)
            painter.setPen(QPen(edge, 1))
            painter.drawRoundedRect(face, 6, 6)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if fill.alpha() == 255:
                painter.setPen(QPen(theme.faded(theme.PAPER_LIGHT, 0.22), 1))
                painter.drawRoundedRect(face.adjusted(2, 2, -2, -2), 4, 4)
            if self.hasFocus() and self._ringed:
                painter.setPen(QPen(theme.PAPER_LIGHT if on_dark(self) else theme.INK, 2))
                painter.drawRoundedRect(face.adjusted(-1.5, -1.5, 1.5, 1.5), 7.5, 7.5)
            self.paint_face(painter, face.translated(0, self.isDown()), ink)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        """Subclasses may draw something other than the text."""
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, int(face.width()))
        painter.setPen(ink)
        painter.drawText(face, Qt.AlignmentFlag.AlignCenter, text)

    def _colors(self) -> tuple[QColor, QColor, QColor]:
        hovered = self.underMouse() and self.isEnabled()
        if self._kind == "primary" or self.isChecked():
            fill, edge, ink = theme.BRASS.lighter(108), theme.BRASS_DARK.darker(120), theme.INK
        elif self._kind == "danger":
            fill, edge, ink = theme.ALERT, theme.ALERT.darker(150), theme.PAPER_LIGHT
        elif self._kind == "normal":
            fill, edge, ink = theme.PANEL_LIGHT, theme.BRASS_DARK, theme.ON_PANEL
        else:
            ink = theme.ON_PANEL if on_dark(self) else theme.INK
            return theme.faded(theme.BRASS, 0.3 if hovered else 0.06), theme.faded(theme.BRASS_DARK, 0.8), ink
        return fill.lighter(112) if hovered else fill, edge, ink


def action_button(action: Action, deed: Deed, kind: Kind = "normal", *, pixels: int = 15) -> Button:
    button = Button(action.label, kind, pixels=pixels, then=deed)
    button.setToolTip(plain_tooltip(action.tip()))
    return button


class Segments(QWidget):
    """A choice of one among a few, side by side."""

    chosen = Signal(int)

    def __init__(self, name: str, texts: Sequence[str], *, pixels: int = 14) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = [Button(text, "quiet", pixels=pixels) for text in texts]
        self.current = -1
        for button in self.buttons:
            button.setCheckable(True)
            button.setAccessibleName(f"{name}: {button.text()}")
            button.clicked.connect(self._choose)
        self.setLayout(row(*self.buttons, spacing=0))

    def select(self, index: int | None) -> None:
        """Without signalling. None leaves nothing chosen."""
        self.current = -1 if index is None else index
        for each, button in enumerate(self.buttons):
            button.setChecked(each == index)

    def _choose(self) -> None:
        # Not a QButtonGroup, which would take all but the chosen button out of the Tab order.
        self.select(next(index for index, button in enumerate(self.buttons) if button is self.sender()))
        self.chosen.emit(self.current)
