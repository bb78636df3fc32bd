"""`ttr-qt map`: checking, drawing, laying out and importing maps."""

import argparse
import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from ttr_qt.atlas.faults import Fault
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.atlas.map import Map, check_map, parse_map
from ttr_qt.cli import Commands
from ttr_qt.errors import BadInput, Failure
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.home import bundled
from ttr_qt.storage.maps import available_maps, find_map, import_map, load_map

_WIDTHS = range(200, 8001)
_WORLD_BYTES = 4 * 1024 * 1024


def register(commands: Commands) -> None:
    actions = commands.add_parser("map", help="check, draw, lay out or import a map").add_subparsers(
        title="actions", metavar="ACTION", required=True
    )
    check = actions.add_parser("check", help="list every fault of a map")
    render = actions.add_parser("render", help="draw a map into a picture file")
    layout = actions.add_parser("layout", help="solve a map's positions, bends, labels and coast")
    adopt = actions.add_parser("import", help="copy a map to where the game finds it by name")
    listing = actions.add_parser("list", help="list the maps that are known by name")
    for parser, run in (
        (check, _check),
        (render, _render),
        (layout, _layout),
        (adopt, _import),
        (listing, _list),
    ):
        parser.set_defaults(run=run)
        if parser is not listing:
            parser.add_argument("map", metavar="MAP", help="a map's name or path")
        parser.add_argument("--json", action="store_true", help="print the outcome as JSON")
    render.add_argument("out", type=Path, metavar="OUT.png")
    render.add_argument("--width", type=int, default=2400, help="in pixels (default: %(default)s)")
    layout.add_argument("out", type=Path, metavar="OUT", help="the file to write, which may be MAP itself")


def _file(options: argparse.Namespace) -> Path:
    """A file here goes before a known map of its name, which may be an older copy that was imported."""
    with contextlib.suppress(BadInput):
        return find_map(Path(options.map))
    return find_map(options.map)


def _check(options: argparse.Namespace) -> int:
    path = _file(options)
    return _report(options, path, read_file(path, MAX_FILE_BYTES))


def _render(options: argparse.Namespace) -> int:
    if options.width not in _WIDTHS:
        raise BadInput(f"--width must be from {_WIDTHS[0]} to {_WIDTHS[-1]}, not {options.width}")
    game_map = load_map(_file(options))
    from ttr_qt.ui.board.render import render_to_file

    render_to_file(game_map, options.out, options.width)
    print(json.dumps({"file": str(options.out)}) if options.json else f"Wrote {options.out}")
    return 0


def _layout(options: argparse.Namespace) -> int:
    game_map = load_map(_file(options))
    try:
        from ttr_qt.atlas.layout import lay_out
    except ImportError as error:
        if getattr(sys, "frozen", False):
            raise Failure(
                "Laying out a map needs ttr-qt installed by pip, with its `layout` extra"
            ) from error
        raise Failure(
            f"Laying out a map needs the `layout` extra, and {error.name} is missing. Install it with:\n"
            f'  "{sys.executable}" -m pip install numpy scipy shapely'
        ) from error
    world = read_file(bundled("resources") / "geo" / "land.npz.xz", _WORLD_BYTES)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)

        def progress(step: str, done: float) -> None:
            bar.update(task, description=step, completed=done)
            if not console.is_terminal:
                print(f"{done:4.0%} {step}", file=sys.stderr)

        source = lay_out(game_map, world, progress)
    write_file(options.out, source)
    status = _report(options, options.out, source)
    if status:
        print("Try a larger size, or lengths that are closer to the true distances.", file=sys.stderr)
    return status


def _import(options: argparse.Namespace) -> int:
    name = import_map(_file(options))
    print(json.dumps({"name": name}) if options.json else f"Imported as {name}")
    return 0


def _list(options: argparse.Namespace) -> int:
    maps = [{"name": name, "title": title, "file": str(path)} for name, title, path in available_maps()]
    lines = ("{name:16} {title:24} {file}".format_map(each) for each in maps)
    print(json.dumps(maps) if options.json else "\n".join(lines))
    return 0


def _report(options: argparse.Namespace, path: Path, source: bytes) -> int:
    faults = check_map(source, str(path))
    if options.json:
        print(json.dumps({"faults": _as_json(faults)}))
    elif faults:
        print(f"{path} has {len(faults)} fault{'s' if len(faults) > 1 else ''}:", *faults, sep="\n  ")
    else:
        print(f"{path} has no faults. {_summary(parse_map(source))}")
    return 1 if faults else 0


def _as_json(faults: Sequence[Fault]) -> list[dict[str, object]]:
    return [
        {"line": line, "place": place.title, "problem": problem, "suggestion": suggestion}
        for place, problem, suggestion, line in faults
    ]


def _summary(game_map: Map) -> str:
    board = game_map.board
    return (
        f"{game_map.title}: {len(board.cities)} cities, {len(board.routes)} tracks, "
        f"{sum(route.length for route in board.routes)} car spaces, {len(board.tickets)} tickets."
    )
