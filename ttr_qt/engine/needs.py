"""The cards that a hand still lacks for some routes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ttr_qt.engine.board import Route
from ttr_qt.engine.cards import COLORS, LOCOMOTIVE, Card, Cards
from ttr_qt.engine.plan import tracks_of
from ttr_qt.engine.view import View


class Needs(NamedTuple):
    short: Cards
    """Its locomotives are those that ferries insist on."""
    sets: tuple[int, ...]
    """The sizes of the sets, each of any one colour, for gray routes that no spare card goes toward."""
    spare_locomotives: int
    """These can stand in for any of the others."""
    tracks: tuple[int, ...]
    """The routes again, with whichever track of a double route suits the hand."""

    @property
    def cards(self) -> int:
        """How many must still be drawn. A tunnel may ask for more."""
        return max(0, sum(self.short) + sum(self.sets) - self.spare_locomotives)


def needs_of(view: View, routes: Iterable[int], hand: Cards | None = None) -> Needs:
    """For the seat's own hand, unless another is given."""
    board, left = view.board, list(view.hand if hand is None else hand)

    def open_tracks(route: int) -> list[int]:
        return sorted(each for each in tracks_of(board, [route]) if view.open_routes >> each & 1) or [route]

    def freedom(tracks: Sequence[int]) -> tuple[int, int]:
        colors = {color for each in tracks for color in _colors(board.routes[each])}
        return len(colors), -board.routes[tracks[0]].length

    def misfit(choice: tuple[int, Card]) -> tuple[int, int]:
        """Short of the fewest cards, and then breaking into the smallest stack."""
        track, color = board.routes[choice[0]], choice[1]
        return max(0, track.length - track.locomotives - max(0, left[color])), abs(left[color])

    sets, chosen = [], []
    # Routes with no choice of colour have first call on the hand.
    for tracks in sorted(map(open_tracks, routes), key=freedom):
        route, color = min(((each, c) for each in tracks for c in _colors(board.routes[each])), key=misfit)
        track = board.routes[route]
        chosen.append(route)
        left[LOCOMOTIVE] -= track.locomotives
        if track.color is not None or left[color] > 0:
            left[color] -= track.length - track.locomotives
        elif track.length > track.locomotives:
            sets.append(track.length - track.locomotives)
    short = tuple(max(0, -count) for count in left)
    return Needs(short, tuple(sets), max(0, left[LOCOMOTIVE]), tuple(sorted(chosen)))


def _colors(track: Route) -> tuple[Card, ...]:
    return COLORS if track.color is None else (track.color,)
