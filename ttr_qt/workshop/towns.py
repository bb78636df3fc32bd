"""Finding a real town by its name. See resources/geo/README.md for the list."""

import heapq
import lzma
import math
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ttr_qt.atlas.geometry import Point
from ttr_qt.storage.home import bundled
from ttr_qt.text import fold

HEADER = "towns 1"
_EARTH_RADIUS_KM = 6371
_MOST_WEIGHED = 400
# A town's rank is the logarithm of its people, so each of these counts for a factor of ten.
_WHOLE_NAME, _WHOLE_OTHER_NAME, _FIRST_WORD, _START_OF_OTHER_NAME = 3.5, 2.5, 2.0, -1.0
_FOR_TEN_TIMES_AS_FAR = 1.3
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
    region: str = ""
    near: str = ""
    """A far larger town close by, if there is one."""
    people: int = 0
    names: tuple[str, ...] = ()
    """The usual one first."""


def kilometres(a: Point, b: Point) -> float:
    (east_a, north_a), (east_b, north_b) = map(math.radians, a), map(math.radians, b)
    across = math.cos(north_a) * math.cos(north_b) * math.sin((east_a - east_b) / 2) ** 2
    return (
        2 * _EARTH_RADIUS_KM * math.asin(min(math.sqrt(math.sin((north_a - north_b) / 2) ** 2 + across), 1))
    )


def find_towns(typed: str, among: Sequence[Point] = (), most: int = 8) -> list[Town]:
    """The likeliest first, for a map that has towns at the places `among`. The first call reads the list.

    A country, a state or a larger town may follow the name: "Paris, Texas" or "newport wales".
    """
    for name, where in _readings(typed):
        ranked = list(_ranked(name, where, among))
        if ranked:
            return [town for _, town in heapq.nlargest(most, ranked, key=lambda pair: pair[0])]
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


def _ranked(name: str, where: str, among: Sequence[Point]) -> Iterator[tuple[float, Town]]:
    spellings, towns = _spellings(name), load_towns()
    starts = [f"|{key}" for key in spellings]
    found = dict.fromkeys(town for start in starts for town in towns if start in town[0])
    if where:
        found = dict.fromkeys(town for town in found if _lies_in(town[1], where))

    def promise(town: tuple[str, str]) -> tuple[bool, int]:
        return any(f"{start}|" in town[0] for start in starts), int(town[1].rsplit("\t", 2)[1])

    span = max(kilometres(among[0], place) for place in among) if len(among) > 2 else math.inf
    nearby = min(max(span / 4, _NEARBY_KM[0]), _NEARBY_KM[1])
    for keys, line in heapq.nlargest(_MOST_WEIGHED, found, key=promise):
        country, _, region, near, latitude, longitude, people, called = line.rstrip("\n").split("\t")
        names, globe = tuple(called.split("|")), (float(longitude), float(latitude))
        if matches := list(_matches(spellings, keys[1:-1].split("|"), names)):
            match, best = max(matches, key=lambda pair: pair[0])
            away = min((kilometres(globe, place) for place in among), default=0)
            rank = match + math.log10(int(people)) - _FOR_TEN_TIMES_AS_FAR * math.log10(1 + away / nearby)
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


def _lies_in(line: str, where: str) -> bool:
    country, codes, region, near = line.split("\t")[:4]
    known = [fold(word) for word in f"{country} {region} {near} {codes} near".split()]
    known += ["usa"] * codes.startswith("US")
    return all(any(word.startswith(fold(asked)) for word in known) for asked in where.split())
