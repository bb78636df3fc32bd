"""A whole table in memory: a real host and guests, a clock that we move, and every message really packed."""

from collections import deque
from random import Random

from ttr_qt.bots import make_bot
from ttr_qt.engine import Rules
from ttr_qt.record.formats import FIRST, NEWEST
from ttr_qt.record.journal import JOURNAL_FILE, Journal
from ttr_qt.record.packing import pack, unpack
from ttr_qt.record.save import SAVE_FILE, Door
from ttr_qt.storage.maps import load_map
from ttr_qt.table.company import Company
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.guest import Guest
from ttr_qt.table.host import Host
from ttr_qt.table.lobby import Lobby
from ttr_qt.table.lobby_stage import LobbyStage
from ttr_qt.table.messages import PROTOCOL, GuestMessage, HostMessage
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.table.troubles import Refused

SHORT = Options(Rules(cars=8), youngest=0)
HOME = b"the host's computer"


def europe():
    return load_map("europe")


class Wire:
    """A connection. What is in flight is lost when it is cut."""

    def __init__(self):
        self.to_host, self.to_guest = deque(), deque()


class Visitor:
    """A guest's computer."""

    def __init__(self, name, entropy, spectator=False):
        self.entropy = entropy
        self.guest = Guest(Journal(entropy(32), bytes(32), name, spectator), entropy)
        self.disk = JOURNAL_FILE.wrap(self.guest.journal)
        self.wire = None
        self.heard, self.notices = [], []
        self.answered = None
        self.protocol = PROTOCOL
        self.requests = []
        # Tests may change or, by returning None, drop what this computer sends and receives.
        self.outgoing = self.incoming = lambda message: message

    @property
    def state(self):
        return self.guest.state()

    @property
    def view(self):
        return next(iter(self.state.perspectives.values())).view

    def settle(self):
        guest = self.guest
        if guest.unsaved:
            self.disk, guest.unsaved = JOURNAL_FILE.wrap(guest.journal), False
        outbox, guest.outbox = guest.outbox, []
        if self.wire:
            self.wire.to_host.extend(pack(sent) for each in outbox if (sent := self.outgoing(each)))
        if guest.notices:
            self.notices += guest.notices
            guest.notices = []
        for request in [each for each in self.requests if each.why_not]:
            self.requests.remove(request)
            self.notices.append(request.why_not)
            self.answered = None

    def restart(self):
        self.guest, self.wire = Guest(JOURNAL_FILE.unwrap(self.disk, "journal"), self.entropy), None


class Bench:
    """`seats` lists `remote`, `person` or a bot for each seat. The remote ones are joined at once."""

    version = NEWEST.version
    """The format of its games, unless another is asked for. The fixture of this name tries each."""

    def __init__(
        self,
        seats="person,remote,remote",
        seed=0,
        options=SHORT,
        game_map=None,
        host=Host,
        grows=False,
        version=None,
    ):
        self.version = version or self.version
        self.rng = Random(seed)
        self.now = 1000.0
        self.bot = make_bot("easy", self.rng)
        self.disk, self.disk_full = None, False
        self.host_class = host
        kinds = seats.split(",")
        places = [
            Place("", color, None if kind in ("remote", "person") else kind, remote=kind == "remote")
            for kind, color in zip(kinds, PLAYER_COLORS, strict=False)
        ]
        lobby = Lobby(game_map or europe(), places, options, grows=grows)
        self.host = host(LobbyStage(self.company(HOME), lobby))
        self.host.guest_list.door = Door(b"certificate", b"key", 4000, "123456")
        self._hold_format()
        self.visitors = []
        for _ in range(kinds.count("remote")):
            self.join("")

    def _hold_format(self):
        """As if an older copy were in the lobby, while every guest keeps protocol 2."""
        if self.version == FIRST.version:
            self.host.stage.format = lambda: FIRST

    def company(self, computer):
        return Company("Table", computer, self.rng.randbytes, lambda: self.now)

    @property
    def match(self):
        return self.host.game.match

    @property
    def game(self):
        return self.match.game

    def join(self, name, *, spectator=False, claim=None):
        self.visitors.append(visitor := Visitor(name, self.rng.randbytes, spectator))
        self.connect(visitor, claim)
        self.pump()
        return visitor

    def start(self):
        self._hold_format()
        self.host.start(self.rng.randbytes)
        self.pump()
        return self

    # Links and crashes

    def connect(self, visitor, claim=None):
        try:
            self.host.knows(visitor.guest.key.public)
        except Refused as refused:
            visitor.guest.end(refused.notice)
        else:
            visitor.wire, visitor.answered = Wire(), None
            self.host.connect(visitor.wire, visitor.guest.key.public, claim, protocol=visitor.protocol)
            visitor.guest.connected(visitor.protocol)
        visitor.settle()

    def cut(self, visitor, *, host_notices=True):
        if host_notices:
            self.host.disconnect(visitor.wire)
            self.host.advance()
        visitor.wire = None
        visitor.guest.disconnected()

    def resume(self, disk=None, computer=HOME):
        """Kill the host, and start it from its save or from `disk`. Nobody is connected afterwards."""
        for visitor in self.visitors:
            self.cut(visitor, host_notices=False)
        self.disk = disk or self.disk
        save = SAVE_FILE.unwrap(self.disk, "save")
        self.host = self.host_class(GameStage.resume(self.company(computer), save.record, save.hosting))
        self.host.guest_list.door = save.hosting.door

    def reconnect(self):
        for visitor in self.visitors:
            if not visitor.wire and not visitor.guest.ending:
                self.connect(visitor)
        self.pump()

    # Delivery

    def settle_host(self):
        self.host.advance()
        for game in self.host.games:
            while game.unsaved and not self.disk_full:
                self.disk = SAVE_FILE.wrap(game.save())
                game.saved(game.save())
                self.host.advance()
            if game.unsaved:
                game.not_saved()
                self.host.advance()
        outbox, self.host.peers.outbox = self.host.peers.outbox, []
        for wire, message in outbox:
            wire.to_guest.append(message and pack(message))

    def deliver_to_host(self, visitor):
        self.host.receive(visitor.wire, unpack(visitor.wire.to_host.popleft(), GuestMessage))
        self.settle_host()

    def deliver_to_guest(self, visitor):
        frame = visitor.wire.to_guest.popleft()
        if frame is None:
            self.cut(visitor)
        elif message := visitor.incoming(unpack(frame, HostMessage)):
            visitor.heard.append(message)
            visitor.guest.receive(message)
            visitor.settle()

    def deliveries(self):
        wired = [visitor for visitor in self.visitors if visitor.wire]
        return [(self.deliver_to_host, each) for each in wired if each.wire.to_host] + [
            (self.deliver_to_guest, each) for each in wired if each.wire.to_guest
        ]

    def pump(self):
        """Deliver until nothing is in flight."""
        self.settle_host()
        for visitor in self.visitors:
            visitor.settle()
        for _ in range(100_000):
            if not (waiting := self.deliveries()):
                return
            deliver, visitor = waiting[0]
            deliver(visitor)
        raise AssertionError("the table never fell quiet")

    def wait(self, seconds):
        self.now += seconds
        self.pump()

    # Playing

    def movers(self):
        """For each decision that someone could make now, a function that makes it."""
        host, match = self.host.game, self.match

        def at_host(seat, due):
            seen = match.perspective(seat)
            move = self.bot.choose(seen.view, seen.history)
            match.play_due(due, move, seen.view.moves) if due else host.play(seat, move, seen.view.moves)
            self.settle_host()

        def at_guest(visitor):
            (seen,) = visitor.state.perspectives.values()
            visitor.answered = visitor.guest.question
            visitor.requests.append(
                visitor.guest.play(self.bot.choose(seen.view, seen.history), seen.view.moves)
            )
            visitor.settle()

        local = [(due.seat, due) for due in match.due()]
        local += [(seat, None) for seat in match.local_seats if seat in match.game.waiting_for]
        asked = [each for each in self.visitors if each.guest.question not in (None, each.answered)]
        return [lambda each=each: at_host(*each) for each in local if not (host.unsaved or match.halted)] + [
            lambda each=each: at_guest(each) for each in asked
        ]

    def step(self):
        """Make one move. False if nobody can."""
        movers = self.movers()
        if movers:
            movers[0]()
            self.pump()
        return bool(movers)

    def play_until(self, done):
        for _ in range(5000):
            if done():
                return self
            if not self.step():
                self.wait(1)
        raise AssertionError(f"the game stands at move {self.game.moves}, {self.game.phase}")

    def play_to(self, move):
        return self.play_until(lambda: self.game.moves >= move and not self.game.needs_chance)

    def play_out(self):
        return self.play_until(lambda: self.match.ledger.revealed)
