"""Ratings, by openskill's Plackett-Luce model, which learns from the whole finishing order of a table."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeVar

from openskill.models import PlackettLuce, PlackettLuceRating

K = TypeVar("K", bound=Hashable)


class Rating(NamedTuple):
    value: float
    deviation: float
    """How unsure the value is. It shrinks with play."""


FIRST_RATING = Rating(1500, 350)
"""On a scale that players know from chess."""
_LUCK = 250
"""How far one game's showing strays from a player's strength."""
_DRIFT = 4
"""How far that strength may change from game to game, which keeps an old rating from setting hard."""


class Ratings:
    def __init__(self) -> None:
        value, deviation = FIRST_RATING
        self._model = PlackettLuce(mu=value, sigma=deviation, beta=_LUCK, tau=_DRIFT)
        self._known: dict[Hashable, PlackettLuceRating] = {}

    def after(self, places: Mapping[K, int]) -> list[Rating]:
        """Take in one more game, and give its players' new ratings."""
        teams = [[self._known.get(player) or self._model.rating()] for player in places]
        if len(teams) > 1:
            teams = self._model.rate(teams, ranks=list(places.values()))
        self._known.update(zip(places, (each for (each,) in teams), strict=True))
        return [Rating(each.mu, each.sigma) for (each,) in teams]
