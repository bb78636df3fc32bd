"""Several computers in memory, each of which can host, join, die and come back.

Every message is really packed, and a computer that dies keeps only what it wrote. Each write, delivery, call
and move is one step, so a test can strike between any two.
"""

from collections import deque
from functools import partial
from random import Random

from tests.fair.tables import without_coast
from tests.table.bench import SHORT
from ttr_qt.bots import make_bot
from ttr_qt.fair.certificates import certificate_hash
from ttr_qt.record.course import Course
from ttr_qt.record.journal import JOURNAL_FILE, Journal
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import pack, unpack
from ttr_qt.record.save import SAVE_FILE, Door
from ttr_qt.record.scribe import Scribe
from ttr_qt.table import messages as m
from ttr_qt.table.company import Company
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.guest import Guest
from ttr_qt.table.host import Host
from ttr_qt.table.lobby import Lobby
from ttr_qt.table.lobby_stage import LobbyStage
from ttr_qt.table.party import Party, vacancy_of
from ttr_qt.table.room import PLAYER_COLORS, Place
from ttr_qt.table.state import Contact, Finished
from ttr_qt.table.succession.candidate import Candidate
from ttr_qt.table.succession.entrusting import charter_of
from ttr_qt.table.succession.handing import HandingStage
from ttr_qt.table.succession.stepping_down import as_guests
from ttr_qt.table.troubles import Refused

SILENCE = 4.0


class Wire:
    """From a guest to a host or a candidate. What is in flight is lost when it is cut."""

    def __init__(self, caller, guest, called, table):
        self.caller, self.guest, self.called, self.table = caller, guest, called, table
        self.out, self.back = deque(), deque()


class Computer:
    def __init__(self, room, name):
        self.room, self.name = room, name
        self.unattended = self.port_blocked = False
        self.save, self.journals, self.set_aside, self.hosted_last = None, {}, [], False
        self.saw, self.asked, self.heard = None, 0, []
        self._was_asked = False
        # Tests may change or, by returning None, drop what this computer sends and receives.
        self.outgoing = self.incoming = lambda message: message
        self._forget()

    def __repr__(self):
        return self.name

    def _forget(self):
        self.host, self.guests, self.party, self.candidate, self.leaving = None, [], Party(), None, False
        self.passed_over, self.answered, self.compared = {}, {}, {}

    @property
    def alive(self):
        return bool(self.host or self.guests)

    @property
    def game(self):
        return self.host.game

    @property
    def state(self):
        return self.game.state() if self.host else self.party.state([each.state() for each in self.guests])

    @property
    def ledger(self):
        course = next(filter(None, (guest.heir.course for guest in self.guests)), None)
        return self.game.match.ledger if self.host else course.ledger if course else None

    @property
    def finished(self):
        return self.alive and isinstance(self.state, Finished)

    def holdings(self):
        """The hand, tickets and offer of each seat here."""
        views = {seat: self.state.perspectives[seat].view for seat in self.state.mine}
        return {seat: (view.hand, view.tickets, view.offer) for seat, view in views.items()}

    def _company(self, door):
        company = Company("Table", self.name.encode(), self.room.rng.randbytes, self.room.clock)
        company.guest_list.door, company.unattended = door, self.unattended
        return company

    def _new_door(self, family=None):
        return Door(self.room.rng.randbytes(8), b"key", 4000, "123456", family)

    def sit(self, journals, *, gives_way_to=None):
        self.guests += [Guest(journal, self.room.rng.randbytes, can_host=True) for journal in journals]
        for guest in self.guests:
            guest.unsaved = True
            if gives_way_to:
                guest.heir.give_way_to(gives_way_to)

    # Dying and coming back

    def die(self):
        self.room.cut_off(self)
        self._forget()

    def come_back(self):
        """As by Continue."""
        if self.hosted_last and (save := SAVE_FILE.unwrap(self.save, "save")).hosting:
            company = self._company(save.hosting.door)
            company.spare_key = save.hosting.spare_key
            self.host = Host(GameStage.resume(company, save.record, save.hosting))
            self.settle()
        elif not self.hosted_last:
            self.sit(JOURNAL_FILE.unwrap(each, "journal") for each in self.journals.values())
        return self

    # What its player does

    def go_on_without_host(self):
        assert vacancy_of(self.guests).possible
        self._stand()

    def go_on_with_bots(self):
        match = self.game.match
        for seat in set(match.remote_seats) - match.present:
            match.let_bot_mind(seat, on=True)
        match.go_on()
        self.settle()

    def hand_table(self, seat, *, leave=False, minded=False):
        self.leaving = leave
        handing = self.game.tenure.hand_table(seat, self.game.peers, minded=minded)
        self.settle()
        return handing

    def choose(self, *, theirs):
        self._was_asked |= theirs
        self.asked += 1
        self.game.tenure.choose(theirs=theirs)
        self.compared = {}
        self.settle()

    def accept_rewind(self):
        self._was_asked = True
        self.asked += 1
        for guest in self.guests:
            guest.accept_rewind()
        self.settle()

    # Steps

    def writes(self):
        unsaved = self.game.unsaved if self.host and self.host.games else any(g.unsaved for g in self.guests)
        return [self.write] if unsaved else []

    def write(self):
        if self.host:
            game = self.game
            self.set_aside += (SAVE_FILE.wrap(save) for save, _ in game.set_aside)
            self._was_asked |= self.unattended and bool(game.set_aside)
            self.save, self.hosted_last, game.set_aside = SAVE_FILE.wrap(game.save()), True, []
            game.saved(game.save())
        for guest in self.guests:
            self.journals[guest.journal.key], guest.unsaved = JOURNAL_FILE.wrap(guest.journal), False
        self._show()
        self.settle()

    def _show(self):
        """What is on disk is shown. That must include all that was shown before, unless its player agreed."""
        if ledger := self.ledger:
            if self.saw and not ledger.holds(*self.saw):
                assert self._was_asked, f"{self} lost a move unasked"
                self._was_asked = len(self.guests) > 1
            self.saw = ledger.played, ledger.heads[ledger.played]

    def moves(self):
        if self.writes():
            return []
        if self.host and self.host.games:
            game, match = self.game, self.game.match
            due = {each.seat: each for each in game.due()}
            here = [seat for seat in match.local_seats if seat in match.game.waiting_for]
            seats = () if game.evening().halted else {*due, *here}
            return [partial(self._move_here, seat, due.get(seat)) for seat in sorted(seats)]
        asked = (each for each in self.guests if each.question not in (None, self.answered.get(each)))
        return [partial(self._move_as, guest) for guest in asked]

    def _move_here(self, seat, due):
        seen = self.game.match.perspective(seat)
        move, moves = self.room.bot.choose(seen.view, seen.history), seen.view.moves
        self.game.play_due(due, move, moves) if due else self.game.play(seat, move, moves)
        self.settle()

    def _move_as(self, guest):
        seen, self.answered[guest] = guest.game.perspective, guest.question
        request = guest.play(self.room.bot.choose(seen.view, seen.history), seen.view.moves)
        self.room.requests.append((self, guest, request))
        self.settle()

    def calls(self):
        room, calls = self.room, []
        for other in room.computers:
            if other is self or not (other.host or other.candidate) or not room.reaches(self, other):
                continue
            if self.host and other.host and self.compared.get(other.host, 0) <= room.now and self._in_doubt():
                calls.append(partial(self._compare, other))
            for guest in self.guests:
                free = not guest.ending and not any(wire.guest is guest for wire in room.wires)
                if free and self.passed_over.get((guest, other.host or other.candidate), 0) <= room.now:
                    calls.append(partial(self._call if other.host else self._help, guest, other))
        handing = self.host and self.host.games and self.game.tenure.handing
        return [self._try_port] if handing and handing.step is HandingStage.READY else calls

    def _in_doubt(self):
        match = self.game.match
        absent = set(match.remote_seats) - match.present or self.game.tenure.rivalry.tables
        return bool(absent) and not match.ledger.revealed

    def _compare(self, other):
        key, link = self.game.tenure.key.public, object()
        self.compared[other.host] = self.room.now + (0.1 if self.game.tenure.handing else 2)
        if other.host.knows(key):
            other.host.connect(link, key, protocol=m.PROTOCOL)
            other.host.receive(link, m.Compare())
            outbox = other.host.peers.outbox
            other.host.peers.outbox = [each for each in outbox if each[0] is not link]
            for history in (message for to, message in outbox if to is link and message):
                if history := other.outgoing(history):
                    self.game.tenure.hear_of(history, (other.name, 4000))
        self.settle()

    def _try_port(self):
        handing = self.game.tenure.handing
        heir = self.room[handing.address[0]]
        handing.reached(bool(heir.candidate) and self.room.reaches(self, heir))
        self.settle()

    def _call(self, guest, other):
        host, journal, warrant = other.host, guest.journal, None
        certificate = certificate_hash(host.guest_list.door.certificate)
        self.passed_over[guest, host] = self.room.now + 0.1
        if journal.game and certificate != journal.certificate:
            warrants = host.warrants(certificate) if journal.in_play else ()
            warrant = next((each for each in warrants if guest.heir.believes(each, hosting=True)), None)
            if not warrant:
                self.passed_over[guest, host] = float("inf")
                return
        try:
            if not host.knows(guest.key.public) and journal.in_play and not journal.spectator:
                self.passed_over[guest, host] = float("inf")
                return
        except Refused as refused:
            guest.end(refused.notice)
            return
        journal.certificate = journal.certificate if warrant else certificate
        self.room.wires.append(wire := Wire(self, guest, other, host))
        host.connect(wire, guest.key.public, self.room.claims.pop(self, None), protocol=2, address=self.name)
        guest.connected(m.PROTOCOL, warrant)
        self.answered.pop(guest, None)
        other.settle()
        self.settle()

    def _help(self, guest, other):
        candidate, warrant = other.candidate, other.candidate.warrant()
        self.passed_over[guest, candidate] = self.room.now + 0.6
        believed = guest.heir.believes(warrant, hosting=False) and not guest.journal.spectator
        willing = believed and (not self.candidate or self.candidate.helps(warrant))
        if willing and (guest, candidate) not in self.answered:
            gift = guest.heir.gift_for(warrant)
            self.journals[guest.journal.key] = JOURNAL_FILE.wrap(guest.journal)
            self.room.wires.append(wire := Wire(self, guest, other, candidate))
            candidate.connect(wire, guest.key.public)
            wire.out.extend(pack(sent) for each in gift if (sent := self.outgoing(each)))

    def hear(self, wire, message):
        if message := self.incoming(message):
            self.heard.append(message)
            if isinstance(wire.table, Candidate):
                self.answered[wire.guest, wire.table] = True
            else:
                wire.guest.receive(message)
                if wire.guest.spurned or wire.guest.contact in (Contact.ENDED, Contact.OTHER_GAME):
                    self.passed_over[wire.guest, wire.table] = self.room.now + 30
                    self.room.cut(wire)
        self.settle()

    # Running

    def settle(self):
        if self.host:
            self.host.advance()
            self._send(self.host.peers)
            if self.host.games and self.game.tenure.joining:
                self._step_down()
        if self.guests:
            self._see_to_succession()
        for wire in self.room.wires:
            if wire.caller is self and isinstance(wire.table, Host) and not self.writes():
                outbox, wire.guest.outbox = wire.guest.outbox, []
                wire.out.extend(pack(sent) for each in outbox if (sent := self.outgoing(each)))

    def _send(self, table):
        outbox, table.outbox = table.outbox, []
        for wire, message in outbox:
            if message is None:
                wire.back.append(None)
            elif sent := self.outgoing(message):
                wire.back.append(pack(sent))

    def _stand(self):
        self.door = self._new_door(
            next(filter(None, (g.journal.custody for g in self.guests))).charter.family
        )
        party, certificate = [each.heir for each in self.guests], certificate_hash(self.door.certificate)
        self.candidate = Candidate(
            party, self.room.map, certificate, self.room.clock, self.room.rng.randbytes
        )
        self._was_told = False

    def _see_to_succession(self):
        asked = next((each for each in self.guests if each.heir.standing_by or each.heir.bequest), None)
        if self.candidate and (self._was_told != bool(asked) or not (asked or vacancy_of(self.guests))):
            self._withdraw()
        if asked and not self.candidate:
            self._stand()
            self._was_told = True
            asked.outbox.append(m.Ready(4000))
        if not (candidate := self.candidate):
            return
        self._send(candidate)
        if asked and asked.heir.bequest:
            candidate.learn(asked.heir.bequest.secret)
        elif any(wire.caller is self and isinstance(wire.table, Host) for wire in self.room.wires):
            candidate.hold_back()
        for guest in self.guests:
            guest.unsaved |= candidate.unsaved
        candidate.unsaved = False
        if (asked and asked.heir.bequest) or (candidate.ready and not asked):
            self._inherit(asked)

    def _withdraw(self):
        self._close_port(self.candidate)
        self.candidate = None

    def _close_port(self, table):
        for wire in self.room.wires:
            if wire.table is table:
                wire.back.append(None)

    def _inherit(self, asked):
        try:
            inheritance = self.candidate.inherit()
        except (Inconsistent, Refused) as error:
            for guest in self.guests:
                guest.heir.bequest = None
                guest.end(error.notice) if isinstance(error, Refused) else guest.accuse(error)
            return self._withdraw()
        self._withdraw()
        if inheritance.scribe.ledger.revealed:
            for guest in self.guests:
                seat = inheritance.scribe.ledger.holders.seat_of(guest.key.public)
                guest.see_end(inheritance.ending(seat, self.room.clock))
            return None
        for guest in self.guests:
            self.journals[guest.journal.key] = JOURNAL_FILE.wrap(guest.journal)
        for wire in [each for each in self.room.wires if each.caller is self]:
            self.room.cut(wire)
        inheritance = asked.bequeathed(inheritance) if asked else inheritance
        self._forget()
        self.host = Host(GameStage.inherit(self._company(self.door), inheritance))
        return self.settle()

    def _step_down(self):
        host, game, leaving = self.host, self.game, self.leaving
        table = game.tenure.joining
        if game.tenure.lost_to(table.course):
            self.set_aside.append(SAVE_FILE.wrap(game.save()))
            self._was_asked |= self.unattended
        host.step_down(table.address)
        self._send(host.peers)
        self._close_port(host)
        kept = {key: JOURNAL_FILE.unwrap(each, "journal") for key, each in self.journals.items()}
        charter, door = charter_of(game.match, host.company), host.guest_list.door
        journals = as_guests(game.match.scribe, charter, certificate_hash(door.certificate), kept)
        self._forget()
        self.journals, self.hosted_last = {each.key: JOURNAL_FILE.wrap(each) for each in journals}, False
        if not leaving:
            self.sit(journals, gives_way_to=table.host_key)


class Room:
    """`seats` lists, for each seat, the name of a computer or else a bot. The `host` need have no seat."""

    def __init__(self, seats="Red,Blue,Green", seed=0, *, host="Red", spare_key=False, options=SHORT, **more):
        self.rng, self.now = Random(seed), 1000.0
        self.bot = make_bot(more.get("bot", "easy"), self.rng)
        self.map = without_coast(more.get("map_name", "aegean"))
        self.wires, self.requests, self.claims, self.apart, self._noticing = [], [], {}, set(), []
        kinds = seats.split(",")
        names = dict.fromkeys([host, *(kind for kind in kinds if kind[0].isupper())])
        self.computers = [Computer(self, name) for name in names]
        first = self.computers[0]
        for computer in self.computers:
            computer.unattended = more.get("unattended", False)
        places = [
            Place("", color, None if kind in names else kind, remote=kind in names and kind != host)
            for kind, color in zip(kinds, PLAYER_COLORS, strict=False)
        ]
        company = first._company(first._new_door())
        company.spare_key = spare_key
        first.host = Host(LobbyStage(company, Lobby(self.map, places, options)))
        for kind in (kind for kind in kinds if kind in names and kind != host):
            self.join(self[kind])
        first.host.start(self.rng.randbytes)
        first.settle()

    def __getitem__(self, name):
        return next(each for each in self.computers if each.name == name)

    def __iter__(self):
        return iter(self.computers)

    def clock(self):
        return self.now

    def join(self, computer, *, name="", spectator=False, claim=None):
        if isinstance(computer, str):
            self.computers.append(computer := Computer(self, computer))
        computer.sit([Journal(self.rng.randbytes(32), bytes(32), name, spectator)])
        for guest in computer.guests[1:]:
            guest.sit_beside(computer.guests[0].key)
        self.claims[computer] = claim
        self.pump()
        return computer

    @property
    def hosts(self):
        return [each for each in self.computers if each.host]

    # The network

    def reaches(self, one, other):
        return frozenset((one, other)) not in self.apart and not other.port_blocked

    def split(self, *sides):
        """Nothing passes between these groups, until `heal`."""
        for number, side in enumerate(sides):
            self.apart |= {frozenset((a, b)) for a in side for other in sides[:number] for b in other}
        for wire in [each for each in self.wires if frozenset((each.caller, each.called)) in self.apart]:
            self.cut(wire, silently=True)

    def heal(self):
        self.apart = set()

    def cut_off(self, computer):
        for wire in [each for each in self.wires if computer in (each.caller, each.called)]:
            self.cut(wire, silently=wire.caller is computer)

    def cut(self, wire, *, silently=False):
        if wire in self.wires:
            self.wires.remove(wire)
            self._noticing.append((self.now + SILENCE * silently, wire))
            if isinstance(wire.table, Host):
                wire.guest.disconnected()
                wire.guest.spurned = False

    def _notice(self, item):
        self._noticing.remove(item)
        wire = item[1]
        if wire.table in (wire.called.host, wire.called.candidate):
            wire.table.disconnect(wire)
            wire.called.settle()

    def _deliver_out(self, wire):
        frame = wire.out.popleft()
        if wire.table in (wire.called.host, wire.called.candidate):
            wire.table.receive(wire, unpack(frame, m.GuestMessage))
            wire.called.settle()

    def _deliver_back(self, wire):
        if (frame := wire.back.popleft()) is None:
            self.cut(wire)
            wire.caller.settle()
        else:
            wire.caller.hear(wire, unpack(frame, m.HostMessage))

    # Steps

    def chores(self):
        """Every step that could come next without a move."""
        for item in [each for each in self.requests if each[2].why_not or each[2].granted]:
            self.requests.remove(item)
            if item[2].why_not:
                item[0].answered.pop(item[1], None)
        steps = [step for computer in self.computers for step in computer.writes()]
        steps += (partial(self._deliver_out, wire) for wire in self.wires if wire.out)
        steps += (partial(self._deliver_back, wire) for wire in self.wires if wire.back)
        steps += (partial(self._notice, item) for item in self._noticing if item[0] <= self.now)
        return steps + [call for computer in self.computers for call in computer.calls()]

    def moves(self):
        return [move for computer in self.computers for move in computer.moves()]

    def pass_time(self, seconds=0.25):
        self.now += seconds
        for computer in self.computers:
            computer.settle()

    def step(self, *, playing=True):
        steps = self.chores() or (self.moves() if playing else [])
        steps[0]() if steps else self.pass_time()

    def until(self, done, *, playing=True):
        for _ in range(30_000):
            if done():
                return self
            self.step(playing=playing)
        raise AssertionError(f"it never came: {self.describe()}")

    def pump(self):
        return self.until(lambda: not self.chores(), playing=False)

    def wait(self, seconds):
        """Nobody moves meanwhile."""
        end = self.now + seconds
        return self.until(lambda: self.now >= end, playing=False).pump()

    def play_to(self, move, at=None):
        def reached():
            ledger = (at or self.hosts[0]).ledger
            return ledger.moves >= move and not ledger.open_round and not self.chores()

        return self.until(reached)

    def play_out(self, *computers):
        ending = computers or [each for each in self.computers if each.alive]
        return self.until(lambda: all(each.finished for each in ending)).pump()

    def describe(self):
        return [
            (each, bool(each.host), bool(each.candidate), each.ledger.moves, type(each.state).__name__)
            for each in self.computers
            if each.alive and each.ledger
        ]


def scribe_of(computer, key=None, entries=None):
    """What an altered program could make of a keyholder's journal, with no epoch of its own yet."""
    guest, room = computer.guests[0], computer.room
    notes, custody = guest.journal.game, guest.journal.custody
    entries = entries or custody.entries
    return Scribe.inherit(
        room.map, notes.setup, entries, custody.secret, key or guest.key, room.rng.randbytes
    )


def course_of(scribe):
    return Course(scribe.ledger, scribe.entries, scribe.sign())
