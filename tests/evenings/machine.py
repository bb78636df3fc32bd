"""Whole evenings, lived in any order. Each rule first brings about whatever it needs, such as a game."""

import sys
import time
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule, run_state_machine_as_test

from tests.evenings.computer import SILENCE
from tests.evenings.group import Group
from tests.evenings.memory import Memory
from tests.evenings.succession import Succession, flags, guests, people, picks
from ttr_qt.errors import Failure
from ttr_qt.storage.saves import read_save


class Evening(Succession):
    def __init__(self, unmended, patience, counts):
        super().__init__()
        self._unmended, self._patience, self._counts = unmended, patience, counts

    @initialize(
        away=st.sampled_from(["wait", "bot"]),
        bots=st.integers(0, 1),
        older=st.sampled_from([False] * 5 + [True]),
    )
    def meet(self, away, bots, older):
        self.group = Group(away, bots, older, self._unmended)
        self.group.patience = self._patience or self.group.patience
        self.group.table()

    @invariant()
    def all_is_well(self):
        self.group.check()
        self.group.counts["steps"] += 1

    def teardown(self):
        if not self.group:
            return
        try:
            if not sys.exception():
                self.group.end_together()
        finally:
            self._counts.update(self.group.counts, evenings=1)
            self.group.go_home()

    # Coming and going

    @rule(name=guests)
    def start_with_one_guest(self, name):
        self.group.start([self.group.guest(name)])

    @rule(name=guests, by_joining=flags)
    def come_back(self, name, by_joining):
        group = self.group
        name = group.guest(name)
        if by_joining or not group.press_continue(name):
            group.join(name)

    @rule(leave=flags)
    def watch(self, leave):
        assert self.group.join("Watcher", spectate=True).stage != "Closed"
        if leave:
            self.group.stop("Watcher")

    @rule(name=guests)
    def someone_else_joins_from_a_guests_computer(self, name):
        group = self.group
        name = group.guest(name)
        if group.game().stage == "Playing":
            owed = group.owed.pop(name, None)
            group.stop(name)
            hands, group.asked_to_see[name] = group.asked_to_see[name], set()
            assert group.join(name, called="Visitor").stage == "Closed"
            group.stop(name)
            group.asked_to_see[name] = hands
            group.owed |= {name: owed} if owed else {}

    @rule(name=people, kill=flags)
    def leave(self, name, kill):
        self.group.game()
        self.group.check()
        self.group.stop(name, kill=kill)

    @rule(name=people)
    def sleep(self, name):
        group = self.group
        group.game()
        group.computers[name].sleep(True)
        time.sleep(SILENCE * 1.2)
        group.computers[name].sleep(False)

    @rule(name=guests, guest_first=flags)
    def stop_for_today_and_meet_again(self, name, guest_first):
        group = self.group
        group.play(2)
        group.check()
        group.ask(group.host, "stop_for_today")
        for each in group.computers:
            group.stop(each)
        if guest_first:
            group.press_continue(group.guest(name))
        group.table()

    @rule(pick=picks)
    def open_another_game(self, pick):
        group = self.group
        current = group.look().game
        group.stop(group.host)
        if saves := [game for game in group.saves() if game.game_id != current] or group.saves():
            group.resume(saves[pick % len(saves)].path)

    # Playing

    @rule(moves=st.integers(1, 12))
    def play(self, moves):
        self.group.play(moves)

    @rule(name=people)
    def pause(self, name):
        group = self.group
        host, screen = group.game(), group.look(name)
        if screen.game == host.game and screen.contact == "UP" and group.ask(name, "pause", True):
            group.standing_still = group.look().moves_made, None
            group.until(
                "the pause", lambda: group.look().evening.paused_by or group.look().stage == "Finished"
            )

    @rule(name=people, on=flags)
    def mind_my_seat(self, name, on):
        group = self.group
        group.game()
        if (screen := group.look(name)).stage == "Playing":
            group.minded.update(screen.mine)
            if group.ask(name, "mind_my_seat", on) and on and screen.hosting:
                group.counts["hosts minded"] += 1

    @rule(then_start=flags)
    def finish_and_rematch(self, then_start):
        group = self.group
        group.play(10_000)
        group.rematch()
        if then_start:
            group.start()

    @rule(absent=guests, then_start=flags, back=flags)
    def finish_without_someone_and_rematch(self, absent, then_start, back):
        group = self.group
        group.game()
        group.check()
        group.stop(absent := group.guest(absent))
        group.play(10_000)
        group.rematch()
        if then_start:
            group.start([name for name in group.guests if name != absent])
        if back:
            self.come_back(absent, by_joining=then_start)

    @rule(name=guests, back=flags)
    def take_a_seat(self, name, back):
        group = self.group
        host, name = group.game(), group.guest(name)
        if name in host.names:
            seat, group.standing_still = host.names.index(name), None
            group.asked_to_see[group.host].add(name)
            group.owed.pop(name, None)
            if group.ask(group.host, "take_seat", seat) and back:
                group.play(2)
                group.ask(group.host, "hand_back", seat)
                group.join(name)

    @rule(name=guests)
    def move_to_a_new_computer(self, name):
        group = self.group
        host, name = group.game(), group.guest(name)
        if name in host.names and group.ask(group.host, "hand_over", seat := host.names.index(name)):
            group.move_house(name)
            group.go_on_without_the_absent()
            screen = group.join(name, code=group.look().invitation.seat_codes[seat])
            assert screen.stage != "Closed" or group.look().stage == "Finished", screen

    # Files

    @rule(name=guests)
    def mail_a_copy(self, name):
        group = self.group
        host, copy = group.game(), group.folder / "mailed.ttr"
        name = group.guest(name)
        assert group.ask(group.host, "save_copy", copy)
        group.stop(group.host)
        if not read_save(copy).finished and group.look(name).stage == "first screen":
            with pytest.raises(Failure, match="WhoAreYou"):
                group.computers[name]("resume", copy)
        copy.unlink()
        assert host.game in group.listed(group.host), "the game went with its copy"

    @rule(name=people, pick=picks, then_continue=flags)
    def restore_a_backup(self, name, pick, then_continue):
        group = self.group
        group.play(3)
        group.check()
        deck = group.look().deck
        group.play(4)
        # Only a draw spends shares, and those are what the backup must lack.
        while (host := group.look()).stage == "Playing" and host.deck == deck:
            group.play(1)
        group.stop(name)
        if backups := group.backups[name]:
            for path, content in backups[-1 - pick % len(backups)].items():
                path.write_bytes(content)
        group.sat_in[name] &= group.listed(name)
        group.owed.pop(name, None)
        group.restored.add(name)
        group.computers[name]("remember", Memory())
        if name == group.host:
            group.table()
        elif not then_continue or not group.press_continue(name):
            group.join(name)

    @rule(name=people, then=st.sampled_from(["recover", "leave", "kill"]))
    def fill_a_disk(self, name, then):
        group = self.group
        group.game()
        group.check()
        group.computers[name]("fill_disk", True)
        for _ in range(3):
            group.move_once()
        if then != "recover":
            group.stop(name, kill=then == "kill")
        group.computers[name]("fill_disk", False)


def live(evenings, first_seed, *, steps=8, unmended=None, patience=None):
    """Raises an error, with the steps taken, if a promise is broken. Returns counts of what happened."""
    counts = Counter()
    chosen = settings(
        max_examples=evenings,
        stateful_step_count=steps,
        deadline=None,
        database=None,
        # Real sockets and clocks never repeat exactly, so a failure cannot be shrunk.
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(first_seed)(lambda: Evening(unmended, patience, counts)), settings=chosen)
    return counts
