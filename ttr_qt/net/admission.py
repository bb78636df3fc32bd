"""Who gets in: a newcomer by SPAKE2 on the join code, someone returning by their key."""

import asyncio
import hmac
import os
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta, Struct
from spake2 import SPAKE2_A, SPAKE2_B

from ttr_qt.fair.certificates import certificate_hash
from ttr_qt.fair.hashing import SECRET_SIZE, mac
from ttr_qt.fair.keys import Key, signed_by
from ttr_qt.net.channel import ADMISSION_FRAME_LIMIT, LOST, Channel
from ttr_qt.phrases import Phrase
from ttr_qt.record.custody import Warrant
from ttr_qt.record.entries import SeatNumber
from ttr_qt.record.packing import Count, Hash, Malformed, Signature, Strict, unpack
from ttr_qt.record.save import TableId
from ttr_qt.table.clocks import Allowance
from ttr_qt.table.codes import normal, seat_named
from ttr_qt.table.messages import FIRST_PROTOCOL, Goodbye, Message
from ttr_qt.table.troubles import Refused, Trouble

GUESSES_AT_ONCE = 10
SECONDS_PER_GUESS = 6

_Pake = Annotated[bytes, Meta(min_length=33, max_length=33)]


class _Versioned(Struct):
    """The one thing that every version's first message will always hold."""

    protocol: int


class Sign(Strict, frozen=True):
    """What a table tells anyone who asks. `instance` is new each time that it is hosted."""

    name: str
    map_title: str
    instance: Hash
    epoch: Count
    open: bool
    started: bool
    seats: Annotated[int, Meta(ge=0, le=5)]
    free_seats: Annotated[int, Meta(ge=0, le=5)]


class Credentials(Strict, frozen=True):
    """For those who know a game by another host's certificate."""

    family: TableId
    warrants: tuple[Warrant, ...] = ()
    candidate: bool = False
    """It does not host yet, and takes only gifts."""


class Greeting(Message, frozen=True, omit_defaults=True):
    protocol: int
    nonce: Hash
    sign: Sign
    credentials: Credentials | None = None


class Knock(Message, frozen=True):
    protocol: int
    key: Hash
    signature: Signature
    pake: _Pake | None = None
    seat: SeatNumber | None = None
    """The seat that a one-time code names."""


class Challenge(Message, frozen=True):
    pake: _Pake


class Confirm(Message, frozen=True):
    proof: Hash


class Admit(Message, frozen=True):
    proof: Hash | None = None


_Reply = TypeVar("_Reply", Challenge, Admit)


class Unconfirmed(EOFError):
    """The link was lost after we proved the code and before the host did, so an impostor has had a guess."""


class Doorkeeper(Protocol):
    def knows(self, key: bytes) -> bool: ...
    def code(self, seat: int | None) -> tuple[str | None, int | None]: ...


async def _first_frame(channel: Channel) -> bytes:
    frame = await channel.frame(ADMISSION_FRAME_LIMIT)
    if unpack(frame, _Versioned).protocol != channel.protocol:
        raise Refused(Trouble.OTHER_VERSION)
    return frame


def _finish(exchange: SPAKE2_A | SPAKE2_B, theirs: bytes) -> bytes:
    try:
        shared: bytes = exchange.finish(theirs)
    except Exception as error:  # spake2 raises half a dozen kinds, some with no base of their own.
        raise Malformed(Phrase("the key exchange is not SPAKE2")) from error
    return shared


class Gate:
    """The host's side. Raises `Refused` or `Malformed` for a peer that is not let in."""

    def __init__(self, keeper: Doorkeeper, certificate: bytes) -> None:
        self._keeper, self._certificate = keeper, certificate_hash(certificate)
        self._guesses = Allowance(GUESSES_AT_ONCE, 1 / SECONDS_PER_GUESS, time.monotonic)
        self._worker = ThreadPoolExecutor(1, "spake2")

    async def admit(
        self, channel: Channel, sign: Sign, credentials: Credentials | None = None
    ) -> tuple[bytes, int | None]:
        """The peer's key, and the seat whose one-time code it knew."""
        nonce = os.urandom(SECRET_SIZE)
        older = channel.protocol == FIRST_PROTOCOL
        channel.send(Greeting(channel.protocol, nonce, sign, None if older else credentials))
        knock = unpack(await _first_frame(channel), Knock)
        if not signed_by(knock.key, knock.signature, "knock", nonce, self._certificate):
            raise Malformed(Phrase("the knock is not signed"))
        known = self._keeper.knows(knock.key)
        if knock.pake:
            return knock.key, await self._check_code(channel, knock, knock.pake)
        if not known and self._keeper.code(None)[0] is not None:
            raise Refused(Trouble.CODE_NEEDED)
        channel.send(Admit())
        return knock.key, None

    async def _check_code(self, channel: Channel, knock: Knock, theirs: bytes) -> int | None:
        code, seat = self._keeper.code(knock.seat)
        if code is None:
            raise Refused(Trouble.NO_CODE)
        # Counted from the start, or hanging up halfway would be a free guess.
        if not self._guesses.spend():
            raise Refused(Trouble.THROTTLED)

        def answer() -> tuple[bytes, bytes]:
            exchange = SPAKE2_B(normal(code).encode(), idA=knock.key, idB=self._certificate)
            return exchange.start(), _finish(exchange, theirs)

        ours, shared = await asyncio.wrap_future(self._worker.submit(answer))
        channel.send(Challenge(ours))
        proof = unpack(await channel.frame(ADMISSION_FRAME_LIMIT), Confirm).proof
        current = self._keeper.code(knock.seat) == (code, seat)
        if not current or not hmac.compare_digest(proof, mac(shared, "guest-knows-code")):
            raise Refused(Trouble.WRONG_CODE)
        self._guesses.grant(1)
        channel.send(Admit(mac(shared, "host-knows-code")))
        return seat

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)


async def read_greeting(channel: Channel) -> Greeting:
    return unpack(await _first_frame(channel), Greeting)


async def knock(channel: Channel, greeting: Greeting, key: Key, code: str | None) -> None:
    """The guest's side. Given a code, it accepts no host that does not prove it too."""
    certificate = certificate_hash(channel.certificate)
    signature = key.sign("knock", greeting.nonce, certificate)
    if code is None:
        channel.send(Knock(channel.protocol, key.public, signature))
        await _reply(channel, Admit)
        return
    exchange = SPAKE2_A(normal(code).encode(), idA=key.public, idB=certificate)
    ours = await asyncio.to_thread(exchange.start)
    channel.send(Knock(channel.protocol, key.public, signature, ours, seat_named(code)))
    shared = await asyncio.to_thread(_finish, exchange, (await _reply(channel, Challenge)).pake)
    channel.send(Confirm(mac(shared, "guest-knows-code")))
    try:
        proof = (await _reply(channel, Admit)).proof
    except LOST as error:
        raise Unconfirmed from error
    if not hmac.compare_digest(proof or b"", mac(shared, "host-knows-code")):
        raise Refused(Trouble.WRONG_CODE)


async def _reply(channel: Channel, shape: type[_Reply]) -> _Reply:
    reply = unpack(await channel.frame(ADMISSION_FRAME_LIMIT), Challenge | Admit | Goodbye)
    if isinstance(reply, Goodbye):
        raise Refused(reply.trouble)
    if not isinstance(reply, shape):
        raise Malformed(Phrase("the host skipped a step of admission"))
    return reply
