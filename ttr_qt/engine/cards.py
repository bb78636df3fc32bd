"""Train cards, and the sets of them that pay for things."""

from collections.abc import Iterator
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import force_setattr

from ttr_qt.phrases import Phrase, inflecting


class Card(IntEnum):
    """A train card. The order is the canonical one that fair draws count through."""

    PINK = 0
    WHITE = 1
    BLUE = 2
    YELLOW = 3
    ORANGE = 4
    BLACK = 5
    RED = 6
    GREEN = 7
    LOCOMOTIVE = 8

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def phrase(self) -> Phrase:
        return inflecting(_NAMES[self])


_NAMES = (
    Phrase("pink"),
    Phrase("white"),
    Phrase("blue"),
    Phrase("yellow"),
    Phrase("orange"),
    Phrase("black"),
    Phrase("red"),
    Phrase("green"),
    Phrase("locomotive"),
)

CARDS = tuple(Card)
COLORS = CARDS[:-1]
LOCOMOTIVE = Card.LOCOMOTIVE

Cards = tuple[int, ...]
"""How many of each card, indexed by `Card`."""

FULL_DECK: Cards = (12,) * len(COLORS) + (14,)
NO_CARDS: Cards = (0,) * len(CARDS)


class MalformedMove(ValueError):
    """Not a move in any position, as opposed to an `IllegalMove`."""


class Payment(Struct, frozen=True, gc=False):
    """`cards` of one `color`, plus `locomotives`. With locomotives alone, `color` is None."""

    color: Card | None
    cards: int
    locomotives: int = 0

    def __post_init__(self) -> None:
        if type(self.cards) is not int or type(self.locomotives) is not int:
            raise MalformedMove(f"a payment counts its cards in ints: {self!r}")
        if self.color is not None and type(self.color) is not Card:
            if type(self.color) is not int or self.color not in CARDS:
                raise MalformedMove(f"{self.color!r} is not a Card")
            force_setattr(self, "color", Card(self.color))
        if self.cards < 0 or self.locomotives < 0:
            raise MalformedMove(Phrase("a payment cannot hold a negative number of cards"))
        if self.color is LOCOMOTIVE or (self.color is None) != (self.cards == 0):
            raise MalformedMove(Phrase("a payment names a colour exactly when it holds cards of that colour"))

    @property
    def size(self) -> int:
        return self.cards + self.locomotives

    def add_to(self, pile: list[int], times: int = 1) -> None:
        """Count these cards into a pile that is indexed by `Card`, or with -1 out of it."""
        pile[LOCOMOTIVE] += self.locomotives * times
        if self.color is not None:
            pile[self.color] += self.cards * times

    def __iter__(self) -> Iterator[Card]:
        if self.color is not None:
            yield from [self.color] * self.cards
        yield from [LOCOMOTIVE] * self.locomotives

    def __str__(self) -> str:
        return f"{'none' if self.color is None else self.color!s} {self.cards} {self.locomotives}"
