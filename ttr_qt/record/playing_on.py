"""Playing on from a finished game: a new history that repeats its moves and draws up to some turn."""

from collections.abc import Sequence

from ttr_qt.atlas import Map
from ttr_qt.engine import events
from ttr_qt.fair.hashing import Entropy
from ttr_qt.record.audit import referee_for, rulings
from ttr_qt.record.entries import Draw, Moved, Seat, TakeBack
from ttr_qt.record.formats import NEWEST
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.record.scribe import Scribe


def turn_start(replay: Replay, move: int) -> int:
    """The move after which the turn began that is under way after this one. The opening goes back to 0."""
    started = (
        number
        for number, step in enumerate(replay.steps[: move + 1])
        if any(isinstance(event, events.TurnStarted) for event in step.events)
    )
    return max(started, default=0)


def played_on(record: Record, game_map: Map, move: int, seats: Sequence[Seat], entropy: Entropy) -> Scribe:
    """The game as it stood after `move`, with these players and a secret of its own for the draws to come."""
    old = referee_for(record, game_map)
    setup = old.setup
    scribe = Scribe.begin(
        game_map, setup.rules, seats, setup.youngest, entropy, format=NEWEST, version=setup.rules_version
    )
    for entry, made, _ in rulings(old, record):
        if isinstance(entry, Moved) and made:
            if scribe.game.moves == move:
                break
            scribe.move(entry.seat, made)
        elif isinstance(entry, Draw):
            scribe.announce()
            scribe.write(Draw((), seed=old.seed))
        elif isinstance(entry, TakeBack):
            scribe.write(entry)  # It shuffled the returned tickets.
    return scribe
