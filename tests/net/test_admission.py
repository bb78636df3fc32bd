"""The door, tried over real sockets on loopback."""

import asyncio
import contextlib
import os
import socket

import pytest

from tests.net.frames import fuzz_frames
from tests.play.sessions import settled
from ttr_qt.errors import BadInput
from ttr_qt.fair.certificates import certificate_hash
from ttr_qt.fair.keys import Key
from ttr_qt.net import admission
from ttr_qt.net.addresses import Address, parse_address
from ttr_qt.net.admission import GUESSES_AT_ONCE, Admit, Challenge, Greeting, Knock, Sign, knock
from ttr_qt.net.channel import ADMISSION_FRAME_LIMIT, LOST, Channel
from ttr_qt.net.dial import call
from ttr_qt.net.server import MOST_WAITING_PER_ADDRESS
from ttr_qt.net.tls import new_identity, server_context
from ttr_qt.play import joining
from ttr_qt.play.session import Pilot
from ttr_qt.record.packing import pack, unpack
from ttr_qt.table.messages import PROTOCOL, Enter, Goodbye, HostMessage
from ttr_qt.table.state import AtTable, Closed, InLobby, Playing
from ttr_qt.table.troubles import Refused, Trouble


def caller(table, talk):
    """Call a table by hand. `talk` gets the answer."""

    async def run():
        answer = await call(parse_address(table.address))
        try:
            return await talk(answer)
        finally:
            answer.channel.close()
            await asyncio.sleep(0.01)

    return asyncio.run(run())


async def last_words(channel):
    heard = []
    with contextlib.suppress(*LOST):
        while True:
            heard.append(unpack(await channel.frame(1 << 20), HostMessage))
    return heard


@pytest.mark.parametrize(
    ("table", "code", "trouble"),
    [
        ({}, "482914", Trouble.WRONG_CODE),
        ({}, None, Trouble.CODE_NEEDED),
        ({"open": True}, "482913", Trouble.NO_CODE),
    ],
)
def test_without_the_right_code_there_is_no_seat_and_no_view(sessions, table, code, trouble):
    host = sessions.host(**table)
    for spectate in (False, True):
        guest = sessions.join(host, code=code, spectate=spectate).reach(Closed)
        assert (guest.troubles, guest.state.names) == ([trouble], ())
        assert not [state for state in guest.states if isinstance(state, AtTable)]
    assert not host.state.room.places[1].taken


def test_a_code_may_be_typed_with_spaces_dashes_and_any_case(sessions):
    assert sessions.join(sessions.host(code="ab12"), code=" A b-12 ").reach(InLobby).state.mine == (1,)


@pytest.mark.parametrize("host", ["localhost", "[::1]"])
def test_an_open_table_is_joined_by_name_or_ipv6_address(sessions, host):
    if host == "[::1]" and not socket.has_dualstack_ipv6():
        pytest.skip("this computer has no IPv6")
    port = sessions.host(open=True).state.invitation.port
    assert sessions.join(f"{host}:{port}", code=None).reach(InLobby).state.mine == (1,)


def test_skipping_admission_gets_nothing(sessions):
    async def barge_in(answer):
        answer.channel.send(Enter("Stranger"))
        return await last_words(answer.channel)

    assert caller(sessions.host(), barge_in) == [Goodbye(Trouble.BAD_MESSAGE)]


def test_a_seats_public_key_is_not_enough(sessions):
    host = sessions.host()
    seated = sessions.join(host).reach(InLobby).session._guest().key.public

    async def pretend(answer):
        signature = Key(os.urandom(32)).sign("knock", answer.greeting.nonce, answer.certificate)
        answer.channel.send(Knock(PROTOCOL, seated, signature))
        return await last_words(answer.channel)

    assert caller(host, pretend) == [Goodbye(Trouble.BAD_MESSAGE)]


@pytest.mark.parametrize("pake", [b"A" + bytes(32), b"B" + bytes(32), b"\xff" * 33, b"A" + b"\xff" * 32])
def test_a_malformed_key_exchange_is_refused(sessions, pake):
    async def babble(answer):
        key = Key(os.urandom(32))
        signature = key.sign("knock", answer.greeting.nonce, answer.certificate)
        answer.channel.send(Knock(PROTOCOL, key.public, signature, pake))
        return await last_words(answer.channel)

    assert caller(sessions.host(), babble) == [Goodbye(Trouble.BAD_MESSAGE)]


def test_a_frame_past_the_limit_is_refused_before_it_is_read(sessions):
    async def boast(answer):
        answer.channel._writer.write((ADMISSION_FRAME_LIMIT + 1).to_bytes(4))
        return await last_words(answer.channel)

    assert caller(sessions.host(), boast) == [Goodbye(Trouble.BAD_MESSAGE)]


def test_a_guest_of_another_version_is_told_so(sessions):
    async def speak_anew(answer):
        answer.channel.send({"protocol": PROTOCOL + 1, "something": "new"})
        return await last_words(answer.channel)

    assert caller(sessions.host(), speak_anew) == [Goodbye(Trouble.OTHER_VERSION)]


def test_guessing_is_throttled_and_the_seated_still_get_back(sessions, monkeypatch):
    monkeypatch.setattr(admission, "SECONDS_PER_GUESS", 3600)
    host = sessions.host("person,remote")
    guest = sessions.join(host)
    host.start()
    guest.reach(Playing).session.close()

    async def guess(answer):
        with pytest.raises(Refused) as refused:
            await knock(answer.channel, answer.greeting, Key(os.urandom(32)), "000000")
        return refused.value.notice.trouble

    troubles = [caller(host, guess) for _ in range(GUESSES_AT_ONCE + 1)]
    assert troubles == [Trouble.WRONG_CODE] * GUESSES_AT_ONCE + [Trouble.THROTTLED]
    assert sessions.join(host, code=None).reach(Playing).state.mine == (1,)


def test_an_error_while_admitting_a_stranger_does_not_end_the_table(sessions, monkeypatch, caplog):
    async def stumble(answer):
        answer.channel.send(Knock(PROTOCOL, bytes(32), bytes(64)))
        return await last_words(answer.channel)

    host = sessions.host()
    with monkeypatch.context() as patch:
        patch.setattr(admission, "signed_by", lambda *_: 1 / 0)
        assert caller(host, stumble) == []
    assert "ZeroDivisionError" in caplog.text
    assert sessions.join(host).reach(InLobby).state.mine == (1,)


def test_idle_connections_lock_nobody_out(sessions):
    host = sessions.host()
    with contextlib.ExitStack() as idlers:
        for _ in range(MOST_WAITING_PER_ADDRESS * 2):
            idlers.enter_context(socket.create_connection(parse_address(host.address)))
        guest = sessions.join(host, pilot=Pilot("easy"))
        host.start()
        assert guest.until(settled).state.verdict.audit == "verified"


def impostor(sessions, script):
    """The troubles of a guest, given a code, at a host that follows `script`, and how often it called."""
    calls = []

    async def run():
        certificate, key = new_identity()

        async def serve(reader, writer):
            calls.append(writer)
            with contextlib.suppress(*LOST):
                await script(Channel(reader, writer), certificate_hash(certificate))
            writer.close()

        async with await asyncio.start_server(
            serve, "127.0.0.1", 0, ssl=server_context(certificate, key)
        ) as server:
            guest = sessions.join(str(Address(*server.sockets[0].getsockname())))
            return await asyncio.to_thread(guest.reach, Closed)

    return asyncio.run(run()).troubles


GREETING = Greeting(PROTOCOL, bytes(32), Sign("Table", "Europe", bytes(32), 0, False, False, 2, 1))


def test_a_guest_with_a_code_accepts_no_host_that_skips_the_exchange(sessions):
    async def wave_through(channel, _):
        channel.send(GREETING)
        await channel.frame(4096)
        channel.send(Admit())

    assert impostor(sessions, wave_through) == [Trouble.BAD_HOST]


@pytest.mark.parametrize(
    ("ending", "trouble"), [([Admit(bytes(32))], Trouble.WRONG_CODE), ([], Trouble.NO_ANSWER)]
)
def test_a_host_that_does_not_know_the_code_gets_one_guess(sessions, ending, trouble):
    guesses = []

    async def guess(channel, certificate):
        channel.send(GREETING)
        knocked = unpack(await channel.frame(4096), Knock)
        channel.send(Challenge(admission.SPAKE2_B(b"000000", idA=knocked.key, idB=certificate).start()))
        guesses.append(await channel.frame(4096))
        for message in ending:
            channel.send(message)

    assert (impostor(sessions, guess), len(guesses)) == ([trouble], 1)
    assert b"482913" not in pack(guesses)


def test_a_host_of_another_version_is_named_as_such(sessions):
    async def speak_anew(channel, _):
        channel.send({"protocol": PROTOCOL + 1})
        await channel.frame(4096)

    assert impostor(sessions, speak_anew) == [Trouble.OTHER_VERSION]


def test_when_nothing_answers_the_usual_causes_are_named(sessions, monkeypatch):
    monkeypatch.setattr(joining, "FIRST_PATIENCE", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        notice = sessions.join(str(Address(*silent.getsockname()))).reach(Closed).state.why
    assert notice.trouble is Trouble.NO_ANSWER
    assert "Public network" in notice.text and "isolation" in notice.text


def test_damaged_frames_are_refused_or_end_the_link():
    assert asyncio.run(fuzz_frames(seed=1, tries=60)).keys() == {"refused", "ended"}


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.168.1.20:40123 ", ("192.168.1.20", 40123)),
        ("192.168.1.20 40123", ("192.168.1.20", 40123)),
        ("[fe80::1%eth0]:9", ("fe80::1%eth0", 9)),
        ("Laptop.local:80", ("Laptop.local", 80)),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["", "laptop", "192.168.1.20", "a:0", "a:65536", "::1", "a..b:5", "a/b:5", ":5"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(BadInput, match="port"):
        parse_address(typed)
