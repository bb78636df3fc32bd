import subprocess
from pathlib import Path
from xml.etree import ElementTree

import PySide6
import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel

import ttr_qt.ui
from tests.ui.shell import driving as d
from ttr_qt.ui.app import install_translations

QT_TOOLS = Path(PySide6.__file__).parent


@pytest.fixture
def translated(qapp, home):
    """A language in which every text that Qt's tools can find gains a guillemet."""
    ui, source = Path(ttr_qt.ui.__file__).parent, home / "translations" / "ttr-qt_fr.ts"
    source.parent.mkdir(parents=True)
    files = [*ui.glob("*.py"), *ui.glob("shell/*.py"), *ui.glob("widgets/*.py")]
    subprocess.run([QT_TOOLS / "lupdate", "-silent", *files, "-ts", source], check=True)
    tree = ElementTree.parse(source)
    for message in tree.iter("message"):
        message.find("translation").attrib.clear()
        message.find("translation").text = "«" + message.findtext("source").replace(": ", ": «")
    tree.write(source, encoding="utf-8")
    subprocess.run([QT_TOOLS / "lrelease", "-silent", source], check=True)
    install_translations(qapp, QLocale("fr"))
    yield
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)


def test_a_translation_reaches_every_text_round_the_game(translated, windows):
    window = windows("Host")
    untranslated = set()
    for button in (None, "«Play against bots", "«Settings", "«Rules", "«Join a table", "«Host a table"):
        if button is not None:
            d.click(window, button)
        d.until(lambda: window.table is None or d.showing(window) == "Lobby")
        texts = (each.text() for kind in (QLabel, QAbstractButton) for each in d.shown(window, kind))
        untranslated |= {text for text in texts if any(map(str.isalpha, text)) and "«" not in text}
        if d.sheet(window):
            d.sheet(window).dismiss()
        window.show_home()
    assert not untranslated
