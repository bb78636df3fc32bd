"""Runs the rounds of the fair draw: announces each, gathers the shares, and knows when to stop waiting."""

from collections import Counter
from collections.abc import Set

from ttr_qt.fair.draws import share_commitment
from ttr_qt.record.entries import Commit, Handover, Keyholder, KeyholderCause, Share
from ttr_qt.record.scribe import Scribe
from ttr_qt.table.clocks import Clock
from ttr_qt.table.messages import Contribute
from ttr_qt.table.state import Rewind

SHARE_WAIT = 4.0
_LONGEST_BAN = 64


class Dealer:
    def __init__(self, scribe: Scribe, clock: Clock) -> None:
        self._scribe, self._ledger, self._clock = scribe, scribe.ledger, clock
        self.expected: set[int] = set()
        """Seats not seen since the game was resumed. They are waited for without limit."""
        self.coming: set[int] = set()
        """Seats on their way to a new host. Its first draw gives them a few seconds."""
        self.handovers: dict[int, Handover] = {}
        """These, like pledges and the next three, wait for the open round to close."""
        self.keyholders: dict[int, KeyholderCause] = {}
        self.rewinds: list[tuple[Rewind, int]] = []
        """Each with the epoch that its own must be numbered after."""
        self.moving_house = False
        self.held_up_by: tuple[int, ...] = ()
        self._pledges: dict[int, bytes] = {}
        self._shares: dict[int, Share] = {}
        self._false: set[int] = set()
        self._lost: set[int] = set()
        """Seats that can no longer honour their commitment, and so are not worth waiting for."""
        self._strikes: Counter[int] = Counter()
        self._banned_until: dict[int, int] = {}
        self._waiting_since: float | None = None
        self._going_on = False
        self._drawn_in_epoch = 0

    def pledge(self, seat: int, commitment: bytes) -> None:
        standing = self._ledger.commitments.get(seat)
        if commitment != standing:
            self._pledges[seat] = commitment
            if standing:
                self._lost.add(seat)

    def contribute(self, seat: int, message: Contribute) -> None:
        ledger = self._ledger
        asked = (
            ledger.open_round and message.announcement == ledger.announcement and seat in ledger.commitments
        )
        if not asked or seat in self._shares or seat in self._false:
            return
        if share_commitment(message.share) == ledger.commitments[seat]:
            self._shares[seat] = Share(seat, message.share, message.next_commitment)
        else:
            self._false.add(seat)

    def welcome(self, seat: int) -> None:
        """A seat that the draw has long waited for still needs its few seconds to answer."""
        if seat in self.expected or seat in self.held_up_by:
            self._waiting_since = None
        self.expected.discard(seat)

    def withdraw(self, seat: int) -> None:
        self._pledges.pop(seat, None)

    def give_up_on(self, seat: int) -> None:
        """It cannot answer the open round."""
        self.expected.discard(seat)
        if seat in self._ledger.commitments:
            self._lost.add(seat)

    def wind_back(self) -> None:
        """Write the `rewinds` now, which cancels any open round."""
        for rewind, after in self.rewinds:
            self._scribe.open_epoch(
                "wound-back", after=after, from_move=rewind.from_move, to_move=rewind.to_move
            )
            # Every commitment has lapsed. Queued pledges are still good.
            self._shares, self._false, self._lost, self._waiting_since = {}, set(), set(), None
        self.rewinds = []

    def go_on(self) -> None:
        self.expected.clear()
        self._going_on = True

    def advance(self, present: Set[int], excused: Set[int]) -> None:
        """Write all that can be written now. Play is never held up for an `excused` seat."""
        scribe, ledger = self._scribe, self._ledger
        self.held_up_by = ()
        while not ledger.revealed:
            if ledger.open_round is None:
                self.between_rounds()
            if scribe.game.result:
                scribe.reveal()
            elif not scribe.game.needs_chance or self._must_wait(present, excused):
                return
            elif ledger.open_round is None:
                scribe.announce()
            else:
                self._draw()

    def between_rounds(self) -> None:
        if self.moving_house:
            self._scribe.move_house()
            self.moving_house = False
        self.wind_back()
        for seat, cause in self.keyholders.items():
            self._scribe.write(Keyholder(seat, cause))
        self.keyholders = {}
        for seat, handover in self.handovers.items():
            self._scribe.write(handover)
            self._lost.discard(seat)
            self._pledges.pop(seat, None)
            self.expected.discard(seat)
        self.handovers = {}
        for seat in sorted(self._pledges.keys() - self._ledger.commitments.keys()):
            if self._ledger.rounds >= self._banned_until.get(seat, 0) or not self._ledger.commitments:
                self._scribe.write(Commit(seat, self._pledges.pop(seat)))
                self._false.discard(seat)
                self._lost.discard(seat)

    def _must_wait(self, present: Set[int], excused: Set[int]) -> bool:
        ledger = self._ledger
        remote = {seat for seat, key in enumerate(ledger.keys) if key} - self.handovers.keys() - self._false
        if ledger.open_round:
            awaited = (remote & ledger.commitments.keys()) - self._shares.keys() - self._lost
            # Only those who were asked can help now. One who has pledged since will help with the next.
            helpers, alone = awaited, not self._shares and not self._pledges
        else:
            # Pledges are waited for only at the start of an epoch: later, a seat without one was dropped.
            fresh = self._drawn_in_epoch != ledger.epoch
            near = {*present, *self.expected, *self.coming} if fresh else set()
            awaited = (remote & near) - ledger.commitments.keys()
            awaited -= self._pledges.keys()
            helpers, alone = remote, not ledger.commitments
        needed = (helpers if alone and not self._going_on else awaited & self.expected) - excused
        if self._waiting_since is None:
            self._waiting_since = self._clock()
        patient = self._clock() - self._waiting_since < SHARE_WAIT
        if needed or (awaited and patient):
            self.held_up_by = () if patient else tuple(sorted(needed))
            return True
        self._waiting_since = None
        return False

    def _draw(self) -> None:
        ledger = self._ledger
        asked = set(ledger.commitments)
        shares = tuple(self._shares[seat] for seat in sorted(self._shares))
        self._scribe.draw(shares, tuple(sorted(self._false & asked)))
        for seat in asked:
            # A seat that keeps missing rounds sits out ever more of them, so that it cannot slow the table.
            self._strikes[seat] = max(0, self._strikes[seat] + (-1 if seat in self._shares else 2))
            if seat not in self._shares:
                self._banned_until[seat] = (
                    ledger.rounds + min(2 ** (self._strikes[seat] - 2), _LONGEST_BAN) - 1
                )
        for seat in self._shares:
            self.withdraw(seat)
        self._lost.clear()
        self.coming.clear()
        self._going_on &= not shares
        self._shares, self._drawn_in_epoch = {}, ledger.epoch
