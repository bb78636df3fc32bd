"""One try at a picture: its tracks, then its names, and then whatever still overlaps."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ttr_qt.atlas.layout.arrangement import NO_NAMES, Arrangement, Solved
from ttr_qt.atlas.layout.descent import with_best_sides
from ttr_qt.atlas.layout.energy import Wishes
from ttr_qt.atlas.layout.framing import framed
from ttr_qt.atlas.layout.links import RouteLinks, as_complex, lengths_of
from ttr_qt.atlas.layout.untangling import rebent, untangle
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.limits import MAX_SIDE
from ttr_qt.atlas.sketch import Sketch, Spot, rough_places
from ttr_qt.engine import Board

_SLACK = 0.3
_GROWTH = 1.06
_SHAKE = 0.5


class Attempt(Arrangement):
    """The first keeps close to the map. Later ones start more widely spread, and shaken."""

    def __init__(self, board: Board, sketch: Sketch, number: int, tick: Callable[[], None]) -> None:
        super().__init__(board, sketch, tick)
        links = self._links
        bends = links.bends_in(sketch.bends)
        size, places = rough_places(board, sketch)
        # Nothing may start quite straight or on one spot, or it could not tell which way to go.
        random = np.random.default_rng(number)
        layout = Layout(
            as_complex(places) - complex(*size) / 2 + 0.002 * np.exp(2.4j * np.arange(len(places))),
            np.where(np.isnan(bends), random.choice([-1e-3, 1e-3], len(links)) * (1 + 1j), bends),
            as_complex(label or (0, 0) for label in sketch.labels),
        )
        scale = _scale(links, layout)
        # A drawn land fills its board, so the two grow together.
        zoom = scale if sketch.shores else min(scale, 1)
        self._size = sketch.size and (sketch.size[0] * zoom, sketch.size[1] * zoom)
        self._walls = self._size if scale <= 1 and not number else None
        self._layout = layout._replace(cities=layout.cities * scale)
        self._wishes = self._wished(bends)
        self._crossings_given = len(links.crossings(self._layout))
        if number:
            self._shake(random, number)

    def lay_tracks(self, push: float) -> None:
        self._layout = untangle(self._links, self._layout, self._wishes.located, self._tick)
        self._layout = with_best_sides(self._energy(push, NO_NAMES), self._layout, self._tick)
        self._settle(push, NO_NAMES)

    def place_names(self) -> None:
        self._reletter([city for city, label in enumerate(self._given.labels) if label is None])

    def outcome(self) -> Solved:
        links = self._links
        sketch = framed(self._board, self._lettered, links, self._layout, self._size)
        self._tick()
        astray = self._names.astray(links, self._layout)
        crossings = len(links.crossings(self._layout))
        return Solved(sketch, self._faults(sketch), crossings, crossings > self._crossings_given, astray)

    def mend(self, outcome: Solved, mending: int) -> None:
        """First names move, then tracks lengthen where it is crowded, and at last the whole board grows."""
        links, names = self._links, outcome.at_fault("label") | outcome.astray
        crowded = sorted({links.of_route[route] for route in outcome.at_fault("cars")})
        if mending and outcome.faults:
            self._walls = None
            self._layout = rebent(links, self._layout, crowded, self._wishes.located, self._tick)
            cities = outcome.at_fault("city") | outcome.at_fault("label")
            crowded += [link for city in cities for link in links.at(city)]
        self._slack[crowded] += _SLACK
        if mending >= 4:
            self._slack += (_GROWTH - 1) * (links.lengths + self._slack)
            self._layout = self._layout._replace(cities=self._layout.cities * _GROWTH)
        self._names.failed(names, self._layout.labels)
        self._reletter(names)

    def _wished(self, bends: Array) -> Wishes:
        sketch, shape = self._given, self._layout.cities
        held = shape if sketch.placed else None
        if all(city.globe for city in sketch.cities):
            on_globe = tuple(Spot(None, city.globe) for city in sketch.cities)
            shape = as_complex(rough_places(self._board, replace(sketch, size=None, cities=on_globe))[1])
        located = np.array([bool(city.at or city.globe) for city in sketch.cities])
        return Wishes(self._links, shape, located, bends, held)

    def _shake(self, random: np.random.Generator, number: int) -> None:
        """The cities are shaken only where there are crossings already, since that might make some."""
        cities = self._layout.cities * (1 + 0.25 * number)
        self._slack += 0.08 * (number - 1) * self._links.lengths
        if self._crossings_given:
            cities += _SHAKE * number * random.normal(size=2 * len(cities)).view(complex)
        self._layout = self._layout._replace(cities=cities)


def _scale(links: RouteLinks, layout: Layout) -> float:
    """By how much the cities must spread for their tracks' lengths. 1 if they are near enough."""
    if not len(links):
        return 1
    scale = float(np.median(links.lengths / (lengths_of(links.lines(layout)) + 1e-6)))
    most = MAX_SIDE / 2 / float(abs(layout.cities.view(float)).max())
    return 1 if 0.8 < scale < 1.05 else min(scale, most)
