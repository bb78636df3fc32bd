"""The first release, taken from the repository's history, shares a table with this one."""

import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.lan.processes import wait_until
from tests.play.sessions import PATIENCE, past_move, refusal, settled
from ttr_qt.atlas import parse_map
from ttr_qt.cli import main
from ttr_qt.engine import Rules
from ttr_qt.play.session import Pilot
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.saves import read_save
from ttr_qt.table.room import Options
from ttr_qt.table.state import InLobby, Playing, Rewind

FIRST_RELEASE = "d909bba"


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    archive = [
        "git",
        "-C",
        Path(__file__).parents[2],
        "archive",
        "--format=zip",
        FIRST_RELEASE,
        "ttr_qt",
        "maps",
    ]
    try:
        packed = subprocess.run(archive, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs git, and the repository's history")
    zipfile.ZipFile(io.BytesIO(packed)).extractall(folder := tmp_path_factory.mktemp("first-release"))
    where = subprocess.check_output(
        [sys.executable, "-c", "import ttr_qt; print(ttr_qt.__file__)"], cwd=folder
    )
    assert folder.name in where.decode()
    return folder


def test_its_guest_plays_here_through_a_pause_and_a_resume_and_it_verifies_our_file(
    first_release, sessions, run
):
    host = sessions.host("person,remote")
    old = run("old", "join", host.address, "--bot", "easy", "--code", "482913", code=first_release)
    host.start().play_until(past_move(8))
    for on in (True, False):
        host.session.pause(on).result(PATIENCE)
    host.session.set_options(replace(host.state.room.options, aids=False)).result(PATIENCE)
    host.play_until(past_move(12)).session.stop_for_today()
    host.session.close()
    # Its format has no place for the aids, so the game's extras keep them.
    assert read_save(host.state.save_path).hosting.aids
    host = sessions.resume(host.state.save_path).play_until(settled)
    assert not host.state.room.options.aids
    assert (old.expect("finished")["audit"], old.wait(), old.errors) == ("verified", 0, [])
    checked = run("old", "verify", host.state.save_path, code=first_release)
    assert (checked.wait(), checked.events[0]["fingerprint"]) == (0, host.state.verdict.fingerprint)


def test_our_guest_plays_at_its_table_and_follows_its_older_save(first_release, sessions, run, tmp_path):
    save = tmp_path / "game.ttr"
    table = ("--seats", "remote,easy", "--map", "aegean", "--code", "482913", "--save", save)
    old = run("old", "host", *table, code=first_release)
    guest = sessions.join(f"127.0.0.1:{old.expect('listening')['port']}").reach(Playing)
    assert "older version" in refusal(guest.session.pause(True)).text
    guest.session.say("Hello").result(PATIENCE)
    earlier = guest.play_until(past_move(6)).until(lambda state: state.to_move) and save.read_bytes()
    guest.play_until(past_move(guest.view.moves + 4))
    old.kill()
    save.write_bytes(earlier)
    old = run("old", "host", "--resume", save, code=first_release)
    guest.reach(Rewind).session.accept_rewind()
    verdict = guest.play_until(settled).state.verdict
    assert [gap.kind for gap in verdict.gaps] == ["wound-back"]
    assert (old.expect("finished")["fingerprint"], verdict.signed) == (verdict.fingerprint, (0, 1))


@pytest.mark.long
@pytest.mark.parametrize("old_host", [True, False])
def test_the_commands_seat_an_old_and_a_new_guest_at_either_table(first_release, run, tmp_path, old_host):
    table = ("--seats", "remote,remote", "--map", "aegean", "--open", "--save", tmp_path / "game.ttr")
    host = run("host", "host", *table, code=first_release if old_host else None)
    joining = ("join", f"127.0.0.1:{host.expect('listening')['port']}", "--bot", "easy")
    everyone = host, run("old", *joining, code=first_release), run("new", *joining, "--take-over", 0)
    assert [(each.wait(), each.errors) for each in everyone] == [(0, [])] * 3
    assert len({(end["audit"], end["fingerprint"]) for end in (e.expect("finished") for e in everyone)}) == 1
    checked = run("old", "verify", tmp_path / "game.ttr", code=first_release)
    assert (checked.wait(), checked.events[0]["audit"]) == (0, "verified")


def test_a_lobby_names_its_old_copy_and_a_game_begun_without_it_turns_it_away(first_release, sessions, run):
    host = sessions.host("person,remote")
    joining = ("join", host.address, "--bot", "easy", "--name", "Ann")
    old = run("old", *joining, "--code", "482913", code=first_release)
    host.until(lambda state: state.evening.older == ("Ann",)).session.remove(1).result(PATIENCE)
    assert old.wait() == 1
    code = host.state.invitation.code
    sessions.join(host, code=code, pilot=Pilot("easy")).reach(InLobby)
    assert host.start().state.outlives_host
    late = run("late", *joining, "--code", code, code=first_release)
    assert late.wait() == 1
    assert late.errors == [
        "ttr-qt: The host runs another version of ttr-qt. Install the same one on both computers."
    ]


@pytest.mark.long
def test_its_guest_waits_out_what_it_cannot_play_and_the_lobby_keeps_its_sets(first_release, sessions, run):
    def choose(game_map, **rules):
        options = Options(Rules(cars=8, **rules))
        host.session.arrange(host.state.room.places, options, game_map).result(PATIENCE)

    def join(name):
        joining = ("join", host.address, "--bot", "easy", "--name", name, "--code", "482913")
        return run(name, *joining, code=first_release)

    usa = load_map("usa")
    newer = parse_map(usa.source.replace(b"[terms]\n", b"[terms]\nglobetrotter_points = 5\n"))
    host = sessions.host("easy,remote,remote", game_map=newer)
    assert (early := join("Bob")).wait() == 1
    assert "another version" in early.errors[0]
    host.until(lambda state: state.invitation.outdated == ("Bob",))

    choose(usa, ticket_set="1910")
    old, new = join("Ann"), sessions.join(host, pilot=Pilot("easy"))
    host.until(lambda state: state.evening.older and all(place.taken for place in state.room.places))
    assert "Ann has an older ttr-qt, which plays only the base" in refusal(host.session.start()).text
    choose(usa, draw_keep=2)
    assert "usual deal" in refusal(host.session.start()).text
    choose(newer)
    assert "Ann has an older ttr-qt, which cannot play this map" in refusal(host.session.start()).text

    choose(usa)
    assert host.state.map == usa
    host.session.start().result(PATIENCE)
    assert (old.expect("finished")["audit"], old.wait(), old.errors) == ("verified", 0, [])
    assert new.until(settled).state.verdict.fingerprint == old.expect("finished")["fingerprint"]
    host.until(settled).session.rematch().result(PATIENCE)
    assert host.reach(InLobby).state.map == usa


def test_a_table_without_a_window_turns_it_away_from_another_set(first_release, run):
    host = run("host", "host", "--seats", "remote,easy", "--tickets", "1912", "--open")
    address = f"127.0.0.1:{host.expect('listening')['port']}"
    old = run("old", "join", address, "--bot", "easy", "--name", "Ann", code=first_release)
    assert old.wait() == 1
    assert "another version" in old.errors[0]
    wait_until(lambda: any("Ann could not join" in line for line in host.errors))


def holds(ours, theirs):
    """Whether ours differs only by more keys."""
    if isinstance(theirs, dict):
        return all(holds(ours[key], value) for key, value in theirs.items())
    if isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(holds, ours, theirs))
    return ours == theirs


def test_a_seed_gives_the_game_that_it_gave_and_it_can_export_ours(first_release, tmp_path, capsys):
    def released(*arguments):
        command = [sys.executable, "-m", "ttr_qt", *map(str, arguments)]
        return json.loads(subprocess.check_output(command, cwd=first_release))

    def ours(*arguments):
        assert main(list(map(str, arguments))) == 0
        return json.loads(capsys.readouterr().out)

    simulate = ("simulate", "--bots", "random,random", "--games", 1, "--seed", 7, "--json", "--save-dir")
    assert (
        released(*simulate, tmp_path / "old")["decisions"] == ours(*simulate, tmp_path / "new")["decisions"]
    )
    (old_save,), (new_save,) = (tmp_path / "old").iterdir(), (tmp_path / "new").iterdir()
    exported = released("export", new_save)
    assert exported["audit"] == "verified"
    # The map's file has changed, and the fingerprint with it.
    del exported["fingerprint"]
    assert holds(ours("export", old_save), exported)
    assert holds(ours("export", new_save), exported)
