"""Choosing a ticket set, and a table's own deal and bonuses."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from ttr_qt.engine import Board, Rules
from ttr_qt.engine.rules import HOUSE_TERMS
from ttr_qt.ui.kit import Button, Label, Sheet, column, row
from ttr_qt.ui.kit.fields import Choice
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.lobby.ticket_words import set_title, tickets_line

_NO_TERMS = dict.fromkeys(HOUSE_TERMS)


class SetChoice(Choice):
    def __init__(self) -> None:
        super().__init__(tr("Tickets"))

    def fill(self, board: Board, chosen: str) -> None:
        wanted = [(set_title(each), name) for name, each in board.sets.items()]
        # News from the table must not disturb an open list.
        if wanted != [(self.itemText(index), self.itemData(index)) for index in range(self.count())]:
            self.clear()
            for title, name in wanted:
                self.addItem(title, name)
        self.select(chosen)


class TicketChoices(QWidget):
    changed = Signal(object)
    """With the new Rules."""

    def __init__(self, rules: Rules, board: Board, *, hosting: bool = True) -> None:
        super().__init__()
        self._sets = SetChoice()
        self._sets.when_chosen(lambda name: self.changed.emit(replace(self._rules, ticket_set=name)))
        self._sets.setEnabled(hosting)
        terms = Button(tr("Deal and bonuses…"), "quiet", pixels=13, then=self._ask_for_terms)
        self.line = Label(pixels=13, tone="soft", wrap=True)
        top = row(Label(tr("Tickets"), "label"), 4, self._sets, terms, spacing=4)
        top.setStretchFactor(self._sets, 1)
        self.setLayout(column(top, self.line, spacing=2))
        terms.setHidden(not hosting)
        self.fill(rules, board)

    def fill(self, rules: Rules, board: Board) -> None:
        self._rules, self._board = rules, board
        self._sets.fill(board, rules.ticket_set)
        line = tickets_line(rules, board)
        self.line.setText(tr("House rules. {terms}").format(terms=line) if rules.house_terms else line)

    def _ask_for_terms(self) -> None:
        sheet = TermsSheet(self.window(), self._rules, self._board)
        sheet.settled.connect(self.changed)
        sheet.open(sheet.fields["opening_regular"])


class TermsSheet(Sheet):
    settled = Signal(object)
    """With the new Rules."""

    def __init__(self, parent: QWidget, rules: Rules, board: Board) -> None:
        super().__init__(parent, tr("Deal and bonuses"), width=560)
        self._rules, self._board = rules, board
        self._usual = board.sets[rules.ticket_set].terms
        opening = tr("Dealt, besides long ones") if self._usual.opening_long else tr("Dealt at the start")
        captions = {
            "opening_regular": opening,
            "opening_keep": tr("Fewest kept at the start"),
            "draw_tickets": tr("Drawn later"),
            "draw_keep": tr("Fewest kept later"),
            "express_points": tr("Points for the longest path"),
            "globetrotter_points": tr("Points for most tickets done"),
        }
        self.fields = {term: QSpinBox() for term in HOUSE_TERMS}
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(4)
        for number, (term, field) in enumerate(self.fields.items()):
            field.setAccessibleName(captions[term])
            field.setRange(*HOUSE_TERMS[term])
            field.setKeyboardTracking(False)
            field.valueChanged.connect(partial(self._set, term))
            line, side = divmod(number, 2)
            grid.addWidget(Label(captions[term], "label"), 2 * line, side, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(field, 2 * line + 1, side)
            grid.setColumnStretch(side, 1)
        self._line = Label(pixels=14, tone="soft", wrap=True, centered=True)
        self.body.addLayout(grid)
        self.body.addWidget(self._line)
        self.add_button(tr("Cancel"), kind="quiet")
        self.add_button(tr("As usual"), lambda: self._show(replace(self._rules, **_NO_TERMS)), closes=False)
        self.add_button(tr("OK"), self._settle, "primary")
        self._show(rules)

    def _set(self, term: str, value: int) -> None:
        self._show(replace(self._rules, **{term: None if value == getattr(self._usual, term) else value}))

    def _show(self, rules: Rules) -> None:
        self._rules, terms = rules, rules.applied_to(self._board).terms
        most_kept = {"opening_keep": terms.opening_regular, "draw_keep": terms.draw_tickets}
        for term, field in self.fields.items():
            with QSignalBlocker(field):
                field.setMaximum(most_kept.get(term, HOUSE_TERMS[term][1]))
                field.setValue(getattr(terms, term))
        self._line.setText(tickets_line(rules, self._board))

    def _settle(self) -> None:
        # A click does not take the keyboard from a field on every system.
        for field in self.fields.values():
            field.interpretText()
        self.settled.emit(self._rules)
