"""Taking a turn back: the history is cut where the turn began, and a `takeback` entry marks the place."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from ttr_qt.engine import events
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.record.entries import Draw, Epoch, Handover, Moved, TakeBack
from ttr_qt.record.referee import Ruling
from ttr_qt.record.scribe import Scribe


def has_moved(scribe: Scribe, seats: Container[int]) -> bool:
    return any(isinstance(each.entry, Moved) and each.entry.seat in seats for each in scribe.rulings)


def taken_back(scribe: Scribe, seats: Container[int]) -> Scribe:
    """The game as it stood before the last turn that one of these seats began. `scribe` stays as it is."""
    length = _before_last_turn(scribe.rulings, seats)
    kept, secrets = [each.entry for each in scribe.rulings[:length]], scribe.secrets()
    secrets = replace(
        secrets,
        epochs=secrets.epochs[: sum(isinstance(entry, Epoch) for entry in kept)],
        sealed=secrets.sealed[: sum(isinstance(entry, Moved) and bool(entry.lock) for entry in kept)],
    )
    earlier = Scribe(scribe.map, scribe.raw_setup, secrets, scribe.entropy)
    for raw in scribe.entries[:length]:
        earlier.append(raw)
    ledger = scribe.ledger
    undone = ledger.moves - earlier.ledger.moves + (ledger.take_back.undone if ledger.take_back else 0)
    earlier.write(TakeBack(ledger.take_backs + 1, undone, scribe.entropy(SECRET_SIZE)))
    # Whoever has taken a bot's place since then keeps it.
    for each in scribe.rulings[length:]:
        if isinstance(each.entry, Handover):
            earlier.write(each.entry)
    return earlier


def _before_last_turn(rulings: Sequence[Ruling], seats: Container[int]) -> int:
    """How many entries it took to bring that turn about. Each opening choice counts as a turn."""
    found, start, opening = 0, 0, True
    for length, (entry, _, happened) in enumerate(rulings, 1):
        if isinstance(entry, Moved) and entry.seat in seats:
            found = start
        if any(isinstance(event, events.TurnStarted) for event in happened):
            start, opening = length, False
        elif opening and isinstance(entry, Draw | Moved):
            start = length
    return found
