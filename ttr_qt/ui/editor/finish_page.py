"""The last step: the map's title and terms, and trying it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from ttr_qt.atlas.limits import MAX_CREDITS, MAX_NAME
from ttr_qt.atlas.spelling import tidy
from ttr_qt.atlas.terms import TERM_RANGES
from ttr_qt.engine import Terms
from ttr_qt.ui.editor.controls import Number, advice, command
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import column, row
from ttr_qt.ui.kit.actions import Deed
from ttr_qt.ui.kit.fields import form, text_field
from ttr_qt.ui.kit.language import tr
from ttr_qt.workshop.edits import with_board
from ttr_qt.workshop.upkeep import usual_terms


class FinishPage(QWidget):
    def __init__(self, workpiece: Workpiece, lay_out: Deed, try_it: Deed) -> None:
        super().__init__()
        self._workpiece = workpiece
        self._title = text_field(tr("Title"), MAX_NAME)
        self._credits = text_field(tr("Credits"), MAX_CREDITS, placeholder=tr("Who made it"))
        for field in self._title, self._credits:
            field.editingFinished.connect(self.take_words)
        names = {"cars": tr("Cars"), "stations": tr("Stations"), "opening_regular": tr("Tickets dealt")}
        self._numbers = {
            key: Number(name, *TERM_RANGES[key], partial(self._set_term, key)) for key, name in names.items()
        }
        self._suited = advice(tr("These numbers follow the map’s size until you change them."))
        self._suit = command(tr("Suit the numbers to the map"), self._suit_terms)
        self._lay_out = command(
            tr("Lay it out"), lay_out, tr("Moves cities, tracks and names until all fits.")
        )
        fields = form(
            (tr("Title"), self._title),
            (tr("Credits"), self._credits),
            *((names[key], number) for key, number in self._numbers.items()),
            spacing=4,
        )
        trial = command(tr("Try it"), try_it, tr("Bots play the map, and say how it went."))
        self.setLayout(
            column(fields, self._suited, self._suit, None, row(self._lay_out, trial, spacing=0), spacing=4)
        )
        self.setFocusProxy(self._title)
        workpiece.changed.connect(self._fill)
        self._fill()

    def take_words(self) -> None:
        """Those that are still being typed."""
        if self._title.isModified() or self._credits.isModified():
            before = self._workpiece.blueprint
            titled = with_board(before, name=tidy(self._title.text(), MAX_NAME) or before.board.name)
            after = replace(titled, credits=tidy(self._credits.text(), MAX_CREDITS))
            self._title.setText(after.board.name)
            self._credits.setText(after.credits)
            self._workpiece.change(tr("Change the title or credits"), after)

    def _fill(self) -> None:
        blueprint = self._workpiece.blueprint
        terms, usual = blueprint.board.terms, usual_terms(blueprint.board)
        for field, text in (self._title, blueprint.board.name), (self._credits, blueprint.credits):
            if not field.isModified():
                field.setText(text)
                field.setCursorPosition(0)
        for key, number in self._numbers.items():
            number.put(getattr(terms, key))
        suited = all(getattr(terms, key) == getattr(usual, key) for key in self._numbers)
        self._suited.setVisible(suited)
        self._suit.setVisible(not suited)
        self._lay_out.setEnabled(bool(blueprint.board.routes))

    def _set_term(self, key: str, value: int) -> None:
        terms = replace(self._workpiece.blueprint.board.terms, **{key: value})  # type: ignore[arg-type]
        self._set_terms(replace(terms, opening_keep=min(terms.opening_keep, terms.opening_regular)))

    def _suit_terms(self) -> None:
        self._numbers["cars"].setFocus()
        self._set_terms(usual_terms(self._workpiece.blueprint.board))

    def _set_terms(self, terms: Terms) -> None:
        self._workpiece.change(tr("Change the numbers"), with_board(self._workpiece.blueprint, terms=terms))
