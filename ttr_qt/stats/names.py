"""Which names mean one person."""

import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import NAME_LIMIT
from ttr_qt.stats.shelf import Shelf
from ttr_qt.text import plain


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same whatever the case, spacing and Unicode form. Accents count: René and Rene may be two."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    return " ".join(visible.split())


def shown_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", plain(name, NAME_LIMIT)).split())


class Merge(Struct, frozen=True):
    name: str
    into: str
    when: Annotated[datetime, Meta(tz=True)]


MERGES = Shelf("merges", Merge)


class Names:
    def __init__(self, merges: Iterable[Merge] = ()) -> None:
        self._merges: dict[str, Merge] = {}
        # Two windows may have merged one name twice, or two names into each other. The earlier holds.
        for each in sorted(merges, key=lambda each: each.when):
            key = name_key(each.name)
            if key not in self._merges and name_key(self.main(each.into)) != key:
                self._merges[key] = each

    def main(self, name: str) -> str:
        """The name that this one was merged into, or else itself."""
        while found := self._merges.get(name_key(name)):
            name = found.into
        return name

    def others(self, name: str) -> tuple[str, ...]:
        """Those that were merged into this one."""
        key, merged = name_key(name), (each.name for each in self._merges.values())
        return tuple(shown_name(other) for other in merged if name_key(self.main(other)) == key)


def merge(name: str, into: str) -> None:
    """From now on the one's games count for the other. No game's file changes. Raises Failure."""
    names = Names(MERGES.read()[0].values())
    if name_key(names.main(name)) == name_key(names.main(into)):
        raise BadInput(Phrase("{name} and {other} already count as one person", name=name, other=into))
    MERGES.put(Merge(names.main(name), into, datetime.now(UTC)))


def unmerge(name: str) -> None:
    """Raises Failure."""
    merges, _ = MERGES.read()
    names, key = Names(merges.values()), name_key(name)
    for label, each in merges.items():
        # One that was overruled would otherwise take effect now.
        overruled = name_key(each.into) == key and name_key(names.main(each.name)) == name_key(each.name)
        if name_key(each.name) == key or overruled:
            MERGES.remove(label)
