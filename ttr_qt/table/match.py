"""A game in progress at the host: whose moves count, and who moves for whom."""

from collections.abc import Iterable, Sequence, Set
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
from ttr_qt.record.entries import Moved, Mover, Resumed
from ttr_qt.record.journal import Receipt
from ttr_qt.record.record import MOST_ENTRIES
from ttr_qt.record.scribe import Scribe
from ttr_qt.table.clocks import Clock, Stopwatch
from ttr_qt.table.dealer import Dealer
from ttr_qt.table.messages import Endorse, Play, Update
from ttr_qt.table.rewinding import unlisted
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import Perspective, Rewind
from ttr_qt.table.troubles import Refused, Trouble, impossible

AWAY_GRACE = 5.0
"""How long a seat must have been gone before a bot minds it unasked."""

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
        self.clock = Stopwatch(clock)
        """The turn timer, the wait for shares and the grace for the absent all run by this."""
        self.dealer = Dealer(scribe, self.clock)
        self.paused_by: str | None = None
        self.missing: tuple[int, ...] = ()
        self.present: Set[int] = set()
        self.stand_ins: set[int] = set()
        self.acknowledged = {seat for seat, signature in enumerate(scribe.endorsements) if signature}
        self._deadline: float | None = None
        self._timer_reading: tuple[object, float] = (None, 0.0)
        self._gathering: set[int] = set()
        self._heard: set[tuple[bytes, int]] = set()
        self._asked_for_stand_in: set[int] = set()
        self._gone_since = {seat: self.clock() for seat in self.remote_seats}
        self._histories: dict[int | None, tuple[int, tuple[Event, ...]]] = {}
        self._timed = self._resumed_at = 0

    def resume(self, *, elsewhere: bool) -> None:
        self._resumed_at = self.game.moves
        if self.remote_seats and not self.ledger.revealed:
            self.scribe.write(Resumed(self.scribe.entropy(SECRET_SIZE)))
            self.dealer.expected = set(self.remote_seats)
            self.dealer.moving_house = elsewhere
            self.gather(seat for seat in self.remote_seats if self.holder(seat))

    def set_options(self, options: Options) -> None:
        """The rules and who started stay as they are."""
        if options.turn_seconds != self.options.turn_seconds:
            self._deadline = None
        self.options = replace(options, rules=self.options.rules, youngest=self.options.youngest)

    def holder(self, seat: int) -> bytes | None:
        """The key that holds this seat, or will once the open round closes."""
        return self.dealer.handovers.get(seat, self.keys[seat])

    @property
    def remote_seats(self) -> list[int]:
        return [seat for seat, key in enumerate(self.ledger.keys) if key]

    @property
    def local_seats(self) -> tuple[int, ...]:
        """Those of the people at the host's computer."""
        people = (n for n, seat in enumerate(self.scribe.setup.seats) if not seat.bot)
        return tuple(seat for seat in people if not self.holder(seat) and seat not in self.stand_ins)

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
                remote=bool(self.holder(n)) or n in self.stand_ins,
                connected=n not in self._gone_since and (bool(self.holder(n)) or n not in self.stand_ins),
                stand_in=n in minded,
                contributing=n in self.ledger.commitments,
            )
            for n, seat in enumerate(self.scribe.setup.seats)
        )

    # Standing still

    @property
    def halted(self) -> bool:
        return self.paused_by is not None or bool(self.missing)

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

    def hand_over(self, seat: int, key: bytes | None) -> None:
        self.require_guest_seat(seat)
        self.dealer.handovers.pop(seat, None)
        if key != self.ledger.keys[seat]:
            self.dealer.handovers[seat] = key
        self._gone_since.pop(seat, None)
        self.let_bot_mind(seat, on=False)
        if key is None:
            self._gathering.discard(seat)

    def let_bot_mind(self, seat: int, *, on: bool, asked: bool = False) -> None:
        """A bot that the seat's own player `asked` for stays when their link drops and returns."""
        self.require_guest_seat(seat)
        if on:
            self.stand_ins.add(seat)
            self._gathering.discard(seat)
            if asked:
                self._asked_for_stand_in.add(seat)
        else:
            self.stand_ins.discard(seat)
            self._asked_for_stand_in.discard(seat)

    def require_guest_seat(self, seat: int) -> None:
        if self.ledger.revealed:
            raise impossible(Phrase("The game is over."))
        if self.scribe.setup.seats[seat].key is None:
            raise impossible(Phrase("That seat was never played from another computer."))

    def notice_rewind(self, key: bytes, receipt: Receipt, spans: Sequence[tuple[int, int]]) -> None:
        """A guest proves that it saw what this save never did, so the secret in use may be known."""
        ledger = self.ledger
        proof = (receipt.length, receipt.head, receipt.epoch, receipt.moves)
        if ledger.holds(receipt.length, receipt.head) or ledger.revealed:
            return
        if not signed_by(ledger.setup.host_key, receipt.signature, "history", *proof):
            return
        # An older save holds none of the wind-backs that came after it, so guests tell of those too.
        # Each had an epoch, so the receipt bounds their number; and a guest is heard once.
        told = [Rewind(*span) for span in spans[-receipt.epoch :]]
        due = [] if (key, receipt.epoch) in self._heard else unlisted(told, ledger)
        self._heard.add((key, receipt.epoch))
        if not due and not ledger.wound_back_since(receipt.epoch):
            due = told[-1:] or [Rewind(receipt.moves, min(self._resumed_at, receipt.moves))]
        for rewind in due:
            self.scribe.open_epoch(
                "wound-back", after=receipt.epoch, from_move=rewind.from_move, to_move=rewind.to_move
            )
            self.dealer.start_afresh()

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
        self.scribe.move(seat, move, "hot-seat" if self.scribe.setup.seats[seat].key else "seat")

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
        seats, minded = self.scribe.setup.seats, self._minded()
        late = self._deadline is not None and self.clock() >= self._deadline
        return [
            Due(
                seat,
                seats[seat].bot,
                "seat" if seats[seat].bot else "stand-in" if seat in minded else "timer",
            )
            for seat in self.game.waiting_for
            if seats[seat].bot or seat in minded or late
        ]

    def _minded(self) -> Set[int]:
        if self.options.away == "wait":
            return self.stand_ins
        now = self.clock()
        return self.stand_ins | {
            seat for seat, since in self._gone_since.items() if now - since >= AWAY_GRACE
        }

    def advance(self, present: Set[int], attending: Set[int], *, unattended: bool) -> None:
        """At an `unattended` table, one guest back ends a gathering, and a pause goes with its guest."""
        self.present = set(present)
        for seat in set(self.remote_seats) - self.present - self.dealer.handovers.keys():
            self._gone_since.setdefault(seat, self.clock())
            # A pledge that is still queued would only be a share to wait for.
            self.dealer.withdraw(seat)
        back = self._gathering & attending
        if back == self._gathering or (unattended and back) or self.ledger.revealed:
            self._gathering = set()
        self.missing = tuple(sorted(self._gathering - attending))
        pauser_gone = self.paused_by not in {self.scribe.setup.names[seat] for seat in present}
        if self.ledger.revealed or (unattended and pauser_gone):
            self.paused_by = None
        self.dealer.advance(present, set() if self.halted else self._minded())
        self._time_turn()

    def _time_turn(self) -> None:
        rulings = self.scribe.rulings[self._timed :]
        self._timed += len(rulings)
        seconds = self.options.turn_seconds
        if seconds is None or self.game.result or self.dealer.held_up_by or not self.ledger.rounds:
            self._deadline = None
        elif self._deadline is None or any(
            isinstance(e, events.TurnStarted) for r in rulings for e in r.events
        ):
            self._deadline = self.clock() + seconds

    @property
    def seconds_left(self) -> float | None:
        """Everyone counts these down, so they are read again only when that would go wrong."""
        if self._deadline is None or self.halted:
            self._timer_reading = None, 0.0
            return None
        if (setting := (self._deadline, int(self.clock.stood))) != self._timer_reading[0]:
            self._timer_reading = setting, max(0.0, self._deadline - self.clock())
        return self._timer_reading[1]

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
