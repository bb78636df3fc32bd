"""Going down the energy, by no step that would make two tracks cross."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import diags_array
from scipy.sparse.linalg import splu

from ttr_qt.atlas.layout.energy import Energy
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.limits import MAX_BEND

_SETTLED = 0.001
"""A step that saves a smaller share of the energy is the last."""
_LONGEST_STEP = 0.6
_CLEARLY_BENT = 0.25
_MOST_FLIPS = 60


def relax(energy: Energy, layout: Layout, tick: Callable[[], None], steps: int = 40) -> Layout:
    """Levenberg and Marquardt's method, with more damping on whatever was about to cross."""
    links, count = energy.links, len(layout.cities)
    crossings, now = links.crossings(layout), energy(layout)
    gradient, curvature = now.slopes()
    most = np.repeat([np.inf, np.radians(MAX_BEND), 6], [2 * count, 2 * len(links), 2 * count])
    # A bend moves a long track farther than a short one.
    inertia = np.concatenate([np.ones(count), links.lengths, np.full(count, 0.3)])
    damping, brakes = 1.0, np.zeros(len(inertia))
    for _ in range(steps):
        tick()
        pinned = (abs(layout.numbers) >= most) & (layout.numbers * gradient < 0)
        step = _step(curvature, gradient, np.repeat(damping * inertia + brakes, 2) + 1e6 * pinned)
        step *= _LONGEST_STEP / max(float(np.percentile(abs(step), 99)), _LONGEST_STEP)
        moved = layout.holding(np.clip(layout.numbers + step, -most, most))
        crossed = links.crossings(moved)
        if crossed - crossings:
            guilty = np.ravel(list(crossed - crossings))
            parts = np.concatenate([links.a[guilty], links.b[guilty], count + guilty])
            brakes[parts] = 10 * brakes[parts] + 50
            continue
        then = energy(moved)
        if then.energy >= now.energy:
            damping *= 5
            continue
        settled = now.energy - then.energy < _SETTLED * now.energy and damping < 5
        layout, now, crossings, damping, brakes = moved, then, crossed, max(damping / 2.5, 0.02), brakes / 3
        if settled:
            break
        gradient, curvature = now.slopes()
    return layout


def with_best_sides(energy: Energy, layout: Layout, tick: Callable[[], None]) -> Layout:
    """A bow cannot swing through the straight line, so try its other side unless the map chose one."""
    least, crossings = energy(layout).energy, energy.links.crossings(layout)
    bows = abs(layout.bends) * energy.wishes.free
    for link in np.argsort(-bows)[: min(np.sum(bows > _CLEARLY_BENT), _MOST_FLIPS)]:
        tick()
        flipped = layout._replace(bends=layout.bends.copy())
        flipped.bends[link] *= -1
        if energy.links.crossings(flipped) <= crossings and (lower := energy(flipped).energy) < least:
            least, layout = lower, flipped
    return layout


def _step(curvature: object, gradient: Array, damping: Array) -> Array:
    system = (diags_array(damping) + curvature).tocsc()
    factors = splu(system, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
    step: Array = factors.solve(-gradient)
    return step
