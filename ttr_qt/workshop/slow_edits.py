"""Changes that take a while, and bring in the layout's libraries only when they are asked for."""

from dataclasses import replace

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.phrases import Progress
from ttr_qt.storage.maps import world_land


def laid_out(blueprint: Blueprint, progress: Progress) -> Blueprint:
    """The board is cut to fit, unless something has been placed on it by hand."""
    from ttr_qt.atlas.layout import solve_picture

    given = blueprint.sketch
    among_towns = given.shores and not all(city.globe for city in given.cities)
    trim = not (given.cartouche or given.seas or among_towns)
    return replace(blueprint, sketch=solve_picture(blueprint.board, given, world_land(), progress, trim=trim))


def with_true_coast(blueprint: Blueprint, progress: Progress) -> Blueprint:
    from ttr_qt.atlas.layout import true_coast

    return replace(blueprint, sketch=true_coast(blueprint.sketch, world_land()))
