"""Choosing the map, tickets and rules that a cardboard game was played with."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.atlas.position import position_faults
from ttr_qt.engine import Rules
from ttr_qt.engine.board import BASE_SET
from ttr_qt.engine.rules import HOUSE_TERMS
from ttr_qt.errors import Failure
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Options
from ttr_qt.ui.kit import Label, Sheet, read_out
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.fields import Choice, form
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.maps import MapChoice
from ttr_qt.ui.lobby.memory import switches_of, usual_rules
from ttr_qt.ui.lobby.options import RuleChoices
from ttr_qt.ui.lobby.ticket_words import set_title
from ttr_qt.ui.lobby.tickets import bonus_field
from ttr_qt.ui.scorer.draft import Draft
from ttr_qt.ui.words import tickets_named


class SetupSheet(Sheet):
    settled = Signal(object)
    """The new Draft, which is blank if the map has changed."""

    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent, tr("Map and rules"))
        self._original = self._draft = draft
        self._marked = draft
        """What each choice is applied to, so that a set which is only tried takes no ticket away."""
        self.maps = MapChoice()
        self.maps.list_maps(draft.map_name, draft.map.title)
        self.maps.when_chosen(self._choose_map)
        self._sets = Choice(tr("Ticket set"))
        self._sets.when_chosen(self._choose_set)
        captions = {"express_points": tr("Longest path"), "globetrotter_points": tr("Globetrotter")}
        self._bonuses = {
            term: bonus_field(term, caption, self._choose_bonus) for term, caption in captions.items()
        }
        self._rules = RuleChoices(Options(draft.rules), draft.map.board)
        self._rules.changed.connect(lambda options: self._show(options.rules, mixed=self._draft.mixed))
        self._remark = Label(wrap=True, centered=True)
        bonuses = ((captions[term], field) for term, field in self._bonuses.items())
        self.body.addLayout(form((tr("Map"), self.maps), (tr("Ticket set"), self._sets), *bonuses, spacing=4))
        self.body.addWidget(self._rules)
        self.body.addWidget(self._remark)
        self.add_button(tr("Cancel"), kind="quiet")
        self._accept = self.add_button(tr("OK"), self._settle, "primary")
        self._show(draft.rules, mixed=draft.mixed)

    def _choose_map(self, name: str) -> None:
        switches = usual_rules(switches_of(self._draft.rules))

        def take(game_map: Map) -> None:
            if name == self.maps.currentData():
                self._marked = replace(self._original.cleared(), map=game_map, map_name=name)
                self._show(switches, mixed=True)

        def refuse(failure: Failure) -> None:
            self.maps.select(self._draft.map_name)
            self._show(self._draft.rules, mixed=self._draft.mixed)
            self._say(worded(failure))

        if name != self._original.map_name:
            self._accept.setEnabled(False)
            self._say(tr("Reading the map…"), "soft")
            when_answered(errand(lambda: load_map(name)), self, take, refuse)
        else:
            shown = self._draft if self._marked is self._original else self._original
            self._marked = self._original
            self._show(shown.rules, mixed=shown.mixed)

    def _choose_set(self, name: str | None) -> None:
        """A set comes with its own bonuses."""
        rules = structs.replace(self._draft.rules, ticket_set=name or BASE_SET, **dict.fromkeys(HOUSE_TERMS))
        self._show(rules, mixed=name is None)

    def _choose_bonus(self, term: str, points: int) -> None:
        rules = self._draft.rules
        usual = getattr(self._draft.map.board.sets[rules.ticket_set].terms, term)
        self._show(
            structs.replace(rules, **{term: None if points == usual else points}), mixed=self._draft.mixed
        )

    def _settle(self) -> None:
        # A click does not take the keyboard from a field on every system.
        for field in self._bonuses.values():
            field.interpretText()
        self.settled.emit(self._draft)

    def _show(self, rules: Rules, *, mixed: bool) -> None:
        self._draft = draft = self._marked.under(rules, mixed=mixed)
        board = draft.map.board
        self._sets.clear()
        if board.ticket_sets:
            self._sets.addItem(tr("Any printed ticket"), None)
        for name, each in board.sets.items():
            self._sets.addItem(set_title(each), name)
        self._sets.select(None if mixed and board.ticket_sets else rules.ticket_set)
        self._sets.setEnabled(bool(board.ticket_sets))
        for term, field in self._bonuses.items():
            with QSignalBlocker(field):
                field.setValue(getattr(board.terms, term))
        self._rules.fill(Options(rules), board)
        before = position_faults(self._original.position)
        faults = [fault for fault in position_faults(draft.position) if fault not in before]
        self._say(worded(faults[0]) if faults else self._losses())
        self._accept.setEnabled(not faults)

    def _losses(self) -> str:
        gone = self._marked.tickets_missing_from(self._draft)
        words = tr("{tickets} [is|are] not in this set, and will be taken away.", n=len(gone))
        return words.format(tickets=tickets_named(self._marked.map.board, gone)) if gone else ""

    def _say(self, text: str, tone: Tone = "alert") -> None:
        self._remark.set_tone(tone)
        self._remark.setText(text)
        self._remark.setVisible(bool(text))
        read_out(self._remark)
