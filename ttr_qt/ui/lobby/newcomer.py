"""Asking the name of someone who sits down at this computer."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ttr_qt.table.room import NAME_LIMIT
from ttr_qt.text import plain
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.language import tr


def ask_newcomer(parent: QWidget, words: str, then: Callable[[str], object]) -> None:
    sheet = Sheet(parent, tr("Who is sitting down?"), words)
    field = text_field(tr("Their name"), NAME_LIMIT, placeholder=tr("Their name"))
    sheet.body.addWidget(field)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sit = sheet.add_button(tr("Sit down"), lambda: then(plain(field.text(), NAME_LIMIT)), "primary")
    sit.setEnabled(False)
    field.textChanged.connect(lambda text: sit.setEnabled(bool(plain(text, NAME_LIMIT))))
    field.returnPressed.connect(sit.click)
    sheet.open(field)
