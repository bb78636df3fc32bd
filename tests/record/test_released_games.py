"""Games of three that the first release wrote, taken up by real processes. They are never made again.

Red is the host's bot. `mid-game` was killed at move 36, and Green missed the end of `missed-end`.
"""

import contextlib
import re
import shutil
from pathlib import Path

import pytest

import ttr_qt
from tests.lan.processes import Command
from tests.record.games import FIXTURES
from ttr_qt.storage.home import bundled
from ttr_qt.storage.saves import read_save

GROWN = {"view": ("Player", "Tunnel"), "rules": ("Rules",), "events": ("CardDrawn",)}


@pytest.fixture
def resume(tmp_path):
    """Opens the table of a released save, on the computer that wrote it, and brings these guests back."""

    def at_home(who, fixture, folder=""):
        (tmp_path / who / folder).mkdir(parents=True, exist_ok=True)
        return shutil.copy(FIXTURES / fixture, tmp_path / who / folder)

    def run(who, *arguments):
        command = Command([], tmp_path / who, *arguments)
        running.callback(command.kill)
        return command

    def table(game, *guests):
        at_home("host", "computer-id")
        commands = [run("host", "host", "--resume", at_home("host", f"{game}.ttr"), "--port", 0)]
        port = commands[0].expect("listening")["port"]
        for guest in guests:
            at_home(guest, f"{game}-{guest}.seat", "seats")
            commands.append(run(guest, "join", f"127.0.0.1:{port}", "--bot", "easy"))
        return commands

    with contextlib.ExitStack() as running:
        yield table


@pytest.fixture
def grown_engine(tmp_path, monkeypatch):
    """Commands run from a copy of the program whose engine classes have gained a field."""
    copy = tmp_path / "later release"
    # Other tests may be writing bytecode at this moment.
    bytecode = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(ttr_qt.__file__).parent, copy / "ttr_qt", ignore=bytecode)
    shutil.copytree(bundled("maps"), copy / "maps")
    for module, classes in GROWN.items():
        path = copy / "ttr_qt" / "engine" / f"{module}.py"
        source = path.read_text(encoding="utf-8")
        for name in classes:
            whole_class = rf"^class {name}\(.*\n(?:\n*    .*\n)+"
            source, found = re.subn(whole_class, r"\g<0>\n    novelty: int = 7\n", source, flags=re.MULTILINE)
            assert found == 1
        path.write_text(source, encoding="utf-8")
    # Each process that starts from the copy says which of its classes have the field.
    main = copy / "ttr_qt" / "__main__.py"
    announcement = f"""import importlib, json
grown = [
    name for module, classes in {GROWN}.items() for name in classes
    if "novelty" in getattr(importlib.import_module("ttr_qt.engine." + module), name).__struct_fields__
]
print(json.dumps({{"event": "grown", "classes": grown}}), flush=True)
"""
    main.write_text(announcement + main.read_text(encoding="utf-8"), encoding="utf-8")
    monkeypatch.chdir(copy)
    monkeypatch.setenv("PYTHONPATH", str(copy))
    return {"event": "grown", "classes": [name for classes in GROWN.values() for name in classes]}


def all_verified(commands):
    """The guests come first: a host would wait for ever for one that had given up."""
    for command in reversed(commands):
        report = command.expect("finished")
        assert report["audit"] == "verified", str(report)
    return len({command.find("finished")["fingerprint"] for command in commands}) == 1


def test_a_game_stopped_halfway_goes_on_with_both_guests_and_is_verified(resume):
    host, *guests = resume("mid-game", "blue", "green")
    assert all_verified([host, *guests])
    assert host.moves()[0] == 37


def test_the_guest_who_missed_the_end_gets_it(resume, tmp_path):
    host, green = resume("missed-end", "green")
    assert green.expect("finished")["audit"] == "verified"
    assert (green.wait(), host.wait()) == (0, 0)
    (own_copy,) = (tmp_path / "green" / "saves").glob("*.ttr")
    assert read_save(own_copy).record.entries == read_save(FIXTURES / "missed-end-blue.ttr").record.entries
    assert read_save(tmp_path / "host" / "missed-end.ttr").hosting is None


def test_a_finished_game_passes_verify_after_the_engine_has_grown(grown_engine, tmp_path):
    command = Command([], tmp_path / "blue", "verify", FIXTURES / "missed-end-blue.ttr")
    assert command.wait() == 0, command.errors
    announcement, report = command.events
    assert (announcement, report["fingerprint"]) == (grown_engine, "0392 6779 8468 7342")
    assert [(gap["kind"], gap["seat"]) for gap in report["gaps"]] == [("unsigned", 2)]


@pytest.mark.long
def test_released_games_go_on_and_are_verified_after_the_engine_has_grown(grown_engine, resume, tmp_path):
    for game in (("mid-game", "blue", "green"), ("missed-end", "green")):
        host, *guests = commands = resume(*game)
        # The host may print its result before a guest who is slow to start has signed, so its file is read.
        assert all_verified(guests)
        assert all(command.wait() == 0 for command in commands)
        assert all(command.events[0] == grown_engine for command in commands)
        assert host.find("finished")["fingerprint"] == guests[0].find("finished")["fingerprint"]
        check = Command([], tmp_path / "host", "verify", tmp_path / "host" / f"{game[0]}.ttr")
        assert (check.wait(), check.events[0], check.events[1]["audit"]) == (0, grown_engine, "verified")
