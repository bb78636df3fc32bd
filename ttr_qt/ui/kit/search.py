"""Picking from a list by typing part of a name."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from ttr_qt.text import fold
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.labels import read_out
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.layouts import column
from ttr_qt.ui.kit.lists import PointingList

_PAGE = 10


@lru_cache(maxsize=2048)
def _words(text: str) -> tuple[str, ...]:
    spaced = "".join(" " if unicodedata.category(each)[0] in "PS" else each for each in text)
    return tuple(filter(None, map(fold, spaced.split())))


def _sought(typed: str) -> Sequence[str]:
    """Without the words that only join two names. Alone, one of those may be the start of a name."""
    joining = _words(tr("from, to, and, between"))
    return [word for word in _words(typed) if word not in joining] or _words(typed)


def answers_to(typed: str, text: str, other_names: Sequence[str] = ()) -> bool:
    """Whether each typed word is in the text, however that is spaced, or begins one of its other names.

    Those are not on show, so a match in the middle of one would look like a mistake.
    """
    names = [fold(name) for name in text.split("–")]
    others = [each for name in other_names for each in (fold(name), *_words(name))]
    return all(
        any(word in name for name in names) or any(other.startswith(word) for other in others)
        for word in _sought(typed)
    )


@dataclass(frozen=True)
class Findable:
    """`index` says what it stands for. One that is not `possible` is dimmed, but can still be picked."""

    index: int
    text: str
    detail: str = ""
    possible: bool = True
    first: bool = False
    """It comes before the others."""
    other_names: tuple[str, ...] = ()
    """By which it is found too."""


class SearchList(QWidget):
    """A field over a list. The keyboard stays in the field, and the arrows go through the list."""

    pointed_at = Signal(object)
    """An entry's index, or None."""
    picked = Signal(int)

    def __init__(self, name: str, placeholder: str, *, suggests: bool = True) -> None:
        """Unless it `suggests` the first entry, none is current until something has been typed."""
        super().__init__()
        self._suggests = suggests
        self._entries: list[Findable] = []
        self.found: list[Findable] = []
        self.field = QLineEdit(placeholderText=placeholder)
        self.field.setAccessibleName(name)
        self.field.setFont(theme.font("body", 13))
        self.list = PointingList(name)
        self.list.setWordWrap(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setSelectionMode(QListWidget.SelectionMode.SingleSelection)
        self.setLayout(column(self.field, self.list, spacing=5, margin=2))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._search)
        self.list.pointed_at.connect(lambda row: row >= 0 and self.list.setCurrentRow(row))
        self.list.currentRowChanged.connect(self._point_at)
        self.list.clicked.connect(self._pick)
        steps = {Action.UP_OR_DOWN: 1, Action.SCROLL: _PAGE}
        moves = {key: [partial(self._step, -rows), partial(self._step, rows)] for key, rows in steps.items()}
        Keys(self, {Action.CONFIRM: self._pick, **moves})
        # On a Mac, a field would keep Up and Down for its own cursor.
        Keys(self.field, moves)

    def show_entries(self, entries: Sequence[Findable]) -> None:
        self._entries = sorted(entries, key=lambda entry: _words(entry.text))
        self._search(self.field.text())

    def describe(self, entry: Findable) -> str:
        dimmed = "" if entry.possible else tr("not possible now")
        return ", ".join(filter(None, (entry.text, entry.detail, dimmed)))

    def why_nothing(self, typed: str) -> str:
        return tr("Nothing found. That city may not be on this map, or may be spelt another way.")

    def _search(self, typed: str) -> None:
        start = fold(typed)
        self.found = []
        self.list.clear()
        self.found = sorted(
            (each for each in self._entries if answers_to(typed, each.text, each.other_names)),
            key=lambda each: (
                not each.possible,
                not each.first,
                not fold(each.text).startswith(start),
                not answers_to(typed, each.text),
            ),
        )
        for each in self.found:
            item = QListWidgetItem(f"{each.text}\n    {each.detail}".rstrip(), self.list)
            item.setForeground(theme.ON_PANEL if each.possible else theme.faded(theme.ON_PANEL_SOFT, 0.7))
        self.list.setCurrentRow(0 if start or self._suggests else -1)
        if not self.found:
            nothing = QListWidgetItem(self.why_nothing(typed), self.list)
            nothing.setFlags(Qt.ItemFlag.NoItemFlags)
            nothing.setForeground(theme.ON_PANEL_SOFT)
            read_out(self, nothing.text())

    def _step(self, rows: int) -> None:
        self.list.setCurrentRow(min(max(self.list.currentRow() + rows, 0), len(self.found) - 1))

    def _point_at(self, row: int) -> None:
        entry = self.found[row] if 0 <= row < len(self.found) else None
        self.pointed_at.emit(entry and entry.index)
        if entry is not None:
            # The list's own news would not be heard, since it does not have the keyboard.
            read_out(self, self.describe(entry))

    def _pick(self) -> None:
        if 0 <= self.list.currentRow() < len(self.found):
            self.picked.emit(self.found[self.list.currentRow()].index)
