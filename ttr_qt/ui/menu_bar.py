"""The menu bar of a Mac. Elsewhere the window has none."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import cast

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMenuBar, QWidget

from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences

_Role = QAction.MenuRole
_Standard = QKeySequence.StandardKey


class MenuBar(QMenuBar):
    def __init__(self, window: QWidget, actions: Mapping[Action, QAction], preferences: Preferences) -> None:
        super().__init__(window)
        # It is the system that shows it.
        self.hide()
        self._window, self._actions, self._preferences = window, actions, preferences
        self._file = self.addMenu(tr("File"))
        self._add(self._file, Action.OPEN)
        self._add(self._file, Action.CLOSE)
        # These three move to the application's own menu.
        self._add(self._file, Action.ABOUT, _Role.AboutRole)
        self._add(self._file, Action.SETTINGS, _Role.PreferencesRole)
        self._add(self._file, Action.QUIT, _Role.QuitRole)
        self._edit = self._edit_menu()
        view = self.addMenu(tr("Window"))
        self._add(view, Action.MINIMIZE)
        view.addAction(tr("Zoom"), self._zoom)
        self._add(view, Action.FULL_SCREEN)
        view.addSeparator()
        self._add(view, Action.MUTE).setCheckable(True)
        self._add(self.addMenu(tr("Help")), Action.RULES)
        view.aboutToShow.connect(self._refresh)
        preferences.changed.connect(self._refresh)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._refresh)
        self._refresh()

    def offer(self, action: QAction) -> None:
        """Lists a screen's own action under File, for as long as it lives."""
        self._file.insertAction(self._actions[Action.CLOSE], action)

    def _add(self, menu: QMenu, command: Action, role: _Role = _Role.NoRole) -> QAction:
        action = self._actions[command]
        action.setMenuRole(role)
        menu.addAction(action)
        return action

    def _edit_menu(self) -> QMenu:
        menu = self.addMenu(tr("Edit"))
        for text, keys, edit in (
            (tr("Undo"), _Standard.Undo, QLineEdit.undo),
            (tr("Redo"), _Standard.Redo, QLineEdit.redo),
            (tr("Cut"), _Standard.Cut, QLineEdit.cut),
            (tr("Copy"), _Standard.Copy, QLineEdit.copy),
            (tr("Paste"), _Standard.Paste, QLineEdit.paste),
            (tr("Select All"), _Standard.SelectAll, QLineEdit.selectAll),
        ):
            menu.addAction(text, QKeySequence(keys), partial(self._apply, edit))
        menu.insertSeparator(menu.actions()[2])
        return menu

    def _field(self) -> QLineEdit | None:
        focus = self._window.focusWidget()
        if focus is None or isinstance(focus, QLineEdit):
            return focus
        # A spin box keeps the focus for the field inside it.
        return next((each for each in focus.findChildren(QLineEdit) if each.focusProxy() is focus), None)

    def _apply(self, edit: Callable[[QLineEdit], None]) -> None:
        if (field := self._field()) is not None:
            edit(field)

    def _zoom(self) -> None:
        if self._window.isMaximized():
            self._window.showNormal()
        else:
            self._window.showMaximized()

    @Slot()
    def _refresh(self) -> None:
        full = self._window.isFullScreen()
        self._actions[Action.FULL_SCREEN].setText(
            tr("Exit Full Screen") if full else Action.FULL_SCREEN.label
        )
        self._actions[Action.MUTE].setChecked(self._preferences.muted)
        typing = self._field() is not None
        for action in self._edit.actions():
            action.setEnabled(typing)
