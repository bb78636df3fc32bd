"""Run all the tests by the README's command on Windows Python under wine, in a checkout with CRLF line ends.

Run it as root. Any other arguments go to pytest. What it sets up stays in build/trials/suite/.
"""

import argparse
import tomllib

from installer.project import BUILD, ROOT, kept, output, require, run
from installer.trials import stage
from installer.trials.copies import conduct, confirm
from installer.windows import wine

_WORK = BUILD / "trials" / "suite"
_PREFIX = _WORK / "wine"
# On wine's drive Z, tests would find Linux's /proc and /dev.
_CHECKOUT = _PREFIX / "drive_c" / "My games" / "ttr-qt"
_WHEELS = _WORK / "wheels"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--fetch-only", action="store_true", help="download what a later run needs")
    options, for_pytest = parser.parse_known_args()
    require(git="git")
    wine.fetch_icu()
    python = wine.fetch_python(_WORK / "python", to_freeze=False)
    wine.fetch_wheels(_WHEELS, _requirements())
    if options.fetch_only:
        return

    stage.require_root()
    stage.move_to_private_lan()
    wine.keep_prefix(_PREFIX)
    _check_out()
    confirm(b"\r\n" in (_CHECKOUT / "maps" / "europe.toml").read_bytes(), "the checkout has CRLF line ends")
    environment = wine.environment(_PREFIX) | wine.offline(_WHEELS)
    environment.pop("TTR_QT_VENV", None)
    test = ("installer/bootstrap.py", "test", "--all", "-rfEs", *for_pytest)
    run(*wine.FOR_TESTS, python, *test, cwd=_CHECKOUT, env=environment)


def _requirements() -> list[str]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    extras = project["optional-dependencies"]
    # Hatchling asks for `editables` only once it is building.
    to_build = [*settings["build-system"]["requires"], "editables"]
    needs = [*to_build, *project["dependencies"], *extras["test"]]
    return [need for need in needs if not need.startswith(project["name"])]


def _check_out() -> None:
    """The files as they stand, committed or not. Those that have not changed are left, with their caches."""
    with kept(_CHECKOUT, (ROOT / ".gitattributes").read_bytes()) as stale:
        if stale:
            run("git", "init", "--quiet", "--initial-branch=main", _CHECKOUT)
    git = _CHECKOUT / ".git"
    source = ("env", f"GIT_INDEX_FILE={git / 'source'}", "git", f"--git-dir={git}", f"--work-tree={ROOT}")
    run(*source, "add", "--all", cwd=ROOT)
    tree = output(*source, "write-tree").strip()
    run("git", "-c", "core.autocrlf=true", "read-tree", "--reset", "-u", tree, cwd=_CHECKOUT)


if __name__ == "__main__":
    conduct(main)
