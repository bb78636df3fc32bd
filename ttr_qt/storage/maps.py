"""Finding maps: those that ship with the game, those that the user imported, and any file by its path."""

from pathlib import Path

from ttr_qt.atlas import Map, parse_map
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import bundled, home

MAX_FILE_BYTES = 1024 * 1024


def load_map(name_or_path: str | Path) -> Map:
    path = bundled("maps") / f"{name_or_path}.toml"
    path = path if path.is_file() else Path(name_or_path)
    return parse_map(read_file(path, MAX_FILE_BYTES), str(path))


def available_maps() -> list[tuple[str, str, Path]]:
    return [(path.stem, load_map(path).title, path) for path in sorted(bundled("maps").glob("*.toml"))]


def import_map(path: Path) -> str:
    write_file(home() / "maps" / path.name, load_map(path).source)
    return path.stem
