"""What other systems' sockets do, acted out on this one."""

import asyncio
import socket
import threading
import time

import pytest

from tests.play.sessions import PATIENCE
from ttr_qt.net import dial, discovery
from ttr_qt.net.addresses import Address, parse_address
from ttr_qt.play import joining
from ttr_qt.play.background import new_loop
from ttr_qt.table.state import Closed, InLobby


@pytest.fixture
def lookups(monkeypatch):
    """Of `laptop.local`, each of which waits until it is let go."""
    made, real = [], socket.getaddrinfo

    def look_up(host, *rest, **more):
        if host == "laptop.local":
            made.append(threading.Event())
            made[-1].wait(PATIENCE)
        return real("127.0.0.1" if host == "laptop.local" else host, *rest, **more)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    yield made
    for lookup in made:
        lookup.set()


def first_of(lookups):
    deadline = time.monotonic() + PATIENCE
    while not lookups and time.monotonic() < deadline:
        time.sleep(0.01)
    return lookups[0]


def test_a_caller_with_no_address_does_not_close_the_table(sessions, monkeypatch):
    accept, nameless = socket.socket.accept, [None]

    def as_on_macos(listening):
        connection, caller = accept(listening)
        return connection, nameless.pop() if nameless else caller

    host = sessions.host()
    monkeypatch.setattr(socket.socket, "accept", as_on_macos)
    with socket.create_connection(parse_address(host.address), PATIENCE) as first:
        assert first.recv(1) == b""
    sessions.join(host).reach(InLobby)
    assert isinstance(host.state, InLobby)


def test_a_name_may_take_longer_to_look_up_than_a_call_may_take(sessions, monkeypatch, lookups):
    monkeypatch.setattr(dial, "_ATTEMPT", 1.5)
    monkeypatch.setattr(joining, "FIRST_PATIENCE", PATIENCE)
    guest = sessions.join(f"laptop.local:{sessions.host().state.invitation.port}")
    lookup = first_of(lookups)
    time.sleep(1.6)
    assert lookups == [lookup], "one lookup at a time"
    while not isinstance(guest.state, InLobby | Closed):
        lookups[-1].set()
        time.sleep(0.01)
    assert isinstance(guest.state, InLobby)


def test_a_lookup_that_hangs_does_not_keep_the_program_from_ending(sessions, lookups):
    before = set(threading.enumerate())
    guest = sessions.join("laptop.local:40123")
    first_of(lookups)
    guest.session.close()
    assert all(thread.daemon for thread in set(threading.enumerate()) - before)


def test_sessions_use_a_selector_loop_whatever_the_systems_default(sessions):
    assert isinstance(sessions.host().session._loop, asyncio.SelectorEventLoop)


@pytest.mark.parametrize(("platform", "told"), [("darwin", True), ("win32", False), ("linux", False)])
def test_only_a_mac_hears_of_its_local_network_permission(
    sessions, monkeypatch, pretend_to_be, platform, told
):
    monkeypatch.setattr(joining, "FIRST_PATIENCE", 0.2)
    pretend_to_be(platform)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        guest = sessions.join(str(Address(*silent.getsockname())))
        assert ("Local Network" in guest.reach(Closed).state.why.text) == told


@pytest.mark.parametrize("typed", ["１９２。１６８。１。２０：４０１２３", "١٩٢.١٦٨.١.٢٠:٤٠١٢٣"])
def test_an_address_reads_the_same_from_any_keyboard(typed):
    assert parse_address(typed) == ("192.168.1.20", 40123)


def test_a_search_asks_ever_more_seldom_and_the_next_one_starts_afresh(monkeypatch):
    class Clock:
        """It moves on a second each time that it is read."""

        now = 0

        def monotonic(self):
            self.now += 1
            return self.now

    def note(network, *, direct):
        asked.append((clock.now, direct))
        browser.searching = len(asked) != 5
        ask(network, direct=direct)

    async def until_asked(times):
        while len(asked) < times:
            await asyncio.sleep(0.01)
        for _ in range(20):
            await asyncio.sleep(0)

    async def search_twice():
        running = asyncio.create_task(browser.run(lambda: None))
        await until_asked(5)
        browser.searching = True
        await until_asked(6)
        running.cancel()
        await asyncio.wait([running])

    asked, ask, clock, browser = [], discovery._ask, Clock(), discovery.Browser()
    monkeypatch.setattr(discovery, "time", clock)
    monkeypatch.setattr(discovery, "_INTERFACE_POLL", 0)
    monkeypatch.setattr(discovery, "_ask", note)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(search_twice())
    assert asked[:5] == [(0, True), (34, False), (72, False), (148, False), (300, False)]
    assert asked[5][1]
