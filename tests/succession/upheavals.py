"""One seeded game in which hosts die, hand over and come back, and the network splits and heals."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from tests.succession.room import Room
from tests.table.bench import SHORT
from ttr_qt.record.audit import audit
from ttr_qt.record.verdict import Audit, GapKind
from ttr_qt.table.state import Closed, Playing, Rewind
from ttr_qt.table.troubles import Refused

NAMES = ("Red", "Blue", "Green", "Yellow", "Black")
UPHEAVALS = ("host killed", "host away", "guest away", "partition", "hand-over", "all go home")


class Upheavals:
    def __init__(self, seed):
        self.rng = rng = Random(f"upheavals {seed}")
        people = list(NAMES[rng.random() < 0.25 : rng.randint(3, 5)])
        seats = people + rng.choices(["easy", "random", *people], k=rng.randint(0, 5 - len(people)))
        if rng.random() < 0.1:
            people, seats = NAMES[:2], ["Red", "Blue", *rng.choices(["Blue", "easy"], k=rng.randint(0, 2))]
        rng.shuffle(seats)
        self.room = Room(
            ",".join(seats),
            seed,
            spare_key=len(people) == 2 and "Red" in people,
            options=replace(SHORT, away=rng.choice(["wait", "bot"])),
            bot="random",
            unattended=rng.random() < 0.25,
        )
        # Nobody can go on without a host who never showed them the game.
        self.room.until(lambda: all(g.journal.custody and not g.unsaved for c in self.room for g in c.guests))
        self.counts, self.returning, self.heal_at, self.bored = Counter(), {}, None, {}
        self.plan = sorted((rng.randint(0, 60), rng.choice(UPHEAVALS)) for _ in range(rng.randint(0, 4)))
        self.plan.insert(0, (rng.randint(0, 30), "host killed"))

    def strike(self, kind):
        room, rng = self.room, self.rng
        alive = [each for each in room if each.alive]
        host = rng.choice(room.hosts) if room.hosts else None
        guests = [each for each in alive if not each.host]
        left = [each for each in room if each is not host and (each.alive or each in self.returning)]
        if kind == "host killed" and host and (len(left) > 1 or self._has_secret(left)):
            host.die()
        elif kind == "host away" and host:
            self._send_away(host)
        elif kind == "guest away" and guests:
            self._send_away(rng.choice(guests))
        elif kind == "all go home":
            for computer in alive:
                self._send_away(computer)
        elif kind == "partition" and not self.heal_at:
            everyone = rng.sample(room.computers, len(room.computers))
            cut = rng.randint(1, len(everyone) - 1)
            room.split(everyone[:cut], everyone[cut:])
            self.heal_at = room.now + rng.uniform(1, 25)
        elif kind == "hand-over" and host and (heirs := host.state.invitation.heirs):
            leave = rng.random() < 0.5
            try:
                host.hand_table(rng.choice(heirs), leave=leave, minded=leave)
            except Refused:
                return
            if leave:
                self.returning[host] = room.now + rng.uniform(5, 20)
        else:
            return
        self.counts[kind] += 1

    @staticmethod
    def _has_secret(computers):
        return any(each.guests and each.guests[0].journal.custody.secret for each in computers)

    def _send_away(self, computer):
        if not computer.finished:
            computer.die()
            self.returning[computer] = self.room.now + self.rng.uniform(0, 20)

    def behave(self, computer):
        """What its player does after a while."""
        room, state = self.room, computer.state
        assert not isinstance(state, Closed), (computer, state)
        rival = isinstance(state, Playing) and state.rival
        if isinstance(state, Rewind):
            need = "rewound"
        elif computer.host and computer.unattended:
            # All that anyone can tell it is `--go-on`, on resuming.
            need = "went on" if computer.game.match.missing else None
        elif rival and not rival.declined and not (computer.game.tenure.busy and rival.running):
            need = "chose"
        elif computer.host:
            match = computer.game.match
            waiting = match.missing or match.dealer.held_up_by or set(match.game.waiting_for) - match.present
            need = "went on" if waiting and not match.ledger.revealed else None
        else:
            vacancy = getattr(state, "vacancy", None)
            need = "stood" if vacancy and vacancy.possible and not computer.candidate else None
        if self.bored.get(computer, (None,))[0] != need:
            self.bored[computer] = need, room.now + self.rng.uniform(0, 6)
        if need and room.now >= self.bored[computer][1]:
            del self.bored[computer]
            self.act(computer, need)

    def act(self, computer, need):
        self.counts[need] += 1
        if need == "rewound":
            computer.accept_rewind()
        elif need == "chose":
            computer.choose(theirs=self.rng.random() < 0.6)
        elif need == "went on":
            computer.go_on_with_bots()
        else:
            computer.go_on_without_host()

    def time_passes(self, seconds):
        room = self.room
        room.pass_time(seconds)
        if self.heal_at and room.now >= self.heal_at:
            room.heal()
            self.heal_at = None
        for computer in [each for each, when in self.returning.items() if when <= room.now]:
            del self.returning[computer]
            if not computer.alive:
                computer.come_back()
            computer.leaving = False
        for computer in room:
            if computer.alive:
                self.behave(computer)

    def play(self):
        room, rng = self.room, self.rng
        for _ in range(20_000):
            furthest = max((each.ledger.moves for each in room.hosts), default=0)
            if self.plan and furthest >= self.plan[0][0] and rng.random() < 0.1:
                self.strike(self.plan.pop(0)[1])
            elif (chores := room.chores()) and rng.random() < 0.95:
                rng.choice(chores)()
            elif (moves := room.moves()) and rng.random() < 0.9:
                rng.choice(moves)()
                room.now += 0.2
            elif not chores and not self.returning and all(each.finished for each in room if each.alive):
                return
            else:
                self.time_passes(0.02 if chores else 0.5)
        raise AssertionError(f"the game stands: {room.describe()}")

    def check(self):
        """Moves that are lost unasked are caught as it happens, by each computer."""
        states = [each.state for each in self.room if each.alive]
        for state in states:
            assert state.verdict.audit in (Audit.VERIFIED, Audit.GAPS), state.verdict
        endings = {state.verdict.fingerprint: state for state in states}
        for fingerprint, state in endings.items():
            assert audit(state.record, self.room.map).fingerprint == fingerprint
        verdict = states[0].verdict
        wound_back = any(gap.kind is GapKind.WOUND_BACK for gap in verdict.gaps)
        doubtful = min(verdict.draws.incomplete + verdict.draws.redrawn, 6)
        return self.counts + Counter(
            {
                verdict.audit.value: 1,
                "changes of host": len(verdict.hosts),
                "games wound back": wound_back,
                "games with two endings": len(endings) > 1,
                f"games with {doubtful}{'+' * (doubtful > 5)} doubtful draws": 1,
            }
        )


def game_of_upheavals(seed):
    """Raises AssertionError if a promise is broken. Returns a count of what happened."""
    game = Upheavals(seed)
    game.play()
    return game.check()
