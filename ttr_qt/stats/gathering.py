"""The statistics as they stand, from the saves and what the players have added. It reads files."""

from dataclasses import dataclass
from datetime import datetime

from ttr_qt.phrases import Phrase
from ttr_qt.stats.cardboard import RESULTS, Cardboard
from ttr_qt.stats.careers import Career, Who, careers, who_is
from ttr_qt.stats.names import MERGES, Names
from ttr_qt.stats.saved import ReadSoFar, saved_finishes


@dataclass(frozen=True)
class Stats:
    games: int
    careers: dict[Who, Career]
    cardboard: dict[str, Cardboard]
    """By their labels on the shelf."""
    names: Names
    passed_over: tuple[Phrase, ...]
    """Each names a file, and says what is wrong with it."""

    @property
    def people(self) -> list[Career]:
        return [career for career in self.careers.values() if not career.who.bot]

    def person(self, name: str) -> Career | None:
        return self.careers.get(who_is(name, self.names))


def gather(progress: ReadSoFar | None = None) -> Stats:
    finishes, bad_saves = saved_finishes(progress)
    results, bad_results = RESULTS.read()
    merges, bad_merges = MERGES.read()
    finishes += (result.finish() for result in results.values())
    finishes.sort(key=lambda finish: finish.when or datetime.min)
    names = Names(merges.values())
    passed_over = *bad_saves, *bad_results, *bad_merges
    return Stats(len(finishes), careers(finishes, names), results, names, passed_over)
