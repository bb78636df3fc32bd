"""What the window does on every screen: its shortcuts, and on a Mac its menus."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ttr_qt.system import on_macos
from ttr_qt.ui.kit.actions import Deeds, add_shortcuts
from ttr_qt.ui.preferences import Preferences

if TYPE_CHECKING:
    from ttr_qt.ui.menu_bar import MenuBar


class Commands:
    def __init__(self, window: QWidget, deeds: Deeds, preferences: Preferences) -> None:
        self._window, self._preferences = window, preferences
        self._actions = add_shortcuts(window, deeds)
        self._menu_bar: MenuBar | None = None
        self.reword()

    def offer(self, action: QAction) -> None:
        """A screen's own, for as long as it lives."""
        if self._menu_bar is not None:
            self._menu_bar.offer(action)

    def reword(self) -> None:
        """In the language that is now spoken."""
        for command, action in self._actions.items():
            action.setText(command.label)
        if on_macos():
            from ttr_qt.ui.menu_bar import MenuBar

            if self._menu_bar is not None:
                self._menu_bar.deleteLater()
            self._menu_bar = MenuBar(self._window, self._actions, self._preferences)
