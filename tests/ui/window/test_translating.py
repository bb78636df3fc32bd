import ast
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import PySide6
import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel

import ttr_qt.ui
from tests.ui import driving as d
from ttr_qt.bots import Why
from ttr_qt.engine import Card, Reason, Refusal
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.table.troubles import Trouble, impossible, notice
from ttr_qt.ui.app import install_translations
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.translating import write_catalogue
from ttr_qt.ui.words import notice_words, refusal_words


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    """A language in which every text gains a guillemet."""
    path = tmp_path_factory.mktemp("translations") / "ttr-qt_fr.ts"
    write_catalogue(path)
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        message.find("translation").attrib.clear()
        message.find("translation").text = "«" + message.findtext("source").replace(": ", ": «")
    tree.write(path, encoding="utf-8")
    return path


@pytest.fixture
def translated(qapp, home, catalogue):
    (home / "translations").mkdir(parents=True)
    lrelease = Path(PySide6.__file__).parent / "lrelease"
    subprocess.run([lrelease, "-silent", catalogue, "-qm", home / "translations/ttr-qt_fr.qm"], check=True)
    install_translations(qapp, "fr")
    yield
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)


def test_a_translation_reaches_every_text_round_the_game(translated, windows):
    window = windows("Host")
    untranslated = set()
    for button in (None, "«Play against bots", "«Settings", "«Rules", "«Join a table", "«Host a table"):
        if button is not None:
            d.click(window, button)
        d.until(lambda: window.table is None or d.showing(window) == "LobbyScreen")
        texts = (each.text() for kind in (QLabel, QAbstractButton) for each in d.shown(window, kind))
        untranslated |= {text for text in texts if any(map(str.isalpha, text)) and "«" not in text}
        if d.sheet(window):
            d.sheet(window).dismiss()
        window.show_home()
    assert not untranslated


def test_a_translation_reaches_every_sentence_that_the_screens_ask_for(translated):
    sources = Path(ttr_qt.ui.__file__).parent.rglob("*.py")
    calls = (node for source in sources for node in ast.walk(ast.parse(source.read_bytes())))
    asked = [
        call.args[0].value
        for call in calls
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "tr"
        if isinstance(call.args[0], ast.Constant)
    ]
    assert "Your turn" in asked
    assert [text for text in asked if not tr(text).startswith("«")] == []


def test_a_translation_reaches_refusals_hints_gaps_and_troubles(translated):
    texts = [
        *(refusal_words(Refusal(reason, need, 0, Card.RED)) for reason in Reason for need in (1, 3)),
        *(tr(why.value) for why in Why),
        *(tr(Gap(kind, 0, 1, 2).template) for kind in GapKind),
        *(notice_words(notice(trouble, detail)) for trouble in Trouble for detail in ("", "(why)")),
        notice_words(impossible("The game is over.").notice),
    ]
    assert [text for text in texts if not text.startswith("«")] == []
    assert notice_words(notice(Trouble.BAD_HOST, "(why)")).endswith(" (why)")
