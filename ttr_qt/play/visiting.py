"""The short calls that a guest pays a candidate, and one host another."""

import asyncio
import contextlib
from collections.abc import Iterable
from typing import TypeVar

from ttr_qt.fair.keys import Key
from ttr_qt.net.admission import knock
from ttr_qt.net.channel import HOST_FRAME_LIMIT, LOST
from ttr_qt.net.dial import Answer
from ttr_qt.record.packing import Malformed, unpack
from ttr_qt.table.messages import GuestMessage, HostMessage
from ttr_qt.table.troubles import Refused

T = TypeVar("T")

_DEADLINE = 5.0


async def pay_call(answer: Answer, key: Key, messages: Iterable[GuestMessage], reply: type[T]) -> T | None:
    """Knock, say these, and hang up on the reply. None if it does not come, whatever the cause."""
    assert answer.greeting
    with contextlib.closing(answer.channel) as channel, contextlib.suppress(Refused, Malformed, *LOST):
        async with asyncio.timeout(_DEADLINE):
            await knock(channel, answer.greeting, key, None)
            for message in messages:
                channel.send(message)
            while not isinstance(heard := unpack(await channel.frame(HOST_FRAME_LIMIT), HostMessage), reply):
                await asyncio.sleep(0)
            return heard
    return None
