"""Who may come to a table: its codes, its spectators, and those who were sent or turned away."""

from collections import deque

from msgspec.structs import replace

from ttr_qt.fair.hashing import Entropy
from ttr_qt.record.save import MOST_LEADS, Door
from ttr_qt.table.codes import new_code
from ttr_qt.table.peers import Peer, Peers
from ttr_qt.table.state import Invitation
from ttr_qt.table.troubles import Trouble

_MOST_SPECTATORS_REMEMBERED = 1000
_MOST_KNOCKS = 5
_MOST_BROUGHT = 8
_FIRST_PORT, _PORTS = 20_000, 12_000


def port_of(key: bytes) -> int:
    """Where a guest listens if it comes to host. All can work it out, and systems lend higher ports."""
    return _FIRST_PORT + int.from_bytes(key[:4]) % _PORTS


class GuestList:
    def __init__(self, peers: Peers, entropy: Entropy) -> None:
        self._peers, self._entropy = peers, entropy
        self.door: Door | None = None
        self.seat_codes: dict[int, str] = {}
        self.spectators: deque[bytes] = deque(maxlen=_MOST_SPECTATORS_REMEMBERED)
        self.brought: deque[bytes] = deque(maxlen=_MOST_BROUGHT)
        """Keys that seated guests have spoken for."""
        self.barred: dict[bytes, Trouble] = {}
        self.knocked: tuple[str, ...] = ()
        self.outdated: tuple[str, ...] = ()
        self.leads: tuple[tuple[str, int], ...] = ()
        """Where its people would host the table, latest first."""

    def add_lead(self, lead: tuple[str, int]) -> None:
        if lead not in self.leads:
            self.leads = (lead, *self.leads)[:MOST_LEADS]

    def code(self, seat: int | None) -> tuple[str | None, int | None]:
        """The code that a newcomer asking for `seat` must know, and the seat that it then gets."""
        if seat is not None and seat in self.seat_codes:
            return self.seat_codes[seat], seat
        return (self.door.code if self.door else None), None

    def set_code(self, code: str | None) -> None:
        if self.door:
            self.door = replace(self.door, code=code)

    def make_seat_code(self, seat: int) -> None:
        self.seat_codes[seat] = new_code(self._entropy, seat)

    def note_knock(self, name: str) -> None:
        self.knocked = (*(other for other in self.knocked if other != name), name)[-_MOST_KNOCKS:]

    def note_outdated(self, name: str) -> None:
        self.outdated = (*(other for other in self.outdated if other != name), name)[-_MOST_KNOCKS:]

    def forget_knocks(self, name: str | None = None) -> None:
        self.outdated = tuple(other for other in self.outdated if name not in (None, other))
        self.knocked = tuple(other for other in self.knocked if name not in (None, other))

    def send_away(self, key: bytes, trouble: Trouble) -> None:
        self.barred[key] = trouble
        for peer in self._peers.with_key(key):
            self._peers.drop(peer, trouble)
        if trouble is Trouble.REMOVED and self.door and self.door.code:
            self.set_code(new_code(self._entropy))
            self.brought.clear()
            # Whoever proved the old code, and has not yet come in on it, must call again.
            for peer in self._peers.on_threshold:
                self._peers.drop(peer)

    def stop_watching(self, peer: Peer) -> None:
        peer.spectator = False
        if peer.key in self.spectators:
            self.spectators.remove(peer.key)

    def remove_spectator(self, name: str) -> None:
        for peer in self._peers:
            if peer.spectator and peer.watching_as == name:
                self.send_away(peer.key, Trouble.REMOVED)

    def invitation(self) -> Invitation | None:
        if not self.door:
            return None
        return Invitation(
            self.door.port, self.door.code, (), dict(self.seat_codes), self.knocked, self.outdated
        )
