"""A seat's shares: which it has spent on what, and whether those in a history are its own."""

from ttr_qt.fair.draws import nth_share, share_commitment
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.record.entries import Share
from ttr_qt.table.messages import Contribute, Pledge

_FORGOTTEN = bytes(SECRET_SIZE)
"""In place of the announcement for a share that an out-of-date journal knows only to be spent."""
_FURTHEST_BEHIND = 2000


class Shares:
    def __init__(self, key: bytes, spent: list[bytes]) -> None:
        self._key, self.spent = key, list(spent)
        self.caught_up = False
        """Set on meeting a share that only this seat could have made, but that the journal lacks."""
        self._numbers: dict[bytes, int] = {}

    def owns(self, commitment: bytes) -> bool:
        if (number := self._number(commitment)) is not None:
            self._spend_up_to(number)
        return number is not None

    def sent(self, share: Share, announcement: bytes) -> bool:
        """Whether this seat gave that share for that announcement."""
        if (number := self._number(share_commitment(share.share))) is None:
            return False
        self._spend_up_to(number + 1)
        if self.spent[number] == _FORGOTTEN:
            self.spent[number], self.caught_up = announcement, True
        return self.spent[number] == announcement and share.next_commitment == self._commitment(number + 1)

    def offering(self, standing: bytes | None, announcement: bytes | None) -> Pledge | Contribute | None:
        """A pledge, unless the `standing` commitment is one that this seat can still honour."""
        unspent = self._commitment(len(self.spent))
        if standing == unspent:
            if announcement is None:
                return None
            self.spent.append(announcement)
        number = None if standing is None else self._number(standing)
        if number is None or announcement is None or self.spent[number : number + 1] != [announcement]:
            return Pledge(self._commitment(len(self.spent)))
        return Contribute(announcement, nth_share(self._key, number), self._commitment(number + 1))

    def _spend_up_to(self, count: int) -> None:
        if count > len(self.spent):
            self.spent += [_FORGOTTEN] * (count - len(self.spent))
            self.caught_up = True

    def _commitment(self, number: int) -> bytes:
        return share_commitment(nth_share(self._key, number))

    def _number(self, commitment: bytes) -> int | None:
        while commitment not in self._numbers and len(self._numbers) <= len(self.spent) + _FURTHEST_BEHIND:
            number = len(self._numbers)
            self._numbers[self._commitment(number)] = number
        return self._numbers.get(commitment)
