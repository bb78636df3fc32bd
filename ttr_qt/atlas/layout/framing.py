"""The board round a layout, whose origin is the board's middle."""

from dataclasses import replace

import numpy as np

from ttr_qt.atlas.geometry import Point
from ttr_qt.atlas.layout.links import RouteLinks, as_points
from ttr_qt.atlas.layout.varying import Layout
from ttr_qt.atlas.limits import MAX_SIDE, MIN_SIDE
from ttr_qt.atlas.overlaps import outlines
from ttr_qt.atlas.sketch import Sketch, Spot, draw
from ttr_qt.engine import Board

LARGEST = float(MAX_SIDE), float(MAX_SIDE)
_BORDER = 0.6
_LEAST_BORDER = 0.05


def on_board(given: Sketch, links: RouteLinks, layout: Layout, size: Point = LARGEST) -> Sketch:
    """The layout as a file holds it, rounded."""
    cities = layout.cities + complex(*size) / 2
    inside = np.clip(cities.real, 0, size[0]) + 1j * np.clip(cities.imag, 0, size[1])
    return replace(
        given,
        size=size,
        cities=tuple(map(Spot, as_points(inside, 2), (city.globe for city in given.cities))),
        labels=as_points(layout.labels, 2),
        bends=as_points(links.for_routes(layout.bends) * 180 / np.pi, 0),
        cartouche=None,
    )


def framed(board: Board, given: Sketch, links: RouteLinks, layout: Layout, wished: Point | None) -> Sketch:
    """On a board of the `wished` size, whose sides grow if they must. With none, it is cut to fit."""
    drawn = draw(board, on_board(given, links, layout))
    lines = [*(outline for _, outline in outlines(drawn)), *drawn.tracks]
    corners = np.concatenate(lines) - np.divide(LARGEST, 2)
    low, high = corners.min(axis=0), corners.max(axis=0)
    own = np.round(wished or (0, 0), 2)
    fits = high - low + 2 * _LEAST_BORDER <= own
    size = np.where(fits, own, np.ceil(2 * (high - low + 2 * _BORDER)) / 2)
    # Where it lies well on its own board, it stays.
    stays = fits & (np.maximum(-low, high) + _LEAST_BORDER <= own / 2)
    shift = np.where(stays, 0, -(low + high) / 2)
    width, height = np.clip(size, MIN_SIDE, MAX_SIDE).tolist()
    return on_board(given, links, layout._replace(cities=layout.cities + complex(*shift)), (width, height))
