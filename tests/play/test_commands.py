"""`host`, `join` and `discover` as real processes on loopback."""

import getpass
import json
import os
import signal
import subprocess
import sys
import uuid
from dataclasses import replace

import pytest

from tests.play.sessions import settled
from ttr_qt.cli import main, tables
from ttr_qt.cli.commentary import Commentary
from ttr_qt.table.state import Closed, InLobby


def test_a_killed_host_and_a_killed_guest_both_carry_on(run, tmp_path):
    save = tmp_path / "game.ttr"
    host = run("host", "host", "--seats", "remote,easy", "--map", "aegean", "--save", save, "--pace", "0.02")
    door = host.expect("listening")
    joining = ("join", f"127.0.0.1:{door['port']}", "--bot", "easy", "--code", door["code"])
    guest = run("guest", *joining)
    host.expect("move", number=10)
    host.kill()
    again = run("host", "host", "--resume", save, "--pace", "0.02")
    assert again.expect("listening") == door
    again.expect("move")
    guest.kill()
    guest = run("guest", *joining, "--save", tmp_path / "mine.ttr")
    theirs, mine = again.expect("finished"), guest.expect("finished")
    assert (again.wait(), guest.wait()) == (0, 0)
    assert (mine["audit"], mine["result"]) == ("verified", theirs["result"])
    numbers = host.moves() + again.moves()
    assert numbers == sorted(set(numbers)) and numbers[0] == 1
    checked = subprocess.run(
        [sys.executable, "-m", "ttr_qt", "verify", tmp_path / "mine.ttr", "--json"],
        capture_output=True,
        check=True,
    )
    assert json.loads(checked.stdout)["result"] == mine["result"]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_in_the_lobby_closes_the_table_quietly(run, sessions):
    # A shell starts background jobs with SIGINT ignored, and children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    host = run("host", "host", "--seats", "remote,remote", "--map", "aegean", "--code", "482913")
    signal.signal(signal.SIGINT, before)
    guest = sessions.join(f"127.0.0.1:{host.expect('listening')['port']}").reach(InLobby)
    host.process.send_signal(signal.SIGINT)
    assert (host.wait(), host.errors) == (130, [])
    assert guest.reach(Closed).troubles == ["table-closed"]


def test_resuming_a_finished_game_prints_its_result_again(sessions, capsys):
    host = sessions.host("easy,easy").start().until(settled)
    assert main(["host", "--resume", str(host.state.save_path), "--json"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["event"], line["fingerprint"]) == ("finished", host.state.verdict.fingerprint)


def test_a_rematch_that_overtakes_the_signatures_leaves_the_result_to_print(sessions):
    finished = replace(sessions.host("easy,easy").start().until(settled).state, settled=False)
    commentary = Commentary(as_json=True)
    commentary.inbox.put(InLobby(hosting=True, room=finished.room, map=finished.map, mine=()))
    assert commentary.conclude(tables._linger(commentary, finished, 60)) == 0


def test_discover_lists_equal_long_and_non_latin_names_as_plain_text(sessions, capsys):
    name = f"{uuid.uuid4().hex[:8]} a.b <i>\x1b[31m " + "列車🚂" * 40
    hosts = [sessions.host(name=name), sessions.host(name=name, open=True)]
    assert main(["discover", "--json", "--wait", "3"]) == 0
    found = [table for table in json.loads(capsys.readouterr().out) if table["name"].startswith(name[:8])]
    assert {(table["port"], table["open"]) for table in found} == {
        (host.state.invitation.port, host is hosts[1]) for host in hosts
    }
    assert {table["name"] for table in found} == {name.replace("\x1b", " ")[:80]}


def test_a_wrong_code_is_an_error_in_words(sessions, capsys):
    assert main(["join", sessions.host().address, "--bot", "easy", "--code", "1"]) == 1
    assert capsys.readouterr().err.splitlines() == [
        "ttr-qt: Wrong code. Ask the host to read out the code that shows now, with any letter."
    ]


def test_a_port_in_use_is_an_error_in_words(sessions, capsys):
    port = str(sessions.host().state.invitation.port)
    assert main(["host", "--seats", "remote,easy", "--port", port]) == 1
    assert f"Cannot listen on port {port}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("host --seats remote", "2 to 5 seats"),
        ("host --seats remote,eazy", "eazy"),
        ("host --seats remote,easy --map atlantis", "atlantis"),
        ("host --resume nowhere.ttr", "nowhere.ttr"),
        ("host --resume nowhere.ttr --open", "--open"),
        ("join laptop --bot easy", "not an address"),
    ],
)
def test_bad_usage_names_its_cause(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_table_without_a_name_is_listed_as_its_users(run, capsys):
    port = run("host", "host", "--seats", "remote,easy", "--map", "aegean").expect("listening")["port"]
    assert main(["discover", "--json", "--wait", "3"]) == 0
    names = [table["name"] for table in json.loads(capsys.readouterr().out) if table["port"] == port]
    assert names == [f"{getpass.getuser()}'s table"]
