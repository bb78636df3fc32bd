"""The last turn, where what each move gains can be counted exactly."""

from collections.abc import Sequence
from heapq import nlargest

from ttr_qt.bots.chart import Chart, trail_length
from ttr_qt.bots.globetrotter import Globetrotter
from ttr_qt.bots.prospects import expected_gain, unseen_tickets
from ttr_qt.engine import (
    BuildStation,
    Cards,
    ClaimRoute,
    DrawTickets,
    Event,
    Holding,
    Move,
    View,
    affordable_routes,
    card_draws,
    legal_moves,
    route_payments,
    station_cities,
    station_payments,
)
from ttr_qt.engine.journeys import joined_by, points_apart, points_of, ways_to_lend
from ttr_qt.engine.odds import tunnel_chance
from ttr_qt.engine.scoring import best_loans, networks

_SHORTLIST = 48
"""How many routes, and how many places for a station, are counted in full."""
_MOST_LOANS = 100
"""With more ways than this to use the stations together, they choose their routes one by one."""


def last_move(chart: Chart, view: View, history: Sequence[Event], unseen: Cards) -> Move:
    board, me = view.board, view.me
    rivals = [player for seat, player in enumerate(view.players) if seat != view.seat]
    foreign, globetrotter = view.rival_routes, Globetrotter(view)
    to_beat = max(trail_length(chart, chart.links(player.routes)) for player in rivals)

    def reached(routes: tuple[int, ...], stations: tuple[int, ...]) -> list[int]:
        together = ways_to_lend(view, stations) <= _MOST_LOANS
        for cities in [stations] if together else [(city,) for city in stations]:
            loans = best_loans(board, Holding(routes, cities, view.tickets), foreign)
            routes += tuple(loan.route for loan in loans)
        return networks(board, routes)

    def tickets(network: list[int]) -> float:
        """A finished ticket counts twice, since it is not lost either."""
        done = joined_by(board, network, view.tickets)
        return 2 * points_of(board, done) + globetrotter.worth(len(done))

    def express(routes: tuple[int, ...]) -> float:
        if not board.terms.express_points:
            return 0.0
        lead = trail_length(chart, chart.links(routes)) - to_beat
        # Each car of lead is a little safer from a rival who has yet to move.
        return board.terms.express_points * ((lead >= 0) + (lead > 0) / len(rivals)) + 0.1 * lead

    network = reached(me.routes, me.stations)
    apart = points_apart(view, network)

    def joins(route: int) -> int:
        """Roughly what the tickets gain by it."""
        return 2 * apart[frozenset(network[city] for city in chart.ends[route])]

    def promise(route: int) -> int:
        return chart.points[route] + joins(route) + 3 * len(touched.intersection(chart.ends[route]))

    tickets_now, express_now = tickets(network), express(me.routes)
    options = [(0.0, draw) for draw in card_draws(view)[-1:]]
    touched = {city for route in me.routes for city in chart.ends[route]}
    goals = {city for t in view.tickets for city in (board.tickets[t].a, board.tickets[t].b)}
    for route in nlargest(_SHORTLIST, affordable_routes(view), key=promise):
        gain = float(chart.points[route])
        if me.stations or not (touched | goals).isdisjoint(chart.ends[route]):
            routes = (*me.routes, route)
            gain += tickets(reached(routes, me.stations)) - tickets_now + express(routes) - express_now
        payments = route_payments(view, route)
        payment = payments[0]
        if board.routes[route].tunnel:
            payment = max(payments, key=lambda laid: tunnel_chance(view, unseen, laid))
            gain *= tunnel_chance(view, unseen, payment)
        options.append((gain, ClaimRoute(route, payment)))
    for payment in station_payments(view)[:1]:
        lent = {city: foreign.intersection(board.routes_at[city]) for city in station_cities(view)}
        for city in nlargest(
            _SHORTLIST, filter(lent.get, lent), key=lambda city: max(map(joins, lent[city]))
        ):
            gain = tickets(reached(me.routes, (*me.stations, city))) - tickets_now
            options.append((gain - board.terms.station_points, BuildStation(city, payment)))
    if view.ticket_pile:
        coming = unseen_tickets(view, history)
        bonus = globetrotter.of_another(len(joined_by(board, network, view.tickets)))
        gains = {ticket: -float(board.tickets[ticket].points) for ticket in coming}
        gains |= {
            ticket: board.tickets[ticket].points + bonus for ticket in joined_by(board, network, coming)
        }
        options.append((expected_gain(view, list(gains.values())), DrawTickets()))
    if not options:
        return legal_moves(view)[0]
    return max(options, key=lambda option: option[0])[1]
