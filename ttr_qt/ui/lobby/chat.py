"""Talk away from the board: in the lobby, with who is listening, and beneath a game's results."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ttr_qt.table.room import CHAT_LIMIT, ChatLine, Room
from ttr_qt.ui.kit import Button, plain_tooltip, read_out, row, theme
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.magnifier import Magnifier
from ttr_qt.ui.kit.panels import Section


class Talk(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self._lines: tuple[ChatLine, ...] = ()
        self.setReadOnly(True)
        self.setAccessibleName(tr("Chat"))
        self.setPlaceholderText(tr("Nobody has spoken yet."))
        self.setMinimumHeight(40)
        self.setStyleSheet("QPlainTextEdit { background: transparent; border: none; }")
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        scroll = self.verticalScrollBar()
        scroll.rangeChanged.connect(lambda _, end: scroll.setValue(end))

    def show_lines(self, lines: tuple[ChatLine, ...]) -> bool:
        """Whether anything new was said."""
        if lines == self._lines:
            return False
        self._lines = lines
        speaker, words = QTextCharFormat(), QTextCharFormat()
        speaker.setFontWeight(theme.font("label").weight())
        speaker.setForeground(theme.PANEL_LIGHT)
        self.clear()
        cursor = QTextCursor(self.document())
        for index, line in enumerate(lines):
            if index:
                cursor.insertBlock()
            cursor.insertText(f"{line.name}: ", speaker)
            cursor.insertText(line.text, words)
        self.moveCursor(QTextCursor.MoveOperation.End)
        if lines and self.isVisible():
            read_out(self, f"{lines[-1].name}: {lines[-1].text}")
        return bool(lines)


class ChatSection(Section):
    said = Signal(str)
    spectators_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.talk = Talk()
        self._watching = Button("", "quiet", pixels=13)
        self._watching.clicked.connect(self.spectators_requested)
        self.entry, send = _entry(self)
        self.add(row(heading(tr("Chat")), None, self._watching), self.talk, row(self.entry, send, spacing=4))

    def fill(self, room: Room, lines: tuple[ChatLine, ...]) -> None:
        self._watching.setVisible(bool(room.spectators))
        self._watching.setText(tr("{count} watching").format(count=len(room.spectators)))
        self._watching.setToolTip(plain_tooltip("\n".join(room.spectators)))
        self.talk.show_lines(lines)


class ChatStrip(QWidget):
    """The last few lines, along the foot of a screen that has no room for more."""

    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("dark", False)
        self.talk = Talk()
        self.talk.setFixedHeight(62)
        self.talk.setFont(theme.font("body", 14))
        self.talk.document().setDocumentMargin(0)
        self.entry, send = _entry(self)
        line = row(heading(tr("Chat")), self.talk, self.entry, send)
        line.setStretchFactor(self.talk, 2)
        line.setStretchFactor(self.entry, 1)
        line.setContentsMargins(18, 8, 10, 2)
        self.setLayout(line)
        self._magnifier = Magnifier(self)
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._magnifier.follow_window()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER)
            painter.fillRect(0, 0, self.width(), 2, theme.BRASS_DARK)


def _entry(chat: ChatSection | ChatStrip) -> tuple[QLineEdit, Button]:
    def say() -> None:
        text = entry.text().strip()
        entry.clear()
        if text:
            chat.said.emit(text)

    entry = text_field(tr("Say something"), CHAT_LIMIT, placeholder=tr("Say something…"))
    entry.returnPressed.connect(say)
    send = Button(tr("Send"), pixels=14)
    send.clicked.connect(say)
    return entry, send
