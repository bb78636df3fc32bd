"""Freezes the game, with a Python and Qt of its own, into a folder that each system then packages."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from installer.project import REQUIREMENTS, ROOT, emptied, kept, output, run

# With wheels alone, pip takes an older release where the newest has no wheel, as on Intel Macs.
PIP_INSTALL = ("-m", "pip", "install", "--disable-pip-version-check", "--no-compile", "--only-binary=:all:")

# Every other plugin would bring libraries that the game never uses. Short sounds play without FFmpeg.
QT_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qjpeg", "qsvg"),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}


@dataclass(frozen=True)
class Freezer:
    """A Python that has the game's requirements and PyInstaller, and the folder that it works in."""

    python: Sequence[str | Path]
    folder: Path
    environment: Mapping[str, str] | None = None

    def freeze(self) -> Path:
        """Returns the folder of what PyInstaller made."""
        frozen = emptied(self.folder / "frozen")
        # Relative paths read the same inside wine.
        spec = os.path.relpath(ROOT / "installer" / "ttr-qt.spec", self.folder)
        options = ("--clean", "--log-level=WARN", "--distpath=frozen", "--workpath=pyinstaller")
        run(*self.python, "-m", "PyInstaller", *options, spec, cwd=self.folder, env=self.environment)
        return frozen


def native_freezer(folder: Path) -> Freezer:
    venv = folder / "venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    with kept(venv, sys.version, REQUIREMENTS, QT_PLUGINS) as stale:
        if stale:
            run(sys.executable, "-m", "venv", venv)
            run(python, *PIP_INSTALL, *REQUIREMENTS)
            packages = output(python, "-c", "import sysconfig; print(sysconfig.get_path('platlib'))")
            trim_qt(Path(packages.strip()))
    return Freezer([python], folder)


def trim_qt(site_packages: Path) -> None:
    """PyInstaller takes all of Qt that it finds, so what the game does not use is removed first."""
    pyside = site_packages / "PySide6"
    qt = pyside / "Qt" if (pyside / "Qt").is_dir() else pyside
    for plugin in list(qt.glob("plugins/*/*")):
        if plugin.stem.removeprefix("lib") not in QT_PLUGINS.get(plugin.parent.name, ()):
            _remove(plugin)
    for translation in list(qt.glob("translations/*")):
        if not translation.name.startswith("qtbase_"):
            _remove(translation)
    (pyside / "opengl32sw.dll").unlink(missing_ok=True)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
