"""Install the .deb in a minimal Debian that has no Python, and play there as an ordinary user.

Run it as root, with a Python that can run the game from this checkout. Screenshots go to build/trials/.
"""

import argparse
import os
import platform
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from installer.project import DIST, MIME_TYPE, ROOT, VERSION, emptied, require, run
from installer.trials import chroot, stage
from installer.trials.copies import Copy, at_home_in, conduct, confirm, play_together, wait_for
from installer.trials.screen import Screen, virtual_screen
from installer.trials.smoke import smoke
from ttr_qt.storage.saves import read_save

MOST_MEGABYTES = 100
MOST_SECONDS = 1.5
_STARTS = 9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fetch-only", action="store_true", help="download what a later run needs")
    parser.add_argument("--timing-only", action="store_true", help="only install, and time the first screen")
    options = parser.parse_args()
    stage.require_root()
    require(debootstrap="debootstrap", Xvfb="xvfb")
    deb = chroot.built_deb()
    archive = DIST / f"ttr-qt-{VERSION}-linux-{platform.machine()}.tar.xz"
    if not (deb.exists() and archive.exists()):
        parser.error("run `python3 installer/build.py linux` first")
    chroot.fetch(deb)
    if options.fetch_only:
        return

    stage.move_to_private_lan()
    copy = chroot.fresh_system()
    megabytes = deb.stat().st_size / 1e6
    confirm(megabytes <= MOST_MEGABYTES, f"the .deb is {megabytes:.1f} MB, of at most {MOST_MEGABYTES}")
    with virtual_screen() as screen:
        copy = replace(copy, environment={**copy.environment, "DISPLAY": screen.display})
        if options.timing_only:
            chroot.install(deb)
            seconds = _time_first_screen(copy, screen)
        else:
            _try_archive(copy, archive)
            chroot.fresh_system()
            chroot.install(deb)
            smoke(copy, with_sound=True)
            _open_saved_game(copy, screen)
            _play_with_the_source(copy)
            seconds = _time_first_screen(copy, screen)
            _reinstall_and_remove(copy, deb)
    confirm(seconds <= MOST_SECONDS, f"the first screen takes {seconds:.2f} s, of at most {MOST_SECONDS}")


def _try_archive(copy: Copy, archive: Path) -> None:
    """On a bare system the portable copy must say what to install, and that must be enough."""
    run("tar", "-xf", archive, "-C", chroot.SYSTEM / "opt")
    portable = replace(copy, name="the archive", command=chroot.as_player(f"/opt/ttr-qt-{VERSION}/ttr-qt"))
    for arguments in (("map", "render", "europe", "europe.png"), ("discover",)):
        done = portable.attempt(*arguments)
        advised = done.returncode == 0 or "sudo apt-get install" in done.stderr
        confirm(advised, f"on a bare system, `{arguments[0]}` works or names what to install", done.stderr)
    checks = portable.attempt("doctor")
    commands = [line.split()[1:] for line in checks.stdout.splitlines() if line.strip().startswith("sudo ")]
    confirm(checks.returncode == 1 and commands, "on a bare system, doctor names what to install", checks)
    for command in commands:
        chroot.as_root(*command)
    checks = portable.attempt("doctor")
    mended = checks.returncode == 0 and "sudo" not in checks.stdout
    confirm(mended, "following that advice once makes the portable archive work", checks.stdout)


def _open_saved_game(copy: Copy, screen: Screen) -> None:
    save = copy.folder / "half.ttr"
    stage.save_half_a_game(save, copy.folder / chroot.DATA)
    os.chown(save, chroot.USER, chroot.USER)
    before = len(read_save(save).record.entries)
    wait_for("an empty screen", lambda: not screen.shows_a_picture())
    with copy.start(save.name) as window:
        window.wait_for("the window", screen.shows_a_picture)
        window.wait_for("a bot's move", lambda: len(read_save(save).record.entries) > before + 4)
        time.sleep(8)
        screen.photograph(chroot.WORK / "saved-game.png")
        well, said = window.process.poll() is None and not any(copy.folder.rglob("errors.log")), window.said
    confirm(well and not said, "it opens a saved game in a window, and the bots play on", said)


def _play_with_the_source(copy: Copy) -> None:
    elsewhere = emptied(chroot.WORK / "source")
    command = (*stage.ON_THE_OTHER_COMPUTER, sys.executable, "-m", "ttr_qt")
    source = Copy("the source", command, elsewhere, at_home_in(elsewhere) | {"PYTHONPATH": str(ROOT)})
    play_together(copy, source, "hosted.ttr", by="discovery")
    play_together(source, copy, "hosted.ttr", by="discovery")


def _time_first_screen(copy: Copy, screen: Screen) -> float:
    """From starting the program to seeing its picture. The first start reads it all from disk."""
    os.sync()
    for file in (chroot.SYSTEM / "usr").rglob("*"):
        if file.is_file() and not file.is_symlink():
            with file.open("rb") as opened:
                os.posix_fadvise(opened.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    times = []
    for _ in range(1 + _STARTS):
        wait_for("an empty screen", lambda: not screen.shows_a_picture())
        began = time.perf_counter()
        with copy.start() as window:
            window.wait_for("the first screen", screen.shows_a_picture, pause=0.01)
            times.append(time.perf_counter() - began)
            time.sleep(0.5)
            screen.photograph(chroot.WORK / "first-screen.png")
    cold, *warm = times
    median, load = statistics.median(warm), os.getloadavg()[0]
    print(f"First screen: {cold:.2f} s from disk, then {min(warm):.2f} to {max(warm):.2f} s; load {load:.1f}")
    return median


def _reinstall_and_remove(copy: Copy, deb: Path) -> None:
    chroot.as_root(*chroot.INSTALL, chroot.FILE_TYPES)
    known = (chroot.SYSTEM / "usr/share/mime/globs").read_text()
    confirm(f"{MIME_TYPE}:*.ttr" in known, "the system knows the .ttr file type")
    home = copy.folder / chroot.DATA
    (home / "settings.toml").write_text("muted = true\n")
    theirs = stage.contents(copy.folder)
    confirm(any(home.glob("saves/*.ttr")), "its saves are in the player's home", list(theirs))
    chroot.as_root("dpkg", "--install", "/tmp/game.deb")
    chroot.as_root("apt-get", "purge", "--yes", "ttr-qt")
    left = list((chroot.SYSTEM / "usr").rglob("*ttr[-_]qt*"))
    confirm(not left, f"purging {deb.name} leaves nothing of it", left)
    confirm(
        stage.contents(copy.folder) == theirs, "installing over it and purging leave the player's files alone"
    )


if __name__ == "__main__":
    conduct(main)
