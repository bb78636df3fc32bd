"""A host gives its table to a guest, step by step. Until the last step it can still go on itself."""

from enum import Enum, auto

from ttr_qt.phrases import Phrase
from ttr_qt.table import messages as m
from ttr_qt.table.company import Company
from ttr_qt.table.dealer import SHARE_WAIT
from ttr_qt.table.match import Match
from ttr_qt.table.peers import Peer

PATIENCE = 8.0
"""For each step."""

_LEFT = Phrase("{name}’s computer left before it could take the table. You are still the host.")
_CANNOT = Phrase("{name}’s computer cannot open a table just now. You are still the host.")
_BLOCKED = Phrase(
    "{name}’s computer cannot be reached from here, so the others could not reach it either. Its firewall "
    "may be asking whether to let ttr-qt in. You are still the host."
)
_SILENT = Phrase("{name}’s computer did not take the table. You are still the host.")


class HandingStage(Enum):
    ASKED = auto()
    """The guest is opening its port."""
    READY = auto()
    """The host is to try that port."""
    REACHED = auto()
    """The open round is being closed."""
    NAMED = auto()
    """The history names the guest as a keyholder, and nothing more is written."""
    GIVEN = auto()
    """It has been sent the secret."""
    FAILED = auto()


class Handing:
    def __init__(self, company: Company, match: Match, peer: Peer, seat: int, *, minded: bool) -> None:
        """If `minded`, bots play this computer's seats until their people return."""
        self._company, self._match, self._peer, self._minded = company, match, peer, minded
        self.seat, self.name = seat, match.names[seat]
        self.address: tuple[str, int] | None = None
        self.failure: Phrase | None = None
        self._go_to(HandingStage.ASKED)
        company.peers.send(peer, m.StandBy(True))

    @property
    def under_way(self) -> bool:
        return self.step is not HandingStage.FAILED

    def _go_to(self, step: HandingStage) -> None:
        self.step, self._since = step, self._company.clock()

    def hear(self, peer: Peer, message: m.Ready) -> None:
        if peer is not self._peer or self.step is not HandingStage.ASKED:
            return
        if message.port:
            self.address = peer.address, message.port
            self._go_to(HandingStage.READY)
        else:
            self._fail(_CANNOT)

    def reached(self, worked: bool) -> None:
        if self.step is HandingStage.READY and worked:
            self._go_to(HandingStage.REACHED)
        elif self.step is HandingStage.READY:
            self._fail(_BLOCKED)

    def advance(self, *, saved: bool) -> None:
        match, peers = self._match, self._company.peers
        if not self.under_way:
            return
        if self.step is not HandingStage.GIVEN and (
            peers.get(self._peer.link) is not self._peer or match.game.result
        ):
            self._fail(_LEFT)
        elif self._company.clock() - self._since > PATIENCE:
            self._fail(_BLOCKED if self.step is HandingStage.READY else _SILENT)
        elif self.step is HandingStage.REACHED and match.ledger.open_round:
            # The dealer would wait for ever, since the game's clock stands.
            late = self._company.clock() - self._since >= SHARE_WAIT
            for seat in set(match.remote_seats) - (set() if late else match.present):
                match.dealer.give_up_on(seat)
        elif self.step is HandingStage.REACHED:
            match.stop_for(self.seat)
            self._go_to(HandingStage.NAMED)
        elif self.step is HandingStage.NAMED and saved:
            peers.send(self._peer, m.Bequest(match.scribe.referee.secret, self._minded))
            self._go_to(HandingStage.GIVEN)

    def _fail(self, why: Phrase) -> None:
        self.failure, self._match.stopped = why.given(name=self.name), False
        self._go_to(HandingStage.FAILED)
        if self._company.peers.get(self._peer.link) is self._peer:
            self._company.peers.send(self._peer, m.StandBy(False))
