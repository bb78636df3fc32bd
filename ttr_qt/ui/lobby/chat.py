"""Talk away from the board: in the lobby, with who is listening, and beneath a game's results."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.table.room import CHAT_LIMIT
from ttr_qt.table.state import InLobby
from ttr_qt.ui.kit import Button, plain_tooltip, row, theme
from ttr_qt.ui.kit.chat import ChatEntry, ChatLines
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.kit.scale import Scale
from ttr_qt.ui.table.chat import said


class ChatSection(Section):
    spectators_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines = ChatLines()
        self.lines.setMinimumHeight(40)
        self._watching = Button("", "quiet", pixels=13)
        self._watching.clicked.connect(self.spectators_requested)
        self.entry, send = _entry()
        self.add(row(heading(tr("Chat")), None, self._watching), self.lines, row(self.entry, send, spacing=4))

    def fill(self, state: InLobby) -> None:
        room = state.room
        self._watching.setVisible(bool(room.spectators))
        self._watching.setText(tr("%n watching", n=len(room.spectators)))
        self._watching.setToolTip(plain_tooltip("\n".join(room.spectators)))
        self.lines.show_lines(said(state))


class ChatStrip(QWidget):
    """The last few lines, along the foot of a screen that has no room for more."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("dark", False)
        self.lines = ChatLines(14)
        self.lines.setFixedHeight(62)
        self.entry, send = _entry()
        title = heading(tr("Chat"))
        line = row(title, self.lines, self.entry, send)
        line.setAlignment(title, Qt.AlignmentFlag.AlignTop)
        line.setStretchFactor(self.lines, 2)
        line.setStretchFactor(self.entry, 1)
        line.setContentsMargins(18, 8, 10, 2)
        self.setLayout(line)
        Scale(self)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PAPER)
            painter.fillRect(0, 0, self.width(), 2, theme.BRASS_DARK)


def _entry() -> tuple[ChatEntry, Button]:
    entry, send = ChatEntry(CHAT_LIMIT), Button(tr("Send"), pixels=14)
    send.clicked.connect(entry.send)
    return entry, send
