"""Real processes on private test hosts."""

import subprocess
import sys

import pytest

from tests.lan.maps import short_aegean
from tests.lan.network import Lan, require_lan
from tests.lan.processes import Command
from tests.lan.storm import FAULTS, stormy_game


@pytest.fixture
def lan(tmp_path):
    require_lan()
    started = []

    def run(computer, *arguments):
        started.append(Command(computer.where, tmp_path / f"home{computer.number}", *arguments))
        return started[-1]

    with Lan(2) as computers:
        yield run, *computers
        for command in started:
            command.kill()


def test_a_table_with_dead_end_interfaces_is_found_and_sends_a_map_that_only_it_has(lan, tmp_path):
    run, here, there = lan
    here.plug_in("vpn0", "10.99.0.1/24", wired=False)
    there.plug_in("vpn0", "10.99.0.2/24", wired=False)
    own = short_aegean(tmp_path)
    host = run(here, "host", "--seats", "remote,easy", "--open", "--map", own)
    assert host.expect("listening")["addresses"] == ["10.77.0.1", "10.99.0.1"]
    own.unlink()
    assert run(there, "join", "--bot", "easy").expect("finished")["audit"] == "verified"


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("address", ["10.77.0.1", "[fd77::1]"])
def test_joining_by_address_needs_no_multicast(lan, address, tmp_path):
    run, here, there = lan
    for computer in (here, there):
        computer.ip(f"address add fd77::{computer.number}/64 dev eth0 nodad")
        computer.drop("udp dport 5353")
    door = run(here, "host", "--seats", "remote,easy", "--map", short_aegean(tmp_path)).expect("listening")
    guest = run(there, "join", f"{address}:{door['port']}", "--bot", "easy", "--code", door["code"])
    assert guest.expect("finished")["audit"] == "verified"


def test_a_killed_table_is_not_listed_and_several_live_ones_are(lan):
    run, here, there = lan
    hosts = [run(here, "host", "--seats", "remote,easy", "--open", "--name", "Same") for _ in range(3)]
    ports = [host.expect("listening")["port"] for host in hosts]
    hosts[0].kill()
    guest = run(there, "join", "--bot", "easy")
    assert guest.wait() == 1
    assert sorted(line.split()[0] for line in guest.errors[1:]) == sorted(f"10.77.0.1:{n}" for n in ports[1:])


@pytest.mark.long
def test_a_five_seat_game_survives_every_kind_of_fault(tmp_path):
    require_lan()
    assert stormy_game(1, tmp_path, FAULTS).keys() >= set(FAULTS)


@pytest.mark.long
def test_with_port_5353_held_by_another_program_a_table_says_so_and_is_joined_by_address(lan, tmp_path):
    run, here, there = lan
    hold = "import socket; s = socket.socket(type=socket.SOCK_DGRAM); s.bind(('', 5353)); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*here.where, sys.executable, "-uc", hold], **pipes) as holder:
        assert holder.stdout.readline()
        host = run(here, "host", "--seats", "remote,easy", "--map", short_aegean(tmp_path), "--open")
        guest = run(there, "join", f"{here.address}:{host.expect('listening')['port']}", "--bot", "easy")
        assert (guest.wait(), host.wait()) == (0, 0)
        holder.communicate("\n")
    assert host.errors == [
        "ttr-qt: Tables cannot be listed on this computer. Joining by address still works."
    ]
