"""Making a map that someone brings, as a file or as spreadsheets, ready to be kept."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ttr_qt.atlas import Map, parse_map
from ttr_qt.atlas.faults import Fault, Location, unusable
from ttr_qt.atlas.map import map_notes
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.phrases import Phrase, Progress
from ttr_qt.storage.maps import load_map, world_land
from ttr_qt.workshop.spreadsheets import folder_of, read_spreadsheets


class BroughtMap(NamedTuple):
    name: str
    """Its file's or its folder's."""
    source: bytes
    notes: list[Fault]


def arrive(path: Path, progress: Progress) -> BroughtMap:
    """The map, laid out unless its cities all have places on the board. Raises `BadInput`."""
    if folder := folder_of(path):
        return _from_spreadsheets(folder, progress)
    game_map = load_map(path)
    source, notes = game_map.source, map_notes(game_map.source, str(path))
    if not all(city.at for city in game_map.sketch.cities):
        source = laid_out_file(game_map, progress)
        notes += _on_the_picture(source)
    return BroughtMap(path.stem, source, notes)


def laid_out_file(game_map: Map, progress: Progress) -> bytes:
    from ttr_qt.atlas.layout import lay_out

    return lay_out(game_map, world_land(), progress)


def _from_spreadsheets(folder: Path, progress: Progress) -> BroughtMap:
    found = read_spreadsheets(folder)
    if found.faults or found.blueprint is None:
        raise unusable(str(folder), found.faults)
    from ttr_qt.atlas.layout import solve_picture

    sketch = solve_picture(found.blueprint.board, found.blueprint.sketch, world_land(), progress)
    source = replace(found.blueprint, sketch=sketch).toml()
    return BroughtMap(found.blueprint.board.name, source, found.notes + _on_the_picture(source))


def _on_the_picture(source: bytes) -> list[Fault]:
    if not any(overlaps(parse_map(source).geometry)):
        return []
    advice = Phrase("Mend them in the map editor, or bring the lengths closer to the true distances.")
    return [Fault(Location(), Phrase("Some cars or names overlap on the board"), advice)]
