"""The log's lines about the table, and where each belongs among the moves."""

from collections.abc import Sequence
from typing import NamedTuple

from ttr_qt.engine import Event
from ttr_qt.engine import events as ev
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.ui.gaps import dated_gap_words, gap_words

_ABOUT_THEIR_FIRST_MOVE = (GapKind.STAND_IN, GapKind.TIMER)
_ABOUT_A_STRETCH = (GapKind.WOUND_BACK, GapKind.UNCHECKED)


class Remark(NamedTuple):
    after: int
    """How many moves come before it."""
    text: str


def remarks_on(gaps: Sequence[Gap], names: Sequence[str]) -> tuple[Remark, ...]:
    # A computer that dies misses one shuffle and is then away, which needs saying only once.
    going = {(gap.seat, gap.first_move - 1) for gap in gaps if gap.kind is GapKind.AWAY}
    remarks = (
        Remark(
            max(0, gap.first_move - (gap.kind in _ABOUT_THEIR_FIRST_MOVE)),
            (dated_gap_words if gap.kind in _ABOUT_A_STRETCH else gap_words)(gap, names),
        )
        for gap in gaps
        if gap.kind is not GapKind.SHARE_MISSING or (gap.seat, gap.last_move) not in going
    )
    return tuple(sorted(dict.fromkeys(remarks), key=lambda remark: remark.after))


class MoveCount:
    """Counts the moves in a history. Each has exactly one event that tells what was chosen."""

    def __init__(self) -> None:
        self.moves = 0
        self.latest: dict[int, int] = {}
        """The number of each seat's last move."""
        self._in_turns = self._claim_is_free = False

    def hear(self, event: Event) -> None:
        match event:
            case ev.TurnStarted():
                self._in_turns, self._claim_is_free = True, False
            case ev.TunnelFlipped(due=due):
                self._claim_is_free = not due
            case ev.RouteClaimed() if not self._claim_is_free:
                self._count(event.seat)
            case ev.TicketsDrawn() | ev.TicketsKept() if self._in_turns:
                self._count(event.seat)
            case ev.CardDrawn() | ev.CardTaken() | ev.TunnelEntered() | ev.TunnelDeclined():
                self._count(event.seat)
            case ev.OpeningChosen() | ev.StationBuilt() | ev.Passed():
                self._count(event.seat)

    def _count(self, seat: int) -> None:
        self.moves += 1
        self.latest[seat] = self.moves
