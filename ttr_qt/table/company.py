"""The people at a host's table, and what they keep from one game to the next."""

from ttr_qt.fair.hashing import Entropy
from ttr_qt.table.clocks import Clock
from ttr_qt.table.evening import Standing
from ttr_qt.table.guest_list import GuestList
from ttr_qt.table.messages import Chat
from ttr_qt.table.peers import Peers
from ttr_qt.table.room import CHAT_KEPT, CHAT_LIMIT, TABLE_NAME_LIMIT, ChatLine
from ttr_qt.text import plain

HOST_NAME = "Host"
"""For a host that plays no seat."""


class Company:
    def __init__(self, name: str, computer: bytes, entropy: Entropy, clock: Clock) -> None:
        self.computer, self.entropy, self.clock = computer, entropy, clock
        self.peers = Peers(clock)
        self.guest_list = GuestList(self.peers, entropy)
        self.chat: tuple[ChatLine, ...] = ()
        self.series: tuple[Standing, ...] = ()
        """Over the games before the present one."""
        self.stopped = False
        self.unattended = False
        """The table has no window, so nobody is there to go on without the absent."""
        self.spare_key = False
        """Whether a lone guest is given the game's secret."""
        self.rename(name)

    def rename(self, name: str) -> None:
        self.name = plain(name, TABLE_NAME_LIMIT)

    def say(self, seat: int | None, name: str, text: str) -> None:
        if text := plain(text, CHAT_LIMIT):
            line = ChatLine(seat, name, text)
            self.chat = (*self.chat, line)[-CHAT_KEPT:]
            for peer in self.peers:
                self.peers.send(peer, Chat((line,)))

    def tell_older_copies(self, text: str) -> None:
        """Chat is the only way to tell them of the evening."""
        for peer in self.peers:
            if peer.older:
                self.peers.send(peer, Chat((ChatLine(None, "Table", text),)))

    def stop_for_today(self) -> None:
        self.stopped = True
        self.tell_older_copies("The host has stopped for today. The game is saved, and your seat is kept.")
