"""A minimal Debian that has no Python, and an ordinary user to play there."""

import platform
import shutil
from pathlib import Path

from installer.project import BUILD, DIST, VERSION, emptied, kept, output, run
from installer.trials.copies import Copy, confirm

WORK = BUILD / "trials"
_BASE, SYSTEM = WORK / "debian-base", WORK / "debian"
_HOME = "/home/player"
DATA = ".local/share/ttr-qt"
USER = 1000
_PLAIN = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8", "DEBIAN_FRONTEND": "noninteractive"}
INSTALL = ("apt-get", "install", "--yes", "-qq", "-o", "Dpkg::Use-Pty=0", "--no-install-recommends")
# Every desktop has this, and through it the file type can be seen to work.
FILE_TYPES = "shared-mime-info"


def built_deb() -> Path:
    return DIST / f"ttr-qt_{VERSION}_{output('dpkg', '--print-architecture').strip()}.deb"


def fetch(deb: Path) -> None:
    """A minimal root, with the packages that the game depends on downloaded but not installed."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    with kept(_BASE, release, output("dpkg-deb", "--field", deb, "Depends")) as stale:
        if stale:
            run("unshare", "--mount", "debootstrap", "--variant=minbase", release, _BASE)
            shutil.copy(deb, _BASE / "tmp/game.deb")
            run("chroot", _BASE, "apt-get", "update", "-qq")
            run("chroot", _BASE, *INSTALL, "--download-only", "/tmp/game.deb", FILE_TYPES)
            (_BASE / "tmp/game.deb").unlink()


def fresh_system() -> Copy:
    for mounted in filter(Path.is_mount, (SYSTEM / "proc", SYSTEM / "dev/shm")):
        run("umount", mounted)
    run("cp", "--archive", "--no-target-directory", _BASE, emptied(SYSTEM))
    run("mount", "-t", "proc", "proc", SYSTEM / "proc")
    run("mount", "-t", "tmpfs", "tmpfs", SYSTEM / "dev/shm")
    as_root("useradd", "--create-home", f"--uid={USER}", Path(_HOME).name)
    return Copy("the .deb", as_player("ttr-qt"), SYSTEM / _HOME[1:], _PLAIN | {"HOME": _HOME})


def as_player(program: str) -> tuple[str, ...]:
    return ("unshare", f"--root={SYSTEM}", f"--wd={_HOME}", f"--setuid={USER}", f"--setgid={USER}", program)


def as_root(*command: str) -> None:
    Copy("root", ("chroot", SYSTEM), SYSTEM, _PLAIN).run(*command)


def install(deb: Path) -> None:
    shutil.copy(deb, SYSTEM / "tmp/game.deb")
    as_root(*INSTALL, "/tmp/game.deb")
    pythons = [
        *SYSTEM.glob("usr/bin/python*"),
        *SYSTEM.glob("usr/lib/python*"),
        *SYSTEM.glob("usr/lib/*/libpython*"),
    ]
    pythons = [path for path in pythons if "ttr-qt" not in path.relative_to(SYSTEM).parts]
    confirm(not pythons, "apt installs it, and the system has no Python", pythons)
