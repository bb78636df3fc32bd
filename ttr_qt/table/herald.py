"""Tells each guest, and the people at the host's computer, what they have not yet been told."""

from msgspec.structs import replace

from ttr_qt.record.audit import audit, countersigned
from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Verdict
from ttr_qt.table import messages as m
from ttr_qt.table.allowance import Clock
from ttr_qt.table.lobby import Lobby
from ttr_qt.table.match import Match
from ttr_qt.table.peers import Peers
from ttr_qt.table.room import CHAT_KEPT, ChatLine, Room
from ttr_qt.table.state import Invitation, Perspective, Stage, TableState

_MESSAGES_PER_UPDATE = 4


def seat_of(table: Lobby | Match, key: bytes) -> int | None:
    return table.keys.index(key) if key in table.keys else None


class Herald:
    def __init__(self, name: str, peers: Peers, clock: Clock) -> None:
        self.name, self._peers, self._clock = name, peers, clock
        self.chat: tuple[ChatLine, ...] = ()
        self._room: Room | None = None
        self._room_for: object = None
        self.forget_game()

    def forget_game(self) -> None:
        self._record: Record | None = None
        self._verdict: Verdict | None = None
        self._perspectives: dict[int | None, Perspective] = {}
        for peer in self._peers:
            peer.length, peer.up_to_date, peer.endorsements = 0, False, None

    def room(self, table: Lobby | Match) -> Room:
        spectators = tuple(peer.name for peer in self._peers if peer.spectator)
        if isinstance(table, Match):
            return Room(self.name, table.options, table.places(), spectators, table.dealer.held_up_by)
        present = self._peers.keys
        places = (
            replace(place, connected=key in present or not place.remote)
            for place, key in zip(table.places, table.keys, strict=True)
        )
        return Room(self.name, table.options, tuple(places), spectators)

    def show_line(self, line: ChatLine) -> None:
        self.chat = (*self.chat, line)[-CHAT_KEPT:]
        for peer in self._peers:
            self._peers.send(peer, m.Chat((line,)))

    def show_room(self, table: Lobby | Match) -> None:
        room, deadline = self.room(table), table.deadline if isinstance(table, Match) else None
        # The seconds left are no news in themselves: everyone counts them down.
        if (room, deadline) != self._room_for or any(peer.seating is None for peer in self._peers):
            self._room_for = room, deadline
            self._room = replace(room, seconds_left=deadline and max(0.0, deadline - self._clock()))
        assert self._room
        source = table.map.source
        for peer in self._peers:
            if peer.map_source is not source:
                peer.map_source = source
                self._peers.send(peer, m.MapSource(source))
            seating = m.Seating(self._room, seat_of(table, peer.key), isinstance(table, Match))
            if seating != peer.seating:
                peer.seating = seating
                self._peers.send(peer, seating)

    def show_game(self, match: Match) -> None:
        """Only once the match, as it stands, is on disk."""
        record, length = self._take_stock(match), match.ledger.length
        endorsements = m.Endorsements(record.endorsements, match.settled) if match.ledger.revealed else None
        for peer in self._peers:
            seat = seat_of(match, peer.key)
            if seat is None and not peer.spectator:
                continue  # Its seat becomes its own when the open round closes.
            if peer.length != length or not peer.up_to_date:
                self._peers.send(peer, match.update(seat, peer.length, record.signature))
                if peer.up_to_date:
                    # Answers to the game's own progress never count as a flood.
                    peer.messages.grant(_MESSAGES_PER_UPDATE)
                peer.length, peer.up_to_date = length, True
            if endorsements and endorsements != peer.endorsements:
                peer.endorsements = endorsements
                self._peers.send(peer, endorsements)

    def _take_stock(self, match: Match) -> Record:
        record, progress = self._record, (match.ledger.length, tuple(match.scribe.endorsements))
        if not record or (len(record.entries), record.endorsements) != progress:
            self._record = record = match.scribe.record()
            self._perspectives = {}
            if match.ledger.revealed:
                self._verdict = countersigned(self._verdict or audit(record, match.map), match.ledger, record)
        if tuple(self._perspectives) != (seats := (None, *match.local_seats)):
            self._perspectives = {seat: match.perspective(seat) for seat in seats}
        return record

    def state(self, table: Lobby | Match, invitation: Invitation | None, *, saved: bool) -> TableState:
        assert self._room
        if isinstance(table, Lobby) or not self._perspectives:
            mine = tuple(n for n, place in enumerate(self._room.places) if not place.bot and not place.remote)
            return TableState(
                Stage.LOBBY, True, self._room, table.map, mine, chat=self.chat, invitation=invitation
            )
        return TableState(
            stage=Stage.FINISHED if self._verdict else Stage.PLAYING,
            hosting=True,
            room=self._room,
            map=table.map,
            mine=tuple(seat for seat in self._perspectives if seat is not None),
            perspectives=self._perspectives,
            game_id=table.scribe.setup.game_id,
            chat=self.chat,
            invitation=invitation,
            settled=table.settled and saved,
            gaps=tuple(table.ledger.gaps),
            verdict=self._verdict,
            record=self._record if self._verdict else None,
        )
