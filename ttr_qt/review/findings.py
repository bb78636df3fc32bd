"""Scores each change to the end position, and keeps the few that say most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from time import thread_time

from ttr_qt.engine import Result, score
from ttr_qt.engine.journeys import points_of
from ttr_qt.record.replay import Step
from ttr_qt.review.changes import Change, Hindsight, holding_in
from ttr_qt.review.report import Finding, Kind
from ttr_qt.review.sentences import finding_text

MOST_FOR_A_SEAT = 3
_LEAST_POINTS = 3
"""Less is not worth telling, unless it changes who wins."""
_MOST_SECONDS = 4
"""Of scoring. Only a map made to be slow to score gets near this, and then has fewer findings."""


@dataclass(frozen=True)
class _Gain:
    change: Change
    result: Result
    points: int
    tickets: tuple[int, ...]


def findings(steps: Sequence[Step], names: Sequence[str], progress: Callable[[float], None]) -> list[Finding]:
    """The dearest first."""
    found: list[Finding] = []
    started = thread_time()
    for seat in range(len(names)):
        past, inquest, gains = Hindsight(steps, seat), _Inquest(steps, seat), []
        changes = [*past.last_turns(), *past.missing_routes(), *past.stations(), *past.cut_offs()]
        changes += past.idle_stations()
        for tried, change in enumerate(changes):
            progress((seat + tried / len(changes)) / len(names))
            if thread_time() - started > _MOST_SECONDS * (seat + 1) / len(names):
                break
            if gain := inquest.gain(change):
                gains.append(gain)
        found += [inquest.finding(gain, names) for gain in inquest.worth_telling(gains)]
    return sorted(found, key=lambda finding: -finding.points)


class _Inquest:
    def __init__(self, steps: Sequence[Step], seat: int) -> None:
        end = steps[-1].views[seat]
        assert end.result
        self._steps, self._seat, self._board, self._result = steps, seat, end.board, end.result
        self._holdings = [holding_in(steps[-1].views[each]) for each in range(len(end.players))]

    def gain(self, change: Change) -> _Gain | None:
        result = score(self._board, change.applied(self._holdings, self._seat))
        was, now = self._result.scores[self._seat], result.scores[self._seat]
        points = now.total - was.total
        saved = tuple(ticket for ticket in now.completed if ticket not in was.completed)
        if points < (1 if self._wins_by(result) else _LEAST_POINTS):
            return None
        if change.kind is not Kind.LAST_TURN and set(was.completed) - set(now.completed):
            return None
        if change.kind not in (Kind.LAST_TURN, Kind.IDLE_STATION) and not saved:
            return None
        if change.kind is Kind.CUT_OFF:
            # Nobody is cut off from a ticket that they drew later, or by a route that they borrow.
            held = self._steps[change.move - 1].views[self._seat].tickets
            if set(saved).isdisjoint(held) or any(loan.route == change.route for loan in was.loans):
                return None
        return _Gain(change, result, points, saved)

    def worth_telling(self, gains: list[_Gain]) -> Iterator[_Gain]:
        """No ticket, route or city is told of twice, and no more than one last turn."""
        still_open = {
            each for gain in gains if gain.change.kind is Kind.MISSING_ROUTE for each in gain.tickets
        }
        told: list[set[object]] = []
        for gain in sorted(gains, key=self._interest, reverse=True):
            change = gain.change
            if change.kind is Kind.CUT_OFF and still_open.issuperset(gain.tickets):
                continue
            about: set[object] = {*gain.tickets}
            about |= {("route", each) for each in self._routes(gain)}
            about |= {Kind.LAST_TURN} if change.kind is Kind.LAST_TURN else set()
            if len(told) < MOST_FOR_A_SEAT and all(map(about.isdisjoint, told)):
                told.append(about)
                yield gain

    def finding(self, gain: _Gain, names: Sequence[str]) -> Finding:
        change = gain.change
        text = finding_text(self._board, names, self._seat, change, gain.tickets, self._result, gain.result)
        shown = self._routes(gain), change.station, gain.tickets, change.instead_of
        return Finding(self._seat, change.move, change.kind, gain.points, text, *shown)

    def _interest(self, gain: _Gain) -> tuple[int, ...]:
        """Of changes that save the same tickets, the one that supposes least comes first."""
        change, saved = gain.change, points_of(self._board, gain.tickets)
        was_there, has_cars = change.kind is Kind.LAST_TURN, change.instead_of is None
        return self._wins_by(gain.result), saved, was_there, has_cars, not change.hopeless, gain.points

    def _wins_by(self, result: Result) -> bool:
        return self._seat in result.winners and result.winners != self._result.winners

    def _routes(self, gain: _Gain) -> tuple[int, ...]:
        if gain.change.route is not None:
            return (gain.change.route,)
        loans = gain.result.scores[self._seat].loans
        return tuple(loan.route for loan in loans if loan.city == gain.change.station)
