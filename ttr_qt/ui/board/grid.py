"""Finds what lies in a part of the board, at a cost that does not grow with the board."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF

T = TypeVar("T")
CELL = 2.0


class Grid(Generic[T]):
    def __init__(self, things: Iterable[tuple[QRectF, T]]) -> None:
        self._things = list(things)
        self._cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, (bounds, _) in enumerate(self._things):
            for cell in cells(bounds, CELL):
                self._cells[cell].append(index)

    def within(self, area: QRectF) -> list[T]:
        """The things whose bounds touch `area`, in the order that they were given."""
        near = {index for cell in cells(area, CELL) for index in self._cells.get(cell, ())}
        things = (self._things[index] for index in sorted(near))
        return [thing for bounds, thing in things if bounds.intersects(area)]


def cells(area: QRectF, side: float) -> Iterator[tuple[int, int]]:
    """The column and row of every square of this side that `area` overlaps."""
    for row in range(math.floor(area.top() / side), math.ceil(area.bottom() / side)):
        for column in range(math.floor(area.left() / side), math.ceil(area.right() / side)):
            yield column, row


def bounds_of(points: Sequence[tuple[float, float]]) -> QRectF:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return QRectF(left := min(xs), top := min(ys), max(xs) - left, max(ys) - top)


def square_at(x: float, y: float, reach: float) -> QRectF:
    return QRectF(x - reach, y - reach, 2 * reach, 2 * reach)
