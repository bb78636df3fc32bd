"""One step of the final scoring, as a picture and a sentence."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.art.bonuses import paint_express, paint_globetrotter
from ttr_qt.ui.art.cards import TICKET_RATIO, paint_ticket
from ttr_qt.ui.art.pieces import paint_badge, paint_engine, paint_station, paint_wagon
from ttr_qt.ui.kit import Label, Panel, column, read_out, row, theme
from ttr_qt.ui.kit.drawing import (
    CENTER,
    RIGHT,
    around,
    fitted,
    plate,
    write,
)
from ttr_qt.ui.kit.painted import Illustration
from ttr_qt.ui.results.eased import Eased
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.steps import ScoringStep, Topic
from ttr_qt.ui.results.ticket_spread import paint_mark
from ttr_qt.ui.words import signed

_BONUS_CARDS = {Topic.EXPRESS: paint_express, Topic.GLOBETROTTER: paint_globetrotter}


class StepCard(Panel):
    def __init__(self, outcome: Outcome, first: ScoringStep) -> None:
        super().__init__(paper=True)
        self._outcome = outcome
        self._share = 0.0
        self._picture = _Picture(outcome, first)
        self._title = Label("", "display", 24, tone="accent", elide=True, centered=True)
        self._name = Label("", "heading", 18, elide=True)
        self._subtitle = Label("", "label", 14, tone="soft", elide=True)
        self._player = QWidget()
        badge = Illustration(38, 38, self._paint_badge)
        self._player.setLayout(row(badge, column(self._name, self._subtitle, spacing=0)))
        self._text = Label(pixels=16, wrap=True, centered=True)
        # The picture stays where it is from step to step.
        self._text.setMinimumHeight(66)
        for head in (self._title, self._player):
            head.setFixedHeight(44)
        progress = Illustration(300, 5, self._paint_progress)
        page = column(self._title, self._player, self._picture, self._text, progress, spacing=5)
        page.setContentsMargins(18, 11, 18, 16)
        page.setStretchFactor(self._picture, 1)
        self.setLayout(page)

    def show_step(self, step: ScoringStep, share: float, milliseconds: int) -> None:
        """`share` is how much of the scoring has been told."""
        names = self._outcome.names
        self._picture.step, self._share = step, share
        name = "" if step.seat is None else names[step.seat]
        self._name.setText(name)
        self._title.setText(step.title)
        self._subtitle.setText(step.title)
        self._text.setText(step.text)
        self._title.setVisible(step.seat is None)
        self._player.setVisible(step.seat is not None)
        gains = "".join(f" {names[seat]} {signed(gain)}." for seat, gain in step.gains.items())
        self.setAccessibleName(". ".join(filter(None, (name, step.title, step.text))) + gains)
        read_out(self)
        self._picture.run(milliseconds)
        self.update()

    def _paint_badge(self, painter: QPainter, rect: QRectF) -> None:
        paint_badge(painter, rect, self._outcome.colors[self._picture.step.seat or 0])

    def _paint_progress(self, painter: QPainter, track: QRectF) -> None:
        plate(painter, track, theme.PAPER_DARK, radius=2.5)
        plate(painter, QRectF(0, 0, self._share * track.width(), 5), theme.BRASS_DARK, radius=2.5)


class _Picture(Eased):
    def __init__(self, outcome: Outcome, first: ScoringStep) -> None:
        super().__init__(QEasingCurve.Type.OutCubic)
        self._outcome = outcome
        self.step = first

    def paint(self, painter: QPainter, room: QRectF) -> None:
        step, outcome = self.step, self._outcome
        painter.setOpacity(min(1, 0.2 + self.progress * 1.5))
        if step.topic is Topic.TICKET or step.topic in _BONUS_CARDS:
            card = fitted(room.adjusted(8, 0, -8, -22), TICKET_RATIO).translated(0, 14 * (1 - self.progress))
            plate(painter, card.translated(1, 3), theme.faded(theme.INK, 0.22), radius=card.height() * 0.08)
            if step.topic in _BONUS_CARDS:
                _BONUS_CARDS[step.topic](painter, card, outcome.map)
            else:
                paint_ticket(painter, card, outcome.map, step.ticket)
                foot = QPointF(card.center().x(), card.bottom() - 28 * (1 - self.progress))
                self._paint_stamp(painter, foot, sum(step.gains.values()))
        elif step.seat is None:
            self._paint_everyone(painter, room)
        elif step.topic is Topic.LOAN:
            lender = next(seat for seat in outcome.seats if step.routes[0] in outcome.holdings[seat].routes)
            rail = self._paint_rail(painter, room, room.center().y() + 55)
            paint_station(painter, QRectF(room.left(), rail - 120, 120, 120), outcome.colors[step.seat])
            for left in (room.left() + 122, room.left() + 210):
                paint_wagon(painter, QRectF(left, rail - 43, 88, 46), outcome.colors[lender])
        else:
            length = outcome.result.scores[step.seat].longest_path
            above = around(room.center() - QPointF(0, 40), room.width(), 90)
            write(
                painter, above, str(round(length * self.progress)), "display", 76, theme.PANEL_LIGHT, CENTER
            )
            self._paint_train(painter, room, room.center().y() + 70, step.seat)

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
            line = QRectF(room.left(), top + seat * height, room.width(), height)
            gain = signed(self.step.gains[seat])
            write(painter, line.adjusted(0, 0, -6, 0), gain, "heading", 22, theme.INK, RIGHT)
            if self.step.topic is Topic.ROUTES:
                paint_engine(painter, QRectF(line.left(), line.top() + 3, 58, height - 6), color)
                write(painter, line.adjusted(68, 0, -66, 0), outcome.names[seat], "label", 16, theme.INK)
                continue
            write(painter, line.adjusted(4, 0, -176, 0), outcome.names[seat], "label", 16, theme.INK)
            stations = outcome.map.board.terms.stations
            pitch = min(38.0, 114 / stations)
            for station in range(stations):
                spare = station < stations - len(outcome.holdings[seat].stations)
                place = around(
                    QPointF(line.right() - 150 + station * pitch, line.center().y()), pitch - 4, 32
                )
                if spare:
                    paint_station(painter, place, color)
                else:
                    plate(painter, around(place.center(), 12, 3), theme.PAPER_DARK.darker(120), radius=1.5)

    def _paint_train(self, painter: QPainter, room: QRectF, level: float, seat: int) -> None:
        rail, color = self._paint_rail(painter, room, level), self._outcome.colors[seat]
        front = room.right() - 8 - 90 * (1 - self.progress)
        paint_engine(painter, QRectF(front - 88, rail - 54, 88, 56), color)
        for wagon in range(1, 4):
            paint_wagon(painter, QRectF(front - 88 - wagon * 78, rail - 39, 80, 42), color)

    def _paint_rail(self, painter: QPainter, room: QRectF, level: float) -> float:
        for x in range(round(room.left()) + 4, round(room.right()) - 8, 15):
            plate(painter, QRectF(x, level + 2, 9, 4), theme.BRASS_DARK, radius=1)
        plate(painter, QRectF(room.left(), level, room.width(), 2.5), theme.INK, radius=1)
        return level
