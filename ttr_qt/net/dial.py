"""Reaches a table by trying all its addresses at once, since some will belong to a VPN or a container."""

import asyncio
import contextlib
import socket
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from ipaddress import ip_address
from typing import cast

from ttr_qt.fair.certificates import certificate_hash, table_id
from ttr_qt.net.addresses import Address
from ttr_qt.net.admission import Greeting, read_greeting
from ttr_qt.net.channel import LOST, Channel
from ttr_qt.net.tls import client_context
from ttr_qt.record.custody import Warrant
from ttr_qt.record.packing import Malformed
from ttr_qt.table.troubles import Refused
from ttr_qt.threads import apart

_ATTEMPT = 4.0
_BETWEEN_WAVES = 0.6
_MOST_AT_ONCE = 48


@dataclass(frozen=True)
class Answer:
    """A table that has greeted us. One of another version has no `greeting`."""

    address: Address
    channel: Channel
    certificate: bytes
    greeting: Greeting | None

    @property
    def tables(self) -> set[str]:
        """Its own id, and that of the table where its game began."""
        credentials = self.greeting and self.greeting.credentials
        return {table_id(self.certificate), *([credentials.family] if credentials else [])}

    @property
    def warrants(self) -> list[Warrant]:
        credentials = self.greeting and self.greeting.credentials
        return (
            [each for each in credentials.warrants if each.certificate == self.certificate]
            if credentials
            else []
        )

    @property
    def candidate(self) -> bool:
        return bool(self.greeting and self.greeting.credentials and self.greeting.credentials.candidate)


async def _look_up(address: Address) -> list[str]:
    """Takes its own time: macOS needs 5 s for a `.local` name."""
    with contextlib.suppress(ValueError):
        return [str(ip_address(address.host))]
    try:
        found = await asyncio.wrap_future(
            apart(partial(socket.getaddrinfo, *address, type=socket.SOCK_STREAM))
        )
    except (OSError, UnicodeError):
        return []
    numeric = socket.NI_NUMERICHOST | socket.NI_NUMERICSERV
    return [socket.getnameinfo(cast(tuple[str, int], where), numeric)[0] for *_, where in found]


async def call(address: Address, ip: str | None = None) -> Answer | None:
    """`ip` is one that the address's name stands for."""
    channel, answer = None, None
    try:
        async with asyncio.timeout(_ATTEMPT):
            streams = await asyncio.open_connection(
                ip or address.host, address.port, ssl=client_context(), server_hostname=""
            )
            channel = Channel(*streams)
            try:
                greeting = await read_greeting(channel)
            except Refused:
                greeting = None
            answer = Answer(address, channel, certificate_hash(channel.certificate), greeting)
    except (Malformed, UnicodeError, *LOST):
        pass
    finally:
        if channel and not answer:
            channel.close()
    return answer


async def reach(
    addresses: Callable[[], Iterable[Address]], wanted: Callable[[Answer], bool], patience: float | None
) -> Answer | None:
    """The first wanted answer. Waves of calls overlap, so one that hangs never delays the next."""
    found: list[Answer] = []
    arrived = asyncio.Event()
    calls: set[asyncio.Task[None]] = set()
    looking_up: set[Address] = set()

    async def attempt(address: Address) -> None:
        looking_up.add(address)
        ips = await _look_up(address)
        looking_up.discard(address)
        await asyncio.gather(*(ring(address, ip) for ip in ips))

    async def ring(address: Address, ip: str) -> None:
        if answer := await call(address, ip):
            if not found and wanted(answer):
                found.append(answer)
                arrived.set()
            else:
                answer.channel.close()

    async def waves() -> None:
        while True:
            for address in list(dict.fromkeys(addresses()))[:_MOST_AT_ONCE]:
                if address not in looking_up:
                    calls.add(task := asyncio.create_task(attempt(address)))
                    task.add_done_callback(calls.discard)
            await asyncio.sleep(_BETWEEN_WAVES)

    calling = asyncio.create_task(waves())
    try:
        async with asyncio.timeout(patience):
            await arrived.wait()
    except TimeoutError:
        pass
    finally:
        for task in (calling, *calls):
            task.cancel()
    return found[0] if found else None


async def probe(addresses: Iterable[Address], table: str, patience: float) -> Answer | None:
    """Ask a table how it stands, and hang up."""
    answer = await reach(lambda: addresses, lambda answer: table_id(answer.certificate) == table, patience)
    if answer:
        answer.channel.close()
    return answer
