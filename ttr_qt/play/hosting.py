"""Runs a table: the host's state machine, joined to the disk, the network and the bots."""

import asyncio
import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Self

from msgspec import structs

from ttr_qt.atlas import Map
from ttr_qt.bots import LEVELS
from ttr_qt.bots.conductor import CONDUCTOR
from ttr_qt.engine import Move
from ttr_qt.errors import Failure
from ttr_qt.net.tls import new_identity
from ttr_qt.phrases import Phrase, phrase_of
from ttr_qt.play.awake import AwakeClock
from ttr_qt.play.doorway import Doorway, greeting_of
from ttr_qt.play.host_files import HostFiles
from ttr_qt.play.lookout import Lookout
from ttr_qt.play.resuming import map_for_rematch, recall_evening, reopen
from ttr_qt.play.rivals import RivalWatch
from ttr_qt.play.saving import SaveFile
from ttr_qt.play.seats import hold_own_journals
from ttr_qt.play.session import Listener, Outcome, Pilot, Response, Session
from ttr_qt.play.taking_over import NewTable
from ttr_qt.record.save import Door
from ttr_qt.storage.journals import HeldJournal
from ttr_qt.storage.saves import computer_id
from ttr_qt.table.codes import new_code
from ttr_qt.table.company import Company
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host
from ttr_qt.table.lobby import Lobby
from ttr_qt.table.lobby_stage import LobbyStage
from ttr_qt.table.match import Due
from ttr_qt.table.naming import under_host
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import Closed, Finished, InGame, Rewind, TableState
from ttr_qt.table.succession.entrusting import charter_of
from ttr_qt.table.succession.rivalry import OtherTable
from ttr_qt.table.troubles import Trouble, impossible, notice

STAND_IN = "normal"
RETURNS_AFTER = 10.0
"""An unattended host that has joined its successor hosts again, once that has been gone for so long."""


class HostSession(Session):
    def __init__(
        self,
        listener: Listener,
        host: Host,
        clock: AwakeClock,
        pace: float,
        seed: int | None = None,
        pilot: Pilot | None = None,
    ) -> None:
        super().__init__(listener, pace=pace, seed=seed, pilot=pilot)
        self._host, self._clock, self._seed = host, clock, seed
        self._files = HostFiles(self._disk, host, self._tell_of_loss)
        self._doorway: Doorway | None = None
        self._leaving = False
        self._port, self._any_port = 0, False
        self._code: str | None = None
        self._thinking: dict[int, asyncio.Task[None]] = {}
        self._own_bots = self._grows = True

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
        any_port: bool = False,
        code: str | None = None,
        open: bool = False,
        grows: bool = False,
        save_path: Path | None = None,
        pace: float = 0.0,
        seed: int | None = None,
        listen: bool = False,
        unattended: bool = False,
        spare_key: bool = False,
    ) -> Self:
        """Begins in the lobby. Goes on the LAN once it has a remote place, or if told to `listen`.

        With `any_port`, another will do if `port` is taken. A `seed` serves one game, and none with guests.
        """
        company = Company(name, computer_id(), os.urandom, clock := AwakeClock())
        company.unattended, company.spare_key = unattended, spare_key
        lobby = Lobby(game_map, places, options, grows=grows)
        session = cls(listener, Host(LobbyStage(company, lobby)), clock, pace, seed)
        session._port, session._any_port, session._grows = port, any_port, grows
        session._code = None if open else code or new_code(os.urandom)
        with session._starting():
            session._files.next_save = SaveFile.for_new_game(save_path)
            if listen or any(place.remote for place in places):
                session._open_door()
        session._begin()
        return session

    @classmethod
    def resume(
        cls,
        listener: Listener,
        path: Path,
        *,
        player: int | None = None,
        port: int | None = None,
        pace: float = 0.0,
        unattended: bool = False,
        go_on: bool = False,
        spare_key: bool = False,
    ) -> Self:
        """Gathers the guests first, unless told to `go_on`. Raises `WhoAreYou` until it is told the `player`.

        An `unattended` table is one with no window, so nobody at this computer can play.
        """
        table = reopen(path, clock := AwakeClock(), player=player, unattended=unattended)
        session = cls(listener, host := table.host, clock, pace)
        session._files.saves, session._own_bots = table.files, table.saved_here
        if host.game.match.holders.changes:
            hold_own_journals(host.game.match.scribe, session._files.journals)
        host.company.spare_key |= spare_key
        session._extras.load(host.game.game_id)
        if go_on:
            host.game.match.go_on()
        with session._starting():
            if door := host.guest_list.door:
                session._port, session._code = door.port if port is None else port, door.code
                session._any_port = port is None
                session._open_door()
            elif unattended:
                session._port, session._code = port or 0, new_code(os.urandom)
                session._open_door()
        session._begin()
        return session

    @classmethod
    def taking_over(
        cls,
        listener: Listener,
        table: NewTable,
        journals: list[HeldJournal],
        leads: Sequence[tuple[str, int]],
        *,
        pace: float,
        pilot: Pilot | None,
    ) -> Self:
        """To take the place of a guest's session, whose `journals` it keeps. Rivals may be at `leads`."""
        charter, door = table.inheritance.charter, table.doorway.door
        company = Company(charter.name, computer_id(), os.urandom, clock := AwakeClock())
        company.guest_list.door, company.unattended = door, pilot is not None
        recall_evening(game := GameStage.inherit(company, table.inheritance))
        holders = game.match.holders
        people = (holders.names[seat] for seat in sorted(holders.at_host) if not holders.seats[seat].bot)
        company.rename(under_host(charter.name, next(people, "")))
        for host, port in leads:
            company.guest_list.add_lead((host, port))
        session = cls(listener, Host(game), clock, pace, pilot=pilot)
        session._files.saves, session._files.journals = {game: SaveFile(wanted=table.save_path)}, journals
        session._port, session._code, session._any_port = door.port, charter.code, True
        session._extras.load(game.game_id)
        with session._starting():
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
        self._clock.has_slept()

    def _open_door(self) -> None:
        host = self._host
        door = host.guest_list.door or Door(*new_identity(), 0, None)
        door = structs.replace(door, port=self._port, code=self._code)
        self._doorway = doorway = Doorway(host, door, any_port=self._any_port)
        host.guest_list.door = doorway.door
        self._lookout = Lookout(doorway.server.last_calls.items)
        self._rivals = RivalWatch(host, doorway, self._changed)
        greet, no_discovery = partial(greeting_of, host, doorway), notice(Trouble.NO_DISCOVERY)
        self._spawn(
            doorway.run(host.company.name, greet, self._changed, partial(self._listener, no_discovery))
        )
        self._spawn(self._lookout.run())
        self._spawn(self._rivals.run())

    # The lobby

    def arrange(self, places: Sequence[Place], options: Options, game_map: Map) -> Response:
        def rearrange() -> None:
            lobby = self._host.lobby
            if not self._doorway and any(place.remote for place in places):
                self._open_door()
            lobby.arrange(places, options, game_map)

        return self._do(rearrange)

    def rename(self, name: str) -> Response:
        return self._do(lambda: self._host.company.rename(name))

    def set_open(self, is_open: bool) -> Response:
        def change() -> None:
            guest_list = self._host.guest_list
            current = guest_list.door.code if guest_list.door else self._code
            self._code = None if is_open else current or new_code(os.urandom)
            guest_list.set_code(self._code)

        return self._do(change)

    def change_code(self) -> Response:
        """Those who are at the table stay."""

        def change() -> None:
            self._code = new_code(os.urandom)
            self._host.guest_list.set_code(self._code)

        return self._do(change)

    def set_spare_key(self, on: bool) -> Response:
        """Whether a lone guest is given the game's secret. One that has it keeps it."""
        return self._do(lambda: setattr(self._host.company, "spare_key", on))

    def start(self) -> Response:
        def begin() -> Outcome:
            seed = None if self._doorway else self._seed
            self._host.start(os.urandom if seed is None else Random(seed).randbytes)
            game, self._seed = self._host.game, None
            self._files.begin(game)
            return lambda: game.shown_moves >= 0

        return self._do(begin)

    def rematch(self) -> Response:
        def gather_again() -> None:
            game = self._host.game
            bots = [place.bot and self._bot_for(game, place.bot) for place in game.room().places]
            self._host.rematch(map_for_rematch(game), grows=self._grows)
            lobby = self._host.lobby
            lobby.places = [
                structs.replace(place, bot=bot) for place, bot in zip(lobby.places, bots, strict=True)
            ]

        return self._do(gather_again)

    # The table

    def set_options(self, options: Options) -> Response:
        return self._do(lambda: self._host.stage.set_options(options))

    def remove(self, seat: int) -> Response:
        return self._do(lambda: self._host.stage.remove(seat))

    def remove_spectator(self, name: str) -> Response:
        return self._do(lambda: self._host.guest_list.remove_spectator(name))

    def forget_knocks(self) -> Response:
        return self._do(self._host.guest_list.forget_knocks)

    def say(self, text: str, seat: int | None = None) -> Response:
        def speak() -> None:
            speaker = self._host.stage.acting_seat(seat)
            self._host.company.say(speaker, self._host.stage.name_of(speaker), text)

        return self._do(speak)

    # The game

    def play(self, seat: int, move: Move, answers: int) -> Response:
        def make() -> Outcome:
            game = self._host.game
            game.play(seat, move, answers)
            number, take_backs = game.match.game.moves, game.match.ledger.take_backs
            return lambda: (game.shown_practice.take_backs, game.shown_moves) >= (take_backs, number)

        return self._do(make)

    def take_back(self) -> Response:
        """The last turn of a person, and all since. It makes this a practice game."""

        def go_back() -> Outcome:
            game = self._host.game
            game.take_back()
            while self._thinking:
                self._thinking.popitem()[1].cancel()
            number = game.match.ledger.take_backs
            return lambda: game.shown_practice.take_backs >= number

        return self._do(go_back)

    def pause(self, on: bool, seat: int | None = None) -> Response:
        return self._do(lambda: self._host.game.pause(self._host.game.acting_seat(seat), on))

    def nudge(self, slow: int, seat: int | None = None) -> Response:
        return self._do(lambda: self._host.game.nudge(self._host.game.acting_seat(seat), slow))

    def stop_for_today(self) -> Response:
        """Tell the guests that the closing which follows is meant."""
        return self._do(self._host.company.stop_for_today)

    def stand_in(self, seat: int, on: bool) -> Response:
        return self._do(lambda: self._host.game.match.let_bot_mind(seat, on=on))

    def mind_my_seat(self, on: bool, seat: int | None = None) -> Response:
        def mind() -> None:
            match = self._host.game.match
            for each in match.local_seats:
                if seat in (None, each):
                    match.let_bot_mind(each, on=on)

        return self._do(mind)

    def go_on(self) -> Response:
        """End a gathering, and draw without the absent. Their turns follow the table's options."""
        return self._do(lambda: self._host.game.match.go_on())

    def hand_over(self, seat: int) -> Response:
        """Make a one-time code, with which a new computer takes this seat."""
        return self._do(lambda: self._host.game.reseating.offer(seat))

    def take_seat(self, seat: int, name: str = "") -> Response:
        """Play a guest's seat at this computer, or under this `name` a bot's."""
        return self._do(lambda: self._host.game.reseating.take(seat, name))

    def seat_spectator(self, name: str, seat: int) -> Response:
        """One who is `asking` takes a bot's place."""
        return self._do(lambda: self._host.game.reseating.give_to_spectator(name, seat))

    def hand_back(self, seat: int) -> Response:
        """Undo `take_seat` or `remove`. The guest then returns with Continue."""
        return self._do(lambda: self._host.game.reseating.hand_back(seat))

    # The succession

    def give_spare_key(self, seat: int) -> Response:
        return self._do(lambda: self._host.game.tenure.give_spare_key(seat))

    def hand_table(self, seat: int, *, leave: bool = False, minded: bool = False) -> Response:
        """Make one of the `heirs` the host. This computer becomes its guest, unless it is to `leave`.

        If `minded`, bots play this computer's seats while it is away.
        """

        def begin() -> Outcome:
            game = self._host.game
            handing = game.tenure.hand_table(seat, game.peers, minded=minded)
            self._spawn(self._rivals.see_through(game, handing))
            self._leaving = leave

            def handed() -> bool:
                if handing.failure:
                    self._leaving = False
                    raise impossible(handing.failure)
                return self._next is not None or isinstance(self.state, Closed)

            return handed

        return self._do(begin)

    def choose_course(self, *, theirs: bool) -> Response:
        """Between this table's game and the `rival`."""

        def choose() -> Outcome:
            tenure = self._host.game.tenure
            tenure.choose(theirs=theirs)
            self._rivals.hurry()
            return tenure.is_decided

        return self._do(choose)

    async def _step_down(self, game: GameStage, table: OtherTable) -> Session | Closed:
        from ttr_qt.play.joining import GuestSession  # Each role turns into the other.

        host, doorway = self._host, self._doorway
        charter, lost = charter_of(game.match, host.company), game.tenure.lost_to(table.course)
        assert doorway and charter
        host.step_down(table.address)
        self._deliver()
        await doorway.free_port()
        if lost:
            await self._files.set_aside(game, lost)
        await self._disk.run(self._extras.close)
        guests = self._files.write_journals(game, charter, doorway.certificate, table.address)
        if self._leaving:
            return Closed(notice(Trouble.HANDED_OVER))
        pilot = self._pilot or (Pilot(None, self._pace, RETURNS_AFTER) if host.company.unattended else None)
        file = self._files.part_with(game, guests)
        return GuestSession.after_hosting(
            self._listener, guests, file, game.map, host=table.host_key, pace=self._pace, pilot=pilot
        )

    def _tell_of_loss(self, kept_in: Path, lost: Rewind) -> None:
        if self._host.company.unattended:
            self._listener(lost)
        kept = Phrase(
            "The game as it stood here is kept, and “Open a saved game…” opens it: {path}", path=kept_in
        )
        self._listener(notice(Trouble.SET_ASIDE, kept))

    # Saving

    def save_copy(self, path: Path) -> Response:
        return self._do(lambda: self._files.copy_to(path))

    def save_elsewhere(self, path: Path) -> Response:
        return self._do(lambda: self._files.move_to(path))

    def _keep_extras(self, game: GameStage) -> None:
        self._extras.keep_evening(game.game_id, self._host.company.chat, game.series_before)
        earlier = tuple(str(self._files.saves[each].path) for each in self._host.earlier)
        self._extras.change(game.game_id, earlier=earlier)
        if not game.match.ledger.format.outlives_host:
            self._extras.change(game.game_id, aids=game.match.options.aids)

    # Running

    def _settle(self) -> None:
        host = self._host
        if self._clock.has_slept():
            host.wake()
        host.advance()
        self._files.write()
        self._deliver()
        self._show(state := self._describe())
        if isinstance(host.stage, GameStage):
            game = host.stage
            self._keep_extras(game)
            if game.tenure.joining:
                self._retire(self._step_down(game, game.tenure.joining))
                return
            for due in game.due():
                if due.seat not in self._thinking:
                    self._thinking[due.seat] = self._spawn(self._move_for(game, due))
            if not game.unsaved:
                self._let_pilot_play(state)

    def _question(self, seat: int) -> object:
        return self._host.game.match.ledger.anchor

    def _deliver(self) -> None:
        outbox, self._host.peers.outbox = self._host.peers.outbox, []
        if self._doorway:
            self._doorway.deliver(outbox)

    def _describe(self) -> TableState:
        host = self._host
        state = host.stage.state()
        invitation = state.invitation
        if invitation and self._doorway:
            lookout, guests = self._lookout, [place for place in state.room.places if place.remote]
            waiting = guests and not isinstance(state, Finished) and not any(host.peers)
            obstacle = lookout.obstacle if waiting else None
            invitation = replace(invitation, addresses=lookout.addresses, obstacle=obstacle)
        trouble = self._files.trouble
        if isinstance(state, InGame):
            path = self._files.saves[host.game].path
            return replace(state, invitation=invitation, save_trouble=trouble, save_path=path)
        return replace(state, invitation=invitation, save_trouble=trouble)

    def _bot_for(self, game: GameStage, named: str | None) -> str:
        """Someone else's history must not choose what code this computer imports."""
        own = self._own_bots and not game.match.holders.changes
        return named if named and (named in (*LEVELS, CONDUCTOR) or own) else STAND_IN

    async def _move_for(self, game: GameStage, due: Due) -> None:
        perspective = game.match.perspective(due.seat)
        move = await self._think(self._bot_for(game, due.bot), perspective)
        del self._thinking[due.seat]
        try:
            game.play_due(due, move, perspective.view.moves)
        except Failure as failure:
            self._listener(notice(Trouble.BOT_FAULT, phrase_of(failure)))
        self._changed()

    def _parting(self) -> None:
        self._host.close()
        self._deliver()

    def _parted(self) -> None:
        if self._doorway:
            self._doorway.close()
        super()._parted()
        self._files.close()
