"""The results of games that were played on a real board."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Self

from msgspec import Meta, Struct

from ttr_qt.engine import Result
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.stats.finish import Finish, Finisher, places
from ttr_qt.stats.names import name_key, shown_name
from ttr_qt.stats.shelf import Shelf


class CardboardScore(Struct, frozen=True, omit_defaults=True):
    name: str
    score: Annotated[int, Meta(ge=-(10**9), le=10**9)]
    won: bool
    tickets: Annotated[int, Meta(ge=0, le=10**9)] | None = None


class Cardboard(Struct, frozen=True):
    when: Annotated[datetime, Meta(tz=False)]
    players: tuple[CardboardScore, ...]

    def __post_init__(self) -> None:
        _check_names([line.name for line in self.players])
        best = max(line.score for line in self.players)
        if {line.score for line in self.players if line.won} != {best}:
            raise _Impossible(Phrase("The winner must have the highest score"))

    @classmethod
    def scored(cls, names: Sequence[str], result: Result) -> Self:
        lines = (
            CardboardScore(shown_name(name), score.total, seat in result.winners, len(score.completed))
            for seat, (name, score) in enumerate(zip(names, result.scores, strict=True))
        )
        return cls(datetime.now().replace(microsecond=0), tuple(lines))

    def finish(self) -> Finish:
        order = places([(line.won, line.score) for line in self.players])
        finishers = (
            Finisher(line.name, None, line.score, place, line.tickets)
            for line, place in zip(self.players, order, strict=True)
        )
        return Finish(self.when, tuple(finishers))

    def repeats(self, other: "Cardboard") -> bool:
        """Whether the same people have the same scores in both."""
        mine, theirs = (
            {(name_key(line.name), line.score) for line in each.players} for each in (self, other)
        )
        return mine == theirs


class _Impossible(BadInput, ValueError):
    """Also a ValueError, so that a file which holds such a result is found to be damaged."""


def _check_names(names: Sequence[str]) -> None:
    keys = [name_key(shown_name(name)) for name in names]
    if not MIN_PLAYERS <= len(keys) <= MAX_PLAYERS:
        raise _Impossible(Phrase("A game has {least} to {most} players", least=MIN_PLAYERS, most=MAX_PLAYERS))
    if not all(keys):
        raise _Impossible(Phrase("Every player needs a name"))
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise _Impossible(Phrase("Two players are called {name}", name=shown_name(name)))


RESULTS = Shelf("cardboard", Cardboard)
