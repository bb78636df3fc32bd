"""Who holds each seat, who hosts, and who could have seen the cards, as the history tells it."""

from ttr_qt.record.entries import Handover, Keyholder, NewHost, Setup
from ttr_qt.record.verdict import HostChange


class Holders:
    def __init__(self, setup: Setup) -> None:
        self.seats = list(setup.seats)
        """As they are now. A latecomer has their own name, and no `bot`."""
        self.host_key = setup.host_key
        self.at_host = set(setup.host_seats)
        """The people's seats that the host's computer holds."""
        self.guest_keys = [None if n in self.at_host else seat.key for n, seat in enumerate(self.seats)]
        self.taken: set[int] = set()
        """The seats that the host has taken from their players."""
        self.past_keys = [[key] if key else [] for key in self.guest_keys]
        """For each seat, every key that has held it as a guest, oldest first."""
        self.had_guests = any(self.guest_keys)
        self.changes: list[HostChange] = []
        self.keyholders = set(setup.host_seats)
        self.informed = {seat.key for seat in self.seats if seat.key} - set(self.guest_keys)
        """The keys of the keyholders' computers."""
        self.spare_keys: set[bytes] = set()
        self.former_hosts: set[bytes] = set()
        """The keys of seats that were played at a computer that hosted."""
        self.last_hosts: set[int] = set()
        """The seats that were played at the host's computer before the latest change."""
        self.seatless_hosts: set[bytes] = set()
        self.piece_seats = {
            seat.key: n if seat.beside is None else seat.beside
            for n, seat in enumerate(self.seats)
            if seat.key
        }
        """For each key, the seat whose pieces its computer has."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def seat_of(self, key: bytes) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.key == key), None)

    def unnamed(self, key: bytes) -> int | None:
        """The seat to name if this key was given a piece. None if there is no need."""
        if (seat := self.seat_of(key)) is not None:
            return None if key in self.informed else seat
        return next(
            (n for n, keys in enumerate(self.past_keys) if key in keys and n not in self.keyholders), None
        )

    def hand_over(self, entry: Handover) -> None:
        seat, to_guest = entry.seat, entry.key is not None and not entry.here
        self.seats[seat], was_bot = entry.applied_to(self.seats[seat]), entry.name is not None
        self.guest_keys[seat] = entry.key if to_guest else None
        (self.at_host.add if entry.here else self.at_host.discard)(seat)
        (self.taken.discard if to_guest or was_bot else self.taken.add)(seat)
        if entry.key:
            self.piece_seats.setdefault(entry.key, seat if entry.beside is None else entry.beside)
            if to_guest:
                self.past_keys[seat].append(entry.key)
                self.had_guests = True
            else:
                self._inform(seat)

    def change_host(self, host: NewHost | None, move: int) -> None:
        """With None, the same host goes on from another computer."""
        self.changes.append(HostChange(move, host.seats if host else tuple(sorted(self.at_host))))
        if host is None:
            return
        if not self.at_host:
            self.seatless_hosts.add(self.host_key)
        for seat in self.at_host - set(host.seats):
            key = self.guest_keys[seat] = self.seats[seat].key
            assert key
            self.past_keys[seat].append(key)
            self.former_hosts.add(key)
            self.taken.discard(seat)
            self.had_guests = True
        self.host_key, self.last_hosts, self.at_host = host.key, self.at_host, set(host.seats)
        for seat in host.seats:
            self.guest_keys[seat] = None
            self._inform(seat)

    def name_keyholder(self, entry: Keyholder) -> None:
        self._inform(entry.seat)
        if entry.cause == "spare-key" and (key := self.seats[entry.seat].key):
            self.spare_keys.add(key)

    def _inform(self, seat: int) -> None:
        self.keyholders.add(seat)
        if key := self.seats[seat].key:
            self.informed.add(key)
