"""A question or a small page, laid over a screen without a window of its own."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import is_command
from ttr_qt.ui.kit.buttons import Button, Kind
from ttr_qt.ui.kit.labels import Label, read_out
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.layouts import column, row
from ttr_qt.ui.kit.panels import Divider, Panel, Scroller

_MARGIN = 26
_LONGEST_TEXT = 700
_MOST_LINES = 8


class Sheet(QWidget):
    """Covers its parent and keeps the keyboard until closed. It never blocks: buttons call back.

    Add to `body`, call `add_button`, then `open`. Escape closes it, unless it is `insistent`.
    """

    closed = Signal()

    def __init__(
        self, parent: QWidget, title: str, text: str = "", *, width: int = 500, insistent: bool = False
    ) -> None:
        # It loads every kind of field, and the first screen has none.
        from ttr_qt.ui.kit.magnifier import Magnifier

        super().__init__(parent)
        self.hide()
        self._covered = parent
        self._width = width
        self._insistent = insistent
        self._first: QWidget | None = None
        self._focus_before: QWidget | None = None
        self._over = False
        self._magnifier = Magnifier(self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title = Label("", "display", 27, tone="accent", wrap=True, centered=True)
        self.text = Label(pixels=16, wrap=True, centered=True)
        self.body = column(spacing=10)
        self._buttons = row(None, None)
        self._card = Panel(self, paper=True)
        self._page = column(self.title, Divider(), self.text, self.body, self._buttons, spacing=12)
        self._page.setContentsMargins(_MARGIN, _MARGIN - 6, _MARGIN, _MARGIN - 4)
        self._card.setLayout(self._page)
        self.say(title, text)

    @classmethod
    def confirm(
        cls,
        parent: QWidget,
        title: str,
        text: str,
        action: str,
        then: Callable[[], object],
        *,
        danger: bool = False,
    ) -> "Sheet":
        sheet = cls(parent, title, text)
        sheet.add_button(tr("Cancel"), kind="quiet")
        sheet.add_button(action, then, "danger" if danger else "primary")
        return sheet.open()

    @classmethod
    def tell(cls, parent: QWidget, title: str, text: str) -> "Sheet":
        if len(text) <= _LONGEST_TEXT and text.count("\n") < _MOST_LINES:
            sheet = cls(parent, title, text)
        else:
            sheet = cls(parent, title, width=860)
            scroller = Scroller(column(Label(text, wrap=True), None))
            scroller.setMinimumHeight(380)
            scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            scroller.setAccessibleName(text)
            sheet.body.addWidget(scroller)
        sheet.add_button(tr("OK"), kind="primary")
        return sheet.open()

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
        button = Button(text, kind)
        button.setMinimumWidth(max(110, button.minimumSizeHint().width()))
        if closes:
            button.clicked.connect(self.dismiss)
        if then is not None:
            button.clicked.connect(lambda: then())
        self._buttons.insertWidget(self._buttons.count() - 1, button)
        if self._first is None or kind == "primary":
            self._first = button
        return button

    def open(self, focus: QWidget | None = None) -> "Sheet":
        self._focus_before = self.window().focusWidget()
        self._covered.installEventFilter(self)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._keep_focus)
        self.show()
        self.raise_()
        self._place()
        (focus or self._first or self).setFocus()
        read_out(self)
        return self

    def dismiss(self) -> None:
        if self._over:
            return
        self._over = True
        before = self._focus_before
        if before is not None and isValid(before) and before.isVisible():
            before.setFocus()
        elif self.isAncestorOf(self.window().focusWidget() or self._covered):
            self._covered.setFocus()
        self.hide()
        self.deleteLater()
        self.closed.emit()

    @Slot(QWidget, QWidget)
    def _keep_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """The game goes on beneath, and may ask for the keyboard: it gets it once the sheet closes."""
        if self._over or new is None or not self.isVisible() or not self._covered.isAncestorOf(new):
            return
        # Children are listed in the order in which they are painted.
        sheets = [each for each in self.window().findChildren(Sheet) if each.isVisible() and not each._over]
        if sheets[-1] is self and not self.isAncestorOf(new):
            self._focus_before = new
            (old if old is not None and self.isAncestorOf(old) and old.isVisible() else self).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # The shortcuts of the screen beneath must sleep.
            event.setAccepted(not is_command(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self._insistent:
            self.dismiss()

    def focusNextPrevChild(self, forward: bool) -> bool:
        start = QApplication.focusWidget() or self
        widget: QWidget | None = start
        while widget is not None:
            widget = widget.nextInFocusChain() if forward else widget.previousInFocusChain()
            if widget is start or widget is None:
                break
            tabbable = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None
            if tabbable and self.isAncestorOf(widget) and widget.isVisible() and widget.isEnabled():
                widget.setFocus(
                    Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
                )
                break
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.faded(theme.PANEL_DARK, 0.66))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(theme.PANEL_DARK, 0.16))
            for spread in (3, 7, 12):
                shadow = QRectF(self._card.geometry()).adjusted(-spread, 5 - spread, spread, 5 + spread)
                painter.drawRoundedRect(shadow, 8 + spread, 8 + spread)

    def _place(self) -> None:
        self.setGeometry(self._covered.rect())
        self._magnifier.follow_window()
        wanted = round(self._width * self._magnifier.unit)
        width = min(max(wanted, self._page.minimumSize().width()), self.width() - 24)
        height = min(self._page.totalHeightForWidth(width), self.height() - 24)
        self._card.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)
        self.update()
