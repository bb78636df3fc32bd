"""What one step of a replay shows from one point of view."""

from itertools import accumulate

from ttr_qt.engine import Event, events, seen_by
from ttr_qt.record.replay import Replay
from ttr_qt.table.room import Place
from ttr_qt.table.state import Perspective
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.table.log_lines import describe
from ttr_qt.ui.table.scene import Scene
from ttr_qt.ui.words import tickets_words


class Frames:
    """Holds nothing that `viewpoint` could not see, so nothing drawn from it can leak. None sees all."""

    def __init__(self, replay: Replay, viewpoint: int | None) -> None:
        self._replay, self.viewpoint = replay, viewpoint
        history = (event for step in replay.steps for event in step.events)
        self._history = tuple(each if viewpoint is None else seen_by(each, viewpoint) for each in history)
        self._ends = [0, *accumulate(len(step.events) for step in replay.steps)]

    def close_up(self, index: int) -> int:
        """The seat whose tickets are laid out."""
        step = self._replay.steps[index]
        return next(seat for seat in (self.viewpoint, step.seat, step.views[None].turn) if seat is not None)

    def perspective(self, index: int, seat: int) -> Perspective:
        return Perspective(self._replay.steps[index].views[seat], self._history[: self._ends[index + 1]])

    def scene(self, index: int) -> Scene:
        step, seats = self._replay.steps[index], self._replay.seats
        shown = range(len(seats)) if self.viewpoint is None else [self.viewpoint]
        return Scene(
            tuple(Place(seat.name, seat.color, seat.bot) for seat in seats),
            acting=() if step.seat is None else (step.seat,),
            hands={seat: step.views[seat].hand for seat in shown},
        )

    def caption(self, index: int) -> list[str]:
        if not index:
            return [tr("The deal"), tr("Everyone has cards, and tickets to choose from")]
        lines = [self._words(event) for event in self._history[self._ends[index] : self._ends[index + 1]]]
        by_a_bot = self._replay.steps[index].by in ("stand-in", "timer")
        return list(filter(None, [*lines, tr("A bot made this move") * by_a_bot]))

    def _words(self, event: Event) -> str:
        names = [seat.name for seat in self._replay.seats]
        match event:
            case events.OpeningChosen(seat):
                return tr("{name} chose tickets").format(name=names[seat])
            case events.TicketsDrawn(seat, count):
                return tr("{name} drew {tickets}").format(name=names[seat], tickets=tickets_words(count))
        line = describe(event, self._replay.map.board, names)
        return line.text if line else ""
