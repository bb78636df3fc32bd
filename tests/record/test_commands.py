"""`verify` and `export`, as real processes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.fair.tables import play, play_to_the_hosts_last_move, table
from tests.record.games import FIXTURES, quiet_table, saved
from ttr_qt.engine import KeepTickets
from ttr_qt.record.save import SAVE_FILE, Save


@pytest.fixture
def run(tmp_path):
    def command(name, content, *flags):
        path = tmp_path / "game.ttr"
        path.write_bytes(content)
        words = [sys.executable, "-X", "utf8", "-m", "ttr_qt", name, path, *flags]
        done = subprocess.run(words, capture_output=True, encoding="utf-8", check=False)
        assert path.read_bytes() == content
        return done.returncode, done.stdout, done.stderr

    return command


def test_a_guests_copy_verifies_and_exports_the_same_result(run):
    guest = quiet_table().visitors[0].guest
    content = SAVE_FILE.wrap(guest.save())
    status, output, errors = run("verify", content, "--json")
    report = json.loads(output)
    assert (status, errors, report["audit"], report["signed"]) == (
        0,
        "",
        "verified",
        ["Red", "Blue", "Green"],
    )
    assert report["fingerprint"] == guest.game.verdict.fingerprint
    status, output, errors = run("export", content)
    assert (status, errors, json.loads(output)["result"]) == (0, "", report["result"])


def test_gaps_are_listed_in_words_and_are_no_failure(run):
    status, output, _ = run("verify", (FIXTURES / "finished.ttr").read_bytes())
    assert status == 0
    assert output.startswith("Audit: gaps")
    assert "Green's computer did not answer in time, so the draw went on without it (move 5)" in output
    assert "Signed by: Red, Blue, Green" in output


def test_a_changed_move_fails_with_its_number_and_is_not_exported(run):
    record = saved(quiet_table()).record
    place = next(n for n, raw in enumerate(record.entries) if b"sealed " in raw)
    entries = list(record.entries)
    entries[place] = entries[place].replace(b"sealed ", b"sealed_")
    content = SAVE_FILE.wrap(Save(replace(record, entries=tuple(entries))))
    status, output, _ = run("verify", content, "--json")
    report = json.loads(output)
    assert (status, report["audit"], report["move"], report["result"]) == (1, "failed", 1, None)
    status, output, errors = run("export", content)
    assert (status, output) == (1, "")
    assert "fails its audit" in errors


def test_an_unfinished_game_is_unverified_and_gives_no_hand_away(run):
    content = (FIXTURES / "mid-tunnel.ttr").read_bytes()
    status, output, _ = run("verify", content, "--json")
    assert (status, json.loads(output)["audit"]) == (1, "unverified")
    status, output, errors = run("export", content)
    assert (status, output) == (1, "")
    assert "not finished" in errors


def test_a_finished_file_that_still_serves_a_guest_is_said_to_hold_keys(run):
    bench = table()
    offer = play_to_the_hosts_last_move(bench)
    bench.cut(bench.visitors[0])
    play(bench, KeepTickets(offer))
    status, output, errors = run("verify", bench.disk)
    assert status == 0
    assert "Blue's computer has not signed the finished game" in output
    assert "private keys" in errors


@pytest.mark.parametrize(
    ("name", "damage", "cause"), [("verify", b"\0", "checksum"), ("export", b"", "truncated")]
)
def test_a_damaged_file_is_bad_input(run, name, damage, cause):
    content = quiet_table().disk
    status, output, errors = run(name, content[:20] + damage + content[21:])
    assert (status, output) == (2, "")
    assert cause in errors and len(errors.splitlines()) == 1


def run_into(output, *words):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "ttr_qt", *words, FIXTURES / "finished.ttr"]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, env=buffered, check=False)
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize("command", ["verify", "export", "--help"])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert run_into(pipe, command) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["verify", "export"])
def test_output_that_cannot_be_written_is_a_failure_with_its_cause(command):
    with Path("/dev/full").open("wb") as full:
        status, errors = run_into(full, command)
    assert status == 1
    assert "No space left" in errors and len(errors.splitlines()) == 1
