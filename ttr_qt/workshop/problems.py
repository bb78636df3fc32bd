"""What stands between a map and a good game, in words for someone who sees the editor and no file."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import islice
from typing import Literal

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.faults import Fault, Faults, GiveUp
from ttr_qt.atlas.geometry import Geometry
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.atlas.notes import no_ticket_to, notes
from ttr_qt.atlas.overlaps import Thing, overlaps
from ttr_qt.atlas.reader import read_document
from ttr_qt.atlas.syntax import parse_toml
from ttr_qt.engine import BASE_SET, Board, Rules, Ticket
from ttr_qt.engine.rules import MIN_PLAYERS
from ttr_qt.engine.scoring import networks
from ttr_qt.phrases import NOTHING, Phrase, capitalized
from ttr_qt.workshop.edits import with_board

EditorStep = Literal["cities", "land", "routes", "tickets", "finish"]
FEWEST_CITIES = 3
_MOST_OVERLAPS = 40
_MOST_WITHOUT_A_TICKET = 0.2
"""Of the cities. Printed boards leave out a few."""


class Weight(IntEnum):
    TO_DO = auto()
    """There is no game yet, though nothing is wrong."""
    FAULT = auto()
    """There is no game until it is mended."""
    HALF_DONE = auto()
    """It stops no game, but much of the map would play no part."""
    UNTIDY = auto()
    NOTE = auto()


@dataclass(frozen=True)
class Problem:
    weight: Weight
    words: Phrase
    step: EditorStep
    """Where it is mended."""
    cities: tuple[int, ...] = ()
    routes: tuple[int, ...] = ()
    remedy: tuple[Phrase, Blueprint] | None = None
    """The name of a change that would mend it, and the map after that."""

    @property
    def stops_play(self) -> bool:
        return self.weight <= Weight.FAULT


def problems(blueprint: Blueprint, geometry: Geometry) -> list[Problem]:
    """In the order in which they are best dealt with."""
    board, found = blueprint.board, tasks(blueprint)
    untidy = list(_of_the_picture(board, geometry))
    half_done = {problem.step for problem in found if problem.weight is Weight.HALF_DONE}
    found += [_as_one(untidy)] if len(untidy) > 1 and board.routes else untidy
    if board.routes:
        noted = (_retold(board, note, Weight.NOTE) for note in notes(blueprint))
        # Finishing the step will do away with most of its notes.
        found += [note for note in noted if note.step not in half_done and note not in found]
    return found


def tasks(blueprint: Blueprint) -> list[Problem]:
    """The obstacles, and the cities that routes or tickets leave out. Routes come before tickets."""
    board, found = blueprint.board, obstacles(blueprint)
    if not board.routes or len(board.cities) < FEWEST_CITIES or any(each.remedy for each in found):
        return found
    return [*_unjoined(board), *found] or list(_without_tickets(board))


def obstacles(blueprint: Blueprint) -> list[Problem]:
    """There are none just when the map's file can be played."""
    board = blueprint.board
    if len(board.cities) < FEWEST_CITIES:
        return [
            Problem(Weight.TO_DO, Phrase("Put some cities on the map. A dozen make a good game."), "cities")
        ]
    if not board.routes:
        return [Problem(Weight.TO_DO, Phrase("Join the cities with routes."), "routes")]
    if found := list(_of_the_tickets(blueprint)):
        return found
    # The editor's own changes bring no other fault but sheer size, though a file may have come with one.
    if len(source := blueprint.toml()) > MAX_FILE_BYTES:
        return [Problem(Weight.FAULT, Phrase("The map is too large to save. Rub out some shores."), "land")]
    faults = Faults()
    with suppress(GiveUp):
        read_document(parse_toml(source.decode(), board.name), faults)
    return [_retold(board, fault._replace(suggestion=NOTHING), Weight.FAULT) for fault in faults]


def _unjoined(board: Board) -> Iterator[Problem]:
    network = networks(board, range(len(board.routes)))
    ((largest, _),) = Counter(network).most_common(1)
    if apart := tuple(city for city, each in enumerate(network) if each != largest):
        words = Phrase(
            "%n [city is|cities are] not joined to the rest. Add routes, or click “Join them for me”.",
            n=len(apart),
        )
        yield Problem(Weight.HALF_DONE, words, "routes", apart)


def _without_tickets(board: Board) -> Iterator[Problem]:
    ends = {end for each in board.sets.values() for ticket in each.tickets for end in (ticket.a, ticket.b)}
    left_out = tuple(city for city in range(len(board.cities)) if city not in ends)
    if len(left_out) > _MOST_WITHOUT_A_TICKET * len(board.cities):
        words = Phrase(
            "The tickets leave out %n [city|cities]. Click “Make a fair set” to cover the whole map.",
            n=len(left_out),
        )
        yield Problem(Weight.HALF_DONE, words, "tickets", left_out)
    elif left_out:
        yield _retold(board, no_ticket_to([board.cities[city].name for city in left_out]), Weight.NOTE)


def _of_the_tickets(blueprint: Blueprint) -> Iterator[Problem]:
    board = blueprint.board
    network = networks(board, range(len(board.routes)))

    def reachable(tickets: tuple[Ticket, ...]) -> tuple[Ticket, ...]:
        return tuple(ticket for ticket in tickets if network[ticket.a] == network[ticket.b])

    cut_off: dict[int, int] = {}
    for ticket in (ticket for each in board.sets.values() for ticket in each.tickets):
        if network[ticket.a] != network[ticket.b]:
            lonely = min(ticket.a, ticket.b, key=lambda city: network.count(network[city]))
            cut_off.setdefault(network[lonely], lonely)
    if cut_off:
        sets = tuple(replace(each, tickets=reachable(each.tickets)) for each in board.ticket_sets)
        remedy = (
            Phrase("Remove those tickets"),
            with_board(blueprint, tickets=reachable(board.tickets), ticket_sets=sets),
        )
        words = Phrase("{city} is cut off, so some tickets cannot be completed. Join it to the other cities.")
        for city in cut_off.values():
            yield Problem(
                Weight.FAULT, words.given(city=board.cities[city].name), "routes", (city,), (), remedy
            )

    for name, each in board.sets.items():
        if Rules(extra_tickets=False, ticket_set=name).most_players(board) >= MIN_PLAYERS:
            continue
        if name != BASE_SET:
            others = tuple(other for other in board.ticket_sets if other is not each)
            words = Phrase("The set “{title}” has too few tickets left for a game.", title=each.title)
            remedy = Phrase("Remove that set"), with_board(blueprint, ticket_sets=others)
            yield Problem(Weight.FAULT, words, "tickets", remedy=remedy)
        elif not each.tickets:
            yield Problem(Weight.TO_DO, Phrase("Make the tickets."), "tickets")
        elif (
            0 < sum(ticket.kind == "long" for ticket in each.tickets) < MIN_PLAYERS * each.terms.opening_long
        ):
            words = Phrase("There are too few long tickets to deal to two players. Add more, or have none.")
            yield Problem(Weight.FAULT, words, "tickets")
        else:
            words = Phrase("There are too few tickets to deal to two players. Add more.")
            yield Problem(Weight.TO_DO, words, "tickets")


def _of_the_picture(board: Board, geometry: Geometry) -> Iterator[Problem]:
    def named(thing: Thing) -> Phrase:
        kind, index = thing
        if kind == "cars":
            return Phrase("the route {route}", route=board.title(board.routes[index]))
        if kind == "cartouche":
            return Phrase("the title")
        name = board.cities[index].name
        return (
            Phrase("the name of {city}", city=name)
            if kind == "label"
            else Phrase("the city of {city}", city=name)
        )

    told = set()
    for first, second in islice(overlaps(geometry), _MOST_OVERLAPS):
        if second is None:
            words = Phrase("Part of {thing} is off the board.", thing=named(first))
        elif first == second:
            words = Phrase("There is too little room for the cars of {route}.", route=named(first))
        else:
            words = Phrase(
                "There is too little room between {one} and {other}.", one=named(first), other=named(second)
            )
        # Twins have one name.
        if words not in told:
            told.add(words)
            things = [thing for thing in (first, second) if thing]
            cities = tuple(index for kind, index in things if kind in ("city", "label"))
            routes = tuple(index for kind, index in things if kind == "cars")
            yield Problem(Weight.UNTIDY, words, "routes" if routes else "cities", cities, routes)


def _as_one(untidy: list[Problem]) -> Problem:
    """Ordinary drawing brings many of these, and one click mends them all."""
    cities = tuple(city for problem in untidy for city in problem.cities)
    routes = tuple(route for problem in untidy for route in problem.routes)
    words = Phrase("Some things are a little close together. “Lay it out” tidies them for you.")
    return Problem(Weight.UNTIDY, words, "routes" if routes else "cities", cities, routes)


def _retold(board: Board, fault: Fault, weight: Weight) -> Problem:
    words = capitalized(fault.phrase) if fault.place.address[:1] != ("cities",) else fault.phrase
    match fault.place.address:
        case ("cities", int(city), *_):
            return Problem(weight, words, "routes", cities=(city,))
        case ("routes", int(route), *_):
            return Problem(weight, words, "routes", routes=(route,))
        case ("tickets", int(ticket), *_):
            return Problem(weight, words, "tickets", (board.tickets[ticket].a, board.tickets[ticket].b))
        case ("tickets" | "ticketsets", *_):
            return Problem(weight, words, "tickets")
    return Problem(weight, words, "finish")
