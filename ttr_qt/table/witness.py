"""A guest's side of the fair draw: it checks the history against its journal, and spends its shares."""

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.engine import seen_by
from ttr_qt.fair.draws import nth_share, share_commitment
from ttr_qt.fair.keys import Key
from ttr_qt.record.audit import audit, countersigned
from ttr_qt.record.entries import Commit, Draw, Entry
from ttr_qt.record.journal import GameNotes, Receipt, Seen, mark_events, mark_sight
from ttr_qt.record.ledger import Inconsistent, Ledger
from ttr_qt.record.record import Record
from ttr_qt.record.referee import Referee, Ruling
from ttr_qt.record.verdict import Audit, Gap, GapKind, Verdict
from ttr_qt.table.messages import Contribute, Pledge, Update
from ttr_qt.table.state import Rewind

_HEAD_MARK = 16


class WoundBack(Exception):
    """The host owns up to an older save. Nothing is noted until the player accepts that."""

    def __init__(self, rewind: Rewind) -> None:
        self.rewind = rewind


class Witness:
    """Follows one history from its first entry. Raises `Inconsistent` when the host is caught out."""

    def __init__(self, notes: GameNotes, key: Key) -> None:
        self.notes, self._key = notes, key
        self.ledger = Ledger(notes.setup)
        self.entries: list[bytes] = []
        self.signature = b""

    @property
    def seat(self) -> int | None:
        keys = self.ledger.keys
        return keys.index(self._key.public) if self._key.public in keys else None

    def follow(self, update: Update, *, accepted: Rewind | None) -> None:
        ledger, notes = self.ledger, self.notes
        parted: tuple[int, int] | None = None
        for raw in update.entries:
            moves, announcement = ledger.moves, ledger.announcement
            entry = ledger.append(raw)
            self.entries.append(raw)
            self._check_mine(entry, announcement)
            place = ledger.length - 1
            if not parted and place < len(notes.seen) and notes.seen[place].head != ledger.head[:_HEAD_MARK]:
                parted = place, moves
        if not ledger.host_signed(update.signature):
            raise Inconsistent("The history is not the one that the host signed", ledger.moves)
        if not parted and ledger.length < len(notes.seen):
            parted = ledger.length, ledger.moves
        if parted:
            self._wind_back(*parted, accepted)
        self._note(update)

    def _check_mine(self, entry: Entry, announcement: bytes) -> None:
        seat, spent = self.seat, self.notes.spent
        if isinstance(entry, Commit) and entry.seat == seat:
            if entry.commitment not in map(self._commitment, range(len(spent), -1, -1)):
                raise Inconsistent("The host made up a commitment for your seat", self.ledger.moves)
        elif isinstance(entry, Draw):
            if seat in entry.false:
                raise Inconsistent("The host called your true share false", self.ledger.moves)
            for share in entry.shares:
                if share.seat == seat and self._contribution(announcement) != Contribute(
                    announcement, share.share, share.next_commitment
                ):
                    raise Inconsistent("A draw holds a share that you did not send for it", self.ledger.moves)

    def _wind_back(self, place: int, to_move: int, accepted: Rewind | None) -> None:
        ledger, notes = self.ledger, self.notes
        if notes.fault:
            raise Inconsistent(*notes.fault)
        assert notes.receipt
        seen_epoch, from_move = notes.receipt.epoch, notes.receipt.moves
        renewed = any(epoch.cause == "wound-back" and epoch.number > seen_epoch for epoch in ledger.epochs)
        # A host that finished the game before this seat came back had no chance to open an epoch.
        if not renewed and not ledger.revealed:
            raise Inconsistent(
                "The host changed a history that it had shown you", min(to_move + 1, from_move)
            )
        if accepted != Rewind(from_move, to_move):
            raise WoundBack(Rewind(from_move, to_move))
        del notes.seen[place:]
        notes.rewinds.append(Gap(GapKind.WOUND_BACK, None, to_move, from_move))
        notes.finished = False

    def _note(self, update: Update) -> None:
        ledger, seen = self.ledger, self.notes.seen
        for place, events in enumerate(update.events, update.start):
            if place == len(seen):
                seen.append(Seen(ledger.heads[place + 1][:_HEAD_MARK], mark_events(events), None))
            elif seen[place].events != mark_events(events):
                raise Inconsistent("The host told the same move in two ways", ledger.moves)
        sight = mark_sight(update.sight)
        if seen[-1].sight not in (None, sight):
            raise Inconsistent("The host showed the same position in two ways", ledger.moves)
        seen[-1] = replace(seen[-1], sight=sight)
        self.signature = update.signature
        self.notes.receipt = Receipt(*ledger.extent, update.signature)

    def offering(self) -> Pledge | Contribute | None:
        """What the draw needs from this seat now. The journal must be on disk before it is sent."""
        ledger, spent, seat = self.ledger, self.notes.spent, self.seat
        if seat is None or ledger.revealed:
            return None
        unspent = self._commitment(len(spent))
        if seat not in ledger.commitments:
            return Pledge(unspent)
        if ledger.open_round is None:
            return None
        if ledger.commitments[seat] == unspent:
            spent.append(ledger.announcement)
        return self._contribution(ledger.announcement)

    def _commitment(self, counter: int) -> bytes:
        return share_commitment(nth_share(self.notes.share_key, counter))

    def _contribution(self, announcement: bytes) -> Contribute | None:
        if announcement not in self.notes.spent:
            return None
        counter = self.notes.spent.index(announcement)
        return Contribute(
            announcement, nth_share(self.notes.share_key, counter), self._commitment(counter + 1)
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
        # A history that keeps quiet about a rewind would, once signed, be `verified` for everyone else.
        if not notes.rewinds or any(epoch.cause == "wound-back" for epoch in ledger.epochs):
            mine = self._key.sign("endorse", ledger.head)
            signatures = tuple(mine if key == self._key.public else None for key in ledger.keys)
            record = replace(record, endorsements=signatures)
        unlisted = tuple(gap for gap in notes.rewinds if gap not in verdict.gaps)
        return countersigned(replace(verdict, gaps=verdict.gaps + unlisted), ledger, record), record

    def _audit(self, record: Record, game_map: Map) -> Verdict:
        """The audit that anyone can run, and a comparison with all that this seat was shown."""
        seat = self.seat

        def compare(referee: Referee, ruling: Ruling) -> None:
            seen, game = self.notes.seen[referee.ledger.length - 1], referee.game
            if seen.events != mark_events([seen_by(event, seat) for event in ruling.events]):
                drawn = isinstance(ruling.entry, Draw)
                what = "the cards that the shares give" if drawn else "what this move does"
                raise Inconsistent(f"What you were shown is not {what}", game.moves)
            if seen.sight not in (None, seen.sight and mark_sight(game.view(seat).sight)):
                what = (
                    "final scores that you were shown are"
                    if game.result
                    else "position that you were shown is"
                )
                raise Inconsistent(f"The {what} not true", game.moves)

        return audit(record, game_map, compare)
