"""Files of format 1 open in every release. The fixtures are never made again: add others beside them."""

import json
import shutil

import pytest

from tests.fair.tables import gaps, table
from tests.lan.processes import Command
from tests.record.games import FIXTURES
from ttr_qt.engine import Phase
from ttr_qt.errors import BadInput
from ttr_qt.record.audit import audit
from ttr_qt.record.export import export
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.save import SAVE_FILE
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


@pytest.mark.parametrize(
    ("envelope", "name"), [(SAVE_FILE, "finished.ttr"), (JOURNAL_FILE, "mid-tunnel.seat")]
)
def test_a_file_of_a_later_format_asks_for_an_update(envelope, name):
    content = (FIXTURES / name).read_bytes()
    with pytest.raises(BadInput, match="newer version"):
        envelope.unwrap(content[:8] + (envelope.version + 1).to_bytes(2) + content[10:], name)
