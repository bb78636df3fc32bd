"""One connection: frames of a 4-byte length and msgpack, and the heartbeats that find a silent peer."""

import asyncio
import socket
import time
from collections.abc import Callable
from typing import Any

from ttr_qt.net.tls import NEWER_PROTOCOL
from ttr_qt.phrases import Phrase
from ttr_qt.record.packing import Malformed, pack, unpack
from ttr_qt.table.messages import FIRST_PROTOCOL, PROTOCOL, Heartbeat

ADMISSION_FRAME_LIMIT = 4 << 10
GUEST_FRAME_LIMIT = 8 << 10
HOST_FRAME_LIMIT = 8 << 20
BACKLOG_LIMIT = 12 << 20
HEARTBEAT = 1.0
SILENCE = 4.0

_FAREWELL = 1.0

LOST = (OSError, EOFError, TimeoutError)
"""What a link that has gone raises."""


class Channel:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._closed = False
        self.heard = self._spoke = time.monotonic()
        if (connection := writer.get_extra_info("socket")) is None:
            raise EOFError
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        secured = writer.get_extra_info("ssl_object")
        try:
            certificate = secured.getpeercert(binary_form=True)
        except ValueError as error:
            # Garbage that arrives with the end of a handshake makes OpenSSL call it unfinished.
            writer.transport.abort()
            raise EOFError from error
        self.certificate: bytes = certificate or b""
        self.protocol = PROTOCOL if secured.selected_alpn_protocol() == NEWER_PROTOCOL else FIRST_PROTOCOL

    def send(self, message: object) -> None:
        """Never waits: a peer that stops reading is cut off, and slows nobody else."""
        transport = self._writer.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > BACKLOG_LIMIT:
            transport.abort()
            return
        body = pack(message)
        self._writer.write(len(body).to_bytes(4) + body)
        self._spoke = time.monotonic()

    async def frame(self, limit: int) -> bytes:
        size = int.from_bytes(await self._read(4))
        if size > limit:
            raise Malformed(
                Phrase("a message of {n:,} [byte|bytes] is past the limit of {limit:,}", n=size, limit=limit)
            )
        return await self._read(size)

    async def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            async with asyncio.timeout(SILENCE):
                more = await self._reader.read(size - len(data))
            if not more:
                raise EOFError
            data += more
            self.heard = time.monotonic()
        return bytes(data)

    async def listen(self, shape: Any, limit: int, hear: Callable[[Any], None]) -> None:
        """Hand over each message until the link is lost. Raises `Malformed` at one that is not of `shape`."""
        beating = asyncio.create_task(self._beat())
        try:
            # What the peer said before it hung up still counts.
            while not self._closed:
                hear(unpack(await self.frame(limit), shape))
                # A full buffer would otherwise be read to its end while every other link waits.
                await asyncio.sleep(0)
        except LOST:
            pass
        finally:
            beating.cancel()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._spoke + HEARTBEAT - time.monotonic())
            if self._writer.is_closing():
                return
            if time.monotonic() - self._spoke >= HEARTBEAT * 0.9:
                self.send(Heartbeat())

    def close(self) -> None:
        """Gives the last words a moment to get out."""
        transport, self._closed = self._writer.transport, True
        if not transport.is_closing():
            transport.close()
            asyncio.get_running_loop().call_later(_FAREWELL, transport.abort)
