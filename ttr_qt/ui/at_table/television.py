"""A spectator's window, left on a television: it fills the screen, and keeps it lit."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from ttr_qt.net.addresses import loopback_only
from ttr_qt.system.power import keep_awake
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.actions import Action, add_shortcuts


class Television(QObject):
    """`end` is called by the keys that end it, whichever page of the table is on show."""

    def __init__(self, screen: QWidget, end: Callable[[], None]) -> None:
        super().__init__(screen)
        self._screen = screen
        self._before: Qt.WindowState | None = None
        self._let_go_dark: Callable[[], None] | None = None
        self._keys = add_shortcuts(screen, {Action.CANCEL: end, Action.TV: end}).values()
        self.switch(False)

    @property
    def on(self) -> bool:
        return self._before is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A stray key would leave something open all evening. Shortcuts, sheets and typing still work."""
        if event.type() != QEvent.Type.KeyPress:
            return False
        window = self._screen.window()
        asking = any(sheet.isVisible() for sheet in window.findChildren(Sheet))
        return not asking and not isinstance(window.focusWidget(), QLineEdit)

    def switch(self, on: bool) -> None:
        for key in self._keys:
            key.setEnabled(on)
        window = self._screen.window()
        if on and self._before is None:
            self._before = window.windowState()
            window.windowHandle().installEventFilter(self)
            self._let_go_dark = None if loopback_only() else keep_awake(screen=True)
            window.setWindowState(self._before | Qt.WindowState.WindowFullScreen)
        elif not on and self._before is not None:
            window.setWindowState(self._before)
            window.windowHandle().removeEventFilter(self)
            self._before = None
            if self._let_go_dark is not None:
                self._let_go_dark()
