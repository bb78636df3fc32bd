"""Install the wheel, and then the source by a git URL, and try each outside the checkout."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from installer.project import BUILD, PYPROJECT, ROOT, kept, require, run
from installer.trials.copies import Copy, at_home_in, conduct
from installer.trials.smoke import smoke

_WHEELS = BUILD / "trials" / "wheels"
_PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fetch-only", action="store_true", help="download what a later run needs")
    options = parser.parse_args()
    require(git="git")
    needs = [*PYPROJECT["build-system"]["requires"], *PYPROJECT["project"]["dependencies"]]
    with kept(_WHEELS, sys.version, needs) as stale:
        if stale:
            run(sys.executable, *_PIP, "wheel", "--wheel-dir", _WHEELS, *needs)
    if options.fetch_only:
        return

    offline = ("--no-index", "--find-links", _WHEELS)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        pip = (programs / "python", *_PIP)
        run(sys.executable, "-m", "venv", folder / "venv")
        run(*pip, "wheel", *offline, "--no-deps", "--wheel-dir", folder, ROOT)
        (wheel,) = folder.glob("*.whl")
        for kind, source in (("wheel", str(wheel)), ("git", _git_url(folder / "ttr-qt.git"))):
            run(*pip, "install", *offline, source)
            copy = Copy(f"the {kind} copy", [programs / "ttr-qt"], folder / kind, at_home_in(folder / kind))
            smoke(copy, with_sound=False)
            run(*pip, "uninstall", "--yes", "ttr-qt")


def _git_url(repository: Path) -> str:
    """A repository of the files as they stand, which may be uncommitted or have come with no history."""
    run("git", "init", "--quiet", "--bare", repository)
    git = (
        "git",
        f"--git-dir={repository}",
        f"--work-tree={ROOT}",
        "-c",
        "user.name=trial",
        "-c",
        "user.email=",
    )
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message=Trial", cwd=ROOT)
    return f"git+{repository.as_uri()}"


if __name__ == "__main__":
    conduct(main)
