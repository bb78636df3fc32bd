"""Films two turns of a game for the README: `python -m tests.ui.film OUT.gif`. No display is needed."""

import argparse
import os
import tempfile
import time
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui import driving as d
from tests.ui.game.clicker import Clicker, click, hover
from ttr_qt.engine import LOCOMOTIVE, ClaimRoute, Phase, cheapest_network, route_payments
from ttr_qt.play.hosting import HostSession
from ttr_qt.ui.game.payment import PaymentPopup
from ttr_qt.ui.kit import theme

FRAME_MS = 50
SPEED = 0.2
"""The game is played in slow motion, so that a slow computer misses no frame."""
_POINTER = (0j, 21j, 5 + 16.5j, 9 + 25j, 12.5 + 23.5j, 8.5 + 15j, 15 + 15j)


class Camera:
    """Takes the window's frames, with a pointer, which no picture of a window has."""

    def __init__(self, window):
        self.window, self.frames = window, []
        self._pointer = QPoint(window.width() * 3 // 4, window.height() // 2)
        self._began = time.monotonic()

    def take(self):
        due = self._began + len(self.frames) * FRAME_MS / 1000 / SPEED
        QTest.qWait(max(1, round(1000 * (due - time.monotonic()))))
        frame = Image.fromqpixmap(self.window.grab()).convert("RGB")
        outline = [(self._pointer.x() + each.real, self._pointer.y() + each.imag) for each in _POINTER]
        ImageDraw.Draw(frame).polygon(outline, fill="white", outline="black")
        self.frames.append(frame)

    def hold(self, milliseconds):
        for _ in range(milliseconds // FRAME_MS):
            self.take()

    def until(self, condition):
        self.take()
        while not condition():
            self.take()

    def click(self, widget, point=None):
        start, end = self._pointer, widget.mapTo(self.window, point or widget.rect().center())
        for part in (0.1, 0.3, 0.6, 0.85, 0.96, 1):
            self._pointer = start + (end - start) * part
            self.take()
        hover(widget, point)
        self.hold(200)
        click(widget, point)


def long_claim(view):
    """A long route of the plan that the hand can pay for, if there is one."""
    for route in cheapest_network(view):
        track, payments = view.board.routes[route], route_payments(view, route)
        if payments and track.length >= 4 and not track.tunnel:
            return ClaimRoute(route, payments[0])
    return None


def play_until_worth_filming(window):
    """False if this game never has a turn with enough on the board and a long route to claim."""
    d.click(window, "Play against bots")
    d.click(window, "All aboard!")
    d.until(lambda: d.showing(window) == "GameScreen")
    player = Clicker(window.table.current, "casual")
    while d.until(lambda: player.ready) and (view := player.view).me.cars > 15:
        if view.phase is Phase.TURN and view.me.cars <= 30 and long_claim(view):
            return True
        player.step()
    d.go_home(window)
    return False


def film(window):
    screen = window.table.current
    player = Clicker(screen)
    claim = long_claim(player.view)
    screen.board.sharpen()
    window.preferences.change(speed=SPEED)
    camera = Camera(window)
    camera.hold(500)
    camera.click(next(slot for slot in screen.market.slots if slot.card is not LOCOMOTIVE))
    camera.until(lambda: player.ready)
    camera.click(screen.market.deck)
    camera.until(lambda: player.ready)
    camera.click(screen.board.viewport(), screen.board.route_point(claim.route))
    camera.hold(600)
    # The next player's turn would only be cut off.
    window.table.visit.host.set_pace(60)
    camera.click(screen.popup(PaymentPopup).yes)
    camera.until(lambda: claim.route in screen.playback.shown.me.routes and not screen.playback.busy)
    camera.hold(1200)
    return camera.frames


def write_loop(frames, path):
    """The end fades into the beginning. With one palette and no dithering, still parts cost nothing."""
    frames = [*frames, *(Image.blend(frames[-1], frames[0], part / 4) for part in (1, 2, 3))]
    samples, (width, height) = frames[:: len(frames) // 8], frames[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, height * number))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="OUT.gif")
    parser.add_argument("--seed", type=int, default=1, help="the first deal to try")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="ttr-qt-", ignore_cleanup_errors=True) as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", TTR_QT_LOOPBACK="1", TTR_QT_HOME=home)
        theme.install(QApplication([]))
        window = d.open_window("Ada")
        window.preferences.change(level="casual")
        for seed in count(options.seed):
            with patch.object(HostSession, "create", partial(HostSession.create, seed=seed)):
                if play_until_worth_filming(window):
                    break
        frames = film(window)
        d.shut(window)
    write_loop(frames, options.file)
    print(f"{options.file}: deal {seed}, {len(frames)} frames, {options.file.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
