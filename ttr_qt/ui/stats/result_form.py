"""Typing in the result of a cardboard game."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCompleter, QDateEdit, QGridLayout, QLineEdit, QWidget

from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import NAME_LIMIT
from ttr_qt.stats.cardboard import Cardboard, Line
from ttr_qt.stats.names import tidy
from ttr_qt.text import western
from ttr_qt.ui.kit import Label, Sheet, read_out, row
from ttr_qt.ui.kit.fields import Choice, text_field
from ttr_qt.ui.kit.language import tr, worded

_FIGURE_LIMIT = 6


class _Fields(NamedTuple):
    name: QLineEdit
    score: QLineEdit
    tickets: QLineEdit


class ResultForm(Sheet):
    def __init__(
        self, parent: QWidget, known_names: Sequence[str], add: Callable[[Cardboard], object]
    ) -> None:
        super().__init__(parent, tr("Add a cardboard result"), width=600)
        self._add = add
        self._seats: list[_Fields] = []
        grid = QGridLayout()
        grid.setSpacing(5)
        for place, (title, share) in enumerate([(tr("Name"), 5), (tr("Score"), 2), (tr("Tickets done"), 2)]):
            grid.addWidget(Label(title, "label"), 0, place)
            grid.setColumnStretch(place, share)
        for line in range(1, MAX_PLAYERS + 1):
            known, seat = _fields(line, known_names)
            self._seats.append(seat)
            for place, part in enumerate((known, seat.score, seat.tickets)):
                grid.addWidget(part, line, place)
            for field in seat:
                field.returnPressed.connect(self._finish)
                field.textChanged.connect(self._follow_typing)
        self._date = QDateEdit(QDate.currentDate())
        self._date.setAccessibleName(tr("Played on"))
        self._date.setDisplayFormat("d MMM yyyy")
        self._date.setMaximumDate(QDate.currentDate())
        self._winner = Choice(tr("The tie went to"))
        self._tie = QWidget()
        self._tie.setLayout(row(Label(tr("The tie went to"), "label"), self._winner))
        self._winner.setMinimumWidth(150)
        self._tied: list[int] = []
        self._tie.hide()
        self._fault = Label(pixels=14, tone="alert", wrap=True, centered=True)
        self._fault.hide()
        self.body.addLayout(grid)
        self.body.addLayout(row(Label(tr("Played on"), "label"), self._date, None, self._tie))
        self.body.addWidget(self._fault)
        self.add_button(tr("Cancel"), kind="quiet")
        self.add_button(tr("Add the result"), self._finish, "primary", closes=False)
        self.open(self._seats[0].name)

    def _follow_typing(self) -> None:
        """Equal top scores raise the question of who won."""
        scores = {
            n: score for n, seat in enumerate(self._seats) if (score := _number(seat.score)) is not None
        }
        self._tied = [n for n, score in scores.items() if score == max(scores.values())]
        chosen = self._winner.currentData()
        self._winner.clear()
        self._winner.addItem(tr("A shared win"), None)
        for n in self._tied:
            self._winner.addItem(tidy(self._seats[n].name.text()), n)
        self._winner.select(chosen if chosen in self._tied else None)
        self._tie.setVisible(len(self._tied) > 1)

    def _finish(self) -> None:
        try:
            result = self._result()
        except BadInput as error:
            self._fault.setText(worded(error))
            self._fault.show()
            read_out(self._fault)
        else:
            self.dismiss()
            self._add(result)

    def _result(self) -> Cardboard:
        winners = self._tied if self._winner.currentData() is None else [self._winner.currentData()]
        filled = (each for each in enumerate(self._seats) if any(field.text().strip() for field in each[1]))
        lines = tuple(_line(seat, won=n in winners) for n, seat in filled)
        day = self._date.date()
        return Cardboard(datetime.now().replace(day.year(), day.month(), day.day(), microsecond=0), lines)


def _fields(number: int, known_names: Sequence[str]) -> tuple[Choice, _Fields]:
    name = text_field(tr("Player {number}: name").format(number=number), NAME_LIMIT)
    known = Choice(name.accessibleName(), [(each, each) for each in known_names])
    known.setLineEdit(name)
    name.setStyleSheet("border: none; padding: 0; min-height: 0")
    known.setInsertPolicy(Choice.InsertPolicy.NoInsert)
    known.setCurrentIndex(-1)
    # It would turn a new Ann into the Anna that it knows.
    known.setCompleter(QCompleter(known))
    score = text_field(tr("Player {number}: score").format(number=number), _FIGURE_LIMIT)
    tickets = text_field(tr("Player {number}: tickets done").format(number=number), _FIGURE_LIMIT)
    tickets.setPlaceholderText(tr("optional"))
    return known, _Fields(name, score, tickets)


def _number(field: QLineEdit) -> int | None:
    text = western(field.text()).replace("−", "-").strip()
    return int(text) if re.fullmatch(r"[-+]?[0-9]+", text) else None


def _line(seat: _Fields, *, won: bool) -> Line:
    name, score, tickets = tidy(seat.name.text()), _number(seat.score), _number(seat.tickets)
    if not name:
        seat.name.setFocus()
        raise BadInput(Phrase("Every player needs a name"))
    if score is None:
        seat.score.setFocus()
        raise BadInput(Phrase("{name} needs a score, as a whole number", name=name))
    if seat.tickets.text().strip() and (tickets is None or tickets < 0):
        seat.tickets.setFocus()
        raise BadInput(Phrase("Give the number of tickets that {name} completed, or leave it out", name=name))
    return Line(name, score, won, tickets)
