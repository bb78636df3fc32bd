"""Seats that change hands in the middle of a game."""

from collections.abc import Sequence

from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import Handover
from ttr_qt.table.guest_list import GuestList
from ttr_qt.table.lobby import unique_name
from ttr_qt.table.match import Match
from ttr_qt.table.peers import Peer
from ttr_qt.table.room import NAME_LIMIT
from ttr_qt.table.troubles import Trouble, changing_hands, impossible
from ttr_qt.text import plain


class Reseating:
    def __init__(self, match: Match, guest_list: GuestList, peers: Sequence[Peer]) -> None:
        self._match, self._guest_list, self._peers = match, guest_list, peers

    def offer(self, seat: int) -> None:
        """By a one-time code."""
        self._match.require_movable(seat)
        self._guest_list.make_seat_code(seat)

    def give(self, seat: int, peer: Peer) -> None:
        beside = self._match.holders.piece_seats.get(peer.beside or b"")
        self._hand_over(Handover(seat, peer.key, name=self._latecomer(seat, peer.name), beside=beside))

    def give_to_spectator(self, name: str, seat: int) -> None:
        """In a bot's place."""
        match = self._match
        peer = next((each for each in self._peers if each.wants_seat and each.watching_as == name), None)
        if not peer or not match.holders.seats[seat].bot or seat in match.dealer.handovers:
            raise impossible(Phrase("That spectator cannot be given that seat now."))
        self.give(seat, peer)
        peer.wants_seat = False
        self._guest_list.forget_knocks(peer.name)

    def take(self, seat: int, name: str = "") -> None:
        """Play it at this computer. The `name` is of whoever takes a bot's place."""
        self._match.require_movable(seat)
        self._hand_over(self._match.scribe.bring_here(seat, self._latecomer(seat, name)))

    def hand_back(self, seat: int) -> None:
        """To the computer that last played it, which then needs no code."""
        match = self._match
        match.require_movable(seat)
        elsewhere = [key for key in match.holders.past_keys[seat] if not match.scribe.has_key(key)]
        if not elsewhere or elsewhere[-1] in map(match.holder, range(len(match.keys))) or match.holder(seat):
            raise impossible(Phrase("That seat, or its player, is already at another computer."))
        self._hand_over(Handover(seat, elsewhere[-1]))

    def remove(self, seat: int) -> None:
        """A bot then minds the seat."""
        if not self._match.holder(seat) or self._match.holders.seats[seat].bot:
            raise impossible(Phrase("No guest sits there."))
        self._hand_over(Handover(seat, None), Trouble.REMOVED)
        self._match.stand_ins.add(seat)

    def _latecomer(self, seat: int, name: str) -> str | None:
        """The name under which a person takes this seat, if it is a bot's."""
        match, place = self._match, self._match.holders.seats[seat]
        others = [other for n, other in enumerate(match.names) if n != seat]
        others += [each.name for each in match.dealer.handovers.values() if each.name and each.seat != seat]
        return unique_name(plain(name, NAME_LIMIT) or place.color.capitalize(), others) if place.bot else None

    def _hand_over(self, handover: Handover, trouble: Trouble = Trouble.SEAT_MOVED) -> None:
        match, guest_list = self._match, self._guest_list
        match.require_movable(handover.seat)
        if match.standing_by:
            raise changing_hands()
        if previous := match.holder(handover.seat):
            guest_list.send_away(previous, trouble)
        match.hand_over(handover)
        guest_list.seat_codes.pop(handover.seat, None)
        guest_list.barred.pop(handover.key or b"", None)
