"""`ttr-qt map`: checking, drawing, laying out, importing and removing maps."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from ttr_qt.atlas.faults import Fault
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.atlas.map import check_map, map_notes, parse_map
from ttr_qt.cli import Commands
from ttr_qt.engine import Board
from ttr_qt.errors import BadInput
from ttr_qt.storage import maps
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.workshop.importing import BroughtMap, arrive, laid_out_file
from ttr_qt.workshop.spreadsheets import folder_of, read_spreadsheets

_WIDTHS = range(200, 8001)


def register(commands: Commands) -> None:
    actions = commands.add_parser("map", help="check, draw, lay out, import or remove a map").add_subparsers(
        title="actions", metavar="ACTION", required=True
    )
    check = actions.add_parser("check", help="list every fault of a map")
    render = actions.add_parser("render", help="draw a map into a picture file")
    layout = actions.add_parser("layout", help="solve a map's positions, bends, labels and coast")
    adopt = actions.add_parser("import", help="copy a map to where the game finds it by name")
    remove = actions.add_parser("remove", help="take one of your own maps off the list")
    listing = actions.add_parser("list", help="list the maps that are known by name")
    for parser, run in (
        (check, _check),
        (render, _render),
        (layout, _layout),
        (adopt, _import),
        (remove, _remove),
        (listing, _list),
    ):
        parser.set_defaults(run=run)
        if parser not in (listing, remove):
            parser.add_argument("map", metavar="MAP", help="a map's name or path, or a folder of CSV files")
        parser.add_argument("--json", action="store_true", help="print the outcome as JSON")
    render.add_argument("out", type=Path, metavar="OUT.png")
    render.add_argument("--width", type=int, default=2400, help="in pixels (default: %(default)s)")
    layout.add_argument("out", type=Path, metavar="OUT", help="the file to write, which may be MAP itself")
    adopt.add_argument("--replace", action="store_true", help="replace your own map of the same name")
    remove.add_argument("name", metavar="NAME")


def _path(options: argparse.Namespace) -> Path:
    """What lies here goes before a known map of its name, which may be an older copy that was imported."""
    path = Path(options.map)
    # Only its slash tells the folder "greece/" from the file "greece.toml".
    if not options.map.endswith(("/", "\\")):
        with suppress(BadInput):
            return maps.find_map(path)
    if maps.holds_spreadsheets(path):
        return path
    try:
        return maps.find_map(options.map)
    except BadInput:
        if options.map and folder_of(path) == path:
            return path  # Its reader says which files it lacks.
        raise


def _check(options: argparse.Namespace) -> int:
    path = _path(options)
    if folder := folder_of(path):
        found = read_spreadsheets(folder)
        board = found.blueprint.board if found.blueprint else None
        return _report(options, folder, board, found.faults, found.notes)
    source = read_file(path, MAX_FILE_BYTES)
    return _report_on_file(options, path, source, map_notes(source, str(path)))


def _render(options: argparse.Namespace) -> int:
    if options.width not in _WIDTHS:
        raise BadInput(f"--width must be from {_WIDTHS[0]} to {_WIDTHS[-1]}, not {options.width}")
    path = _path(options)
    game_map = parse_map(_arrive(path).source) if folder_of(path) else maps.load_map(path)
    from ttr_qt.ui.board.render import render_to_file

    render_to_file(game_map, options.out, options.width)
    print(json.dumps({"file": str(options.out)}) if options.json else f"Wrote {options.out}")
    return 0


def _layout(options: argparse.Namespace) -> int:
    path = _path(options)
    if folder_of(path):
        if folder_of(options.out):
            raise BadInput(f"OUT must be a map file, such as map.toml, and not {options.out}")
        _, source, notes = _arrive(path)
    else:
        game_map = maps.load_map(path)
        with _progress() as progress:
            source = laid_out_file(game_map, progress)
        # What is written is always Unicode, so only the file that was read can tell that it was not.
        not_unicode = [note for note in map_notes(game_map.source) if not note.place.address]
        notes = not_unicode + map_notes(source)
        if not_unicode and options.out.exists() and options.out.samefile(path):
            write_file(original := path.with_name(f"{path.name}.bak"), game_map.source)
            print(f"Its names may have been misread, so the file as it was is in {original}", file=sys.stderr)
    write_file(options.out, source)
    status = _report_on_file(options, options.out, source, notes)
    if status:
        print(
            "Try fewer routes that cross, or lengths that are closer to the true distances.", file=sys.stderr
        )
    return status


def _import(options: argparse.Namespace) -> int:
    arrival = _arrive(_path(options))
    old, same = maps.namesake(arrival.name), maps.known_as(arrival.source)
    name = maps.keep_map(arrival.source, arrival.name, replace=options.replace)
    if options.json:
        print(json.dumps({"name": name, "notes": _as_json(arrival.notes)}))
        return 0
    print(f"Imported as {name}")
    _print_notes(arrival.notes)
    if old and old != name and maps.is_own(name):
        advice = f"To replace it, run this again with --replace, and then `ttr-qt map remove {name}`."
        print(f"Your map {old} is as it was. {advice}", file=sys.stderr)
    elif old == name != same:
        print(f"The map that it replaced is kept in {maps.removed_maps()}", file=sys.stderr)
    return 0


def _remove(options: argparse.Namespace) -> int:
    file = maps.remove_map(options.name)
    words = f"Removed {options.name}. To get it back, import {file}"
    print(json.dumps({"file": str(file)}) if options.json else words)
    return 0


def _list(options: argparse.Namespace) -> int:
    if options.json:
        # Programs get the title that is in the file, with no number added.
        known = maps.playable_maps()
        print(
            json.dumps([{"name": name, "title": each.title, "file": str(path)} for name, each, path in known])
        )
    else:
        print("\n".join(f"{name:16} {title:24} {path}" for name, title, path in maps.available_maps()))
    return 0


def _arrive(path: Path) -> BroughtMap:
    with _progress() as progress:
        return arrive(path, progress)


@contextmanager
def _progress() -> Iterator[Callable[[str, float], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)
        told = set()

        def progress(step: str, done: float) -> None:
            bar.update(task, description=step, completed=done)
            if not console.is_terminal and (tenth := (step, int(done * 10))) not in told:
                told.add(tenth)
                print(f"{done:4.0%} {step}", file=sys.stderr)

        yield progress


def _report_on_file(options: argparse.Namespace, path: Path, source: bytes, notes: Sequence[Fault]) -> int:
    faults = check_map(source, str(path))
    return _report(options, path, None if faults else parse_map(source).board, faults, notes)


def _report(
    options: argparse.Namespace,
    path: Path,
    board: Board | None,
    faults: Sequence[Fault],
    notes: Sequence[Fault],
) -> int:
    if options.json:
        print(json.dumps({"faults": _as_json(faults), "notes": _as_json(notes)}))
    else:
        if board and not faults:
            print(f"{path} has no faults. {_summary(board)}")
        else:
            print(f"{path} has {len(faults)} fault{'s' if len(faults) > 1 else ''}:", *faults, sep="\n  ")
        _print_notes(notes)
    return 1 if faults else 0


def _print_notes(notes: Sequence[Fault]) -> None:
    if notes:
        print("Notes, which stop no game:", *notes, sep="\n  ")


def _as_json(faults: Sequence[Fault]) -> list[dict[str, object]]:
    return [
        {"line": line, "place": place.title, "problem": problem, "suggestion": suggestion}
        for place, problem, suggestion, line in faults
    ]


def _summary(board: Board) -> str:
    sets = f" Ticket sets: {', '.join(board.sets)}." if board.ticket_sets else ""
    return (
        f"{board.name}: {len(board.cities)} cities, {len(board.routes)} tracks, "
        f"{sum(route.length for route in board.routes)} car spaces, {len(board.tickets)} tickets.{sets}"
    )
