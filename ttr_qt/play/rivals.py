"""How a host finds others of its game: one that went on without it, or the one that it is handing over to."""

import asyncio
import contextlib
import time
from collections.abc import Callable

from ttr_qt.net.addresses import Address, reachable_leads
from ttr_qt.net.dial import call
from ttr_qt.net.discovery import Browser
from ttr_qt.play.doorway import Doorway
from ttr_qt.play.visiting import pay_call
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host
from ttr_qt.table.messages import Compare, History
from ttr_qt.table.succession.handing import Handing, HandingStage

_BETWEEN_ROUNDS = 2.0
_BETWEEN_LOOKS = 0.2
_WHILE_HANDING = 0.03
_MOST_ADDRESSES = 48


class RivalWatch:
    def __init__(self, host: Host, doorway: Doorway, changed: Callable[[], None]) -> None:
        self._host, self._doorway, self._changed = host, doorway, changed
        self._called: dict[Address, float] = {}
        self._compared: dict[bytes, float] = {}
        self._own: set[Address] = set()

    def hurry(self) -> None:
        self._called, self._compared = {}, {}

    def _in_doubt(self) -> GameStage | None:
        """The game, if someone who is not at this table could be hosting it."""
        if not isinstance(game := self._host.stage, GameStage):
            return None
        match = game.match
        absent = set(match.remote_seats) - match.present or game.tenure.rivalry.tables
        return game if absent and match.ledger.format.outlives_host and not match.ledger.revealed else None

    async def run(self) -> None:
        while True:
            if self._in_doubt():
                await self._search()
            await asyncio.sleep(_BETWEEN_LOOKS)

    async def _search(self) -> None:
        browser, self._called = Browser(), {}
        async with asyncio.TaskGroup() as tasks:
            browsing = tasks.create_task(browser.run(lambda: None))
            while game := self._in_doubt():
                adverts = (
                    each for each in browser.adverts.values() if each.family == self._doorway.door.family
                )
                leads = reachable_leads(self._host.guest_list.leads)
                leads += (address for advert in reversed(list(adverts)) for address in advert.addresses)
                for address in [each for each in leads if each not in self._own][:_MOST_ADDRESSES]:
                    if time.monotonic() >= self._called.get(address, 0):
                        self._called[address] = time.monotonic() + _BETWEEN_ROUNDS
                        tasks.create_task(self._compare(game, address, _BETWEEN_ROUNDS / 2))
                await asyncio.sleep(_BETWEEN_LOOKS)
            browsing.cancel()

    async def _compare(self, game: GameStage, address: Address, rest: float) -> None:
        """One table may answer at many addresses, so each gets a `rest`."""
        if not (answer := await call(address)):
            return
        with contextlib.closing(answer.channel):
            instance, setup = answer.greeting and answer.greeting.sign.instance, game.match.ledger.setup
            hosts = not answer.candidate and any(each.proves_secret(setup) for each in answer.warrants)
            if instance == self._doorway.instance:
                self._own.add(address)
            elif instance and hosts and time.monotonic() >= self._compared.get(instance, 0):
                self._compared[instance] = time.monotonic() + rest
                if history := await pay_call(answer, game.tenure.key, [Compare()], History):
                    game.tenure.hear_of(history, address)
                    self._changed()

    async def see_through(self, game: GameStage, handing: Handing) -> None:
        while handing.under_way:
            if handing.address and handing.step is HandingStage.READY:
                handing.reached(await _answers(Address(*handing.address), game.keys[handing.seat]))
                self._changed()
            elif handing.address and handing.step is HandingStage.GIVEN:
                await self._compare(game, Address(*handing.address), 0)
            await asyncio.sleep(_WHILE_HANDING)


async def _answers(address: Address, key: bytes | None) -> bool:
    if answer := await call(address):
        answer.channel.close()
    return answer is not None and any(warrant.key == key for warrant in answer.warrants)
