"""The setup program, built on Windows or under wine."""

import os
import re
import shutil
from pathlib import Path

from installer.freezing import Freezer, native_freezer
from installer.project import AUTHORS, BUILD, DIST, ICONS, VERSION, fill, require, run
from installer.windows.wine import wine_freezer
from ttr_qt.errors import Failure

_HERE = Path(__file__).parent
_WORK = BUILD / "windows"
_FOUR_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]


def fetch() -> Freezer:
    _makensis()
    return native_freezer(_WORK) if os.name == "nt" else wine_freezer(_WORK)


def package(frozen: Path) -> list[Path]:
    app, setup = frozen / "ttr-qt", DIST / f"ttr-qt-{VERSION}-windows-x64-setup.exe"
    values = {
        "APP": app,
        "AUTHORS": AUTHORS,
        "ICON": ICONS / "ttr-qt.ico",
        "KIBIBYTES": sum(file.stat().st_size for file in app.rglob("*")) // 1024,
        "NUMBERS": ".".join(map(str, _FOUR_NUMBERS)),
        "OUT": setup,
        "VERSION": VERSION,
    }
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(_makensis(), "-V2", "-WX", *definitions, _HERE / "setup.nsi")
    return [setup]


def version_resource(file: str) -> str:
    """What Explorer, the task manager and the firewall's question show of a program."""
    return fill(_HERE / "version.txt", numbers=_FOUR_NUMBERS, file=file)


def _makensis() -> str:
    if os.name != "nt":
        require(makensis="nsis")
    # NSIS does not put itself on Windows' path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise Failure("This needs NSIS 3: https://nsis.sourceforge.io")
