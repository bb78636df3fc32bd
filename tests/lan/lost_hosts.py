"""One game between real processes on test hosts, whose host is killed for good at a seeded instant."""

import contextlib
import math
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.lan.network import Lan
from tests.lan.processes import Command
from ttr_qt.record.audit import audit
from ttr_qt.record.entries import Moved
from ttr_qt.record.formats import NEWEST
from ttr_qt.storage.journals import read_journal
from ttr_qt.storage.saves import read_save

PORT, CODE = 40123, "482913"
LONGEST_GAME = 300
LAST_MOVE = 110
"""Near the end of most games on the Aegean map."""


class TooLate(Exception):
    """The game was over before the move at which a host was to die."""


@dataclass(frozen=True)
class Plan:
    seats: tuple[str, ...]
    take_over: tuple[float | None, ...]
    """For each guest."""
    spare_key: bool
    multicast: bool
    deaths: tuple[tuple[int, bool], ...]
    """For each host that dies: the move, and whether it falls silent first."""

    @classmethod
    def draw(cls, rng, deaths, last_move):
        guests = rng.randint(deaths, 4)
        seats = ["remote"] * guests + ["easy"] * rng.randint(guests == 1, min(2, 5 - guests))
        # One guest must be left who offers to host, and it needs another's piece or the spare key.
        willing = rng.randint(deaths, guests)
        take_over = [rng.choice([0, 0.5, 0.5, 1]) if guest < willing else None for guest in range(guests)]
        rng.shuffle(seats)
        rng.shuffle(take_over)
        moves = sorted(rng.randint(1, last_move) for _ in range(deaths))
        if deaths > 1 and rng.random() < 0.3:
            moves[1] = moves[0]
        return cls(
            tuple(seats),
            tuple(take_over),
            spare_key=guests == deaths,
            multicast=rng.random() < 0.8,
            deaths=tuple((move, rng.random() < 0.35) for move in moves),
        )


def moves_in(entries):
    return [entry for entry in map(NEWEST.read_entry, entries) if isinstance(entry, Moved)]


def hosts_now(command):
    roles = [each for each in list(command.events) if each["event"] in ("listening", "hosting", "joining")]
    return bool(roles) and roles[-1]["event"] != "joining"


def reached(command):
    return max(command.moves(), default=0)


class Game:
    def __init__(self, plan, rng, computers, folder):
        self.plan, self.rng, self.computers, self.folder = plan, rng, computers, folder
        self.alive, self.seen = {}, []
        self._deadline = time.monotonic() + LONGEST_GAME

    def _run(self, number, *arguments):
        arguments += ("--code", CODE, "--save", self.folder / f"{number}.ttr", "--pace", 0.01)
        self.alive[number] = Command(self.computers[number].where, self.folder / f"home{number}", *arguments)

    def _until(self, condition):
        while not (met := condition()):
            stands = {
                number: (each.events[-2:], each.errors, each.process.poll())
                for number, each in self.alive.items()
            }
            assert time.monotonic() < self._deadline, f"the game stands still: {stands}"
            assert not any(status for *_, status in stands.values()), stands
            time.sleep(0.01)
        return met

    def play(self, game_map):
        plan = self.plan
        for computer in () if plan.multicast else self.computers:
            computer.drop("udp dport 5353")
        table = ("--seats", ",".join(plan.seats), "--map", game_map, "--port", PORT)
        self._run(0, "host", *table, *["--spare-key"] * plan.spare_key)
        self.alive[0].expect("listening")
        for number, seconds in enumerate(plan.take_over, 1):
            offer = () if seconds is None else ("--take-over", seconds)
            self._run(number, "join", f"{self.computers[0].address}:{PORT}", "--bot", "easy", *offer)
        for move, silently in plan.deaths:
            self._kill_host(move, silently)
        self._until(lambda: all(each.find("finished") for each in self.alive.values()))

    def _host_to_kill(self, move):
        if any(each.find("finished") for each in self.alive.values()):
            raise TooLate
        for number, host in self.alive.items():
            guests = [each for each in self.alive.values() if each is not host]
            # A guest has no part in a game until it is shown it. A lone one must also have heard from
            # this very host, which gives it the spare key.
            least = first_as_host(host) if len(guests) == 1 else 1
            if hosts_now(host) and reached(host) >= move and all(reached(each) >= least for each in guests):
                return number, host
        return None

    def _kill_host(self, move, silently):
        number, host = self._until(lambda: self._host_to_kill(move))
        time.sleep(self.rng.uniform(0, 0.05))
        if silently:
            self.computers[number].drop("")
            time.sleep(self.rng.uniform(0, 0.3))
        self.alive.pop(number).kill()
        if host.find("finished"):
            raise TooLate
        for number, guest in self.alive.items():
            printed = guest.moves()[-1]
            for path in (self.folder / f"home{number}" / "seats").glob("*.seat"):
                kept = moves_in(read_journal(path).custody.entries)
                assert len(kept) >= printed or guest.find("hosting"), "a printed move is not on disk"
                self.seen.append((number, kept[:printed]))

    def check(self):
        records = [read_save(self.folder / f"{number}.ttr").record for number in self.alive]
        verdict, played = audit(records[0]), moves_in(records[0].entries)
        assert verdict.audit in ("verified", "gaps"), verdict
        assert all(record.entries == records[0].entries for record in records)
        for number, guest in self.alive.items():
            finished = guest.find("finished")
            assert finished["audit"] in ("verified", "gaps"), finished
            assert finished["fingerprint"] == verdict.fingerprint, finished
            assert_no_move_is_skipped_or_repeated(guest.events, len(played))
            assert not [line for line in guest.errors if "as it stood here is kept" not in line], guest.errors
            for moves in (moves for seer, moves in self.seen if seer == number):
                assert moves == played[: len(moves)] or guest.find("rewound"), "a move was lost unasked"
        assert not (logs := list(self.folder.glob("home*/logs/errors.log"))), logs[0].read_text("utf-8")
        plan = self.plan
        counts = {
            verdict.audit.value: 1,
            "moves": len(played),
            "hosts killed": len(plan.deaths),
            "silent deaths": sum(silently for _, silently in plan.deaths),
            "changes of host": len(verdict.hosts),
            f"tables of {len(plan.take_over)}": 1,
            "guests without the flag": plan.take_over.count(None),
            "games without multicast": not plan.multicast,
            "games wound back": any(each.find("rewound") for each in self.alive.values()),
        }
        return +Counter(counts), verdict.draws.incomplete + verdict.draws.redrawn

    def end(self):
        for number, command in self.alive.items():
            command.kill()
            lines = map(str, (self.plan, *command.events, *command.errors))
            (self.folder / f"{number}.log").write_text("\n".join(lines), "utf-8")


def first_as_host(command):
    """A move that it printed after the takeover was over, or else one that no game reaches."""
    events = list(command.events)
    began = max((n for n, each in enumerate(events) if each["event"] in ("listening", "hosting")), default=0)
    moves = [each["number"] for each in events[began:] if each["event"] == "move"]
    return moves[2] if len(moves) > 2 else math.inf


def assert_no_move_is_skipped_or_repeated(events, length):
    last = None
    for each in events:
        if each["event"] == "move":
            assert last in (None, each["number"] - 1), (last, each)
            last = each["number"]
        elif each["event"] == "rewound":
            last = each["to_move"]
    assert last == length, (last, length)


def play_by(plan, seed, folder, game_map="aegean"):
    """Raises AssertionError if a promise is broken. Returns counts, and the number of flawed draws."""
    with Lan(1 + len(plan.take_over)) as computers, contextlib.ExitStack() as cleanup:
        cleanup.callback((game := Game(plan, Random(seed), computers, folder)).end)
        game.play(game_map)
        return game.check()


def game_with_lost_hosts(seed, folder, deaths, last_move=LAST_MOVE):
    (place := folder / f"to-move-{last_move}").mkdir()
    try:
        return play_by(Plan.draw(Random(seed), deaths, last_move), seed, place)
    except TooLate:
        return game_with_lost_hosts(seed, folder, deaths, last_move * 2 // 3)
