"""Choosing the map and rules that a cardboard game was played with."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas.position import position_faults
from ttr_qt.errors import Failure
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Options
from ttr_qt.ui.kit import Label, Sheet, read_out
from ttr_qt.ui.kit.fields import form
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.maps import MapChoice
from ttr_qt.ui.lobby.options import RuleChoices
from ttr_qt.ui.scorer.draft import Draft


class SetupSheet(Sheet):
    settled = Signal(object)
    """The new Draft, which is blank if the map has changed."""

    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent, tr("Map and rules"))
        self._original = self._draft = draft
        self.maps = MapChoice()
        self.maps.list_maps(draft.map_name, draft.map.title)
        self.maps.when_chosen(self._choose_map)
        self._rules = RuleChoices(Options(draft.rules), draft.map.board)
        self._rules.changed.connect(lambda options: self._show(replace(self._draft, rules=options.rules)))
        self.objection = Label(tone="alert", wrap=True, centered=True)
        self.body.addLayout(form((tr("Map"), self.maps)))
        self.body.addWidget(self._rules)
        self.body.addWidget(self.objection)
        self.add_button(tr("Cancel"), kind="quiet")
        self._accept = self.add_button(tr("OK"), lambda: self.settled.emit(self._draft), "primary")
        self._show(draft)

    def _choose_map(self, name: str) -> None:
        if name == self._original.map_name:
            self._show(replace(self._original, rules=self._draft.rules))
            return
        try:
            game_map = load_map(name)
        except Failure as failure:
            self.maps.select(self._draft.map_name)
            self.objection.setText(worded(failure))
            self.objection.show()
            read_out(self.objection)
            return
        rules = structs.replace(self._draft.rules, cars=None)
        self._show(replace(self._draft.cleared(), map=game_map, map_name=name, rules=rules))

    def _show(self, draft: Draft) -> None:
        self._draft = draft
        self._rules.fill(Options(draft.rules), draft.map.board)
        before = position_faults(self._original.position)
        faults = [fault for fault in position_faults(draft.position) if fault not in before]
        self.objection.setText(worded(faults[0]) if faults else "")
        self.objection.setVisible(bool(faults))
        read_out(self.objection)
        self._accept.setEnabled(not faults)
