"""A map: a board, its picture, and the file that they came from."""

import tomllib
from dataclasses import dataclass
from functools import cached_property

from ttr_qt.atlas import geometry as g
from ttr_qt.engine import Board, Card, City, Route, Ticket


@dataclass(frozen=True, eq=False)
class Map:
    board: Board
    title: str
    credits: str
    source: bytes

    @cached_property
    def geometry(self) -> g.Geometry:
        data = tomllib.loads(self.source.decode())
        places = tuple((c["at"][0], c["at"][1]) for c in data["cities"])
        spaces, tracks = [], []
        for index, (route, row) in enumerate(zip(self.board.routes, data["routes"], strict=True)):
            twin = self.board.twins[index]
            offset = 0 if twin is None else g.TWIN_SPACING / (2 if index < twin else -2)
            line = g.curve(places[route.a], places[route.b], row["bend"], 24)
            spaces.append(g.spaces_along(line, route.length, offset))
            tracks.append(g.beside(line, offset))
        labels = tuple(
            g.Box(x - 0.1 * len(city.name), y + 0.2, 0.2 * len(city.name), g.LABEL_HEIGHT)
            for city, (x, y) in zip(self.board.cities, places, strict=True)
        )
        land = (((-3, -3), (33, -3), (33, 23), (-3, 23)),)
        return g.Geometry((30, 20), places, labels, tuple(spaces), tuple(tracks), land, None, ())


def parse_map(source: bytes, origin: str = "the map") -> Map:
    data = tomllib.loads(source.decode())
    index = {city["id"]: i for i, city in enumerate(data["cities"])}
    routes = tuple(
        Route(
            index[r["between"][0]],
            index[r["between"][1]],
            r["length"],
            Card.__members__.get(r["color"].upper()),
            r.get("tunnel", False),
            r.get("locomotives", 0),
        )
        for r in data["routes"]
    )
    tickets = tuple(
        Ticket(index[t["between"][0]], index[t["between"][1]], t["points"], t.get("kind", "regular"))
        for t in data["tickets"]
    )
    cities = tuple(City(c["id"], c["name"]) for c in data["cities"])
    return Map(Board(data["title"], cities, routes, tickets), data["title"], data["credits"], source)
