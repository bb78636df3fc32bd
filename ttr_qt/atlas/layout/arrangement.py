"""A picture in the making, and the moves that every way of laying out has in common."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.layout.descent import relax
from ttr_qt.atlas.layout.discs import Discs
from ttr_qt.atlas.layout.energy import Energy, Wishes
from ttr_qt.atlas.layout.framing import LARGEST, on_board
from ttr_qt.atlas.layout.links import RouteLinks
from ttr_qt.atlas.layout.naming import CityNames, along_spines
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.overlaps import Overlap, overlaps
from ttr_qt.atlas.sketch import Sketch, draw
from ttr_qt.engine import Board

NO_NAMES = np.zeros(0, complex)
_NAME_PUSH = 150
_NAME_STEP = 0.3
_ROUNDS = 3
_STEPS = 14
_AT_REST = 0.15
_MOST_FAULTS = 1000


class Solved(NamedTuple):
    sketch: Sketch
    faults: list[Overlap]
    crossings: int
    more_crossings: bool
    """Than the map had."""
    astray: set[int]

    @property
    def badness(self) -> tuple[bool, int, int, int]:
        return self.more_crossings, len(self.faults), self.crossings, len(self.astray)

    def at_fault(self, kind: str) -> set[int]:
        """The indexes of the things of this kind that overlap something."""
        return {thing[1] for fault in self.faults for thing in fault if thing and thing[0] == kind}


class Arrangement:
    _layout: Layout
    _wishes: Wishes
    _walls: Point | None
    _paper: Point = LARGEST
    """The board on which names look for a gap."""

    def __init__(self, board: Board, sketch: Sketch, tick: Callable[[], None]) -> None:
        self._board, self._given, self._tick = board, sketch, tick
        self._links = RouteLinks(board)
        self._slack = np.zeros(len(self._links))
        self._names = CityNames(board, sketch)

    def _reletter(self, cities: Collection[int]) -> None:
        """A name that has no room starts as a dot beside its city, and shoves things aside as it grows."""
        self._tick()
        labels = self._names.moved(cities, self._on_paper)
        self._layout = self._layout._replace(labels=labels)
        self._tick()
        faults, spines = self._faults(self._on_paper), self._names.spines
        covered = {thing for fault in faults for thing in fault}
        cramped = np.array([("label", city) in covered for city in range(len(spines))])
        steps, before = math.ceil(2 * abs(spines * cramped).max() / _NAME_STEP), np.ones(len(spines))
        for step in range(1, steps + 1):
            shares, labels = np.where(cramped, step / steps, 1), self._layout.labels
            labels = labels + along_spines(labels, spines * before) * (shares / before - 1)
            energy = self._energy(_NAME_PUSH / 3, spines * shares)
            self._layout, before = relax(energy, self._layout._replace(labels=labels), 4, self._tick), shares
        self._settle(_NAME_PUSH, spines)

    def _settle(self, push: float, spines: Array) -> None:
        """In rounds, since a track that stretches needs more discs."""
        for _ in range(_ROUNDS):
            before = self._layout
            self._layout = relax(self._energy(push, spines), before, _STEPS, self._tick)
            if abs(self._layout.numbers - before.numbers).max() < _AT_REST:
                break

    def _energy(self, push: float, spines: Array) -> Energy:
        discs = Discs(self._links, self._layout, spines)
        return Energy(self._links, self._wishes, discs, push, self._slack, self._walls or LARGEST)

    def _faults(self, sketch: Sketch) -> list[Overlap]:
        return list(islice(overlaps(draw(self._board, sketch)), _MOST_FAULTS))

    @property
    def _lettered(self) -> Sketch:
        return replace(self._given, two_lines=self._names.two_lines)

    @property
    def _on_paper(self) -> Sketch:
        return on_board(self._lettered, self._links, self._layout, self._paper)
