"""The cards that a hand still lacks for a plan, and the routes that it is ready for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ttr_qt.engine.board import Route
from ttr_qt.engine.cards import COLORS, LOCOMOTIVE, Card, Cards
from ttr_qt.engine.journeys import (
    finished_tickets,
    points_apart,
    points_of,
    supposing,
    usable_routes,
    ways_to_lend,
)
from ttr_qt.engine.legal import affordable_routes
from ttr_qt.engine.plan import Plan, tracks_like
from ttr_qt.engine.scoring import networks
from ttr_qt.engine.view import Phase, View

_MOST_SUGGESTED = 3
_MOST_WEIGHED = 15_000
"""Routes times loans and tickets. Beyond this, the stations are taken to go on lending what they do."""


class Needs(NamedTuple):
    short: Cards
    """Its locomotives are those that ferries insist on."""
    sets: tuple[int, ...]
    """What is lacking for each gray route whose colour is still a free choice."""
    spare: Cards
    tracks: tuple[int, ...]
    """The routes again, with whichever of the equally long tracks suits the hand."""

    @property
    def spare_locomotives(self) -> int:
        """These can stand in for any card that is short."""
        return self.spare[LOCOMOTIVE]

    @property
    def cards(self) -> int:
        """How many must still be drawn. A tunnel may ask for more."""
        return max(0, sum(self.short) + sum(self.sets) - self.spare_locomotives)


def needs_of(view: View, routes: Iterable[int], hand: Cards | None = None) -> Needs:
    """For the seat's own hand, with what it has laid at a tunnel, unless another is given."""
    board, left = view.board, list(view.hand if hand is None else hand)
    if hand is None and view.tunnel and view.turn == view.seat:
        view.tunnel.laid.add_to(left)

    def open_tracks(route: int) -> list[int]:
        return [each for each in tracks_like(board, route) if view.open_routes >> each & 1] or [route]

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
        size, held = track.length - track.locomotives, max(0, left[color])
        if track.color is not None or 2 * held >= size:
            left[color] -= size
        else:
            left[color] -= held
            sets.append(size - held)
    short, spare = (tuple(max(0, sign * count) for count in left) for sign in (-1, 1))
    return Needs(short, tuple(sets), spare, tuple(sorted(chosen)))


def colors_lacking(view: View, routes: Iterable[int], hand: Cards | None = None) -> Cards:
    """For those of these routes that leave no choice of colour. No other spare card will do for them."""
    return needs_of(view, (each for each in routes if view.board.routes[each].color is not None), hand).short


def helpful_cards(view: View, plan: Plan) -> set[Card]:
    """The face-up colours that are lacking by name, or else those that go toward gray routes.

    With them, a locomotive that a ferry lacks, unless it would be the seat's second card.
    """
    needs, shown = needs_of(view, plan.routes), {card for card in view.display if card is not None}
    if not needs.cards or view.final_turns:
        return set()
    named, colors = colors_lacking(view, plan.routes), shown - {LOCOMOTIVE}
    second = view.phase is Phase.SECOND_CARD and view.turn == view.seat
    wild = shown - colors if needs.short[LOCOMOTIVE] and not second else set()

    def helps(card: Card) -> bool:
        with_it = tuple(count + (each == card) for each, count in enumerate(view.hand))
        return needs_of(view, plan.routes, with_it).cards < needs.cards

    return wild | ({card for card in colors if named[card]} or set(filter(helps, colors)))


def worth_claiming(view: View, plan: Plan) -> list[int]:
    """The plan's routes that the hand is ready for. With none to build, or on a last turn, the richest."""
    if view.final_turns or not plan.routes:
        return list(_richest(view))
    return [
        route for route in affordable_routes(view) if plan.includes(route) and _is_ready(view, plan, route)
    ]


@lru_cache(maxsize=1)
def _richest(view: View) -> tuple[int, ...]:
    """A ticket that is finished counts twice, since it is not lost either. The bonuses are left aside."""
    board, routes = view.board, affordable_routes(view)
    if not routes:
        return ()
    if len(routes) * (ways_to_lend(view, view.me.stations) + len(view.tickets)) <= _MOST_WEIGHED:
        views = (supposing(view, routes=(*view.me.routes, route)) for route in routes)
        won = [points_of(board, finished_tickets(each)) for each in views]
    else:
        network = networks(board, usable_routes(view))
        apart, tracks = points_apart(view, network), (board.routes[route] for route in routes)
        won = [apart[frozenset((network[track.a], network[track.b]))] for track in tracks]
    worths = {route: board.points(route) + 2 * points for route, points in zip(routes, won, strict=True)}
    most = max(worths.values(), default=0)
    return tuple(route for route in worths if worths[route] == most)[:_MOST_SUGGESTED]


def _is_ready(view: View, plan: Plan, route: int) -> bool:
    """Without the locomotives that other ferries need, nor, if it is gray, the colours that others do."""
    routes, others = view.board.routes, plan.without(route)
    track, reserved = routes[route], sum(routes[each].locomotives for each in others)
    wild = max(view.hand[LOCOMOTIVE] - reserved, track.locomotives)
    if track.color is not None:
        return view.hand[track.color] + wild >= track.length
    spare = needs_of(view, (each for each in others if routes[each].color is not None)).spare
    return max(spare[color] for color in COLORS) + wild >= track.length


def _colors(track: Route) -> tuple[Card, ...]:
    return COLORS if track.color is None else (track.color,)
