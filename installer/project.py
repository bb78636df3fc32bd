"""What every installer says about the project, and the few tools that they all use."""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from string import Template

from ttr_qt import __version__
from ttr_qt.errors import Failure

ROOT = Path(__file__).absolute().parent.parent
ICONS = ROOT / "resources" / "icons"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
_PROJECT = PYPROJECT["project"]

VERSION = __version__
SUMMARY: str = _PROJECT["description"]
AUTHORS = "The ttr-qt authors"
APP_ID = "local.ttr_qt.game"
MIME_TYPE = "application/x-ttr-qt-game"
NOTICES = "NOTICES.txt"
REQUIREMENTS: list[str] = [
    *_PROJECT["dependencies"],
    *_PROJECT["optional-dependencies"]["sound"],
    *_PROJECT["optional-dependencies"]["freeze"],
]


def fill(template: Path, **values: object) -> str:
    known = {"version": VERSION, "summary": SUMMARY, "authors": AUTHORS, "id": APP_ID, "mime": MIME_TYPE}
    return Template(template.read_text(encoding="utf-8")).substitute(known, **values)


def require(**packages: str) -> None:
    """Stop before any slow work if a program is missing. Each is given with the package that holds it."""
    names = {program.replace("_", "-"): package for program, package in packages.items()}
    if lacking := {program: package for program, package in names.items() if not shutil.which(program)}:
        raise Failure(
            f"This needs {', '.join(lacking)}. Install {', '.join(dict.fromkeys(lacking.values()))}."
        )


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> None:
    words = list(map(str, command))
    print("+", *words, file=sys.stderr, flush=True)
    if status := subprocess.call(words, cwd=cwd, env=env, stdin=subprocess.DEVNULL):
        raise Failure(f"{words[0]} failed with status {status}. The lines above say why.")


def output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True)


def conda_create(folder: Path, *arguments: str) -> None:
    """Fill an empty folder with packages from conda-forge."""
    folder.rmdir()
    options = ("--yes", "--quiet", "--override-channels", "--channel=conda-forge")
    run("micromamba", "create", *options, "--prefix", folder, *arguments)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


@contextmanager
def kept(folder: Path, *recipe: object) -> Iterator[bool]:
    """Yields whether `folder` must be filled. Once filled, it serves until its `recipe` changes."""
    stamp, fingerprint = folder.with_name(f"{folder.name}.ready"), _fingerprint(folder, recipe)
    stale = not (folder.is_dir() and stamp.is_file() and stamp.read_text() == fingerprint)
    if stale:
        stamp.unlink(missing_ok=True)
        emptied(folder)
    yield stale
    stamp.write_text(fingerprint)


def _fingerprint(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()
