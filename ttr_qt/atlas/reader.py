"""Reading a parsed map file into a board and a sketch, noting every fault on the way."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from ttr_qt.atlas import limits
from ttr_qt.atlas.entries import ROUTE_COLORS, Entry, Gazetteer, as_number
from ttr_qt.atlas.faults import Faults, Place, limit_is
from ttr_qt.atlas.geometry import Bend, Box, Line, Point
from ttr_qt.atlas.shores import read_shores
from ttr_qt.atlas.sketch import Sketch, Spot, rough_places
from ttr_qt.atlas.terms import read_terms
from ttr_qt.engine import Board, City, Route, Terms, Ticket
from ttr_qt.engine.scoring import networks
from ttr_qt.phrases import Phrase, phrase_of
from ttr_qt.text import fold

FORMAT = 1

_KINDS: dict[str, Literal["regular", "long", "extra"]] = {
    "regular": "regular",
    "long": "long",
    "extra": "extra",
}
_SPOT_KEYS = ("latitude", "longitude", "at")
# Before a map has a size, positions may be in any unit, such as the pixels of a scan.
_FARTHEST = 100_000
_FARTHEST_LABEL = 12


@dataclass(frozen=True)
class Reading:
    """As much of a map as made sense, and where in the file its cities and routes are."""

    board: Board
    sketch: Sketch
    credits: str
    city_places: tuple[Place, ...]
    route_places: tuple[Place, ...]


def read_map(document: dict[str, object], faults: Faults) -> Reading:
    """Raises `GiveUp` at a fault that makes reading on pointless."""
    return _Reader(document, faults).read()


class _Reader:
    def __init__(self, document: dict[str, object], faults: Faults) -> None:
        self._faults = faults
        self._top = Entry(
            document,
            Place(),
            faults,
            required=("title", "cities", "routes", "tickets"),
            optional=("format", "credits", "size", "cartouche", "seas", "terms", "coast"),
        )
        self._top.check_format(FORMAT)
        self._size = _point(self._top.numbers("size", 2, limits.MIN_SIDE, limits.MAX_SIDE))
        self._cities: list[tuple[City, Entry]] = []
        self._routes: list[tuple[Route, Entry]] = []
        self._tickets: list[tuple[Ticket, Entry]] = []
        self._tracks: dict[tuple[int, int], list[Route]] = {}
        self._bends: dict[tuple[int, int], Bend] = {}

    def read(self) -> Reading:
        top = self._top
        cities = top.items("cities", limits.MAX_CITIES)
        routes = top.items("routes", limits.MAX_ROUTES)
        tickets = top.items("tickets", limits.MAX_TICKETS)
        self._read_cities(cities)
        self._gazetteer = Gazetteer([city for city, _ in self._cities])
        terms = read_terms(top.get("terms"), self._read_tickets(tickets), self._faults)
        for index, table in enumerate(routes):
            self._read_route(index, table, terms)
        board = Board(
            top.text("title"),
            tuple(city for city, _ in self._cities),
            tuple(route for route, _ in self._routes),
            tuple(ticket for ticket, _ in self._tickets),
            terms,
        )
        self._check_network(board)
        sketch = self._sketch()
        if not self._faults:
            self._check_rails(board, sketch)
        return Reading(
            board,
            sketch,
            "" if top.get("credits") == "" else top.text("credits", limits.MAX_CREDITS),
            tuple(entry.place for _, entry in self._cities),
            tuple(entry.place for _, entry in self._routes),
        )

    def _read_cities(self, tables: list[object]) -> None:
        taken: dict[str, int] = {}
        for index, table in enumerate(tables):
            place = Place(Phrase("city {number}", number=index + 1), ("cities", index))
            entry = Entry(table, place, self._faults, ("name",), ("id", "label", *_SPOT_KEYS))
            name, given_id = entry.text("name"), entry.text("id")
            if not name and not given_id:
                continue
            city = City("_".join(map(fold, (given_id or name).replace("_", " ").split())), name or given_id)
            entry.place = place._replace(title=city.name)
            words = {fold(city.id), fold(city.name)}
            if "" in words:
                entry.fault(Phrase("a city's name and id need a letter or a digit"), Phrase("Rename it."))
            elif twice := words & taken.keys():
                problem = Phrase(
                    "this city is doubled: city {number} has the same name or id",
                    number=taken[min(twice)] + 1,
                )
                entry.fault(problem, Phrase("Take one out, or rename it."))
            else:
                taken |= dict.fromkeys(words, index)
                self._cities.append((city, entry))
        if not self._cities:
            raise self._faults.fatal(
                Place("", ("cities",)), Phrase("the map has no cities"), Phrase("List some.")
            )

    def _ends(self, entry: Entry, title: Phrase) -> tuple[int, int] | None:
        """The two cities in the alphabetical order of their ids, so that the order written means nothing."""
        pair = self._gazetteer.pair(entry.get("between"), entry) if "between" in entry else None
        if pair is None:
            return None
        a, b = sorted(pair, key=lambda city: self._cities[city][0].id)
        title = title.given(a=self._cities[a][0].name, b=self._cities[b][0].name)
        entry.place = entry.place._replace(title=title)
        return a, b

    def _read_tickets(self, tables: list[object]) -> Counter[str]:
        kinds: Counter[str] = Counter()
        pairs = set()
        for index, table in enumerate(tables):
            place = Place(Phrase("ticket {number}", number=index + 1), ("tickets", index))
            entry = Entry(table, place, self._faults, ("between", "points"), ("kind",))
            ends = self._ends(entry, Phrase("ticket {a} – {b}"))
            points = entry.whole("points", 1, limits.MAX_POINTS, 1)
            kind = entry.choice("kind", _KINDS, _KINDS["regular"])
            kinds[kind] += 1
            if ends in pairs:
                entry.fault(Phrase("this ticket is doubled"), Phrase("Take one out."))
            elif ends:
                pairs.add(ends)
                self._tickets.append((Ticket(*ends, points, kind), entry))
        return kinds

    def _read_route(self, index: int, table: object, terms: Terms) -> None:
        place = Place(Phrase("route {number}", number=index + 1), ("routes", index))
        optional = ("color", "tunnel", "locomotives", "bend")
        entry = Entry(table, place, self._faults, ("between", "length"), optional)
        ends = self._ends(entry, Phrase("route {a} – {b}"))
        length = entry.whole("length", 1, limits.MAX_ROUTE_LENGTH, None)
        color, tunnel = entry.choice("color", ROUTE_COLORS, None), entry.flag("tunnel")
        locomotives, bend = entry.whole("locomotives", 0, limits.MAX_ROUTE_LENGTH, 0), _bend(entry)
        if length and locomotives > length:
            problem = Phrase(
                "more locomotives ({locomotives}) than spaces ({length})",
                locomotives=locomotives,
                length=length,
            )
            entry.fault(problem, Phrase("Ask for {length} at most, or lengthen the route.", length=length))
        if length and length not in terms.route_points:
            advice = (
                Phrase("Add it to route_points under [terms], or use a length that has one ({scored}).")
                if terms.route_points
                else Phrase("Add it to route_points under [terms], or use a length that has one (none).")
            )
            problem = Phrase("a length of {length} has no score", length=length)
            entry.fault(problem, advice.given(scored=list(terms.route_points)))
        if ends is None:
            return
        tracks = self._tracks.setdefault(ends, [])
        if len(tracks) == 2:
            entry.fault(Phrase("this is a third track"), Phrase("Two cities can be joined by two at most."))
            return
        if tracks and length and length != tracks[0].length:
            problem = Phrase(
                "the tracks of this double route have lengths {other} and {length}",
                other=tracks[0].length,
                length=length,
            )
            entry.fault(problem, Phrase("Make them the same."))
        if bend and self._bends.setdefault(ends, bend) != bend:
            entry.fault(
                Phrase("the tracks of this double route bend differently"),
                Phrase("Give the bend on one only."),
            )
        tracks.append(Route(*ends, length or 1, color, tunnel, locomotives))
        self._routes.append((tracks[-1], entry))

    def _check_network(self, board: Board) -> None:
        spaces = sum(route.length for route in board.routes)
        if spaces > limits.MAX_SPACES:
            problem = Phrase("there [is|are] {n:,} car [space|spaces]", n=spaces)
            raise self._faults.fatal(Place("", ("routes",)), problem, limit_is(limits.MAX_SPACES))
        for (_, entry), tracks in zip(self._cities, board.routes_at, strict=True):
            if len(tracks) > limits.MAX_TRACKS_AT_CITY:
                entry.fault(
                    Phrase("%n [track meets|tracks meet] here", n=len(tracks)),
                    limit_is(limits.MAX_TRACKS_AT_CITY),
                )
        network = networks(board, range(len(board.routes)))
        for ticket, entry in self._tickets:
            if network[ticket.a] != network[ticket.b]:
                lonely = min(ticket.a, ticket.b, key=lambda city: network.count(network[city]))
                advice = Phrase("Add a route that links {city} to the rest.", city=board.cities[lonely].name)
                entry.fault(Phrase("unreachable: no routes join its cities"), advice)

    def _check_rails(self, board: Board, sketch: Sketch) -> None:
        _, places = rough_places(board, sketch)
        rails = sum(math.dist(places[route.a], places[route.b]) for route in board.routes)
        if rails > limits.MAX_RAILS:
            problem = Phrase("the tracks span {n:,} [unit|units]", n=round(rails))
            raise self._faults.fatal(Place("", ("routes",)), problem, limit_is(limits.MAX_RAILS))

    def _sketch(self) -> Sketch:
        entries = [entry for _, entry in self._cities]
        spots = tuple(map(self._spot, entries))
        on_globe = any(spot.globe for spot in spots)
        for spot, entry in zip(spots, entries, strict=True):
            if not any(key in entry for key in _SPOT_KEYS):
                entry.fault(
                    Phrase("this city has no place"),
                    Phrase("Give its latitude and longitude, or at = [x, y]."),
                )
            elif spot.at and not spot.globe and on_globe and not all(each.at for each in spots):
                problem = Phrase(
                    "this city has only a board position, while others have only latitude and longitude"
                )
                entry.fault(problem, Phrase("Give all of them the one or the other."))
        cartouche = self._top.numbers("cartouche", 4, 0, limits.MAX_SIDE)
        if cartouche and min(cartouche[2:]) < 1:
            self._top.fault(
                Phrase("the cartouche is too small"), Phrase("Make it 1 by 1 at least."), "cartouche"
            )
        return Sketch(
            size=self._size,
            cities=spots,
            labels=tuple(_point(e.numbers("label", 2, -_FARTHEST_LABEL, _FARTHEST_LABEL)) for e in entries),
            bends=tuple(self._bends.get((route.a, route.b)) for route, _ in self._routes),
            seas=tuple(self._sea(*sea) for sea in enumerate(self._top.items("seas", limits.MAX_SEAS))),
            cartouche=Box(*cartouche) if cartouche else None,
            shores=self._shores(),
        )

    def _spot(self, entry: Entry) -> Spot:
        latitude, longitude = entry.number("latitude", -90, 90), entry.number("longitude", -180, 180)
        if ("latitude" in entry) != ("longitude" in entry):
            entry.fault(Phrase("only one of latitude and longitude is given"), Phrase("Give both."))
        at = _point(entry.numbers("at", 2, -_FARTHEST, _FARTHEST))
        if at and self._size and not all(0 <= at[axis] <= self._size[axis] for axis in (0, 1)):
            entry.fault(Phrase("its position is off the board"), Phrase("Move it, or raise the size."))
        return Spot(at, None if latitude is None or longitude is None else (longitude, latitude))

    def _sea(self, index: int, table: object) -> tuple[str, Spot]:
        entry = Entry(
            table,
            Place(Phrase("sea {number}", number=index + 1), ("seas", index)),
            self._faults,
            ("name",),
            _SPOT_KEYS,
        )
        if "name" in entry and not any(key in entry for key in _SPOT_KEYS):
            entry.fault(
                Phrase("this sea has no place"), Phrase("Give its latitude and longitude, or at = [x, y].")
            )
        return entry.text("name"), self._spot(entry)

    def _shores(self) -> tuple[Line, ...]:
        if "coast" not in self._top:
            return ()
        entry = Entry(self._top.get("coast"), Place("coast", ("coast",)), self._faults, ("shores",))
        text = entry.get("shores")
        try:
            if isinstance(text, str):
                return read_shores(text)
        except ValueError as error:
            entry.fault(
                phrase_of(error), Phrase("Take [coast] out, and `ttr-qt map layout` makes it anew."), "shores"
            )
        else:
            if text is not None:
                entry.wrong("shores", Phrase("Give a text in quotes."))
        return ()


def _point(numbers: list[float] | None) -> Point | None:
    return (numbers[0], numbers[1]) if numbers else None


def _bend(entry: Entry) -> Bend | None:
    if as_number(entry.get("bend")) is None:
        return _point(entry.numbers("bend", 2, -limits.MAX_BEND, limits.MAX_BEND))
    angle = entry.number("bend", -limits.MAX_BEND, limits.MAX_BEND)
    return None if angle is None else (angle, angle)
