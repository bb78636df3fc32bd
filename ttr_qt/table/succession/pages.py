"""A guest's history on its way to a host or a candidate, in pages that fit a guest's frame."""

from ttr_qt.record.course import Course
from ttr_qt.record.ledger import Inconsistent, Ledger
from ttr_qt.record.packing import Malformed, pack, unpack
from ttr_qt.record.record import MOST_ENTRIES
from ttr_qt.table.messages import PAGE_SIZE, History, Page
from ttr_qt.table.troubles import Refused, Trouble

_MOST_PAGES = 1000
_FURTHEST_AHEAD = 3000
"""In entries or epochs: twice the length of a long game."""


def pages_of(course: Course) -> list[Page]:
    whole = pack(History(tuple(course.entries), course.signature))
    # The last page is the one that is not full, even if it must be empty for that.
    return [Page(whole[start : start + PAGE_SIZE]) for start in range(0, len(whole) + 1, PAGE_SIZE)]


class PageReader:
    def __init__(self) -> None:
        self._pages: list[bytes] = []

    def add(self, page: Page) -> History | None:
        """The history, once it is whole. Raises `Refused`."""
        self._pages.append(page.data)
        if len(self._pages) > _MOST_PAGES:
            raise Refused(Trouble.FLOOD)
        if len(page.data) == PAGE_SIZE:
            return None
        whole, self._pages = b"".join(self._pages), []
        try:
            return unpack(whole, History)
        except Malformed as error:
            raise Refused(Trouble.BAD_MESSAGE) from error


def course_in(history: History, setup: bytes, ours: Ledger) -> Course | None:
    """None for a false one, and for one that is further from ours than play could have taken it."""
    if len(history.entries) > min(ours.length, MOST_ENTRIES - 2 * _FURTHEST_AHEAD) + _FURTHEST_AHEAD:
        return None
    try:
        course = Course.checked(setup, history.entries, history.signature)
    except Inconsistent:
        return None
    return course if course.ledger.epoch <= ours.epoch + _FURTHEST_AHEAD else None
