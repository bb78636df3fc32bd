"""What a guest has been told of the table itself, apart from the game."""

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.engine import BASE_SET
from ttr_qt.phrases import Phrase
from ttr_qt.record import shapes
from ttr_qt.record.entries import Variant
from ttr_qt.record.ledger import Ledger
from ttr_qt.table import messages as m
from ttr_qt.table.evening import Evening
from ttr_qt.table.room import CHAT_KEPT, ChatLine, Place, Room
from ttr_qt.table.sanity import clean_evening, clean_line, require


class Surroundings:
    def __init__(self) -> None:
        self.map: Map | None = None
        self.room: Room | None = None
        self.seat: int | None = None
        self.started = False
        self.chat: tuple[ChatLine, ...] = ()
        self.evening = Evening()
        self._aids, self._variant = True, Variant()

    @property
    def places(self) -> tuple[Place, ...]:
        return self.room.places if self.room else ()

    @property
    def minded(self) -> bool:
        """Whether a bot was playing this seat when the host last spoke."""
        return self.seat is not None and self.places[self.seat].stand_in

    @property
    def guests(self) -> frozenset[int]:
        """Those who were there when the host last spoke."""
        return frozenset(seat for seat, place in enumerate(self.places) if place.remote and place.connected)

    def see(self, room: Room) -> None:
        """The aids and the variant come apart from the room, with the news."""
        rules = self._variant.added_to(shapes.recast(room.options.rules, shapes.Rules))
        self.room = replace(room, options=replace(room.options, rules=rules, aids=self._aids))

    def change_map(self, game_map: Map) -> None:
        """The last map's ticket set may not be this one's."""
        self.map, self._variant = game_map, Variant()
        if self.room:
            self.see(self.room)

    def hear(self, message: m.Chat | m.News) -> None:
        if isinstance(message, m.News):
            self.evening = clean_evening(message.evening, len(self.places))
            sets = self.map.board.sets if self.map else (BASE_SET,)
            require(
                message.variant.ticket_set in sets, Phrase("a ticket set that the map lacks is impossible")
            )
            self._aids, self._variant = message.aids, message.variant
            if self.room:
                self.see(self.room)
        else:
            before = () if message.catching_up else self.chat
            self.chat = (*before, *map(clean_line, message.lines))[-CHAT_KEPT:]

    def trust(self, ledger: Ledger) -> None:
        """Names and rules are shown as they were signed, whatever the host says of them since."""
        if room := self.room:
            places = (
                replace(place, name=seat.name, color=seat.color, contributing=n in ledger.commitments)
                for n, (place, seat) in enumerate(zip(room.places, ledger.holders.seats, strict=True))
            )
            options = replace(room.options, rules=ledger.setup.rules, youngest=ledger.setup.youngest)
            self.room = replace(room, places=tuple(places), options=options)
