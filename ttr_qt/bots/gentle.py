"""The `gentle` level."""

from msgspec.structs import replace

from ttr_qt.bots.chart import Forest, chart_of
from ttr_qt.bots.easy import EasyBot, tickets_in_mind, wanted_routes
from ttr_qt.engine import ClaimRoute, Move, View
from ttr_qt.engine.board import route_set
from ttr_qt.engine.journeys import cars_needed, finished_tickets, open_path, points_of

_SHORT = 2
"""The length of route that it likes best."""
_LEAD = 3
"""Further ahead than this, it takes its time."""
_LONG_LEAD = 17
"""Further ahead than this, it forgets its tickets until the others have caught up."""
_HANDFUL = 21
"""With this many cards, it has taken time enough."""


class GentleBot(EasyBot):
    """Works at its first tickets as `easy` does. Then it lays short routes, out of the others' way.

    While it leads it collects cards instead of building, and with a long lead it only potters.
    """

    ambitious = False

    def _action(self, view: View, wanted: list[int], *, can_draw: bool) -> Move | None:
        move = super()._action(view, wanted, can_draw=can_draw)
        if (
            isinstance(move, ClaimRoute)
            and can_draw
            and sum(view.hand) < _HANDFUL
            and view.final_turns is None
        ):
            meddling = move.route not in wanted and _in_the_way(view, move.route)
            if meddling or _lead(view) > _LEAD:
                return None
        return move

    def _wanted(self, view: View) -> list[int]:
        """It goes round a gap in somebody's line, if there is a way round."""
        if _lead(view) > _LONG_LEAD:
            return []
        polite = replace(view, open_routes=view.open_routes & ~route_set(_gaps(view)))
        ways = (open_path(polite, ticket) for ticket in tickets_in_mind(view))
        possible = all(way is not None and cars_needed(view, way) <= view.me.cars for way in ways)
        return wanted_routes(polite if possible else view)

    def _pastime(self, view: View, routes: list[int]) -> int:
        chart = chart_of(view.board)
        mine = chart.links(view.me.routes)
        last = all(view.me.points <= player.points for player in view.players)

        def appeal(route: int) -> tuple[int, int, bool, float]:
            joined = any(city in mine for city in chart.ends[route])
            size = -abs(chart.length[route] - _SHORT - 1) if last else -max(_SHORT, chart.length[route])
            return -_in_the_way(view, route), size, joined, self.rng.random()

        return max(routes, key=appeal)


def _lead(view: View) -> int:
    """Over whoever is last, by the points on the board and its own finished tickets."""
    points = view.me.points + points_of(view.board, finished_tickets(view))
    return points - min(player.points for player in view.players if player is not view.me)


def _in_the_way(view: View, route: int) -> int:
    """How many of its ends a rival has reached."""
    chart = chart_of(view.board)
    return len(chart.links(view.rival_routes).keys() & chart.ends[route])


def _gaps(view: View) -> list[int]:
    """The routes that would join two parts of a rival's network."""
    chart, gaps = chart_of(view.board), []
    for seat, player in enumerate(view.players):
        if seat != view.seat:
            part = Forest(chart.links(player.routes)).root
            gaps += [
                route
                for route, (a, b) in enumerate(chart.ends)
                if a in part and part.get(b, part[a]) != part[a]
            ]
    return gaps
