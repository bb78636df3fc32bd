"""The line across the top: whose turn it is, what can be done, how near the end is, and how long is left."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter

from ttr_qt.table.room import Color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import read_out, theme
from ttr_qt.ui.kit.drawing import (
    CENTER,
    LEFT,
    around,
    grown,
    plate,
    text_width,
    width_at,
    wrapped_height,
    write,
    write_wrapped,
)
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.table.countdown import Countdown

_HURRY_SECONDS = 10
_LINE = 31


class TurnBar(Painted):
    def __init__(self) -> None:
        super().__init__()
        self._prompt: tuple[str, str, Color | None, bool] = "", "", None, False
        self._countdown, self._clock = Countdown(), ""
        self._deadline = QDeadlineTimer()
        self._ticking = QTimer(self, interval=250)
        self._ticking.timeout.connect(self._tick)

    def show_prompt(self, whose: str, what: str, color: Color | None, *, yours: bool = False) -> None:
        if (prompt := (whose, what, color, yours)) != self._prompt:
            self._prompt = prompt
            self.setAccessibleName(". ".join(filter(None, (whose, what))))
            if yours:
                read_out(self, self.accessibleName())
            self.update()

    def show_countdown(self, countdown: Countdown) -> None:
        if countdown.words and countdown.short != self._countdown.short:
            read_out(self, countdown.words)
        self._show_tags(countdown, self._clock)

    def show_timer(self, seconds: float | None) -> None:
        if seconds is None:
            self._ticking.stop()
            self._show_tags(self._countdown, "")
        else:
            self._deadline = QDeadlineTimer(max(0, round(seconds * 1000)))
            self._ticking.start()
            self._tick()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        whose, what, color, yours = self._prompt
        line = tags = grown(rect, -1.5)
        if rect.height() > 2 * _LINE:
            # In a narrow column the tags have a line to themselves.
            line, tags = line.adjusted(0, 0, 0, -_LINE - 5), line.adjusted(0, line.height() - _LINE, 0, 0)
            what = ""
        if self._clock:
            hurry = self._deadline.remainingTime() <= 1000 * _HURRY_SECONDS
            _paint_tag(painter, tags, self._clock, text_width("0" * len(self._clock), "heading", 13), hurry)
        if self._countdown.words:
            prompt = 60 + text_width(whose, "display", 18) + text_width(what, "body", 15)
            self._paint_countdown(painter, tags, tags.width() - (prompt + 25 if tags is line else 20))
        if yours:
            plate(painter, line, theme.PAPER_LIGHT, theme.BRASS_LIGHT, radius=15, line=2)
        else:
            plate(painter, line, theme.PANEL_DARK, theme.faded(theme.BRASS, 0.4), radius=15)
        if color:
            paint_badge(painter, around(QPointF(line.left() + 15, line.center().y()), 24, 24), color)
        line = line.adjusted(35 if color else 14, 0, -12, 0)
        width = min(text_width(whose, "display", 18), line.width() / (2 if what else 1))
        title = QRectF(line.left(), line.top(), width, line.height())
        write(painter, title, whose, "display", 18, theme.PANEL if yours else theme.BRASS_LIGHT)
        ink = theme.INK if yours else theme.ON_PANEL
        _paint_words(painter, line.adjusted(width + 12 * bool(whose), 1, 0, 0), what, "body", 15, ink, LEFT)

    def _paint_countdown(self, painter: QPainter, line: QRectF, room: float) -> None:
        """The names, and then larger type, give way to the prompt."""
        words, short, urgent = self._countdown
        text = words if text_width(words, "heading", 13) <= room else short
        width = max(width_at(text, "heading", 13), min(text_width(text, "heading", 13), room))
        _paint_tag(painter, line, text, width, urgent)

    def _tick(self) -> None:
        seconds = ceil(self._deadline.remainingTime() / 1000)
        self._show_tags(self._countdown, f"{seconds // 60}:{seconds % 60:02}")

    def _show_tags(self, countdown: Countdown, clock: str) -> None:
        if (countdown, clock) != (self._countdown, self._clock):
            self._countdown, self._clock = countdown, clock
            self.setAccessibleDescription(f"{countdown.words} {clock}".strip())
            self.update()


def _paint_words(
    painter: QPainter,
    rect: QRectF,
    text: str,
    role: theme.Role,
    size: int,
    ink: QColor,
    align: Qt.AlignmentFlag,
) -> None:
    """What is too long for one line even in smaller type takes two."""
    if width_at(text, role, size - 3) > rect.width():
        # The headings' face is too tall for two lines.
        face: theme.Role = "label" if role == "heading" else role
        for smaller in (12, 11, 10):
            if wrapped_height(text, theme.font(face, smaller), rect.width()) <= rect.height():
                write_wrapped(painter, rect, text, face, smaller, ink, align)
                return
    write(painter, rect, text, role, size, ink, align)


def _paint_tag(painter: QPainter, line: QRectF, text: str, width: float, urgent: bool) -> None:
    """Takes its room from the right-hand end of `line`."""
    width = min(width + 20, line.width())
    tag = QRectF(line.right() - width, line.top(), width, line.height())
    line.setRight(tag.left() - 5)
    plate(painter, tag, theme.ALERT if urgent else theme.PANEL_DARK, theme.BRASS, radius=6)
    _paint_words(painter, tag.adjusted(4, 1, -4, -1), text, "heading", 13, theme.PAPER_LIGHT, CENTER)
