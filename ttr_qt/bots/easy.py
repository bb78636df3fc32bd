"""The `easy` level."""

from collections.abc import Sequence
from math import inf

from ttr_qt.bots.bot import Bot
from ttr_qt.engine import (
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    Event,
    KeepTickets,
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
from ttr_qt.engine.journeys import cars_needed, finished_tickets, open_path

_DAYDREAMS = 0.15
"""How often it draws blind although a card that it needs lies face up."""
_FULL_HAND = 25
"""With this many cards, it builds whatever it can."""
_CARS_PLEDGED = 0.7
"""The share of its cars for which it keeps tickets, if there is a Globetrotter to win."""
_MOST_IN_MIND = 6
"""It thinks of no more tickets than this at once, which bounds its work on a huge map."""


class EasyBot(Bot):
    """A beginner: takes each ticket's shortest way, builds as soon as it can, and ignores the others."""

    ambitious = True
    """Whether it draws more tickets when it has finished its own."""

    def choose(self, view: View, history: Sequence[Event]) -> Move:
        if view.offer:
            return self._keep(view)
        if view.tunnel:
            payments = surcharge_payments(view)
            return PayTunnel(payments[0]) if payments else DeclineTunnel()
        wanted, draws = self._wanted(view), card_draws(view)
        # Trying a tunnel again and again could go on for ever.
        may_act = view.phase is Phase.TURN and not (draws and tunnels_lost(view, history))
        if may_act and (action := self._action(view, wanted, can_draw=bool(draws))):
            return action
        if view.phase is Phase.TURN and sum(view.hand) >= _FULL_HAND and (spare := _to_spare(view, wanted)):
            route = self._pastime(view, spare)
            return ClaimRoute(route, route_payments(view, route)[0])
        if self.rng.random() > _DAYDREAMS:
            for color in (view.board.routes[route].color for route in wanted):
                if color is not None and color in view.display:
                    return DrawFaceUp(view.display.index(color))
        return DrawBlind() if DrawBlind() in draws else legal_moves(view)[0]

    def _keep(self, view: View) -> KeepTickets:
        """As few and as short as it may. With a Globetrotter to win, as many as seem to fit."""
        ways = {ticket: open_path(view, ticket) for ticket in view.offer}

        def cars(keep: KeepTickets) -> float:
            paths = [ways[ticket] for ticket in keep.tickets]
            return inf if None in paths else cars_needed(view, {x for path in paths for x in path or ()})

        choices = ticket_choices(view)
        least = min(choices, key=lambda keep: (len(keep.tickets), cars(keep)))
        if not (self.ambitious and view.board.terms.globetrotter_points):
            return least
        fitting = [keep for keep in choices if cars(keep) <= _CARS_PLEDGED * view.me.cars]
        return min(fitting, key=lambda keep: (-len(keep.tickets), cars(keep)), default=least)

    def _action(self, view: View, wanted: list[int], *, can_draw: bool) -> Move | None:
        affordable = affordable_routes(view)
        roomy = min(player.cars for player in view.players) * 3 > view.rules.cars_on(view.board)
        if ready := [route for route in affordable if route in wanted]:
            route = self.rng.choice(ready)
        elif not wanted and self.ambitious and roomy and view.ticket_pile:
            return DrawTickets()
        elif affordable and (not wanted or not can_draw or view.final_turns is not None):
            route = self._pastime(view, affordable)
        else:
            return None
        return ClaimRoute(route, route_payments(view, route)[0])

    def _pastime(self, view: View, routes: list[int]) -> int:
        """Which of these routes to claim, though no ticket needs any."""
        return max(routes, key=lambda route: view.board.points(route) + self.rng.random())

    def _wanted(self, view: View) -> list[int]:
        return wanted_routes(view)


def tunnels_lost(view: View, history: Sequence[Event]) -> int:
    """How many of this seat's latest turns in a row ended in turning back from a tunnel."""
    lost = started = 0
    for event in reversed(history):
        if isinstance(event, events.TunnelDeclined | events.TurnStarted) and event.seat == view.seat:
            lost += isinstance(event, events.TunnelDeclined)
            started += isinstance(event, events.TurnStarted)
            if started > lost + 1:
                break
    return lost


def tickets_in_mind(view: View) -> list[int]:
    """The latest of those that are not finished."""
    finished = set(finished_tickets(view))
    return [ticket for ticket in view.tickets if ticket not in finished][-_MOST_IN_MIND:]


def wanted_routes(view: View) -> list[int]:
    """The open routes on the way of each ticket that can still be finished."""
    wanted = []
    for ticket in tickets_in_mind(view):
        path = open_path(view, ticket)
        if path and cars_needed(view, path) <= view.me.cars:
            wanted += [route for route in path if view.open_routes >> route & 1]
    return wanted


def _to_spare(view: View, wanted: list[int]) -> list[int]:
    """The routes that it can claim with the least harm to its tickets."""
    tracks, cars = view.board.routes, view.me.cars - cars_needed(view, set(wanted))
    colors = {tracks[route].color for route in wanted}

    def harm(route: int) -> tuple[int, bool]:
        return max(0, tracks[route].length - cars), route_payments(view, route)[0].color in colors

    harms = {route: harm(route) for route in affordable_routes(view) if not tracks[route].tunnel}
    least = min(harms.values(), default=None)
    return [route for route in harms if harms[route] == least]
