"""Which train card to draw."""

from collections.abc import Sequence
from math import exp, log

from ttr_qt.bots.plans import Appraiser, GamePlan
from ttr_qt.engine import CARDS, LOCOMOTIVE, DrawBlind, DrawFaceUp, Move, Phase, View, card_draws

_PLANS = 3
_OPENNESS = 1.5
"""Plans within about this many points of the best may yet become the best, so their needs count too."""


def best_draw(view: View, appraiser: Appraiser, plans: Sequence[GamePlan]) -> Move:
    """There must be a card to draw."""
    plans, style = plans[:_PLANS], appraiser.style

    def prospect(hand: Sequence[int]) -> float:
        values = [plan.worth - appraiser.cost(plan.work, hand) for plan in plans]
        best = max(values)
        return best + _OPENNESS * log(sum(exp((value - best) / _OPENNESS) for value in values))

    now = prospect(view.hand)
    gain = [prospect([held + (each == card) for each, held in enumerate(view.hand)]) - now for card in CARDS]
    gain[LOCOMOTIVE] = max(gain)
    deck = appraiser.unseen if view.deck else view.discards
    blind = (
        sum(count * worth for count, worth in zip(deck, gain, strict=True)) / max(1, sum(deck)) + style.blind
    )
    options: list[tuple[float, DrawBlind | DrawFaceUp]] = []
    wild = None
    for move in card_draws(view):
        if isinstance(move, DrawBlind):
            options.append((blind, move))
        elif isinstance(move, DrawFaceUp) and (card := view.display[move.slot]) is not None:
            if card is LOCOMOTIVE:
                wild = move
            else:
                options.append((gain[card], move))
    options.sort(key=lambda option: -option[0])
    if wild and view.phase is Phase.TURN:
        two = options[0][0] + max([blind, *(worth for worth, _ in options[1:2])]) if options else -1.0
        if not options or gain[LOCOMOTIVE] > two:
            return wild
    return options[0][1]
