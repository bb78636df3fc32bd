"""Words that appear over the board and need no answer."""

from typing import Literal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Label, column, theme
from ttr_qt.ui.kit.drawing import grown, plate, text_width
from ttr_qt.ui.kit.scale import let_type_grow, scale_of

Topic = Literal["advice", "hint", "refusal", "plan", "secret", "stand-in", "news", "warning", "nudge"]
PRIVATE: tuple[Topic, ...] = ("advice", "hint", "refusal", "plan", "secret", "stand-in")
"""These are for one player. The rest are about what everyone has seen."""
_GROUNDS = {
    "advice": theme.PAPER_LIGHT,
    "hint": theme.PAPER_LIGHT,
    "secret": theme.GOOD,
    "stand-in": theme.PANEL,
    "news": theme.PANEL,
}
_PAD = 12


class Note(QWidget):
    """A title and a sentence on a plaque. Clicks pass through it, but close the long news of a stand-in."""

    def __init__(self, parent: QWidget, type_size: int, widest: float) -> None:
        super().__init__(parent)
        self._type_size, self._widest = type_size, widest
        self.topic: Topic = "advice"
        self._title = Label("", "label", type_size, wrap=True, centered=True)
        self._text = Label("", "body", type_size - 1, wrap=True, centered=True)
        for label in (self._title, self._text):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        lines = column(self._title, self._text, spacing=0)
        lines.setContentsMargins(_PAD - 2, 8, _PAD - 2, 8)
        self.setLayout(lines)
        let_type_grow(self)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.withdraw)
        self.hide()

    def say(self, title: str, text: str = "", topic: Topic = "advice", lasting: int | None = None) -> None:
        """With no `lasting`, in milliseconds, it stays until it is withdrawn."""
        self.topic = topic
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, topic != "stand-in")
        for label, words in ((self._title, title), (self._text, text)):
            label.setText(words)
            label.setVisible(bool(words))
            label.set_tone(theme.ink_on(_GROUNDS.get(topic, theme.ALERT)))
        self.setAccessibleName(f"{title}. {text}" if text else title)
        self.fit()
        self.show()
        self.raise_()
        self._expiry.stop()
        if lasting is not None:
            self._expiry.start(lasting)

    def withdraw(self, *topics: Topic) -> None:
        """Given topics, only if it is about one of them."""
        if self.topic in topics or not topics:
            self.setAccessibleName("")
            self.hide()

    def fit(self, share: float = 1) -> None:
        """Within this share of its greatest width."""
        widths = [text_width(line, "body", self._type_size - 1) for line in self._text.text().splitlines()]
        wanted = 1.04 * max([text_width(self._title.text(), "label", self._type_size), *widths])
        width = scale_of(self).pixels(min(self._widest * share, wanted) + 2 * _PAD)
        self.resize(width, self.heightForWidth(width))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.withdraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = _GROUNDS.get(self.topic, theme.ALERT)
        with scale_of(self).painting(self) as (painter, rect):
            plate(painter, rect.adjusted(1, 3, -1, 0), theme.faded(theme.INK, 0.3), radius=8)
            edge = theme.BRASS_DARK if ground == theme.PAPER_LIGHT else theme.BRASS_LIGHT
            plate(painter, grown(rect, -2), ground, edge, radius=7, line=1.3)
