"""Colouring a board's routes so that no card is worth more than another."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace
from random import Random

from msgspec import structs

from ttr_qt.engine import Board, Card
from ttr_qt.engine.cards import COLORS

GRAY_SHARE = 0.3
"""Of the car spaces, as on the Europe and USA boards."""
_LONGEST_COLORED = 6
_ROUNDS = 6
# What each blemish costs, where a colour that is n spaces off its share costs n².
_LIKE_ITS_TWIN = 1000.0
_LIKE_A_NEIGHBOUR = 9.0
_GRAY_BY_GRAY = 0.3
_GRAY_A_CAR_SQUARED = 0.05

_Color = Card | None


def balanced(board: Board, rng: Random, only: Container[int] | None = None) -> Board:
    """Ferries are gray, as are routes too long to collect one colour for. All else is coloured anew.

    If `only` some routes are to change, they make up for the others' colours.
    """
    painting, free = _Painting(board), []
    for index, route in enumerate(board.routes):
        if only is not None and index not in only:
            painting.lift(index)
            painting.paint(index, route.color)
        elif not route.locomotives and route.length <= _LONGEST_COLORED:
            free.append(index)
    rng.shuffle(free)
    # The short ones come last, to fill the gaps.
    free.sort(key=lambda index: -board.routes[index].length)
    for _ in range(_ROUNDS):
        for index in free:
            choices: list[_Color] = [*rng.sample(COLORS, len(COLORS)), None]
            painting.lift(index)
            painting.paint(index, min(choices, key=lambda color: painting.cost(index, color)))
        for index in free * 4:
            painting.try_swapping(index, rng.choice(free))
    colored = zip(board.routes, painting.colors, strict=True)
    return replace(board, routes=tuple(structs.replace(route, color=color) for route, color in colored))


class _Painting:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._share = round(sum(route.length for route in board.routes) * (1 - GRAY_SHARE) / len(COLORS))
        self._share = max(self._share, 1)
        self._spaces = Counter[_Color]()
        self._at = [Counter[_Color]() for _ in board.cities]
        self.colors: list[_Color] = [None] * len(board.routes)
        for index in range(len(board.routes)):
            self.paint(index, None)

    def paint(self, index: int, color: _Color) -> None:
        self.colors[index] = color
        self._count(index, 1)

    def lift(self, index: int) -> None:
        self._count(index, -1)

    def cost(self, index: int, color: _Color) -> float:
        """Of giving this colour to a route that has been lifted."""
        route = self._board.routes[index]
        twins = sum(self.colors[other] == color for other in self._board.parallels[index] if other != index)
        alike = self._at[route.a][color] + self._at[route.b][color]
        if color is None:
            return _LIKE_ITS_TWIN * twins + _GRAY_BY_GRAY * alike + _GRAY_A_CAR_SQUARED * route.length**2
        over = self._spaces[color] - self._share
        return _LIKE_ITS_TWIN * twins + _LIKE_A_NEIGHBOUR * alike + (over + route.length) ** 2 - over**2

    def try_swapping(self, a: int, b: int) -> None:
        first, second = self.colors[a], self.colors[b]
        if first != second and self._repaint(a, second) + self._repaint(b, first) > 0:
            self._repaint(a, first)
            self._repaint(b, second)

    def _repaint(self, index: int, color: _Color) -> float:
        """By how much that makes things worse."""
        self.lift(index)
        worse = self.cost(index, color) - self.cost(index, self.colors[index])
        self.paint(index, color)
        return worse

    def _count(self, index: int, times: int) -> None:
        route, color = self._board.routes[index], self.colors[index]
        self._spaces[color] += times * route.length
        self._at[route.a][color] += times
        self._at[route.b][color] += times
