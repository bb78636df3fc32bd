"""A host's presence on the LAN: its port, its advert and its links."""

import asyncio
import os
from collections.abc import Callable

from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.net.admission import Sign
from ttr_qt.net.channel import Channel
from ttr_qt.net.dial import table_id
from ttr_qt.net.discovery import advertise
from ttr_qt.net.server import PortTaken, Server
from ttr_qt.net.tls import certificate_hash, new_identity
from ttr_qt.play.lookout import Lookout
from ttr_qt.record.save import Door
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host


class Doorway:
    def __init__(self, host: Host, port: int, code: str | None, *, any_port: bool = False) -> None:
        door = host.guest_list.door
        certificate, key = (door.certificate, door.key) if door else new_identity()
        try:
            self._server = Server(host, certificate, key, port)
        except PortTaken:
            if not any_port:
                raise
            self._server = Server(host, certificate, key, 0)
        host.guest_list.door = Door(certificate, key, self._server.port, code)
        self._host, self._table = host, table_id(certificate_hash(certificate))
        self._instance = os.urandom(SECRET_SIZE)
        self.lookout = Lookout(self._server.last_calls.items)

    async def run(self, changed: Callable[[], None], no_discovery: Callable[[], None]) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._server.run(self._sign, changed))
            tasks.create_task(
                advertise(self._table, self._host.company.name, self._server.port, no_discovery)
            )
            tasks.create_task(self.lookout.run())

    def _sign(self) -> Sign:
        host, stage = self._host, self._host.stage
        return Sign(
            name=host.company.name,
            map_title=stage.map.title,
            instance=self._instance,
            epoch=stage.match.ledger.epoch if isinstance(stage, GameStage) else 0,
            open=host.code(None)[0] is None,
            started=stage.started,
            seats=len(stage.keys) if stage.started else host.lobby.most_seats,
            free_seats=0 if stage.started else host.lobby.free_seats,
        )

    def deliver(self) -> None:
        outbox, self._host.peers.outbox = self._host.peers.outbox, []
        for channel, message in outbox:
            assert isinstance(channel, Channel)
            if message:
                channel.send(message)
            else:
                channel.close()

    def close(self) -> None:
        self._server.close()
