"""The public history, checked entry by entry. It needs no secret, so guests keep one as they play."""

from collections import Counter

from msgspec.structs import replace

from ttr_qt.fair.draws import share_commitment
from ttr_qt.fair.hashing import digest
from ttr_qt.fair.keys import signed_by
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import (
    Announce,
    Commit,
    Draw,
    Entry,
    Epoch,
    Handover,
    Keyholder,
    Moved,
    Resumed,
    Reveal,
    TakeBack,
)
from ttr_qt.record.formats import format_of
from ttr_qt.record.formats.format import HistorySoFar
from ttr_qt.record.holders import Holders
from ttr_qt.record.packing import Malformed
from ttr_qt.record.record import MOST_ENTRIES
from ttr_qt.record.verdict import DrawCount, Gap, GapKind, Practice

NOT_AS_SIGNED = Phrase("The history is not the one that the host signed")
NOT_BETWEEN_TURNS = Phrase("The game was taken back to the middle of a turn")

_PROXIES = {"stand-in": GapKind.STAND_IN, "timer": GapKind.TIMER, "hot-seat": GapKind.HOT_SEAT}


class Inconsistent(Exception):
    """The history cannot be that of an honest game."""

    def __init__(self, reason: Phrase, move: int) -> None:
        super().__init__(Phrase("{reason} (move {move})", reason=reason, move=move))
        self.reason = reason
        self.move = move


class Ledger:
    def __init__(self, setup: bytes) -> None:
        try:
            self.format = format_of(setup)
            self.setup = self.format.read_setup(setup)
        except Malformed as error:
            raise Inconsistent(Phrase("The game's setup cannot be read: {error}", error=error), 0) from error
        self.heads = [digest("setup", setup)]
        """`heads[n]` is the hash of the setup and the first n entries."""
        self.anchor = self.head
        """The head when the game last changed: what the next move answers."""
        self.played = 0
        """The length at the last move, announcement or draw."""
        self.holders = Holders(self.setup)
        self.keys = self.holders.guest_keys
        self.epochs: list[Epoch] = []
        self.commitments: dict[int, bytes] = {}
        self.moves = 0
        self.rounds = 0
        self.open_round: Announce | None = None
        self.announcement = b""
        """The head just after the open round was announced, to which shares are bound."""
        self.take_back: TakeBack | None = None
        """The latest."""
        self.taken_back_at = 0
        """The length just after it."""
        self.repeated = 0
        """How many draws, from the deal on, are those of a game that this one is played on from."""
        self.revealed = False
        self.gaps: list[Gap] = []
        self._lacking: Counter[tuple[str, int | None]] = Counter()
        self._may_announce = True
        self._lasting: dict[tuple[GapKind, int], int] = {}

    @property
    def head(self) -> bytes:
        return self.heads[-1]

    @property
    def length(self) -> int:
        return len(self.heads) - 1

    @property
    def epoch(self) -> int:
        return self.epochs[-1].number if self.epochs else 0

    @property
    def take_backs(self) -> int:
        return self.take_back.number if self.take_back else 0

    @property
    def practice(self) -> Practice:
        return Practice(self.take_backs, played_on=self.repeated > 0)

    @property
    def draws(self) -> DrawCount:
        lacking, seats = self._lacking, range(len(self.keys))
        return DrawCount(
            total=self.rounds,
            away=tuple(lacking["away", seat] for seat in seats),
            missed=tuple(lacking["missed", seat] for seat in seats),
            incomplete=lacking["missed", None],
            redrawn=sum(gap.kind is GapKind.REDRAWN for gap in self.gaps),
            unshared=lacking["away", None],
        )

    def covers(self, other: "Ledger") -> bool:
        """Whether this history has every move, announcement and draw of the other."""
        return self.holds(other.played, other.heads[other.played])

    def may_change_hands(self, seat: int) -> bool:
        return self.format.may_change_hands(self.setup, seat)

    def may_be_minded(self, seat: int) -> bool:
        """A seat that began with a key counts as a person's, even if format 1 names a bot for it."""
        person = self.setup.seats[seat].key is not None or not self.holders.seats[seat].bot
        return person and self.may_change_hands(seat)

    def holds(self, length: int, head: bytes) -> bool:
        """Whether this history begins with the one that had that head at that length."""
        return length <= self.length and self.heads[length] == head

    def wound_back_since(self, epoch: int) -> bool:
        return any(each.cause == "wound-back" and each.number > epoch for each in self.epochs)

    @property
    def extent(self) -> tuple[int, bytes, int, int]:
        """What the host signs: the head, and enough for a guest to prove how far it has seen."""
        return self.length, self.head, self.epoch, self.moves

    def host_signed(self, signature: bytes) -> bool:
        return signed_by(self.holders.host_key, signature, "history", *self.extent)

    def append(self, raw: bytes) -> Entry:
        """Add an entry, or raise `Inconsistent` and change nothing."""
        try:
            entry = self.format.read_entry(raw)
        except Malformed as error:
            raise Inconsistent(Phrase("An entry cannot be read: {error}", error=error), self.moves) from error
        self._require(not self.revealed, Phrase("The history goes on after its end"))
        self._require(self.length < MOST_ENTRIES, Phrase("The history is longer than any game"))
        self._require(
            bool(self.epochs) or isinstance(entry, Epoch), Phrase("The host did not commit to a secret")
        )
        if isinstance(entry, Commit | Moved | Handover | Keyholder):
            self._require(entry.seat < len(self.keys), Phrase("An entry names a seat that does not exist"))
        commitment = self.epochs[-1].commitment if self.epochs else None
        so_far = HistorySoFar(self.setup, self.holders, self.extent, self.open_round, commitment)
        if objection := self.format.objection(entry, so_far):
            self._require(False, objection, self.moves + isinstance(entry, Moved))
        head = digest("entry", self.head, raw)
        match entry:
            case Moved():
                self._move(entry, head)
            case Announce():
                self._announce(entry, head)
            case Draw():
                self._draw(entry, head)
            case Commit():
                self._commit(entry)
            case Epoch():
                self._open_epoch(entry, head)
            case Handover():
                self._hand_over(entry)
            case Keyholder():
                self.holders.name_keyholder(entry)
            case TakeBack():
                self._take_back(entry)
            case Reveal():
                self._require(self.open_round is None, Phrase("The game ended in the middle of a draw"))
                self.revealed = True
            case Resumed():
                pass
        self.heads.append(head)
        if isinstance(entry, Moved | Announce | Draw):
            self.played = self.length
        return entry

    def _require(self, condition: bool, reason: Phrase, move: int | None = None) -> None:
        if not condition:
            raise Inconsistent(reason, self.moves if move is None else move)

    def _move(self, entry: Moved, head: bytes) -> None:
        seat, key, number = self.holders.seats[entry.seat], self.keys[entry.seat], self.moves + 1
        self._require(
            self.open_round is None, Phrase("A move was made after the shares were asked for"), number
        )
        self._require(self.rounds > 0, Phrase("A move was made before the deal"), number)
        taken_over = entry.seat in self.holders.taken
        if entry.by == "seat" and (key or taken_over):
            genuine = bool(
                key and signed_by(key, entry.signature or b"", "move", self.anchor, entry.seat, entry.move)
            )
            self._require(genuine, Phrase("{name} did not sign this move", name=seat.name), number)
        else:
            self._require(
                entry.signature is None, Phrase("A move made by the host bears a seat's signature"), number
            )
            self._require(
                entry.by != "hot-seat" or taken_over,
                Phrase("{name}'s seat was never taken over", name=seat.name),
                number,
            )
            self._require(
                entry.by != "stand-in" or self.may_be_minded(entry.seat),
                Phrase("{name} needs no stand-in", name=seat.name),
                number,
            )
        self.moves = number
        for by, kind in _PROXIES.items():
            self._note(kind, entry.seat, lasts=by == entry.by)
        # All opening choices answer the deal, and none of them draws.
        if number >= len(self.keys):
            self.anchor = head
        self._may_announce = number > len(self.keys)

    def _announce(self, entry: Announce, head: bytes) -> None:
        self._require(self._may_announce, Phrase("Shares were asked for before any move that draws"))
        self._require(entry.round == self.rounds, Phrase("A draw is numbered out of order"))
        listed = entry.contributors == tuple(sorted(self.commitments.items()))
        self._require(listed, Phrase("A draw does not list the contributors as they committed"))
        self.open_round, self.announcement, self._may_announce = entry, head, False

    def _draw(self, entry: Draw, head: bytes) -> None:
        self._require(self.open_round is not None, Phrase("A draw was made without being announced"))
        if entry.seed:
            may_repeat = self.repeated == self.rounds and not self.holders.had_guests
            self._require(may_repeat, Phrase("The host chose a draw after play had begun"))
        seats = [share.seat for share in entry.shares]
        self._require(seats == sorted(set(seats)), Phrase("The shares are not in seat order"))
        for share in entry.shares:
            matches = self.commitments.get(share.seat) == share_commitment(share.share)
            self._require(matches, Phrase("A share is not the one that its seat committed to"))
        missing = self.commitments.keys() - seats
        self._require(
            missing.issuperset(entry.false), Phrase("A share is called false that was never asked for")
        )
        for seat, key in enumerate(self.keys):
            if seat in missing:
                kind = GapKind.SHARE_FALSE if seat in entry.false else GapKind.SHARE_MISSING
                self.gaps.append(Gap(kind, seat, self.moves, self.moves))
            away = key is not None and seat not in self.commitments
            self._note(GapKind.AWAY, seat, lasts=away)
            self._lacking["missed", seat] += seat in missing
            self._lacking["away", seat] += away
        self._lacking["missed", None] += bool(missing)
        self._lacking["away", None] += any(self.keys) and not seats
        self.commitments = {share.seat: share.next_commitment for share in entry.shares}
        self.open_round, self.anchor = None, head
        self.rounds += 1
        self.repeated += bool(entry.seed)

    def _commit(self, entry: Commit) -> None:
        self._require(self.open_round is None, Phrase("A seat committed in the middle of a draw"))
        free = self.keys[entry.seat] is not None and entry.seat not in self.commitments
        self._require(free, Phrase("A commitment was made for a seat that had no call to make one"))
        self.commitments[entry.seat] = entry.commitment

    def _open_epoch(self, entry: Epoch, head: bytes) -> None:
        in_order = entry.number > self.epoch and (entry.cause == "start") == (not self.epochs)
        self._require(in_order, Phrase("The host's secrets are numbered out of order"))
        if self.open_round is not None:
            self.open_round, self._may_announce = None, True
            self.gaps.append(Gap(GapKind.REDRAWN, None, self.moves, self.moves))
        if entry.cause == "wound-back":
            # The moves are the host's word. If it owns up to none, the gap stands where the secret changed.
            lost = entry.to_move < entry.from_move and entry.to_move <= self.moves
            first, last = (entry.to_move, entry.from_move) if lost else (self.moves, self.moves)
            self.gaps.append(Gap(GapKind.WOUND_BACK, None, first, last))
        elif entry.cause == "new-host":
            self.holders.change_host(entry.host, self.moves)
            # A change that the seats have signed for rests on nobody's word.
            if not entry.host:
                self.gaps.append(Gap(GapKind.NEW_HOST, None, self.moves, self.moves))
        self.epochs.append(entry)
        self.commitments, self.anchor = {}, head

    def _hand_over(self, entry: Handover) -> None:
        self._require(self.open_round is None, Phrase("A seat changed hands in the middle of a draw"))
        seat, holders = entry.seat, self.holders
        self._require(self.may_change_hands(seat), Phrase("A seat of the host's was handed over"))
        free = entry.key is None or holders.seat_of(entry.key) is None
        self._require(free, Phrase("One key was given two seats"))
        if self.keys[seat] or seat in holders.taken or not entry.key:
            kind = GapKind.HOT_SEAT if entry.here or not entry.key else GapKind.NEW_COMPUTER
            self.gaps.append(Gap(kind, seat, self.moves, self.moves))
            self._lasting[kind, seat] = len(self.gaps) - 1
        elif not entry.here and self.rounds:
            # The seat was the host's to give, but its guest has had no part in the draws so far.
            self.gaps.append(Gap(GapKind.AWAY, seat, 0, self.moves))
            self._lasting[GapKind.AWAY, seat] = len(self.gaps) - 1
            self._lacking["away", seat] = self.rounds
            self._lacking["away", None] += 0 if holders.had_guests else self.rounds
        holders.hand_over(entry)
        self.commitments.pop(seat, None)

    def _take_back(self, entry: TakeBack) -> None:
        self._require(self.rounds > 0 and self.open_round is None, NOT_BETWEEN_TURNS)
        undone = self.take_back.undone if self.take_back else 0
        in_order = entry.undone - undone >= entry.number - self.take_backs > 0
        self._require(in_order, Phrase("The turns that were taken back are counted wrongly"))
        self.take_back, self.taken_back_at = entry, self.length + 1

    def _note(self, kind: GapKind, seat: int, *, lasts: bool) -> None:
        """Start, lengthen or close a gap, so that a long absence is listed once."""
        if not lasts:
            self._lasting.pop((kind, seat), None)
        elif (index := self._lasting.get((kind, seat))) is not None:
            self.gaps[index] = replace(self.gaps[index], last_move=self.moves)
        else:
            self._lasting[kind, seat] = len(self.gaps)
            self.gaps.append(Gap(kind, seat, self.moves, self.moves))
