"""Which of the ways to pay best spares the cards that a plan needs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ttr_qt.engine.cards import LOCOMOTIVE, Card, Cards, Payment
from ttr_qt.engine.journeys import finished_tickets, supposing
from ttr_qt.engine.legal import route_payments, route_refusal, station_payments, surcharge_payments
from ttr_qt.engine.moves import BuildStation, ClaimRoute, PayTunnel
from ttr_qt.engine.needs import Needs, colors_lacking, needs_of
from ttr_qt.engine.odds import cards_in_reserve
from ttr_qt.engine.plan import Plan, tracks_of
from ttr_qt.engine.view import View

Purchase = ClaimRoute | BuildStation | PayTunnel
"""A move that is paid for in cards."""
_Way = TypeVar("_Way", bound=Purchase)


def ways_to_claim(view: View, plan: Plan | None, route: int, card: Card | None = None) -> list[ClaimRoute]:
    """The best first, or the best that uses `card`. Any like track beside it will do.

    No payment comes twice: one that suits several tracks is for `route`.
    """
    routes = view.board.routes
    ways: dict[Payment, ClaimRoute] = {}
    for track in tracks_of(view.board, [route]):
        alike = (routes[track].length, routes[track].tunnel) == (routes[route].length, routes[route].tunnel)
        if alike and not route_refusal(view, track):
            for payment in route_payments(view, track):
                ways.setdefault(payment, ClaimRoute(track, payment))
    ranked = _best_first(view, plan, ways.values())
    return sorted(ranked, key=lambda way: card not in tuple(way.payment))


def ways_to_build(view: View, plan: Plan | None, city: int) -> list[BuildStation]:
    return _best_first(view, plan, (BuildStation(city, payment) for payment in station_payments(view)))


def ways_through_tunnel(view: View, plan: Plan | None) -> list[PayTunnel]:
    return _best_first(view, plan, map(PayTunnel, surcharge_payments(view)))


def cost_to_plan(view: View, plan: Plan, way: Purchase) -> int:
    """How many of the cards spent would have to be drawn again for the rest of the plan."""
    # The cards for a tunnel that is being dug have already left the hand.
    routes = _rest(view, plan, way) if isinstance(way, PayTunnel) else plan.routes
    in_all = _needs_after(view, plan, way).cards - needs_of(view, routes, view.hand).cards
    by_color = _colors_lacking_after(view, plan, way) - sum(colors_lacking(view, routes, view.hand))
    return min(way.payment.size, max(0, in_all, by_color))


def cards_missed(view: View, plan: Plan, way: Purchase) -> int:
    """As `cost_to_plan`, but a ticket that this move finishes by another way needs its routes no more."""
    if isinstance(way, BuildStation):
        after = supposing(view, stations=(*view.me.stations, way.city))
    elif isinstance(way, ClaimRoute):
        after = supposing(view, routes=(*view.me.routes, way.route))
    else:
        after = supposing(view, routes=(*view.me.routes, *([view.tunnel.route] if view.tunnel else ())))
    done = set(finished_tickets(after))
    served = {route: plan.tickets_on(route) for route in _rest(view, plan, way)}
    idle = [route for route, tickets in served.items() if tickets and done.issuperset(tickets)]
    return cost_to_plan(view, replace(plan, routes=tuple(x for x in plan.routes if x not in idle)), way)


def _best_first(view: View, plan: Plan | None, thriftiest_first: Iterable[_Way]) -> list[_Way]:
    if plan is None:
        return list(thriftiest_first)

    def cost(way: Purchase) -> tuple[int, ...]:
        needs, payment = _needs_after(view, plan, way), way.payment
        digging = isinstance(way, ClaimRoute) and view.board.routes[way.route].tunnel
        return (
            needs.cards,
            needs.short[LOCOMOTIVE],
            payment.locomotives,
            _colors_lacking_after(view, plan, way),
            sum(needs.short) + sum(needs.sets),
            -cards_in_reserve(view, payment) if digging else 0,
        )

    return sorted(thriftiest_first, key=cost)


def _needs_after(view: View, plan: Plan, way: Purchase) -> Needs:
    return needs_of(view, _rest(view, plan, way), _hand_after(view, way))


def _colors_lacking_after(view: View, plan: Plan, way: Purchase) -> int:
    return sum(colors_lacking(view, _rest(view, plan, way), _hand_after(view, way)))


def _hand_after(view: View, way: Purchase) -> Cards:
    hand = list(view.hand)
    way.payment.add_to(hand, -1)
    return tuple(hand)


def _rest(view: View, plan: Plan, way: Purchase) -> Sequence[int]:
    if isinstance(way, ClaimRoute):
        return plan.without(way.route)
    return plan.without(view.tunnel.route) if view.tunnel else plan.routes
