"""Listens for guests, and joins each admitted one to the table."""

import asyncio
import contextlib
import logging
import socket
import time
from collections.abc import Callable
from typing import Any, Protocol

from ttr_qt.errors import Failure
from ttr_qt.net.addresses import as_others_see, loopback_only
from ttr_qt.net.admission import Credentials, Doorkeeper, Gate, Sign
from ttr_qt.net.channel import GUEST_FRAME_LIMIT, LOST, Channel
from ttr_qt.net.tls import server_context
from ttr_qt.phrases import Phrase
from ttr_qt.record.packing import Malformed
from ttr_qt.table.clocks import Allowance
from ttr_qt.table.messages import Goodbye, GuestMessage
from ttr_qt.table.peers import Link
from ttr_qt.table.troubles import Refused, Trouble

ADMISSION_DEADLINE = 10.0
MOST_WAITING = 128
MOST_WAITING_PER_ADDRESS = 32
CONNECTIONS_PER_SECOND = 50

_MOST_ADDRESSES_TRACKED = 1024


class PortTaken(Failure):
    """Another program listens there, or this user may not."""


class Table(Doorkeeper, Protocol):
    def connect(self, link: Link, key: bytes, claim: int | None, *, protocol: int, address: str) -> None: ...
    def receive(self, link: Link, message: GuestMessage) -> None: ...
    def disconnect(self, link: Link, trouble: Trouble | None = None) -> None: ...


class Server:
    """Takes its port at once, and answers once `run`. `changed` is called after each input to the table."""

    def __init__(self, table: Table, certificate: bytes, key: bytes, port: int) -> None:
        self._table = table
        self._context = server_context(certificate, key)
        self._sockets = _bind(port)
        self.port: int = self._sockets[0].getsockname()[1]
        self._gate = Gate(table, certificate)
        self._waiting: dict[asyncio.Task[None], str] = {}
        self._callers: dict[str, Allowance] = {}
        self.last_calls: dict[str, float] = {}

    async def run(self, greet: Callable[[], tuple[Sign, Credentials]], changed: Callable[[], None]) -> None:
        self._greet, self._changed = greet, changed
        with contextlib.closing(self):
            async with asyncio.TaskGroup() as tasks:
                for listening in self._sockets:
                    tasks.create_task(self._accept(listening, tasks))

    def close(self) -> None:
        self._gate.close()
        for listening in self._sockets:
            listening.close()

    async def _accept(self, listening: socket.socket, tasks: asyncio.TaskGroup) -> None:
        while True:
            try:
                connection, caller = await _next_caller(listening)
            except OSError:
                await asyncio.sleep(0.1)  # Out of file handles, or the caller has already gone.
                continue
            # macOS gives no address for a caller that has already reset the connection.
            if caller and self._make_room(caller[0]):
                self._waiting[tasks.create_task(self._serve(connection, caller[0]))] = caller[0]
            else:
                connection.close()
            await asyncio.sleep(0)

    def _make_room(self, address: str) -> bool:
        """The longest-waiting caller gives way, so idle connections cannot lock anyone out."""
        if len(self._callers) > _MOST_ADDRESSES_TRACKED:
            self._callers.clear()
            self.last_calls.clear()
        self.last_calls[address] = time.monotonic()
        fresh = Allowance(CONNECTIONS_PER_SECOND * 4, CONNECTIONS_PER_SECOND, time.monotonic)
        if not self._callers.setdefault(address, fresh).spend():
            return False
        same = [task for task, caller in self._waiting.items() if caller == address]
        crowd = same if len(same) >= MOST_WAITING_PER_ADDRESS else list(self._waiting)[: -MOST_WAITING + 1]
        if crowd:
            del self._waiting[crowd[0]]
            crowd[0].cancel()
        return True

    async def _serve(self, connection: socket.socket, caller: str) -> None:
        channel = None
        try:
            async with asyncio.timeout(ADMISSION_DEADLINE):
                channel = await self._secure(connection)
                key, claim = await self._gate.admit(channel, *self._greet())
        except (Refused, Malformed, *LOST) as error:
            if channel and not isinstance(error, LOST):
                channel.send(
                    Goodbye(error.notice.trouble if isinstance(error, Refused) else Trouble.BAD_MESSAGE)
                )
        except Exception:
            # A stranger has changed nothing yet, so whatever it tripped over must not end the game.
            logging.getLogger(__name__).exception("A caller could not be admitted")
        else:
            self._stop_waiting()
            await self._attend(channel, key, claim, caller)
        finally:
            self._stop_waiting()
            if channel:
                channel.close()

    def _stop_waiting(self) -> None:
        if task := asyncio.current_task():
            self._waiting.pop(task, None)

    async def _secure(self, connection: socket.socket) -> Channel:
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(reader)
        transport, _ = await loop.connect_accepted_socket(lambda: protocol, connection, ssl=self._context)
        return Channel(reader, asyncio.StreamWriter(transport, protocol, reader, loop))

    async def _attend(self, channel: Channel, key: bytes, claim: int | None, caller: str) -> None:
        def hear(message: GuestMessage) -> None:
            self._table.receive(channel, message)
            self._changed()

        self._table.connect(channel, key, claim, protocol=channel.protocol, address=as_others_see(caller))
        try:
            await channel.listen(GuestMessage, GUEST_FRAME_LIMIT, hear)
            self._table.disconnect(channel)
        except Malformed:
            self._table.disconnect(channel, Trouble.BAD_MESSAGE)
        self._changed()


async def _next_caller(listening: socket.socket) -> tuple[socket.socket, Any]:
    """The loop's own `sock_accept` prints a traceback if a call comes just as it is cancelled."""
    loop, handle = asyncio.get_running_loop(), listening.fileno()
    while True:
        with contextlib.suppress(BlockingIOError, InterruptedError):
            connection, caller = listening.accept()
            connection.setblocking(False)
            return connection, caller
        loop.add_reader(handle, (ringing := asyncio.Event()).set)
        try:
            await ringing.wait()
        finally:
            loop.remove_reader(handle)


def _bind(port: int) -> list[socket.socket]:
    try:
        if loopback_only():
            sockets = [socket.create_server(("127.0.0.1", port))]
            with contextlib.suppress(OSError):
                sockets.append(
                    socket.create_server(("::1", sockets[0].getsockname()[1]), family=socket.AF_INET6)
                )
        elif socket.has_dualstack_ipv6():
            sockets = [socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)]
        else:
            sockets = [socket.create_server(("", port))]
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0]
        raise PortTaken(
            Phrase("Cannot listen on port {port}: {cause}. Choose another port", port=port, cause=cause)
        ) from error
    for each in sockets:
        each.setblocking(False)
    return sockets
