"""Which of a computer's many addresses it gives out."""

import os
import subprocess
import sys

import pytest

from tests.lan.network import Lan, require_lan
from tests.lan.processes import Command

PACKETS_SENT = """
def sent():
    with open("/proc/net/dev") as table:
        return [line.split(":")[1].split()[9] for line in table if ":" in line]
"""


@pytest.fixture
def computers():
    require_lan()
    with Lan(2) as computers:
        yield computers


def printed(computer, program):
    command = [*computer.where, sys.executable, "-c", f"from ttr_qt.net.addresses import *\n{program}"]
    return subprocess.check_output(command, env=os.environ | {"TTR_QT_LOOPBACK": "0"}, text=True).split()


def addresses(computer):
    return printed(computer, "print(*own_addresses())")


def crowd(computer, count):
    """Neither their names nor their order give these away, and each outranks the real one by number."""
    computer.ip("link del eth0")
    for number in range(count):
        computer.plug_in(f"en{number}", f"192.168.{100 + number}.{computer.number}/24", wired=False)
    computer.plug_in("en99", f"{computer.address}/24")
    computer.ip("route add default via 10.77.0.254")


def test_among_many_adapters_a_table_gives_its_real_address_first_and_is_found(computers, tmp_path):
    here, there = computers
    for computer in computers:
        crowd(computer, 24)
    host = Command(here.where, tmp_path / "host", "host", "--seats", "remote,easy", "--open")
    try:
        door = host.expect("listening")
        assert door["addresses"][0] == here.address
        assert len(door["addresses"]) == 25
        search = Command(there.where, tmp_path / "guest", "discover")
        assert search.wait() == 0
        assert [table["addresses"][0] for table in search.events[0]] == [here.address]
    finally:
        host.kill()


def test_the_first_address_follows_the_default_route(computers):
    here, _ = computers
    here.plug_in("wlan0", "192.168.1.20/24", wired=False)
    here.ip("route add default via 10.77.0.254 metric 100", "route add default via 192.168.1.1 metric 600")
    assert addresses(here) == ["10.77.0.1", "192.168.1.20"]
    here.ip("route del default via 10.77.0.254")
    assert addresses(here) == ["192.168.1.20", "10.77.0.1"]
    here.ip("route del default", "address add fd77::1/64 dev eth0 nodad", "route add default via fd77::fe")
    assert addresses(here)[0] == "fd77::1"


def test_with_no_router_or_behind_a_vpn_the_real_adapter_comes_before_virtual_ones(computers):
    here, _ = computers
    for name, address in ("docker0", "172.17.0.1"), ("vboxnet0", "192.168.56.1"), ("tun0", "10.200.0.6"):
        here.plug_in(name, f"{address}/24", wired=False)
    assert addresses(here)[0] == here.address
    here.ip("route add default dev tun0")
    assert addresses(here)[:2] == ["10.200.0.6", here.address]


def test_a_self_assigned_address_is_given_only_if_there_is_no_other(computers):
    here, _ = computers
    here.plug_in("eth1", "169.254.7.7/16", wired=False)
    here.ip("route add default dev eth1")
    assert addresses(here) == [here.address]
    here.ip("link del eth0")
    assert addresses(here) == ["169.254.7.7"]
    here.ip("link del eth1")
    assert addresses(here) == ["127.0.0.1"]


def test_a_table_on_one_network_is_still_found_by_a_bare_cable(computers, tmp_path):
    here, there = computers
    for computer in computers:
        computer.move_to(f"169.254.7.{computer.number}")
    here.plug_in("wlan0", "192.168.1.20/24", wired=False)
    here.ip("route add default via 192.168.1.1")
    host = Command(here.where, tmp_path / "host", "host", "--seats", "remote,easy", "--open")
    try:
        assert host.expect("listening")["addresses"] == ["192.168.1.20"]
        search = Command(there.where, tmp_path / "guest", "discover")
        assert search.wait() == 0
        assert [table["addresses"][0] for table in search.events[0]] == [here.address]
    finally:
        host.kill()


def test_finding_the_default_route_sends_no_packet(computers):
    here, _ = computers
    # A new IPv6 link chatters of its own accord.
    printed(here, 'open("/proc/sys/net/ipv6/conf/all/disable_ipv6", "w").write("1")')
    here.ip("route add default via 10.77.0.254")
    program = "before = sent()\nprint(*own_addresses(), sent() == before)"
    assert printed(here, PACKETS_SENT + program) == [here.address, "True"]
