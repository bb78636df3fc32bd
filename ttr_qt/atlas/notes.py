"""What may surprise a map's maker, though it is no fault and stops no game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.distances import cars_from
from ttr_qt.atlas.faults import Fault, Location
from ttr_qt.atlas.spelling import quoted
from ttr_qt.engine import Board, Rules, TicketSet
from ttr_qt.engine.rules import LAST_ROUND_CARS, MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.engine.scoring import networks
from ttr_qt.phrases import Phrase, joined

_LEEWAY = 3
"""By how many points a printed ticket may differ from its shortest path. A long one may by a quarter."""


def notes(blueprint: Blueprint) -> list[Fault]:
    """Their addresses are those of its file. It need not be playable, and its faults are not repeated."""
    board = blueprint.board
    found = [*_on_cities(board), *_on_cars(board), *_on_latecomers(board)]
    for index, each in enumerate(board.sets.values()):
        place = Location(Phrase("ticket set {title}", title=each.title), ("ticketsets", index - 1))
        owner = place if index else Location()
        found += *_on_players(board, each, owner), *_on_tickets(board, each, owner)
    return found


def not_unicode(place: Location, names: Iterable[str]) -> list[Fault]:
    """For a file that had to be read as Windows-1252. Without accents in its `names`, nothing is amiss."""
    oddest = max(names, key=lambda name: sum(not letter.isascii() for letter in name), default="")
    if oddest.isascii():
        return []
    problem = Phrase(
        "the file is not Unicode, so it was read as Western European text, with names such as {name}",
        name=quoted(oddest),
    )
    return [Fault(place, problem, Phrase("If that is misspelt, save the file as UTF-8."))]


def no_ticket_to(cities: list[str]) -> Fault:
    problem = Phrase("no ticket leads to {cities}", cities=cities)
    return Fault(Location("", ("tickets",)), problem, Phrase("Add some, or make the tickets afresh."))


def _on_cities(board: Board) -> Iterator[Fault]:
    network = networks(board, range(len(board.routes)))
    told = {largest for largest, _ in Counter(network).most_common(1)}
    for index, city in enumerate(board.cities):
        place = Location(city.name, ("cities", index))
        if not board.routes_at[index]:
            yield Fault(place, Phrase("no route leads here"), Phrase("Add one, or take the city out."))
        elif network[index] not in told:
            told.add(network[index])
            problem = Phrase("it and its neighbours are cut off from the other cities")
            yield Fault(place, problem, Phrase("Add a route that links them."))


def _on_latecomers(board: Board) -> Iterator[Fault]:
    """Printed boards leave some cities off their tickets, so only a gap at the end of the list counts."""
    ends = {end for each in board.sets.values() for ticket in each.tickets for end in (ticket.a, ticket.b)}
    if not ends or max(ends) >= len(ends):
        return
    late = [board.cities[city].name for city in sorted(cars_from(board, 0)) if city not in ends]
    if 0 < len(late) < len(ends):
        yield no_ticket_to(late)


def _on_cars(board: Board) -> Iterator[Fault]:
    cars = board.terms.cars
    # Two players may use only one track of a double route.
    spaces = sum(max(board.routes[track].length for track in tracks) for tracks in set(board.parallels))
    if 0 < spaces < MIN_PLAYERS * (cars - LAST_ROUND_CARS):
        problem = Phrase(
            "each player has {cars} cars, but two players have only %n car [space|spaces] to share",
            cars=cars,
            n=spaces,
        )
        advice = Phrase("The track will run out before the cars do. Give fewer cars, or add routes.")
        yield Fault(Location("", ("terms", "cars")), problem, advice)
    for index, route in enumerate(board.routes):
        if route.length > cars:
            title = Phrase("route {a} – {b}", a=board.cities[route.a].name, b=board.cities[route.b].name)
            yield _out_of_reach(Location(title, ("routes", index)), route.length, cars)


def _on_players(board: Board, tickets: TicketSet, owner: Location) -> Iterator[Fault]:
    rules = Rules(extra_tickets=False, ticket_set=tickets.name)
    if MIN_PLAYERS <= (most := rules.most_players(board)) < MAX_PLAYERS:
        yield Fault(
            Location(owner.title, (*owner.address, "tickets")),
            Phrase("there are tickets enough for %n [player|players] only", n=most),
            Phrase("For more players, add tickets or deal fewer."),
        )


def _on_tickets(board: Board, tickets: TicketSet, owner: Location) -> Iterator[Fault]:
    for index, ticket in enumerate(tickets.tickets):
        needed = cars_from(board, ticket.a).get(ticket.b)
        if needed is None:
            continue
        title = Phrase("ticket {a} – {b}", a=board.cities[ticket.a].name, b=board.cities[ticket.b].name)
        place = Location(joined(", ", [owner.title, title]), (*owner.address, "tickets", index))
        if abs(ticket.points - needed) > max(_LEEWAY, needed / 4):
            problem = Phrase(
                "it is worth {points}, but its shortest path takes %n [car|cars]",
                points=ticket.points,
                n=needed,
            )
            yield Fault(place, problem, Phrase("A ticket is usually worth a point for each car."))
        if needed > board.terms.cars:
            yield _out_of_reach(place, needed, board.terms.cars)


def _out_of_reach(place: Location, needed: int, cars: int) -> Fault:
    problem = Phrase("it takes %n [car|cars], but each player has only {cars}", n=needed, cars=cars)
    return Fault(place, problem, Phrase("Give more cars, or take it out."))
