"""The settings, and the menu during a game."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from ttr_qt.record.entries import NAME_LIMIT
from ttr_qt.text import plain
from ttr_qt.ui.keys import Command, key_name
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.shell.fields import form, text_field
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.widgets import Button, Divider, Label, Segments, Sheet, column, read_out, row
from ttr_qt.ui.words import tr

_SPEEDS = (0.0, 0.6, 1.0, 2.0, 4.0)


class SettingsForm(QWidget):
    def __init__(self, preferences: Preferences, window: QWidget, *first_rows: tuple[str, QWidget]) -> None:
        super().__init__()
        self._preferences, self._window = preferences, window
        speeds = [self.tr("Off"), self.tr("Slow"), self.tr("Normal"), self.tr("Fast"), self.tr("Fastest")]
        self._speed = Segments(self.tr("Animation"), speeds)
        self._speed.chosen.connect(lambda index: preferences.change(speed=_SPEEDS[index]))
        self._sound = Segments(self.tr("Sound"), [self.tr("Off"), self.tr("On")])
        self._sound.chosen.connect(lambda on: preferences.change(muted=not on))
        self._screen = Segments(self.tr("Screen"), [self.tr("Window"), self.tr("Full screen")])
        full = Qt.WindowState.WindowFullScreen
        self._screen.chosen.connect(
            lambda on: window.setWindowState(
                window.windowState() | full if on else window.windowState() & ~full
            )
        )
        self._trouble = Label(pixels=14, tone="alert", wrap=True)
        rows = form(
            *first_rows,
            (self.tr("Animation"), self._speed),
            (self.tr("Sound"), self._sound),
            (self.tr("Screen"), self._screen),
            spacing=4,
        )
        self.setLayout(column(rows, self._trouble))
        self._trouble.hide()
        preferences.changed.connect(self._fill)
        preferences.not_saved.connect(self._show_trouble)
        window.installEventFilter(self)
        self._fill()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange:
            self._fill()
        return False

    def _fill(self) -> None:
        speed = self._preferences.speed
        self._speed.select(_SPEEDS.index(speed) if speed in _SPEEDS else None)
        self._sound.select(int(not self._preferences.muted))
        self._screen.select(int(self._window.isFullScreen()))

    def _show_trouble(self, why: str) -> None:
        self._trouble.setText(
            self.tr("{why}. This setting lasts until you close the window.").format(why=why)
        )
        self._trouble.show()
        read_out(self._trouble)


class SettingsSheet(Sheet):
    def __init__(self, parent: QWidget, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(parent, tr("Settings"), width=580)
        keys = self.tr("{full} full screen · {mute} sound · {rules} rules · {quit} quit").format(
            full=key_name(Command.FULL_SCREEN),
            mute=key_name(Command.MUTE),
            rules=key_name(Command.RULES),
            quit=key_name(Command.QUIT),
        )
        name = text_field(self.tr("Your name"), NAME_LIMIT, preferences.settings.name)
        for finished in (name.editingFinished, self.closed):
            finished.connect(lambda: preferences.change(name=plain(name.text(), NAME_LIMIT)))
        self.body.addWidget(SettingsForm(preferences, parent.window(), (self.tr("Your name"), name)))
        if not preferences.muted and not sounds.available:
            silent = self.tr("This computer cannot play the sounds. The command “ttr-qt doctor” says why.")
            self.body.addWidget(Label(silent, pixels=14, tone="alert", wrap=True, centered=True))
        self.body.addWidget(Label(keys, pixels=14, tone="soft", centered=True))
        self.add_button(self.tr("Done"), kind="primary")


class GameMenu(Sheet):
    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        note: str,
        rows: Sequence[Sequence[tuple[str, Callable[[], object] | None]]],
        leave: tuple[str, Callable[[], object]],
    ) -> None:
        """An action of None is shown but cannot be chosen."""
        super().__init__(parent, tr("Menu"), width=580)
        buttons = column(
            *(row(*(self._button(*each) for each in line), spacing=2) for line in rows if line), spacing=2
        )
        saved = Label(note, pixels=14, tone="soft", wrap=True, centered=True)
        self.body.addLayout(
            column(buttons, saved, Divider(), SettingsForm(preferences, parent.window()), 4, spacing=10)
        )
        self.add_button(*leave, "quiet")
        self.add_button(self.tr("Back to the game"), kind="primary")

    def _button(self, text: str, action: Callable[[], object] | None) -> Button:
        button = Button(text)
        button.setEnabled(action is not None)
        button.clicked.connect(self.dismiss)
        if action is not None:
            button.clicked.connect(lambda: action())
        return button
