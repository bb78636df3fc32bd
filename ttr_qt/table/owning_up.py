"""A host learns from its guests of moves that its history lacks, and has the dealer list the wind-back."""

from collections import Counter
from collections.abc import Sequence, Set

from ttr_qt.fair.keys import signed_by
from ttr_qt.record.course import Course
from ttr_qt.record.journal import Receipt
from ttr_qt.record.ledger import Ledger
from ttr_qt.table.dealer import Dealer
from ttr_qt.table.messages import MOST_REWINDS
from ttr_qt.table.rewinding import unlisted
from ttr_qt.table.state import Rewind


class OwningUp:
    def __init__(self, ledger: Ledger, dealer: Dealer) -> None:
        self._ledger, self._dealer = ledger, dealer
        self._opened_at = ledger.moves
        self._heard: set[tuple[bytes, int]] = set()
        self._prompted: Counter[bytes] = Counter()

    def notice_rewind(self, key: bytes, receipt: Receipt, spans: Sequence[tuple[int, int]]) -> None:
        """A guest proves that it saw what this save never did, so the secret in use may be known."""
        ledger = self._ledger
        proof = (receipt.length, receipt.head, receipt.epoch, receipt.moves)
        if ledger.holds(receipt.length, receipt.head) or ledger.revealed:
            return
        if signed_by(ledger.holders.host_key, receipt.signature, "history", *proof):
            lost = Rewind(receipt.moves, min(self._opened_at, receipt.moves))
            self._own_up(key, receipt.epoch, spans, lost)
            self._dealer.wind_back()

    def notice_other_course(
        self, key: bytes, course: Course, spans: Sequence[tuple[int, int]], present: Set[int]
    ) -> None:
        """A guest has seen moves at another table. That cancels no draw that other guests are in."""
        ledger, seat = self._ledger, self._ledger.holders.seat_of(key)
        if ledger.revealed or ledger.holds(course.ledger.length, course.ledger.head):
            return
        if self._prompted[key] < MOST_REWINDS:
            lost = Rewind(course.ledger.moves, course.moves_shared_with(ledger))
            self._own_up(key, course.ledger.epoch, spans, lost)
        if not (ledger.open_round and ledger.commitments.keys() & present - {seat}):
            self._dealer.wind_back()
        elif seat is not None and self._dealer.rewinds:
            self._dealer.give_up_on(seat)

    def _own_up(self, key: bytes, epoch: int, spans: Sequence[tuple[int, int]], lost: Rewind) -> None:
        ledger, queued = self._ledger, self._dealer.rewinds
        # An older save holds none of the wind-backs that came after it, so guests tell of those too.
        # Each had an epoch, so the receipt bounds their number; and a guest is heard once.
        told = [Rewind(*span) for span in spans[-epoch:]]
        # Spectators can come under any number of keys, so they count as one.
        key = key if key in ledger.keys or key in ledger.holders.seatless_hosts else b""
        heard = (key, epoch) in self._heard or self._prompted[key] >= MOST_REWINDS
        due = [] if heard else unlisted(told, ledger)
        self._heard.add((key, epoch))
        if not due and not ledger.wound_back_since(epoch):
            due = told[-1:] or [lost]
        self._prompted[key] += len(due)
        waiting = {rewind.to_move for rewind, after in queued if after >= epoch}
        queued += [(rewind, epoch) for rewind in due if rewind.to_move not in waiting]
