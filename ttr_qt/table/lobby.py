"""The seats before a game starts."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import Seat
from ttr_qt.table.room import NAME_LIMIT, PLAYER_COLORS, Color, Options, Place
from ttr_qt.table.troubles import Refused, Trouble, impossible
from ttr_qt.text import plain


class Lobby:
    """No two places share a colour, and no two taken ones a name."""

    def __init__(
        self,
        game_map: Map,
        places: Sequence[Place],
        options: Options,
        keys: Sequence[bytes | None] = (),
        *,
        grows: bool = False,
    ) -> None:
        """One that `grows` seats all who come, up to five, and can start with places still empty."""
        self.grows = grows
        self.places = list(places) if keys else []
        self.keys = list(keys)
        self.arrange(places, options, game_map)

    def arrange(self, places: Sequence[Place], options: Options, game_map: Map) -> None:
        """Guests are known by name. One that `places` leaves out gets a free remote place, if any."""
        if not MIN_PLAYERS <= len(places) <= MAX_PLAYERS:
            raise impossible(
                Phrase(
                    "A table has {least} to {most} seats, not {count}.",
                    least=MIN_PLAYERS,
                    most=MAX_PLAYERS,
                    count=len(places),
                )
            )
        if unknown := options.rules.objection(game_map.board, players=0):
            raise impossible(unknown)
        guests = {place.name: key for place, key in zip(self.places, self.keys, strict=True) if key}
        self.map = game_map.under(options.rules)
        self.options = options if options.youngest in range(len(places)) else replace(options, youngest=None)
        self.keys = [
            guests.pop(place.name, None) if place.remote and place.taken else None for place in places
        ]
        self.places = []
        for seat, (place, key) in enumerate(zip(places, self.keys, strict=True)):
            used = [other.color for other in self.places]
            spare = (color for color in PLAYER_COLORS if color not in used + [each.color for each in places])
            color = next(spare) if place.color in used else place.color
            if place.remote and not key:
                self.places.append(_empty_place(color))
            else:
                name = self._unique(place.name, color, seat)
                self.places.append(Place(name, color, None if place.remote else place.bot, place.remote))
        for name, key in list(guests.items())[: self.free_seats]:
            self.sit(key, name)

    @property
    def free_seats(self) -> int:
        return self.most_seats - sum(place.taken for place in self.places)

    @property
    def most_seats(self) -> int:
        return MAX_PLAYERS if self.grows else len(self.places)

    def sit(self, key: bytes, name: str) -> None:
        if not self.free_seats:
            raise Refused(Trouble.TABLE_FULL)
        if all(place.taken for place in self.places):
            used = [place.color for place in self.places]
            spare = next(color for color in PLAYER_COLORS if color not in used)
            self.places.append(_empty_place(spare))
            self.keys.append(None)
        seat = next(seat for seat, place in enumerate(self.places) if not place.taken)
        color = self.places[seat].color
        self.places[seat], self.keys[seat] = Place(self._unique(name, color, seat), color, remote=True), key

    def vacate(self, seat: int) -> None:
        self.places[seat], self.keys[seat] = _empty_place(self.places[seat].color), None

    def choose(self, seat: int, name: str, color: Color) -> None:
        """A guest may take the colour of a bot or an empty place, but not another person's."""
        mine = self.places[seat]
        for other, place in enumerate(self.places):
            if other != seat and place.color == color:
                if place.taken and not place.bot:
                    raise impossible(Phrase("Another player already has that colour."))
                self.places[other] = replace(place, color=mine.color)
        self.places[seat] = replace(mine, name=self._unique(name, color, seat), color=color)

    def close_ranks(self, present: Collection[bytes]) -> None:
        """Make ready to start, by dropping the empty places if it `grows`. Else raises `Refused`."""
        seats = [seat for seat, place in enumerate(self.places) if place.taken or not self.grows]
        absent = [seat for seat in seats if self.places[seat].remote and self.keys[seat] not in present]
        if absent or len(seats) < MIN_PLAYERS:
            raise impossible(Phrase("A seat is still waiting for its player. Wait, or give it to a bot."))
        youngest = self.options.youngest
        options = replace(self.options, youngest=seats.index(youngest) if youngest in seats else None)
        self.arrange([self.places[seat] for seat in seats], options, self.map)

    def seats(self, beside: Mapping[int, int]) -> list[Seat]:
        return [
            Seat(place.name, place.color, place.bot, key, beside.get(seat))
            for seat, (place, key) in enumerate(zip(self.places, self.keys, strict=True))
        ]

    def _unique(self, name: str, color: Color, seat: int) -> str:
        others = [place.name for other, place in enumerate(self.places) if other != seat]
        return unique_name(plain(name, NAME_LIMIT) or color.capitalize(), others)


def _empty_place(color: Color) -> Place:
    return Place("", color, remote=True, taken=False)


def unique_name(name: str, others: Collection[str]) -> str:
    used = {other.casefold() for other in others}
    numbered = (f"{name[: NAME_LIMIT - 3].rstrip()} {number}" for number in range(2, len(used) + 3))
    return next(each for each in (name, *numbered) if each.casefold() not in used)
