"""Finding maps: those that ship with the game, those that the user imported, and any file by its path."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from ttr_qt.atlas import Map, parse_map
from ttr_qt.atlas.limits import MAX_FILE_BYTES, MAX_NAME
from ttr_qt.atlas.spelling import quoted
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import bundled, home
from ttr_qt.text import fold

DEFAULT_MAP = "europe"
_SUFFIX = ".toml"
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
    raise BadInput(
        Phrase(
            "There is no map {written}. Give a file's path, or one of: {maps}.",
            written=quoted(written),
            maps=list(known),
        )
    )


def lasting_name(path: Path) -> str:
    """What finds this map from any folder: its name if it is a known one, or else its whole path."""
    return next((name for name, known in _known_maps().items() if known == path), str(path.absolute()))


def available_maps() -> list[tuple[str, str, Path]]:
    """The name, title and file of each known map that can be played, with Europe first."""
    maps = []
    for name, path in _known_maps().items():
        with suppress(BadInput):
            maps.append((name, load_map(path).title, path))
    return maps


def import_map(path: Path) -> str:
    """Copy a map into the user's home and return its name there. No other map is ever replaced."""
    source, known = load_map(path).source, _known_maps()
    for name, other in known.items():
        with suppress(BadInput):
            if read_file(other, MAX_FILE_BYTES) == source:
                return name
    words = map(fold, path.stem.replace("_", " ").replace("-", " ").split())
    stem = "-".join(filter(None, words))[:MAX_NAME] or "map"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    name = next(name for name in names if name not in known and name not in _WINDOWS_DEVICES)
    write_file(home() / "maps" / f"{name}{_SUFFIX}", source)
    return name


def _known_maps() -> dict[str, Path]:
    known = {DEFAULT_MAP: bundled("maps") / f"{DEFAULT_MAP}{_SUFFIX}"}
    for folder in bundled("maps"), home() / "maps":
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if path.suffix.lower() == _SUFFIX and not path.name.startswith("."):
                    known.setdefault(path.stem.casefold(), path)
    return known
