"""How a guest gets in at its table, and back in: which journal it brings, and what a refusal means for it."""

import asyncio
import math
import os
import time
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from ttr_qt.errors import Failure
from ttr_qt.fair.certificates import table_id
from ttr_qt.net.admission import Greeting, Unconfirmed, knock
from ttr_qt.net.channel import HOST_FRAME_LIMIT, LOST, Channel
from ttr_qt.net.dial import Answer
from ttr_qt.phrases import Phrase, phrase_of
from ttr_qt.play.disk import Disk, ExtrasFile
from ttr_qt.play.intent import Intent, JournalChoice
from ttr_qt.play.seeking import Seeker
from ttr_qt.play.visiting import pay_call
from ttr_qt.record.custody import Warrant
from ttr_qt.record.journal import JOURNAL_FILE, Journal
from ttr_qt.record.packing import Malformed
from ttr_qt.storage.journals import HeldJournal
from ttr_qt.system import advice
from ttr_qt.table.clocks import Allowance
from ttr_qt.table.codes import seat_named
from ttr_qt.table.guest import Guest
from ttr_qt.table.messages import Done, HostMessage, Leave, Update
from ttr_qt.table.state import Contact
from ttr_qt.table.succession.candidate import Candidate
from ttr_qt.table.troubles import Notice, Refused, Trouble, bad_host, notice

LOBBY_PATIENCE = 30.0

_ADMISSION_DEADLINE = 10.0
_BETWEEN_CALLS = 0.1
_FIRST_TRIES = 4
_CLAIM_PATIENCE = 10.0
_SPURNED_FOR = 30.0
_BETWEEN_GIFTS = 1.0
SENT_AWAY = (Trouble.SEAT_MOVED, Trouble.REMOVED)

Start = Intent | HeldJournal | Journal
"""What a caller sets out with: a journal, if it has been at the table before."""


class Footing(Enum):
    STRANGER = auto()
    """No table is pinned yet. It knocks with the code."""
    KNOWN = auto()
    """It knocks with its key alone."""
    FORGOTTEN = auto()
    """The table has forgotten its key, so it knocks with the code again."""


def _no_answer() -> Notice:
    return notice(Trouble.NO_ANSWER, advice.for_calls())


class Caller:
    def __init__(
        self,
        start: Start,
        seeker: Seeker,
        disk: Disk,
        extras: ExtrasFile,
        changed: Callable[[], None],
        tell: Callable[[Notice], None],
        *,
        can_host: bool,
    ) -> None:
        self._seeker, self._disk, self._extras = seeker, disk, extras
        self._changed, self._tell = changed, tell
        self._can_host = can_host
        self._passed_over: dict[bytes, float] = {}
        """The instances of tables that are of no use, and until when."""
        self._called: bytes | None = None
        self.candidate: Candidate | None = None
        """While this computer offers to host."""
        self.party: list[HeldJournal] = []
        """The journals of others at this window, found with its own. The session takes them from here."""
        self.channel: Channel | None = None
        self.held: HeldJournal | None = None
        self._choice = JournalChoice() if isinstance(start, Intent) else None
        if isinstance(start, Intent):
            self._intent = start
            self._bring(start.journal(), None, Footing.STRANGER)
        else:
            held, journal = (start, start.journal) if isinstance(start, HeldJournal) else (None, start)
            self._intent = Intent.returning(journal)
            if journal.game:
                extras.load(journal.game.game_id)
            self._bring(journal, held, Footing.KNOWN)

    def _bring(self, journal: Journal, held: HeldJournal | None, footing: Footing) -> None:
        if self.held:
            self._disk.once(
                partial(self.held.release, forget=not self.held.journal.game and not self._choice)
            )
        self.guest = Guest(journal, os.urandom, can_host=self._can_host)
        self.held, self._footing = held, footing
        self.guest.notes_in_doubt = self._extras.notes_in_doubt()

    async def stay_connected(self, patience: float | None) -> None:
        first_tries = _FIRST_TRIES
        while not self.guest.ending:
            self._seeker.follow(self.guest.journal, reversed(self.guest.heir.leads))
            answer = await self._seeker.find(self._wanted, self.guest.epoch, patience)
            try:
                if not answer:
                    raise self._silence()
                if not answer.greeting:
                    raise Refused(Trouble.OTHER_VERSION)
                self._called = answer.greeting.sign.instance
                if self.guest.contact is Contact.OTHER_GAME:
                    # That was said of another table. If this call dropped, it would be held against this one.
                    self.guest.contact = Contact.LOST
                if answer.candidate:
                    await self._help(answer)
                elif await self._get_in(answer, answer.greeting):
                    await self._attend(answer)
            except Malformed as error:
                if answer and self._warrant(answer):
                    self.spurn()
                else:
                    self.guest.end(bad_host(error))
            except Failure as failure:
                refused = failure.notice if isinstance(failure, Refused) else None
                self.guest.end(refused or Notice(Trouble.UNEXPECTED, phrase_of(failure)))
            except LOST as error:
                first_tries -= 1
                if self._footing is Footing.STRANGER and (isinstance(error, Unconfirmed) or first_tries <= 0):
                    self.guest.end(_no_answer())
            finally:
                if answer:
                    answer.channel.close()
            if self.guest.spurned:
                self.spurn()
            self.channel, self._called, self.guest.spurned = None, None, False
            self.guest.disconnected()
            if answer and answer.greeting:
                self._take_stock(answer.greeting)
            self._changed()
            waits = self.guest.journal.in_play or (self.guest.shown and not self._intent.unattended)
            patience = None if waits else LOBBY_PATIENCE
            await asyncio.sleep(_BETWEEN_CALLS)

    def spurn(self) -> None:
        """Ignore, for a while, the table that is being called."""
        if self._called:
            self._passed_over[self._called] = time.monotonic() + _SPURNED_FOR
        if self.channel:
            self.channel.close()

    def take_leave(self) -> None:
        if self.channel:
            self.channel.send(Leave())
            self.channel.close()

    def _silence(self) -> Refused:
        if self.guest.save():
            return Refused(Trouble.TABLE_CLOSED)
        if self.guest.shown:
            return Refused(
                Trouble.NO_ANSWER,
                Phrase("The host has not come back. When the table is open again, join it anew."),
            )
        return Refused(Trouble.NO_ANSWER, _no_answer().text)

    @property
    def choosing(self) -> bool:
        """Whether a refusal now may only mean that another journal is tried."""
        return self._choice is not None and not self.guest.shown and self.channel is not None

    def keep_extras(self) -> None:
        guest = self.guest
        for game_id in guest.notes_in_doubt:
            self._extras.change(game_id, notes_in_doubt=True)
        if guest.game and guest.online:
            self._extras.change(guest.game.game_id, seat_moved=False)
            if guest.journal.in_play and guest.journal.custody and not guest.journal.spectator:
                self._extras.keep_evening(
                    guest.game.game_id, guest.surroundings.chat, guest.surroundings.evening.series
                )
        elif guest.journal.game and guest.ending and guest.ending.trouble in SENT_AWAY:
            self._extras.change(guest.journal.game.game_id, seat_moved=True)

    def _take_stock(self, greeting: Greeting) -> None:
        guest, intent = self.guest, self._intent
        trouble = guest.ending and guest.ending.trouble
        if guest.shown:
            self._choice = None
        self.keep_extras()
        choice, other_game = self._choice, guest.contact is Contact.OTHER_GAME
        if choice and self.held and self.held.path in choice.tried and (other_game or trouble in SENT_AWAY):
            choice.why_no_seat = choice.why_no_seat or guest.ending
            self._bring(intent.journal(), None, Footing.STRANGER)
        elif other_game:
            self._passed_over[greeting.sign.instance] = math.inf
        elif choice and greeting.sign.started and trouble in (Trouble.ALREADY_STARTED, Trouble.CODE_NEEDED):
            guest.ending = choice.why_no_seat or guest.ending

    def _wanted(self, answer: Answer) -> bool:
        journal, warrant = self.guest.journal, self._warrant(answer)
        passed_over = (
            answer.greeting and self._passed_over.get(answer.greeting.sign.instance, 0) > time.monotonic()
        )
        if self._footing is Footing.STRANGER:
            return self._intent.table in (None, table_id(answer.certificate)) and not (
                passed_over and answer.candidate
            )
        if answer.candidate:
            willing = (
                warrant and not journal.spectator and (not self.candidate or self.candidate.helps(warrant))
            )
            return bool(willing) and not passed_over
        if passed_over:
            return False
        if answer.certificate == journal.certificate or warrant:
            return True
        if journal.in_play and answer.address in self._seeker.addresses and not self.guest.ending:
            # A table keeps its port, so this is most likely the same host with a new game.
            self.guest.contact = Contact.OTHER_GAME
        return self._replaces_lobby(answer)

    def _warrant(self, answer: Answer) -> Warrant | None:
        """By which a table that is not the pinned one is to be believed."""
        journal, heir = self.guest.journal, self.guest.heir
        if answer.certificate == journal.certificate or not (journal.in_play or answer.candidate):
            return None
        if self.candidate and answer.certificate == self.candidate.certificate:
            return None
        return next(
            (each for each in answer.warrants if heir.believes(each, hosting=not answer.candidate)), None
        )

    async def _help(self, answer: Answer) -> None:
        assert answer.greeting
        if self._choice and self._footing is Footing.STRANGER:
            await self._choose_journal(self._intent, self._choice, answer, started=True)
        instance = answer.greeting.sign.instance
        self._passed_over[instance] = time.monotonic() + _BETWEEN_GIFTS
        if (warrant := self._warrant(answer)) and (held := self.held):
            gift = self.guest.heir.gift_for(warrant)
            try:
                await self._disk.run(partial(held.write, JOURNAL_FILE.wrap(held.journal)))
            except Failure:
                self.guest.unsaved = True  # The session says why, and tries again.
                return
            if await pay_call(answer, self.guest.key, gift, Done):
                self._passed_over[instance] = math.inf

    def _replaces_lobby(self, answer: Answer) -> bool:
        """A lobby is not saved, so a host that is killed there comes back as a new table on the same port."""
        waiting = answer.greeting is not None and not answer.greeting.sign.started
        same_place = answer.address == self._seeker.addresses[0]
        return not self.guest.journal.game and waiting and same_place

    async def _get_in(self, answer: Answer, greeting: Greeting) -> bool:
        """False if this call came to nothing, but another may not."""
        intent = self._intent
        pinned = answer.certificate == self.guest.journal.certificate
        if self._footing is not Footing.STRANGER and not pinned and not self._warrant(answer):
            old = self.guest.journal
            self._intent = intent = replace(intent, name=old.name, spectator=old.spectator, table=None)
            self._bring(intent.journal(), None, Footing.STRANGER)
        if self._choice and self._footing is Footing.STRANGER:
            await self._choose_journal(intent, self._choice, answer, started=greeting.sign.started)
        guest, journal, by_key = self.guest, self.guest.journal, self._footing is Footing.KNOWN
        claims = self._warrant(answer) is not None
        if guest.ending:
            return False
        if journal.in_play and answer.certificate != journal.certificate and not claims:
            guest.pass_over()
            return False
        try:
            async with asyncio.timeout(_ADMISSION_DEADLINE):
                await knock(answer.channel, greeting, guest.key, None if by_key else journal.code)
        except Refused as refused:
            if not by_key or refused.notice.trouble is not Trouble.CODE_NEEDED:
                raise
            if journal.in_play and not journal.spectator:
                guest.pass_over()
            else:
                self._footing = Footing.FORGOTTEN
            return False
        if self._choice and journal.in_play:
            self._choice.admitted_key = journal.key
        self._seeker.settle_on(answer)
        journal.addresses = list(self._seeker.addresses)
        if not claims:
            journal.certificate = answer.certificate
        self._footing, guest.unsaved = Footing.KNOWN, True
        if not journal.spectator and not self.held:
            await self._disk.run(self.hold_journal)
        return True

    def hold_journal(self) -> None:
        """For the disk's thread. The key must be on disk before the host can give it a seat."""
        self.held = self.held or HeldJournal.create(self.guest.journal)

    async def _choose_journal(
        self, intent: Intent, choice: JournalChoice, answer: Answer, *, started: bool
    ) -> None:
        def reclaim() -> None:
            # They are taken on the disk's thread, so that closing the session meanwhile lets go of them.
            if found := choice.reclaim(intent, answer, started=started):
                self.held, *self.party = found
                if notes := found[0].journal.game:
                    self._extras.load(notes.game_id)

        if intent.spectator or seat_named(intent.code or "") is not None:
            return
        await self._disk.run(reclaim)
        held, self.held = self.held, None
        if held:
            journal = held.journal
            journal.code = intent.code or journal.code
            if journal.spectator or not journal.game:
                journal.name, journal.spectator, journal.game = intent.name, False, None
            self._bring(journal, held, Footing.KNOWN)
        elif choice.admitted_key:
            journal, choice.admitted_key = intent.journal(choice.admitted_key), None
            journal.certificate = answer.certificate
            self._bring(journal, None, Footing.KNOWN)

    async def _attend(self, answer: Answer) -> None:
        guest, messages = self.guest, Allowance(1000, 100, time.monotonic)

        def hear(message: HostMessage) -> None:
            if isinstance(message, Update) and message.start and message.entries:
                # A game's length is bounded, so its progress is free, and pays for a change of seating.
                messages.grant(2)
            elif not messages.spend():
                guest.distrust(Malformed(Phrase("too many messages")))
            guest.receive(message)
            self._changed()
            if guest.contact in (Contact.ENDED, Contact.OTHER_GAME) or guest.spurned:
                answer.channel.close()

        self.channel = answer.channel
        guest.connected(answer.channel.protocol, self._warrant(answer))
        self._changed()
        warn = partial(self._tell, notice(Trouble.TWO_HOSTS))
        async with asyncio.TaskGroup() as tasks:
            watching = tasks.create_task(self._seeker.watch_for_rivals(answer, lambda: guest.epoch, warn))
            doubting = tasks.create_task(self._doubt(guest))
            try:
                await answer.channel.listen(HostMessage, HOST_FRAME_LIMIT, hear)
            except Malformed as error:
                guest.distrust(error)
            watching.cancel()
            doubting.cancel()

    async def _doubt(self, guest: Guest) -> None:
        """A claimant that only keeps the link open must not keep this guest from a true host."""
        suspense = 0.0
        while suspense < _CLAIM_PATIENCE:
            await asyncio.sleep(1)
            suspense = suspense + 1 if guest.in_suspense else 0
        self.spurn()
