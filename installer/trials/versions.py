"""Run all the tests at one end of the version ranges in pyproject.toml. Needs micromamba.

    lowest    the oldest Python, build backend and libraries that it allows
    newest    the newest Python that conda-forge has, and the newest libraries

Other arguments go to pytest. Delete build/versions to take up newer releases.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from installer.project import BUILD, PYPROJECT, ROOT, conda_create, kept, output, require, run
from installer.trials.copies import conduct

_PROJECT = PYPROJECT["project"]
_PIP = ("-m", "pip", "--disable-pip-version-check")


def declared() -> list[str]:
    """Every range that someone who installs, plays or tests the game depends on."""
    extras = (each for name in ("sound", "test") for each in _PROJECT["optional-dependencies"][name])
    needs = [*PYPROJECT["build-system"]["requires"], *_PROJECT["dependencies"], *extras]
    return [need for need in needs if not need.startswith(_PROJECT["name"])]


def floor(requirement: str) -> str:
    """The lowest version alone. A floor that was never released then fails to install."""
    return requirement.replace(">=", "==", 1)


def _fetch(end: str) -> Path:
    require(micromamba="micromamba")
    python, needs = f"python{_PROJECT['requires-python']}", declared()
    if end == "lowest":
        python, needs = python.replace(">=", "="), list(map(floor, needs))
    folder = BUILD / "versions" / end
    program = folder / ("python.exe" if os.name == "nt" else "bin/python")
    with kept(folder, python, needs) as stale:
        if stale:
            conda_create(folder, python, "pip")
            # The backend asks for `editables` only as it builds, which is too late without isolation.
            run(program, *_PIP, "install", "--quiet", "--prefer-binary", *needs, "editables")
            run(program, *_PIP, "install", "--quiet", "--no-build-isolation", "--no-deps", "--editable", ROOT)
            run(program, *_PIP, "check")
    return program


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("end", choices=("lowest", "newest"))
    parser.add_argument("--fetch-only", action="store_true", help="download what a later run needs")
    options, for_pytest = parser.parse_known_args()
    python = _fetch(options.end)
    print(output(python, "--version").strip(), *output(python, *_PIP, "list", "--format=freeze").split())
    if not options.fetch_only:
        path = os.pathsep.join([str(python.parent), *os.get_exec_path()])
        environment = os.environ | {"PATH": path, "QT_QPA_PLATFORM": "offscreen"}
        sys.stdout.flush()
        test = [str(python), "-m", "pytest", "-n2", "--all", *for_pytest]
        sys.exit(subprocess.call(test, cwd=ROOT, env=environment))


if __name__ == "__main__":
    conduct(main)
