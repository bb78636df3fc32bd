"""What a table keeps from one evening to the next: its seats, its rules and its door."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.bots import LEVELS
from ttr_qt.engine import BASE_SET, Board, Rules
from ttr_qt.engine.rules import HOUSE_TERMS, MAX_CARS, MIN_CARS, SWITCHES
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.settings import Settings, UsualSeat, UsualTable
from ttr_qt.table.room import Color, Options, Place
from ttr_qt.table.state import AtTable, InLobby, TableState
from ttr_qt.ui.cast.company import offered_level
from ttr_qt.ui.lobby.places import GUEST, PERSON, Places, bot_place, is_here, own_name, own_place, with_seat
from ttr_qt.ui.preferences import Preferences

TableKind = Literal["hosted", "shared"]
"""Each is a field of `Settings`."""

_KINDS: tuple[TableKind, ...] = ("hosted", "shared")
_FORMER_BOT_NAMES = ("Rocket", "Mallard", "Adler", "Bayard", "Limmat")
"""The first release gave these to bots of any level."""


def usual_rules(switches: Mapping[str, bool]) -> Rules:
    return replace(Rules(), **{rule: switches[rule] for rule in SWITCHES if rule in switches})


def switches_of(rules: Rules) -> dict[str, bool]:
    return {rule: getattr(rules, rule) for rule in SWITCHES}


def usual_map(name: str) -> tuple[str, Map]:
    """Unless it has gone. It reads a file."""
    try:
        return name, load_map(name)
    except BadInput:
        return Settings().map, load_map(Settings().map)


def rules_on_map(rules: Rules, table: UsualTable, map_name: str, board: Board) -> Rules:
    """These switches, with what the table last chose for this map, as far as that is still possible."""
    chosen = table.terms.get(map_name, {}) | {"cars": table.cars.get(map_name, 0)}
    ranges = HOUSE_TERMS | {"cars": (MIN_CARS, MAX_CARS)}
    numbers = {
        name: chosen[name] if least <= chosen.get(name, -1) <= most else None
        for name, (least, most) in ranges.items()
    }
    tickets = table.ticket_sets.get(map_name, BASE_SET)
    return replace(rules, ticket_set=tickets if tickets in board.sets else BASE_SET, **numbers)


def table_against_bots(settings: Settings) -> UsualTable:
    """Such a game remembers less than a table does."""
    return UsualTable(
        map=settings.map, rules=settings.rules, ticket_sets=settings.ticket_sets, terms=settings.terms
    )


def ticket_choices_with(table: UsualTable, map_name: str, rules: Rules) -> dict[str, object]:
    """The fields that a table shares with `Settings`, once this ticket set and these terms are chosen."""
    terms = {name: each for name, each in (table.terms | {map_name: rules.house_terms}).items() if each}
    return {"ticket_sets": table.ticket_sets | {map_name: rules.ticket_set}, "terms": terms}


def usual_options(table: UsualTable, map_name: str, board: Board) -> Options:
    rules = rules_on_map(usual_rules(table.rules), table, map_name, board)
    youngest = next((number for number, seat in enumerate(table.seats) if seat.youngest), None)
    return Options(rules, youngest, table.hints, table.turn_seconds or None, table.away, table.aids)


class TableMemory:
    """One of the remembered tables, kept up to date while it is open."""

    def __init__(self, preferences: Preferences, kind: TableKind) -> None:
        self._preferences = preferences
        self._kind = kind

    @property
    def table(self) -> UsualTable:
        """Until it is first laid, it has the map and the rules of the last game."""
        settings = self._preferences.settings
        table: UsualTable = getattr(settings, self._kind)
        return replace(table, map=table.map or settings.map, rules=table.rules or settings.rules)

    def places(self) -> Places:
        settings = self._preferences.settings
        if not self.table.seats:
            return with_seat((own_place(settings),), GUEST if self._kind == "hosted" else PERSON)
        places = [_place(seat, own_name(settings)) for seat in self.table.seats]
        for seat, place in enumerate(places):
            if place.bot and place.name in ("", *_FORMER_BOT_NAMES):
                places[seat] = bot_place(place.bot, place.color, [each.name for each in places])
        return tuple(places)

    def regulars(self) -> dict[Color, str]:
        """The guests who last sat here, by the colour of their places."""
        return {seat.color: seat.name for seat in self.table.seats if seat.player == "network" and seat.name}

    def note_lobby(self, state: InLobby, map_name: str) -> None:
        room, regulars, me = state.room, self.regulars(), own_name(self._preferences.settings)
        present = {place.name for place in room.places}
        seats = []
        for number, place in enumerate(room.places):
            name = place.name if place.taken else regulars.get(place.color, "")
            if (is_here(place) and name == me) or (not place.taken and name in present):
                name = ""
            player = place.bot or ("network" if place.remote else "person")
            seats.append(UsualSeat(player, name, place.color, number == room.options.youngest))
        cars = {name: count for name, count in self.table.cars.items() if name != map_name}
        if room.options.rules.cars is not None:
            cars[map_name] = room.options.rules.cars
        rules = room.options.rules
        table = replace(self.table, **ticket_choices_with(self.table, map_name, rules))
        self._keep(replace(table, seats=tuple(seats), map=map_name, rules=switches_of(rules), cars=cars))

    def follow(self, state: TableState) -> None:
        """Notes what can change during play too."""
        if not isinstance(state, AtTable):
            return
        options, door = state.room.options, state.invitation
        table = replace(
            self.table,
            hints=options.hints,
            aids=options.aids,
            turn_seconds=options.turn_seconds or 0,
            away=options.away,
        )
        if door is not None:
            table = replace(table, port=door.port, code=door.code or "", open=door.code is None)
        self._keep(table)

    def _keep(self, table: UsualTable) -> None:
        self._preferences.change(**{self._kind: table})


class CodeMemory:
    """For a resumed game: a code that is changed to shut someone out must not come back next time."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._code = ""

    def follow(self, state: TableState) -> None:
        if not isinstance(state, AtTable) or not state.invitation or not (code := state.invitation.code):
            return
        for kind in _KINDS:
            table: UsualTable = getattr(self._preferences.settings, kind)
            if self._code and table.code == self._code:
                self._preferences.change(**{kind: replace(table, code=code)})
        self._code = code


def _place(seat: UsualSeat, me: str) -> Place:
    if seat.player == "network":
        return Place("", seat.color, remote=True, taken=False)
    if seat.player in LEVELS:
        return Place(seat.name, seat.color, bot=offered_level(seat.player))
    return Place(seat.name or me, seat.color)
