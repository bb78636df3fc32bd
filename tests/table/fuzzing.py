"""Seeded damage to real messages and saves. Anything but a clean refusal escapes as an exception."""

import contextlib
import hashlib
import struct
from collections import Counter
from random import Random

import msgpack
from msgspec.structs import replace

from tests.fair.tables import without_coast
from tests.record.successions import candidate_at, succeeded_table, take_over, visitor_with
from tests.table.bench import Bench
from ttr_qt.engine import legal_moves
from ttr_qt.engine.journeys import ticket_status
from ttr_qt.engine.odds import unseen_cards
from ttr_qt.errors import BadInput, Failure
from ttr_qt.fair.keys import Key
from ttr_qt.record.audit import audit
from ttr_qt.record.custody import Warrant
from ttr_qt.record.export import export
from ttr_qt.record.journal import JOURNAL_FILE, Beside
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import Malformed, pack, unpack
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.verdict import Audit
from ttr_qt.table import messages as m
from ttr_qt.table.company import Company
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.guest import Guest
from ttr_qt.table.messages import PROTOCOL, GuestMessage, HostMessage, MapSource
from ttr_qt.table.succession.pages import pages_of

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
    if isinstance(value, bytes) and value and rng.random() < 0.4:
        at = rng.randrange(len(value))
        return value[:at] + bytes([value[at] ^ 1]) + value[at + 1 :]
    if isinstance(value, bytes) and 64 < len(value) < 2000 and rng.random() < 0.8:
        return damage(value, rng)
    if isinstance(value, int) and rng.random() < 0.7:
        return rng.choice([-1, 0, 1, 2, 3, 4, 5, 8, 9, 47, 101, 111, value + 1])
    return rng.choice(ODDITIES)


def _of_succession(guest):
    """What an undisturbed game gives a guest no cause to send."""
    warrant = Warrant.make(guest.game.game_id, bytes(32), guest.key, None)
    beside = Beside.vouched(Key(bytes(32)), guest.key.public)
    return [
        *(m.Introduce(True, beside), m.Bring(bytes(32)), m.Gave(warrant), m.Ready(4000), m.Compare()),
        *(m.Gift(1, bytes(32)), m.Rewinds(((9, 4),)), m.Enter("", receipt=guest.journal.game.receipt)),
        *(pages_of(guest.heir.course) if guest.heir.course else ()),
    ]


def fuzz_host(seed, tries):
    """One guest sends damaged messages throughout a game, which the others must still finish and audit."""
    rng, counts, sent = Random(seed), Counter(), []
    bench = Bench(seed=seed)
    rogue, honest = bench.visitors
    rogue.outgoing = lambda message: sent.append(pack(message)) or message
    bench.start().play_to(8)
    sent += [pack(each) for each in _of_succession(rogue.guest)] * 2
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


def _damaged_file(file, rng):
    body = damage(file[14:-32], rng)
    content = file[:10] + struct.pack(">I", len(body)) + body
    return content + hashlib.sha256(content).digest() if rng.random() < 0.9 else damage(file, rng)


def _taken_over(seed):
    """Blue hosts in Red's place. Also gives Green's journal from before, and all that Green then heard."""
    bench = Bench(seed=seed, game_map=without_coast("aegean"), version=2).start().play_to(6)
    blue, green = bench.visitors
    journal, green.heard = green.disk, []
    take_over(bench, blue, bench.match.map).play_to(9)
    return bench, journal, green.heard


def fuzz_saves(seed, tries):
    """Damaged saves, mostly with their length and checksum made right again."""
    rng, counts = Random(seed), Counter()
    bench = Bench(seed=seed).start().play_to(12)
    files = [bench.disk, bench.play_out().disk]
    if bench.version > 1:
        files += [succeeded_table().disk, _taken_over(seed)[0].disk]
    for _ in range(tries):
        file = rng.choice(files)
        try:
            save = SAVE_FILE.unwrap(_damaged_file(file, rng), "save")
            counts["delivered"] += 1
            audit(save.record)
            if save.hosting:
                company = Company("Table", b"", rng.randbytes, lambda: 0.0)
                GameStage.resume(company, save.record, save.hosting).advance()
            export(save.record)
        except (Failure, Inconsistent):
            counts["refused"] += 1
    return counts


def fuzz_claims(seed, tries):
    """A guest meets a new host, one of whose messages is damaged. It never notes a fault for the claim."""
    rng, counts = Random(seed), Counter()
    bench, journal, heard = _taken_over(seed)
    (warrant,), secret = bench.host.warrants(bytes(32)), bench.match.scribe.referee.secret
    opening = heard[: next(n for n, each in enumerate(heard) if isinstance(each, m.Update)) + 1]
    messages = [*opening, m.StandBy(True), m.Bequest(secret, True), m.Redirect((("192.0.2.1", 4000),))]
    for _ in range(tries):
        guest = Guest(JOURNAL_FILE.unwrap(journal, "journal"), rng.randbytes, can_host=True)
        at = rng.choice([n for n, each in enumerate(messages) if not isinstance(each, MapSource)])
        try:
            damaged = unpack(damage(pack(messages[at]), rng), HostMessage)
        except Malformed:
            counts["refused"] += 1
            continue
        counts["delivered"] += 1
        guest.connected(PROTOCOL, warrant)
        for message in (*messages[:at], damaged, *messages[at + 1 :]):
            guest.receive(message)
            guest.state()
        assert not guest.journal.game.fault and guest.heir.course
        assert not guest.heir.bequest or guest.heir.bequest.secret == secret
        JOURNAL_FILE.unwrap(JOURNAL_FILE.wrap(guest.journal), "journal")
    return counts


def fuzz_gifts(seed, tries):
    """A candidate is brought a damaged piece, page or history. It learns no false secret, and can host."""
    rng, counts = Random(seed), Counter()
    bench = Bench(seed=seed, game_map=without_coast("aegean"), version=2).start().play_to(4)
    (blue, green), scribe = bench.visitors, bench.match.scribe
    behind = blue.disk
    bench.play_to(7)
    for _ in range(tries):
        bench.visitors = [heir := visitor_with(bench, behind)]
        candidate = candidate_at(bench, heir, scribe.map)
        gift, *pages = true = green.guest.heir.gift_for(candidate.warrant())
        whole = damage(b"".join(page.data for page in pages), rng)
        paged = [m.Page(whole[at : at + m.PAGE_SIZE]) for at in range(0, len(whole) + 1, m.PAGE_SIZE)]
        try:
            other = [unpack(damage(pack(each), rng), GuestMessage) for each in rng.sample(true, 1)]
        except Malformed:
            counts["refused"] += 1
            other = []
        for messages in [*other, *pages], [gift, *other], [gift, *paged]:
            candidate.connect("link", green.guest.key.public)
            for message in messages:
                candidate.receive("link", message)
        counts["delivered"] += 1
        assert candidate.secret == scribe.referee.secret
        assert scribe.ledger.covers(candidate.inherit().course.ledger)
    return counts


def fuzz_journals(seed, tries):
    """A damaged journal is refused, or its guest can be asked all that a window asks, and give and stand."""
    rng, counts = Random(seed), Counter()
    bench = Bench(seed=seed, game_map=without_coast("aegean"), version=2).start().play_to(4)
    bench.host.game.tenure.give_spare_key(1)
    bench.pump()
    (blue, green), game_map = bench.visitors, bench.match.map
    warrant = Warrant.make(green.guest.game.game_id, bytes(32), green.guest.key, None)
    for _ in range(tries):
        try:
            bench.visitors = [visitor := visitor_with(bench, _damaged_file(blue.disk, rng))]
            counts["delivered"] += 1
            journal, heir = visitor.guest.journal, visitor.guest.heir
            assert visitor.state and journal.tables and journal.party and isinstance(journal.player, str)
            if heir.believes(warrant, hosting=False):
                heir.gift_for(warrant)
            if (vacancy := heir.vacancy()) and vacancy.has_secret:
                candidate = candidate_at(bench, visitor, game_map)
                GameStage.inherit(bench.company(b""), candidate.inherit()).advance()
        except (Failure, Inconsistent):
            counts["refused"] += 1
    return counts


def fuzz_entries(seed, tries):
    """A damaged setup or entry of the kinds that format 2 added to. It never passes, and only ever fails."""
    rng, counts, bench = Random(seed), Counter(), succeeded_table()
    record = SAVE_FILE.unwrap(bench.disk, "save").record
    entries = [msgpack.unpackb(raw) for raw in record.entries]
    marks = "host", "name", "cause", "lock", "share", "commitment"
    places = [next(n for n, each in enumerate(entries) if n and mark in each) for mark in marks]
    for _ in range(tries):
        parts, at = [record.setup, *record.entries], rng.choice([-1, *places]) + 1
        parts[at] = damage(parts[at], rng)
        forged = replace(record, setup=parts[0], entries=tuple(parts[1:]))
        try:
            verdict = audit(forged, bench.match.map)
        except BadInput:
            continue  # Rules of a later version.
        assert verdict.audit is Audit.FAILED or forged == record
        counts["refused" if "cannot be read" in verdict.reason else "delivered"] += 1
    return counts


OF_EITHER_FORMAT = [fuzz_host, fuzz_guest, fuzz_saves]
OF_SUCCESSION = [fuzz_claims, fuzz_gifts, fuzz_journals, fuzz_entries]
FUZZERS = OF_EITHER_FORMAT + OF_SUCCESSION
