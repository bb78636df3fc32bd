"""Three fixed opponents to measure the bots against. They use the engine alone, so tuning never moves them.

Do not improve them: add another instead, or old figures stop being comparable.
"""

import heapq
from collections import Counter
from typing import NamedTuple

from ttr_qt.bots import Bot
from ttr_qt.engine import (
    COLORS,
    LOCOMOTIVE,
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    Holding,
    PayTunnel,
    Phase,
    affordable_routes,
    card_draws,
    events,
    legal_moves,
    route_payments,
    score,
    station_cities,
    station_payments,
    surcharge_payments,
    ticket_choices,
)
from ttr_qt.engine.board import members
from ttr_qt.engine.longest import longest_path
from ttr_qt.engine.scoring import networks


class Network(NamedTuple):
    routes: tuple = ()
    loans: tuple = ()
    """(city for the station, borrowed route)"""


class Planner(Bot):
    """Joins its tickets in several ways, fills each out with long routes, and collects cards for the best."""

    candidates = 12
    turn_price = 3.0
    path_price = 0.5
    alarm = 3
    """How many turns before it must, by the others' pace, it starts building."""
    face_up_from = 5
    """How many cards of a colour it must lack to prefer one face up, while it lacks many colours."""

    network = Network()
    open_routes = None

    def choose(self, view, history):
        if view.offer:
            choices = ticket_choices(view)
            best = [self.best_network(view, view.tickets + keep.tickets) for keep in choices]
            index = max(range(len(choices)), key=lambda i: best[i][0] - 2 * len(choices[i].tickets))
            self.network = best[index][1]
            return choices[index]
        if view.tunnel:
            payments = surcharge_payments(view)
            return PayTunnel(payments[0]) if payments else DeclineTunnel()
        if view.phase is Phase.TURN and view.final_turns is not None:
            return last_move(view)
        if view.phase is Phase.TURN or not self.network.routes:
            self.network = self.best_network(view, view.tickets)[1]
        if view.phase is Phase.TURN and (move := self.build(view, history)):
            if isinstance(move, ClaimRoute) and not view.board.routes[move.route].tunnel:
                rest = tuple(route for route in self.network.routes if route != move.route)
                self.network = self.network._replace(routes=rest)
            return move
        return self.draw(view)

    def best_network(self, view, tickets):
        me, built = view.me, len(view.me.stations)
        kept = tuple(route for route in self.network.routes if view.open_routes >> route & 1)
        loans = tuple(loan for loan in self.network.loans if loan[0] in station_cities(view))
        upset = view.offer or not kept or kept != self.network.routes
        if view.open_routes != self.open_routes:
            costs = sorted((self.route_cost(view, route), route) for route in members(view.open_routes))
            self.open_routes, self.costs = view.open_routes, {route: cost for cost, route in costs}
        seeds = [self.join(view, tickets) for _ in range(self.candidates if upset else 3)]
        if cars(view, kept) <= me.cars and len(loans) + built <= view.board.terms.stations:
            old = [loan for loan in self.network.loans if loan[0] in me.stations]
            seeds.append(Network(kept, (*loans, *old)))
            seeds.append(Network(kept[: -self.rng.randint(1, 3)], (*loans, *old)))
        filled = dict.fromkeys(self.fill(view, seed) for seed in seeds)
        return max((self.value(view, tickets, network), network) for network in filled)

    def route_cost(self, view, route):
        track = view.board.routes[route]
        turns = 1 + track.length / 2 + 0.4 * track.tunnel + 0.3 * track.locomotives
        return self.turn_price * turns - view.board.points(route)

    def join(self, view, tickets):
        board, me, rng = view.board, view.me, self.rng
        car_price = rng.uniform(0.2, 2.0)
        costs = {
            route: max(0.1, cost + car_price * board.routes[route].length) * (0.6 + 0.8 * rng.random())
            for route, cost in self.costs.items()
        } | dict.fromkeys(me.routes, 0)
        foreign = {route for player in view.players for route in player.routes} - set(me.routes)
        sites, routes, loans = set(station_cities(view)), [], []
        for ticket in sorted(tickets, key=lambda each: -board.tickets[each].points * rng.uniform(0.3, 1)):
            used = {city for city, _ in loans}
            room = board.terms.stations - len(used | set(me.stations))
            lenders = {city: 11 for city in sites - used if room} | dict.fromkeys(set(me.stations) - used, 1)
            path = cheapest(board, board.tickets[ticket], costs, foreign, lenders)
            new = [route for route in path if route not in foreign and costs[route]]
            lent = [
                (min((board.routes[r].a, board.routes[r].b), key=lambda city: lenders.get(city, 99)), r)
                for r in path
                if r not in costs
            ]
            stations = used | set(me.stations) | {city for city, _ in lent}
            if cars(view, routes + new) <= me.cars and len(stations) <= board.terms.stations:
                routes += new
                loans += dict(lent).items()
                costs |= dict.fromkeys([*new, *(route for _, route in lent)], 0)
        return Network(tuple(routes), tuple(loans))

    def fill(self, view, network):
        board, routes = view.board, list(network.routes)
        left = view.me.cars - cars(view, routes)
        longest = list(self.costs)[:10]
        while left:
            degree = Counter(
                city
                for route in (*routes, *view.me.routes)
                for city in (board.routes[route].a, board.routes[route].b)
            )
            onward = [route for city in degree if degree[city] == 1 for route in board.routes_at[city]]

            def appeal(route, onward=onward):
                track = board.routes[route]
                held = 0 if track.color is None else min(track.length, view.hand[track.color])
                bonus = self.path_price * track.length * (route in onward) + 0.2 * held
                return bonus - self.costs[route] + 2.5 * self.rng.random()

            def free(candidates, left=left):
                return [
                    route
                    for route in candidates
                    if route in self.costs
                    and min(left, 3) <= board.routes[route].length <= left
                    and set(board.parallels[route]).isdisjoint(routes)
                ]

            if not (choices := free(onward + longest) or free(self.costs)):
                break
            routes.append(max(choices, key=appeal))
            left -= board.routes[routes[-1]].length
        return Network(tuple(routes), network.loans)

    def value(self, view, tickets, network):
        board = view.board
        mine = [*view.me.routes, *network.routes]
        label = networks(board, [*mine, *(route for _, route in network.loans)])
        points = sum(map(board.points, network.routes))
        for ticket in (board.tickets[index] for index in tickets):
            points += ticket.points if label[ticket.a] == label[ticket.b] else -ticket.points
        stations = sum(city not in view.me.stations for city, _ in network.loans)
        lacking = shortfall(view, network.routes)[0]
        draws = max(0, sum(lacking[:LOCOMOTIVE]) + lacking[LOCOMOTIVE]) / 2 + 0.25 * max(lacking)
        draws += 0.3 * max(0, lacking[LOCOMOTIVE])
        tunnels = sum(board.routes[route].tunnel for route in network.routes)
        turns = len(network.routes) + draws + 1.5 * stations + 0.1 * tunnels
        spare = max(0, view.me.cars - cars(view, network.routes) - 2)
        late = max(0, turns - turns_left(view) - 2)
        path = self.path_price * cars(view, longest_path(board, mine))
        return points + path - board.terms.station_points * stations - self.turn_price * turns - spare - late

    def build(self, view, history):
        board, routes = view.board, self.network.routes
        lacking, colors = shortfall(view, routes)
        affordable = affordable_routes(view)
        # In the order planned, so the routes for tickets come first.
        ready = [route for route in routes if route in affordable]
        if card_draws(view) and turned_back(view, history):
            ready = [route for route in ready if not board.routes[route].tunnel]
        collected = sum(lacking) <= 0 and lacking[LOCOMOTIVE] <= 0
        hurried = turns_left(view) <= len(routes) + self.alarm or not card_draws(view)
        sites = [city for city, _ in self.network.loans if city in station_cities(view)]
        if sites and station_payments(view) and (len(routes) <= 1 or turns_left(view) <= len(sites)):
            return BuildStation(sites[0], station_payments(view)[0])
        for route in sorted(ready, key=lambda route: not (collected and board.routes[route].tunnel)):
            track, payments = board.routes[route], route_payments(view, route)
            payment = next((each for each in payments if each.color == colors[route]), payments[0])
            extra = view.hand[LOCOMOTIVE] + view.hand[colors[route]] - track.length
            thrifty = payment.locomotives == track.locomotives and (extra or not track.tunnel)
            if collected or turns_left(view) <= len(ready) or (thrifty and hurried):
                return ClaimRoute(route, payment)
        if (not routes or not card_draws(view)) and affordable:
            route = max(affordable, key=board.points)
            return ClaimRoute(route, route_payments(view, route)[0])
        return None

    def draw(self, view):
        lacking, draws = shortfall(view, self.network.routes)[0], card_draws(view)
        face_up = [move for move in draws if isinstance(move, DrawFaceUp)]
        colors = sum(count > 0 for count in lacking[:LOCOMOTIVE])
        least = self.face_up_from if colors > 4 else 1
        wanted = [move for move in face_up if view.display[move.slot] is not LOCOMOTIVE]
        wanted = [move for move in wanted if lacking[view.display[move.slot]] >= least]
        if wanted:
            return max(wanted, key=lambda move: lacking[view.display[move.slot]])
        wild = [move for move in face_up if view.display[move.slot] is LOCOMOTIVE]
        if wild and (colors <= 2 or lacking[LOCOMOTIVE] > 1):
            return wild[0]
        return DrawBlind() if DrawBlind() in draws else legal_moves(view)[0]


class Rusher(Planner):
    """Ends the game as early as it can, to catch the others with tickets unfinished."""

    turn_price = 5.0
    path_price = 0.25


class Blocker(Planner):
    """A planner that also takes any short route that would join two parts of a rival's network."""

    longest_block = 2
    reserve = 8
    """Cars, beyond those its tickets need, that it does not spend on blocking."""

    def build(self, view, history):
        board = view.board
        gaps = []
        for rival in view.players:
            if rival is view.me or rival.cars <= 2:
                continue
            label = networks(board, rival.routes)
            size = Counter()
            for route in rival.routes:
                size[label[board.routes[route].a]] += board.routes[route].length
            for route in affordable_routes(view):
                track = board.routes[route]
                a, b = label[track.a], label[track.b]
                cheap = route_payments(view, route)[0].locomotives <= track.locomotives and not track.tunnel
                if a != b and size[a] and size[b] and cheap and self.can_spare(view, route):
                    gaps.append((min(size[a], size[b]), route))
        if gaps:
            route = max(gaps)[1]
            return ClaimRoute(route, route_payments(view, route)[0])
        return super().build(view, history)

    def can_spare(self, view, route):
        length = view.board.routes[route].length
        spare = view.me.cars - cars(view, self.join(view, view.tickets).routes)
        return route in self.network.routes or length <= min(self.longest_block, spare - self.reserve)


def cars(view, routes):
    return sum(view.board.routes[route].length for route in routes)


def turns_left(view):
    """This seat's turns if the quickest rival hurries."""
    rivals = [player for seat, player in enumerate(view.players) if seat != view.seat]
    return 1 + min((each.cars - 2) / 3.6 + max(0, each.cars - each.cards) / 2 for each in rivals)


def turned_back(view, history):
    recent = history[-6 * len(view.players) :]
    return any(isinstance(event, events.TunnelDeclined) and event.seat == view.seat for event in recent)


def shortfall(view, routes):
    """The cards lacking by colour (spare locomotives count below zero), and the colour for each route."""
    spare, colors = list(view.hand), {}
    tracks = {route: view.board.routes[route] for route in routes}
    for route in sorted(routes, key=lambda route: (tracks[route].color is None, -tracks[route].length)):
        track = tracks[route]
        colors[route] = max(COLORS, key=spare.__getitem__) if track.color is None else track.color
        spare[colors[route]] -= track.length - track.locomotives + (track.tunnel and len(routes) > 1)
        spare[LOCOMOTIVE] -= track.locomotives
    return [*(max(0, -spare[color]) for color in COLORS), -spare[LOCOMOTIVE]], colors


def cheapest(board, ticket, costs, foreign, lenders):
    queue, reached = [(0, ticket.a, ())], set()
    while queue:
        cost, city, path = heapq.heappop(queue)
        if city == ticket.b:
            return path
        if city in reached:
            continue
        reached.add(city)
        for route in board.routes_at[city]:
            onward = board.routes[route].far_end(city)
            step = costs.get(route)
            if step is None and route in foreign and (city in lenders or onward in lenders):
                step = min(lenders.get(city, 99), lenders.get(onward, 99))
            if step is not None and onward not in reached:
                heapq.heappush(queue, (cost + step, onward, (*path, route)))
    return ()


def last_move(view):
    """The route or station that adds the most to the final score."""
    board, me = view.board, view.me
    others = [Holding(player.routes) for seat, player in enumerate(view.players) if seat != view.seat]

    def total(routes=(), stations=()):
        mine = Holding(me.routes + routes, me.stations + stations, view.tickets)
        return score(board, [mine, *others]).scores[0].total

    now = total()
    options = [(0.0, legal_moves(view)[0])]
    for route in affordable_routes(view):
        payment = route_payments(view, route)[0]
        extra = view.hand[LOCOMOTIVE] + (payment.cards and view.hand[payment.color]) - payment.size
        chance = (0.45, 0.87, 0.98)[min(extra, 2)] if board.routes[route].tunnel else 1
        options.append((chance * (total(routes=(route,)) - now), ClaimRoute(route, payment)))
    label = networks(board, me.routes)
    if any(label[board.tickets[t].a] != label[board.tickets[t].b] for t in view.tickets):
        for payment in station_payments(view)[:1]:
            options += [(total(stations=(c,)) - now, BuildStation(c, payment)) for c in station_cities(view)]
    return max(options, key=lambda option: option[0])[1]
