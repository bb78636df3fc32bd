"""Each player's figures, summed over the finishes in their order."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ttr_qt.bots.cast import LADDER, Opponent
from ttr_qt.stats.finish import Finish, Finisher
from ttr_qt.stats.names import Names, name_key, shown_name
from ttr_qt.stats.ratings import Rating, Ratings


class Who(NamedTuple):
    """A person who shares a bot's name is not that bot."""

    key: str
    bot: bool


class Appearance(NamedTuple):
    """One game of a career, and the rating after it."""

    when: datetime | None
    finisher: Finisher
    rating: Rating


@dataclass
class HeadToHead:
    """How often one player finished ahead of another, level with them and behind."""

    ahead: int = 0
    tied: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.tied + self.behind


@dataclass
class Career:
    who: Who
    name: str = ""
    merged: tuple[str, ...] = ()
    """The other names that count for this person."""
    appearances: list[Appearance] = field(default_factory=list)
    wins: int = 0
    shared_wins: int = 0
    """Those of the wins that another player had too."""
    rivals: defaultdict[Who, HeadToHead] = field(default_factory=lambda: defaultdict(HeadToHead))
    levels_beaten: set[str] = field(default_factory=set)
    """Of the bots that sat in a game which this player won."""

    @property
    def games(self) -> int:
        return len(self.appearances)

    @property
    def rating(self) -> Rating:
        return self.appearances[-1].rating

    @property
    def best_score(self) -> int:
        return max(game.finisher.score for game in self.appearances)

    @property
    def mean_score(self) -> float:
        return sum(game.finisher.score for game in self.appearances) / self.games

    @property
    def tickets(self) -> int:
        return sum(game.finisher.tickets or 0 for game in self.appearances)

    @property
    def beaten(self) -> list[Opponent]:
        """Those of the ladder, the weakest first."""
        return [each for each in LADDER if each.level in self.levels_beaten]

    @property
    def rivalries(self) -> list[tuple[Who, HeadToHead]]:
        """People before bots, and the most often met first."""
        return sorted(self.rivals.items(), key=lambda each: (each[0].bot, -each[1].games, each[0].key))

    @property
    def levels(self) -> list[str]:
        """Those that a bot of this name has played at, the latest first."""
        return list(dict.fromkeys(filter(None, (game.finisher.bot for game in reversed(self.appearances)))))


def careers(finishes: Iterable[Finish], names: Names) -> dict[Who, Career]:
    """People before bots, and the highest rated first."""
    found: dict[Who, Career] = {}
    ratings = Ratings()
    for when, finishers in finishes:
        seated = _seated(finishers, names)
        # One name may be given to bots of different strengths.
        rated = ratings.after({(who, each.bot): each.place for who, each in seated.items()})
        for (who, finisher), rating in zip(seated.items(), rated, strict=True):
            career = found.get(who) or found.setdefault(who, Career(who))
            career.appearances.append(Appearance(when, finisher, rating))
            _compare(career, seated)
    for career in found.values():
        _name(career, names)
    order = sorted(found.values(), key=lambda each: (each.who.bot, -each.rating.value, each.who.key))
    return {career.who: career for career in order}


def who_is(name: str, names: Names, *, bot: bool = False) -> Who:
    return Who(name_key(name if bot else names.main(name)), bot)


def _seated(finishers: Iterable[Finisher], names: Names) -> dict[Who, Finisher]:
    """If two seats count as one person, the one under their main name holds, or else the better."""
    seated: dict[Who, Finisher] = {}
    for each in finishers:
        who = who_is(each.name, names, bot=each.bot is not None)
        if twin := seated.get(who):
            each = min(twin, each, key=lambda seat: (name_key(seat.name) != who.key, seat.place))
        seated[who] = each
    return seated


def _compare(career: Career, seated: dict[Who, Finisher]) -> None:
    place = seated[career.who].place
    others = [(who, other) for who, other in seated.items() if who != career.who]
    for who, other in others:
        rivalry = career.rivals[who]
        if place < other.place:
            rivalry.ahead += 1
        elif place > other.place:
            rivalry.behind += 1
        else:
            rivalry.tied += 1
    if place == 1:
        career.wins += 1
        career.shared_wins += any(other.place == 1 for _, other in others)
        career.levels_beaten.update(other.bot for _, other in others if other.bot)


def _name(career: Career, names: Names) -> None:
    """The commonest spelling of the main name."""
    used = Counter(game.finisher.name for game in career.appearances)
    own = (name for name, _ in used.most_common() if name_key(name) == career.who.key)
    name = next(own, None) or names.main(career.appearances[0].finisher.name)
    career.name = shown_name(name)
    career.merged = () if career.who.bot else names.others(name)
