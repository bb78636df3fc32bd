"""Damaged frames, sent to a real `Channel` over TLS on loopback."""

import asyncio
from collections import Counter
from random import Random

from tests.table.fuzzing import damage
from ttr_qt.net.channel import GUEST_FRAME_LIMIT, Channel
from ttr_qt.net.tls import client_context, new_identity, server_context
from ttr_qt.record.packing import Malformed, pack
from ttr_qt.table.messages import Enter, GuestMessage, Heartbeat, Play, Say

MESSAGES = [Enter("Guest"), Say("hello"), Play(1, "draw", bytes(64)), Heartbeat()]


async def fuzz_frames(seed, tries):
    rng, counts, outcomes = Random(seed), Counter(), asyncio.Queue()

    async def serve(reader, writer):
        try:
            await Channel(reader, writer).listen(GuestMessage, GUEST_FRAME_LIMIT, lambda message: None)
            outcomes.put_nowait("ended")
        except Exception as error:
            outcomes.put_nowait("refused" if isinstance(error, Malformed) else error)
        writer.transport.abort()

    async with await asyncio.start_server(
        serve, "127.0.0.1", 0, ssl=server_context(*new_identity())
    ) as server:
        for _ in range(tries):
            stream = b"".join(len(body).to_bytes(4) + body for body in map(pack, rng.sample(MESSAGES, 3)))
            _, writer = await asyncio.open_connection(*server.sockets[0].getsockname(), ssl=client_context())
            writer.write(damage(stream, rng))
            writer.close()
            outcome = await asyncio.wait_for(outcomes.get(), 30)
            if isinstance(outcome, Exception):
                raise outcome
            counts[outcome] += 1
    return counts
