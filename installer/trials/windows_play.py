"""What a player does in the Windows game's window, under wine."""

import contextlib
import os
import re
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from installer.project import BUILD, emptied
from installer.trials import stage
from installer.trials.copies import Copy, Running, confirm, wait_for
from installer.trials.desktop import Desktop
from installer.trials.player import play_against_bots
from installer.windows import wine
from ttr_qt.errors import Failure
from ttr_qt.storage.saves import read_save

_SETTINGS = 'name = "Ann"\nopponents = 1\nlevel = "hard"\nspeed = 0\n'
_SOUND_CALLS = (
    *(f"winmm.{name}{width}" for name in ("PlaySound", "sndPlaySound") for width in "AW"),
    "user32.MessageBeep",
    "kernel32.Beep",
)
_ALERT_AND_BEEP = """
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication()
label = QLabel("alert")
label.show()
QAccessible.updateAccessibility(QAccessibleEvent(label, QAccessible.Event.Alert))
app.beep()
"""
_WORKER = b"--multiprocessing-fork"


def whole_game(windows: Copy, game: Copy, commands: Copy, desktop: Desktop) -> float:
    """Returns the seconds that it takes to leave from the results."""
    _trace_system_sounds(windows)
    home = emptied(game.folder / "home")
    (home / "settings.toml").write_text(_SETTINGS)
    traced = replace(game, environment=_traced(game) | {"TTR_QT_HOME": wine.windows_path(home)})
    with traced.start() as running:
        save, made = play_against_bots(running, desktop, home)
        # The save is ahead of the screen.
        time.sleep(5)
        desktop.wait_until_still()
        desktop.screen.photograph(BUILD / "trials" / "wine-results.png")
        leaving = _leave(running, desktop, "at the results")
    moves = ", ".join(f"{count} {kind}" for kind, count in made.items())
    verdict = commands.ask("verify", wine.windows_path(save))
    well = verdict["audit"] == "verified" and made["claim"] and not any(home.rglob("errors.log"))
    confirm(well, f"a whole game against hard is played by clicks ({moves}), and verifies", verdict)
    confirm(not _system_sounds(running.said), "no system sound is played in it", running.said)
    return leaving


def _trace_system_sounds(windows: Copy) -> None:
    """Wine is to report these calls alone. Qt makes them only where an event has a sound, as on Windows."""
    windows.run("reg", "add", r"HKCU\Software\Wine\Debug", "/v", "RelayInclude", "/d", ";".join(_SOUND_CALLS))
    for event in ("SystemAsterisk", "SystemExclamation", "SystemHand", "MenuCommand", "MenuPopup"):
        windows.run("reg", "add", rf"HKCU\AppEvents\Schemes\Apps\.Default\{event}\.Current", "/d", "ding.wav")
    build = BUILD / "windows"
    libraries = {"WINEPATH": wine.windows_path(build / "python" / "Library" / "bin")}
    noisy = replace(windows, environment=_traced(windows) | libraries)
    done = noisy.attempt(str(build / "venv" / "Scripts" / "python.exe"), "-c", _ALERT_AND_BEEP)
    heard = {"PlaySoundW", "MessageBeep"} <= set(_system_sounds(done.stderr))
    confirm(heard, "wine reports the system sounds of a program that does raise an alert and beep", done)


def _traced(copy: Copy) -> dict[str, str]:
    return {**copy.environment, "WINEDEBUG": "-all,+relay"}


def _system_sounds(trace: str) -> list[str]:
    return re.findall(r"Call \w+\.(\w*PlaySound\w|\w*Beep)\(", trace, re.IGNORECASE)


def double_click_two_saves(
    windows: Copy, desktop: Desktop, home: Path, while_open: Callable[[], None]
) -> None:
    first, second = windows.folder / "half a game.ttr", windows.folder / "вторая партия.ttr"
    for seed, save in enumerate((first, second), 2):
        stage.save_half_a_game(save, home, seed)
    before = {save: _length(save) for save in (first, second)}
    with windows.start("start", "/wait", first.name) as running:
        window = running.wait_for("the window", desktop.painted_window)
        running.wait_for("a bot's move", lambda: _length(first) > before[first] + 4)
        time.sleep(8)
        desktop.screen.photograph(BUILD / "trials" / "wine.png")
        confirm(desktop.windows(), "opening a .ttr file shows the game in a window, and the bots play on")
        with windows.start("start", "/wait", second.name) as messenger:
            running.wait_for("a move in the second game", lambda: _length(second) > before[second] + 4)
            same = desktop.windows() == [window] and messenger.finish() == 0
        confirm(same, "a second .ttr file opens in the same window", desktop.windows())
        while_open()
        _leave(running, desktop, "the second game")


def times_to_leave(game: Copy, desktop: Desktop, home: Path) -> list[float]:
    save = game.folder / "leaving.ttr"
    stage.save_half_a_game(save, home)
    half, before = save.read_bytes(), _length(save)

    def bot_is_starting() -> bool:
        return any(_WORKER in command for command in processes())

    moments: list[tuple[str, list[str], Callable[[], object], float]] = [
        *(
            (f"{delay:g} s into the first screen", [], desktop.windows, delay)
            for delay in (0, 0.3, 0.6, 1, 2)
        ),
        *(
            (f"{delay:g} s into the opening of a game", [save.name], desktop.windows, delay)
            for delay in (0, 0.4, 0.8, 1.2, 1.6, 2, 2.4)
        ),
        *(
            (f"{delay:g} s into the start of the bot's process", [save.name], bot_is_starting, delay)
            for delay in (0, 0.1, 0.3, 0.6, 1)
        ),
        ("as the bot moves", [save.name], lambda: _length(save) > before, 0),
        ("at the player's turn", [save.name], lambda: _length(save) > before + 4, 8),
    ]
    times = []
    for moment, arguments, reached, delay in moments:
        save.write_bytes(half)
        with game.start(*arguments) as running:
            running.wait_for("the window", desktop.windows, pause=0.01)
            running.wait_for(f"the moment {moment}", reached, pause=0.01)
            time.sleep(delay)
            times.append(_leave(running, desktop, moment))
    save.unlink()
    return times


def _leave(running: Running, desktop: Desktop, moment: str) -> float:
    """The seconds from asking the window to close until the game and its bots' processes have all ended."""
    (window,) = desktop.windows()
    began = time.perf_counter()
    desktop.close(window)
    wait_for("the game to end", lambda: running.process.poll() is not None and not processes(), pause=0.01)
    seconds = time.perf_counter() - began
    print(f"Leaving {moment}: {seconds:.2f} s; load {os.getloadavg()[0]:.1f}", flush=True)
    if status := running.finish():
        raise Failure(f"The game ended with {status}:\n{running.said}")
    wait_for("an empty screen", lambda: not desktop.windows())
    return seconds


def processes() -> list[bytes]:
    """The command lines of the game's. The trial sees no processes but its own."""
    commands = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            commands.append(file.read_bytes())
    return [command for command in commands if b"ttr-qt-window.exe" in command]


def _length(save: Path) -> int:
    return len(read_save(save).record.entries)
