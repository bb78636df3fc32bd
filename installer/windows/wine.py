"""Enough of Windows, on Linux, to freeze the game, to try it and to run its tests."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from installer.freezing import PIP_INSTALL, QT_PLUGINS, Freezer, trim_qt
from installer.project import BUILD, REQUIREMENTS, kept, output, require, run

_PYTHON = "3.14"
# pip judges markers by the system that it runs on, and so misses what PyInstaller and pytest need on Windows.
_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
_COLOR_PROFILES = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)
_FOR_LINUX = re.compile("DISPLAY|^PIP_|^PYTHON")
_ICU = BUILD / "windows" / "icu"
# Wine aborts when Python calls CopyFile2, and kernel32 cannot be replaced. shutil can do without it.
_WITHOUT_COPYFILE2 = "import _winapi\n\ndel _winapi.CopyFile2\n"


def _in_bash(script: str) -> tuple[str, ...]:
    return "bash", "-euo", "pipefail", "-c", script, "bash"


# Python under wine 8 cannot print to a file, hence the pipe. After tests that kill processes, wine may never
# leave by itself, and its services would hold that pipe open.
FOR_TESTS = _in_bash('(trap "wineserver --kill || true" EXIT; wine "$@" 2>&1) | cat')
# Wine gets no network, and none of its processes outlives the command.
_APART = ("unshare", "--map-current-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc")
# Wine saves its registry only as it leaves.
_WINE = (*_APART, *_in_bash('wine "$@" 2>&1 | cat; wineserver --wait'))


def environment(prefix: Path) -> dict[str, str]:
    """No screen, no offers to download Mono or Gecko, and no entries in this desktop's menu."""
    inherited = {name: value for name, value in os.environ.items() if not _FOR_LINUX.search(name)}
    return inherited | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Wine aborts when Python asks WMI about the system. Without wbemprox, Python asks the registry.
        "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox,winemenubuilder.exe=;mscms,ucrtbase=n,b",
    }


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def offline(wheels: Path) -> dict[str, str]:
    """With these in its environment, pip under wine takes everything from `wheels`."""
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": f"file:///Z:{wheels.as_uri().removeprefix('file://')}"}


def make_prefix(prefix: Path) -> None:
    """A fresh Windows 10, with the libraries that Qt and NumPy miss in wine 8. None of them is shipped."""
    run(*_WINE, "winecfg", "-v", "win10", env=environment(prefix))
    system32 = prefix / "drive_c" / "windows" / "system32"
    # Wine aborts when Qt asks for a colour profile. A function that returns 0 says that there is none.
    (system32 / "mscms.dll").unlink(missing_ok=True)
    _forwarder(system32 / "mscms.dll", dict.fromkeys(_COLOR_PROFILES, "kernel32.IsDebuggerPresent"))
    # Wine's C runtime lacks complex numbers. Microsoft's comes with ICU.
    (system32 / "ucrtbase.dll").unlink(missing_ok=True)
    shutil.copy(_ICU / "ucrtbase.dll", system32)
    if not (system32 / "bcryptprimitives.dll").exists():
        _forwarder(system32 / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    if not (system32 / "icuuc.dll").exists():
        # Windows' own ICU leaves the version number out of its names.
        (icu,) = _ICU.glob("Library/bin/icuuc??.dll")
        for library in (icu, icu.with_stem(icu.stem.replace("uc", "dt"))):
            shutil.copy(library, system32)
        names = re.findall(r"\] ((ucnv_\w+)_\d+)$", output("objdump", "-p", icu), re.I | re.M)
        _forwarder(system32 / "icuuc.dll", {plain: f"{icu.stem}.{full}" for full, plain in names})


def keep_prefix(prefix: Path) -> None:
    with kept(prefix, output("wine", "--version"), Path(__file__).read_bytes()) as stale:
        if stale:
            make_prefix(prefix)


def _forwarder(library: Path, targets: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        exports = Path(folder, "exports.def")
        exports.write_text("EXPORTS\n" + "".join(f"{name} = {target}\n" for name, target in targets.items()))
        run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports)


def fetch_icu() -> None:
    require(wine="wine", micromamba="micromamba", ld="binutils", unshare="util-linux")
    with kept(_ICU) as stale:
        if stale:
            _conda(_ICU, "icu")


def fetch_python(folder: Path, *, to_freeze: bool) -> Path:
    """Returns the program."""
    # pip has a sitecustomize of its own while it builds, but a change to shutil would be frozen in.
    module = "sitecustomize.py" if to_freeze else "shutil.py"
    with kept(folder, _PYTHON, module, _WITHOUT_COPYFILE2) as stale:
        if stale:
            _conda(folder, f"python={_PYTHON}")
            # conda may put pip under `lib`, which Windows would confuse with `Lib`.
            shutil.rmtree(folder / "lib", ignore_errors=True)
            with (folder / "Lib" / module).open("a", encoding="utf-8") as source:
                source.write(_WITHOUT_COPYFILE2)
    return folder / "python.exe"


def fetch_wheels(folder: Path, requirements: Sequence[str]) -> None:
    """More than Windows needs. The pip under wine then picks from them, by Windows' own markers."""
    with kept(folder, _PYTHON, requirements, _ON_WINDOWS) as stale:
        if stale:
            target = ("--only-binary=:all:", "--platform=win_amd64", f"--python-version={_PYTHON}")
            options = ("--quiet", "--disable-pip-version-check", f"--dest={folder}", *target)
            run(sys.executable, "-m", "pip", "download", *options, *requirements, *_ON_WINDOWS)


def _conda(folder: Path, package: str) -> None:
    folder.rmdir()
    options = ("--yes", "--quiet", "--platform=win-64", "--override-channels", "--channel=conda-forge")
    # Some files are changed afterwards, and a hard link would change micromamba's cache with them.
    run("micromamba", "create", "--always-copy", *options, "--prefix", folder, package)


@dataclass(frozen=True)
class _WineFreezer(Freezer):
    def freeze(self) -> Path:
        keep_prefix(self.folder / "prefix")
        venv = self.folder / "venv"
        with kept(venv, _PYTHON, REQUIREMENTS, QT_PLUGINS) as stale:
            if stale:
                base = self.folder / "python" / "python.exe"
                run(*_WINE, base, "-m", "venv", windows_path(venv), env=self.environment)
                run(*self.python, *PIP_INSTALL, *REQUIREMENTS, env=self.environment)
                trim_qt(venv / "Lib" / "site-packages")
        return super().freeze()


def wine_freezer(folder: Path) -> Freezer:
    fetch_icu()
    python = fetch_python(folder / "python", to_freeze=True)
    fetch_wheels(folder / "wheels", REQUIREMENTS)
    libraries = {"WINEPATH": windows_path(python.parent / "Library" / "bin")}
    variables = environment(folder / "prefix") | offline(folder / "wheels") | libraries
    return _WineFreezer((*_WINE, folder / "venv" / "Scripts" / "python.exe"), folder, variables)
