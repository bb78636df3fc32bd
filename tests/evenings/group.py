"""Three friends and a spectator, what they know of their evening, and what must always hold of it."""

import contextlib
import shutil
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from tests.evenings.computer import PATIENCE, Computer
from ttr_qt.errors import Failure
from ttr_qt.fair.certificates import table_id
from ttr_qt.record.verdict import GapKind

GUESTS = ("Blue", "Green")
PEOPLE = ("Red", *GUESTS)


class Group:
    patience = PATIENCE

    def __init__(self, away, bots, unmended=None):
        self.folder = Path(tempfile.mkdtemp(prefix="ttr-evening-"))
        self.away, self.bots, self._unmended = away, bots, unmended
        self.computers = {name: self._computer(name) for name in (*PEOPLE, "Watcher")}
        self.red = self.computers["Red"]
        self.counts = Counter()
        self.sat_in, self.saw_end = defaultdict(set), defaultdict(set)
        self.asked_to_see = {name: {name} & set(PEOPLE) for name in self.computers}
        self.minded = set()
        """The names for which a bot has been asked to move."""
        self.standing_still = None
        """The move at which the game must stay, and for whom it is gathering, or None for a pause."""
        self.owed = {}
        """For each guest who missed the end of a game at this very table, that game."""
        self.backups = defaultdict(list)

    def _computer(self, name):
        return Computer(name, Path(tempfile.mkdtemp(dir=self.folder, prefix=name)), self._unmended)

    def go_home(self):
        for computer in self.computers.values():
            computer.kill()
        shutil.rmtree(self.folder)

    def look(self, name="Red"):
        return self.computers[name]("look")

    def until(self, what, condition):
        deadline, pause = time.monotonic() + self.patience, 0.005
        while not condition():
            if pause > 0.05:
                self.check_what_was_shown()
            screens = (
                {name: self.look(name) for name in self.computers} if time.monotonic() > deadline else None
            )
            assert not screens, f"never came about: {what}\n" + "\n".join(map(str, screens.items()))
            time.sleep(pause := min(pause * 1.5, 0.1))

    def ask(self, name, command, *arguments):
        """False if it was refused, as it may be when the table has changed meanwhile."""
        with contextlib.suppress(Failure):
            self.computers[name]("ask", command, *arguments)
            return True
        return False

    # What must hold after every step

    def check_what_was_shown(self, names=None):
        for name in names or self.computers:
            computer = self.computers[name]
            wrongs, hands, results, seats = computer("report")
            assert not wrongs, f"an honest table went wrong for {name}: {wrongs}"
            assert hands <= self.asked_to_see[name], f"{name} was shown the hands of {hands}"
            self.saw_end[name] |= results
            self.sat_in[name] |= seats

    def check(self):
        self.wait_for_arrivals()
        self.check_standstill()
        self.move_once()
        self.check_standstill()
        self.check_what_was_shown()
        host = self.look()
        for gap in host.gaps:
            if gap.kind in (GapKind.STAND_IN, GapKind.TIMER) and self.away == "wait":
                assert host.names[gap.seat] in self.minded, f"moved for, unasked: {gap}"
        for name in PEOPLE:
            self.until(
                f"{name}'s games on the first screen",
                lambda name=name: self.sat_in[name] <= self.listed(name),
            )
            assert not (log := self.computers[name].home / "logs" / "errors.log").exists(), log.read_text(
                "utf-8"
            )
        self.back_up()

    def listed(self, name):
        return {game.game_id for game in self.computers[name]("games") if not game.unreadable}

    def check_standstill(self):
        if self.standing_still:
            moves, awaited = self.standing_still
            if awaited is not None and all(not self.look(name).over for name in awaited):
                self.standing_still = None
            else:
                host = self.look()
                told = awaited is None or host.evening.missing
                assert host.moves_made <= moves and not host.to_move and told, (
                    f"the game did not wait at {moves} for {awaited or 'a pause'}: {host}"
                )

    def wait_for_arrivals(self):
        """Whoever is looking for this game finds it, and whoever is looking for another is told so."""

        def arrived(name):
            host, guest = self.look(), self.look(name)
            if host.over or guest.over or not guest.game or table_id(guest.table) != host.table:
                return True
            if self.owed.get(name) == guest.game:
                return guest.stage == "Finished"
            if guest.game == host.game and guest.keys[0] in host.keys:
                here = host.room.places[host.keys.index(guest.keys[0])].connected
                return here and guest.contact == "UP" and guest.moves == host.moves
            return guest.stage == "Finished" or guest.contact == "OTHER_GAME"

        for name in GUESTS:
            self.until(f"{name}'s arrival", lambda name=name: arrived(name))

    def back_up(self):
        for name in PEOPLE:
            files = {}
            for path in self.computers[name].home.glob("saves/*.ttr" if name == "Red" else "seats/*.seat"):
                with contextlib.suppress(FileNotFoundError):
                    files[path] = path.read_bytes()
            if files and [files] != self.backups[name][-1:]:
                self.backups[name].append(files)

    # Coming and going

    def stop(self, name, *, kill=False):
        computer = self.computers[name]
        self.check_standstill()
        self.check_what_was_shown([name])
        if kill:
            computer.kill()
            computer.switch_on()
        else:
            computer("leave")
            self.check_what_was_shown([name])
        if name == "Red":
            self.standing_still, self.owed = None, {}

    def move_house(self, name):
        self.stop(name)
        self.computers[name].kill()
        self.computers[name] = self._computer(name)
        for known in (self.sat_in, self.backups, self.owed):
            known.pop(name, None)

    def resume(self, path):
        self.red("resume", path)
        host = self.look()
        if host.stage == "Playing":
            awaited = [name for name, key in zip(host.names, host.keys, strict=True) if key]
            self.standing_still = (host.moves, awaited) if awaited else None
        self.counts["resumes"] += 1

    def saves(self):
        """Those that Red can host again."""
        return [game for game in self.red("games") if game.hosting]

    def table(self):
        """Red goes on with her last game, or lays a new table."""
        if self.look().over:
            self.stop("Red")
            if unfinished := [game for game in self.saves() if not game.finished]:
                self.resume(unfinished[0].path)
            else:
                self.red("host", self.away, self.bots)
        return self.look()

    def join(self, name, *, code=None, spectate=False, called=None):
        self.stop(name)
        invitation, computer = self.table().invitation, self.computers[name]
        computer("join", f"127.0.0.1:{invitation.port}", called or name, code or invitation.code, spectate)
        self.until(f"an answer for {name}", lambda: self.look(name).stage != "Connecting")
        self.hand_over_what_is_owed(name)
        return self.look(name)

    def hand_over_what_is_owed(self, name):
        if (game := self.owed.get(name)) and not self.look(name).stage.startswith("first"):

            def has_copy():
                return any(each.finished and each.game_id == game for each in self.computers[name]("games"))

            self.until(f"{name}'s copy of the game whose end was missed", has_copy)
            del self.owed[name]
            self.counts["missed ends served"] += 1

    def start(self, guests=GUESTS):
        def started():
            host = self.look()
            if host.stage != "InLobby":
                return True
            for name in guests:
                guest = self.look(name)
                if guest.stage != "InLobby" or guest.contact != "UP" or guest.keys[0] not in host.keys:
                    self.join(name)
            return self.ask("Red", "start")

        if self.table().stage == "InLobby":
            self.until("the start", started)
            self.counts["games"] += 1
            self.wait_for_arrivals()

    def game(self):
        """A game under way, by whatever steps it takes."""
        if self.table().stage == "Finished":
            self.rematch()
        self.start()
        return self.look()

    def rematch(self):
        host = self.look()
        self.wait_for_arrivals()
        for name, key in zip(host.names, host.keys, strict=True):
            seats = self.computers[name]("games") if key else ()
            signed = not any(
                gap.kind is GapKind.UNSIGNED and host.names[gap.seat] == name for gap in host.gaps
            )
            if (
                [game.game_id for game in seats if game.guest] == [host.game]
                and not signed
                and self.holds(name, key)
            ):
                self.owed[name] = host.game
        present = [
            name
            for name in GUESTS
            if (screen := self.look(name)).game == host.game and screen.contact == "UP" and not screen.over
        ]
        self.until("the rematch", lambda: self.ask("Red", "rematch"))
        # Otherwise `start` might have them join anew, and lose the key that both games know.
        self.until("the new lobby", lambda: all(self.look(name).stage == "InLobby" for name in present))
        self.red("free_borrowed_seats")
        self.counts["rematches"] += 1

    def holds(self, name, key):
        return self.look(name).stage == "first screen" and key in self.computers[name]("keys")

    # Playing

    def move_once(self):
        """Whoever is told to move can."""
        made = any(self.look(name).to_move and self.computers[name]("move") for name in PEOPLE)
        self.counts["moves"] += made
        return made

    def go_on_without_the_absent(self):
        self.standing_still = None
        host = self.look()
        if host.stage != "Playing":
            return
        if host.evening.paused_by:
            self.ask("Red", "pause", False)
        for seat, place in enumerate(host.room.places):
            if place.remote and not place.connected and not place.stand_in:
                self.minded.add(place.name)
                self.ask("Red", "stand_in", seat, True)
        if host.evening.missing and all(
            not host.room.places[seat].connected for seat in host.evening.missing
        ):
            self.ask("Red", "go_on")

    def play(self, moves):
        host = self.game()
        last = host.moves + moves
        self.wait_for_arrivals()
        self.check_standstill()
        self.standing_still = None

        def advanced():
            while self.move_once() and self.look().moves < last:
                pass
            self.go_on_without_the_absent()
            now = self.look()
            return now.moves > host.moves or now.stage == "Finished"

        while host.moves < last and host.stage == "Playing":
            self.until(f"the move after {host.moves}", advanced)
            host = self.look()
