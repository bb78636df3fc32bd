"""Take back: the key, the one question, and what is said afterwards."""

from ttr_qt.errors import Failure
from ttr_qt.table.state import Playing
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.visit import Visit


class TakingBack:
    def __init__(self, screen: GameScreen, visit: Visit) -> None:
        self._screen, self._visit = screen, visit
        self._agreed = False
        """A second press may come before the table has shown the first."""
        Keys(screen, {Action.TAKE_BACK: self.ask})

    @property
    def possible(self) -> bool:
        state = self._visit.state
        return isinstance(state, Playing) and not state.why_no_take_back and not state.halted

    def ask(self) -> None:
        state = self._visit.state
        if not isinstance(state, Playing):
            return
        if state.why_no_take_back:
            self._screen.refuse(worded(state.why_no_take_back))
        elif state.practice or self._agreed or state.halted:
            self._send()  # A table that stands still refuses, and says why.
        else:
            words = tr(
                "This game will then be marked as practice, and count for neither the ladder nor the "
                "statistics. You can take back as often as you like, and the cards to come are shuffled anew."
            )
            Sheet.confirm(
                self._screen, tr("Take back the last turn?"), words, tr("Take it back"), self._agree
            )

    def _agree(self) -> None:
        self._agreed = True
        self._send()

    def _send(self) -> None:
        if (host := self._visit.host) is not None:
            when_answered(host.take_back(), self._screen, lambda _: self._done(), self._refused)

    def _done(self) -> None:
        interaction = self._screen.interaction
        if interaction.hot_seat and (seat := interaction.speaker) is not None:
            name = interaction.game.room.places[seat].name
            self._screen.announce(tr("{name}’s turn is taken back").format(name=name))
        else:
            self._screen.announce(tr("Your turn is taken back"))

    def _refused(self, why: Failure) -> None:
        self._screen.refuse(worded(why))
