"""Enough of Windows, on Linux, to freeze the game and to try it."""

import os
import re
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from installer.freezing import PIP_INSTALL, QT_PLUGINS, Freezer, trim_qt
from installer.project import BUILD, REQUIREMENTS, kept, output, require, run

_PYTHON = "3.11"
# pip judges by the system that it runs on, and so misses what PyInstaller needs on Windows.
_ON_WINDOWS = ("pefile", "pywin32-ctypes")
_COLOR_PROFILES = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)
_ICU = BUILD / "windows" / "icu"

# Wine gets no network, and none of its processes outlives the command.
_APART = ("unshare", "--map-current-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc")
# Python under wine 8 cannot print to a file, hence the pipe. Wine saves its registry only as it leaves.
_WINE = (*_APART, "bash", "-euo", "pipefail", "-c", 'wine "$@" 2>&1 | cat; wineserver --wait', "bash")


def environment(prefix: Path) -> dict[str, str]:
    """No screen, no offers to download Mono or Gecko, and no entries in this desktop's menu."""
    inherited = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return inherited | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms=n,b",
    }


def make_prefix(prefix: Path) -> None:
    """A fresh Windows 10, with the system libraries that Qt misses in wine 8. Nothing of this is shipped."""
    run(*_WINE, "winecfg", "-v", "win10", env=environment(prefix))
    system32 = prefix / "drive_c" / "windows" / "system32"
    # Wine aborts when Qt asks for a colour profile. A function that returns 0 says that there is none.
    (system32 / "mscms.dll").unlink(missing_ok=True)
    _forwarder(system32 / "mscms.dll", dict.fromkeys(_COLOR_PROFILES, "kernel32.IsDebuggerPresent"))
    if not (system32 / "bcryptprimitives.dll").exists():
        _forwarder(system32 / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    if not (system32 / "icuuc.dll").exists():
        # Windows' own ICU leaves the version number out of its names.
        (icu,) = _ICU.glob("Library/bin/icuuc??.dll")
        for library in (icu, icu.with_stem(icu.stem.replace("uc", "dt"))):
            shutil.copy(library, system32)
        names = re.findall(r"\] ((ucnv_\w+)_\d+)$", output("objdump", "-p", icu), re.I | re.M)
        _forwarder(system32 / "icuuc.dll", {plain: f"{icu.stem}.{full}" for full, plain in names})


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


def _conda(folder: Path, package: str) -> None:
    folder.rmdir()
    options = ("--yes", "--quiet", "--platform=win-64", "--override-channels", "--channel=conda-forge")
    run("micromamba", "create", *options, "--prefix", folder, package)


@dataclass(frozen=True)
class _WineFreezer(Freezer):
    def freeze(self) -> Path:
        with kept(self.folder / "prefix", output("wine", "--version")) as stale:
            if stale:
                make_prefix(self.folder / "prefix")
        return super().freeze()


def wine_freezer(folder: Path) -> Freezer:
    fetch_icu()
    python = folder / "python"
    with kept(python, _PYTHON, REQUIREMENTS, QT_PLUGINS) as stale:
        if stale:
            _conda(python, f"python={_PYTHON}")
            # conda puts pip under `lib`, which Windows would confuse with `Lib`.
            shutil.rmtree(python / "lib", ignore_errors=True)
            packages = python / "Lib" / "site-packages"
            target = (f"--target={packages}", "--platform=win_amd64", f"--python-version={_PYTHON}")
            run(sys.executable, *PIP_INSTALL, *target, *REQUIREMENTS, *_ON_WINDOWS)
            trim_qt(packages)
    libraries = {"WINEPATH": f"Z:{python / 'Library' / 'bin'}".replace("/", "\\")}
    return _WineFreezer((*_WINE, python / "python.exe"), folder, environment(folder / "prefix") | libraries)
