"""The `random` level."""

from collections.abc import Sequence
from itertools import islice

from ttr_qt.bots.bot import Bot
from ttr_qt.engine import (
    BuildStation,
    ClaimRoute,
    DrawTickets,
    Event,
    Move,
    Phase,
    View,
    card_draws,
    legal_moves,
    route_payments,
    station_cities,
    station_payments,
)
from ttr_qt.engine.board import members
from ttr_qt.engine.legal import affordable_set


class RandomBot(Bot):
    """Can make any legal move. It picks the action first and the payment after, so it lists few of them."""

    def choose(self, view: View, history: Sequence[Event]) -> Move:
        rng = self.rng
        if view.phase is Phase.TURN:
            draws, routes = card_draws(view), affordable_set(view)
            claims = routes.bit_count()
            pick = int(rng.random() * (len(draws) + claims + 2))
            if pick < claims:
                route = next(islice(members(routes), pick, None))
                return ClaimRoute(route, rng.choice(route_payments(view, route)))
            pick -= claims
            if pick == 0 and view.ticket_pile:
                return DrawTickets()
            if pick == 1 and (payments := station_payments(view)) and (cities := station_cities(view)):
                return BuildStation(rng.choice(cities), rng.choice(payments))
            if draws:
                return rng.choice(draws)
        return rng.choice(legal_moves(view))
