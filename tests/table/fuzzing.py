"""Seeded damage to real messages and saves. Anything but a clean refusal escapes as an exception."""

import contextlib
import hashlib
import struct
from collections import Counter
from random import Random

import msgpack

from tests.table.bench import Bench
from ttr_qt.engine import legal_moves
from ttr_qt.engine.journeys import ticket_status
from ttr_qt.engine.odds import unseen_cards
from ttr_qt.errors import Failure
from ttr_qt.record.audit import audit
from ttr_qt.record.export import export
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import Malformed, pack, unpack
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.table.company import Company
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.guest import Guest
from ttr_qt.table.messages import PROTOCOL, GuestMessage, HostMessage, MapSource

ODDITIES = [None, True, -1, 0, 1, 4, 5, 8, 9, 200, 2**31 - 1, 2**63, -(2**63), float("nan"), float("inf")]
ODDITIES += [
    "",
    "draw",
    "\x1b[2J",
    "x" * 600,
    b"",
    bytes(32),
    bytes(64),
    [],
    [[]],
    [0] * 9,
    {},
    {"type": "say"},
]
BOMBS = [
    b"\x91" * 5000,
    b"\x81\xa1a" * 2000,
    b"\xdd\xff\xff\xff\xff",
    b"\xdf\xff\xff\xff\xff",
    b"\xc6\xff\xff\xff\xff",
]


def damage(data, rng):
    """Mostly well-formed msgpack with one value changed, since that gets furthest."""
    if rng.random() < 0.75:
        with contextlib.suppress(ValueError, TypeError):
            return msgpack.packb(_change(msgpack.unpackb(data), rng))
    at = rng.randrange(len(data) + 1)
    inserted = rng.choice([b"", rng.randbytes(1), rng.randbytes(8), rng.choice(BOMBS)])
    return data[:at] + inserted + data[at + rng.choice([0, 1, 8, len(data)]) :]


def _change(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
        if rng.random() < 0.06:
            del value[key]
        else:
            value[key] = _change(value[key], rng)
        return value
    if isinstance(value, bytes) and 64 < len(value) < 2000 and rng.random() < 0.8:
        return damage(value, rng)
    if isinstance(value, int) and rng.random() < 0.7:
        return rng.choice([-1, 0, 1, 2, 3, 4, 5, 8, 9, 47, 101, 111, value + 1])
    return rng.choice(ODDITIES)


def fuzz_host(seed, tries):
    """One guest sends damaged messages throughout a game, which the others must still finish and audit."""
    rng, counts, sent = Random(seed), Counter(), []
    bench = Bench(seed=seed)
    rogue, honest = bench.visitors
    rogue.outgoing = lambda message: sent.append(pack(message)) or message
    bench.start().play_to(8)
    for done in range(tries):
        if not rogue.wire:
            rogue.restart()
            bench.reconnect()
        try:
            bench.host.receive(rogue.wire, unpack(damage(rng.choice(sent), rng), GuestMessage))
            counts["delivered"] += 1
        except Malformed:
            counts["refused"] += 1
        bench.wait(0.1)
        if done % 20 == 0:
            bench.step()
    if not bench.match.ledger.revealed:
        bench.host.stage.remove(1)
    assert bench.play_out() and honest.state.verdict.audit in ("verified", "gaps")
    return counts


def fuzz_guest(seed, tries):
    """A guest hears a real game with one damaged message. What it then shows must be usable."""
    rng, counts = Random(seed), Counter()
    bench = Bench("person,remote", seed)
    (visitor,) = bench.visitors
    heard = bench.start().play_out().visitors[0].heard
    notes = visitor.guest.journal.game
    for _ in range(tries):
        journal = JOURNAL_FILE.unwrap(visitor.disk, "journal")
        journal.game = type(notes)(notes.setup, notes.share_key, list(notes.spent))
        guest = Guest(journal, rng.randbytes)
        guest.connected(PROTOCOL)
        at = rng.choice([n for n, each in enumerate(heard) if not isinstance(each, MapSource)])
        try:
            damaged = unpack(damage(pack(heard[at]), rng), HostMessage)
        except Malformed:
            counts["refused"] += 1
            continue
        counts["delivered"] += 1
        for message in (*heard[:at], damaged, *heard[at + 1 : at + 3]):
            guest.receive(message)
            guest.state()
            if message is damaged:
                for seen in getattr(guest.state(), "perspectives", {}).values():
                    legal_moves(seen.view)
                    unseen_cards(seen.view, seen.history)
                    for ticket in seen.view.tickets:
                        ticket_status(seen.view, ticket)
    return counts


def fuzz_saves(seed, tries):
    """Damaged saves, mostly with their length and checksum made right again."""
    rng, counts = Random(seed), Counter()
    bench = Bench(seed=seed).start().play_to(12)
    files = [bench.disk, bench.play_out().disk]
    for _ in range(tries):
        file = rng.choice(files)
        body = damage(file[14:-32], rng)
        content = file[:10] + struct.pack(">I", len(body)) + body
        content = content + hashlib.sha256(content).digest() if rng.random() < 0.9 else damage(file, rng)
        try:
            save = SAVE_FILE.unwrap(content, "save")
            counts["delivered"] += 1
            audit(save.record)
            if save.hosting:
                company = Company("Table", b"", rng.randbytes, lambda: 0.0)
                GameStage.resume(company, save.record, save.hosting).advance()
            export(save.record)
        except (Failure, Inconsistent):
            counts["refused"] += 1
    return counts


FUZZERS = [fuzz_host, fuzz_guest, fuzz_saves]
