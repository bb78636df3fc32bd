"""Clearing a drawing's faults with the least change. Its shores are never bent, only enlarged with it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely

from ttr_qt.atlas.layout.arrangement import NO_NAMES, Arrangement, Solved
from ttr_qt.atlas.layout.carrying import zoom_limits, zoomed
from ttr_qt.atlas.layout.descent import with_best_sides
from ttr_qt.atlas.layout.energy import Leash, Wishes
from ttr_qt.atlas.layout.links import RouteLinks, as_complex, lengths_of
from ttr_qt.atlas.layout.untangling import rebent
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.sketch import Sketch, draw, rough_places
from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase, Progress

_ZOOMS = (1, 1.12, 1.25, 1.45, 1.7, 2, 2.5, 3.2)
_CLEAN_TRIES = 3
_RETOUCHED_ROUTES = 400
"""A large map is tried at fewer zooms: no more than this many routes in all."""
_SPRAWLING, _CRAMPED = 0.5, 1.15
"""A drawing whose usual track wants a zoom beyond these is zoomed from the start."""
_NAMES, _BENDS, _CITIES = range(3)
_LIBERTIES = (_NAMES, _NAMES, _BENDS, _BENDS, _CITIES, _CITIES, _CITIES, _CITIES)
"""What may change in each round."""
_REACH = 0.25
"""How far a city may move, as a share of the usual distance between neighbours."""
_BEACH = 0.15
_WIDE_BOW = np.radians(50)
"""Rather than bend a track by more, its cities move."""
_LONGEST_BOW = 1.5
"""As a multiple of the straight way."""
_TRACK_PUSH = 15
_SLACK = 0.15


def retouch(board: Board, sketch: Sketch, progress: Progress) -> Solved:
    """At the least zoom that leaves the fewest faults. A little more is better than wide bows."""
    zooms = _zooms(board, sketch)
    tries: list[_Try] = []
    for number, zoom in enumerate(zooms):
        tick = partial(progress, Phrase("Making room"), 1 - 0.7**number)
        tick()
        retouch = _Retouch(board, zoomed(sketch, zoom), tick)
        if zoom != zooms[-1] and retouch.hopeless:
            continue
        tries.append(min(retouch.rounds(), key=lambda each: (each.badness, len(each.solved.astray))))
        clean = sum(not each.solved.faults for each in tries)
        if (
            not any(tries[-1].badness)
            or clean == _CLEAN_TRIES
            or len(tries) * len(board.routes) > _RETOUCHED_ROUTES
        ):
            break
    return min(tries, key=lambda each: each.badness).solved


class _Try(NamedTuple):
    solved: Solved
    wide_bows: int

    @property
    def badness(self) -> tuple[int, int]:
        return len(self.solved.faults), self.wide_bows


def _zooms(board: Board, sketch: Sketch) -> list[float]:
    links, cities = RouteLinks(board), as_complex(rough_places(board, sketch)[1])
    lines = links.lines(Layout(cities, np.nan_to_num(links.bends_in(sketch.bends)), NO_NAMES))
    apart = lengths_of(lines) > 1e-6  # No zoom parts two cities on one spot.
    wanted = links.lengths[apart] / lengths_of(lines)[apart] if apart.any() else np.ones(1)
    usual = float(np.median(wanted))
    # A drawing shrinks no further than suits its tightest track.
    first = usual if usual > _CRAMPED else min(wanted.max(), 1) if usual < _SPRAWLING else 1
    return sorted(set(np.clip(np.multiply(_ZOOMS, first), *zoom_limits(sketch)).tolist()))


class _Retouch(Arrangement):
    """All is frozen as it was drawn, and thaws only where there is a fault."""

    def __init__(self, board: Board, sketch: Sketch, tick: Callable[[], None]) -> None:
        super().__init__(board, sketch, tick)
        drawn, links = draw(board, sketch), self._links
        self._paper = self._walls = drawn.size
        places = as_complex(drawn.cities)
        labels = as_complex((x + w / 2, y + h / 2) for x, y, w, h in drawn.labels) - places
        self._bends = links.bends_in(sketch.bends)
        self._bends[self._bends == 0] = complex(np.nan, np.nan)
        self._drawn = Layout(places - complex(*drawn.size) / 2, np.nan_to_num(self._bends), labels)
        # Nothing may start quite straight or on one spot, or it could not tell which way to go.
        self._layout = Layout(
            self._drawn.cities + 0.002 * np.exp(2.4j * np.arange(len(places))),
            self._drawn.bends + 1e-3 * (1 + 1j),
            labels,
        )
        self._thawed = Layout(*(np.zeros(len(part), bool) for part in self._layout))
        self._located = np.array([bool(city.at or city.globe) for city in sketch.cities], bool)
        self._gaps = abs(places[links.a] - places[links.b])
        self._reach = self._reaches(places)

    @property
    def hopeless(self) -> bool:
        """Whether some track has too little room, whatever is done."""
        links = self._links
        widest = self._gaps + self._reach[links.a] + self._reach[links.b]
        bows = np.maximum(lengths_of(links.lines(self._drawn)) / (self._gaps + 1e-6), _LONGEST_BOW)
        return bool(np.any(widest * bows < 0.9 * links.lengths))

    def rounds(self) -> Iterator[_Try]:
        """The drawing as it is, and then after each round, with more liberty, until it is tidy."""
        yield _Try(outcome := self._outcome(), 0)
        for number, liberty in enumerate(_LIBERTIES):
            if not outcome.faults and (not outcome.astray or liberty == _CITIES):
                return
            self._mend(outcome, liberty, again=number > 0 and _LIBERTIES[number - 1] == liberty)
            yield _Try(outcome := self._outcome(), self._wide_bows)
            if liberty == _BENDS and self._wide_bows:
                self._mend(outcome, _CITIES, again=False)
                yield _Try(outcome := self._outcome(), self._wide_bows)

    @property
    def _wide_bows(self) -> int:
        return int(np.sum(abs(self._layout.bends - self._drawn.bends) > _WIDE_BOW * abs(1 + 1j)))

    def _mend(self, outcome: Solved, liberty: int, *, again: bool) -> None:
        links, thawed = self._links, self._thawed
        names = outcome.at_fault("label") | outcome.astray
        crowded = sorted({links.of_route[route] for route in outcome.at_fault("cars")})
        cities = [*names, *outcome.at_fault("city")]
        thawed.labels[list(names)] = True
        if liberty >= _BENDS:
            thawed.bends[crowded] = True
        if liberty == _CITIES:
            thawed.cities[np.concatenate([links.a[thawed.bends], links.b[thawed.bends]])] = True
            thawed.cities[cities] = True
            thawed.bends[thawed.cities[links.a] | thawed.cities[links.b]] |= again
            thawed.labels[thawed.cities] = True
            self._slack[crowded] += _SLACK * again
        leash = Leash(self._reach, np.repeat(~np.concatenate(thawed), 2))
        self._wishes = Wishes(
            links, self._drawn.cities, self._located, self._bends, self._drawn.cities, leash
        )
        self._wishes.free &= thawed.bends
        if liberty >= _BENDS and any(first[0] != "label" for first, _ in outcome.faults):
            self._layout = rebent(links, self._layout, crowded, self._located, self._tick)
            self._settle(_TRACK_PUSH, NO_NAMES)
            self._layout = with_best_sides(self._energy(_TRACK_PUSH, NO_NAMES), self._layout, self._tick)
        if again:
            self._names.failed(names, self._layout.labels)
        self._reletter(names)

    def _outcome(self) -> Solved:
        self._tick()
        links, sketch = self._links, self._on_paper
        astray = {city for city in self._names.astray(links, self._layout) if self._thawed.labels[city]}
        kept = replace(sketch, cartouche=self._given.cartouche)
        return Solved(kept, self._faults(sketch), len(links.crossings(self._layout)), False, astray)

    def _reaches(self, places: Array) -> Array:
        """No city reaches a shore. One that has no place of its own may go anywhere."""
        gaps = self._gaps[self._gaps > 0]
        reach = np.full(len(places), _REACH * np.median(gaps) if len(gaps) else 1.0)
        if shores := [shapely.LinearRing(shore) for shore in self._given.shores]:
            inland = shapely.distance(
                shapely.points(places.real, places.imag), shapely.multilinestrings(shores)
            )
            reach = np.clip(inland - _BEACH, 0, reach)
        return np.where(self._located, reach, max(self._paper))
