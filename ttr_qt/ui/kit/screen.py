"""The ground of a screen that fills the window."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button, theme
from ttr_qt.ui.kit.buttons import Kind
from ttr_qt.ui.kit.drawing import text_width
from ttr_qt.ui.kit.scale import Scale

GAP = 10
BUTTON_HEIGHT = 42

_Widget = TypeVar("_Widget", bound=QWidget)


class Screen(QWidget):
    """Subclasses `arrange` their parts in a space of at least 1280 by 660 points."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.scale = Scale(self, own_size=True)
        self._type_sizes: dict[QWidget, tuple[theme.Role, int]] = {}
        self.setAccessibleName(name)
        self.setProperty("dark", True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def adopt(self, widget: _Widget, role: theme.Role = "body", size: int = 15) -> _Widget:
        """Makes an ordinary widget a part of this page, with type that grows too."""
        widget.setParent(self)
        widget.setFont(theme.font(role, size))
        self._type_sizes[widget] = role, size
        return widget

    def button(self, text: str, then: Callable[[], object], kind: Kind = "normal", size: int = 15) -> Button:
        button = self.adopt(Button(text, kind), "label", size)
        button.clicked.connect(lambda: then())
        return button

    def line_up(self, buttons: Sequence[Button], x: float, y: float, *, leftward: bool = False) -> float:
        """Sets the buttons in a row that starts at `x`, or ends there. Returns its other end."""
        for button in reversed(buttons) if leftward else buttons:
            width = text_width(button.text(), *self._type_sizes[button]) + 40
            self.scale.place(button, x - width if leftward else x, y, width, BUTTON_HEIGHT)
            x += -(width + 4) if leftward else width + 4
        return x

    def rearrange(self) -> None:
        self.arrange(self.width() / self.scale.unit, self.height() / self.scale.unit)

    def arrange(self, width: float, height: float) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        glow = QRadialGradient(QPointF(self.width() / 2, 0), self.width() * 0.75)
        glow.setColorAt(0, theme.PANEL)
        glow.setColorAt(1, theme.PANEL_DARK)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), glow)
