"""Asking the player's name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ttr_qt.record.entries import NAME_LIMIT
from ttr_qt.storage.settings import Settings
from ttr_qt.text import plain
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.fields import form, text_field
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.language_choice import LanguageChoice
from ttr_qt.ui.lobby.places import own_name
from ttr_qt.ui.preferences import Preferences


def has_a_name(settings: Settings) -> bool:
    """A game against bots stores the name that it made up, which would tell friends nothing."""
    return own_name(settings) != own_name(Settings())


class NameQuestion(Sheet):
    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        then: Callable[[], object] | None = None,
        typed: str = "",
    ) -> None:
        """Opens at once. `then` follows an answer or a skip, but not Escape."""
        if then is None:
            title, words = tr("Welcome aboard!"), tr("What shall we call you? You can change it in Settings.")
        else:
            title, words = tr("What is your name?"), tr("The others at the table will know you by it.")
        super().__init__(parent, title, words, width=480)
        self.field = field = text_field(tr("Your name"), NAME_LIMIT, typed, placeholder=tr("Your name"))
        self.body.addWidget(field)
        if then is None:
            # It covers the first screen's globe.
            language = LanguageChoice(preferences)
            self.body.addLayout(form((language.caption, language)))

        def answer() -> None:
            if name := plain(field.text(), NAME_LIMIT):
                preferences.change(name=name)
            if then is not None:
                then()

        self.add_button(tr("Skip"), then, "quiet")
        field.returnPressed.connect(self.add_button(tr("That’s me"), answer, "primary").click)
        self.open(field)
