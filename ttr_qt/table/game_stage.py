"""Hosting one game: its guests' messages, its seats, and showing nothing that is not yet on disk."""

from dataclasses import replace
from typing import Any, Self

from ttr_qt.atlas import Map
from ttr_qt.engine import Move
from ttr_qt.phrases import Phrase
from ttr_qt.record.audit import audit, countersigned, read_map
from ttr_qt.record.record import Record
from ttr_qt.record.save import Hosting, Save, Summary
from ttr_qt.record.scribe import Scribe
from ttr_qt.record.verdict import Gap, Practice, Verdict
from ttr_qt.table import messages as m
from ttr_qt.table.clocks import Allowance
from ttr_qt.table.company import Company
from ttr_qt.table.evening import Evening, Nudge, with_result
from ttr_qt.table.guest_list import port_of
from ttr_qt.table.match import Due, Match
from ttr_qt.table.peers import Peer, Protest
from ttr_qt.table.practice import take_back, why_no_take_back
from ttr_qt.table.reseating import Reseating
from ttr_qt.table.room import Options, Room
from ttr_qt.table.stage import Stage
from ttr_qt.table.state import AtTable, Finished, Invitation, Perspective, Playing, Rewind
from ttr_qt.table.succession.candidate import Inheritance
from ttr_qt.table.succession.entrusting import entrust, lone_guests
from ttr_qt.table.succession.tenure import Adoption, Tenure
from ttr_qt.table.troubles import Refused, Trouble, impossible, require_moving

BETWEEN_NUDGES = 10.0

_MESSAGES_PER_UPDATE = 4


class GameStage(Stage):
    started = True

    def __init__(self, company: Company, match: Match) -> None:
        super().__init__(company)
        self.match, self.game_id = match, match.scribe.setup.game_id
        self.tenure = Tenure(company, match)
        self.set_aside: list[tuple[Save, Rewind]] = []
        """Courses that were given up for another. Each is to be kept as a file before the next save."""
        self.shown_moves, self.shown_practice = -1, Practice()
        self.series_before = company.series
        self._draft: tuple[object, Save] | None = None
        self._on_disk: Save | None = None
        self._cannot_save = False
        self._record: Record | None = None
        self._verdict: Verdict | None = None
        self._gaps: tuple[Gap, ...] = ()
        self._why_no_take_back: Phrase | None = None
        self._perspectives: dict[int | None, Perspective] = {}
        self._rematch: set[int] = set()
        self._nudge: Nudge | None = None
        self._nudged_at = self._nudges = 0
        self._nudging = Allowance(1, 1 / BETWEEN_NUDGES, company.clock)

    @classmethod
    def resume(
        cls,
        company: Company,
        record: Record,
        hosting: Hosting,
        player: int | None = None,
        scribe: Scribe | None = None,
    ) -> Self:
        """Raises `Inconsistent` for a history that no host could have written.

        The `player`'s seat is played here, from before anything is shown, even if it was a guest's.
        A `scribe` has already been through this history.
        """
        scribe = scribe or Scribe.resume(read_map(record), record, hosting.secrets, company.entropy)
        setup = scribe.setup
        options = Options(
            setup.rules, setup.youngest, hosting.hints, hosting.turn_seconds, hosting.away, hosting.aids
        )
        match = Match(scribe, options, company.clock)
        match.mind(hosting.stand_ins)
        stage = cls(company, match)
        if player is not None and (match.keys[player] or match.is_removed(player)):
            stage.reseating.take(player)
        # What is already on disk can be shown even if the next save fails.
        stage._take_stock(record)
        match.resume(elsewhere=hosting.computer != company.computer)
        return stage

    @classmethod
    def inherit(cls, company: Company, inheritance: Inheritance) -> Self:
        scribe, charter, coming = inheritance.scribe, inheritance.charter, inheritance.coming
        setup = scribe.setup
        options = Options(
            setup.rules, setup.youngest, charter.hints, charter.turn_seconds, charter.away, charter.aids
        )
        company.spare_key, company.guest_list.leads = charter.spare_key and company.unattended, charter.leads
        stage = cls(company, Match(scribe, options, company.clock))
        stage.match.succeed(
            coming, charter.stand_ins, minded=inheritance.minded, unattended=company.unattended
        )
        stage.match.mind(inheritance.resting)
        stage.match.paused_by = inheritance.paused_by
        stage._take_stock(scribe.record())
        if inheritance.other:
            stage.tenure.meet(inheritance.other)
        return stage

    def _adopt(self, adoption: Adoption) -> None:
        before = self.match
        if adoption.lost:
            self.set_aside.append((self.save(), adoption.lost))
        self.match = match = Match(adoption.scribe, before.options, self.company.clock)
        self.tenure, self._nudge = Tenure(self.company, match), None
        coming = {seat for peer in self.peers if (seat := self.seat_of(peer.key)) is not None}
        gathering = bool(before.missing) and not self.company.unattended
        match.succeed(coming, before.stand_ins, minded=not gathering, unattended=self.company.unattended)
        if gathering:
            match.gather(seat for seat in match.remote_seats if seat not in match.stand_ins)
        # Each calls again, and is asked afresh if it has seen more.
        for peer in self.peers:
            self.company.peers.drop(peer)

    @property
    def map(self) -> Map:
        return self.match.map

    @property
    def keys(self) -> list[bytes | None]:
        return self.match.keys

    def room(self) -> Room:
        match = self.match
        # Older copies know of no gathering, but they do of a draw that is held up.
        held_up_by = match.dealer.held_up_by or (match.missing if match.game.needs_chance else ())
        seconds = None if self._cannot_save else match.seconds_left
        return Room(self.company.name, match.options, match.places(), self._spectators(), held_up_by, seconds)

    def evening(self) -> Evening:
        match, series, handing = self.match, self.series_before, self.tenure.handing
        other = self.tenure.rivalry.in_question(match)
        if self._verdict and self._verdict.result and not self._verdict.practice:
            series = with_result(series, match.names, self._verdict.result)
        return Evening(
            paused_by=match.paused_by,
            missing=match.missing,
            stopped=self.company.stopped,
            cannot_save=self._cannot_save,
            lingering=self._lingering(),
            rematch=tuple(sorted(self._rematch)),
            series=series,
            nudge=self._nudge if self._nudged_at == match.game.moves else None,
            handing_to=handing.seat if handing and handing.under_way else None,
            choosing=self.tenure.choosing,
            other_host=other.host_name if other else None,
        )

    # Guests

    def has_seat(self, key: bytes) -> bool:
        if key in self.keys or key in map(self.match.holder, range(len(self.keys))):
            return True
        holders = self.match.holders
        if any(key in keys for keys in holders.past_keys) and key not in holders.seatless_hosts:
            raise Refused(Trouble.SEAT_MOVED)
        return False

    def owes_the_end(self, key: bytes) -> bool:
        return key in self.keys and self.seat_of(key) not in self.match.acknowledged

    def seat(self, peer: Peer) -> None:
        if peer.claim is None:
            raise Refused(Trouble.ALREADY_STARTED)
        if peer.claim not in self.guest_list.seat_codes:
            raise Refused(Trouble.WRONG_CODE)
        self.reseating.give(peer.claim, peer)

    def welcomes(self, peer: Peer) -> bool:
        return peer.protocol >= self.match.ledger.format.version

    def takes_latecomers(self) -> bool:
        ledger, seats = self.match.ledger, enumerate(self.match.holders.seats)
        return not ledger.revealed and any(seat.bot and ledger.may_change_hands(n) for n, seat in seats)

    def enter(self, peer: Peer, message: m.Enter) -> None:
        super().enter(peer, message)
        match, seated = self.match, peer.key in self.keys
        if message.receipt and (course := self.tenure.foreign_course(peer)):
            peer.protest = Protest(course)
        elif message.receipt:
            match.owning_up.notice_rewind(peer.key, message.receipt, peer.rewinds.spans)
        # One that was given a seat while it watched must be shown the game anew, as that seat saw it.
        follows = match.ledger.holds(message.length, message.head or b"") and not (
            seated and message.spectator
        )
        peer.length = message.length if follows else 0

    def hear(self, peer: Peer, seat: int, message: m.GuestMessage) -> None:
        match = self.match
        match message:
            case m.Play():
                # An older copy cannot be told of a pause, and its window would freeze at a refusal.
                require_moving(Evening(cannot_save=self._cannot_save) if peer.older else self.evening())
                match.play_remote(seat, message)
            case m.Pledge(commitment):
                match.dealer.pledge(seat, commitment)
            case m.Contribute():
                match.dealer.contribute(seat, message)
            case m.Endorse():
                match.endorse(seat, message)
            case m.Wish("pause", on):
                self.pause(seat, on)
            case m.Wish("stand-in", on):
                match.let_bot_mind(seat, on=on, asked=True)
            case m.Wish("rematch", on):
                self._ask_for_rematch(seat, on)
            case m.Prod(slow):
                self.nudge(seat, slow)
            case m.Gave() | m.Ready():
                self.tenure.hear(peer, message)
            case m.Choose() | m.Wish():
                raise impossible(Phrase("The game has already started."))

    def _ask_for_rematch(self, seat: int, on: bool) -> None:
        if not self.match.ledger.revealed:
            raise impossible(Phrase("The game is not over."))
        self._rematch = self._rematch | {seat} if on else self._rematch - {seat}

    # Anyone who plays

    def pause(self, seat: int | None, on: bool) -> None:
        name = self.name_of(seat)
        if self.match.pause(name if on else None):
            self.company.tell_older_copies(f"{name} paused the game." if on else f"{name} ended the pause.")

    def nudge(self, seat: int | None, slow: int) -> None:
        require_moving(self.evening())
        if slow not in self.match.game.waiting_for or self.match.holders.seats[slow].bot:
            raise impossible(Phrase("The game is not waiting for that player."))
        if not self._nudging.spend():
            raise impossible(Phrase("Someone has just been nudged. Give them a moment."))
        self._nudges += 1
        self._nudge, self._nudged_at = Nudge(self._nudges, self.name_of(seat), slow), self.match.game.moves
        self.company.tell_older_copies(f"{self.name_of(seat)} nudges {self.name_of(slow)}: it is your turn.")

    # The host's own player

    def play(self, seat: int, move: Move, answers: int) -> None:
        require_moving(self.evening())
        self.match.play_local(seat, move, answers)

    def take_back(self) -> None:
        require_moving(self.evening())
        self.match = take_back(self.match, self.company.clock)
        self.tenure, self._nudge = Tenure(self.company, self.match), None
        for peer in self.peers:
            peer.move_to(self)

    def due(self) -> list[Due]:
        return [] if self.unsaved or self.company.stopped else self.match.due()

    def play_due(self, due: Due, move: Move, answers: int) -> None:
        if not self.evening().halted:
            self.match.play_due(due, move, answers)

    def set_options(self, options: Options) -> None:
        self.match.set_options(options)

    @property
    def reseating(self) -> Reseating:
        return Reseating(self.match, self.guest_list, self.peers)

    def remove(self, seat: int) -> None:
        self.reseating.remove(seat)

    # Saving, then showing

    def save(self) -> Save:
        """The game as it stands. This is one and the same object until something changes."""
        match, company = self.match, self.company
        scribe, options, door = match.scribe, match.options, self.guest_list.door
        settings = options.hints, options.turn_seconds, options.away, tuple(sorted(match.stand_ins))
        lasting = match.ledger.format.outlives_host
        door = door if lasting or not door else door.without_family()
        succession = company.spare_key and lasting, self.guest_list.leads if lasting else ()
        aids = options.aids or not lasting
        mark = match.ledger.head, tuple(scribe.endorsements), match.settled, door, settings, succession, aids
        if not self._draft or self._draft[0] != mark:
            # The game belongs to this computer only once its new epoch is written.
            computer = b"" if match.dealer.moving_house else company.computer
            hosting = Hosting(scribe.secrets(), door, computer, company.name, *settings, *succession, aids)
            summary = Summary.of(scribe.map, match.game.view(None))
            self._draft = mark, Save(scribe.record(), None if match.settled else hosting, summary)
        return self._draft[1]

    @property
    def unsaved(self) -> bool:
        return self.save() is not self._on_disk

    def saved(self, save: Save) -> None:
        self._on_disk, self._cannot_save = save, False

    def not_saved(self) -> None:
        self._cannot_save = True

    def advance(self) -> None:
        self.tenure.hear_protests(self.peers)
        if self.tenure.adoption:
            self._adopt(self.tenure.adoption)
        match, handing = self.match, self.tenure.handing
        # A seat that is handed on in the middle of a draw becomes its new holder's when the draw is over.
        for _ in range(1 + bool(match.dealer.handovers or match.dealer.rewinds)):
            self._advance_match()
        if handing:
            handing.advance(saved=False)
        unsaved = self.unsaved
        self._cannot_save &= unsaved
        # Nobody can answer what has not been shown, so a slow disk is charged to no player.
        match.clock.run(not (unsaved or match.halted or self.company.stopped))
        if not unsaved:
            self._take_stock(self.save().record)
        self._show_room()
        if not unsaved:
            self._show_game(self.save().record)
            if handing:
                handing.advance(saved=True)

    def _advance_match(self) -> None:
        match = self.match
        for peer in self.peers:
            if peer.protest and peer.protest.noted and not match.dealer.rewinds:
                peer.protest = None
            if peer.spectator and peer.key in self.keys:
                self.guest_list.stop_watching(peer)
                peer.move_to(self)
        seated = {seat: peer for seat, peer in self._seated().items() if not peer.protest}
        for seat, peer in seated.items():
            if not peer.up_to_date:
                match.arrive(seat)
                if peer.address:
                    self.guest_list.add_lead((peer.address, port_of(peer.key)))
        match.present = set(seated)
        self.tenure.advance()
        attending = {seat for seat, peer in seated.items() if peer.attending}
        match.advance(seated.keys(), attending, unattended=self.company.unattended)

    def _take_stock(self, record: Record) -> None:
        match = self.match
        if record is not self._record:
            self._record, self._perspectives, self._gaps = record, {}, tuple(match.ledger.gaps)
            self.shown_moves, self.shown_practice = match.game.moves, match.ledger.practice
            if match.ledger.revealed:
                self._verdict = countersigned(self._verdict or audit(record, match.map), match.ledger, record)
        self._why_no_take_back = why_no_take_back(match)
        if tuple(self._perspectives) != (seats := (None, *match.local_seats)):
            self._perspectives = {seat: match.perspective(seat) for seat in seats}

    def _show_game(self, record: Record) -> None:
        match, send = self.match, self.company.peers.send
        length = match.ledger.length
        endorsements = m.Endorsements(record.endorsements, match.settled) if match.ledger.revealed else None
        peers = [
            peer for peer in self.peers if not peer.protest and (peer.spectator or peer.key in self.keys)
        ]
        entrust(peers, match, self.company)
        for peer in peers:
            seat = self.seat_of(peer.key)
            if peer.length != length or not peer.up_to_date:
                send(peer, match.update(seat, peer.length, record.signature))
                if peer.up_to_date:
                    # Answers to the game's own progress never count as a flood.
                    peer.messages.grant(_MESSAGES_PER_UPDATE)
                peer.length, peer.up_to_date = length, True
            if endorsements and endorsements != peer.endorsements:
                peer.endorsements = endorsements
                send(peer, endorsements)

    def history(self) -> m.History | None:
        """For another host of this game."""
        if not self._on_disk or self.match.stopped:
            return None  # It would draw its own successor back.
        record = self._on_disk.record
        return m.History(record.entries, record.signature, tuple(sorted(self.match.present)))

    def _invitation(self) -> Invitation | None:
        invitation, ledger = super()._invitation(), self.match.ledger
        return invitation and replace(
            invitation,
            asking=tuple(peer.watching_as for peer in self.peers if peer.wants_seat and peer.spectator),
            heirs=tuple(self.tenure.heirs(self.peers)),
            lone_guests=tuple(lone_guests(ledger.holders)) if ledger.format.outlives_host else (),
        )

    def state(self) -> AtTable:
        lobby = self._as_lobby()
        if not self._perspectives:
            return lobby
        mine = tuple(seat for seat in self._perspectives if seat is not None)
        shown: dict[str, Any] = vars(lobby) | {
            "mine": mine,
            "game_id": self.game_id,
            "perspectives": self._perspectives,
            "gaps": self._gaps,
            "outlives_host": self.match.ledger.format.outlives_host,
            "keyholders": tuple(sorted(self.match.holders.keyholders)),
            "practice": self.shown_practice,
        }
        if self._verdict:
            settled = self.match.settled and not self.unsaved
            return Finished(**shown, verdict=self._verdict, record=self._record, settled=settled)
        match = self.match
        return Playing(
            **shown,
            borrowed=tuple(seat for seat in mine if seat in match.holders.taken or match.keys[seat]),
            removed=tuple(filter(match.is_removed, sorted(match.stand_ins))),
            rival=self.tenure.rivalry.shown(match),
            why_no_take_back=self._why_no_take_back,
        )
