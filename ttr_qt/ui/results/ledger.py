"""The table of final scores."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from ttr_qt.ui.art.cards import paint_ticket
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import paint_panel, theme
from ttr_qt.ui.kit.drawing import CENTER, around, grown, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted, Pressable
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.rack import paint_punch, ticket_places
from ttr_qt.ui.words import cars_words, figure, signed

_HEAD = 42
_LINE = 66
_COLUMN = 88
_ROOM_FOR_TICKETS = 44
_INSET = 10


def _cells(outcome: Outcome, seat: int) -> list[tuple[str, str, str]]:
    """For each column, its heading, the points, and what they were for."""
    score, holding, terms = outcome.result.scores[seat], outcome.holdings[seat], outcome.map.board.terms
    routes = tr("%n [route|routes]", n=len(holding.routes))
    done = tr("{done} of {held} done").format(done=len(score.completed), held=len(holding.tickets))
    cells = [(tr("Routes"), figure(score.routes), routes), (tr("Tickets"), signed(score.tickets), done)]
    if terms.stations:
        spare = tr("{count} unbuilt").format(count=terms.stations - len(holding.stations))
        cells.append((tr("Stations"), signed(score.stations), spare))
    cells.append(
        (tr("Longest path"), signed(score.express) if score.express else "–", cars_words(score.longest_path))
    )
    return [*cells, (tr("Total"), figure(score.total), "")]


class Ledger(Painted):
    chosen = Signal(object)
    """A seat whose scoring is to be shown on the map."""

    def __init__(self, page: Screen, outcome: Outcome) -> None:
        super().__init__(page)
        self.setAccessibleName(tr("Final scores"))
        self._headings = [heading for heading, _, _ in _cells(outcome, 0)]
        self.rows = [_Row(self, outcome, seat) for seat in outcome.ranking]
        for seat, row in zip(outcome.ranking, self.rows, strict=True):
            row.clicked.connect(lambda _=False, seat=seat: self.chosen.emit(seat))

    def resizeEvent(self, event: QResizeEvent) -> None:
        rect = scale_of(self).measure(self.rect())
        height = (rect.height() - _HEAD - _INSET) / len(self.rows)
        for index, row in enumerate(self.rows):
            scale_of(self).place(row, _INSET, _HEAD + index * height, rect.width() - 2 * _INSET, height)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_panel(painter, rect, paper=True)
        for back, heading in enumerate(reversed(self._headings), 1):
            cell = QRectF(rect.width() - _INSET - back * _COLUMN, 12, _COLUMN, 26)
            write(painter, cell, heading, "label", 13, theme.INK_SOFT, CENTER)


class _Row(Pressable):
    def __init__(self, ledger: Ledger, outcome: Outcome, seat: int) -> None:
        super().__init__(ledger)
        self._outcome, self._seat = outcome, seat
        self._cells = _cells(outcome, seat)
        name = outcome.names[seat]
        parts = "; ".join(" ".join(filter(None, cell)) for cell in self._cells)
        self.explain(
            f"{outcome.place(seat)}. {name}: {parts}", tr("See {name}’s tickets on the map").format(name=name)
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        outcome, seat = self._outcome, self._seat
        won, face = seat in outcome.result.winners, grown(rect, -2)
        fill = theme.BRASS_LIGHT if won else theme.PAPER_LIGHT
        edge = (
            theme.INK
            if self.hasFocus()
            else theme.BRASS_DARK
            if won or self.underMouse()
            else theme.PAPER_DARK
        )
        plate(painter, face, fill, edge, radius=7, line=2 if self.hasFocus() else 1)
        roomy = rect.height() >= _LINE + _ROOM_FOR_TICKETS and bool(outcome.holdings[seat].tickets)
        y = _LINE / 2 - 1 if roomy else rect.center().y()
        write(
            painter,
            around(QPointF(24, y), 30, 40),
            str(outcome.place(seat)),
            "display",
            24,
            theme.INK,
            CENTER,
        )
        paint_badge(painter, around(QPointF(62, y), 38, 38), outcome.colors[seat])
        left = rect.width() - len(self._cells) * _COLUMN
        write(painter, QRectF(90, y - 20, left - 90, 40), outcome.names[seat], "heading", 18, theme.INK)
        for column, (_, points, note) in enumerate(self._cells):
            x = left + (column + 0.5) * _COLUMN
            if note:
                ink = theme.ALERT if points.startswith("−") else theme.INK
                write(painter, around(QPointF(x, y - 8), _COLUMN, 28), points, "heading", 20, ink, CENTER)
                write(
                    painter,
                    around(QPointF(x, y + 14), _COLUMN - 4, 18),
                    note,
                    "body",
                    12,
                    theme.INK_SOFT,
                    CENTER,
                )
            else:
                total = around(QPointF(x, y), _COLUMN - 18, 42)
                plate(painter, total, theme.PANEL, theme.BRASS, radius=8, line=1.5)
                write(
                    painter,
                    total,
                    points,
                    "heading",
                    24,
                    theme.BRASS_LIGHT if won else theme.ON_PANEL,
                    CENTER,
                )
        if roomy:
            self._paint_tickets(painter, face.adjusted(12, _LINE - 6, -10, -8))

    def _paint_tickets(self, painter: QPainter, room: QRectF) -> None:
        score = self._outcome.result.scores[self._seat]
        held = score.completed + score.failed
        for ticket, place in zip(held, ticket_places(room, len(held), 160), strict=True):
            paint_ticket(painter, place, self._outcome.map, ticket)
            paint_punch(painter, place, done=ticket in score.completed)
