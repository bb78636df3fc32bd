"""Changes that take a while, and bring in the layout's libraries only when they are asked for."""

from dataclasses import replace

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.phrases import Progress
from ttr_qt.storage.maps import world_land


def laid_out(blueprint: Blueprint, progress: Progress) -> Blueprint:
    from ttr_qt.atlas.layout import solve_picture

    sketch = solve_picture(blueprint.board, blueprint.sketch, world_land(), progress, trim=True)
    return replace(blueprint, sketch=sketch)


def with_true_coast(blueprint: Blueprint, progress: Progress) -> Blueprint:
    from ttr_qt.atlas.layout import true_coast

    return replace(blueprint, sketch=true_coast(blueprint.sketch, world_land()))
