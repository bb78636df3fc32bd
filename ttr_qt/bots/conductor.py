"""The rival of the guided game, which is no level that a player can choose."""

from collections.abc import Sequence

from ttr_qt.bots.easy import EasyBot
from ttr_qt.engine import (
    LOCOMOTIVE,
    Card,
    ClaimRoute,
    DrawBlind,
    DrawFaceUp,
    Event,
    Move,
    Phase,
    View,
    affordable_routes,
    card_draws,
    route_payments,
)
from ttr_qt.engine.board import members
from ttr_qt.engine.rules import TOO_MANY_LOCOMOTIVES

CONDUCTOR = "conductor"
_OWN_LINE = (("florence", "venice"), ("florence", "rome"))
_IN_THE_WAY = ("milan", "venice")
_OFF_THE_WAY = {Card.PINK, Card.WHITE, Card.BLACK}
"""The colours of routes that the coach does not lead to."""


class Conductor(EasyBot):
    """Builds one short line, whose last route stands in the pupil's way and so calls for a station.

    Else it takes cards that the pupil has no use for, which turns up better ones. Once the deck is empty it
    plays as `easy`.
    """

    def choose(self, view: View, history: Sequence[Event]) -> Move:
        if view.phase is Phase.TURN:
            affordable = affordable_routes(view)
            for route in _line(view):
                if route in affordable:
                    return ClaimRoute(route, route_payments(view, route)[0])
            if view.display.count(LOCOMOTIVE) == TOO_MANY_LOCOMOTIVES - 1:
                # One more would sweep the cards away, which is a rule for another day.
                return DrawFaceUp(view.display.index(LOCOMOTIVE))
        if view.phase in (Phase.TURN, Phase.SECOND_CARD) and DrawBlind() in card_draws(view):
            useful = {view.board.routes[route].color for route in members(view.open_routes)} - _OFF_THE_WAY
            useless = (
                slot for slot, card in enumerate(view.display) if card not in {*useful, LOCOMOTIVE, None}
            )
            return next(map(DrawFaceUp, useless), DrawBlind())
        return super().choose(view, history)


def _line(view: View) -> list[int]:
    """What it may claim now. The last route waits until the pupil has come to it."""
    board = view.board
    ends = [{board.cities[each.a].id, board.cities[each.b].id} for each in board.routes]
    met = any(not ends[route].isdisjoint(_IN_THE_WAY) for route in view.rival_routes)
    pairs = (_IN_THE_WAY, *_OWN_LINE) if met else _OWN_LINE
    return [ends.index(set(pair)) for pair in pairs if set(pair) in ends]
