"""What a host does on learning that its game has taken another course, at another host's table."""

from collections.abc import Set
from dataclasses import dataclass, replace
from enum import Enum, auto

from ttr_qt.record.course import Course
from ttr_qt.record.entries import Moved
from ttr_qt.record.ledger import Ledger
from ttr_qt.table.clocks import Clock
from ttr_qt.table.match import Match
from ttr_qt.table.state import OtherCourse

FORGETTING = 6.0
"""A table that has not answered for this long is gone."""


class Preference(Enum):
    """Between this host's course and one that a guest has brought."""

    KEEP_OURS = auto()
    TAKE_THEIRS = auto()
    ASK = auto()


@dataclass(frozen=True)
class OtherTable:
    course: Course
    guests: tuple[int, ...]
    address: tuple[str, int]
    heard_at: float
    declined: bool = False

    @property
    def host_key(self) -> bytes:
        return self.course.ledger.holders.host_key

    @property
    def host_name(self) -> str:
        holders = self.course.ledger.holders
        return holders.names[min(holders.at_host)] if holders.at_host else ""


class Rivalry:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tables: dict[bytes, OtherTable] = {}
        self.brought: Course | None = None
        """A guest's course, while the player chooses between it and this one."""
        self._declined: set[bytes] = set()

    # Tables that are running

    def hear(self, course: Course, guests: tuple[int, ...], address: tuple[str, int]) -> None:
        key = course.ledger.holders.host_key
        declined = any(each.declined for each in self.tables if each is self._tables.get(key))
        self._tables[key] = OtherTable(course, guests, address, self._clock(), declined)

    @property
    def tables(self) -> list[OtherTable]:
        return [each for each in self._tables.values() if self._clock() - each.heard_at < FORGETTING]

    def forget_those_in(self, seats: Set[int]) -> None:
        """A host whose people have sat down here has stepped down."""
        for table in self.tables:
            if table.course.ledger.holders.at_host & seats:
                del self._tables[table.host_key]

    def to_join(self, match: Match, *, unattended: bool) -> OtherTable | None:
        """One that this host joins without asking. Of two that meet, at most one does."""
        ours = match.ledger
        for table in () if ours.revealed else self.tables:
            theirs = table.course.ledger
            if _twins(ours, theirs):
                continue
            covered, covering = theirs.covers(ours), ours.covers(theirs)
            outranked = outranks(theirs, ours)
            if match.present:
                # Only moves that others have signed show that it is more than one guest's invention.
                beyond = table.course.beyond(ours) if unattended and outranked else ()
                if any(isinstance(entry, Moved) and entry.signature for entry in beyond):
                    return table
            elif (covered or unattended) and (
                table.guests or theirs.revealed or (covered if covered != covering else outranked)
            ):
                return table
        return None

    # Courses that guests bring

    def preference(self, course: Course, match: Match, *, unattended: bool) -> Preference:
        ours, theirs = match.ledger, course.ledger
        in_play = match.has_moved and bool(match.present)
        if (
            in_play
            or ours.revealed
            or theirs.revealed
            or ours.covers(theirs)
            or theirs.head in self._declined
        ):
            return Preference.KEEP_OURS
        if Course(ours, match.scribe.entries, b"").gave_up(theirs):
            return Preference.KEEP_OURS
        if theirs.covers(ours):
            return Preference.TAKE_THEIRS
        if theirs.moves <= ours.moves:
            return Preference.KEEP_OURS
        return Preference.TAKE_THEIRS if unattended else Preference.ASK

    def decline(self, course: Course) -> None:
        self._declined.add(course.ledger.head)
        if course is self.brought:
            self.brought = None

    # The player

    def in_question(self, match: Match) -> OtherTable | None:
        tables = () if match.ledger.revealed else self.tables
        return min(tables, key=lambda each: (each.declined, -each.course.ledger.moves), default=None)

    def keep_ours(self) -> None:
        if self.brought:
            self.decline(self.brought)
        else:
            self._tables = {key: replace(table, declined=True) for key, table in self._tables.items()}

    def shown(self, match: Match) -> OtherCourse | None:
        table = None if self.brought else self.in_question(match)
        if not (course := table.course if table else self.brought):
            return None
        theirs, names = course.ledger, course.ledger.holders.names
        return OtherCourse(
            hosts=tuple(names[seat] for seat in sorted(theirs.holders.at_host)),
            guests=tuple(names[seat] for seat in table.guests if seat < len(names)) if table else (),
            moves=theirs.moves,
            shared=course.moves_shared_with(match.ledger),
            finished=theirs.revealed,
            running=table is not None,
            covers_ours=theirs.covers(match.ledger),
            joinable=not _twins(match.ledger, theirs),
            declined=bool(table and table.declined),
        )


def _twins(ours: Ledger, theirs: Ledger) -> bool:
    """Two copies of one save: neither has a guest's seat at the other."""
    keys = [{each.holders.seats[seat].key for seat in each.holders.at_host} for each in (ours, theirs)]
    return ours.holders.host_key == theirs.holders.host_key or bool(keys[0] & keys[1])


def outranks(one: Ledger, other: Ledger) -> bool:
    """The later host comes first, and then the lower seat. Play does not change it, so both sides agree."""
    return _rank(one) > _rank(other)


def _rank(ledger: Ledger) -> tuple[int, int, bytes]:
    holders = ledger.holders
    return len(holders.changes), -min(holders.at_host, default=len(holders.seats)), holders.host_key
