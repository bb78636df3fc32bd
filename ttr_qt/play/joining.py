"""Runs the seats that a computer has at someone else's table, joined to their journals and the network."""

import asyncio
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from ttr_qt.atlas import Map
from ttr_qt.engine import Move
from ttr_qt.errors import Failure
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.fair.keys import Key
from ttr_qt.net.addresses import Address, parse_address
from ttr_qt.net.discovery import FoundTable
from ttr_qt.phrases import Phrase
from ttr_qt.play.calling import Caller, Start
from ttr_qt.play.companions import Companions
from ttr_qt.play.guest_files import GuestFiles
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.intent import Intent, OtherSeats
from ttr_qt.play.saving import SaveFile
from ttr_qt.play.seats import with_party
from ttr_qt.play.seeking import Seeker
from ttr_qt.play.session import Listener, Outcome, Pilot, Response, Session, in_mid_draw
from ttr_qt.play.taking_over import NewTable, Takeover
from ttr_qt.record.journal import Beside, Journal
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.table import messages as m
from ttr_qt.table.codes import normal
from ttr_qt.table.guest import Guest
from ttr_qt.table.party import Party
from ttr_qt.table.requests import Request
from ttr_qt.table.room import NAME_LIMIT, Color
from ttr_qt.table.state import AtTable, Connecting, Finished, InGame, Playing, Rewind, TableState
from ttr_qt.table.troubles import Notice, Refused, Trouble, impossible
from ttr_qt.text import plain

FIRST_PATIENCE = 8.0

_SHOWING = 0.02
"""For so long after a move, the processor and the disk are left to showing it."""
_BINDING = (m.Pledge, m.Contribute, m.Endorse)
_TALK = (m.Say, m.Wish, m.Prod, m.Choose)


class GuestSession(Session):
    def __init__(
        self,
        listener: Listener,
        starts: Sequence[Start],
        seeker: Seeker,
        file: SaveFile,
        pilot: Pilot | None,
        patience: float | None = None,
    ) -> None:
        """It has a caller for each of the `starts`, who all play behind one window."""
        super().__init__(listener, pace=pilot.pace if pilot else 0.0, pilot=pilot)
        self._seeker, self._party = seeker, Party()
        self._companions = Companions(self._new_caller, self._let_go, self._spawn, listener)
        self._callers = self._companions.callers
        self._files = GuestFiles(self._disk, self._callers, file)
        self._takeover = Takeover(
            self._callers, self._files, self._spawn, self._changed, pilot.take_over if pilot else None
        )
        self._resting: asyncio.Task[None] | None = None
        self._told_trouble: Phrase | None = None
        self._spawn(seeker.browser.run(lambda: None))
        for start in starts:
            self._companions.add(start, patience)

    @classmethod
    def join(
        cls,
        listener: Listener,
        target: FoundTable | str,
        *,
        name: str,
        code: str | None = None,
        spectate: bool = False,
        other_seats: OtherSeats = "take",
        save_path: Path | None = None,
        pilot: Pilot | None = None,
    ) -> Self:
        """Takes back a seat that this computer already has at that table, if no running copy holds it."""
        if isinstance(target, str):
            addresses = [parse_address(target)]
            # The game that was played there may since have been resumed somewhere else.
            played = [
                journal for _, journal in journals() if journal.in_play and addresses[0] in journal.addresses
            ]
            tables = {table for journal in played for table in journal.tables}
            patience, only = None if tables and pilot else FIRST_PATIENCE, None
        else:
            addresses = [Address(host, target.port) for host in target.addresses]
            played, tables, patience, only = [], {target.id}, FIRST_PATIENCE, target.id
        intent = Intent(
            plain(name, NAME_LIMIT), spectate, normal(code or "") or None, only, other_seats, bool(pilot)
        )
        seeker = Seeker(addresses, tables)
        for journal in played:
            seeker.follow(journal)
        session = cls(listener, [intent], seeker, SaveFile.for_new_game(save_path), pilot, patience)
        session._begin()
        return session

    @classmethod
    def rejoin(
        cls,
        listener: Listener,
        journal_path: Path,
        *,
        save_path: Path | None = None,
        pilot: Pilot | None = None,
    ) -> Self:
        party = with_party(HeldJournal.open(journal_path))
        try:
            file = SaveFile.for_new_game(save_path)
        except Failure:
            for held in party:
                held.release()
            raise
        session = cls(listener, party, _seeker_for(party[0].journal), file, pilot)
        session._begin()
        return session

    @classmethod
    def after_hosting(
        cls,
        listener: Listener,
        guests: Sequence[HeldJournal | Journal],
        file: SaveFile,
        game_map: Map,
        *,
        host: bytes,
        pace: float,
        pilot: Pilot | None,
    ) -> Self:
        """To take the place of a host's session, whose `file` will hold the finished game.

        `host` is the key of the host that it has stepped down for.
        """
        first = guests[0].journal if isinstance(guests[0], HeldJournal) else guests[0]
        session = cls(listener, guests, _seeker_for(first), file, pilot)
        session._pace, session._files.was_host, session._takeover.map = pace, True, game_map
        for guest in session._companions.guests:
            guest.heir.give_way_to(host)
        return session

    def _new_caller(self, start: Start) -> Caller:
        can_host = not self._pilot or self._pilot.take_over is not None
        return Caller(
            start, self._seeker, self._disk, self._extras, self._changed, self._listener, can_host=can_host
        )

    def _let_go(self, caller: Caller) -> None:
        self._disk.later(lambda: self._files.let_go(caller))

    def _guest(self, seat: int | None = None) -> Guest:
        """The one at that seat, or else the first."""
        at_seat = (guest for guest in self._companions.guests if seat is not None and guest.seat == seat)
        return next(at_seat, self._callers[0].guest)

    def _all(self, ask: Callable[[Guest], Request], seat: int | None = None) -> Response:
        def ask_each() -> Outcome:
            requests = [
                ask(guest) for guest in (self._companions.guests if seat is None else [self._guest(seat)])
            ]
            return lambda: all(request.done() for request in requests)

        return self._do(ask_each)

    # Commands

    def look_at(self, address: str) -> Response:
        """Look for the table there too."""
        return self._do(lambda: self._seeker.add(parse_address(address)))

    def choose(self, name: str, color: Color, seat: int | None = None) -> Response:
        return self._do(lambda: self._guest(seat).choose(name, color).done)

    def sit_down(self) -> Response:
        """For a spectator. In a game that has begun, it only asks the host for a bot's seat."""

        def ask() -> Outcome:
            held, guest = self._disk.once(self._callers[0].hold_journal), self._guest()
            request: list[Outcome] = []

            def seated() -> bool:
                if not request and held():
                    request.append(guest.wish("seat").done)
                    self._send()
                waiting = guest.journal.spectator and guest.in_lobby
                return bool(request) and request[0]() and not waiting

            return seated

        return self._do(ask)

    def add_player(self, name: str) -> Response:
        """In the lobby: another person takes a seat, and plays behind this window."""

        def ask() -> Outcome:
            first, key = self._guest(), Key(os.urandom(SECRET_SIZE))
            if not first.in_lobby or first.journal.spectator:
                raise impossible(Phrase("Someone else can sit down here only while you wait in a lobby."))
            journal = Journal(key.private, first.journal.certificate, plain(name, NAME_LIMIT))
            journal.code, journal.beside = first.journal.code, Beside.vouched(first.key, key.public)
            spoken_for, added = first.bring(key.public), list[Caller]()

            def seated() -> bool:
                if not added and spoken_for.done():
                    added.append(self._companions.add(journal, FIRST_PATIENCE))
                if added and (why := added[0].guest.ending):
                    raise Refused(why.trouble, why.text)
                return bool(added) and added[0].guest.shown

            return seated

        return self._do(ask)

    def remove_player(self, seat: int) -> Response:
        """In the lobby: undo `add_player`."""

        def remove() -> None:
            caller = next((each for each in self._callers if each.guest.seat == seat), None)
            if not caller or len(self._callers) == 1 or not caller.guest.in_lobby:
                raise impossible(Phrase("That player cannot leave by themselves now."))
            self._companions.dismiss(caller)

        return self._do(remove)

    def accept_rewind(self) -> Response:
        return self._do(self._companions.accept_rewind)

    def play(self, seat: int, move: Move, answers: int) -> Response:
        def make() -> Outcome:
            request = self._guest(seat).play(move, answers)
            return lambda: request.done() and not self._shows_less

        return self._do(make)

    def say(self, text: str, seat: int | None = None) -> Response:
        return self._do(lambda: self._guest(seat).say(text).done)

    def pause(self, on: bool, seat: int | None = None) -> Response:
        return self._do(lambda: self._guest(seat).wish("pause", on).done)

    def nudge(self, slow: int, seat: int | None = None) -> Response:
        return self._do(lambda: self._guest(seat).nudge(slow).done)

    def mind_my_seat(self, on: bool, seat: int | None = None) -> Response:
        return self._all(lambda guest: guest.wish("stand-in", on), seat)

    def ask_for_rematch(self, on: bool = True) -> Response:
        return self._all(lambda guest: guest.wish("rematch", on))

    def linger(self, on: bool) -> Response:
        """While on, the player is still at the last game's results, and a new game waits for them."""

        def tell() -> None:
            for guest in self._companions.guests:
                guest.linger(on)

        return self._do(tell)

    def save_copy(self, path: Path) -> Response:
        return self._do(lambda: self._files.save_latest(path, SaveFile.copy_to))

    def save_elsewhere(self, path: Path) -> Response:
        return self._do(lambda: self._files.save_latest(path, SaveFile.move_to))

    # The succession

    def go_on_without_host(self, on: bool = True) -> Response:
        """Offer to host, until a host is found or this computer is one. With False, only wait."""
        return self._do(self._takeover.offer if on else self._takeover.withdraw)

    async def _become_host(self, table: NewTable) -> HostSession:
        self._companions.stop_calling()
        await table.doorway.free_port()
        await self._disk.run(self._extras.close)
        self._files.release_copies()
        held = [caller.held for caller in self._callers if caller.held]
        self._callers.clear()
        # The last host may come back where it was.
        leads = self._seeker.addresses[:1]
        return HostSession.taking_over(self._listener, table, held, leads, pace=self._pace, pilot=self._pilot)

    # Running

    def _settle(self) -> None:
        self._companions.keep_together()
        if table := self._takeover.advance():
            self._retire(self._become_host(table))
            return
        self._files.note_finished_game(self._guest())
        self._send()
        # The end of this write brings us back here, with something to show.
        self._behind = isinstance(self.state, Playing) and self._shows_less and self._files.write()
        if self._behind:
            return
        for caller in self._callers:
            caller.keep_extras()
        for guest in self._companions.guests:
            notices, guest.notices = guest.notices, []
            for each in notices:
                self._listener(each)
        state = self._describe()
        self._tell_of_trouble(state)
        self._show(self._as_written(state))
        self._files.write()
        if in_mid_draw(state):
            self._files.prepare_drafts()
        elif self._files.needs_drafts and (not self._resting or self._resting.done()):
            self._resting = self._spawn(self._prepare_after_a_rest())
        if self._pilot and isinstance(state, Rewind):
            self.accept_rewind()
        self._let_pilot_play(state)

    async def _prepare_after_a_rest(self) -> None:
        await asyncio.sleep(_SHOWING)
        self._files.prepare_drafts()

    def _tell_of_trouble(self, state: TableState) -> None:
        """A state without a table has no place for it, and yet no game goes on until it is mended."""
        trouble = self._files.trouble if isinstance(state, Connecting) else None
        if trouble and trouble != self._told_trouble:
            self._listener(Notice(Trouble.NOT_POSSIBLE, trouble))
        self._told_trouble = trouble

    def _question(self, seat: int) -> object:
        return self._guest(seat).question if self._callers else None

    def _describe(self) -> TableState:
        state = self._party.state([guest.state() for guest in self._companions.guests])
        if self._callers[0].choosing:
            return Connecting()
        if isinstance(state, Connecting | Playing) and state.vacancy and self._takeover.standing:
            state = replace(state, vacancy=replace(state.vacancy, standing=True))
        if isinstance(state, AtTable) and (trouble := self._files.trouble):
            state = replace(state, save_trouble=trouble)
        if isinstance(state, InGame) and (copy := self._files.copies.get(state.game_id)):
            state = replace(state, save_path=copy.file.path)
            if isinstance(state, Finished) and copy.on_disk != copy.latest:
                state = replace(state, settled=False)
        return state

    @property
    def _shows_less(self) -> bool:
        """Whatever a player has seen must outlast the host, so a move is shown once the journal has it."""
        kept = any(caller.held and caller.guest.journal.custody for caller in self._callers)
        return kept and not self._files.written and not self._files.trouble

    def _as_written(self, state: TableState) -> TableState:
        if not self._shows_less or not isinstance(state, InGame):
            return state
        shown = self.state
        if not isinstance(shown, InGame) or shown.game_id != state.game_id:
            return shown
        return state if state.perspectives == shown.perspectives else replace(shown, chat=state.chat)

    def _send(self) -> None:
        for caller in self._callers:
            if caller.channel:
                caller.guest.outbox = list(_held_back(caller, written=self._files.written))

    def _parting(self) -> None:
        for caller in self._callers:
            caller.take_leave()

    def _parted(self) -> None:
        self._takeover.close()
        super()._parted()
        self._files.close()


def _seeker_for(journal: Journal) -> Seeker:
    return Seeker((Address(*each) for each in journal.addresses), journal.tables)


def _held_back(caller: Caller, *, written: bool) -> Iterable[m.GuestMessage]:
    """Sends the rest. What binds a seat waits until the journal has it, and only talk may overtake that."""
    assert caller.channel
    waiting: list[m.GuestMessage] = []
    for message in caller.guest.outbox:
        overtakes = isinstance(message, _TALK) and not any(isinstance(each, m.Play) for each in waiting)
        if written or overtakes or not (waiting or isinstance(message, _BINDING)):
            caller.channel.send(message)
        else:
            waiting.append(message)
    return waiting
