"""How each player's blind draws and tunnels went, beside what chance predicts."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from ttr_qt.engine import LOCOMOTIVE, events
from ttr_qt.engine.odds import flip_odds
from ttr_qt.record.audit import read_map, referee_for, rulings
from ttr_qt.record.record import Record


@dataclass(frozen=True)
class Luck:
    """Expectations use the deck as it really was at each draw. A deviation is one standard deviation."""

    blind_draws: int
    locomotives: int
    expected_locomotives: float
    locomotive_deviation: float
    tunnels: int
    surcharge: int
    expected_surcharge: float
    surcharge_deviation: float


class _Trials:
    def __init__(self) -> None:
        self.count, self.total, self.mean, self.variance = 0, 0, 0.0, 0.0

    def add(self, outcome: int, odds: tuple[float, ...]) -> None:
        mean = sum(value * chance for value, chance in enumerate(odds))
        self.count += 1
        self.total += outcome
        self.mean += mean
        self.variance += sum((value - mean) ** 2 * chance for value, chance in enumerate(odds))

    def summary(self) -> tuple[int, int, float, float]:
        return self.count, self.total, self.mean, sqrt(self.variance)


def luck(record: Record, progress: Callable[[float], None] = lambda _: None) -> tuple[Luck, ...]:
    """For each seat of a finished game that passes its audit. `progress` goes from 0 to 1."""
    referee = referee_for(record, read_map(record))
    game = referee.game
    draws, tunnels = [_Trials() for _ in game.players], [_Trials() for _ in game.players]
    deck, discards, tunnel = tuple(game.cards.deck), tuple(game.cards.discards), game.tunnel
    for done, ruling in enumerate(rulings(referee, record)):
        progress(done / len(record.entries))
        for event in ruling.events:
            if isinstance(event, events.CardDrawn):
                pool = deck if any(deck) else discards
                chance = pool[LOCOMOTIVE] / sum(pool)
                draws[event.seat].add(event.card is LOCOMOTIVE, (1 - chance, chance))
            elif isinstance(event, events.TunnelFlipped) and tunnel:
                tunnels[event.seat].add(event.due, flip_odds(deck, sum(deck), discards, tunnel.laid))
        deck, discards, tunnel = tuple(game.cards.deck), tuple(game.cards.discards), game.tunnel
    return tuple(Luck(*blind.summary(), *dug.summary()) for blind, dug in zip(draws, tunnels, strict=True))
