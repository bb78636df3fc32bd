"""How bad a layout is, as one smooth number with its gradient.

Points are complex numbers. Cars, cities and names are rows of discs that push each other apart.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_WIDTH, LABEL_HEIGHT, TWIN_SPACING, city_room
from ttr_qt.atlas.labels import label_width
from ttr_qt.atlas.sketch import Sketch, track_length
from ttr_qt.engine import Board

Array = NDArray[Any]

_STEPS = np.linspace(0, 1, 13)
_BEZIER = np.stack(
    [(1 - _STEPS) ** 3, 3 * (1 - _STEPS) ** 2 * _STEPS, 3 * (1 - _STEPS) * _STEPS**2, _STEPS**3]
)
_NUDGE = 1e-6
_CAR_RADIUS = 0.21
_LABEL_RADIUS = 0.28
_CITY_RADIUS = 0.5
"""Wider than a city is drawn, which keeps room for stations."""
_LABEL_REACH = 0.53
"""From a city to the spine of its own name."""
_ELBOW_ROOM = 0.45
_MARGIN = 0.12

_LENGTH = 12.0
_CRAMPED = 2.0
_BEARING = 2.5
_WARP = 1.5
_HOLD = 0.03
_BEND = 0.35
_DOUBLE_BEND = 5.0
_WISHED_BEND = 4.0
_WIGGLE = 1.5
_ELBOW = 0.25
_LABEL_PULL = 2.0


class Layout(NamedTuple):
    cities: Array
    bends: Array
    """For each link, the angles at its ends in radians, as the real and the imaginary part."""
    labels: Array


@dataclass(frozen=True)
class Stage:
    push: float
    """How hard overlapping things push each other apart."""
    labels: bool


class Energy:
    """A link is a route, or both tracks of a double route."""

    def __init__(self, board: Board, sketch: Sketch, shape: Array) -> None:
        """`shape` has the cities as they truly lie. What the sketch has placed or bent likes to stay so."""
        self.links = sorted({tracks[0] for tracks in board.parallels})
        routes = [board.routes[link] for link in self.links]
        self.a, self.b = np.array([(route.a, route.b) for route in routes]).T
        self._lengths = np.array([track_length(board, route) for route in routes])
        self._double = np.array([len(board.parallels[link]) > 1 for link in self.links])
        self._rooms = np.array([city_room(len(tracks)) for tracks in board.routes_at])
        self._bearings = np.exp(1j * np.angle(shape[self.b] - shape[self.a]))
        self._stiffness = _thin_plate_stiffness(shape)
        self._size = sketch.size
        self._held = np.array([complex(*c.at) for c in sketch.cities if c.at]) if sketch.placed else None
        wishes = [sketch.bends[link] for link in self.links]
        self.wished = np.array([complex(*wish or (0, 0)) for wish in wishes]) * np.pi / 180
        self.free = np.array([wish is None for wish in wishes])
        self._springs = np.where(self._double, _DOUBLE_BEND, np.where(self.free, _BEND, _WISHED_BEND))
        self._counts = np.array([route.length for route in routes])

        cars = [
            (link, (car + 0.5) / route.length, along * CAR_LENGTH / 3, side * TWIN_SPACING / 2)
            for link, route in enumerate(routes)
            for car in range(route.length)
            for along in (-1, 0, 1)
            for side in ((-1, 1) if self._double[link] else (0,))
        ]
        links, self._share, self._along, self._side = np.array(cars).T
        self._link = links.astype(int)
        self._spines = np.array([max(label_width(c.name) - LABEL_HEIGHT * 0.7, 0) / 2 for c in board.cities])
        letters = [
            (city, x)
            for city, spine in enumerate(self._spines)
            for x in np.linspace(-spine, spine, int(spine * 8) + 2)
        ]
        cities, self._letter_x = np.array(letters).T
        self._letter_city = cities.astype(int)

        count = len(board.cities)
        self._owners = np.concatenate([count + self._link, np.arange(count), self._letter_city])
        self._radii = np.repeat([_CAR_RADIUS, _CITY_RADIUS, _LABEL_RADIUS], [len(cars), count, len(letters)])

    def __call__(self, layout: Layout, stage: Stage) -> tuple[float, Layout]:
        cities, bends, labels = layout
        count, chords = len(cities), cities[self.b] - cities[self.a]
        cars, excess = self._cars(chords, bends)
        discs = [cities[self.a][self._link] + cars, cities]
        if stage.labels:
            discs.append((cities + labels)[self._letter_city] + self._letter_x)
        total, pushes = self._crowding(np.concatenate(discs), stage.push)
        on_cars, on_cities, on_letters = np.split(pushes, [len(cars), len(cars) + count])

        # A track that is too long only has wider gaps, but on one that is too short the cars collide.
        tension = (_LENGTH + (excess < 0) * _CRAMPED * stage.push / self._counts) * excess
        total += tension @ excess

        def slope(chord_step: complex, bend_step: complex) -> Array:
            # Links do not depend on each other, so one nudge to all of them gives the slope of each.
            moved, longer = self._cars(chords + _NUDGE * chord_step, bends + _NUDGE * bend_step)
            change: Array = np.bincount(self._link, ((moved - cars) * on_cars.conj()).real)
            change += 2 * tension * (longer - excess)
            return change / _NUDGE

        on_chords, on_bends = slope(1, 0) + 1j * slope(1j, 0), slope(0, 1) + 1j * slope(0, 1j)

        turned = np.angle(chords / self._bearings)
        total += _BEARING * turned @ turned
        on_chords += 2 * _BEARING * turned * 1j * chords / (abs(chords) ** 2 + 1e-9)

        sprung, wiggle = bends - self.wished, bends.real - bends.imag
        total += self._springs @ abs(sprung) ** 2 + _WIGGLE * wiggle @ wiggle
        on_bends += 2 * self._springs * sprung + 2 * _WIGGLE * wiggle * (1 - 1j)

        strain = self._stiffness @ cities.real + 1j * (self._stiffness @ cities.imag)
        total += _WARP * np.vdot(cities, strain).real
        on_cities = on_cities + 2 * _WARP * strain + _gather(self.a[self._link], on_cars, count)
        on_cities += _gather(self.b, on_chords, count) - _gather(self.a, on_chords, count)
        if self._held is not None:
            total += _HOLD * np.sum(abs(cities - self._held) ** 2)
            on_cities += 2 * _HOLD * (cities - self._held)

        on_labels = np.zeros_like(labels)
        if stage.labels:
            carried = _gather(self._letter_city, on_letters, count)
            tether, pull = self._tether(labels, stage.push)
            total, on_cities, on_labels = total + tether, on_cities + carried, carried + pull
        return total, Layout(on_cities, on_bends, on_labels)

    def _cars(self, chords: Array, bends: Array) -> tuple[Array, Array]:
        """The cars' discs as seen from their link's first city, and by how much each link is too long."""
        near = np.exp(-1j * bends.real) / (3 * np.cos(bends.real / 2) ** 2)
        far = 1 - np.exp(1j * bends.imag) / (3 * np.cos(bends.imag / 2) ** 2)
        lines = chords[:, None] * (near[:, None] * _BEZIER[1] + far[:, None] * _BEZIER[2] + _BEZIER[3])
        reached = np.cumsum(abs(np.diff(lines, prepend=0)), axis=1)
        lengths = reached[:, -1]
        first, last = self._rooms[self.a], lengths - self._rooms[self.b]
        wanted = first[self._link] + (last - first)[self._link] * self._share + self._along
        # With the links laid end to end, one interpolation serves them all.
        starts = np.cumsum(lengths + 2) - lengths
        ruler, wanted = (reached + starts[:, None]).ravel(), wanted + starts[self._link]
        normals = 1j * np.interp(wanted, ruler, np.gradient(lines, axis=1).ravel())
        discs = np.interp(wanted, ruler, lines.ravel()) + self._side * normals / (abs(normals) + 1e-9)
        # On a curve, the inner corners of the cars need more room than the middle of the track does.
        corners = (CAR_WIDTH + self._double * TWIN_SPACING) / 2 * np.hypot(bends.real + bends.imag, 0.1)
        return discs, lengths - self._lengths - 0.6 * corners

    def _crowding(self, discs: Array, push: float) -> tuple[float, Array]:
        points = np.column_stack([discs.real, discs.imag])
        i, j = KDTree(points, balanced_tree=False).query_pairs(2 * _CITY_RADIUS, output_type="ndarray").T
        cars, owners = len(self._link), self._owners
        # Cars come first, and i < j. A track may touch its own cities, though not their names.
        link = self._link[np.minimum(i, cars - 1)]
        at_its_city = (i < cars) & (self._radii[j] == _CITY_RADIUS)
        at_its_city &= (self.a[link] == owners[j]) | (self.b[link] == owners[j])
        strangers = (owners[i] != owners[j]) & ~at_its_city
        i, j = i[strangers], j[strangers]
        apart = discs[i] - discs[j]
        distance = abs(apart) + 1e-9
        gap = distance - self._radii[i] - self._radii[j]
        overlap = np.maximum(-gap, 0)
        tight = np.where(j < cars, np.maximum(_ELBOW_ROOM - gap, 0), 0)
        total = push * overlap @ overlap + _ELBOW * tight @ tight
        force = -2 * (push * overlap + _ELBOW * tight) * apart / distance
        slopes = _gather(i, force, len(discs)) - _gather(j, force, len(discs))
        if self._size:
            inset = self._radii[: len(discs), None] + _MARGIN
            outside = points - np.clip(points, inset, np.array(self._size) - inset)
            total += push * np.sum(outside**2)
            slopes += 2 * push * (outside[:, 0] + 1j * outside[:, 1])
        return total, slopes

    def _tether(self, labels: Array, push: float) -> tuple[float, Array]:
        """Keeps each name beside its city."""
        nearest = labels - np.clip(labels.real, -self._spines, self._spines)
        slack = abs(nearest) - _LABEL_REACH
        weights = np.where(slack < 0, push, _LABEL_PULL)
        # All else being equal, a name above or below its city is centred on it.
        total = weights @ slack**2 + 0.01 * np.sum(abs(labels) ** 2)
        return total, 2 * weights * slack * nearest / (abs(nearest) + 1e-9) + 0.02 * labels


def _gather(indexes: Array, values: Array, count: int) -> Array:
    return np.bincount(indexes, values.real, count) + 1j * np.bincount(indexes, values.imag, count)


def _thin_plate_stiffness(shape: Array) -> Array:
    """The matrix that measures how much a sheet, and the coast on it, must bend to move these points."""
    count, shape = len(shape), shape - shape.mean()
    distances = abs(shape[:, None] - shape)
    kernel = distances**2 * np.log(distances + 1e-9) + np.eye(count)
    plane = np.column_stack([np.ones(count), shape.real, shape.imag])
    system = np.block([[kernel, plane], [plane.T, np.zeros((3, 3))]])
    stiffness: Array = np.linalg.pinv(system, hermitian=True)[:count, :count]
    return stiffness
