"""Which games the first release can follow, and on what map."""

from functools import lru_cache

from ttr_qt.atlas import Map, parse_map
from ttr_qt.atlas.blueprint import FIRST_FORMAT
from ttr_qt.atlas.syntax import map_text, parse_toml


@lru_cache(maxsize=4)
def first_release_map(game_map: Map) -> Map | None:
    """The same base game, in a file that the first release can read. None if it could not play it."""
    blueprint = game_map.blueprint.in_first_format()
    if blueprint is None:
        return None
    declared = parse_toml(map_text(game_map.source, game_map.title), game_map.title).get("format")
    if declared == game_map.blueprint.format == FIRST_FORMAT:
        return parse_map(game_map.source)
    return parse_map(blueprint.toml())
