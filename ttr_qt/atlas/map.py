"""A map: a board, its picture, and the file that they came from."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from ttr_qt.atlas.blueprint import FIRST_FORMAT, Blueprint
from ttr_qt.atlas.entries import as_number
from ttr_qt.atlas.faults import Fault, Faults, GiveUp, Location, unusable
from ttr_qt.atlas.geometry import Geometry
from ttr_qt.atlas.notes import not_unicode, notes
from ttr_qt.atlas.overlaps import Thing, overlaps
from ttr_qt.atlas.reader import Reading, read_document
from ttr_qt.atlas.sketch import Sketch, draw
from ttr_qt.atlas.syntax import line_numbers, map_text, parse_toml
from ttr_qt.atlas.terms import RARE_ROUTE_POINTS
from ttr_qt.decoding import is_unicode
from ttr_qt.engine import Board, Rules
from ttr_qt.phrases import Phrase, verbatim
from ttr_qt.text import fold

_THE_MAP = Phrase("the map")
_LATER_KEYS = {"drawn", "also", "twolines", "ticketsets", "openingonelong", "globetrotterpoints"}
_LAY_OUT = "run `ttr-qt map layout`"


@dataclass(frozen=True)
class Map:
    """Two maps are equal when their files are, though they be played with other tickets."""

    board: Board = field(compare=False, repr=False)
    title: str
    credits: str = field(repr=False)
    source: bytes = field(repr=False)
    """The whole file, which needs no other."""
    sketch: Sketch = field(compare=False, repr=False)

    @cached_property
    def geometry(self) -> Geometry:
        return _drawn(self)

    @property
    def blueprint(self) -> Blueprint:
        return Blueprint(self.board.printed, self.sketch, self.credits)

    def under(self, rules: Rules) -> "Map":
        """With the tickets and terms that these rules choose. Raises `ValueError` for an unknown set."""
        board = rules.applied_to(self.board)
        return self if board is self.board else replace(self, board=board)


@lru_cache(maxsize=2)  # A map has one picture under all rules.
def _drawn(game_map: Map) -> Geometry:
    return draw(game_map.board, game_map.sketch)


@dataclass(frozen=True)
class _File:
    source: bytes
    origin: str = field(compare=False)


def parse_map(source: bytes, origin: str = _THE_MAP) -> Map:
    """A map that can be played, though it may be ugly. Raises `BadInput`, which names `origin`."""
    return _parsed(_File(source, origin))


@lru_cache(maxsize=4)  # A game's map is read again, under other names, by each resume, audit and replay.
def _parsed(file: _File) -> Map:
    source, origin = file.source, file.origin
    text, faults = map_text(source, origin), Faults()
    with suppress(GiveUp):
        reading = read_document(parse_toml(text, origin), faults)
        if not faults:
            return Map(reading.board, reading.board.name, reading.credits, source, reading.sketch)
    raise unusable(origin, _with_lines(faults, text))


def check_map(source: bytes, origin: str = _THE_MAP) -> list[Fault]:
    """Every fault, those of the picture too. Raises `BadInput` only if the file is not TOML at all."""
    text, faults = map_text(source, origin), Faults()
    with suppress(GiveUp):
        _check_picture(read_document(parse_toml(text, origin), faults), faults)
    return _with_lines(faults, text)


def map_notes(source: bytes, origin: str = _THE_MAP) -> list[Fault]:
    """The `notes` on a map's file, with their lines. One with faults is told only of its encoding."""
    text, faults, found = map_text(source, origin), Faults(), []
    with suppress(GiveUp):
        reading = read_document(parse_toml(text, origin), faults)
        if not is_unicode(source):
            names = [city.name for city in reading.board.cities] + [name for name, _ in reading.sketch.seas]
            found += not_unicode(Location(), [*names, reading.board.name, *reading.credits.split()])
        found += [] if faults else notes(reading)
    return _with_lines(found, text)


def is_in_first_format(game_map: Map) -> bool:
    """Whether the first release reads this very file. It may not, though the file says `format = 1`."""
    text = map_text(game_map.source, game_map.title)
    keys = {key for address in line_numbers(text) for key in address}
    declared = {fold(key): value for key, value in parse_toml(text, game_map.title).items()}.get("format", 1)
    scored = "routepoints" in keys or not RARE_ROUTE_POINTS.keys() & game_map.board.terms.route_points
    return (
        as_number(declared) == game_map.blueprint.format == FIRST_FORMAT and scored and not keys & _LATER_KEYS
    )


def _check_picture(reading: Reading, faults: Faults) -> None:
    """Only the command line asks, so these faults are in English."""
    if not reading.sketch.placed:
        problem = "the map is not laid out yet, so its cars are uneven and may overlap"
        faults.add(
            Location(),
            verbatim(problem),
            verbatim(f"Give it a size and every city a position, or {_LAY_OUT}."),
        )
        return

    def describe(thing: Thing) -> tuple[str, Location, str]:
        kind, index = thing
        if kind == "cars":
            place = reading.route_places[index]
            return f"the cars of {place.title}", place, "Change its bend or move a city"
        if kind == "cartouche":
            return "the cartouche", Location("", ("cartouche",)), "Move it"
        place = reading.city_places[index]
        if kind == "label":
            return f"the name of {place.title}", place, "Move its label"
        return place.title, place, "Move it"

    told = set()
    for first, second in overlaps(draw(reading.board, reading.sketch)):
        subject, place, advice = describe(first)
        subject = {"cars": "its cars", "label": "its name", "city": "it"}.get(first[0], subject)
        ending = "" if first[0] == "cars" else "s"
        if second is None:
            problem = f"{subject} run{ending} off the board"
        elif first == second:
            problem, advice = "its cars overlap each other", "Move its cities apart"
        else:
            problem = f"{subject} overlap{ending} {describe(second)[0]}"
        # The tracks of a double route have one name and one bend, and so one fault.
        if (place.title, problem) not in told:
            told.add((place.title, problem))
            faults.add(place, verbatim(problem), verbatim(f"{advice}, or {_LAY_OUT}."))


def _with_lines(faults: list[Fault], text: str) -> list[Fault]:
    lines = line_numbers(text) if faults else {}

    def line(place: Location) -> int | None:
        starts = (place.address[:size] for size in range(len(place.address), 0, -1))
        return next((lines[start] for start in starts if start in lines), None)

    found = [fault._replace(line=line(fault.place)) for fault in faults]
    return sorted(found, key=lambda fault: (fault.line is None, fault.line))
