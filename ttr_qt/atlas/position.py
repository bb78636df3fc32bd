"""An end position, such as that of a cardboard game, and whether a game could have come to it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ttr_qt.atlas.map import Map
from ttr_qt.engine import Board, Holding, Rules
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PLAYERS_FOR_DOUBLES
from ttr_qt.phrases import Phrase, listing


@dataclass(frozen=True)
class Position:
    map: Map
    """With the tickets and terms that count: see `as_played`."""
    map_name: str
    """The name or path by which a file finds the map."""
    rules: Rules
    names: Sequence[str]
    holdings: Sequence[Holding]
    mixed: bool = False
    """Whether the tickets may be of any set, as they are when a family has mixed its boxes."""


def as_played(game_map: Map, rules: Rules, *, mixed: bool) -> Map:
    played = game_map.under(rules)
    if mixed and played.board.ticket_sets:
        return replace(played, board=_with_every_ticket(played.board, rules.extra_tickets))
    return played


@lru_cache(maxsize=4)
def _with_every_ticket(board: Board, extras: bool) -> Board:
    """Of the tickets between two cities the board's own counts, or else that of the first set to have one."""
    tickets = {(ticket.a, ticket.b): ticket for ticket in board.tickets}
    for ticket in (ticket for each in board.ticket_sets for ticket in each.tickets):
        known = tickets.get((ticket.a, ticket.b))
        if known is None or (known.kind == "extra" and not extras):
            tickets[ticket.a, ticket.b] = ticket
    return replace(board, tickets=tuple(tickets.values()), varied_from=board.printed)


def position_faults(position: Position) -> list[Phrase]:
    """Why the position is impossible, in sentences. How the tickets were dealt is not asked."""
    checks = _player_faults, _route_faults, _station_faults, _ticket_faults
    return list(dict.fromkeys(fault for check in checks for fault in check(position, position.map.board)))


def _player_faults(position: Position, board: Board) -> Iterator[Phrase]:
    if not MIN_PLAYERS <= len(position.names) <= MAX_PLAYERS:
        yield Phrase(
            "A game has {least} to {most} players, not {count}.",
            least=MIN_PLAYERS,
            most=MAX_PLAYERS,
            count=len(position.names),
        )
    names = [name.strip().casefold() for name in position.names]
    for name, count in Counter(names).items():
        if not name:
            yield Phrase("Every player needs a name.")
        elif count > 1:
            yield Phrase("The name {name} is used twice.", name=position.names[names.index(name)])
    allowed = position.rules.cars_on(board)
    for name, holding in zip(position.names, position.holdings, strict=True):
        cars = sum(board.routes[route].length for route in holding.routes)
        if cars > allowed:
            yield Phrase(
                "{name} has too many cars on the board: {cars} of {allowed}.",
                name=name,
                cars=cars,
                allowed=allowed,
            )
        if len(holding.stations) > board.terms.stations:
            if each := board.terms.stations:
                fault = Phrase("{name} has too many stations: {count}, and each player has %n.", n=each)
            else:
                fault = Phrase("{name} has too many stations: {count}, and each player has none.")
            yield fault.given(name=name, count=len(holding.stations))


def _route_faults(position: Position, board: Board) -> Iterator[Phrase]:
    owners = _owners([holding.routes for holding in position.holdings])
    for route, seats in owners.items():
        title, tracks = board.title(board.routes[route]), board.parallels[route]
        beside = [seat for track in tracks if track > route for seat in owners.get(track, ())]
        if len(seats) > 1:
            yield Phrase(
                "The route {title} is owned twice: by {names}.", title=title, names=_named(position, seats)
            )
        elif seats[0] in beside:
            fault = (
                Phrase("{name} owns both tracks of the double route {title}.")
                if len(tracks) == 2
                else Phrase("{name} owns more than one track of the route {title}.")
            )
            yield fault.given(name=position.names[seats[0]], title=title)
        elif beside and len(position.names) < PLAYERS_FOR_DOUBLES:
            fault = (
                Phrase("Both tracks of the double route {title} are owned, which takes %n or more players.")
                if len(tracks) == 2
                else Phrase("Several tracks of the route {title} are owned, which takes %n or more players.")
            )
            yield fault.given(title=title, n=PLAYERS_FOR_DOUBLES)


def _station_faults(position: Position, board: Board) -> Iterator[Phrase]:
    for index, seats in _owners([holding.stations for holding in position.holdings]).items():
        city, (seat, count) = board.cities[index].name, Counter(seats).most_common(1)[0]
        if count > 1:
            yield Phrase("{name} has more than one station in {city}.", name=position.names[seat], city=city)
        elif len(seats) > 1 and not position.rules.shared_stations:
            yield Phrase(
                "These rules allow one station in a city, but {city} has more: by {names}.",
                city=city,
                names=_named(position, seats),
            )


def _ticket_faults(position: Position, board: Board) -> Iterator[Phrase]:
    for index, seats in _owners([holding.tickets for holding in position.holdings]).items():
        ticket = board.tickets[index]
        if len(seats) > 1:
            yield Phrase(
                "The ticket {title} is held twice: by {names}.",
                title=board.title(ticket),
                names=_named(position, seats),
            )
        if ticket.kind == "extra" and not position.rules.extra_tickets:
            yield Phrase(
                "The ticket {title} is an extra one, which these rules leave out.", title=board.title(ticket)
            )


def _owners(by_seat: Sequence[Sequence[int]]) -> dict[int, list[int]]:
    owners: dict[int, list[int]] = {}
    for seat, things in enumerate(by_seat):
        for thing in things:
            owners.setdefault(thing, []).append(seat)
    return owners


def _named(position: Position, seats: Sequence[int]) -> str:
    return listing(position.names[seat] for seat in dict.fromkeys(seats))
