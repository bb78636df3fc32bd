"""What hosting and joining have in common."""

import asyncio
import contextlib
from abc import abstractmethod
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ttr_qt.bots import Hint
from ttr_qt.engine import Move, Phase
from ttr_qt.engine.plan import Jottings
from ttr_qt.errors import Failure
from ttr_qt.net.addresses import loopback_only
from ttr_qt.phrases import NOTHING, Phrase, phrase_of
from ttr_qt.play.background import Background
from ttr_qt.play.disk import Disk, ExtrasFile
from ttr_qt.play.thinker import Thinker
from ttr_qt.storage.logs import log_error
from ttr_qt.system.power import keep_awake
from ttr_qt.table.state import Closed, Connecting, InGame, InLobby, Perspective, Playing, TableState
from ttr_qt.table.troubles import Notice, Refused, Trouble, changing_hands, impossible, notice


@dataclass(frozen=True)
class NewRole:
    """This computer has gone from guest to host, or back. From now on, commands are for this session."""

    session: "Session"


@dataclass(frozen=True)
class Pilot:
    """Plays this computer's part when no person does. It accepts a game that was wound back."""

    bot: str | None
    """None if it has no seat to play."""
    pace: float = 0.0
    take_over: float | None = None
    """It offers to host once the host has been gone for this long."""


Report = TableState | Notice | NewRole
Listener = Callable[[Report], None]
Response = Future[None]
"""Resolves once the listener has been shown the effect, or else with `Refused`. None is left unanswered."""
Outcome = Callable[[], bool]
"""Whether a command has taken effect. Raises `Failure` if it never will."""

_TICK = 0.25
_BEFORE_ASKING_AGAIN = 1.0
_QUICK_DRAW = 0.1
"""A draw that takes no longer is shown together with its move."""


class Session(Background):
    """Commands may come from any thread and return at once. The listener is called on the session's."""

    def __init__(
        self, listener: Listener, *, pace: float, seed: int | None = None, pilot: Pilot | None = None
    ) -> None:
        super().__init__()
        self.state: TableState = Connecting()
        self._listener = listener
        self._pace, self._pilot = pace, pilot
        self._piloting: asyncio.Task[None] | None = None
        self._retired = False
        self._next: Session | None = None
        """The one that has taken its place, in the other role."""
        self._thinker = Thinker(seed)
        self._disk = Disk(self._change)
        self._extras = ExtrasFile(self._disk)
        self._unanswered: set[Response] = set()
        self._outcomes: dict[Response, Outcome | None] = {}
        self._told = False
        self._behind = False
        """The last change has not been shown, as another is about to follow. Answers wait with it."""
        self._holding_back: asyncio.Task[None] | None = None
        self._let_sleep: Callable[[], None] | None = None

    @abstractmethod
    def play(self, seat: int, move: Move, answers: int) -> Response:
        """`answers` is the `moves` of the view that the player was looking at."""

    @abstractmethod
    def say(self, text: str, seat: int | None = None) -> Response:
        """Here and below, `seat` says who acts when several people share this computer."""

    @abstractmethod
    def pause(self, on: bool, seat: int | None = None) -> Response: ...

    @abstractmethod
    def nudge(self, slow: int, seat: int | None = None) -> Response: ...

    @abstractmethod
    def mind_my_seat(self, on: bool, seat: int | None = None) -> Response:
        """With no `seat`, all that are played here."""

    @abstractmethod
    def save_copy(self, path: Path) -> Response:
        """The game's own save stays where it is. A copy of a finished game holds no key."""

    @abstractmethod
    def save_elsewhere(self, path: Path) -> Response:
        """Keep the game in this file from now on, as when its own cannot be written."""

    def close(self) -> None:
        super().close()
        if self._next:
            self._next.close()

    def retry_save(self) -> Response:
        return self._do(self._disk.hurry)

    def jottings(self, game_id: bytes) -> dict[int, Jottings]:
        """For each seat that has been played here, what is kept of its plan."""
        return self._extras.plans(game_id)

    def jot(self, game_id: bytes, seat: int, jottings: Jottings) -> Response:
        """It goes to this computer's disk, and nowhere else."""
        return self._do(lambda: self._extras.jot(game_id, seat, jottings))

    def set_pace(self, seconds: float) -> None:
        """The pause before a bot's move."""
        self._pace = seconds

    def hint(self, seat: int, jottings: Jottings) -> Future[Hint]:
        state, answer = self.state, Future[Hint]()
        if not isinstance(state, InGame) or seat not in state.perspectives or self._stopping.is_set():
            answer.set_exception(Failure(Phrase("There is no move to make now")))
        elif not state.room.options.hints:
            answer.set_exception(Failure(Phrase("The host has switched hints off")))
        else:
            mine = state.perspectives[seat]
            thinking = self._thinker.hint(mine.view, mine.history, jottings)
            return asyncio.run_coroutine_threadsafe(thinking, self._loop)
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
        if self._stopping.is_set() or self._retired:
            return
        self._settle()
        self._extras.keep()
        if not self._holding_back and not self._behind:
            self._give_answers()

    def _give_answers(self) -> None:
        for answer, outcome in list(self._outcomes.items()):
            try:
                if outcome is None or outcome():
                    self._answer(answer)
            except Failure as failure:
                self._answer(answer, failure)

    def _change(self, action: Callable[[], None]) -> bool:
        """From any thread: run this on the loop, and act on what it changes. False once closed."""

        def run() -> None:
            if self._stopping.is_set():
                return
            try:
                action()
                self._changed()
            except Exception as error:
                self._crashed(error)

        return self._soon(run)

    def _do(self, command: Callable[[], Outcome | None]) -> Response:
        def attempt() -> None:
            try:
                if self._retired:
                    raise changing_hands()
                self._outcomes[answer] = command()
            except Failure as failure:
                self._answer(answer, failure)

        answer = Response()
        answer.set_running_or_notify_cancel()
        self._unanswered.add(answer)
        if not self._change(attempt) or self._stopping.is_set():
            self._answer(answer, self._too_late())
        return answer

    def _too_late(self) -> Refused:
        return changing_hands() if self._retired else Refused(Trouble.TABLE_CLOSED)

    def _answer(self, answer: Response, failure: Failure | None = None) -> None:
        self._unanswered.discard(answer)
        self._outcomes.pop(answer, None)
        # At the very end, the caller's thread and the session's may both refuse it.
        with contextlib.suppress(InvalidStateError):
            if failure is None:
                answer.set_result(None)
            else:
                answer.set_exception(
                    failure if isinstance(failure, Refused) else impossible(phrase_of(failure))
                )

    def _show(self, state: TableState) -> None:
        if self._holds_back(state):
            return
        if state != self.state or not self._told:
            self.state, self._told = state, True
            self._stay_awake(_others_depend_on_us(state))
            self._listener(state)

    def _holds_back(self, state: TableState) -> bool:
        """A window that painted the middle of a draw would hold Python's lock while the table waits."""
        if isinstance(self.state, Playing) and not in_mid_draw(self.state) and in_mid_draw(state):
            self._holding_back = self._holding_back or self._spawn(self._wait_for_draw())
            if not self._holding_back.done():
                return True
        if self._holding_back:
            self._holding_back.cancel()
            self._holding_back = None
        return False

    async def _wait_for_draw(self) -> None:
        await asyncio.sleep(_QUICK_DRAW)
        self._change(lambda: None)

    def _stay_awake(self, wanted: bool) -> None:
        if wanted and not self._let_sleep:
            self._let_sleep = keep_awake()
        elif self._let_sleep and not wanted:
            self._let_sleep()
            self._let_sleep = None

    async def _think(self, bot: str, perspective: Perspective) -> Move:
        decision, _ = await asyncio.gather(
            self._thinker.choose(bot, perspective.view, perspective.history), asyncio.sleep(self._pace)
        )
        if decision.fault:
            self._listener(Notice(Trouble.BOT_FAULT, decision.fault))
        return decision.move

    @abstractmethod
    def _question(self, seat: int) -> object:
        """Names the decision that this seat has to make now."""

    def _let_pilot_play(self, state: TableState) -> None:
        bot = self._pilot and self._pilot.bot
        if bot and isinstance(state, Playing) and state.to_move and not self._piloting:
            seat = state.to_move[0]
            self._piloting = self._spawn(
                self._pilot_move(bot, seat, state.perspectives[seat], self._question(seat))
            )

    async def _pilot_move(self, bot: str, seat: int, seen: Perspective, question: object) -> None:
        move = await self._think(bot, seen)
        try:
            if self._question(seat) == question:
                await asyncio.wrap_future(self.play(seat, move, seen.view.moves))
        except Refused:
            # A host that declines every move would take an eager bot for a flood.
            if self._question(seat) == question:
                await asyncio.sleep(_BEFORE_ASKING_AGAIN)
        self._piloting = None
        self._changed()

    def _retire(self, change: Coroutine[Any, Any, "Session | Closed"]) -> None:
        """Do nothing more in this role. The `change` gives the session for the next, not yet begun."""

        async def see_through() -> None:
            try:
                outcome = await change
            except Failure as failure:
                outcome = Closed(Notice(Trouble.UNEXPECTED, phrase_of(failure)))
            if isinstance(outcome, Closed):
                self._show(outcome)
            else:
                self._next = outcome
                try:
                    self._listener(NewRole(outcome))
                finally:
                    outcome._begin()
            self._give_answers()
            self._stopping.set()

        self._retired = True
        self._spawn(see_through())

    def _crashed(self, error: Exception) -> None:
        # What is in memory can no longer be trusted, but the file holds every move that anyone saw.
        log = log_error(error)
        if not self._stopping.is_set():
            self._stopping.set()
            where = Phrase("The details are in {path}.", path=log) if log else NOTHING
            self._show(Closed(notice(Trouble.UNEXPECTED, where)))

    def _parted(self) -> None:
        for answer in list(self._unanswered):
            self._answer(answer, self._too_late())
        self._stay_awake(False)
        self._thinker.close()
        self._disk.close()
        self._extras.close()


def in_mid_draw(state: TableState) -> bool:
    return isinstance(state, Playing) and any(
        each.view.phase is Phase.CHANCE for each in state.perspectives.values()
    )


def _others_depend_on_us(state: TableState) -> bool:
    """A window left at the results, or waiting for next week's host, keeps no computer awake."""
    if not isinstance(state, InLobby | Playing) or loopback_only():
        return False
    return state.online and not state.evening.stopped and any(place.remote for place in state.room.places)
