"""Moving cities, bends and names until the cars are even and nothing overlaps."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import numpy as np
from scipy.optimize import minimize

from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.layout.energy import Array, Energy, Layout, Stage
from ttr_qt.atlas.limits import MAX_BEND, MAX_SIDE, MIN_SIDE
from ttr_qt.atlas.overlaps import outlines, overlaps
from ttr_qt.atlas.sketch import Sketch, Spot, draw, rough_places
from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase

# A gentle push first lets tracks slip past each other into the right order.
_STAGES = (Stage(1, labels=False), Stage(15, labels=False), Stage(15, labels=True), Stage(150, labels=True))
_ITERATIONS = 300
_ATTEMPTS = 4
_BORDER = 0.6
_CLEARLY_BENT = 0.25


def solve(board: Board, sketch: Sketch, progress: Callable[[Phrase, float], None]) -> Sketch:
    """The first of a few attempts in which nothing overlaps, or else the one in which least does."""
    if not board.routes:
        size, places = rough_places(board, sketch)
        return replace(sketch, size=size, cities=tuple(map(Spot, places, (c.globe for c in sketch.cities))))
    solver = _Solver(board, sketch)
    attempts = []
    for attempt in range(_ATTEMPTS):
        layout = solver.start(attempt)
        for index, stage in enumerate(_STAGES):
            doing = Phrase("Placing the names") if stage.labels else Phrase("Laying the tracks")
            progress(doing, 1 - 0.5 ** (attempt + index / len(_STAGES)))
            layout = solver.improve(layout, stage, attempt)
        solved = solver.sketch(layout)
        attempts.append((len(list(islice(overlaps(draw(board, solved)), 1000))), attempt, solved))
        if attempts[-1][0] == 0:
            break
    return min(attempts)[2]


class _Solver:
    def __init__(self, board: Board, sketch: Sketch) -> None:
        self._board, self._given = board, replace(sketch, cartouche=None)
        self._places = shape = _complex(rough_places(board, sketch)[1])
        if all(city.globe for city in sketch.cities):
            on_globe = tuple(Spot(None, city.globe) for city in sketch.cities)
            shape = _complex(rough_places(board, replace(sketch, size=None, cities=on_globe))[1])
        self._energy = Energy(board, sketch, shape)

    def start(self, attempt: int) -> Layout:
        random, count = np.random.default_rng(attempt), len(self._places)
        shake = (0.01 + 0.25 * attempt) * (random.normal(size=count) + 1j * random.normal(size=count))
        # A straight track that must bow could not tell which way.
        bows = random.choice([-0.15, 0.15], len(self._energy.links)) * (1 + 1j)
        bends = np.where(self._energy.free, bows, self._energy.wished)
        return Layout(self._places + shake, bends, np.zeros(count, complex))

    def improve(self, layout: Layout, stage: Stage, attempt: int) -> Layout:
        if stage.labels:
            # The places that the map gave its names may be why the first attempt failed.
            wishes = (None,) * len(layout.labels) if attempt else self._given.labels
            return self._relax(layout if layout.labels.any() else self._with_labels(layout, wishes), stage)
        return self._relax(self._with_best_sides(self._relax(layout, stage), stage), stage)

    def sketch(self, layout: Layout) -> Sketch:
        """The layout as a file holds it: rounded, and on a board that is cut to fit if it had no size."""
        cities, size = layout.cities, self._given.size
        if size is None:
            middle = complex(MAX_SIDE, MAX_SIDE) / 2 - cities.mean()
            drawn = draw(self._board, self._framed(layout, cities + middle, (MAX_SIDE, MAX_SIDE)))
            corners = np.concatenate([outline for _, outline in outlines(drawn)])
            low, high = corners.min(axis=0), corners.max(axis=0)
            width, height = np.clip(np.ceil(2 * (high - low + 2 * _BORDER)) / 2, MIN_SIDE, MAX_SIDE).tolist()
            size = width, height
            cities = cities + middle + (complex(*size) - complex(*(low + high))) / 2
        return self._framed(layout, cities, size)

    def _framed(self, layout: Layout, cities: Array, size: Point) -> Sketch:
        inside = np.clip(cities.real, 0, size[0]) + 1j * np.clip(cities.imag, 0, size[1])
        bends = dict(zip(self._energy.links, _points(layout.bends * 180 / np.pi, 0), strict=True))
        return replace(
            self._given,
            size=size,
            cities=tuple(map(Spot, _points(inside, 2), (city.globe for city in self._given.cities))),
            labels=tuple(_points(layout.labels, 2)),
            bends=tuple(bends[tracks[0]] for tracks in self._board.parallels),
        )

    def _with_labels(self, layout: Layout, wishes: tuple[Point | None, ...]) -> Layout:
        """A name cannot slide across a track, so each starts in the best gap, or where its map put it."""
        drawn = draw(self._board, replace(self.sketch(layout), labels=wishes))
        middles = _complex(tuple((x + w / 2, y + h / 2) for x, y, w, h in drawn.labels))
        return layout._replace(labels=middles - _complex(drawn.cities))

    def _with_best_sides(self, layout: Layout, stage: Stage) -> Layout:
        """Nor can a bow swing through the straight line, so try the other side unless the map chose one."""
        least = self._energy(layout, stage)[0]
        for index in np.flatnonzero(self._energy.free & (abs(layout.bends) > _CLEARLY_BENT)):
            flipped = layout._replace(bends=layout.bends.copy())
            flipped.bends[index] *= -1
            if (energy := self._energy(flipped, stage)[0]) < least:
                least, layout = energy, flipped
        return layout

    def _relax(self, layout: Layout, stage: Stage) -> Layout:
        count, links = len(layout.cities), len(layout.bends)

        def unpack(numbers: Array) -> Layout:
            return Layout(*np.split(np.ascontiguousarray(numbers).view(complex), [count, count + links]))

        def objective(numbers: Array) -> tuple[float, Array]:
            energy, slopes = self._energy(unpack(numbers), stage)
            return energy, np.concatenate(slopes).view(float)

        most = np.repeat([np.inf, np.radians(MAX_BEND), 6], [2 * count, 2 * links, 2 * count])
        best = minimize(
            objective,
            np.concatenate(layout).view(float),
            jac=True,
            method="L-BFGS-B",
            bounds=np.column_stack([-most, most]),
            options={"maxiter": _ITERATIONS, "ftol": 1e-6},
        )
        return unpack(best.x)


def _complex(points: tuple[Point, ...]) -> Array:
    return np.array([complex(*point) for point in points])


def _points(numbers: Array, digits: int) -> list[Point]:
    return [(round(number.real, digits), round(number.imag, digits)) for number in numbers.tolist()]
