"""Work that the window must not wait for, and its answers, brought back to the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from shiboken6 import isValid

from ttr_qt.errors import Failure
from ttr_qt.threads import apart, start_apart

T = TypeVar("T")

PATIENCE = 4.0
"""Seconds that an errand may hold up the next, or the program's end. Its file may be on a dead share."""
_LONGEST_RECKONING = 30.0

_runner = ThreadPoolExecutor(1, "errands")
_reckonings: set[Future[Any]] = set()


def errand(work: Callable[[], T]) -> Future[T]:
    """Errands run one by one, so a game that is being closed has let go of its file before the next."""
    answer = Future[T]()
    _runner.submit(lambda: start_apart(work, answer).join(PATIENCE))
    return answer


def reckoning(work: Callable[[], T]) -> Future[T]:
    """A short computation that holds up no errand. The program could crash if it ended during one."""
    answer = apart(work)
    _reckonings.add(answer)
    answer.add_done_callback(_reckonings.discard)
    return answer


def once_painted(owner: QObject, begin: Callable[[], object]) -> None:
    """For a new screen's work on another thread, which would halve the speed of making that screen."""
    QTimer.singleShot(1, owner, begin)


def finish_errands() -> None:
    wait(_reckonings.copy(), _LONGEST_RECKONING)
    errand(lambda: None).result()


def when_answered(
    answer: Future[T],
    owner: QObject,
    done: Callable[[T], object] | None = None,
    failed: Callable[[Failure], object] | None = None,
) -> None:
    """Calls one of these on the window's thread, unless `owner` has gone. Other errors are raised there."""

    def hand_over() -> None:
        if not isValid(owner) or answer.cancelled():
            return
        try:
            result = answer.result()
        except Failure as failure:
            if failed is None:
                raise
            failed(failure)
        else:
            if done is not None:
                done(result)

    # Other threads hold only a number, so that none of them can be the last to hold a widget.
    _postbox.waiting[number := id(hand_over)] = hand_over
    answer.add_done_callback(lambda _: _postbox.arrived.emit(number))


class _Postbox(QObject):
    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.waiting: dict[int, Callable[[], Any]] = {}
        self.arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _deliver(self, number: int) -> None:
        self.waiting.pop(number)()


_postbox = _Postbox()
