"""Changing who sits where, so that names and colours stay distinct."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from msgspec.structs import replace

from ttr_qt.bots.cast import opponent
from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.storage.settings import Settings
from ttr_qt.table.naming import named_after, namesake
from ttr_qt.table.room import NAME_LIMIT, PLAYER_COLORS, Color, Place, Room
from ttr_qt.text import plain
from ttr_qt.ui.kit.language import tr

Places = tuple[Place, ...]

# Any other kind of seat is the name of a bot.
PERSON = "(person)"
GUEST = "(guest)"


def own_name(settings: Settings) -> str:
    return plain(settings.name, NAME_LIMIT) or tr("Player")


def own_place(settings: Settings) -> Place:
    return Place(own_name(settings), settings.color)


def bot_place(level: str, color: Color, taken_names: Iterable[str]) -> Place:
    """Under the opponent's own name or, if that is taken, as the second or third of that name."""
    name = known.name if (known := opponent(level)) else tr("Bot")
    numbered = (f"{name} {number}" for number in chain(("II", "III", "IV", "V"), count(6)))
    return Place(_first_free(chain([name], numbered), taken_names), color, bot=level)


def is_here(place: Place) -> bool:
    """Whether it is a person at the host's computer."""
    return not place.bot and not place.remote


def table_name(places: Sequence[Place], settings: Settings) -> str:
    """After this computer's player, or else the first person at it. Guests find their code by this name."""
    here = [place.name for place in places if is_here(place)]
    host = here[0] if here and own_name(settings) not in here else own_name(settings)
    return named_after(host)


def hosts_seat(room: Room) -> int | None:
    """Of the people at the host's computer, the one whose table it is, or else the first."""
    here = [seat for seat, place in enumerate(room.places) if is_here(place)]
    return min(here, key=lambda seat: room.places[seat].name != namesake(room.name), default=None)


def has_room(room: Room) -> bool:
    return sum(place.taken for place in room.places) < MAX_PLAYERS


def kind_of(place: Place) -> str:
    return place.bot or (GUEST if place.remote else PERSON)


def with_seat(places: Sequence[Place], kind: str) -> Places:
    color = next(color for color in PLAYER_COLORS if all(place.color != color for place in places))
    return (*places, _new_place(kind, color, places))


def with_kind(places: Sequence[Place], seat: int, kind: str) -> Places:
    return _put(places, seat, _new_place(kind, places[seat].color, [*places[:seat], *places[seat + 1 :]]))


def with_name(places: Sequence[Place], seat: int, name: str) -> Places:
    return _put(places, seat, replace(places[seat], name=name))


def with_color(places: Sequence[Place], seat: int, color: Color) -> Places:
    """Whoever had the colour gets this seat's old one."""
    swap = {places[seat].color: color, color: places[seat].color}
    return tuple(replace(place, color=swap.get(place.color, place.color)) for place in places)


def newcomers(before: Sequence[Place], after: Sequence[Place]) -> list[str]:
    """A guest who only changes name is not one."""
    old, new = ([each.name for each in places if each.remote and each.taken] for places in (before, after))
    return [name for name in new if name not in old] if len(new) > len(old) else []


def in_usual_places(places: Sequence[Place], names: Sequence[str], regulars: Mapping[Color, str]) -> Places:
    """These guests go to the places that they had last time, where those are empty."""
    moved = tuple(places)
    for name in [place.name for place in places if place.remote and place.name in names]:
        seat = [place.name for place in moved].index(name)
        for other, usual in enumerate(moved):
            if not usual.taken and regulars.get(usual.color) == name:
                guest = moved[seat]
                moved = _put(moved, seat, replace(usual, color=guest.color))
                moved = _put(moved, other, replace(guest, color=usual.color))
                break
    return moved


def _put(places: Sequence[Place], seat: int, place: Place) -> Places:
    return (*places[:seat], place, *places[seat + 1 :])


def _new_place(kind: str, color: Color, others: Sequence[Place]) -> Place:
    taken = [other.name for other in others]
    if kind == GUEST:
        return Place("", color, remote=True, taken=False)
    if kind == PERSON:
        player = tr("Player")
        return Place(_first_free((f"{player} {number}" for number in count(len(others) + 1)), taken), color)
    return bot_place(kind, color, taken)


def _first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    folded = {name.casefold() for name in taken}
    return next(name for name in names if name.casefold() not in folded)
