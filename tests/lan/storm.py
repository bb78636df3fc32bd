"""One five-seat game between real processes on five test hosts, under seeded faults."""

import contextlib
import time
from collections import Counter
from random import Random

from tests.lan.network import Lan
from tests.lan.processes import Command
from ttr_qt.record.audit import audit
from ttr_qt.storage.saves import read_save

FAULTS = ("host killed", "guest killed", "partition", "new address", "packet loss")
LONGEST_GAME = 600


class Storm:
    def __init__(self, seed, computers, folder, game_map):
        self.rng, self.computers, self.folder = Random(seed), computers, folder
        self.save = folder / "game.ttr"
        self.lives = [[] for _ in computers]
        self.counts = Counter()
        self._heal_at = {}
        away = self.rng.choice(["wait", "bot"])
        seats = "remote,remote,easy,remote,remote"
        self._first = ("host", "--seats", seats, "--map", game_map, "--away", away, "--save", self.save)

    def start(self, number):
        if number:
            arguments = ("join", "--bot", "easy", "--code", "482913", "--save", self.folder / f"{number}.ttr")
        else:
            arguments = (
                ("host", "--resume", self.save) if self.lives[0] else (*self._first, "--code", "482913")
            )
        where = self.computers[number].where
        self.lives[number].append(Command(where, self.folder / f"home{number}", *arguments, "--pace", "0.02"))

    def strike(self, kind):
        number = 0 if kind == "host killed" else self.rng.randrange(kind == "guest killed", 5)
        computer = self.computers[number]
        if kind.endswith("killed"):
            self.lives[number][-1].kill()
            if number:
                # Its finished game may already be there, and a fresh start could not ask for it again.
                if self.lives[number][-1].find("finished"):
                    return
            else:
                shown = max(max(life.moves(), default=0) for lives in self.lives for life in lives)
                assert read_save(self.save).summary.moves >= shown, "a move that was shown is not on disk"
            self.start(number)
        elif kind == "new address":
            computer.move_to(f"10.77.0.{10 + self.counts.total() * 5 + number}")
        else:
            computer.drop("" if kind == "partition" else f"numgen random mod 100 < {self.rng.randint(5, 30)}")
            self._heal_at[computer] = time.monotonic() + self.rng.uniform(0.5, 7)
        self.counts[kind] += 1

    def play(self, kinds, last_move):
        for number in range(5):
            self.start(number)
        plan = sorted((self.rng.randint(1, last_move), kind) for kind in kinds)
        deadline = time.monotonic() + LONGEST_GAME
        while any(lives[-1].process.poll() is None for lives in self.lives):
            assert time.monotonic() < deadline, f"the game stands at move {self.reached()}"
            for lives in self.lives:
                assert not lives[-1].process.poll(), lives[-1].errors
            if plan and self.reached() >= plan[0][0] and not self.lives[0][-1].find("finished"):
                time.sleep(self.rng.uniform(0, 0.03))
                self.strike(plan.pop(0)[1])
            for computer in [each for each, when in self._heal_at.items() if when < time.monotonic()]:
                del self._heal_at[computer]
                computer.drop(None)
            time.sleep(0.02)

    def reached(self):
        return max(max(life.moves(), default=0) for life in self.lives[0])

    def check(self):
        save = read_save(self.save)
        verdict = audit(save.record)
        assert verdict.audit in ("verified", "gaps"), verdict
        # A lost move would show as a winding back, and a doubled one as a number printed twice.
        assert not [gap for gap in verdict.gaps if gap.kind == "wound-back"]
        for number, lives in enumerate(self.lives):
            assert lives[-1].wait() == 0, lives[-1].errors
            finished = lives[-1].expect("finished")
            assert (finished["audit"], finished["fingerprint"]) == (verdict.audit, verdict.fingerprint), (
                finished
            )
            runs = [life.moves() for life in lives]
            for printed in runs if number else [[move for run in runs for move in run]]:
                assert printed == sorted(set(printed)), printed
            assert not [line for life in lives for line in life.errors], [life.errors for life in lives]
        return self.counts + Counter({verdict.audit.value: 1, "moves": save.summary.moves})

    def end(self):
        for lives in self.lives:
            for life in lives:
                life.kill()


def stormy_game(seed, folder, kinds=None, game_map="aegean", last_move=90):
    """Raises AssertionError if a promise is broken. Returns a count of the faults and the verdict."""
    with Lan(5) as computers, contextlib.ExitStack() as cleanup:
        storm = Storm(seed, computers, folder, game_map)
        cleanup.callback(storm.end)
        storm.play(kinds or storm.rng.choices(FAULTS, k=5), last_move)
        return storm.check()
