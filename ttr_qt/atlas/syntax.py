"""The TOML of a map file: parsing it safely, and finding the line on which a value stands."""

import re
import tomllib

from ttr_qt.atlas.faults import KeyPath
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.decoding import decode
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase, joined, made_plain, phrase_of
from ttr_qt.text import fold, plain

# An unclosed string matches too, so that no part of the text is scanned twice.
_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_SLIPS = re.compile(rf"({_STRING_OR_COMMENT})|\b(?i:true|false)\b|\u00a0")
_TOKEN = re.compile(rf"{_STRING_OR_COMMENT}|[\w-]+|[][{{}}=,\n]")
# The parser takes quadratic time over a key with many dots.
_LONG_KEY = re.compile(r"\.(?:[^.,=\n]*+\.){8}")
# Rows of cells, without the signs that any map file has.
_SPREADSHEET = re.compile(r"(?:sep=.\n)?(?=[^,;\t]*+[,;\t])[^={]*+")


def map_text(source: bytes, origin: str) -> str:
    """The file as text, with `True` and non-breaking spaces turned into what TOML wants."""
    if len(source) > MAX_FILE_BYTES:
        raise BadInput(
            Phrase(
                "Cannot use {path}: it is too large. The limit is {limit:,} KiB.",
                path=origin,
                limit=MAX_FILE_BYTES // 1024,
            )
        )
    text = decode(source, origin)
    return _SLIPS.sub(lambda match: match[1] or match[0].lower().replace("\u00a0", " "), text)


def parse_toml(text: str, origin: str) -> dict[str, object]:
    try:
        if _LONG_KEY.search(re.sub(_STRING_OR_COMMENT, "", text)):
            raise ValueError(Phrase("a key has too many dots"))
        return tomllib.loads(text)
    except RecursionError as error:
        raise BadInput(
            Phrase("Cannot read {path}: its brackets are nested too deeply.", path=origin)
        ) from error
    except ValueError as error:
        if _SPREADSHEET.fullmatch(text):
            raise not_imported(origin) from error
        cause = made_plain(phrase_of(error), 200)
        problem = Phrase("Cannot read {path} as TOML: {cause}.", path=origin, cause=cause)
        raise BadInput(_with_advice(problem, text, str(error))) from error


def not_imported(origin: str) -> BadInput:
    return BadInput(
        Phrase(
            "Cannot use {path} as it is: a map from a spreadsheet must be imported first. "
            "Use Import in the lobby, or `ttr-qt map import FOLDER`.",
            path=origin,
        )
    )


def _with_advice(problem: Phrase, text: str, error: str) -> Phrase:
    where = re.search(r"at line (\d+), column \d+\)$", error)
    line = text.split("\n")[int(where[1]) - 1] if where else ""
    if re.search("[“”„‘’]", line):
        return joined(" ", [problem, Phrase('Use straight quotes (") in place of curly ones.')])
    if re.search(r"= *-?\d+,\d", line):
        return joined(" ", [problem, Phrase("Write decimals with a point, not a comma.")])
    return joined("\n  ", [problem, plain(line, 200)])


def line_numbers(text: str) -> dict[KeyPath, int]:
    """Where each section, each key, and each table in a list begins, in valid TOML."""
    lines: dict[KeyPath, int] = {}
    latest: dict[KeyPath, int] = {}
    """The index of the last table so far in each list."""
    section: KeyPath = ()
    value: KeyPath = ()
    """Of the key whose value is being read."""
    brackets: list[tuple[str, KeyPath]] = []
    words: list[str] = []
    line = 1

    def reach(address: KeyPath, *, new_table: bool = False) -> KeyPath:
        for word in words:
            address = (*address, latest[address]) if address in latest else address
            lines.setdefault(address := (*address, fold(word)), line)
        if new_table:
            latest[address] = latest.get(address, -1) + 1
            lines[address := (*address, latest[address])] = line
        words.clear()
        return address

    for token in _TOKEN.findall(text):
        if token == "=":
            value = reach(brackets[-1][1] if brackets else section)
        elif token in ("\n", ","):
            value = value if brackets else ()
            words.clear()
        elif token == "{" and brackets and brackets[-1][0] == "[":
            brackets.append((token, reach(brackets[-1][1], new_table=True)))
        elif token in ("[", "{"):
            brackets.append((token, value))
        elif token in ("]", "}"):
            if words and not value:
                section = reach((), new_table=len(brackets) == 2)
            brackets.pop()
        elif not token.startswith("#"):
            words.append(token)
        line += token.count("\n")
    return lines
