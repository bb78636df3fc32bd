"""A private LAN of test hosts, in network namespaces that nothing can leave. Needs Linux, but not root."""

import functools
import os
import shutil
import subprocess
import sys

import pytest

# Debian keeps `ip` and `nft` off an ordinary user's path.
_PATH = f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin"


def _tool(name):
    return shutil.which(name, path=_PATH)


@functools.cache
def available():
    tools = all(map(_tool, ("unshare", "nsenter", "ip", "nft")))
    return tools and subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode == 0


def require_lan():
    if sys.platform != "linux":
        pytest.skip("only Linux has network namespaces")
    if not available():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs user namespaces, iproute2 and nftables")


class _Namespace:
    """Lasts as long as its `cat`, which ends when we do."""

    def __init__(self, unshare):
        self._holder = subprocess.Popen(
            [*unshare, "cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self._holder.stdin.write(b"x")
        assert self._holder.stdout.read(1) == b"x", "the namespace could not be made"
        self.pid = self._holder.pid
        self.where = ["nsenter", "-t", str(self.pid), "-U", "-n", "--preserve-credentials"]

    def ip(self, *lines):
        subprocess.run(
            [*self.where, _tool("ip"), "-batch", "-"], input="\n".join(lines), text=True, check=True
        )

    def close(self):
        self._holder.communicate()


class Computer(_Namespace):
    def __init__(self, switch, number):
        super().__init__([*switch.where, "unshare", "-n"])
        self._switch, self.number, self.address = switch, number, f"10.77.0.{number}"
        self.plug_in("eth0", f"{self.address}/24")
        self.ip("link set lo up")

    def plug_in(self, interface, address, *, wired=True):
        """An interface that is not `wired` leads nowhere, like a VPN's or a container bridge's."""
        port = f"p{self.number}{interface}"
        self._switch.ip(
            f"link add {port} type veth peer name {interface} netns {self.pid}",
            f"link set {port} {'master br0' if wired else ''} up",
        )
        self.ip(f"address add {address} dev {interface}", f"link set {interface} up")

    def move_to(self, address):
        self.ip(f"address del {self.address}/24 dev eth0", f"address add {address}/24 dev eth0")
        self.address = address

    def drop(self, rule=None):
        """Silently drop the packets, in and out, that match an nftables rule; with None, none."""
        script = "flush ruleset\n"
        if rule is not None:
            script += "table inet faults {\n"
            for hook, interface in (("input", "iifname"), ("postrouting", "oifname")):
                script += f"chain c{hook} {{ type filter hook {hook} priority 0; "
                script += f'{interface} != "lo" {rule} drop; }}\n'
            script += "}\n"
        subprocess.run([*self.where, _tool("nft"), "-f", "-"], input=script, text=True, check=True)


class Lan:
    def __init__(self, computers):
        self._switch = _Namespace(["unshare", "-rn"])
        self._switch.ip("link add br0 type bridge mcast_snooping 0", "link set br0 up")
        self.computers = [Computer(self._switch, number) for number in range(1, computers + 1)]

    def __enter__(self):
        return self.computers

    def __exit__(self, *_):
        for namespace in (*self.computers, self._switch):
            namespace.close()
