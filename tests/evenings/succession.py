"""The rules by which a table, or a seat at it, changes hands."""

import time

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from tests.evenings.group import GUESTS, PEOPLE
from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.errors import Failure

guests, people, flags, picks = (
    st.sampled_from(GUESTS),
    st.sampled_from(PEOPLE),
    st.booleans(),
    st.integers(0, 59),
)


class Succession(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.group = None
        self._spare_keys = set()

    def _full_table(self, name):
        """The host's screen and the guest's name, unless that guest has no seat in a game under way."""
        group = self.group
        group.game()
        group.assemble()
        host, name = group.look(), group.guest(name)
        return (host, name) if host.stage == "Playing" and name in group.seated() else (None, None)

    def _let_bots_mind_former_hosts(self, host):
        hosts = self.group.hosted_by[host.game] | {self.group.host}
        self.group.minded.update(*(self.group.asked_to_see[name] for name in hosts))

    @rule(name=guests, then=st.sampled_from(["stay", "leave", "leave a bot"]), one_is_away=flags)
    def hand_the_table_over(self, name, then, one_is_away):
        group = self.group
        host, name = self._full_table(name)
        if not host:
            return
        giver, seat = group.host, host.names.index(group.look(name).mine[0])
        if group.older:
            assert not group.ask(giver, "hand_table", seat)
            group.counts["hand-overs refused"] += 1
            return

        for each in sorted(set(group.seated()) - {giver, name})[:one_is_away]:
            group.stop(each, kill=True)
            group.move_once()

        def over():
            return group.look(giver).stage == "Finished"

        group.until(f"{name} as an heir", lambda: seat in group.look().invitation.heirs or over())
        if then == "leave a bot":
            self._let_bots_mind_former_hosts(host)
        try:
            group.hosts_computer(
                "ask", "hand_table", seat, leave=then != "stay", minded=then == "leave a bot"
            )
        except Failure:
            if over():
                return
            raise
        group.turn_to(name)
        group.until(f"{name}'s table", lambda: group.look().hosting)
        assert group.look(giver).over == (then != "stay")
        if then == "leave a bot":
            seats = [host.names.index(each) for each in host.mine]
            group.until("the bot", lambda: all(group.look().room.places[each].stand_in for each in seats))
        group.counts[f"hand-overs: {then}"] += 1

    @rule(name=guests, heir=flags, pick=picks)
    def lose_power_in_a_hand_over(self, name, heir, pick):
        group = self.group
        host, name = self._full_table(name)
        if not host or group.older:
            return
        seated, victim = group.seated(), name if heir else group.host
        group.computers[group.host]("begin", "hand_table", host.names.index(group.look(name).mine[0]))
        time.sleep(pick**2 / 10_000)
        group.stop(victim, kill=True)
        group.computers[victim]("press_continue", host.game)
        group.until("the hand-over's end", lambda: not any(group.look(each).handing for each in seated))
        group.unite(seated)
        group.counts["hand-overs cut short"] += 1

    @rule(host_returns=flags, pick=picks)
    def all_go_on_at_once(self, host_returns, pick):
        group = self.group
        host, _ = self._full_table("Blue")
        gone, left = group.host, [each for each in group.seated() if each != group.host]
        if not host or group.older or len(left) < 2:
            return
        self._let_bots_mind_former_hosts(host)
        group.minded.update(host.names if host_returns else ())
        group.stop(gone, kill=True)
        group.until("their loss of the host", lambda: all(group.look(each).contact != "UP" for each in left))
        if all(group.look(each).stage == "Playing" for each in left):
            for each in reversed(left):
                group.computers[each]("begin", "go_on_without_host")
            if host_returns:
                time.sleep(pick / 30)
                group.computers[gone]("press_continue", host.game)
            group.unite([*left, gone])
            group.counts["take-overs by all at once"] += 1

    def _go_on_without_host(self, name, how, *, next_week=False, behind=None):
        """Gives the last host's name, if the table has changed hands."""
        group = self.group
        host, name = self._full_table(name)
        if not host:
            return None
        group.check_what_was_shown()
        gone, left = group.host, [each for each in group.seated() if each != group.host]
        has_secret = (host.game, name) in self._spare_keys
        if len(left) == 1 and not has_secret and len(group.hosted_by[host.game]) > 1:
            return None  # Whether it has come by the secret is more than the group keeps track of.
        if behind in left:
            group.stop(behind)
            group.play(4)
            if group.look().stage != "Playing":
                return None
        self._let_bots_mind_former_hosts(host)
        if how == "sleep":
            group.hosts_computer.sleep(True)
        else:
            group.stop(gone, kill=how == "kill")
        returning = [each for each in left if next_week or each == behind]
        for each in returning:
            group.stop(each)
        for each in returning:
            group.computers[each]("press_continue", host.game)

        def ended():
            return group.look(name).stage in ("Finished", "first screen")

        group.until(f"{name}'s loss of the host", lambda: group.look(name).contact != "UP" or ended())
        possible = not group.older and (len(left) > 1 or has_secret)
        offered = possible and group.until(f"an offer to {name}", lambda: group.look(name).vacancy or ended())
        if not possible and sum(key is not None for key in host.keys) == len(group.look(name).keys):
            assert not group.ask(name, "go_on_without_host"), "a lone guest went on without a spare key"
        if not offered or not group.ask(name, "go_on_without_host"):
            assert not possible or ended(), f"{name} could not go on\n{group.describe()}"
            group.counts["take-overs refused"] += 1
            group.hosts_computer.sleep(False)
            return None
        group.until(f"{name}'s table", lambda: group.look(name).hosting or ended())
        if not group.look(name).hosting:
            group.hosts_computer.sleep(False)
            return None
        group.turn_to(name)
        group.wait_for_arrivals()
        group.counts["take-overs next week" if next_week else "take-overs"] += 1
        group.counts["take-overs with someone far behind"] += behind in left
        return gone

    @rule(
        name=guests,
        how=st.sampled_from(["kill", "leave", "sleep"]),
        next_week=flags,
        back=flags,
        behind=st.none() | guests,
    )
    def go_on_without_the_host(self, name, how, next_week, back, behind):
        group = self.group
        if not (
            gone := self._go_on_without_host(
                name, how, next_week=next_week, behind=behind and group.guest(behind)
            )
        ):
            return
        if group.look().stage == "Playing":
            group.play(2)
        if how == "sleep":
            group.computers[gone].sleep(False)
            group.unite([group.host, gone])
        elif back:
            group.press_continue(gone, group.look().game)

    @rule(
        name=guests,
        theirs=st.integers(1, 6),
        ours=st.integers(1, 6),
        meanwhile=st.sampled_from(["sleep", "leave", "change sides"]),
        first_gives_way=flags,
    )
    def play_on_at_two_tables(self, name, theirs, ours, meanwhile, first_gives_way):
        """The first host plays on by herself while the others are out of reach."""
        group = self.group
        if not (first := self._go_on_without_host(name, "kill")):
            return
        second, game = group.host, group.look().game
        if group.look().stage == "Playing":
            group.play(theirs)
        group.wait_for_arrivals()
        if group.look().stage != "Playing":
            return
        others = group.seated()
        for each in others:
            group.computers[each].sleep(True) if meanwhile == "sleep" else group.stop(each)
        group.turn_to(first)
        group.minded.update(group.computers[first]("press_continue", game).names)
        if group.look().stage == "Playing":
            group.play(ours)
        if meanwhile == "sleep":
            for each in others:
                group.computers[each].sleep(False)
            group.unite([second, first] if first_gives_way else [first, second])
            return
        if meanwhile == "change sides":
            for each in set(others) - {second}:
                group.press_continue(each, game)
            group.wait_for_arrivals()
        group.press_continue(second, game, gives_way=not first_gives_way)

    @rule(name=guests)
    def give_a_spare_key(self, name):
        group = self.group
        host, name = self._full_table(name)
        if host and group.ask(group.host, "give_spare_key", host.names.index(group.look(name).mine[0])):
            # It is written between two draws, and one may be waiting for someone who is away.
            group.play(1)
            group.until(
                "the spare key", lambda: group.look(name).has_secret or group.look().stage != "Playing"
            )
            self._spare_keys.add((host.game, name))
            group.counts["spare keys"] += 1

    @rule(at_the_hosts=flags)
    def a_latecomer_takes_a_bots_seat(self, at_the_hosts):
        group = self.group
        host = group.game()
        seat = next((seat for seat, place in enumerate(host.room.places) if place.bot), None)
        computer = group.host if at_the_hosts else "Watcher"
        name = f"{computer} Sr"
        if seat is None or group.older or name in host.names:
            return
        group.asked_to_see[computer].add(name)
        group.standing_still = None
        if at_the_hosts:
            seated = group.ask(computer, "take_seat", seat, name)
        else:
            group.join(computer, spectate=True, called=name)
            seated = group.ask(computer, "sit_down") and group.until(
                "the latecomer's wish", lambda: name in group.look().invitation.asking
            )
            seated = seated and group.ask(group.host, "seat_spectator", name, seat)
        if not seated:
            assert group.look().stage == "Finished", f"{name} got no seat\n{group.describe()}"
            return
        group.play(1)
        group.until(
            f"{name}'s seat", lambda: name in group.look(computer).mine or group.look().stage != "Playing"
        )
        group.counts["latecomers"] += 1

    @rule(name=guests, first_gets_up=flags)
    def two_sit_at_one_computer(self, name, first_gets_up):
        group = self.group
        if group.table().stage == "Playing":
            group.play(10_000)
        if group.look().stage == "Finished":
            group.rematch()
        name = group.guest(name)
        group.fill_lobby(group.guests)
        if sum(place.taken for place in group.look().room.places) < MAX_PLAYERS:
            group.asked_to_see[name] |= {f"{name} Jr", f"{name} Jr 2"}
            group.computers[name]("ask", "add_player", f"{name} Jr")
            if first_gets_up:
                group.computers[name]("ask", "remove_player", group.look().names.index(name))
                group.until("the empty chair", lambda: name not in group.look().names)
                group.computers[name]("ask", "add_player", name)
            group.start()
            assert {name, f"{name} Jr"} <= set(group.look(name).mine)
            group.counts["pairs"] += 1
