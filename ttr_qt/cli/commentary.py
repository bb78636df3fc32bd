"""What `host` and `join` print while a game goes on."""

import contextlib
import json
import queue
import sys
from collections.abc import Sequence

from msgspec.structs import replace

from ttr_qt.cli.reports import describe_verdict, exit_status, verdict_json
from ttr_qt.errors import Failure
from ttr_qt.net.addresses import Address
from ttr_qt.record.verdict import Verdict
from ttr_qt.table.state import Notice, Stage, TableState, Trouble

_BETWEEN_REPORTS = 20


class Commentary:
    def __init__(self, *, as_json: bool) -> None:
        self.inbox: queue.SimpleQueue[TableState | Notice] = queue.SimpleQueue()
        self._as_json = as_json
        self._last: TableState | None = None
        self._moves: int | None = None
        self._notice: Notice | None = None

    def say(self, text: str, event: str = "", **fields: object) -> None:
        if self._as_json and event:
            print(json.dumps({"event": event, **fields}), flush=True)
        elif not self._as_json and text:
            print(text, flush=True)

    def listening(self, state: TableState) -> None:
        if invitation := state.invitation:
            port, code = invitation.port, invitation.code
            where = ", ".join(str(Address(host, port)) for host in invitation.addresses)
            door = f"The join code is {code}." if code else "The table is open to all."
            self.say(
                f"Hosting at {where}. {door}",
                "listening",
                port=port,
                code=code,
                addresses=invitation.addresses,
            )

    def next_state(self) -> TableState | None:
        """Waits briefly. Raises `Failure` if the game cannot go on."""
        item = None
        with contextlib.suppress(queue.Empty):
            item = self.inbox.get(timeout=0.2)
        if isinstance(item, Notice):
            self._flush_notice()
            self._notice = item
            return None
        if item and item.stage is Stage.CLOSED and not item.verdict:
            raise Failure(self._notice.text if self._notice else "The table closed")
        self._flush_notice()
        if item:
            if item.save_trouble:
                raise Failure(f"{item.save_trouble}. The game is safe up to its last saved move")
            self._report(item, self._last)
            self._last = item
        return item

    def _flush_notice(self) -> None:
        # Held back a moment, since the one that closes the session is printed as the command's error.
        quiet = (Trouble.STALE_MOVE, Trouble.NOT_POSSIBLE)
        if self._notice and self._notice.trouble not in quiet:
            print(f"ttr-qt: {self._notice.text}", file=sys.stderr, flush=True)
        self._notice = None

    def _report(self, state: TableState, before: TableState | None) -> None:
        if rewind := state.rewind:
            if not (before and before.rewind):
                text = f"The host wound the game back from move {rewind.from_move} to move {rewind.to_move}."
                self.say(text, "rewound", from_move=rewind.from_move, to_move=rewind.to_move)
                self._moves = rewind.to_move
            return
        if before and before.room and state.room:
            self._report_presence(state, before)
        for perspective in list(state.perspectives.values())[:1]:
            moves = perspective.view.moves
            for number in range(moves + 1 if self._moves is None else self._moves + 1, moves + 1):
                self.say("" if number % _BETWEEN_REPORTS else f"Move {number}", "move", number=number)
            self._moves = moves
        if not state.perspectives and state.stage is Stage.LOBBY and state.hosting:
            self._moves = 0

    def _report_presence(self, state: TableState, before: TableState) -> None:
        assert state.room and before.room
        if state.online != before.online and not state.verdict:
            self.say("Connected again." if state.online else "The host is out of reach. Looking for it…")
        for now, then in zip(state.room.places, before.room.places, strict=False):
            if now.remote and now.connected != then.connected and not state.verdict:
                self.say(f"{now.name} is here." if now.connected else f"{then.name} has gone.")
        if state.room.held_up_by and not before.room.held_up_by:
            self.say(f"Waiting for {', '.join(state.room.places[n].name for n in state.room.held_up_by)}…")

    def conclude(self, state: TableState) -> int:
        assert state.verdict
        names = [place.name for place in state.room.places] if state.room else []
        shown = next((each.view.result for each in state.perspectives.values()), None)
        status = self.finished(replace(state.verdict, result=state.verdict.result or shown), names)
        if state.save_path and state.record:
            self.say(f"Saved as {state.save_path}")
        return status

    def finished(self, verdict: Verdict, names: Sequence[str]) -> int:
        self.say(describe_verdict(verdict, names), "finished", **verdict_json(verdict, names))
        return exit_status(verdict)
