"""The licences of all that is frozen in. A file whose owner or licence is unknown stops the build.

This runs inside PyInstaller, in the Python that is being bundled.
"""

import json
import os
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from installer.project import ROOT, VERSION
from ttr_qt.errors import Failure

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_MICROSOFT_RUNTIME = re.compile(r"(vcruntime|msvcp)140", re.IGNORECASE)
_TEXTS = ROOT / "installer" / "licences"
_PREFACE = """\
This copy of ttr-qt contains the parts below, each under its own licence.

Qt, PySide6, Shiboken and zeroconf are used under the GNU Lesser General Public License. You may replace
them with versions of your own: Qt's are separate library files in this copy, and ttr-qt's source rebuilds
all of it with `python3 installer/build.py`. Their sources are at https://download.qt.io/official_releases/
and https://pypi.org/project/zeroconf/, under the version numbers given here.
"""


class Part(NamedTuple):
    title: str
    licences: tuple[Path, ...]


_COUNTRIES = Part("Unicode CLDR (names of countries)", (ROOT / "resources" / "geo" / "CLDR-LICENSE.txt",))


def compose(sources: Iterable[str]) -> str:
    """The text that ships with a copy made of these files."""
    found = {*_owners(sources), *_fonts(), _bootloader(), _COUNTRIES}
    parts = sorted(found, key=lambda part: part.title.casefold())
    if unlicensed := [part.title for part in parts if not part.licences]:
        raise Failure(f"No licence text was found for {', '.join(unlicensed)}")
    holders: dict[str, list[str]] = {}
    for part in parts:
        for licence in part.licences:
            holders.setdefault(licence.read_text(encoding="utf-8", errors="replace"), []).append(part.title)
    sections = {
        f"ttr-qt {VERSION}": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        "What else is inside": _PREFACE + "".join(f"\n  {part.title}" for part in parts),
    }
    texts = [*sections.items(), *((", ".join(titles), text) for text, titles in holders.items())]
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in texts)


def _owners(sources: Iterable[str]) -> Iterator[Part]:
    owners = dict((*_conda_files(), *_wheel_files()))
    python = _python()
    for source in sources:
        if source in (None, "-") or _within(source, ROOT / "ttr_qt"):
            continue
        if owner := owners.get(_key(source)):
            yield owner
        elif _within(source, sys.base_prefix) and "site-packages" not in Path(source).parts:
            yield python
        elif keg := _homebrew_keg(source):
            yield keg
        elif _MICROSOFT_RUNTIME.match(Path(source).name):
            yield python  # On Windows, Python's licence gives Microsoft's terms too.
        else:
            raise Failure(f"{source} would be bundled, but belongs to no package whose licence we know")


def _wheel_files() -> Iterator[tuple[str, Part]]:
    for wheel in metadata.distributions():
        part = _wheel(wheel)
        for file in wheel.files or ():
            yield _key(str(file.locate())), part


def _wheel(wheel: metadata.Distribution) -> Part:
    title = f"{wheel.name} {wheel.version}"
    if wheel.name.lower().startswith(("pyside6", "shiboken6")):
        # Qt's wheels carry no licence texts.
        return Part(f"{title} (with Qt)", tuple(sorted(_TEXTS.iterdir())))
    files = (file for file in wheel.files or () if file.parts[0].endswith(".dist-info"))
    return Part(title, tuple(Path(file.locate()) for file in files if _LICENCE_FILE.search(str(file))))


def _conda_files() -> Iterator[tuple[str, Part]]:
    """The Python that runs under wine comes in many packages."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        # Under wine this path names no drive, and lies on the same one as Python.
        texts = Path(sys.base_prefix, package["extracted_package_dir"]).glob("info/licenses/*")
        plain = sorted(text for text in texts if text.suffix.lower() not in (".docx", ".rtf"))
        part = Part(f"{package['name']} {package['version']}", tuple(plain))
        for file in package["files"]:
            yield _key(Path(sys.base_prefix, file)), part


def _homebrew_keg(source: str) -> Part | None:
    """Homebrew's Python links to OpenSSL and others, each in Cellar/NAME/VERSION with its licence."""
    for keg in Path(source).resolve().parents:
        if keg.parent.parent.name == "Cellar":
            texts = (file for file in keg.iterdir() if file.is_file() and _LICENCE_FILE.search(file.name))
            return Part(f"{keg.parent.name} {keg.name}", tuple(sorted(texts)))
    return None


def _python() -> Part:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    places = (Path(folder, name) for folder in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    return Part(f"Python {platform.python_version()}", tuple(filter(Path.is_file, places)))


def _bootloader() -> Part:
    return _wheel(metadata.distribution("pyinstaller"))


def _fonts() -> Iterator[Part]:
    for font in (ROOT / "resources" / "fonts").glob("*.ttf"):
        family = font.stem.partition("-")[0]
        yield Part(f"{family} (font)", tuple(font.parent.glob(f"{family}-OFL.txt")))


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def _within(path: str, folder: str | Path) -> bool:
    return Path(_key(path)).is_relative_to(_key(folder))
