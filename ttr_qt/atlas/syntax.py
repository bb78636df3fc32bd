"""The TOML of a map file: parsing it safely, and finding the line on which a value stands."""

import re
import tomllib

from ttr_qt.atlas.faults import Address
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.atlas.spelling import decode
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
_TOKEN = re.compile(rf"{_STRING_OR_COMMENT}|[\w-]+|[][{{}}=\n]")
# The parser takes quadratic time over a key with many dots.
_LONG_KEY = re.compile(r"\.(?:[^.,=\n]*+\.){8}")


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
        cause = made_plain(phrase_of(error), 200)
        problem = Phrase("Cannot read {path} as TOML: {cause}.", path=origin, cause=cause)
        raise BadInput(_with_advice(problem, text, str(error))) from error


def _with_advice(problem: Phrase, text: str, error: str) -> Phrase:
    where = re.search(r"at line (\d+), column \d+\)$", error)
    line = text.split("\n")[int(where[1]) - 1] if where else ""
    if re.search("[“”„‘’]", line):
        return joined(" ", [problem, Phrase('Use straight quotes (") in place of curly ones.')])
    if re.search(r"= *-?\d+,\d", line):
        return joined(" ", [problem, Phrase("Write decimals with a point, not a comma.")])
    return joined("\n  ", [problem, plain(line, 200)])


def line_numbers(text: str) -> dict[Address, int]:
    """Where each section, each key of a section, and each table in a list begins, in valid TOML."""
    lines: dict[Address, int] = {}
    section: Address = ()
    key: Address = ()
    counts: dict[Address, int] = {}
    line, depth, word, in_value = 1, 0, "", False

    def next_in(address: Address) -> Address:
        counts[address] = counts.get(address, -1) + 1
        return *address, counts[address]

    for token in _TOKEN.findall(text):
        if token == "\n":
            in_value = in_value and depth > 0
        elif token == "=" and not in_value:
            key, in_value = (*section, fold(word)), True
            lines.setdefault(key, line)
        elif token in ("[", "{"):
            if token == "{" and depth == 1:
                lines[next_in(key)] = line
            depth += 1
        elif token in ("]", "}"):
            if not in_value and word:
                lines.setdefault((fold(word),), line)
                section, word = next_in((fold(word),)) if depth == 2 else (fold(word),), ""
                lines.setdefault(section, line)
            depth -= 1
        else:
            word = token
        line += token.count("\n")
    return lines
