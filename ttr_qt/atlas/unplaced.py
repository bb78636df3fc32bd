"""Places for cities that have none, from the lengths of their routes alone. Points are complex numbers."""

import cmath
import math
from collections.abc import Mapping, Sequence

from ttr_qt.atlas.distances import distances_from
from ttr_qt.engine import Board

_LANDMARKS = 24
_ROUNDS = 30
_DETOUR = 0.85
"""The straight line between two cities, as a share of the way by rail through others."""
_APART = 3.0
"""How far a city that no route reaches keeps from the rest."""


def place_by_routes(board: Board, lengths: Sequence[float], known: Mapping[int, complex]) -> list[complex]:
    """Every city's place. Each that is not `known` lies about as far from the others as it is by rail."""
    ways = _ways_from_landmarks(board, lengths)
    wanted = {city: _wanted(board, lengths, ways, city) for city in range(len(board.cities))}
    places = _settled(_first_guess(list(ways.values())), wanted)
    if not known:
        return places
    places = min(
        (_moved_onto(guess, known) for guess in (places, [place.conjugate() for place in places])),
        key=lambda moved: sum(abs(moved[city] - place) for city, place in known.items()),
    )
    places = [known.get(city, place) for city, place in enumerate(places)]
    return _settled(places, {city: each for city, each in wanted.items() if city not in known})


def _ways_from_landmarks(board: Board, lengths: Sequence[float]) -> dict[int, list[float]]:
    """Each landmark is the city that lies farthest from those before it."""
    ways: dict[int, list[float]] = {}
    nearest = _ways(board, lengths, 0)
    for _ in range(min(_LANDMARKS, len(nearest))):
        landmark = nearest.index(max(nearest))
        ways[landmark] = _ways(board, lengths, landmark)
        nearest = list(map(min, nearest, ways[landmark])) if len(ways) > 1 else ways[landmark]
    return ways


def _ways(board: Board, lengths: Sequence[float], start: int) -> list[float]:
    found = distances_from(board, start, lengths)
    beyond = max(max(found.values()), math.sqrt(len(board.cities))) + _APART
    return [found.get(city, beyond) for city in range(len(board.cities))]


def _wanted(
    board: Board, lengths: Sequence[float], ways: Mapping[int, Sequence[float]], city: int
) -> dict[int, float]:
    """How far this city would lie from the landmarks and from its neighbours."""
    far = {landmark: way[city] * _DETOUR for landmark, way in ways.items() if landmark != city}
    return far | {board.routes[route].far_end(city): lengths[route] for route in board.routes_at[city]}


def _first_guess(ways: Sequence[Sequence[float]]) -> list[complex]:
    """Across, between the first two landmarks; down, between the two that differ most from those."""
    across = [(one - other) / 2 for one, other in zip(ways[0], ways[min(1, len(ways) - 1)], strict=True)]
    spread = sum(x * x for x in across) or 1

    def unexplained(one: Sequence[float], other: Sequence[float]) -> list[float]:
        down = [(a - b) / 2 for a, b in zip(one, other, strict=True)]
        mean = sum(down) / len(down)
        slope = sum(x * (y - mean) for x, y in zip(across, down, strict=True)) / spread
        return [y - mean - slope * x for x, y in zip(across, down, strict=True)]

    downs = (unexplained(one, other) for one in ways[:6] for other in ways[:6])
    down = max(downs, key=lambda ys: sum(y * y for y in ys))
    # No two may start on one spot, or they could not tell which way to part.
    return [complex(x, y) + cmath.rect(0.1, i) for i, (x, y) in enumerate(zip(across, down, strict=True))]


def _settled(places: list[complex], wanted: Mapping[int, Mapping[int, float]]) -> list[complex]:
    """Stress majorization: each city in turn goes where the others, the near ones most, would have it."""
    for _ in range(_ROUNDS):
        for city, distances in wanted.items():
            total, weights = 0j, 0.0
            for other, distance in distances.items():
                away = places[city] - places[other] or 1
                total += (places[other] + away * distance / abs(away)) / distance**2
                weights += 1 / distance**2
            if weights:
                places[city] = total / weights
    return places


def _moved_onto(places: Sequence[complex], known: Mapping[int, complex]) -> list[complex]:
    """Turned and shifted to agree with the known places as well as it can."""
    ours, theirs = sum(places[city] for city in known) / len(known), sum(known.values()) / len(known)
    turn = sum((place - theirs) * (places[city] - ours).conjugate() for city, place in known.items()) or 1
    return [theirs + (place - ours) * turn / abs(turn) for place in places]
