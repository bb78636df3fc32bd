"""Telling someone who is back what a bot did with their seat. Unexplained, it looks like a stolen turn."""

from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.table.state import InGame
from ttr_qt.ui.gaps import gap_words
from ttr_qt.ui.table.log import Log
from ttr_qt.ui.table.view import TableView

_TURNS_TOLD = 3


class StandInNews:
    def __init__(self, table: TableView, log: Log) -> None:
        self._table, self._log = table, log
        self._told: set[Gap] = set()

    def follow(self, state: InGame) -> None:
        """It is news until the player has moved, even to a window that has just been opened."""
        places = state.room.places
        for gap in state.gaps:
            if gap.kind is not GapKind.STAND_IN or gap.seat not in state.mine or gap in self._told:
                continue
            if not places[gap.seat].stand_in and self._log.last_move_of(gap.seat) == gap.last_move:
                self._told.add(gap)
                turns = self._log.turns_since(gap.first_move, gap.seat)
                # What it built matters most, and every card that it drew would hide the board.
                worth_telling = [line for line in turns if line.cities] or turns[-1:]
                lately = (line.text for line in worth_telling[-_TURNS_TOLD:])
                title = gap_words(gap, [place.name for place in places])
                self._table.announce(title, "\n".join(lately), "stand-in", stay=True)

    def put_away(self) -> bool:
        """False if there was none."""
        toast = self._table.toast
        shown = toast.isVisible() and toast.topic == "stand-in"
        toast.withdraw("stand-in")
        return shown
