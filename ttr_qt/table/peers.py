"""The guests connected to a host, and the messages waiting to go to them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ttr_qt.table.allowance import Allowance, Clock
from ttr_qt.table.messages import Endorsements, Goodbye, HostMessage, Seating
from ttr_qt.table.state import Trouble

Link = Hashable
"""Whatever the transport knows a connection by."""

MOST_ON_THRESHOLD = 32


@dataclass
class Peer:
    link: Link
    key: bytes
    claim: int | None
    """The seat whose one-time code it knew."""
    messages: Allowance
    chatter: Allowance
    entrances: Allowance
    """Each may be answered with the whole history."""
    entered: bool = False
    name: str = ""
    spectator: bool = False
    # What it has been sent so far.
    map_source: bytes = b""
    seating: Seating | None = None
    length: int = 0
    up_to_date: bool = False
    endorsements: Endorsements | None = None


class Peers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_link: dict[Link, Peer] = {}
        self.outbox: list[tuple[Link, HostMessage | None]] = []
        """None means hang up."""

    def __iter__(self) -> Iterator[Peer]:
        """Those that have entered."""
        return iter([peer for peer in self._by_link.values() if peer.entered])

    @property
    def keys(self) -> set[bytes]:
        return {peer.key for peer in self}

    @property
    def on_threshold(self) -> list[Peer]:
        """Those admitted that have not yet entered, oldest first."""
        return [peer for peer in self._by_link.values() if not peer.entered]

    def get(self, link: Link) -> Peer | None:
        return self._by_link.get(link)

    def add(self, link: Link, key: bytes, claim: int | None) -> None:
        if len(waiting := self.on_threshold) >= MOST_ON_THRESHOLD:
            self.drop(waiting[0])
        self._by_link[link] = Peer(
            link,
            key,
            claim,
            messages=Allowance(200, 20, self._clock),
            chatter=Allowance(10, 1, self._clock),
            entrances=Allowance(5, 0.2, self._clock),
        )

    def with_key(self, key: bytes) -> list[Peer]:
        return [peer for peer in self._by_link.values() if peer.key == key]

    def send(self, peer: Peer, message: HostMessage) -> None:
        self.outbox.append((peer.link, message))

    def drop(self, peer: Peer, trouble: Trouble | None = None) -> None:
        if trouble:
            self.send(peer, Goodbye(trouble))
        self.outbox.append((peer.link, None))
        del self._by_link[peer.link]
