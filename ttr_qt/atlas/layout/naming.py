"""Where the cities' names start, and which take two lines.

A name's spine is the line, or for two lines the rectangle, that is left when its box is pared down.
"""

import cmath
import math
from collections.abc import Collection
from dataclasses import replace
from itertools import chain

import numpy as np
import shapely

from ttr_qt.atlas.geometry import LABEL_HEIGHT, Space
from ttr_qt.atlas.labels import label_height, label_width, on_two_lines, place_labels
from ttr_qt.atlas.layout.links import RouteLinks, as_complex, shapes
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.sketch import Sketch, bare_rails, draw
from ttr_qt.engine import Board

_LONG_NAME = 3.2
_WIDE_NAME = 1.6
"""One that is wider takes two lines once it has found no room on one."""
_CLOSE = (0.1, 0.22)
_FARTHEST = 1.05


class CityNames:
    def __init__(self, board: Board, sketch: Sketch) -> None:
        self._board, self._sketch = board, sketch
        self._failures: dict[int, list[complex]] = {city: [] for city in range(len(board.cities))}

    @property
    def two_lines(self) -> frozenset[str]:
        return self._sketch.two_lines

    @property
    def spines(self) -> Array:
        """From the middle of each to its lower right end."""
        names = self._lettered()
        widths = np.maximum([label_width(name) - 0.7 * LABEL_HEIGHT for name in names], 0)
        spines: Array = (widths + 1j * np.array([label_height(name) - LABEL_HEIGHT for name in names])) / 2
        return spines

    def failed(self, cities: Collection[int], labels: Array) -> None:
        """These names found no room where they are, and will rather try somewhere else."""
        for city in cities:
            self._failures[city] = [*self._failures[city][-2:], labels[city]]

    def moved(self, cities: Collection[int], sketch: Sketch) -> Array:
        """All the labels. A name cannot slide across a track, so each of these leaps to the best gap."""
        for city in cities:
            name, widest = self._board.cities[city].name, _WIDE_NAME if self._failures[city] else _LONG_NAME
            if label_width(name) > widest and on_two_lines(name) != name:
                self._sketch = replace(self._sketch, two_lines=self.two_lines | {name})
        drawn = draw(self._board, sketch)
        places = as_complex(drawn.cities)
        shunned = (_space(places[city], label) for city in cities for label in self._failures[city])
        cars = chain(*drawn.spaces, bare_rails(drawn.tracks, drawn.spaces), shunned)
        kept = [None if city in cities else label for city, label in enumerate(sketch.labels)]
        boxes = place_labels(drawn.size, drawn.cities, self._lettered(), kept, cars, _CLOSE)
        labels: Array = as_complex((x + w / 2, y + h / 2) for x, y, w, h in boxes) - places
        return labels

    def astray(self, links: RouteLinks, layout: Layout) -> set[int]:
        """The cities whose names are far off or beyond a track, and so might be taken for another's."""
        reach = layout.labels - along_spines(layout.labels, self.spines)
        ways = layout.cities[:, None] + np.column_stack([0.3 * np.exp(1j * np.angle(reach)), reach])
        beyond = shapely.STRtree(shapes(links.lines(layout))).query(shapes(ways), "intersects")[0]
        return {*beyond.tolist(), *np.flatnonzero(abs(reach) > _FARTHEST).tolist()}

    def _lettered(self) -> list[str]:
        return [self._sketch.lettering(city.name) for city in self._board.cities]


def along_spines(labels: Array, spines: Array) -> Array:
    """From the point of each spine that is nearest to its city, to its middle."""
    across = np.clip(labels.real, -spines.real, spines.real)
    along: Array = across + 1j * np.clip(labels.imag, -spines.imag, spines.imag)
    return along


def _space(city: complex, label: complex) -> Space:
    return Space((city + label).real, (city + label).imag, math.degrees(cmath.phase(label)))
