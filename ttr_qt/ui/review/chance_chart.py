"""A chart of everyone's chance of winning, with a cursor on one turn."""

from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider

from ttr_qt.review.report import Chances
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, RIGHT, around, grown, plate, text_width, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.results.chart_lines import paint_line, round_step
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.review.moments import Moments
from ttr_qt.ui.review.name_tags import Tag, place_tags

_READOUT = 38
_WIDEST_NAME = 84


def percent_words(chance: float) -> str:
    """Only a finished game is certain."""
    whole, wording = round(100 * chance), tr("{number}%")
    if whole in (0, 100) and 0 < chance < 1:
        whole, wording = (99, tr(">{number}%")) if whole else (1, tr("<{number}%"))
    return wording.format(number=QLocale().toString(whole))


class ChanceChart(QSlider):
    """Its value counts the turns that have a chance."""

    picked = Signal(int)
    """The move that the player has put the cursor on."""
    opened = Signal()

    def __init__(self, outcome: Outcome, chances: Sequence[Chances], moments: Moments) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._outcome, self._chances = outcome, chances
        self._rounds = [moments.round_of(each.move) for each in chances]
        self._pointed_at: int | None = None
        self._tags: tuple[tuple[QRectF, float], list[Tag]] | None = None
        self.setRange(0, len(chances) - 1)
        self.setPageStep(len(outcome.names))
        self.setAccessibleName(tr("Chance of winning"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self.actionTriggered.connect(lambda: self.pick(self.sliderPosition()))

    def pick(self, index: int) -> None:
        self.picked.emit(self._chances[min(max(index, 0), self.maximum())].move)

    def show_move(self, move: int) -> None:
        self._pointed_at = None
        self.setValue(bisect_left(self._chances, move, key=lambda each: each.move))
        chances = zip(self._outcome.names, self._chances[self.value()].seats, strict=True)
        self.setAccessibleDescription(
            ", ".join(f"{name} {percent_words(chance)}" for name, chance in chances)
        )
        self.update()

    def place_of(self, index: int) -> QPointF:
        """In pixels, half way up."""
        plot = self._plot()
        return QPointF(self._x(plot, index), plot.center().y()) * scale_of(self).unit

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot, x = self._plot(), event.position().x() / scale_of(self).unit
        index = round((x - plot.left()) / plot.width() * self.maximum())
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.pick(index)
        else:
            self._pointed_at = index if 0 <= index <= self.maximum() else None
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.opened.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed_at = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with scale_of(self).painting(self) as (painter, rect):
            plot, outcome = self._plot(), self._outcome
            lines = [
                [
                    QPointF(self._x(plot, index), plot.bottom() - plot.height() * each.seats[seat])
                    for index, each in enumerate(self._chances)
                ]
                for seat in outcome.seats
            ]
            self._paint_axes(painter, plot)
            for seat in reversed(outcome.ranking):
                paint_line(painter, lines[seat], outcome.colors[seat], 2.2)
            self._paint_cursor(painter, plot, lines)
            self._paint_names(painter, plot, lines)
            self._paint_readout(painter, QRectF(0, rect.bottom() - _READOUT - 1, rect.width(), _READOUT))

    def _plot(self) -> QRectF:
        return scale_of(self).measure(self.rect()).adjusted(44, 12, -12, -_READOUT - 30)

    def _x(self, plot: QRectF, index: int) -> float:
        return plot.left() + plot.width() * index / self.maximum()

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> None:
        def caption(x: float, text: str) -> None:
            box = around(QPointF(x, plot.bottom() + 16), 60, 18)
            write(painter, box, text, "body", 12, theme.INK_SOFT, CENTER)

        for quarter in range(5):
            y = plot.bottom() - plot.height() * quarter / 4
            painter.setPen(QPen(theme.faded(theme.INK, 0.16 if quarter else 0.7), 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            write(
                painter,
                QRectF(0, y - 9, 38, 18),
                percent_words(quarter / 4),
                "body",
                12,
                theme.INK_SOFT,
                RIGHT,
            )
        caption(plot.left() + 4, tr("Round"))
        step = round_step(self._rounds[-1] / 7)
        for number in range(step, self._rounds[-1] + 1, step):
            if (x := self._x(plot, bisect_left(self._rounds, number))) > plot.left() + 44:
                caption(x, str(number))

    def _paint_names(self, painter: QPainter, plot: QRectF, lines: list[list[QPointF]]) -> None:
        """Not at the lines' ends, where all that lost lie on one another."""
        widths = [min(text_width(name, "label", 12), _WIDEST_NAME) + 26 for name in self._outcome.names]
        if self._tags is None or self._tags[0] != (plot, sum(widths)):
            self._tags = (plot, sum(widths)), place_tags(plot, lines, widths)
        for seat, (point, tag) in enumerate(self._tags[1]):
            color = self._outcome.colors[seat]
            painter.setPen(QPen(theme.INK, 1))
            painter.drawLine(point, QPointF(point.x(), tag.center().y()))
            plate(painter, around(point, 4, 4), theme.INK, radius=2)
            plate(painter, tag, theme.PAPER_LIGHT, theme.faded(theme.INK, 0.5), radius=9, line=0.8)
            paint_badge(painter, QRectF(tag.left(), tag.top(), 18, 18), color)
            write(painter, tag.adjusted(21, 0, -4, 0), self._outcome.names[seat], "label", 12, theme.INK)

    def _paint_cursor(self, painter: QPainter, plot: QRectF, lines: list[list[QPointF]]) -> None:
        if self._pointed_at is not None:
            x = self._x(plot, self._pointed_at)
            plate(painter, QRectF(x - 0.5, plot.top(), 1, plot.height()), theme.INK_SOFT, radius=0)
        x = self._x(plot, self.value())
        plate(painter, QRectF(x - 1, plot.top() - 4, 2, plot.height() + 8), theme.BRASS_DARK, radius=0)
        knob = around(QPointF(x, plot.top() - 4), 11, 11)
        plate(painter, knob, theme.BRASS_LIGHT, theme.INK, radius=5.5)
        if self.hasFocus():
            plate(painter, grown(knob, 1.7), None, theme.INK, radius=7.2, line=1.6)
        for line, color in zip(lines, self._outcome.colors, strict=True):
            plate(
                painter, around(line[self.value()], 8, 8), player_color(color), theme.INK, radius=4, line=0.8
            )

    def _paint_readout(self, painter: QPainter, strip: QRectF) -> None:
        outcome = self._outcome
        chances = self._chances[self.value() if self._pointed_at is None else self._pointed_at].seats
        width = strip.width() / len(chances)
        for place, seat in enumerate(outcome.ranking):
            cell = QRectF(strip.left() + place * width + 2, strip.top(), width - 4, strip.height())
            plate(painter, cell, theme.PAPER_LIGHT, theme.PAPER_DARK, radius=7)
            paint_badge(
                painter, around(QPointF(cell.left() + 17, cell.center().y()), 24, 24), outcome.colors[seat]
            )
            write(painter, cell.adjusted(34, 2, -4, -20), outcome.names[seat], "label", 12, theme.INK_SOFT)
            share = QRectF(cell.left() + 34, cell.top() + 17, 44, cell.height() - 19)
            write(painter, share, percent_words(chances[seat]), "heading", 15, theme.INK)
            ends = share.right() + 2, min(share.right() + 50, cell.right() - 5)
            paint_line(painter, [QPointF(x, cell.bottom() - 11) for x in ends], outcome.colors[seat], 2.2)
