"""The frame shared by the screens between the first one and the game."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button, Label, column, row, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import Scale
from ttr_qt.ui.kit.screen import paint_ground_first
from ttr_qt.ui.poster.keeping import poster_behind


class Page(QWidget):
    """A title bar and a `body`, over the dimmed poster. They grow with the window, keeping to `most`."""

    back = Signal()

    def __init__(self, title: str, most: tuple[int, int] = (1360, 790)) -> None:
        super().__init__()
        self._most = most
        self.setProperty("dark", True)
        self.setAccessibleName(title)
        self.back_button = Button(tr("‹ Back"), "quiet")
        self.back_button.setAccessibleName(tr("Back"))
        self.back_button.clicked.connect(self.back)
        self.first: QWidget = self.back_button
        """Where the keyboard starts."""
        self.title = Label(title, "display", 30, tone="accent", elide=True)
        self.bar = row(self.back_button, 8, self.title, None)
        self.body = column(spacing=12)
        frame = column(self.bar, spacing=10)
        frame.addLayout(self.body, 1)
        frame.setSizeConstraint(frame.SizeConstraint.SetNoConstraint)
        self.setLayout(frame)
        self._scale = Scale(self)
        Keys(self, {Action.CANCEL: self.back.emit})

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would do this too, but it upsets the Tab order.
        self.first.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = self._scale.unit
        side = round(max(18 * unit, (self.width() - self._most[0] * unit) / 2))
        above = round(max(12 * unit, (self.height() - self._most[1] * unit) / 2))
        self.setContentsMargins(side, above, side, above + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_ground_first(self)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, poster_behind(self))
            painter.fillRect(self.rect(), theme.faded(theme.PANEL_DARK, 0.6))
