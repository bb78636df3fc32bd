"""Solving a map's picture. It brings in NumPy, SciPy and Shapely, so import it only when it is needed."""

from dataclasses import replace

from ttr_qt.atlas.layout.coast import Warp, fit_coast
from ttr_qt.atlas.layout.lettering import place_lettering
from ttr_qt.atlas.layout.solver import Progress, solve
from ttr_qt.atlas.layout.writer import rewrite
from ttr_qt.atlas.map import Map
from ttr_qt.atlas.sketch import Sketch
from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase


def lay_out(game_map: Map, world: bytes, progress: Progress) -> bytes:
    """The map's file with its picture solved. `world` is the bundled file of the world's land."""
    return rewrite(game_map, solve_picture(game_map.board, game_map.sketch, world, progress))


def solve_picture(board: Board, given: Sketch, world: bytes, progress: Progress) -> Sketch:
    """The board needs no tickets. To call it off, let `progress` raise."""
    sketch = solve(board, given, lambda step, done: progress(step, 0.8 * done))
    warp = Warp.of(sketch)
    if warp:
        progress(Phrase("Fitting the coast"), 0.8)
        sketch = replace(sketch, shores=fit_coast(world, warp))
    progress(Phrase("Placing the title and the seas"), 0.9)
    return place_lettering(board, sketch, warp, given.cartouche)


def true_coast(sketch: Sketch, world: bytes) -> Sketch:
    """With the world's coast round the cities as they lie, if it has a size and two real towns on it."""
    warp = Warp.of(sketch)
    return replace(sketch, shores=fit_coast(world, warp)) if warp else sketch
