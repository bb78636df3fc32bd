"""Runs a seat at someone else's table: the guest's state machine, joined to its journal and the network."""

import asyncio
import os
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from ttr_qt.engine import Move
from ttr_qt.errors import Failure
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.net.addresses import Address, parse_address
from ttr_qt.net.admission import Unconfirmed, knock
from ttr_qt.net.channel import HOST_FRAME_LIMIT, LOST, Channel
from ttr_qt.net.dial import Answer, table_id
from ttr_qt.net.discovery import FoundTable
from ttr_qt.play.saving import SaveFile
from ttr_qt.play.seeking import Seeker
from ttr_qt.play.session import Listener, Session
from ttr_qt.record.journal import Journal
from ttr_qt.record.packing import Malformed
from ttr_qt.record.record import Record
from ttr_qt.record.save import Save
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.table.allowance import Allowance
from ttr_qt.table.codes import normal, seat_named
from ttr_qt.table.guest import Guest
from ttr_qt.table.messages import HostMessage, Leave, Update
from ttr_qt.table.room import NAME_LIMIT, Color
from ttr_qt.table.state import Notice, Perspective, Stage, Trouble
from ttr_qt.table.troubles import ANOTHER_GAME, Refused, impossible, notice
from ttr_qt.text import plain

FIRST_PATIENCE = 8.0
LOBBY_PATIENCE = 30.0

_ADMISSION_DEADLINE = 10.0
_BETWEEN_CALLS = 0.1
_FIRST_TRIES = 4
_BEFORE_ASKING_AGAIN = 1.0
_NO_SEAT = (
    Trouble.REMOVED,
    Trouble.SEAT_MOVED,
    Trouble.TABLE_CLOSED,
    Trouble.TABLE_FULL,
    Trouble.ALREADY_STARTED,
)


@dataclass(frozen=True)
class Pilot:
    """A bot that plays the seat, and accepts a game that was wound back."""

    bot: str
    pace: float = 0.0


def _new_journal(name: str, spectator: bool, code: str | None) -> Journal:
    """With a key of its own, and no certificate pinned yet."""
    return Journal(os.urandom(SECRET_SIZE), bytes(SECRET_SIZE), name, spectator, code)


class GuestSession(Session):
    def __init__(
        self, listener: Listener, journal: Journal, seeker: Seeker, file: SaveFile, pilot: Pilot | None
    ) -> None:
        super().__init__(listener, hosting=False, pace=pilot.pace if pilot else 0.0)
        self._guest = Guest(journal, os.urandom)
        self._seeker, self._file, self._pilot = seeker, file, pilot
        self._held: HeldJournal | None = None
        self._channel: Channel | None = None
        self._kept: Record | None = None
        self._answered: bytes | None = None
        self._declined: bytes | None = None
        self._pinned = False
        self._warned = False

    @classmethod
    def join(
        cls,
        listener: Listener,
        target: FoundTable | str,
        *,
        name: str,
        code: str | None = None,
        spectate: bool = False,
        save_path: Path | None = None,
        pilot: Pilot | None = None,
    ) -> Self:
        """Takes back a seat that this computer already has at that table, if no running copy holds it."""
        if isinstance(target, str):
            addresses = [parse_address(target)]
            # The game that was played there may since have been resumed somewhere else.
            tables = {
                table_id(journal.certificate)
                for _, journal in journals()
                if journal.in_play and addresses[0] in journal.addresses
            }
            patience, only = None if tables else FIRST_PATIENCE, None
        else:
            addresses = [Address(host, target.port) for host in target.addresses]
            tables, patience, only = {target.id}, FIRST_PATIENCE, target.id
        journal = _new_journal(plain(name, NAME_LIMIT), spectate, normal(code or "") or None)
        session = cls(listener, journal, Seeker(addresses, tables), SaveFile.for_new_game(save_path), pilot)
        session._start(patience, only)
        return session

    @classmethod
    def rejoin(cls, listener: Listener, journal_path: Path) -> Self:
        held = HeldJournal.open(journal_path)
        journal = held.journal
        seeker = Seeker((Address(*each) for each in journal.addresses), {table_id(journal.certificate)})
        session = cls(listener, journal, seeker, SaveFile(), None)
        session._held, session._pinned = held, True
        session._start(None, None)
        return session

    def _start(self, patience: float | None, only: str | None) -> None:
        self._spawn(self._seeker.browser.run(lambda: None))
        self._spawn(self._stay_connected(patience, only))
        self._begin()

    def choose(self, name: str, color: Color) -> None:
        self._do(lambda: self._guest.choose(name, color))

    def accept_rewind(self) -> None:
        self._do(lambda: self._guest.accept_rewind())

    def play(self, seat: int, move: Move, answers: int) -> None:
        self._do(lambda: self._guest.play(move, answers))

    def say(self, text: str) -> None:
        self._do(lambda: self._guest.say(text))

    def save_as(self, path: Path) -> None:
        def save() -> None:
            if not (finished := self._guest.save()):
                raise impossible("The host saves this game as it goes. You get your own copy when it ends.")
            self._file.move_to(path, finished)
            self._kept, self._save_trouble, self._next_attempt = finished.record, None, 0.0

        self._do(save)

    # The link

    async def _stay_connected(self, patience: float | None, only: str | None) -> None:
        def wanted(answer: Answer) -> bool:
            if self._pinned:
                return answer.certificate == self._guest.journal.certificate or self._replaces_lobby(answer)
            return only in (None, table_id(answer.certificate))

        returning, first_tries = True, _FIRST_TRIES
        while not self._guest.ending:
            answer = await self._seeker.find(wanted, self._guest.epoch, patience)
            try:
                if not answer:
                    raise Refused(Trouble.TABLE_CLOSED if self._guest.record else Trouble.NO_ANSWER)
                if await self._get_in(answer, returning=returning):
                    returning = True
                    await self._attend(answer)
                else:
                    returning = False
            except Malformed as error:
                self._guest.end(notice(Trouble.BAD_HOST, f"({error})"))
            except Failure as failure:
                refused = failure.notice if isinstance(failure, Refused) else None
                self._guest.end(refused or Notice(Trouble.UNEXPECTED, str(failure)))
            except LOST as error:
                first_tries -= 1
                if not self._pinned and (isinstance(error, Unconfirmed) or first_tries <= 0):
                    self._guest.end(notice(Trouble.NO_ANSWER))
            finally:
                if answer:
                    answer.channel.close()
            self._channel = None
            self._guest.disconnected()
            self._changed()
            patience = None if self._guest.journal.in_play else LOBBY_PATIENCE
            await asyncio.sleep(_BETWEEN_CALLS)

    def _replaces_lobby(self, answer: Answer) -> bool:
        """A lobby is not saved, so a host that is killed there comes back as a new table on the same port."""
        waiting = answer.greeting is not None and not answer.greeting.sign.started
        same_place = answer.address == self._seeker.addresses[0]
        return bool(self._pilot) and not self._guest.journal.game and waiting and same_place

    def _start_over(self) -> None:
        if self._held:
            self._held.release()
        old = self._guest.journal
        self._guest = Guest(_new_journal(old.name, old.spectator, old.code), os.urandom)
        self._held, self._pinned = None, False

    async def _get_in(self, answer: Answer, *, returning: bool) -> bool:
        """False if the host has forgotten this key, but the code is worth a try."""
        if not answer.greeting:
            raise Refused(Trouble.OTHER_VERSION)
        if self._pinned and answer.certificate != self._guest.journal.certificate:
            self._start_over()
        if not self._pinned:
            self._reclaim(answer.certificate)
        journal = self._guest.journal
        by_key = self._pinned and returning
        try:
            async with asyncio.timeout(_ADMISSION_DEADLINE):
                await knock(
                    answer.channel, answer.greeting, self._guest.key, None if by_key else journal.code
                )
        except Refused as refused:
            if not by_key or refused.notice.trouble is not Trouble.CODE_NEEDED:
                raise
            if journal.in_play and not journal.spectator:
                if answer.greeting.sign.started:
                    raise Refused(Trouble.SEAT_MOVED) from refused
                raise Refused(ANOTHER_GAME.trouble, ANOTHER_GAME.text) from refused
            return False
        self._seeker.settle_on(answer)
        journal.certificate, journal.addresses = answer.certificate, list(self._seeker.addresses)
        self._pinned = self._guest.unsaved = True
        # The key is on disk before the host can give it a seat.
        if not self._held and not journal.spectator:
            self._held = HeldJournal.create(journal)
        return True

    def _reclaim(self, certificate: bytes) -> None:
        fresh = self._guest.journal
        if fresh.spectator or seat_named(fresh.code or "") is not None:
            return
        if held := HeldJournal.reclaim(certificate, fresh.name):
            held.journal.code = fresh.code or held.journal.code
            if not held.journal.game:
                held.journal.name = fresh.name
            self._held, self._guest, self._pinned = held, Guest(held.journal, os.urandom), True

    async def _attend(self, answer: Answer) -> None:
        messages = Allowance(1000, 100, time.monotonic)

        def hear(message: HostMessage) -> None:
            if isinstance(message, Update) and message.start and message.entries:
                # A game's length is bounded, so its progress is free, and pays for a change of seating.
                messages.grant(1)
            elif not messages.spend():
                self._guest.end(notice(Trouble.BAD_HOST, "(too many messages)"))
            self._guest.receive(message)
            self._changed()

        def warn() -> None:
            # Once: after a move to the later host, the earlier one is a rival in its turn.
            if not self._warned:
                self._listener(notice(Trouble.TWO_HOSTS))
            self._warned = True

        self._channel, self._answered = answer.channel, None
        self._guest.connected()
        self._changed()
        watching = self._spawn(self._seeker.watch_for_rivals(answer, lambda: self._guest.epoch, warn))
        try:
            await answer.channel.listen(HostMessage, HOST_FRAME_LIMIT, hear)
        finally:
            watching.cancel()

    # Running

    def _settle(self) -> None:
        guest = self._guest
        self._keep_finished_game()
        if guest.outbox and self._channel and self._write_journal():
            for message in guest.outbox:
                self._channel.send(message)
            guest.outbox.clear()
        notices, guest.notices = guest.notices, []
        for each in notices:
            self._declined, self._answered = self._answered, None
            self._listener(each)
        state = guest.state()
        self._show(replace(state, save_path=self._file.path, save_trouble=self._save_trouble))
        self._write_journal()
        if guest.ending and self._channel:
            self._channel.close()
        if self._pilot and state.rewind:
            self.accept_rewind()
        if self._pilot and (question := guest.question) and question != self._answered:
            self._answered = question
            self._spawn(self._answer(self._pilot.bot, question, state.perspectives[state.mine[0]]))

    def _write_journal(self) -> bool:
        if self._guest.unsaved and (not self._held or self._try_saving(self._held.write)):
            self._guest.unsaved = False
        return not self._guest.unsaved

    def _keep_finished_game(self) -> None:
        record = self._guest.record
        if record is self._kept:
            return
        save: Save | None = self._guest.save()
        if not save:
            self._file.release()
            self._kept = None
        elif self._try_saving(lambda: self._file.write(save)):
            self._kept = record

    async def _answer(self, bot: str, question: bytes, perspective: Perspective) -> None:
        if question == self._declined:
            # A host that cannot save declines every move, and would take an eager bot for a flood.
            await asyncio.sleep(_BEFORE_ASKING_AGAIN)
        move = await self._think(bot, perspective)
        if self._guest.question == question == self._answered:
            self._attempt(lambda: self._guest.play(move, perspective.view.moves))

    def _parting(self) -> None:
        if self._channel:
            self._channel.send(Leave())
            self._channel.close()

    def _parted(self) -> None:
        guest = self._guest
        if self._held:
            gone = guest.ending is not None and guest.ending.trouble in _NO_SEAT
            done = guest.record is self._kept and self.state.stage is Stage.FINISHED and guest.acknowledged
            # Out of touch, a guest cannot know that the host has not started the game with this key.
            self._held.release(forget=gone or done or guest.in_lobby)
        self._file.release()
        super()._parted()
