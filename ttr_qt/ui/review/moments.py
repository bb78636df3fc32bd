"""The moments of a game that a review can show, and what it says of each."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from ttr_qt.engine import events
from ttr_qt.record.playing_on import turn_start
from ttr_qt.record.replay import Replay
from ttr_qt.review.report import Finding, Kind
from ttr_qt.ui.kit.language import listed, tr, worded
from ttr_qt.ui.table.log_lines import describe, describe_turn


@dataclass(frozen=True)
class Moment:
    move: int
    """The step that is on the map."""
    play_from: int
    """Where to go on from, for the turn in question to be played again."""
    heading: str
    story: str
    routes: tuple[int, ...] = ()
    cities: tuple[int, ...] = ()
    finding: Finding | None = None
    seat: int | None = None
    """Whom it is about, and so who would play on."""


class Moments:
    def __init__(self, replay: Replay) -> None:
        self._replay, self._names = replay, [seat.name for seat in replay.seats]
        self.last = len(replay.steps) - 1
        self._turns = {
            move: event.seat
            for move, step in enumerate(replay.steps)
            for event in step.events
            if isinstance(event, events.TurnStarted)
        }
        """Whose turn begins after each of these moves."""
        self._starts = list(self._turns)

    def round_of(self, move: int) -> int:
        """The deal and the choice of tickets are round 0."""
        return (bisect_left(self._starts, move) - 1) // len(self._names) + 1

    def after_turn(self, move: int) -> Moment:
        if not self.round_of(move):
            story = tr("Everyone has chosen their tickets") if move else ""
            return Moment(move, move, tr("Before the first turn") if move else tr("The deal"), story)
        start = turn_start(self._replay, move - 1)
        steps = self._replay.steps[start + 1 : move + 1]
        happened = [event for step in steps for event in step.events]
        board, names = self._replay.map.board, self._names
        own = [event for event in happened if (line := describe(event, board, names)) and line.gist]
        heading = tr("Round {number}, the last turn") if move == self.last else tr("Round {number}")
        return Moment(
            move,
            start,
            heading.format(number=self.round_of(move)),
            describe_turn(own, board, names).text.replace("\n", " · ") if own else "",
            tuple(event.route for event in happened if isinstance(event, events.RouteClaimed)),
            tuple(event.city for event in happened if isinstance(event, events.StationBuilt)),
        )

    def longest_story(self) -> str:
        return max((self.after_turn(move).story for move in (*self._starts, self.last)), key=len)

    def of_fall(self, seat: int, move: int) -> Moment:
        """After a turn that lowered this seat's chance."""
        moment = self.after_turn(move)
        return replace(moment, play_from=self._own_turn(seat, moment.play_from), seat=seat)

    def of_finding(self, finding: Finding) -> Moment:
        """Just before the turn that could have gone otherwise, or just after a rival's claim."""
        board, start = self._replay.map.board, turn_start(self._replay, finding.move - 1)
        if finding.kind is Kind.CUT_OFF:
            move, heading = finding.move, tr("Round {number}, after {name}’s claim")
        else:
            move, heading = start, tr("Round {number}, before {name}’s turn")
        heading = heading.format(number=self.round_of(finding.move), name=self._names[self._turns[start]])
        story = ""
        if titles := [worded(board.title(board.tickets[ticket])) for ticket in finding.tickets]:
            story = tr("Flags mark the [ticket|tickets] {titles}", n=len(titles)).format(
                titles=listed(titles)
            )
        cities = () if finding.station is None else (finding.station,)
        play_from = self._own_turn(finding.seat, start)
        return Moment(move, play_from, heading, story, finding.routes, cities, finding, finding.seat)

    def _own_turn(self, seat: int, start: int) -> int:
        """The last up to `start`. From a rival's turn, the same move would only be made again."""
        own = (each for each, whose in self._turns.items() if whose == seat and each <= start)
        return max(own, default=start)
