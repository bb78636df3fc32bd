"""Typing in the result of a cardboard game."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QDate
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDateEdit, QGridLayout, QLineEdit, QWidget

from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import NAME_LIMIT
from ttr_qt.stats.cardboard import Cardboard, CardboardScore
from ttr_qt.stats.names import shown_name
from ttr_qt.text import western
from ttr_qt.ui.kit import Label, Sheet, read_out, row
from ttr_qt.ui.kit.fields import Choice, TypedChoice, text_field
from ttr_qt.ui.kit.language import date_format, tr, worded

_FIGURE_LIMIT = 6


class _Fields(NamedTuple):
    name: QLineEdit
    score: QLineEdit
    tickets: QLineEdit


class ResultForm(Sheet):
    def __init__(
        self,
        parent: QWidget,
        known_names: Sequence[str],
        keep: Callable[[Cardboard], object],
        old: Cardboard | None = None,
    ) -> None:
        """With an `old` result, to correct that one."""
        title = tr("Change a cardboard result") if old else tr("Add a cardboard result")
        super().__init__(parent, title, width=600)
        self._keep, self._old = keep, old
        self._seats: list[_Fields] = []
        grid = QGridLayout()
        grid.setSpacing(5)
        for place, (caption, share) in enumerate(
            [(tr("Name"), 5), (tr("Score"), 2), (tr("Tickets done"), 2)]
        ):
            grid.addWidget(Label(caption, "label"), 0, place)
            grid.setColumnStretch(place, share)
        for line in range(1, MAX_PLAYERS + 1):
            known, seat = _fields(line, known_names)
            self._seats.append(seat)
            for place, part in enumerate((known, seat.score, seat.tickets)):
                grid.addWidget(part, line, place)
            for field in seat:
                field.returnPressed.connect(self._finish)
                field.textChanged.connect(self._follow_typing)
        self._date = _DayField()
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
        self.add_button(
            tr("Change it") if old else tr("Add the result"), self._finish, "primary", closes=False
        )
        if old:
            self._fill(old)
        self.open(self._seats[0].name)

    def _fill(self, result: Cardboard) -> None:
        for seat, line in zip(self._seats, result.players, strict=False):
            seat.name.setText(line.name)
            seat.score.setText(str(line.score))
            seat.tickets.setText("" if line.tickets is None else str(line.tickets))
        self._date.setDate(QDate(result.when.year, result.when.month, result.when.day))
        winners = [n for n, line in enumerate(result.players) if line.won]
        self._winner.select(winners[0] if len(winners) == 1 else None)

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
            self._winner.addItem(shown_name(self._seats[n].name.text()), n)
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
            self._keep(result)

    def _result(self) -> Cardboard:
        winners = self._tied if self._winner.currentData() is None else [self._winner.currentData()]
        filled = (each for each in enumerate(self._seats) if any(field.text().strip() for field in each[1]))
        lines = tuple(_line(seat, won=n in winners) for n, seat in filled)
        day, time = self._date.date(), self._old.when if self._old else datetime.now()
        return Cardboard(time.replace(day.year(), day.month(), day.day(), microsecond=0), lines)


class _DayField(QDateEdit):
    def __init__(self) -> None:
        super().__init__(QDate.currentDate())
        self.setAccessibleName(tr("Played on"))
        self.setDisplayFormat(date_format())
        self.setMaximumDate(QDate.currentDate())
        self.setCalendarPopup(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt ignores what is typed over the whole date.
        if event.text().isdigit() and self.lineEdit().selectedText() == self.text():
            self.setSelectedSection(QDateEdit.Section.DaySection)
        super().keyPressEvent(event)


def _fields(number: int, known_names: Sequence[str]) -> tuple[Choice, _Fields]:
    known = TypedChoice(tr("Player {number}: name").format(number=number), NAME_LIMIT, known_names)
    score = text_field(tr("Player {number}: score").format(number=number), _FIGURE_LIMIT)
    tickets = text_field(tr("Player {number}: tickets done").format(number=number), _FIGURE_LIMIT)
    tickets.setPlaceholderText(tr("optional"))
    return known, _Fields(known.field, score, tickets)


def _number(field: QLineEdit) -> int | None:
    text = western(field.text()).replace("−", "-").strip()
    return int(text) if re.fullmatch(r"[-+]?[0-9]+", text) else None


def _line(seat: _Fields, *, won: bool) -> CardboardScore:
    name, score, tickets = shown_name(seat.name.text()), _number(seat.score), _number(seat.tickets)
    if not name:
        seat.name.setFocus()
        raise BadInput(Phrase("Every player needs a name"))
    if score is None:
        seat.score.setFocus()
        raise BadInput(Phrase("{name} needs a score, as a whole number", name=name))
    if seat.tickets.text().strip() and (tickets is None or tickets < 0):
        seat.tickets.setFocus()
        raise BadInput(Phrase("Give the number of tickets that {name} completed, or leave it out", name=name))
    return CardboardScore(name, score, won, tickets)
