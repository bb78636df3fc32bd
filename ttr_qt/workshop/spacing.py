"""Scaling true places, as complex numbers, so that neighbours are a playable few cars apart."""

import cmath
import math
from collections.abc import Sequence
from itertools import combinations
from statistics import median_low

LEAST_GAP = 1.9
"""Room for one car between two cities."""
USUAL_GAP = 3.3
"""To a nearest neighbour. The other routes at a city are longer."""
WIDEST_GAP = 8.5
"""Room for eight cars. What lies farther off is drawn in."""
_MOST_PUSHES = 30


def spaced_out(points: Sequence[complex]) -> list[complex]:
    """To one scale, but that outliers are drawn in and towns that crowd each other are pushed apart."""
    links = _shortest_links(points)
    if not links:
        return list(points)
    scale = USUAL_GAP / max(median_low(abs(points[a] - points[b]) for a, b in links), 1e-6)
    placed = [0j] * len(points)
    for known, new in links:
        placed[new] = placed[known] + _shortened((points[new] - points[known]) * scale)
    for _ in range(_MOST_PUSHES):
        if not _push_apart(placed):
            break
    return placed


def drawn_in(point: complex, others: Sequence[complex]) -> complex:
    nearest = min(others, key=lambda other: abs(other - point))
    return nearest + _shortened(point - nearest)


def gaps(points: Sequence[complex]) -> list[float]:
    """The distances between neighbours."""
    return [abs(points[a] - points[b]) for a, b in _shortest_links(points)]


def _shortened(way: complex) -> complex:
    if abs(way) <= WIDEST_GAP:
        return way
    return cmath.rect(WIDEST_GAP + math.log(abs(way) - WIDEST_GAP + 1) / 2, cmath.phase(way))


def _shortest_links(points: Sequence[complex]) -> list[tuple[int, int]]:
    """The least spanning tree, each link from a point that is joined already to a new one."""
    nearest = {index: (abs(point - points[0]), 0) for index, point in enumerate(points) if index}
    links = []
    while nearest:
        new = min(nearest, key=nearest.__getitem__)
        links.append((nearest.pop(new)[1], new))
        for index, best in nearest.items():
            nearest[index] = min(best, (abs(points[index] - points[new]), new))
    return links


def _push_apart(points: list[complex]) -> bool:
    """Whether any had to be."""
    pushed = False
    for a, b in combinations(range(len(points)), 2):
        way = points[b] - points[a]
        if abs(way) < LEAST_GAP - 0.01:
            push = cmath.rect((LEAST_GAP - abs(way)) / 2, cmath.phase(way))
            points[a], points[b], pushed = points[a] - push, points[b] + push, True
    return pushed
