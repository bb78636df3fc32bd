"""The log's lines about the table, and where each belongs among the moves."""

from collections.abc import Sequence
from typing import NamedTuple

from ttr_qt.engine import Event
from ttr_qt.engine import events as ev
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.table.state import InGame
from ttr_qt.ui.gaps import dated_gap_words, gap_words

_ABOUT_THEIR_FIRST_MOVE = (GapKind.STAND_IN, GapKind.TIMER)
_ABOUT_A_STRETCH = (GapKind.WOUND_BACK, GapKind.UNCHECKED)


class Remark(NamedTuple):
    after: int
    """How many moves come before it."""
    text: str


def remarks_on(gaps: Sequence[Gap], names: Sequence[str]) -> tuple[Remark, ...]:
    remarks = (
        Remark(
            max(0, gap.first_move - (gap.kind in _ABOUT_THEIR_FIRST_MOVE)),
            (dated_gap_words if gap.kind in _ABOUT_A_STRETCH else gap_words)(gap, names),
        )
        for gap in gaps
    )
    return tuple(sorted(dict.fromkeys(remarks), key=lambda remark: remark.after))


def stood_in(before: InGame, now: InGame) -> list[str]:
    """News of a bot's moves for this computer's seats. Shown unexplained, they look like a stolen turn."""
    known = {(gap.kind, gap.seat, gap.first_move) for gap in before.gaps}
    return [
        gap_words(gap, [place.name for place in now.room.places])
        for gap in now.gaps
        if gap.kind is GapKind.STAND_IN
        and gap.seat in now.mine
        and (gap.kind, gap.seat, gap.first_move) not in known
    ]


class MoveCount:
    """Counts the moves in a history. Each has exactly one event that tells what was chosen."""

    def __init__(self) -> None:
        self.moves = 0
        self._in_turns = self._claim_is_free = False

    def hear(self, event: Event) -> None:
        match event:
            case ev.TurnStarted():
                self._in_turns, self._claim_is_free = True, False
            case ev.TunnelFlipped(due=due):
                self._claim_is_free = not due
            case ev.RouteClaimed():
                self.moves += not self._claim_is_free
            case ev.TicketsDrawn() | ev.TicketsKept():
                self.moves += self._in_turns
            case ev.CardDrawn() | ev.CardTaken() | ev.TunnelEntered() | ev.TunnelDeclined():
                self.moves += 1
            case ev.OpeningChosen() | ev.StationBuilt() | ev.Passed():
                self.moves += 1
