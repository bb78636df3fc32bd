"""Calls that may take minutes and cannot be cancelled, such as a name's lookup or a read on a dead share."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def apart(work: Callable[[], T]) -> Future[T]:
    """On a thread that the program can end without, which no executor's is."""

    def run() -> None:
        try:
            answer.set_result(work())
        except BaseException as error:
            answer.set_exception(error)

    answer = Future[T]()
    answer.set_running_or_notify_cancel()
    threading.Thread(target=run, daemon=True).start()
    return answer
