"""Finding and keeping maps: those that ship with the game, the user's own, and any file by its path."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from ttr_qt.atlas import Map, parse_map
from ttr_qt.atlas.limits import MAX_FILE_BYTES, MAX_NAME
from ttr_qt.atlas.spelling import quoted
from ttr_qt.atlas.syntax import not_imported
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.storage.files import delete_file, read_file, write_file
from ttr_qt.storage.home import bundled, home
from ttr_qt.text import hyphenated, plain

DEFAULT_MAP = "europe"
_SUFFIX = ".toml"
_WORLD_BYTES = 4 * 1024 * 1024
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


def load_map(name_or_path: str | Path) -> Map:
    path = find_map(name_or_path)
    return parse_map(read_file(path, MAX_FILE_BYTES), str(path))


def guided_map() -> Map:
    """The guided game's own board. It lies in a folder apart, and so is on no list."""
    return load_map(bundled("maps") / "guided" / f"riviera{_SUFFIX}")


def find_map(name_or_path: str | Path, folder: Path = Path()) -> Path:
    """The file of a known map's name, or of a path with or without its suffix, tried from `folder` first."""
    written, known = str(name_or_path).strip(), _known_maps()
    if isinstance(name_or_path, str) and written.casefold() in known:
        return known[written.casefold()]
    # The last start finds "maps/europe" from any folder.
    for start in folder, Path(), bundled("maps").parent:
        for spelling in str(name_or_path), written + _SUFFIX, written.replace("\\", "/"):
            with suppress(OSError, RuntimeError, ValueError):
                if (path := start / Path(spelling).expanduser()).is_file():
                    return path
    if holds_spreadsheets(folder / written):
        raise not_imported(plain(written, 200))
    raise BadInput(
        Phrase(
            "There is no map {written}. Give a file's path, or one of: {maps}.",
            written=quoted(written),
            maps=list(known),
        )
    )


def holds_spreadsheets(folder: Path) -> bool:
    try:
        return any(path.stem.casefold().endswith("routes") for path in folder.iterdir())
    except (OSError, ValueError):
        return False


def lasting_name(path: Path) -> str:
    """What finds this map from any folder: its name if it is a known one, or else its whole path."""
    return next((name for name, known in _known_maps().items() if known == path), str(path.absolute()))


def playable_maps() -> Iterator[tuple[str, Map, Path]]:
    """The name, content and file of each known map that can be played, with Europe first."""
    for name, path in _known_maps().items():
        with suppress(BadInput):
            yield name, load_map(path), path


def available_maps() -> list[tuple[str, str, Path]]:
    """The `playable_maps`, each with a title that no other has here: a later one is "Nordic 2"."""
    known, titles = {}, {}
    for name, game_map, path in playable_maps():
        known[name], titles[name] = path, game_map.title
    taken, given = set(titles.values()), set()
    # A map that is kept beside another gets a longer name, so this is the order in which they came.
    for name in sorted(titles, key=lambda name: (known[name].parent == _own_folder(), len(name), name)):
        if titles[name] in given:
            numbered = (f"{titles[name]} {number}" for number in count(2))
            titles[name] = next(each for each in numbered if each not in taken)
            taken.add(titles[name])
        given.add(titles[name])
    return [(name, title, known[name]) for name, title in titles.items()]


def own_maps() -> list[tuple[str, str, Path]]:
    """The name, title and file of each of the user's own maps. An unplayable one has its name as title."""
    titles = {name: title for name, title, _ in available_maps()}
    return [(name, titles.get(name, name), path) for name, path in _own_files().items()]


def is_own(name: str) -> bool:
    return name in _own_files()


def keep_map(source: bytes, name: str, *, replace: bool, routine: bool = False) -> str:
    """Make this file one of the user's own maps, and return the name that it got.

    With `replace` it takes the place of its `namesake`, which is set aside. Otherwise it gets a free name,
    unless the very same file is known already. A `routine` replacement sets aside only the day's first.
    """
    if replace and (old := namesake(name)):
        if not _holds(path := _own_files()[old], source):
            if not routine or not _set_aside_today(path):
                _set_aside(path)
            write_file(path, source)
        return old
    if same := known_as(source):
        return same
    known = _known_maps()
    free = next(each for each in _names_like(name) if each not in known)
    write_file(_own_folder() / f"{free}{_SUFFIX}", source)
    return free


def remove_map(name: str) -> Path:
    """Take one of the user's own maps off the lists. Returns where it lies now, to be imported again."""
    own = _own_files()
    path = own.get(name.strip().casefold())
    if path is None:
        problem = (
            Phrase("You have no map {name} of your own. Yours are: {maps}.")
            if own
            else Phrase("You have no map {name} of your own, nor any other.")
        )
        raise BadInput(problem.given(name=quoted(name), maps=list(own)))
    copy = _set_aside(path)
    delete_file(path)
    return copy


def namesake(name: str) -> str | None:
    """The user's own map that a new one of this name would replace."""
    own, shipped = _own_files(), _files_in(bundled("maps"))
    usual = next(each for each in _names_like(name) if each not in shipped)
    return next((each for each in (name.casefold(), usual) if each in own), None)


def known_as(source: bytes) -> str | None:
    """The name of a known map that is this very file."""
    return next((name for name, path in _known_maps().items() if _holds(path, source)), None)


def removed_maps() -> Path:
    """The folder where replaced and removed maps are kept."""
    return _own_folder() / "removed"


def world_land() -> bytes:
    """The file from which the layout cuts coasts."""
    return read_file(bundled("resources") / "geo" / "land.npz.xz", _WORLD_BYTES)


def _holds(path: Path, source: bytes) -> bool:
    try:
        return read_file(path, MAX_FILE_BYTES) == source
    except BadInput:
        return False


def _names_like(name: str) -> Iterator[str]:
    stem = hyphenated(name)[:MAX_NAME] or "map"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return (each for each in names if each not in _WINDOWS_DEVICES)


def _set_aside(path: Path) -> Path:
    """The copy keeps its file's name, so that importing it gives the map its own name again."""
    copies = (removed_maps() / f"{date.today()}-{number}" / path.name for number in count(1))
    copy = next(each for each in copies if not each.exists())
    write_file(copy, read_file(path, MAX_FILE_BYTES))
    return copy


def _set_aside_today(path: Path) -> bool:
    return any((folder / path.name).exists() for folder in removed_maps().glob(f"{date.today()}-*"))


def _own_folder() -> Path:
    return home() / "maps"


def _own_files() -> dict[str, Path]:
    return {name: path for name, path in _known_maps().items() if path.parent == _own_folder()}


def _known_maps() -> dict[str, Path]:
    known = {DEFAULT_MAP: bundled("maps") / f"{DEFAULT_MAP}{_SUFFIX}"} | _files_in(bundled("maps"))
    return known | {name: path for name, path in _files_in(_own_folder()).items() if name not in known}


def _files_in(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=lambda path: (path.stem, path.suffix)):
            if path.suffix.lower() == _SUFFIX and not path.name.startswith("."):
                files.setdefault(path.stem.casefold(), path)
    return files
