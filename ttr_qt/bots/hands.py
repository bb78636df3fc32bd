"""What a rival holds, as far as the public history tells."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod

from ttr_qt.engine import COLORS, LOCOMOTIVE, Cards, Event, Route, View
from ttr_qt.engine.cards import FULL_DECK
from ttr_qt.engine.odds import shown_hands


class KnownHand:
    """The cards that it was `shown` to take and has not spent, and `hidden` more from those in `pool`."""

    def __init__(self, shown: Cards, hidden: int, pool: Cards) -> None:
        self.shown, self.hidden, self.pool = shown, min(hidden, sum(pool)), pool
        self._chances: dict[object, float] = {}

    def can_pay(self, route: Route) -> float:
        """The chance that it could pay for this route now."""
        price = route.color, route.length, route.locomotives
        if price not in self._chances:
            self._chances[price] = self._can_pay(route)
        return self._chances[price]

    def collected(self, route: Route) -> float:
        """The share of a coloured route's cards that it was seen to take."""
        return 0.0 if route.color is None else min(1.0, self.shown[route.color] / route.length)

    def _can_pay(self, route: Route) -> float:
        shown, pool, size = self.shown, self.pool, sum(self.pool)
        colors = COLORS if route.color is None else (route.color,)
        chance = 0.0
        for drawn, odds in enumerate(_spread(pool[LOCOMOTIVE], size, self.hidden)):
            wild = shown[LOCOMOTIVE] + drawn
            if wild >= route.length:
                chance += odds
            elif odds and wild >= route.locomotives:
                rest = size - pool[LOCOMOTIVE], self.hidden - drawn
                # Taking the colours as independent is near enough.
                short = prod([_fewer(route.length - wild - shown[c], pool[c], *rest) for c in colors])
                chance += odds * (1 - short)
        return chance


def rival_hands(view: View, history: Sequence[Event]) -> dict[int, KnownHand]:
    """By seat. This seat must not be in a tunnel, unless its laid cards are counted in its hand."""
    shown = dict(enumerate(shown_hands(len(view.players), history)))
    del shown[view.seat or 0]
    flipped = view.tunnel.flipped if view.tunnel else ()
    pool = tuple(
        max(0, total - sum(placed) - view.display.count(card) - flipped.count(card))
        for card, (total, *placed) in enumerate(
            zip(FULL_DECK, view.hand, view.discards, *shown.values(), strict=True)
        )
    )
    return {
        seat: KnownHand(cards, max(0, view.players[seat].cards - sum(cards)), pool)
        for seat, cards in shown.items()
    }


@lru_cache(maxsize=4096)
def _spread(good: int, size: int, drawn: int) -> tuple[float, ...]:
    """The chances of 0, 1, 2 and so on of the `good` cards, among `drawn` from `size`."""
    ways = comb(size, drawn)
    return tuple(comb(good, n) * comb(size - good, drawn - n) / ways for n in range(min(good, drawn) + 1))


@lru_cache(maxsize=4096)
def _fewer(count: int, good: int, size: int, drawn: int) -> float:
    return sum(_spread(good, size, drawn)[:count]) if count > 0 else 0.0
