"""Files that may never answer. A call on a share that has gone can take minutes, and cannot be cancelled."""

import threading
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Generic, TypeVar

from ttr_qt.threads import apart

T = TypeVar("T")
Q = TypeVar("Q", bound=Hashable)

PATIENCE = 2.0
"""Seconds without any answer, after which those who have not answered are not waited for."""


class Inquiry(Generic[Q, T]):
    """Asks one thing of many files at once, so that one that is stuck holds up no other."""

    def __init__(self, ask: Callable[[Q], T]) -> None:
        self._ask = ask
        self._asked: dict[Q, Future[T]] = {}
        self._known: dict[Q, T] = {}
        self._missed: dict[Q, Future[T]] = {}
        self._lock = threading.Lock()

    def answers(self, questions: Iterable[Q]) -> dict[Q, T]:
        """One that is late gives its last answer, if any. It is neither asked nor waited for twice."""
        questions = list(questions)
        with self._lock:
            waiting = {self._put(each) for each in questions if not self._is_late(each)}
            while waiting and (done := wait(waiting, PATIENCE, FIRST_COMPLETED).done):
                waiting -= done
            for each in questions:
                if self._is_late(each):
                    self._missed[each] = self._asked[each]
                else:
                    self._known[each] = self._asked[each].result()
                    self._missed.pop(each, None)
            return {each: self._known[each] for each in questions if each in self._known}

    def late(self) -> list[Future[T]]:
        """Those that `answers` went without, though they may have come since."""
        return list(self._missed.values())

    def _is_late(self, question: Q) -> bool:
        return question in self._asked and not self._asked[question].done()

    def _put(self, question: Q) -> Future[T]:
        if question in self._asked and self._asked[question].exception() is None:
            self._known[question] = self._asked[question].result()
        answer = self._asked[question] = apart(lambda: self._ask(question))
        return answer
