"""The app's own window, played by real clicks from the first screen to the final scores.

    python -m tests.lan.window_player Host|Maker|Guest FOLDER [--unpainted]

The host leaves the join code in FOLDER, as if reading it aloud. Screenshots go there too.
A Maker is a host who first makes the map, in the editor. Painting is most of the work.
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest

from tests.ui import driving as d
from tests.ui.editor.making import Maker
from tests.ui.game.clicker import Clicker
from ttr_qt.ui.app import Application
from ttr_qt.ui.kit import theme


def play(name, folder, painted):
    window, code = d.open_window("Guest" if name == "Guest" else "Host"), folder / "code"

    window.setUpdatesEnabled(painted)

    def shoot(moment):
        if painted:
            QTest.qWait(400)
            window.grab().save(str(folder / f"{name.lower()}-{moment}.png"))

    if name != "Guest":
        code.write_text((_host_a_new_map if name == "Maker" else d.host_a_table)(window).code)
        d.until(lambda: d.state(window).room.places[1].taken, 120)
        shoot("lobby")
        d.start(window)
    else:
        d.click(window, "Join a table")
        listed = d.find(window, "Join: Host’s table")
        shoot("list")
        d.press(window, listed)
        d.enter(window, "Code", d.until(lambda: code.exists() and code.read_text()))
        d.until(lambda: d.state(window) and d.showing(window) == "GameScreen", 120)

    clicker = Clicker(window.table.current)
    while d.showing(window) == "GameScreen":
        if clicker.ready and len(clicker.made) in (0, 35):
            shoot(f"move-{len(clicker.made)}")
        d.until(lambda: d.showing(window) != "GameScreen" or clicker.step(), 120)
    d.until(lambda: d.state(window).settled)
    shoot("scores")
    verdict = d.state(window).verdict
    report = {"audit": verdict.audit, "fingerprint": verdict.fingerprint, "screen": d.showing(window)}
    board = d.state(window).map.board
    report |= {"map": board.name, "cities": [city.name for city in board.cities]}
    print(json.dumps({"event": "finished", "clicked": len(clicker.made), **report}), flush=True)
    d.shut(window)


def _host_a_new_map(window):
    Maker(window).make_twelve_towns("Fairyland").save()
    d.click(window, "Play it")
    d.click(window, "Host a table")
    return d.until(lambda: d.showing(window) == "LobbyScreen" and d.state(window).invitation)


def complain(_kind, _where, message):
    # The offscreen platform warns of whatever only a real window system can do.
    if not message.startswith("This plugin does not support"):
        print(message, flush=True)


if __name__ == "__main__":
    qInstallMessageHandler(complain)
    app = Application()
    theme.install(app)
    play(sys.argv[1], Path(sys.argv[2]), "--unpainted" not in sys.argv)
