"""What one save adds to the statistics. It takes an audit, and so is slow."""

from pathlib import Path

from ttr_qt.bots.conductor import CONDUCTOR
from ttr_qt.errors import BadInput
from ttr_qt.fair.hashing import digest
from ttr_qt.phrases import Phrase
from ttr_qt.record.audit import audit
from ttr_qt.record.packing import Malformed
from ttr_qt.record.record import Record
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.verdict import Audit
from ttr_qt.stats.finish import Finisher, places_in
from ttr_qt.stats.index import Altered, Counted, Examined


def examine(content: bytes, path: Path) -> Examined:
    """Raises BadInput for a file that cannot be read, which a later release may yet manage."""
    record = SAVE_FILE.unwrap(content, str(path)).record
    try:
        verdict = audit(record)
    except Malformed as error:
        return Altered(str(error))
    except BadInput as error:
        raise BadInput(Phrase("Cannot read {path}: {cause}", path=path, cause=error)) from error
    if verdict.audit is Audit.FAILED:
        return Altered(str(verdict.reason))
    seats = record.seats()
    if verdict.result is None or record.is_practice() or any(seat.bot == CONDUCTOR for seat in seats):
        return None
    finishers = (
        Finisher(seat.name, seat.bot, score.total, place, len(score.completed))
        for seat, score, place in zip(seats, verdict.result.scores, places_in(verdict.result), strict=True)
    )
    return Counted(_identity(record), tuple(finishers))


def _identity(record: Record) -> bytes:
    """The id alone would not do: a seed gives the same one to games between different players."""
    return digest("setup", record.setup)
