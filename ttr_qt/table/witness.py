"""A guest's side of the fair draw: it checks the history against its journal, and spends its shares."""

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.engine import seen_by
from ttr_qt.fair.draws import share_commitment
from ttr_qt.fair.keys import Key
from ttr_qt.fair.pieces import pieces
from ttr_qt.phrases import Phrase
from ttr_qt.record import shapes
from ttr_qt.record.audit import audit, countersigned
from ttr_qt.record.entries import Announce, Commit, Draw, Entry, Reveal
from ttr_qt.record.journal import (
    HEAD_MARK,
    OTHER_SETUP,
    STRANGE_COMMITMENT,
    STRANGE_SHARE,
    GameNotes,
    Receipt,
    Seen,
    mark_events,
    mark_sight,
)
from ttr_qt.record.ledger import NOT_AS_SIGNED, Inconsistent, Ledger
from ttr_qt.record.record import Record
from ttr_qt.record.referee import Comparison, Referee, Ruling
from ttr_qt.record.verdict import Audit, Gap, GapKind, Verdict
from ttr_qt.table.messages import Contribute, Pledge, Update
from ttr_qt.table.rewinding import Consent, Parting, accepted_rewinds, as_gap, unlisted, wind_back
from ttr_qt.table.shares import Shares


class Witness:
    """Follows one history from its first entry. Raises `Inconsistent` when the host is caught out."""

    def __init__(self, notes: GameNotes, key: Key, *, in_doubt: bool) -> None:
        """If the notes are `in_doubt`, the seat may have spent shares that they know nothing of."""
        self.notes, self._key = notes, key
        self.ledger = Ledger(notes.setup)
        self.entries: list[bytes] = []
        self.signature = b""
        self._shares = Shares(notes.share_key, notes.spent)
        self._in_doubt = in_doubt
        self._strange: set[bytes] = set()
        """Commitments in this seat's name that it has had to take on trust."""

    @property
    def seat(self) -> int | None:
        keys = self.ledger.keys
        return keys.index(self._key.public) if self._key.public in keys else None

    @property
    def unlisted_gaps(self) -> tuple[Gap, ...]:
        """Those that only this seat knows of."""
        rewinds = unlisted(accepted_rewinds(self.notes), self.ledger)
        behind = (gap for gap in self.notes.own_gaps if gap.kind is GapKind.AWAY)
        return (*map(as_gap, rewinds), *(replace(gap, kind=GapKind.UNCHECKED) for gap in behind))

    @property
    def took_on_trust(self) -> bool:
        return bool(self._strange)

    def follow(self, update: Update, consent: Consent, host: bytes | None = None) -> None:
        """`host` is the key that a new host has claimed the table with."""
        ledger, notes = self.ledger, self.notes
        if notes.fault and notes.condemned:
            raise notes.accusation()
        parting: Parting | None = None
        unexplained: Inconsistent | None = None
        unchecked: list[int] = []
        helped_until = -1
        for raw in update.entries:
            moves, announcement = ledger.moves, ledger.announcement
            entry = ledger.append(raw)
            self.entries.append(raw)
            place = ledger.length - 1
            if not parting and place < len(notes.seen) and notes.seen[place].head != ledger.head[:HEAD_MARK]:
                parting = Parting(place, moves)
            noted = not parting and place < len(notes.seen)
            if not update.start and isinstance(entry, Announce) and ledger.head in notes.spent:
                helped_until = moves
            self._shares.caught_up = False
            strange = self._check_mine(entry, announcement)
            if strange and not noted and not (self._in_doubt and not update.start):
                if not parting:
                    raise strange
                unexplained = unexplained or strange
            if (strange or self._shares.caught_up) and not noted:
                unchecked.append(ledger.moves)
        if not ledger.host_signed(update.signature) or host not in (None, ledger.holders.host_key):
            raise Inconsistent(NOT_AS_SIGNED, ledger.moves)
        if notes.fault and notes.fault[0] != OTHER_SETUP and not unchecked:
            raise notes.accusation()
        if not parting and ledger.length < len(notes.seen):
            parting = Parting(ledger.length, ledger.moves)
        last_seen, wound_back = notes.receipt.moves if notes.receipt else 0, bool(accepted_rewinds(notes))
        if parting:
            wound_back |= wind_back(notes, ledger, parting, consent, helped_until)
        # Only across a wind-back can this seat have played a history that a restored journal never knew.
        if unexplained and not wound_back:
            raise unexplained
        if unchecked:
            notes.own_gaps.append(Gap(GapKind.AWAY, self.seat, min(last_seen, unchecked[0]), unchecked[-1]))
        notes.fault, notes.spent = None, self._shares.spent
        self._note(update)

    def _check_mine(self, entry: Entry, announcement: bytes) -> Inconsistent | None:
        """The fault to lay on the host, unless something explains it, if the entry misquotes this seat."""
        seat, shares, moves = self.seat, self._shares, self.ledger.moves
        if isinstance(entry, Commit) and entry.seat == seat and not shares.owns(entry.commitment):
            self._strange.add(entry.commitment)
            return Inconsistent(STRANGE_COMMITMENT, moves)
        if isinstance(entry, Draw):
            if seat in entry.false:
                raise Inconsistent(Phrase("The host called your true share false"), moves)
            for share in entry.shares:
                if share.seat == seat and not shares.sent(share, announcement):
                    # A share that was sent before the journal was restored may close the round after it.
                    shares.caught_up = explained = share_commitment(share.share) in self._strange
                    self._strange.add(share.next_commitment)
                    return None if explained else Inconsistent(STRANGE_SHARE, moves)
        return None

    def _note(self, update: Update) -> None:
        ledger, seen = self.ledger, self.notes.seen
        for place, events in enumerate(update.events, update.start):
            if place == len(seen):
                seen.append(Seen(ledger.heads[place + 1][:HEAD_MARK], mark_events(events), None))
            elif seen[place].events != mark_events(events):
                raise Inconsistent(Phrase("The host told the same move in two ways"), ledger.moves)
        sight = mark_sight(update.sight)
        if seen[-1].sight not in (None, sight):
            raise Inconsistent(Phrase("The host showed the same position in two ways"), ledger.moves)
        seen[-1] = replace(seen[-1], sight=sight)
        self.signature = update.signature
        self.notes.receipt = Receipt(*ledger.extent, update.signature)

    def offering(self) -> Pledge | Contribute | None:
        """What the draw needs from this seat now. The journal must be on disk before it is sent."""
        ledger, seat = self.ledger, self.seat
        if seat is None or ledger.revealed:
            return None
        return self._shares.offering(
            ledger.commitments.get(seat), ledger.announcement if ledger.open_round else None
        )

    def conclude(self, game_map: Map) -> tuple[Verdict, Record]:
        """Audit the finished game, and put this seat's signature to it if it tells the whole story."""
        ledger, notes = self.ledger, self.notes
        unsigned = (None,) * len(ledger.keys)
        record = Record(game_map.source, notes.setup, tuple(self.entries), self.signature, unsigned)
        verdict = self._audit(record, game_map)
        notes.finished = True
        if verdict.audit is Audit.FAILED:
            notes.fault = verdict.reason, verdict.move or 0
            return verdict, record
        # Once signed, a history that hides a rewind or a forged share would be `verified` for everyone else.
        owned_up = not accepted_rewinds(notes) or ledger.wound_back_since(0)
        if owned_up and not self.took_on_trust:
            mine = self._key.sign("endorse", ledger.head)
            signatures = tuple(mine if key == self._key.public else None for key in ledger.keys)
            record = replace(record, endorsements=signatures)
        return countersigned(replace(verdict, gaps=verdict.gaps + self.unlisted_gaps), ledger, record), record

    def _audit(self, record: Record, game_map: Map) -> Verdict:
        """The audit that anyone can run, and a comparison with all that this seat was shown."""
        compare = comparing(self.notes, self.seat)

        def compare_all(referee: Referee, ruling: Ruling) -> None:
            compare(referee, ruling)
            if isinstance(ruling.entry, Reveal):
                self._check_pieces(referee.secret)

        return audit(record, game_map, compare_all)

    def _check_pieces(self, secret: bytes) -> None:
        custody, seat = self.notes.custody, self.ledger.holders.piece_seats.get(self._key.public)
        if (
            custody
            and seat is not None
            and custody.pieces not in ((), pieces(secret, seat, len(self.ledger.keys)))
        ):
            raise Inconsistent(Phrase("The host gave you false pieces of the game's secret"), 0)


def comparing(notes: GameNotes, seat: int | None) -> Comparison:
    """Raises `Inconsistent` at a step of the true game that this seat was shown otherwise."""

    def compare(referee: Referee, ruling: Ruling) -> None:
        place, game = referee.ledger.length - 1, referee.game
        if place >= len(notes.seen) or (seen := notes.seen[place]).head != referee.ledger.head[:HEAD_MARK]:
            return
        if seen.events != mark_events(shapes.write_events(seen_by(event, seat) for event in ruling.events)):
            if isinstance(ruling.entry, Draw):
                raise Inconsistent(
                    Phrase("What you were shown is not the cards that the shares give"), game.moves
                )
            raise Inconsistent(Phrase("What you were shown is not what this move does"), game.moves)
        if seen.sight not in (None, seen.sight and mark_sight(shapes.recast(game.view(seat), shapes.Sight))):
            if game.result:
                raise Inconsistent(Phrase("The final scores that you were shown are not true"), game.moves)
            raise Inconsistent(Phrase("The position that you were shown is not true"), game.moves)

    return compare
