"""What `host` and `join` print while a game goes on."""

import contextlib
import json
import queue
import time
from collections.abc import Sequence

from msgspec.structs import replace

from ttr_qt.cli import warn
from ttr_qt.cli.reports import describe_verdict, exit_status, verdict_json
from ttr_qt.errors import Failure
from ttr_qt.net.addresses import Address
from ttr_qt.play.session import NewRole, Report, Session
from ttr_qt.record.verdict import Verdict
from ttr_qt.table.state import AtTable, Closed, Finished, InGame, InLobby, Playing, Rewind, TableState
from ttr_qt.table.troubles import Notice

SAVE_PATIENCE = 10.0

_BETWEEN_REPORTS = 20


class Commentary:
    def __init__(self, *, as_json: bool) -> None:
        self.inbox: queue.SimpleQueue[Report] = queue.SimpleQueue()
        self.new_session: Session | None = None
        """The latest, once this computer has changed its role."""
        self._as_json = as_json
        self._last: TableState | None = None
        self._moves: int | None = None
        self._last_saved = time.monotonic()

    def say(self, text: str, event: str = "", **fields: object) -> None:
        if self._as_json and event:
            print(json.dumps({"event": event, **fields}), flush=True)
        elif not self._as_json and text:
            print(text, flush=True)

    def listening(self, state: TableState, event: str = "listening") -> None:
        if isinstance(state, AtTable) and (invitation := state.invitation):
            port, code = invitation.port, invitation.code
            where = ", ".join(str(Address(host, port)) for host in invitation.addresses)
            door = f"The join code is {code}." if code else "The table is open to all."
            self.say(
                f"Hosting at {where}. {door}",
                event,
                port=port,
                code=code,
                addresses=invitation.addresses,
            )

    def next_state(self) -> TableState | None:
        """Waits briefly. Raises `Failure` if the game cannot go on."""
        item = None
        with contextlib.suppress(queue.Empty):
            item = self.inbox.get(timeout=0.2)
        if isinstance(item, NewRole):
            self._change_role(item.session)
            return None
        if isinstance(item, Notice):
            warn(item.text)
            return None
        if isinstance(item, Closed) and not item.verdict:
            raise Failure(item.why.text)
        if item:
            self._report(item, self._last)
            self._last = item
        self._bear_with_disk()
        return item

    def _change_role(self, session: Session) -> None:
        self.new_session, self._last = session, None
        if isinstance(session.state, AtTable) and session.state.hosting:
            self.listening(session.state, "hosting")
        else:
            self.say("Another computer hosts this game now. Joining it…", "joining")

    def _bear_with_disk(self) -> None:
        """A virus scanner or a backup may hold the file for some seconds."""
        trouble = self._last.save_trouble if isinstance(self._last, AtTable) else None
        if not trouble:
            self._last_saved = time.monotonic()
        elif time.monotonic() - self._last_saved > SAVE_PATIENCE:
            raise Failure(f"{trouble}. The game is safe up to its last saved move")

    def _report(self, state: TableState, before: TableState | None) -> None:
        if isinstance(state, Rewind):
            text = f"The host wound the game back from move {state.from_move} to move {state.to_move}."
            self.say(text, "rewound", from_move=state.from_move, to_move=state.to_move)
            self._moves = state.to_move
        if isinstance(state, Closed):
            warn(state.why.text)
        if isinstance(state, InLobby | Playing):
            self._report_presence(state, before if isinstance(before, AtTable) else None)
        if isinstance(state, InGame) and state.online:
            moves = state.any_perspective.view.moves
            for number in range(moves + 1 if self._moves is None else self._moves + 1, moves + 1):
                self.say("" if number % _BETWEEN_REPORTS else f"Move {number}", "move", number=number)
            self._moves = moves
        if isinstance(state, InLobby) and state.hosting:
            self._moves = 0

    def _report_presence(self, state: AtTable, before: AtTable | None) -> None:
        if before and state.online != before.online and not state.evening.stopped:
            self.say("Connected again." if state.online else "The host is out of reach. Looking for it…")
        for now, then in zip(state.room.places, before.room.places if before else (), strict=False):
            if now.remote and now.connected != then.connected:
                self.say(f"{now.name} is here." if now.connected else f"{then.name} has gone.")
        for name in _outdated(state):
            if name not in _outdated(before):
                warn(f"{name} could not join: this game needs a newer ttr-qt than theirs.")
        if (warning := _obstacle_words(state)) != (_obstacle_words(before) if before else ""):
            warn(warning or "That warning no longer holds.")
        if (news := _standstill(state)) != (before and _standstill(before)):
            self.say(news)

    def conclude(self, state: Finished | Closed) -> int:
        assert state.verdict
        if isinstance(state, Closed):
            return self.finished(state.verdict, state.names)
        shown = state.any_perspective.view.result
        names = [place.name for place in state.room.places]
        status = self.finished(replace(state.verdict, result=state.verdict.result or shown), names)
        if state.save_path and state.record:
            self.say(f"Saved as {state.save_path}")
        return status

    def finished(self, verdict: Verdict, names: Sequence[str]) -> int:
        self.say(describe_verdict(verdict, names), "finished", **verdict_json(verdict, names))
        return exit_status(verdict)


def _outdated(state: AtTable | None) -> tuple[str, ...]:
    return state.invitation.outdated if state and state.invitation else ()


def _obstacle_words(state: AtTable) -> str:
    if not state.invitation or not (obstacle := state.invitation.obstacle):
        return ""
    return "\n  ".join((obstacle.headline, *obstacle.steps)).format(port=state.invitation.port)


def _standstill(state: AtTable) -> str:
    evening = state.evening
    if evening.stopped:
        return "The host has stopped for today."
    if evening.other_host is not None:
        return "Another computer hosts this game too."
    if evening.paused_by:
        return f"{evening.paused_by} paused the game."
    absent = evening.missing or state.room.held_up_by
    return f"Waiting for {', '.join(state.room.places[seat].name for seat in absent)}…" if absent else ""
