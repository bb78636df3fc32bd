"""What the other seats are likely to do, read from what they have shown."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp, inf

from ttr_qt.bots.chart import Chart, Forest, Reach, trail_length
from ttr_qt.bots.hands import KnownHand, rival_hands
from ttr_qt.engine import Board, Event, Player, View
from ttr_qt.engine.plan import as_short, tracks_of
from ttr_qt.engine.rules import LAST_ROUND_CARS, PLAYERS_FOR_DOUBLES

_CARS_A_CLAIM = 3.5
_USUAL_CLAIMS = 12
_TOIL_A_CAR = 1.3
_EVIDENCE = 0.25
"""How much likelier a ticket becomes, as a logarithm, for each point of its toil already done."""
_STATION_TOIL = 10.0
_PATH_SHARE = 0.65
"""The share of a rival's remaining cars that will lengthen its longest path."""
_READY = 0.3
_COLLECTED = 0.3
"""How much likelier a rival is to take a route that it can pay for, and one whose colour it chose face up."""


def turns_left(view: View, hands: Mapping[int, KnownHand] | None = None) -> float:
    """This seat's turns, the present one included, if it is a rival who ends the game."""
    if view.final_turns is not None:
        return 1.0
    paces = sorted(
        _turns_to_finish(view, player, hands[seat] if hands else None)
        for seat, player in enumerate(view.players)
        if seat != view.seat
    )
    # Of several who are about as quick, one will be lucky.
    return 1 + max(1.0, paces[0] * (1 - 0.03 * sum(pace < paces[0] + 3 for pace in paces[1:])))


def _turns_to_finish(view: View, player: Player, hand: KnownHand | None) -> float:
    laid = view.rules.cars_on(view.board) - player.cars
    # Its own habit counts for more, the more routes it has claimed.
    cars_a_claim = (laid + _USUAL_CLAIMS * _CARS_A_CLAIM) / (len(player.routes) + _USUAL_CLAIMS)
    cars = player.cars - LAST_ROUND_CARS + 0.5
    usual = 0.4 + cars / cars_a_claim + max(0.0, 1.1 * cars + 1.3 - player.cards) / 2
    if hand is None:
        return usual
    routes = view.board.routes
    last = [r for r in _open_to(view, player) if player.cars - LAST_ROUND_CARS <= routes[r].length]
    if not last:
        return max(2.0, usual)
    # One who can end the game with its next claim does so more often than not.
    sudden = 0.7 * max(hand.can_pay(routes[route]) for route in last)
    return sudden + (1 - sudden) * max(2.0, usual)


def _open_to(view: View, player: Player) -> list[int]:
    """The routes that this rival may still claim, and has the cars for."""
    board = view.board
    closed = {route for each in view.players for route in each.routes}
    doubles = len(view.players) >= PLAYERS_FOR_DOUBLES
    closed.update(tracks_of(board, player.routes if doubles else closed))
    return [
        index
        for index, route in enumerate(board.routes)
        if route.length <= player.cars and index not in closed
    ]


def has_stand_in(view: View, route: int) -> bool:
    """Whether another track as short would still be open if a rival took this one."""
    board = view.board
    return (
        len(view.players) >= PLAYERS_FOR_DOUBLES
        and len(board.parallels[route]) > 1
        and any(track != route and view.open_routes >> track & 1 for track in as_short(board, route))
    )


def long_tickets(board: Board) -> tuple[list[int], int]:
    """All of them, and how many a player is taken to hold."""
    long = [index for index, ticket in enumerate(board.tickets) if ticket.kind == "long"]
    return long, min(1 if board.terms.opening_one_long else board.terms.opening_long, len(long))


class Outlook:
    """The rivals' plans taken together. One who is not `watchful` knows only what is usually wanted."""

    def __init__(self, chart: Chart, view: View, history: Sequence[Event] = (), *, watchful: bool) -> None:
        hands = rival_hands(view, history) if watchful else {}
        self.turns_left = turns_left(view, hands)
        self.wanted = [0.0] * len(chart.ends)
        """For each route, the chance that a rival takes it before the end."""
        self.harm: dict[int, float] = defaultdict(float)
        """The points that the average rival is expected to lose if this seat takes the route."""
        self.rivals: list[Rival] = []
        self.paths: list[tuple[float, int]] = []
        """For each rival, the longest path that it is heading for, and the cars that leave it in doubt."""
        rivals = {seat: player for seat, player in enumerate(view.players) if seat != view.seat}
        for seat, player in rivals.items():
            rival = Rival(chart, view, player, hands.get(seat))
            self.rivals.append(rival)
            if watchful:
                rival.read()
                self.paths.append((rival.path, player.cars))
                for route, harm in rival.harms().items():
                    self.harm[route] += harm / len(rivals)
            self.wanted = [a + b - a * b for a, b in zip(self.wanted, rival.chances(), strict=True)]
        for route in range(len(chart.ends)):
            if has_stand_in(view, route):
                self.wanted[route] *= 0.5
                self.harm.pop(route, None)


class Rival:
    """One seat, as the others see it. Most of what it holds is filled in by `read`."""

    def __init__(self, chart: Chart, view: View, player: Player, hand: KnownHand | None) -> None:
        self.chart, self.view, self.player, self.hand = chart, view, player, hand
        self.aims: dict[int, float] = defaultdict(float)
        """Routes that its moves point to, and how surely."""
        self.gaps: dict[int, int] = {}
        """Routes that would join two parts of its network, and how many it takes there."""
        self.unexplained = float(max(2, player.tickets))
        """How many of its tickets its moves say nothing about."""
        self.path = _PATH_SHARE * player.cars
        self.costs: list[float] = []
        """Its toil for each route: none for its own, and `inf` for those that it cannot have."""

    def chances(self) -> list[float]:
        chart, cars = self.chart, self.player.cars
        share = cars / self.view.rules.cars_on(chart.board)
        crowding = min(0.3, 0.5 * cars / sum(chart.length))
        chances = [
            min(0.8, crowding + share * (0.5 * self.unexplained * traffic + 0.06 * prize)) * (length <= cars)
            for traffic, prize, length in zip(chart.traffic, chart.prize, chart.length, strict=True)
        ]
        for route, aim in self.aims.items():
            for track in chart.board.between(*chart.ends[route]):
                chances[track] = max(chances[track], min(0.95, chances[track] + aim))
        if hand := self.hand:
            for route, each in enumerate(chart.board.routes):
                likelier = 1 + _READY * (hand.can_pay(each) - 0.5) + _COLLECTED * hand.collected(each)
                chances[route] = min(0.95, chances[route] * likelier)
        return chances

    def read(self) -> None:
        chart, view, player = self.chart, self.view, self.player
        self.costs = [inf] * len(chart.ends)
        for route in _open_to(view, player):
            self.costs[route] = chart.toil[route]
        for route in player.routes:
            self.costs[route] = 0.0
        if not player.routes:
            return
        bridges = self._bridge_gaps()
        links = chart.links([*player.routes, *bridges])
        self.path = trail_length(chart, links) + _PATH_SHARE * (player.cars - chart.cars(bridges))
        self._guess_tickets(Reach(chart, links, self.costs))
        for city, here in links.items():
            if len(here) == 1:
                for route, _ in chart.exits[city]:
                    if 0 < self.costs[route] < inf:
                        self.aims[route] += 0.04 * chart.length[route]

    def _bridge_gaps(self) -> list[int]:
        """The routes that would make one network of its parts, nearest part first."""
        chart, cars = self.chart, self.player.cars
        parts = sorted(Forest(chart.links(self.player.routes)).parts(), key=len)
        joined, bridges = parts.pop(), []
        while parts:
            reach = Reach(chart, joined, self.costs, set().union(*parts))
            if reach.found is None:
                break
            gap = [route for route in reach.path(reach.found) if self.costs[route]]
            if chart.cars(gap) > cars:
                break
            cars -= chart.cars(gap)
            bridges += gap
            for route in gap:
                self.gaps[route] = len(gap)
                self.aims[route] += 0.85 * 0.75 ** (len(gap) - 1)
                joined.update(chart.ends[route])
            joined.update(*(part for part in parts if reach.found in part))
            parts = [part for part in parts if reach.found not in part]
        return bridges

    def _guess_tickets(self, reach: Reach) -> None:
        """A ticket is the likelier, the more of its way is built. Its remaining way is then wanted."""
        chart, board, player = self.chart, self.chart.board, self.player
        long, long_held = long_tickets(board)
        self.unexplained = 0.0
        for pile, held in (
            (long, long_held),
            (self.view.rules.regular_tickets(board), player.tickets - long_held),
        ):
            odds, fresh = {}, 0.0
            for index in filter(chart.spans.__contains__, pile):
                ticket, span = board.tickets[index], chart.spans[index]
                rest = reach.cost[ticket.a] + reach.cost[ticket.b]
                feasible = 1.0 if min(rest, span) <= _TOIL_A_CAR * player.cars else 0.03
                if rest < span < inf:
                    odds[ticket] = feasible * exp(_EVIDENCE * min(span - rest, 100))
                else:
                    fresh += feasible
            total = fresh + sum(odds.values())
            if not total or held <= 0:
                continue
            self.unexplained += held * fresh / total
            for ticket, weight in odds.items():
                for route in (*reach.path(ticket.a), *reach.path(ticket.b)):
                    if self.costs[route]:
                        self.aims[route] += 0.7 * min(1.0, held * weight / total)

    def harms(self) -> dict[int, float]:
        chart, terms, costs = self.chart, self.chart.board.terms, self.costs
        # A station puts a ceiling on what a block can cost, except to the longest path.
        ceiling = _STATION_TOIL * (1 if len(self.player.stations) < terms.stations else 2)
        harms = {route: 0.3 * prize for route, prize in enumerate(chart.prize) if prize}
        for route, aim in self.aims.items():
            if aim < 0.4:
                continue
            (a, b), without = chart.ends[route], list(costs)
            tracks = chart.board.between(a, b)
            for track in tracks:
                without[track] = inf
            reach = Reach(chart, [a], without, {b})
            detour = (
                reach.cost[b]
                if chart.cars(filter(costs.__getitem__, reach.path(b))) <= self.player.cars
                else inf
            )
            loss = max(0.0, min(detour, ceiling) - costs[route])
            if route in self.gaps:
                loss += terms.express_points * min(1.0, detour / (2 * _STATION_TOIL)) / self.gaps[route]
            for track in tracks:
                harms[track] = min(0.9, aim) * (loss + chart.prize[route])
        return harms
