"""What lies over a screen without a window of its own."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.buttons import Button, Kind
from ttr_qt.ui.kit.drawing import grown, paint_page, plate
from ttr_qt.ui.kit.labels import Label, read_out
from ttr_qt.ui.kit.layouts import column, row
from ttr_qt.ui.kit.scale import scale_of

_SHADOW = 6


class Overlay(QWidget):
    """A title, a few words, a `body` and buttons. It never blocks: buttons call back."""

    closed = Signal()

    def __init__(self, parent: QWidget, title: str, text: str, type_sizes: tuple[int, int]) -> None:
        super().__init__(parent)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title = Label("", "display", type_sizes[0], tone="accent", wrap=True, centered=True, parent=self)
        self.text = Label(pixels=type_sizes[1], wrap=True, centered=True, parent=self)
        self.body = column(spacing=10)
        self._buttons = row()
        self._covered = parent
        self._default: Button | None = None
        self._focus_before: QWidget | None = None
        self._over = False
        self.say(title, text)

    def say(self, title: str, text: str) -> None:
        """A screen reader hears of a change, though the keyboard stays where it is."""
        changed = (title, text) != (self.title.text(), self.text.text())
        self.title.setText(title)
        self.text.setText(text)
        self.text.setVisible(bool(text))
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        if changed and self.isVisible():
            read_out(self)

    def add_button(
        self,
        text: str,
        then: Callable[[], object] | None = None,
        kind: Kind = "normal",
        *,
        closes: bool = True,
    ) -> Button:
        button = Button(text, kind, pixels=min(15, self.text.font().pixelSize() + 1))
        button.setMinimumWidth(max(110, button.minimumSizeHint().width()))
        if closes:
            button.clicked.connect(self.dismiss)
        if then is not None:
            button.clicked.connect(lambda: then())
        self._buttons.addWidget(button)
        if self._default is None or kind == "primary":
            self._default = button
        return button

    def dismiss(self) -> None:
        if self._over:
            return
        self._over = True
        # Left to itself, Qt would pass the keyboard to whatever comes next, which may be a text field.
        before, focus = self._focus_before, self.window().focusWidget()
        if before is not None and isValid(before) and before.isVisible():
            before.setFocus()
        elif focus is not None and (focus is self or self.isAncestorOf(focus)):
            self._covered.setFocus()
        self.hide()
        self.deleteLater()
        self.closed.emit()


class Popup(Overlay):
    """A small page of paper, or a `dark` one. Its owner places it, and all round it stays usable."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str = "",
        *,
        dark: bool = False,
        text_size: int = 13,
        title_size: int = 20,
    ) -> None:
        super().__init__(parent, title, text, (18 if dark else title_size, text_size))
        self.breadth = 330.0
        self._dark = dark
        self.setProperty("dark", dark)
        self.body.setSpacing(3)
        self._buttons.setSpacing(0)
        page = column(self.title, self.text, spacing=2 if dark else 4, margin=4 if dark else _SHADOW + 11)
        page.addLayout(self.body, 1)
        page.addLayout(self._buttons)
        self.setLayout(page)

    def answer_with(
        self, action: str, yes: Callable[[], object], no: Callable[[], object] | None = None
    ) -> None:
        """Enter presses a button that says `action`. Escape is `no`."""
        self.yes = self.add_button(action, yes, "primary", closes=False)
        Keys(self, {Action.CONFIRM: self.yes.click} | ({Action.CANCEL: no} if no else {}))

    def fit(self) -> None:
        """Takes the height that it needs at its `breadth`."""
        scale = scale_of(self)
        scale.apply(self)
        for layout in reversed(self.findChildren(QLayout)):
            # Parts that have not yet been shown tell no layout of a new size.
            layout.invalidate()
            layout.activate()
        width = scale.pixels(self.breadth)
        self.resize(width, self.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with scale_of(self).painting(self) as (painter, rect):
            if self._dark:
                plate(painter, grown(rect, -0.75), theme.PANEL_DARK, theme.BRASS, radius=7, line=1.5)
            else:
                paint_page(painter, grown(rect, -_SHADOW))
