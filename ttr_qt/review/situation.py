"""How each seat stands at the end of every turn, as the numbers that the chances are worked out from."""

from collections.abc import Iterable, Iterator
from math import log, prod, sqrt, tanh
from statistics import fmean
from typing import NamedTuple

from ttr_qt.engine import LOCOMOTIVE, Board, ClaimRoute, View, affordable_routes, events
from ttr_qt.engine.ending import still_to_play
from ttr_qt.engine.longest import longest_path
from ttr_qt.engine.rules import LAST_ROUND_CARS
from ttr_qt.engine.scoring import networks
from ttr_qt.record.replay import Step
from ttr_qt.review.legs import Itinerary, itinerary

_CARDS_A_TURN = 1.8
_CARS_A_CLAIM = 3.0
_TURNS_A_CAR = 1 / _CARDS_A_TURN + 1 / _CARS_A_CLAIM
_NEW_TICKETS_A_TURN = 0.08
_MOST_IN_A_PATH = 36
"""Routes. With more, finding the longest path at every claim could take seconds."""
_EFFORT, _EFFORT_SHARES = 150_000, 50
"""A seat's itineraries each get a share of the effort that is left. Only a huge map uses it up."""


class Situation(NamedTuple):
    """Points are shares of `full_score`, and cars, cards and turns are shares of a game's worth of them."""

    standing: float
    """The score if play stopped here, with each open ticket weighed by how likely it is to be finished."""
    in_play: float
    """1 until it has had its last turn."""
    tickets_done: float
    tickets_open: float
    tickets_lost: float
    tickets_likely: float
    tickets_in_doubt: float
    cars: float
    cars_needed: float
    cars_to_lay: float
    cards: float
    cards_lacking: float
    locomotives: float
    best_claim: float
    stations: float
    path: float
    path_lead: float
    express: float
    spare_turns: float
    turns_left: float
    log_turns_left: float
    ending_lag: float
    """How much later than the quickest it could end the game."""
    last_round: float
    # How well it has played so far.
    turns_taken: float
    points_above_par: float
    cars_astray: float
    """Those laid off the way while tickets were open."""
    pieces: float
    # The table.
    players: float
    game_length: float
    crowding: float
    stations_allowed: float


def full_score(board: Board, cars: int) -> float:
    """About what a good game scores, which makes the points of different maps alike."""
    tickets = fmean(ticket.points for ticket in board.tickets) * (1 + cars / 12)
    return max(
        1.0,
        cars * _points_a_car(board) + tickets + board.terms.express_points + board.terms.globetrotter_points,
    )


def _points_a_car(board: Board) -> float:
    return sum(map(board.points, range(len(board.routes)))) / sum(route.length for route in board.routes)


def situations(steps: Iterable[Step]) -> Iterator[tuple[int, list[Situation]]]:
    """The move and each seat's situation, at the deal and whenever a turn begins. It never reads ahead."""
    seats: list[_Seat] = []
    for move, step in enumerate(steps):
        table = step.views[None]
        seats = seats or [_Seat(step.views[seat]) for seat in range(len(table.players))]
        if step.seat is not None and isinstance(step.move, ClaimRoute):
            seats[step.seat].note_claim(step.move.route)
        if move == 0 or any(isinstance(event, events.TurnStarted) for event in step.events):
            for number, seat in enumerate(seats):
                seat.catch_up(step.views[number])
            endings, paths = _endings(table), [seat.path for seat in seats]
            bonuses = _globetrotter(table, [seat.finishing(endings) for seat in seats])
            yield (
                move,
                [seat.situation(endings, paths, bonus) for seat, bonus in zip(seats, bonuses, strict=True)],
            )
            seats[table.turn].turns += move > 0


def _endings(table: View) -> list[float]:
    """For each seat, in how many rounds from now it could set off the last one."""
    count, rounds = len(table.players), []
    for seat, player in enumerate(table.players):
        cars = max(0, player.cars - LAST_ROUND_CARS)
        turns = max(1, 0.5 + cars / _CARS_A_CLAIM + max(0, cars - 0.85 * player.cards) / _CARDS_A_TURN)
        rounds.append(turns + (seat - table.turn) % count / count)
    return rounds


def _globetrotter(table: View, finishing: list[tuple[float, float]]) -> list[float]:
    """What each seat can expect of that bonus, from the tickets that each will finish and their variance."""

    def chance(seat: int) -> float:
        own, own_variance = finishing[seat]
        return min(1.0, own) * prod(
            0.5 + 0.5 * tanh((own + 0.5 - theirs) / (0.1 + 1.2 * sqrt(own_variance + variance)))
            for theirs, variance in finishing[:seat] + finishing[seat + 1 :]
        )

    return [table.board.terms.globetrotter_points * chance(seat) for seat in range(len(finishing))]


class _Seat:
    """Follows one seat, and works out anew only what a turn has changed."""

    def __init__(self, view: View) -> None:
        board = view.board
        self.turns = self.path = self._pieces = self._astray = 0
        self._view, self._plan = view, Itinerary(0, 0, (), 0, 0)
        self._effort_left = _EFFORT
        self._all_cars = view.rules.cars_on(board)
        self._full_score, self._par = full_score(board, self._all_cars), _points_a_car(board)
        self._crowding = min(1.5, self._all_cars * len(view.players) / sum(r.length for r in board.routes))

    def note_claim(self, route: int) -> None:
        board, planned = self._view.board, self._plan.routes
        if planned and set(planned).isdisjoint(board.parallels[route]):
            self._astray += board.routes[route].length

    def catch_up(self, view: View) -> None:
        before, self._view = self._view, view
        board, me = view.board, view.me
        if me.routes != before.me.routes:
            self.path = sum(board.routes[r].length for r in longest_path(board, me.routes[:_MOST_IN_A_PATH]))
            part = networks(board, me.routes)
            self._pieces = len({part[board.routes[route].a] for route in me.routes})
        closed = before.open_routes & ~view.open_routes
        # Any claim may give a station something to lend.
        lendable = closed and (self._plan.lost or me.stations)
        in_the_way = any(closed >> route & 1 for route in self._plan.routes)
        holds = (me.routes, me.stations, view.tickets)
        if lendable or in_the_way or holds != (before.me.routes, before.me.stations, before.tickets):
            self._plan = itinerary(view, self._effort_left // _EFFORT_SHARES)
            self._effort_left -= self._plan.effort

    def _turns_left(self, endings: list[float]) -> float:
        view, count = self._view, len(self._view.players)
        assert view.seat is not None
        if view.final_turns is None:
            return min(endings) + 0.5 - (view.seat - view.turn) % count / count + 0.5 / count
        return view.seat in still_to_play(view)

    def finishing(self, endings: list[float]) -> tuple[float, float]:
        """How many of its tickets it can expect to finish, and the variance, with those yet to be drawn."""
        turns = self._turns_left(endings)
        odds = [_in_time(turns, needed) for _, needed, _ in _demands(self._view, self._plan)]
        variance = sum(each * (1 - each) for each in odds) + _NEW_TICKETS_A_TURN * turns
        return self._plan.finished + sum(odds), variance

    def situation(self, endings: list[float], paths: list[int], globetrotter: float) -> Situation:
        view, plan, cars, full = self._view, self._plan, self._all_cars, self._full_score
        board, me, seat, count = view.board, view.me, view.seat, len(view.players)
        assert seat is not None
        turns = self._turns_left(endings)
        likely = doubt = needed = lacking = 0.0
        for demand in _demands(view, plan):
            points, needed, lacking = demand
            odds = _in_time(turns, needed)
            likely += odds * points
            doubt += odds * (1 - odds) * points
        at_stake = sum(leg.points for leg in plan.legs)
        stations = board.terms.stations - len(me.stations)
        lead = self.path - max(paths[:seat] + paths[seat + 1 :])
        express = board.terms.express_points * (
            0.5 + 0.5 * tanh((lead + 0.5) / (0.1 + turns + min(turns, 1)))
        )
        tickets = plan.done - plan.lost + 2 * likely - at_stake
        laid, all_turns = cars - me.cars, cars * _TURNS_A_CAR
        best_claim = max(map(board.points, affordable_routes(view)), default=0) if 0 < turns < 4 else 0
        return Situation(
            standing=(me.points + tickets + stations * board.terms.station_points + express + globetrotter)
            / full,
            in_play=turns > 0,
            tickets_done=plan.done / full,
            tickets_open=at_stake / full,
            tickets_lost=plan.lost / full,
            tickets_likely=likely / full,
            tickets_in_doubt=doubt / full,
            cars=me.cars / cars,
            cars_needed=sum(board.routes[route].length for route in plan.routes) / cars,
            cars_to_lay=min(me.cars, 4 * turns, (me.cards / _CARDS_A_TURN + turns) / _TURNS_A_CAR) / cars,
            cards=min(me.cards, me.cars + 6) / cars * bool(turns),
            cards_lacking=lacking / cars * bool(turns),
            locomotives=min(view.hand[LOCOMOTIVE], me.cars) / cars * bool(turns),
            best_claim=best_claim * min(1, (4 - turns) / 3) / full,
            stations=len(me.stations) / max(1, board.terms.stations),
            path=self.path / cars,
            path_lead=lead / cars * bool(board.terms.express_points),
            express=express / full,
            spare_turns=(turns - needed) / all_turns,
            turns_left=turns / all_turns,
            log_turns_left=log(0.3 + turns),
            ending_lag=(endings[seat] - min(endings)) / all_turns * (view.final_turns is None),
            last_round=view.final_turns is not None,
            turns_taken=min(2, (self.turns + (view.turn - seat - 1) % count / count) / all_turns),
            points_above_par=(me.points - laid * self._par) / full,
            cars_astray=min(1, self._astray / cars),
            pieces=self._pieces / all_turns,
            players=count,
            game_length=log(cars),
            crowding=self._crowding,
            stations_allowed=board.terms.stations > 0,
        )


def _in_time(turns: float, needed: float) -> float:
    return 0.5 + 0.5 * tanh((turns - needed + 0.5) / (0.2 + 0.3 * turns)) if turns else 0


def _demands(view: View, plan: Itinerary) -> Iterator[tuple[int, float, float]]:
    """For each leg, its points; and the turns that it takes and the cards lacking, with those before it."""
    spare, wild = list(view.hand[:LOCOMOTIVE]), view.hand[LOCOMOTIVE]
    actions, short, ferries = 0.0, 0, 0
    for leg in plan.legs:
        for track in (view.board.routes[route] for route in leg.routes):
            color = spare.index(max(spare)) if track.color is None else track.color
            paid = min(spare[color], track.length - track.locomotives)
            spare[color] -= paid
            short += track.length - paid
            ferries += track.locomotives
            actions += 1.3 if track.tunnel else 1
        actions += leg.stations
        # A locomotive takes a whole turn to pick up, and so counts twice.
        lacking = max(0, short - wild) + max(0, ferries - wild)
        yield leg.points, actions + lacking / _CARDS_A_TURN + 0.4 * (lacking > 0), lacking
