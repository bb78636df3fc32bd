"""When a guest's computer offers to host, and when it has all that it needs to."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ttr_qt.atlas import Map, parse_map
from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase, phrase_of
from ttr_qt.play.calling import Caller
from ttr_qt.play.candidacy import Candidacy
from ttr_qt.play.doorway import Doorway
from ttr_qt.play.guest_files import GuestFiles
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.table import messages as m
from ttr_qt.table.guest import Guest
from ttr_qt.table.party import vacancy_of
from ttr_qt.table.succession.candidate import Inheritance
from ttr_qt.table.troubles import Notice, Refused, Trouble, impossible

_NOT_NOW = Phrase("This game cannot go on without its host just now.")


@dataclass(frozen=True)
class NewTable:
    """What a guest begins to host with."""

    inheritance: Inheritance
    doorway: Doorway
    """The one at which it has offered to."""
    save_path: Path


class Takeover:
    def __init__(
        self,
        callers: Sequence[Caller],
        files: GuestFiles,
        spawn: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]],
        changed: Callable[[], None],
        patience: float | None,
    ) -> None:
        """With a `patience`, it offers unasked once the host has been gone for so long."""
        self._callers, self._files, self._spawn, self._changed = callers, files, spawn, changed
        self._patience = patience
        self.map: Map | None = None
        """For a former host without a seat, which has no journal to keep it beside."""
        self._candidacy: Candidacy | None = None
        self._running: asyncio.Task[None] | None = None
        self._lost_since: float | None = None
        self._save_path: Path | None = None

    @property
    def standing(self) -> bool:
        return self._candidacy is not None

    @property
    def _guests(self) -> list[Guest]:
        return [caller.guest for caller in self._callers]

    @property
    def _possible(self) -> bool:
        vacancy = vacancy_of(self._guests)
        return bool(vacancy and vacancy.possible)

    def offer(self) -> None:
        """The player chooses to go on without the host."""
        if not self._possible:
            raise impossible(_NOT_NOW)
        if not self._candidacy:
            self._stand(self._callers[0], asked=False)
            for caller in self._callers:
                if caller.channel:
                    caller.spurn()

    def withdraw(self) -> None:
        if self._running and self._candidacy:
            # A task that has not yet begun would not close it.
            doorway = self._candidacy.doorway
            self._running.add_done_callback(lambda _: doorway.close())
            self._running.cancel()
        if self._save_path:
            self._note_hosting(None)
        self._candidacy = self._running = None
        for caller in self._callers:
            caller.candidate = None

    def close(self) -> None:
        if self._candidacy:
            self._candidacy.doorway.close()

    def advance(self) -> NewTable | None:
        asked = self._asked()
        wanted = asked or vacancy_of(self._guests)
        if self._candidacy and (self._candidacy.asked != bool(asked) or not wanted):
            self.withdraw()
        if asked and not self._candidacy:
            self._answer_host(asked)
        elif self._has_waited_enough() and not self._candidacy:
            try:
                self._stand(self._callers[0], asked=False)
            except Failure as failure:
                self._end(Notice(Trouble.UNEXPECTED, phrase_of(failure)))
        if not self._candidacy or not self._gather(self._candidacy, asked.guest if asked else None):
            return None
        # If this computer dies as host, its journals must lead to the save, which will have seen more.
        if not self._save_path:
            self._note_hosting(self._files.path_for_hosting())
        if not self._files.written:
            return None
        return self._inherit(self._candidacy, asked.guest if asked else None)

    def _asked(self) -> Caller | None:
        """The one to whom the host is handing the table."""
        for guest in self._guests:
            if guest.heir.bequest and guest.online and not guest.heir.standing_by:
                guest.heir.bequest = None  # The host has given up waiting, and plays on.
        return next(
            (each for each in self._callers if each.guest.heir.standing_by or each.guest.heir.bequest), None
        )

    def _answer_host(self, asked: Caller) -> None:
        try:
            port = None if self._files.trouble else self._stand(asked, asked=True).doorway.door.port
        except Failure:
            port = None
        if not port:
            asked.guest.heir.standing_by, asked.guest.heir.bequest = False, None
        asked.guest.outbox.append(m.Ready(port))

    def _has_waited_enough(self) -> bool:
        if self._patience is None or all(guest.online for guest in self._guests) or not self._possible:
            self._lost_since = None
            return False
        self._lost_since = self._lost_since or time.monotonic()
        return time.monotonic() - self._lost_since >= self._patience

    def _stand(self, first: Caller, *, asked: bool) -> Candidacy:
        game_map = first.guest.surroundings.map or self.map
        if not game_map and first.held:
            game_map = parse_map(first.held.read_map(), Phrase("the game's map"))
        if not game_map:
            raise impossible(_NOT_NOW)
        party = [first.guest.heir, *(each.guest.heir for each in self._callers if each is not first)]
        candidacy = Candidacy(party, game_map, asked=asked)
        self._candidacy, self._running = candidacy, self._spawn(candidacy.run(self._changed))
        for caller in self._callers:
            caller.candidate = candidacy.candidate
        return candidacy

    def _gather(self, candidacy: Candidacy, asked: Guest | None) -> bool:
        """Whether the time has come to host."""
        candidate, bequest = candidacy.candidate, asked.heir.bequest if asked else None
        candidacy.deliver()
        if bequest and not candidate.secret:
            candidate.learn(bequest.secret)
        elif not bequest and any(caller.channel for caller in self._callers):
            candidate.hold_back()
        for guest in self._guests:
            guest.unsaved |= candidate.unsaved
        candidate.unsaved = False
        return bool(bequest) if asked else candidate.ready

    def _note_hosting(self, path: Path | None) -> None:
        self._save_path = path
        for guest in self._guests:
            if custody := guest.journal.custody:
                custody.hosted_in, guest.unsaved = str(path) if path else None, True

    def _inherit(self, candidacy: Candidacy, asked: Guest | None) -> NewTable | None:
        assert self._save_path
        try:
            inheritance = candidacy.candidate.inherit()
        except Refused as refused:
            self._end(refused.notice)
        except Inconsistent as fault:
            for guest in self._guests:
                guest.accuse(fault)
        else:
            ledger = inheritance.scribe.ledger
            if not ledger.revealed:
                inheritance = asked.bequeathed(inheritance) if asked else inheritance
                minded = (g.seat for g in self._guests if g.seat is not None and g.surroundings.minded)
                inheritance = replace(inheritance, resting=frozenset(minded))
                return NewTable(inheritance, candidacy.doorway, self._save_path)
            for guest in self._guests:
                guest.see_end(inheritance.ending(ledger.holders.seat_of(guest.key.public), time.monotonic))
        for guest in self._guests:
            guest.heir.bequest, guest.heir.standing_by = None, False
        self.withdraw()
        return None

    def _end(self, why: Notice) -> None:
        for guest in self._guests:
            guest.end(why)
