"""An end position, such as that of a cardboard game, and whether a game could have come to it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ttr_qt.atlas.map import Map
from ttr_qt.engine import Board, Holding, Rules
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PLAYERS_FOR_DOUBLES


@dataclass(frozen=True)
class Position:
    map: Map
    map_name: str
    """The name or path by which a file finds the map."""
    rules: Rules
    names: Sequence[str]
    holdings: Sequence[Holding]


def position_faults(position: Position) -> list[str]:
    """Why the position is impossible, in sentences. How the tickets were dealt is not asked."""
    checks = _player_faults, _route_faults, _station_faults, _ticket_faults
    return [fault for check in checks for fault in check(position, position.map.board)]


def _player_faults(position: Position, board: Board) -> Iterator[str]:
    if not MIN_PLAYERS <= len(position.names) <= MAX_PLAYERS:
        yield f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(position.names)}."
    names = [name.strip().casefold() for name in position.names]
    for name, count in Counter(names).items():
        if not name:
            yield "Every player needs a name."
        elif count > 1:
            yield f"The name {position.names[names.index(name)]} is used twice."
    allowed = position.rules.cars_on(board)
    for name, holding in zip(position.names, position.holdings, strict=True):
        cars = sum(board.routes[route].length for route in holding.routes)
        if cars > allowed:
            yield f"{name} has too many cars on the board: {cars} of {allowed}."
        if len(holding.stations) > board.terms.stations:
            each = board.terms.stations or "none"
            yield f"{name} has too many stations: {len(holding.stations)}, and each player has {each}."


def _route_faults(position: Position, board: Board) -> Iterator[str]:
    owners = _owners([holding.routes for holding in position.holdings])
    for route, seats in owners.items():
        title, twin = board.title(board.routes[route]), board.twins[route]
        if len(seats) > 1:
            yield f"The route {title} is owned twice: {_by(position, seats)}."
        elif twin is not None and twin in owners and route < twin:
            if seats[0] in owners[twin]:
                yield f"{position.names[seats[0]]} owns both tracks of the double route {title}."
            elif len(position.names) < PLAYERS_FOR_DOUBLES:
                yield (
                    f"Both tracks of the double route {title} are owned, "
                    f"which takes {PLAYERS_FOR_DOUBLES} or more players."
                )


def _station_faults(position: Position, board: Board) -> Iterator[str]:
    for city, seats in _owners([holding.stations for holding in position.holdings]).items():
        name, (seat, count) = board.cities[city].name, Counter(seats).most_common(1)[0]
        if count > 1:
            yield f"{position.names[seat]} has more than one station in {name}."
        elif len(seats) > 1 and not position.rules.shared_stations:
            yield f"These rules allow one station in a city, but {name} has more: {_by(position, seats)}."


def _ticket_faults(position: Position, board: Board) -> Iterator[str]:
    for index, seats in _owners([holding.tickets for holding in position.holdings]).items():
        ticket = board.tickets[index]
        if len(seats) > 1:
            yield f"The ticket {board.title(ticket)} is held twice: {_by(position, seats)}."
        if ticket.kind == "extra" and not position.rules.extra_tickets:
            yield f"The ticket {board.title(ticket)} is an extra one, which these rules leave out."


def _owners(by_seat: Sequence[Sequence[int]]) -> dict[int, list[int]]:
    owners: dict[int, list[int]] = {}
    for seat, things in enumerate(by_seat):
        for thing in things:
            owners.setdefault(thing, []).append(seat)
    return owners


def _by(position: Position, seats: Sequence[int]) -> str:
    return "by " + " and ".join(position.names[seat] for seat in dict.fromkeys(seats))
