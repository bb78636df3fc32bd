"""Text that is never taken for HTML."""

import math
from typing import Literal

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFontMetrics,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QLabel, QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import wrapped_height, wrapping
from ttr_qt.ui.kit.panels import on_dark
from ttr_qt.ui.kit.scale import share_of_growth
from ttr_qt.ui.kit.text_size import growth

Tone = Literal["normal", "soft", "accent", "alert", "good"]
_ON_PAPER_AND_PANEL: dict[Tone, tuple[QColor, QColor]] = {
    "normal": (theme.INK, theme.ON_PANEL),
    "soft": (theme.INK_SOFT, theme.ON_PANEL_SOFT),
    "accent": (theme.PANEL_LIGHT, theme.BRASS_LIGHT),
    "alert": (theme.ALERT, theme.ALERT_ON_PANEL),
    "good": (theme.GOOD, theme.GOOD_ON_PANEL),
}


def plain_tooltip(text: str) -> str:
    """Tooltips have no plain-text mode, so this is HTML that reads as `text`."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space: pre-wrap">{escaped}</p>' if text else ""


def read_out(widget: QWidget, words: str = "") -> None:
    """Has a screen reader say news that does not take the keyboard: these words, or else the widget's own."""
    name = widget.accessibleName() or (widget.text() if isinstance(widget, QLabel) else "")
    if words := words or "\n".join(filter(None, (name, widget.accessibleDescription()))):
        # Windows would chime at an Alert.
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class Label(QLabel):
    """Takes its colour from its `tone` and its ground. With `elide`, it gives way with an ellipsis."""

    def __init__(
        self,
        text: str = "",
        role: theme.Role = "body",
        pixels: int = theme.BODY_PIXELS,
        *,
        tone: Tone | QColor = "normal",
        wrap: bool = False,
        elide: bool = False,
        centered: bool = False,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._tone = tone
        self._elide = elide
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(role, pixels))
        self.setWordWrap(wrap)
        self.setText(text)
        if centered:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def set_tone(self, tone: Tone | QColor) -> None:
        self._tone = tone
        self.update()

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        return QSize(min(size.width(), 24), size.height()) if self._elide or self.wordWrap() else size

    def heightForWidth(self, width: int) -> int:
        usual = super().heightForWidth(width)
        if not self.wordWrap():
            return usual
        return max(usual, math.ceil(wrapped_height(self.text(), self.font(), width)))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, text, tone = self.contentsRect(), self.text(), self._tone
        font = self.font()
        if self._elide and (wanted := self.fontMetrics().horizontalAdvance(text)) > area.width():
            # Enlarged words give back what they gained before any are lost.
            least = 1 / growth(share_of_growth(self))
            font.setPixelSize(int(font.pixelSize() * max(area.width() / wanted, least)))
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(tone if isinstance(tone, QColor) else _ON_PAPER_AND_PANEL[tone][on_dark(self)])
            if self.wordWrap():
                painter.drawText(QRectF(area), text, wrapping(self.alignment()))
            else:
                painter.drawText(area, self.alignment(), text)


def heading(text: str) -> Label:
    return Label(text, "heading", 18, tone="accent")
