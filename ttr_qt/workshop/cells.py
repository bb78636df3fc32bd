"""One CSV file as a spreadsheet saves it: finding its header, and what its cells mean."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ttr_qt.atlas.entries import meaning
from ttr_qt.atlas.faults import Fault, Faults, Location
from ttr_qt.atlas.spelling import nearest, quoted
from ttr_qt.phrases import Phrase
from ttr_qt.text import fold, western

_SEPARATORS = ",;\t|"
_END = "\ufffe"
"""A last line of our own. Only a quote that is never closed can swallow it."""
_BLANKS = {"", "-", "–", "—", "n/a", "na", "nan", "null", "none", "\\n"}
_NAMES = ("id", "name", "a", "b")
"""The columns in which even "Nan" or "None" may be a town."""
_TOTALS = ("total", "totals", "subtotal", "grandtotal", "sum", "summe", "gesamt", "totale", "totaal", "suma")
# Spreadsheets save TRUE and FALSE in their user's language.
_YES = "true yes y x t wahr ja vrai oui verdadero si vero verdadeiro waar sant sand tosi prawda pravda истина"
_NO = "false no n f falsch nein faux non falso onwaar falskt falsk usann epatosi falsz nepravda ложь"
_FLAGS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_DECIMAL = r"(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)"
_NUMBER = re.compile(rf"[+-]?{_DECIMAL}(?:e[+-]?\d\d?)?")
_SECONDS = rf"({_DECIMAL})(?:[\"”]|['′’]{{2}})"
_ANGLE = re.compile(rf"([+-]?)({_DECIMAL})(?:[°o](?:({_DECIMAL})['′’](?:{_SECONDS})?)?)?")


class Columns(NamedTuple):
    required: tuple[str, ...]
    optional: tuple[str, ...]
    other_titles: Mapping[str, str]
    """Folded, each with the column that it stands for."""

    def named(self, title: str) -> str | None:
        # A unit or a remark may follow in brackets.
        word = meaning(title.partition("(")[0])
        return word if word in self.required + self.optional else self.other_titles.get(word)


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: dict[str, str]
    """Those that are not empty, by column."""


def at_row(file: str, number: int) -> Location:
    return Location(Phrase("{file}, row {number}", file=file, number=number))


def read_rows(text: str, file: str, columns: Columns, faults: Faults, notes: list[Fault]) -> list[Row]:
    """The rows below the header. Raises `GiveUp` if there is no telling what they hold."""
    tables = [list(_records(text, separator)) for separator in _SEPARATORS]
    table, start = max(
        ((table, start) for table in tables for start in range(len(table))),
        key=lambda each: len({None, *map(columns.named, each[0][each[1]])}),
    )
    if table.pop() != [_END]:
        problem = Phrase("a cell's opening quote is never closed")
        raise faults.fatal(at_row(file, len(table) + 1), problem, Phrase("Close it, or take it out."))
    header = table[start] if table else []
    keys = _keys(header, at_row(file, start + 1), columns, faults, notes)
    rows, unheaded = [], []
    for number, cells in enumerate(table[start + 1 :], start + 2):
        if cells == header or not any(cells) or cells[0].startswith("# "):
            continue
        place = at_row(file, number)
        known = {key: cell for key, cell in zip(keys, cells, strict=False) if key and _is_filled(key, cell)}
        empty = [key for key in columns.required if key not in known]
        if _is_split(cells, header):
            problem = Phrase("it has more cells than the header has columns")
            faults.add(place, problem, Phrase("Put quotes round any name or number that has a comma in it."))
        elif not empty:
            rows.append(Row(number, known))
            unheaded += [place for title, cell in zip(header, cells, strict=False) if cell and not title]
        elif _is_remark(cells, below_header=number == start + 2):
            notes.append(Fault(place, Phrase("this row is taken for a remark or a total, and passed over")))
        else:
            faults.add(place, Phrase('the cell under "{key}" is empty', key=empty[0]), Phrase("Fill it in."))
    if unheaded:
        notes.append(Fault(unheaded[0], Phrase("a column that has no heading is passed over")))
    return rows


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(f"{text}\n{_END}")
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            yield [_bare(cell) for cell in cells]
    except csv.Error:  # A cell is too long, as only one with an open quote can be.
        yield []


def _bare(cell: str) -> str:
    """Without the formula by which a spreadsheet is told that it is text."""
    cell = cell.strip().strip("\u200b\ufeff")
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _is_filled(key: str, cell: str) -> bool:
    return bool(cell) if key in _NAMES else cell.casefold() not in _BLANKS


def _is_split(cells: Sequence[str], header: Sequence[str]) -> bool:
    """Whether a comma outside quotes has pushed the cells to the right, perhaps into unused columns."""
    headed = max(index for index, title in enumerate(header) if title) + 1
    return any(cells[len(header) :]) or any(_NUMBER.fullmatch(cell) for cell in cells[headed : headed + 1])


def _is_remark(cells: Sequence[str], *, below_header: bool) -> bool:
    """Of a row that lacks something: a line of text, a total, or the columns' units."""
    first, *others = filter(None, cells)
    has_units = below_header and not any(map(_NUMBER.fullmatch, cells)) and not cells[0]
    # A whole row in one cell, as when it was pasted from a file with another separator, is no remark.
    is_text = not others and not any(map(_NUMBER.fullmatch, re.split(f"[{_SEPARATORS}]", first)[1:]))
    return is_text or fold(first) in _TOTALS or has_units


def _keys(
    header: Sequence[str], place: Location, columns: Columns, faults: Faults, notes: list[Fault]
) -> list[str | None]:
    """The column that each cell of the header names."""
    keys = [columns.named(title) for title in header]
    absent = {key: key for key in columns.required + columns.optional if key not in keys}
    for index, (title, key) in enumerate(zip(header, keys, strict=True)):
        if key and key in keys[:index]:
            raise faults.fatal(place, Phrase('two columns hold "{key}"', key=key), Phrase("Keep one."))
        if title and not key and any(keys):
            if guess := nearest(title, absent, likeness=0.75):
                problem = Phrase("unknown column {title}", title=quoted(title))
                raise faults.fatal(place, problem, Phrase('Did you mean "{word}"?', word=guess))
            advice = Phrase("The columns are: {columns}.", columns=columns.required + columns.optional)
            notes.append(
                Fault(place, Phrase("the column {title} is passed over", title=quoted(title)), advice)
            )
    if missing := [key for key in columns.required if key in absent]:
        problem = Phrase('no column is headed "{key}"', key=missing[0])
        advice = Phrase("Begin with a row that names the columns: {columns}.")
        raise faults.fatal(place, problem, advice.given(columns=columns.required + columns.optional))
    return keys


def number(cell: str) -> float | str:
    """With a decimal point or comma: no number of a map runs to thousands. Anything else stays as it is."""
    digits = _signs(cell)
    if not _NUMBER.fullmatch(digits):
        return cell
    value = float(digits.replace(",", "."))
    return int(value) if value.is_integer() else value


def degrees(cell: str, sides: str) -> float | str:
    """A number, or an angle such as 52°22′N. `sides` has the letters of the positive and the negative."""
    words = _signs(cell).replace(" ", "")
    bare = words.strip(sides)
    angle = _ANGLE.fullmatch(bare)
    if not angle or len(words) - len(bare) > (0 if angle[1] else 1):
        return number(cell)
    parts = [float(part.replace(",", ".")) for part in angle.groups("0")[1:]]
    if max(parts[1:]) >= 60:
        return cell
    sign = -1 if angle[1] == "-" or sides[1] in words else 1
    return sign * (parts[0] + parts[1] / 60 + parts[2] / 3600)


def flag(cell: str) -> bool | float | str:
    return _FLAGS.get(fold(cell), number(cell))


def _signs(cell: str) -> str:
    return western(cell).casefold().replace("−", "-").replace("–", "-").removeprefix("'")
