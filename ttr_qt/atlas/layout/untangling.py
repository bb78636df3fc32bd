"""Undoing crossings by leaps that no small steps would make: round a city, or across a track."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

import numpy as np
import shapely

from ttr_qt.atlas.layout.links import RouteLinks, curves, lengths_of, shapes
from ttr_qt.atlas.layout.varying import Array, Layout

_CROSSING = 12.0
_GRAZE = 2.0
_MOVE = 1.5
_BEND = 0.6
_CLEAR = 0.45
"""A track that passes nearer to a city than this grazes it."""
_APART = 1.5
_MOST_TRIES = 400

_ANGLES = np.radians([0, 15, -15, 30, -30, 50, -50, 70, -70, 95, -95])
_BOWS = _ANGLES * (1 + 1j)
_CURVES = np.array([complex(*ends) for ends in product(_ANGLES, repeat=2)])
_ROUND = np.exp(2j * np.pi * np.arange(12) / 12)
_NEAR = np.outer([0.5, 1.1, 1.9, 2.8], _ROUND).ravel()
_FAR = np.outer([1, 2, 3.2, 4.6, 6.5], _ROUND).ravel()


def untangle(links: RouteLinks, layout: Layout, located: Array, tick: Callable[[], None]) -> Layout:
    """It leaves no more crossings than it found. A city that is `located` does not go far."""
    if located.any():
        for city in np.flatnonzero(~located).tolist():
            tick()
            _, leap = _Leaps(links, layout, located).moved(city)
            if len(links.crossings(leap)) <= len(links.crossings(layout)):
                layout = leap
    tries = 0
    while tries < _MOST_TRIES:
        before = crossings = links.crossings(layout)
        for pair in sorted(before):
            if pair not in crossings or (tries := tries + 1) > _MOST_TRIES:
                continue
            leaps = _Leaps(links, layout, located)
            for _, leap in sorted(leaps.out_of(pair, tick), key=lambda each: each[0]):
                if len(left := links.crossings(leap)) < len(crossings):
                    layout, crossings = leap, left
                    break
        if len(crossings) == len(before):
            break
    return layout


def rebent(
    links: RouteLinks, layout: Layout, crowded: Sequence[int], located: Array, tick: Callable[[], None]
) -> Layout:
    """Each of these links takes another bend, if one is clearly better."""
    for link in crowded[:_MOST_TRIES]:
        tick()
        cost, leap = _Leaps(links, layout, located).bent(link)
        if cost < -_GRAZE / 2 and len(links.crossings(leap)) <= len(links.crossings(layout)):
            layout = leap
    return layout


class _Leaps:
    def __init__(self, links: RouteLinks, layout: Layout, located: Array) -> None:
        self._links, self._layout, self._located = links, layout, located
        self._tracks = shapely.STRtree(shapes(links.lines(layout)))
        self._cities = shapely.STRtree(shapely.points(layout.cities.real, layout.cities.imag))

    def out_of(self, pair: tuple[int, int], tick: Callable[[], None]) -> Iterator[tuple[float, Layout]]:
        """The best for each of the two links and for each of their cities, with what it adds to the cost."""
        links = self._links
        for link in pair:
            yield self.bent(link)
        for city in sorted({end for link in pair for end in (links.a[link], links.b[link])}):
            tick()
            yield self.moved(city)

    def bent(self, link: int) -> tuple[float, Layout]:
        cities, bends, labels = self._layout
        choices = np.append(bends[link], _CURVES)
        starts, ends = (np.full(len(choices), cities[end[link]]) for end in (self._links.a, self._links.b))
        costs = self._costs(link, np.array([link]), starts, ends, choices)
        bends = bends.copy()
        bends[link] = choices[costs.argmin()]
        return costs.min() - costs[0], Layout(cities, bends, labels)

    def moved(self, city: int) -> tuple[float, Layout]:
        """Each of its links takes the bow that suits it best."""
        links, (cities, bends, labels) = self._links, self._layout
        moves = np.append(0, _NEAR if self._located[city] else _FAR)
        places, own = cities[city] + moves, links.at(city)
        crowding = np.maximum(_APART - abs(places[:, None] - np.delete(cities, city)), 0).sum(axis=1)
        totals = 2 * crowding + self._located[city] * _MOVE * abs(moves) ** 2
        before, bows = totals[0], []
        for link in own:
            choices = np.append(bends[link], _BOWS)
            here, far = np.repeat(places, len(choices)), cities[links.a[link] + links.b[link] - city]
            ends = (here, np.full_like(here, far))[:: 1 if links.a[link] == city else -1]
            costs = self._costs(link, own, ends[0], ends[1], np.tile(choices, len(places)))
            costs = costs.reshape(len(places), -1)
            before, totals = before + costs[0, 0], totals + costs.min(axis=1)
            bows.append(choices[costs.argmin(axis=1)])
        best, cities, bends = totals.argmin(), cities.copy(), bends.copy()
        cities[city], bends[own] = places[best], [bow[best] for bow in bows]
        return totals[best] - before, Layout(cities, bends, labels)

    def _costs(self, link: int, lifted: Array, starts: Array, ends: Array, bends: Array) -> Array:
        """Of each of these ways to lay a link, while the `lifted` links are out of the way."""
        links, lines = self._links, starts[:, None] + curves(ends - starts, bends)
        tracks = shapes(lines)
        ways, crossed = self._tracks.query(tracks, "intersects")
        crossings = np.bincount(ways[~np.isin(crossed, lifted)], minlength=len(lines))
        ways, grazed = self._cities.query(tracks, "dwithin", _CLEAR)
        grazes = np.bincount(ways[~np.isin(grazed, (links.a[link], links.b[link]))], minlength=len(lines))
        misfit = 3 * np.arcsinh(abs(lengths_of(lines) - links.lengths[link]) / 3)
        bent = _BEND * links.tracks[link] * (abs(bends) ** 2 + (bends.real - bends.imag) ** 2)
        costs: Array = _CROSSING * crossings + _GRAZE * grazes + misfit + bent
        return costs
