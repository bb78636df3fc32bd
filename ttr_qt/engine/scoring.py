"""Final scoring."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ttr_qt.engine.board import Board
from ttr_qt.engine.longest import longest_path
from ttr_qt.engine.station_joins import best_joins


class Holding(Struct, frozen=True):
    """What one player has at the end. `stations` are cities."""

    routes: tuple[int, ...] = ()
    stations: tuple[int, ...] = ()
    tickets: tuple[int, ...] = ()


class Loan(Struct, frozen=True):
    """Another player's route, lent by the station in `city`."""

    city: int
    route: int


class Score(Struct, frozen=True):
    """One player's points for routes, tickets, unbuilt stations and the two bonuses, and how they came."""

    routes: int
    tickets: int
    stations: int
    express: int
    longest_path: int
    completed: tuple[int, ...]
    failed: tuple[int, ...]
    loans: tuple[Loan, ...]
    """Only the stations that helped."""
    path: tuple[int, ...]
    """The routes of the longest path, in travelling order."""
    globetrotter: int = 0

    @property
    def total(self) -> int:
        return self.routes + self.tickets + self.stations + self.express + self.globetrotter


class Result(Struct, frozen=True):
    scores: tuple[Score, ...]
    winners: tuple[int, ...]

    def to_json(self, names: Sequence[str]) -> dict[str, object]:
        """The RESULT that the commands print."""
        players = [
            {
                "name": name,
                "routes": score.routes,
                "tickets": score.tickets,
                "tickets_completed": len(score.completed),
                "stations": score.stations,
                "longest_path": score.longest_path,
                "express": score.express,
                "globetrotter": score.globetrotter,
                "total": score.total,
            }
            for name, score in zip(names, self.scores, strict=True)
        ]
        return {"players": players, "winners": [names[seat] for seat in self.winners]}


def score(board: Board, holdings: Sequence[Holding]) -> Result:
    claimed = {route for holding in holdings for route in holding.routes}
    scores = [_score_alone(board, holding, claimed.difference(holding.routes)) for holding in holdings]
    longest = max(each.longest_path for each in scores)
    scores = [
        replace(each, express=board.terms.express_points) if each.longest_path == longest > 0 else each
        for each in scores
    ]
    final = with_globetrotter(board, scores)
    ranks = list(map(merit, final, holdings))
    return Result(final, tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks)))


def with_globetrotter(board: Board, scores: Sequence[Score]) -> tuple[Score, ...]:
    """The bonus goes to all who completed the most tickets, if anyone completed one."""
    most, points = max(len(each.completed) for each in scores), board.terms.globetrotter_points
    return tuple(replace(each, globetrotter=points * (len(each.completed) == most > 0)) for each in scores)


def merit(score: Score, holding: Holding) -> tuple[int, int, int, int]:
    """The greatest wins: by points, then tickets completed, then fewest stations, then the longest path."""
    return score.total, len(score.completed), -len(holding.stations), score.longest_path


def _score_alone(board: Board, holding: Holding, others: set[int]) -> Score:
    loans = best_loans(board, holding, others)
    network = networks(board, [*holding.routes, *(loan.route for loan in loans)])
    tickets = board.tickets
    completed = tuple(t for t in holding.tickets if network[tickets[t].a] == network[tickets[t].b])
    failed = tuple(t for t in holding.tickets if t not in completed)
    path = longest_path(board, holding.routes)
    return Score(
        routes=sum(map(board.points, holding.routes)),
        tickets=sum(tickets[t].points for t in completed) - sum(tickets[t].points for t in failed),
        stations=(board.terms.stations - len(holding.stations)) * board.terms.station_points,
        express=0,
        longest_path=sum(board.routes[route].length for route in path),
        completed=completed,
        failed=failed,
        loans=loans,
        path=path,
    )


def networks(board: Board, routes: Iterable[int]) -> list[int]:
    """For each city, a label shared by exactly the cities that these routes join it to."""
    label = list(range(len(board.cities)))
    groups: dict[int, list[int]] = {}
    for route in routes:
        kept, merged = label[board.routes[route].a], label[board.routes[route].b]
        if kept != merged:
            cities = groups.pop(merged, [merged])
            groups.setdefault(kept, [kept]).extend(cities)
            for city in cities:
                label[city] = kept
    return label


def best_loans(board: Board, holding: Holding, others: set[int]) -> tuple[Loan, ...]:
    """The loans from `others` that give the most ticket points, then the most tickets, with the fewest."""
    if not holding.stations:
        return ()
    network = networks(board, holding.routes)
    # One number ranks all three: a ticket outweighs every loan, and a point outweighs every ticket.
    a_ticket = len(holding.stations) + 1
    a_point = a_ticket * (len(holding.tickets) + 1)
    gains: dict[int, dict[int, int]] = defaultdict(dict)
    for ticket in (board.tickets[index] for index in holding.tickets):
        a, b = network[ticket.a], network[ticket.b]
        if a != b:
            gains[a][b] = gains[b][a] = gains[a].get(b, 0) + ticket.points * a_point + a_ticket

    def choices(city: int) -> dict[int, Loan]:
        # Routes that lead to the same network are the same choice.
        by_network = {
            network[board.routes[route].far_end(city)]: Loan(city, route)
            for route in board.routes_at[city]
            if route in others
        }
        by_network.pop(network[city], None)
        return by_network

    loans = list(map(choices, holding.stations))
    joins = best_joins([network[city] for city in holding.stations], [list(each) for each in loans], gains)
    return tuple(each[target] for each, target in zip(loans, joins, strict=True) if target is not None)
