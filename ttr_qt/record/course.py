"""One course that a game has taken: a history that its last host signed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ttr_qt.record.entries import Entry, Epoch, Moved
from ttr_qt.record.ledger import NOT_AS_SIGNED, Inconsistent, Ledger


@dataclass(frozen=True)
class Course:
    ledger: Ledger
    entries: Sequence[bytes]
    signature: bytes

    @classmethod
    def checked(cls, setup: bytes, entries: Sequence[bytes], signature: bytes) -> Self:
        """Raises `Inconsistent` for one that breaks any rule that can be checked without the secret."""
        ledger = Ledger(setup)
        for raw in entries:
            ledger.append(raw)
        if not ledger.epochs or not ledger.host_signed(signature):
            raise Inconsistent(NOT_AS_SIGNED, ledger.moves)
        return cls(ledger, entries, signature)

    def beyond(self, other: Ledger) -> list[Entry]:
        """Its entries from where it parts from the other."""
        shared = sum(ours == theirs for ours, theirs in zip(self.ledger.heads, other.heads, strict=False)) - 1
        return list(map(self.ledger.format.read_entry, self.entries[shared:]))

    def moves_shared_with(self, other: Ledger) -> int:
        return self.ledger.moves - sum(isinstance(entry, Moved) for entry in self.beyond(other))

    def gave_up(self, other: Ledger) -> bool:
        """Whether it has already owned up to leaving the other's moves behind."""
        epochs = (entry for entry in self.beyond(other) if isinstance(entry, Epoch))
        return any(epoch.cause == "wound-back" and epoch.number > other.epoch for epoch in epochs)
