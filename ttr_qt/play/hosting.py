"""Runs a table: the host's state machine, joined to the disk, the network and the bots."""

import asyncio
import contextlib
import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Self

from msgspec import structs

from ttr_qt.atlas import Map
from ttr_qt.bots import LEVELS
from ttr_qt.engine import Move
from ttr_qt.errors import BadInput
from ttr_qt.play.doorway import Doorway
from ttr_qt.play.saving import SaveFile
from ttr_qt.play.session import Listener, Session
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.save import Save
from ttr_qt.storage.locks import HeldFile
from ttr_qt.storage.saves import computer_id, read_save, write_save
from ttr_qt.table.codes import new_code
from ttr_qt.table.host import Host
from ttr_qt.table.lobby import Lobby
from ttr_qt.table.match import Due, Match
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import TableState
from ttr_qt.table.troubles import impossible

STAND_IN = "normal"


class HostSession(Session):
    def __init__(self, listener: Listener, host: Host, file: SaveFile, pace: float, seed: int | None) -> None:
        super().__init__(listener, hosting=True, pace=pace, seed=seed)
        self._host, self._file = host, file
        self._entropy = os.urandom if seed is None else Random(seed).randbytes
        self._doorway: Doorway | None = None
        self._port = 0
        self._code: str | None = None
        self._thinking: dict[int, asyncio.Task[None]] = {}
        self._own_bots = True

    @classmethod
    def create(
        cls,
        listener: Listener,
        game_map: Map,
        places: Sequence[Place],
        options: Options,
        *,
        name: str = "",
        port: int = 0,
        code: str | None = None,
        open: bool = False,
        save_path: Path | None = None,
        pace: float = 0.0,
        seed: int | None = None,
        listen: bool = False,
    ) -> Self:
        """Begins in the lobby. Goes on the LAN once it has a remote place, or if told to `listen`."""
        host = Host(name, Lobby(game_map, places, options), computer_id(), os.urandom, time.monotonic)
        session = cls(listener, host, SaveFile.for_new_game(save_path), pace, seed)
        session._port, session._code = port, None if open else code or new_code(os.urandom)
        with session._starting():
            if listen or any(place.remote for place in places):
                session._open_door()
        return session

    @classmethod
    def resume(
        cls,
        listener: Listener,
        path: Path,
        *,
        port: int | None = None,
        pace: float = 0.0,
        unattended: bool = False,
    ) -> Self:
        """An `unattended` table is one with no window, so nobody at this computer can play."""
        read_save(path)  # A file that is no save is refused before anything is made beside it.
        file = SaveFile(HeldFile(path)) if unattended else SaveFile.for_saved_game(path)
        with contextlib.ExitStack() as undo:
            undo.callback(file.release)
            save, computer = read_save(path), computer_id()
            if not save.hosting:
                state = "finished: there is nothing left to host" if save.finished else "not a host's save"
                raise BadInput(f"{path} is {state}")
            try:
                host = Host.resume(save.record, save.hosting, computer, os.urandom, time.monotonic)
            except Inconsistent as fault:
                raise BadInput(f"{path} is damaged or has been altered: {fault}") from fault
            if unattended and host.match.local_seats and not save.finished:
                name = host.match.scribe.setup.names[host.match.local_seats[0]]
                raise BadInput(f"{name} plays this game at the host's computer. Open {path} in the window")
            undo.pop_all()
        session = cls(listener, host, file, pace, None)
        # Someone else's save must not choose what code this computer imports.
        session._own_bots = save.hosting.computer == computer
        with session._starting():
            if door := host.door:
                session._port, session._code = door.port if port is None else port, door.code
                session._open_door(any_port=port is None)
            elif unattended:
                session._port, session._code = port or 0, new_code(os.urandom)
                session._open_door()
        return session

    @contextlib.contextmanager
    def _starting(self) -> Iterator[None]:
        with contextlib.ExitStack() as undo:
            undo.callback(self._loop.close)
            undo.callback(self._parted)
            yield
            undo.pop_all()
        self._host.advance()
        self.state = self._describe()
        self._begin()

    def _open_door(self, *, any_port: bool = False) -> None:
        self._doorway = Doorway(self._host, self._port, self._code, any_port=any_port)
        self._spawn(self._doorway.run(self._changed, self._warn_no_discovery))

    # The lobby

    def arrange(self, places: Sequence[Place], options: Options, game_map: Map) -> None:
        def rearrange() -> None:
            lobby = self._host.lobby
            if not self._doorway and any(place.remote for place in places):
                self._open_door()
            lobby.arrange(places, options, game_map)

        self._do(rearrange)

    def rename(self, name: str) -> None:
        self._do(lambda: self._host.rename(name))

    def set_open(self, is_open: bool) -> None:
        def change() -> None:
            current = self._host.door.code if self._host.door else self._code
            self._code = None if is_open else current or new_code(os.urandom)
            self._host.set_code(self._code)

        self._do(change)

    def start(self) -> None:
        self._do(lambda: self._host.start(self._entropy))

    def rematch(self) -> None:
        def again() -> None:
            self._host.rematch()
            self._file.release()

        self._do(again)

    # The table

    def set_options(self, options: Options) -> None:
        self._do(lambda: self._host.set_options(options))

    def remove(self, seat: int) -> None:
        self._do(lambda: self._host.remove(seat))

    def remove_spectator(self, name: str) -> None:
        self._do(lambda: self._host.remove_spectator(name))

    def stand_in(self, seat: int, on: bool) -> None:
        self._do(lambda: self._host.match.let_bot_mind(seat, on=on))

    def go_on(self) -> None:
        """Draw without the absent."""
        self._do(lambda: self._host.match.dealer.go_on())

    def hand_over(self, seat: int) -> None:
        """Make a one-time code, with which a new computer takes this seat."""
        self._do(lambda: self._host.offer_seat(seat))

    def take_seat(self, seat: int) -> None:
        """Play a guest's seat at this computer from now on."""
        self._do(lambda: self._host.hand_seat(seat, None))

    def play(self, seat: int, move: Move, answers: int) -> None:
        self._do(lambda: self._host.play(seat, move, answers))

    def say(self, text: str) -> None:
        self._do(lambda: self._host.say(next(iter(self.state.mine), None), text, "Host"))

    def save_as(self, path: Path) -> None:
        def save() -> None:
            if not isinstance(self._host.table, Match):
                raise impossible("There is no game to save yet.")
            whole = self._host.save()
            if (
                whole.finished
                and whole.hosting
                and not self._host.unsaved
                and path.resolve() != self._file.path
            ):
                # The keys stay in the file in use, to serve the end to a guest who missed it.
                write_save(path, structs.replace(whole, hosting=None))
            else:
                self._file.move_to(path, whole)
                self._next_attempt = 0.0

        self._do(save)

    # Running

    def _settle(self) -> None:
        host = self._host
        while (save := host.advance()) and self._save(save):
            host.saved()
        if self._doorway:
            self._doorway.deliver()
        self._show(self._describe())
        if isinstance(host.table, Match) and not host.unsaved:
            for due in host.table.due():
                if due.seat not in self._thinking:
                    self._thinking[due.seat] = self._spawn(self._move_for(host.table, due))

    def _save(self, save: Save) -> bool:
        return self._try_saving(lambda: self._file.write(save))

    def _describe(self) -> TableState:
        state = self._host.state()
        invitation = state.invitation
        if invitation and self._doorway:
            invitation = replace(invitation, addresses=self._doorway.addresses)
        return replace(
            state, invitation=invitation, save_path=self._file.path, save_trouble=self._save_trouble
        )

    async def _move_for(self, match: Match, due: Due) -> None:
        bot = due.bot if due.bot and (due.bot in LEVELS or self._own_bots) else STAND_IN
        perspective = match.perspective(due.seat)
        move = await self._think(bot, perspective)
        del self._thinking[due.seat]
        if not self._host.unsaved:
            self._attempt(lambda: match.play_due(due, move, perspective.view.moves))

    def _parting(self) -> None:
        self._host.close()
        if self._doorway:
            self._doorway.deliver()

    def _parted(self) -> None:
        if self._doorway:
            self._doorway.close()
        self._file.release()
        super()._parted()
