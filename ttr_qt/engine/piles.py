"""The cards and tickets that nobody holds. A pile is an unordered pool: no deck order exists anywhere."""

from collections import deque
from collections.abc import Callable, Iterable

from ttr_qt.engine.cards import CARDS, FULL_DECK, LOCOMOTIVE, NO_CARDS, Card
from ttr_qt.engine.events import CardLaid, DisplayCleared, Event, Reshuffled
from ttr_qt.engine.rules import DISPLAY_SIZE, MOST_REDEALS, TOO_MANY_LOCOMOTIVES

Chance = Callable[[int], int]
"""Given n, a uniform whole number from 0 to n - 1."""


class TrainCards:
    """The deck and the discards, counted by card, and the face-up display."""

    def __init__(self) -> None:
        self.deck = list(FULL_DECK)
        self.discards = list(NO_CARDS)
        self.display: list[Card | None] = [None] * DISPLAY_SIZE

    @property
    def can_draw(self) -> bool:
        return any(self.deck) or any(self.discards)

    @property
    def can_refill(self) -> bool:
        return None in self.display and self.can_draw

    def draw(self, chance: Chance, events: list[Event]) -> Card:
        deck = self.deck
        size = sum(deck)
        if not size:
            deck, size = self.discards, sum(self.discards)
            self.deck, self.discards = deck, self.deck
            events.append(Reshuffled(tuple(deck)))
        place = chance(size)
        for card in CARDS:
            place -= deck[card]
            if place < 0:
                deck[card] -= 1
                return card
        raise ValueError("chance gave a number outside its range")

    def discard(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.discards[card] += 1

    def refill(self, chance: Chance, events: list[Event]) -> None:
        self._lay(chance, events)
        redeals = MOST_REDEALS
        while self.display.count(LOCOMOTIVE) >= TOO_MANY_LOCOMOTIVES and redeals and self._redeal_can_help():
            redeals -= 1
            cleared = tuple(card for card in self.display if card is not None)
            self.discard(cleared)
            self.display = [None] * DISPLAY_SIZE
            events.append(DisplayCleared(cleared))
            self._lay(chance, events)

    def _lay(self, chance: Chance, events: list[Event]) -> None:
        display = self.display
        while None in display and self.can_draw:
            slot = display.index(None)
            display[slot] = card = self.draw(chance, events)
            events.append(CardLaid(slot, card))

    def _redeal_can_help(self) -> bool:
        face_up = sum(card not in (None, LOCOMOTIVE) for card in self.display)
        wagons = sum(self.deck[:LOCOMOTIVE]) + sum(self.discards[:LOCOMOTIVE]) + face_up
        return wagons > DISPLAY_SIZE - TOO_MANY_LOCOMOTIVES


class TicketPile:
    """A pool in index order, and under it the returned tickets in the order that they came back."""

    def __init__(self, tickets: Iterable[int]) -> None:
        self.pool = list(tickets)
        self.returned: deque[int] = deque()

    def __len__(self) -> int:
        return len(self.pool) + len(self.returned)

    def draw(self, count: int, chance: Chance) -> tuple[int, ...]:
        return tuple(
            self.pool.pop(chance(len(self.pool))) if self.pool else self.returned.popleft()
            for _ in range(min(count, len(self)))
        )
