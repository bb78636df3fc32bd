"""A question or a page that covers a screen until it is answered."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Keys, works_everywhere
from ttr_qt.ui.kit.labels import Label, read_out
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.layouts import Part, column, row
from ttr_qt.ui.kit.overlay import Overlay
from ttr_qt.ui.kit.panels import Divider, Panel, Scroller
from ttr_qt.ui.kit.scale import Scale
from ttr_qt.ui.kit.text_size import growth

_MARGIN = 26
_LONGEST_TEXT = 700
_MOST_LINES = 8


class Sheet(Overlay):
    """Covers its parent and keeps the keyboard until closed.

    Add to `body`, call `add_button`, then `open`. Escape closes it, unless it is `insistent`.
    """

    def __init__(
        self, parent: QWidget, title: str, text: str = "", *, width: int = 500, insistent: bool = False
    ) -> None:
        super().__init__(parent, title, text, (27, 16))
        self._width = width
        self._scale = Scale(self)
        self._card = Panel(self, paper=True)
        buttons = row(None, self._buttons, None)
        self._page = column(self.title, Divider(), self.text, self.body, buttons, spacing=12)
        self._page.setContentsMargins(_MARGIN, _MARGIN - 6, _MARGIN, _MARGIN - 4)
        self._card.setLayout(self._page)
        if not insistent:
            Keys(self, {Action.CANCEL: self.dismiss})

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
            sheet.add_scrolling(Label(text, wrap=True), text, height=380)
        sheet.add_button(tr("OK"), kind="primary")
        return sheet.open()

    def add_scrolling(self, content: Part, words: str, *, height: int) -> Scroller:
        """For a text that may be too long for the sheet. A screen reader gets the `words`."""
        scroller = Scroller(column(content, None))
        scroller.setMinimumHeight(height)
        scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroller.setAccessibleName(words)
        self.body.addWidget(scroller)
        return scroller

    def open(self, focus: QWidget | None = None) -> "Sheet":
        self._focus_before = self.window().focusWidget()
        self._covered.installEventFilter(self)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._keep_focus)
        self.show()
        self.raise_()
        self._place()
        (focus or self._default or self).setFocus()
        read_out(self)
        return self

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
            event.setAccepted(not works_everywhere(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the screen beneath."""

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

    def _room(self) -> QSize:
        wanted = max(self._scale.pixels(self._width * growth(self._share)), self._page.minimumSize().width())
        return QSize(min(wanted, self.width() - 24), self.height() - 24)

    def _place(self) -> None:
        self.setGeometry(self._covered.rect())
        self._scale.fit()
        self._give_way(self.size(), lambda: self._holds(self._card, self._room()))
        width = self._room().width()
        height = min(self._page.totalHeightForWidth(width), self._room().height())
        self._card.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)
        self.update()
