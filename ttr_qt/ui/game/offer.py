"""Choosing tickets, beside the board so that all of it stays in sight."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from ttr_qt.atlas import Map
from ttr_qt.engine import KeepTickets, Phase, View, compulsory_tickets, ticket_choices
from ttr_qt.engine.keeping import chooses_a_long_ticket
from ttr_qt.ui.art.cards import TICKET_RATIO, paint_ticket
from ttr_qt.ui.art.easel import GILT, IVORY
from ttr_qt.ui.art.flags import flag_color, paint_flag
from ttr_qt.ui.art.tickets import CLARET, LONG_BLUE
from ttr_qt.ui.game.plan_words import added_words, together_words
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.kit import plain_tooltip, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.drawing import CENTER, RIGHT, around, fitted, grown, paint_tick, plate, width_at, write
from ttr_qt.ui.kit.language import city_words, tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.painted import Pressable
from ttr_qt.ui.kit.scale import let_type_grow, scale_of
from ttr_qt.ui.table.tabletop import Tabletop
from ttr_qt.ui.table.tickets import GlobetrotterLine, TicketState

_CAPTION = 24
_SOME_GROWTH = 0.3
_SMALLEST, _LARGEST = 90, 142
"""The height of one ticket. At the opening they may hide the players, who have nothing to show yet."""
_MOST_UNCROWDED, _LEGIBLE = 4, 76
"""Among more tickets than that, a picture lower than this gives way to plain words."""


class OfferedTicket(Pressable):
    pointed_at = Signal()

    def __init__(self, game_map: Map, standing: TicketState, flag: int, least_height: int) -> None:
        super().__init__()
        self._least_height = least_height
        self._map = game_map
        self.standing = standing
        self.flag, self.tint = flag, flag_color(flag)
        self.compulsory = False
        self.exclusive = False
        """It is one of several long tickets, of which only one may be kept."""
        self.crowded = False
        self.words = standing.words
        self.pointed = False
        self.setCheckable(True)
        self.setMaximumHeight(_LARGEST + 4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(standing.spelled_out(game_map.board))

    def sizeHint(self) -> QSize:
        return QSize(1, scale_of(self).pixels(self._least_height))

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
        room = rect.adjusted(4, 4, -4, -_CAPTION + 2)
        if self.crowded and room.height() < _LEGIBLE:
            self._paint_slip(painter, room)
        else:
            face = fitted(room, TICKET_RATIO)
            paint_ticket(painter, face, self._map, self.standing.ticket)
            # Below the names, which may fill the ticket's width, and as far off its chart as there is room.
            spot = QPointF(max(room.left() + 12, face.left() - 13), face.top() + 0.38 * face.height() + 13)
            paint_flag(painter, around(spot, 24, 24), self.flag)
        caption = QRectF(rect.left() + 7, rect.bottom() - _CAPTION + 2, rect.width() - 14, _CAPTION - 4)
        box = around(QPointF(caption.left() + 7, caption.center().y()), 14, 14)
        plate(
            painter,
            box,
            theme.GOOD if kept else theme.PAPER_LIGHT,
            theme.BRASS_DARK,
            radius=7 if self.exclusive else 3,
        )
        if kept:
            paint_tick(painter, box, theme.PAPER_LIGHT)
        ink = theme.INK if kept else theme.ON_PANEL
        label = tr("Required", meaning="a ticket that must be kept") if self.compulsory else tr("Keep")
        end = 19 + max(37, width_at(label, "label", 11))
        write(painter, caption.adjusted(19, 0, end - caption.width(), 0), label, "label", 12, ink)
        write(
            painter,
            caption.adjusted(end + 4, 0, 0, 0),
            self.words,
            "body",
            11,
            self.standing.ink if kept else ink,
            RIGHT,
        )

    def _paint_slip(self, painter: QPainter, rect: QRectF) -> None:
        """The cities and the points, where the whole ticket would be too small to read."""
        board = self._map.board
        ticket = board.tickets[self.standing.ticket]
        long = ticket.kind == "long"
        stock, ink, seal, figure = (
            (LONG_BLUE, IVORY, IVORY, LONG_BLUE) if long else (theme.PAPER_DARK, theme.INK, CLARET, IVORY)
        )
        plate(painter, rect, stock, theme.faded(theme.INK, 0.5), radius=4, line=0.8)
        middle = rect.center().y()
        paint_flag(painter, around(QPointF(rect.left() + 13, middle), 19, 19), self.flag)
        line = min(19.0, rect.height() / 2)
        for city, top in ((ticket.a, middle - line), (ticket.b, middle)):
            room = QRectF(rect.left() + 27, top, rect.width() - 62, line)
            write(painter, room, city_words(board.cities[city].name), "label", 13, ink)
        disc = around(QPointF(rect.right() - 18, middle), 28, 28)
        plate(painter, disc, seal, GILT, radius=14, line=1.8 if long else 0.8)
        write(painter, disc, str(ticket.points), "heading", 15, figure, CENTER)


class OfferPopup(Popup):
    def __init__(
        self, table: Tabletop, view: View, planner: Planner, keep: Callable[[KeepTickets], None]
    ) -> None:
        self._least = len(ticket_choices(view)[0].tickets)
        one_long = chooses_a_long_ticket(view)
        self._needs_long = one_long and view.rules.keep_long_ticket
        if self._least == len(view.offer):
            self._rule = tr("Keep [this one|all of these]", n=self._least)
        elif self._needs_long:
            self._rule = tr("Keep one long ticket, and at least %n in all", n=self._least)
        elif one_long:
            self._rule = tr("Keep at least %n, with one long ticket at most", n=self._least)
        else:
            self._rule = tr("Keep at least %n of these", n=self._least)
        super().__init__(table, tr("Choose tickets"), self._rule, dark=True, text_size=12)
        self._board, self._view, self._planner = table.board, view, planner
        flags = planner.flags_for(view)
        least_height = _LARGEST if view.phase is Phase.OPENING else _SMALLEST
        self.tickets = [
            OfferedTicket(table.map, TicketState.of(view, each, aided=planner.on), flags[each], least_height)
            for each in view.offer
        ]
        self.body.setSpacing(0)
        if crowded := len(view.offer) > _MOST_UNCROWDED:
            # Larger words above the tickets would leave them no room.
            let_type_grow(self.title, 0)
            let_type_grow(self.text, _SOME_GROWTH)
        if view.board.terms.globetrotter_points:
            self.body.addWidget(GlobetrotterLine(view.board))
        for ticket in self.tickets:
            ticket.compulsory = ticket.standing.ticket in compulsory_tickets(view)
            ticket.exclusive = one_long and view.board.tickets[ticket.standing.ticket].kind == "long"
            ticket.crowded = crowded
            ticket.setChecked(ticket.compulsory)
            if ticket.compulsory:
                ticket.setToolTip(plain_tooltip(tr("You must keep the long ticket")))
            self._price(ticket)
            ticket.clicked.connect(partial(self._take_tick, ticket))
            ticket.pointed_at.connect(self._show_pointed)
            self.body.addWidget(ticket, 1)
        self.body.addStretch()
        self.text.setMinimumHeight(32 if planner.on else 0)
        self.answer_with("", lambda: keep(self.choice))
        # Its words change with each tick, and the column cannot widen for them.
        let_type_grow(self.yes, _SOME_GROWTH)
        ticks = [partial(self._tick, ticket) for ticket in self.tickets]
        Keys(
            self, {Action.TICK_TICKET: ticks, Action.UP_OR_DOWN: [partial(self._step, by) for by in (-1, 1)]}
        )
        self.closed.connect(self._put_out)
        self._show_choice()

    @property
    def choice(self) -> KeepTickets:
        return KeepTickets(tuple(each.standing.ticket for each in self.tickets if each.isChecked()))

    def choose(self, choice: KeepTickets) -> None:
        for ticket in self.tickets:
            ticket.setChecked(ticket.standing.ticket in choice.tickets)
        self._show_choice()

    def _price(self, ticket: OfferedTicket) -> None:
        """Beside the tickets that the player has anyway, so that it stays the same whatever is ticked."""
        view, standing = self._view, ticket.standing
        anyway = compulsory_tickets(view)
        without, with_it = (
            self._planner.plan_for(view, (*anyway, *more)) for more in ((), (standing.ticket,))
        )
        if without and with_it and not standing.done and (words := added_words(without, with_it)):
            ticket.words = words
            ticket.setAccessibleDescription(words)

    def _tick(self, ticket: OfferedTicket) -> None:
        ticket.setFocus()
        ticket.click()

    def _take_tick(self, ticket: OfferedTicket) -> None:
        for other in self.tickets:
            if ticket.exclusive and other.exclusive and other is not ticket:
                other.setChecked(False)
        self._show_choice()

    def _step(self, by: int) -> None:
        at = next((row for row, each in enumerate(self.tickets) if each.hasFocus()), -1)
        self.tickets[(at + by) % len(self.tickets)].setFocus()

    def _show_choice(self) -> None:
        kept = len(self.choice.tickets)
        lacks_long = self._needs_long and not any(
            each.exclusive and each.isChecked() for each in self.tickets
        )
        enough = kept >= self._least and not lacks_long
        if lacks_long:
            self.yes.setText(tr("Pick a long one"))
        elif not enough and not kept:
            self.yes.setText(tr("Pick %n [ticket|tickets]", n=self._least))
        elif not enough:
            self.yes.setText(tr("Pick %n more", n=self._least - kept))
        else:
            self.yes.setText(tr("Keep %n [ticket|tickets]", n=kept))
        self.yes.set_kind("primary" if enough else "quiet")
        self._planner.suppose(self.choice.tickets)
        plan = self._planner.plan_for(self._view)
        words, warning = together_words(self._view, plan) if plan else ("", False)
        self.say(self.title.text(), words if words and (warning or enough) else self._rule)
        self.text.set_tone(theme.ALERT_ON_PANEL if warning else theme.ON_PANEL)
        self._show_pointed()

    def _show_pointed(self) -> None:
        """The plan shows the ticked tickets together. One that is not ticked lights its own way."""
        pointed = [each for each in self.tickets if each.underMouse()]
        ticket = next(iter(pointed or [each for each in self.tickets if each.pointed]), None)
        if ticket is None:
            self._board.clear_highlight("offer")
            return
        ends = self._view.board.tickets[ticket.standing.ticket]
        routes = () if ticket.isChecked() else ticket.standing.path
        self._board.highlight("offer", routes=routes, cities=(ends.a, ends.b), color=ticket.tint)

    def _put_out(self) -> None:
        for ticket in self.tickets:
            # The pointer may yet be seen to leave it, and that must not light anything again.
            ticket.pointed_at.disconnect()
        self._board.clear_highlight("offer")
