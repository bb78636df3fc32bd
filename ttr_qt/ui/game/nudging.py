"""Nudging a slow player, and being nudged."""

from ttr_qt.errors import Failure
from ttr_qt.play.session import Session
from ttr_qt.table.evening import Nudge
from ttr_qt.table.state import InGame, Playing
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.table.view import TableView


def slow_player(state: InGame) -> int | None:
    """Someone at another computer whom the game waits for. If there are several, they take it in turn."""
    if not isinstance(state, Playing) or state.halted or not state.mine:
        return None
    view, places, last = state.perspectives[state.mine[0]].view, state.room.places, state.evening.nudge
    slow = [
        seat
        for seat in view.waiting_for
        if seat not in state.mine
        and places[seat].connected
        and not (places[seat].bot or places[seat].stand_in)
    ]
    return min(slow, key=lambda seat: (last is not None and seat <= last.seat, seat), default=None)


def nudge_for_us(state: InGame) -> Nudge | None:
    nudge = state.evening.nudge
    return nudge if nudge and isinstance(state, Playing) and nudge.seat in state.to_move else None


class Nudging:
    def __init__(self, desk: TableView, session: Session) -> None:
        self._desk = desk
        self._session = session
        self._felt: Nudge | None = None
        self._said: str | None = None

    def nudge(self, state: InGame, by: int | None) -> None:
        def refused(why: Failure) -> None:
            self._desk.announce(worded(why), mood="alert")

        if (slow := slow_player(state)) is not None:
            done = tr("You nudged {name}").format(name=state.room.places[slow].name)
            when_answered(
                self._session.nudge(slow, by), self._desk, lambda _: self._desk.announce(done), refused
            )

    def follow(self, state: InGame) -> None:
        """The words stay, since whoever needs a nudge is probably not looking."""
        nudge, toast = nudge_for_us(state), self._desk.toast
        if nudge is not None and nudge != self._felt:
            self._said = tr("{name} gives you a nudge").format(name=nudge.by)
            waiting = tr("The game is waiting for you, {name}.").format(
                name=state.room.places[nudge.seat].name
            )
            self._desk.announce(self._said, waiting, "warning", stay=True)
        elif nudge is None and toast.title == self._said:
            toast.dismiss()
        self._felt = nudge
