"""Advertising and browsing with zeroconf. An advert is only a lead: what is listed has answered a call."""

import asyncio
import contextlib
import ipaddress
import os
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import zeroconf
from zeroconf import DNSOutgoing, DNSQuestion  # type: ignore[attr-defined]
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from ttr_qt.net.addresses import Address, every_address, loopback_only
from ttr_qt.table.messages import FIRST_PROTOCOL
from ttr_qt.table.room import TABLE_NAME_LIMIT
from ttr_qt.text import plain

SERVICE = "_ttr-qt._tcp.local."

_INTERFACE_POLL = 0.5
_RETRY = 2.0
# zeroconf's browser asks at 0, 1, 5 and 14 s, then falls quiet. RFC 6762 has each gap double, up to an hour.
_FIRST_QUESTIONS, _NEXT_GAP, _LONGEST_GAP = 14.0, 19.0, 3600.0
_POINTER, _INTERNET = 12, 1
_MOST_ADVERTS = 200
_MOST_ADDRESSES = 16
_TXT_VALUE_BYTES = 240


@dataclass(frozen=True)
class Advert:
    table: str
    name: str
    addresses: tuple[Address, ...]
    family: str = ""


@dataclass(frozen=True)
class FoundTable:
    """A live table. The first of its `addresses` is one that answered."""

    id: str
    name: str
    addresses: tuple[str, ...]
    port: int
    open: bool = False
    started: bool = False
    free_seats: int = 0
    seats: int = 0
    map_title: str = ""
    compatible: bool = True
    family: str = ""
    """The id of the table where its game began, which is its own unless the host has changed."""


async def _on_current_network(
    work: Callable[[AsyncZeroconf, tuple[str, ...]], Awaitable[None]], unavailable: Callable[[], None]
) -> None:
    """Do `work` afresh whenever this computer's addresses change, which zeroconf does not notice."""
    warned = False
    while True:
        addresses = every_address()
        try:
            # Linux lets a socket listen for multicast on 20 interfaces, so the likeliest must come first.
            likeliest = [each for each in addresses if ":" not in each][:_MOST_ADDRESSES]
            interfaces = list(dict.fromkeys([*likeliest, "127.0.0.1"]))
            async with AsyncZeroconf(interfaces, ip_version=zeroconf.IPVersion.V4Only) as network:
                working = asyncio.ensure_future(work(network, addresses))
                try:
                    while every_address() == addresses and not working.done():
                        await asyncio.sleep(_INTERFACE_POLL)
                    if working.done():
                        working.result()
                finally:
                    working.cancel()
                    await asyncio.wait([working])
        except (OSError, RuntimeError, zeroconf.Error):
            # Another program may hold port 5353 for itself, or there is no network at all.
            if not warned:
                unavailable()
            warned = True
            await asyncio.sleep(_RETRY)


async def advertise(table: str, family: str, name: str, port: int, unavailable: Callable[[], None]) -> None:
    async def announce(network: AsyncZeroconf, addresses: tuple[str, ...]) -> None:
        # A random name needs no probing for clashes, and escapes every cache that holds an old address.
        instance = os.urandom(8).hex()
        shown = name.encode()[:_TXT_VALUE_BYTES].decode(errors="ignore")
        info = AsyncServiceInfo(
            SERVICE,
            f"{instance}.{SERVICE}",
            port=port,
            properties={"id": table, "family": family, "name": shown, "protocol": str(FIRST_PROTOCOL)},
            server=f"{instance}.local.",
            parsed_addresses=list(addresses[:_MOST_ADDRESSES]),
        )
        await (await network.async_register_service(info, cooperating_responders=True))
        await asyncio.Future()

    await _on_current_network(announce, unavailable)


class Browser:
    """Keeps `adverts`, by instance name. A killed host stays here for many minutes."""

    def __init__(self, changed: Callable[[], None] = lambda: None) -> None:
        self.adverts: dict[str, Advert] = {}
        self.searching = True
        """While this is set it goes on asking, ever more seldom. Setting it again starts afresh."""
        self._changed = changed
        self._lookups: dict[str, asyncio.Task[None]] = {}

    async def run(self, unavailable: Callable[[], None]) -> None:
        await _on_current_network(self._browse, unavailable)

    async def _browse(self, network: AsyncZeroconf, _addresses: tuple[str, ...]) -> None:
        def notice(name: str, state_change: zeroconf.ServiceStateChange, **_: object) -> None:
            if state_change is zeroconf.ServiceStateChange.Removed:
                if name in self._lookups:
                    self._lookups[name].cancel()
                self.adverts.pop(name, None)
                self._changed()
            elif name not in self._lookups and len(self._lookups) < _MOST_ADVERTS:
                self._lookups[name] = lookup = asyncio.create_task(self._look_up(network, name))
                lookup.add_done_callback(lambda _: self._lookups.pop(name))

        try:
            while True:
                async with AsyncServiceBrowser(
                    network.zeroconf, SERVICE, [notice], question_type=zeroconf.DNSQuestionType.QM
                ):
                    await self._keep_asking(network.zeroconf)
                    while not self.searching:
                        await asyncio.sleep(_INTERFACE_POLL)
        finally:
            for lookup in list(self._lookups.values()):
                lookup.cancel()

    async def _keep_asking(self, network: zeroconf.Zeroconf) -> None:
        await network.async_wait_for_start()
        # A direct reply is quickest, but with two copies on one computer it may reach the wrong one.
        _ask(network, direct=True)
        asked, gap = time.monotonic() + _FIRST_QUESTIONS, _NEXT_GAP
        while self.searching:
            await asyncio.sleep(_INTERFACE_POLL)
            if (waited := time.monotonic() - asked) >= gap:
                _ask(network, direct=False)
                asked, gap = asked + waited, min(2 * waited, _LONGEST_GAP)

    async def _look_up(self, network: AsyncZeroconf, name: str) -> None:
        with contextlib.suppress(zeroconf.Error):
            info, gap = AsyncServiceInfo(SERVICE, name), _RETRY
            while not await info.async_request(network.zeroconf, 3000) or not info.port:
                await asyncio.sleep(gap)
                gap = min(2 * gap, _LONGEST_GAP)
            hosts = [
                host
                for host in info.parsed_addresses()
                if ipaddress.ip_address(host).is_loopback or not loopback_only()
            ]
            text = info.decoded_properties
            advert = Advert(
                table=plain(text.get("id") or "", 16),
                name=plain(text.get("name") or "", TABLE_NAME_LIMIT),
                addresses=tuple(Address(host, info.port) for host in hosts[:_MOST_ADDRESSES]),
                family=plain(text.get("family") or text.get("id") or "", 16),
            )
            if self.adverts.get(name) != advert:
                self.adverts[name] = advert
                if len(self.adverts) > _MOST_ADVERTS:
                    del self.adverts[next(iter(self.adverts))]
                self._changed()


def _ask(network: zeroconf.Zeroconf, *, direct: bool) -> None:
    """Who hosts a table? Those that are known are listed, so that they need not answer."""
    question, query = DNSQuestion(SERVICE, _POINTER, _INTERNET), DNSOutgoing(0)
    question.unicast, now = direct, zeroconf.current_time_millis()
    query.add_question(question)
    for known in network.cache.get_all_by_details(SERVICE, _POINTER, _INTERNET):
        if not known.is_stale(now):
            query.add_answer_at_time(known, now)
    network.async_send(query)
