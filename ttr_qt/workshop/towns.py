"""Finding a real town by its name. See resources/geo/README.md for the list."""

import csv
import heapq
import lzma
import math
import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from ttr_qt.atlas.geometry import Point
from ttr_qt.storage.home import bundled
from ttr_qt.text import fold

HEADER = "towns 1"
_EARTH_RADIUS_KM = 6371
_MOST_WEIGHED, _MOST_OFFERED = 400, 8
# A town's rank is the logarithm of its people, so each of these counts for a factor of ten.
_WHOLE_NAME, _WHOLE_OTHER_NAME, _FIRST_WORD, _START_OF_OTHER_NAME = 3.5, 2.5, 2.0, -1.0
_FOR_TEN_TIMES_AS_FAR = 1.3
_FOR_A_WORD_OF_ITS_WHEREABOUTS = 3.0
_SHORTEST_MISSPELT = 4
_NEARBY_KM = 8, 80
"""What counts as near on the smallest map, and on a large one."""
_SHORT_FORMS = (("st", "saint", "sankt", "sint"), ("ste", "sainte"), ("mt", "mount"), ("ft", "fort"))
_SPELT_OUT = re.compile("(?<=[aou])e|(?<=a)a")
_loading = threading.Lock()


@dataclass(frozen=True)
class Town:
    name: str
    """The one of its `names` that was asked for."""
    globe: Point
    """Longitude and latitude."""
    country: str = ""
    """In the language of the search."""
    region: str = ""
    near: str = ""
    """A far larger town close by, if there is one."""
    people: int = 0
    names: tuple[str, ...] = ()
    """The usual one first."""
    guessed: bool = False
    """It is not quite what was asked for, so whoever asked should see it before it is used."""


def kilometres(a: Point, b: Point) -> float:
    (east_a, north_a), (east_b, north_b) = map(math.radians, a), map(math.radians, b)
    across = math.cos(north_a) * math.cos(north_b) * math.sin((east_a - east_b) / 2) ** 2
    return (
        2 * _EARTH_RADIUS_KM * math.asin(min(math.sqrt(math.sin((north_a - north_b) / 2) ** 2 + across), 1))
    )


def find_towns(typed: str, among: Sequence[Point] = (), language: str = "en") -> list[Town]:
    """The likeliest first, for a map that has towns at the places `among`. The first call reads the list.

    A country, a state or a larger town may follow the name: "Paris, Texas" or "newport wales".
    A country is known in English and in the `language`.
    If nothing fits, it guesses: at a slip of one letter, or at whereabouts that the list does not know.
    """
    countries = _countries(language)

    def best(ranked: Iterable[tuple[float, Town]]) -> list[Town]:
        return [town for _, town in heapq.nlargest(_MOST_OFFERED, ranked, key=lambda pair: pair[0])]

    for name, where in _readings(typed):
        spellings = _spellings(name)
        named = _holding(f"|{key}" for key in spellings)
        lines = [town for town in named if _lies_in(town[1], where, countries)]
        if towns := best(_ranked(name, spellings, lines, among, countries)):
            return towns
    for name, where in _readings(typed):
        for spellings in _guesses(name):
            lines = _holding(f"|{key}|" for key in spellings)
            if towns := best(_ranked(name, spellings, lines, among, countries, hints=where.split())):
                return [replace(town, guessed=True) for town in towns]
    return []


def load_towns() -> list[tuple[str, str]]:
    """Each town's folded names, as `|munich|munchen|`, and its line, which is taken apart only if found."""
    with _loading:
        return _towns()


class _Folding(dict[int, str]):
    """`fold` as a table for `str.translate`, which is many times as fast."""

    def __missing__(self, letter: int) -> str:
        self[letter] = fold(chr(letter))
        return self[letter]


@cache
def _towns() -> list[tuple[str, str]]:
    folding = _Folding({ord("|"): "|", ord("\t"): "|", ord("\n"): "|"})
    with lzma.open(bundled("resources") / "geo" / "towns.tsv.xz", "rt", encoding="utf-8") as file:
        if file.readline().strip() != HEADER:
            raise ValueError("the list of towns is of another version")
        return [(line[line.rindex("\t") :].translate(folding), line) for line in file]


@cache
def _countries(language: str) -> dict[str, str]:
    """Their names by their codes. There are none in English, which the list of towns has."""
    with (bundled("resources") / "geo" / "countries.tsv").open(encoding="utf-8", newline="") as file:
        return {row["code"]: row[language] for row in csv.DictReader(file, delimiter="\t") if language in row}


def _readings(typed: str) -> Iterator[tuple[str, str]]:
    """The ways to part what was typed into a name and its whereabouts, the longest name first."""
    words = re.sub("[,()]", " ", typed).split()
    for count in range(len(words), 0, -1):
        if fold(name := " ".join(words[:count])):
            yield name, " ".join(words[count:])


def _spellings(name: str) -> dict[str, bool]:
    """Folded, and also with "St" for "Saint". Those marked fit only accented names, as "Koeln" does Köln."""
    first, *rest = map(fold, re.sub("[-.]", " ", name).split())
    forms = next((forms for forms in _SHORT_FORMS if first in forms and rest), ())
    keys = [fold(name), *("".join((form, *rest)) for form in forms)]
    return {_SPELT_OUT.sub("", key): True for key in keys} | dict.fromkeys(keys, False)


def _guesses(name: str) -> Iterator[dict[str, bool]]:
    """Its own spellings, and then those of the list that are one slip from it."""
    yield _spellings(name)
    if len(typed := fold(name)) >= _SHORTEST_MISSPELT:
        # One slip spares the letters before the middle one, or those after it.
        middle = len(typed) // 2
        towns = _holding([f"|{typed[:middle]}", f"{typed[middle + 1 :]}|"])
        keys = (key for keys, _ in towns for key in keys.split("|") if abs(len(key) - len(typed)) <= 1)
        yield {key: False for key in keys if _one_slip_apart(key, typed)}


def _one_slip_apart(a: str, b: str) -> bool:
    """A letter is wrong, missing or added, or two are swapped."""
    while a and a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    return a[1:] in (b[1:], b) or a == b[1:] or a == b[:2][::-1] + b[2:]


def _holding(parts: Iterable[str]) -> list[tuple[str, str]]:
    """The towns with any of these in their folded names."""
    towns = load_towns()
    return list(dict.fromkeys(town for part in parts for town in towns if part in town[0]))


def _ranked(
    name: str,
    spellings: dict[str, bool],
    found: list[tuple[str, str]],
    among: Sequence[Point],
    countries: Mapping[str, str],
    hints: Sequence[str] = (),
) -> Iterator[tuple[float, Town]]:
    def promise(town: tuple[str, str]) -> tuple[bool, int]:
        return any(f"|{key}|" in town[0] for key in spellings), int(town[1].rsplit("\t", 2)[1])

    span = max(kilometres(among[0], place) for place in among) if len(among) > 2 else math.inf
    nearby = min(max(span / 4, _NEARBY_KM[0]), _NEARBY_KM[1])
    for keys, line in heapq.nlargest(_MOST_WEIGHED, found, key=promise):
        country, codes, region, near, latitude, longitude, people, called = line.rstrip("\n").split("\t")
        names, globe = tuple(called.split("|")), (float(longitude), float(latitude))
        if matches := list(_matches(spellings, keys[1:-1].split("|"), names)):
            match, best = max(matches, key=lambda pair: pair[0])
            away = min((kilometres(globe, place) for place in among), default=0)
            rank = match + math.log10(int(people)) - _FOR_TEN_TIMES_AS_FAR * math.log10(1 + away / nearby)
            rank += _FOR_A_WORD_OF_ITS_WHEREABOUTS * sum(_lies_in(line, hint, countries) for hint in hints)
            country = countries.get(codes[:2], country)
            yield rank, Town(_with_accents(best, name), globe, country, region, near, int(people), names)


def _matches(
    spellings: dict[str, bool], keys: list[str], names: Sequence[str]
) -> Iterator[tuple[float, str]]:
    """The names that fit, and how well."""
    for index, (key, name) in enumerate(zip(keys, names, strict=True)):
        for spelling, accented in spellings.items():
            if not key.startswith(spelling) or (accented and name.isascii()):
                continue
            if key == spelling:
                yield _WHOLE_OTHER_NAME if index else _WHOLE_NAME, name
            elif index:
                yield _START_OF_OTHER_NAME - accented, name
            else:
                yield _FIRST_WORD if fold(re.split("[ -]", name)[0]) == spelling else -accented, name


def _with_accents(name: str, typed: str) -> str:
    """The list has one spelling of a name, and whoever typed it with accents knows better."""
    if name.isascii() and list(map(fold, name)) == list(map(fold, typed)):
        letters = zip(name, typed, strict=True)
        return "".join(a if b.isascii() else b.upper() if a.isupper() else b.lower() for a, b in letters)
    return name


def _lies_in(line: str, where: str, countries: Mapping[str, str]) -> bool:
    if not where:
        return True
    country, codes, region, near = line.split("\t")[:4]
    translated = countries.get(codes[:2], "")
    words = f"{country} {translated} {translated.replace('-', ' ')} {region} {near} {codes} near"
    known = [fold(word) for word in set(words.split())]
    known += ["usa"] * codes.startswith("US")
    return all(any(word.startswith(fold(asked)) for word in known) for asked in where.split())
