"""Finds good plans by tearing part of one up and laying it again another way."""

from collections.abc import Iterable
from math import inf
from random import Random

from ttr_qt.bots.chart import Forest, Reach
from ttr_qt.bots.plans import Appraiser, GamePlan
from ttr_qt.engine import LOCOMOTIVE, Loan, station_cities
from ttr_qt.engine.board import members
from ttr_qt.engine.legal import affordable_set
from ttr_qt.engine.rules import LAST_ROUND_CARS

_KEPT = 6
_TEARS = (0, 1, 1, 2, 2, 3, 3, 4, 6, 99)
"""How many routes to tear up."""
_STATION_COST = 10.0
_LURES = 10
_PRICE_LISTS = 4
_MOST_STEPS = 200_000
"""One search's work, in steps of about one city reached. It takes a huge map or hand of tickets."""


class Search:
    def __init__(self, appraiser: Appraiser, rng: Random) -> None:
        self.appraiser, self.rng = appraiser, rng
        self.chart = chart = appraiser.chart
        self.view = view = appraiser.view
        self.found: dict[tuple[frozenset[int], tuple[Loan, ...]], GamePlan] = {}
        turn, cars = appraiser.style.turn, view.me.cars
        self.net = {
            route: appraiser.gain[route] - turn * chart.turns[route] + 0.75 * chart.length[route]
            for route in members(view.open_routes)
            if chart.length[route] <= cars
        }
        """For each route within reach, roughly its gain over other uses of its cars and time."""
        self.lures = sorted(self.net, key=self.net.__getitem__, reverse=True)[:_LURES]
        self.ready = list(members(affordable_set(view)))
        self.sites = set(station_cities(view))
        self.foreign = [
            route for seat, x in enumerate(view.players) if seat != view.seat for route in x.routes
        ]
        self.steps_left = _MOST_STEPS
        self.measured: set[int] = set()
        """The cities whose distances have been counted among the steps."""
        self._prices: list[list[float]] = []

    def adopt(self, plans: Iterable[GamePlan]) -> None:
        """Start from what is left of earlier plans."""
        me = self.view.me
        for plan in plans:
            loans = [loan for loan in plan.loans if loan.city in self.sites or loan.city in me.stations]
            draft = _Draft(self, plan.routes.intersection(self.net), loans, plan.joined)
            if not plan.routes.issubset([*draft.routes, *me.routes]):
                draft.join_tickets()
            self._enter(draft)

    def improve(self, tries: int) -> list[GamePlan]:
        """The best plans, best first."""
        rng = self.rng
        if not self.found:
            self._enter(_Draft(self, (), (), ()))
        best = self._shortlist(self.found.values())
        for attempt in range(tries):
            if self.steps_left <= 0:
                break
            if attempt % 8 == 0:
                self._prices = [self._price_list(), *self._prices[: _PRICE_LISTS - 1]]
            plan = self._enter(self._vary(best[int(len(best) * rng.random() ** 2)]))
            if plan and (len(best) < _KEPT or plan.value > best[-1].value):
                best = self._shortlist([*best, plan])
        return best

    def _shortlist(self, plans: Iterable[GamePlan]) -> list[GamePlan]:
        """Of plans that differ only in the track of a double route or a station's place, one is enough."""
        distinct: dict[frozenset[int], GamePlan] = {}
        for plan in sorted(plans, key=lambda plan: -plan.value):
            distinct.setdefault(frozenset([self.chart.first_track[route] for route in plan.routes]), plan)
        return list(distinct.values())[:_KEPT]

    def prices(self) -> list[float]:
        return list(self.rng.choice(self._prices)) if self._prices else self._price_list()

    def _price_list(self) -> list[float]:
        """What each route costs on the way somewhere. Each list is off in its own way, for variety."""
        random, length = self.rng.random, self.chart.length
        self.steps_left -= len(self.net) // 3
        car, prices = 0.1 + 1.8 * random() ** 2, [inf] * len(length)
        for route, net in self.net.items():
            prices[route] = max(0.3, car * length[route] - net) + 2.5 * random()
        return prices

    def _enter(self, draft: "_Draft") -> GamePlan | None:
        view = self.view
        self.steps_left -= 8 * (len(view.me.routes) + len(draft.routes)) + 7 * len(view.tickets + view.offer)
        self.steps_left -= 2 * len(self.appraiser.choices)
        if not draft.trim():
            return None
        routes = frozenset(draft.routes)
        if (routes, tuple(draft.loans)) in self.found:
            return None
        plan = self.appraiser.plan(routes, draft.loans)
        return plan if self.found.setdefault((routes, plan.loans), plan) is plan else None

    def _vary(self, plan: GamePlan) -> "_Draft":
        rng, view = self.rng, self.view
        aims = [t for t in view.tickets if rng.random() < (0.96 if t in plan.joined else 0.6)]
        if view.offer:
            aims += plan.keep if rng.random() < 0.6 else rng.choice(self.appraiser.choices)
        draft = _Draft(self, plan.routes, plan.loans if rng.random() < 0.7 else (), aims)
        if not plan.routes or rng.random() < 0.8:
            loose = draft.tear(rng.choice(_TEARS))
            lure = None
            if self.lures and rng.random() < 0.3:
                lure = rng.choice(self.ready if self.ready and rng.random() < 0.3 else self.lures)
            draft.thread(loose, lure)
        else:
            draft.routes -= {
                route for route in plan.routes if route not in plan.serves and rng.random() < 0.6
            }
        draft.join_tickets()
        if rng.random() < 0.4:
            draft.prune()
        hurried = self.appraiser.horizon < plan.work.bill.actions + 6 or plan.work.cars_left > LAST_ROUND_CARS
        draft.fill(rng.choice((0, 1, 2, 99)) if hurried else 99)
        return draft


class SearchAround(Search):
    """Looks only at plans that hold these routes and loans, and so finds a use for the other cars."""

    def __init__(
        self, appraiser: Appraiser, rng: Random, routes: Iterable[int], loans: Iterable[Loan]
    ) -> None:
        super().__init__(appraiser, rng)
        self._routes, self._loans = frozenset(routes), tuple(loans)
        self.found[self._routes, self._loans] = appraiser.plan(self._routes, self._loans)

    def _enter(self, draft: "_Draft") -> GamePlan | None:
        return super()._enter(draft) if draft.trim() and self._routes <= draft.routes else None

    def _vary(self, plan: GamePlan) -> "_Draft":
        rng, share = self.rng, self.rng.random()
        extras = [route for route in sorted(plan.routes - self._routes) if rng.random() < share]
        aims = [ticket for ticket in self.view.tickets if rng.random() < 0.8]
        draft = _Draft(self, [*self._routes, *extras], self._loans, aims)
        draft.join_tickets()
        draft.fill(rng.choice((0, 1, 2, 99, 99)))
        return draft


class _Draft:
    """A plan being changed. `aims` are the tickets that it is meant to complete."""

    def __init__(
        self, search: Search, routes: Iterable[int], loans: Iterable[Loan], aims: Iterable[int]
    ) -> None:
        self.search, self.chart, self.view, self.rng = search, search.chart, search.view, search.rng
        self.routes = set(routes)
        self.loans = list(loans)
        self.aims = [self.view.board.tickets[ticket] for ticket in aims]
        self.goals = {city for ticket in self.aims for city in (ticket.a, ticket.b)}

    def network(self) -> list[int]:
        return [*self.view.me.routes, *self.routes, *(loan.route for loan in self.loans)]

    def degrees(self) -> dict[int, int]:
        degrees: dict[int, int] = {}
        for route in self.network():
            for city in self.chart.ends[route]:
                degrees[city] = degrees.get(city, 0) + 1
        self.search.steps_left -= len(degrees) // 2
        return degrees

    def add(self, route: int) -> None:
        for track in self.chart.beside[route]:
            self.routes.discard(track)
        self.routes.add(route)

    def tear(self, count: int) -> list[int]:
        """Take out neighbouring routes. Returns the cities left wanting a connection."""
        ends, rng = self.chart.ends, self.rng
        touched: set[int] = set()
        for _ in range(min(count, len(self.routes))):
            near = [route for route in self.routes if not touched.isdisjoint(ends[route])]
            if touched and not near and count < len(self.routes):
                break
            route = rng.choice(near or list(self.routes))
            self.routes.remove(route)
            touched.update(ends[route])
        degrees = self.degrees()
        loose = {city for city in touched if degrees.get(city, 0) & 1} | self.goals.difference(degrees)
        if (not count or rng.random() < 0.2) and (tips := [city for city in degrees if degrees[city] == 1]):
            loose.update(rng.choices(tips, k=2))
        return list(loose)

    def thread(self, cities: list[int], lure: int | None) -> None:
        """Run one line through these cities and along the lure, always on to about the nearest."""
        chart, rng = self.chart, self.rng
        across = {}
        if lure is not None:
            self.add(lure)
            a, b = chart.ends[lure]
            if rng.random() < 0.25:
                return
            across = {a: b, b: a}
            cities = list({*cities, a, b})
        if len(cities) < 2:
            return
        prices = self._prices(reuse=0.0 if rng.random() < 0.3 else 6.0, borrow=rng.random() < 0.3)
        here = max(cities, key=self._distances(rng.choice(cities)).__getitem__)
        while True:
            cities.remove(here)
            if across.get(here) in cities:
                here = across[here]
                continue
            if not cities or self.search.steps_left <= 0:
                return
            distance = self._distances(here)
            onward = min(cities, key=lambda city: distance[city] * (1 + 0.5 * rng.random()))
            self._lay(here, onward, prices, reuse=4.0)
            here = onward

    def _distances(self, city: int) -> list[float]:
        reach = self.chart.reach_from(city)
        # The chart may have it already, but a game must not depend on what was played before it.
        self.search.steps_left -= reach.size * (city not in self.search.measured)
        self.search.measured.add(city)
        return reach.cost

    def join_tickets(self) -> None:
        forest = Forest(self.chart.links(self.network()))
        apart = [ticket for ticket in self.aims if not forest.joins(ticket.a, ticket.b)]
        if apart:
            self.rng.shuffle(apart)
            prices = self._prices(reuse=0.0, borrow=self.rng.random() < 0.7)
            for ticket in apart:
                # No trimming would save a plan so far beyond the cars that are left.
                if self.chart.cars(self.routes) > 2 * self.view.me.cars + 20:
                    break
                self._lay(ticket.a, ticket.b, prices, reuse=0.0)

    def _prices(self, *, reuse: float, borrow: bool) -> list[float]:
        prices, me, ends = self.search.prices(), self.view.me, self.chart.ends
        idle = set(me.stations).difference(loan.city for loan in self.loans)
        can_build = borrow and self._stations_left() > 0
        if idle or can_build:
            station = _STATION_COST * (0.5 + self.rng.random())
            for route in self.search.foreign:
                if not idle.isdisjoint(ends[route]):
                    prices[route] = 1.0
                elif can_build:
                    prices[route] = station
        for route in self.network():
            self._reprice(prices, route, reuse)
        return prices

    def _reprice(self, prices: list[float], route: int, price: float) -> None:
        for track in self.view.board.parallels[route]:
            prices[track] = price if track == route else inf

    def _stations_left(self) -> int:
        cities = {*self.view.me.stations, *(loan.city for loan in self.loans)}
        return self.view.board.terms.stations - len(cities)

    def _lay(self, a: int, b: int, prices: list[float], reuse: float) -> None:
        if self.search.steps_left <= 0:
            return
        reach = Reach(self.chart, [a], prices, (b,))
        self.search.steps_left -= reach.size
        for route in reach.path(b):
            if route in self.search.net:
                self.add(route)
            elif route not in self.network():
                self._borrow(route)
            self._reprice(prices, route, reuse)

    def _borrow(self, route: int) -> None:
        free = [city for city in self.chart.ends[route] if all(loan.city != city for loan in self.loans)]
        cities = [city for city in free if city in self.view.me.stations]
        if not cities and self._stations_left() > 0:
            cities = [city for city in free if city in self.search.sites]
        if cities:
            self.loans.append(Loan(self.rng.choice(cities), route))

    def _spurs(self) -> list[int]:
        """The planned routes that lead to no ticket's city."""
        tips = {city for city, degree in self.degrees().items() if degree == 1} - self.goals
        return [route for route in self.routes if not tips.isdisjoint(self.chart.ends[route])]

    def prune(self) -> None:
        while poor := [route for route in self._spurs() if not self.chart.prize[route]]:
            self.routes.difference_update(poor)

    def trim(self) -> bool:
        """Give up spurs until there are cars enough. False if that does not do it."""
        net, random = self.search.net, self.rng.random
        while self.chart.cars(self.routes) > self.view.me.cars:
            if not (spurs := self._spurs()):
                return False
            self.routes.remove(min(spurs, key=lambda route: net[route] + 5 * random()))
        return len({*self.view.me.stations, *(x.city for x in self.loans)}) <= self.view.board.terms.stations

    def fill(self, most: int) -> None:
        """Spend the cars that are left: on the ends of the line, on long routes, on cards in hand."""
        search, chart, random, board = self.search, self.chart, self.rng.random, self.view.board
        if not self.trim():
            return
        left = self.view.me.cars - chart.cars(self.routes)
        enough = LAST_ROUND_CARS if random() < 0.6 else 0
        for _ in range(most):
            if left <= enough:
                return
            tips = [city for city, degree in self.degrees().items() if degree & 1]
            onward = {route for city in tips for route, _ in chart.exits[city]}
            search.steps_left -= 20 + len(onward) // 2 + len(search.net) // 100
            spare = self._spare_cards()
            any_color, best, choice = max(spare), -inf, None
            elsewhere = self.rng.choices(list(search.net), k=4) if search.net else []
            for route in (*onward, *search.lures, *search.ready[:40], *elsewhere):
                track = board.routes[route]
                if track.length > left or route not in search.net:
                    continue
                if not self.routes.isdisjoint(board.parallels[route]):
                    continue
                held = min(track.length, any_color if track.color is None else spare[track.color])
                appeal = search.net[route] + 0.8 * held + 5 * random()
                appeal += 0.7 * track.length * (route in onward) + 2 * (
                    left - track.length <= LAST_ROUND_CARS
                )
                if appeal > best:
                    best, choice = appeal, route
            if choice is None:
                return
            self.routes.add(choice)
            left -= chart.length[choice]

    def _spare_cards(self) -> list[int]:
        spare = list(self.view.hand[:LOCOMOTIVE])
        tracks = [self.view.board.routes[route] for route in self.routes]
        for track in tracks:
            if track.color is not None:
                spare[track.color] = max(0, spare[track.color] - track.length)
        for track in tracks:
            if track.color is None:
                most = max(spare)
                spare[spare.index(most)] = max(0, most - track.length + track.locomotives)
        return spare
