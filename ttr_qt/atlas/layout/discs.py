"""Cars, bare rails, cities and names as rows of discs, which are quick to test for overlaps."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_PITCH, CAR_WIDTH, TWIN_SPACING
from ttr_qt.atlas.layout.links import Links, Pairs, curves, lengths_of
from ttr_qt.atlas.layout.varying import Array, Layout, Varying, joined
from ttr_qt.atlas.tracks import LONGEST_PITCH

_NUDGE = 1e-6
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
    crossing: Array
    """Whether their tracks cross, so that the discs cannot but overlap."""


class Discs:
    """How many there are depends on the layout, so they serve only while it stays much as it is."""

    def __init__(self, links: Links, layout: Layout, spines: Array, crossings: Pairs) -> None:
        """`spines` may be empty, to leave the names out."""
        self._links = links
        count = len(layout.cities)
        self._crossings = [(count + one) * (count + len(links)) + count + other for one, other in crossings]
        # Where another track passes through, the cars need a gap, which seldom falls just between two.
        self._cars = links.cars.copy()
        for pair in crossings:
            longer, other = sorted(pair, key=lambda link: -links.cars[link])
            self._cars[longer] += 1 + (links.tracks[longer] + links.tracks[other]) // 2
        self._wanted = links.lengths + (self._cars - links.cars) * CAR_PITCH
        bare = lengths_of(links.lines(layout)) - self._wanted - self._cars * (LONGEST_PITCH - CAR_PITCH)
        rows = [row for link in range(len(links)) for row in self._along_link(link, bare[link])]
        link, self._share, self._along, self._side, self._reach, radii = np.array(rows).reshape(-1, 6).T
        self._link = link.astype(int)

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

    def _along_link(self, link: int, bare: float) -> list[tuple[float, ...]]:
        """A disc's share of the way is of the train, or with a reach of 1, of the bare rails beyond it."""
        cars, tracks = self._cars[link], self._links.tracks[link]
        sides = [(track - (tracks - 1) / 2) * TWIN_SPACING for track in range(tracks)]
        rails = int(bare / 2 / _RAIL_STEP) + 2 if bare > 0.3 else 0
        return [
            (link, (car + 0.5) / cars - 0.5, along * CAR_LENGTH / 3, side, 0, _CAR_RADIUS)
            for car in range(cars)
            for along in (-1, 0, 1)
            for side in sides
        ] + [
            (link, end, -end * 2 * _RAIL_STEP, side, (step + 1) / rails, _RAIL_RADIUS)
            for step in range(rails)
            for end in (-0.5, 0.5)
            for side in sides
        ]

    def place(self, cities: Varying, bends: Varying, labels: Varying) -> tuple[Varying, Varying]:
        """The middle of each disc, and by how much each link is too long."""
        starts, ends = cities[self._links.a], cities[self._links.b]
        chords = ends.values - starts.values
        discs, excess = self._on_tracks(chords, bends.values)
        # Links do not depend on each other, so one nudge to all of them gives the slope of each.
        nudges = _NUDGE * np.array([(1, 0), (1j, 0), (0, 1), (0, 1j)])
        nudged = [self._on_tracks(chords + chord, bends.values + bend) for chord, bend in nudges]
        on_discs = np.column_stack([moved - discs for moved, _ in nudged]) / _NUDGE
        on_excess = np.column_stack([longer - excess for _, longer in nudged]) / _NUDGE
        columns = np.hstack([starts.columns, ends.columns, bends.columns])
        tracks = Varying(
            starts.values[self._link] + discs,
            columns[self._link],
            np.hstack([np.array([1, 1j]) - on_discs[:, :2], on_discs]),
        )
        letters = (cities + labels)[self._letter_city] + self._letters
        too_long = Varying(excess, columns, np.hstack([-on_excess[:, :2], on_excess]))
        return joined([tracks, cities, letters]), too_long

    def _on_tracks(self, chords: Array, bends: Array) -> tuple[Array, Array]:
        """The discs of the tracks as seen from their link's first city, and each link's excess."""
        links, link, lines = self._links, self._link, curves(chords, bends)
        if not len(links):
            return chords, chords.real
        reached = np.cumsum(abs(np.diff(lines, prepend=0)), axis=1)
        lengths = reached[:, -1]
        first, last = links.rooms[links.a], lengths - links.rooms[links.b]
        train = np.clip(last - first, 0, self._cars * LONGEST_PITCH)
        spans = train[link] + self._reach * np.maximum(last - first - train, 0)[link]
        wanted = np.clip(((first + last) / 2)[link] + spans * self._share + self._along, 0, lengths[link])
        # With the links laid end to end, one interpolation serves them all.
        starts = np.cumsum(lengths + 2) - lengths
        ruler, wanted = (reached + starts[:, None]).ravel(), wanted + starts[link]
        normals = 1j * np.interp(wanted, ruler, np.gradient(lines, axis=1).ravel())
        discs = np.interp(wanted, ruler, lines.ravel()) + self._side * normals / (abs(normals) + 1e-9)
        # On a curve, the inner corners of the cars need more room than the middle of the track does.
        half_widths = (CAR_WIDTH + (links.tracks - 1) * TWIN_SPACING) / 2
        corners = half_widths * np.hypot(bends.real + bends.imag, 0.1) * np.where(links.tracks > 2, 1, 0.6)
        return discs, lengths - self._wanted - corners

    def contacts(self, discs: Varying, elbow_room: float) -> Contacts:
        """The discs that overlap, and those of cars that lack this much room."""
        points = discs.values.view(float).reshape(-1, 2)
        i, j = KDTree(points, balanced_tree=False).query_pairs(2 * _CITY_RADIUS, output_type="ndarray").T
        strangers = self._owners[i] != self._owners[j]
        i, j = i[strangers], j[strangers]
        of_cars = (self.radii[i] == _CAR_RADIUS) & (self.radii[j] == _CAR_RADIUS)
        reach = self.radii[i] + self.radii[j] + elbow_room * of_cars
        near = abs(discs.values[i] - discs.values[j]) < reach
        # A track may touch its own cities, though not their names. Tracks come first, and i < j.
        at_city = np.flatnonzero((i < len(self._link)) & (self.radii[j] == _CITY_RADIUS))
        link, city = self._link[i[at_city]], self._owners[j[at_city]]
        near[at_city[(self._links.a[link] == city) | (self._links.b[link] == city)]] = False
        i, j = i[near], j[near]
        pairs = self._owners[i] * (len(self._links.rooms) + len(self._links)) + self._owners[j]
        gaps = abs(discs[i] - discs[j]) - (self.radii[i] + self.radii[j])
        return Contacts(gaps, of_cars[near], np.isin(pairs, self._crossings))
