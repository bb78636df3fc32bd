"""Games between bots, as fast as they go. Each game follows from the seed and its number alone."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

from ttr_qt.atlas import Map, parse_map
from ttr_qt.bots import Decision, make_bot
from ttr_qt.bots.referee import crash, judge, overrule
from ttr_qt.engine import Event, Game, IllegalMove, MalformedMove, Move, Result, Rules, seen_by
from ttr_qt.errors import Failure
from ttr_qt.play.offline import record_game, seeded_rounds
from ttr_qt.record.entries import PLAYER_COLORS
from ttr_qt.record.save import Save
from ttr_qt.storage.saves import check_replaceable, write_save
from ttr_qt.system.workers import become_worker, starting_workers, workers_allowed

MAX_MOVES = 3000
"""Several times the length of any real game. Only bots that decline tunnels for ever get there."""

_LARGEST_BATCH = 20


@dataclass(frozen=True)
class Contest:
    game_map: Map
    rules: Rules
    bots: tuple[str, ...]
    seed: int
    save_dir: Path | None = None
    max_moves: int = MAX_MOVES


@dataclass
class Effort:
    """How one bot behaved. `fault` is the first of its `faults`."""

    decisions: int = 0
    seconds: float = 0.0
    slowest: float = 0.0
    faults: int = 0
    fault: str | None = None


@dataclass(frozen=True)
class GameOutcome:
    """One game. `seats` and `efforts` are in the order of the contest's bots. A capped game has no result."""

    number: int
    seats: tuple[int, ...]
    efforts: tuple[Effort, ...]
    result: Result | None


def simulate(contest: Contest, games: int, jobs: int = 1) -> Iterator[GameOutcome]:
    """The outcomes, in order, whatever the number of jobs."""
    jobs = workers_allowed(min(jobs, games))
    if jobs <= 1:
        yield from map(partial(play_game, contest), range(games))
        return
    # The map travels as its source, since what has been worked out from it need not be picklable.
    terms = (
        contest.game_map.source,
        contest.rules,
        contest.bots,
        contest.seed,
        contest.save_dir,
        contest.max_moves,
    )
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _join_contest, terms)
    batch = max(1, min(_LARGEST_BATCH, games // (jobs * 50)))
    others = set(multiprocessing.active_children())
    workers = set()
    try:
        with starting_workers():
            outcomes = pool.map(_play_joined, range(games), chunksize=batch)
            workers = set(multiprocessing.active_children()) - others
        yield from outcomes
    except BrokenProcessPool:
        raise Failure(f"a process playing {', '.join(contest.bots)} ended abruptly") from None
    except BaseException:
        # Waiting for the games in hand could take for ever, if a bot is stuck.
        for worker in workers:
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(contest: Contest, number: int, watch: Callable[[Game], object] | None = None) -> GameOutcome:
    """Seat 0 starts, and the bots move on one seat with each game. `watch` sees each step, and may raise."""
    count, seed = len(contest.bots), f"{contest.seed} {number}"
    seats = tuple((index + number) % count for index in range(count))
    names = [contest.bots[seats.index(seat)] for seat in range(count)]
    players = [_Player(name, seat, seed) for seat, name in enumerate(names)]
    game, rounds = Game(contest.game_map.board, contest.rules, count, first=0), seeded_rounds(seed)
    events: list[Event] = []
    moves: list[Move] = []
    while game.result is None:
        if not game.waiting_for:
            events += game.resolve(next(rounds))
        elif game.moves < contest.max_moves:
            moves.append(players[game.waiting_for[0]].move(game, events))
        else:
            break
        if watch:
            watch(game)
    if contest.save_dir:
        _save(contest, names, moves, seed, contest.save_dir / f"game-{contest.seed}-{number + 1:04}.ttr")
    return GameOutcome(number, seats, tuple(players[seat].effort for seat in seats), game.result)


class _Player:
    def __init__(self, name: str, seat: int, seed: str) -> None:
        self.name = name
        self.seat = seat
        self.bot = make_bot(name, Random(f"{seed} {seat}"))
        self.history: list[Event] = []
        self.told = 0
        self.effort = Effort()

    def move(self, game: Game, events: list[Event]) -> Move:
        """Make the bot's move, and add what came of it to `events`."""
        seat, history, effort = self.seat, self.history, self.effort
        for event in events[self.told :]:
            history.append(seen_by(event, seat))
        self.told = len(events)
        view, start = game.view(seat), perf_counter()
        try:
            move = self.bot.choose(view, history)
        except (Exception, SystemExit) as error:
            move = self._note(overrule(self.name, crash(error), view, history))
        seconds = perf_counter() - start
        effort.decisions += 1
        effort.seconds += seconds
        if seconds > effort.slowest:
            effort.slowest = seconds
        # The game checks every move itself, so the referee is called only for one that it refuses.
        try:
            events += game.answer(view, move)
        except (IllegalMove, MalformedMove):
            move = self._note(judge(self.name, move, view, history))
            events += game.answer(view, move)
        return move

    def _note(self, overruled: Decision) -> Move:
        self.effort.faults += 1
        self.effort.fault = self.effort.fault or overruled.fault
        return overruled.move


def _save(contest: Contest, bots: Sequence[str], moves: Sequence[Move], seed: str, path: Path) -> None:
    """The same seed deals the same cards, so the moves need only be made again, signed this time."""
    left = iter(moves)
    names = [str(color).capitalize() for color in PLAYER_COLORS[: len(bots)]]
    record = record_game(
        contest.game_map, contest.rules, names, bots, lambda *_: next(left), seed, contest.max_moves, 0
    )
    check_replaceable(path)
    write_save(path, Save(record))


_joined: Contest


def _join_contest(
    source: bytes, rules: Rules, bots: tuple[str, ...], seed: int, save_dir: Path | None, max_moves: int
) -> None:
    global _joined
    become_worker()
    _joined = Contest(parse_map(source), rules, bots, seed, save_dir, max_moves)


def _play_joined(number: int) -> GameOutcome:
    return play_game(_joined, number)
