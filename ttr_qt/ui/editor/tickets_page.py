"""The tickets of the map being edited: a list, a form for one, and a fair set at one click."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from ttr_qt.atlas.limits import MAX_POINTS, MAX_TICKETS
from ttr_qt.engine import STANDARD, Board, Ticket
from ttr_qt.engine.rules import MIN_PLAYERS
from ttr_qt.text import fold
from ttr_qt.ui.editor.detailed_rows import DetailedRows, add_row
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import Button, Label, column, plain_tooltip, read_out, row, theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.errands import reckoning, when_answered
from ttr_qt.ui.kit.fields import Choice
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.lists import PointingList
from ttr_qt.workshop.tickets import fair_points, fair_tickets, revalued, with_tickets


class TicketsPage(QWidget):
    """For a dark ground. The form holds a draft, which is added or takes the place of the chosen ticket."""

    pointed = Signal(object)
    """The indexes of two cities, or None."""

    def __init__(self, workpiece: Workpiece) -> None:
        super().__init__()
        self._workpiece = workpiece
        self._shown: Board | None = None
        self._fair = Button(tr("Make a fair set"), pixels=13, then=self._make_fair_set)
        self._fair.setToolTip(
            plain_tooltip(
                tr("Replaces the tickets, and suits the deals to the map. Cars that you have set stay.")
            )
        )
        self._revalue = Button(tr("Update values"), "quiet", pixels=13, then=self._update_values)
        self._revalue.setToolTip(plain_tooltip(tr("Makes each ticket worth its shortest path.")))
        self.news = Label(pixels=13, tone="soft", wrap=True)
        self.list = PointingList(tr("Tickets"))
        DetailedRows(self.list)
        self.list.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.list.currentRowChanged.connect(self._choose)
        self.list.pointed_at.connect(self._point_at)
        Keys(self.list, {Action.DELETE: self._remove_chosen})

        self._ends = Choice(tr("From")), Choice(tr("To"))
        self._points = QSpinBox(minimum=1, maximum=MAX_POINTS)
        self._points.setAccessibleName(tr("Points"))
        self._long = QCheckBox(tr("Long"))
        self._long.setStyleSheet(f"color: {theme.ON_PANEL.name()}")
        self._long.setToolTip(plain_tooltip(tr("Each player is dealt one long ticket at the start.")))
        self._hint = Label(pixels=12, tone="soft", wrap=True)
        self._add = Button(tr("Add"), pixels=13, then=self._add_draft)
        self._change = Button(tr("Change"), "quiet", pixels=13, then=self._change_chosen)
        self._remove = Button(tr("Remove"), "quiet", pixels=13, then=self._remove_chosen)
        for end in self._ends:
            end.setPlaceholderText(end.accessibleName())
            end.when_chosen(lambda _: self._suggest())
        for field in *self._ends, self._points, self._long:
            field.setFont(theme.font("body", 13))
        self._points.valueChanged.connect(self._check_draft)
        self._long.toggled.connect(self._check_draft)
        self.setLayout(
            column(
                row(self._fair, self._revalue, spacing=2),
                self.news,
                self.list,
                row(*self._ends, spacing=4),
                row(Label(tr("Points"), "label", 13), self._points, None, self._long),
                self._hint,
                row(self._add, self._change, self._remove, spacing=2),
                spacing=4,
            )
        )
        workpiece.changed.connect(self._refresh)

    @property
    def _board(self) -> Board:
        return self._workpiece.blueprint.board

    def propose(self, a: int, b: int) -> None:
        """Fills the form for a ticket between two cities."""
        for end, city in zip(self._ends, (a, b), strict=True):
            end.select(city)
        self._suggest()
        read_out(self._hint)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.pointed.emit(None)

    def _refresh(self) -> None:
        before, board = self._shown, self._board
        if board is before or not self.isVisible():
            return
        self._shown = board
        if before is None or before.cities != board.cities:
            for end in self._ends:
                end.clear()
                for index, city in sorted(enumerate(board.cities), key=lambda each: fold(each[1].name)):
                    end.addItem(city.name, index)
        chosen, scrolled = self.list.currentRow(), self.list.verticalScrollBar().value()
        self.list.clear()
        for ticket in board.tickets:
            add_row(self.list, board.title(ticket), _worth(board, ticket))
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        if before is not None and (before.cities, len(before.tickets)) == (board.cities, len(board.tickets)):
            self.list.setCurrentRow(chosen)
        self._revalue.setEnabled(revalued(board).tickets != board.tickets)
        self._say(_summary(board))
        self._check_draft()
        self._point_at(-1)

    def _say(self, words: str, *, alert: bool = False) -> None:
        self.news.setText(words)
        self.news.set_tone("alert" if alert else "soft")

    def _choose(self, index: int) -> None:
        if index >= 0 and self._shown is self._board:
            ticket = self._board.tickets[index]
            for end, city in zip(self._ends, (ticket.a, ticket.b), strict=True):
                end.select(city)
            self._points.setValue(ticket.points)
            self._long.setChecked(ticket.kind == "long")
            self._check_draft()
            self._point_at(index)

    def _point_at(self, index: int) -> None:
        """With no row, at the form's cities."""
        ticket = self._board.tickets[index] if 0 <= index < len(self._board.tickets) else self._draft()
        self.pointed.emit((ticket.a, ticket.b) if ticket and self.isVisible() else None)

    def _draft(self) -> Ticket | None:
        a, b = (end.currentData() for end in self._ends)
        if a is None or b is None or a == b:
            return None
        return Ticket(a, b, self._points.value(), "long" if self._long.isChecked() else "regular")

    def _suggest(self) -> None:
        if (draft := self._draft()) and (points := fair_points(self._board, draft.a, draft.b)):
            self._points.setValue(points)
        self._check_draft()
        self._point_at(-1)

    def _check_draft(self) -> None:
        board, draft, chosen = self._board, self._draft(), self.list.currentRow()
        points = draft and fair_points(board, draft.a, draft.b)
        same = [n for n, each in enumerate(board.tickets) if draft and {each.a, each.b} == {draft.a, draft.b}]
        if draft is None:
            self._hint.setText(tr("Choose two cities for a ticket."))
        elif not points:
            self._hint.setText(tr("No routes join these two yet."))
        elif same and chosen not in same:
            self._hint.setText(tr("These two have a ticket already."))
        else:
            self._hint.setText(tr("The shortest path is %n [car|cars].", n=points))
        self._add.setEnabled(bool(points) and not same and len(board.tickets) < MAX_TICKETS)
        self._change.setEnabled(bool(points) and chosen >= 0 and same in ([], [chosen]))
        self._remove.setEnabled(chosen >= 0)

    def _add_draft(self) -> None:
        if draft := self._draft():
            tickets = self._board.tickets
            self._set_tickets(tr("Add a ticket"), [*tickets, draft], len(tickets))
            self._ends[0].setFocus()

    def _change_chosen(self) -> None:
        tickets, chosen = list(self._board.tickets), self.list.currentRow()
        if (draft := self._draft()) and draft != (old := tickets[chosen]):
            extra = (old.kind, draft.kind) == ("extra", "regular")
            tickets[chosen] = Ticket(draft.a, draft.b, draft.points, old.kind) if extra else draft
            self._set_tickets(tr("Change a ticket"), tickets, chosen)

    def _remove_chosen(self) -> None:
        tickets, chosen = list(self._board.tickets), self.list.currentRow()
        if chosen >= 0:
            del tickets[chosen]
            self.list.setFocus()
            self._set_tickets(tr("Remove a ticket"), tickets, min(chosen, len(tickets) - 1))

    def _set_tickets(self, words: str, tickets: Sequence[Ticket], chosen: int) -> None:
        self._set_board(words, with_tickets(self._board, tickets))
        self.list.setCurrentRow(chosen)

    def _update_values(self) -> None:
        self._fair.setFocus()
        self._set_board(tr("Update the tickets’ values"), revalued(self._board))

    def _make_fair_set(self) -> None:
        when_answered(
            reckoning(partial(fair_tickets, self._board, Random(), keep_choices=True)),
            self,
            partial(self._take_fair_set, self._board),
            lambda failure: self._say(worded(failure), alert=True),
        )

    def _take_fair_set(self, before: Board, after: Board) -> None:
        if self._board is before:
            old = len(before.tickets)
            news = tr(
                "A fair set replaced the %n [ticket|tickets] that you had. Undo brings [it|them] back.", n=old
            )
            self._set_board(tr("Make a fair set of tickets"), after, news if old else "")
        else:
            self._make_fair_set()

    def _set_board(self, words: str, board: Board, news: str = "") -> None:
        self._workpiece.change(words, replace(self._workpiece.blueprint, board=board), news)
        read_out(self.news)


def _worth(board: Board, ticket: Ticket) -> str:
    """With what "Update values" would make of it."""
    fair = fair_points(board, ticket.a, ticket.b)
    points = str(ticket.points)
    if fair is None:
        points = tr("{points} (no way)").format(points=points)
    elif fair != ticket.points:
        points = f"{points} → {fair}"
    return tr("long {points}").format(points=points) if ticket.kind == "long" else points


def _summary(board: Board) -> str:
    if not board.tickets:
        return tr("There are no tickets yet. Draw the routes, and then make a fair set or add your own.")
    count, players = tr("%n [ticket|tickets].", n=len(board.tickets)), STANDARD.most_players(board)
    if players < MIN_PLAYERS:
        return f"{count} {tr('That is too few to deal.')}"
    enough = tr("Enough for {players} players, with %n [car|cars] each.", n=board.terms.cars)
    others = tr("The map’s other sets stay as they are.") if board.ticket_sets else ""
    return f"{count} {enough.format(players=players)} {others}".strip()
