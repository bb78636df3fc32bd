import subprocess
from pathlib import Path
from xml.etree import ElementTree

import PySide6
from PySide6.QtCore import QTranslator

import ttr_qt.ui.game

QT_TOOLS = Path(PySide6.__file__).parent


def test_a_translation_made_with_qts_tools_reaches_the_screen(qapp, staged, tmp_path):
    source, files = tmp_path / "game.ts", Path(ttr_qt.ui.game.__file__).parent.glob("*.py")
    subprocess.run([QT_TOOLS / "lupdate", "-silent", *files, "-ts", source], check=True)
    tree = ElementTree.parse(source)
    for message in tree.iter("message"):
        message.find("translation").attrib.clear()
        message.find("translation").text = "«" + message.findtext("source")
    tree.write(source, encoding="utf-8")
    subprocess.run([QT_TOOLS / "lrelease", "-silent", source], check=True)
    translator = QTranslator()
    assert translator.load(str(source.with_suffix(".qm")))
    qapp.installTranslator(translator)
    try:
        desk = staged().desk
    finally:
        qapp.removeTranslator(translator)
    texts = (
        desk.banner.whose,
        desk.banner.what,
        desk.banner.menu.text(),
        desk.log.lines[0].text,
        desk.log.title,
    )
    assert all(text.startswith("«") for text in texts)
