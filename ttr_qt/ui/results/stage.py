"""Beside the map during the scoring: the standings, and the step being told."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPen

from ttr_qt.ui.art.cards import TICKET_RATIO, paint_express, paint_ticket
from ttr_qt.ui.art.pieces import paint_badge, paint_engine, paint_station, paint_wagon
from ttr_qt.ui.kit import paint_panel, read_out, theme
from ttr_qt.ui.kit.drawing import (
    CENTER,
    RIGHT,
    around,
    fitted,
    grown,
    paint_tick,
    plate,
    text_height,
    write,
    write_wrapped,
)
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.results.beats import Beat, Topic
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.words import figure, signed

ROW = 40


class Eased(Painted):
    """Paints itself anew while `progress` runs from 0 to 1."""

    def __init__(self, page: Screen, curve: QEasingCurve.Type = QEasingCurve.Type.InOutCubic) -> None:
        super().__init__(page)
        self.progress = 1.0
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, easingCurve=QEasingCurve(curve))
        self._clock.valueChanged.connect(self._advance)

    def run(self, milliseconds: int) -> None:
        self._clock.stop()
        if milliseconds:
            self._clock.setDuration(milliseconds)
            self._clock.start()
        self._advance(0.0 if milliseconds else 1.0)

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self.update()


class Standings(Eased):
    """The running totals. Rows change places as they overtake each other."""

    def __init__(self, page: Screen, outcome: Outcome) -> None:
        super().__init__(page)
        self._outcome = outcome
        self.points: Sequence[int] = [0] * len(outcome.names)
        self._before: Sequence[int] = self.points
        self._beat: Beat | None = None

    def show_points(self, points: Sequence[int], beat: Beat, milliseconds: int) -> None:
        self._before, self.points, self._beat = self.points, points, beat
        totals = ", ".join(f"{name} {total}" for name, total in zip(self._outcome.names, points, strict=True))
        self.setAccessibleName(tr("Standings: {totals}").format(totals=totals))
        self.run(milliseconds)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        told = None if self._beat is None else self._beat.seat
        for seat in sorted(self._outcome.seats, key=lambda seat: seat == told):
            line = self._between(_line(self._before, seat), _line(self.points, seat))
            self._paint_row(painter, QRectF(1, line * ROW + 1, rect.width() - 2, ROW - 4), seat, seat == told)

    def _between(self, before: float, after: float) -> float:
        return before + (after - before) * self.progress

    def _paint_row(self, painter: QPainter, row: QRectF, seat: int, told: bool) -> None:
        edge = theme.BRASS_LIGHT if told else theme.faded(theme.BRASS, 0.35)
        plate(painter, row, theme.PANEL_LIGHT if told else theme.PANEL, edge, radius=7, line=2 if told else 1)
        paint_badge(painter, QRectF(row.left() + 6, row.top() + 4, 28, 28), self._outcome.colors[seat])
        write(painter, row.adjusted(42, 0, -112, 0), self._outcome.names[seat], "label", 16, theme.ON_PANEL)
        total = round(self._between(self._before[seat], self.points[seat]))
        write(painter, row.adjusted(0, 0, -12, 0), figure(total), "heading", 22, theme.BRASS_LIGHT, RIGHT)
        if gain := self._beat and self._beat.gains.get(seat):
            ink = theme.GOOD_ON_PANEL if gain > 0 else theme.ALERT_ON_PANEL
            write(painter, row.adjusted(0, 0, -70, 0), signed(gain), "label", 16, ink, RIGHT)


def _line(points: Sequence[int], seat: int) -> int:
    return sorted(range(len(points)), key=lambda each: -points[each]).index(seat)


class Stage(Eased):
    """One step as a picture and a sentence."""

    def __init__(self, page: Screen, outcome: Outcome, first: Beat) -> None:
        super().__init__(page, QEasingCurve.Type.OutCubic)
        self._outcome = outcome
        self.beat = first
        self._share = 0.0

    def show_beat(self, beat: Beat, share: float, milliseconds: int) -> None:
        """`share` is how much of the scoring has been told."""
        self.beat, self._share = beat, share
        who = "" if beat.seat is None else f"{self._outcome.names[beat.seat]}. "
        gains = "".join(f" {self._outcome.names[seat]} {signed(gain)}." for seat, gain in beat.gains.items())
        self.setAccessibleName(f"{who}{beat.title}. {beat.text}{gains}")
        read_out(self)
        self.run(milliseconds)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        beat, inner = self.beat, grown(rect, -18)
        paint_panel(painter, rect, paper=True)
        head = QRectF(inner.left(), 14, inner.width(), 34)
        if beat.seat is None:
            write(painter, head, beat.title, "display", 24, theme.PANEL_LIGHT, CENTER)
        else:
            paint_badge(painter, QRectF(head.left(), 14, 38, 38), self._outcome.colors[beat.seat])
            write(
                painter,
                head.adjusted(46, -4, 0, -12),
                self._outcome.names[beat.seat],
                "heading",
                18,
                theme.INK,
            )
            write(painter, head.adjusted(46, 21, 0, 5), beat.title, "label", 14, theme.INK_SOFT)
        words = QRectF(inner.left(), inner.bottom() - 76, inner.width(), 66)
        write_wrapped(painter, words, beat.text, "body", _fitting_size(beat.text, words), theme.INK)
        track = QRectF(inner.left(), inner.bottom() - 3, inner.width(), 5)
        plate(painter, track, theme.PAPER_DARK, radius=2.5)
        plate(
            painter, track.adjusted(0, 0, (self._share - 1) * track.width(), 0), theme.BRASS_DARK, radius=2.5
        )
        painter.setOpacity(min(1, 0.2 + self.progress * 1.5))
        self._paint_picture(painter, QRectF(inner.left(), 62, inner.width(), words.top() - 66))

    def _paint_picture(self, painter: QPainter, room: QRectF) -> None:
        beat, outcome = self.beat, self._outcome
        if beat.topic in (Topic.TICKET, Topic.EXPRESS):
            card = fitted(room.adjusted(8, 0, -8, -14), TICKET_RATIO).translated(0, 14 * (1 - self.progress))
            plate(painter, card.translated(1, 3), theme.faded(theme.INK, 0.22), radius=card.height() * 0.08)
            if beat.topic is Topic.EXPRESS:
                paint_express(painter, card, outcome.map)
            else:
                paint_ticket(painter, card, outcome.map, beat.ticket)
                self._paint_stamp(
                    painter, QPointF(card.center().x(), card.bottom()), sum(beat.gains.values())
                )
        elif beat.seat is None:
            self._paint_everyone(painter, room)
        elif beat.topic is Topic.LOAN:
            lender = next(seat for seat in outcome.seats if beat.routes[0] in outcome.holdings[seat].routes)
            rail = self._paint_rail(painter, room, room.center().y() + 55)
            paint_station(painter, QRectF(room.left(), rail - 120, 120, 120), outcome.colors[beat.seat])
            for left in (room.left() + 122, room.left() + 210):
                paint_wagon(painter, QRectF(left, rail - 43, 88, 46), outcome.colors[lender])
        else:
            length = outcome.result.scores[beat.seat].longest_path
            above = around(room.center() - QPointF(0, 40), room.width(), 90)
            write(
                painter, above, str(round(length * self.progress)), "display", 76, theme.PANEL_LIGHT, CENTER
            )
            self._paint_train(painter, room, room.center().y() + 70, beat.seat)

    def _paint_stamp(self, painter: QPainter, center: QPointF, points: int) -> None:
        painter.translate(center)
        painter.rotate(-4)
        painter.scale(1.6 - 0.6 * self.progress, 1.6 - 0.6 * self.progress)
        stamp, mark = around(QPointF(), 112, 40), around(QPointF(-34, 0), 32, 32)
        plate(painter, stamp, theme.GOOD if points > 0 else theme.ALERT, theme.PAPER_LIGHT, radius=8, line=2)
        write(painter, stamp.adjusted(34, 0, -6, 0), signed(points), "heading", 25, theme.PAPER_LIGHT, CENTER)
        paint_mark(painter, mark, done=points > 0)

    def _paint_everyone(self, painter: QPainter, room: QRectF) -> None:
        outcome = self._outcome
        height = min(52.0, room.height() / len(outcome.names))
        top = room.center().y() - height * len(outcome.names) / 2
        for seat, color in enumerate(outcome.colors):
            row = QRectF(room.left(), top + seat * height, room.width(), height)
            gain = signed(self.beat.gains[seat])
            write(painter, row.adjusted(0, 0, -6, 0), gain, "heading", 22, theme.INK, RIGHT)
            if self.beat.topic is Topic.ROUTES:
                paint_engine(painter, QRectF(row.left(), row.top() + 3, 58, height - 6), color)
                write(painter, row.adjusted(68, 0, -66, 0), outcome.names[seat], "label", 16, theme.INK)
                continue
            write(painter, row.adjusted(4, 0, -176, 0), outcome.names[seat], "label", 16, theme.INK)
            stations = outcome.map.board.terms.stations
            pitch = min(38.0, 114 / stations)
            for station in range(stations):
                spare = station < stations - len(outcome.holdings[seat].stations)
                place = around(QPointF(row.right() - 150 + station * pitch, row.center().y()), pitch - 4, 32)
                if spare:
                    paint_station(painter, place, color)
                else:
                    plate(painter, around(place.center(), 12, 3), theme.PAPER_DARK.darker(120), radius=1.5)

    def _paint_train(self, painter: QPainter, room: QRectF, level: float, seat: int) -> None:
        rail, color = self._paint_rail(painter, room, level), self._outcome.colors[seat]
        painter.setClipRect(room)
        front = room.right() - 8 - 90 * (1 - self.progress)
        paint_engine(painter, QRectF(front - 88, rail - 54, 88, 56), color)
        for wagon in range(1, 4):
            paint_wagon(painter, QRectF(front - 88 - wagon * 78, rail - 39, 80, 42), color)

    def _paint_rail(self, painter: QPainter, room: QRectF, level: float) -> float:
        for x in range(round(room.left()) + 4, round(room.right()) - 8, 15):
            plate(painter, QRectF(x, level + 2, 9, 4), theme.BRASS_DARK, radius=1)
        plate(painter, QRectF(room.left(), level, room.width(), 2.5), theme.INK, radius=1)
        return level


def _fitting_size(text: str, room: QRectF) -> int:
    return next(
        (size for size in range(16, 9, -1) if text_height(text, "body", size, room.width()) <= room.height()),
        9,
    )


def paint_mark(painter: QPainter, rect: QRectF, *, done: bool) -> None:
    """A tick or a cross, for a dark ground."""
    if done:
        paint_tick(painter, rect, theme.PAPER_LIGHT)
        return
    cross = grown(rect, -rect.width() * 0.31)
    painter.setPen(QPen(theme.PAPER_LIGHT, rect.width() * 0.15, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(cross.topLeft(), cross.bottomRight())
    painter.drawLine(cross.topRight(), cross.bottomLeft())
