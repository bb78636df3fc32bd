"""A map's content, apart from any file and whether or not it can be played yet, and its TOML."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace

from msgspec import structs

from ttr_qt.atlas.geometry import Bend
from ttr_qt.atlas.shores import write_shores
from ttr_qt.atlas.sketch import Sketch, Spot
from ttr_qt.atlas.terms import SET_TERMS
from ttr_qt.engine import RULEBOOK, Board, Terms, Ticket
from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.text import fold

FIRST_FORMAT, FORMAT = 1, 2
_FIRST_TRACKS_AT_CITY = 12
_LATER_TERMS = ("opening_one_long", "globetrotter_points")


def city_id(name: str) -> str:
    return "_".join(map(fold, name.replace("_", " ").split()))


@dataclass(frozen=True)
class Blueprint:
    """A route's bend is as seen from its city `a`, whichever of the two comes first in the alphabet."""

    board: Board
    sketch: Sketch
    credits: str = ""

    @property
    def format(self) -> int:
        """The earliest that can hold it."""
        board = self.board
        named = board.ticket_sets or self.sketch.two_lines or any(city.other_names for city in board.cities)
        later = named or _says_drawn(self.sketch) or not self._plays_in_first_format()
        return FORMAT if later else FIRST_FORMAT

    def in_first_format(self) -> "Blueprint | None":
        """The same base game, as the first release reads maps. None if that could not play it."""
        if not self._plays_in_first_format():
            return None
        cities = tuple(structs.replace(city, other_names=()) for city in self.board.cities)
        board = replace(self.board, cities=cities, ticket_sets=())
        return Blueprint(board, replace(self.sketch, two_lines=frozenset(), drawn=False), self.credits)

    def _plays_in_first_format(self) -> bool:
        board, spots = self.board, self.sketch.cities
        lengths = ([board.routes[track].length for track in tracks] for tracks in board.parallels)
        return (
            all(len(each) <= 2 and len(set(each)) == 1 for each in lengths)
            and all(len(tracks) <= _FIRST_TRACKS_AT_CITY for tracks in board.routes_at)
            and (all(spot.at for spot in spots) or all(spot.globe for spot in spots))
            and not any(getattr(board.terms, term) for term in _LATER_TERMS)
            and RULEBOOK.most_players(board) == MAX_PLAYERS
        )

    def toml(self) -> bytes:
        """A file as one would write it by hand, with a line for each city, route and ticket."""
        return "\n\n".join("\n".join(lines) for lines in self._paragraphs()).encode() + b"\n"

    def _paragraphs(self) -> Iterator[Iterable[str]]:
        board, sketch = self.board, self.sketch
        head = {"format": self.format, "title": board.name, "credits": self.credits or None}
        yield _pairs(head | {"size": sketch.size, "cartouche": sketch.cartouche})
        yield _rows("cities", map(self._city, range(len(board.cities))))
        yield _rows("routes", map(self._route, range(len(board.routes))))
        yield _rows("tickets", map(self._ticket, board.tickets))
        if sketch.seas:
            yield _rows("seas", ({"name": name, **_spot(spot)} for name, spot in sketch.seas))
        terms = {key: value for key, value in asdict(board.terms).items() if value or key not in _LATER_TERMS}
        yield "[terms]", *_pairs(terms)
        for each in board.ticket_sets:
            head = {"name": each.name, "title": each.title, "terms": _differences(each.terms, board.terms)}
            yield "[[ticket_sets]]", *_pairs(head), *_rows("tickets", map(self._ticket, each.tickets))
        if sketch.shores:
            yield "[coast]", *coast_lines(sketch)

    def _city(self, index: int) -> dict[str, object]:
        city = self.board.cities[index]
        return {
            "id": None if city.id == city_id(city.name) else city.id,
            "name": city.name,
            "also": city.other_names or None,
            **_spot(self.sketch.cities[index]),
            "label": self.sketch.labels[index],
            "two_lines": city.name in self.sketch.two_lines or None,
        }

    def _route(self, index: int) -> dict[str, object]:
        board = self.board
        route, bend = board.routes[index], self.sketch.bends[index]
        if bend and board.cities[route.a].id > board.cities[route.b].id:
            bend = -bend[1], -bend[0]
        return {
            "between": sorted(board.cities[end].id for end in (route.a, route.b)),
            "length": route.length,
            "color": None if route.color is None else str(route.color),
            "tunnel": route.tunnel or None,
            "locomotives": route.locomotives or None,
            "bend": shortest_bend(bend) if index == board.parallels[index][0] else None,
        }

    def _ticket(self, ticket: Ticket) -> dict[str, object]:
        return {
            "between": sorted(self.board.cities[end].id for end in (ticket.a, ticket.b)),
            "points": ticket.points,
            "kind": None if ticket.kind == "regular" else ticket.kind,
        }


def coast_lines(sketch: Sketch) -> list[str]:
    return [
        *_pairs({"drawn": _says_drawn(sketch) or None}),
        "shores = '''",
        write_shores(sketch.shores),
        "'''",
    ]


def _says_drawn(sketch: Sketch) -> bool:
    """With no real town, it goes without saying."""
    return sketch.has_drawn_land and any(city.globe for city in sketch.cities)


def shortest_bend(bend: Bend | None) -> Bend | float | None:
    if not bend or bend[0] != bend[1]:
        return bend
    return int(bend[0]) if bend[0] == int(bend[0]) else bend[0]


def _spot(spot: Spot) -> dict[str, object]:
    longitude, latitude = spot.globe or (None, None)
    return {"latitude": latitude, "longitude": longitude, "at": spot.at}


def _differences(terms: Terms, usual: Terms) -> dict[str, object] | None:
    return {
        key: getattr(terms, key) for key in SET_TERMS if getattr(terms, key) != getattr(usual, key)
    } or None


def _rows(key: str, tables: Iterable[Mapping[str, object]]) -> list[str]:
    return [f"{key} = [", *(f"  {_value(table)}," for table in tables), "]"]


def _pairs(table: Mapping[str, object]) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in table.items() if value is not None]


def _value(value: object) -> str:
    match value:
        case dict():
            return f"{{ {', '.join(_pairs(value))} }}"
        case list() | tuple():
            return f"[{', '.join(map(_value, value))}]"
        case float():
            return f"{round(value, 4) + 0:.10g}"
        case str():
            return json.dumps(value, ensure_ascii=False)  # TOML has all of JSON's escapes.
    return str(value).lower()
