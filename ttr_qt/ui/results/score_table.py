"""The table of final scores."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ttr_qt.table.room import Color
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import Label, Panel, column, row, theme
from ttr_qt.ui.kit.drawing import grown, plate, text_width
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Illustration, Pressable
from ttr_qt.ui.kit.scale import let_type_grow, scale_of
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.results.ticket_spread import TicketSpread
from ttr_qt.ui.words import cars_words, figure, signed, tickets_words

_COLUMN = 88
_ROOM_FOR_A_NAME = 150
_TALL_ENOUGH_FOR_TICKETS = 110


def _cells(outcome: Outcome, seat: int) -> list[tuple[str, str, str]]:
    """For each column, its heading, the points, and what they were for."""
    score, holding, terms = outcome.result.scores[seat], outcome.holdings[seat], outcome.map.board.terms
    routes = tr("%n [route|routes]", n=len(holding.routes))
    done = tr("{done} of {held} done").format(done=len(score.completed), held=len(holding.tickets))
    cells = [(tr("Routes"), figure(score.routes), routes), (tr("Tickets"), signed(score.tickets), done)]
    if terms.stations:
        spare = tr("{count} unbuilt").format(count=terms.stations - len(holding.stations))
        cells.append((tr("Stations"), signed(score.stations), spare))
    if terms.express_points:
        cells.append((tr("Longest path"), _bonus(score.express), cars_words(score.longest_path)))
    if terms.globetrotter_points:
        cells.append((tr("Globetrotter"), _bonus(score.globetrotter), tickets_words(len(score.completed))))
    return [*cells, (tr("Total"), figure(score.total), "")]


def _bonus(points: int) -> str:
    return signed(points) if points else "–"


def width_wanted(outcome: Outcome) -> int:
    """Of every hundred points of the page. A column more must not come out of the names."""
    return 56 + 7 * (len(_cells(outcome, 0)) > 5)


class ScoreTable(Panel):
    chosen = Signal(object)
    """A seat whose scoring is to be shown on the map."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(paper=True)
        self.setAccessibleName(tr("Final scores"))
        headings = (_heading(title) for title, _, _ in _cells(outcome, 0))
        lines = column(row(None, *headings, spacing=0), spacing=0, margin=10)
        for seat in outcome.ranking:
            lines.addWidget(line := _Row(outcome, seat), 1)
            line.clicked.connect(lambda _=False, seat=seat: self.chosen.emit(seat))
        self.setLayout(lines)


class _Row(Pressable):
    def __init__(self, outcome: Outcome, seat: int) -> None:
        super().__init__()
        name, score, cells = outcome.names[seat], outcome.result.scores[seat], _cells(outcome, seat)
        self._won = seat in outcome.result.winners
        parts = "; ".join(" ".join(filter(None, cell)) for cell in cells)
        tip = tr("See {name}’s tickets on the map").format(name=name)
        self.explain(f"{outcome.place(seat)}. {name}: {parts}", f"{outcome.lost_tie(seat)}\n{tip}".strip())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

        place = Label(str(outcome.place(seat)), "display", 24, centered=True)
        place.setFixedSize(43, 44)
        badge = Illustration(47, 38, partial(_paint_badge, outcome.colors[seat]))
        size = next(
            (size for size in (18, 17, 16) if text_width(name, "heading", size) < _ROOM_FOR_A_NAME), 15
        )
        line = row(place, badge, spacing=0)
        line.addWidget(who := Label(name, "heading", size, elide=True), 1)
        let_type_grow(who)
        for _, points, note in cells[:-1]:
            above = _entry(points, "heading", 20, "alert" if points.startswith("−") else "normal", 26)
            line.addLayout(column(None, above, _entry(note, "body", 12, "soft", 18), None, spacing=0))
        self._total = _entry(figure(score.total), "heading", 24, "accent" if self._won else "normal", 42)
        self._total.setProperty("dark", True)
        line.addWidget(self._total)

        self._tickets = TicketSpread(outcome.map)
        self._tickets.show_tickets(outcome.map, score.completed + score.failed, score.completed)
        self._has_tickets = bool(outcome.holdings[seat].tickets)
        whole = column(line, spacing=0)
        whole.setContentsMargins(0, 2, 0, 2)
        whole.addWidget(self._tickets, 1)
        self.setLayout(whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = scale_of(self).measure(self.rect()).height() >= _TALL_ENOUGH_FOR_TICKETS
        self._tickets.setVisible(roomy and self._has_tickets)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill = theme.BRASS_LIGHT if self._won else theme.PAPER_LIGHT
        edge = theme.BRASS_DARK if self._won or self.underMouse() else theme.PAPER_DARK
        focused = self.hasFocus()
        plate(
            painter, grown(rect, -2), fill, theme.INK if focused else edge, radius=7, line=2 if focused else 1
        )
        total = scale_of(self).measure(self._total.geometry()).adjusted(9, 0, -9, 0)
        plate(painter, total, theme.PANEL, theme.BRASS, radius=8, line=1.5)


def _heading(text: str) -> Label:
    label = Label(text, "label", 13, tone="soft", wrap=True, centered=True)
    label.setFixedSize(_COLUMN, 35)
    return label


def _entry(text: str, role: theme.Role, size: int, tone: Tone, height: int) -> Label:
    label = Label(text, role, size, tone=tone, elide=True, centered=True)
    label.setFixedSize(_COLUMN, height)
    return label


def _paint_badge(color: Color, painter: QPainter, rect: QRectF) -> None:
    paint_badge(painter, QRectF(0, 0, rect.height(), rect.height()), color)
