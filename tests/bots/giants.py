"""Legal maps at the limits, and the positions on them in which a bot has most to do."""

from collections import Counter
from functools import cache
from itertools import combinations, islice, product
from random import Random

from msgspec.structs import replace

from ttr_qt.atlas import limits, parse_map
from ttr_qt.bots.easy import EasyBot
from ttr_qt.engine import (
    COLORS,
    STANDARD,
    BuildStation,
    ClaimRoute,
    DrawTickets,
    Game,
    KeepTickets,
    Phase,
    View,
    affordable_routes,
    card_draws,
    route_payments,
    seen_by,
    station_cities,
    station_payments,
)
from ttr_qt.engine.rules import MAX_CARS, MAX_PLAYERS, MAX_TICKET_DEAL

_LONG = 10
_SQUARE = ((1, 0), (0, 1))
_KNOT = (*_SQUARE, (1, 1), (-1, 1), (2, 1), (1, 2))
_ALL_ROUND = tuple(step for step in product(range(-3, 4), range(4)) if step[::-1] > (0, 0))
# Columns, rows, the steps that routes take, their lengths, and the tickets.
GIANTS = {
    "wide": (
        30,
        20,
        (*_SQUARE, (1, 1)),
        (1, 2, 2, 3, 3, 4, 4, 6, limits.MAX_ROUTE_LENGTH),
        limits.MAX_TICKETS,
    ),
    "short": (30, 20, (*_SQUARE, (1, 1)), (1,), limits.MAX_TICKETS),
    "dense": (17, 16, _KNOT, (1, 1, 2), limits.MAX_TICKETS),
    "small": (8, 8, _KNOT, (1,), limits.MAX_TICKETS),
    "hubs": (10, 10, _ALL_ROUND, (1, 1, 2), limits.MAX_TICKETS),
    "tracks": (11, 10, _KNOT[:3] * limits.MAX_TRACKS_BETWEEN, (1, 2, 3, 4), limits.MAX_TICKETS),
    # As large as the champion still forecasts.
    "plain": (9, 9, _SQUARE, (1, 2, 3), 72),
}


@cache
def giant(name):
    """The board of a grid with the most cars and stations, and the largest deals."""
    (columns, rows, steps, lengths, tickets), rng = GIANTS[name], Random(name)
    towns = {(x, y): f"Town {x + columns * y}" for x in range(columns) for y in range(rows)}
    links = [(towns[x, y], towns.get((x + right, y + down))) for right, down in steps for x, y in towns]
    links = list(islice(_within_limits(links), limits.MAX_ROUTES))
    pairs = rng.sample(list(combinations(towns.values(), 2)), tickets)

    def route(a, b):
        color, tunnel = rng.choice([*map(str, COLORS), "gray", "gray"]), str(rng.random() < 0.15).lower()
        length = min(rng.choice(lengths), rng.choice(lengths))
        return f'between = ["{a}", "{b}"], length = {length}, color = "{color}", tunnel = {tunnel}'

    lists = {
        "cities": [f'name = "{town}", at = [{2 + 3 * x}, {2 + 3 * y}]' for (x, y), town in towns.items()],
        "routes": [route(a, b) for a, b in links],
        "tickets": [
            f'between = ["{a}", "{b}"], points = {rng.randint(1, 40)}' + ', kind = "long"' * (place < _LONG)
            for place, (a, b) in enumerate(pairs)
        ],
    }
    text = f'title = "{name}"\nsize = [{3 * columns + 1}, {3 * rows + 1}]\n'
    for key, entries in lists.items():
        text += f"{key} = [\n" + "".join(f"  {{ {entry} }},\n" for entry in entries) + "]\n"
    text += f"""[terms]
        cars = {MAX_CARS}
        stations = {limits.MAX_STATIONS}
        opening_long = {limits.MAX_LONG_DEAL}
        opening_regular = {MAX_TICKET_DEAL}
        draw_tickets = {MAX_TICKET_DEAL}
        globetrotter_points = 15
        route_points = {{ {", ".join(f"{n} = {n * (n + 1) // 2}" for n in sorted(set(lengths)))} }}
    """
    return parse_map(text.encode()).board


def _within_limits(links):
    tracks = Counter()
    for a, b in links:
        if b and max(tracks[a], tracks[b]) < limits.MAX_TRACKS_AT_CITY:
            tracks.update((a, b))
            yield a, b


class Reckless(EasyBot):
    """Keeps every ticket until it has `tickets`, builds anywhere, and puts stations at junctions."""

    def __init__(self, rng, tickets, stations):
        super().__init__(rng)
        self.tickets, self.stations = tickets, stations

    def choose(self, view, history):
        if view.offer:
            return KeepTickets(view.offer)
        if view.phase is Phase.TURN:
            if view.ticket_pile and len(view.tickets) < self.tickets and self.rng.random() < 0.7:
                return DrawTickets()
            if view.me.cars < 25 and len(view.me.stations) < self.stations and station_payments(view):
                foreign, routes_at = view.rival_routes, view.board.routes_at
                city = max(station_cities(view), key=lambda city: len(foreign.intersection(routes_at[city])))
                return BuildStation(city, station_payments(view)[0])
            if (routes := affordable_routes(view)) and view.me.cards > 12:
                # The lowest routes lie together, so that the networks tangle.
                route = self.rng.choice(routes[: self.rng.choice((4, 40, None))])
                return ClaimRoute(route, route_payments(view, route)[0])
        if not view.tunnel and card_draws(view):
            return card_draws(view)[-1]
        return super().choose(view, history)


def takeovers(board, seed):
    """From one game: what the decision is, with its view and history. One of each kind, early and late."""
    rng, game, events, seen = Random(seed), Game(board, STANDARD, MAX_PLAYERS), [], set()
    bots = [Reckless(rng, *habits) for habits in ((400, 3), (40, 4), (0, 0), (0, 4), (0, 3))]
    while game.result is None:
        if game.needs_chance:
            events += game.resolve(rng.randrange)
            continue
        seat = game.waiting_for[0]
        view = game.view(seat)
        last = view.final_turns is not None and view.phase is Phase.TURN
        kind = (
            (seat,)
            if last
            else (
                view.phase,
                min(seat, 2),
                view.me.cars * 3 // (MAX_CARS + 1),
                seat or len(view.tickets) > 150,
            )
        )
        if kind not in seen and (view.phase is not Phase.SECOND_CARD or seat == 1):
            seen.add(kind)
            where = f"{'last turn' if last else view.phase}, {view.me.cars} cars, {len(view.tickets)} tickets"
            yield where, view, [seen_by(event, seat) for event in events]
            if last and seat == 0:
                yield from besieged(view)
        events += game.play(seat, bots[seat].choose(view, ()))


def besieged(view):
    """The seat holds 100 tickets or nearly all, and rivals hold every route at its stations."""
    board, me = view.board, view.me
    junctions = sorted(range(len(board.cities)), key=lambda city: -len(board.routes_at[city]))
    sites = junctions[:28:7]
    lent = sorted({route for city in sites for route in board.routes_at[city]}.difference(me.routes))
    rivals = [replace(player, routes=tuple(lent[place::4])) for place, player in enumerate(view.players[1:])]
    for built in (sites[:-1], sites):
        for final_turns, held in product((None, 1), (100, len(board.tickets) * 9 // 10)):
            players = replace(me, stations=tuple(built)), *rivals
            tickets = tuple(range(len(board.tickets)))[_LONG : _LONG + held]
            sight = replace(view.sight, players=players, tickets=tickets, final_turns=final_turns)
            turn = "last turn" if final_turns else "turn"
            where = f"{turn}, besieged at {len(built)} stations, {len(tickets)} tickets"
            yield where, View.of(sight, board, view.rules), []
