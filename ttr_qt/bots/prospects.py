"""What a draw of tickets is likely to bring."""

from collections.abc import Sequence
from math import comb, inf

from ttr_qt.bots.chart import Forest, Reach
from ttr_qt.bots.plans import Appraiser, GamePlan
from ttr_qt.engine import Event, View, events

_TOIL_SHARE = 0.8
"""The share of a new route's toil that is lost, given that it takes the place of another."""
_MID_GAME = 0.35, 0.75
"""The shares of its cars that the quickest player then has left."""


def unseen_tickets(view: View, history: Sequence[Event]) -> list[int]:
    seen = {t for event in history if type(event) is events.TicketsDrawn for t in event.tickets}
    return [t for t in view.rules.regular_tickets(view.board) if t not in seen and t not in view.tickets]


def coming_tickets(view: View, history: Sequence[Event]) -> list[int]:
    """Those that a draw may bring, each as often as it is likely. In time, refused ones come round again."""
    unseen, refused = unseen_tickets(view, history), _refused(view, history)
    pile = [None] * (view.ticket_pile - len(refused)) + refused[max(0, len(refused) - view.ticket_pile) :]
    top = pile[: view.board.terms.draw_tickets]
    known = [ticket for ticket in top if ticket is not None]
    if not known or len(known) == len(top):
        return known or unseen
    return known * len(unseen) + unseen * top.count(None)


def _refused(view: View, history: Sequence[Event]) -> list[int | None]:
    """The tickets put under the pile, in order, with None for each of a rival's."""
    refused: list[int | None] = []
    offers: dict[int, events.TicketsDrawn] = {}
    returning = view.board.terms.opening_refused_return
    for event in history:
        if type(event) is events.TurnStarted:
            returning = True
        elif type(event) is events.TicketsDrawn:
            offers[event.seat] = event
        elif type(event) is events.TicketsKept and returning and (offer := offers.get(event.seat)):
            left = [t for t in offer.tickets if t not in event.tickets]
            # Long tickets never come back.
            back = [t for t in left if view.board.tickets[t].kind != "long"]
            refused += back if left else [None] * (offer.count - event.count)
    return refused


def expected_gain(view: View, gains: list[float]) -> float:
    """From one draw, given what each ticket that might come would gain or lose."""
    drawn = min(view.board.terms.draw_tickets, view.ticket_pile, len(gains))
    if not drawn:
        return -inf
    keep, ranked = view.board.terms.draw_keep, sorted(gains)

    def forcing(worse: int) -> int:
        """The draws in which a ticket is among the best, which must be kept."""
        better = len(gains) - 1 - worse
        return sum(comb(better, n) * comb(worse, drawn - 1 - n) for n in range(min(keep, drawn)))

    # Every good ticket is kept. When too few are good, the least bad must be.
    good = drawn * sum(gain for gain in gains if gain > 0) / len(gains)
    forced = sum(gain * forcing(worse) for worse, gain in enumerate(ranked) if gain < 0)
    return good + forced / comb(len(gains), drawn)


def ticket_prospects(appraiser: Appraiser, plan: GamePlan, history: Sequence[Event]) -> float:
    """The points that a draw is expected to add to this plan, and what the style likes it for besides."""
    chart, view, style = appraiser.chart, appraiser.view, appraiser.style
    if style.restless and _is_mid_game(view) and not _has_drawn(view, history):
        return inf
    core = plan.work.core
    spare_turns = appraiser.horizon - 2 * appraiser.doubt - 1
    spare_turns -= core.actions + core.draws(view.hand, appraiser.scarcity)
    backlog = chart.cars(plan.routes.intersection(plan.serves))
    # Tickets drawn for a network that is mostly a plan all fail together, when a rival cuts it.
    behind = backlog > style.backlog or (style.backlog < inf and not view.me.routes)
    if spare_turns < 0 or behind:
        return -inf
    spare_cars = min(view.me.cars - backlog, 1.2 * spare_turns)
    network = [*view.me.routes, *plan.routes, *(loan.route for loan in plan.loans)]
    cities = max(Forest(chart.links(network)).parts(), key=len, default=set())
    costs = [toil if view.open_routes >> route & 1 else inf for route, toil in enumerate(chart.toil)]
    reach = Reach(chart, cities, costs)
    coming, gains = coming_tickets(view, history), {}
    bonus = appraiser.globetrotter.of_another(len(plan.joined))
    for index in set(coming):
        ticket = view.board.tickets[index]
        way = {*reach.path(ticket.a), *reach.path(ticket.b)}
        gain = -float(ticket.points)
        if reach.cost[ticket.a] + reach.cost[ticket.b] < inf and chart.cars(way) <= spare_cars:
            toil = _TOIL_SHARE * sum(costs[route] for route in way)
            gain = max(gain, ticket.points + bonus - toil - style.ticket_margin * (1 if way else 0.3))
        gains[index] = gain
    return expected_gain(view, [gains[index] for index in coming]) + style.wanderlust * spare_cars


def _is_mid_game(view: View) -> bool:
    left = min(player.cars for player in view.players) / view.rules.cars_on(view.board)
    return bool(view.me.routes) and _MID_GAME[0] < left < _MID_GAME[1]


def _has_drawn(view: View, history: Sequence[Event]) -> bool:
    """Tickets, since those that it was dealt."""
    return sum(type(event) is events.TicketsDrawn and event.seat == view.seat for event in history) > 1
