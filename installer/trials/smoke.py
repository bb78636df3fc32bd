"""Try an installed copy on this computer alone. Needs only the standard library."""

import argparse
import os
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from installer.project import ROOT, VERSION
from installer.trials.copies import Copy, at_home_in, conduct, confirm, play_together
from ttr_qt.cli import COMMANDS

_WINDOW_SECONDS = 6
_SHEETS = {
    "cities": "name,latitude,longitude Bodmin,50.47,-4.72 Bude,50.83,-4.55 Plymouth,50.37,-4.14 "
    "Truro,50.26,-5.05",
    "routes": "a,b,length Bodmin,Bude,3 Bodmin,Plymouth,3 Bodmin,Truro,2 Bude,Plymouth,4",
    "tickets": "a,b,points Bude,Truro,5 Plymouth,Truro,5 Bodmin,Bude,3 Bodmin,Plymouth,3 Bodmin,Truro,2 "
    "Bude,Plymouth,4",
}


def smoke(copy: Copy, *, with_sound: bool, window: Sequence[str | Path] | None = None) -> None:
    """`window` is the command that opens the window, where that is another program."""
    copy = replace(copy, environment={**copy.environment, "TTR_QT_LOOPBACK": "1"})
    confirm(copy.run("--version").strip() == f"ttr-qt {VERSION}", f"{copy.name} is version {VERSION}")
    usage = copy.run("--help")
    confirm(all(f"\n    {command} " in usage for command in COMMANDS), "it has every command", usage)

    checks = {check["name"]: check for check in copy.ask("doctor")["checks"]}
    confirm(checks["bots"]["status"] == "ok", "doctor finds no fault, and bots think in another process")
    if with_sound:
        sound = checks["sound"]
        confirm(sound["status"] == "ok" or "no output device" in sound["detail"], "it carries sound", sound)

    maps = {each["name"]: each["file"] for each in copy.ask("map", "list")}
    inside = all(file.replace("\\", "/").endswith(f"/ttr_qt/maps/{name}.toml") for name, file in maps.items())
    confirm(
        inside and set(maps) == {file.stem for file in ROOT.glob("maps/*.toml")}, "its maps are inside", maps
    )
    copy.run("map", "render", "europe", "europe.png", "--width", "600")
    confirm((copy.folder / "europe.png").stat().st_size > 100_000, "it draws the board")

    _make_a_map(copy)

    report = copy.run("simulate", "--bots", "easy,random", "--games", "4", "--jobs", "2")
    confirm("easy" in report, "it simulates games in two processes", report)
    earlier = _ratings(copy)
    play_together(copy, copy, "smoke.ttr", by="loopback")
    confirm(bool(copy.ask("review", "smoke.ttr")["chances"]), "it reviews that game")
    rated = _ratings(copy) - earlier
    confirm(list(rated.values()) == [1, 1], "it rates each of that game's players once", rated)

    screen = {} if checks["display"]["status"] == "ok" else {"QT_QPA_PLATFORM": "offscreen"}
    opener = replace(copy, command=window or copy.command, environment={**copy.environment, **screen})
    with opener.start("smoke.ttr") as running:
        time.sleep(_WINDOW_SECONDS)
        alive, said = running.process.poll() is None, running.said
    logs = [log.read_text(encoding="utf-8") for log in copy.folder.rglob("errors.log")]
    confirm(alive and not logs, "its window stays open on that game, and no error is logged", (said, logs))


def _ratings(copy: Copy) -> Counter[str]:
    """How often each player has been rated. A second install shares the first one's games."""
    return Counter({each["name"]: len(each["rating_history"]) for each in copy.ask("stats")["players"]})


def _make_a_map(copy: Copy) -> None:
    """Laying out takes compiled libraries and data that nothing else does."""
    (folder := copy.folder / "Cornwall").mkdir(exist_ok=True)
    for name, rows in _SHEETS.items():
        (folder / f"{name}.csv").write_text(rows.replace(" ", "\n"), encoding="utf-8")
    laid_out = copy.folder / "cornwall.toml"
    copy.run("map", "layout", folder.name, laid_out.name)
    confirm("[coast]" in laid_out.read_text("utf-8"), "it lays out a map from spreadsheets")
    name = copy.ask("map", "import", folder.name)["name"]
    faults = copy.ask("map", "check", name)["faults"]
    confirm(not faults, "it imports those spreadsheets as a map without faults", faults)
    copy.run("map", "remove", name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("--window", type=os.path.abspath, help="the program that has no console, on Windows")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        copy = Copy("the installed copy", [options.program], Path(name), at_home_in(Path(name)))
        smoke(copy, with_sound=True, window=options.window and [options.window])


if __name__ == "__main__":
    conduct(main)
