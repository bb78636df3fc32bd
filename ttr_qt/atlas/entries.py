"""Taking values out of a parsed file: lenient about spelling, strict about meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TypeVar

from ttr_qt.atlas.faults import Faults, Location, limit_is
from ttr_qt.atlas.limits import MAX_NAME
from ttr_qt.atlas.spelling import nearest, quoted, tidy
from ttr_qt.engine import COLORS, Board, Card, City
from ttr_qt.phrases import NOTHING, Phrase
from ttr_qt.text import fold

T = TypeVar("T")

ROUTE_COLORS: dict[str, Card | None] = {**{str(color): color for color in COLORS}, "gray": None}
_SYNONYMS = {
    "grey": "gray",
    "purple": "pink",
    "colour": "color",
    "lat": "latitude",
    "lon": "longitude",
}
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
# Three decimals may be a group of thousands, and a comma may be anything, so neither passes in quotes.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(\.([0-9]{1,2}|[0-9]{4,15}))?")


def meaning(word: str) -> str:
    """The folded word, or the one that we use in its place."""
    folded = fold(word)
    return _SYNONYMS.get(folded, folded)


@cache
def _spellings(words: tuple[str, ...]) -> dict[str, str]:
    return {fold(word): word for word in words}


def as_number(value: object) -> float | None:
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        return float(value)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def ticket_set_called(board: Board, written: str) -> str | None:
    """The name of the set that has this name, or else this title, however it is spelt."""
    known = {fold(each.title): each.name for each in board.ticket_sets}
    known |= {fold(name): name for name in board.sets}
    return known.get(fold(written)) if fold(written) else None


class Stanza:
    """One table of a file. A value that cannot be used is noted as a fault, and reads as its default."""

    def __init__(
        self,
        table: object,
        place: Location,
        faults: Faults,
        required: tuple[str, ...] = (),
        optional: tuple[str, ...] = (),
    ) -> None:
        self.place, self.faults = place, faults
        self._values: dict[str, object] = {}
        keys = required + optional
        if not isinstance(table, dict):
            self.fault(
                Phrase("this is {value}, not a table of keys", value=quoted(table)),
                Phrase("The keys are {keys}.", keys=keys),
            )
            return
        known, mentioned = _spellings(keys), set()
        for written, value in table.items():
            key = written if written in keys else known.get(meaning(written))
            if key is None:
                key = nearest(written, known)
                self.fault(Phrase("unknown key {written}", written=quoted(written)), _advice(key, keys))
            elif key in self._values:
                self.fault(Phrase('"{key}" is given twice', key=key), Phrase("Keep one."))
            elif value is not None:
                self._values[key] = value
            else:
                continue
            mentioned.add(key)
        for key in required:
            if key not in mentioned:
                self.fault(Phrase('"{key}" is missing', key=key), Phrase("Add it."))

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str) -> object:
        return self._values.get(key)

    def fault(self, problem: Phrase, suggestion: Phrase = NOTHING, key: str | None = None) -> None:
        address = (*self.place.address, fold(key)) if key else self.place.address
        self.faults.add(Location(self.place.title, address), problem, suggestion)

    def wrong(self, key: str, advice: Phrase) -> None:
        self.fault(Phrase("{key} cannot be {value}", key=key, value=quoted(self.get(key))), advice, key)

    def text(self, key: str, limit: int = MAX_NAME) -> str:
        value = self.get(key)
        text = tidy(value, limit + 1) if isinstance(value, str) else ""
        if value is not None and not 0 < len(text) <= limit:
            self.wrong(key, Phrase("Give a text in quotes, of 1 to %n [character|characters].", n=limit))
        return text[:limit]

    def word_or_year(self, key: str) -> str:
        """As `text`, but one such as 1912 needs no quotes."""
        value = self.get(key)
        return str(value) if type(value) is int and 0 <= value <= 9999 else self.text(key)

    def texts(self, key: str, most: int) -> tuple[str, ...]:
        """A list of names, or one alone."""
        values = [value] if isinstance(value := self.get(key), str) else self.items(key, most)
        texts = tuple(tidy(each, MAX_NAME + 1) if isinstance(each, str) else "" for each in values)
        if all(fold(text) and len(text) <= MAX_NAME for text in texts):
            return texts
        self.wrong(key, Phrase("Give names in quotes, of 1 to %n [character|characters].", n=MAX_NAME))
        return ()

    def whole(self, key: str, least: int, most: int, default: T) -> int | T:
        number = as_number(self.get(key))
        if number is not None and least <= number <= most and number == int(number):
            return int(number)
        if key in self:
            self.wrong(key, Phrase("Give a whole number from {least} to {most}.", least=least, most=most))
        return default

    def number(self, key: str, least: float, most: float) -> float | None:
        number = as_number(self.get(key))
        if number is not None and least <= number <= most:
            return float(number)
        if key in self:
            self.wrong(key, Phrase("Give a number from {least} to {most}.", least=least, most=most))
        return None

    def numbers(self, key: str, count: int, least: float, most: float) -> list[float] | None:
        value = self.get(key)
        if isinstance(value, list) and len(value) == count:
            numbers = [float(n) for n in map(as_number, value) if n is not None and least <= n <= most]
            if len(numbers) == count:
                return numbers
        if key in self:
            problem = Phrase("{key} is not a list of %n [number|numbers] from {least} to {most}")
            self.fault(
                problem.given(key=key, n=count, least=least, most=most),
                Phrase("Mend it or leave it out."),
                key,
            )
        return None

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.get(key)
        word = quoted(value).strip('"').lower()
        if value is not None and word not in _FLAGS:
            self.wrong(key, Phrase("Give true or false."))
        return _FLAGS.get(word, default)

    def choice(self, key: str, choices: Mapping[str, T], default: T) -> T:
        name = self.word(self.get(key), key, choices) if key in self else None
        return default if name is None else choices[name]

    def word(self, value: object, key: str, choices: Iterable[str]) -> str | None:
        """Which of the choices a value spells."""
        known = _spellings(tuple(choices))
        written = value if isinstance(value, str) else ""
        name = known.get(meaning(written))
        if name is None:
            self.fault(
                Phrase("unknown {key} {value}", key=key, value=quoted(value)),
                _advice(nearest(written, known), known.values()),
            )
        return name

    def items(self, key: str, most: int) -> list[object]:
        value = self._values.get(key, [])
        if not isinstance(value, list):
            self.wrong(key, Phrase("Give a list in square brackets."))
            return []
        if len(value) > most:
            place = Location(self.place.title, (*self.place.address, fold(key)))
            raise self.faults.fatal(
                place, Phrase("there [is|are] {n:,} {key}", n=len(value), key=key), limit_is(most)
            )
        return value

    def check_format(self, newest: int) -> None:
        version = as_number(self.get("format"))
        if version is not None and version >= newest + 1:
            problem = Phrase(
                "the file is in a format later than {newest}, the last that this release knows", newest=newest
            )
            # Whatever else looks wrong may be right in that format.
            self.faults.clear()
            raise self.faults.fatal(Location("", ("format",)), problem, Phrase("Update ttr-qt."))
        self.whole("format", 1, newest, newest)


class Gazetteer:
    """Finds a city by its id, its name or another of its names, however that is spelt."""

    def __init__(self, cities: Sequence[City]) -> None:
        others = {(fold(word), i) for i, city in enumerate(cities) for word in city.other_names}
        # One that two cities share would be a guess.
        shares = Counter(word for word, _ in others)
        self._indexes = {word: i for word, i in others if shares[word] == 1}
        self._indexes |= {fold(word): i for i, city in enumerate(cities) for word in (city.id, city.name)}
        self._names = {word: cities[index].name for word, index in self._indexes.items()}

    def find(self, value: object, entry: Stanza) -> int | None:
        written = value if isinstance(value, str) else ""
        index = self._indexes.get(fold(written))
        if index is None:
            guess = nearest(written, self._names)
            advice = _guess(guess) if guess else Phrase("Use the name or id of one of the map's cities.")
            entry.fault(Phrase("unknown city {value}", value=quoted(value)), advice)
        return index

    def pair(self, value: object, entry: Stanza) -> tuple[int, int] | None:
        if not isinstance(value, list) or len(value) != 2:
            entry.fault(
                Phrase("{value} is not a pair of cities", value=quoted(value)),
                Phrase('Write it like ["Paris", "Wien"].'),
            )
            return None
        a, b = (self.find(end, entry) for end in value)
        if a is not None and a == b:
            entry.fault(
                Phrase("both ends are {city}", city=quoted(value[0])), Phrase("Name two different cities.")
            )
        return None if a is None or b is None or a == b else (a, b)


def _advice(guess: str | None, choices: Iterable[str]) -> Phrase:
    return _guess(guess) if guess else Phrase("Use one of: {choices}.", choices=list(choices))


def _guess(word: str) -> Phrase:
    return Phrase('Did you mean "{word}"?', word=word)
