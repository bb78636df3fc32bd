"""The chat, beside the board."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from ttr_qt.table.room import CHAT_LIMIT
from ttr_qt.table.state import AtTable
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.chat import ChatEntry, ChatLines, Said
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import let_type_grow
from ttr_qt.ui.table.columns import FIELD_GROWTH, Column
from ttr_qt.ui.table.flights import badge_picture


def said(state: AtTable) -> list[Said]:
    badges = {seat: badge_picture(place.color) for seat, place in enumerate(state.room.places)}
    return [
        Said(
            line.name,
            line.text,
            None if line.seat is None else badges.get(line.seat),
            line.seat in state.mine,
        )
        for line in state.chat
    ]


class ChatColumn(Column):
    def __init__(self, parent: QWidget) -> None:
        self.lines, self.entry = ChatLines(11, dark=True), ChatEntry(CHAT_LIMIT)
        super().__init__(parent, tr("Chat"), self.lines, self.entry)
        self.entry.setFont(theme.font("body", 12))
        let_type_grow(self.entry, FIELD_GROWTH)
        self.entry.setStyleSheet("QLineEdit { min-height: 1.5em; padding: 0 4px; }")
        self.lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.speak_as(None)

    def speak_as(self, name: str | None) -> None:
        """The name is for a computer that several people share."""
        words = tr("Say something") if name is None else tr("Speak as {name}").format(name=name)
        self.entry.setPlaceholderText(Action.CHAT.tip(words))
