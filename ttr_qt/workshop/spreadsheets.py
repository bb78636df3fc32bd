"""A map from a folder of CSV files. Their rows become a map file's tables, and meet the same reader."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.faults import Fault, Faults, GiveUp, KeyPath, Location, unusable
from ttr_qt.atlas.limits import MAX_FILE_BYTES, MAX_NAME
from ttr_qt.atlas.notes import not_unicode, notes
from ttr_qt.atlas.reader import Reading, read_document
from ttr_qt.atlas.spelling import tidy
from ttr_qt.decoding import decode, is_unicode
from ttr_qt.engine import Terms
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_CARS
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase, joined, verbatim
from ttr_qt.storage.files import read_file
from ttr_qt.text import fold, plain
from ttr_qt.workshop import cells
from ttr_qt.workshop.cells import Columns, Row, at_row, read_rows
from ttr_qt.workshop.tickets import with_deal_for_five

_Table = dict[str, object]

_SHEETS = ("cities", "routes", "tickets")
_SUFFIXES = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_SAVE_AS_CSV = Phrase("Save the sheets as cities.csv, routes.csv and tickets.csv, in a folder of their own.")
_MOST_FILES_NAMED = 8
_ENDS = {"from": "a", "to": "b", "citya": "a", "cityb": "b", "city1": "a", "city2": "b"}
_CITIES = Columns(
    ("name",),
    ("id", "latitude", "longitude", "x", "y", "also"),
    {"city": "name", "town": "name", "cityname": "name", "lng": "longitude", "long": "longitude"},
)
_ROUTES = Columns(
    ("a", "b", "length"),
    ("color", "tunnel", "locomotives"),
    _ENDS | {"cars": "length", "tunnels": "tunnel", "locomotive": "locomotives"},
)
_TICKETS = Columns(("a", "b", "points"), ("kind",), _ENDS | {"value": "points", "type": "kind"})
_VALUES: Mapping[str, Callable[[str], object]] = {
    **dict.fromkeys(("x", "y", "length", "locomotives", "points"), cells.number),
    "latitude": partial(cells.degrees, sides="ns"),
    "longitude": partial(cells.degrees, sides="ew"),
    "tunnel": cells.flag,
    "also": lambda cell: [name for name in cell.replace(";", ",").split(",") if name.strip()],
}
_SPACES_TO_A_CAR = 4.5
"""On the tightest of the printed boards."""


class _Source(NamedTuple):
    file: str
    rows: list[Row]


@dataclass(frozen=True)
class Spreadsheets:
    """Each fault and note names its file and row."""

    blueprint: Blueprint | None
    """Not laid out. None if there is any fault but too few tickets, which the editor can mend."""
    faults: list[Fault]
    notes: list[Fault]


def folder_of(path: Path) -> Path | None:
    """The folder of spreadsheets that a path means: itself, or the one in which this CSV file lies."""
    suffix = path.suffix.lower()
    if suffix in _WORKBOOKS:
        raise BadInput(joined(" ", [Phrase("Cannot read the workbook {path}.", path=path), _SAVE_AS_CSV]))
    with suppress(OSError):
        if path.is_dir():
            return path
    # Other text files may well be map files.
    is_sheet = suffix in _SUFFIXES and (suffix != ".txt" or path.stem.casefold() in _SHEETS)
    return path.parent if is_sheet else None


def read_folder(path: Path) -> tuple[Blueprint, list[Fault]]:
    """The map, perhaps short of tickets, and its notes. Raises `BadInput` with every other fault."""
    found = read_spreadsheets(path)
    if found.blueprint is None:
        raise unusable(str(folder_of(path)), found.faults)
    return found.blueprint, found.notes


def read_spreadsheets(path: Path) -> Spreadsheets:
    """Raises `BadInput` only if a file is missing, or is not text."""
    return _Folder(folder_of(path) or path).read()


class _Folder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._faults = Faults()
        self._notes: list[Fault] = []
        self._sources: dict[KeyPath, _Source] = {}

    def read(self) -> Spreadsheets:
        files = self._files()
        blueprint = None
        with suppress(GiveUp):
            document = self._document(files)
            if not self._faults:
                reading = read_document(document, self._faults)
                if self._lacks_only_tickets():
                    self._check_places(reading)
                if self._lacks_only_tickets():
                    blueprint = Blueprint(reading.board, reading.sketch)
                    self._notes += (self._located(note, note.place.title) for note in notes(blueprint))
        return Spreadsheets(blueprint, list(map(self._located, self._faults)), self._notes)

    def _lacks_only_tickets(self) -> bool:
        return all(fault.place.address == ("tickets",) for fault in self._faults)

    def _files(self) -> dict[str, Path]:
        """By what they hold: cities, routes, tickets, or tickets-NAME."""
        try:
            paths = sorted(path for path in self._folder.iterdir() if not path.name.startswith((".", "~$")))
        except OSError as error:
            problem = Phrase("Cannot read {path}: {cause}", path=self._folder, cause=error.strerror)
            raise BadInput(problem) from error
        stems = {
            path: path.stem.casefold().removesuffix(".csv")
            for suffix in _SUFFIXES
            for path in paths
            if path.suffix.lower() == suffix
        }
        # A workbook's sheets are often saved as "Book - cities.csv".
        books = {stem.removesuffix("routes") for stem in stems.values() if stem.endswith("routes")}
        book = books.pop() if len(books) == 1 else ""
        files: dict[str, Path] = {}
        for path, stem in stems.items():
            sheet = stem.removeprefix(book)
            if sheet in _SHEETS or sheet.startswith("tickets-"):
                files.setdefault(sheet, path)
        if missing := [f"{sheet}.csv" for sheet in ("cities", "routes") if sheet not in files]:
            problem = Phrase("Cannot use {path}: it has no {files}.", path=self._folder, files=missing)
            raise BadInput(joined(" ", [problem, _SAVE_AS_CSV]))
        if others := [plain(path.name, 60) for path in paths if path not in files.values()]:
            shown = others if len(others) <= _MOST_FILES_NAMED else [*others[:_MOST_FILES_NAMED], "…"]
            problem = Phrase("[This file is|These files are] passed over: {files}", n=len(others))
            self._notes.append(Fault(Location(), problem.given(files=shown)))
        return files

    def _document(self, files: dict[str, Path]) -> _Table:
        title = tidy(self._folder.resolve().name, MAX_NAME) or "Map"
        cities = self._tables(files.pop("cities"), _CITIES, ("cities",))
        routes = self._tables(files.pop("routes"), _ROUTES, ("routes",))
        document: _Table = {"title": title, "cities": cities, "routes": routes}
        self._sources["tickets",] = _Source("tickets.csv", [])
        base = files.pop("tickets", None)
        tickets, deal = self._ticket_set(base, ()) if base else ([], _deal(Counter()))
        sets = []
        for index, (sheet, path) in enumerate(files.items()):
            name = sheet.removeprefix("tickets-")
            own, terms = self._ticket_set(path, ("ticketsets", index))
            title = tidy(name.replace("-", " ").capitalize(), MAX_NAME)
            sets.append({"name": name, "title": title, "tickets": own, "terms": terms})
        return document | {"tickets": tickets, "terms": _pieces(routes) | deal, "ticket_sets": sets}

    def _ticket_set(self, path: Path, owner: KeyPath) -> tuple[list[_Table], _Table]:
        tickets = self._tables(path, _TICKETS, (*owner, "tickets"))
        long = [ticket for ticket in tickets if fold(str(ticket.get("kind"))) == "long"]
        if 0 < len(long) < MAX_PLAYERS:
            for ticket in long:
                ticket["kind"] = "regular"
            problem = Phrase("there are too few long tickets for five players, so they count as regular ones")
            self._notes.append(Fault(Location(path.name), problem))
        return tickets, _deal(Counter(fold(str(ticket.get("kind", "regular"))) for ticket in tickets))

    def _tables(self, path: Path, columns: Columns, address: KeyPath) -> list[_Table]:
        source, file = read_file(path, MAX_FILE_BYTES), plain(path.name, 60)
        rows = read_rows(decode(source, str(path)), file, columns, self._faults, self._notes)
        if columns is _CITIES and not is_unicode(source):
            self._notes += not_unicode(Location(file), (row.cells.get("name", "") for row in rows))
        self._sources[address] = _Source(file, rows)
        return [_table(row) for row in rows]

    def _check_places(self, reading: Reading) -> None:
        """Such a row is most likely a footer, and nothing would say where its city goes."""
        cities = zip(reading.sketch.cities, reading.board.routes_at, reading.city_places, strict=True)
        for spot, routes, place in cities:
            if not (spot.at or spot.globe or routes):
                problem = Phrase("it has neither coordinates nor a route")
                self._faults.add(place, problem, Phrase("Give it either, or take the row out."))

    def _located(self, fault: Fault, title: str = "") -> Fault:
        """With the file and the row that its address stands for."""
        address = fault.place.address
        for start, (file, rows) in self._sources.items():
            owner = start[:-1] or start
            if address[: len(start)] == start and isinstance(index := (*address, "")[len(start)], int):
                where = joined(", ", [at_row(file, rows[index].number).title, title])
            elif address[: len(owner)] == owner:
                where = verbatim(file)
            else:
                continue
            return fault._replace(place=Location(where, address))
        return fault


def _table(row: Row) -> _Table:
    table = {key: _VALUES.get(key, str)(cell) for key, cell in row.cells.items()}
    for key, parts in ("between", "ab"), ("at", "xy"):
        if any(part in table for part in parts):
            table[key] = [table.pop(part, "") for part in parts]
    return table


def _pieces(routes: list[_Table]) -> _Table:
    """Europe's cars and stations, or fewer on a smaller board."""
    usual = Terms()
    lengths = [length for route in routes if isinstance(length := route.get("length"), int)]
    cars = min(max(int(sum(lengths) / _SPACES_TO_A_CAR), MIN_CARS, *lengths), usual.cars)
    return {"cars": cars, "stations": max(usual.stations * cars // usual.cars, 1)}


def _deal(kinds: Counter[str]) -> _Table:
    """Europe's deal, or less if five could not be dealt so many. Many long ones give a choice of two."""
    regular = with_deal_for_five(Terms(), kinds["regular"]).opening_regular
    choice = kinds["long"] >= 2 * MAX_PLAYERS
    return {
        "opening_long": 2 if choice else min(kinds["long"], 1),
        "opening_one_long": choice,
        "opening_regular": regular,
        # A long ticket that was chosen counts among those kept.
        "opening_keep": regular if choice else max(regular - 1, 1),
        "opening_refused_return": regular < Terms().opening_regular,
    }
