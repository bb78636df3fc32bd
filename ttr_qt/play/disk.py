"""A session's files, written on a thread of their own so that a slow disk drops no link."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import astuple

from ttr_qt.engine.plan import Jottings
from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase, phrase_of
from ttr_qt.storage.extras import Extras, change_extras, read_extras
from ttr_qt.table.evening import Standing
from ttr_qt.table.room import ChatLine

T = TypeVar("T")

_BETWEEN_ATTEMPTS = 1.0


class Disk:
    def __init__(self, report: Callable[[Callable[[], None]], object]) -> None:
        """`report` runs a function on the session's loop, which then acts on whatever has changed."""
        self._report = report
        self._thread = ThreadPoolExecutor(1, "disk")
        self._busy: set[Hashable] = set()
        self._failed: dict[Hashable, tuple[Phrase, float]] = {}

    async def run(self, job: Callable[[], T]) -> T:
        # Shielded, or closing the session would call off a write that has not yet begun.
        return await asyncio.shield(asyncio.wrap_future(self._thread.submit(job)))

    def once(self, job: Callable[[], object]) -> Callable[[], bool]:
        """Begin a job. The function returned says whether it is done, or raises its `Failure`."""
        future = self._thread.submit(job)

        def ended() -> None:
            with contextlib.suppress(Failure):
                future.result()

        def done() -> bool:
            if future.done():
                future.result()
            return future.done()

        future.add_done_callback(lambda _: self._report(ended))
        return done

    def busy(self, file: Hashable) -> bool:
        return file in self._busy

    def ready(self, file: Hashable) -> bool:
        """False while this file is being written, and for a moment after that has failed."""
        return file not in self._busy and time.monotonic() >= self._failed.get(file, ("", 0.0))[1]

    def write(self, file: Hashable, job: Callable[[], object], then: Callable[[bool], None]) -> None:
        """`then` is told whether it worked."""

        # It is passed the future, since holding it would leave a cycle at each move, for long collections.
        def ended(future: Future[object]) -> None:
            try:
                future.result()
                self._failed.pop(file, None)
            except Failure as failure:
                self._failed[file] = phrase_of(failure), time.monotonic() + _BETWEEN_ATTEMPTS
            self._busy.discard(file)
            then(file not in self._failed)

        self._busy.add(file)
        self._thread.submit(job).add_done_callback(lambda future: self._report(partial(ended, future)))

    def later(self, job: Callable[[], None]) -> None:
        """For a job that cannot fail, and that nothing waits for."""
        self._thread.submit(job)

    def trouble(self, file: Hashable) -> Phrase | None:
        return self._failed[file][0] if file in self._failed else None

    def hurry(self) -> None:
        self._failed = {file: (why, 0.0) for file, (why, _) in self._failed.items()}

    def close(self) -> None:
        self._thread.shutdown()


class ExtrasFile:
    """Keeps plans, chat and the like. They are a convenience, so failing to holds nothing up."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._known: dict[bytes, dict[str, Any]] = {}
        self._due: dict[bytes, dict[str, Any]] = {}

    def load(self, game_id: bytes) -> Extras:
        """Reads the disk, so not for the session's loop."""
        extras = read_extras(game_id)
        self._known[game_id] = {name: getattr(extras, name) for name in extras.__struct_fields__}
        return extras

    def notes_in_doubt(self) -> set[bytes]:
        return {game_id for game_id, known in self._known.items() if known.get("notes_in_doubt")}

    def plans(self, game_id: bytes) -> dict[int, Jottings]:
        return dict(self._known.get(game_id, {}).get("plans", {}))

    def jot(self, game_id: bytes, seat: int, jottings: Jottings) -> None:
        self._known.setdefault(game_id, {})["plans"] = self.plans(game_id) | {seat: jottings}
        self._due.setdefault(game_id, {}).setdefault("plans", {})[seat] = jottings

    def change(self, game_id: bytes, **changes: object) -> None:
        known = self._known.setdefault(game_id, {})
        for name, value in changes.items():
            if value != known.get(name, getattr(Extras(), name)):
                known[name] = self._due.setdefault(game_id, {})[name] = value

    def keep_evening(self, game_id: bytes, chat: Iterable[ChatLine], series: Iterable[Standing]) -> None:
        self.change(game_id, chat=tuple(map(astuple, chat)), series=tuple(map(astuple, series)))

    def keep(self) -> None:
        def then(worked: bool) -> None:
            for game_id, changes in () if worked else due.items():
                later = self._due.get(game_id, {})
                self._due[game_id] = (
                    changes | later | {"plans": changes.get("plans", {}) | later.get("plans", {})}
                )

        if self._due and self._disk.ready(self):
            due, self._due = self._due, {}
            self._disk.write(self, partial(_write, due), then)

    def close(self) -> None:
        with contextlib.suppress(Failure):
            due, self._due = self._due, {}
            _write(due)


def _write(due: dict[bytes, dict[str, Any]]) -> None:
    for game_id, changes in due.items():
        change_extras(game_id, **changes)
