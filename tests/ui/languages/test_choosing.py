import shutil
import sys
from datetime import date

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenuBar

from tests.ui import driving as d
from tests.ui.at_table.telltale import Copy
from ttr_qt.storage.home import bundled
from ttr_qt.storage.settings_file import settings_path
from ttr_qt.ui.kit.language import date_words, map_words, played_words, tr
from ttr_qt.ui.languages import languages, speak, stored_language
from ttr_qt.ui.translating import compile_to

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="a test can set only its language")


def said_in(language, text):
    speak(language)
    words = tr(text)
    speak("en")
    return words


def test_settings_changes_it_at_once_and_back_and_keeps_what_was_typed(window):
    d.click(window, "Settings")
    d.write(window, "Your name", "Ola")
    d.choose(window, "Language", "Polski")
    d.until(lambda: "Ustawienia" in d.words(window))
    assert d.find(window, "Your name", QLineEdit).text() == "Ola"
    assert window.focusWidget() is d.find(window, "Language", QComboBox)
    assert (d.stored_settings().language, stored_language()) == ("pl", "pl")
    d.click(window, "Done")
    assert d.find(window, "Rules").text() == "Zasady"
    assert d.find(window, "Change the language").text() == "Polski"
    d.click(window, "Change the language")
    assert window.focusWidget() is d.find(window, "Language", QComboBox)
    d.choose(window, "Language", "English")
    d.until(lambda: "Settings" in d.words(window))


def test_the_welcome_offers_it_and_keeps_what_was_typed(windows):
    window = windows("")
    d.until(lambda: "Welcome aboard!" in d.words(window))
    d.write(window, "Your name", "Lucie")
    d.choose(window, "Language", "Français")
    d.until(lambda: "Bienvenue" in d.words(window))
    assert d.find(window, "Your name", QLineEdit).text() == "Lucie"
    d.click(window, "That’s me")
    assert (d.stored_settings().name, d.stored_settings().language) == ("Lucie", "fr")


def test_on_a_mac_the_menus_follow_and_another_screen_waits_until_it_is_left(pretend_to_be, windows):
    def menus():
        return [action.text() for action in window.findChild(QMenuBar).actions()]

    pretend_to_be("darwin")
    window = windows("Host")
    d.click(window, "Statistics")
    next(action for action in window.actions() if action.text() == "Settings…").trigger()
    assert "when you return to the first screen" in d.words(window)
    d.choose(window, "Language", "Deutsch")
    d.click(window, "Done")
    assert (d.showing(window), tr("Rules"), menus()[0]) == ("StatsScreen", "Rules", "File")
    d.go_home(window)
    assert (d.find(window, "Rules").text(), menus()[-1]) == ("Regeln", "Hilfe")


@on_linux
@pytest.mark.parametrize(
    ("system", "stored", "spoken"),
    [("fr_CA", None, "fr"), ("it:de_AT:en", "tlh", "de"), ("en_GB:fr", "", "en"), ("de", "pl", "pl")],
)
def test_the_first_screen_speaks_the_setting_or_else_the_systems(system, stored, spoken, home, monkeypatch):
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANGUAGE", system)
    if stored is not None:
        home.mkdir(exist_ok=True)
        settings_path().write_text(f'language = "{stored}"\r\n', encoding="utf-16")
    copy = Copy(english=False)
    try:
        copy.do("Settings")
        copy.says(said_in(spoken, "City names"))
    finally:
        copy.kill()


def test_a_players_own_file_corrects_ours_or_adds_a_language(home):
    (own := home / "translations").mkdir(parents=True)
    (own / "ttr-qt_fr.ts").write_text(
        '<TS version="2.1" language="fr"><context><name></name><message><source>Your turn</source>'
        "<translation>A toi</translation></message></context></TS>"
    )
    compile_to(own / "ttr-qt_fr.ts", own / "ttr-qt_fr.qm")
    shutil.copy(bundled("resources") / "translations/ttr-qt_es.qm", own / "ttr-qt_it.qm")
    assert (said_in("fr", "Your turn"), said_in("fr", "Rules")) == ("A toi", "Règles")
    assert (languages()["it"], said_in("it", "Rules")) == ("Italiano", "Reglas")


def test_dates_and_the_built_in_maps_follow_but_not_a_map_that_someone_named():
    speak("de")
    assert date_words(date(2027, 5, 3)) == "3. Mai 2027"
    assert played_words("Europe (Big Cities)") == f"Europa ({map_words('Big Cities')})"
    assert map_words("Rules") == "Rules"
