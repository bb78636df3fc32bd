"""Changing the settings."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from ttr_qt.record.entries import NAME_LIMIT
from ttr_qt.text import plain
from ttr_qt.ui.kit import Label, Segments, Sheet, column, plain_tooltip, read_out, row
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.fields import form, text_field
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.text_size import GROWTHS
from ttr_qt.ui.language_choice import LanguageChoice
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds

_SPEEDS = (0.0, 0.6, 1.0, 2.0, 4.0)
_CITY_NAMES = ("board", "language")
_SPARE_KEY = ("ask", "yes", "no")


def aids_tip() -> str:
    return tr("Shows the routes that would finish your tickets, and the cards that they need.")


class SettingsForm(QWidget):
    def __init__(
        self,
        preferences: Preferences,
        window: QWidget,
        *first_rows: tuple[str, QWidget],
        aids_allowed: bool = True,
    ) -> None:
        super().__init__()
        self._preferences, self._window = preferences, window
        speeds = [tr("Off"), tr("Slow"), tr("Normal", meaning="speed"), tr("Fast"), tr("Fastest")]
        self._speed = Segments(tr("Animation"), speeds)
        self._speed.chosen.connect(lambda index: preferences.change(speed=_SPEEDS[index]))
        self._aids_allowed = aids_allowed
        self._text = Segments(tr("Text size"), [tr("Normal", meaning="size"), tr("Large"), tr("Larger")])
        self._text.chosen.connect(lambda index: preferences.change(text_size=list(GROWTHS)[index]))
        self._aids = QCheckBox(
            tr("Planning aids") if aids_allowed else tr("Planning aids (off at this table)")
        )
        self._aids.setToolTip(plain_tooltip(aids_tip()))
        self._aids.setEnabled(aids_allowed)
        self._aids.clicked.connect(lambda on: preferences.change(aids=on))
        self._sound = QCheckBox(tr("Sound"))
        self._sound.clicked.connect(lambda on: preferences.change(muted=not on))
        self._screen = QCheckBox(tr("Full screen"))
        full = Qt.WindowState.WindowFullScreen
        self._screen.clicked.connect(
            lambda on: window.setWindowState(
                window.windowState() | full if on else window.windowState() & ~full
            )
        )
        self._trouble = Label(pixels=14, tone="alert", wrap=True)
        rows = form(*first_rows, (tr("Text size"), self._text), (tr("Animation"), self._speed), spacing=4)
        switches = row(None, self._aids, None, self._sound, None, self._screen, None)
        self.setLayout(column(rows, switches, self._trouble))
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
        settings = self._preferences.settings
        self._text.select(list(GROWTHS).index(settings.text_size))
        self._aids.setChecked(settings.aids and self._aids_allowed)
        self._sound.setChecked(not settings.muted)
        self._screen.setChecked(self._window.isFullScreen())

    def _show_trouble(self, why: str) -> None:
        self._trouble.setText(tr("{why}. This setting lasts until you close the window.").format(why=why))
        self._trouble.show()
        read_out(self._trouble)


class SettingsSheet(Sheet):
    def __init__(self, parent: QWidget, preferences: Preferences, sounds: Sounds, *, at_home: bool) -> None:
        """Only a Mac's menu opens it anywhere but over the first screen."""
        super().__init__(parent, tr("Settings"), width=680)
        keys = tr("{full} full screen · {mute} sound · {rules} rules · {quit} quit").format(
            full=Action.FULL_SCREEN.key_name(),
            mute=Action.MUTE.key_name(),
            rules=Action.RULES.key_name(),
            quit=Action.QUIT.key_name(),
        )
        name = text_field(tr("Your name"), NAME_LIMIT, preferences.settings.name)
        for finished in (name.editingFinished, self.closed):
            finished.connect(lambda: preferences.change(name=plain(name.text(), NAME_LIMIT)))
        spare = Segments(tr("Spare key"), [tr("Ask me"), tr("Give one"), tr("Give none")])
        why = tr("With one, your only guest can go on without you, but their computer could see your cards.")
        spare.setAccessibleDescription(why)
        spare.select(_SPARE_KEY.index(preferences.settings.spare_key))
        spare.chosen.connect(lambda index: preferences.change(spare_key=_SPARE_KEY[index]))
        self.language = LanguageChoice(preferences)
        cities = Segments(tr("City names"), [tr("As on the board"), tr("In my language")])
        cities.select(_CITY_NAMES.index(preferences.settings.city_names))
        cities.chosen.connect(lambda index: preferences.change(city_names=_CITY_NAMES[index]))
        rows = (
            (tr("Your name"), name),
            (self.language.caption, self.language),
            (tr("City names"), cities),
            (tr("Spare key"), spare),
            ("", Label(why, pixels=13, tone="soft", wrap=True)),
        )
        self.body.addWidget(SettingsForm(preferences, parent.window(), *rows))
        if not at_home:
            later = tr("The language and the city names change when you return to the first screen.")
            self.body.addWidget(Label(later, pixels=14, tone="soft", wrap=True, centered=True))
        if not preferences.muted and not sounds.available:
            silent = tr("This computer cannot play the sounds. The command “ttr-qt doctor” says why.")
            self.body.addWidget(Label(silent, pixels=14, tone="alert", wrap=True, centered=True))
        self.body.addWidget(Label(keys, pixels=14, tone="soft", wrap=True, centered=True))
        self.add_button(tr("Done"), kind="primary")
