"""A host whom nobody reaches is told why, as its system would have it."""

import errno
import socket

import pytest
from PySide6.QtGui import QDesktopServices

from tests.ui.driving import click, host_a_table, join, knock, state, until, words, write
from ttr_qt.play import lookout
from ttr_qt.system import firewall
from ttr_qt.table.state import InLobby

PRIVATE, PUBLIC = 2, 4


@pytest.fixture(autouse=True)
def on_a_network(monkeypatch, tmp_path):
    """So the lookout thinks. The table itself stays on loopback."""
    monkeypatch.setattr(lookout, "loopback_only", lambda: False)
    monkeypatch.setattr(lookout, "own_addresses", lambda: ("127.0.0.1", "192.0.2.1"))
    monkeypatch.setattr(lookout, "_BETWEEN_LOOKS", 0.05)
    monkeypatch.setattr(firewall, "_network_profiles", lambda: PRIVATE)
    monkeypatch.setattr(firewall, "_UFW_SETTINGS", tmp_path / "ufw.conf")
    monkeypatch.setattr(firewall, "_FIREWALLD_RUNNING", tmp_path / "firewalld")
    monkeypatch.setattr(socket.socket, "sendto", refusing_the_probe(0))


def refusing_the_probe(number, send=socket.socket.sendto):
    def sendto(sender, data, *where):
        if data:
            return send(sender, data, *where)
        if number:
            raise OSError(number, "refused")
        return 0

    return sendto


@pytest.fixture
def opened(monkeypatch):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: urls.append(url.toString()))
    return urls


def told(window, text):
    return until(lambda: text in words(window))


def test_a_public_network_is_named_at_once_until_it_is_made_private(
    window, monkeypatch, pretend_to_be, opened
):
    pretend_to_be("win32")
    monkeypatch.setattr(firewall, "_network_profiles", lambda: PUBLIC)
    host_a_table(window)
    told(window, "Windows calls this network Public")
    click(window, "How to mend it…")
    told(window, "choose Private")
    click(window, "Open the settings")
    assert opened == ["ms-settings:network-status"]
    click(window, "OK")
    monkeypatch.setattr(firewall, "_network_profiles", lambda: PRIVATE | PUBLIC)
    until(lambda: "Public" not in words(window))


def test_a_mac_that_refuses_multicast_is_sent_to_its_permission(window, monkeypatch, pretend_to_be, opened):
    pretend_to_be("darwin")
    monkeypatch.setattr(socket.socket, "sendto", refusing_the_probe(errno.EHOSTUNREACH))
    host_a_table(window)
    told(window, "macOS is keeping ttr-qt off the local network")
    click(window, "How to mend it…")
    click(window, "Open the settings")
    assert opened[0].endswith("Privacy_LocalNetwork")


@pytest.mark.parametrize(
    ("platform", "file", "remedy"),
    [
        ("win32", None, "Allow an app through firewall"),
        ("darwin", None, "Block all incoming connections"),
        ("linux", "ufw.conf", "sudo ufw allow {port}/tcp"),
        ("linux", "firewalld", "--add-port={port}/tcp"),
        ("linux", None, "TCP port {port}"),
    ],
)
def test_after_a_while_with_no_caller_each_system_gets_its_own_remedy(
    window, monkeypatch, pretend_to_be, tmp_path, platform, file, remedy
):
    pretend_to_be(platform)
    monkeypatch.setattr(lookout, "PATIENCE", 0)
    if file:
        (tmp_path / file).write_text("# A comment\nENABLED=yes\n")
    host_a_table(window)
    told(window, "No other computer has reached this table")
    click(window, "How to mend it…")
    assert remedy.format(port=state(window).invitation.port) in words(window)


def test_the_warning_can_be_put_away_and_ends_when_a_guest_comes(window, windows, monkeypatch):
    monkeypatch.setattr(lookout, "own_addresses", lambda: ("127.0.0.1",))
    invitation = host_a_table(window)
    told(window, "on no network")
    typing_in = window.focusWidget()
    click(window, "OK")
    assert "on no network" not in words(window) and "127.0.0.1" not in words(window)
    assert window.focusWidget() is typing_in
    click(window, "Nobody gets through?")
    assert "on no network" in words(window)
    click(window, "OK")
    join(windows("Guest"), invitation)
    until(lambda: state(window).invitation.obstacle is None)


@pytest.mark.parametrize(("platform", "tip"), [("darwin", "Local Network"), ("win32", "Public")])
def test_an_empty_list_of_tables_says_what_hides_them_on_this_system(window, pretend_to_be, platform, tip):
    pretend_to_be(platform)
    click(window, "Join a table")
    assert told(window, tip)


def test_a_code_typed_in_wide_digits_admits(window, windows):
    invitation, guest = host_a_table(window), windows("Guest")
    knock(guest, invitation)
    write(guest, "Code", "").setText("".join(chr(ord("０") + int(digit)) for digit in invitation.code))
    click(guest, "Join")
    until(lambda: guest.table and isinstance(state(guest), InLobby))
