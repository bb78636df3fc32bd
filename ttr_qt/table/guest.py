"""A seat, or a spectator, at someone else's table.

After any input: if `unsaved`, write the journal; only then deliver `outbox`.
"""

from msgspec.structs import replace

from ttr_qt.atlas import Map, parse_map
from ttr_qt.engine import Event, Move, Phase, Reason, Refusal, View, refusal
from ttr_qt.engine.rules import RULES_VERSION
from ttr_qt.errors import BadInput
from ttr_qt.fair.hashing import SECRET_SIZE, Entropy
from ttr_qt.fair.keys import Key
from ttr_qt.record.audit import countersigned, signers
from ttr_qt.record.journal import GameNotes, Journal
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import Malformed
from ttr_qt.record.record import Record, map_hash
from ttr_qt.record.save import Save, Summary
from ttr_qt.record.scribe import seal
from ttr_qt.record.verdict import Audit, Verdict
from ttr_qt.table import messages as m
from ttr_qt.table.room import CHAT_KEPT, CHAT_LIMIT, NAME_LIMIT, ChatLine, Color, Room
from ttr_qt.table.sanity import check_events, check_sight, clean_line, clean_room, require
from ttr_qt.table.state import Notice, Perspective, Rewind, Stage, TableState, Trouble
from ttr_qt.table.troubles import ANOTHER_GAME, Refused, impossible, notice
from ttr_qt.table.witness import Witness, WoundBack
from ttr_qt.text import plain

_NO_REVEAL = Verdict(Audit.UNVERIFIED, "The host has not revealed its secret, so the draws cannot be checked")
_MOST_EVENTS = 200_000


class Guest:
    def __init__(self, journal: Journal, entropy: Entropy) -> None:
        self.journal = journal
        self.key = Key(journal.key)
        self.outbox: list[m.GuestMessage] = []
        self.notices: list[Notice] = []
        self.unsaved = False
        self.online = False
        self.ending: Notice | None = None
        """Why this guest has left for good."""
        self._entropy = entropy
        self._map: Map | None = None
        self._seating: m.Seating | None = None
        self._room: Room | None = None
        self._chat: tuple[ChatLine, ...] = ()
        self._forget_game()
        if journal.game and journal.game.fault:
            self._accuse(Inconsistent(*journal.game.fault))

    def _forget_game(self) -> None:
        self._witness: Witness | None = None
        self._perspective: Perspective | None = None
        self._game_id = b""
        self._rewind: Rewind | None = None
        self._rewind_accepted: Rewind | None = None
        self._offered: m.GuestMessage | None = None
        self.verdict: Verdict | None = None
        self.record: Record | None = None
        self.settled = False
        self.acknowledged = False
        """Whether the host has this seat's answer to the end of the game."""

    @property
    def epoch(self) -> int:
        notes = self.journal.game
        return notes.receipt.epoch if notes and notes.receipt and not notes.finished else 0

    @property
    def in_lobby(self) -> bool:
        """Whether the host, as far as it has said, would just free this place if the guest left now."""
        return self.online and self._seating is not None and not self._seating.started

    def save(self) -> Save | None:
        """The finished game, which holds no private key."""
        return (
            Save(self.record, None, self.journal.game.summary) if self.record and self.journal.game else None
        )

    # The link

    def connected(self) -> None:
        self.online, self._offered, self.outbox = True, None, []
        self._enter()

    def _enter(self) -> None:
        journal, witness = self.journal, self._witness
        length, head = (witness.ledger.length, witness.ledger.head) if witness else (0, None)
        receipt = journal.game.receipt if journal.game else None
        self.outbox.append(m.Enter(journal.name, journal.spectator, length, head, receipt))

    def disconnected(self) -> None:
        self.online, self.outbox = False, []

    def end(self, why: Notice) -> None:
        if not self.ending:
            self.ending, self.online = why, False
            # After a finished game, the host's leaving is no news.
            if not (self.record and why.trouble is Trouble.TABLE_CLOSED):
                self.notices.append(why)

    def receive(self, message: m.HostMessage) -> None:
        try:
            if not self.ending:
                self._hear(message)
        except Inconsistent as fault:
            self._accuse(fault)
        except (Malformed, BadInput) as error:
            self.end(notice(Trouble.BAD_HOST, f"({plain(str(error), 300)})"))

    def _accuse(self, fault: Inconsistent) -> None:
        self.verdict = Verdict(Audit.FAILED, fault.reason, fault.move)
        if self.journal.game:
            self.journal.game.fault, self.unsaved = (fault.reason, fault.move), True
        self.end(notice(Trouble.BAD_HOST, f"{fault}."))

    def _hear(self, message: m.HostMessage) -> None:
        match message:
            case m.Update():
                self._update(message)
            case m.Seating():
                self._seat(message)
            case m.MapSource(source) if not self._map or source != self._map.source:
                require(not self._perspective or self.record, "a change of map in mid-game")
                self._map = parse_map(source, "the host's map")
                self._forget_game()
            case m.Endorsements():
                self._collect(message)
            case m.Chat(lines, catching_up):
                self._chat = (*(() if catching_up else self._chat), *map(clean_line, lines))[-CHAT_KEPT:]
            case m.Decline(trouble, why, reason):
                require(
                    trouble in (Trouble.MOVE_REFUSED, Trouble.STALE_MOVE, Trouble.NOT_POSSIBLE), "a refusal"
                )
                words = plain(reason, m.REASON_LIMIT)
                self.notices.append(Notice(trouble, words, why) if words else notice(trouble, refusal=why))
            case m.Goodbye(trouble):
                self.end(notice(trouble))

    def _seat(self, message: m.Seating) -> None:
        room, notes = clean_room(message.room), self.journal.game
        require(self._map and (message.seat or 0) < len(room.places), "the seating")
        if notes and not message.started:
            if not notes.finished:
                self.end(ANOTHER_GAME)
                return
            self.journal.game, self.unsaved = None, True
            self._forget_game()
        if self._perspective:
            require(len(room.places) == len(self._perspective.view.players), "the seating")
        self._seating, self._room = message, room
        self._trust_setup()

    def _trust_setup(self) -> None:
        """Names and rules are shown as they were signed, whatever the host says of them since."""
        if self._witness and (room := self._room):
            setup = self._witness.ledger.setup
            places = (
                replace(
                    place,
                    name=seat.name,
                    color=seat.color,
                    contributing=n in self._witness.ledger.commitments,
                )
                for n, (place, seat) in enumerate(zip(room.places, setup.seats, strict=True))
            )
            options = replace(room.options, rules=setup.rules, youngest=setup.youngest)
            self._room = replace(room, places=tuple(places), options=options)

    # The game

    def _update(self, update: m.Update) -> None:
        game_map = self._map
        require(game_map and self._room and len(update.entries) == len(update.events), "an update")
        assert game_map and self._room
        if self._rewind or (update.start and self._rewind_accepted):
            return  # The whole history is asked for again once the player accepts.
        witness = self._witness if update.start else self._begin(update, game_map)
        require(witness and witness.ledger.length == update.start, "an update out of order")
        assert witness
        ledger, sight = witness.ledger, update.sight
        if ledger.setup.rules_version != RULES_VERSION:
            self.end(notice(Trouble.OTHER_VERSION))
            return
        happened = tuple(event for events in update.events for event in events)
        history: tuple[Event, ...] = self._perspective.history if update.start and self._perspective else ()
        require(len(history) + len(happened) <= _MOST_EVENTS, "the length of this game")
        require(len(self._room.places) == len(ledger.keys), "the seating")
        check_sight(sight, game_map.board, len(ledger.keys))
        check_events(happened, game_map.board, len(ledger.keys))
        try:
            witness.follow(update, accepted=self._rewind_accepted)
        except WoundBack as wound:
            self._rewind, self._witness = wound.rewind, None
            return
        self.unsaved, self._rewind_accepted = True, None
        if witness.seat is None and not self.journal.spectator:
            self.end(notice(Trouble.SEAT_MOVED))
            return
        require(sight.seat == witness.seat and sight.moves == ledger.moves, "the view")
        if not update.start:
            self.verdict, self.record = None, None
        self._witness, self._game_id = witness, ledger.setup.game_id
        self._perspective = Perspective(
            View.of(sight, game_map.board, ledger.setup.rules), history + happened
        )
        witness.notes.summary = Summary.of(game_map, sight)
        self._trust_setup()
        if ledger.revealed:
            self._finish(witness, game_map)
            return
        self.verdict = _NO_REVEAL if sight.result else None
        if (offering := witness.offering()) and offering != self._offered:
            self.outbox.append(offering)
        self._offered = offering

    def _begin(self, update: m.Update, game_map: Map) -> Witness:
        require(update.setup and update.entries, "a game with no beginning")
        assert update.setup
        notes = self.journal.game
        if not notes or (notes.finished and notes.setup != update.setup):
            notes = GameNotes(update.setup, self._entropy(SECRET_SIZE))
        elif notes.setup != update.setup:
            raise Inconsistent("The host changed the game's setup after it began", 0)
        witness = Witness(notes, self.key)
        if witness.ledger.setup.map_hash != map_hash(game_map.source):
            raise Inconsistent("The map is not the one that the game was played on", 0)
        self.journal.game = notes
        return witness

    def _finish(self, witness: Witness, game_map: Map) -> None:
        if not self.record:
            self.verdict, self.record = witness.conclude(game_map)
        if witness.seat is not None:
            self.outbox.append(m.Endorse(self.record.endorsements[witness.seat]))

    def _collect(self, message: m.Endorsements) -> None:
        if not (self._witness and self.record and self.verdict):
            return
        ledger, seat, held = self._witness.ledger, self._witness.seat, self.record.endorsements
        signed = signers(ledger, replace(self.record, endorsements=message.signatures))
        merged = tuple(ours or theirs for ours, theirs in zip(held, message.signatures, strict=True))
        if self.verdict.audit is not Audit.FAILED and merged != held:
            self.record = replace(self.record, endorsements=merged)
            self.verdict = countersigned(self.verdict, ledger, self.record)
        self.settled = message.settled
        self.acknowledged = message.settled or seat is None or seat in signed

    # The player

    @property
    def question(self) -> bytes | None:
        """Names the decision that is this seat's to make now, if there is one."""
        asked = self.online and self._perspective and self._perspective.view.my_move
        return self._witness.ledger.anchor if asked and self._witness else None

    def play(self, move: Move, answers: int) -> None:
        witness, view = self._witness, self._perspective and self._perspective.view
        if not self.online or not witness or not view:
            raise impossible("The host cannot be reached just now. Your move was not played.")
        if view.seat is None:
            raise Refused(Trouble.MOVE_REFUSED, refusal=Refusal(Reason.NOT_YOUR_TURN))
        if answers != view.moves and view.phase is not Phase.OPENING:
            raise Refused(Trouble.STALE_MOVE)
        if why := refusal(view, move):
            raise Refused(Trouble.MOVE_REFUSED, refusal=why)
        text, sealed = seal(move, self._entropy)
        signature = self.key.sign("move", witness.ledger.anchor, view.seat, text)
        self.outbox.append(m.Play(view.moves, text, signature, sealed))

    def say(self, text: str) -> None:
        if not self.online:
            raise impossible("The host cannot be reached just now. Your message was not sent.")
        self.outbox.append(m.Say(plain(text, CHAT_LIMIT)))

    def choose(self, name: str, color: Color) -> None:
        self.outbox.append(m.Choose(plain(name, NAME_LIMIT), color))

    def accept_rewind(self) -> None:
        if self._rewind:
            self._rewind, self._rewind_accepted, self._offered = None, self._rewind, None
            self._enter()

    def state(self) -> TableState:
        perspective, seating = self._perspective, self._seating
        seat = perspective.view.seat if perspective else seating.seat if seating else None
        if perspective and perspective.view.result:
            stage = Stage.FINISHED
        elif self.ending:
            stage = Stage.CLOSED
        else:
            stage = Stage.PLAYING if perspective else Stage.LOBBY if seating else Stage.CONNECTING
        return TableState(
            stage=stage,
            hosting=False,
            room=self._room,
            map=self._map,
            mine=() if seat is None else (seat,),
            perspectives={seat: perspective} if perspective else {},
            game_id=self._game_id,
            chat=self._chat,
            online=self.online,
            rewind=self._rewind,
            settled=self.settled,
            gaps=tuple(self._witness.ledger.gaps) if self._witness else (),
            verdict=self.verdict,
            record=self.record,
        )
