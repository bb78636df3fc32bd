"""Choosing a ticket set, and a table's own deal and bonuses."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from ttr_qt.engine import Board, Rules
from ttr_qt.engine.rules import HOUSE_TERMS, MAX_POINTS, MAX_TICKET_DEAL
from ttr_qt.ui.kit import Button, Label, Segments, Sheet, column, plain_tooltip, row
from ttr_qt.ui.kit.fields import Choice
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.lobby.ticket_words import set_description, set_title, tickets_line

_NO_TERMS = dict.fromkeys(HOUSE_TERMS)


def bonus_field(term: str, name: str, then: Callable[[str, int], object]) -> QSpinBox:
    """`then` is given the term and its new points."""
    field = QSpinBox(prefix="+")
    field.setSpecialValueText(tr("No bonus"))
    field.setKeyboardTracking(False)
    field.setAccessibleName(name)
    field.setRange(*HOUSE_TERMS[term])
    field.setToolTip(plain_tooltip(tr("Up to %n [point|points].", n=field.maximum())))
    field.valueChanged.connect(partial(then, term))
    return field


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
        self.setToolTip(plain_tooltip(set_description(board, chosen)))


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
        self.line.setText(tickets_line(rules, board))

    def _ask_for_terms(self) -> None:
        sheet = TermsSheet(self.window(), self._rules, self._board)
        sheet.settled.connect(self.changed)
        sheet.open(sheet.first)


class TermsSheet(Sheet):
    settled = Signal(object)
    """With the new Rules."""

    def __init__(self, parent: QWidget, rules: Rules, board: Board) -> None:
        super().__init__(parent, tr("Deal and bonuses"), width=560)
        self._rules, self._board = rules, board
        self._usual = board.sets[rules.ticket_set].terms
        opening = tr("Dealt, besides long ones") if self._usual.opening_long else tr("Dealt at the start")
        counts = {
            "opening_regular": opening,
            "opening_keep": tr("Fewest kept at the start"),
            "draw_tickets": tr("Drawn later"),
            "draw_keep": tr("Fewest kept later"),
        }
        bonuses = {"express_points": tr("Longest path"), "globetrotter_points": tr("Most tickets done")}
        self._counts = {term: self._count_field(term, caption) for term, caption in counts.items()}
        self._bonuses = {term: bonus_field(term, caption, self._set) for term, caption in bonuses.items()}
        ranged = tr("{bonus}: 0 to {most}")
        captions = [
            *counts.values(),
            *(ranged.format(bonus=each, most=MAX_POINTS) for each in bonuses.values()),
        ]
        fields = [*self._counts.values(), *self._bonuses.values()]
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(4)
        for number, (caption, field) in enumerate(zip(captions, fields, strict=True)):
            line, side = divmod(number, 2)
            grid.addWidget(Label(caption, "label"), 2 * line, side, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(field, 2 * line + 1, side)
            grid.setColumnStretch(side, 1)
        self._line = Label(pixels=14, tone="soft", wrap=True, centered=True)
        self.body.addLayout(grid)
        self.body.addWidget(self._line)
        self.add_button(tr("Cancel"), kind="quiet")
        self.add_button(tr("As usual"), lambda: self._show(replace(self._rules, **_NO_TERMS)), closes=False)
        self.add_button(tr("OK"), self._settle, "primary")
        self._show(rules)
        dealt = self._counts["opening_regular"]
        self.first = dealt.buttons[dealt.current]

    def _count_field(self, term: str, caption: str) -> Segments:
        field = Segments(caption, [str(count) for count in range(1, MAX_TICKET_DEAL + 1)])
        field.chosen.connect(lambda index: self._set(term, index + 1))
        return field

    def _set(self, term: str, value: int) -> None:
        self._show(replace(self._rules, **{term: None if value == getattr(self._usual, term) else value}))

    def _show(self, rules: Rules) -> None:
        self._rules, terms = rules, rules.applied_to(self._board).terms
        most_kept = {"opening_keep": terms.opening_regular, "draw_keep": terms.draw_tickets}
        for term, counts in self._counts.items():
            counts.select(getattr(terms, term) - 1)
            for count, button in enumerate(counts.buttons, 1):
                button.setEnabled(count <= most_kept.get(term, count))
        for term, field in self._bonuses.items():
            with QSignalBlocker(field):
                field.setValue(getattr(terms, term))
        self._line.setText(tickets_line(rules, self._board))

    def _settle(self) -> None:
        # A click does not take the keyboard from a field on every system.
        for field in self._bonuses.values():
            field.interpretText()
        self.settled.emit(self._rules)
