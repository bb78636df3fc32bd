"""Choosing the map and rules that a cardboard game was played with."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.atlas.position import position_faults
from ttr_qt.errors import Failure
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Options
from ttr_qt.ui.kit import Label, Sheet, read_out
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.fields import form
from ttr_qt.ui.kit.labels import Tone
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
        self._remark = Label(wrap=True, centered=True)
        self.body.addLayout(form((tr("Map"), self.maps)))
        self.body.addWidget(self._rules)
        self.body.addWidget(self._remark)
        self.add_button(tr("Cancel"), kind="quiet")
        self._accept = self.add_button(tr("OK"), lambda: self.settled.emit(self._draft), "primary")
        self._show(draft)

    def _choose_map(self, name: str) -> None:
        def take(game_map: Map) -> None:
            if name == self.maps.currentData():
                rules = structs.replace(self._draft.rules, cars=None)
                self._show(replace(self._draft.cleared(), map=game_map, map_name=name, rules=rules))

        def refuse(failure: Failure) -> None:
            self.maps.select(self._draft.map_name)
            self._show(self._draft)
            self._say(worded(failure))

        if name == self._original.map_name:
            self._show(replace(self._original, rules=self._draft.rules))
        else:
            self._accept.setEnabled(False)
            self._say(tr("Reading the map…"), "soft")
            when_answered(errand(lambda: load_map(name)), self, take, refuse)

    def _show(self, draft: Draft) -> None:
        self._draft = draft
        self._rules.fill(Options(draft.rules), draft.map.board)
        before = position_faults(self._original.position)
        faults = [fault for fault in position_faults(draft.position) if fault not in before]
        self._say(worded(faults[0]) if faults else "")
        self._accept.setEnabled(not faults)

    def _say(self, text: str, tone: Tone = "alert") -> None:
        self._remark.set_tone(tone)
        self._remark.setText(text)
        self._remark.setVisible(bool(text))
        read_out(self._remark)
