"""The menu during a game."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ttr_qt.table.state import AtTable, InGame, TableState
from ttr_qt.ui.at_table.farewell import stops_for_today
from ttr_qt.ui.kit import Button, Divider, Label, Sheet, column, row
from ttr_qt.ui.kit.actions import Deed
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.settings import SettingsForm

MenuEntry = tuple[str, Deed | None]
"""With None, it is shown but cannot be chosen."""


class GameMenu(Sheet):
    def __init__(
        self,
        parent: QWidget,
        state: TableState,
        preferences: Preferences,
        rows: Sequence[Sequence[MenuEntry]],
        leave: Deed,
    ) -> None:
        super().__init__(parent, tr("Menu"), width=580)
        buttons = column(
            *(row(*(self._button(*each) for each in line), spacing=2) for line in rows if line), spacing=2
        )
        saved = Label(_saving_words(state), pixels=14, tone="soft", wrap=True, centered=True)
        aids = not isinstance(state, AtTable) or state.room.options.aids
        settings = SettingsForm(preferences, parent.window(), aids_allowed=aids)
        self.body.addLayout(column(buttons, saved, Divider(), settings, 4, spacing=10))
        leaving = tr("Stop for today…") if stops_for_today(state) else tr("Leave the game")
        self.add_button(leaving, leave, "quiet")
        self.add_button(tr("Back to the game"), kind="primary")

    def _button(self, text: str, deed: Deed | None) -> Button:
        button = Button(text, then=self.dismiss)
        button.setEnabled(deed is not None)
        if deed is not None:
            button.clicked.connect(lambda: deed())
        return button


def _saving_words(state: TableState) -> str:
    if isinstance(state, InGame) and state.hosting and state.save_path is not None:
        return tr("Saved after every move, as {name}").format(name=state.save_path.name)
    return tr("The host saves every move. You get your own copy when the game ends.")
