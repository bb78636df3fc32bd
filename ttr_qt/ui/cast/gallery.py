"""The opponents side by side, weakest first, to choose one from."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.bots.cast import LADDER, Opponent
from ttr_qt.ui.art.portraits import paint_portrait
from ttr_qt.ui.cast.portrait import paint_beaten
from ttr_qt.ui.kit import row, theme
from ttr_qt.ui.kit.drawing import CENTER, around, fitted, grown, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.words import bot_title, manner_words

_CAPTION = 19
_ARROWS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class Gallery(QWidget):
    """One stop for Tab, within which the arrows choose."""

    chosen = Signal()

    def __init__(self, level: str) -> None:
        super().__init__()
        self.level = level
        self._frames = [_Frame(each) for each in LADDER]
        for frame in self._frames:
            frame.clicked.connect(partial(self._choose, frame))
        self.setLayout(row(*self._frames, spacing=0))
        self._mark()

    def show_beaten(self, levels: Collection[str]) -> None:
        for frame in self._frames:
            frame.show_beaten(frame.level in levels)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:
            event.ignore()
            return
        rung = [frame.level for frame in self._frames].index(self.level) + _ARROWS[event.key()]
        if 0 <= rung < len(self._frames):
            self._frames[rung].setFocus()
            self._choose(self._frames[rung])

    def _choose(self, frame: "_Frame") -> None:
        if any(each.hasFocus() for each in self._frames):
            frame.setFocus()
        self.level = frame.level
        self._mark()
        self.chosen.emit()

    def _mark(self) -> None:
        for frame in self._frames:
            frame.setChecked(chosen := frame.level == self.level)
            frame.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.NoFocus)


class _Frame(Pressable):
    def __init__(self, opponent: Opponent) -> None:
        super().__init__()
        self.level, self._name = opponent.level, opponent.name
        self.setCheckable(True)
        self.setMinimumWidth(56)
        self.setFixedHeight(80)
        self.show_beaten(False)

    def show_beaten(self, beaten: bool) -> None:
        self._beaten = beaten
        lines = bot_title(self.level), manner_words(self.level), tr("Beaten") if beaten else ""
        self.explain(self._name, about := "\n".join(filter(None, lines)))
        self.setAccessibleDescription(about)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        chosen, card = self.isChecked(), grown(rect, -1)
        if chosen or self.underMouse():
            plate(painter, card, theme.PANEL_LIGHT if chosen else theme.faded(theme.BRASS, 0.3), radius=7)
        if self.hasFocus():
            plate(painter, card, None, theme.INK, radius=7, line=2)
            plate(painter, grown(card, -2), None, theme.BRASS_LIGHT, radius=5)
        picture = fitted(rect.adjusted(5, 5, -5, -_CAPTION - 2), 1)
        paint_portrait(painter, picture, self.level)
        if self._beaten:
            paint_beaten(painter, around(picture.bottomRight() - QPointF(7, 8), 18, 18))
        caption = QRectF(2, rect.bottom() - _CAPTION - 3, rect.width() - 4, _CAPTION)
        write(painter, caption, self._name, "label", 12, theme.ON_PANEL if chosen else theme.INK, CENTER)
