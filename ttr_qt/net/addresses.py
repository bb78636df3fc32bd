"""This computer's addresses, and the ones that people type."""

import contextlib
import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from typing import NamedTuple

import ifaddr

from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.text import plain, western

_TYPED = re.compile(
    r"\[(?P<six>[0-9A-Fa-f:.]+(%[\w.-]+)?)\]:(?P<p6>[0-9]+)|(?P<host>[\w.:%-]+)[: ]+(?P<port>[0-9]+)"
)
# A LAN with no router has no default route, and a VPN may take it over. Then only names tell adapters apart.
_VIRTUAL = re.compile(
    r"^(br-|bridge1\d\d|cni|docker|lx[cd]br|podman|tailscale|tap|tun|utun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v virtual|virtualbox|vmware virtual|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
# These are reserved for documentation, so only a default route leads to them.
_ELSEWHERE = {4: (socket.AF_INET, "203.0.113.1"), 6: (socket.AF_INET6, "2001:db8::1")}


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    match = _TYPED.fullmatch(western(text).strip())
    host = (match["six"] or match["host"].rstrip(":")) if match else ""
    if not match or not _is_host(host):
        raise BadInput(
            Phrase(
                "“{text}” is not an address with a port. Type it as the host's lobby shows it, "
                "such as 192.168.1.20:40123, [fd00::20]:40123 or laptop.local:40123",
                text=plain(text, 80),
            )
        )
    port = (match["p6"] or match["port"])[:9]
    if not 0 < int(port) < 1 << 16:
        raise BadInput(Phrase("A port is a number from 1 to 65535, not {port}", port=port))
    return Address(host, int(port))


def _is_host(host: str) -> bool:
    try:
        return bool(ipaddress.IPv6Address(host) if ":" in host else host.encode("idna"))
    except ValueError:
        return False


def loopback_only() -> bool:
    """Whether to keep off the network altogether, as the tests do."""
    return os.environ.get("TTR_QT_LOOPBACK") == "1"


def as_others_see(caller: str) -> str:
    """The address of a caller, for a third computer to use."""
    ip = ipaddress.ip_address(caller.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address) and ip.ipv4_mapped:
        return as_others_see(str(ip.ipv4_mapped))
    return own_addresses()[0] if ip.is_loopback else caller


def reachable_leads(leads: Iterable[tuple[str, int]]) -> list[Address]:
    """They come from another computer, so none may make this one look a name up."""
    addresses = []
    for host, port in leads:
        with contextlib.suppress(ValueError):
            if ipaddress.ip_address(host).is_loopback or not loopback_only():
                addresses.append(Address(host, port))
    return addresses


def own_addresses() -> tuple[str, ...]:
    """Those to tell another player, the likeliest first. With none, the loopback address."""
    found = every_address()
    # An adapter gives itself a 169.254 address when no network answers it.
    return tuple(each for each in found if not ipaddress.ip_address(each).is_link_local) or found


def every_address() -> tuple[str, ...]:
    """All that another computer might reach, even by a bare cable. The default route's comes first."""
    try:
        adapters = [] if loopback_only() else ifaddr.get_adapters()
    except OSError:
        adapters = []  # As when out of file handles, which must not end a game.
    virtual = {
        ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]): bool(
            _VIRTUAL.search(adapter.nice_name)
        )
        for adapter in adapters
        for each in adapter.ips
    }
    # A link-local IPv6 address is useless without the guest's own name for its interface.
    usable = [ip for ip in virtual if not ip.is_loopback and not (ip.version == 6 and ip.is_link_local)]
    routed = {_default_source(version) for version in {ip.version for ip in usable}}
    usable.sort(key=lambda ip: (ip not in routed, virtual[ip], ip.is_link_local, ip.version, -int(ip)))
    return tuple(map(str, usable)) or ("127.0.0.1",)


def _default_source(version: int) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """Connecting a datagram socket sends nothing: the system only chooses a route for it."""
    family, elsewhere = _ELSEWHERE[version]
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as unused:
            unused.connect((elsewhere, 9))
            return ipaddress.ip_address(unused.getsockname()[0])
    except OSError:
        return None
