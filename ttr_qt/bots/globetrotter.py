"""The race for the most completed tickets, of which all that shows is how many each player holds."""

from math import prod, tanh

from ttr_qt.engine import Phase, View

_COMPLETED = 0.92
"""The share of its tickets that a rival completes."""
_TO_COME = 0.5
"""The tickets that a rival with all its cars left will yet gain on this seat."""
_LEAST_DOUBT, _DOUBT = 0.5, 2.0
"""How far off the guess may be, in tickets: at the end, and how much more with all its cars left."""


class Globetrotter:
    """For a seat that plays for this `share` of the bonus. At a table without one, all is worth nothing."""

    def __init__(self, view: View, share: float = 1.0) -> None:
        terms = view.board.terms
        self._prize = share * terms.globetrotter_points
        self._worths: dict[int, float] = {}
        self._rivals: list[tuple[float, float]] = []
        for seat, player in enumerate(view.players):
            if seat != view.seat:
                held = terms.opening_keep + 0.5 if view.phase is Phase.OPENING else player.tickets
                left = player.cars / view.rules.cars_on(view.board) if view.final_turns is None else 0
                self._rivals.append((_COMPLETED * held + _TO_COME * left, _LEAST_DOUBT + _DOUBT * left))

    def worth(self, completed: int) -> float:
        """The points to expect with this many. To win it alone also takes it from a rival."""
        if not (self._prize and completed):
            return 0.0
        if completed not in self._worths:
            at_least_shared, alone = self._passing(completed + 0.5), self._passing(completed - 0.5)
            self._worths[completed] = self._prize * (at_least_shared + alone / len(self._rivals))
        return self._worths[completed]

    def of_another(self, completed: int) -> float:
        """What each further ticket adds. It is the mean of the next two, since a draw may bring several."""
        return (self.worth(completed + 2) - self.worth(completed)) / 2

    def _passing(self, count: float) -> float:
        return prod(0.5 + 0.5 * tanh((count - theirs) / doubt) for theirs, doubt in self._rivals)
