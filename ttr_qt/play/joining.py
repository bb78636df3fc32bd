"""Runs a seat at someone else's table: the guest's state machine, joined to its journal and the network."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from ttr_qt.engine import Move
from ttr_qt.errors import Failure
from ttr_qt.net.addresses import Address, parse_address
from ttr_qt.net.dial import table_id
from ttr_qt.net.discovery import FoundTable
from ttr_qt.phrases import Phrase
from ttr_qt.play.calling import Caller, OtherSeats, Visit
from ttr_qt.play.saving import SaveFile
from ttr_qt.play.seeking import Seeker
from ttr_qt.play.session import Listener, Outcome, Response, Session
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.save import Save
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.table import messages as m
from ttr_qt.table.codes import normal
from ttr_qt.table.guest import Guest
from ttr_qt.table.room import NAME_LIMIT, Color
from ttr_qt.table.state import AtTable, Connecting, Finished, InGame, Playing, Rewind, TableState
from ttr_qt.table.troubles import Refused, Trouble, impossible
from ttr_qt.text import plain

FIRST_PATIENCE = 8.0

_BEFORE_ASKING_AGAIN = 1.0
_BINDING = (m.Pledge, m.Contribute, m.Endorse)
_TALK = (m.Say, m.Wish, m.Prod, m.Choose)
_TURNED_AWAY = (
    Trouble.REMOVED,
    Trouble.SEAT_MOVED,
    Trouble.DAMAGED_JOURNAL,
    Trouble.TABLE_CLOSED,
    Trouble.TABLE_FULL,
    Trouble.ALREADY_STARTED,
)
_FILES = "the journal and the finished games"


@dataclass(frozen=True)
class Pilot:
    """A bot that plays the seat, and accepts a game that was wound back."""

    bot: str
    pace: float = 0.0


@dataclass
class _Copy:
    """This computer's own file of a finished game."""

    file: SaveFile
    latest: Save
    on_disk: Save | None = None


class GuestSession(Session):
    def __init__(
        self,
        listener: Listener,
        start: Visit | HeldJournal,
        seeker: Seeker,
        file: SaveFile,
        pilot: Pilot | None,
    ) -> None:
        super().__init__(listener, pace=pilot.pace if pilot else 0.0)
        self._seeker, self._next_file, self._pilot = seeker, file, pilot
        self._caller = Caller(start, seeker, self._disk, self._extras, self._changed, listener)
        self._copies: dict[bytes, _Copy] = {}
        self._piloting: asyncio.Task[None] | None = None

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
            tables = {
                table_id(journal.certificate)
                for _, journal in journals()
                if journal.in_play and addresses[0] in journal.addresses
            }
            patience, only = None if tables and pilot else FIRST_PATIENCE, None
        else:
            addresses = [Address(host, target.port) for host in target.addresses]
            tables, patience, only = {target.id}, FIRST_PATIENCE, target.id
        visit = Visit(
            plain(name, NAME_LIMIT), spectate, normal(code or "") or None, only, other_seats, bool(pilot)
        )
        session = cls(listener, visit, Seeker(addresses, tables), SaveFile.for_new_game(save_path), pilot)
        session._start(patience)
        return session

    @classmethod
    def rejoin(cls, listener: Listener, journal_path: Path) -> Self:
        held = HeldJournal.open(journal_path)
        journal = held.journal
        seeker = Seeker((Address(*each) for each in journal.addresses), {table_id(journal.certificate)})
        session = cls(listener, held, seeker, SaveFile(), None)
        session._start(None)
        return session

    def _start(self, patience: float | None) -> None:
        self._spawn(self._seeker.browser.run(lambda: None))
        self._spawn(self._caller.stay_connected(patience))
        self._begin()

    @property
    def _guest(self) -> Guest:
        return self._caller.guest

    # Commands

    def look_at(self, address: str) -> Response:
        """Look for the table there too."""
        return self._do(lambda: self._seeker.add(parse_address(address)))

    def choose(self, name: str, color: Color) -> Response:
        return self._do(lambda: self._guest.choose(name, color).done)

    def sit_down(self) -> Response:
        """For a spectator."""

        def ask() -> Outcome:
            held = self._disk.once(self._caller.hold_journal)
            request: list[Outcome] = []

            def seated() -> bool:
                if not request and held():
                    request.append(self._guest.wish("seat").done)
                    self._send()
                guest = self._guest
                return bool(request) and request[0]() and not (guest.journal.spectator and guest.online)

            return seated

        return self._do(ask)

    def accept_rewind(self) -> Response:
        return self._do(lambda: self._guest.accept_rewind())

    def play(self, seat: int, move: Move, answers: int) -> Response:
        return self._do(lambda: self._guest.play(move, answers).done)

    def say(self, text: str, seat: int | None = None) -> Response:
        return self._do(lambda: self._guest.say(text).done)

    def pause(self, on: bool, seat: int | None = None) -> Response:
        return self._do(lambda: self._guest.wish("pause", on).done)

    def nudge(self, slow: int, seat: int | None = None) -> Response:
        return self._do(lambda: self._guest.nudge(slow).done)

    def mind_my_seat(self, on: bool) -> Response:
        return self._do(lambda: self._guest.wish("stand-in", on).done)

    def ask_for_rematch(self, on: bool = True) -> Response:
        return self._do(lambda: self._guest.wish("rematch", on).done)

    def linger(self, on: bool) -> Response:
        """While on, the player is still at the last game's results, and a new game waits for them."""
        return self._do(lambda: self._guest.linger(on))

    def save_copy(self, path: Path) -> Response:
        return self._do(lambda: self._save_latest(path, SaveFile.copy_to))

    def save_elsewhere(self, path: Path) -> Response:
        return self._do(lambda: self._save_latest(path, SaveFile.move_to))

    def _save_latest(self, path: Path, how: Callable[[SaveFile, Path, Save], None]) -> Outcome:
        if not self._copies:
            raise impossible(
                Phrase("The host saves this game as it goes. You get your own copy when it ends.")
            )
        copy = list(self._copies.values())[-1]
        self._disk.hurry()
        return self._disk.once(partial(how, copy.file, path, copy.latest))

    # Running

    def _settle(self) -> None:
        guest = self._guest
        self._caller.keep_extras()
        self._extras.keep()
        self._note_finished_game()
        self._send()
        notices, guest.notices = guest.notices, []
        for each in notices:
            self._listener(each)
        self._show(state := self._describe())
        self._write()
        if self._pilot and isinstance(state, Rewind):
            self.accept_rewind()
        if self._pilot and isinstance(state, Playing) and state.to_move and not self._piloting:
            self._piloting = self._spawn(self._move(self._pilot.bot, state))

    def _describe(self) -> TableState:
        if self._caller.choosing:
            return Connecting()
        state = self._guest.state()
        if isinstance(state, AtTable) and (trouble := self._disk.trouble(_FILES)):
            state = replace(state, save_trouble=trouble)
        if isinstance(state, InGame) and (copy := self._copies.get(state.game_id)):
            state = replace(state, save_path=copy.file.path)
            if isinstance(state, Finished) and copy.on_disk != copy.latest:
                state = replace(state, settled=False)
        return state

    def _note_finished_game(self) -> None:
        game, save = self._guest.game, self._guest.save()
        if game and save and game.game_id in self._copies:
            self._copies[game.game_id].latest = save
        elif game and save:
            self._copies[game.game_id], self._next_file = _Copy(self._next_file, save), SaveFile()

    def _send(self) -> None:
        """What binds this seat waits until the journal has it. Only talk may overtake it."""
        guest, channel = self._guest, self._caller.channel
        if not channel:
            return
        written = not guest.unsaved and not self._disk.busy(_FILES)
        waiting: list[m.GuestMessage] = []
        for message in guest.outbox:
            overtakes = isinstance(message, _TALK) and not any(isinstance(each, m.Play) for each in waiting)
            if written or overtakes or not (waiting or isinstance(message, _BINDING)):
                channel.send(message)
            else:
                waiting.append(message)
        guest.outbox = waiting

    def _write(self) -> None:
        guest = self._guest
        if self._disk.ready(_FILES) and (guest.unsaved or self._unwritten()):
            job, guest.unsaved = self._writing(), False
            self._disk.write(_FILES, job, lambda worked: None if worked else setattr(guest, "unsaved", True))
            if held := self._caller.held:
                self._disk.later(held.prepare)

    def _unwritten(self) -> list[_Copy]:
        return [copy for copy in self._copies.values() if copy.on_disk != copy.latest]

    def _writing(self) -> Callable[[], None]:
        """A job for the disk's thread, with all that it needs taken now."""
        held, copies = self._caller.held, [(copy, copy.latest) for copy in self._unwritten()]
        content = JOURNAL_FILE.wrap(held.journal) if held else b""

        def write() -> None:
            # The journal may forget a finished game, so the copy comes first.
            for copy, save in copies:
                copy.file.write(save)
                copy.on_disk = save
            if held:
                held.write(content)

        return write

    async def _move(self, bot: str, state: Playing) -> None:
        seen, question = state.perspectives[seat := state.to_move[0]], self._guest.question
        move = await self._think(bot, seen)
        try:
            if self._guest.question == question:
                await asyncio.wrap_future(self.play(seat, move, seen.view.moves))
        except Refused:
            # A host that declines every move would take an eager bot for a flood.
            if self._guest.question == question:
                await asyncio.sleep(_BEFORE_ASKING_AGAIN)
        self._piloting = None
        self._changed()

    def _parting(self) -> None:
        if channel := self._caller.channel:
            channel.send(m.Leave())
            channel.close()

    def _parted(self) -> None:
        super()._parted()
        guest = self._guest
        with contextlib.suppress(Failure):
            if guest.unsaved or self._unwritten():
                self._writing()()
        if held := self._caller.held:
            held.release(forget=not self._unwritten() and _has_no_more_use(guest))
        for file in (self._next_file, *(copy.file for copy in self._copies.values())):
            file.release()


def _has_no_more_use(guest: Guest) -> bool:
    """Of its journal. A seat that has moved may be handed back, so its key is kept."""
    if guest.journal.spectator or (guest.game and guest.game.record and guest.game.acknowledged):
        return True
    # Out of touch, a guest cannot know that the host has not started the game with this key.
    sent_away = guest.ending is not None and guest.ending.trouble in _TURNED_AWAY
    return not guest.journal.in_play and (sent_away or guest.in_lobby)
