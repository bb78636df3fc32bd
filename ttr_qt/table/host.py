"""The host: admits guests, takes their messages, and shows them nothing that is not yet on disk.

After any input, call `advance`. If it returns a save, write that, call `saved`, and `advance` again. Then
deliver `peers.outbox`.
"""

from collections import deque
from typing import Self

from msgspec.structs import replace

from ttr_qt.engine import Move
from ttr_qt.fair.hashing import Entropy
from ttr_qt.record.audit import read_map
from ttr_qt.record.record import Record
from ttr_qt.record.save import Door, Hosting, Save, Summary
from ttr_qt.record.scribe import Scribe
from ttr_qt.table import messages as m
from ttr_qt.table.allowance import Clock
from ttr_qt.table.codes import new_code
from ttr_qt.table.herald import Herald, seat_of
from ttr_qt.table.lobby import Lobby, unique_name
from ttr_qt.table.match import Match
from ttr_qt.table.peers import Link, Peer, Peers
from ttr_qt.table.room import (
    CHAT_LIMIT,
    MOST_SPECTATORS,
    NAME_LIMIT,
    TABLE_NAME_LIMIT,
    ChatLine,
    Options,
)
from ttr_qt.table.state import Invitation, TableState, Trouble
from ttr_qt.table.troubles import Refused, impossible
from ttr_qt.text import plain

LOBBY_GRACE = 10.0
"""How long a lobby keeps the place of a guest whose link dropped."""

_MOST_KEYS_REMEMBERED = 1000


class Host:
    def __init__(
        self, name: str, table: Lobby | Match, computer: bytes, entropy: Entropy, clock: Clock
    ) -> None:
        self.name = plain(name, TABLE_NAME_LIMIT)
        self.table = table
        self.door: Door | None = None
        self.seat_codes: dict[int, str] = {}
        self.peers = Peers(clock)
        self._computer, self._entropy, self._clock = computer, entropy, clock
        self._spectators: deque[bytes] = deque(maxlen=_MOST_KEYS_REMEMBERED)
        self._turned_away: dict[bytes, Trouble] = {}
        self._dropped_at: dict[bytes, float] = {}
        self._herald = Herald(self.name, self.peers, clock)
        self._offered: object = None
        self._on_disk: object = None

    @classmethod
    def resume(
        cls, record: Record, hosting: Hosting, computer: bytes, entropy: Entropy, clock: Clock
    ) -> Self:
        """Raises `Inconsistent` for a history that this host could not have written."""
        scribe = Scribe.resume(read_map(record), record, hosting.secrets, entropy)
        setup = scribe.setup
        match = Match(
            scribe,
            Options(setup.rules, setup.youngest, hosting.hints, hosting.turn_seconds, hosting.away),
            clock,
        )
        match.stand_ins = {
            seat for seat in hosting.stand_ins if seat < len(setup.seats) and setup.seats[seat].key
        }
        host = cls(hosting.name, match, computer, entropy, clock)
        host.door = hosting.door
        # What is already on disk can be shown even if the next save fails.
        host._herald.show_room(match)
        host._herald.show_game(match)
        match.resume(elsewhere=hosting.computer != computer)
        return host

    @property
    def match(self) -> Match:
        if not isinstance(self.table, Match):
            raise impossible("The game has not started.")
        return self.table

    @property
    def lobby(self) -> Lobby:
        if not isinstance(self.table, Lobby):
            raise impossible("The game has already started.")
        return self.table

    @property
    def keys(self) -> list[bytes | None]:
        return self.table.keys

    # Guests

    def knows(self, key: bytes) -> bool:
        """Whether this key needs no code. Raises `Refused` for one that was sent away."""
        if isinstance(self.table, Match) and key in self.table.dealer.handovers.values():
            return True
        if key in self._turned_away:
            raise Refused(self._turned_away[key])
        if isinstance(self.table, Match) and key not in self.keys and key in self.table.scribe.past_keys():
            raise Refused(Trouble.SEAT_MOVED)
        return key in self.keys or key in self._spectators

    def code(self, seat: int | None) -> tuple[str | None, int | None]:
        """The code that a newcomer asking for `seat` must know, and the seat that it then gets."""
        if seat is not None and seat in self.seat_codes:
            return self.seat_codes[seat], seat
        return (self.door.code if self.door else None), None

    def connect(self, link: Link, key: bytes, claim: int | None = None) -> None:
        """The transport has proved that the peer holds `key`, and knew a code if it needed one."""
        for stale in self.peers.with_key(key):
            self._hang_up(stale)
        self.peers.add(link, key, claim)

    def disconnect(self, link: Link, trouble: Trouble | None = None) -> None:
        if peer := self.peers.get(link):
            self._hang_up(peer, trouble)

    def _hang_up(self, peer: Peer, trouble: Trouble | None = None) -> None:
        self.peers.drop(peer, trouble)
        if (seat := seat_of(self.table, peer.key)) is None:
            return
        if isinstance(self.table, Match):
            self.table.depart(seat)
        else:
            self._dropped_at[peer.key] = self._clock()

    def receive(self, link: Link, message: m.GuestMessage) -> None:
        if not (peer := self.peers.get(link)):
            return
        if not peer.messages.spend() or (isinstance(message, m.Enter) and not peer.entrances.spend()):
            self._hang_up(peer, Trouble.FLOOD)
            return
        try:
            if isinstance(message, m.Enter):
                self._enter(peer, message)
            elif not isinstance(message, m.Heartbeat):
                self._hear(peer, message)
        except Refused as refused:
            trouble = refused.notice.trouble
            if peer.entered and trouble is not Trouble.BAD_MESSAGE:
                reason = refused.notice.text if trouble is Trouble.NOT_POSSIBLE else ""
                self.peers.send(peer, m.Decline(trouble, refused.notice.refusal, reason))
            else:
                self._hang_up(peer, trouble)

    def _enter(self, peer: Peer, message: m.Enter) -> None:
        if not self.knows(peer.key) or peer.key in self._spectators:
            self._find_room_for(peer, message)
        peer.entered, peer.seating, peer.up_to_date, peer.endorsements = True, None, False, None
        self._dropped_at.pop(peer.key, None)
        if self._herald.chat:
            self.peers.send(peer, m.Chat(self._herald.chat, catching_up=True))
        if isinstance(self.table, Match):
            if message.receipt:
                self.table.notice_rewind(message.receipt)
            peer.length = (
                message.length if self.table.ledger.holds(message.length, message.head or b"") else 0
            )

    def _find_room_for(self, peer: Peer, message: m.Enter) -> None:
        if peer.claim is not None:
            if peer.claim not in self.seat_codes or peer.key in self.keys:
                raise Refused(Trouble.WRONG_CODE)
            self.hand_seat(peer.claim, peer.key)
            if peer.key in self._spectators:
                self._spectators.remove(peer.key)
        elif message.spectator or peer.key in self._spectators:
            watching = [other.name for other in self.peers if other.spectator and other is not peer]
            if len(watching) >= MOST_SPECTATORS:
                raise Refused(Trouble.TABLE_FULL)
            names = watching + [place.name for place in self._herald.room(self.table).places]
            peer.spectator, peer.name = (
                True,
                unique_name(plain(message.name, NAME_LIMIT) or "Spectator", names),
            )
            if peer.key not in self._spectators:
                self._spectators.append(peer.key)
        elif isinstance(self.table, Match):
            raise Refused(Trouble.ALREADY_STARTED)
        else:
            self.table.sit(peer.key, message.name)

    def _hear(self, peer: Peer, message: m.GuestMessage) -> None:
        seat, table = seat_of(self.table, peer.key), self.table
        if not peer.entered:
            raise Refused(Trouble.BAD_MESSAGE)
        match message:
            case m.Say(text) if peer.chatter.spend():
                self.say(seat, text, peer.name)
            case m.Leave():
                self._hang_up(peer)
                if seat is not None and isinstance(table, Lobby):
                    table.vacate(seat)
            case m.Choose(name, color) if seat is not None:
                self.lobby.choose(seat, name, color)
            case m.Play() if seat is not None:
                self._require_saved()
                self.match.play_remote(seat, message)
            case m.Pledge(commitment) if seat is not None and isinstance(table, Match):
                table.dealer.pledge(seat, commitment)
            case m.Contribute() if seat is not None and isinstance(table, Match):
                table.dealer.contribute(seat, message)
            case m.Endorse() if seat is not None and isinstance(table, Match):
                table.endorse(seat, message)
            case m.Say():
                raise impossible("You are chatting too quickly, so that line was not sent.")
            case m.Choose() | m.Play():
                raise impossible("A spectator has no seat.")

    # The host's own player

    def say(self, seat: int | None, text: str, name: str = "") -> None:
        if text := plain(text, CHAT_LIMIT):
            line = ChatLine(
                seat, name if seat is None else self._herald.room(self.table).places[seat].name, text
            )
            self._herald.show_line(line)

    def play(self, seat: int, move: Move, answers: int) -> None:
        self._require_saved()
        self.match.play_local(seat, move, answers)

    @property
    def ready(self) -> bool:
        return isinstance(self.table, Lobby) and self.table.ready(self.peers.keys)

    def start(self, entropy: Entropy) -> None:
        lobby = self.lobby
        if not self.ready:
            raise impossible("A seat is still waiting for its player. Wait, or give it to a bot.")
        scribe = Scribe.begin(lobby.map, lobby.options.rules, lobby.seats(), lobby.options.youngest, entropy)
        self.table = Match(scribe, lobby.options, self._clock)

    def rematch(self) -> None:
        match = self.match
        if not match.ledger.revealed:
            raise impossible("The game is not over.")
        self._require_saved()
        keys = [key if key in self.peers.keys else None for key in self.keys]
        self.table = Lobby(match.scribe.map, match.places(), match.options, keys)
        self.seat_codes = {}
        self._herald.forget_game()

    def set_options(self, options: Options) -> None:
        """In a game, the rules and who started stay as they are."""
        table = self.table
        if isinstance(table, Lobby):
            table.arrange(table.places, options, table.map)
            return
        if options.turn_seconds != table.options.turn_seconds:
            table.deadline = None
        table.options = replace(options, rules=table.options.rules, youngest=table.options.youngest)

    def rename(self, name: str) -> None:
        self.name = self._herald.name = plain(name, TABLE_NAME_LIMIT)

    def set_code(self, code: str | None) -> None:
        if self.door:
            self.door = replace(self.door, code=code)

    def offer_seat(self, seat: int) -> None:
        self.match.require_guest_seat(seat)
        self.seat_codes[seat] = new_code(self._entropy, seat)

    def hand_seat(self, seat: int, key: bytes | None, trouble: Trouble = Trouble.SEAT_MOVED) -> None:
        """Give a guest's seat to a new computer, or with None to this one."""
        previous = self.match.dealer.handovers.get(seat, self.keys[seat])
        self.match.require_guest_seat(seat)
        if previous:
            self._send_away(previous, trouble)
        self.match.hand_over(seat, key)
        self.seat_codes.pop(seat, None)

    def remove(self, seat: int) -> None:
        """In a game, a bot then minds the seat."""
        if not (key := self.keys[seat]):
            raise impossible("No guest sits there.")
        if isinstance(self.table, Lobby):
            self._send_away(key, Trouble.REMOVED)
            self.table.vacate(seat)
        else:
            self.hand_seat(seat, None, Trouble.REMOVED)
            self.table.stand_ins.add(seat)

    def remove_spectator(self, name: str) -> None:
        for peer in self.peers:
            if peer.spectator and peer.name == name:
                self._send_away(peer.key, Trouble.REMOVED)

    def _send_away(self, key: bytes, trouble: Trouble) -> None:
        self._turned_away[key] = trouble
        for peer in self.peers.with_key(key):
            self._hang_up(peer, trouble)
        if trouble is Trouble.REMOVED and self.door and self.door.code:
            self.set_code(new_code(self._entropy))
            # Whoever proved the old code, and has not yet come in on it, must call again.
            for peer in self.peers.on_threshold:
                self.peers.drop(peer)

    def close(self) -> None:
        """Guests of an unfinished game are told nothing, so that they wait for it to be resumed."""
        over = isinstance(self.table, Lobby) or self.table.settled
        for peer in self.peers:
            self.peers.drop(peer, Trouble.TABLE_CLOSED if over else None)

    # Saving, then showing

    @property
    def unsaved(self) -> bool:
        return isinstance(self.table, Match) and self._on_disk != self._save_mark()

    def _require_saved(self) -> None:
        if self.unsaved:
            raise impossible("The game cannot go on until the host has saved it.")

    def _save_mark(self) -> object:
        match = self.match
        progress = match.ledger.head, tuple(match.scribe.endorsements), match.settled
        return progress, self.door, match.options, frozenset(match.stand_ins)

    def advance(self) -> Save | None:
        if isinstance(self.table, Lobby):
            self._tidy_lobby(self.table)
        else:
            for peer in self.peers:
                if (seat := seat_of(self.table, peer.key)) is not None and not peer.up_to_date:
                    self.table.arrive(seat)
            self.table.advance()
            self._note_absences(self.table)
            if self.unsaved:
                self._offered = self._save_mark()
                self._herald.show_room(self.table)
                return self.save()
        self._herald.show_room(self.table)
        if isinstance(self.table, Match):
            self._herald.show_game(self.table)
        return None

    def save(self) -> Save:
        match = self.match
        scribe, options, game = match.scribe, match.options, match.game
        settings = options.hints, options.turn_seconds, options.away, tuple(sorted(match.stand_ins))
        # The game belongs to this computer only once its new epoch is written.
        computer = b"" if match.dealer.moving_house else self._computer
        hosting = Hosting(scribe.secrets(), self.door, computer, self.name, *settings)
        summary = Summary.of(scribe.map, game.view(None))
        return Save(scribe.record(), None if match.settled else hosting, summary)

    def saved(self) -> None:
        self._on_disk = self._offered

    def _note_absences(self, match: Match) -> None:
        """A computer may leave while the seat that it was handed is not yet its own."""
        present = self.peers.keys
        for seat in match.remote_seats:
            if match.keys[seat] not in present and seat not in match.dealer.handovers:
                match.depart(seat)

    def _tidy_lobby(self, lobby: Lobby) -> None:
        for key, since in list(self._dropped_at.items()):
            if key in lobby.keys and self._clock() - since >= LOBBY_GRACE:
                lobby.vacate(lobby.keys.index(key))
            if key not in lobby.keys:
                del self._dropped_at[key]
        for peer in self.peers:
            if not peer.spectator and peer.key not in lobby.keys:
                self._send_away(peer.key, Trouble.REMOVED)

    def state(self) -> TableState:
        door = self.door
        invitation = Invitation(door.port, door.code, seat_codes=dict(self.seat_codes)) if door else None
        return self._herald.state(self.table, invitation, saved=not self.unsaved)
