"""Tickets valued by the shortest path, and the cars, stations and deals that suit a board."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from msgspec import structs

from ttr_qt.atlas.distances import cars_from
from ttr_qt.atlas.limits import MAX_POINTS
from ttr_qt.atlas.terms import RARE_ROUTE_POINTS
from ttr_qt.engine import Board, Terms, Ticket
from ttr_qt.engine.rules import MAX_CARS, MAX_PLAYERS, MIN_CARS, MIN_PLAYERS
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase

_CARS_FOR_LONG_TICKETS = 35
_LONG_TICKETS = MAX_PLAYERS + 1
_ACROSS, _REACH = 3, 0.7
"""How many tickets cross a map that has no long ones, and the share of the cars that they may take."""
_CHOICES = "cars", "stations", "express_points"
_SPARE_TICKETS = 8
"""Left to draw after five players have been dealt theirs."""


def fair_points(board: Board, a: int, b: int) -> int | None:
    """The cars of the shortest path. None if no routes join the two."""
    cars = cars_from(board, a).get(b)
    return cars and min(cars, MAX_POINTS)


def revalued(board: Board) -> Board:
    """Each ticket at its fair points. One whose cities no routes join stays as it is."""
    tickets = (
        structs.replace(ticket, points=fair_points(board, ticket.a, ticket.b) or ticket.points)
        for ticket in board.tickets
    )
    return replace(board, tickets=tuple(tickets))


def with_tickets(board: Board, tickets: Iterable[Ticket]) -> Board:
    """Long tickets are dealt just when there are some."""
    tickets = tuple(tickets)
    long = max(board.terms.opening_long, 1) if any(ticket.kind == "long" for ticket in tickets) else 0
    return replace(board, tickets=tickets, terms=replace(board.terms, opening_long=long))


def suggested_terms(board: Board) -> Terms:
    """Europe's for a board of Europe's size. A small one gets more cars for its size, to last a while."""
    lengths = [route.length for route in board.routes]
    cars = min(max(round(0.62 * sum(lengths) ** 0.75), MIN_CARS, *lengths), MAX_CARS)
    cars = Terms.cars if abs(cars - Terms.cars) <= 2 else cars
    small = cars < 25
    rare = {length: points for length, points in RARE_ROUTE_POINTS.items() if length in lengths}
    return replace(
        board.terms,
        cars=cars,
        stations=1 if small else 2 if cars < 38 else 3,
        express_points=5 if small else 10,
        route_points=rare | dict(board.terms.route_points),
        opening_regular=3,
        opening_keep=1 if cars < 16 else 2,
        opening_refused_return=small,
        draw_tickets=2 if small else 3,
        draw_keep=1,
    )


def with_deal_for_five(terms: Terms, regular_tickets: int) -> Terms:
    """With a smaller opening deal, if so many tickets would not go round five players."""
    dealt = min(max(regular_tickets // MAX_PLAYERS, 1), terms.opening_regular)
    return replace(terms, opening_regular=dealt, opening_keep=min(terms.opening_keep, dealt))


def fair_tickets(board: Board, rng: Random, *, keep_choices: bool = False) -> Board:
    """In place of the board's own, with the suggested terms. Raises `BadInput` if it has too few routes.

    With `keep_choices`, the cars, stations and Express bonus stay if they are not the defaults.
    """
    chosen = {key: value for key in _CHOICES if (value := getattr(board.terms, key)) != getattr(Terms, key)}
    terms = replace(suggested_terms(board), **(chosen if keep_choices else {}))
    cars, served = terms.cars, sum(map(bool, board.routes_at))
    pairs = [
        Ticket(a, b, length)
        for a in range(len(board.cities))
        for b, length in sorted(cars_from(board, a).items())
        if board.cities[a].id < board.cities[b].id and length <= cars
    ]
    if len(pairs) < MIN_PLAYERS:
        raise BadInput(Phrase("There are too few routes to make tickets from. Join more cities first."))

    # Europe's run from 5 to 13 cars, and its long ones are 20 or 21.
    shortest, longest = max(3, round(cars / 9)), round(min(0.2 * cars + 4, 0.55 * cars))
    far = [pair for pair in pairs if longest + 2 < pair.points <= 0.47 * cars]
    farthest = max((pair.points for pair in far), default=0)
    far = [pair for pair in far if pair.points >= farthest - 1]
    ends = Counter[int]()
    has_long = cars >= _CARS_FOR_LONG_TICKETS and len(far) >= _LONG_TICKETS
    long = _spread(far, _LONG_TICKETS if has_long else 0, ends, rng)

    def unfitness(pair: Ticket) -> int:
        """A ticket that one route completes is no journey."""
        return 2 * (
            max(shortest - pair.points, 2 * (pair.points - longest), 0) + bool(board.between(pair.a, pair.b))
        )

    full_deal = MAX_PLAYERS * terms.opening_regular
    wanted = max(served - len(long), full_deal + _SPARE_TICKETS)
    reach = longest + 2 if has_long else max(round(_REACH * cars), longest)
    # With no long tickets, a few of the regular ones cross the map.
    across = [pair for pair in pairs if longest < pair.points <= reach and not has_long]
    across = sorted(across, key=lambda pair: -pair.points)[: 3 * _ACROSS]
    regular = _spread(across, _ACROSS, ends, rng)
    pairs = sorted(set(pairs).difference(long, regular), key=lambda pair: (unfitness(pair), pair.a, pair.b))
    fit = [pair for pair in pairs if pair.points <= reach]
    # A far-flung city may have no fit ticket, and still deserves one, as a small map does a full deal.
    left_out = set(range(len(board.cities))).difference(*((pair.a, pair.b) for pair in fit + regular + long))
    for pair in pairs:
        if pair.points > reach and (left_out & {pair.a, pair.b} or len(fit + regular) < full_deal):
            left_out -= {pair.a, pair.b}
            fit.append(pair)
    regular += _spread(fit, wanted - len(regular), ends, rng, unfitness)

    terms = replace(
        with_deal_for_five(terms, len(regular)), opening_long=int(has_long), opening_one_long=False
    )
    tickets = [structs.replace(ticket, kind="long") for ticket in long] + regular
    tickets.sort(key=lambda ticket: (ticket.kind, board.cities[ticket.a].id, board.cities[ticket.b].id))
    shared = {"cars": terms.cars, "stations": terms.stations, "route_points": terms.route_points}
    sets = (replace(each, terms=replace(each.terms, **shared)) for each in board.ticket_sets)  # type: ignore[arg-type]
    return replace(board, tickets=tuple(tickets), terms=terms, ticket_sets=tuple(sets))


def _spread(
    pairs: list[Ticket],
    count: int,
    ends: Counter[int],
    rng: Random,
    unfitness: Callable[[Ticket], int] = lambda _: 0,
) -> list[Ticket]:
    """Each in turn serves a city that has had the fewest, at a length that has. `ends` counts the cities'."""
    at: dict[int, list[Ticket]] = {}
    for pair in rng.sample(pairs, len(pairs)):
        at.setdefault(pair.a, []).append(pair)
        at.setdefault(pair.b, []).append(pair)
    chosen: list[Ticket] = []
    lengths = Counter[int]()

    def cost(pair: Ticket) -> int:
        return 3 * (ends[pair.a] + ends[pair.b]) + lengths[pair.points] + 2 * unfitness(pair)

    while len(chosen) < min(count, len(pairs)):
        city = min((city for city in at if at[city]), key=ends.__getitem__)
        best = min(at[city], key=cost)
        chosen.append(best)
        lengths[best.points] += 1
        for end in best.a, best.b:
            ends[end] += 1
            at[end].remove(best)
    return chosen
