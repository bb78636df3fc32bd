import os
import subprocess
import sys
from pathlib import Path

import pytest

from ttr_qt.system import libraries as system

BOOTSTRAP = Path(__file__).parents[2] / "installer" / "bootstrap.py"
ABSENT = system.Need("libno-such-thing.so.0", "for-apt", "for-dnf", "for-pacman")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings its own libraries")


def python(*arguments):
    """Runs Python with the standard library alone."""
    return subprocess.run([sys.executable, "-S", *arguments], capture_output=True, text=True)


def test_the_installer_needs_only_the_standard_library_and_explains_its_commands():
    done = python(BOOTSTRAP, "dance")
    assert done.returncode == 2 and "bootstrap.py play" in done.stderr


def test_an_old_python_is_told_which_one_is_needed():
    done = python("-c", f"import runpy, sys; sys.version_info = (3, 10); runpy.run_path({str(BOOTSTRAP)!r})")
    assert done.returncode == 1 and done.stderr.startswith("ttr-qt needs Python 3.11 or later")


@linux_only
def test_only_libraries_that_do_not_load_are_missing():
    assert system.missing([*system.QT, ABSENT]) == [ABSENT]


@linux_only
@pytest.mark.parametrize(
    ("program", "ending"),
    [
        ("apt-get", "sudo apt-get install --yes --no-install-recommends for-apt"),
        ("dnf", "sudo dnf install --assumeyes for-dnf"),
        ("pacman", "sudo pacman --sync --needed --noconfirm for-pacman"),
        ("zypper", "Use its package manager to install what is missing."),
    ],
)
def test_advice_names_the_library_and_this_systems_package(program, ending, tmp_path, monkeypatch):
    (tmp_path / program).touch(mode=0o755)
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    advice = system.advice([ABSENT])
    assert ABSENT.file in advice and advice.endswith(ending)
