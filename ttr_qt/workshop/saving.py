"""Opening and saving the user's own maps, so that nothing of a file is lost unasked."""

import re

from ttr_qt.atlas import parse_map
from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.decoding import decode
from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.storage.files import read_file
from ttr_qt.storage.maps import keep_map, load_map, own_maps
from ttr_qt.storage.unfinished import Handiwork, Origin
from ttr_qt.workshop.edits import pinned

_STRINGS_AND_COMMENTS = re.compile(
    r'''"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\])*"|'[^']*'|#''', re.DOTALL
)


class Clash(Failure):
    """Saving over the file would lose something that is in it."""


def open_own_map(name: str) -> Handiwork:
    game_map = load_map(name)
    return Handiwork(pinned(game_map.blueprint), Origin(name, game_map.source))


def save_map(blueprint: Blueprint, origin: Origin | None, *, insist: bool = False) -> Origin:
    """Over its `origin`, if that is still there, or else under a new name. Only a playable map is saved."""
    source = blueprint.toml()
    parse_map(source, blueprint.board.name)
    path = next((path for name, _, path in own_maps() if origin and name == origin.name), None)
    if origin is None or path is None:
        return Origin(keep_map(source, blueprint.board.name, replace=False), source)
    there = read_file(path, MAX_FILE_BYTES)
    rewritten = pinned(parse_map(there).blueprint).toml() if there == origin.source else None
    if rewritten == source:
        return origin
    if not insist and there not in (origin.source, source):
        raise Clash(Phrase("This map has been changed somewhere else since you opened it here."))
    if not insist and "#" in _STRINGS_AND_COMMENTS.findall(decode(there, origin.name)):
        raise Clash(
            Phrase("This map’s file was written by hand, and has comments that the editor cannot keep.")
        )
    # A file that is just as the editor would write it is one of the editor's own saves.
    return Origin(keep_map(source, origin.name, replace=True, routine=rewritten == there), source)
