"""What hosting a lobby and hosting a game have in common."""

from abc import ABC, abstractmethod
from dataclasses import replace

from ttr_qt.atlas import Map
from ttr_qt.record.entries import Variant
from ttr_qt.record.shapes import recast
from ttr_qt.table import messages as m
from ttr_qt.table.company import HOST_NAME, Company
from ttr_qt.table.evening import Evening
from ttr_qt.table.peers import Peer
from ttr_qt.table.room import Options, Room
from ttr_qt.table.state import AtTable, InLobby, Invitation


class Stage(ABC):
    started: bool

    def __init__(self, company: Company) -> None:
        self.company, self.guest_list = company, company.guest_list

    @property
    @abstractmethod
    def map(self) -> Map: ...

    @property
    @abstractmethod
    def keys(self) -> list[bytes | None]:
        """For each seat, that of the guest who holds it."""

    @abstractmethod
    def room(self) -> Room: ...

    @abstractmethod
    def evening(self) -> Evening: ...

    @abstractmethod
    def seat(self, peer: Peer) -> None:
        """Find a newcomer a seat, or raise `Refused`."""

    @abstractmethod
    def hear(self, peer: Peer, seat: int, message: m.GuestMessage) -> None:
        """From a seated guest. Raises `Refused` for a request that makes no sense at this stage."""

    @abstractmethod
    def set_options(self, options: Options) -> None: ...

    @abstractmethod
    def remove(self, seat: int) -> None: ...

    @abstractmethod
    def advance(self) -> None:
        """Do what is due, and tell the guests what they have not yet been told."""

    @abstractmethod
    def state(self) -> AtTable: ...

    def has_seat(self, key: bytes) -> bool:
        """Whether this key has a seat here. Raises `Refused` for one that has lost it."""
        return key in self.keys

    @abstractmethod
    def welcomes(self, peer: Peer) -> bool:
        """Whether that copy of the program can follow what goes on here."""

    def takes_latecomers(self) -> bool:
        """Whether the host could give a spectator a bot's seat."""
        return False

    def enter(self, peer: Peer, message: m.Enter) -> None:
        peer.move_to(self)

    def leave(self, seat: int) -> None:  # noqa: B027
        """The guest has said that it is going."""

    @property
    def peers(self) -> list[Peer]:
        return [peer for peer in self.company.peers if peer.stage is self]

    def seat_of(self, key: bytes) -> int | None:
        return self.keys.index(key) if key in self.keys else None

    def acting_seat(self, seat: int | None) -> int | None:
        """Who at the host's computer acts: `seat` if it is played there, or else the first that is."""
        mine = self._mine(self.room())
        return seat if seat in mine else next(iter(mine), None)

    @staticmethod
    def _mine(room: Room) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(room.places) if not place.bot and not place.remote)

    def name_of(self, seat: int | None) -> str:
        return HOST_NAME if seat is None else self.room().places[seat].name

    def _seated(self) -> dict[int, Peer]:
        keys = self.keys
        return {keys.index(peer.key): peer for peer in self.peers if peer.key in keys}

    def _spectators(self) -> tuple[str, ...]:
        return tuple(peer.watching_as for peer in self.peers if peer.spectator)

    def _lingering(self) -> tuple[int, ...]:
        return tuple(sorted(seat for seat, peer in self._seated().items() if not peer.attending))

    def _source_for(self, peer: Peer) -> bytes:
        return self.map.source

    def _show_room(self) -> None:
        if not (peers := self.peers):
            return
        room = self.room()
        sent_room, variant = recast(room, m.SentRoom), recast(room.options.rules, Variant)
        news = m.News(self.evening(), room.options.aids, variant)
        for peer in peers:
            if peer.map_source != (source := self._source_for(peer)):
                peer.map_source, peer.news = source, None
                self.company.peers.send(peer, m.MapSource(source))
            seating = m.Seating(sent_room, self.seat_of(peer.key), self.started)
            if seating != peer.seating:
                peer.seating = seating
                self.company.peers.send(peer, seating)
            if not peer.older and news != peer.news:
                peer.news = news
                self.company.peers.send(peer, news)

    def _invitation(self) -> Invitation | None:
        invitation = self.guest_list.invitation()
        return invitation and replace(invitation, spare_key=self.company.spare_key)

    def _as_lobby(self) -> InLobby:
        room = self.room()
        return InLobby(
            hosting=True,
            room=room,
            map=self.map,
            mine=self._mine(room),
            chat=self.company.chat,
            evening=self.evening(),
            invitation=self._invitation(),
        )
