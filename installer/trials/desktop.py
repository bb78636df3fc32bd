"""A window manager on a virtual screen, and a mouse to work its windows with."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installer.trials.copies import Copy, wait_for
from installer.trials.screen import Screen, virtual_screen

_STILL_SECONDS = 0.3


class Desktop:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        environment = os.environ | {"DISPLAY": screen.display}
        self.programs = Copy("the desktop", [], Path.cwd(), environment)

    def windows(self) -> list[str]:
        return [line.split()[0] for line in self.programs.attempt("wmctrl", "-l").stdout.splitlines()]

    def painted_window(self) -> str | None:
        """The only one."""
        windows = self.windows()
        return windows[0] if len(windows) == 1 and self.screen.shows_a_picture() else None

    def size(self, window: str) -> tuple[int, int]:
        lines = self.programs.run("xdotool", "getwindowgeometry", "--shell", window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def click(self, window: str, point: tuple[int, int]) -> None:
        self.programs.run("xdotool", "mousemove", "--window", window, *map(str, point), "click", "1")

    def close(self, window: str) -> None:
        """As the button in its title bar does."""
        self.programs.run("wmctrl", "-i", "-c", window)

    def wait_until_still(self) -> None:
        def is_still() -> bool:
            before = self.screen.glance()
            time.sleep(_STILL_SECONDS)
            return self.screen.glance() == before

        wait_for("the picture to stand still", is_still, pause=0)


@contextmanager
def virtual_desktop() -> Iterator[Desktop]:
    with virtual_screen() as screen:
        desktop = Desktop(screen)
        with subprocess.Popen(
            "openbox", env=desktop.programs.environment, stderr=subprocess.DEVNULL
        ) as manager:
            try:
                wait_for(
                    "the window manager", lambda: not desktop.programs.attempt("wmctrl", "-m").returncode
                )
                yield desktop
            finally:
                manager.terminate()
