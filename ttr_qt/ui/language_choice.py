"""The list of languages, each under its own name."""

from ttr_qt.ui.kit.fields import Choice
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.languages import languages, system_language
from ttr_qt.ui.preferences import Preferences


class LanguageChoice(Choice):
    def __init__(self, preferences: Preferences) -> None:
        known, chosen = languages(), preferences.settings.language
        usual = tr("As this computer ({language})").format(language=known[system_language()])
        super().__init__(tr("Language"), [(usual, ""), *((name, code) for code, name in known.items())])
        self.select(chosen if chosen in known else "")
        self.when_chosen(lambda code: preferences.change(language=code))
        self.caption = " · ".join(dict.fromkeys((tr("Language"), "Language")))
        """Someone who cannot read the rest must still find it."""
