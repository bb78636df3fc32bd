"""Three friends and a spectator, what they know of their evening, and what must always hold of it."""

import contextlib
import shutil
import tempfile
import time
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

from tests.evenings.computer import PATIENCE, Computer, Screen, computer_of
from ttr_qt.errors import Failure
from ttr_qt.record.verdict import GapKind

GUESTS = ("Blue", "Green")
PEOPLE = ("Red", *GUESTS)


def _in_brief(game):
    kind = "finished" if game.finished else f"the seat of {game.seated_as}" if game.guest else "a save"
    return (
        f"  lists {game.game_id.hex()[:4]} at move {game.moves}, {kind}: {[each.name for each in game.files]}"
    )


class Group:
    patience = PATIENCE

    def __init__(self, away, bots, older=False, unmended=None):
        """If the spectator's copy is `older`, every game is of format 1."""
        self.folder = Path(tempfile.mkdtemp(prefix="ttr-evening-"))
        self.away, self.bots, self.older, self._unmended = away, bots, older, unmended
        self.computers = {name: self._computer(name) for name in (*PEOPLE, "Watcher")}
        self.host = "Red"
        """Whose table they go to. It may be closed just now."""
        self.counts = Counter()
        self.sat_in = defaultdict(set)
        self.hosted_by = defaultdict(set)
        self.restored = set()
        """Those whose computers hold files from a backup."""
        self.asked_to_see = {name: {name} & set(PEOPLE) for name in self.computers}
        self.minded = set()
        """The names for which a bot has been asked to move."""
        self.standing_still = None
        """The move at which the game must stay, and for whom it is gathering, or None for a pause."""
        self.owed = {}
        """For each guest who missed the end of a game at this very table, that game."""
        self.backups = defaultdict(list)

    def _computer(self, name):
        home = Path(tempfile.mkdtemp(dir=self.folder, prefix=name))
        return Computer(name, home, self._unmended, older=self.older and name == "Watcher")

    @property
    def hosts_computer(self):
        return self.computers[self.host]

    @property
    def guests(self):
        return [name for name in PEOPLE if name != self.host]

    @property
    def awake(self):
        return [name for name, computer in self.computers.items() if not computer.asleep]

    def guest(self, name):
        """Red is a guest in the place of whoever hosts."""
        return "Red" if name == self.host else name

    def go_home(self):
        for computer in self.computers.values():
            computer.kill()
        shutil.rmtree(self.folder)

    def look(self, name=None):
        computer = self.computers[name or self.host]
        return Screen("asleep") if computer.asleep else computer("look")

    def until(self, what, condition):
        deadline, pause = time.monotonic() + self.patience, 0.005
        while not condition():
            if pause > 0.05:
                self.check_what_was_shown()
            assert time.monotonic() < deadline, f"never came about: {what}\n{self.describe()}"
            time.sleep(pause := min(pause * 1.5, 0.1))
        return True

    def describe(self):
        lines = [f"The host is {self.host}."]
        for name in self.awake:
            lines += [f"{name}: {self.look(name)}", *map(_in_brief, self.computers[name]("games"))]
        return "\n".join(lines)

    def ask(self, name, command, *arguments, **options):
        """False if it was refused, as it may be when the table has changed meanwhile."""
        with contextlib.suppress(Failure):
            self.computers[name]("ask", command, *arguments, **options)
            return True
        return False

    # What must hold after every step

    def check_what_was_shown(self, names=None):
        for name in names or self.awake:
            shown = self.computers[name]("report")
            assert not shown.wrongs, f"an honest table went wrong for {name}: {shown.wrongs}"
            assert shown.hands <= self.asked_to_see[name], f"{name} was shown the hands of {shown.hands}"
            self.sat_in[name] |= shown.sat_in
            self.counts.update(shown.questions)
            for game in shown.hosted:
                self.hosted_by[game].add(name)
            log = self.computers[name].home / "logs" / "errors.log"
            assert not log.exists(), f"{name}'s log: {log.read_text('utf-8')}"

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
        for name in self.computers:
            self.until(f"{name}'s games on the first screen", partial(self.lists_games_well, name))
        self.back_up()

    def listed(self, name):
        return {game.game_id for game in self.computers[name]("games") if not game.unreadable}

    def lists_games_well(self, name):
        """Each once, and the one that is being played in the role that this computer has in it."""
        screen, games = self.look(name), self.computers[name]("games")
        entries = Counter(game.game_id for game in games if not game.unreadable)
        if not self.sat_in[name] <= entries.keys():
            return False
        if name in self.restored:
            return True
        if screen.stage == "Playing" and not screen.watches:
            entry = self.computers[name]("on_offer", screen.game)
            if not entry or entry.guest == screen.hosting or entry.moves < screen.moves:
                return False
            if not (
                entry.path == screen.save_path if screen.hosting else {*entry.seated_as} >= {*screen.mine}
            ):
                return False
        return max(entries.values(), default=1) == 1

    def check_standstill(self):
        if self.standing_still:
            moves, awaited = self.standing_still
            if awaited is not None and all(not self.look(computer_of(name)).over for name in awaited):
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
            if host.rival and not host.rival.running:
                self.choose(self.host, theirs=True)
            if host.over or guest.over or not guest.game:
                return True
            if guest.watches:
                follows = guest.game == host.game and guest.stage == "Playing"
                return not follows or (guest.contact == "UP" and guest.moves == host.moves)
            if self.owed.get(name) == guest.game:
                return guest.stage == "Finished"
            follows_game = guest.game == host.game and guest.stage != "Finished"
            if guest.table != host.table and not follows_game:
                return True
            if guest.game == host.game and (keys := set(guest.keys) & set(host.keys)):
                places = [host.room.places[host.keys.index(key)] for key in keys]
                here = all(place.connected and place.name in guest.mine for place in places)
                return here and guest.contact == "UP" and guest.moves == host.moves
            return guest.stage == "Finished" or guest.contact == "OTHER_GAME"

        for name in self.computers.keys() - {self.host}:
            self.until(f"{name}'s arrival", partial(arrived, name))

    def back_up(self):
        for name in PEOPLE:
            files, home = {}, self.computers[name].home
            for path in (*home.glob("saves/*.ttr"), *home.glob("seats/*.seat"), *home.glob("seats/*.map")):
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
            computer.lose_power()
        else:
            computer("leave")
            self.check_what_was_shown([name])
        if name == self.host:
            self.turn_to(name)

    def turn_to(self, host):
        self.host, self.standing_still, self.owed = host, None, {}

    def move_house(self, name):
        self.stop(name)
        self.computers[name].kill()
        self.computers[name] = self._computer(name)
        for known in (self.sat_in, self.backups, self.owed):
            known.pop(name, None)

    def resume(self, path):
        self.hosts_computer("resume", path)
        host = self.look()
        # Once others have hosted it, a guest may bring moves that this save lacks.
        if host.stage == "Playing" and self.hosted_by[host.game] <= {self.host}:
            awaited = [name for name, key in zip(host.names, host.keys, strict=True) if key]
            self.standing_still = (host.moves, awaited) if awaited else None
        self.counts["resumes"] += 1

    def saves(self):
        """Those that the host can open a table from."""
        return [game for game in self.hosts_computer("games") if game.hosting]

    def table(self):
        """The host goes on with her last game, or lays a new table."""
        if self.look().over:
            self.stop(self.host)
            if unfinished := [game for game in self.saves() if not game.finished]:
                self.resume(unfinished[0].path)
            else:
                self.hosts_computer("host", self.away, self.bots)
        return self.look()

    def join(self, name, *, code=None, spectate=False, called=None):
        self.stop(name)
        invitation, computer = self.table().invitation, self.computers[name]
        if (game := self.owed.get(name)) and not getattr(computer("on_offer", game), "guest", True):
            del self.owed[name]  # Her key is in her own save, which only Continue opens.
        computer("join", f"127.0.0.1:{invitation.port}", called or name, code or invitation.code, spectate)
        self.until(f"an answer for {name}", lambda: self.look(name).stage != "Connecting")
        self.hand_over_what_is_owed(name)
        return self.look(name)

    def press_continue(self, name, game=None, *, gives_way=True):
        """False if it offers nothing, or only a second table for some other game."""
        self.stop(name)
        computer, host = self.computers[name], self.look()
        entry = computer("on_offer", game)
        if not entry or not (entry.guest or host.over or entry.game_id in (host.game, self.owed.get(name))):
            return False
        if not entry.guest and host.over:
            self.stop(self.host)
            self.turn_to(name)
            self.resume(entry.path)
            return True
        computer("press_continue", game)
        if not entry.guest:
            self.counts["former hosts back"] += 1
            self.unite([self.host, name] if gives_way or entry.game_id != host.game else [name, self.host])
        if entry.game_id == self.owed.get(name):
            self.hand_over_what_is_owed(name)
        return True

    def unite(self, names):
        """Any of these may host the game, until all are at one table. If asked, the later gives way."""
        self.standing_still = None

        def united():
            screens = {name: screen for name in names if not (screen := self.look(name)).over}
            hosts = [name for name, screen in screens.items() if screen.hosting]
            # A game that is over cannot be given up.
            hosts.sort(key=lambda name: screens[name].stage == "Playing")
            for name in hosts:
                if rival := screens[name].rival:
                    ours, theirs = screens[name].moves > rival.shared, rival.moves > rival.shared
                    must = rival.finished or not rival.running or (theirs and not ours)
                    # Nobody goes to a table that has nothing of its own: it is about to come to them.
                    if must or (name != hosts[0] and (theirs or (rival.guests and not ours))):
                        self.choose(name, theirs=True)
                    elif name == hosts[0] and not rival.declined:
                        self.choose(name, theirs=False)
            if len(hosts) != 1 or any(screen.vacancy for screen in screens.values()):
                return False
            if hosts != [self.host]:
                self.turn_to(*hosts)
            return True

        self.until(f"one table for {names}", united)

    def choose(self, name, *, theirs):
        with contextlib.suppress(Failure):
            chosen = self.computers[name]("choose_course", theirs)
            self.counts["their course chosen" if theirs else "our course chosen"] += chosen

    def hand_over_what_is_owed(self, name):
        if (game := self.owed.get(name)) and not self.look(name).stage.startswith("first"):

            def has_copy():
                self.look(name)  # It may be asking about a wind-back.
                return any(each.finished and each.game_id == game for each in self.computers[name]("games"))

            self.until(f"{name}'s copy of the game whose end was missed", has_copy)
            del self.owed[name]
            self.counts["missed ends served"] += 1

    def fill_lobby(self, guests):
        for name in guests:
            host, guest = self.look(), self.look(name)
            if guest.stage != "InLobby" or guest.contact != "UP" or guest.keys[0] not in host.keys:
                self.join(name)
        if self.older and not self.look().evening.older:
            self.join("Watcher", spectate=True)

    def start(self, guests=None):
        def started():
            if self.look().stage != "InLobby":
                return True
            self.fill_lobby(guests or self.guests)
            return self.ask(self.host, "start")

        if self.table().stage == "InLobby":
            self.until("the start", started)
            assert self.look().outlives_host != self.older
            self.counts["games of format 1" if self.older else "games"] += 1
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
        unsigned = {host.keys[gap.seat] for gap in host.gaps if gap.kind is GapKind.UNSIGNED}
        for name in self.guests:
            games = [game for game in self.computers[name]("games") if not game.finished]
            waiting = len(games) == 1 and games[0].game_id == host.game and games[0].keys & unsigned
            if waiting and self.look(name).stage == "first screen":
                self.owed[name] = host.game
        present = [
            name
            for name in self.guests
            if (screen := self.look(name)).game == host.game and screen.contact == "UP" and not screen.over
        ]
        self.until("the rematch", lambda: self.ask(self.host, "rematch"))
        # Otherwise `start` might have them join anew, and lose the key that both games know.
        self.until("the new lobby", lambda: all(self.look(name).stage == "InLobby" for name in present))
        self.hosts_computer("free_borrowed_seats")
        self.counts["rematches" if len(self.hosted_by[host.game]) < 2 else "rematches after a change"] += 1

    # Playing

    def move_once(self):
        """Whoever is told to move can."""
        made = any(self.look(name).to_move and self.computers[name]("move") for name in self.computers)
        self.counts["moves"] += made
        return made

    def go_on_without_the_absent(self):
        self.standing_still = None
        host = self.look()
        if host.stage != "Playing":
            return
        if host.evening.paused_by:
            self.ask(self.host, "pause", False)
        for seat, place in enumerate(host.room.places):
            if place.remote and not place.connected and not place.stand_in:
                self.minded.add(place.name)
                self.ask(self.host, "stand_in", seat, True)
        if host.evening.missing and all(
            not host.room.places[seat].connected for seat in host.evening.missing
        ):
            self.ask(self.host, "go_on")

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

    def assemble(self):
        """All who have a seat in the host's game come to it, and play for themselves."""
        self.wait_for_arrivals()
        game, self.standing_still = self.look().game, None
        for name in self.computers:
            screen, entry = self.look(name), self.computers[name]("on_offer", game)
            absent = screen.over or screen.watches or screen.game != game
            if name != self.host and absent and entry and entry.keys & set(self.look().keys):
                assert self.press_continue(name, game)
                self.wait_for_arrivals()
        for name in self.seated():
            self.ask(name, "mind_my_seat", False)

    def seated(self):
        """The computers that are at the host's game."""
        game, screens = self.look().game, {name: self.look(name) for name in self.computers}
        return [
            name for name, each in screens.items() if each.game == game and each.mine and each.contact == "UP"
        ]

    def end_together(self):
        if self.table().stage == "InLobby":
            self.start()
        self.assemble()
        seated, game = self.seated(), self.look().game
        if self.look().stage == "Playing":
            self.play(10_000)

        def shared(name):
            return self.look(name).fingerprint == self.look().fingerprint != "" and any(
                each.finished and each.game_id == game for each in self.computers[name]("games")
            )

        for name in seated:
            self.until(f"{name}'s share in the end", partial(shared, name))
        self.check()
        self.counts["ends shared"] += 1
