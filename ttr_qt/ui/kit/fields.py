"""Things to type in and choose from."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QCompleter, QGridLayout, QLayout, QLineEdit, QWidget

from ttr_qt.ui.kit import Label
from ttr_qt.ui.kit.language import tr

_ADDRESS_LIMIT = 300


class Choice(QComboBox):
    """A list of texts, each standing for a value."""

    def __init__(self, name: str, choices: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # On Linux and macOS, Qt gives screen readers the chosen text in place of the name.
        self.setAccessibleDescription(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(12)
        for text, value in choices:
            self.addItem(text, value)

    def select(self, value: object, otherwise: str = "") -> None:
        """A value that is not listed is added, under the text `otherwise`."""
        values = [self.itemData(index) for index in range(self.count())]
        if value not in values:
            self.addItem(otherwise or str(value), value)
            values.append(value)
        self.setCurrentIndex(values.index(value))

    def when_chosen(self, then: Callable[[Any], object]) -> None:
        """By the player, and not by `select`."""
        self.activated.connect(lambda index: then(self.itemData(index)))


class TypedChoice(Choice):
    """A field to type in, with a list of likely texts."""

    def __init__(self, name: str, limit: int, likely: Iterable[str]) -> None:
        super().__init__(name, [(text, text) for text in likely])
        self.field = text_field(name, limit)
        self.setLineEdit(self.field)
        self.field.setStyleSheet("border: none; padding: 0; min-height: 0")
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCurrentIndex(-1)
        # It would turn a new Ann into the Anna that it knows.
        self.setCompleter(QCompleter(self))


def text_field(name: str, limit: int, text: str = "", placeholder: str = "") -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setMaxLength(limit)
    field.setPlaceholderText(placeholder)
    return field


def address_field(text: str = "") -> QLineEdit:
    return text_field(tr("Address"), _ADDRESS_LIMIT, text, "192.168.1.20:40123")


def form(*rows: tuple[str, QWidget | QLayout], spacing: int = 8) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(spacing)
    grid.setHorizontalSpacing(14)
    grid.setColumnStretch(1, 1)
    for line, (caption, field) in enumerate(rows):
        grid.addWidget(Label(caption, "label"), line, 0)
        if isinstance(field, QLayout):
            grid.addLayout(field, line, 1)
        else:
            grid.addWidget(field, line, 1)
    return grid


def show_line(grid: QGridLayout, line: int, shown: bool) -> None:
    """Of a `form`: a field with its caption."""
    for place in (0, 1):
        if (item := grid.itemAtPosition(line, place)) and (part := item.widget()):
            part.setVisible(shown)


def steady_icon(picture: QPixmap) -> QIcon:
    """For a `Choice`. Qt would gray it in a list that is disabled, and tint it in the chosen row."""
    icon = QIcon(picture)
    for mode in (QIcon.Mode.Disabled, QIcon.Mode.Selected):
        icon.addPixmap(picture, mode)
    return icon
