"""What a simulation's games add up to, with 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

from ttr_qt.play.simulate import GameOutcome

_Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


class Figures(Struct, frozen=True):
    """One bot's, named as in the JSON. A capped game is nobody's win, and has no score."""

    bot: str
    win_rate: float
    win_rate_interval: Interval
    mean_score: float | None
    mean_score_interval: Interval | None
    tickets_failed: float
    """As a share of the tickets that it kept."""
    mean_decision: float
    slowest_decision: float
    faults: int
    first_fault: str | None


def standings(bots: Sequence[str], outcomes: Sequence[GameOutcome]) -> list[Figures]:
    return [_figures(bot, index, outcomes) for index, bot in enumerate(bots)]


def _figures(bot: str, index: int, outcomes: Sequence[GameOutcome]) -> Figures:
    ended = [(outcome.result, outcome.seats[index]) for outcome in outcomes if outcome.result]
    wins = sum(1 / len(result.winners) for result, seat in ended if seat in result.winners)
    scores = [result.scores[seat] for result, seat in ended]
    totals = [score.total for score in scores]
    failed = sum(len(score.failed) for score in scores)
    kept = failed + sum(len(score.completed) for score in scores)
    efforts = [outcome.efforts[index] for outcome in outcomes]
    return Figures(
        bot=bot,
        win_rate=wins / len(outcomes),
        win_rate_interval=rate_interval(wins, len(outcomes)),
        mean_score=fmean(totals) if totals else None,
        mean_score_interval=mean_interval(totals),
        tickets_failed=failed / max(1, kept),
        mean_decision=sum(each.seconds for each in efforts) / max(1, sum(each.decisions for each in efforts)),
        slowest_decision=max(each.slowest for each in efforts),
        faults=sum(each.faults for each in efforts),
        first_fault=next((str(each.fault) for each in efforts if each.fault), None),
    )


def rate_interval(wins: float, games: int) -> Interval:
    """Wilson's interval, which stays sound near 0 and 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(max(0.0, wins * (games - wins)) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def mean_interval(values: Sequence[float]) -> Interval | None:
    if len(values) < 2:
        return None
    mean, reach = fmean(values), _Z * stdev(values) / sqrt(len(values))
    return mean - reach, mean + reach
