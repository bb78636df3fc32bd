"""Turns a history and its secrets into the game. Hosting, resuming, auditing and replaying all use this."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ttr_qt.atlas import Map
from ttr_qt.engine import Event, Game, IllegalMove, KeepTickets, MalformedMove, Move, Phase, parse_move
from ttr_qt.engine.piles import TicketPile
from ttr_qt.engine.rules import RULES_VERSIONS
from ttr_qt.errors import BadInput
from ttr_qt.fair.draws import Draws, queue_seed, round_seed, secret_commitment
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import Announce, Draw, Entry, Epoch, Moved, Reveal, Sealed, Setup, TakeBack, Tally
from ttr_qt.record.ledger import NOT_BETWEEN_TURNS, Inconsistent, Ledger
from ttr_qt.record.record import map_hash


class Ruling(NamedTuple):
    """An entry, the move in it with any seal opened, and what it made happen."""

    entry: Entry
    move: Move | None
    events: tuple[Event, ...]


Comparison = Callable[["Referee", Ruling], None]
"""Compares each step with what someone saw at the time, and raises `Inconsistent` where they differ."""


def as_agreed(game_map: Map, setup: Setup) -> Map:
    """The map under the setup's rules. Raises `Inconsistent` if that game cannot be played on it."""
    if setup.map_hash != map_hash(game_map.source):
        raise Inconsistent(Phrase("The map is not the one that the game was played on"), 0)
    if setup.rules.objection(game_map.board, len(setup.seats)):
        raise Inconsistent(Phrase("The map lacks the tickets that the game was played with"), 0)
    return game_map.under(setup.rules)


class Referee:
    def __init__(
        self, game_map: Map, setup: bytes, secrets: Iterable[bytes] = (), sealed: Iterable[Sealed] = ()
    ) -> None:
        self.ledger = Ledger(setup)
        self.setup = agreed = self.ledger.setup
        if agreed.rules_version not in RULES_VERSIONS:
            raise BadInput(
                Phrase("This game was played under a newer version of the rules: update ttr-qt to open it")
            )
        self.map = as_agreed(game_map, agreed)
        self.game = Game(
            self.map.board, agreed.rules, len(agreed.seats), agreed.youngest, agreed.rules_version
        )
        self.secrets = list(secrets)
        """One for each epoch."""
        self.sealed = list(sealed)
        """One for each sealed move."""
        self.seed = b""
        """Of the last draw."""
        self._opened = 0

    def append(self, raw: bytes) -> Ruling:
        entry = self.ledger.append(raw)
        move, events = None, []
        match entry:
            case Moved():
                move = self._read(entry)
                events = self._play(entry.seat, move)
            case Announce():
                self._require(
                    self.game.needs_chance, Phrase("Shares were asked for when nothing was to be drawn")
                )
            case Draw():
                events = self.game.resolve(self._draws(entry).below)
            case Epoch():
                secret = self.secrets[len(self.ledger.epochs) - 1 :][:1]
                kept = [entry.commitment] == list(map(secret_commitment, secret))
                kept = kept and self.ledger.format.fits(self.setup, secret[0])
                self._require(kept, Phrase("The host's secret is not the one that it committed to"))
            case TakeBack():
                self._require(self.game.phase in (Phase.OPENING, Phase.TURN), NOT_BETWEEN_TURNS)
                self._shuffle_returned_tickets(entry)
            case Reveal():
                self._check_end(entry)
        return Ruling(entry, move, tuple(events))

    @property
    def secret(self) -> bytes:
        return self.secrets[len(self.ledger.epochs) - 1]

    def _require(self, condition: bool, reason: Phrase) -> None:
        if not condition:
            raise Inconsistent(reason, self.ledger.moves)

    def _draws(self, entry: Draw) -> Draws:
        nonce = self.ledger.take_back.nonce if self.ledger.take_back else None
        shares = filter(None, (nonce, entry.share, *(each.share for each in entry.shares)))
        self.seed = entry.seed or round_seed(self.secret, self.setup.game_id, self.ledger.rounds - 1, shares)
        return Draws(self.seed)

    def _shuffle_returned_tickets(self, entry: TakeBack) -> None:
        """They come round in order, so the same ones would be offered again whatever the seed."""
        pile, draws = self.game.ticket_pile, Draws(queue_seed(self.seed, entry.nonce))
        pile.returned = deque(TicketPile(sorted(pile.returned)).draw(len(pile.returned), draws.below))

    def _read(self, entry: Moved) -> Move:
        text, is_sealed = entry.move, entry.move.startswith("sealed ")
        if is_sealed:
            opens, name = self.ledger.format.opens, self.ledger.holders.seats[entry.seat].name
            same = self._opened < len(self.sealed) and opens(entry, self.sealed[self._opened], self.secret)
            self._require(
                same, Phrase("The tickets revealed for {name} are not those that were sealed", name=name)
            )
            text = self.sealed[self._opened].move
            self._opened += 1
        try:
            move = parse_move(text)
        except MalformedMove as error:
            raise Inconsistent(
                Phrase("A move cannot be read: {error}", error=error), self.ledger.moves
            ) from error
        self._require(
            is_sealed == isinstance(move, KeepTickets), Phrase("Ticket choices, and only they, are sealed")
        )
        return move

    def _play(self, seat: int, move: Move) -> list[Event]:
        try:
            return self.game.play(seat, move)
        except IllegalMove as error:
            reason = Phrase(
                "{name}'s move was against the rules: “{why}”",
                name=self.ledger.holders.seats[seat].name,
                why=error.refusal,
            )
            raise Inconsistent(reason, self.ledger.moves) from error

    def _check_end(self, entry: Reveal) -> None:
        result = self.game.result
        self._require(result is not None, Phrase("The host ended the game before it was over"))
        whole = len(entry.secrets) == len(self.ledger.epochs) and len(entry.sealed) == self._opened
        self._require(whole, Phrase("The host revealed secrets that the game never used"))
        self._require(
            bool(result and entry.tally == Tally.of(result)),
            Phrase("The host's scores are not the true ones"),
        )
