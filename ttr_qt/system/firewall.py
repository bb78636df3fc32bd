"""Asking the system what stands between a table and its guests. These calls may take a moment."""

import ctypes
import errno
import socket
import sys
import uuid
from contextlib import ExitStack, suppress
from pathlib import Path

from ttr_qt.system import advice, on_macos, on_windows
from ttr_qt.system.advice import Obstacle

_UFW_SETTINGS = Path("/etc/ufw/ufw.conf")
_FIREWALLD_RUNNING = Path("/run/firewalld")

_FIREWALL_POLICY = uuid.UUID("e2b3c97f-6ae1-41ac-817a-f6f92166d7dd")
_POLICY_INTERFACE = uuid.UUID("98325047-c671-4174-8d81-defcd3f03186")
_RELEASE, _GET_CURRENT_PROFILES = 2, 7
_PUBLIC = 4


def known_obstacle() -> Obstacle | None:
    """One that the system owns up to, and that is worth telling of before anyone has tried."""
    if on_windows() and _network_profiles() == _PUBLIC:
        return advice.PUBLIC_NETWORK
    if on_macos() and _local_network_refused():
        return advice.NO_PERMISSION
    return None


def likely_obstacle() -> Obstacle:
    """For when nobody has come for a while."""
    if on_windows():
        return advice.UNVISITED_WINDOWS
    if on_macos():
        return advice.UNVISITED_MAC
    with suppress(OSError):
        if b"ENABLED=yes" in _UFW_SETTINGS.read_bytes().split():
            return advice.UNVISITED_UFW
    return advice.UNVISITED_FIREWALLD if _FIREWALLD_RUNNING.exists() else advice.UNVISITED


def _network_profiles() -> int:
    """A bit for each profile in use, from INetFwPolicy2, or 0. Virtual adapters count as Public."""
    profiles = ctypes.c_long()
    if sys.platform == "win32":
        com, policy = ctypes.OleDLL("ole32"), ctypes.c_void_p()
        with suppress(OSError), ExitStack() as undo:
            com.CoInitialize(None)
            undo.callback(ctypes.WinDLL("ole32").CoUninitialize)
            kind, interface = _FIREWALL_POLICY.bytes_le, _POLICY_INTERFACE.bytes_le
            com.CoCreateInstance(kind, None, 1, interface, ctypes.byref(policy))
            undo.callback(ctypes.WINFUNCTYPE(ctypes.c_ulong)(_RELEASE, "Release"), policy)
            getter = ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.POINTER(ctypes.c_long))
            getter(_GET_CURRENT_PROFILES, "CurrentProfileTypes")(policy, ctypes.byref(profiles))
    return profiles.value


def _local_network_refused() -> bool:
    """macOS has no call that says so, but then refuses multicast. With no hops left, this goes nowhere."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, 0)
            probe.sendto(b"", ("224.0.0.251", 9))
    except OSError as error:
        return error.errno == errno.EHOSTUNREACH
    return False
