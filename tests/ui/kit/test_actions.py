import re
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QWidget

from ttr_qt.ui.kit import Button, column
from ttr_qt.ui.kit.actions import Action, Keys


def test_a_key_goes_to_the_focus_then_to_the_nearest_that_wants_it_and_only_some_repeat(qtbot):
    qtbot.addWidget(outer := QWidget())
    inner, button, field, done = QWidget(), Button("Press"), QLineEdit(), []
    inner.setLayout(column(button, field))
    outer.setLayout(column(inner))
    button.clicked.connect(lambda: done.append("button"))
    Keys(inner, {Action.TICK_TICKET: [lambda: done.append("tick")]})
    deeds = {Action.SKIP: "skip", Action.DRAW_CARD: "draw", Action.TAKE_CARD: "take", Action.ZOOM: "zoom"}
    Keys(outer, {action: lambda word=word: done.append(word) for action, word in deeds.items()})
    QTest.keyClicks(button, " 12d")
    QTest.keyClicks(field, " 12d")
    QTest.keyClick(button, "d", Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(button, "2", Qt.KeyboardModifier.KeypadModifier)
    assert (done, field.text()) == (["button", "tick", "take", "draw", "take"], " 12d")
    for key in (Qt.Key.Key_D, Qt.Key.Key_Plus):
        QTest.simulateEvent(button, True, key, Qt.KeyboardModifier.NoModifier, "", True)
    assert done[5:] == ["zoom"]


def test_the_manual_lists_every_key_that_the_keys_page_does():
    manual = (Path(__file__).parents[3] / "docs" / "controls.md").read_text(encoding="utf-8")
    listed = {word for keys in re.findall(r"^\| (.+?) \|", manual, re.MULTILINE) for word in keys.split()}
    keys = {action.keys[action is Action.CONFIRM].toString() for action in Action if action.help}
    assert keys - listed <= {"Left", "Ctrl+?"} and "Arrows" in listed
