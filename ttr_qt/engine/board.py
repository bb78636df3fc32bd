"""The board as the rules see it: cities, routes and tickets, each known by its index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from msgspec import Struct

from ttr_qt.engine.cards import COLORS, FULL_DECK, Card, Cards
from ttr_qt.phrases import CityName, Phrase, joined

RouteSet = int
"""A set of routes as a bitmask: route `i` is bit `i`."""


def route_set(routes: Iterable[int]) -> RouteSet:
    return sum(1 << route for route in set(routes))


def members(routes: RouteSet) -> Iterator[int]:
    while routes:
        lowest = routes & -routes
        yield lowest.bit_length() - 1
        routes ^= lowest


class City(Struct, frozen=True):
    id: str
    name: str
    other_names: tuple[str, ...] = ()
    """By which people may look for it, such as Vienna for Wien."""


class Route(Struct, frozen=True):
    """One track; a double route is two of these. A gray route has no `color`; a ferry has `locomotives`."""

    a: int
    b: int
    length: int
    color: Card | None = None
    tunnel: bool = False
    locomotives: int = 0

    def far_end(self, city: int) -> int:
        return self.b if city == self.a else self.a


class Ticket(Struct, frozen=True):
    """An `extra` ticket is a regular one that only some rules put in the pile."""

    a: int
    b: int
    points: int
    kind: Literal["regular", "long", "extra"] = "regular"


@dataclass(frozen=True)
class Terms:
    """The numbers that differ between boards. The defaults are Europe's."""

    cars: int = 45
    stations: int = 3
    station_points: int = 4
    express_points: int = 10
    route_points: Mapping[int, int] = field(
        default_factory=lambda: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 8: 21}
    )
    opening_long: int = 1
    opening_regular: int = 3
    opening_keep: int = 2
    opening_refused_return: bool = False
    """Whether regular tickets refused at the start go under the pile, and not out of the game."""
    draw_tickets: int = 3
    draw_keep: int = 1
    opening_one_long: bool = False
    """Whether only one of the long tickets dealt may be kept. It then counts toward `opening_keep`."""
    globetrotter_points: int = 0
    """For the most completed tickets."""


BASE_SET = "base"
"""The name for a board's own tickets and terms."""


@dataclass(frozen=True)
class TicketSet:
    """Tickets to play with in place of the board's own. Its terms differ only in deals and bonuses."""

    name: str
    title: str
    tickets: tuple[Ticket, ...]
    terms: Terms


@dataclass(frozen=True, eq=False)
class Board:
    """In a game, `tickets` and `terms` are those that are played with: see `Rules.applied_to`."""

    name: str
    cities: tuple[City, ...]
    routes: tuple[Route, ...]
    tickets: tuple[Ticket, ...]
    terms: Terms = field(default_factory=Terms)
    ticket_sets: tuple[TicketSet, ...] = ()
    """Besides the base set."""
    varied_from: "Board | None" = field(default=None, repr=False)

    @property
    def printed(self) -> "Board":
        """The board as its map has it, whatever the table chose."""
        return self.varied_from or self

    @cached_property
    def sets(self) -> Mapping[str, TicketSet]:
        """Every ticket set by its name, the base set first. That one has no title."""
        base = TicketSet(BASE_SET, "", self.printed.tickets, self.printed.terms)
        return {each.name: each for each in (base, *self.ticket_sets)}

    def city(self, city_id: str) -> int:
        """The index of the city with this id."""
        return self._city_indexes[city_id]

    def between(self, a: int, b: int) -> tuple[int, ...]:
        """The tracks that join two cities: none, one, or those of a double or triple route."""
        return tuple(route for route in self.routes_at[a] if self.routes[route].far_end(a) == b)

    def points(self, route: int) -> int:
        return self.terms.route_points[self.routes[route].length]

    def title(self, link: Route | Ticket) -> Phrase:
        return joined(" – ", (CityName(self.cities[end].name) for end in (link.a, link.b)))

    def payable(self, hand: Cards, cars: int) -> RouteSet:
        """The routes, claimed or not, that this hand and this many cars would pay for."""
        # Written out, since simulations ask at every turn and a loop takes twice as long.
        a, b, c, d, e, f, g, h, wild = hand
        by = self._payable[wild]
        routes = by[0][a] | by[1][b] | by[2][c] | by[3][d] | by[4][e] | by[5][f] | by[6][g] | by[7][h]
        return routes if cars >= self._longest else routes & self._no_longer_than[cars]

    @cached_property
    def every_route(self) -> RouteSet:
        return route_set(range(len(self.routes)))

    @cached_property
    def routes_at(self) -> tuple[tuple[int, ...], ...]:
        """For each city, the routes that touch it."""
        touching: list[list[int]] = [[] for _ in self.cities]
        for index, route in enumerate(self.routes):
            touching[route.a].append(index)
            touching[route.b].append(index)
        return tuple(map(tuple, touching))

    @cached_property
    def parallels(self) -> tuple[tuple[int, ...], ...]:
        """For each route, all the tracks between its two cities in order, itself among them."""
        return tuple(self.between(route.a, route.b) for route in self.routes)

    @cached_property
    def _city_indexes(self) -> dict[str, int]:
        return {city.id: index for index, city in enumerate(self.cities)}

    @cached_property
    def _longest(self) -> int:
        return max((route.length for route in self.routes), default=0)

    @cached_property
    def _no_longer_than(self) -> list[RouteSet]:
        return [
            route_set(index for index, route in enumerate(self.routes) if route.length <= cars)
            for cars in range(self._longest)
        ]

    @cached_property
    def _payable(self) -> list[list[list[RouteSet]]]:
        """The routes paid for by [locomotives][colour][cards of that colour]."""
        by_price: dict[tuple[Card | None, int, int], RouteSet] = defaultdict(int)
        for index, route in enumerate(self.routes):
            by_price[route.color, route.length, route.locomotives] |= 1 << index

        def paid(locomotives: int, color: Card, count: int) -> RouteSet:
            return sum(
                routes
                for (wanted, length, ferry), routes in by_price.items()
                if wanted in (None, color) and ferry <= locomotives and length <= count + locomotives
            )

        # More cards than the longest route takes buy nothing more, so the last entries repeat.
        counts, spare = range(self._longest + 1), sum(FULL_DECK)
        table = [[[paid(wild, color, count) for count in counts] for color in COLORS] for wild in counts]
        table = [[by_count + by_count[-1:] * spare for by_count in by_color] for by_color in table]
        return table + table[-1:] * spare
