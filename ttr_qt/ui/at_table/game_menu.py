"""The menu during a game."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button, Divider, Label, Sheet, column, row
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.settings import SettingsForm


class GameMenu(Sheet):
    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        note: str,
        rows: Sequence[Sequence[tuple[str, Callable[[], object] | None]]],
        leave: tuple[str, Callable[[], object]],
        *,
        aids_allowed: bool,
    ) -> None:
        """An action of None is shown but cannot be chosen."""
        super().__init__(parent, tr("Menu"), width=580)
        buttons = column(
            *(row(*(self._button(*each) for each in line), spacing=2) for line in rows if line), spacing=2
        )
        saved = Label(note, pixels=14, tone="soft", wrap=True, centered=True)
        settings = SettingsForm(preferences, parent.window(), aids_allowed=aids_allowed)
        self.body.addLayout(column(buttons, saved, Divider(), settings, 4, spacing=10))
        self.add_button(*leave, "quiet")
        self.add_button(tr("Back to the game"), kind="primary")

    def _button(self, text: str, action: Callable[[], object] | None) -> Button:
        button = Button(text)
        button.setEnabled(action is not None)
        button.clicked.connect(self.dismiss)
        if action is not None:
            button.clicked.connect(lambda: action())
        return button
