"""Files of format 1 open in every release. The fixtures are never made again: add others beside them."""

import json
import shutil
from random import Random

import msgpack
import pytest
from msgspec.structs import replace

from tests.fair.tables import gaps, instead_of_shares, table, without_coast
from tests.lan.processes import Command
from tests.record.games import FIXTURES, eventful_table
from tests.table.bench import SHORT, Bench
from ttr_qt.bots import make_bot
from ttr_qt.engine import Phase
from ttr_qt.errors import BadInput
from ttr_qt.fair.keys import Key
from ttr_qt.record.audit import audit
from ttr_qt.record.entries import Handover, Seat
from ttr_qt.record.export import export
from ttr_qt.record.formats import FIRST
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.scribe import Scribe
from ttr_qt.record.verdict import Audit
from ttr_qt.storage.saves import read_save


def test_a_finished_game_keeps_its_verdict():
    verdict = audit(read_save(FIXTURES / "finished.ttr").record)
    assert (verdict.fingerprint, verdict.signed) == ("8992 8693 3179 0616", (0, 1, 2))
    assert gaps(verdict) == [
        ("redrawn", None, 4, 4),
        ("wound-back", None, 4, 4),
        ("share-missing", 2, 5, 5),
        ("new-host", None, 15, 15),
        ("stand-in", 2, 17, 22),
        ("new-computer", 1, 25, 25),
    ]


def holds(whole, part):
    """Whether `whole` is `part`, apart from keys that were added."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_a_finished_game_keeps_its_export():
    now = json.loads(json.dumps(export(read_save(FIXTURES / "finished.ttr").record)))
    assert holds(now, json.loads((FIXTURES / "finished.json").read_bytes()))


def test_a_game_saved_in_a_tunnel_resumes_with_its_guests_journal_and_is_verified():
    bench = table("easy,remote")
    (guest,) = bench.visitors
    guest.disk = (FIXTURES / "mid-tunnel.seat").read_bytes()
    guest.restart()
    bench.resume((FIXTURES / "mid-tunnel.ttr").read_bytes())
    bench.reconnect()
    assert (guest.view.phase, guest.view.my_move, guest.view.moves) == (Phase.TUNNEL, True, 33)
    bench.play_out()
    assert guest.state.verdict.audit is Audit.VERIFIED


def test_the_same_files_resume_over_a_real_connection(tmp_path):
    (seats := tmp_path / "guest" / "seats").mkdir(parents=True)
    shutil.copy(FIXTURES / "mid-tunnel.seat", seats)
    commands = [
        Command([], tmp_path / "host", "host", "--resume", shutil.copy(FIXTURES / "mid-tunnel.ttr", tmp_path))
    ]
    try:
        port = commands[0].expect("listening")["port"]
        commands.append(Command([], tmp_path / "guest", "join", f"127.0.0.1:{port}", "--bot", "easy"))
        report = commands[1].expect("finished")
    finally:
        for command in commands:
            command.kill()
    assert (report["audit"], report["gaps"][0]["kind"]) == ("gaps", "new-host")


def test_a_seat_with_a_key_is_a_persons_even_if_the_setup_names_a_bot_for_it():
    rng, bot = Random(0), make_bot("easy", Random(0))
    seats = [Seat("Red", "red", "easy"), Seat("Blue", "blue", "easy", Key(bytes(32)).public)]
    scribe = Scribe.begin(without_coast("aegean"), SHORT.rules, seats, 0, rng.randbytes, format=FIRST)
    scribe.write(Handover(1, None))
    while not (game := scribe.game).result:
        if game.needs_chance:
            scribe.announce()
            scribe.draw()
        else:
            seat = game.waiting_for[0]
            by = rng.choice(["hot-seat", "stand-in"]) if seat else "seat"
            scribe.move(seat, bot.choose(game.view(seat), ()), by)
    scribe.reveal()
    verdict = audit(scribe.record())
    assert ({gap[0] for gap in gaps(verdict)}, verdict.signed) == ({"hot-seat", "stand-in"}, (0,))


def keys_in(value, path=""):
    """The path of every key in a file, with those of its setup and entries."""
    if isinstance(value, bytes) and path.endswith(("/setup", "/entries")):
        value = msgpack.unpackb(value)
        path += value.get("entry", "")
    if isinstance(value, dict):
        return {each for key in value for each in {f"{path}/{key}", *keys_in(value[key], f"{path}/{key}")}}
    return {each for item in value for each in keys_in(item, path)} if isinstance(value, list) else set()


def test_a_game_of_format_1_is_written_with_no_key_that_the_first_release_lacks():
    def keys(files):
        return keys_in([msgpack.unpackb(content[14:-32]) for content in files])

    # A successor's table, at whose rematch an older copy sits, with all that a newer game would keep.
    bench = Bench("person,remote,remote", game_map=without_coast("aegean"), version=1)
    guest_list, bench.host.company.spare_key = bench.host.guest_list, True
    guest_list.door = replace(guest_list.door, first_table="0123456789abcdef")
    guest_list.add_lead(("192.0.2.1", 4000))
    bench.start().play_to(6).host.game.reseating.take(1)
    bench.pump()
    bench.visitors[1].outgoing = instead_of_shares(lambda _: None)
    bench.play_until(lambda: bench.match.ledger.open_round)
    written = [bench.disk, bench.visitors[1].disk, eventful_table(1).disk]
    released = [path.read_bytes() for path in FIXTURES.iterdir() if path.suffix in (".ttr", ".seat")]
    assert {content[8:10] for content in written} == {b"\0\1"}
    assert keys(written) <= keys(released)


@pytest.mark.parametrize(
    ("envelope", "name"), [(SAVE_FILE, "finished.ttr"), (JOURNAL_FILE, "mid-tunnel.seat")]
)
def test_a_file_of_a_later_format_asks_for_an_update(envelope, name):
    content = (FIXTURES / name).read_bytes()
    with pytest.raises(BadInput, match="newer version"):
        envelope.unwrap(content[:8] + (envelope.version + 1).to_bytes(2) + content[10:], name)
