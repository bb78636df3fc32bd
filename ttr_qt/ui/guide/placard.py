"""The strip on which the coach speaks."""

from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.guide.lessons import Lesson
from ttr_qt.ui.kit import Label, column, read_out, row
from ttr_qt.ui.kit.drawing import grown, paint_page
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import let_type_grow, scale_of
from ttr_qt.ui.kit.two_lines import TwoLines

HEIGHT = 92
_SHARE_OF_GROWTH = 0.4
"""Its type is large to begin with."""


class Placard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("dark", False)
        self.setAccessibleName(tr("Coach"))
        self.lesson = Lesson("", "")
        self._title = TwoLines("", "display", 22, tone="accent", centered=True)
        self._title.setMinimumWidth(110)
        self._idea = Label(pixels=18, wrap=True)
        self._order = Label("", "label", 21, tone="good", elide=True)
        self.line = row(self._title, spacing=12)
        self.line.addLayout(column(None, self._idea, self._order, None, spacing=0), 1)
        self.line.setContentsMargins(16, 8, 14, 8)
        self.setLayout(self.line)
        let_type_grow(self, _SHARE_OF_GROWTH)

    def say(self, lesson: Lesson) -> None:
        if lesson != self.lesson:
            news = lesson[1:] if lesson.idea != self.lesson.idea else [lesson.order]
            self.lesson = lesson
            for label, words in zip((self._title, self._idea, self._order), lesson, strict=True):
                label.setText(words)
            if self.isVisible() and any(news):
                read_out(self, " ".join(news))

    def showEvent(self, event: QShowEvent) -> None:
        if self.lesson.idea:
            read_out(self, " ".join(self.lesson[1:]))

    def paintEvent(self, event: QPaintEvent) -> None:
        with scale_of(self).painting(self) as (painter, rect):
            paint_page(painter, grown(rect, -3))
