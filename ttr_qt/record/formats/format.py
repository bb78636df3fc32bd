"""What a format decides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ttr_qt.fair.hashing import Entropy
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import Announce, Entry, Moved, Sealed, Setup
from ttr_qt.record.holders import Holders


class HistorySoFar(NamedTuple):
    """How a history stands before its next entry."""

    setup: Setup
    holders: Holders
    extent: tuple[int, bytes, int, int]
    open_round: Announce | None
    commitment: bytes | None
    """To the secret of the present epoch."""


class Format(ABC):
    version: int
    outlives_host: bool
    """Whether the history and the secret are the whole game, so that another seat can host it."""
    takes_back: bool
    """Whether it has the entry that marks a turn as taken back."""

    # Bytes

    @abstractmethod
    def read_setup(self, raw: bytes) -> Setup: ...

    @abstractmethod
    def write_setup(self, setup: Setup, secret: bytes) -> bytes:
        """What this format has no place for is left out."""

    @abstractmethod
    def read_entry(self, raw: bytes) -> Entry: ...

    @abstractmethod
    def write_entry(self, entry: Entry) -> bytes: ...

    # Rules

    @abstractmethod
    def objection(self, entry: Entry, so_far: HistorySoFar) -> Phrase | None:
        """Why the entry cannot come next, by a rule that other formats lack."""

    @abstractmethod
    def may_change_hands(self, setup: Setup, seat: int) -> bool: ...

    @abstractmethod
    def fits(self, setup: Setup, secret: bytes) -> bool:
        """Whether the setup was made with this secret."""

    @abstractmethod
    def opens(self, entry: Moved, sealed: Sealed, secret: bytes) -> bool:
        """Whether what the entry holds of a sealed move is true."""

    # Writing

    @abstractmethod
    def next_secret(self, secrets: Sequence[bytes], entropy: Entropy) -> bytes: ...

    @abstractmethod
    def lock(self, sealed: Sealed, secret: bytes, entropy: Entropy) -> bytes | None: ...

    @abstractmethod
    def wants_host_share(self, holders: Holders) -> bool: ...
