"""How a guest finds its table, and finds it again wherever it has gone."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable

from ttr_qt.fair.certificates import table_id
from ttr_qt.net.addresses import Address, reachable_leads
from ttr_qt.net.channel import HEARTBEAT
from ttr_qt.net.dial import Answer, probe, reach
from ttr_qt.net.discovery import Browser
from ttr_qt.play.seats import MOST_ADDRESSES
from ttr_qt.record.journal import Journal

_WAIT_FOR_BETTER = 2.5


class Seeker:
    def __init__(self, addresses: Iterable[Address], tables: Collection[str]) -> None:
        """`tables` are the ids whose adverts are worth following."""
        self.browser = Browser()
        self.addresses = list(addresses)
        self._tables = set(tables)
        self._heirs: list[Address] = []
        self._rival_epoch = self._finding = 0
        self._warned = False

    def add(self, address: Address) -> None:
        self.addresses = list(dict.fromkeys([address, *self.addresses]))[:MOST_ADDRESSES]

    def follow(self, journal: Journal, leads: Iterable[tuple[str, int]] = ()) -> None:
        """Look also for whoever else may come to host this journal's game."""
        if custody := journal.custody:
            self._tables |= journal.tables
            self._heirs = reachable_leads([*leads, *custody.charter.leads])

    def _leads(self) -> list[Address]:
        adverts = [each for each in self.browser.adverts.values() if {each.table, each.family} & self._tables]
        advertised = [address for advert in reversed(adverts) for address in advert.addresses]
        return self.addresses + self._heirs + advertised

    async def find(
        self, wanted: Callable[[Answer], bool], epoch: int, patience: float | None
    ) -> Answer | None:
        """A host of an epoch before the highest known is taken only when no other turns up."""
        highest, first_offer = max(epoch, self._rival_epoch), None

        def best(answer: Answer) -> bool:
            nonlocal first_offer
            if not wanted(answer):
                return False
            if not answer.greeting or answer.candidate or answer.greeting.sign.epoch >= highest:
                return True
            first_offer = first_offer or time.monotonic()
            return time.monotonic() - first_offer >= _WAIT_FOR_BETTER

        self.browser.searching = True
        self._finding += 1
        try:
            return await reach(self._leads, best, patience)
        finally:
            self._finding -= 1
            self.browser.searching, self._rival_epoch = bool(self._finding), 0

    def settle_on(self, answer: Answer) -> None:
        self._tables = answer.tables
        self.add(answer.address)

    async def watch_for_rivals(
        self, current: Answer, epoch: Callable[[], int], warn: Callable[[], None]
    ) -> None:
        """Warns of a second host of this very save, and leaves `current` for one of a later epoch."""
        assert current.greeting
        cleared: set[str] = set()
        while True:
            await asyncio.sleep(1)
            for name, advert in list(self.browser.adverts.items()):
                if name in cleared or advert.table != table_id(current.certificate):
                    continue
                cleared.add(name)
                answer = await probe(advert.addresses, advert.table, patience=1)
                sign = answer.greeting.sign if answer and answer.greeting else None
                if not sign or sign.instance == current.greeting.sign.instance:
                    continue
                # A host that has merely restarted is no rival: then the old link stays silent.
                found = time.monotonic()
                await asyncio.sleep(HEARTBEAT * 2)
                if current.channel.heard > found:
                    # Once: after a move to the later host, the earlier one is a rival in its turn.
                    if not self._warned:
                        warn()
                    self._warned = True
                    again = await probe(advert.addresses, advert.table, patience=1)
                    sign = again.greeting.sign if again and again.greeting else sign
                    if sign.epoch > epoch():
                        self._rival_epoch = sign.epoch
                        current.channel.close()
