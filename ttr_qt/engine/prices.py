"""What a route, a station or a tunnel costs in cards, and the ways in which a hand can pay."""

from msgspec import Struct

from ttr_qt.engine.cards import COLORS, LOCOMOTIVE, Card, Cards, Payment
from ttr_qt.engine.refusals import Reason, Refusal
from ttr_qt.engine.view import Tunnel, View


class Price(Struct, frozen=True, gc=False):
    """`size` cards of one of `colors`, of which at least `locomotives` are locomotives."""

    size: int
    colors: tuple[Card, ...] = COLORS
    locomotives: int = 0

    def payments(self, hand: Cards) -> list[Payment]:
        """Thriftiest first: the fewest locomotives, then the colour that leaves the least behind."""
        size, wild = self.size, hand[LOCOMOTIVE]
        colors = sorted(self.colors, key=hand.__getitem__) if len(self.colors) > 1 else self.colors
        ways = []
        for used in range(self.locomotives, wild + 1 if wild < size else size):
            for color in colors:
                if hand[color] >= size - used:
                    ways.append(Payment(color, size - used, used))
        return [*ways, Payment(None, 0, size)] if wild >= size else ways

    def shortfall(self, hand: Cards) -> Refusal | None:
        wild = hand[LOCOMOTIVE]
        if wild < self.locomotives:
            return Refusal(Reason.FERRY_SHORT, self.locomotives, wild)
        have = wild + max(map(hand.__getitem__, self.colors))
        if have >= self.size:
            return None
        if len(self.colors) == 1:
            return Refusal(Reason.COLOR_SHORT, self.size, have, self.colors[0])
        return Refusal(Reason.ANY_COLOR_SHORT, self.size, have)

    def objection(self, payment: Payment, hand: Cards) -> Refusal | None:
        color, wild = payment.color, hand[LOCOMOTIVE]
        if wild < self.locomotives:
            return Refusal(Reason.FERRY_SHORT, self.locomotives, wild)
        if payment.size != self.size:
            return Refusal(Reason.WRONG_COUNT, self.size, payment.size)
        if color is not None and color not in self.colors:
            if not self.colors:
                return Refusal(Reason.ONLY_LOCOMOTIVES)
            return Refusal(Reason.WRONG_COLOR, color=self.colors[0])
        if payment.locomotives < self.locomotives:
            return Refusal(Reason.FERRY_UNPAID, self.locomotives, payment.locomotives)
        if color is not None and hand[color] < payment.cards:
            return Refusal(Reason.CARDS_NOT_HELD, payment.cards, hand[color], color)
        if wild < payment.locomotives:
            return Refusal(Reason.CARDS_NOT_HELD, payment.locomotives, wild, LOCOMOTIVE)
        return None


def route_price(view: View, route: int) -> Price:
    track = view.board.routes[route]
    return Price(track.length, COLORS if track.color is None else (track.color,), track.locomotives)


def station_price(view: View) -> Price:
    return Price(len(view.me.stations) + 1)


def surcharge_price(tunnel: Tunnel) -> Price:
    return Price(tunnel.due, () if tunnel.laid.color is None else (tunnel.laid.color,))
