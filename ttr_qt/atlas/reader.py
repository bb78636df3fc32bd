"""Reading a parsed map file into a board and a sketch, noting every fault on the way."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from ttr_qt.atlas import limits
from ttr_qt.atlas.blueprint import FORMAT, Blueprint, city_id
from ttr_qt.atlas.entries import ROUTE_COLORS, Gazetteer, Stanza, as_number, meaning
from ttr_qt.atlas.faults import Faults, Location, limit_is
from ttr_qt.atlas.geometry import Bend
from ttr_qt.atlas.sketch import Sketch, rough_places
from ttr_qt.atlas.sketch_reader import SPOT_KEYS, read_bend, read_sketch
from ttr_qt.atlas.terms import RARE_ROUTE_POINTS, read_terms
from ttr_qt.engine import BASE_SET, Board, City, Route, Terms, Ticket, TicketSet
from ttr_qt.engine.scoring import networks
from ttr_qt.phrases import Phrase
from ttr_qt.text import fold, hyphenated

_KINDS: dict[str, Literal["regular", "long", "extra"]] = {
    "regular": "regular",
    "long": "long",
    "extra": "extra",
}


@dataclass(frozen=True)
class Reading(Blueprint):
    """As much of a map as made sense, and where in the file its cities and routes are."""

    city_places: tuple[Location, ...] = ()
    route_places: tuple[Location, ...] = ()


def read_document(document: dict[str, object], faults: Faults) -> Reading:
    """Raises `GiveUp` at a fault that makes reading on pointless."""
    return _Reader(document, faults).read()


class _Reader:
    def __init__(self, document: dict[str, object], faults: Faults) -> None:
        self._faults = faults
        self._top = Stanza(
            document,
            Location(),
            faults,
            required=("title", "cities", "routes", "tickets"),
            optional=("format", "credits", "size", "cartouche", "seas", "terms", "ticket_sets", "coast"),
        )
        self._top.check_format(FORMAT)
        self._cities: list[tuple[City, Stanza]] = []
        self._routes: list[tuple[Route, Stanza]] = []
        self._tickets: list[tuple[Ticket, Stanza]] = []
        self._sets: list[TicketSet] = []
        self._tracks: dict[tuple[int, int], list[Route]] = {}
        self._bends: dict[tuple[int, int], Bend] = {}

    def read(self) -> Reading:
        top = self._top
        cities = top.items("cities", limits.MAX_CITIES)
        routes = top.items("routes", limits.MAX_ROUTES)
        self._read_cities(cities)
        self._gazetteer = Gazetteer([city for city, _ in self._cities])
        tickets, kinds = self._read_tickets(top)
        terms = read_terms(top, kinds, _usual_terms(routes))
        for index, table in enumerate(top.items("ticket_sets", limits.MAX_TICKET_SETS)):
            self._read_set(index, table, terms)
        for index, table in enumerate(routes):
            self._read_route(index, table, terms)
        board = Board(
            top.text("title"),
            tuple(city for city, _ in self._cities),
            tuple(route for route, _ in self._routes),
            tickets,
            terms,
            tuple(self._sets),
        )
        self._check_network(board)
        bends = [self._bends.get((route.a, route.b)) for route in board.routes]
        sketch = read_sketch(top, [entry for _, entry in self._cities], bends)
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
        taken: dict[str, str] = {}
        for index, table in enumerate(tables):
            place = Location(Phrase("city {number}", number=index + 1), ("cities", index))
            entry = Stanza(
                table, place, self._faults, ("name",), ("id", "also", "label", "two_lines", *SPOT_KEYS)
            )
            name, given_id = entry.text("name"), entry.text("id")
            if not name and not given_id:
                continue
            city = City(
                city_id(given_id or name), name or given_id, entry.texts("also", limits.MAX_OTHER_NAMES)
            )
            entry.place = place._replace(title=city.name)
            words = {fold(city.id), fold(city.name)}
            if "" in words:
                entry.fault(Phrase("a city's name and id need a letter or a digit"), Phrase("Rename it."))
            elif twice := words & taken.keys():
                problem = Phrase(
                    "this city is doubled: {city}, further up, has the same name or id",
                    city=taken[min(twice)],
                )
                entry.fault(problem, Phrase("Take one out, or rename it."))
            else:
                taken |= dict.fromkeys(words, city.name)
                self._cities.append((city, entry))
        if not self._cities:
            raise self._faults.fatal(
                Location("", ("cities",)), Phrase("the map has no cities"), Phrase("List some.")
            )

    def _ends(self, entry: Stanza, title: Phrase) -> tuple[int, int] | None:
        """The two cities in the alphabetical order of their ids, so that the order written means nothing."""
        pair = self._gazetteer.pair(entry.get("between"), entry) if "between" in entry else None
        if pair is None:
            return None
        a, b = sorted(pair, key=lambda city: self._cities[city][0].id)
        title = title.given(a=self._cities[a][0].name, b=self._cities[b][0].name)
        entry.place = entry.place._replace(title=title)
        return a, b

    def _read_set(self, index: int, table: object, usual: Terms) -> None:
        place = Location(Phrase("ticket set {number}", number=index + 1), ("ticketsets", index))
        entry = Stanza(table, place, self._faults, ("name", "tickets"), ("title", "terms"))
        written = entry.word_or_year("name")
        title = entry.word_or_year("title") or written
        name = hyphenated(written)
        if written and fold(name) in map(fold, ("", BASE_SET, *(each.name for each in self._sets))):
            entry.wrong("name", Phrase('Give each set a name of its own, other than "base".'))
        if title:
            entry.place = place._replace(title=Phrase("ticket set {title}", title=title))
        tickets, kinds = self._read_tickets(entry)
        terms = read_terms(entry, kinds, usual, of_a_set=True)
        self._sets.append(TicketSet(name, title, tickets, terms))

    def _read_tickets(self, owner: Stanza) -> tuple[tuple[Ticket, ...], Counter[str]]:
        """Those of the map or of a set, and how many of each kind were meant."""
        kinds: Counter[str] = Counter()
        tickets: dict[tuple[int, int], Ticket] = {}
        for index, table in enumerate(owner.items("tickets", limits.MAX_TICKETS)):
            address = (*owner.place.address, "tickets", index)
            place = Location(Phrase("ticket {number}", number=index + 1), address)
            entry = Stanza(table, place, self._faults, ("between", "points"), ("kind",))
            ends = self._ends(entry, Phrase("ticket {a} – {b}"))
            points = entry.whole("points", 1, limits.MAX_POINTS, 1)
            kind = entry.choice("kind", _KINDS, _KINDS["regular"])
            kinds[kind] += 1
            if ends in tickets:
                entry.fault(Phrase("this ticket is doubled"), Phrase("Take one out."))
            elif ends:
                tickets[ends] = Ticket(*ends, points, kind)
                self._tickets.append((tickets[ends], entry))
        return tuple(tickets.values()), kinds

    def _read_route(self, index: int, table: object, terms: Terms) -> None:
        place = Location(Phrase("route {number}", number=index + 1), ("routes", index))
        optional = ("color", "tunnel", "locomotives", "bend")
        entry = Stanza(table, place, self._faults, ("between", "length"), optional)
        ends = self._ends(entry, Phrase("route {a} – {b}"))
        length = entry.whole("length", 1, limits.MAX_ROUTE_LENGTH, None)
        color, tunnel = entry.choice("color", ROUTE_COLORS, None), entry.flag("tunnel")
        locomotives, bend = entry.whole("locomotives", 0, limits.MAX_ROUTE_LENGTH, 0), read_bend(entry)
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
        if len(tracks) == limits.MAX_TRACKS_BETWEEN:
            entry.fault(Phrase("too many tracks join these two cities"), limit_is(limits.MAX_TRACKS_BETWEEN))
            return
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
            raise self._faults.fatal(Location("", ("routes",)), problem, limit_is(limits.MAX_SPACES))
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
            raise self._faults.fatal(Location("", ("routes",)), problem, limit_is(limits.MAX_RAILS))


def _usual_terms(routes: list[object]) -> Terms:
    lengths = {
        as_number(value)
        for route in routes
        if isinstance(route, dict)
        for key, value in route.items()
        if meaning(key) == "length"
    }
    rare = {length: points for length, points in RARE_ROUTE_POINTS.items() if length in lengths}
    return replace(Terms(), route_points=dict(sorted({**Terms().route_points, **rare}.items())))
