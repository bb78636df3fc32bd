"""The `random` level."""

from collections.abc import Sequence

from ttr_qt.bots.bot import Bot
from ttr_qt.engine import (
    BuildStation,
    ClaimRoute,
    DrawBlind,
    DrawFaceUp,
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
from ttr_qt.engine.legal import affordable_set
from ttr_qt.engine.rules import DISPLAY_SIZE

# This bot is the measure of the engine's speed, so what it needs at every move is looked up once.
_TURN, _SECOND_CARD = Phase.TURN, Phase.SECOND_CARD
_DRAWS: tuple[Move, ...] = (*map(DrawFaceUp, range(DISPLAY_SIZE)), DrawBlind())


class RandomBot(Bot):
    """Can make any legal move. It picks the action first and the payment after, so it lists few of them."""

    def choose(self, view: View, history: Sequence[Event]) -> Move:
        rng, phase = self.rng, view.phase
        if phase is _SECOND_CARD:
            draws = card_draws(view)
            return draws[int(rng.random() * len(draws))]
        if phase is _TURN:
            routes = affordable_set(view)
            claims = routes.bit_count()
            pick = int(rng.random() * (claims + len(_DRAWS) + 2)) - claims
            if pick < 0:
                for _ in range(pick + claims):
                    routes &= routes - 1
                route = (routes & -routes).bit_length() - 1
                ways = route_payments(view, route)
                return ClaimRoute(route, ways[int(rng.random() * len(ways))])
            if pick < DISPLAY_SIZE and view.display[pick] is not None:
                return _DRAWS[pick]
            if pick == DISPLAY_SIZE and view.deck:
                return _DRAWS[pick]
            if pick == len(_DRAWS) and view.ticket_pile:
                return DrawTickets()
            if pick > len(_DRAWS) and (ways := station_payments(view)) and (cities := station_cities(view)):
                return BuildStation(rng.choice(cities), rng.choice(ways))
            if draws := card_draws(view):
                return rng.choice(draws)
        return rng.choice(legal_moves(view))
