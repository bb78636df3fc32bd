"""Words that appear over the board and need no answer."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import Ruler, grown, plate, text_height, text_width, write_wrapped

Mood = Literal["plain", "alert", "good", "news", "warning"]
_GROUNDS = {
    "plain": theme.PAPER_LIGHT,
    "alert": theme.ALERT,
    "good": theme.GOOD,
    "news": theme.PANEL,
    "warning": theme.ALERT,
}
_PAD = 12


class Note(QWidget):
    """A title and a sentence on a small plaque. Clicks pass through it."""

    def __init__(self, ruler: Ruler, parent: QWidget, size: int, widest: float) -> None:
        super().__init__(parent)
        self._ruler = ruler
        self._size = size
        self._widest = widest
        self.mood: Mood = "plain"
        self.title = ""
        self.text = ""
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.dismiss)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def private(self) -> bool:
        """Good news, advice and refusals are for one player; the rest is about what everyone has seen."""
        return self.mood not in ("news", "warning")

    def say(self, title: str, text: str = "", mood: Mood = "plain", lasting: int | None = None) -> None:
        """With no `lasting`, in milliseconds, it stays until dismissed."""
        self.title, self.text, self.mood = title, text, mood
        self.setAccessibleName(f"{title}. {text}" if text else title)
        self.arrange()
        self.show()
        self.raise_()
        self._expiry.stop()
        if lasting is not None:
            self._expiry.start(lasting)

    def dismiss(self) -> None:
        self.title = self.text = ""
        self.setAccessibleName("")
        self.hide()

    def arrange(self) -> None:
        lines = [text_width(line, "body", self._size - 1) for line in self.text.splitlines()]
        width = min(self._widest, max([text_width(self.title, "label", self._size), *lines]) + 4)
        height = self._title_height(width) + text_height(self.text, "body", self._size - 1, width)
        self.resize(self._ruler.pixels(width + 2 * _PAD), self._ruler.pixels(height + 16))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = _GROUNDS[self.mood]
        ink = theme.ink_on(ground)
        with self._ruler.painting(self) as (painter, rect):
            plate(painter, rect.adjusted(1, 3, -1, 0), theme.faded(theme.INK, 0.3), radius=8)
            edge = theme.BRASS_DARK if self.mood == "plain" else theme.BRASS_LIGHT
            plate(painter, grown(rect, -2), ground, edge, radius=7, line=1.3)
            room = rect.adjusted(_PAD - 1, 8, 1 - _PAD, -8)
            title = QRectF(room.left(), room.top(), room.width(), self._title_height(room.width()))
            write_wrapped(painter, title, self.title, "label", self._size, ink)
            write_wrapped(
                painter, room.adjusted(0, title.height(), 0, 0), self.text, "body", self._size - 1, ink
            )

    def _title_height(self, width: float) -> float:
        return text_height(self.title, "label", self._size, width)
