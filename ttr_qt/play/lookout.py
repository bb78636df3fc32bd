"""Notices that nobody reaches a table, which its guests cannot tell it."""

import asyncio
import time
from collections.abc import Callable, Collection
from ipaddress import IPv6Address, ip_address

from ttr_qt.net.addresses import every_address, loopback_only, own_addresses
from ttr_qt.system.advice import NO_NETWORK, Obstacle
from ttr_qt.system.firewall import known_obstacle, likely_obstacle
from ttr_qt.threads import apart

PATIENCE = 30.0
"""A guest's list of tables calls each one as soon as it opens, so this need not cover typing a code."""

_BETWEEN_LOOKS = 1.0


class Lookout:
    def __init__(self, last_calls: Callable[[], Collection[tuple[str, float]]]) -> None:
        """`last_calls` gives each address that has called, and when it last did."""
        self._last_calls = last_calls
        self.addresses = own_addresses()
        self.obstacle: Obstacle | None = None

    async def run(self) -> None:
        since, reached = time.monotonic(), False
        while True:
            await asyncio.sleep(_BETWEEN_LOOKS)
            if (addresses := own_addresses()) != self.addresses:
                # What held on one network says nothing of the next.
                self.addresses, since, reached = addresses, time.monotonic(), False
            reached = reached or any(
                when > since and _is_another_computer(caller) for caller, when in self._last_calls()
            )
            self.obstacle = None if reached or loopback_only() else await self._suspect(since)

    async def _suspect(self, since: float) -> Obstacle | None:
        if self.addresses == ("127.0.0.1",):
            return NO_NETWORK
        late = time.monotonic() - since > PATIENCE
        return await asyncio.wrap_future(
            apart(lambda: known_obstacle() or (likely_obstacle() if late else None))
        )


def _is_another_computer(caller: str) -> bool:
    ip = ip_address(caller.partition("%")[0])
    if isinstance(ip, IPv6Address) and ip.ipv4_mapped:
        ip = ip.ipv4_mapped
    return not ip.is_loopback and str(ip) not in every_address()
