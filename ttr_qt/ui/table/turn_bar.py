"""The line across the top: whose turn it is, what can be done, and the table's few buttons."""

from math import ceil, cos, pi, sin

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.table.room import Color
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import Button, plain_tooltip, read_out, theme
from ttr_qt.ui.kit.actions import Command, key_name
from ttr_qt.ui.kit.drawing import CENTER, Ruler, around, grown, paint_tick, plate, text_width, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.pressable import Pressable

_HURRY_SECONDS = 10


class Seal(Pressable):
    """A wax seal, with a dot for each player whose computer helps to shuffle."""

    helpers: tuple[Color, ...] = ()
    whole = True

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        middle = rect.center()
        rim = [
            middle + QPointF(cos(pi * step / 14), sin(pi * step / 14)) * (13.5 if step % 2 else 11.8)
            for step in range(28)
        ]
        lit = self.underMouse() or self.hasFocus()
        painter.setPen(QPen(theme.PAPER_LIGHT if lit else theme.BRASS_DARK, 1.5 if lit else 0.8))
        painter.setBrush(theme.BRASS if self.whole else theme.ON_PANEL_SOFT)
        painter.drawPolygon(rim)
        face = around(middle, 18, 18)
        plate(painter, face, None, theme.faded(theme.INK, 0.6), radius=9, line=0.8)
        if self.whole:
            paint_tick(painter, grown(face, -1), theme.INK)
        else:
            write(painter, face, "!", "heading", 13, theme.INK, CENTER)
        for index, color in enumerate(self.helpers):
            spot = middle + QPointF((index - (len(self.helpers) - 1) / 2) * 7.5, 12)
            plate(
                painter,
                around(spot, 7, 7),
                player_color(color),
                theme.PAPER_LIGHT,
                radius=3.5,
                line=0.8,
            )


class TurnBar(QWidget):
    def __init__(self, ruler: Ruler, parent: QWidget) -> None:
        super().__init__(parent)
        self._ruler = ruler
        self.whose = ""
        self.what = ""
        self.warning = ""
        self._color: Color | None = None
        self._yours = False
        self._line = QRectF()
        self._deadline: QDeadlineTimer | None = None
        self._ticking = QTimer(self, interval=250)
        self._ticking.timeout.connect(self._tick)
        self._shown_seconds: int | None = None
        self.pass_turn = self._button(tr("Pass"), "P")
        self.pass_turn.set_kind("primary")
        self.nudge = self._button(tr("Nudge"), "N")
        self.nudge.set_kind("normal")
        self.seal = Seal(ruler, self)
        self.hint = self._button(tr("Hint"), "H")
        self.find_city = self._button(tr("Find"), "F")
        self.keys = self._button(tr("Keys"), "?")
        self.rules = self._button(tr("Rules"), key_name(Command.RULES))
        self.table = self._button(tr("Table"), "W")
        self.menu = self._button(tr("Menu"), key_name(Qt.Key.Key_Escape))

    @property
    def seconds_left(self) -> int | None:
        return None if self._deadline is None else ceil(self._deadline.remainingTime() / 1000)

    def show_prompt(self, whose: str, what: str, color: Color | None, *, yours: bool) -> None:
        if (whose, what, color, yours) != (self.whose, self.what, self._color, self._yours):
            self.whose, self.what, self._color, self._yours = whose, what, color, yours
            self.setAccessibleName(f"{whose}. {what}")
            if yours:
                read_out(self)
            self.update()

    def show_last_round(self, turns: int | None) -> None:
        warning = tr("[LAST TURN|LAST ROUND · %n turns]", n=turns) if turns else ""
        if warning != self.warning:
            self.warning = warning
            self.setAccessibleDescription(warning)
            self.update()

    def show_timer(self, seconds: float | None) -> None:
        self._deadline = None if seconds is None else QDeadlineTimer(max(0, round(seconds * 1000)))
        if seconds is None:
            self._ticking.stop()
        else:
            self._ticking.start()
        self.update()

    def show_buttons(self, *, hint: bool, passing: bool, nudge: bool) -> None:
        wanted = {self.hint: hint, self.pass_turn: passing, self.nudge: nudge}
        if any(button.isHidden() == shown for button, shown in wanted.items()):
            for button, shown in wanted.items():
                button.setVisible(shown)
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self._ruler.painting(self) as (painter, _):
            line = QRectF(self._line)
            if (seconds := self.seconds_left) is not None:
                clock = f"{seconds // 60}:{seconds % 60:02}"
                _paint_tag(
                    painter,
                    line,
                    clock,
                    text_width("0" * len(clock), "heading", 13),
                    seconds <= _HURRY_SECONDS,
                )
            if self.warning:
                _paint_tag(painter, line, self.warning, text_width(self.warning, "heading", 13), True)
            if self._yours:
                plate(painter, line, theme.PAPER_LIGHT, theme.BRASS_LIGHT, radius=15, line=2)
            else:
                plate(painter, line, theme.PANEL_DARK, theme.faded(theme.BRASS, 0.4), radius=15)
            if self._color:
                paint_badge(
                    painter, around(QPointF(line.left() + 15, line.center().y()), 24, 24), self._color
                )
            line.adjust(35 if self._color else 14, 0, -12, 0)
            width = min(text_width(self.whose, "display", 18), line.width() / 2)
            title = QRectF(line.left(), line.top(), width, line.height())
            write(
                painter, title, self.whose, "display", 18, theme.PANEL if self._yours else theme.BRASS_LIGHT
            )
            ink = theme.INK if self._yours else theme.ON_PANEL
            write(painter, line.adjusted(width + 12, 1, 0, 0), self.what, "body", 15, ink)

    def _tick(self) -> None:
        if self.seconds_left != self._shown_seconds:
            self._shown_seconds = self.seconds_left
            self.update()

    def _button(self, text: str, key: str) -> Button:
        button = Button(text, "quiet", parent=self)
        button.setToolTip(plain_tooltip(f"{text} ({key})"))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def _arrange(self) -> None:
        room = self._ruler.measure(self.rect())
        right = room.right() - 3
        for part in (
            self.menu,
            self.table,
            self.rules,
            self.keys,
            self.find_city,
            self.hint,
            self.seal,
            self.pass_turn,
            self.nudge,
        ):
            if not part.isHidden():
                width = text_width(part.text(), "label", 12) + 22 if part.text() else 36
                right -= width
                part.setFont(self._ruler.font("label", 12))
                self._ruler.place(part, right, 3, width, room.height() - 5)
        self._line = QRectF(5, 5, right - 9, room.height() - 9)
        self.update()


def _paint_tag(painter: QPainter, line: QRectF, text: str, width: float, urgent: bool) -> None:
    """Takes its room from the right-hand end of `line`."""
    tag = QRectF(line.right() - width - 20, line.top(), width + 20, line.height())
    line.setRight(tag.left() - 5)
    plate(painter, tag, theme.ALERT if urgent else theme.PANEL_DARK, theme.BRASS, radius=6)
    write(painter, tag, text, "heading", 13, theme.PAPER_LIGHT, CENTER)
