"""Cars, bare rails, cities and names as rows of discs, which are quick to test for overlaps."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_PITCH, CAR_WIDTH, TWIN_SPACING
from ttr_qt.atlas.layout.links import RouteLinks, along, curves, lengths_of
from ttr_qt.atlas.layout.varying import Array, Layout, Varying, concatenated
from ttr_qt.atlas.tracks import LONGEST_PITCH

_CAR_RADIUS = 0.21
_RAIL_RADIUS = 0.17
_RAIL_STEP = 0.25
_LABEL_RADIUS = 0.28
_CITY_RADIUS = 0.5
"""Wider than a city is drawn, which keeps room for stations."""


class Contacts(NamedTuple):
    gaps: Varying
    """Between the rims of two discs that are near each other."""
    of_cars: Array
    """Whether both discs belong to cars."""


class Junctions(NamedTuple):
    """For each crossing, its two links and how far along each it lies, from 0 to 1."""

    links: Array
    shares: Array


class Discs:
    """How many there are depends on the layout, so they serve only while it stays much as it is."""

    def __init__(self, links: RouteLinks, layout: Layout, spines: Array) -> None:
        """`spines` may be empty, to leave the names out."""
        self._links = links
        count, crossings, lines = len(layout.cities), sorted(links.crossings(layout)), links.lines(layout)
        self.junctions = _junctions(lines, crossings)
        self._crossings = [(count + one) * (count + len(links)) + count + other for one, other in crossings]
        # Where another track passes through, the cars need a gap, which seldom falls just between two.
        self._cars = links.cars.copy()
        for pair in crossings:
            longer, other = sorted(pair, key=lambda link: -links.cars[link])
            self._cars[longer] += 1 + (links.tracks[longer] + links.tracks[other]) // 2
        self._wanted = links.lengths + (self._cars - links.cars) * CAR_PITCH
        bare = lengths_of(lines) - self._wanted - self._cars * (LONGEST_PITCH - CAR_PITCH)
        rows = [row for link in range(len(links)) for row in self._along_link(link, bare[link])]
        link, self._share, self._along, self._reach = np.array(rows).reshape(-1, 4).T
        self._link = link.astype(int)
        # Parallel tracks share one row of wide discs, since rows side by side could mesh with another link's.
        radii = np.where(self._reach, _RAIL_RADIUS, _CAR_RADIUS) + TWIN_SPACING / 2 * (
            links.tracks[self._link] - 1
        )

        self.spines = spines
        letters = [
            (city, complex(x, y))
            for city, spine in enumerate(self.spines.tolist())
            for x in np.linspace(-spine.real, spine.real, int(spine.real * 8) + 2)
            for y in sorted({-spine.imag, spine.imag})
        ]
        self._letter_city = np.array([city for city, _ in letters], int)
        self._letters = np.array([offset for _, offset in letters], complex)
        self._owners = np.concatenate([count + self._link, np.arange(count), self._letter_city])
        self.radii = np.append(radii, np.repeat([_CITY_RADIUS, _LABEL_RADIUS], [count, len(letters)]))
        self._is_car = np.append(self._reach == 0, np.zeros(count + len(letters), bool))
        self._is_city = np.repeat([False, True, False], [len(rows), count, len(letters)])

    def _along_link(self, link: int, bare: float) -> list[tuple[float, ...]]:
        """A disc's share of the way is of the train, or with a reach of 1, of the bare rails beyond it."""
        cars, rails = self._cars[link], int(bare / 2 / _RAIL_STEP) + 2 if bare > -0.1 else 0
        return [
            (link, (car + 0.5) / cars - 0.5, along * CAR_LENGTH / 3, 0)
            for car in range(cars)
            for along in (-1, 0, 1)
        ] + [
            (link, end, -end * 2 * _RAIL_STEP, (step + 1) / rails)
            for step in range(rails)
            for end in (-0.5, 0.5)
        ]

    def place(self, cities: Varying, bends: Varying, labels: Varying) -> Varying:
        """The middle of each disc."""
        tracks = self._links.measure(self._on_tracks, self._link, cities, bends)
        letters = (cities + labels)[self._letter_city] + self._letters
        return concatenated([tracks + cities[self._links.a[self._link]], cities, letters])

    def excess(self, chords: Array, bends: Array) -> Array:
        """By how much each link is too long."""
        tracks = self._links.tracks
        # On a curve, the inner corners of the cars need more room than the middle of the track does.
        half_widths = (CAR_WIDTH + (tracks - 1) * TWIN_SPACING) / 2
        corners = half_widths * np.hypot(bends.real + bends.imag, 0.1) * np.where(tracks > 2, 1, 0.6)
        excess: Array = lengths_of(curves(chords, bends)) - self._wanted - corners
        return excess

    def _on_tracks(self, chords: Array, bends: Array) -> Array:
        """The discs of the tracks, as seen from their link's first city."""
        links, link, lines = self._links, self._link, curves(chords, bends)
        first, last = links.rooms[links.a], lengths_of(lines) - links.rooms[links.b]
        train = np.clip(last - first, 0, self._cars * LONGEST_PITCH)
        spans = train[link] + self._reach * np.maximum(last - first - train, 0)[link]
        return along(lines, link, ((first + last) / 2)[link] + spans * self._share + self._along)

    def contacts(self, discs: Varying, elbow_room: float) -> Contacts:
        """The discs that overlap, and those of cars that lack this much room."""
        points, widest = discs.values.view(float).reshape(-1, 2), self.radii.max()
        reach = max(2 * widest, 2 * self.radii[self._is_car].max(initial=0) + elbow_room)
        i, j = KDTree(points, balanced_tree=False).query_pairs(reach, output_type="ndarray").T
        strangers = self._owners[i] != self._owners[j]
        i, j = i[strangers], j[strangers]
        of_cars = self._is_car[i] & self._is_car[j]
        near = abs(discs.values[i] - discs.values[j]) < self.radii[i] + self.radii[j] + elbow_room * of_cars
        # A track may touch its own cities, though not their names. Tracks come first, and i < j.
        at_city = np.flatnonzero((i < len(self._link)) & self._is_city[j])
        link, city = self._link[i[at_city]], self._owners[j[at_city]]
        near[at_city[(self._links.a[link] == city) | (self._links.b[link] == city)]] = False
        i, j = i[near], j[near]
        pairs = self._owners[i] * (len(self._links.rooms) + len(self._links)) + self._owners[j]
        # The discs of tracks that cross cannot but overlap.
        apart = ~np.isin(pairs, self._crossings)
        i, j, of_cars = i[apart], j[apart], of_cars[near][apart]
        gaps = abs(discs[i] - discs[j]) - (self.radii[i] + self.radii[j])
        return Contacts(gaps, of_cars)


def _junctions(lines: Array, crossings: list[tuple[int, int]]) -> Junctions:
    pairs, inner = np.array(crossings, int).reshape(-1, 2), lines.shape[1] - 2
    apart = abs(lines[pairs[:, 0], 1:-1, None] - lines[pairs[:, 1], None, 1:-1]).reshape(-1, inner**2)
    return Junctions(pairs, (np.column_stack(np.divmod(apart.argmin(axis=1), inner)) + 1) / (inner + 1))
