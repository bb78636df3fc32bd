"""How child processes begin and end."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

from ttr_qt.system import on_windows

_MOST_ON_WINDOWS = 61


def workers_allowed(wanted: int) -> int:
    return min(wanted, _MOST_ON_WINDOWS) if on_windows() else wanted


@contextmanager
def starting_workers() -> Iterator[None]:
    """Processes started in here cannot be interrupted before they reach `become_worker`."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker lifts the block, so that comes first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def hear_from(process: BaseProcess, pipe: Any, patience: float) -> Any:
    """Raises `EOFError` if it has ended, or `TimeoutError`.

    On Windows the pipe does not break for a child that dies before it has taken its end.
    """
    stirred = wait([pipe, process.sentinel], patience)
    if not stirred:
        raise TimeoutError
    if not pipe.poll():
        raise EOFError
    return pipe.recv()


def become_worker() -> None:
    """Make this child process leave Ctrl-C and standard output to its parent, and end when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
