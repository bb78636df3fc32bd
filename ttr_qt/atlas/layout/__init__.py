"""Solving a map's picture. It brings in NumPy, SciPy and Shapely, so import it only when it is needed."""

from dataclasses import replace
from functools import partial

from ttr_qt.atlas.layout.carrying import carry_scenery, has_drawn_land
from ttr_qt.atlas.layout.coast import Warp, fit_coast
from ttr_qt.atlas.layout.lettering import place_lettering
from ttr_qt.atlas.layout.solver import solve
from ttr_qt.atlas.layout.writer import rewrite
from ttr_qt.atlas.map import Map
from ttr_qt.atlas.sketch import Sketch
from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase, Progress


def lay_out(game_map: Map, world: bytes, progress: Progress) -> bytes:
    """The map's file with its picture solved. `world` is the bundled file of the world's land."""
    return rewrite(game_map, solve_picture(game_map.board, game_map.sketch, world, progress))


def solve_picture(board: Board, given: Sketch, world: bytes, progress: Progress) -> Sketch:
    """The board needs no tickets. To call it off, let `progress` raise."""
    sketch = solve(board, given, lambda step, done: progress(step, 0.8 * done))
    tick = partial(progress, Phrase("Fitting the coast"), 0.8)
    warp = None if has_drawn_land(given) else _warp(given, sketch)
    sketch = carry_scenery(board, replace(given, shores=()) if warp else given, sketch, tick)
    sketch = replace(sketch, shores=fit_coast(world, warp, tick) if warp else sketch.shores or given.shores)
    progress(Phrase("Placing the title and the seas"), 0.9)
    return place_lettering(board, sketch, warp, given.cartouche)


def true_coast(sketch: Sketch, world: bytes) -> Sketch:
    """With the world's coast round the cities as they lie, if it has a size and two real towns on it."""
    warp = Warp.of(sketch)
    return replace(sketch, shores=fit_coast(world, warp, lambda: None)) if warp else sketch


def _warp(given: Sketch, solved: Sketch) -> Warp | None:
    """A city that was put on the true coast by hand keeps its spot on the globe, as the real towns do."""
    before = Warp.of(given) if given.shores else None
    ties = tuple(
        new._replace(globe=before.place(old.at)) if before and old.at and not old.globe else new
        for old, new in zip(given.cities, solved.cities, strict=True)
    )
    return Warp.of(replace(solved, cities=ties))
