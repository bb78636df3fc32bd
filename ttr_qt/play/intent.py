"""What a player asks for in joining a table, and which of this computer's journals answers to that."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ttr_qt.fair.certificates import table_id
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.net.dial import Answer
from ttr_qt.play.seats import with_party
from ttr_qt.record.journal import Journal
from ttr_qt.storage.extras import read_extras
from ttr_qt.storage.journals import HeldJournal, has_damaged_journal, journals_at
from ttr_qt.table.troubles import Notice, Refused, Trouble, notice

OtherSeats = Literal["take", "ask", "leave"]
"""What to do about a seat that this computer holds at the table under another name."""


@dataclass(frozen=True)
class Intent:
    """What the player asked for in joining a table."""

    name: str
    spectator: bool
    code: str | None
    table: str | None
    """Its id, if it was picked from the list."""
    other_seats: OtherSeats
    unattended: bool = False
    """Nobody is there to give up on a lobby that has gone, so the program must."""

    @classmethod
    def returning(cls, journal: Journal) -> "Intent":
        return cls(journal.name, journal.spectator, journal.code, table_id(journal.certificate), "leave")

    def journal(self, key: bytes | None = None) -> Journal:
        return Journal(
            key or os.urandom(SECRET_SIZE), bytes(SECRET_SIZE), self.name, self.spectator, self.code
        )


@dataclass
class JournalChoice:
    """Until a table is first shown, a newcomer tries in turn each journal that it has for that table."""

    tried: set[Path] = field(default_factory=set)
    admitted_key: bytes | None = None
    """From a journal of another game. The table may have seated it in this one."""
    why_no_seat: Notice | None = None

    def reclaim(self, intent: Intent, answer: Answer, *, started: bool) -> list[HeldJournal]:
        """The next to try, with those of its party. It reads the disk. Raises `Refused` to ask whose seat."""
        for path, journal in journals_at(answer.tables, intent.name):
            # Anyone can name a family. Only a game in play can hold a strange table to a warrant.
            ours = journal.certificate == answer.certificate or journal.in_play
            if not ours or path in self.tried or not (held := HeldJournal.open_if_free(path)):
                continue
            if intent.other_seats == "take" or journal.belongs_to(intent.name):
                self.tried.add(path)
                return with_party(held)
            held.release()
            seated = not journal.game or (
                journal.in_play and not read_extras(journal.game.game_id).seat_moved
            )
            if intent.other_seats == "ask" and started and seated:
                raise Refused(Trouble.WHOSE_SEAT, name=journal.player)
        if has_damaged_journal(answer.certificate):
            self.why_no_seat = notice(Trouble.DAMAGED_JOURNAL)
        return []
