import pytest

from tests.lan.network import Lan, require_lan
from tests.lan.processes import Command, wait_until


@pytest.fixture
def computers():
    require_lan()
    with Lan(2) as computers:
        yield computers


def warnings(host):
    return [line for line in list(host.errors) if "No other computer has reached" in line]


def cleared(host):
    return any("no longer holds" in line for line in list(host.errors))


def test_a_host_behind_a_firewall_is_told_and_told_again_on_the_next_network(computers, tmp_path):
    here, there = computers
    here.drop("tcp dport 40123")
    arguments = "host", "--seats", "remote,easy", "--open", "--port", 40123
    host = Command(here.where, tmp_path / "host", *arguments, module="tests.lan.impatient")
    try:
        wait_until(lambda: any("40123" in line for line in list(host.errors)))
        assert len(warnings(host)) == 1
        here.drop(None)
        wait_until(lambda: Command(there.where, tmp_path / "guest", "discover").wait() or cleared(host))
        assert cleared(host)
        here.move_to("10.77.0.9")
        wait_until(lambda: len(warnings(host)) == 2)
    finally:
        host.kill()
