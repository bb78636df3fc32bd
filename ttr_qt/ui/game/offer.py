"""Choosing tickets, beside the board so that all of it stays in sight."""

from itertools import cycle

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import KeepTickets, Phase, View, compulsory_tickets, refusal, ticket_choices
from ttr_qt.ui.art.cards import TICKET_RATIO, paint_ticket
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import Button, theme
from ttr_qt.ui.kit.drawing import CENTER, RIGHT, Ruler, around, fitted, grown, paint_tick, plate, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.pressable import ARROWS, ENTER, Pressable
from ttr_qt.ui.table.tickets import Standing
from ttr_qt.ui.words import refusal_words, tickets_words

_HEAD, _FOOT, _CAPTION = 44, 42, 24
_SMALLEST, _LARGEST = 96, 146
"""The height of one ticket. At the opening they may hide the players, who have nothing to show yet."""
_TINTS = ("#0aa5c2", "#e0338f", "#f08a00", "#7a4fe0")
"""Each ticket has its own colour on the board."""


class OfferedTicket(Pressable):
    pointed_at = Signal()

    def __init__(
        self, ruler: Ruler, game_map: Map, standing: Standing, tint: QColor, parent: QWidget
    ) -> None:
        super().__init__(ruler, parent)
        self._map = game_map
        self.standing = standing
        self.tint = tint
        self.compulsory = False
        self.pointed = False
        self.setCheckable(True)
        self.setAccessibleName(standing.spelled_out(game_map.board))

    def nextCheckState(self) -> None:
        if not self.compulsory:
            super().nextCheckState()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._point(True)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._point(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point(False)

    def _point(self, pointed: bool) -> None:
        self.pointed = pointed
        self.pointed_at.emit()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        kept, rect = self.isChecked(), grown(rect, -2)
        rim = self.tint.lighter(135 if self.pointed else 100)
        plate(
            painter,
            grown(rect, -1),
            theme.PAPER if kept else theme.PANEL_LIGHT,
            rim,
            radius=7,
            line=3 if self.pointed else 2,
        )
        face = fitted(rect.adjusted(4, 4, -4, -_CAPTION + 2), TICKET_RATIO)
        paint_ticket(painter, face, self._map, self.standing.ticket)
        caption = QRectF(rect.left() + 7, rect.bottom() - _CAPTION + 2, rect.width() - 14, _CAPTION - 4)
        box = around(QPointF(caption.left() + 7, caption.center().y()), 14, 14)
        plate(painter, box, theme.GOOD if kept else theme.PAPER_LIGHT, theme.BRASS_DARK, radius=3)
        if kept:
            paint_tick(painter, box, theme.PAPER_LIGHT)
        ink = theme.INK if kept else theme.ON_PANEL
        label = tr("Yours") if self.compulsory else tr("Keep")
        write(painter, caption.adjusted(19, 0, 0, 0), label, "label", 12, ink)
        words = self.standing.words
        write(
            painter,
            caption.adjusted(58, 0, 0, 0),
            words,
            "body",
            11,
            self.standing.ink if kept else ink,
            RIGHT,
        )


class Offer(QWidget):
    chosen = Signal(object)
    refused = Signal(str)
    changed = Signal()
    """Another ticket is ticked or pointed at."""

    def __init__(self, ruler: Ruler, game_map: Map, view: View, parent: QWidget) -> None:
        super().__init__(parent)
        self._ruler = ruler
        self.view = view
        self.setProperty("dark", True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._least = len(ticket_choices(view)[0].tickets)
        self._rule = tr("Keep at least {count} of these").format(count=self._least)
        self.setAccessibleName(tr("Choose tickets"))
        self.setAccessibleDescription(self._rule)
        self.tickets = [
            OfferedTicket(ruler, game_map, Standing.of(view, each), QColor(tint), self)
            for each, tint in zip(view.offer, cycle(_TINTS))
        ]
        self.keep = Button(kind="primary", parent=self)
        for ticket in self.tickets:
            ticket.compulsory = ticket.standing.ticket in compulsory_tickets(view)
            ticket.setChecked(ticket.compulsory)
            ticket.clicked.connect(self._ticked)
            ticket.pointed_at.connect(self.changed)
        self.keep.clicked.connect(self._keep)
        self._label_button()

    @property
    def choice(self) -> KeepTickets:
        return KeepTickets(tuple(each.standing.ticket for each in self.tickets if each.isChecked()))

    @property
    def least_height(self) -> float:
        return (
            _HEAD + _FOOT + len(self.tickets) * (_LARGEST if self.view.phase is Phase.OPENING else _SMALLEST)
        )

    def light(self, board: BoardView) -> None:
        """Every ticket shows its cities, and its path too if it is kept or pointed at."""
        pointed = [each for each in self.tickets if each.underMouse()]
        pointed = pointed or [each for each in self.tickets if each.pointed]
        for row, ticket in enumerate(self.tickets):
            ends = self.view.board.tickets[ticket.standing.ticket]
            routes = ticket.standing.path if ticket in pointed or ticket.isChecked() else ()
            board.highlight(f"offer {row}", routes=routes, cities=(ends.a, ends.b), color=ticket.tint)

    def put_out(self, board: BoardView) -> None:
        # Hiding takes the pointer and the focus away, and that must not light anything again.
        self.changed.disconnect()
        for row in range(len(self.tickets)):
            board.clear_highlight(f"offer {row}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        number = event.key() - Qt.Key.Key_1
        if 0 <= number < min(9, len(self.tickets)):
            self.tickets[number].setFocus()
            self.tickets[number].click()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            at = next((row for row, each in enumerate(self.tickets) if each.hasFocus()), -1)
            self.tickets[(at + ARROWS[key]) % len(self.tickets)].setFocus()
        elif key in ENTER and not event.isAutoRepeat():
            self._keep()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self._ruler.measure(self.rect())
        height = min(_LARGEST + 4, (room.height() - _HEAD - _FOOT) / len(self.tickets))
        for row, ticket in enumerate(self.tickets):
            self._ruler.place(ticket, 2, _HEAD + row * height, room.width() - 4, height)
        self.keep.setFont(self._ruler.font("label", 14))
        self._ruler.place(self.keep, 3, _HEAD + len(self.tickets) * height + 2, room.width() - 6, _FOOT - 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self._ruler.painting(self) as (painter, rect):
            plate(painter, grown(rect, -0.75), theme.PANEL_DARK, theme.BRASS, radius=7, line=1.5)
            line = QRectF(6, 4, rect.width() - 12, 22)
            write(painter, line, tr("Choose tickets"), "display", 18, theme.BRASS_LIGHT, CENTER)
            write(painter, line.translated(0, 18), self._rule, "body", 12, theme.ON_PANEL, CENTER)

    def _ticked(self) -> None:
        self._label_button()
        self.changed.emit()

    def _label_button(self) -> None:
        kept = len(self.choice.tickets)
        if kept < self._least:
            self.keep.setText(tr("Pick {count} more").format(count=self._least - kept))
        else:
            self.keep.setText(tr("Keep {tickets}").format(tickets=tickets_words(kept)))
        self.keep.set_kind("quiet" if kept < self._least else "primary")

    def _keep(self) -> None:
        if why := refusal(self.view, self.choice):
            self.refused.emit(refusal_words(why))
        else:
            self.chosen.emit(self.choice)
