"""A game's ending, which a guest sees out at their own pace whatever the table does next."""

from dataclasses import replace

from ttr_qt.table.state import AtTable, Closed, Contact, Finished, InGame, Playing, TableState
from ttr_qt.ui.visit import Visit


class Ending:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self.state: Finished | None = None
        """The finished game on show, with the table's chat as it is now."""
        self.left_behind = False
        """The table has gone on to another game, or its lobby."""

    def follow(self, state: TableState) -> None:
        kept = self.state
        same = kept is not None and isinstance(state, InGame) and state.game_id == kept.game_id
        if isinstance(state, Finished) and (kept is None or same):
            self.state, self.left_behind = state, False
            if kept is None:
                self._linger(True)
        elif self._visit.guest is None or (same and isinstance(state, Playing)):
            self.let_go()
        elif kept is not None and isinstance(state, AtTable):
            self.state, self.left_behind = replace(kept, chat=state.chat, contact=state.contact), True
        elif kept is not None and isinstance(state, Closed):
            self.state, self.left_behind = replace(kept, contact=Contact.ENDED, ending=state.why), False

    def let_go(self) -> None:
        if self.state is not None:
            self.state, self.left_behind = None, False
            self._linger(False)

    def _linger(self, on: bool) -> None:
        if (guest := self._visit.guest) is not None:
            self._visit.expect(guest.linger(on))
