"""Calls that may take minutes and cannot be cancelled, such as a name's lookup or a read on a dead share."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def apart(work: Callable[[], T]) -> Future[T]:
    """On a thread that the program can end without, which no executor's is."""
    answer = Future[T]()
    answer.set_running_or_notify_cancel()
    start_apart(work, answer)
    return answer


def start_apart(work: Callable[[], T], answer: Future[T]) -> threading.Thread:
    def run() -> None:
        try:
            answer.set_result(work())
        except BaseException as error:
            answer.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread
