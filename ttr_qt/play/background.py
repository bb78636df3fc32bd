"""An asyncio loop on a thread of its own, so that neither the window nor the network waits for the other."""

import asyncio
import contextlib
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from typing import Any

_WINDING_DOWN = 2.0

# Windows' default loop stops reading a UDP socket for good after one error (cpython#127057).
new_loop = asyncio.SelectorEventLoop


class Background(ABC):
    """Runs until `close`. An error in any task goes to `_crashed`."""

    def __init__(self) -> None:
        self._loop = new_loop()
        self._stopping = asyncio.Event()
        self._running = threading.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)

    def close(self) -> None:
        self._soon(self._stopping.set)
        if threading.current_thread() is not self._thread:
            # A listener hears of a session in a new role just before its thread starts.
            self._running.wait()
            self._thread.join()

    @abstractmethod
    def _crashed(self, error: Exception) -> None: ...

    def _parting(self) -> None:  # noqa: B027
        """The last chance to send anything."""

    def _parted(self) -> None:  # noqa: B027
        """Every task has ended."""

    def _soon(self, action: Callable[[], None]) -> bool:
        """From any thread. False once closed."""
        try:
            self._loop.call_soon_threadsafe(action)
        except RuntimeError:
            return False
        return True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._crashed(error)

    def _run(self) -> None:
        self._running.set()
        with contextlib.closing(self._loop):
            self._loop.run_until_complete(self._live())

    async def _live(self) -> None:
        await self._stopping.wait()
        try:
            self._parting()
            for task in self._tasks:
                task.cancel()
            if others := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.wait(self._tasks or others, timeout=_WINDING_DOWN)
            for task in (others := asyncio.all_tasks() - {asyncio.current_task()}):
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)
            # Lets closed links hand their last words to the system.
            await asyncio.sleep(0.02)
        finally:
            self._parted()
