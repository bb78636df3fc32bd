"""One game as a guest follows it, from the host's updates to this seat's verdict."""

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.engine import Sight, View
from ttr_qt.engine.rules import RULES_VERSIONS
from ttr_qt.engine.scoring import with_globetrotter
from ttr_qt.fair.keys import Key
from ttr_qt.phrases import Phrase
from ttr_qt.record.audit import countersigned, signers
from ttr_qt.record.journal import GameNotes
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.record import Record
from ttr_qt.record.referee import as_agreed
from ttr_qt.record.save import Summary
from ttr_qt.record.shapes import read_events, recast
from ttr_qt.record.verdict import Audit, Gap, Practice, Verdict
from ttr_qt.table import messages as m
from ttr_qt.table.rewinding import Consent, Parted
from ttr_qt.table.sanity import check_events, check_sight, require
from ttr_qt.table.state import Perspective, Rewind
from ttr_qt.table.troubles import Refused, Trouble
from ttr_qt.table.witness import Witness

_NO_REVEAL = Verdict(
    Audit.UNVERIFIED, Phrase("The host has not revealed its secret, so the draws cannot be checked")
)
_MOST_EVENTS = 200_000


class Follower:
    def __init__(self, notes: GameNotes, key: Key, game_map: Map, *, spectator: bool) -> None:
        self.notes, self._key, self.map, self._spectator = notes, key, game_map, spectator
        self.game_id = notes.game_id
        self.witness: Witness | None = None
        """None while the host's history and this guest's are apart."""
        self.consent = Consent(always=spectator)
        self.rewind: Rewind | None = None
        """What the player is being asked to accept."""
        self.perspective: Perspective | None = None
        self.gaps: tuple[Gap, ...] = ()
        self.keyholders: tuple[int, ...] = ()
        self.practice = Practice()
        self.verdict: Verdict | None = None
        self.record: Record | None = None
        self.settled = False
        self.acknowledged = False
        """Whether the host has this seat's answer to the end of the game."""
        self._offered: object = None

    def reconnected(self) -> None:
        self._offered, self.consent.protested = None, False

    def accept_rewind(self) -> None:
        self.consent.accepted, self.rewind = self.rewind, None

    def follow(
        self, update: m.Update, seats: int, *, in_doubt: bool, host: bytes | None = None
    ) -> list[m.GuestMessage]:
        """What to send in answer. Raises `Parted` if the host must first be shown this guest's receipt."""
        if update.start and not self.witness:
            return []  # The whole history is asked for again.
        witness = self.witness if update.start else self._begin(in_doubt=in_doubt)
        require(
            witness and witness.ledger.length == update.start, Phrase("an update out of order is impossible")
        )
        assert witness
        ledger, board, sight = witness.ledger, self.map.board, recast(update.sight, Sight)
        happened = read_events(event for events in update.events for event in events)
        history = self.perspective.history if update.start and self.perspective else ()
        require(len(history) + len(happened) <= _MOST_EVENTS, Phrase("the length of this game is impossible"))
        require(seats == len(ledger.keys), Phrase("the seating is impossible"))
        check_sight(sight, board, seats)
        check_events(happened, board, seats)
        if result := sight.result:
            # The Globetrotter is not sent, since it follows from the rest.
            sight = replace(sight, result=replace(result, scores=with_globetrotter(board, result.scores)))
        try:
            witness.follow(update, self.consent, host)
        except Parted as parted:
            self.witness, self.rewind = None, parted.question
            if parted.question:
                return []
            raise
        if witness.seat is None and not self._spectator:
            raise Refused(Trouble.SEAT_MOVED)
        require(sight.seat == witness.seat and sight.moves == ledger.moves, Phrase("the view is impossible"))
        if ledger.revealed and not sight.result:
            raise Inconsistent(Phrase("The host ended the game before it was over"), ledger.moves)
        if not update.start:
            self.verdict = self.record = self._offered = None
        self.witness, self.rewind, self.consent.accepted = witness, None, None
        self.perspective = Perspective(View.of(sight, board, ledger.setup.rules), history + happened)
        self.gaps = (*ledger.gaps, *witness.unlisted_gaps)
        self.keyholders = tuple(sorted(ledger.holders.keyholders))
        self.practice = ledger.practice
        self.notes.summary = Summary.of(self.map, self.perspective.view)
        if ledger.revealed:
            return self._finish(witness)
        self.verdict = _NO_REVEAL if sight.result else None
        offering, before = witness.offering(), self._offered
        # A pledge made while a commitment stood may have gone unheard, and a new epoch voids one that was.
        standing = witness.seat is not None and ledger.commitments.get(witness.seat)
        self._offered = offering, standing, ledger.epoch
        return [offering] if offering and self._offered != before else []

    def _begin(self, *, in_doubt: bool) -> Witness:
        witness = Witness(self.notes, self._key, in_doubt=in_doubt)
        if witness.ledger.setup.rules_version not in RULES_VERSIONS:
            raise Refused(Trouble.OTHER_VERSION)
        self.map = as_agreed(self.map, witness.ledger.setup)
        return witness

    def _finish(self, witness: Witness) -> list[m.GuestMessage]:
        if not self.record:
            self.verdict, self.record = witness.conclude(self.map)
        return [] if witness.seat is None else [m.Endorse(self.record.endorsements[witness.seat])]

    def collect(self, message: m.Endorsements) -> None:
        if not (self.witness and self.record and self.verdict):
            return
        ledger, seat, held = self.witness.ledger, self.witness.seat, self.record.endorsements
        signed = signers(ledger, replace(self.record, endorsements=message.signatures))
        merged = tuple(ours or theirs for ours, theirs in zip(held, message.signatures, strict=True))
        if self.verdict.audit is not Audit.FAILED and merged != held:
            self.record = replace(self.record, endorsements=merged)
            self.verdict = countersigned(self.verdict, ledger, self.record)
        self.settled = message.settled
        self.acknowledged = message.settled or seat is None or seat in signed
