"""A chat's two parts, which each screen lays out in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QImage, QTextCharFormat, QTextCursor, QTextDocument, QTextImageFormat
from PySide6.QtWidgets import QLineEdit, QTextEdit

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.labels import read_out
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import let_type_grow


class Said(NamedTuple):
    speaker: str
    text: str
    badge: QImage | None = None
    ours: bool = False


class ChatLines(QTextEdit):
    """Follows the newest line, unless the reader has scrolled back."""

    def __init__(self, pixels: int = theme.BODY_PIXELS, *, dark: bool = False) -> None:
        self._lines: Sequence[Said] = ()
        super().__init__(readOnly=True, placeholderText="" if dark else tr("Nobody has spoken yet."))
        self._following = True
        self._accent = theme.BRASS_LIGHT if dark else theme.PANEL_LIGHT
        self.setAccessibleName(tr("Chat"))
        self.setFont(theme.font("body", pixels))
        ink = theme.ON_PANEL if dark else theme.INK
        self.setStyleSheet(f"QTextEdit {{ background: transparent; border: none; color: {ink.name()}; }}")
        self.document().setDocumentMargin(2)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)

    def show_lines(self, lines: Sequence[Said]) -> bool:
        """Whether someone else has said something new while it could be seen."""
        if lines == self._lines:
            return False
        self._lines = lines
        self._fill()
        if news := bool(lines) and not lines[-1].ours and self.isVisible():
            read_out(self, f"{lines[-1].speaker}: {lines[-1].text}")
        return news

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self._lines:
            self._fill()

    def _fill(self) -> None:
        bold, bar = QTextCharFormat(), self.verticalScrollBar()
        bold.setFontWeight(theme.font("label").weight())
        bold.setForeground(self._accent)
        place, cursor = bar.value(), QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for number, line in enumerate(self._lines):
            if number:
                cursor.insertBlock()
            if line.badge is not None:
                cursor.insertImage(self._picture(line.badge))
            cursor.insertText(f"{' ' * (line.badge is not None)}{line.speaker}: ", bold)
            cursor.insertText(line.text, QTextCharFormat())
        cursor.endEditBlock()
        bar.setValue(bar.maximum() if self._following else place)

    def _picture(self, badge: QImage) -> QTextImageFormat:
        picture, size = QTextImageFormat(), self.font().pixelSize() * 1.2
        picture.setName(str(badge.cacheKey()))
        picture.setWidth(size)
        picture.setHeight(size)
        picture.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        self.document().addResource(QTextDocument.ResourceType.ImageResource, picture.name(), badge)
        return picture

    def _follow(self, _: int, end: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(end)

    def _scrolled(self) -> None:
        self._following = self.verticalScrollBar().sliderPosition() >= self.verticalScrollBar().maximum()


class ChatEntry(QLineEdit):
    said = Signal(str)
    finished = Signal()
    """Enter was pressed, with or without words."""

    def __init__(self, limit: int) -> None:
        super().__init__(maxLength=limit, placeholderText=tr("Say something…"))
        self.setAccessibleName(tr("Say something"))
        let_type_grow(self)
        # The Enter that sends a line must not go on to confirm something else.
        Keys(self, {Action.CONFIRM: self.send})

    def send(self) -> None:
        text = self.text().strip()
        self.clear()
        self.finished.emit()
        if text:
            self.said.emit(text)

    def put_back(self, text: str) -> None:
        """A line that could not be sent."""
        self.setText(self.text() or text)
