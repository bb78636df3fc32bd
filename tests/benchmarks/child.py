"""A guess at how a child of eight plays. No child has been measured."""

from ttr_qt.bots.easy import EasyBot
from ttr_qt.engine import ClaimRoute, DrawBlind, Phase, affordable_routes, card_draws, route_payments
from ttr_qt.engine.journeys import cars_needed, open_path


class Child(EasyBot):
    """Works at one ticket at a time, often draws blind, builds on a whim, and never uses a station."""

    ambitious = False

    def choose(self, view, history):
        if view.phase is Phase.TURN and self.rng.random() < 0.1 and (routes := affordable_routes(view)):
            route = self.rng.choice(routes)
            return ClaimRoute(route, route_payments(view, route)[0])
        move = super().choose(view, history)
        draws = card_draws(view) if view.phase in (Phase.TURN, Phase.SECOND_CARD) else []
        return DrawBlind() if move in draws and DrawBlind() in draws and self.rng.random() < 0.5 else move

    def _wanted(self, view):
        paths = filter(None, (open_path(view, ticket) for ticket in view.tickets))
        unfinished = [path for path in paths if 0 < cars_needed(view, path) <= view.me.cars]
        path = min(unfinished, key=lambda path: cars_needed(view, path), default=())
        return [route for route in path if view.open_routes >> route & 1]
