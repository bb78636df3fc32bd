"""An installed copy of the game, driven through its commands."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Literal, TypeVar

from ttr_qt.errors import Failure

T = TypeVar("T")
Way = Literal["loopback", "IPv6", "its LAN address", "discovery"]

PATIENCE = 300.0
_LAST_WORDS = 2.0
_CODE = "271828"


def conduct(trial: Callable[[], None]) -> None:
    try:
        trial()
    except (Failure, subprocess.SubprocessError) as failure:
        sys.exit(f"FAILED: {failure}")


def confirm(holds: object, claim: str, evidence: object = "") -> None:
    if not holds:
        raise Failure(f"{claim}\n{evidence}")
    print(f"ok: {claim}", flush=True)


def wait_for(what: str, found: Callable[[], T | None], pause: float = 0.1) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        if time.monotonic() > deadline:
            raise Failure(f"Waited {PATIENCE:g} seconds for {what}")
        time.sleep(pause)
    return result


class Running:
    """A program, and the lines that it has printed so far."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.lines: list[str] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self.lines.append(line)

    @property
    def said(self) -> str:
        return "".join(self.lines)

    def finish(self) -> int:
        status = self.process.wait(PATIENCE)
        self._reader.join(_LAST_WORDS)
        return status

    def wait_for(self, what: str, found: Callable[[], T | None], pause: float = 0.1) -> T:
        """Gives up as soon as the program has ended."""

        def look() -> T | None:
            if ended := self.process.poll() is not None:
                self.finish()
            if not (result := found()) and ended:
                raise Failure(f"The program ended with {self.process.returncode} before {what}:\n{self.said}")
            return result

        return wait_for(what, look, pause)

    def event(self, name: str) -> dict[str, Any]:
        def find() -> dict[str, Any] | None:
            events = (json.loads(line) for line in self.lines if line.startswith("{"))
            return next((event for event in events if event["event"] == name), None)

        return self.wait_for(f"the event {name!r}", find)


@dataclass(frozen=True)
class Copy:
    """It works in `folder`, so that the same short file names suit a chroot, wine and this system."""

    name: str
    command: Sequence[str | Path]
    folder: Path
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ)

    def attempt(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE,
        )

    def run(self, *arguments: str) -> str:
        done = self.attempt(*arguments)
        if done.returncode:
            what = f"{self.name}: `{' '.join(arguments)}` ended with {done.returncode}"
            raise Failure(f"{what}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def ask(self, *arguments: str) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    @contextmanager
    def start(self, *arguments: str) -> Iterator[Running]:
        process = subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        try:
            yield Running(process)
        finally:
            process.kill()
            process.wait()


def at_home_in(folder: Path) -> dict[str, str]:
    """An environment that keeps a copy away from the real saves, and from any checkout."""
    folder.mkdir(parents=True, exist_ok=True)
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return inherited | {"TTR_QT_HOME": str(folder / "home")}


def play_together(host: Copy, guest: Copy, save: str, *, by: Way) -> None:
    """A whole game, in which a bot at each end thinks in a process of its own."""
    table = ("--seats", "remote,normal", "--name", host.name, "--code", _CODE, "--save", save)
    with host.start("host", *table, "--json") as hosting:
        listening = hosting.event("listening")
        port, address = listening["port"], _address(listening, by)
        if by == "discovery":
            found = guest.ask("discover", "--wait", "5")
            listed = [(each["name"], each["port"]) for each in found] == [(host.name, port)]
            confirm(listed, f"{guest.name} finds the table of {host.name} by zeroconf", found)
        with guest.start("join", *address, "--bot", "normal", "--code", _CODE, "--json") as joining:
            ends = [joining.event("finished"), hosting.event("finished"), host.ask("verify", save)]
            statuses = [each.finish() for each in (hosting, joining)]
            lines = hosting.lines + joining.lines
    complaints = [line for line in lines if not line.startswith("{")]
    agreed = all(end["audit"] == "verified" and end["result"] == ends[0]["result"] for end in ends)
    confirm(
        agreed and statuses == [0, 0] and not complaints,
        f"{host.name} hosts and {guest.name} joins a whole game by {by}, and both verify it",
        (statuses, complaints, ends),
    )


def _address(listening: dict[str, Any], way: Way) -> tuple[str, ...]:
    """What the guest types, if anything."""
    if way == "discovery":
        return ()
    host = {"loopback": "127.0.0.1", "IPv6": "::1", "its LAN address": listening["addresses"][0]}[way]
    if way == "its LAN address":
        confirm(not ip_address(host).is_loopback, "the table has an address on a network", listening)
    return (f"[{host}]:{listening['port']}" if ":" in host else f"{host}:{listening['port']}",)
