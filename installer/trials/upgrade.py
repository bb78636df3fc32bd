"""Play with an earlier release's .deb, stop half-way, upgrade it, and go on with its games.

Run it as root, after the `debian` trial's downloads. The friend at the other computer never upgrades.
"""

import argparse
import time
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from installer.project import VERSION, require, run
from installer.trials import chroot, stage
from installer.trials.copies import Copy, Running, conduct, confirm, play_together, wait_for
from installer.trials.screen import virtual_screen

_CODE = "314159"
_MOVES_PLAYED = 30
_SETTINGS = 'format = 1\nname = "Ann"\nmuted = true\nspeed = 2.0\nlevel = "hard"\nmap = "islands"\n'
_WINDOW_SECONDS = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path, metavar="EARLIER.deb")
    earlier, deb = parser.parse_args().earlier, chroot.built_deb()
    stage.require_root()
    require(debootstrap="debootstrap", Xvfb="xvfb")
    if not (earlier.exists() and deb.exists()):
        parser.error("run `python3 installer/build.py linux` first, here and in a checkout of that release")
    chroot.fetch(deb)

    stage.move_to_private_lan()
    ours = chroot.fresh_system()
    chroot.install(earlier)
    confirm(ours.run("--version").strip() != f"ttr-qt {VERSION}", "the earlier .deb is of another version")
    friend = _friend_of(ours)
    _import_a_map(ours)
    play_together(ours, friend, "finished.ttr", by="discovery")
    verdict = _gist(ours.ask("verify", "finished.ttr"))
    _begin(ours, friend, "--map", "islands")
    _begin(friend, ours)
    settings = ours.folder / chroot.DATA / "settings.toml"
    settings.write_text(_SETTINGS)

    before = stage.contents(ours.folder)
    chroot.install(deb)
    confirm(ours.run("--version").strip() == f"ttr-qt {VERSION}", f"apt upgrades it to {VERSION}")
    confirm(stage.contents(ours.folder) == before, "that leaves the player's files alone")
    confirm(
        "islands" in [each["name"] for each in ours.ask("map", "list")], "the imported map is still there"
    )
    confirm(_gist(ours.ask("verify", "finished.ttr")) == verdict, "the finished game verifies alike")
    _show_first_screen(ours)
    kept = tomllib.loads(_SETTINGS).items() <= tomllib.loads(settings.read_text()).items()
    confirm(kept, "the settings stay", settings.read_text())
    _go_on(ours, friend)
    _go_on(friend, ours)


def _friend_of(ours: Copy) -> Copy:
    run("cp", "--archive", chroot.SYSTEM / "usr/lib/ttr-qt", chroot.SYSTEM / "opt/earlier")
    command = (*stage.ON_THE_OTHER_COMPUTER, *chroot.as_player("/opt/earlier/ttr-qt"))
    return replace(ours, name="Ben", command=command, environment={**ours.environment, "TTR_QT_HOME": "ben"})


def _import_a_map(copy: Copy) -> None:
    file = next(each["file"] for each in copy.ask("map", "list") if each["name"] == "aegean")
    source = (chroot.SYSTEM / file.lstrip("/")).read_text(encoding="utf-8")
    (copy.folder / "islands.toml").write_text(source.replace('"Aegean"', '"Islands"'), encoding="utf-8")
    copy.run("map", "import", "islands.toml")


def _gist(verdict: dict[str, Any]) -> tuple[str, str, list[int]]:
    """A later release may add keys to a verdict."""
    return verdict["audit"], verdict["fingerprint"], [each["total"] for each in verdict["result"]["players"]]


def _save_of(host: Copy) -> str:
    return f"{host.name}.ttr"


def _joining(hosting: Running) -> tuple[str, ...]:
    listening = hosting.event("listening")
    address = f"{listening['addresses'][0]}:{listening['port']}"
    return "join", address, "--bot", "easy", "--code", _CODE, "--json"


def _begin(host: Copy, guest: Copy, *options: str) -> None:
    """Both are killed in the middle of the game."""
    table = ("--seats", "remote,easy", "--code", _CODE, "--pace", "0.1", "--save", _save_of(host), *options)
    with host.start("host", *table, "--json") as hosting, guest.start(*_joining(hosting)) as joining:
        joining.wait_for("some moves", lambda: joining.said.count('"move"') >= _MOVES_PLAYED)
    confirm("finished" not in hosting.said, f"{host.name} hosts a game, and stops half-way")


def _go_on(host: Copy, guest: Copy) -> None:
    with (
        host.start("host", "--resume", _save_of(host), "--json") as hosting,
        guest.start(*_joining(hosting)) as joining,
    ):
        ends = [joining.event("finished"), hosting.event("finished")]
        went_on = joining.event("move")["number"] >= _MOVES_PLAYED and "rewound" not in joining.said
    agreed = ends[0]["audit"] in ("verified", "gaps") and _gist(ends[0]) == _gist(ends[1])
    claim = f"{host.name} resumes, {guest.name} takes its seat again, and both end `{ends[0]['audit']}`"
    confirm(went_on and agreed, claim, (joining.said, hosting.said))


def _show_first_screen(copy: Copy) -> None:
    with virtual_screen() as screen:
        copy = replace(copy, environment={**copy.environment, "DISPLAY": screen.display})
        wait_for("an empty screen", lambda: not screen.shows_a_picture())
        with copy.start() as window:
            window.wait_for("the first screen", screen.shows_a_picture)
            time.sleep(_WINDOW_SECONDS)
            screen.photograph(chroot.WORK / "upgraded.png")
            well = window.process.poll() is None and not any(copy.folder.rglob("errors.log"))
    confirm(well and not window.said, "its window opens on those files, and no error is logged", window.said)


if __name__ == "__main__":
    conduct(main)
