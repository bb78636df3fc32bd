"""A finished game, move by move, with every hand open."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ttr_qt.engine import Event, Move, Result, View
from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.record.audit import UNFINISHED, read_map, referee_for, rulings
from ttr_qt.record.entries import Moved, Mover, TakeBack
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.record import Record


@dataclass(frozen=True)
class Step:
    """A move with the draws that followed it, and every seat's view afterwards. The deal has no move."""

    seat: int | None
    move: Move | None
    events: tuple[Event, ...]
    views: Mapping[int | None, View]
    by: Mover = "seat"


class Replay:
    """Raises `Failure` for a game that is unfinished or fails its audit."""

    def __init__(self, record: Record) -> None:
        if record.reveal() is None:
            raise Failure(UNFINISHED)
        try:
            referee = referee_for(record, read_map(record))
            game, self.map, self.setup = referee.game, referee.map, referee.setup
            steps, taken_back_to = [], []
            moved: Moved | None = None
            move: Move | None = None
            events: tuple[Event, ...] = ()
            for ruling in rulings(referee, record):
                if isinstance(ruling.entry, Moved):
                    moved, move = ruling.entry, ruling.move
                elif isinstance(ruling.entry, TakeBack):
                    taken_back_to.append(game.moves)
                events += ruling.events
                if (move or events) and not game.needs_chance:
                    views = {seat: game.view(seat) for seat in (None, *range(len(game.players)))}
                    step = Step(None, move, events, views)
                    steps.append(replace(step, seat=moved.seat, by=moved.by) if moved else step)
                    move, events = None, ()
        except Inconsistent as fault:
            raise Failure(Phrase("This game fails its audit: {fault}", fault=fault)) from fault
        assert game.result
        self.rules, self.seats = self.setup.rules, tuple(referee.ledger.holders.seats)
        self.result: Result = game.result
        self.steps = tuple(steps)
        self.taken_back_to = tuple(taken_back_to)
        """The moves after which play went on from a take-back."""
