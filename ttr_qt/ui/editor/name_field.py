"""Typing a city's name right where it stands."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.limits import MAX_NAME
from ttr_qt.ui.editor.canvas import Canvas
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.buttons import ENTER
from ttr_qt.ui.kit.drawing import within
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.kit.text_size import enlarged


class NameField(QLineEdit):
    """Enter or going elsewhere gives the name, and Escape does not. With no name, nothing happens."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, maxLength=MAX_NAME, placeholderText=tr("Type its name"))
        self._canvas = canvas
        self._at: Point = (0, 0)
        self._take: Callable[[str], bool] | None = None
        self.setAccessibleName(tr("The city’s name"))
        self.hide()

    def ask(self, at: Point, name: str, take: Callable[[str], bool]) -> None:
        """`take` says whether the name will do."""
        self._at, self._take = at, take
        self.setFont(theme.font("label", scale_of(self).pixels(enlarged(15))))
        self.setText(name)
        self.selectAll()
        self._canvas.show_pen_line([at])
        self.show()
        self.follow()
        self.setFocus()

    def follow(self) -> None:
        if self._take is not None:
            size = QSize(12 * self.font().pixelSize(), self.sizeHint().height())
            corner = self._canvas.pixel_at(self._at) + QPoint(-size.width() // 2, 12)
            self.setGeometry(within(self._canvas.rect(), QRect(corner, size)))

    def finish(self) -> None:
        self._offer()
        self.dismiss()

    def dismiss(self) -> None:
        self._take = None
        if not self.isHidden():
            self._canvas.show_pen_line(())
            if self.hasFocus():
                self._canvas.setFocus()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape or (event.key() in ENTER and self._offer()):
            self.dismiss()
        else:
            super().keyPressEvent(event)
        # No key is a command to the map beneath.
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.finish()

    def _offer(self) -> bool:
        take, self._take = self._take, None
        if take is None or not self.text().strip() or take(self.text()):
            return True
        self._take = take
        self.selectAll()
        return False
