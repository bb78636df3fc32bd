"""A guest that offers to host: it gathers the secret and the furthest history from the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ttr_qt.atlas import Map
from ttr_qt.fair.hashing import SECRET_SIZE, Entropy
from ttr_qt.fair.pieces import rebuild
from ttr_qt.record.course import Course
from ttr_qt.record.custody import Charter, Warrant
from ttr_qt.record.entries import Reveal
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.save import SeatSecrets
from ttr_qt.record.scribe import Scribe
from ttr_qt.record.shapes import recast
from ttr_qt.table import messages as m
from ttr_qt.table.clocks import Clock
from ttr_qt.table.match import Match
from ttr_qt.table.peers import Link
from ttr_qt.table.room import Options, Room
from ttr_qt.table.succession.heir import Heir
from ttr_qt.table.succession.pages import PageReader, course_in
from ttr_qt.table.troubles import Refused, Trouble
from ttr_qt.table.witness import comparing

GATHERING = 3.0
"""How long it waits for the other guests, once it has the secret."""
YIELDING = 2.0
"""How long it holds back after it last saw a host, or a candidate in a lower seat."""
PRIDE = 5.0
"""After so long in vain it helps a candidate in a higher seat, since its own port may be blocked."""

_MOST_CALLERS = 16
_MOST_YIELDING = 12.0
"""Or one that never hosts could keep everyone from it."""


@dataclass(frozen=True)
class Inheritance:
    scribe: Scribe
    """With the new host's epoch written, unless the game turned out to be over."""
    course: Course
    charter: Charter
    coming: frozenset[int]
    """The guests who are known to be on their way."""
    other: Course | None = None
    """A longer course, which lacks something that this computer saw."""
    minded: bool = True
    """Whether bots play for the last host's people."""
    paused_by: str | None = None
    resting: frozenset[int] = frozenset()
    """The seats at this computer that a bot was minding."""

    def ending(self, seat: int | None, clock: Clock) -> list[m.HostMessage]:
        """If the game is over: what its host would have sent this seat."""
        scribe, setup = self.scribe, self.scribe.setup
        match = Match(scribe, Options(setup.rules, setup.youngest), clock)
        room = recast(Room(self.charter.name, match.options, match.places()), m.SentRoom)
        update = match.update(seat, 0, self.course.signature)
        return [m.MapSource(scribe.map.source), m.Seating(room, seat, started=True), update]


@dataclass
class _Giver:
    key: bytes
    pages: PageReader = field(default_factory=PageReader)
    trusted: bool = False


class Candidate:
    def __init__(
        self, party: Sequence[Heir], game_map: Map, certificate: bytes, clock: Clock, entropy: Entropy
    ) -> None:
        """The `party` are the guests at this computer. The first that still has a seat gives its key."""
        self._party = party
        heirs, holders = [heir for heir in party if heir.course], self.own.ledger.holders
        self._heir = next((each for each in heirs if holders.seat_of(each.key.public) is not None), heirs[0])
        self.key = self._heir.key
        self._map, self.certificate, self._clock, self._entropy = game_map, certificate, clock, entropy
        self._givers: dict[Link, _Giver] = {}
        self._gifts: dict[bytes, Course] = {}
        self._first_seen: dict[bytes, float] = {}
        self._stood_at = self._yielding_until = clock()
        self._secret_since = clock() if self.secret else None
        self.outbox: list[tuple[Link, m.HostMessage | None]] = []
        self.unsaved = False

    @property
    def own(self) -> Course:
        """The furthest that anyone at this computer has seen."""
        return max((heir.course for heir in self._party if heir.course), key=_progress)

    @property
    def secret(self) -> bytes | None:
        kept = (heir.journal.custody for heir in self._party)
        return next((custody.secret for custody in kept if custody and custody.secret), None)

    @property
    def charter(self) -> Charter:
        assert self._heir.journal.custody
        return self._heir.journal.custody.charter

    def warrant(self) -> Warrant:
        return Warrant.make(self.own.ledger.setup.game_id, self.certificate, self.key, self.secret)

    # Other candidates

    def helps(self, other: Warrant) -> bool:
        """Told of each other candidate that is seen, and says whether to give it a piece."""
        holders = self.own.ledger.holders
        mine, theirs = holders.seat_of(self.key.public), holders.seat_of(other.key)
        if (theirs is None, theirs or 0, other.key) < (mine is None, mine or 0, self.key.public):
            if self._clock() - self._first_seen.setdefault(other.key, self._clock()) < _MOST_YIELDING:
                self.hold_back()
            return True
        return self._clock() - self._stood_at >= PRIDE

    def hold_back(self) -> None:
        self._yielding_until = self._clock() + YIELDING

    # Givers. A gift proves itself, so anyone may bring one.

    def knows(self, key: bytes) -> bool:
        return True

    def code(self, seat: int | None) -> tuple[None, None]:
        return None, None

    def connect(
        self, link: Link, key: bytes, claim: int | None = None, *, protocol: int = 1, address: str = ""
    ) -> None:
        if len(self._givers) >= _MOST_CALLERS:
            self.disconnect(next(iter(self._givers)))
        self._givers[link] = _Giver(key)

    def disconnect(self, link: Link, trouble: Trouble | None = None) -> None:
        if self._givers.pop(link, None):
            self.outbox.append((link, None))

    def receive(self, link: Link, message: m.GuestMessage) -> None:
        if not (giver := self._givers.get(link)):
            return
        try:
            if isinstance(message, m.Gift) and not giver.trusted:
                giver.trusted = self._take_piece(message) or giver.key in self.own.ledger.holders.piece_seats
            elif isinstance(message, m.Page) and giver.trusted:
                if history := giver.pages.add(message):
                    self._take_history(giver.key, history)
                    self.outbox.append((link, m.Done()))
                    self.disconnect(link)
            elif not isinstance(message, m.Heartbeat):
                raise Refused(Trouble.BAD_MESSAGE)
        except Refused:
            self.disconnect(link)

    def _take_piece(self, gift: m.Gift) -> bool:
        ledger, mine = self.own.ledger, self._heir.piece_for(gift.seat)
        if not gift.piece or not mine or not ledger.format.fits(ledger.setup, rebuild(mine, gift.piece)):
            return False
        if not self.secret:
            self.learn(rebuild(mine, gift.piece))
        return True

    def learn(self, secret: bytes) -> None:
        for custody in filter(None, (heir.journal.custody for heir in self._party)):
            custody.secret = secret
        self._secret_since, self.unsaved = self._clock(), True

    def _take_history(self, giver: bytes, history: m.History) -> None:
        notes = self._heir.journal.game
        assert notes
        known = (each for each in (self.own, *self._gifts.values()) if each.signature == history.signature)
        course = next(known, None) or course_in(history, notes.setup, self.own.ledger)
        if course and giver in course.ledger.holders.piece_seats and self._ends_truly(course):
            self._gifts[giver] = course

    def _ends_truly(self, course: Course) -> bool:
        """An ending tells the secret. A false one must not pass for it, or the last host would be blamed."""
        ledger, last = course.ledger, course.ledger.format.read_entry(course.entries[-1])
        if not isinstance(last, Reveal):
            return True
        if not last.secrets or not ledger.format.fits(ledger.setup, last.secrets[0]):
            return False
        self.learn(last.secrets[0])
        return True

    # Hosting

    def _courses(self) -> list[Course]:
        """Those that lose nothing that this computer saw, the furthest first."""
        own = self.own
        covering = (each for each in self._gifts.values() if each.ledger.covers(own.ledger))
        return sorted((own, *covering), key=_progress, reverse=True)

    @property
    def ready(self) -> bool:
        now, best = self._clock(), self._courses()[0].ledger
        if best.revealed:
            return True
        if self._secret_since is None or now < self._yielding_until:
            return False
        gone = (best.keys[seat] for seat in self.charter.stand_ins if seat < len(best.keys))
        excused = {*self._gifts, *(heir.key.public for heir in self._party), None}
        excused.update(key for key in gone if key in best.holders.former_hosts)
        return excused.issuperset(best.keys) or now - self._secret_since >= GATHERING

    def inherit(self) -> Inheritance:
        """Raises `Inconsistent` if the last host cheated, and `Refused` if these seats have moved."""
        *given, own = self._courses()
        for course in given:
            try:
                return self._inherit(course)
            except Inconsistent:
                self._gifts = {key: each for key, each in self._gifts.items() if each is not course}
        return self._inherit(own)

    def _inherit(self, course: Course) -> Inheritance:
        notes, ledger = self._heir.journal.game, course.ledger
        last = ledger.format.read_entry(course.entries[-1])
        secret = last.secrets[0] if isinstance(last, Reveal) and last.secrets else self.secret
        assert notes
        key, seat = self.key, ledger.holders.seat_of(self.key.public)
        if seat is None and not self._heir.journal.spectator:
            raise Refused(Trouble.SEAT_MOVED)
        scribe = Scribe.inherit(
            self._map, notes.setup, course.entries, secret or b"", key, self._entropy, comparing(notes, seat)
        )
        if not ledger.revealed:
            scribe.take_over(self._seats(), course.signature)
        coming = frozenset(seat for seat, key in enumerate(scribe.ledger.keys) if key in self._gifts)
        longer = (each for each in self._gifts.values() if each.ledger.moves > ledger.moves)
        return Inheritance(scribe, course, self.charter, coming, max(longer, key=_progress, default=None))

    def _seats(self) -> list[SeatSecrets]:
        return [
            SeatSecrets(journal.key, journal.game.share_key, tuple(journal.game.spent))
            if journal.game
            else SeatSecrets(journal.key, self._entropy(SECRET_SIZE))
            for journal in (heir.journal for heir in self._party)
        ]


def _progress(course: Course) -> tuple[int, int, bool, bool, int]:
    ledger = course.ledger
    return ledger.moves, ledger.rounds, ledger.open_round is not None, ledger.revealed, ledger.length
