"""Thinks for the bots of a live game in another process, so that the window and the network never wait."""

import asyncio
import multiprocessing
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from random import Random

from ttr_qt import bots
from ttr_qt.bots import Bot, Decision, Hint
from ttr_qt.bots.conductor import CONDUCTOR
from ttr_qt.bots.referee import overrule
from ttr_qt.engine import Board, Event, View
from ttr_qt.engine.plan import Jottings
from ttr_qt.errors import BadInput, Failure
from ttr_qt.phrases import Phrase, phrase_of
from ttr_qt.system.workers import become_worker, hear_from, starting_workers

_Asked = str | Jottings
"""A bot's name, for its move; or a player's plan, for a hint."""

_QUICK = ("random", "gentle", "easy", CONDUCTOR)
_STOPPED = Phrase("The bot {name} was stopped")
PATIENCE = 60.0
"""Seconds after which a bot counts as stuck. Ours budget their work, and come nowhere near it."""


class Thinker:
    """Always yields a legal move. The worker starts when first needed, and again if it is lost."""

    def __init__(self, seed: int | None = None, patience: float = PATIENCE) -> None:
        self._seed = Random().getrandbits(64) if seed is None else seed
        self._patience = patience
        self._here = _Seats(self._seed)
        self._quick = ThreadPoolExecutor(1, "quick bots")
        self._courier = ThreadPoolExecutor(1, "thinker")
        self._lock = threading.Lock()
        self._worker: _Worker | None = None
        self._closed = False

    async def choose(self, bot: str, view: View, history: Sequence[Event]) -> Decision:
        if bot in _QUICK:
            return await asyncio.wrap_future(self._quick.submit(self._here.decide, bot, view, history))
        try:
            decision = await self._ask(bot, view, history)
        except Failure as failure:
            return await asyncio.to_thread(overrule, bot, phrase_of(failure), view, history)
        assert isinstance(decision, Decision)
        return decision

    async def hint(self, view: View, history: Sequence[Event], jottings: Jottings) -> Hint:
        if not view.my_move:
            raise Failure(Phrase("There is no move to make now"))
        try:
            hint = await self._ask(jottings, view, history)
        except Failure:
            return await asyncio.to_thread(bots.hint, view, tuple(history), jottings)
        assert isinstance(hint, Hint)
        return hint

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker.kill()
        self._courier.shutdown()
        self._quick.shutdown()
        self._dismiss()

    async def _ask(self, asked: _Asked, view: View, history: Sequence[Event]) -> object:
        if self._closed:
            raise Failure(_STOPPED)
        return await asyncio.wrap_future(self._courier.submit(self._deliver, asked, view, tuple(history)))

    def _deliver(self, asked: _Asked, view: View, history: Sequence[Event]) -> object:
        # The first loss may be no fault of this bot's: the worker may have been killed while idle.
        for _ in range(2):
            try:
                return self._hire().ask(asked, view, history, self._patience)
            except TimeoutError:
                self._dismiss()
                late = Phrase("The bot {name} gave no move in {seconds} [second|seconds]")
                raise Failure(late.given(seconds=f"{self._patience:g}", n=int(self._patience))) from None
            except (EOFError, OSError):
                self._dismiss()
        raise Failure(Phrase("The bot {name} lost the process that it ran in"))

    def _hire(self) -> "_Worker":
        with self._lock:
            if self._closed:
                raise Failure(_STOPPED)
            self._worker = self._worker or _Worker(self._seed)
            return self._worker

    def _dismiss(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.close()
            self._worker = None


class _Seats:
    """The bots of a table, each made when first asked, and anew for another game or after a take-back."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._bots: dict[tuple[str, int | None], tuple[Bot, View, tuple[Event, ...]]] = {}

    def decide(self, name: str, view: View, history: Sequence[Event]) -> Decision:
        bot, last, told = self._bots.get((name, view.seat), (None, view, ()))
        follows = last.moves <= view.moves and tuple(history[: len(told)]) == told
        if bot is None or not follows or last.board is not view.board:
            try:
                bot = bots.make_bot(name, Random(f"{self._seed} {view.seat} {view.moves}"))
            except BadInput as error:
                return overrule(
                    name, Phrase("The bot {name} is missing: {error}", error=error), view, history
                )
        self._bots[name, view.seat] = bot, view, tuple(history)
        return bots.decide(name, bot, view, history)


class _Worker:
    def __init__(self, seed: int) -> None:
        # Forking a process that has Qt and threads is unsafe, and only spawning works everywhere.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process: BaseProcess = context.Process(target=_serve, args=(far_end, seed), daemon=True)
        self._board: Board | None = None
        with far_end, starting_workers():
            self._process.start()
        self._ready = False

    def ask(self, asked: _Asked, view: View, history: Sequence[Event], patience: float) -> object:
        # The board goes once, so that what the bots work out about it is kept.
        news = None if view.board is self._board else view.board
        self._board = view.board
        # On Windows, writing to a child that has not yet taken its end of the pipe may block for ever.
        self._ready = self._ready or bool(hear_from(self._process, self._pipe, PATIENCE))
        self._pipe.send((asked, news, view.rules, view.sight, history))
        return hear_from(self._process, self._pipe, patience)

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection, seed: int) -> None:
    become_worker()
    seats = _Seats(seed)
    board = None
    try:
        pipe.send("ready")
        while True:
            asked, news, rules, sight, history = pipe.recv()
            board = news or board
            assert board
            view = View.of(sight, board, rules)
            if isinstance(asked, Jottings):
                pipe.send(bots.hint(view, history, asked))
            else:
                pipe.send(seats.decide(asked, view, history))
    except (EOFError, OSError):
        return
