"""Install the Windows setup program under wine, play it against the Linux build, and uninstall it.

Run it as root, with a Python that can run the game from this checkout. A screenshot goes to build/trials/.
"""

import argparse
import platform
import struct
import time
from dataclasses import replace
from pathlib import Path

from installer.project import BUILD, DIST, NOTICES, VERSION, emptied, require, run
from installer.trials import stage
from installer.trials.copies import Copy, at_home_in, conduct, confirm, play_together, wait_for
from installer.trials.screen import Screen, virtual_screen
from installer.trials.smoke import smoke
from installer.windows import wine
from ttr_qt.storage.saves import read_save

_WORK = BUILD / "trials"
_PREFIX = _WORK / "wine"
_DRIVE = _PREFIX / "drive_c"
_APP = _DRIVE / "Program Files" / "ttr-qt"
_SHORTCUT = _DRIVE / "ProgramData/Microsoft/Windows/Start Menu/Programs/ttr-qt.lnk"
_KEYS = (
    r"HKLM\Software\Classes\.ttr",
    r"HKLM\Software\Classes\ttr-qt.game",
    r"HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\ttr-qt",
)
_GRAPHICAL, _CONSOLE = 2, 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    stage.require_root()
    require(Xvfb="xvfb")
    setup = DIST / f"ttr-qt-{VERSION}-windows-x64-setup.exe"
    archive = DIST / f"ttr-qt-{VERSION}-linux-{platform.machine()}.tar.xz"
    if not (setup.exists() and archive.exists()):
        parser.error("run `python3 installer/build.py` for linux and for windows first")
    wine.fetch_icu()
    stage.move_to_private_lan()
    wine.make_prefix(emptied(_PREFIX))
    with virtual_screen() as screen:
        _try(setup, archive, screen)


def _try(setup: Path, archive: Path, screen: Screen) -> None:
    environment = wine.environment(_PREFIX) | {"DISPLAY": screen.display}
    environment.pop("TTR_QT_HOME", None)
    windows = Copy("wine", ["wine"], emptied(_DRIVE / "users" / "Public" / "My games"), environment)
    # Started now, wine's own services hold none of the pipes that we read to their end.
    run("wineserver", "--persistent", env=environment)
    run("wine", "wineboot", env=environment)

    _install(windows, setup)
    copy = replace(windows, name="Windows", command=["wine", _APP / "ttr-qt.exe"])
    smoke(copy, with_sound=True, window=["wine", _APP / "ttr-qt-window.exe"])

    elsewhere = emptied(_WORK / "linux")
    run("tar", "-xf", archive, "-C", elsewhere)
    command = (*stage.ON_THE_OTHER_COMPUTER, elsewhere / f"ttr-qt-{VERSION}" / "ttr-qt")
    linux = Copy("Linux", command, elsewhere, at_home_in(elsewhere))
    play_together(linux, copy, "hosted.ttr", by="discovery")
    play_together(copy, linux, "hosted.ttr", by="discovery")

    _double_click_a_save(windows, setup, screen)
    _upgrade_and_remove(windows, setup)


def _install(windows: Copy, setup: Path) -> None:
    # Wine has no firewall, but its netsh reports what it is asked.
    watched = replace(windows, environment={**windows.environment, "WINEDEBUG": "-all,fixme+netsh"})
    done = watched.attempt(str(setup), "/S")
    confirm(done.returncode == 0 and (_APP / NOTICES).exists(), "it installs, with its licences", done)
    rules = [line for line in done.stderr.splitlines() if '"add"' in line and "private,domain" in line]
    confirm(len(rules) == 2, "it asks for a firewall rule for each program", done.stderr)
    confirm(b"ttr-qt-window.exe" in _SHORTCUT.read_bytes(), "the Start menu opens the game")
    confirm(all(_has_key(windows, key) for key in _KEYS), "it lists the .ttr type and its uninstaller")
    kinds = [_subsystem(_APP / name) for name in ("ttr-qt-window.exe", "ttr-qt.exe")]
    confirm(kinds == [_GRAPHICAL, _CONSOLE], "the game opens no console, and the commands have one", kinds)


def _double_click_a_save(windows: Copy, setup: Path, screen: Screen) -> None:
    save = windows.folder / "half a game.ttr"
    stage.save_half_a_game(save)
    before = len(read_save(save).record.entries)
    wait_for("an empty screen", lambda: not screen.shows_a_picture())
    with windows.start("start", "/wait", save.name) as window:
        window.wait_for("the window", screen.shows_a_picture)
        window.wait_for("a bot's move", lambda: len(read_save(save).record.entries) > before + 4)
        time.sleep(8)
        screen.photograph(_WORK / "wine.png")
        logs = [log.read_text() for log in (_DRIVE / "users").rglob("errors.log")]
        confirm(not logs, "opening a .ttr file shows the game in a window, and the bots play on", logs)
        installed = stage.contents(_APP)
        refused = windows.attempt(str(setup), "/S").returncode and stage.contents(_APP) == installed
        confirm(refused, "setup changes nothing while the game is running")
        windows.run("taskkill", "/f", "/im", "ttr-qt-window.exe")


def _upgrade_and_remove(windows: Copy, setup: Path) -> None:
    (home,) = _DRIVE.glob("users/*/AppData/Local/ttr-qt")
    (home / "settings.toml").write_text("muted = true\n")
    theirs = stage.contents(home)
    confirm(any(home.glob("saves/*.ttr")), "its saves are in the player's profile", list(theirs))
    outdated = _APP / "_internal" / "from-an-older-version.dll"
    outdated.touch()
    windows.run(str(setup), "/S")
    confirm(not outdated.exists() and (_APP / "ttr-qt.exe").exists(), "an upgrade leaves no old file behind")
    # The uninstaller hands its work to a copy of itself, and returns at once.
    windows.run(str(_APP / "uninstall.exe"), "/S")
    wait_for("the uninstaller", lambda: not any(_has_key(windows, key) for key in _KEYS), pause=1)
    confirm(not _APP.exists() and not _SHORTCUT.exists(), "it uninstalls", list(_APP.rglob("*")))
    confirm(stage.contents(home) == theirs, "upgrading and removing leave saves and settings alone")


def _has_key(windows: Copy, key: str) -> bool:
    return windows.attempt("reg", "query", key).returncode == 0


def _subsystem(program: Path) -> int:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return int(struct.unpack_from("<H", content, header + 0x5C)[0])


if __name__ == "__main__":
    conduct(main)
