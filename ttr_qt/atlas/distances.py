"""How far the cities of an empty board are from each other, by rail."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import TypeVar

from ttr_qt.atlas.limits import MAX_CITIES
from ttr_qt.engine import Board

_Length = TypeVar("_Length", int, float)


def distances_from(board: Board, start: int, lengths: Sequence[_Length]) -> dict[int, _Length]:
    """The shortest way to each city that routes join to this one, given a length for each route."""
    found: dict[int, _Length] = {}
    queue: list[tuple[_Length, int]] = [(0, start)]
    while queue:
        way, city = heappop(queue)
        if city not in found:
            found[city] = way
            for route in board.routes_at[city]:
                heappush(queue, (way + lengths[route], board.routes[route].far_end(city)))
    return found


@lru_cache(maxsize=MAX_CITIES)
def cars_from(board: Board, start: int) -> Mapping[int, int]:
    """The fewest cars to each city that routes join to this one."""
    return distances_from(board, start, [route.length for route in board.routes])
