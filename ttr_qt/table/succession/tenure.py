"""One host's hold on its game: how it came by it, who else claims it, and how it lets go."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ttr_qt.fair.keys import secret_key
from ttr_qt.phrases import Phrase
from ttr_qt.record.course import Course
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.scribe import Scribe
from ttr_qt.table import messages as m
from ttr_qt.table.company import Company
from ttr_qt.table.match import Match
from ttr_qt.table.peers import Peer
from ttr_qt.table.state import Rewind
from ttr_qt.table.succession.entrusting import lone_guests
from ttr_qt.table.succession.handing import Handing, HandingStage
from ttr_qt.table.succession.pages import course_in
from ttr_qt.table.succession.rivalry import OtherTable, Preference, Rivalry, outranks
from ttr_qt.table.troubles import Refused, Trouble, changing_hands, impossible

_SHORT_WAIT, _LONG_WAIT = 3.0, 7.0


@dataclass(frozen=True)
class Adoption:
    scribe: Scribe
    """On the other course, with this host's epoch written."""
    lost: Rewind | None
    """What this host gives up for it."""


class Tenure:
    def __init__(self, company: Company, match: Match) -> None:
        self._company, self._match = company, match
        self.rivalry = Rivalry(company.clock)
        self.handing: Handing | None = None
        self.adoption: Adoption | None = None
        """Once set, the game is to go on along another course."""
        self.joining: OtherTable | None = None
        """Once set, this host is to be a guest at that table."""
        self._chosen: tuple[OtherTable, float] | None = None
        """The table that the player has chosen, and until when it may answer once more."""
        self.key = secret_key(match.scribe.referee.secret)
        """With which one host of this game calls on another."""

    @property
    def choosing(self) -> bool:
        return bool(self._chosen or self.rivalry.brought or (self.joining and not self.handing))

    @property
    def busy(self) -> bool:
        """Whether play stands for any of this."""
        handing = self.handing and self.handing.under_way
        return bool(self.joining or self._chosen or self.rivalry.brought or handing)

    # Guests

    def heirs(self, peers: Iterable[Peer]) -> dict[int, Peer]:
        """The guests to whom the table could be handed now."""
        ledger = self._match.ledger
        able = (peer for peer in peers if peer.can_host and peer.up_to_date and peer.attending)
        seated = {ledger.keys.index(peer.key): peer for peer in able if peer.key in ledger.keys}
        return dict(sorted(seated.items())) if ledger.format.outlives_host and not ledger.revealed else {}

    def hear(self, peer: Peer, message: m.Gave | m.Ready) -> None:
        ledger = self._match.ledger
        if isinstance(message, m.Ready):
            if self.handing:
                self.handing.hear(peer, message)
            return
        seat = ledger.holders.unnamed(message.warrant.key)
        if seat is not None and ledger.format.outlives_host and message.warrant.is_for(ledger.setup):
            self._name_computer(seat)

    def give_spare_key(self, seat: int) -> None:
        ledger = self._match.ledger
        if not ledger.format.outlives_host or ledger.revealed or not ledger.keys[seat]:
            raise impossible(Phrase("No spare key can be given to that seat."))
        self._name_computer(seat)
        self._match.dealer.keyholders[seat] = "spare-key"

    def _name_computer(self, seat: int) -> None:
        """As a keyholder, with everyone who plays at it."""
        holders = self._match.holders
        pieces = [holders.piece_seats.get(key or b"") for key in holders.guest_keys]
        for other, key in enumerate(holders.guest_keys):
            if other == seat or (key and key not in holders.informed and pieces[other] == pieces[seat]):
                self._match.dealer.keyholders.setdefault(other, "piece")

    def hand_table(self, seat: int, peers: Iterable[Peer], *, minded: bool) -> Handing:
        if self.busy or not (peer := self.heirs(peers).get(seat)):
            raise impossible(Phrase("That player’s computer cannot take the table just now."))
        self.handing = Handing(self._company, self._match, peer, seat, minded=minded)
        return self.handing

    def foreign_course(self, peer: Peer) -> Course | None:
        """The history that this guest has brought, if it is from another host. A false one is `Refused`."""
        ledger, history, peer.history = self._match.ledger, peer.history, None
        # Checking one is costly, and the code that admits spectators may be known to anyone.
        plays = peer.key in ledger.keys or peer.key in ledger.holders.seatless_hosts
        if not history or not plays or not ledger.format.outlives_host:
            return None
        if not (course := course_in(history, self._match.scribe.raw_setup, ledger)):
            raise Refused(Trouble.BAD_MESSAGE)
        return course if course.ledger.holders.host_key != ledger.holders.host_key else None

    # Other hosts

    def hear_of(self, history: m.History, address: tuple[str, int]) -> None:
        if course := course_in(history, self._match.scribe.raw_setup, self._match.ledger):
            self.rivalry.hear(course, history.guests, address)
            self._name_hosts(course)

    def _name_hosts(self, course: Course) -> None:
        """Whoever hosts another course has the secret of this one."""
        theirs = course.ledger.holders
        for seat in theirs.at_host:
            if (unnamed := self._match.holders.unnamed(theirs.seats[seat].key or b"")) is not None:
                self._name_computer(unnamed)

    def meet(self, course: Course) -> bool:
        """A guest has brought another course. False until it is settled that this one goes on."""
        rivalry = self.rivalry
        if self.adoption or self.busy:
            return False
        preferred = rivalry.preference(course, self._match, unattended=self._company.unattended)
        adoption = None if preferred is Preference.KEEP_OURS else self._adopt(course)
        if adoption and preferred is Preference.ASK:
            rivalry.brought = course
        else:
            self.adoption = adoption
        return adoption is None

    def choose(self, *, theirs: bool) -> None:
        rivalry, match = self.rivalry, self._match
        table, shown = rivalry.in_question(match), rivalry.shown(match)
        if self.busy and not rivalry.brought:
            raise changing_hands()
        if not theirs:
            rivalry.keep_ours()
        elif rivalry.brought:
            self.adoption, rivalry.brought = self._adopt(rivalry.brought), None
        elif table and shown and shown.joinable:
            # Its host may be choosing this one. A host that has stopped does not answer, so at most one
            # steps down; and if both have stopped, the one that outranks the other is the first to go on.
            patience = _LONG_WAIT if outranks(table.course.ledger, match.ledger) else _SHORT_WAIT
            self._chosen, match.stopped = (table, self._company.clock() + patience), True
        else:
            raise impossible(Phrase("The other table no longer answers."))

    def is_decided(self) -> bool:
        return self._chosen is None

    def _join_chosen(self, chosen: OtherTable, until: float) -> None:
        same = (each for each in self.rivalry.tables if each.host_key == chosen.host_key)
        self.joining = next((each for each in same if each.course is not chosen.course), None)
        if self.joining or self._company.clock() >= until:
            self._chosen, self._match.stopped = None, False
            self.rivalry.keep_ours()

    def lost_to(self, course: Course) -> Rewind | None:
        ours = self._match.ledger
        return None if course.ledger.covers(ours) else Rewind(ours.moves, course.moves_shared_with(ours))

    def _adopt(self, course: Course) -> Adoption | None:
        """None if the secret shows it to be false, or this computer has no seat in it."""
        ours, lost = self._match.scribe, self.lost_to(course)
        try:
            scribe = Scribe.inherit(
                ours.map, ours.raw_setup, course.entries, ours.referee.secret, ours.key, ours.entropy
            )
            scribe.take_over(ours.secrets().seats, course.signature)
            if lost:
                scribe.open_epoch(
                    "wound-back", after=ours.ledger.epoch, from_move=lost.from_move, to_move=lost.to_move
                )
        except Inconsistent:
            self.rivalry.decline(course)
            return None
        return Adoption(scribe, lost)

    # Running

    def hear_protests(self, peers: Sequence[Peer]) -> None:
        match = self._match
        # Whoever brings another course is no guest of this one yet.
        match.present -= {match.holders.seat_of(peer.key) for peer in peers if peer.protest}
        for peer in peers:
            protest = peer.protest
            if protest and not protest.noted and (peer.rewinds.given_up or self.meet(protest.course)):
                match.owning_up.notice_other_course(
                    peer.key, protest.course, peer.rewinds.spans, match.present
                )
                self._name_hosts(protest.course)
                protest.noted = True

    def advance(self) -> None:
        match, handing = self._match, self.handing
        if self._company.spare_key and match.ledger.format.outlives_host and not match.ledger.revealed:
            for seat in lone_guests(match.ledger.holders):
                match.dealer.keyholders[seat] = "spare-key"
            # A person said yes to the guest who was there, and not to whoever is left alone later.
            self._company.spare_key = self._company.unattended
        if handing and handing.step is HandingStage.GIVEN:
            tables = self.rivalry.tables
            heir = (each for each in tables if handing.seat in each.course.ledger.holders.at_host)
            self.joining = self.joining or next(heir, None)
        if self._chosen and not self.joining:
            self._join_chosen(*self._chosen)
        self.rivalry.forget_those_in(match.present)
        self.joining = self.joining or self.rivalry.to_join(match, unattended=self._company.unattended)
        match.standing_by = self.busy
        match.stopped |= self.joining is not None
