"""Set ttr-qt up from its source, then play or test it.

    python3 installer/bootstrap.py play [ttr-qt arguments]
    python3 installer/bootstrap.py test [pytest arguments]

The long tests are left out. `test --all` adds them, `test -m long` runs them alone, and
`test PATH` runs every test there.

Python packages go into .venv, or the folder that TTR_QT_VENV names. On Linux, system libraries
that are missing are installed too, with sudo unless you are root.
"""

# An old Python must get as far as the message below, so this file avoids newer syntax, such as `:=`.
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"ttr-qt needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.\n"
        "Install a newer one (https://www.python.org/downloads/) and run this command with it."
    )

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from ttr_qt.system import libraries as system  # noqa: E402
from ttr_qt.system.libraries import Need  # noqa: E402

VENV = Path(os.environ.get("TTR_QT_VENV") or ROOT / ".venv").absolute()
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# Debian and Ubuntu ship this part of Python in a package of its own.
ENSUREPIP = Need("ensurepip", f"python3.{sys.version_info.minor}-venv", "python3-pip", "python")
# With these, tests build private networks of several hosts.
NETWORK_TOOLS = (Need("ip", "iproute2", "iproute", "iproute2"), Need("nft", *["nftables"] * 3))


def play(arguments: list[str]) -> int:
    first_run = not is_installed("play")
    libraries = system.QT + (system.WAYLAND if os.environ.get("WAYLAND_DISPLAY") else system.X11)
    provide(libraries, nice_to_have=system.missing(system.SOUND) if first_run else [])
    if first_run:
        if not pip_install(".[sound]"):
            say("Trying again without sound.")
            insist(pip_install("."))
        mark_installed("play")
    return subprocess.call([PYTHON, "-m", "ttr_qt", *arguments])


def test(arguments: list[str]) -> int:
    first_run = not is_installed("test")
    provide(system.QT, nice_to_have=missing_network_tools() if first_run else [])
    if first_run:
        insist(pip_install(".[test]"))
        mark_installed("test")
    # Tests of real tables spend much of their time waiting, so a worker for each core would leave it idle.
    workers = min((os.cpu_count() or 2) + 2, 8)
    pytest = [str(PYTHON), "-m", "pytest", f"-n{workers}", "--dist=worksteal"]
    path = os.pathsep.join([str(PROGRAMS), *os.get_exec_path()])
    environment = {**os.environ, "PATH": path, "QT_QPA_PLATFORM": "offscreen"}
    # Tests start hundreds of processes, each of which would compile the game anew.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.call([*pytest, *arguments], cwd=ROOT, env=environment)


# System packages


def provide(libraries: tuple[Need, ...], nice_to_have: list[Need]) -> None:
    """Install what is missing, and stop with advice if we cannot go on without it."""
    wanted = missing_essentials(libraries) + nice_to_have
    if not wanted:
        return
    # One package that this system does not offer must not hold back the essential ones.
    if not install_packages(wanted) and nice_to_have:
        say(f"Going on without {', '.join(need.file for need in nice_to_have)}.")
        install_packages(missing_essentials(libraries))
    lacking = missing_essentials(libraries)
    if lacking:
        sys.exit(system.advice(lacking))


def missing_essentials(libraries: tuple[Need, ...]) -> list[Need]:
    importlib.invalidate_caches()
    can_get_pip = has_pip() or importlib.util.find_spec("ensurepip")
    return system.missing(libraries) + ([] if can_get_pip else [ENSUREPIP])


def missing_network_tools() -> list[Need]:
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/sbin"])
    return [
        tool for tool in NETWORK_TOOLS if sys.platform == "linux" and not shutil.which(tool.file, path=path)
    ]


def install_packages(needs: list[Need]) -> bool:
    manager = system.package_manager()
    if not needs or manager is None:
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if as_root and not shutil.which("sudo"):
        return False
    say(f"This system lacks {', '.join(need.file for need in needs)}.")
    if manager == "apt":
        # One unreachable source fails the update, though the install may well work.
        run([*as_root, "apt-get", "update", "-qq"])
    return run([*as_root, *system.install_command(needs, manager)])


# The Python environment


def has_pip() -> bool:
    return PYTHON.exists() and shutil.which("pip3", path=PROGRAMS) is not None


def pip_install(project: str) -> bool:
    if not PYTHON.exists():
        say(f"Making {VENV}")
        # Only an environment whose Python has gone is cleared, never a folder of other things.
        venv.create(VENV, clear=(VENV / "pyvenv.cfg").exists(), symlinks=os.name != "nt")
    if not has_pip():
        insist(run([str(PYTHON), "-m", "ensurepip", "--default-pip"]))
    # A library's newest release may have no wheel for this system, and its source would need a compiler.
    options = ("--disable-pip-version-check", "--prefer-binary", "--editable")
    return run([str(PYTHON), "-m", "pip", "install", *options, project])


def fingerprint() -> str:
    """Changes when the requirements do, or the project's folder moves."""
    return hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def is_installed(purpose: str) -> bool:
    stamp = VENV / f"ready-to-{purpose}"
    return PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint()


def mark_installed(purpose: str) -> None:
    (VENV / f"ready-to-{purpose}").write_text(fingerprint())


def insist(succeeded: bool) -> None:
    if not succeeded:
        sys.exit("The Python packages could not be installed. The lines above say why.")


def run(command: list[str]) -> bool:
    say(f"+ {' '.join(command)}")
    # Standard output is kept for the game, whose commands may print JSON.
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def main(arguments: list[str]) -> int:
    commands = {"play": play, "test": test}
    if not arguments or arguments[0] not in commands:
        say(__doc__.rstrip())
        return 0 if arguments in (["-h"], ["--help"]) else 2
    try:
        return commands[arguments[0]](arguments[1:])
    except OSError as error:
        sys.exit(f"Setting up failed: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
