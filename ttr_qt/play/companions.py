"""The people behind one window at someone else's table, each with a caller, as they come and go."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from pathlib import Path
from typing import Any

from ttr_qt.play.calling import SENT_AWAY, Caller, Start
from ttr_qt.record.ledger import Ledger
from ttr_qt.storage.journals import HeldJournal
from ttr_qt.table.guest import Guest
from ttr_qt.table.state import Contact, Rewind
from ttr_qt.table.troubles import Notice


class Companions:
    def __init__(
        self,
        new_caller: Callable[[Start], Caller],
        let_go: Callable[[Caller], None],
        spawn: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]],
        tell: Callable[[Notice], None],
    ) -> None:
        self._new_caller, self._let_go, self._spawn, self._tell = new_caller, let_go, spawn, tell
        self.callers: list[Caller] = []
        self._calling: dict[Caller, asyncio.Task[None]] = {}
        self._accepted: Rewind | None = None
        self._moved: dict[bytes, tuple[Path, int]] = {}
        """By key, the journals of those whose seats left this window, and how often each had been seated."""

    @property
    def guests(self) -> list[Guest]:
        return [caller.guest for caller in self.callers]

    def add(self, start: Start, patience: float | None = None) -> Caller:
        self.callers.append(caller := self._new_caller(start))
        self._calling[caller] = self._spawn(caller.stay_connected(patience))
        return caller

    def dismiss(self, caller: Caller) -> None:
        caller.take_leave()
        self.callers.remove(caller)
        self._calling.pop(caller).cancel()
        self._let_go(caller)

    def stop_calling(self) -> None:
        for calling in self._calling.values():
            calling.cancel()

    def accept_rewind(self) -> None:
        asked = (guest.game.rewind for guest in self.guests if guest.game)
        self._accepted = next(filter(None, asked), None)

    def keep_together(self) -> None:
        """Bring in whoever belongs at this window, and let go of whoever no longer does."""
        self._welcome_back()
        first = self.callers[0]
        found, first.party = first.party, []
        for held in found:
            self.add(held)
        for caller in list(self.callers):
            guest, others = caller.guest, [each.guest for each in self.callers if each is not caller]
            if guest.ending and not guest.save() and any(not other.ending for other in others):
                sent_away = guest.ending.trouble in SENT_AWAY
                if sent_away or (guest.shown and any(other.online for other in others)):
                    self._tell(replace(guest.ending, name=guest.journal.player))
                if sent_away and caller.held and (course := guest.heir.course):
                    key = guest.key.public
                    self._moved[key] = caller.held.path, _times_seated(course.ledger, key)
                self.dismiss(caller)
            elif not guest.journal.game and (caller is not first or guest.journal.beside):
                # The first too, if the one who brought it has got up.
                guest.sit_beside(first.guest.key)
            elif caller is not first and guest.contact is Contact.OTHER_GAME and first.guest.online:
                self.dismiss(caller)
            # One answer does for all at this window, though each is asked by itself.
            if guest.game and guest.game.rewind and guest.game.rewind == self._accepted:
                guest.accept_rewind()
        if all(guest.online for guest in self.guests):
            self._accepted = None

    def _ledger(self) -> Ledger | None:
        witnesses = (guest.game.witness for guest in self.guests if guest.game and guest.online)
        return next((witness.ledger for witness in witnesses if witness), None)

    def _welcome_back(self) -> None:
        """Whoever's seat has been handed back returns to this window by themselves."""
        if not self._moved or not (ledger := self._ledger()):
            return
        for key, (path, times) in list(self._moved.items()):
            back = key in ledger.keys and _times_seated(ledger, key) > times
            if back and (held := HeldJournal.open_if_free(path)):
                del self._moved[key]
                self.add(held)


def _times_seated(ledger: Ledger, key: bytes) -> int:
    return sum(keys.count(key) for keys in ledger.holders.past_keys)
