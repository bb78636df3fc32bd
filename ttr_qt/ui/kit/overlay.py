"""What lies over a screen without a window of its own."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.buttons import Button, Kind
from ttr_qt.ui.kit.drawing import grown, paint_page, plate
from ttr_qt.ui.kit.labels import Label, read_out
from ttr_qt.ui.kit.layouts import column, row
from ttr_qt.ui.kit.panels import Scroller
from ttr_qt.ui.kit.scale import let_type_grow, scale_of
from ttr_qt.ui.kit.text_size import PICTURES, growth

_SHADOW = 6
_GIVING_WAY = 0.125
_MOST_OF_PARENT = 0.8
"""A popup that is free to grow stays within this much of its parent's height."""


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
        self._share = 1.0
        self._fitted_for: object = None
        let_type_grow(self)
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

    def _give_way(self, room: object, fits: Callable[[], bool]) -> None:
        """Sets the largest type, up to the player's text size, that `fits`. New words or room begin anew."""
        if growth() == 1:
            return
        if (fitted_for := (room, growth(), self.title.text(), self.text.text())) != self._fitted_for:
            self._fitted_for = fitted_for
            self._take_share(1)
        while self._share and not fits():
            self._take_share(self._share - _GIVING_WAY)

    def _take_share(self, share: float) -> None:
        self._share = share
        let_type_grow(self, share)
        self._measure()
        for scroller in self.findChildren(Scroller):
            scroller.updateGeometry()

    def _measure(self) -> None:
        scale_of(self).apply(self)
        for layout in reversed(self.findChildren(QLayout)):
            # Parts that have not yet been shown tell no layout of a new size.
            layout.invalidate()
            layout.activate()

    def _holds(self, page: QWidget, size: QSize) -> bool:
        """Whether all of it fits that size, with no word of the title or the text broken."""
        layout = page.layout()
        assert layout is not None
        line = size.width() - 2 * layout.contentsMargins().left()
        whole_words = all(
            label.fontMetrics().horizontalAdvance(word) <= line
            for label in (self.title, self.text)
            for word in label.text().split()
        )
        least = layout.minimumSize()
        height = max(least.height(), layout.minimumHeightForWidth(size.width()))
        return whole_words and least.width() <= size.width() and height <= size.height()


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

    def fit(self, within: tuple[float, float] | None = None) -> None:
        """Takes the height that it needs at its `breadth`, which larger text widens a little.

        `within` is the breadth and the most height, in points, of a place that cannot be widened.
        """

        def room() -> QSize:
            if within is not None:
                return QSize(*map(scale.pixels, within))
            height = round(self._covered.height() * _MOST_OF_PARENT)
            return QSize(scale.pixels(self.breadth * growth(self._share * PICTURES)), height)

        scale = scale_of(self)
        self._measure()
        self._give_way((within, self._covered.size()), lambda: self._holds(self, room()))
        self.resize(room().width(), self.heightForWidth(room().width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with scale_of(self).painting(self) as (painter, rect):
            if self._dark:
                plate(painter, grown(rect, -0.75), theme.PANEL_DARK, theme.BRASS, radius=7, line=1.5)
            else:
                paint_page(painter, grown(rect, -_SHADOW))
