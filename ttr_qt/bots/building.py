"""Whether to build now or go on collecting cards, and what to pay with."""

from collections.abc import Iterator
from math import inf

from ttr_qt.bots.bills import Bill
from ttr_qt.bots.chart import Reach
from ttr_qt.bots.plans import Appraiser, GamePlan, Work
from ttr_qt.engine import (
    LOCOMOTIVE,
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    Move,
    Payment,
    PayTunnel,
    View,
    affordable_routes,
    card_draws,
    route_payments,
    station_payments,
    surcharge_payments,
)
from ttr_qt.engine.legal import affordable_set
from ttr_qt.engine.odds import tunnel_chance
from ttr_qt.engine.rules import LAST_ROUND_CARS

_WORST_DETOUR = 12.0
_HOPELESS = 0.4
"""With a smaller chance at a tunnel, drawing first is quicker."""
_DOOMED = 0.1
"""With a smaller chance, not even a route in danger is worth the turn."""
_LIKELY = 0.5
_LEAST_HARM = 3.0
"""The chance from which a rival seems to want a route, and what even an easy way round costs it."""
_OVERFLOW = 3
"""With this many cards more than it likes to hold, it builds even off its plan."""


class Builder:
    """A plan takes as many turns in any order. Waiting keeps cards and plan flexible; building is safe."""

    def __init__(self, appraiser: Appraiser, plan: GamePlan) -> None:
        self.appraiser, self.plan = appraiser, plan
        self.view, self.style, self.chart = appraiser.view, appraiser.style, appraiser.chart
        view = self.view
        self.draws = Bill(view, self.style, plan.routes, len(plan.sites), 0).draws(
            view.hand, appraiser.scarcity
        )
        self.cost = appraiser.cost(plan.work, view.hand)

    def best(self, *, tunnels: bool) -> Move | None:
        """The building move to make now, if there is one better than drawing."""
        view, style, appraiser = self.view, self.style, self.appraiser
        excess = sum(view.hand) - (style.full_hand if view.me.routes else style.opening_hand)
        if self.draws <= 0 or excess >= 0 or not (view.deck or any(view.discards)):
            bar = -inf
        elif appraiser.horizon - style.alarm - appraiser.doubt <= self.plan.work.bill.actions:
            bar = -style.turn / 2
        else:
            bar = style.patience
        options = [*self._claims(bar, tunnels), *(self._stations() if bar < 0 else ())]
        if style.meddling:
            options += self._blocks()
        if not options and excess >= _OVERFLOW:
            options = [
                (appraiser.gain[route] - loss, claim) for route, loss, claim in self._off_plan(self._spare())
            ]
        merit, move = max(options, key=lambda option: option[0], default=(bar, None))
        return move if merit > bar else None

    def _claims(self, bar: float, tunnels: bool) -> Iterator[tuple[float, Move]]:
        view, plan, style, appraiser = self.view, self.plan, self.style, self.appraiser
        ready, reached = affordable_set(view), self.chart.links(view.me.routes)
        for route in sorted(plan.routes):
            track = view.board.routes[route]
            if not ready >> route & 1 or (track.tunnel and not tunnels):
                continue
            harm = style.spite * appraiser.outlook.harm.get(route, 0.0)
            risk = self._risk(route)
            if risk * (2 * _WORST_DETOUR + harm) <= bar or self._ends_too_soon(route):
                continue
            urgency = risk * (self._regret(route) + harm)
            if urgency <= bar:
                continue
            rest = self._rest(plan.routes - {route}, len(plan.sites))
            loss, payment = min(
                ((self._loss(rest, each, route), each) for each in _thrifty(route_payments(view, route))),
                key=lambda way: way[0],
            )
            chance = tunnel_chance(view, appraiser.unseen, payment) if track.tunnel else 1.0
            if chance < (_HOPELESS if bar < 0 else _DOOMED) and card_draws(view):
                continue
            merit = urgency - loss
            if reached and reached.keys().isdisjoint((track.a, track.b)):
                merit -= style.tidiness
            if bar < 0 and route in plan.serves:
                merit += self._duty()
            if track.tunnel and bar < 0:
                # The odds only get worse as the hand empties, and a failure now leaves time to mend it.
                merit += style.turn * chance * (1 if self.draws <= 0 else 0.3)
            yield merit, ClaimRoute(route, payment)

    def _blocks(self) -> Iterator[tuple[float, Move]]:
        """The routes off the plan whose loss would hurt a rival more than the turn and cards cost."""
        style, outlook, rivals = self.style, self.appraiser.outlook, len(self.view.players) - 1
        aims = [route for route in self._spare() if outlook.wanted[route] >= _LIKELY]
        for route, loss, claim in self._off_plan(aims):
            harm = max(rivals * outlook.harm.get(route, 0.0), _LEAST_HARM * outlook.wanted[route])
            if (merit := style.meddling * harm + self.chart.points[route] - loss) > 0:
                yield merit, claim

    def _spare(self) -> list[int]:
        """The routes off the plan that it can pay for, with cars that no ticket needs."""
        view, plan, chart = self.view, self.plan, self.chart
        needed = chart.cars(plan.routes.intersection(plan.serves))
        cars = view.me.cars - max(needed, LAST_ROUND_CARS + 1)
        return [
            route
            for route in affordable_routes(view)
            if chart.length[route] <= cars
            and plan.routes.isdisjoint(view.board.parallels[route])
            and not view.board.routes[route].tunnel
        ]

    def _off_plan(self, routes: list[int]) -> Iterator[tuple[int, float, Move]]:
        """Each way to claim one of these, with what the plan loses by it."""
        for route in routes:
            for payment in _thrifty(route_payments(self.view, route)):
                yield route, self._loss(self.plan.work, payment, route), ClaimRoute(route, payment)

    def _duty(self) -> float:
        """The gain in claiming for a ticket first, should the end come sooner than expected."""
        work = self.plan.work
        return self.style.duty * work.stake * min(1.0, (work.bill.actions + 2) / self.appraiser.horizon) ** 2

    def _ends_too_soon(self, route: int) -> bool:
        """Whether this claim would start the last round with more left than one turn is sure to do."""
        view, plan, length = self.view, self.plan, self.chart.length
        rest, slack = plan.routes - {route}, view.me.cars - LAST_ROUND_CARS
        if length[route] < slack or not (rest or plan.sites):
            return False
        if self.draws > 0 or len(plan.sites) > (not rest):
            return True
        unsure = len(rest) > 1 or any(view.board.routes[each].tunnel for each in rest)
        return unsure and any(length[each] < slack for each in rest)

    def _stations(self) -> Iterator[tuple[float, Move]]:
        view, plan = self.view, self.plan
        # One station can wait for the very last turn, by when a better place for it may have turned up.
        if len(plan.sites) > 1 or (plan.sites and all(map(self._ends_too_soon, plan.routes))):
            rest, city = self._rest(plan.routes, len(plan.sites) - 1), plan.sites[0]
            for payment in _thrifty(station_payments(view)):
                yield self._duty() - max(0.0, self._loss(rest, payment, None)), BuildStation(city, payment)

    def _rest(self, routes: frozenset[int], stations: int) -> Work:
        work = self.plan.work
        return self.appraiser.work(routes, stations, self.plan.serves, work.stake, work.cars_left)

    def _loss(self, rest: Work, payment: Payment, route: int | None) -> float:
        """How much worse the plan stands for making this payment now."""
        view, style = self.view, self.style
        hand = _without(view, payment)
        track = None if route is None else view.board.routes[route]
        loss = 0.0
        if track and track.tunnel:
            color = payment.color
            card = color if color is not None and hand[color] else LOCOMOTIVE
            hand[card] = max(0.0, hand[card] - style.surcharge)
            loss += style.turn * (1 - tunnel_chance(view, self.appraiser.unseen, payment))
        if track is None or track.color is None:
            loss += style.turn * style.gray * payment.cards * self.draws / (self.draws + 4)
        return loss + self.appraiser.cost(rest, hand, spent=1) - self.cost

    def _risk(self, route: int) -> float:
        """The chance of losing this route by waiting."""
        appraiser = self.appraiser
        return appraiser.outlook.wanted[route] * min(1.0, self.style.haste / appraiser.horizon)

    def _regret(self, route: int) -> float:
        """What it would cost to lose this route."""
        chart, view = self.chart, self.view
        if route not in self.plan.serves:
            return 2 + chart.prize[route]
        costs = [toil if view.open_routes >> each & 1 else inf for each, toil in enumerate(chart.toil)]
        for each in (*view.me.routes, *self.plan.routes):
            costs[each] = 0.0
        a, b = chart.ends[route]
        for each in view.board.between(a, b):
            costs[each] = inf
        detour = Reach(chart, [a], costs, (b,)).cost[b] - chart.toil[route]
        stations = view.board.terms.stations - len(view.me.stations) - len(self.plan.sites)
        return 2 + chart.prize[route] + max(0.0, min(detour, _WORST_DETOUR * (1 if stations else 2)))


def answer_tunnel(view: View, appraiser: Appraiser, plan: GamePlan) -> Move:
    """`appraiser` and `plan` are of the position in which the laid cards are back in the hand."""
    assert view.tunnel
    route, work = view.tunnel.route, plan.work
    rest = appraiser.work(plan.routes - {route}, len(plan.sites), plan.serves, work.stake, work.cars_left)
    for payment in surcharge_payments(view)[:1]:
        paying = appraiser.cost(rest, _without(view, payment), spent=1)
        waiting = appraiser.cost(work, appraiser.view.hand, spent=1) + appraiser.style.turn / 2
        if view.final_turns is not None or route not in plan.routes or paying <= waiting:
            return PayTunnel(payment)
    return DeclineTunnel()


def _thrifty(payments: list[Payment]) -> list[Payment]:
    """For each colour, the payment with the fewest locomotives."""
    return list({payment.color: payment for payment in reversed(payments)}.values())[::-1]


def _without(view: View, payment: Payment) -> list[float]:
    hand: list[float] = list(view.hand)
    for card in payment:
        hand[card] -= 1
    return hand
