"""Solving a map's picture. It brings in NumPy, SciPy and Shapely, so import it only when it is needed."""

from dataclasses import replace
from functools import partial

from ttr_qt.atlas.layout.carrying import carry_seas, cropped
from ttr_qt.atlas.layout.coast import Warp, fit_coast
from ttr_qt.atlas.layout.handmade import laid_out_before, placed_by_hand
from ttr_qt.atlas.layout.lettering import place_lettering
from ttr_qt.atlas.layout.retouching import retouch
from ttr_qt.atlas.layout.solver import solve
from ttr_qt.atlas.layout.writer import rewrite
from ttr_qt.atlas.map import Map
from ttr_qt.atlas.sketch import Sketch
from ttr_qt.engine import Board
from ttr_qt.phrases import Phrase, Progress


def lay_out(game_map: Map, world: bytes, progress: Progress) -> bytes:
    """The map's file with its picture solved. `world` is the bundled file of the world's land."""
    return rewrite(game_map, _picture(game_map.board, game_map.sketch, world, progress))


def solve_picture(
    board: Board, given: Sketch, world: bytes, progress: Progress, *, trim: bool = False
) -> Sketch:
    """The board needs no tickets. To call it off, let `progress` raise.

    With `trim`, a board that has no drawn land is cut down if it is far too large or is laid out afresh.
    """
    if trim and not given.has_drawn_land and not given.seas:
        if placed_by_hand(given) or laid_out_before(given):
            # One town is too few to cut its coast anew.
            given = cropped(board, given) if not given.shores or Warp.of(given) else given
        elif not given.shores or all(city.globe for city in given.cities):
            given = replace(given, size=None, cartouche=None)
    return _picture(board, given, world, progress)


def _picture(board: Board, given: Sketch, world: bytes, progress: Progress) -> Sketch:
    solved, begun, drawn_land = None, 0.0, given.has_drawn_land
    if drawn_land or placed_by_hand(given) or laid_out_before(given):
        begun = 0.8 if drawn_land else 0.4
        # The true coast will follow the towns, and so is in nobody's way.
        drawing = given if drawn_land else replace(given, shores=())
        solved = retouch(board, drawing, lambda step, done: progress(step, begun * done))
    # Drawn land would not survive a full layout, so a fault that is left there is its drawer's to mend.
    if solved is None or (solved.faults and not drawn_land):
        afresh = solve(board, given, lambda step, done: progress(step, begun + (0.8 - begun) * done))
        if solved is None or len(afresh.faults) < len(solved.faults):
            solved = afresh._replace(
                sketch=replace(carry_seas(given, afresh.sketch), cartouche=given.cartouche)
            )
    sketch, warp = solved.sketch, None
    if not drawn_land:
        tick, warp = partial(progress, Phrase("Fitting the coast"), 0.8), _warp(given, sketch)
        sketch = replace(sketch, shores=fit_coast(world, warp, tick) if warp else given.shores, drawn=False)
    progress(Phrase("Placing the title and the seas"), 0.9)
    return place_lettering(board, sketch, warp)


def true_coast(sketch: Sketch, world: bytes) -> Sketch:
    """With the world's coast round the cities as they lie, if it has a size and two real towns on it."""
    warp = Warp.of(sketch)
    return replace(sketch, shores=fit_coast(world, warp, lambda: None), drawn=False) if warp else sketch


def _warp(given: Sketch, solved: Sketch) -> Warp | None:
    """A city that was put on the true coast by hand keeps its spot on the globe, as the real towns do."""
    before = Warp.of(given) if given.shores else None
    ties = tuple(
        new._replace(globe=before.place(old.at)) if before and old.at and not old.globe else new
        for old, new in zip(given.cities, solved.cities, strict=True)
    )
    return Warp.of(replace(solved, cities=ties))
