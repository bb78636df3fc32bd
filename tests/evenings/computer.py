"""One person's computer: a process with a data folder of its own, running the product's sessions."""

import gc
import multiprocessing
import os
import resource
import signal
import threading
import time
from collections import Counter
from concurrent.futures import wait
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from tests.evenings.memory import Memory
from tests.evenings.unmended import UNMEND
from ttr_qt.bots import make_bot
from ttr_qt.engine import Rules
from ttr_qt.errors import Failure
from ttr_qt.net import channel, dial, tls
from ttr_qt.play import awake, calling, disk, hosting, rivals, seeking
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import NewRole
from ttr_qt.storage.games import game_to_continue, recent_games
from ttr_qt.storage.maps import load_map
from ttr_qt.table import dealer, lobby_stage, match
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import AtTable, Closed, Finished, InGame, Playing, Rewind
from ttr_qt.table.succession import candidate, handing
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
    candidate.GATHERING = candidate.YIELDING = 1.0
    handing.PATIENCE = 4.0
    rivals._BETWEEN_ROUNDS = calling._BETWEEN_GIFTS = 0.4


def computer_of(name):
    """Blue Jr plays at Blue's."""
    return name.partition(" ")[0]


@dataclass
class Screen:
    """What a computer shows, in brief."""

    stage: str = "first screen"
    hosting: bool = False
    game: bytes | None = None
    """For a guest, that of its journal."""
    keys: list = field(default_factory=list)
    """Those of the guests here, or a host's for each seat."""
    table: bytes | None = None
    contact: str = ""
    moves: int = 0
    deck: int = 0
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
    mine: tuple = ()
    outlives_host: bool = False
    watches: bool = False
    has_secret: bool = False
    vacancy: object = None
    rival: object = None
    fingerprint: str = ""

    def __str__(self):
        places = [
            (place.name, *(flag for flag in ("remote", "connected", "stand_in") if getattr(place, flag)))
            for place in (self.room.places if self.room else ())
        ]
        brief = {"room": places, "keys": [key and key.hex()[:4] for key in self.keys], "save_path": None}
        brief |= {"game": self.game and self.game.hex()[:4], "table": self.table and self.table.hex()[:4]}
        return ", ".join(f"{name}={value}" for name, value in (vars(self) | brief).items() if value)

    @property
    def names(self):
        return [place.name for place in self.room.places] if self.room else []

    @property
    def handing(self):
        return self.hosting and not self.over and self.evening.handing_to is not None

    @property
    def over(self):
        """Whether nothing more will happen until its player goes back to the first screen."""
        return self.stage in ("first screen", "Closed", "asleep") or self.contact == "ENDED"


@dataclass
class Shown:
    """All that a computer has shown since it was last asked."""

    wrongs: list = field(default_factory=list)
    hands: set = field(default_factory=set)
    sat_in: set = field(default_factory=set)
    hosted: set = field(default_factory=set)
    questions: Counter = field(default_factory=Counter)


class App:
    """What the window would ask of the sessions. Lives in the computer's process."""

    def __init__(self, name):
        self.name = name
        self._opened = self._new_role = None
        self._shown, self._memory, self._lock = Shown(), Memory(), threading.Lock()
        self.bot = make_bot("easy", Random(0))

    @property
    def session(self):
        return self._new_role or self._opened

    def _hear(self, state):
        with self._lock:
            self._note(state, self._shown)

    def _note(self, state, shown):
        if isinstance(state, NewRole):
            self._new_role = state.session
        why = state if isinstance(state, Notice) else getattr(state, "why", getattr(state, "ending", None))
        if why and why.trouble in _NEVER:
            shown.wrongs.append(why.text)
        if (
            isinstance(state, Finished | Closed)
            and state.verdict
            and state.verdict.audit not in ("verified", "gaps")
        ):
            shown.wrongs.append(str(state.verdict))
        if isinstance(state, Rewind):
            shown.questions["wind-backs across hosts" if state.other_host else "wind-backs"] += 1
        if isinstance(state, InGame):
            shown.hands |= {state.room.places[seat].name for seat in state.perspectives if seat is not None}
            shown.sat_in |= {state.game_id} if state.mine else set()
            shown.hosted |= {state.game_id} if state.hosting else set()
            shown.wrongs += self._memory.surprises(state)

    def report(self):
        with self._lock:
            shown, self._shown = self._shown, Shown()
        return shown

    def memory(self):
        with self._lock:
            return Memory(dict(self._memory.seen), self._memory.agreed)

    def remember(self, memory):
        self._memory = memory

    def look(self):
        if not (session := self.session):
            return Screen()
        state = session.state
        screen = Screen(type(state).__name__, isinstance(session, HostSession))
        for name in ("why", "vacancy", "rival"):
            setattr(screen, name, getattr(state, name, None))
        screen.contact = state.contact.name if hasattr(state, "contact") else ""
        if isinstance(state, Rewind):
            self._memory.agreed = True
            session.accept_rewind()
        if isinstance(state, AtTable):
            screen.room, screen.evening, screen.invitation = state.room, state.evening, state.invitation
            screen.mine = tuple(state.room.places[seat].name for seat in state.mine)
        if isinstance(state, InGame):
            screen.game, screen.gaps, screen.save_path = state.game_id, state.gaps, state.save_path
            view = next(iter(state.perspectives.values())).view
            screen.moves, screen.deck = view.moves, view.deck
            screen.outlives_host = state.outlives_host
        if isinstance(state, Finished):
            screen.gaps, screen.fingerprint = state.verdict.gaps, state.verdict.fingerprint
        if isinstance(state, Playing):
            screen.to_move, screen.borrowed = state.to_move, state.borrowed
        if screen.hosting:
            stage = session._host.stage
            holders = map(stage.match.holder, range(len(stage.keys))) if stage.started else stage.keys
            screen.moves_made = stage.match.game.moves if stage.started else 0
            screen.keys, screen.table = list(holders), session._doorway.certificate
        elif guests := session._companions.guests:
            journal = guests[0].journal
            screen.keys, screen.table = [guest.key.public for guest in guests], journal.certificate
            screen.game = journal.game.game_id if journal.in_play else screen.game
            screen.has_secret = any(getattr(guest.journal.custody, "secret", None) for guest in guests)
            screen.watches = journal.spectator
        return screen

    def games(self):
        return recent_games()

    def host(self, away, bots):
        places = [
            Place(self.name, "red"),
            Place("", "blue", remote=True),
            *[Place("Bot", "black", "easy")] * bots,
        ]
        options = Options(Rules(cars=8), away=away)
        self._opened = HostSession.create(self._hear, load_map("aegean"), places, options, grows=True)

    def resume(self, path):
        self._opened = HostSession.resume(self._hear, path)

    def join(self, address, name, code, spectate=False):
        self._opened = GuestSession.join(
            self._hear, address, name=name, code=code, spectate=spectate, other_seats="ask"
        )

    def on_offer(self, game_id=None):
        """What Continue leads to, or else the list's entry for that game."""
        return game_to_continue([game for game in recent_games() if game_id in (None, game.game_id)])

    def press_continue(self, game_id=None):
        if game := self.on_offer(game_id):
            begin = GuestSession.rejoin if game.guest else HostSession.resume
            self._opened = begin(self._hear, game.path)
        return game

    def choose_course(self, theirs):
        if rival := getattr(self.session.state, "rival", None):
            self._memory.agreed |= theirs and not rival.covers_ours
            self.ask("choose_course", theirs=theirs)
        return rival is not None

    def free_borrowed_seats(self):
        state = self.session.state
        places = [
            place
            if place.bot or place.remote or computer_of(place.name) == self.name
            else Place("", place.color, remote=True)
            for place in state.room.places
        ]
        self.ask("arrange", places, state.room.options, state.map)

    def ask(self, command, *arguments, **options):
        getattr(self.session, command)(*arguments, **options).result(PATIENCE)

    def begin(self, command, *arguments):
        """Without waiting for the answer."""
        getattr(self.session, command)(*arguments)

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
        if self._opened:
            self._opened.close()
        self._opened = self._new_role = None

    def fill_disk(self, full):
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0 if full else most, most))


def _serve(pipe, name, home, unmended, older):
    os.environ.update(TTR_QT_HOME=str(home), TTR_QT_LOOPBACK="1")
    gc.freeze()
    hasten()
    if unmended:
        UNMEND[unmended]()
    if older:
        tls.client_context().set_alpn_protocols([])
    app = App(name)
    try:
        while True:
            command, arguments, options = pipe.recv()
            try:
                pipe.send((getattr(app, command)(*arguments, **options), None))
            except Failure as failure:
                pipe.send((None, Failure(f"{type(failure).__name__}: {failure}")))
            except Exception as error:
                pipe.send((None, AssertionError(f"{command}: {error!r}")))
    except EOFError:
        os._exit(0)


class Computer:
    def __init__(self, name, home, unmended, *, older=False):
        """An `older` one calls tables in protocol 1."""
        self.name, self.home, self._make = name, home, (name, home, unmended, older)
        self.asleep = False
        self.switch_on()

    def switch_on(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.evenings.machine"])
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, *self._make))
        self._process.start()
        far_end.close()

    def __call__(self, command, *arguments, **options):
        self._pipe.send((command, arguments, options))
        assert self._pipe.poll(PATIENCE * 2), f"{self.name}'s computer hangs at {command}"
        result, error = self._pipe.recv()
        if error:
            raise error
        return result

    def lose_power(self):
        memory = self("memory")
        self.kill()
        self.switch_on()
        self("remember", memory)

    def sleep(self, on):
        self.asleep = on
        os.kill(self._process.pid, signal.SIGSTOP if on else signal.SIGCONT)

    def kill(self):
        self._process.kill()
        self._process.join()
        self._pipe.close()
