"""What is said to the player, kept as a template and values so that the window can word it in any language.

A phrase is also its own English text, which is what the command line, the files and the wire get. Whatever
is done to it as a string gives plain English, so phrases are combined only as each other's values.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Self

from ttr_qt.text import plain

BLANK = re.compile(r"\{(\w+)(?::(,|[1-9]))?}")
_FORMS = re.compile(r"\[([^][|]*)\|([^][|]*)]")
_SOUND_I = re.compile("h?[ií](?![aeou])", re.IGNORECASE)
# A count may come from another computer, and Qt takes no more.
_MOST_COUNTED = 2**31 - 1

Translate = Callable[[str, int], str]
"""From a template and its count, or -1, to the form of it that fits that count."""
Rename = Callable[[str], str]
"""From a city's name on the board to the one that is shown."""


def counts(template: str) -> bool:
    """Whether its wording depends on a count."""
    return "%n" in template or bool(_FORMS.search(template))


def english(template: str, n: int) -> str:
    return template if n < 0 else _FORMS.sub(r"\1" if n == 1 else r"\2", template).replace("%n", str(n))


class CityName(str):
    """A value that is shown as the board has it, unless the player wants cities in their own language."""


class Phrase(str):
    """`Phrase("{name} has %n [car|cars]", name="Ann", n=3)`. The template is always written out in the call.

    A value is a number, a phrase or something that has one, a list of values, or else text that is shown as
    it is. A blank that has no value yet stays, for `given`. `{number:,}` groups its thousands.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        kept = {name: _kept(value) for name, value in values.items()}
        self = super().__new__(cls, cls._word(template, kept, english, str) if kept else template)
        self.template, self.values = template, kept
        return self

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        return partial(type(self), self.template, **self.values), ()

    def given(self, **values: object) -> Self:
        return type(self)(self.template, **self.values | values)

    def worded(self, translate: Translate, rename: Rename = str) -> str:
        return self._word(self.template, self.values, translate, rename)

    @staticmethod
    def _word(template: str, values: dict[str, object], translate: Translate, rename: Rename) -> str:
        def show(value: object) -> str:
            if isinstance(value, tuple):
                return ", ".join(map(show, value))
            if isinstance(value, Phrase):
                return value.worded(translate, rename)
            return rename(value) if isinstance(value, CityName) else str(value)

        def fill(blank: re.Match[str]) -> str:
            value = values.get(blank[1], blank[0])
            if isinstance(value, int) and blank[2] == ",":
                return f"{value:,}"
            return format(words, blank[2] or "") if isinstance(words := show(value), Inflected) else words

        n = values.get("n")
        n = min(max(n, 0), _MOST_COUNTED) if isinstance(n, int) and counts(template) else -1
        return BLANK.sub(fill, translate(template, n))


class Inflected(str):
    """A word whose translation lists its forms, as `rot|rote`. A sentence picks one with `{color:2}`."""

    _forms: list[str]

    def __new__(cls, forms: str) -> Self:
        self = super().__new__(cls, forms.partition("|")[0])
        self._forms = forms.split("|")
        return self

    def __format__(self, number: str) -> str:
        return self._forms[min(int(number), len(self._forms)) - 1 if number.isdigit() else 0]


class _Inflecting(Phrase):
    def worded(self, translate: Translate, rename: Rename = str) -> Inflected:
        return Inflected(super().worded(translate))


class _Capitalized(Phrase):
    @staticmethod
    def _word(template: str, values: dict[str, object], translate: Translate, rename: Rename) -> str:
        words = Phrase._word(template, values, translate, rename)
        return words[:1].upper() + words[1:]


class _Listing(Phrase):
    """Its translation may have a second form, for before the sound i: Spanish «y» becomes «e» there."""

    @staticmethod
    def _word(template: str, values: dict[str, object], translate: Translate, rename: Rename) -> str:
        first, second = (Phrase._word(blank, values, translate, rename) for blank in ("{first}", "{second}"))
        form = format(Inflected(translate(template, -1)), "2" if _SOUND_I.match(second) else "1")
        return form.format(first=first, second=second)


def _kept(value: object) -> object:
    if isinstance(value, list | tuple) and not hasattr(value, "phrase"):
        return tuple(map(_kept, value))
    return value if type(value) in (int, str, CityName) else phrase_of(value)


NOTHING = Phrase("")

Progress = Callable[[Phrase, float], None]
"""Is told what is being done, and how much of the whole is done already. It raises to call the work off."""


def phrase_of(said: object) -> Phrase:
    """The phrase that something is, has as its `phrase`, or was raised with. Failing that, its text."""
    if isinstance(said, BaseException) and len(said.args) == 1 and isinstance(said.args[0], Phrase):
        return said.args[0]
    phrase = getattr(said, "phrase", said)
    return phrase if isinstance(phrase, Phrase) else verbatim(str(said))


def verbatim(text: str) -> Phrase:
    """Text that is the same in every language."""
    return joined("", [text])


def recalled(sentence: str) -> Phrase:
    """English from a file or another computer. It is translated if all of it is a sentence that we know."""
    return Phrase(sentence)


def joined(separator: str, parts: Iterable[object]) -> Phrase:
    """Whole sentences or lines, one after another. Empty ones are left out."""
    values = {str(index): part for index, part in enumerate(filter(None, parts))}
    return Phrase(separator.join(f"{{{index}}}" for index in values), **values)


def listing(things: Iterable[str]) -> Phrase:
    """“A, B and C”."""
    *first, last = things
    if not first:
        return joined("", [last])
    return _Listing(Phrase("{first} and {second}").template, first=first, second=last)


def capitalized(phrase: Phrase) -> Phrase:
    return _Capitalized(phrase.template, **phrase.values)


def inflecting(word: Phrase) -> Phrase:
    """Its translation is `Inflected`."""
    return _Inflecting(word.template)


def made_plain(phrase: Phrase, limit: int) -> Phrase:
    """As `text.plain`. One that has to be cut or cleaned stays in English."""
    return phrase if (safe := plain(phrase, limit)) == phrase else verbatim(safe)
