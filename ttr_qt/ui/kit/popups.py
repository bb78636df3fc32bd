"""Small pages that lie on the board while something is being decided. The board stays usable around them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button, theme
from ttr_qt.ui.kit.drawing import CENTER, Ruler, grown, paint_page, text_height, write, write_wrapped
from ttr_qt.ui.kit.pressable import ENTER

SHADOW = 6
_BUTTON = 38


class Popup(QWidget):
    """A title, a few words, whatever a subclass adds, and up to two buttons. Enter is yes and Escape no."""

    accepted = Signal()
    rejected = Signal()
    reshaped = Signal()
    text_size = 13
    margin = SHADOW + 14
    docked = False
    """Whether it keeps to a column, and off the board."""

    def __init__(
        self, ruler: Ruler, parent: QWidget, title: str, text: str, yes: str, no: str, *, width: float = 330
    ) -> None:
        super().__init__(parent)
        self.ruler = ruler
        self.title = title
        self.text = text
        self.breadth = width
        self.beside: tuple[int, ...] = ()
        """The cities that it should lie near, and not cover. With none, it lies in the middle."""
        self._body = QRectF()
        self.setProperty("dark", False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.no = Button(no, "quiet", parent=self)
        self.yes = Button(yes, "primary", parent=self)
        self.yes.clicked.connect(self.accepted)
        self.no.clicked.connect(self.rejected)

    def arrange(self) -> None:
        """Lay the page out and size it, for the present scale."""
        width = self.breadth - 2 * self.margin
        top = self.margin + 24 + text_height(self.text, "body", self.text_size, width) + 6
        self._body = QRectF(self.margin, top, width, 0)
        self._body.setHeight(self.arrange_body(self._body))
        buttons = [button for button in (self.no, self.yes) if button.text()]
        for button in (self.no, self.yes):
            button.setVisible(button in buttons)
            button.setFont(self.ruler.font("label", 14))
        left, bottom = float(self.margin), self._body.bottom() + 4
        for button, share in zip(buttons, (0.42, 0.58) if len(buttons) == 2 else (1,), strict=False):
            self.ruler.place(button, left, bottom, width * share, _BUTTON)
            left += width * share
        height = bottom + (_BUTTON if buttons else 0) + self.margin - 4
        self.resize(self.ruler.pixels(self.breadth), self.ruler.pixels(height))
        self.update()

    def arrange_body(self, room: QRectF) -> float:
        """Place any children from the top of `room`, and return the height used."""
        return 0

    def paint_body(self, painter: QPainter, room: QRectF) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            if self.yes.text() and not event.isAutoRepeat():
                self.yes.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.rejected.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.ruler.painting(self) as (painter, rect):
            paint_page(painter, grown(rect, -SHADOW))
            line = QRectF(self.margin, self.margin - 4, self._body.width(), 26)
            write(painter, line, self.title, "display", 20, theme.PANEL_LIGHT, CENTER)
            words = QRectF(
                self.margin, self.margin + 24, self._body.width(), self._body.top() - self.margin - 28
            )
            write_wrapped(painter, words, self.text, "body", self.text_size, theme.INK)
            self.paint_body(painter, self._body)


class TablePopup(Popup):
    """Two columns of words: a term, and what it means."""

    _PITCH = 21

    def __init__(
        self,
        ruler: Ruler,
        parent: QWidget,
        title: str,
        text: str,
        rows: Sequence[tuple[str, str]],
        close: str,
    ) -> None:
        super().__init__(ruler, parent, title, text, close, "", width=500)
        self._rows = rows
        self.setAccessibleDescription(" ".join([text, *(f"{term}: {meaning}." for term, meaning in rows)]))

    def arrange_body(self, room: QRectF) -> float:
        return len(self._rows) * self._PITCH + 4

    def paint_body(self, painter: QPainter, room: QRectF) -> None:
        for row, (term, meaning) in enumerate(self._rows):
            line = QRectF(room.left(), room.top() + row * self._PITCH, room.width(), self._PITCH)
            if row % 2 == 0:
                painter.fillRect(line, theme.faded(theme.PAPER_DARK, 0.45))
            write(
                painter, QRectF(line.left() + 8, line.top(), 124, line.height()), term, "label", 13, theme.INK
            )
            write(painter, line.adjusted(140, 0, -4, 0), meaning, "body", 13, theme.INK)
