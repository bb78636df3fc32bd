"""A guest's part in the succession: what it keeps, whom it believes, and what it gives."""

from ttr_qt.fair.keys import Key
from ttr_qt.fair.pieces import pieces
from ttr_qt.phrases import Phrase
from ttr_qt.record.course import Course
from ttr_qt.record.custody import Custody, Warrant
from ttr_qt.record.journal import Journal
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.save import MOST_LEADS
from ttr_qt.table import messages as m
from ttr_qt.table.sanity import require
from ttr_qt.table.state import Vacancy
from ttr_qt.table.succession.pages import pages_of
from ttr_qt.table.witness import Witness

_FALSE_SECRET = Phrase("the game's secret is impossible")


class Heir:
    def __init__(self, journal: Journal, key: Key, *, can_host: bool = False) -> None:
        self.journal, self.key, self.can_host = journal, key, can_host
        self.standing_by = False
        """The host means to hand it the table."""
        self.bequest: m.Bequest | None = None
        self.leads: list[tuple[str, int]] = []
        """Where the last host said that the game goes on."""
        self.given_up = False
        """The host of this guest's history has left it for another."""
        self.chosen_host: bytes | None = None
        self._course: Course | None = None
        self._entrusted: m.Entrust | None = None

    @property
    def course(self) -> Course | None:
        """The history in the journal. None if the game cannot outlive its host."""
        notes = self.journal.game
        if not notes or not notes.custody or not notes.receipt or notes.condemned:
            return None
        if not self._course or self._course.ledger.head != notes.receipt.head:
            try:
                self._course = Course.checked(notes.setup, notes.custody.entries, notes.receipt.signature)
            except Inconsistent:
                return None
        return self._course

    # From the host

    def entrust(self, message: m.Entrust | None) -> None:
        """It is kept only once that host has shown this guest's game."""
        self._entrusted = message

    def hear(self, message: m.Redirect | m.StandBy | m.Bequest, *, in_step: bool) -> None:
        match message:
            case m.Redirect(leads):
                self.leads, self.given_up = [*self.leads, *leads][-MOST_LEADS:], True
            case m.StandBy(on):
                self.standing_by = on and self.can_host and in_step
            case m.Bequest(secret) if self.standing_by and (course := self.course):
                require(course.ledger.format.fits(course.ledger.setup, secret), _FALSE_SECRET)
                self.bequest = message

    def give_way_to(self, host: bytes) -> None:
        """Its player hosted until now, and has chosen that host's course. No other gets that consent."""
        self.chosen_host, self.given_up = host, True

    def keep(self, witness: Witness) -> None:
        self.chosen_host, self.given_up = None, False
        notes, ledger, given = witness.notes, witness.ledger, self._entrusted
        if given and given.game_id == ledger.setup.game_id and ledger.format.outlives_host:
            whole = len(given.pieces) in (0, len(ledger.keys))
            true = not given.secret or ledger.format.fits(ledger.setup, given.secret)
            require(whole and true, _FALSE_SECRET)
            custody = notes.custody = notes.custody or Custody(given.charter)
            custody.charter, self._entrusted = given.charter, None
            custody.pieces, custody.secret = custody.pieces or given.pieces, custody.secret or given.secret
        if notes.custody:
            notes.custody.entries = entries = list(witness.entries)
            notes.custody.gifts = [
                gift for gift in notes.custody.gifts if ledger.holders.unnamed(gift.key) is not None
            ]
            self._course = Course(ledger, entries, witness.signature)

    # Without the host

    def believes(self, warrant: Warrant, *, hosting: bool) -> bool:
        """A candidate must hold a seat or the secret, and a host the secret."""
        if not (course := self.course) or warrant.key == self.key.public:
            return False
        setup, seated = course.ledger.setup, course.ledger.holders.seat_of(warrant.key) is not None
        return warrant.proves_secret(setup) or (seated and not hosting and warrant.is_for(setup))

    def gift_for(self, warrant: Warrant) -> list[m.GuestMessage]:
        """For a candidate that it `believes`. The journal must be on disk before these are sent."""
        course, custody = self.course, self.journal.custody
        assert course and custody
        holders = course.ledger.holders
        mine, theirs = holders.piece_seats.get(self.key.public), holders.piece_seats.get(warrant.key)
        gift = m.Gift()
        if mine is not None and theirs is not None and theirs != mine and (piece := self.piece_for(theirs)):
            gift = m.Gift(mine, piece)
            self.note_gift(warrant)
        return [gift, *pages_of(course)]

    def note_gift(self, warrant: Warrant) -> None:
        if (custody := self.journal.custody) and all(warrant.key != each.key for each in custody.gifts):
            custody.gifts.append(warrant)

    def reports(self) -> list[m.Gave]:
        """Of those whom a host's history may not name as keyholders, as after a course that was given up."""
        custody, course = self.journal.custody, self.course
        if not custody or not course:
            return []
        own = Warrant.make(course.ledger.setup.game_id, self.journal.certificate, self.key, None)
        return [m.Gave(each) for each in (*custody.gifts, *[own] * bool(custody.secret))]

    def piece_for(self, partner: int) -> bytes | None:
        course, custody = self.course, self.journal.custody
        assert course and custody
        mine, held = course.ledger.holders.piece_seats.get(self.key.public), custody.pieces
        if custody.secret and mine is not None:
            held = pieces(custody.secret, mine, len(course.ledger.keys))
        return held[partner] if partner < len(held) else None

    def vacancy(self) -> Vacancy | None:
        course, custody = self.course, self.journal.custody
        if not course or not custody or not self.journal.in_play:
            return None
        holders = course.ledger.holders
        if holders.seat_of(self.key.public) is None and not custody.secret:
            return None
        mine = holders.piece_seats.get(self.key.public)
        others = (n for n, key in enumerate(holders.guest_keys) if key and holders.piece_seats[key] != mine)
        # A host that has just stepped down has yet to see whom for.
        hosts = () if holders.seat_of(self.key.public) in holders.at_host else sorted(holders.at_host)
        return Vacancy(
            hosts=tuple(holders.names[seat] for seat in hosts),
            helpers=tuple(holders.names[seat] for seat in others),
            has_secret=custody.secret is not None,
        )
