"""Install the Windows setup program under wine, play it by clicks and against the Linux build, and remove it.

Run it as root, with a Python that can run the game from this checkout. Screenshots go to build/trials/.
"""

import argparse
import os
import platform
import struct
from dataclasses import replace
from pathlib import Path

from installer.project import BUILD, DIST, NOTICES, VERSION, emptied, require, run
from installer.trials import stage, windows_play
from installer.trials.copies import Copy, at_home_in, conduct, confirm, play_together, wait_for
from installer.trials.desktop import Desktop, virtual_desktop
from installer.trials.smoke import smoke
from installer.windows import wine
from ttr_qt.errors import Failure

MOST_SECONDS_TO_LEAVE = 1.0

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
_VERSION_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
_GRAPHICAL, _CONSOLE = 2, 3
# No one code page has all of these letters.
_USER, _OTHER_FOLDER = "Zoë Ёж", "Jeux-é-Игры"
_HOME = _DRIVE / "users" / _USER / "AppData/Local/ttr-qt"
_PRIVATE, _PUBLIC = 'L"profile=private,domain"', 'L"profile=public" L"remoteip=localsubnet"'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    stage.require_root()
    require(Xvfb="xvfb", openbox="openbox", wmctrl="wmctrl", xdotool="xdotool")
    setup = DIST / f"ttr-qt-{VERSION}-windows-x64-setup.exe"
    archive = DIST / f"ttr-qt-{VERSION}-linux-{platform.machine()}.tar.xz"
    if not (setup.exists() and archive.exists()):
        parser.error("run `python3 installer/build.py` for linux and for windows first")
    wine.fetch_icu()
    stage.move_to_private_lan()
    os.environ.update(USER=_USER, LC_ALL="C.UTF-8")
    wine.make_prefix(emptied(_PREFIX))
    with virtual_desktop() as desktop:
        _try(setup, archive, desktop)


def _try(setup: Path, archive: Path, desktop: Desktop) -> None:
    environment = wine.environment(_PREFIX) | {"DISPLAY": desktop.screen.display}
    environment.pop("TTR_QT_HOME", None)
    windows = Copy("wine", ["wine"], emptied(_DRIVE / "users" / _USER / "My games"), environment)
    # Started now, wine's own services hold none of the pipes that we read to their end.
    run("wineserver", "--persistent", env=environment)
    run("wine", "wineboot", env=environment)

    _refuse_old_windows(windows, setup)
    _install(windows, setup)
    copy, game = _programs(windows, _APP)
    smoke(copy, with_sound=True, window=game.command)

    elsewhere = emptied(_WORK / "linux")
    run("tar", "-xf", archive, "-C", elsewhere)
    command = (*stage.ON_THE_OTHER_COMPUTER, elsewhere / f"ttr-qt-{VERSION}" / "ttr-qt")
    linux = Copy("Linux", command, elsewhere, at_home_in(elsewhere))
    play_together(linux, copy, "hosted.ttr", by="discovery")
    play_together(copy, linux, "hosted.ttr", by="discovery")

    times = [
        windows_play.whole_game(windows, game, copy, desktop),
        *windows_play.times_to_leave(game, desktop, _HOME),
    ]
    windows_play.double_click_two_saves(windows, desktop, _HOME, lambda: _upgrade_too_soon(windows, setup))
    logs = [log.read_text(encoding="utf-8") for log in (_DRIVE / "users").rglob("errors.log")]
    confirm(not logs, "no error is logged", logs)
    _upgrade_and_remove(windows, setup)
    _install_elsewhere(windows, setup)
    longest = max(times)
    confirm(
        longest < MOST_SECONDS_TO_LEAVE, f"leaving takes at most {longest:.2f} s, which is under a second"
    )


def _programs(windows: Copy, app: Path) -> tuple[Copy, Copy]:
    """The commands, and the game."""
    copy = replace(windows, name="Windows", command=["wine", app / "ttr-qt.exe"])
    return copy, replace(copy, command=["wine", app / "ttr-qt-window.exe"])


def _refuse_old_windows(windows: Copy, setup: Path) -> None:
    def pretend(build: int) -> None:
        for name in ("CurrentBuild", "CurrentBuildNumber"):
            windows.run("reg", "add", _VERSION_KEY, "/v", name, "/d", str(build), "/f")

    pretend(17134)
    done = windows.attempt(str(setup), "/S")
    confirm(done.returncode and not _APP.exists(), "setup refuses Windows 10 version 1803", done)
    # The rest is on version 1809, the oldest that it accepts.
    pretend(17763)


def _firewall_orders(windows: Copy, program: Path, *options: str) -> str:
    """Runs it silently. Wine has no firewall, but its netsh reports what it is asked."""
    watched = replace(windows, environment={**windows.environment, "WINEDEBUG": "-all,fixme+netsh"})
    done = watched.attempt(str(program), "/S", *options)
    if done.returncode:
        raise Failure(f"{program.name} ended with {done.returncode}:\n{done.stderr}")
    return done.stderr


def _rules(orders: str) -> tuple[int, int]:
    return orders.count(_PRIVATE), orders.count(_PUBLIC)


def _install(windows: Copy, setup: Path) -> None:
    orders = _firewall_orders(windows, setup)
    notices = (_APP / NOTICES).read_text(encoding="utf-8")
    confirm(
        all(part in notices for part in ("python 3.", "PySide6", "wakepy")), "it installs, with its licences"
    )
    confirm(
        _rules(orders) == (2, 0), "it asks for a firewall rule for each program, and none in public", orders
    )
    confirm(b"ttr-qt-window.exe" in _SHORTCUT.read_bytes(), "the Start menu opens the game")
    confirm(all(_has_key(windows, key) for key in _KEYS), "it lists the .ttr type and its uninstaller")
    kinds = [_subsystem(_APP / name) for name in ("ttr-qt-window.exe", "ttr-qt.exe")]
    confirm(kinds == [_GRAPHICAL, _CONSOLE], "the game opens no console, and the commands have one", kinds)


def _upgrade_too_soon(windows: Copy, setup: Path) -> None:
    installed = stage.contents(_APP)
    refused = windows.attempt(str(setup), "/S").returncode and stage.contents(_APP) == installed
    confirm(refused, "setup changes nothing while the game is running")


def _upgrade_and_remove(windows: Copy, setup: Path) -> None:
    (_HOME / "settings.toml").write_text("muted = true\n")
    theirs = stage.contents(_HOME)
    confirm(any(_HOME.glob("saves/*.ttr")), "its saves are in the player's profile", list(theirs))
    outdated = _APP / "_internal" / "from-an-older-version.dll"
    outdated.touch()
    choices = [["/PUBLIC=yes"], [], ["/PUBLIC=no"]]
    rules = [_rules(_firewall_orders(windows, setup, *choice)) for choice in choices]
    kept = rules == [(2, 2), (2, 2), (2, 0)]
    confirm(kept, "the rules for public networks come when asked for, and last until refused", rules)
    confirm(not outdated.exists() and (_APP / "ttr-qt.exe").exists(), "an upgrade leaves no old file behind")
    _uninstall(windows, _APP)
    confirm(stage.contents(_HOME) == theirs, "upgrading and removing leave saves and settings alone")


def _install_elsewhere(windows: Copy, setup: Path) -> None:
    windows.run(str(setup), "/S", "/PUBLIC=yes", f"/D=C:\\{_OTHER_FOLDER}")
    copy, game = _programs(replace(windows, folder=emptied(windows.folder)), _DRIVE / _OTHER_FOLDER)
    smoke(replace(copy, name=f"the copy in {_OTHER_FOLDER}"), with_sound=True, window=game.command)
    _uninstall(windows, _DRIVE / _OTHER_FOLDER)


def _uninstall(windows: Copy, app: Path) -> None:
    wait_for("the game to end", lambda: not windows_play.processes())
    orders = _firewall_orders(windows, app / "uninstall.exe")
    # The uninstaller hands its work to a copy of itself, and returns at once.
    wait_for("the uninstaller", lambda: not any(_has_key(windows, key) for key in _KEYS), pause=1)
    confirm(not app.exists() and not _SHORTCUT.exists(), "it uninstalls", list(app.rglob("*")))
    confirm('L"delete" L"rule" L"name=ttr-qt"' in orders, "it asks for its firewall rules to go", orders)


def _has_key(windows: Copy, key: str) -> bool:
    return windows.attempt("reg", "query", key).returncode == 0


def _subsystem(program: Path) -> int:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return int(struct.unpack_from("<H", content, header + 0x5C)[0])


if __name__ == "__main__":
    conduct(main)
