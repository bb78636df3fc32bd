"""The lobby's rules and courtesies, with what is unusual about them and what follows from them."""

from PySide6.QtCore import Signal

from ttr_qt.table.state import InLobby
from ttr_qt.ui.kit import Divider, Label, Scroller, column
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.lobby import words
from ttr_qt.ui.lobby.options import Courtesies, RuleChoices
from ttr_qt.ui.lobby.ticket_words import house_rules, reach_warning


class RulesSection(Section):
    changed = Signal(object)
    """With the new Options."""

    def __init__(self, state: InLobby) -> None:
        super().__init__()
        self._house_rules = Label("", "label", 14, tone="alert", wrap=True)
        self._rules = RuleChoices(state.room.options, state.map.board)
        self._reach = Label(pixels=13, tone="alert", wrap=True)
        self._courtesies = Courtesies(state.room.options)
        self._summary = Label(pixels=14, tone="soft", wrap=True)
        for choices in (self._rules, self._courtesies):
            choices.changed.connect(self.changed)
            choices.setEnabled(state.hosting)
        parts = self._house_rules, self._rules, self._reach, Divider(), self._courtesies
        self.add(heading(tr("Rules")), Scroller(column(*parts, 4, self._summary, None, spacing=4)))

    def fill(self, state: InLobby, *, networked: bool, hands_open: bool) -> None:
        options, board = state.room.options, state.map.board
        changes = house_rules(options.rules, board)
        self._house_rules.setText("\n".join([tr("House rules"), *changes]))
        self._house_rules.setVisible(bool(changes))
        self._rules.fill(options, board)
        self._reach.setText(warning := reach_warning(options.rules, board))
        self._reach.setVisible(bool(warning))
        self._courtesies.fill(options, networked=networked)
        self._summary.setText(words.summary_words(state, hands_open=hands_open))
        self._summary.setHidden(networked and state.hosting)

    def finish_typing(self) -> None:
        self._rules.finish_typing()
