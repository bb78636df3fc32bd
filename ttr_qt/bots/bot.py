"""What every bot is."""

from collections.abc import Sequence
from random import Random

from ttr_qt.engine import Event, Move, View


class Bot:
    """Plays one seat of one game. It may be asked to begin at any decision, not only the first."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View, history: Sequence[Event]) -> Move:
        """A legal move for `view.seat`. `history` is every event so far, as that seat saw it."""
        raise NotImplementedError(f"{type(self).__name__} has no choose method")
