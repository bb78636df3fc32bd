"""A finished game cannot be changed, even by someone who makes every checksum and hash right again."""

import re

import msgpack
import pytest
from msgspec.structs import replace

from tests.fair.tables import BLUE, GREEN, HOST, play, play_to_the_hosts_last_move, table
from tests.record.games import offline_game, quiet_table, saved
from tests.record.successions import succeeded_table
from ttr_qt.engine import KeepTickets
from ttr_qt.fair.hashing import digest
from ttr_qt.fair.keys import Key
from ttr_qt.record.audit import audit
from ttr_qt.record.record import map_hash
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.record.verdict import Audit, GapKind

NOBODY = (None, None, None)


def changes(value):
    """The value with one thing in it changed, for each thing."""
    match value:
        case dict():
            yield from (
                value | {key: each} for key in value if key != "entry" for each in changes(value[key])
            )
        case list():
            for n, item in enumerate(value):
                yield from ([*value[:n], each, *value[n + 1 :]] for each in changes(item))
            yield value[:-1] if value else [1]
        case bool():
            yield not value
        case int():
            yield value ^ 1
        case bytes():
            yield bytes([value[0] ^ 1]) + value[1:]
        case str():
            others = {"draw": "take 0", "seat": "timer", "start": "new-host", "red": "black"}
            yield others.get(value) or re.sub(
                r"\d|$", lambda digit: str(int(digit[0] or 0) ^ 1), value, count=1
            )


def forgeries(record, places):
    for place in places:
        before, raw, after = record.entries[:place], record.entries[place], record.entries[place + 1 :]
        for changed in changes(msgpack.unpackb(raw)):
            yield replace(record, entries=(*before, msgpack.packb(changed), *after))
        yield replace(record, entries=(*before, raw, raw, *after))
        if after:
            yield replace(record, entries=before + after)


def signed_again(record, key):
    head, entries = digest("setup", record.setup), [msgpack.unpackb(raw) for raw in record.entries]
    for raw in record.entries:
        head = digest("entry", head, raw)
    epoch = max((entry["number"] for entry in entries if entry["entry"] == "epoch"), default=0)
    moves = sum(entry["entry"] == "moved" for entry in entries)
    return replace(record, signature=key.sign("history", len(entries), head, epoch, moves))


@pytest.fixture
def original(version):
    bench = quiet_table(version)
    return saved(bench).record, Key(bench.match.scribe.secrets().key)


def verdict(record):
    """Through a file whose checksum is right. The map is read again only if it has changed."""
    game_map = quiet_table().host.game.match.map
    record = SAVE_FILE.unwrap(SAVE_FILE.wrap(Save(record)), "forgery").record
    return audit(record, game_map if record.map == game_map.source else None)


def some_of_each(record):
    """The places of the first and the last entry of each kind."""
    kinds = [msgpack.unpackb(raw)["entry"] for raw in record.entries]
    return sorted(
        {kinds.index(kind) for kind in kinds} | set({kind: n for n, kind in enumerate(kinds)}.values())
    )


def test_the_forgers_tools_leave_an_unchanged_game_verified(original):
    record, key = original
    repacked = tuple(msgpack.packb(msgpack.unpackb(raw)) for raw in record.entries)
    assert verdict(signed_again(replace(record, entries=repacked), key)).audit is Audit.VERIFIED


def test_even_with_the_hosts_key_no_part_of_any_entry_can_be_changed(original):
    record, key = original
    found = [verdict(signed_again(each, key)).audit for each in forgeries(record, range(len(record.entries)))]
    assert len(found) > 500
    assert set(found) == {Audit.FAILED}


@pytest.mark.parametrize("table_of", [1, 2, None], ids=["format 1", "format 2", "one computer"])
def test_without_the_hosts_key_nothing_can_be_changed(table_of):
    record = saved(quiet_table(table_of)).record if table_of else offline_game("aegean")
    record = replace(record, endorsements=NOBODY)
    assert {verdict(each).audit for each in forgeries(record, some_of_each(record))} == {Audit.FAILED}


def test_a_successor_cannot_change_what_it_took_over():
    bench = succeeded_table()
    record, key = replace(saved(bench).record, endorsements=(None,) * 4), bench.match.scribe.key
    assert verdict(signed_again(record, key)).audit is Audit.GAPS
    change = next(n for n, raw in enumerate(record.entries) if "host" in msgpack.unpackb(raw))
    new = [
        n for n in range(change) if msgpack.unpackb(record.entries[n])["entry"] in ("keyholder", "handover")
    ]
    forged = forgeries(record, [*new, change - 1, change])
    assert {verdict(signed_again(each, key)).audit for each in forged} == {Audit.FAILED}


def test_no_part_of_the_setup_can_be_changed(original):
    record, key = original
    setups = [each for each in changes(msgpack.unpackb(record.setup)) if each["rules_version"] == 1]
    assert len(setups) > 15
    for setup in setups:
        forged = replace(record, setup=msgpack.packb(setup), endorsements=NOBODY)
        assert verdict(forged).audit is verdict(signed_again(forged, key)).audit is Audit.FAILED


def test_the_map_cannot_be_changed(original):
    record, key = original
    forged = replace(record, map=record.map.replace(b"Aegean", b"Ionian"))
    assert verdict(forged).reason == "The map is not the one that the game was played on"
    setup = msgpack.packb(msgpack.unpackb(record.setup) | {"map_hash": map_hash(forged.map)})
    assert "did not sign this move" in verdict(signed_again(replace(forged, setup=setup), key)).reason


def test_no_signature_can_be_changed_or_moved(original):
    record, _ = original
    _, blue, green = record.endorsements
    lists = [*changes([None, blue, green]), [None, green, blue], [blue, blue, green]]
    forged = [replace(record, endorsements=tuple(each)) for each in lists]
    forged.append(replace(record, signature=next(changes(record.signature))))
    assert {verdict(each).audit for each in forged} == {Audit.FAILED}


def test_cutting_off_the_end_does_not_pass(original):
    record, key = original
    cut = replace(record, entries=record.entries[:-1])
    assert verdict(cut).audit is Audit.FAILED
    assert verdict(signed_again(cut, key)).audit is Audit.UNVERIFIED


def test_stripping_a_signature_shows_as_a_gap_that_names_the_seat(original):
    record, _ = original
    stripped = verdict(replace(record, endorsements=(None, None, record.endorsements[GREEN])))
    assert (stripped.audit, stripped.signed) == (Audit.GAPS, (HOST, GREEN))
    assert [(gap.kind, gap.seat) for gap in stripped.gaps] == [(GapKind.UNSIGNED, BLUE)]


def test_a_guests_signed_move_fixes_all_before_it_even_with_the_endorsements_stripped(original):
    record, key = original
    last = max(n for n, raw in enumerate(record.entries) if msgpack.unpackb(raw).get("signature"))
    stripped = replace(record, endorsements=NOBODY)
    forged = forgeries(stripped, [*range(8), *range(last - 4, last)])
    assert {verdict(signed_again(each, key)).audit for each in forged} == {Audit.FAILED}


def test_the_host_can_write_another_ending_but_not_one_that_is_verified(version):
    bench = table()
    first, second = play_to_the_hosts_last_move(bench)
    before = bench.disk
    play(bench, KeepTickets((first,)))
    true = saved(bench).record
    bench.resume(before)
    bench.match.go_on()
    play(bench, KeepTickets((second,)))
    forged = saved(bench).record
    assert verdict(replace(forged, endorsements=true.endorsements)).reason == "Blue signed a different game"
    assert [(gap.kind, gap.seat) for gap in verdict(forged).gaps] == [("unsigned", BLUE), ("unsigned", GREEN)]
    assert verdict(forged).fingerprint != verdict(true).fingerprint


def test_a_finished_file_holds_no_private_key(version):
    bench = table()
    bench.host.guest_list.door = door = replace(
        bench.host.guest_list.door, key=b"the private key for TLS", code="the join code"
    )
    secrets = bench.match.scribe.secrets()
    private = [secrets.key, door.key, door.code.encode()]
    private += [part for each in secrets.seats for part in (each.key, each.share_key)]
    bench.pump()
    assert all(each in bench.disk for each in private), "they are there to be found until the end"
    bench.play_out()
    for journal in (visitor.guest.journal for visitor in bench.visitors):
        private += [journal.key, journal.game.share_key]
    for content in bench.disk, *(SAVE_FILE.wrap(visitor.guest.save()) for visitor in bench.visitors):
        assert not any(each in content for each in private)
