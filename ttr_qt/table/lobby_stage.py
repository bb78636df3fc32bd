"""Hosting a lobby: guests come, choose and go, until the game starts."""

import dataclasses
from collections import defaultdict

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.phrases import Phrase
from ttr_qt.record.first_release import first_release_map
from ttr_qt.record.formats import FIRST, NEWEST
from ttr_qt.record.formats.format import Format
from ttr_qt.table import messages as m
from ttr_qt.table.company import Company
from ttr_qt.table.evening import Evening
from ttr_qt.table.lobby import Lobby
from ttr_qt.table.peers import Peer
from ttr_qt.table.room import Options, Room
from ttr_qt.table.stage import Stage
from ttr_qt.table.state import InLobby, Invitation
from ttr_qt.table.troubles import Trouble, impossible

LOBBY_GRACE = 10.0
"""How long a lobby keeps the place of a guest whose link dropped."""

_NEEDS_NEWER = (
    "The host has chosen a map, tickets or house rules that your version of ttr-qt can neither show nor "
    "play. Install the host's version, or ask the host to choose others."
)
_SUITS_AGAIN = "The host has now chosen a game that your version can play."


class LobbyStage(Stage):
    started = False

    def __init__(self, company: Company, lobby: Lobby) -> None:
        super().__init__(company)
        self.lobby = lobby
        self._dropped_at: dict[bytes, float] = {}
        self._warned: set[bytes] = set()
        """The older copies that have been told that they cannot play this game."""

    @property
    def map(self) -> Map:
        return self.lobby.map

    @property
    def keys(self) -> list[bytes | None]:
        return self.lobby.keys

    def room(self) -> Room:
        present = self._seated()
        places = (
            replace(place, connected=seat in present or not place.remote)
            for seat, place in enumerate(self.lobby.places)
        )
        return Room(self.company.name, self.lobby.options, tuple(places), self._spectators())

    def evening(self) -> Evening:
        older = tuple(
            peer.watching_as if (seat := self.seat_of(peer.key)) is None else self.lobby.places[seat].name
            for peer in self.peers
            if peer.older
        )
        return Evening(lingering=self._lingering(), series=self.company.series, older=older)

    def format(self) -> Format:
        """The newest that everyone here can follow."""
        return FIRST if any(peer.older for peer in self.peers) else NEWEST

    def map_to_play(self) -> Map:
        """In a file that everyone here can read. Raises `Refused` if the game cannot start as it is set."""
        if objection := self.state().objection:
            raise impossible(objection)
        return (self.format() is FIRST and first_release_map(self.map)) or self.map

    def welcomes(self, peer: Peer) -> bool:
        """An older copy may wait for the host to choose another game, if there is a map to show it."""
        if not peer.older or self.state().suits_older_copies:
            return True
        return not self.company.unattended and bool(self._source_for(peer))

    def _source_for(self, peer: Peer) -> bytes:
        readable = first_release_map(self.map) if peer.older else self.map
        return readable.source if readable else peer.map_source

    def _warn_older_copies(self) -> None:
        older = {peer.key for peer in self.peers if peer.older}
        unable = older if older and not self.state().suits_older_copies else set()
        if unable - self._warned:
            self.company.tell_older_copies(_NEEDS_NEWER)
        elif self._warned & older and not unable:
            self.company.tell_older_copies(_SUITS_AGAIN)
        self._warned = unable

    def beside(self) -> dict[int, int]:
        """For each seat that shares a guest's computer, the first seat there."""
        parties: dict[bytes, list[int]] = defaultdict(list)
        for seat, peer in sorted(self._seated().items()):
            parties[peer.beside or peer.key].append(seat)
        return {seat: first for first, *others in parties.values() for seat in others}

    def _invitation(self) -> Invitation | None:
        invitation, guests = super()._invitation(), tuple(sorted(self._seated()))
        alone = len(guests) - len(self.beside()) == 1 and self.format().outlives_host
        return invitation and dataclasses.replace(invitation, lone_guests=guests if alone else ())

    def seat(self, peer: Peer) -> None:
        self.lobby.sit(peer.key, peer.name)

    def leave(self, seat: int) -> None:
        self.lobby.vacate(seat)

    def hear(self, peer: Peer, seat: int, message: m.GuestMessage) -> None:
        if isinstance(message, m.Choose):
            self.lobby.choose(seat, message.name, message.color)
        elif isinstance(message, m.REQUESTS):
            raise impossible(Phrase("The game has not started."))

    def set_options(self, options: Options) -> None:
        self.lobby.arrange(self.lobby.places, options, self.lobby.map)

    def remove(self, seat: int) -> None:
        if not (key := self.keys[seat] if seat < len(self.keys) else None):
            raise impossible(Phrase("No guest sits there."))
        self.guest_list.send_away(key, Trouble.REMOVED)
        self.lobby.vacate(seat)

    def advance(self) -> None:
        now, present = self.company.clock(), self._seated()
        absent = [key for seat, key in enumerate(self.keys) if key and seat not in present]
        self._dropped_at = {key: self._dropped_at.get(key, now) for key in absent}
        for key, since in self._dropped_at.items():
            if now - since >= LOBBY_GRACE:
                self.lobby.vacate(self.keys.index(key))
        for peer in self.peers:
            if not peer.spectator and peer.key not in self.keys:
                self.guest_list.send_away(peer.key, Trouble.REMOVED)
        self._show_room()
        self._warn_older_copies()

    def state(self) -> InLobby:
        return self._as_lobby()
