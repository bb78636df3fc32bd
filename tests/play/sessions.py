"""Real sessions on loopback, and ways to wait for them."""

import contextlib
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.table.bench import europe
from ttr_qt.bots import make_bot
from ttr_qt.engine import Phase, Rules
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import NewRole
from ttr_qt.storage.journals import journals
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.table.state import Closed, Finished, InGame, Playing, TableState
from ttr_qt.table.troubles import Notice

PATIENCE = 60
LONG_ENOUGH = Options(Rules(cars=16), youngest=0)
"""Real sessions deal at random, and tests count on a game that is still going on at the move they wait for.

With these cars no deal can end it before move 21. With 8, one in some thousands is over by move 12.
"""


class Watched:
    """A session, and all that it has told its listener."""

    def __init__(self, start):
        self.notices, self.states = [], []
        self._news = threading.Condition()
        self.session = start(self._hear)

    def _hear(self, item):
        with self._news:
            if isinstance(item, NewRole):
                self.session = item.session
            elif isinstance(item, Notice):
                self.notices.append(item)
            elif isinstance(item, TableState):
                self.states.append(item)
            self._news.notify_all()

    @property
    def state(self):
        return self.session.state

    @property
    def troubles(self):
        ending = [self.state.why] if isinstance(self.state, Closed) else []
        return [notice.trouble for notice in self.notices + ending]

    @property
    def address(self):
        return f"127.0.0.1:{self.state.invitation.port}"

    @property
    def view(self):
        return next(iter(self.state.perspectives.values())).view

    def until(self, condition):
        with self._news:
            assert self._news.wait_for(lambda: condition(self.state), PATIENCE), (
                self.state,
                self.notices,
            )
        return self

    def reach(self, stage):
        return self.until(lambda state: isinstance(state, stage))

    def start(self):
        self.until(lambda state: all(place.taken and place.connected for place in state.room.places))
        self.session.start().result(PATIENCE)
        return self.reach(Playing)

    def go_on_without_host(self):
        self.until(lambda state: getattr(state, "vacancy", None))
        self.session.go_on_without_host().result(PATIENCE)
        return self

    def play_until(self, done):
        """Play this computer's seats as the easy bot would."""
        bot = make_bot("easy", Random(0))

        def asked(state):
            return [state.perspectives[seat] for seat in state.to_move] if isinstance(state, Playing) else []

        while not done(self.until(lambda state: done(state) or asked(state)).state):
            for seen in asked(self.state)[:1]:
                view = seen.view
                answer = self.session.play(view.seat, bot.choose(view, seen.history), view.moves)
                answer.add_done_callback(self._hear)
                self.until(lambda state, answer=answer: done(state) or answer.done())
        return self


def play_together(*people, until):
    with ThreadPoolExecutor(len(people)) as computers:
        list(computers.map(lambda person: person.play_until(until), people))


def journal_of(name):
    (path,) = (path for path, journal in journals() if journal.player == name)
    return path


def hosting(state):
    return isinstance(state, InGame) and state.hosting


def visiting(state):
    return isinstance(state, InGame) and state.online and not state.hosting


def refusal(answer):
    """Why a command was refused."""
    return answer.exception(PATIENCE).notice


def past_move(number):
    return lambda state: (
        isinstance(state, InGame) and any(each.view.moves >= number for each in state.perspectives.values())
    )


def at_rest_past(number):
    """With that move's draw made too."""
    return lambda state: (
        past_move(number)(state)
        and all(each.view.phase is not Phase.CHANCE for each in state.perspectives.values())
    )


def waits_for_people(state):
    view = next(iter(state.perspectives.values())).view
    return not any(state.room.places[seat].bot for seat in view.waiting_for)


def settled(state):
    return isinstance(state, Finished) and state.settled


class Sessions:
    def __init__(self, cleanup):
        self._cleanup = cleanup

    def watch(self, start):
        watched = Watched(start)
        self._cleanup.callback(watched.session.close)
        return watched

    def host(self, seats="easy,remote", options=LONG_ENOUGH, game_map=None, **more):
        places = [
            Place("", color, None if kind in ("remote", "person") else kind, remote=kind == "remote")
            for kind, color in zip(seats.split(","), PLAYER_COLORS, strict=False)
        ]
        more = {"name": uuid.uuid4().hex, "code": "482913"} | more
        return self.watch(
            lambda hear: HostSession.create(hear, game_map or europe(), places, options, **more)
        )

    def resume(self, path, **more):
        return self.watch(lambda hear: HostSession.resume(hear, path, **more))

    def rejoin(self, name, **more):
        return self.watch(lambda hear: GuestSession.rejoin(hear, journal_of(name), **more))

    def table(self, seats, move, **more):
        """The host and a person for each remote seat, named by colour, who have played to that move."""
        people = [host := self.host(seats, game_map=load_map("aegean"), **more)]
        for _ in range(seats.count("remote")):
            people.append(self.join(host).until(lambda state: getattr(state, "mine", None)))
        host.start()
        # A bot that was still to move could save a move that no guest sees, just as its host is closed.
        play_together(*people, until=lambda state: at_rest_past(move)(state) and waits_for_people(state))
        return people

    def join(self, target, **more):
        target = target.address if isinstance(target, Watched) else target
        return self.watch(
            lambda hear: GuestSession.join(hear, target, **{"name": "", "code": "482913"} | more)
        )


@pytest.fixture
def sessions(home):
    with contextlib.ExitStack() as cleanup:
        yield Sessions(cleanup)
    assert not (log := home / "logs" / "errors.log").exists(), log.read_text("utf-8")


@pytest.fixture
def quick_stand_ins(monkeypatch):
    """The usual bot thinks in a process of its own, which is slow to start."""
    monkeypatch.setattr("ttr_qt.play.hosting.STAND_IN", "easy")
