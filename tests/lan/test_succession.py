"""Hosts that die and hand-overs that fail, between real processes on private test hosts."""

import signal
from pathlib import Path

import pytest

from tests.lan.lost_hosts import PORT, Plan, assert_no_move_is_skipped_or_repeated, play_by
from tests.lan.maps import short_aegean
from tests.lan.network import Lan, require_lan
from tests.lan.processes import Command, wait_until


@pytest.fixture
def short_map(tmp_path):
    """With fewer cars, a lucky deal could end the game before its hosts had died."""
    require_lan()
    return short_aegean(tmp_path, cars=12)


@pytest.mark.long
def test_without_multicast_a_game_outlives_its_host_and_the_successor(tmp_path, short_map):
    plan = Plan(
        ("remote",) * 3, (0, None, 0), spare_key=False, multicast=False, deaths=((5, False), (12, False))
    )
    counts, _ = play_by(plan, 0, tmp_path, short_map)
    assert counts["changes of host"] >= 2


class HandOver:
    """A host with a bot hands its table to the first of two guests."""

    def __init__(self, computers, folder, game_map):
        self.computers, self._folder, self._map, self.started = computers, folder, game_map, []

    def _run(self, number, *arguments, **more):
        home = self._folder / f"home{number}"
        self.started.append(Command(self.computers[number].where, home, *arguments, "--pace", 0.01, **more))
        return self.started[-1]

    def join(self, number):
        address = f"{self.computers[0].address}:{PORT}"
        return self._run(number, "join", address, "--bot", "easy", "--take-over", 0.5)

    def begin(self, moment):
        table = ("--seats", "easy,remote,remote", "--map", self._map, "--open", "--port", PORT)
        host = self._run(0, moment, "host", *table, module="tests.lan.handing_host")
        host.expect("listening")
        heir = self.join(1)
        wait_until(lambda: list((self._folder / "home1" / "seats").glob("*.seat")))
        return host, heir, self.join(2)


@pytest.fixture
def hand_over(tmp_path, short_map):
    with Lan(3) as computers:
        yield (table := HandOver(computers, tmp_path, short_map))
        for command in table.started:
            command.kill()
    assert not list(tmp_path.glob("home*/logs/errors.log"))


def common_end(*commands):
    ends = [command.expect("finished") for command in commands]
    assert len({end["fingerprint"] for end in ends}) == 1
    assert {end["audit"] for end in ends} <= {"verified", "gaps"}
    for command in commands:
        assert not command.find("rewound") and not command.errors
        assert_no_move_is_skipped_or_repeated(command.events, commands[0].moves()[-1])
    return ends[0]


def thaw(host):
    state = Path(f"/proc/{host.process.pid}/stat")
    wait_until(lambda: state.read_text().rpartition(")")[2].split()[0] == "T")
    host.process.send_signal(signal.SIGCONT)


@pytest.mark.long
def test_a_host_keeps_the_table_if_its_heirs_port_is_blocked(hand_over):
    hand_over.computers[1].drop("tcp dport 20000-31999")
    host, *guests = hand_over.begin("never")
    assert "firewall" in host.expect("answer")["refused"]
    end = common_end(host, *guests)
    assert (end["audit"], end["hosts"], end["keyholders"]) == ("verified", [], [])


@pytest.mark.long
@pytest.mark.parametrize("moment", ["GIVEN", "HOSTED"])
def test_the_guests_go_on_if_the_host_dies_in_a_hand_over(hand_over, moment):
    host, *guests = hand_over.begin(moment)
    host.expect("frozen")
    host.kill()
    assert common_end(*guests)["hosts"][0]["move"] >= host.moves()[-1]


@pytest.mark.long
@pytest.mark.parametrize("moment", ["GIVEN", "HOSTED"])
def test_the_game_goes_on_if_the_heir_dies_in_a_hand_over(hand_over, moment):
    host, heir, other = hand_over.begin(moment)
    host.expect("frozen")
    heir.kill()
    thaw(host)
    assert bool(host.expect("answer")["refused"]) == (moment == "GIVEN")
    common_end(host, other, hand_over.join(1))
