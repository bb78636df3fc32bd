"""The guests connected to a host, and the messages waiting to go to them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from ttr_qt.record.course import Course
from ttr_qt.table.clocks import Allowance, Clock
from ttr_qt.table.messages import (
    FIRST_PROTOCOL,
    Endorsements,
    Goodbye,
    History,
    HostMessage,
    News,
    Rewinds,
    Seating,
)
from ttr_qt.table.succession.pages import PageReader
from ttr_qt.table.troubles import Trouble

Link = Hashable
"""Whatever the transport knows a connection by."""

MOST_ON_THRESHOLD = 32

_NO_REWINDS = Rewinds(())


@dataclass
class Protest:
    """A guest has seen another host's course. It is shown nothing until this one has answered for that."""

    course: Course
    noted: bool = False


@dataclass
class Peer:
    link: Link
    key: bytes
    claim: int | None
    """The seat whose one-time code it knew."""
    messages: Allowance
    chatter: Allowance
    wishes: Allowance
    """Each may cost a save."""
    entrances: Allowance
    """Each may be answered with the whole history."""
    protocol: int
    address: str
    attending: bool
    stage: object = None
    """The lobby or game that it is shown. None until it has entered."""
    rewinds: Rewinds = _NO_REWINDS
    name: str = ""
    watching_as: str = ""
    """Its name among the spectators, which no player there may have."""
    spectator: bool = False
    wants_seat: bool = False
    can_host: bool = False
    beside: bytes | None = None
    """The key of the guest whose computer it shares."""
    pages: PageReader = field(default_factory=PageReader)
    history: History | None = None
    protest: Protest | None = None
    # What it has been sent so far.
    map_source: bytes = b""
    seating: Seating | None = None
    length: int = 0
    up_to_date: bool = False
    endorsements: Endorsements | None = None
    news: News | None = None
    entrusted: object = None

    @property
    def older(self) -> bool:
        """Whether it must be sent only what the first release knew."""
        return self.protocol == FIRST_PROTOCOL

    def move_to(self, stage: object) -> None:
        self.stage, self.length, self.up_to_date = stage, 0, False
        self.seating = self.endorsements = self.news = self.entrusted = self.protest = None


class Peers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_link: dict[Link, Peer] = {}
        self.outbox: list[tuple[Link, HostMessage | None]] = []
        """None means hang up."""

    def __iter__(self) -> Iterator[Peer]:
        """Those that have entered."""
        return iter([peer for peer in self._by_link.values() if peer.stage])

    @property
    def keys(self) -> set[bytes]:
        return {peer.key for peer in self}

    @property
    def on_threshold(self) -> list[Peer]:
        """Those admitted that have not yet entered, oldest first."""
        return [peer for peer in self._by_link.values() if not peer.stage]

    def get(self, link: Link) -> Peer | None:
        return self._by_link.get(link)

    def add(self, link: Link, key: bytes, claim: int | None, protocol: int, address: str) -> None:
        if len(waiting := self.on_threshold) >= MOST_ON_THRESHOLD:
            self.drop(waiting[0])
        self._by_link[link] = Peer(
            link,
            key,
            claim,
            messages=Allowance(200, 20, self._clock),
            chatter=Allowance(10, 1, self._clock),
            wishes=Allowance(10, 0.5, self._clock),
            entrances=Allowance(5, 0.2, self._clock),
            protocol=protocol,
            address=address,
            attending=protocol == FIRST_PROTOCOL,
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
