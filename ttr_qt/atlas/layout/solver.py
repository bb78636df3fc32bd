"""Moving cities, bends and names until the cars are even and nothing overlaps."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import numpy as np

from ttr_qt.atlas.layout.descent import relax, with_best_sides
from ttr_qt.atlas.layout.discs import Discs
from ttr_qt.atlas.layout.energy import Energy, Wishes
from ttr_qt.atlas.layout.links import Links, as_complex, as_points, lengths_of
from ttr_qt.atlas.layout.naming import Names, along_spines
from ttr_qt.atlas.layout.untangling import untangle
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.limits import MAX_SIDE, MIN_SIDE
from ttr_qt.atlas.overlaps import Overlap, outlines, overlaps
from ttr_qt.atlas.sketch import Sketch, Spot, draw, rough_places
from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase

Progress = Callable[[Phrase, float], None]
"""Is told what is being done, and how much of the whole is done already."""

_TRACK_PUSHES = (3, 15, 15)
_NAME_PUSH = 150
_NAME_STEP = 0.3
_MENDINGS = 14
_PATIENCE = 6
"""After this many mendings that did no good, it gives up."""
_POLISHINGS = 3
"""How many mendings it spends on names that overlap nothing, but have strayed."""
_MOST_FAULTS = 1000
_SLACK = 0.3
_GROWTH = 1.05
_BORDER = 0.6
_LARGEST = float(MAX_SIDE), float(MAX_SIDE)


def solve(board: Board, sketch: Sketch, progress: Progress) -> Sketch:
    """The first picture in which nothing overlaps, or else the one in which least does."""
    if not board.cities:
        return replace(sketch, size=rough_places(board, sketch)[0])
    solver = _Solver(board, sketch, progress)
    solver.lay_tracks()
    solver.place_names()
    tried: list[tuple[tuple[int, int], int, Sketch]] = []
    for mending in range(_MENDINGS + 1):
        solved = solver.sketch()
        faults, astray = list(islice(overlaps(draw(board, solved)), _MOST_FAULTS)), solver.astray()
        tried.append(((len(faults), len(astray)), mending, solved))
        (fewest_faults, fewest_astray), best, _ = min(tried)
        good_enough = not fewest_faults and (not fewest_astray or mending >= _POLISHINGS)
        if good_enough or mending in (_MENDINGS, best + _PATIENCE):
            break
        solver.mend(faults, astray, mending)
    return min(tried)[2]


class _Solver:
    """It works round the origin, which becomes the middle of the board."""

    def __init__(self, board: Board, sketch: Sketch, progress: Progress) -> None:
        self._board, self._given, self._progress = board, replace(sketch, cartouche=None), progress
        self._doing = Phrase("Laying the tracks"), 0.0
        self._links = links = Links(board)
        self._slack = np.zeros(len(links))
        self._names = Names(board, sketch)
        wished = [sketch.bends[route] or (np.nan, np.nan) for route in links.routes]
        bends = as_complex(wished) * np.pi / 180
        size, places = rough_places(board, sketch)
        # Nothing may start quite straight or on one spot, or it could not tell which way to go.
        random = np.random.default_rng(0)
        layout = Layout(
            as_complex(places) - complex(*size) / 2 + 0.002 * np.exp(2.4j * np.arange(len(places))),
            np.where(np.isnan(bends), random.choice([-1e-3, 1e-3], len(links)) * (1 + 1j), bends),
            np.zeros(len(places), complex),
        )
        self._scale = scale = _scale(links, layout)
        self._layout = layout._replace(cities=layout.cities * scale)
        # A drawn land fills its board, so the two grow together.
        self._size = sketch.size and complex(*sketch.size) * (scale if sketch.shores else min(scale, 1))
        self._walled = scale <= 1
        shape = self._layout.cities
        located = np.array([bool(city.at or city.globe) for city in sketch.cities])
        if all(city.globe for city in sketch.cities):
            on_globe = tuple(Spot(None, city.globe) for city in sketch.cities)
            shape = as_complex(rough_places(board, replace(sketch, size=None, cities=on_globe))[1])
        self._wishes = Wishes(links, shape, located, bends, self._layout.cities if sketch.placed else None)

    def lay_tracks(self) -> None:
        for index, push in enumerate(_TRACK_PUSHES):
            self._doing = Phrase("Laying the tracks"), 0.5 * index / len(_TRACK_PUSHES)
            self._layout = untangle(self._links, self._layout, self._wishes.located, self._tick)
            energy = self._energy(push, np.zeros(0, complex))
            if index:
                self._layout = with_best_sides(energy, self._layout, self._tick)
            self._layout = relax(energy, self._layout, self._tick)

    def place_names(self) -> None:
        self._doing = Phrase("Placing the names"), 0.5
        fresh = {city for city, label in enumerate(self._given.labels) if label is None}
        self._layout = self._layout._replace(labels=as_complex(at or (0, 0) for at in self._given.labels))
        self._reletter(fresh)

    def astray(self) -> set[int]:
        return self._names.astray(self._links, self._layout)

    def mend(self, faults: list[Overlap], astray: set[int], mending: int) -> None:
        """First names move, then tracks lengthen where it is crowded, and at last the whole board grows."""
        self._doing = Phrase("Making room"), 1 - 0.2 * 0.75**mending
        links, things = self._links, {thing for fault in faults for thing in fault if thing}
        names = {index for kind, index in things if kind == "label"}
        crowded = [links.of_route[index] for kind, index in things if kind == "cars"]
        if mending and faults:
            self._walled = False
            crowded += [
                link for kind, index in things if kind in ("city", "label") for link in links.at(index)
            ]
        self._slack[crowded] += _SLACK
        if mending >= 4:
            self._slack += (_GROWTH - 1) * (links.lengths + self._slack)
            self._layout = self._layout._replace(cities=self._layout.cities * _GROWTH)
        self._names.failed(names | astray, self._layout.labels)
        self._reletter(names | astray)

    def sketch(self) -> Sketch:
        """The layout as a file holds it: rounded, and on the map's own board as far as it fits."""
        middle = complex(*_LARGEST) / 2
        drawn = draw(self._board, self._framed(_LARGEST, 0))
        lines = [*(outline for _, outline in outlines(drawn)), *drawn.tracks]
        corners = np.concatenate(lines) - (middle.real, middle.imag)
        low, high = corners.min(axis=0), corners.max(axis=0)
        size, shift = np.ceil(2 * (high - low + 2 * _BORDER)) / 2, -(low + high) / 2
        if self._size:
            own = np.round([self._size.real, self._size.imag], 2)
            fits = high - low + 0.1 <= own
            spare = np.minimum((own - (high - low)) / 2, _BORDER if not self._walled else 0.05)
            size = np.where(fits, own, size)
            shift = np.where(fits, np.clip(0, spare - own / 2 - low, own / 2 - spare - high), shift)
        width, height = np.clip(size, MIN_SIDE, MAX_SIDE).tolist()
        return self._framed((width, height), complex(*shift))

    def _framed(self, size: tuple[float, float], shift: complex) -> Sketch:
        cities, bends, labels = self._layout
        cities = cities + shift + complex(*size) / 2
        inside = np.clip(cities.real, 0, size[0]) + 1j * np.clip(cities.imag, 0, size[1])
        return replace(
            self._given,
            size=size,
            cities=tuple(map(Spot, as_points(inside, 2), (city.globe for city in self._given.cities))),
            labels=as_points(labels, 2),
            bends=as_points(self._links.for_routes(bends) * 180 / np.pi, 0),
            two_lines=self._names.two_lines,
        )

    def _reletter(self, cities: set[int]) -> None:
        """A name that has no room starts as a dot beside its city, and shoves things aside as it grows."""
        self._tick()
        self._layout = self._layout._replace(labels=self._names.moved(cities, self._framed(_LARGEST, 0)))
        self._tick()
        drawn, spines = draw(self._board, self._framed(_LARGEST, 0)), self._names.spines
        covered = {thing for fault in islice(overlaps(drawn), _MOST_FAULTS) for thing in fault}
        cramped = np.array([("label", city) in covered for city in range(len(spines))])
        steps = math.ceil(2 * abs(spines * cramped).max() / _NAME_STEP)
        before = np.ones(len(spines))
        for step in range(1, steps + 1):
            shares, labels = np.where(cramped, step / steps, 1), self._layout.labels
            labels = labels + along_spines(labels, spines * before) * (shares / before - 1)
            energy = self._energy(_NAME_PUSH / 3, spines * shares)
            self._layout, before = relax(energy, self._layout._replace(labels=labels), self._tick, 4), shares
        self._layout = relax(self._energy(_NAME_PUSH, spines), self._layout, self._tick)

    def _energy(self, push: float, spines: Array) -> Energy:
        discs = Discs(self._links, self._layout, spines, self._links.crossings(self._layout))
        walls = (self._size.real, self._size.imag) if self._size and self._walled else _LARGEST
        return Energy(self._links, self._wishes, discs, push, self._slack, walls)

    def _tick(self) -> None:
        self._progress(*self._doing)


def _scale(links: Links, layout: Layout) -> float:
    """By how much the cities must spread for their tracks' lengths. 1 if they are near enough."""
    if not len(links):
        return 1
    scale = float(np.median(links.lengths / (lengths_of(links.lines(layout)) + 1e-6)))
    most = MAX_SIDE / 2 / float(abs(layout.cities.view(float)).max())
    return 1 if 0.8 < scale < 1.05 else min(scale, most)
