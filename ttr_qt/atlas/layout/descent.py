"""Going down the energy, by no step that would make two tracks cross."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from scipy.sparse import diags_array
from scipy.sparse.linalg import splu

from ttr_qt.atlas.layout.energy import Energy, Measure
from ttr_qt.atlas.layout.links import RouteLinks
from ttr_qt.atlas.layout.varying import Array, Layout
from ttr_qt.atlas.limits import MAX_BEND

_SETTLED = 0.001
"""A step that saves a smaller share of the energy is the last."""
_LONGEST_STEP = 0.6
_BRAKES = (200, 1e4, 1e7, 1e7, 1e7)
_CLEARLY_BENT = 0.25
_MOST_FLIPS = 60


def relax(energy: Energy, layout: Layout, steps: int, tick: Callable[[], None]) -> Layout:
    """Levenberg and Marquardt's method. A step that overshoots is tried shorter."""
    links, count = energy.links, len(layout.cities)
    # A bend moves a long track farther than a short one.
    inertia = np.concatenate([np.ones(count), links.lengths, np.full(count, 0.3)])
    now, damping = energy(layout), 1.0
    for _ in range(steps):
        tick()
        before = now
        for moved in _steps(links, layout, now, damping * inertia):
            now = energy(moved)
            if now.energy < before.energy:
                layout, damping = moved, max(damping / 2.5, 0.02)
                break
            now, damping = before, damping * 3
        if 0 < before.energy - now.energy < _SETTLED * before.energy and damping < 5:
            break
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


def _steps(links: RouteLinks, layout: Layout, measure: Measure, damping: Array) -> Iterator[Layout]:
    """Ever shorter ones. Whatever was about to cross is held back, and the rest moves on."""
    count, crossings, (gradient, curvature) = len(layout.cities), links.crossings(layout), measure.slopes()
    most = np.repeat([np.inf, np.radians(MAX_BEND), 6], [2 * count, 2 * len(links), 2 * count])
    pinned = (abs(layout.numbers) >= most) & (layout.numbers * gradient < 0)
    frozen = measure.wishes.leash.frozen if measure.wishes.leash else np.zeros_like(pinned)

    def after(step: Array) -> Layout:
        return layout.holding(np.clip(layout.numbers + step, -most, most))

    for brake in _BRAKES:
        step = _solved(curvature + diags_array(np.repeat(damping, 2) + 1e6 * (pinned | frozen)), -gradient)
        step[frozen] = 0
        step *= _LONGEST_STEP / max(float(np.percentile(abs(step), 99)), _LONGEST_STEP)
        if not (new := links.crossings(after(step)) - crossings):
            yield after(step)
            break
        guilty = np.ravel(list(new))
        damping[np.concatenate([links.a[guilty], links.b[guilty], count + guilty])] += brake
    for share in 0.4, 0.15:
        if links.crossings(after(step * share)) <= crossings:
            yield after(step * share)


def _solved(system: Any, right: Array) -> Array:
    factors = splu(system.tocsc(), "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
    solution: Array = factors.solve(right)
    return solution
