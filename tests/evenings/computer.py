"""One person's computer: a process with a data folder of its own, running the product's sessions."""

import gc
import multiprocessing
import os
import resource
import signal
import time
from concurrent.futures import wait
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from tests.evenings.unmended import UNMEND
from ttr_qt.bots import make_bot
from ttr_qt.engine import Rules
from ttr_qt.errors import Failure
from ttr_qt.fair.keys import Key
from ttr_qt.net import channel, dial
from ttr_qt.play import awake, disk, hosting, seeking
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.storage.games import game_to_continue, recent_games
from ttr_qt.storage.journals import journals
from ttr_qt.storage.maps import load_map
from ttr_qt.table import dealer, lobby_stage, match
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import AtTable, Closed, Finished, InGame, Playing, Rewind
from ttr_qt.table.troubles import Notice, Trouble

PATIENCE = 60
SILENCE = 1.5

_NEVER = (Trouble.BAD_HOST, Trouble.BAD_MESSAGE, Trouble.FLOOD, Trouble.UNEXPECTED, Trouble.BOT_FAULT)


def hasten():
    """Only the waits are shortened."""
    channel.HEARTBEAT, channel.SILENCE, awake.SILENCE = 0.4, SILENCE, SILENCE
    dealer.SHARE_WAIT = match.AWAY_GRACE = seeking._WAIT_FOR_BETTER = 0.3
    dial._BETWEEN_WAVES = disk._BETWEEN_ATTEMPTS = 0.2
    lobby_stage.LOBBY_GRACE, hosting.STAND_IN = 1.0, "easy"


@dataclass
class Screen:
    """What a computer shows, in brief."""

    stage: str = "first screen"
    game: bytes | None = None
    """For a guest, that of its journal."""
    keys: list = field(default_factory=list)
    """A guest's own, or a host's for each seat."""
    table: bytes | None = None
    contact: str = ""
    moves: int = 0
    moves_made: int = 0
    """A host's, with those that are not yet saved and shown."""
    to_move: tuple = ()
    gaps: tuple = ()
    room: object = None
    evening: object = None
    invitation: object = None
    borrowed: tuple = ()
    save_path: Path | None = None
    why: Notice | None = None

    @property
    def names(self):
        return [place.name for place in self.room.places] if self.room else []

    @property
    def over(self):
        """Whether nothing more will happen until its player goes back to the first screen."""
        return self.stage in ("first screen", "Closed") or self.contact == "ENDED"


class App:
    """What the window would ask of the sessions. Lives in the computer's process."""

    def __init__(self):
        self.session = None
        self.wrongs, self.hands, self.results, self.seats = [], set(), set(), set()
        self.bot = make_bot("easy", Random(0))

    def _hear(self, state):
        why = state if isinstance(state, Notice) else getattr(state, "why", getattr(state, "ending", None))
        if why and why.trouble in _NEVER:
            self.wrongs.append(why.text)
        if (
            isinstance(state, Finished | Closed)
            and state.verdict
            and state.verdict.audit not in ("verified", "gaps")
        ):
            self.wrongs.append(str(state.verdict))
        if isinstance(state, InGame):
            self.hands |= {state.room.places[seat].name for seat in state.perspectives if seat is not None}
            self.seats |= {state.game_id} if state.mine else set()
        if isinstance(state, Finished):
            self.results.add(state.game_id)

    def report(self):
        """All that has been shown since the last report."""
        seen = self.wrongs, self.hands, self.results, self.seats
        self.wrongs, self.hands, self.results, self.seats = [], set(), set(), set()
        return seen

    def look(self):
        if not self.session:
            return Screen()
        state = self.session.state
        screen = Screen(type(state).__name__, why=getattr(state, "why", None))
        screen.contact = state.contact.name if hasattr(state, "contact") else ""
        if isinstance(state, Rewind):
            self.session.accept_rewind()
        if isinstance(state, AtTable):
            screen.room, screen.evening, screen.invitation = state.room, state.evening, state.invitation
        if isinstance(state, InGame):
            screen.game, screen.gaps, screen.save_path = state.game_id, state.gaps, state.save_path
            screen.moves = next(iter(state.perspectives.values())).view.moves
        if isinstance(state, Finished):
            screen.gaps = state.verdict.gaps
        if isinstance(state, Playing):
            screen.to_move, screen.borrowed = state.to_move, state.borrowed
        if isinstance(self.session, GuestSession):
            guest = self.session._guest
            notes = guest.journal.game
            screen.keys, screen.table = [guest.key.public], guest.journal.certificate
            screen.game = notes.game_id if notes and not notes.finished else screen.game
            screen.game = None if guest.journal.spectator else screen.game
        else:
            host = self.session._host
            stage = host.stage
            holders = map(stage.match.holder, range(len(stage.keys))) if stage.started else stage.keys
            screen.moves_made = stage.match.game.moves if stage.started else 0
            screen.keys, screen.table = list(holders), self.session._doorway._table
        return screen

    def games(self):
        return recent_games()

    def keys(self):
        return [Key(journal.key).public for _, journal in journals()]

    def host(self, away, bots):
        places = [
            Place("Red", "red"),
            Place("", "blue", remote=True),
            *[Place("Bot", "black", "easy")] * bots,
        ]
        options = Options(Rules(cars=8), away=away)
        self.session = HostSession.create(self._hear, load_map("aegean"), places, options, grows=True)

    def resume(self, path):
        self.session = HostSession.resume(self._hear, path)

    def join(self, address, name, code, spectate=False):
        self.session = GuestSession.join(
            self._hear, address, name=name, code=code, spectate=spectate, other_seats="ask"
        )

    def press_continue(self):
        if game := game_to_continue(recent_games()):
            begin = GuestSession.rejoin if game.guest else HostSession.resume
            self.session = begin(self._hear, game.path)
        return game

    def free_borrowed_seats(self):
        state = self.session.state
        places = [
            place if place.bot or place.remote or place.name == "Red" else Place("", place.color, remote=True)
            for place in state.room.places
        ]
        self.ask("arrange", places, state.room.options, state.map)

    def ask(self, command, *arguments):
        getattr(self.session, command)(*arguments).result(PATIENCE)

    def move(self):
        """True if a move was made, False if this player is no longer told to make one."""
        for _ in range(PATIENCE * 20):
            state = self.session.state
            if not isinstance(state, Playing) or not state.to_move:
                return False
            seen = state.perspectives[seat := state.to_move[0]]
            answer = self.session.play(seat, self.bot.choose(seen.view, seen.history), seen.view.moves)
            for _ in range(PATIENCE * 20):
                if wait([answer], 0.05).done:
                    break
                if getattr(self.session.state, "halted", True):
                    return False
            if answer.exception(0) is None:
                return True
            time.sleep(0.05)
        raise AssertionError(f"told to move, but: {answer.exception()}")

    def leave(self):
        if self.session:
            self.session.close()
        self.session = None

    def fill_disk(self, full):
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0 if full else most, most))


def _serve(pipe, home, unmended):
    os.environ.update(TTR_QT_HOME=str(home), TTR_QT_LOOPBACK="1")
    gc.freeze()
    hasten()
    if unmended:
        UNMEND[unmended]()
    app = App()
    try:
        while True:
            command, arguments = pipe.recv()
            try:
                pipe.send((getattr(app, command)(*arguments), None))
            except Failure as failure:
                pipe.send((None, Failure(f"{type(failure).__name__}: {failure}")))
            except Exception as error:
                pipe.send((None, AssertionError(f"{command}: {error!r}")))
    except EOFError:
        os._exit(0)


class Computer:
    def __init__(self, name, home, unmended):
        self.name, self.home, self._unmended = name, home, unmended
        self.switch_on()

    def switch_on(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.evenings.machine"])
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, self.home, self._unmended))
        self._process.start()
        far_end.close()

    def __call__(self, command, *arguments):
        self._pipe.send((command, arguments))
        assert self._pipe.poll(PATIENCE * 2), f"{self.name}'s computer hangs at {command}"
        result, error = self._pipe.recv()
        if error:
            raise error
        return result

    def sleep(self, on):
        os.kill(self._process.pid, signal.SIGSTOP if on else signal.SIGCONT)

    def kill(self):
        self._process.kill()
        self._process.join()
        self._pipe.close()
