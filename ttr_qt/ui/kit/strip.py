"""A strip across the top of a screen, for news that should not stop anyone looking at the board."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button, Label, clear, read_out, row, theme
from ttr_qt.ui.kit.scale import Scale, let_type_grow

Option = tuple[str, Callable[[], object]]


class Strip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("dark", False)
        self.label = Label("", "label", wrap=True)
        self.label.setMinimumHeight(32)
        let_type_grow(self.label)
        self._buttons = row(spacing=2)
        self._shown: tuple[str, ...] = ()
        line = row()
        line.addWidget(self.label, 1)
        line.addLayout(self._buttons)
        line.setContentsMargins(18, 2, 10, 4)
        self.setLayout(line)
        Scale(self)
        self.hide()

    def announce(self, text: str, actions: Sequence[Option] = ()) -> None:
        """An empty text takes it down."""
        shown = (text, *(caption for caption, _ in actions))
        if shown == self._shown:
            return
        self._shown = shown
        self.label.setText(text)
        self.setAccessibleName(text)
        clear(self._buttons)
        for caption, action in actions:
            button = Button(caption, pixels=13, then=action)
            # Were a click to give it the keyboard, that would pass to some other button as the strip went.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._buttons.addWidget(button)
        self.setVisible(bool(text))
        if text:
            read_out(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BRASS_LIGHT)
            painter.fillRect(0, 0, 8, self.height(), theme.ALERT)
            painter.fillRect(0, self.height() - 2, self.width(), 2, theme.BRASS_DARK)
