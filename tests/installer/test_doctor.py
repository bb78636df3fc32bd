import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from ttr_qt.cli import doctor, main
from ttr_qt.net import discovery
from ttr_qt.play import thinker
from ttr_qt.system import libraries as system

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings its own libraries")


@pytest.fixture
def ask(monkeypatch, capsys):
    """Runs the command with one check alone, and returns its status and what it found."""

    def ask(name):
        monkeypatch.setattr(doctor, "_CHECKS", {name: doctor._CHECKS[name]})
        status = main(["doctor", "--json"])
        report = json.loads(capsys.readouterr().out)
        assert report["ok"] == (status == 0)
        return status, report["checks"][0]

    return ask


@pytest.fixture
def without(tmp_path):
    """Runs ttr-qt where these libraries cannot be loaded, since an empty file is found first."""

    def run(libraries, *arguments, **variables):
        for library in libraries:
            (tmp_path / library).touch()
        environment = os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "DISPLAY": "", **variables}
        command = [sys.executable, "-m", "ttr_qt", *arguments]
        return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)

    return run


def test_a_sound_computer_passes_every_check_and_nothing_else_is_printed():
    done = subprocess.run(
        [sys.executable, "-m", "ttr_qt", "doctor"], capture_output=True, text=True, cwd=ROOT
    )
    rows = [line.split()[:2] for line in done.stdout.splitlines()[1:] if not line.startswith(" ")]
    assert (done.returncode, done.stderr) == (0, "")
    assert {name for status, name in rows if status == "ok"} >= {"data", "saves", "qt", "tls", "bots"}
    assert ["warning", "discovery"] in rows and "Unset TTR_QT_LOOPBACK" in done.stdout


@pytest.mark.parametrize("lost", ["maps/europe.toml", "resources/fonts"])
def test_lost_data_is_named(ask, lost, tmp_path, monkeypatch):
    for folder in ("maps", "resources"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / lost).rename(tmp_path / "gone")
    monkeypatch.setattr(doctor, "bundled", lambda folder: tmp_path / folder)
    status, finding = ask("data")
    assert status == 1 and Path(lost).name in finding["detail"] and "again" in finding["remedy"]


def test_a_home_that_cannot_be_written_is_named(ask, home):
    home.write_text("a file where the folder should be")
    status, finding = ask("saves")
    assert status == 1 and str(home) in finding["detail"] and "TTR_QT_HOME" in finding["remedy"]


def test_the_doctor_outlives_a_qt_that_aborts(ask, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "no-such-platform")
    status, finding = ask("display")
    assert status == 1 and "no-such-platform" in finding["remedy"]


def test_a_taken_discovery_port_is_named(ask, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        # Holding the real port would upset the tests that run beside this one.
        monkeypatch.setattr(discovery, "AsyncZeroconf", lambda *_, **__: taken.bind(taken.getsockname()))
        monkeypatch.setattr(doctor, "_DISCOVERY_PATIENCE", 0.1)
        status, finding = ask("discovery")
    assert status == 1 and "5353 cannot be opened" in finding["detail"] and "by address" in finding["remedy"]


def test_a_worker_that_cannot_start_fails_the_bots(ask, monkeypatch):
    def forbidden(_seed):
        raise PermissionError

    monkeypatch.setattr(thinker, "_Worker", forbidden)
    status, finding = ask("bots")
    assert status == 1 and "process" in finding["detail"]


@linux_only
@pytest.mark.parametrize(
    ("library", "arguments", "variables"),
    [
        ("libEGL.so.1", (), {}),
        ("libEGL.so.1", ("map", "render", "aegean", "never.png"), {}),
        ("libEGL.so.1", ("doctor",), {}),
        ("libxcb-icccm.so.4", (), {"QT_QPA_PLATFORM": "", "WAYLAND_DISPLAY": "", "DISPLAY": "unused"}),
        ("libwayland-cursor.so.0", (), {"QT_QPA_PLATFORM": "", "WAYLAND_DISPLAY": "unused"}),
    ],
)
def test_a_missing_library_is_answered_with_its_package(without, library, arguments, variables):
    done = without([library], *arguments, **variables)
    (need,) = (need for need in system.ALL if need.file == library)
    manager, said = system.package_manager(), done.stdout + done.stderr
    assert done.returncode == 1 and "Traceback" not in said
    assert library in said and (not manager or f" {getattr(need, manager)}" in said)
