"""The champion's reading of one rival: its tickets, its next routes and its longest path."""

from collections.abc import Mapping, Sequence
from math import exp, inf, log
from operator import mul

from ttr_qt.bots import weights
from ttr_qt.bots.chart import Reach, trail_length
from ttr_qt.bots.rivals import Rival, long_tickets
from ttr_qt.engine import View

Clues = tuple[float, ...]

_LARGEST_TABLE = 42_000
"""Tickets times routes times rivals."""
_MOST_STEPS = 30_000
"""For the detours of all the rivals together, in cities reached."""
_LIKELY = 0.07
"""A less likely ticket's detours are not worked out."""
_STATION_TOIL = 8.0
"""No detour costs more than this, since a station would do."""
_LONGEST_SPAN = 40.0
_GREAT_PRIZE = 8.0
"""The weights say nothing of tickets and routes beyond these."""


def can_forecast(view: View) -> bool:
    """Whether the map is small enough to follow every ticket for every rival."""
    return len(view.board.tickets) * len(view.board.routes) * (len(view.players) - 1) <= _LARGEST_TABLE


class Forecast:
    """Of a watched `rival`. Each guess is a weighted sum of clues."""

    def __init__(self, rival: Rival) -> None:
        assert rival.hand
        self.rival, self.chart, self.player, self.hand = rival, rival.chart, rival.player, rival.hand
        self.links = self.chart.links(rival.player.routes)
        self.progress = 1 - rival.player.cars / rival.view.rules.cars_on(self.chart.board)
        self._from: dict[int, Reach] = {}
        self._steps_left = _MOST_STEPS // (len(rival.view.players) - 1)
        self.tickets = self._guess_tickets()
        """The chance that it holds each ticket that this seat does not."""
        self._needed = [0.0] * len(self.chart.ends)
        self._detour = [0.0] * len(self.chart.ends)
        for ticket in sorted(self.tickets, key=self.tickets.__getitem__, reverse=True):
            self._follow(ticket, self.tickets[ticket])
        self.chances = [
            _chance(weights.ROUTE, self.route_clues(route)) if 0 < cost < inf else 0.0
            for route, cost in enumerate(rival.costs)
        ]
        """For each route, that it claims it before the end if nobody else does."""

    def detour(self, route: int) -> float:
        """The further toil that its tickets are expected to take without this route."""
        return min(_STATION_TOIL, self._detour[self.chart.first_track[route]])

    def threat(self, route: int, harm: float) -> float:
        """The chance that it claims this route within two turns. It can see the `harm` that this would do."""
        return _chance(weights.TIMING, self.timing_clues(route, harm)) if self.chances[route] else 0.0

    def path(self) -> float:
        """Its longest path at the end. Gaps get blocked, and cars go to routes that lead nowhere."""
        built = trail_length(self.chart, self.links)
        hoped = 0.88 * (self.rival.path - built) + 0.15 * self.player.cars
        return built + hoped - 0.43 * self.chart.cars(self.rival.gaps) - 0.31 * built * (1 - self.progress)

    def _guess_tickets(self) -> dict[int, float]:
        view, board = self.rival.view, self.chart.board
        long, long_held = long_tickets(board)
        chances = {}
        for pile, held, weighing in (
            (long, long_held, weights.LONG_TICKET),
            (
                view.rules.regular_tickets(board),
                max(2, self.player.tickets - long_held),
                weights.REGULAR_TICKET,
            ),
        ):
            unseen = [ticket for ticket in pile if ticket not in view.tickets + view.offer]
            odds = {ticket: exp(_score(weighing, self.ticket_clues(ticket))) for ticket in unseen}
            total = sum(odds.values())
            chances.update({ticket: min(0.95, held * each / total) for ticket, each in odds.items()})
        return chances

    def _way(self, index: int) -> list[int]:
        """Its easiest for this ticket, with the routes that it has. Empty if there is none."""
        ticket = self.chart.board.tickets[index]
        if ticket.a not in self._from:
            self._from[ticket.a] = Reach(self.chart, [ticket.a], self.rival.costs)
        return self._from[ticket.a].path(ticket.b)

    def _follow(self, index: int, chance: float) -> None:
        """Count what this ticket still needs, and what it would take to go round each route."""
        chart, costs, ticket = self.chart, self.rival.costs, self.chart.board.tickets[index]
        rest = [route for route in self._way(index) if costs[route]]
        toil = sum(map(costs.__getitem__, rest))
        for route in rest:
            self._needed[chart.first_track[route]] += chance
            if chance >= _LIKELY and self._steps_left > 0:
                without = list(costs)
                for track in chart.board.between(*chart.ends[route]):
                    without[track] = inf
                reach = Reach(chart, [ticket.a], without, (ticket.b,))
                self._steps_left -= reach.size
                self._detour[chart.first_track[route]] += chance * min(
                    reach.cost[ticket.b] - toil, _STATION_TOIL
                )

    def ticket_clues(self, index: int) -> Clues:
        chart, costs, way = self.chart, self.rival.costs, self._way(index)
        ticket, span = chart.board.tickets[index], min(_LONGEST_SPAN, chart.spans[index])
        built = min(span, sum(chart.toil[route] for route in way if not costs[route]))
        rest = min(_LONGEST_SPAN, sum(map(costs.__getitem__, way))) if way else span
        degrees = [len(self.links.get(city, ())) for city in (ticket.a, ticket.b)]
        return (
            span / 10,
            built / 10,
            built / span,
            max(0.0, built + rest - span) / 10,
            rest * self.progress / 10,
            sum(degree > 0 for degree in degrees),
            degrees.count(1) * self.progress,
            not way or chart.cars(filter(costs.__getitem__, way)) > self.player.cars,
        )

    def route_clues(self, route: int) -> Clues:
        chart, aims, track = self.chart, self.rival.aims, self.chart.board.routes[route]
        first = chart.first_track[route]
        degrees = [len(self.links.get(city, ())) for city in chart.ends[route]]
        return (
            1,
            log(1.02 - self.progress),
            log(0.03 + self._needed[first]),
            min(1.0, self._needed[first]),
            self.detour(route) / _STATION_TOIL,
            min(1.0, max(aims.get(route, 0.0), aims.get(first, 0.0))),
            sum(degree & 1 for degree in degrees),
            sum(degree > 1 for degree in degrees),
            min(4, track.length),
            track.length == 4,
            min(1.0, chart.prize[route] / _GREAT_PRIZE),
            track.tunnel,
            track.color is None and not track.locomotives,
            bool(chart.beside[route]),
            self.hand.can_pay(track) * self.progress,
            self.hand.collected(track),
        )

    def timing_clues(self, route: int, harm: float) -> Clues:
        chart, player, track = self.chart, self.player, self.chart.board.routes[route]
        # One who hoards begins to build when it has about a card for each car.
        stocked = min(1.0, player.cards / player.cars) ** 4
        return (
            1,
            log(self.chances[route]),
            log(0.02 + self.hand.can_pay(track)),
            stocked,
            bool(player.routes),
            stocked * bool(player.routes),
            self.progress,
            track.tunnel,
            min(1.0, chart.prize[route] / _GREAT_PRIZE),
            self.detour(route) / _STATION_TOIL,
            min(1.0, harm / 10),
            10 * chart.traffic[route],
        )


def _score(weighing: Mapping[str, float], clues: Sequence[float]) -> float:
    return float(sum(map(mul, weighing.values(), clues)))


def _chance(weighing: Mapping[str, float], clues: Sequence[float]) -> float:
    return 1 / (1 + exp(-_score(weighing, clues)))
