"""A game in progress at the host: whose moves count, and who moves for whom."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from msgspec.structs import replace

from ttr_qt.engine import (
    Event,
    KeepTickets,
    MalformedMove,
    Move,
    Phase,
    Reason,
    Refusal,
    events,
    parse_move,
    refusal,
    seen_by,
)
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.fair.keys import signed_by
from ttr_qt.phrases import Phrase
from ttr_qt.record import shapes
from ttr_qt.record.entries import Handover, Moved, Mover, Resumed
from ttr_qt.record.record import MOST_ENTRIES
from ttr_qt.record.scribe import Scribe
from ttr_qt.table.clocks import Clock, Countdown, Stopwatch
from ttr_qt.table.dealer import Dealer
from ttr_qt.table.messages import Endorse, Play, Update
from ttr_qt.table.owning_up import OwningUp
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import Perspective
from ttr_qt.table.troubles import Refused, Trouble, impossible

AWAY_GRACE = 5.0
"""How long a seat must have been gone before a bot minds it unasked."""
SUCCESSORS_GRACE = 30.0
"""The same at a table that would wait, but has changed hands and has nobody to end the wait."""

_ENTRIES_IN_RESERVE = 1000


class Due(NamedTuple):
    """A move that a bot should make. With no `bot`, the host picks one to stand in."""

    seat: int
    bot: str | None
    by: Mover


class Match:
    def __init__(self, scribe: Scribe, options: Options, clock: Clock) -> None:
        self.scribe, self.ledger, self.game = scribe, scribe.ledger, scribe.game
        self.map, self.keys, self.options = scribe.map, scribe.ledger.keys, options
        self.holders = scribe.ledger.holders
        self.clock = Stopwatch(clock)
        """The turn timer, the wait for shares and the grace for the absent all run by this."""
        self.dealer = Dealer(scribe, self.clock)
        self.owning_up = OwningUp(self.ledger, self.dealer)
        self.paused_by: str | None = None
        self.missing: tuple[int, ...] = ()
        self.standing_by = False
        """The table may be about to change hands, so no move is made."""
        self.stopped = False
        """It is changing hands, so nothing is written."""
        self.present: Set[int] = set()
        self.stand_ins: set[int] = set()
        self.acknowledged = {seat for seat, signature in enumerate(scribe.endorsements) if signature}
        self._timer = Countdown(self.clock)
        self._gathering: set[int] = set()
        self._asked_for_stand_in: set[int] = set()
        self._unattended = False
        self._gone_since = {seat: self.clock() for seat in self.remote_seats}
        self._histories: dict[int | None, tuple[int, tuple[Event, ...]]] = {}
        self._timed, self._opened_at = 0, self.game.moves

    def mind(self, seats: Iterable[int]) -> None:
        """Bots are to play those of these seats that they can, and any that is left to nobody."""
        every, holders = range(len(self.keys)), self.holders
        self.stand_ins |= {seat for seat in seats if seat in every and self.ledger.may_be_minded(seat)}
        if self.ledger.format.outlives_host:
            self.stand_ins |= {seat for seat in holders.taken if not holders.seats[seat].key}

    def resume(self, *, elsewhere: bool) -> None:
        if self.remote_seats and not self.ledger.revealed:
            self.scribe.write(Resumed(self.scribe.entropy(SECRET_SIZE)))
            self.dealer.expected = set(self.remote_seats)
            self.dealer.moving_house = elsewhere
            self.gather(seat for seat in self.remote_seats if self.holder(seat))

    def succeed(self, coming: Set[int], stand_ins: Iterable[int], *, minded: bool, unattended: bool) -> None:
        """Begin as a new host. Unless `minded`, the game waits for the last one's people as for any guest."""
        absent = set(self.remote_seats) - coming
        # At an unattended table nobody is there to say whom to go on without.
        without = (absent if unattended else absent & self.holders.last_hosts) if minded else set()
        self.mind(absent.intersection(stand_ins) | without)
        self.dealer.coming = set(coming)

    def set_options(self, options: Options) -> None:
        """The rules and who started stay as they are."""
        if options.turn_seconds != self.options.turn_seconds:
            self._timer.set(None)
        self.options = replace(options, rules=self.options.rules, youngest=self.options.youngest)

    def holder(self, seat: int) -> bytes | None:
        """The guest's key that holds this seat, or will once the open round closes."""
        if handover := self.dealer.handovers.get(seat):
            return None if handover.here else handover.key
        return self.keys[seat]

    @property
    def names(self) -> list[str]:
        return self.holders.names

    @property
    def has_moved(self) -> bool:
        """Since this table was opened."""
        return self.game.moves > self._opened_at

    def is_removed(self, seat: int) -> bool:
        """Whether its guest was sent away, and a bot minds it."""
        handover = self.dealer.handovers.get(seat)
        here = handover.here if handover else seat in self.holders.at_host
        return seat in self.stand_ins and not self.holder(seat) and not here

    @property
    def remote_seats(self) -> list[int]:
        return [seat for seat, key in enumerate(self.ledger.keys) if key]

    @property
    def local_seats(self) -> tuple[int, ...]:
        """Those of the people at the host's computer."""
        people = (n for n, seat in enumerate(self.holders.seats) if not seat.bot)
        return tuple(seat for seat in people if not self.holder(seat) and not self.is_removed(seat))

    @property
    def settled(self) -> bool:
        return self.ledger.revealed and self.acknowledged.issuperset(self.remote_seats)

    def places(self) -> tuple[Place, ...]:
        minded = self._minded()
        return tuple(
            Place(
                seat.name,
                seat.color,
                seat.bot,
                # A seat whose guest was removed stays a remote one, which the host can hand on or take.
                remote=bool(self.holder(n)) or self.is_removed(n),
                connected=n not in self._gone_since and not self.is_removed(n),
                stand_in=n in minded,
                contributing=n in self.ledger.commitments,
            )
            for n, seat in enumerate(self.holders.seats)
        )

    # Standing still

    @property
    def halted(self) -> bool:
        return self.paused_by is not None or bool(self.missing) or self.standing_by

    def stop_for(self, heir: int) -> None:
        """Between rounds: write what is waiting, name the next host as a keyholder, and write no more."""
        self.dealer.keyholders.setdefault(heir, "hand-over")
        self.dealer.between_rounds()
        self.stopped = True

    def pause(self, by: str | None) -> bool:
        """With None, play on. False if nothing changed."""
        if self.ledger.revealed:
            raise impossible(Phrase("The game is over."))
        changed = (by is None) != (self.paused_by is None)
        if changed:
            self.paused_by = by
        return changed

    def gather(self, seats: Iterable[int]) -> None:
        """Nothing moves until these seats' players are all there."""
        if not self.ledger.revealed:
            self._gathering.update(seats)
            self.missing = tuple(sorted(self._gathering))

    def go_on(self) -> None:
        """Play and draw without the absent."""
        self.end_gathering()
        self.dealer.go_on()

    def end_gathering(self) -> None:
        self._gathering, self.missing = set(), ()

    # Comings and goings

    def arrive(self, seat: int) -> None:
        self._gone_since.pop(seat, None)
        if seat not in self._asked_for_stand_in and self.holder(seat):
            self.stand_ins.discard(seat)
        self.dealer.welcome(seat)
        self.dealer.withdraw(seat)

    def hand_over(self, handover: Handover) -> None:
        seat, holders = handover.seat, self.holders
        self.require_movable(seat)
        self.dealer.handovers.pop(seat, None)
        here = not self.keys[seat] and not holders.seats[seat].bot and not self._is_unheld(seat)
        if not (here if handover.here else handover.key == holders.seats[seat].key):
            self.dealer.handovers[seat] = handover
        self._gone_since.pop(seat, None)
        self.stand_ins.discard(seat)
        self._asked_for_stand_in.discard(seat)
        if not self.holder(seat):
            self._gathering.discard(seat)

    def _is_unheld(self, seat: int) -> bool:
        """Whether it needs a key, for its player to keep it through a change of host."""
        return self.ledger.format.outlives_host and not self.holders.seats[seat].key

    def let_bot_mind(self, seat: int, *, on: bool, asked: bool = False) -> None:
        """A bot that the seat's own player `asked` for stays when their link drops and returns."""
        self.require_movable(seat)
        if self.holders.seats[seat].bot:
            raise impossible(Phrase("A bot already plays that seat."))
        if on:
            self.stand_ins.add(seat)
            self._gathering.discard(seat)
            if asked:
                self._asked_for_stand_in.add(seat)
        else:
            self.stand_ins.discard(seat)
            self._asked_for_stand_in.discard(seat)

    def require_movable(self, seat: int) -> None:
        if self.ledger.revealed:
            raise impossible(Phrase("The game is over."))
        if not self.ledger.may_change_hands(seat):
            raise impossible(
                Phrase("In a game that suits older copies of ttr-qt, only a guest’s seat can change hands.")
            )

    def endorse(self, seat: int, message: Endorse) -> None:
        key = self.ledger.keys[seat]
        if self.ledger.revealed and key:
            self.acknowledged.add(seat)
            if message.signature and signed_by(key, message.signature, "endorse", self.ledger.head):
                self.scribe.endorsements[seat] = message.signature

    # Moves

    def play_local(self, seat: int, move: Move, answers: int) -> None:
        if seat not in self.local_seats:
            raise Refused(Trouble.MOVE_REFUSED, refusal=Refusal(Reason.NOT_YOUR_TURN))
        self._check(seat, move, answers)
        self.scribe.move(seat, move, "hot-seat" if seat in self.holders.taken else "seat")

    def play_due(self, due: Due, move: Move, answers: int) -> None:
        """The bot's answer is dropped if its seat's player came back, or moved, while it thought."""
        if due in self.due() and self._is_current(answers):
            self._check(due.seat, move, answers)
            self.scribe.move(due.seat, move, due.by)

    def play_remote(self, seat: int, message: Play) -> None:
        sealed, key = message.sealed, self.ledger.keys[seat]
        try:
            move = parse_move(sealed.move if sealed else message.move)
        except MalformedMove as error:
            raise Refused(Trouble.BAD_MESSAGE) from error
        if isinstance(move, KeepTickets) != bool(sealed) or (sealed and sealed.seal != message.move):
            raise Refused(Trouble.BAD_MESSAGE)
        self._check(seat, move, message.answers)
        if not key or not signed_by(key, message.signature, "move", self.ledger.anchor, seat, message.move):
            raise Refused(Trouble.STALE_MOVE)
        self.scribe.write_move(Moved(seat, message.move, "seat", message.signature), sealed)

    def _is_current(self, answers: int) -> bool:
        return answers == self.game.moves or (self.game.phase is Phase.OPENING and answers < self.game.moves)

    def _check(self, seat: int, move: Move, answers: int) -> None:
        if not self._is_current(answers):
            raise Refused(Trouble.STALE_MOVE)
        if why := refusal(self.game.view(seat), move):
            raise Refused(Trouble.MOVE_REFUSED, refusal=why)
        if self.ledger.length > MOST_ENTRIES - _ENTRIES_IN_RESERVE:
            raise impossible(Phrase("This game has run to more moves than a save can hold."))

    def due(self) -> list[Due]:
        if self.halted:
            return []
        seats, minded = self.holders.seats, self._minded()
        late = self._timer.has_run_out
        return [
            Due(seat, bot, "seat" if bot else "stand-in" if seat in minded else "timer")
            for seat in self.game.waiting_for
            if (bot := seats[seat].bot) or seat in minded or late
        ]

    @property
    def _has_changed_hands(self) -> bool:
        """Whether anyone but its first host has hosted it."""
        first = self.ledger.setup.host_seats
        return self.ledger.format.outlives_host and any(each.seats != first for each in self.holders.changes)

    def _minded(self) -> Set[int]:
        waits = self.options.away == "wait"
        if waits and not (self._unattended and self._has_changed_hands):
            return self.stand_ins
        now, grace = self.clock(), SUCCESSORS_GRACE if waits else AWAY_GRACE
        return self.stand_ins | {seat for seat, since in self._gone_since.items() if now - since >= grace}

    def advance(self, present: Set[int], attending: Set[int], *, unattended: bool) -> None:
        """At an `unattended` table, one guest back ends a gathering, and a pause goes with its guest."""
        self.present, self._unattended = set(present), unattended
        for seat in set(self.remote_seats) - self.present - self.dealer.handovers.keys():
            self._gone_since.setdefault(seat, self.clock())
            # A pledge that is still queued would only be a share to wait for.
            self.dealer.withdraw(seat)
        back = self._gathering & attending
        if back == self._gathering or (unattended and back) or self.ledger.revealed:
            self._gathering = set()
        self.missing = tuple(sorted(self._gathering - attending))
        pauser_gone = self.paused_by not in {self.names[seat] for seat in present}
        if self.ledger.revealed or (unattended and pauser_gone):
            self.paused_by = None
        if not self.stopped:
            self.dealer.advance(present, set() if self.halted else self._minded())
        self._time_turn()

    def _time_turn(self) -> None:
        news = (event for ruling in self.scribe.rulings[self._timed :] for event in ruling.events)
        self._timed = len(self.scribe.rulings)
        seconds = self.options.turn_seconds
        if seconds is None or self.game.result or self.dealer.held_up_by or not self.ledger.rounds:
            self._timer.set(None)
        elif not self._timer.is_set or any(isinstance(event, events.TurnStarted) for event in news):
            self._timer.set(seconds)

    @property
    def seconds_left(self) -> float | None:
        return self._timer.seconds_left(halted=self.halted)

    # What seats are shown

    def perspective(self, seat: int | None) -> Perspective:
        known, history = self._histories.get(seat, (0, ()))
        history += tuple(event for seen in self._events(seat, known) for event in seen)
        self._histories[seat] = self.ledger.length, history
        return Perspective(self.game.view(seat), history)

    def update(self, seat: int | None, start: int, signature: bytes) -> Update:
        entries, sight = tuple(self.scribe.entries[start:]), shapes.recast(self.game.view(seat), shapes.Sight)
        happened = tuple(map(shapes.write_events, self._events(seat, start)))
        setup = None if start else self.scribe.raw_setup
        return Update(start, entries, happened, sight, signature, setup)

    def _events(self, seat: int | None, start: int) -> tuple[tuple[Event, ...], ...]:
        return tuple(
            tuple(seen_by(event, seat) for event in each.events) for each in self.scribe.rulings[start:]
        )
