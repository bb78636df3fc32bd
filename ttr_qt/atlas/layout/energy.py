"""How bad a layout is, as a sum of squares."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import block_diag, csr_array, kron

from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.layout.discs import Discs
from ttr_qt.atlas.layout.links import RouteLinks, along, curves, lengths_of
from ttr_qt.atlas.layout.naming import along_spines
from ttr_qt.atlas.layout.varying import Array, Layout, Varying, concatenated, jacobian

_LABEL_REACH = 0.53
"""From a city to the spine of its own name."""
_ELBOW_ROOM = 0.45
_BERTH = 0.55
"""From a city to the middle of a track that is not its own."""
_FAN = 0.25
"""The least angle between two tracks as they leave a city."""
_MARGIN = 0.12
_GIVE = 0.25
"""A track that is too long by much more than this pulls no harder, so one odd length spoils no others."""
_LOOSE_GIVE = 0.8

_LENGTH = 12.0
_LOOSE_LENGTH = 0.7
_CRAMPED = 2.0
_BEARING = 2.5
_WARP = 1.5
_HOLD = 0.03
_LEASH_PULL = 1.5
_LEASH_END = 3000.0
_BEND = 0.35
_LEASHED_BEND = 2.5
_WIDE_BEND = 5.0
_WISHED_BEND = 4.0
_WIGGLE = 1.5
_ELBOW = 0.25
_GRAZE = 300.0
_SQUARE = 3.0
_LABEL_PULL = 5.0
_LABEL_CENTRE = 0.01


class Leash(NamedTuple):
    """What keeps a layout close to a drawing."""

    reach: Array
    """How far each city may go from where it is held."""
    frozen: Array
    """Which of `Layout.numbers` may not change at all."""


class Wishes:
    """What the map says of its picture, to which the layout keeps as near as it can."""

    def __init__(
        self,
        links: RouteLinks,
        shape: Array,
        located: Array,
        bends: Array,
        held: Array | None,
        leash: Leash | None = None,
    ) -> None:
        """`shape` has the cities as they truly lie, if `located`. `bends` are NaN where the map has none."""
        self.located, self.held, self.leash = located, held, leash
        self.loose = ~(located[links.a] & located[links.b]) & located.any()
        """The links to cities that only their routes place, among others whose places are known."""
        self.bearings = np.exp(1j * np.angle(shape[links.b] - shape[links.a]))
        self.free, self.bends = np.isnan(bends), np.nan_to_num(bends)
        free = _LEASHED_BEND if leash else _BEND
        self.springs = np.where(links.tracks > 1, _WIDE_BEND, np.where(self.free, free, _WISHED_BEND))
        stiffness = np.zeros((len(shape), len(shape)))
        if located.any():
            stiffness[np.ix_(located, located)] = _WARP * _thin_plate_stiffness(shape[located])
        self.stiffness = stiffness
        # Far cities hardly feel each other, and a step is found far sooner without them.
        slight = stiffness * (abs(stiffness) < (0.002 if len(shape) > 100 else 0))
        near = csr_array(stiffness - slight + np.diag(abs(slight).sum(axis=1)))
        others = 2 * (len(links) + len(shape))
        self.curvature = block_diag([kron(near, np.eye(2)), csr_array((others, others))], format="csr")


@dataclass(frozen=True)
class Measure:
    energy: float
    misfits: list[Varying]
    strain: Array
    wishes: Wishes

    def slopes(self) -> tuple[Array, Any]:
        """Half the gradient, and half the second derivatives as Gauss and Newton would have them."""
        rows = jacobian(self.misfits, self.wishes.curvature.shape[0])
        gradient = rows.T @ np.concatenate([misfit.values for misfit in self.misfits])
        gradient[: 2 * len(self.strain)] += self.strain.view(float)
        return gradient, rows.T @ rows + self.wishes.curvature


@dataclass(frozen=True)
class Energy:
    links: RouteLinks
    wishes: Wishes
    discs: Discs
    push: float
    """How hard overlapping things push each other apart."""
    slack: Array
    """How much longer than usual each link is to be."""
    walls: Point
    """The size of the board, whose middle is the origin."""

    def __call__(self, layout: Layout) -> Measure:
        cities, bends, labels = layout.varying()
        excess = self.links.measure(self.discs.excess, np.arange(len(self.links)), cities, bends)
        chords = cities[self.links.b] - cities[self.links.a]
        slopes = -1j * chords.values.conj() / (abs(chords.values) ** 2 + 1e-6)
        headings = chords.through(np.angle(chords.values), slopes).real
        misfits = [
            *self._tension(excess - self.slack),
            *self._unfaithfulness(cities, headings, bends),
            self._skew(headings, bends),
            self._fans(headings, bends),
            *self._crowding(self.discs.place(cities, bends, labels)),
            *self._grazes(layout, cities, bends),
            *self._tethers(labels),
        ]
        strain = np.einsum("ij,j", self.wishes.stiffness, layout.cities)
        energy = sum(np.sum(misfit.values**2) for misfit in misfits) + np.vdot(layout.cities, strain).real
        return Measure(energy, misfits, strain, self.wishes)

    def _tension(self, excess: Varying) -> list[Varying]:
        """A track that is too long only has bare rails, but on one that is too short the cars collide."""
        give = np.where(self.wishes.loose, _LOOSE_GIVE, _GIVE)
        short, stretch = excess.values < 0, np.hypot(np.maximum(excess.values, 0) / give, 1)
        ease = np.sqrt((1 + stretch) / 2)
        eased = excess.through(excess.values / ease, ease / stretch)
        usual = np.where(self.wishes.loose, _LOOSE_LENGTH, 0 if self.wishes.leash else _LENGTH)
        return [eased * np.sqrt(np.where(short, _LENGTH + _CRAMPED * self.push / self.links.cars, usual))]

    def _unfaithfulness(self, cities: Varying, headings: Varying, bends: Varying) -> list[Varying]:
        wishes, links = self.wishes, self.links
        turned = headings.through(np.angle(np.exp(1j * headings.values) / wishes.bearings), 1)
        known = wishes.located[links.a] & wishes.located[links.b]
        sprung = (bends - wishes.bends) * np.sqrt(wishes.springs)
        misfits = [
            turned * np.sqrt(_BEARING * np.where(known, 1, 0.05)),
            sprung.real,
            sprung.imag,
            (bends * (np.sqrt(_WIGGLE) * (1 + 1j))).real,
        ]
        if wishes.held is not None:
            moved = cities - wishes.held
            pull = moved * np.sqrt(_LEASH_PULL if wishes.leash else _HOLD)
            misfits += [pull.real, pull.imag]
            if wishes.leash:
                beyond = abs(moved) - wishes.leash.reach
                misfits.append(beyond[beyond.values > 0] * np.sqrt(_LEASH_END))
        return misfits

    def _skew(self, headings: Varying, bends: Varying) -> Varying:
        """Tracks that cross at right angles need the least room."""
        links, shares = self.discs.junctions
        one, other = (
            headings[link] + bends[link].imag * share - bends[link].real * (1 - share)
            for link, share in zip(links.T, shares.T, strict=True)
        )
        angles: Varying = one - other
        return angles.through(np.cos(angles.values), -np.sin(angles.values)) * math.sqrt(_SQUARE)

    def _fans(self, headings: Varying, bends: Varying) -> Varying:
        """Bare rails by a city have no discs, and must still not run together."""
        leaving = concatenated([headings - bends.real, headings + bends.imag + math.pi]).real
        one, other = self.links.meetings
        angles = leaving[one] - leaving[other]
        angles = abs(angles.through(np.angle(np.exp(1j * angles.values)), 1))
        return (angles[angles.values < _FAN] - _FAN) * math.sqrt(self.push)

    def _crowding(self, discs: Varying) -> list[Varying]:
        gaps, of_cars = self.discs.contacts(discs, _ELBOW_ROOM)
        inside = np.array(self.walls) / 2 - self.discs.radii[:, None] - _MARGIN
        points = discs.values.view(float).reshape(-1, 2)
        nearest = np.clip(points, -inside, inside).view(complex).ravel()
        off = nearest != discs.values
        return [
            gaps[gaps.values < 0] * np.sqrt(self.push),
            (gaps[of_cars] - _ELBOW_ROOM) * np.sqrt(_ELBOW),
            abs(discs[off] - nearest[off]) * np.sqrt(self.push),
        ]

    def _grazes(self, layout: Layout, cities: Varying, bends: Varying) -> list[Varying]:
        """A city that is all but on a track lies between its discs, which then push it neither way."""
        city, link, share = self.links.passings(layout, _BERTH)
        if not len(city):
            return []

        def nearest(chords: Array, bends: Array) -> Array:
            lines = curves(chords, bends)
            return along(lines, link, share * lengths_of(lines)[link])

        points = self.links.measure(nearest, link, cities, bends) + cities[self.links.a[link]]
        return [(abs(points - cities[city]) - _BERTH) * np.sqrt(_GRAZE)]

    def _tethers(self, labels: Varying) -> list[Varying]:
        """Keeps each name beside its city."""
        spines = self.discs.spines
        if not len(spines):
            return []
        away = labels.values - along_spines(labels.values, spines)
        # A name that lies on its city must leave upward or downward.
        away = np.exp(1j * np.angle(np.where(away == 0, 1j * np.copysign(1, labels.values.imag), away)))
        rim = abs(away.real) * spines.real + abs(away.imag) * spines.imag
        slack = (labels * away.conj()).real - (rim + _LABEL_REACH)
        # All else being equal, a name above or below its city is centred on it.
        centred = labels * np.sqrt(_LABEL_CENTRE)
        weights = np.where(slack.values < 0, 3 * self.push, _LABEL_PULL)
        return [slack * np.sqrt(weights), centred.real, centred.imag]


def _thin_plate_stiffness(shape: Array) -> Array:
    """The matrix that measures how much a sheet, and the coast on it, must bend to move these points."""
    count, shape = len(shape), shape - shape.mean()
    distances = abs(shape[:, None] - shape)
    kernel = distances**2 * np.log(distances + 1e-9) + np.eye(count)
    plane = np.column_stack([np.ones(count), shape.real, shape.imag])
    system = np.block([[kernel, plane], [plane.T, np.zeros((3, 3))]])
    stiffness: Array = np.linalg.pinv(system, hermitian=True)[:count, :count]
    return stiffness
