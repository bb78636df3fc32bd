"""Card counting, from what one seat can know."""

from collections.abc import Iterable, Sequence
from math import comb

from ttr_qt.engine import events as ev
from ttr_qt.engine.cards import CARDS, FULL_DECK, LOCOMOTIVE, NO_CARDS, Card, Cards, Payment
from ttr_qt.engine.rules import TUNNEL_FLIPS
from ttr_qt.engine.view import View

_ROUNDING_ERROR = 1e-9


def shown_hands(players: int, history: Iterable[ev.Event]) -> list[Cards]:
    """For each seat, the cards that everyone knows it to hold."""
    hands = [list(NO_CARDS) for _ in range(players)]
    tunnels = set()

    def spend(seat: int, cards: Iterable[Card]) -> None:
        for card in cards:
            hands[seat][card] = max(0, hands[seat][card] - 1)

    for event in history:
        match event:
            case ev.CardTaken(seat, _, card):
                hands[seat][card] += 1
            case ev.TunnelEntered(seat, route, laid):
                tunnels.add(route)
                spend(seat, laid)
            case ev.TunnelDeclined(seat, _, laid):
                for card in laid:
                    hands[seat][card] += 1
            case ev.RouteClaimed(seat, route, payment, _, surcharge):
                spend(seat, (surcharge or ()) if route in tunnels else payment)
            case ev.StationBuilt(seat, _, payment):
                spend(seat, payment)
    return [tuple(hand) for hand in hands]


def unseen_cards(view: View, history: Sequence[ev.Event]) -> Cards:
    """The cards that may be in the deck, for all that this seat knows."""
    unseen = [
        total - held - spent for total, held, spent in zip(FULL_DECK, view.hand, view.discards, strict=True)
    ]
    in_tunnel = (*view.tunnel.laid, *view.tunnel.flipped) if view.tunnel else ()
    for card in (*view.display, *in_tunnel):
        if card is not None:
            unseen[card] -= 1
    for seat, hand in enumerate(shown_hands(len(view.players), history)):
        if seat != view.seat:
            unseen = [count - shown for count, shown in zip(unseen, hand, strict=True)]
    return tuple(max(0, min(pair)) for pair in zip(unseen, _left_since_reshuffle(history), strict=True))


def _left_since_reshuffle(history: Iterable[ev.Event]) -> list[int]:
    """The cards that the deck last began with, less those that this seat has seen come out of it."""
    left, size = list(FULL_DECK), sum(FULL_DECK)
    # Flips are told after the reshuffle that interrupted them, though the first came from the old deck.
    from_old_deck = 0
    for event in history:
        drawn: Sequence[Card | None] = ()
        if isinstance(event, (ev.CardLaid, ev.CardDrawn, ev.CardDealt)):
            drawn = (event.card,)
        elif isinstance(event, ev.TunnelFlipped):
            drawn, from_old_deck = event.cards[from_old_deck:], 0
        elif isinstance(event, ev.Reshuffled):
            left, size, from_old_deck = list(event.cards), sum(event.cards), size
        size -= len(drawn)
        for card in drawn:
            if card is not None:
                left[card] -= 1
    return left


def tunnel_chance(view: View, unseen: Cards, laid: Payment) -> float:
    """The chance that the rest of the hand covers the surcharge."""
    return sum(flip_odds(unseen, view.deck, view.discards, laid)[: cards_in_reserve(view, laid) + 1])


def cards_in_reserve(view: View, laid: Payment) -> int:
    """Those that could pay a surcharge, once these are laid."""
    return view.hand[LOCOMOTIVE] + (0 if laid.color is None else view.hand[laid.color]) - laid.size


def percent(chance: float) -> int:
    """Only what is certain is 100, and only what is impossible is 0."""
    if min(chance, 1 - chance) < _ROUNDING_ERROR:
        return round(100 * chance)
    return min(99, max(1, round(100 * chance)))


def flip_odds(pool: Cards, deck: int, discards: Cards, laid: Payment) -> tuple[float, ...]:
    """The chances of 0, 1, 2 and 3 more cards, for `deck` cards taken from `pool` and then the discards."""
    matching = [card for card in CARDS if card in (LOCOMOTIVE, laid.color)]
    from_deck = min(TUNNEL_FLIPS, deck, sum(pool))
    from_discards = min(TUNNEL_FLIPS - from_deck, sum(discards))
    odds = [0.0] * (TUNNEL_FLIPS + 1)
    for first, chance in enumerate(_hits(pool, matching, from_deck)):
        for second, further in enumerate(_hits(discards, matching, from_discards)):
            odds[first + second] += chance * further
    return tuple(odds)


def _hits(pool: Cards, matching: list[Card], draws: int) -> list[float]:
    good, size = sum(pool[card] for card in matching), sum(pool)
    return [
        comb(good, hits) * comb(size - good, draws - hits) / comb(size, draws) for hits in range(draws + 1)
    ]
