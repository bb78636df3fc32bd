"""Picking a city or a route by typing part of its name."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from ttr_qt.ui.kit import Button, read_out, theme
from ttr_qt.ui.kit.drawing import CENTER, Ruler, grown, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.pressable import ENTER
from ttr_qt.ui.table.lists import PointingList

# Letters that are not a plain letter with an accent, as people type them without the right keyboard.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "–": " ", "-": " "}
)


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True)
class Entry:
    """`index` is a city or a route. An entry that is not `possible` is dimmed, and says why when picked."""

    index: int
    text: str
    detail: str = ""
    possible: bool = True


class Finder(QWidget):
    pointed_at = Signal(int)
    """An entry's index, or -1."""
    picked = Signal(int)
    cancelled = Signal()

    def __init__(self, ruler: Ruler, parent: QWidget, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(parent)
        self._ruler = ruler
        self._title = title
        self._entries = sorted(entries, key=lambda entry: (not entry.possible, _folded(entry.text)))
        self.found: list[Entry] = []
        self.setProperty("dark", True)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.entry = QLineEdit(self, placeholderText=tr("Type a city"))
        self.entry.setAccessibleName(title)
        self.list = PointingList(title, self)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setSelectionMode(QListWidget.SelectionMode.SingleSelection)
        chosen = f"background: {theme.BRASS_LIGHT.name()}; color: {theme.INK.name()};"
        self.list.setStyleSheet(f"{self.list.styleSheet()} QListWidget::item:selected {{ {chosen} }}")
        self.close_button = Button(tr("Close"), "quiet", parent=self)
        self.setFocusProxy(self.entry)
        self.entry.textChanged.connect(self.search)
        self.list.pointed_at.connect(self._hovered)
        self.list.currentRowChanged.connect(self._point_at)
        self.list.clicked.connect(self._pick)
        self.close_button.clicked.connect(self.cancelled)

    def search(self, typed: str = "") -> None:
        words = _folded(typed).split()
        self.list.clear()
        self.found = [each for each in self._entries if all(word in _folded(each.text) for word in words)]
        self.found.sort(
            key=lambda each: (not each.possible, not _folded(each.text).startswith(_folded(typed)))
        )
        for each in self.found:
            item = QListWidgetItem(f"{each.text}\n    {each.detail}".rstrip(), self.list)
            item.setForeground(theme.ON_PANEL if each.possible else theme.faded(theme.ON_PANEL_SOFT, 0.7))
        self.list.setCurrentRow(0)
        if not self.found:
            nothing = QListWidgetItem(tr("Nothing found. Use the letters that the map does."), self.list)
            nothing.setFlags(Qt.ItemFlag.NoItemFlags)
            nothing.setForeground(theme.ON_PANEL_SOFT)
            read_out(self, nothing.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._pick()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            self.list.keyPressEvent(event)
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self._ruler.measure(self.rect())
        self.entry.setFont(self._ruler.font("body", 13))
        self.list.setFont(self._ruler.font("body", 11 if any(each.detail for each in self._entries) else 13))
        self.close_button.setFont(self._ruler.font("label", 13))
        self._ruler.place(self.entry, 6, 32, room.width() - 12, 32)
        self._ruler.place(self.list, 6, 69, room.width() - 12, room.height() - 108)
        self._ruler.place(self.close_button, 4, room.height() - 37, room.width() - 8, 33)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self._ruler.painting(self) as (painter, rect):
            plate(painter, grown(rect, -0.75), theme.PANEL_DARK, theme.BRASS, radius=7, line=1.5)
            rect.setHeight(32)
            write(painter, rect.adjusted(6, 2, -6, 0), self._title, "display", 18, theme.BRASS_LIGHT, CENTER)

    def _hovered(self, row: int) -> None:
        if row >= 0:
            self.list.setCurrentRow(row)

    def _point_at(self, row: int) -> None:
        entry = self.found[row] if 0 <= row < len(self.found) else None
        self.pointed_at.emit(-1 if entry is None else entry.index)
        if entry is not None:
            # The keyboard stays in the field, so the list's own news would not be heard.
            dimmed = "" if entry.possible else tr("not possible now")
            read_out(self, ", ".join(filter(None, (entry.text, entry.detail, dimmed))))

    def _pick(self) -> None:
        if 0 <= self.list.currentRow() < len(self.found):
            self.picked.emit(self.found[self.list.currentRow()].index)
