"""The languages that there are, and the one that the window speaks."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QPixmapCache

from ttr_qt.storage.home import bundled, home
from ttr_qt.storage.settings_file import stored_settings
from ttr_qt.ui.kit.language import rename_cities

ENGLISH = "en"
_OWN_NAMES = {ENGLISH: "English", "de": "Deutsch", "es": "Español", "fr": "Français", "pl": "Polski"}
"""Qt's would be “American English” and “español de España”."""
_PREFIX = "ttr-qt_"
_installed: list[QTranslator] = []


def languages() -> dict[str, str]:
    """Each one's code, and what it calls itself."""
    codes = {file.stem.removeprefix(_PREFIX) for each in _folders() for file in each.glob(f"{_PREFIX}*.qm")}
    return {code: _own_name(code) for code in (ENGLISH, *sorted(codes))}


def spoken_name() -> str:
    return _own_name(spoken_language())


def system_language() -> str:
    """The first of the system's that we have."""
    known = languages()
    wanted = (each.replace("-", "_") for each in QLocale.system().uiLanguages())
    return next((code for each in wanted for code in (each, _unqualified(each)) if code in known), ENGLISH)


def stored_language() -> str:
    """The setting, without the wait for all the others."""
    return str((stored_settings() or {}).get("language", ""))


def speak(language: str) -> None:
    """From now on: what is on the screen stays as it is. One that we lack is the system's."""
    code = language if language and language in languages() else system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    files = [folder / f"{_PREFIX}{code}.qm" for folder in _folders()]
    if code != ENGLISH:
        qts = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        files.insert(0, qts / f"qtbase_{code}")
    for file in files:
        if (translator := QTranslator()).load(file.name, str(file.parent)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    # Dates and numbers are written as in the system's country, if it speaks this language.
    system = QLocale.system().name()
    QLocale.setDefault(QLocale(system if _unqualified(system) == _unqualified(code) else code))
    # The faces of cards have words on them.
    QPixmapCache.clear()


def spoken_language() -> str:
    """Without its country: "es" in Mexico too."""
    return _unqualified(QLocale().name())


def name_cities(*, in_language: bool) -> None:
    """In the one that is spoken, or else as on the board, unless the board has them in English."""
    language = spoken_language()
    local = city_names("local", language) if in_language else {}
    rename_cities(local if language == ENGLISH else local | city_names("english", language))


@cache
def city_names(kind: Literal["local", "english"], language: str) -> dict[str, str]:
    """For each name on a built-in board that this language has its own for."""
    cities = tomllib.loads((bundled("resources") / "translations" / "cities.toml").read_text("utf-8"))
    return {printed: names[language] for printed, names in cities[kind].items() if language in names}


def _own_name(code: str) -> str:
    return _OWN_NAMES.get(code) or QLocale(code).nativeLanguageName().capitalize() or code


def _folders() -> tuple[Path, Path]:
    """The player's own come last, and so correct those that ship."""
    return bundled("resources") / "translations", home() / "translations"


def _unqualified(code: str) -> str:
    return code.partition("_")[0]
