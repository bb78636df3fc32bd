"""A seat, or a spectator, at someone else's table.

After any input: if `unsaved`, write the journal; only then deliver `outbox`.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from ttr_qt.atlas import Map, parse_map
from ttr_qt.engine import Move, Phase, Reason, Refusal, refusal
from ttr_qt.errors import BadInput
from ttr_qt.fair.hashing import SECRET_SIZE, Entropy
from ttr_qt.fair.keys import Key
from ttr_qt.phrases import Phrase, made_plain, phrase_of
from ttr_qt.record.custody import Warrant
from ttr_qt.record.formats import read_setup
from ttr_qt.record.journal import OTHER_SETUP, Beside, GameNotes, Journal
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import Malformed
from ttr_qt.record.save import Save
from ttr_qt.record.scribe import seal
from ttr_qt.record.shapes import recast
from ttr_qt.record.verdict import Audit, Verdict
from ttr_qt.table import messages as m
from ttr_qt.table.evening import Evening
from ttr_qt.table.follower import Follower
from ttr_qt.table.requests import Request, Requests
from ttr_qt.table.rewinding import Parted
from ttr_qt.table.room import CHAT_LIMIT, NAME_LIMIT, Color, Room
from ttr_qt.table.sanity import clean_room, require
from ttr_qt.table.state import Closed, Connecting, Contact, Finished, InLobby, Playing, TableState, Vacancy
from ttr_qt.table.succession.candidate import Inheritance
from ttr_qt.table.succession.claim import Claim
from ttr_qt.table.succession.heir import Heir
from ttr_qt.table.succession.pages import pages_of
from ttr_qt.table.surroundings import Surroundings
from ttr_qt.table.troubles import Notice, Refused, Trouble, bad_host, impossible, notice, require_moving
from ttr_qt.text import plain

_MOST_HELD_BACK = 1000
_UNANSWERED = Notice(Trouble.NOT_POSSIBLE, Phrase("The link to the host dropped before it answered."))


class Guest:
    def __init__(self, journal: Journal, entropy: Entropy, *, can_host: bool = False) -> None:
        self.journal = journal
        self.key = Key(journal.key)
        self.heir = Heir(journal, self.key, can_host=can_host)
        self.surroundings = Surroundings()
        self.outbox: list[m.GuestMessage] = []
        self.notices: list[Notice] = []
        self.unsaved = False
        self.contact = Contact.LOST
        self.ending: Notice | None = None
        """Why this guest has left for good."""
        self.game: Follower | None = None
        self.notes_in_doubt: set[bytes] = set()
        """The games for which this computer has begun notes without seeing the start, as after a backup."""
        self._entropy = entropy
        self._requests = Requests()
        self._accusation: Verdict | None = None
        self._lingering = self._ever_saw_lobby = False
        # Of the present link.
        self.spurned = False
        """The host's claim to the game was a bad one."""
        self._claim: Claim | None = None
        self._newer = self._attending = self._saw_lobby = False
        self._held_back: list[m.HostMessage] | None = None
        """All that comes before the host has shown that it runs this seat's game."""
        if journal.game and journal.game.fault and journal.game.condemned:
            self.accuse(journal.game.accusation())

    @property
    def epoch(self) -> int:
        notes = self.journal.game
        return notes.receipt.epoch if notes and notes.receipt and not notes.finished else 0

    @property
    def online(self) -> bool:
        """Whether it has a link, and is in step with the host."""
        return self.contact is Contact.UP and not (self.game and not self.game.witness)

    @property
    def shown(self) -> bool:
        """Whether a host has ever shown it this table."""
        return self.surroundings.room is not None

    @property
    def in_lobby(self) -> bool:
        """Whether the host, as far as it has said, would just free this place if the guest left now."""
        return self.online and self.shown and not self.surroundings.started

    @property
    def seat(self) -> int | None:
        seen = self.game and self.game.perspective
        return seen.view.seat if seen else self.surroundings.seat

    @property
    def vacancy(self) -> Vacancy | None:
        return (
            None if self.ending or (self.contact is Contact.UP and not self._claim) else self.heir.vacancy()
        )

    @property
    def in_suspense(self) -> bool:
        """Whether a new host has yet to make its claim good, with no question open on either side."""
        return bool(self._claim) and not (
            self.surroundings.evening.choosing or (self.game and self.game.rewind)
        )

    def save(self) -> Save | None:
        """The finished game, which holds no private key."""
        game = self.game
        return Save(game.record, None, game.notes.summary) if game and game.record else None

    # The link

    def connected(self, protocol: int, warrant: Warrant | None = None) -> None:
        """A host that this guest has not followed before comes with a `warrant` that it `believes`."""
        self._newer, self._attending, self._saw_lobby = protocol > m.FIRST_PROTOCOL, False, False
        journal, self.spurned = self.journal, False
        self._claim = Claim(warrant, journal.game, self.game) if warrant and journal.game else None
        self.outbox = [m.Introduce(self.heir.can_host, journal.beside)] if self._newer else []
        self.heir.entrust(None)
        if self.journal.in_play:
            self._held_back, self.contact = [], Contact.LOST
        else:
            self._held_back, self.contact, self.surroundings.evening = None, Contact.UP, Evening()
        if self.game:
            self.game.reconnected()
        self._enter()
        if self._newer:
            self.outbox += self.heir.reports()

    def _enter(self, *, with_receipt: bool = False) -> None:
        journal, witness = self.journal, self.game and self.game.witness
        length, head = (witness.ledger.length, witness.ledger.head) if witness else (0, None)
        receipt = journal.game.receipt if journal.game and with_receipt else None
        self.outbox.append(m.Enter(journal.name, journal.spectator, length, head, receipt))

    def disconnected(self) -> None:
        self.outbox, self.heir.standing_by = [], False
        self._requests.give_up(_UNANSWERED)
        if self._claim and self.game:
            self.game.rewind = None
        if self.contact is Contact.UP:
            self.contact = Contact.LOST

    def pass_over(self) -> None:
        """This host runs another game, so the link is of no use."""
        self.contact, self.outbox = Contact.OTHER_GAME, [m.Leave()]

    def end(self, why: Notice) -> None:
        if not self.ending:
            self.ending, self.contact = why, Contact.ENDED
            self._requests.give_up(why)

    def receive(self, message: m.HostMessage) -> None:
        if self.contact in (Contact.ENDED, Contact.OTHER_GAME) or self.spurned:
            return
        try:
            for each in self._let_through(message):
                self._hear(each)
            self._attend()
        except Refused as refused:
            self.end(refused.notice)
        except (Inconsistent, Malformed, BadInput) as error:
            self.distrust(error)

    def distrust(self, error: Exception) -> None:
        """The host has sent what no honest one would. A mere claimant is ignored, and nothing is noted."""
        if claim := self._claim:
            self.game, self._claim, self._held_back = claim.undo(), None, None
            self.contact, self.spurned, self.outbox = Contact.LOST, True, []
        elif isinstance(error, Inconsistent):
            self.accuse(error)
        else:
            self.end(bad_host(made_plain(phrase_of(error), 300)))

    def see_end(self, messages: Iterable[m.HostMessage]) -> None:
        """Without a host: another guest had seen the end, and these tell it."""
        self._claim = None
        try:
            for message in messages:
                self._hear(message)
        except (Inconsistent, Malformed) as error:
            self.distrust(error)
        self.outbox = []

    def bequeathed(self, inheritance: Inheritance) -> Inheritance:
        """In a hand-over the table goes on as its host has left it."""
        around, minded = self.surroundings, bool(self.heir.bequest and self.heir.bequest.minded)
        return replace(inheritance, coming=around.guests, minded=minded, paused_by=around.evening.paused_by)

    def _let_through(self, message: m.HostMessage) -> list[m.HostMessage]:
        """A rematch keeps the certificate and the keys, so only the id tells a table's games apart."""
        held_back, notes = self._held_back, self.journal.game
        if held_back is None or notes is None:
            return [message]
        match message:
            case m.Update(setup=setup):
                ours = setup is None or read_setup(setup).game_id == notes.game_id
            case m.Seating(started=False) | m.Goodbye(Trouble.ALREADY_STARTED | Trouble.TABLE_FULL):
                ours = False
            case m.Goodbye(trouble):
                return [] if trouble is Trouble.TABLE_CLOSED else [message]
            case m.Heartbeat():
                return []
            case m.Redirect():
                return [message]
            case _:
                require(len(held_back) < _MOST_HELD_BACK, Phrase("so much before the game is impossible"))
                held_back.append(message)
                return []
        if not ours and not self.journal.spectator:
            self.pass_over()
            return []
        if not ours:
            self._forget_game()
        elif self._newer and self.surroundings.minded:
            # A host that has been resumed meanwhile would take this call for the player's return.
            self.outbox.append(m.Wish("stand-in"))
            self._requests.add(Request())
        self._held_back, self.contact, self.surroundings.evening = None, Contact.UP, Evening()
        return [*held_back, message]

    def _forget_game(self) -> None:
        self._accept_claim()
        self.journal.game, self.game, self.unsaved = None, None, True

    def _accept_claim(self) -> None:
        if self._claim:
            self.journal.certificate, self._claim = self._claim.warrant.certificate, None

    def accuse(self, fault: Inconsistent) -> None:
        self._accusation = Verdict(Audit.FAILED, fault.reason, fault.move)
        if self.journal.game:
            self.journal.game.fault, self.unsaved = (fault.reason, fault.move), True
        self.end(notice(Trouble.BAD_HOST, Phrase("{problem}.", problem=fault)))

    def _attend(self) -> None:
        shown = self.online and self.shown and (self.game or not self.surroundings.started)
        attending = bool(shown) and not self._lingering
        if self._newer and self.contact is Contact.UP and attending != self._attending:
            self._attending = attending
            self.outbox.append(m.Attend(attending))

    # What the host says

    def _hear(self, message: m.HostMessage) -> None:
        match message:
            case m.Update():
                self._update(message)
            case m.Seating():
                self._seat(message)
            case m.MapSource(source) if not (known := self.surroundings.map) or source != known.source:
                require(
                    not self.game or self.game.notes.finished,
                    Phrase("a change of map in mid-game is impossible"),
                )
                self.surroundings.change_map(parse_map(source, Phrase("the host's map")))
                self.game = None
            case m.Endorsements() if self.game:
                self.game.collect(message)
            case m.Chat() | m.News():
                self.surroundings.hear(message)
                self._trust_history()
            case m.Done():
                self._requests.answer()
            case m.Decline(trouble):
                require(
                    trouble in (Trouble.MOVE_REFUSED, Trouble.STALE_MOVE, Trouble.NOT_POSSIBLE),
                    Phrase("a refusal is impossible"),
                )
                if not self._requests.answer(why := message.read()):
                    self.notices.append(why)
            case m.Goodbye(trouble):
                self.end(notice(trouble))
            case m.Entrust():
                self.heir.entrust(message)
                if self.game and self.game.witness and self.online and not self._claim:
                    self.heir.keep(self.game.witness)
                    self.unsaved = True
            case m.Redirect() | m.StandBy() | m.Bequest():
                self.heir.hear(message, in_step=self.online and not self._claim)

    def _seat(self, message: m.Seating) -> None:
        room, journal, around = clean_room(recast(message.room, Room)), self.journal, self.surroundings
        require(around.map and (message.seat or 0) < len(room.places), Phrase("the seating is impossible"))
        if message.seat is None and journal.game and journal.game.finished and not journal.spectator:
            # It came late for the end of its game, and the next has no seat for it.
            journal.spectator = True
            self._forget_game()
        if not message.started:
            if journal.in_play and not journal.spectator:
                self.pass_over()
                return
            if journal.game:
                self._forget_game()
            self._saw_lobby = self._ever_saw_lobby = True
        if journal.spectator and message.seat is not None:
            journal.spectator = False
            self._forget_game()
        if around.room and len(room.places) != len(around.places):
            require(not self.game or self.game.notes.finished, Phrase("the seating is impossible"))
            self.game, around.evening = None, Evening(series=around.evening.series)
        around.see(room)
        around.seat, around.started = message.seat, message.started
        self._trust_history()

    def _trust_history(self) -> None:
        if self.game and self.game.witness:
            self.surroundings.trust(self.game.witness.ledger)

    def _update(self, update: m.Update) -> None:
        around, heir = self.surroundings, self.heir
        whole = around.map and around.room and len(update.entries) == len(update.events)
        require(whole, Phrase("an update is impossible"))
        assert around.map
        game = self.game if update.start else self._begin(update, around.map)
        require(game, Phrase("an update out of order is impossible"))
        assert game
        # Having missed the start, it may be looking at an earlier game of this table, whose notes it dropped.
        in_doubt = game.game_id in self.notes_in_doubt or not (game.notes.seen or self._saw_lobby)
        claim = self._claim
        game.consent.in_advance = bool(claim and claim.warrant.key == heir.chosen_host)
        try:
            host = claim.warrant.key if claim else None
            self.outbox += game.follow(update, len(around.places), in_doubt=in_doubt, host=host)
        except Parted as parted:
            game.consent.protested = True
            if self._newer:
                spans = tuple((each.from_move, each.to_move) for each in parted.rewinds)
                self.outbox.append(m.Rewinds(spans[-m.MOST_REWINDS :], heir.given_up))
                foreign = claim or any(each.other_host for each in parted.rewinds)
                self.outbox += pages_of(course) if foreign and (course := self.heir.course) else ()
            self._enter(with_receipt=True)
        if game.witness:
            require(not claim or claim.holds(game), Phrase("the history is impossible"))
            heir.keep(game.witness)
            self._accept_claim()
            self.unsaved = True
            self.notes_in_doubt |= {game.game_id} if game.witness.took_on_trust else set()
            self._requests.see(update.entries)
            around.trust(game.witness.ledger)

    def _begin(self, update: m.Update, game_map: Map) -> Follower:
        require(update.setup and update.entries, Phrase("a game with no beginning is impossible"))
        assert update.setup
        notes = self.journal.game
        if not notes or (notes.finished and notes.setup != update.setup):
            notes = self.journal.game = GameNotes(update.setup, self._entropy(SECRET_SIZE))
        elif notes.setup != update.setup:
            raise Inconsistent(OTHER_SETUP, 0)
        if not notes.seen and not self._ever_saw_lobby:
            self.notes_in_doubt.add(notes.game_id)
        if not self.game or self.game.notes is not notes:
            self.game = Follower(notes, self.key, game_map, spectator=self.journal.spectator)
        return self.game

    # The player

    @property
    def question(self) -> bytes | None:
        """Names the decision that is this seat's to make now, if there is one."""
        state, witness = self.state(), self.game and self.game.witness
        return witness.ledger.anchor if witness and isinstance(state, Playing) and state.to_move else None

    def play(self, move: Move, answers: int) -> Request:
        game = self.game
        if not (self.online and game and game.witness and game.perspective):
            raise impossible(Phrase("The host cannot be reached just now. Your move was not played."))
        view = game.perspective.view
        if view.seat is None:
            raise Refused(Trouble.MOVE_REFUSED, refusal=Refusal(Reason.NOT_YOUR_TURN))
        require_moving(self.surroundings.evening)
        if answers != view.moves and view.phase is not Phase.OPENING:
            raise Refused(Trouble.STALE_MOVE)
        if why := refusal(view, move):
            raise Refused(Trouble.MOVE_REFUSED, refusal=why)
        text, sealed = seal(move, self._entropy)
        signature = self.key.sign("move", game.witness.ledger.anchor, view.seat, text)
        self.outbox.append(m.Play(view.moves, text, signature, sealed))
        return self._requests.add(Request(signature))

    def say(self, text: str) -> Request:
        return self._ask(m.Say(plain(text, CHAT_LIMIT)))

    def choose(self, name: str, color: Color) -> Request:
        request = self._ask(m.Choose(plain(name, NAME_LIMIT), color))
        self.journal.name, self.unsaved = plain(name, NAME_LIMIT), True
        return request

    def wish(self, what: Literal["pause", "stand-in", "rematch", "seat"], on: bool = True) -> Request:
        return self._ask(m.Wish(what, on))

    def bring(self, key: bytes) -> Request:
        """At an older host's table, the newcomer needs the code."""
        return self._ask(m.Bring(key)) if self._newer or not self.online else Request(granted=True)

    def sit_beside(self, first: Key) -> None:
        if not self.journal.beside or self.journal.beside.key != first.public:
            self.journal.beside, self.unsaved = Beside.vouched(first, self.key.public), True
            if self._newer and self.contact is Contact.UP:
                self.outbox.append(m.Introduce(self.heir.can_host, self.journal.beside))

    def nudge(self, seat: int) -> Request:
        return self._ask(m.Prod(seat))

    def _ask(self, message: m.GuestMessage) -> Request:
        if not self.online:
            raise impossible(Phrase("The host cannot be reached just now, so that was not done."))
        if isinstance(message, m.NEWER) and not self._newer:
            raise impossible(
                Phrase("The host has an older version of ttr-qt, which cannot do that. Ask in the chat.")
            )
        self.outbox.append(message)
        # An older host says nothing of what it grants.
        return self._requests.add(Request()) if self._newer else Request(granted=True)

    def linger(self, on: bool) -> None:
        self._lingering = on
        self._attend()

    def accept_rewind(self) -> None:
        if self.game and self.game.rewind:
            self.game.accept_rewind()
            if self.contact is Contact.UP:
                self._enter()

    def state(self) -> TableState:
        game, around, room = self.game, self.surroundings, self.surroundings.room
        seen = game and game.perspective
        over = bool(seen and seen.view.result)
        if self.ending and not over:
            return Closed(self.ending, self._accusation, tuple(each.name for each in around.places))
        if game and game.rewind and not self.ending:
            return game.rewind
        choosing = self.contact is Contact.UP and around.evening.choosing
        contact = (
            Contact.LOST if self.contact is Contact.UP and not (self.online or choosing) else self.contact
        )
        vacancy = self.vacancy
        if not (room and around.map and (seen or self._saw_lobby or not around.started)):
            return Connecting(contact, self._hosts(), vacancy, choosing)
        seat = self.seat
        shown: dict[str, Any] = {
            "hosting": False,
            "room": room,
            "map": game.map if game and seen else around.map.under(room.options.rules),
            "mine": () if seat is None else (seat,),
            "chat": around.chat,
            "evening": around.evening,
            "contact": contact,
        }
        if not (game and seen):
            return InLobby(**shown)
        shown |= {"game_id": game.game_id, "perspectives": {seat: seen}, "gaps": game.gaps}
        shown |= {"outlives_host": game.notes.custody is not None, "keyholders": game.keyholders}
        shown |= {"practice": game.practice}
        if verdict := self._accusation or game.verdict:
            return Finished(
                **shown, verdict=verdict, record=game.record, settled=game.settled, ending=self.ending
            )
        return Playing(**shown, vacancy=vacancy)

    def _hosts(self) -> tuple[str, ...]:
        if vacancy := self.heir.vacancy():
            return vacancy.hosts
        setup = read_setup(self.journal.game.setup) if self.journal.game else None
        return tuple(setup.seats[seat].name for seat in setup.host_seats) if setup else ()
