"""Small controls for the editor's dark side panel."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from ttr_qt.engine import COLORS, Card
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.board.spaces import space
from ttr_qt.ui.kit import Button, Label, plain_tooltip, row, theme
from ttr_qt.ui.kit.actions import Deed
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.layouts import column
from ttr_qt.ui.kit.scale import let_type_grow


def advice(text: str) -> Label:
    label = Label(text, pixels=14, tone="soft", wrap=True)
    let_type_grow(label)
    return label


def command(text: str, deed: Deed, tip: str = "") -> Button:
    button = Button(text, pixels=14, then=deed)
    button.setToolTip(plain_tooltip(tip))
    return button


class Number(QSpinBox):
    """It tells only of what the player did."""

    def __init__(self, name: str, least: int, most: int, then: Callable[[int], object]) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setKeyboardTracking(False)
        self.setAccessibleName(name)
        self.setFont(theme.font("body", 14))
        self.valueChanged.connect(then)

    def put(self, value: int, most: int | None = None) -> None:
        self.blockSignals(True)
        self.setMaximum(self.maximum() if most is None else most)
        self.setValue(value)
        self.blockSignals(False)


class UndoForTheMap(QObject):
    """Keeps the fields in `page` from taking Undo and Redo, unless they hold words that are being typed."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        for field in *page.findChildren(QLineEdit), *page.findChildren(QSpinBox):
            field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        typing = isinstance(watched, QLineEdit) and watched.text() and watched.isModified()
        return not typing and any(
            map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
        )


class StrayLetters(QObject):
    """Sends the letters that are typed at `widget` to a field that is on show, `unless` they are commands."""

    def __init__(self, widget: QWidget, field: QLineEdit, unless: Callable[[], bool] = bool) -> None:
        super().__init__(widget)
        self._field, self._unless = field, unless
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        letter = event.text().isalpha() and event.modifiers() != Qt.KeyboardModifier.ControlModifier
        if not letter or not self._field.isVisible() or self._unless():
            return False
        self._field.setFocus()
        self._field.keyPressEvent(event)
        return True


def tell_of_limits(page: QWidget, say: Callable[[str], object]) -> None:
    """Whenever one of its fields for words is too full to take more."""
    for field in page.findChildren(QLineEdit):
        if not isinstance(field.parent(), QSpinBox):
            words = tr("There is room for only %n [letter|letters] here.", n=field.maxLength())
            field.inputRejected.connect(lambda words=words: say(words))


class _Swatch(Button):
    def __init__(self, color: Card | None) -> None:
        super().__init__("", "quiet", pixels=12)
        self._color = color
        self.setCheckable(True)
        self.setAccessibleName(color_name(color).capitalize())
        self.setToolTip(plain_tooltip(self.accessibleName()))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().height() * 3 // 2, super().sizeHint().height())

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        figure = space(self._color, tunnel=False, ferry=False, locomotive=False)
        figure.paint_in(painter, face.adjusted(4, 2, -4, -2))


class Swatches(QWidget):
    """The colours that a route can have, as the board prints them."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._buttons = {color: _Swatch(color) for color in (*COLORS, None)}
        for color, button in self._buttons.items():
            button.clicked.connect(lambda _=False, color=color: self._choose(color))
        buttons = list(self._buttons.values())
        self.setLayout(column(row(*buttons[:5], spacing=0), row(*buttons[5:], spacing=0), spacing=0))

    def select(self, color: Card | None) -> None:
        for each, button in self._buttons.items():
            button.setChecked(each == color)

    def _choose(self, color: Card | None) -> None:
        self.select(color)
        self.chosen.emit(color)
