"""The moves so far, by rounds, with one line for each turn."""

from collections.abc import Sequence
from itertools import takewhile

from ttr_qt.engine import Board, Event
from ttr_qt.engine import events as ev
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.table.log_lines import Line, describe, describe_turn
from ttr_qt.ui.table.remarks import MoveCount, Remark


class Log:
    """A history as `lines`. It words only what is new, unless it has to start again."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._start_again((), ())

    def _start_again(self, names: tuple[str, ...], remarks: tuple[Remark, ...]) -> None:
        self.lines: list[Line] = []
        self._told: tuple[Event, ...] = ()
        self._turns: list[_Turn] = []
        self._last_round = False
        self._count = MoveCount()
        self._names, self._remarks, self._unsaid = names, remarks, list(remarks)

    def follow(self, history: tuple[Event, ...], names: Sequence[str], remarks: tuple[Remark, ...]) -> None:
        if history[: len(self._told)] != self._told or (tuple(names), remarks) != (
            self._names,
            self._remarks,
        ):
            self._start_again(tuple(names), remarks)
        for event in history[len(self._told) :]:
            before = self._count.moves
            self._count.hear(event)
            if isinstance(event, ev.TurnStarted):
                self._start_turn(event.seat)
            if self._count.moves > before or isinstance(event, ev.TurnStarted | ev.GameEnded):
                self._remark(before)
            self._hear(event)
        self._told = history

    def since_turn_of(self, onlooker: int | None) -> dict[int, Line]:
        """What the others did since that seat last finished a turn. With None, the latest round of turns."""
        turns = self._turns[-len(self._names) :]
        if turns and turns[-1].seat == onlooker:
            turns.pop()
        theirs = takewhile(lambda turn: turn.seat != onlooker, reversed(turns))
        return {turn.seat: self.lines[turn.row] for turn in theirs if turn.row is not None}

    def last_move_of(self, seat: int) -> int | None:
        return self._count.latest.get(seat)

    def turns_since(self, move: int, seat: int) -> list[Line]:
        """That seat's turns, from the one that holds this move."""
        turns = (turn for turn in self._turns if turn.seat == seat and turn.last_move >= move)
        return [self.lines[turn.row] for turn in turns if turn.row is not None]

    @property
    def passes(self) -> int:
        """How many turns in a row have just been passed."""
        begun = (turn for turn in reversed(self._turns) if turn.events)
        return sum(1 for _ in takewhile(lambda turn: isinstance(turn.events[0], ev.Passed), begun))

    def _start_turn(self, seat: int) -> None:
        rounds, others = divmod(len(self._turns), len(self._names))
        if not others and not self._last_round:
            title = tr("Round {number}").format(number=rounds + 1)
            self.lines.append(Line(None, title, heading=title))
        self._turns.append(_Turn(seat))

    def _hear(self, event: Event) -> None:
        if (line := describe(event, self._board, self._names)) is None:
            return
        if isinstance(event, ev.GameEnded) and self.passes >= len(self._names):
            self.lines.append(Line(None, tr("Everyone has passed, so the game is over")))
        elif line.gist is None or not self._turns:
            self._last_round |= isinstance(event, ev.LastRound)
            self.lines.append(line)
        else:
            turn = self._turns[-1]
            turn.events.append(event)
            turn.last_move = self._count.moves
            if turn.row is None:
                turn.row = len(self.lines)
            else:
                line = describe_turn(turn.events, self._board, self._names)
            self.lines[turn.row : turn.row + 1] = [line]

    def _remark(self, moves: int) -> None:
        while self._unsaid and self._unsaid[0].after <= moves:
            self.lines.append(Line(None, self._unsaid.pop(0).text))


class _Turn:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.events: list[Event] = []
        """Those of the player's own doing."""
        self.last_move = 0
        self.row: int | None = None
        """Where its line is, once it has one."""
