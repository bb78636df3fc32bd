"""A list to choose an opponent from."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon

from ttr_qt.bots.cast import LADDER, opponent
from ttr_qt.ui.art.portraits import portrait_picture
from ttr_qt.ui.kit import plain_tooltip
from ttr_qt.ui.kit.fields import Choice, steady_icon
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.words import bot_title, level_name, manner_words

_ICON = 24


def opponent_icon(level: str) -> QIcon:
    return steady_icon(portrait_picture(level, 3 * _ICON))


class OpponentChoice(Choice):
    """Weakest first. Each stands for its level."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name or tr("Opponent"))
        self.setIconSize(QSize(_ICON, _ICON))
        self._has_stranger = False
        for each in LADDER:
            self._add(each.level)

    def select(self, value: object, otherwise: str = "") -> None:
        """A bot that is not of the cast is listed until another is selected."""
        if self._has_stranger and self.itemData(self.count() - 1) != value:
            self.removeItem(self.count() - 1)
            self._has_stranger = False
        if self.findData(value) < 0:
            self._add(str(value))
            self._has_stranger = True
        super().select(value)

    def _add(self, level: str) -> None:
        known = opponent(level)
        text = f"{known.name} · {level_name(level)}" if known else bot_title(level)
        self.addItem(opponent_icon(level), text, level)
        self.setItemData(self.count() - 1, plain_tooltip(manner_words(level)), Qt.ItemDataRole.ToolTipRole)
