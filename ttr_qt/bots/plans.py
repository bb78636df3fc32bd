"""A plan for the rest of the game, and what it is worth."""

from collections.abc import Sequence
from math import exp, log1p

from msgspec import Struct

from ttr_qt.bots.bills import Bill
from ttr_qt.bots.chart import Chart, Forest, trail_length
from ttr_qt.bots.globetrotter import Globetrotter
from ttr_qt.bots.rivals import Outlook
from ttr_qt.bots.style import Style
from ttr_qt.engine import COLORS, Cards, Loan, View, ticket_choices
from ttr_qt.engine.legal import affordable_set
from ttr_qt.engine.rules import LAST_ROUND_CARS

_TURNS_A_CAR = 0.85
_PATH_LOST = 0.08
"""The share of a path not yet built that will be lost to the rivals."""


class Work(Struct):
    """The routes to claim and the stations to build, as far as they take time."""

    bill: Bill
    core: Bill
    """The part that tickets depend on."""
    stake: int
    """The points of the tickets that it would finish."""
    cars_left: int
    finale: bool
    """Whether one of its actions can wait for the turn that follows the end."""


class GamePlan(Struct):
    routes: frozenset[int]
    loans: tuple[Loan, ...]
    sites: tuple[int, ...]
    """The cities that still need their station."""
    serves: dict[int, int]
    """The routes that tickets depend on, each with such a ticket."""
    joined: tuple[int, ...]
    """The tickets, held or on offer, that it completes."""
    keep: tuple[int, ...]
    """The best choice from the tickets on offer."""
    worth: float
    """Its points, were time of no account."""
    work: Work
    value: float


class Appraiser:
    """Values plans in one position: their points, less the turns that they take."""

    def __init__(self, chart: Chart, view: View, style: Style, outlook: Outlook, unseen: Cards) -> None:
        style = style.at_table(view)
        self.chart, self.view, self.style, self.outlook, self.unseen = chart, view, style, outlook, unseen
        self.horizon = 1 + (outlook.turns_left - 1) * style.dawdling
        self.doubt = 0.25 + style.doubt * self.horizon
        """How far off the horizon may be, in turns."""
        self.choices = [choice.tickets for choice in ticket_choices(view)]
        self.globetrotter = Globetrotter(view, style.globetrotter)
        self.scarcity = self._scarcity()
        ready = affordable_set(view)
        self.gain = [
            points
            + style.grandeur * max(0, chart.length[route] - 3)
            - style.danger * wanted * (0.5 if ready >> route & 1 else 1)
            for route, (points, wanted) in enumerate(zip(chart.points, outlook.wanted, strict=True))
        ]
        """What each route adds by itself."""
        for route, harm in outlook.harm.items():
            self.gain[route] += style.spite * harm * (1 if ready >> route & 1 else 0.4)

    def _scarcity(self) -> list[float]:
        """How much slower than the average colour each is to come by."""
        view = self.view
        if not self.style.watchful:
            return [1.0] * len(COLORS)
        again = 0.7 if view.deck < self.horizon * len(view.players) else 0.1
        supply = [2 + self.unseen[c] + 2 * view.display.count(c) + again * view.discards[c] for c in COLORS]
        return [(sum(supply) / len(supply) / each) ** 0.5 for each in supply]

    def plan(self, routes: frozenset[int], loans: Sequence[Loan]) -> GamePlan:
        chart, view, style = self.chart, self.view, self.style
        me, tickets = view.me, view.board.tickets
        links = chart.links([*me.routes, *routes])
        path = trail_length(chart, links)
        forest = Forest(chart.links([*me.routes, *routes, *(x.route for x in loans)]) if loans else links)
        joined = tuple(t for t in view.tickets + view.offer if forest.joins(tickets[t].a, tickets[t].b))

        within = set(joined)

        def points(held: tuple[int, ...]) -> float:
            return sum(tickets[t].points if t in within else -tickets[t].points for t in held)

        def bonus(kept: tuple[int, ...]) -> float:
            return self.globetrotter.worth(done + len(within.intersection(kept)))

        done = len(within.intersection(view.tickets))
        worth = points(view.tickets) + style.loyalty * done
        keep: tuple[int, ...] = ()
        if view.offer:
            margin = style.ticket_margin * min(1.0, len(routes) / 6)
            gain, keep = max((points(kept) - margin * len(kept) + bonus(kept), kept) for kept in self.choices)
            worth += gain
        else:
            worth += bonus(())
        serves: dict[int, int] = {}
        stake = 0
        unbuilt = routes.union(loan.route for loan in loans if loan.city not in me.stations)
        for ticket in joined:
            if ticket in view.tickets or ticket in keep:
                way = forest.path(tickets[ticket].a, tickets[ticket].b)
                serves.update(dict.fromkeys(way, ticket))
                stake += tickets[ticket].points * (not way.isdisjoint(unbuilt))
        loans = tuple(loan for loan in loans if loan.route in serves)
        sites = tuple(loan.city for loan in loans if loan.city not in me.stations)
        cars = chart.cars(routes)
        worth -= style.exposure * sum(map(self.outlook.wanted.__getitem__, routes.intersection(serves)))
        worth += sum(map(self.gain.__getitem__, routes)) - view.board.terms.station_points * len(sites)
        worth += self._path_worth(path - _PATH_LOST * min(cars, path) + 0.4 * self._spare(me.cars - cars))
        work = self.work(routes, len(sites), serves, stake, me.cars - cars)
        if view.offer and style.caution:
            worth -= stake * self._overreach(routes.intersection(serves), work.core)
        return GamePlan(
            routes, loans, sites, serves, joined, keep, worth, work, worth - self.cost(work, view.hand)
        )

    def _overreach(self, routes: frozenset[int], bill: Bill) -> float:
        """The chance that detours leave too few cars or turns for the routes that tickets depend on."""
        view, stretch = self.view, 1 + self.style.caution
        cars = stretch * self.chart.cars(routes) / max(1, view.me.cars)
        turns = stretch * (bill.actions + bill.draws(view.hand, self.scarcity)) / self.horizon
        return _chance((max(cars, turns) - 1) / 0.1)

    def _spare(self, cars_left: int) -> float:
        return max(0.0, min(cars_left - LAST_ROUND_CARS, self.horizon / 3))

    def _path_worth(self, path: float) -> float:
        view, rivals = self.view, self.outlook.paths
        if not view.board.terms.express_points:
            return 0.0
        worth = self.style.path_car * path
        if rivals:
            # Winning the Express also takes it from a rival.
            prize = self.style.express * view.board.terms.express_points * (1 + 1 / len(rivals))
            for theirs, cars in rivals:
                prize *= _chance((path + 0.5 - theirs) / (0.5 + 0.07 * cars + 0.02 * view.me.cars))
            worth += prize
        return worth

    def work(
        self, routes: frozenset[int], stations: int, serves: dict[int, int], stake: int, left: int
    ) -> Work:
        view, style, length = self.view, self.style, self.chart.length
        bill = Bill(view, style, routes, stations, style.surcharge)
        core = Bill(view, style, routes.intersection(serves), stations, style.surcharge)
        spare = (route for route in routes if not view.board.routes[route].tunnel)
        finale = left <= LAST_ROUND_CARS and (
            stations > 0 or any(length[route] + left <= LAST_ROUND_CARS for route in spare)
        )
        return Work(bill, core, stake, left, finale)

    def cost(self, work: Work, hand: Sequence[float], spent: int = 0) -> float:
        """What the time for this work costs, holding `hand` after `spent` more turns."""
        style, horizon, doubt = self.style, self.horizon, self.doubt
        turns = spent + work.bill.actions + work.bill.draws(hand, self.scarcity)
        late = _excess(turns - horizon, doubt)
        end = turns - 0.8 * work.finale
        if work.cars_left > LAST_ROUND_CARS:
            end += 1 + _TURNS_A_CAR * (work.cars_left - LAST_ROUND_CARS)
        end -= _excess(end + 1 - horizon, doubt)
        cost = style.turn * end + style.late_turn * late
        if work.cars_left > LAST_ROUND_CARS:
            cost -= style.idle_turn * max(0.0, end - turns)
        if work.stake and turns > horizon - 4 * doubt:
            core = spent + work.core.actions + work.core.draws(hand, self.scarcity)
            cost += style.deadline * work.stake * _chance((core - horizon - 0.5) / (doubt + 0.03 * core))
        return cost


def _chance(lead: float) -> float:
    return 1 / (1 + exp(min(50.0, -lead)))


def _excess(amount: float, doubt: float) -> float:
    """`max(0, amount)`, averaged over the doubt in it."""
    return amount if amount > 30 * doubt else doubt * log1p(exp(amount / doubt))
