"""Talk in the lobby, and who is listening."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from ttr_qt.table.room import CHAT_LIMIT, ChatLine, Room
from ttr_qt.ui import theme
from ttr_qt.ui.shell.fields import text_field
from ttr_qt.ui.shell.page import Card, heading
from ttr_qt.ui.widgets import Button, plain_tooltip, row


class ChatCard(Card):
    said = Signal(str)
    spectators_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lines: tuple[ChatLine, ...] = ()
        self.talk = QPlainTextEdit()
        self.talk.setReadOnly(True)
        self.talk.setAccessibleName(self.tr("Chat"))
        self.talk.setPlaceholderText(self.tr("Nobody has spoken yet."))
        self.talk.setMinimumHeight(40)
        self.talk.setStyleSheet("QPlainTextEdit { background: transparent; border: none; }")
        self.talk.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        scroll = self.talk.verticalScrollBar()
        scroll.rangeChanged.connect(lambda _, end: scroll.setValue(end))
        self._watching = Button("", "quiet", pixels=13)
        self._watching.clicked.connect(self.spectators_requested)
        self.entry = text_field(self.tr("Say something"), CHAT_LIMIT, placeholder=self.tr("Say something…"))
        self.entry.returnPressed.connect(self._say)
        send = Button(self.tr("Send"), pixels=14)
        send.clicked.connect(self._say)
        self.add(
            row(heading(self.tr("Chat")), None, self._watching), self.talk, row(self.entry, send, spacing=4)
        )

    def fill(self, room: Room, lines: tuple[ChatLine, ...]) -> None:
        self._watching.setVisible(bool(room.spectators))
        self._watching.setText(self.tr("{count} watching").format(count=len(room.spectators)))
        self._watching.setToolTip(plain_tooltip("\n".join(room.spectators)))
        if lines == self._lines:
            return
        self._lines = lines
        speaker, words = QTextCharFormat(), QTextCharFormat()
        speaker.setFontWeight(theme.font("label").weight())
        speaker.setForeground(theme.PANEL_LIGHT)
        self.talk.clear()
        cursor = QTextCursor(self.talk.document())
        for index, line in enumerate(lines):
            if index:
                cursor.insertBlock()
            cursor.insertText(f"{line.name}: ", speaker)
            cursor.insertText(line.text, words)
        self.talk.moveCursor(QTextCursor.MoveOperation.End)

    def _say(self) -> None:
        if text := self.entry.text().strip():
            self.said.emit(text)
        self.entry.clear()
