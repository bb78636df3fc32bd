"""Which games the first release can follow, and on what map."""

from functools import lru_cache

from ttr_qt.atlas import Map, parse_map
from ttr_qt.atlas.map import is_in_first_format


@lru_cache(maxsize=4)
def first_release_map(game_map: Map) -> Map | None:
    """The same base game, in a file that the first release can read. None if it could not play it."""
    blueprint = game_map.blueprint.in_first_format()
    if blueprint is None:
        return None
    return parse_map(game_map.source if is_in_first_format(game_map) else blueprint.toml())
