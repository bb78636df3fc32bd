"""What keeps computers apart on each system, and how to mend it."""

from dataclasses import dataclass

from ttr_qt.phrases import NOTHING, Phrase, joined
from ttr_qt.system import on_macos, on_windows


@dataclass(frozen=True)
class Obstacle:
    """A likely reason why nobody reaches a table. Its steps may name the table's `{port}`."""

    headline: Phrase
    steps: tuple[Phrase, ...]
    setting: str | None = None
    """The URL of the system's page for it."""


def _unvisited(cause: Phrase) -> Phrase:
    return joined(" ", [Phrase("No other computer has reached this table on this network."), cause])


_SAME_NETWORK = Phrase(
    "Check that everyone is on the same network. Guest Wi-Fi keeps computers apart, and so may a VPN on "
    "either of them."
)
_MAKE_PRIVATE = Phrase(
    "If you trust this network, make it Private: in Settings, open Network & internet, then this "
    "connection’s Properties, and choose Private."
)
_WINDOWS_FIREWALL = Phrase(
    "In Windows Security, open Firewall & network protection, then Allow an app through firewall, and tick "
    "ttr-qt (or Python, if you run it from source)."
)
_LOCAL_NETWORK = Phrase(
    "In this Mac’s System Settings, open Privacy & Security, then Local Network, and switch on ttr-qt (or "
    "the terminal that started it)."
)
_MAC_FIREWALL = Phrase(
    "If the firewall is on, open its Options in System Settings, under Network. Allow incoming connections "
    "for ttr-qt, and switch off “Block all incoming connections”."
)
_UFW = Phrase("The ufw firewall is on. To let guests in, run: sudo ufw allow {port}/tcp")
_FIREWALLD = Phrase(
    "firewalld is on. To let guests in until the next restart, run: "
    "sudo firewall-cmd --add-port={port}/tcp --add-service=mdns"
)
_ANY_FIREWALL = Phrase("If this computer has a firewall, let in TCP port {port} and UDP port 5353.")

_WINDOWS_NETWORK = "ms-settings:network-status"
_MAC_PRIVACY = "x-apple.systempreferences:com.apple.preference.security?Privacy_LocalNetwork"

NO_NETWORK = Obstacle(
    Phrase("This computer is on no network, so nobody can join."),
    (Phrase("Connect to the same Wi-Fi or cable network as the others. The table then appears by itself."),),
)
PUBLIC_NETWORK = Obstacle(
    Phrase("Windows calls this network Public, so its firewall probably keeps guests out."),
    (
        _MAKE_PRIVATE,
        Phrase("To leave it Public, run ttr-qt’s setup again, and tick the option for public networks."),
    ),
    _WINDOWS_NETWORK,
)
NO_PERMISSION = Obstacle(
    Phrase("macOS is keeping ttr-qt off the local network, so this table is in nobody’s list."),
    (_LOCAL_NETWORK, Phrase("Meanwhile, the others can try joining by address.")),
    _MAC_PRIVACY,
)
UNVISITED_WINDOWS = Obstacle(
    _unvisited(Phrase("If someone is trying, Windows’ firewall is the likely cause.")),
    (_MAKE_PRIVATE, _WINDOWS_FIREWALL, _SAME_NETWORK),
    _WINDOWS_NETWORK,
)
UNVISITED_MAC = Obstacle(
    _unvisited(Phrase("If someone is trying, this Mac’s firewall or privacy settings are the likely cause.")),
    (_LOCAL_NETWORK, _MAC_FIREWALL, _SAME_NETWORK),
    _MAC_PRIVACY,
)
UNVISITED_UFW = Obstacle(
    _unvisited(Phrase("If someone is trying, this computer’s firewall is the likely cause.")),
    (_UFW, _SAME_NETWORK),
)
UNVISITED_FIREWALLD = Obstacle(UNVISITED_UFW.headline, (_FIREWALLD, _SAME_NETWORK))
UNVISITED = Obstacle(
    _unvisited(Phrase("If someone is trying, a firewall or the network is in the way.")),
    (_SAME_NETWORK, _ANY_FIREWALL),
)

_LISTS_ON_WINDOWS = Phrase(
    "Where Windows calls the network Public, it may hide tables. Join by address instead."
)


def for_calls() -> Phrase:
    """What, on this system, may stop a guest from calling a table. Empty if nothing does."""
    return _LOCAL_NETWORK if on_macos() else NOTHING


def for_lists() -> Phrase:
    """Likewise, from finding one."""
    return _LISTS_ON_WINDOWS if on_windows() else for_calls()
