"""The `easy` level."""

from collections.abc import Sequence

from ttr_qt.bots.bot import Bot
from ttr_qt.bots.hints import Hint, Why
from ttr_qt.engine import (
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    Event,
    Move,
    PayTunnel,
    Phase,
    View,
    affordable_routes,
    card_draws,
    events,
    legal_moves,
    route_payments,
    surcharge_payments,
    ticket_choices,
)
from ttr_qt.engine.journeys import cars_needed, open_path

_DAYDREAMS = 0.15
"""How often it draws blind although a card that it needs lies face up."""


class EasyBot(Bot):
    """A beginner: takes each ticket's shortest way, builds as soon as it can, and ignores the others."""

    def choose(self, view: View, history: Sequence[Event]) -> Move:
        return self.advise(view, history).move

    def advise(self, view: View, history: Sequence[Event]) -> Hint:
        board = view.board
        if view.offer:
            choices = ticket_choices(view)
            fewest = [choice for choice in choices if len(choice.tickets) == len(choices[0].tickets)]
            return Hint(min(fewest, key=lambda keep: _cars_for(view, keep.tickets)), Why.KEEP_TICKETS)
        if view.tunnel:
            title = {"route": board.title(board.routes[view.tunnel.route])}
            if payments := surcharge_payments(view):
                return Hint(PayTunnel(payments[0]), Why.PAY_TUNNEL, title)
            return Hint(DeclineTunnel(), Why.DECLINE_TUNNEL, title)
        wanted, draws = _wanted_routes(view), card_draws(view)
        if view.phase is Phase.TURN and not (draws and just_turned_back(view, history)):
            affordable = affordable_routes(view)
            if ready := [route for route in affordable if route in wanted]:
                route = self.rng.choice(ready)
                names = {
                    "route": board.title(board.routes[route]),
                    "ticket": board.title(board.tickets[wanted[route]]),
                }
                return Hint(ClaimRoute(route, route_payments(view, route)[0]), Why.CLAIM_FOR_TICKET, names)
            roomy = min(player.cars for player in view.players) * 3 > view.rules.cars_on(board)
            if not wanted and roomy and view.ticket_pile:
                return Hint(DrawTickets(), Why.DRAW_TICKETS)
            if affordable and (not wanted or not draws or view.final_turns is not None):
                route = max(affordable, key=lambda route: board.points(route) + self.rng.random())
                title = {"route": board.title(board.routes[route])}
                return Hint(ClaimRoute(route, route_payments(view, route)[0]), Why.CLAIM_FOR_POINTS, title)
        if self.rng.random() > _DAYDREAMS:
            for route in wanted:
                track = board.routes[route]
                if track.color is not None and track.color in view.display:
                    names = {"color": str(track.color), "route": board.title(track)}
                    return Hint(DrawFaceUp(view.display.index(track.color)), Why.TAKE_COLOR, names)
        if DrawBlind() in draws:
            return Hint(DrawBlind(), Why.DRAW_BLIND)
        return Hint(legal_moves(view)[0], Why.NOTHING_BETTER)


def just_turned_back(view: View, history: Sequence[Event]) -> bool:
    """Whether this seat's last turn was lost at a tunnel. Trying again at once could go on for ever."""
    turns = 0
    for event in reversed(history):
        if isinstance(event, events.TunnelDeclined) and event.seat == view.seat:
            return True
        turns += isinstance(event, events.TurnStarted)
        if turns > len(view.players):
            break
    return False


def _wanted_routes(view: View) -> dict[int, int]:
    """The open routes on the way of each ticket that can still be finished, and that ticket."""
    wanted = {}
    for ticket in view.tickets:
        path = open_path(view, ticket)
        if path and cars_needed(view, path) <= view.me.cars:
            wanted |= {route: ticket for route in path if view.open_routes >> route & 1}
    return wanted


def _cars_for(view: View, tickets: tuple[int, ...]) -> float:
    paths = [open_path(view, ticket) for ticket in tickets]
    if None in paths:
        return float("inf")
    return cars_needed(view, {route for path in paths for route in path or ()})
