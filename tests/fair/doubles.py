"""The parts of a host, altered to cheat. Guests are always the real ones."""

from contextlib import suppress
from types import SimpleNamespace

from ttr_qt.record.ledger import Ledger
from ttr_qt.record.referee import Referee
from ttr_qt.record.scribe import Scribe
from ttr_qt.table.dealer import Dealer
from ttr_qt.table.host import Host


class LaxLedger(Ledger):
    def _require(self, *_):
        pass


class LaxReferee(Referee):
    rig = None
    """While set, `rig(fair number, bound)` takes the place of each draw."""

    def _require(self, *_):
        pass

    def _draws(self, entry):
        fair = super()._draws(entry)
        return SimpleNamespace(below=lambda bound: self.rig(fair.below(bound), bound)) if self.rig else fair


class Cheat(Host):
    """Writes and signs whatever a test tells it to, and checks nothing."""

    def start(self, entropy):
        super().start(entropy)
        self.game.match.ledger.__class__, self.game.match.scribe.referee.__class__ = LaxLedger, LaxReferee


def last_in_the_pile(_, bound):
    """A locomotive, while there is one."""
    return bound - 1


def another(fair, bound):
    return (fair + bound // 2) % bound


class Forgetful(Host):
    """Starts from an old save, and will not hear that it is old."""

    def __init__(self, stage):
        super().__init__(stage)
        stage.match.owning_up.notice_rewind = lambda *_: None


class SecondRoll(Dealer):
    """Waits for every share of the next round, and then draws without `victim`'s."""

    victim = None
    accusing = False

    @classmethod
    def against(cls, host, victim, *, accusing=False):
        dealer = host.game.match.dealer
        dealer.__class__, dealer.victim, dealer.accusing = cls, victim, accusing
        return dealer

    def _draw(self):
        if self.victim is not None:
            self.pocketed = self._shares.pop(self.victim)
            if self.accusing:
                self._false.add(self.victim)
            self.victim = None
        super()._draw()


class Secretive(Host):
    """Plays to the end, and keeps its secret."""

    class Pen(Scribe):
        def reveal(self):
            raise StopIteration

    class Hand(Dealer):
        def advance(self, present, excused):
            with suppress(StopIteration):
                super().advance(present, excused)

    def start(self, entropy):
        super().start(entropy)
        self.game.match.scribe.__class__, self.game.match.dealer.__class__ = self.Pen, self.Hand
