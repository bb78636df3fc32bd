"""Callers that break off, stall or flood, over real sockets on loopback."""

import asyncio
import contextlib
import os
import socket
import ssl

from tests.net.test_admission import caller, last_words
from tests.play.sessions import settled
from ttr_qt.fair.keys import Key
from ttr_qt.net.addresses import parse_address
from ttr_qt.net.admission import knock
from ttr_qt.net.channel import BACKLOG_LIMIT, Channel
from ttr_qt.net.tls import client_context, new_identity, server_context
from ttr_qt.play.session import Pilot
from ttr_qt.record.packing import pack
from ttr_qt.table.messages import Enter, Goodbye, Heartbeat
from ttr_qt.table.state import Closed, Connecting, InLobby
from ttr_qt.table.troubles import Trouble


async def watch(answer):
    await knock(answer.channel, answer.greeting, Key(os.urandom(32)), None)
    answer.channel.send(Enter("Spectator", spectator=True))


def test_a_handshake_that_ends_in_garbage_costs_only_that_connection(sessions):
    host = sessions.host()
    incoming, outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
    tls = client_context().wrap_bio(incoming, outgoing)
    with socket.create_connection(parse_address(host.address), timeout=60) as link:
        while not tls.version():
            try:
                tls.do_handshake()
            except ssl.SSLWantReadError:
                link.sendall(outgoing.read())
                incoming.write(link.recv(1 << 16))
        link.sendall(outgoing.read() + b"\x17\x03\x03\x00\x20" + bytes(32))
        with contextlib.suppress(ConnectionError):
            while link.recv(1 << 16):
                pass
    assert sessions.join(host).until(lambda state: not isinstance(state, Connecting)).state.mine == (1,)


def test_a_game_is_played_out_while_a_spectator_reads_nothing(sessions):
    host = sessions.host(open=True)
    guest = sessions.join(host, code=None, pilot=Pilot("easy"))

    async def stall(answer):
        await watch(answer)
        answer.channel._writer.transport.pause_reading()
        playing = asyncio.ensure_future(asyncio.to_thread(lambda: host.start().until(settled)))
        while not playing.done():
            answer.channel.send(Heartbeat())
            await asyncio.wait([playing], timeout=0.5)
        return playing.result().state.room.spectators

    assert caller(host, stall) == ("Spectator",)
    assert guest.until(settled).state.verdict.audit == "verified"


def test_a_flooder_is_told_and_cut_off_while_the_game_goes_on(sessions):
    host = sessions.host(open=True)
    guest = sessions.join(host, code=None, pilot=Pilot("easy"))
    host.start()

    async def flood(answer):
        await watch(answer)
        # In one write: a caller still writing when the host hangs up is reset before it reads why.
        beat = pack(Heartbeat())
        answer.channel._writer.write((len(beat).to_bytes(4) + beat) * 1000)
        return await last_words(answer.channel)

    assert caller(host, flood)[-1] == Goodbye(Trouble.FLOOD)
    assert guest.until(settled).state.verdict.audit == "verified"


def test_a_guest_leaves_a_host_that_floods_it(sessions):
    host = sessions.host()
    guest = sessions.join(host).reach(InLobby)
    for _ in range(3000):
        host.session.say("hello")
    guest.reach(Closed)
    assert guest.troubles == [Trouble.BAD_HOST] and "too many messages" in guest.state.why.text


def test_what_waits_for_a_peer_that_never_reads_is_bounded():
    async def pour():
        links = asyncio.Queue()
        context = server_context(*new_identity())
        async with await asyncio.start_server(
            lambda *link: links.put_nowait(link), "127.0.0.1", 0, ssl=context
        ) as server:
            _, deaf = await asyncio.open_connection(*server.sockets[0].getsockname(), ssl=client_context())
            deaf.transport.pause_reading()
            reader, writer = await links.get()
            channel = Channel(reader, writer)
            for _ in range(BACKLOG_LIMIT * 4 >> 20):
                channel.send(bytes(1 << 20))
                await asyncio.sleep(0)
            dropped = writer.is_closing()
            for end in (deaf, writer):
                end.transport.abort()
        return dropped

    assert asyncio.run(pour())
