"""The line and the cars of each route. Where two cross, the cars of one part to let the other through."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from ttr_qt.atlas.geometry import (
    CAR_LENGTH,
    CAR_PITCH,
    CAR_WIDTH,
    TWIN_SPACING,
    Bend,
    Line,
    Space,
    beside,
    city_room,
    curve,
    line_length,
    spaces_along,
)
from ttr_qt.engine import Board, Route

LONGEST_PITCH = 1.16
"""On a track that is longer still, the cars keep together in the middle."""
_SHORTEST_PITCH = CAR_LENGTH + 0.03
_POINTS_PER_CAR = 4
_CLEARANCE = 0.1
_FANNING = 1.4
"""How far from a city a triple route is fully spread, as a multiple of the room there."""
# A map from a stranger may pile all its tracks on one spot.
_MOST_TRIED = 1_000_000
_MOST_CROSSINGS = 500

Stretch = tuple[float, float]
"""From and to which distance along a line."""


class Crossing(NamedTuple):
    """Each of the two routes is the first of its parallels."""

    routes: tuple[int, int]
    distances: tuple[float, float]
    angle: float


def room_at(board: Board, city: int) -> float:
    """How far from a city the cars begin. A triple route is wide, and needs more than its three tracks."""
    tracks = board.routes_at[city]
    widest = max((len(board.parallels[track]) for track in tracks), default=0)
    return city_room(len(tracks)) + 0.12 * max(widest - 2, 0)


def most_cars(board: Board, route: Route) -> int:
    """Of the tracks between this route's two cities."""
    return max(board.routes[track].length for track in board.between(route.a, route.b))


def track_length(board: Board, route: Route) -> float:
    """How long a route's track should be from city to city."""
    return most_cars(board, route) * CAR_PITCH + room_at(board, route.a) + room_at(board, route.b)


def lane(board: Board, route: int) -> float:
    """By how many tracks this one lies to the left of the middle of its parallels."""
    tracks = board.parallels[route]
    return ((len(tracks) - 1) / 2 - tracks.index(route)) * (-1 if runs_backward(board, route) else 1)


def runs_backward(board: Board, route: int) -> bool:
    """Whether it names its cities the other way round than the first of its parallels."""
    return board.routes[route].a != board.routes[board.parallels[route][0]].a


def lay_tracks(
    board: Board, cities: Line, bends: Sequence[Bend | None]
) -> tuple[list[Line], list[tuple[Space, ...]]]:
    """Each route's line and its cars."""
    rooms = [room_at(board, city) for city in range(len(cities))]
    lines: dict[int, Line] = {}
    free: dict[int, list[Stretch]] = {}
    for index, route in enumerate(board.routes):
        if index == board.parallels[index][0]:
            steps = _POINTS_PER_CAR * (2 + most_cars(board, route))
            lines[index] = curve(cities[route.a], cities[route.b], bends[index] or (0, 0), steps)
            free[index] = [(rooms[route.a], line_length(lines[index]) - rooms[route.b])]
    for crossing in islice(crossings(lines), _MOST_CROSSINGS):
        free |= _parted(board, crossing, free)
    tracks, spaces = [], []
    for index, (route, parallels) in enumerate(zip(board.routes, board.parallels, strict=True)):
        line, offset = lines[parallels[0]], TWIN_SPACING * lane(board, index)
        stops = list(_stops(free[parallels[0]], route.length))
        if runs_backward(board, index):
            line, stops = line[::-1], [line_length(line) - stop for stop in reversed(stops)]
        spaces.append(spaces_along(line, stops, offset))
        ends = rooms[route.a], rooms[route.b]
        tracks.append(beside(line, _sidings(line, offset, len(parallels), ends)))
    return tracks, spaces


def crossings(lines: Mapping[int, Line]) -> Iterator[Crossing]:
    """Lines that only meet at a city do not cross."""
    pieces = []
    for route, line in lines.items():
        points = [complex(*point) for point in line[::_POINTS_PER_CAR]]
        reached = list(accumulate((math.dist(*step) for step in pairwise(line)), initial=0.0))
        marks = pairwise(reached[::_POINTS_PER_CAR])
        for (start, end), stretch in zip(pairwise(points), marks, strict=True):
            left, right = sorted((start.real, end.real))
            top, bottom = sorted((start.imag, end.imag))
            pieces.append(_Piece(left, right, top, bottom, route, start, end - start, stretch))
    pieces.sort(key=lambda piece: piece.left)
    for one, other in islice(_in_one_column(pieces), _MOST_TRIED):
        if one.top > other.bottom or other.top > one.bottom or one.route == other.route:
            continue
        turn, apart = one.step.conjugate() * other.step, (other.start - one.start).conjugate()
        if abs(turn.imag) > 1e-9:
            parts = (apart * other.step).imag / turn.imag, (apart * one.step).imag / turn.imag
            distances = one.distance(parts[0]), other.distance(parts[1])
            at_city = min(distances) < 1e-6 or _ends(lines[one.route], one.start + one.step * parts[0])
            if all(0 <= part <= 1 for part in parts) and not at_city:
                yield Crossing((one.route, other.route), distances, cmath.phase(turn))


class _Piece(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float
    route: int
    start: complex
    step: complex
    stretch: Stretch

    def distance(self, part: float) -> float:
        return self.stretch[0] + (self.stretch[1] - self.stretch[0]) * part


def _ends(line: Line, point: complex) -> bool:
    return abs(complex(*line[-1]) - point) < 1e-6


def _in_one_column(pieces: Sequence[_Piece]) -> Iterator[tuple[_Piece, _Piece]]:
    """The pieces are in order from the left."""
    near: list[_Piece] = []
    for piece in pieces:
        near = [other for other in near if other.right >= piece.left]
        for other in near:
            yield other, piece
        near.append(piece)


def _parted(board: Board, crossing: Crossing, free: Mapping[int, list[Stretch]]) -> dict[int, list[Stretch]]:
    """What is left for the cars of whichever route can better spare a gap. Nothing, if neither can."""
    widths = [CAR_WIDTH + TWIN_SPACING * (len(board.parallels[route]) - 1) for route in crossing.routes]
    sine, cosine = abs(math.sin(crossing.angle)), abs(math.cos(crossing.angle))
    choices = []
    for route, middle, own, other in zip(
        crossing.routes, crossing.distances, widths, reversed(widths), strict=True
    ):
        half = (other + own * cosine + 2 * _CLEARANCE) / (2 * sine)
        halves = (
            part
            for start, end in free[route]
            for part in ((start, min(end, middle - half)), (max(start, middle + half), end))
        )
        if left := [(start, end) for start, end in halves if start < end]:
            counts = _shares(left, most_cars(board, board.routes[route]))
            pitch = min((end - start) / n for (start, end), n in zip(left, counts, strict=True) if n)
            choices.append((pitch, route, left))
    return {route: left for pitch, route, left in sorted(choices)[-1:] if pitch >= _SHORTEST_PITCH}


def _shares(stretches: Sequence[Stretch], cars: int) -> list[int]:
    """How many cars each stretch takes: one by one, they go where there is most room."""
    counts = [0] * len(stretches)
    for _ in range(cars):
        rooms = [(end - start) / (count + 1) for (start, end), count in zip(stretches, counts, strict=True)]
        counts[rooms.index(max(rooms))] += 1
    return counts


def _stops(stretches: Sequence[Stretch], cars: int) -> Iterator[float]:
    """How far along its line the middle of each car is."""
    for (start, end), count in zip(stretches, _shares(stretches, cars), strict=True):
        for car in range(count):
            pitch = min(max(end - start, 0) / count, LONGEST_PITCH)
            yield (start + end) / 2 + (car - (count - 1) / 2) * pitch


def _sidings(line: Line, offset: float, tracks: int, rooms: tuple[float, float]) -> list[float]:
    """How far to the left each point of a track lies. More than two must draw together to reach a city."""
    if tracks <= 2:
        return [offset] * len(line)
    out = (min(math.dist(p, line[0]) / rooms[0], math.dist(p, line[-1]) / rooms[1]) for p in line)
    return [offset * math.sin(min(part / _FANNING, 1) * math.pi / 2) for part in out]
