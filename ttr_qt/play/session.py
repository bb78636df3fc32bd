"""What hosting and joining have in common."""

import asyncio
import time
from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from ttr_qt.bots import Hint
from ttr_qt.engine import Move
from ttr_qt.errors import Failure
from ttr_qt.play.background import Background
from ttr_qt.play.thinker import Thinker
from ttr_qt.storage.logs import log_error
from ttr_qt.table.state import Notice, Perspective, Stage, TableState, Trouble
from ttr_qt.table.troubles import Refused, notice

Listener = Callable[[TableState | Notice], None]

_TICK = 0.25
_BETWEEN_SAVE_ATTEMPTS = 2.0


class Session(Background):
    """Methods may be called from any thread and return at once. The listener is called on the session's."""

    def __init__(self, listener: Listener, *, hosting: bool, pace: float, seed: int | None = None) -> None:
        super().__init__()
        self.state = TableState(Stage.CONNECTING, hosting)
        self._listener = listener
        self._pace = pace
        self._thinker = Thinker(seed)
        self._save_trouble: str | None = None
        self._next_attempt = 0.0
        self._told = False

    @abstractmethod
    def play(self, seat: int, move: Move, answers: int) -> None:
        """`answers` is the `moves` of the view that the player was looking at."""

    @abstractmethod
    def say(self, text: str) -> None: ...

    @abstractmethod
    def save_as(self, path: Path) -> None: ...

    def retry_save(self) -> None:
        self._do(lambda: setattr(self, "_next_attempt", 0.0))

    def set_pace(self, seconds: float) -> None:
        """The pause before a bot's move."""
        self._pace = seconds

    def hint(self, seat: int) -> Future[Hint]:
        state, answer = self.state, Future[Hint]()
        if not state.room or not state.room.options.hints:
            answer.set_exception(Failure("The host has switched hints off"))
        elif seat not in state.perspectives or self._stopping.is_set():
            answer.set_exception(Failure("There is no move to make now"))
        else:
            mine = state.perspectives[seat]
            return asyncio.run_coroutine_threadsafe(self._thinker.hint(mine.view, mine.history), self._loop)
        return answer

    @abstractmethod
    def _settle(self) -> None:
        """Save, send and show whatever has changed."""

    def _begin(self) -> None:
        self._spawn(self._tick())
        self._thread.start()

    async def _tick(self) -> None:
        while True:
            self._changed()
            await asyncio.sleep(_TICK)

    def _changed(self) -> None:
        if not self._stopping.is_set():
            self._settle()

    def _do(self, action: Callable[[], object]) -> None:
        self._soon(lambda: self._attempt(action))

    def _attempt(self, action: Callable[[], object]) -> None:
        if self._stopping.is_set():
            return
        try:
            try:
                action()
            except Failure as failure:
                self._listener(
                    failure.notice
                    if isinstance(failure, Refused)
                    else Notice(Trouble.NOT_POSSIBLE, str(failure))
                )
            self._changed()
        except Exception as error:
            self._crashed(error)

    def _try_saving(self, write: Callable[[], None]) -> bool:
        if time.monotonic() < self._next_attempt:
            return False
        try:
            write()
        except Failure as failure:
            self._save_trouble, self._next_attempt = str(failure), time.monotonic() + _BETWEEN_SAVE_ATTEMPTS
            return False
        self._save_trouble = None
        return True

    def _show(self, state: TableState) -> None:
        if state != self.state or not self._told:
            self.state, self._told = state, True
            self._listener(state)

    async def _think(self, bot: str, perspective: Perspective) -> Move:
        decision, _ = await asyncio.gather(
            self._thinker.choose(bot, perspective.view, perspective.history), asyncio.sleep(self._pace)
        )
        if decision.fault:
            self._listener(Notice(Trouble.BOT_FAULT, decision.fault))
        return decision.move

    def _warn_no_discovery(self) -> None:
        self._listener(notice(Trouble.NO_DISCOVERY))

    def _crashed(self, error: Exception) -> None:
        # What is in memory can no longer be trusted, but the file holds every move that anyone saw.
        log = log_error(error)
        if not self._stopping.is_set():
            self._stopping.set()
            self._listener(notice(Trouble.UNEXPECTED, f"The details are in {log}." if log else ""))
            self._show(replace(self.state, stage=Stage.CLOSED, online=False))

    def _parted(self) -> None:
        self._thinker.close()
