"""Solving a map's picture. This package alone needs the `layout` extra."""

from collections.abc import Callable
from dataclasses import replace

from ttr_qt.atlas.layout.coast import Warp, fit_coast
from ttr_qt.atlas.layout.lettering import place_lettering
from ttr_qt.atlas.layout.solver import solve
from ttr_qt.atlas.layout.writer import rewrite
from ttr_qt.atlas.map import Map

Progress = Callable[[str, float], None]
"""Is told what is being done, and how much of the whole is done already."""


def lay_out(game_map: Map, world: bytes, progress: Progress) -> bytes:
    """The map's file with its picture solved. `world` is the bundled file of the world's land."""
    sketch = solve(game_map.board, game_map.sketch, lambda step, done: progress(step, 0.8 * done))
    warp = Warp.of(sketch)
    if warp:
        progress("Fitting the coast", 0.8)
        sketch = replace(sketch, shores=fit_coast(world, warp))
    progress("Placing the title and the seas", 0.9)
    return rewrite(game_map, place_lettering(game_map.board, sketch, warp, game_map.sketch.cartouche))
