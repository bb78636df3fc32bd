"""From a host's game to the journals with which its people go on as guests."""

from collections.abc import Mapping, Sequence

from ttr_qt.engine import seen_by
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.fair.keys import Key
from ttr_qt.record.course import Course
from ttr_qt.record.custody import Charter, Custody
from ttr_qt.record.journal import HEAD_MARK, Beside, GameNotes, Journal, Receipt, Seen, mark_events
from ttr_qt.record.save import SeatSecrets, Summary
from ttr_qt.record.scribe import Scribe
from ttr_qt.record.shapes import write_events
from ttr_qt.table.company import HOST_NAME
from ttr_qt.table.succession.heir import Heir


def as_guests(
    scribe: Scribe, charter: Charter, certificate: bytes, kept: Mapping[bytes, Journal]
) -> list[Journal]:
    """`kept` has, by private key, the journals that these seats had before. A host with no seat watches."""
    secrets, holders = scribe.secrets(), scribe.ledger.holders
    seats = [each for each in secrets.seats if holders.seat_of(Key(each.key).public) in holders.at_host]
    if not seats:
        watching = SeatSecrets(secrets.key, scribe.entropy(SECRET_SIZE))
        return [_journal(scribe, charter, certificate, watching, None)]
    journals = [_journal(scribe, charter, certificate, each, kept.get(each.key)) for each in seats]
    # A party keeps its first member, even one whose seat has moved, unless the hosting has added to it.
    first = journals[0]
    if any(journal.party != first.party for journal in journals):
        for journal in journals:
            own = Key(journal.key).public
            journal.beside = None if journal is first else Beside.vouched(Key(first.key), own)
    return journals


def _journal(
    scribe: Scribe, charter: Charter, certificate: bytes, secrets: SeatSecrets, old: Journal | None
) -> Journal:
    ledger, key = scribe.ledger, Key(secrets.key)
    before = old.game if old and old.game and old.game.setup == scribe.raw_setup else None
    if old and before and before.custody and _is_ahead(Heir(old, key).course, scribe):
        before.custody.hosted_in, before.custody.secret = None, scribe.referee.secret
        return old
    seat = ledger.holders.seat_of(key.public)
    notes = GameNotes(
        scribe.raw_setup,
        secrets.share_key,
        spent=max(list(secrets.spent), before.spent if before else [], key=len),
        seen=_seen(scribe, seat, before.seen if before else ()),
        receipt=Receipt(*ledger.extent, scribe.sign()),
        own_gaps=before.own_gaps if before else [],
        summary=Summary.of(scribe.map, scribe.game.view(None)),
        custody=Custody(charter, list(scribe.entries), secret=scribe.referee.secret),
    )
    name = HOST_NAME if seat is None else ledger.holders.names[seat]
    beside = old.beside if old else None
    return Journal(secrets.key, certificate, name, seat is None, charter.code, game=notes, beside=beside)


def _is_ahead(course: Course | None, scribe: Scribe) -> bool:
    """An old save was opened, after its people had already gone on as guests."""
    ours = scribe.ledger
    return course is not None and course.ledger.covers(ours) and not ours.covers(course.ledger)


def _seen(scribe: Scribe, seat: int | None, before: Sequence[Seen]) -> list[Seen]:
    """What this seat was shown as a guest stays, so that an earlier host can still be caught out."""
    seen = []
    for place, (head, ruling) in enumerate(zip(scribe.ledger.heads[1:], scribe.rulings, strict=True)):
        if place < len(before) and before[place].head == head[:HEAD_MARK]:
            seen.append(before[place])
        else:
            events = write_events(seen_by(event, seat) for event in ruling.events)
            seen.append(Seen(head[:HEAD_MARK], mark_events(events), None))
    return seen
